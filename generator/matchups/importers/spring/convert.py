"""Runs the importer's steps in order, from a game or an export to records in the data format."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from matchups import limits
from matchups.errors import MatchupsError, Place
from matchups.frozen import FrozenDict
from matchups.game import Playable
from matchups.importers.cleaning import assign_ids, bounded, tidy, usable_key
from matchups.importers.fitting import within_limits
from matchups.importers.isolation import isolated
from matchups.importers.levels import levels, tier_names
from matchups.importers.portraits import CREDIT, portrait_files
from matchups.importers.records import METAL_AND_ENERGY, Imported, Records, Request
from matchups.importers.report import Note, Report
from matchups.importers.spring import classify
from matchups.importers.spring.definitions import FRAMES, Definitions, EngineUnit, Mount
from matchups.importers.spring.from_export import export_folder, read_export
from matchups.importers.spring.from_lua import read_lua_game
from matchups.importers.spring.healing import without_endless_healing
from matchups.importers.spring.install import is_archive
from matchups.importers.spring.places import Origins, WeaponOrigin
from matchups.importers.spring.weapons import (
    fires_ahead_only,
    group_of,
    layers_hit,
    real_mounts,
    single,
    targets_of,
    uncounted_harm,
    weapon_record,
)
from matchups.roster import Rules


class _Gun(NamedTuple):
    mount: Mount
    layers: list[str]
    """The layers that it fires at."""


class _Firing(NamedTuple):
    guns: list[_Gun]
    has_other_mode: bool
    """Whether the unit can switch to a weapon that was left out."""


class _Roster(NamedTuple):
    units: Records
    weapons: Records
    ids: dict[str, str]
    """Our id for each unit, by the game's id."""
    weapon_origins: dict[str, WeaponOrigin]


def read(request: Request, report: Report) -> Imported:
    game = _read_definitions(request, report)
    flanking = _usual_flanking(game)
    units, weapons, ids, weapon_origins = _roster(game, flanking, report)
    title = tidy(game.title) or "A Spring game"
    rules: dict[str, Any] = {
        "ticks_per_second": FRAMES,
        "float32_ticks": True,
        "instant_bursts": True,
        "fractional_damage": True,
        "flanking_minimum": bounded(single(flanking), "flanking", report, most=100),
    }
    units = without_endless_healing(units, weapons, Rules(**rules), report)
    settings = {
        "title": title,
        "version": tidy(game.version.replace("$VERSION", "")) or None,
        "credit": CREDIT.format(game=title),
        "forecast_note": "The forecast was checked against Balanced Annihilation, in the Spring engine.",
        **METAL_AND_ENERGY,
        "level_names": tier_names(units),
        "rules": rules,
    }
    files = {"pages/method.md": (Path(__file__).parent / "method.md").read_bytes()}
    files |= portrait_files({new: game.pictures.get(name, b"") for name, new in ids.items()}, report)
    places = {("units", new): Place(game.files[name]) for name, new in ids.items() if name in game.files}
    origins = Origins(
        records={"units": units, "weapons": weapons},
        units={new: game.units[name] for name, new in ids.items()},
        weapons=weapon_origins,
        unit_files=game.files,
        weapon_files=game.weapon_files,
    )
    imported = Imported(
        settings,
        units,
        weapons,
        files,
        places=places,
        definitions={new: game.units[name].written for name, new in ids.items()},
        notations=origins.notations,
        find_stat=origins.find_stat,
        playable=_playable(game, ids),
    )
    return within_limits(imported, report)


def _playable(game: Definitions, ids: dict[str, str]) -> Playable | None:
    """An export holds stats alone, so no engine can play it."""
    if not game.archives:
        return None
    names = FrozenDict({new: name for name, new in ids.items()})
    return Playable("spring", names, game.archives, FrozenDict(game.options))


def _read_definitions(request: Request, report: Report) -> Definitions:
    """Reads an export as it is, or runs the game's Lua in a process of its own."""
    export = None if is_archive(request.path) else export_folder(request.path)
    if export and request.options:
        raise MatchupsError(
            "An export holds finished stats, so --option cannot change them. Set it in the game."
        )
    if export:
        return read_export(export, report, portraits=request.portraits)
    game, filled_report = isolated(str(request.path), _read_lua, request, report)
    vars(report).update(vars(filled_report))
    return game


def _read_lua(request: Request, report: Report) -> tuple[Definitions, Report]:
    """Runs in another process, which fills a copy of the report and so has to send it back."""
    return read_lua_game(request, report), report


def _usual_flanking(game: Definitions) -> float:
    """The share of damage that most units take from the front. It becomes a rule of the whole game."""
    return mode(unit.flanking for unit in game.units.values()) if game.units else 1


def _roster(game: Definitions, usual_flanking: float, report: Report) -> _Roster:
    _drop_blocked_units(game, report)
    starts = classify.starting_units(game)
    sides = classify.sides_of(game.units, starts)
    units = _units_for_players(game, starts, sides, report)
    roster = _Roster({}, {}, assign_ids(list(units), report), {})
    level = _levels(game, units, starts)
    builders = _builders(units, roster.ids)
    for name, unit in units.items():
        firing = _firing(unit, units, report)
        carried = _add_weapons(unit, firing, units, roster.weapons, report, is_recoil=game.is_recoil)
        for weapon, gun in zip(carried, firing.guns, strict=True):
            roster.weapon_origins.setdefault(weapon, WeaponOrigin(gun.mount.weapon.id, unit))
        is_armed = any(not roster.weapons[weapon]["effect"] for weapon in carried)
        roster.units[roster.ids[name]] = {
            "name": tidy(classify.name_of(unit, game.units)) or tidy(name) or roster.ids[name],
            "description": tidy(unit.description) or None,
            "side": tidy(sides[name] if name in sides else _likely_side(name, starts)) or None,
            "kind": classify.kind_of(unit, is_starting=name in starts, is_armed=is_armed),
            "level": None if name in starts else level.get(name),
            **_traits(unit, firing, is_starting=name in starts, attacks=_attacks(carried, roster.weapons)),
            "harms_by": uncounted_harm(unit, game.units) or None,
            **_stats(unit, usual_flanking, report),
            "weapons": carried or None,
            "built_by": sorted(builders[name]) or None,
        }
    _add_armor_and_categories(roster, units)
    _add_resistance_to_stuns(roster, units, report)
    return roster


def _drop_blocked_units(game: Definitions, report: Report) -> None:
    blocked = [name for name, unit in game.units.items() if unit.custom.flag("modoption_blocked")]
    for name in blocked:
        del game.units[name]
        report.note(Note.BLOCKED, name)


def _units_for_players(
    game: Definitions, starts: dict[str, str], sides: dict[str, str], report: Report
) -> dict[str, EngineUnit]:
    """All that a side can build, and whatever else looks like a player's unit."""
    units = {}
    for name, unit in game.units.items():
        if name in sides or not starts:
            units[name] = unit
        elif classify.is_for_players(unit):
            units[name] = unit
            report.note(Note.UNREACHABLE_UNIT, name)
        else:
            report.note(Note.NOT_FOR_PLAYERS, name)
    return units


def _builders(units: dict[str, EngineUnit], ids: dict[str, str]) -> defaultdict[str, set[str]]:
    """Our ids of the units that build each unit, by the game's id."""
    builders = defaultdict(set)
    for name, unit in units.items():
        for product in unit.builds:
            builders[product].add(ids[name])
    return builders


def _likely_side(name: str, starts: dict[str, str]) -> str:
    """The side of a unit that nothing builds: the one whose ids begin as its own does, or the only one."""
    by_prefix = {classify.id_prefix(start): side for start, side in starts.items()}
    only_side = next(iter(starts.values())) if len(set(starts.values())) == 1 else ""
    return by_prefix.get(classify.id_prefix(name), only_side)


def _attacks(carried: list[str], weapons: Records) -> bool:
    """Whether any of these weapons does damage or stuns."""
    return any(weapons[name]["on_hit"] or not weapons[name]["effect"] for name in carried)


def _traits(unit: EngineUnit, firing: _Firing, *, is_starting: bool, attacks: bool) -> dict[str, Any]:
    """The unit's layer and flags, with None for a default."""
    layer = classify.layer_of(unit)
    has_shield = any(mount.weapon.type == "shield" for mount in unit.mounts)
    has_drones = any(mount.weapon.custom.has("carried_unit") for mount in unit.mounts)
    return {
        "layer": None if layer == "land" else layer,
        "starting": is_starting or None,
        "self_destructs": classify.blows_itself_up(unit) or None,
        "makes_passes": (layer == "air" and attacks and not unit.hovers) or None,
        "fires_ahead_only": fires_ahead_only(unit, [gun.mount for gun in firing.guns]) or None,
        "scripted": has_shield or has_drones or unit.custom.has("reactive_armor_health") or None,
    }


def _add_armor_and_categories(roster: _Roster, units: dict[str, EngineUnit]) -> None:
    """Gives each unit its armor class and its categories, but only those that some weapon names."""
    weapons = roster.weapons.values()
    named_categories = {word for weapon in weapons for word in weapon["only_targets"] or ()}
    named_classes = {armor for weapon in weapons for armor in weapon["damage_against"] or ()}
    for name, unit in units.items():
        record = roster.units[roster.ids[name]]
        armor = usable_key(unit.armor)
        record["armor"] = armor if armor in named_classes else None
        record["categories"] = sorted(named_categories.intersection(map(usable_key, unit.categories))) or None


def _add_resistance_to_stuns(roster: _Roster, units: dict[str, EngineUnit], report: Report) -> None:
    """Gives each paralyser its damage to the units that resist it. One that is immune takes none."""
    factors = {name: unit.custom.number("paralyzemultiplier", 1) for name, unit in units.items()}
    resisting = {name: factor for name, factor in factors.items() if factor != 1}
    for weapon_id, weapon in roster.weapons.items():
        if not weapon["on_hit"]:
            continue
        by_class: dict[str, float] = weapon["damage_against"] or {}
        usual: float = weapon["damage"]
        by_unit = {}
        for name, factor in resisting.items():
            damage = by_class.get(usable_key(units[name].armor), usual) * factor
            by_unit[roster.ids[name]] = bounded(single(damage), f"damage of {weapon_id}", report)
        weapon["damage_against"] = by_class | by_unit or None


def _levels(game: Definitions, units: dict[str, EngineUnit], starts: dict[str, str]) -> dict[str, int]:
    """The game's own tech levels, else the steps from a starting unit. A game that starts by code has none.

    A factory that takes a builder to make is a level up, whatever the game calls it, and so are its units.
    """
    menus = {name: set(unit.builds) & units.keys() for name, unit in units.items()}
    steps = levels(starts.keys() & game.sides.keys(), menus)
    if not any(unit.custom.has("techlevel") for unit in units.values()):
        return steps
    steps = steps or levels(set(starts), menus)
    unit_levels = {}
    for name, unit in units.items():
        level = min(99, max(0, int(unit.custom.number("techlevel", 1))))
        if unit.movement or unit.builds:
            level = max(level, min(2, steps.get(name, 0)))
        unit_levels[name] = level
    return unit_levels


def _firing(unit: EngineUnit, units: dict[str, EngineUnit], report: Report) -> _Firing:
    """The weapons that count. One in a later group fires only at what no earlier group can hit."""
    mounts, has_other_mode = real_mounts(unit, report)
    targets_by_group = defaultdict[float, set[str]](set)
    guns = []
    for mount in mounts:
        gun = _Gun(mount, layers_hit(unit, mount, mounts))
        group = group_of(mount)
        targets = targets_of(mount, gun.layers, units) if group else set()
        taken = [names for earlier, names in targets_by_group.items() if earlier < group]
        remaining = targets.difference(*taken)
        targets_by_group[group] |= targets
        if not targets:
            guns.append(gun)
        elif remaining:
            guns.append(_aimed_only_at(gun, remaining, units))
        else:
            report.note(Note.OTHER_MODE, f"{unit.id}: {mount.weapon.id}")
            has_other_mode = True
    return _Firing(guns, has_other_mode)


def _aimed_only_at(gun: _Gun, targets: set[str], units: dict[str, EngineUnit]) -> _Gun:
    """The gun, narrowed to these targets. If layers cannot do that, they gain a category in `units`."""
    target_layers: set[str] = {classify.layer_of(units[name]) for name in targets}
    layers = [layer for layer in gun.layers if layer in target_layers]
    if targets == targets_of(gun.mount, layers, units):
        return _Gun(gun.mount, layers)
    category = frozenset([f"{tidy(gun.mount.weapon.id)}-target"])
    for name in targets:
        units[name] = replace(units[name], categories=units[name].categories | category)
    return _Gun(gun.mount._replace(only_targets=category), layers)


def _add_weapons(
    unit: EngineUnit,
    firing: _Firing,
    units: dict[str, EngineUnit],
    weapons: Records,
    report: Report,
    *,
    is_recoil: bool,
) -> list[str]:
    """Adds the unit's weapons to `weapons`, and returns their ids.

    A weapon that units mount in different ways gets a numbered id for each further way.
    """
    carried = []
    for mount, layers in firing.guns:
        record = weapon_record(unit, mount, layers, units, report, is_recoil=is_recoil)
        record["scripted"] = record["scripted"] or firing.has_other_mode or None
        name = usable_key(mount.weapon.id)
        number = 1
        while weapons.setdefault(name, record) != record:
            number += 1
            name = f"{usable_key(mount.weapon.id)}-{number}"
        carried.append(name)
    return carried


def _stats(unit: EngineUnit, usual_flanking: float, report: Report) -> dict[str, Any]:
    """The unit's stats under the keys of the data format, with None for a default."""

    def stat(value: float, what: str, least: float = 0, most: float = limits.AMOUNT) -> float:
        return bounded(single(value), f"{what} of {unit.id}", report, least=least, most=most)

    share = unit.armored_share
    return {
        "cost": {"metal": stat(unit.metal, "metal"), "energy": stat(unit.energy, "energy")},
        "build_time": stat(unit.build_time, "build time"),
        "hit_points": stat(unit.health, "health", least=0.1),
        "closed_damage": stat(share, "armor") if 0 < share < 1 else None,
        "flanking_minimum": None
        if unit.flanking == usual_flanking
        else stat(unit.flanking, "flanking", most=100),
        "speed": stat(round(unit.speed / FRAMES, 6), "speed") or None if unit.movement else None,
        "sight": stat(unit.sight, "sight"),
        "size": stat(unit.size, "size"),
        "regeneration": stat(max(0, unit.regeneration), "autoheal") or None,
        "figures": unit.shown_stats or None,
    }
