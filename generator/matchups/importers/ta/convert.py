"""Runs the importer's steps in order, from an install to records in the data format."""

from collections import defaultdict
from typing import Any, NamedTuple

import yaml

from matchups.english import counted
from matchups.errors import MatchupsError, Place
from matchups.importers.cleaning import assign_ids, tidy
from matchups.importers.fitting import within_limits
from matchups.importers.levels import levels, tier_names
from matchups.importers.portraits import portrait_files
from matchups.importers.records import METAL_AND_ENERGY, Imported, Records, Request
from matchups.importers.report import Note, Report
from matchups.importers.ta import classify
from matchups.importers.ta.bombs import with_bombing_runs
from matchups.importers.ta.folder_sets import FolderSet, choose_folders
from matchups.importers.ta.install import Install
from matchups.importers.ta.menus import read_menus
from matchups.importers.ta.places import Sections
from matchups.importers.ta.units import (
    always_armored,
    display_name,
    listed_level,
    read_units,
    side_of,
    unit_stats,
    weapon_slots,
)
from matchups.importers.ta.weapons import read_weapons, weapon_record
from matchups.importers.tdf import Section
from matchups.resources import BUNDLED_GAME

_CREDIT = (
    "Total Annihilation is by Cavedog Entertainment. All that is shown of it comes from the game's files."
)
_MOD_CREDIT = (
    "Stats, text and pictures come from the mod's files and are the work of its authors. "
    "Total Annihilation is by Cavedog Entertainment."
)
_FORECAST_NOTE = (
    "The forecast was checked in Spring, a descendant of this game's engine, and not in Total "
    "Annihilation itself. How many bombs an aircraft drops in a pass is an estimate."
)
# A game is taken for the original if this share of its units have the original's ids and hit points.
_SHARE_LIKE_THE_ORIGINAL = 0.95
_RULES = {
    "ticks_per_second": 30,
    "hurt_slowdown_percent": 20,
    "veterancy": {"levels": 5, "damage_percent": 6, "armor_percent": 4, "reload_percent": 6},
    "pierces_closed_from": 30000,
    "splash_curve": "squared",
}


class _Game(NamedTuple):
    """What the game's files define. Everything is by the game's own names, in lower case."""

    units: dict[str, Section]
    weapons: dict[str, Section]
    movement_classes: dict[str, Section]
    menus: dict[str, set[str]]
    """The units that each builder builds."""
    slots: dict[str, list[str]]
    """The weapons that each unit carries."""
    commanders: set[str]
    always_armored: set[str]


class _Ids(NamedTuple):
    """Our ids, by the game's names. Only the weapons that some unit carries have one."""

    units: dict[str, str]
    weapons: dict[str, str]


def read(request: Request, report: Report) -> Imported:
    install = Install(request.path, report)
    folders = choose_folders(install, request.chosen_set, report)
    game = _read_game(install, folders, report)
    ids = _assign_ids(game, report)
    units = _unit_records(game, ids, report)
    files = {"pages/method.md": (BUNDLED_GAME / "pages" / "method.md").read_bytes()}
    if request.portraits:
        files |= _portraits(install, folders, ids, report)
    weapons = {new: weapon_record(game.weapons[name], ids.units, report) for name, new in ids.weapons.items()}
    units, weapons = with_bombing_runs(units, weapons, _run_lengths(game, ids), report)
    sections = _sections(game, ids, units)
    imported = Imported(
        _settings(folders, units),
        units,
        weapons,
        files,
        places={("units", new): Place(game.units[name].file) for name, new in ids.units.items()},
        definitions={new: _as_written(game, name) for name, new in ids.units.items()},
        notations=sections.notations,
        find_stat=sections.find_stat,
    )
    return within_limits(imported, report)


def _read_game(install: Install, folders: FolderSet, report: Report) -> _Game:
    units = read_units(install, folders.units, report)
    if any(unit.text("buildcost") and not unit.text("buildcostmetal") for unit in units.values()):
        raise MatchupsError(
            f"{install.path} is Total Annihilation: Kingdoms, whose files Matchups cannot read. "
            "Put its stats in a spreadsheet, and import that: see 'matchups init --sheet'."
        )
    weapons = read_weapons(install, folders.weapons, report)
    sides = install.named(folders.gamedata, "sidedata.tdf")
    moves = install.named(folders.gamedata, "moveinfo.tdf").sections
    report.read.append(
        f"{counted(len(units), 'unit')} and {counted(len(weapons), 'weapon')}, "
        f"with {counted(len(install.archives), 'archive')}"
    )
    return _Game(
        units=units,
        weapons=weapons,
        movement_classes={move.text("name").lower(): move for move in moves if move.text("name")},
        menus=read_menus(install, folders, units, sides, report),
        slots={name: weapon_slots(name, unit, weapons, report) for name, unit in units.items()},
        commanders=_commanders(units, sides),
        always_armored=always_armored(install, folders.scripts, units, report),
    )


def _assign_ids(game: _Game, report: Report) -> _Ids:
    carried = {weapon for slots in game.slots.values() for weapon in slots}
    for name in sorted(game.weapons.keys() - carried):
        report.note(Note.UNUSED_WEAPON, name)
    return _Ids(assign_ids(list(game.units), report), assign_ids(sorted(carried), report))


def _unit_records(game: _Game, ids: _Ids, report: Report) -> Records:
    level = levels(game.commanders, game.menus)
    builders = _builders(game, ids)
    records = {}
    for name, unit in game.units.items():
        layer = classify.layer_of(name, unit, game.movement_classes)
        if classify.is_water_building(unit):
            report.note(Note.WATER_BUILDING, f"{name}: {layer}")
        if game.commanders and name not in level:
            report.note(Note.UNREACHABLE_UNIT, name)
        builds = unit.flag("builder") and bool(game.menus.get(name))
        is_armed = bool(game.slots[name])
        records[ids.units[name]] = {
            "name": display_name(name, game.units, report),
            "description": tidy(unit.text("description")) or None,
            "side": side_of(unit) or None,
            "kind": classify.kind_of(unit, layer, builds=builds, armed=is_armed),
            "level": level.get(name, listed_level(unit)) or None,
            "layer": None if layer == "land" else layer,
            "starting": name in game.commanders or None,
            "self_destructs": unit.flag("kamikaze") or classify.is_mine(unit) or None,
            **unit_stats(name, unit, report, is_armored=name in game.always_armored, is_armed=is_armed),
            "weapons": [ids.weapons[weapon] for weapon in game.slots[name]] or None,
            "built_by": sorted(builders[name]) or None,
        }
    return records


def _builders(game: _Game, ids: _Ids) -> defaultdict[str, list[str]]:
    """Our ids of the units that build each unit, by the game's name."""
    builders = defaultdict(list)
    for builder, products in game.menus.items():
        for product in products:
            builders[product].append(ids.units[builder])
    return builders


def _portraits(install: Install, folders: FolderSet, ids: _Ids, report: Report) -> dict[str, bytes]:
    files = {file.stem: file for file in install.files(folders.pictures, ".pcx")}
    pictures = {
        new: install.content(files[name]) if name in files else b"" for name, new in ids.units.items()
    }
    return portrait_files(pictures, report)


def _run_lengths(game: _Game, ids: _Ids) -> dict[str, int]:
    """The distance over which each aircraft attacks in a pass, by our id."""
    aircraft = {name: unit for name, unit in game.units.items() if unit.flag("canfly")}
    return {ids.units[name]: unit.integer("attackrunlength") for name, unit in aircraft.items()}


def _sections(game: _Game, ids: _Ids, units: Records) -> Sections:
    by_record = {}
    for name, new in ids.units.items():
        by_record["units", new] = game.units[name]
        for weapon, slot in zip(units[new]["weapons"] or (), game.slots[name], strict=True):
            by_record["weapons", weapon] = game.weapons[slot]
    return Sections(by_record, {new: name for name, new in ids.units.items()})


def _as_written(game: _Game, name: str) -> dict[str, Any]:
    """A unit's definition and those of its weapons, under the game's own keys."""
    return game.units[name].as_dict() | {
        weapon: game.weapons[weapon].as_dict() for weapon in game.slots[name]
    }


def _settings(folders: FolderSet, units: Records) -> dict[str, Any]:
    is_original = _is_original(folders, units)
    return {
        "title": "Total Annihilation" if is_original else folders.title,
        "credit": _CREDIT if is_original else _MOD_CREDIT,
        "forecast_note": _FORECAST_NOTE,
        **METAL_AND_ENERGY,
        "level_names": tier_names(units),
        "rules": _RULES,
    }


def _is_original(folders: FolderSet, units: Records) -> bool:
    """Many mods keep the original's folder names, but few keep to its units and their hit points."""
    if folders.units != "units":
        return False
    original = _original_hit_points()
    unchanged = [name for name, unit in units.items() if original.get(name) == unit["hit_points"]]
    return len(unchanged) >= _SHARE_LIKE_THE_ORIGINAL * len(units)


def _commanders(units: dict[str, Section], sides: Section) -> set[str]:
    named = {side.text("commander").lower() for side in sides.sections} & units.keys()
    return named | {name for name, unit in units.items() if unit.flag("commander")}


def _original_hit_points() -> dict[str, float]:
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in BUNDLED_GAME.glob("units/*.yaml"))
    return {name: unit["hit_points"] for units in files for name, unit in units.items()}
