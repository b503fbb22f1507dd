"""Turns 0 A.D.'s civilisations into sides, with their units, buildings and research."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from matchups import limits
from matchups.errors import MatchupsError, Place
from matchups.files import Files
from matchups.frozen import FrozenDict
from matchups.game import Playable
from matchups.importers.cleaning import assign_ids
from matchups.importers.portraits import CREDIT, portrait_files
from matchups.importers.records import Imported, Records, Request
from matchups.importers.report import Note, Report
from matchups.importers.zero_ad.abilities import add_healing, add_status_effects, spare_the_immune
from matchups.importers.zero_ad.ability_stats import heals
from matchups.importers.zero_ad.auras import Auras, add_auras, auras_of, read_auras
from matchups.importers.zero_ad.civs import Civ, read_civs
from matchups.importers.zero_ad.components import (
    TICKS_PER_SECOND,
    attacks_of,
    blows_itself_up,
    records_of,
    uncounted_harm,
    unused_values,
)
from matchups.importers.zero_ad.effects import KnownEntries, Owned
from matchups.importers.zero_ad.mods import PORTRAITS, Mod, content_of, open_game, scripted_components
from matchups.importers.zero_ad.places import Origins
from matchups.importers.zero_ad.prices import worth_of
from matchups.importers.zero_ad.research import read_upgrades
from matchups.importers.zero_ad.roles import role_of
from matchups.importers.zero_ad.targets import add_tags, limit_targets
from matchups.importers.zero_ad.templates import Template
from matchups.notation import Notation, Notations

_RESOURCES = "food", "wood", "stone", "metal"
# Fitted to the fights in benchmarks/fights/0ad/tuning.
_DECISIVENESS = 2.3


class _Roster(NamedTuple):
    owned: dict[str, Owned]
    """What each of `units` was made from, by the same id."""
    units: Records
    weapons: Records
    game_names: dict[str, str]
    """Each unit's civilisation and template, as in gaul:units/gaul/siege_ram."""


def read(request: Request, report: Report) -> Imported:
    mod, files = open_game(request, report)
    try:
        civs = read_civs(files)
    except MatchupsError as error:
        # The wrong release of the game is the likeliest cause, and a warning says so.
        raise MatchupsError("\n".join([*report.warnings, str(error)])) from None
    report.read.append(f"{mod.path}: {len(civs)} civilisations")
    auras = read_auras(files)
    roster = _roster(civs, scripted_components(files), auras, report)
    costs = _costs(roster.units)
    known = _known_entries(roster.units, roster.weapons, costs)
    _drop_unknown(roster.units, "resistance_levels", known)
    _drop_unknown(roster.weapons, "multipliers", known)
    add_healing(roster.owned, roster.units)
    aura_files = add_auras(auras, roster.owned, roster.units, known)
    add_status_effects(roster.owned, roster.weapons, known)
    # A civilisation that has nothing to fight with is no side.
    sides = list(dict.fromkeys(unit.civ for unit in roster.owned.values()))
    upgrades = read_upgrades(sides, roster.owned, {**known, **_known_abilities(roster)}, report)
    spare_the_immune(roster.owned, roster.units, roster.weapons, upgrades.records)
    return Imported(
        settings=_settings(mod, worth_of(civs, costs), sides),
        units=roster.units,
        weapons=roster.weapons,
        files=_pages_and_portraits(files, roster, request, report),
        upgrades=upgrades.records,
        places=_places(roster, upgrades.places),
        definitions={name: unused_values(unit.entity.template) for name, unit in roster.owned.items()},
        notations=_notations(roster),
        find_stat=_origins(roster, aura_files).find_stat,
        playable=Playable(
            "zero_ad", FrozenDict(roster.game_names), (mod.path, *reversed(report.dependencies))
        ),
    )


def _settings(mod: Mod, worth: dict[str, float], sides: list[Civ]) -> dict[str, Any]:
    """The keys of game.yaml."""
    return {
        "title": mod.title,
        "version": mod.version or None,
        "credit": CREDIT.format(game=mod.title),
        "forecast_note": "The forecast was checked against land fights in Alpha 26 of 0 A.D.",
        "costs": list(worth),
        "worth": worth,
        "level_names": _phase_names(sides) or None,
        "rules": {
            "ticks_per_second": TICKS_PER_SECOND,
            "fractional_damage": True,
            "shots_pass_friends": True,
            "decisiveness": _DECISIVENESS,
            # The game lets research take a stat anywhere, and lets two technologies replace the same one.
            "clamp_upgrades": True,
        },
        "file_budget": 12_000,
        "exports": "gzip",
        "heat_maps": ["forecast", "time"],
    }


def _pages_and_portraits(files: Files, roster: _Roster, request: Request, report: Report) -> dict[str, bytes]:
    pages = {"pages/method.md": (Path(__file__).parent / "method.md").read_bytes()}
    pictures = {name: _picture(files, unit) for name, unit in roster.owned.items() if request.portraits}
    return pages | portrait_files(pictures, report)


def _places(roster: _Roster, upgrades: dict[str, Place]) -> dict[tuple[str, str], Place]:
    """The game's file that each record comes from."""
    places = {("upgrades", name): place for name, place in upgrades.items()}
    for name, unit in roster.owned.items():
        place = Place(unit.entity.template.file)
        places["units", name] = place
        for weapon in roster.units[name]["weapons"] or ():
            places["weapons", weapon] = place
    return places


def _origins(roster: _Roster, aura_files: dict[str, list[str]]) -> Origins:
    """The loaded game keeps this, so it holds none of the civilisations, which are large."""
    templates = {name: unit.entity.template for name, unit in roster.owned.items()}
    return Origins(templates, {name: unit.weapons for name, unit in roster.owned.items()}, aura_files)


def _notations(roster: _Roster) -> Notations:
    """How the game writes the stats that we keep in another measure."""
    speed = {"speed": Notation("WalkSpeed", 1 / TICKS_PER_SECOND)}
    reload = {"reload": Notation("RepeatTime", 0.001)}
    of_units = {("units", name): speed for name in roster.units}
    return of_units | {("weapons", name): reload for name in roster.weapons}


def _roster(civs: list[Civ], scripts: set[str], auras: Auras, report: Report) -> _Roster:
    """Every civilisation's units and weapons. `scripts` are the components that a mod may change."""
    roster = _Roster({}, {}, {}, {})
    for civ in civs:
        ids = _unit_ids(civ, auras, report)
        for path, name in ids.items():
            entity = civ.entities[path]
            unit, attacks = records_of(name, entity.template, scripts, report)
            # A unit has at most two attacks, and the second is always the melee one.
            weapon_ids = dict(zip(attacks, (name, f"{name}.melee"), strict=False))
            roster.owned[name] = Owned(civ, entity, weapon_ids)
            roster.game_names[name] = f"{civ.code}:{path}"
            roster.units[name] = unit | _place_in_civ(civ, path, ids)
            roster.units[name]["weapons"] = list(weapon_ids.values()) or None
            roster.weapons.update(zip(weapon_ids.values(), attacks.values(), strict=True))
    add_tags(roster.owned, roster.units)
    limit_targets(roster.owned, roster.units, roster.weapons)
    return roster


def _unit_ids(civ: Civ, auras: Auras, report: Report) -> dict[str, str]:
    """Our id for each entity that the site shows, by its template's name."""
    wanted = {path: unit_id(civ, path) for path in _worth_showing(civ, auras, report)}
    legal = assign_ids(list(wanted.values()), report)
    return {path: legal[name] for path, name in wanted.items()}


def _place_in_civ(civ: Civ, path: str, ids: dict[str, str]) -> dict[str, Any]:
    """The keys that say who can have a unit, when, how many, and from where."""
    entity = civ.entities[path]
    makers = [maker for maker in entity.makers if maker in ids]
    # Most soldiers can build, but a unit that is listed as a builder is not taken for a fighter.
    peaceful = [maker for maker in makers if "Soldier" not in civ.entities[maker].template.classes]
    return {
        "side": civ.name,
        "level": entity.level,
        "role": role_of(entity.template.classes),
        "limit": civ.limit(entity.template),
        "replaces": [ids[rival] for rival in civ.rivals(path) if rival in ids] or None,
        "built_by": [ids[maker] for maker in peaceful or makers[:1]] or None,
    }


def _costs(units: Records) -> list[str]:
    """The game's own resources first, and then those that a mod adds."""
    paid = {cost for unit in units.values() for cost in unit["cost"]}
    usual = [cost for cost in _RESOURCES if cost in paid]
    return [*usual, *sorted(paid.difference(_RESOURCES))] or [_RESOURCES[0]]


def _phase_names(civs: list[Civ]) -> dict[str, str]:
    """By level, the name that most civilisations' technologies give to its phase."""
    names = defaultdict(list)
    for civ in civs:
        for level, name in civ.phase_names():
            names[level].append(name)
    return {str(level): mode(names[level]) for level in sorted(names) if level <= limits.LEVEL}


def unit_id(civ: Civ, path: str) -> str:
    name = re.sub(rf"^(units|structures)/({re.escape(civ.code)}/)?", "", path)
    return f"{civ.code}.{name}".replace("/", ".").lower()


def _worth_showing(civ: Civ, auras: Auras, report: Report) -> list[str]:
    """What can fight or help in a fight, and the buildings where that is trained."""
    alive = {path: entity for path, entity in civ.entities.items() if entity.template["Health/Max"]}
    fighters = {path for path, entity in alive.items() if _does_harm(entity.template)}
    fighters |= {path for path, entity in alive.items() if _supports(entity.template, auras)}
    makers = {maker for path in fighters for maker in alive[path].makers if maker in alive}
    shown = fighters | {maker for maker in makers if not alive[maker].template["UnitMotion"]}
    for path in sorted(alive.keys() - shown):
        report.note(Note.PEACEFUL, unit_id(civ, path))
    return sorted(shown)


def _does_harm(template: Template) -> bool:
    return bool(attacks_of(template) or uncounted_harm(template) or blows_itself_up(template))


def _supports(template: Template, auras: Auras) -> bool:
    return heals(template) or bool(template["UnitMotion"] and auras_of(template, auras))


def _known_entries(units: Records, weapons: Records, costs: list[str]) -> KnownEntries:
    dealt = {kind for weapon in weapons.values() for kind in weapon["damage"]}
    tags = {tag for unit in units.values() for tag in unit["tags"] or ()}
    return {"cost": set(costs), "damage": dealt, "resistance_levels": dealt, "multipliers": tags}


def _known_abilities(roster: _Roster) -> KnownEntries:
    """The stats of abilities that some unit or weapon has. Research can change no others."""
    return {
        "heals": {key for unit in roster.units.values() for key in unit.get("heals") or ()},
        "on_hit": {key for weapon in roster.weapons.values() for key in weapon.get("on_hit") or ()},
    }


def _drop_unknown(records: Records, key: str, known: KnownEntries) -> None:
    """Deletes the stats against a type that no weapon deals, or a tag that no unit has."""
    for record in records.values():
        if key in record:
            record[key] = {
                entry: amount for entry, amount in record[key].items() if entry in known[key]
            } or None


def _picture(files: Files, unit: Owned) -> bytes:
    path = PORTRAITS + unit.entity.template["Identity/Icon"].text
    file = files.get(path) or files.get(f"{path}.cached.dds")
    return content_of(file) if file else b""
