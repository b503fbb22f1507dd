"""The importer's steps, in order: from an install to records in the data format."""

from typing import Any, NamedTuple

from matchups.importer import classify
from matchups.importer.figures import assign_ids
from matchups.importer.folder_sets import FolderSet
from matchups.importer.install import Install
from matchups.importer.menus import levels, read_menus
from matchups.importer.report import Note, Report
from matchups.importer.tdf import Section
from matchups.importer.units import display_name, figures, listed_level, read_units, side_of, weapon_slots
from matchups.importer.weapons import read_weapons, weapon_record
from matchups.wording.plurals import counted

Records = dict[str, dict[str, Any]]


class Converted(NamedTuple):
    units: Records
    weapons: Records
    ids: dict[str, str]
    """Of units, by the game's own names for them."""


def convert(install: Install, folders: FolderSet, report: Report) -> Converted:
    units = read_units(install, folders.units, report)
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

    records = {}
    for name, unit in units.items():
        layer = classify.layer_of(name, unit, movement)
        if classify.is_water_building(unit):
            report.note(Note.WATER_BUILDING, f"{name}: {layer}")
        if commanders and name not in level:
            report.note(Note.UNREACHABLE_UNIT, name)
        builds = unit.flag("builder") and bool(menus.get(name))
        record = {
            "name": display_name(name, unit, report),
            "side": side_of(unit) or None,
            "kind": classify.kind_of(unit, layer, builds=builds, armed=bool(slots[name])),
            "level": level.get(name, listed_level(unit)) or None,
            "layer": None if layer == "land" else layer,
            "starting": name in commanders or None,
            "self_destructs": unit.flag("kamikaze") or classify.is_mine(unit) or None,
            **figures(name, unit, report),
            "weapons": [weapon_ids[weapon] for weapon in slots[name]] or None,
            "built_by": sorted(built_by.get(name, ())) or None,
        }
        records[ids[name]] = {key: value for key, value in record.items() if value is not None}

    counts = counted(len(units), "unit"), counted(len(weapons), "weapon")
    report.read.append(f"{' and '.join(counts)}, with {counted(len(install.archives), 'archive')}")
    return Converted(
        records, {weapon_ids[name]: weapon_record(weapons[name], ids, report) for name in carried}, ids
    )


def _commanders(units: dict[str, Section], sides: Section) -> set[str]:
    named = {side.text("commander").lower() for side in sides.sections} & units.keys()
    return named | {name for name, unit in units.items() if unit.flag("commander")}
