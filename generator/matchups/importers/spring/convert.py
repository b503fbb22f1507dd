"""The importer's steps, in order: from a game or an export to records in the data format."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from matchups import limits
from matchups.errors import MatchupsError, Place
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
from matchups.notation import Notation
from matchups.roster import Rules


class _Gun(NamedTuple):
    mount: Mount
    layers: list[str]
    """Those that it fires at."""


class _Firing(NamedTuple):
    guns: list[_Gun]
    has_other_mode: bool
    """Whether the unit can switch to a weapon that was left out."""


def _read_lua(request: Request, report: Report) -> tuple[Definitions, Report]:
    """The report comes back too, as this runs in another process."""
    return read_lua_game(request, report), report


def read(request: Request, report: Report) -> Imported:
    export = None if is_archive(request.path) else export_folder(request.path)
    if export and request.options:
        raise MatchupsError(
            "An export holds finished stats, so --option cannot change them. Set it in the game."
        )
    if export:
        game = read_export(export, report, portraits=request.portraits)
    else:
        game, found = isolated(str(request.path), _read_lua, request, report)
        vars(report).update(vars(found))
    flanking = (
        Counter(unit.flanking for unit in game.units.values()).most_common(1)[0][0] if game.units else 1
    )
    units, weapons, ids = _records(game, flanking, report)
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
    imported = Imported(
        settings,
        units,
        weapons,
        files,
        places=places,
        definitions={new: game.units[name].written for name, new in ids.items()},
        notations={("units", new): {"speed": _speed_notation(game.units[name])} for name, new in ids.items()},
    )
    return within_limits(imported, report)


def _speed_notation(unit: EngineUnit) -> Notation:
    """Older games give a distance a frame, and newer ones a distance a second."""
    is_older = "maxvelocity" in unit.written and "speed" not in unit.written
    return Notation("maxvelocity") if is_older else Notation("speed", 1 / FRAMES)


def _records(game: Definitions, flanking: float, report: Report) -> tuple[Records, Records, dict[str, str]]:
    """The units, the weapons, and our id for each unit of the game's."""
    for name in [name for name, unit in game.units.items() if unit.custom.flag("modoption_blocked")]:
        report.note(Note.BLOCKED, game.units.pop(name).id)
    starts = classify.starting_units(game)
    sides = classify.sides_of(game.units, starts)
    units = {}
    for name, unit in game.units.items():
        if name in sides or classify.is_for_players(unit) or not starts:
            units[name] = unit
        if starts and name not in sides:
            report.note(Note.UNREACHABLE_UNIT if name in units else Note.NOT_FOR_PLAYERS, name)
    ids, level = assign_ids(list(units), report), _levels(game, units, starts)
    built_by = defaultdict(set)
    for name, unit in units.items():
        for product in unit.builds:
            built_by[product].add(ids[name])
    # A unit that nothing builds belongs to the side whose ids start as its own does.
    by_prefix = {name[:3]: side for name, side in starts.items()}

    only_side = next(iter(starts.values())) if len(set(starts.values())) == 1 else ""
    records: Records = {}
    weapons: Records = {}
    for name, unit in units.items():
        firing = _firing(unit, units, report)
        carried = _add_weapons(unit, firing, units, weapons, report, is_recoil=game.is_recoil)
        layer = classify.layer_of(unit)
        is_armed = any(not weapons[weapon]["effect"] for weapon in carried)
        is_shielded = unit.custom.has("reactive_armor_health") or any(
            m.weapon.type == "shield" for m in unit.mounts
        )
        has_drones = any(mount.weapon.custom.has("carried_unit") for mount in unit.mounts)
        records[ids[name]] = {
            "name": tidy(classify.name_of(unit, game.units)) or tidy(name) or ids[name],
            "description": tidy(unit.description) or None,
            "side": tidy(sides.get(name, by_prefix.get(name[:3], only_side))) or None,
            "kind": classify.kind_of(unit, is_starting=name in starts, is_armed=is_armed),
            "level": None if name in starts else level.get(name),
            "layer": None if layer == "land" else layer,
            "starting": name in starts or None,
            "self_destructs": classify.blows_itself_up(unit) or None,
            "makes_passes": (layer == "air" and is_armed and not unit.hovers) or None,
            "fires_ahead_only": fires_ahead_only(unit, [gun.mount for gun in firing.guns]) or None,
            "scripted": is_shielded or has_drones or None,
            "harms_by": uncounted_harm(unit, game.units) or None,
            **_figures(unit, flanking, report),
            "weapons": carried or None,
            "built_by": sorted(built_by[name]) or None,
        }
    named = {word for weapon in weapons.values() for word in weapon["only_targets"] or ()}
    classes = {armor for weapon in weapons.values() for armor in weapon["damage_against"] or ()}
    for name, unit in units.items():
        armor = usable_key(unit.armor)
        records[ids[name]]["armor"] = armor if armor in classes else None
        records[ids[name]]["categories"] = (
            sorted(named.intersection(map(usable_key, unit.categories))) or None
        )
    return records, weapons, ids


def _levels(game: Definitions, units: dict[str, EngineUnit], starts: dict[str, str]) -> dict[str, int]:
    """The game's own tech levels, else the steps from a starting unit. A game that starts by code has none.

    A factory that takes a builder to make is a level up, whatever the game calls it, and so are its units.
    """
    menus = {name: set(unit.builds) & units.keys() for name, unit in units.items()}
    steps = levels(starts.keys() & game.sides.keys(), menus)
    if not any(unit.custom.has("techlevel") for unit in units.values()):
        return steps
    steps = steps or levels(set(starts), menus)
    return {
        name: max(
            min(99, max(0, int(unit.custom.number("techlevel", 1)))),
            min(2, steps.get(name, 0)) if unit.movement or unit.builds else 0,
        )
        for name, unit in units.items()
    }


def _firing(unit: EngineUnit, units: dict[str, EngineUnit], report: Report) -> _Firing:
    """The weapons that count. The targets of one in a later group may gain a category, in `units`."""
    mounts, has_other_mode = real_mounts(unit, report)
    taken = defaultdict[float, set[str]](set)
    guns = []
    for mount in mounts:
        layers = layers_hit(unit, mount, mounts)
        group = group_of(mount)
        own = targets_of(mount, layers, units) if group else set()
        left = own.difference(*(names for earlier, names in taken.items() if earlier < group))
        taken[group] |= own
        if own and not left:
            report.note(Note.OTHER_MODE, f"{unit.id}: {mount.weapon.id}")
            has_other_mode = True
            continue
        layers = [
            layer for layer in layers if not own or any(classify.layer_of(units[n]) == layer for n in left)
        ]
        if left != own and left != targets_of(mount, layers, units):
            # No layer or category of the game's tells apart what an earlier group cannot hit.
            word = frozenset([f"{tidy(mount.weapon.id)}-target"])
            units |= {name: replace(units[name], categories=units[name].categories | word) for name in left}
            mount = mount._replace(only_targets=word)
        guns.append(_Gun(mount, layers))
    return _Firing(guns, has_other_mode)


def _add_weapons(
    unit: EngineUnit,
    firing: _Firing,
    units: dict[str, EngineUnit],
    weapons: Records,
    report: Report,
    *,
    is_recoil: bool,
) -> list[str]:
    """Adds the unit's weapons to the game's, and gives their ids. One mounted in two ways gets two."""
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


def _figures(unit: EngineUnit, usual_flanking: float, report: Report) -> dict[str, Any]:
    def figure(value: float, what: str, least: float = 0, most: float = limits.AMOUNT) -> float:
        return bounded(single(value), f"{what} of {unit.id}", report, least=least, most=most)

    share = unit.armored_share
    return {
        "cost": {"metal": figure(unit.metal, "metal"), "energy": figure(unit.energy, "energy")},
        "build_time": figure(unit.build_time, "build time"),
        "hit_points": figure(unit.health, "health", least=0.1),
        "closed_damage": figure(share, "armor") if 0 < share < 1 else None,
        "flanking_minimum": None
        if unit.flanking == usual_flanking
        else figure(unit.flanking, "flanking", most=100),
        "speed": figure(round(unit.speed / FRAMES, 6), "speed") or None if unit.movement else None,
        "sight": figure(unit.sight, "sight"),
        "size": figure(unit.size, "size"),
        "regeneration": figure(max(0, unit.regeneration), "autoheal") or None,
        "figures": unit.figures or None,
    }
