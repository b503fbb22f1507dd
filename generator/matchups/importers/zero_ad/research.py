"""Turns research, civilisations' bonuses and ranks into upgrades."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from matchups.importers.cleaning import assign_ids, tidy
from matchups.importers.records import Records
from matchups.importers.report import Note, Report
from matchups.importers.zero_ad.civs import Civ, Thing
from matchups.importers.zero_ad.components import effect_of
from matchups.importers.zero_ad.technologies import Technology

_NOT_OF_A_FIGHT = {"build_time", "sight"}
_OF_A_FIGHT = "Attack/Melee", "Attack/Ranged", "Resistance/", "Health/", "BuildingAI/"


class Owned(NamedTuple):
    civ: Civ
    thing: Thing


def read_upgrades(
    civs: list[Civ], units: Mapping[str, Owned], costs: list[str], report: Report
) -> tuple[Records, dict[str, Technology]]:
    """The records, and the technology that each comes from."""
    known = {
        name: civ.technologies[name] for civ in civs for name in civ.research if name in civ.technologies
    }
    stems = [name.rpartition("/")[2].lower() for name in known]
    wanted = {
        name: s if stems.count(s) == 1 else name.lower().replace("/", ".")
        for name, s in zip(known, stems, strict=True)
    }
    legal = assign_ids(list(wanted.values()), report)
    ids = {name: legal[stem] for name, stem in wanted.items()}
    upgrades: Records = {}
    sources: dict[str, Technology] = {}
    ranks: list[str] = []
    for name, technology in known.items():
        owned = {unit: o for unit, o in units.items() if name in o.civ.research and technology.modifications}
        now = _effects(technology, {unit: (o.thing, o.thing.template.classes) for unit, o in owned.items()})
        if ranked := _rank(technology, owned):
            upgrades[ids[name]], sources[ids[name]] = ranked, technology
            ranks.append(ids[name])
        if not now:
            is_lost = any(change.value.startswith(_OF_A_FIGHT) for change in technology.modifications)
            if owned and is_lost and not ranked:
                report.note(Note.OTHER_RESEARCH, name)
            continue
        sides = [civ for civ in civs if name in civ.research]
        title = tidy(technology.genericName) or ids[name].replace("_", " ").capitalize()
        is_automatic = technology.is_from_the_start
        made = f"{ids[name]}.trained" if ranked else ids[name]
        sources[made] = technology
        upgrades[made] = {
            "name": f"Trained as {ranked['name']}" if ranked else title,
            "cost": {cost: n for cost, n in technology.cost.items() if n > 0 and cost in costs} or None,
            "level": None if is_automatic else min(civ.research[name] for civ in sides),
            "sides": [civ.name for civ in sides] if len(sides) < len(civs) else None,
            "automatic": is_automatic or None,
            "effects": now,
        }
    for name, upgrade in upgrades.items():
        earlier = [ids[other] for other in sources[name].earlier if ids.get(other) in upgrades]
        if name in ranks:
            # Elite comes with all that Advanced gives.
            classes = frozenset({"Unit", upgrade["name"]})
            earlier += [other for other in ranks if other != name and sources[other].changes(classes)]
        upgrade["requires"] = earlier or None
    return upgrades, sources


def _rank(technology: Technology, owned: Mapping[str, Owned]) -> dict[str, Any] | None:
    """If it is what promotion brings, as a choice for the units that can be promoted to it."""
    if not technology.is_from_the_start:
        return None
    promoted, title = {}, ""
    for unit, (_, thing) in owned.items():
        ranks = [
            rank for rank in thing.ranks if rank["Identity/Rank"].text and technology.changes(rank.classes)
        ]
        if ranks and not technology.changes(thing.template.classes):
            promoted[unit] = thing, ranks[0].classes
            title = title or ranks[0]["Identity/Rank"].text
    effects = _effects(technology, promoted)
    return {"name": tidy(title), "effects": effects} if effects else None


def _effects(
    technology: Technology, units: Mapping[str, tuple[Thing, frozenset[str]]]
) -> list[dict[str, Any]]:
    """One for each group of units that it changes alike. None, if it changes no fight."""
    groups = defaultdict(list)
    for unit, (thing, classes) in units.items():
        if (changes := technology.changes(classes)) and (effect := effect_of(thing.template, changes)):
            groups[json.dumps(effect)].append(unit)
    effects = [json.loads(effect) for effect in groups]
    if all(figures.keys() <= _NOT_OF_A_FIGHT for effect in effects for figures in effect.values()):
        return []
    return [{"units": names} | effect for effect, names in zip(effects, groups.values(), strict=True)]
