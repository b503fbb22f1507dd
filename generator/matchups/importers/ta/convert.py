"""The importer's steps, in order: from an install to records in the data format."""

import yaml

from matchups.english import counted
from matchups.errors import MatchupsError, Place
from matchups.importers.cleaning import assign_ids, tidy
from matchups.importers.fitting import within_limits
from matchups.importers.levels import levels, tier_names
from matchups.importers.portraits import portrait_files
from matchups.importers.records import METAL_AND_ENERGY, Imported, Request
from matchups.importers.report import Note, Report
from matchups.importers.ta import classify
from matchups.importers.ta.bombs import with_bombing_runs
from matchups.importers.ta.folder_sets import choose_folders
from matchups.importers.ta.install import Install
from matchups.importers.ta.menus import read_menus
from matchups.importers.ta.units import (
    always_armored,
    display_name,
    figures,
    listed_level,
    read_units,
    side_of,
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
_MOST = 0.95
_RULES = {
    "ticks_per_second": 30,
    "hurt_slowdown_percent": 20,
    "veterancy": {"levels": 5, "damage_percent": 6, "armor_percent": 4, "reload_percent": 6},
    "pierces_closed_from": 30000,
    "splash_curve": "squared",
}


def read(request: Request, report: Report) -> Imported:
    install = Install(request.path, report)
    folders = choose_folders(install, request.chosen_set, report)
    units = read_units(install, folders.units, report)
    if any(unit.text("buildcost") and not unit.text("buildcostmetal") for unit in units.values()):
        raise MatchupsError(
            f"{request.path} is Total Annihilation: Kingdoms, whose files Matchups cannot read. "
            "Put its stats in a spreadsheet, and import that: see 'matchups init --sheet'."
        )
    weapons = read_weapons(install, folders.weapons, report)
    sides = install.named(folders.gamedata, "sidedata.tdf")
    movement = {c.text("name").lower(): c for c in install.named(folders.gamedata, "moveinfo.tdf").sections}
    movement.pop("", None)
    menus = read_menus(install, folders, units, sides, report)

    slots = {name: weapon_slots(name, unit, weapons, report) for name, unit in units.items()}
    carried = sorted({weapon for names in slots.values() for weapon in names})
    for name in sorted(weapons.keys() - set(carried)):
        report.note(Note.UNUSED_WEAPON, name)
    ids, weapon_ids = assign_ids(list(units), report), assign_ids(carried, report)

    commanders = _commanders(units, sides)
    level = levels(commanders, menus)
    built_by: dict[str, list[str]] = {}
    for builder, products in menus.items():
        for product in products:
            built_by.setdefault(product, []).append(ids[builder])

    armored = always_armored(install, folders.scripts, units, report)
    records = {}
    for name, unit in units.items():
        layer = classify.layer_of(name, unit, movement)
        if classify.is_water_building(unit):
            report.note(Note.WATER_BUILDING, f"{name}: {layer}")
        if commanders and name not in level:
            report.note(Note.UNREACHABLE_UNIT, name)
        builds = unit.flag("builder") and bool(menus.get(name))
        records[ids[name]] = {
            "name": display_name(name, units, report),
            "description": tidy(unit.text("description")) or None,
            "side": side_of(unit) or None,
            "kind": classify.kind_of(unit, layer, builds=builds, armed=bool(slots[name])),
            "level": level.get(name, listed_level(unit)) or None,
            "layer": None if layer == "land" else layer,
            "starting": name in commanders or None,
            "self_destructs": unit.flag("kamikaze") or classify.is_mine(unit) or None,
            **figures(name, unit, report, is_armored=name in armored, is_armed=bool(slots[name])),
            "weapons": [weapon_ids[weapon] for weapon in slots[name]] or None,
            "built_by": sorted(built_by.get(name, ())) or None,
        }

    counts = counted(len(units), "unit"), counted(len(weapons), "weapon")
    report.read.append(f"{' and '.join(counts)}, with {counted(len(install.archives), 'archive')}")
    files = {"pages/method.md": (BUNDLED_GAME / "pages" / "method.md").read_bytes()}
    if request.portraits:
        found = {file.stem: file for file in install.files(folders.pictures, ".pcx")}
        pictures = {ids[name]: install.content(found[name]) if name in found else b"" for name in units}
        files |= portrait_files(pictures, report)
    # Many mods keep the original's folder names, but few keep to its units and their health.
    original = _original_hit_points() if folders.units == "units" else {}
    same = sum(original.get(name) == unit["hit_points"] for name, unit in records.items())
    is_original = same >= _MOST * len(records)
    made = {weapon_ids[name]: weapon_record(weapons[name], ids, report) for name in carried}
    run_lengths = {
        ids[name]: unit.integer("attackrunlength") for name, unit in units.items() if unit.flag("canfly")
    }
    records, made = with_bombing_runs(records, made, run_lengths, report)
    imported = Imported(
        {
            "title": "Total Annihilation" if is_original else folders.title,
            "credit": _CREDIT if is_original else _MOD_CREDIT,
            "forecast_note": _FORECAST_NOTE,
            **METAL_AND_ENERGY,
            "level_names": tier_names(records),
            "rules": _RULES,
        },
        records,
        made,
        files,
        places={("units", ids[name]): Place(unit.file) for name, unit in units.items()},
        definitions={
            ids[name]: unit.as_dict() | {w: weapons[w].as_dict() for w in slots[name]}
            for name, unit in units.items()
        },
    )
    return within_limits(imported, report)


def _commanders(units: dict[str, Section], sides: Section) -> set[str]:
    named = {side.text("commander").lower() for side in sides.sections} & units.keys()
    return named | {name for name, unit in units.items() if unit.flag("commander")}


def _original_hit_points() -> dict[str, float]:
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in BUNDLED_GAME.glob("units/*.yaml"))
    return {name: unit["hit_points"] for units in files for name, unit in units.items()}
