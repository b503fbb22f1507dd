"""Turns research, civilisations' bonuses and ranks into upgrades."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from matchups.importers.cleaning import assign_ids, tidy
from matchups.importers.records import Records
from matchups.importers.report import Note, Report
from matchups.importers.zero_ad.civs import Civ, Thing
from matchups.importers.zero_ad.components import Effect, effects_of
from matchups.importers.zero_ad.technologies import Technology
from matchups.importers.zero_ad.templates import Template

_NOT_OF_A_FIGHT = {"build_time", "sight"}
_OF_A_FIGHT = "Attack/Melee", "Attack/Ranged", "Resistance/", "Health/", "BuildingAI/"


class Owned(NamedTuple):
    civ: Civ
    thing: Thing
    weapons: dict[str, str]
    """Their ids, by path."""


def read_upgrades(
    civs: list[Civ], units: Mapping[str, Owned], costs: list[str], unused: set[str], report: Report
) -> tuple[Records, dict[str, Technology]]:
    """The records, and the technology that each comes from. `unused` are figures that can never count."""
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
        now = _effects(technology, {unit: (o, o.thing.template) for unit, o in owned.items()}, unused)
        if ranked := _rank(technology, owned, unused):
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
    pairs = {tuple(t.choices) for civ in civs for t in civ.technologies.values() if t.choices}
    for name, upgrade in upgrades.items():
        earlier = [ids[other] for other in sorted(sources[name].earlier) if ids.get(other) in upgrades]
        rivals = [ids.get(n) for pair in pairs if name in map(ids.get, pair) for n in pair]
        upgrade["excludes"] = (
            sorted({other for other in rivals if other and other != name} & upgrades.keys()) or None
        )
        if name in ranks:
            # Elite comes with all that Advanced gives.
            classes = frozenset({"Unit", upgrade["name"]})
            earlier += [other for other in ranks if other != name and sources[other].changes(classes)]
        upgrade["requires"] = earlier or None
    return upgrades, sources


def _rank(technology: Technology, owned: Mapping[str, Owned], unused: set[str]) -> dict[str, Any] | None:
    """If it is what promotion brings, as a choice for the units that can be promoted to it."""
    if not technology.is_from_the_start:
        return None
    promoted, title = {}, ""
    for unit, its in owned.items():
        thing = its.thing
        ranks = [
            rank for rank in thing.ranks if rank["Identity/Rank"].text and technology.changes(rank.classes)
        ]
        if ranks and not technology.changes(thing.template.classes):
            promoted[unit] = its, ranks[0]
            title = title or ranks[0]["Identity/Rank"].text
    effects = _effects(technology, promoted, unused)
    return {"name": tidy(title), "effects": effects} if effects else None


def _effects(
    technology: Technology, units: Mapping[str, tuple[Owned, Template]], unused: set[str]
) -> list[dict[str, Any]]:
    """One for each group of units that it changes alike, each at a rank. None, if it changes no fight."""
    groups = defaultdict[tuple[str, bool], dict[str, str | None]](dict)
    for unit, (its, rank) in units.items():
        changes, whole = technology.changes(rank.classes), defaultdict[str | None, Effect](dict)
        for attack, effect in effects_of(its.thing.template, changes, rank).items() if changes else ():
            merged = whole[its.weapons.get(attack) if len(its.weapons) > 1 else None]
            for operation, amounts in effect.items():
                if kept := {figure: n for figure, n in amounts.items() if figure not in unused}:
                    merged.setdefault(operation, {}).update(kept)
        for weapon, effect in whole.items():
            groups[json.dumps(effect, sort_keys=True), bool(weapon)][weapon or unit] = unit
    effects = [
        {"units": [*dict.fromkeys(names.values())], "weapons": [*names] if is_of_weapons else None}
        | json.loads(text)
        for (text, is_of_weapons), names in groups.items()
        if text != "{}"
    ]
    changed = {figure for text, _ in groups for amounts in json.loads(text).values() for figure in amounts}
    return effects if changed - _NOT_OF_A_FIGHT else []
