"""Reads the unit files, and the stats in them."""

import re
from typing import Any, NamedTuple

from matchups import limits
from matchups.english import counted
from matchups.files import File
from matchups.importers.cleaning import bounded, tidy
from matchups.importers.report import Note, Report
from matchups.importers.ta.classify import is_mobile
from matchups.importers.ta.install import Install
from matchups.importers.ta.scripts import is_always_armored
from matchups.importers.tdf import Section

# The distance that one step of a footprint covers.
_FOOTPRINT = 16
# The keys of the stats that a unit's page shows and no fight uses, by label.
_SHOWN = {
    "Build power": "workertime",
    "Radar range": "radardistance",
    "Sonar range": "sonardistance",
    "Cloak cost": "cloakcost",
    "Metal income": "metalmake",
    "Energy income": "energymake",
}


class _UnitFile(NamedTuple):
    name: str
    file: File
    unit: Section


def read_units(install: Install, folder: str, report: Report) -> dict[str, Section]:
    """Each unit's section, by its UnitName in lower case."""
    for shown in install.nested(folder, ".fbi"):
        report.note(Note.IGNORED_BY_GAME, f"{shown}: it is in a subfolder")
    unit_files = []
    for file in install.files(folder, ".fbi"):
        if root := install.definitions(file):
            unit = root.section("unitinfo")
            if sum(section.name == "unitinfo" for section in root.sections) > 1:
                report.note(Note.IGNORED_BY_GAME, f"{file.shown}: every [UNITINFO] after the first")
            if name := tidy(unit.text("unitname")).lower():
                unit_files.append(_UnitFile(name, file, unit))
            else:
                report.note(Note.UNNAMED_UNIT, file.shown)
    units: dict[str, Section] = {}
    # Of two files that define one unit, the game reads the one that is named after it.
    unit_files.sort(key=lambda entry: (entry.name, entry.name != entry.file.stem))
    for name, file, unit in unit_files:
        if units.setdefault(name, unit) is not unit:
            report.note(Note.REPEATED_UNIT, f"{name} in {file.shown}")
    return units


def weapon_slots(name: str, unit: Section, weapons: dict[str, Section], report: Report) -> list[str]:
    """The names of the weapons that the unit carries, without any that the game does not define."""
    slots = [unit.text(key).lower() for key in ("weapon1", "weapon2", "weapon3") if unit.text(key)]
    if unit.text("weapon4"):
        report.note(Note.IGNORED_BY_GAME, f"{name}: weapons after the third")
    for weapon in slots:
        if weapon not in weapons:
            report.note(Note.UNKNOWN_WEAPON, f"{name} carries {tidy(weapon)}")
    return [weapon for weapon in slots if weapon in weapons]


def display_name(name: str, units: dict[str, Section], report: Report) -> str:
    shown = tidy(units[name].text("name"))
    if not shown:
        report.note(Note.RENAMED, f"{name} has no name, and goes by its id")
        return tidy(name)
    if _is_called_decoy(units[name], "description") and not _is_called_decoy(units[name], "name"):
        # A mod names a decoy after what it imitates, to fool the enemy.
        namesakes = [unit for unit in units.values() if tidy(unit.text("name")) == shown]
        if not all(_is_called_decoy(unit, "description") for unit in namesakes):
            return tidy(f"Decoy {shown}")
    return shown


def _is_called_decoy(unit: Section, key: str) -> bool:
    return unit.text(key).lower().startswith("decoy")


def side_of(unit: Section) -> str:
    # A capital may be two letters, so the length is checked again.
    return tidy(tidy(unit.text("side")).capitalize())


def listed_level(unit: Section) -> int | None:
    """The level that the unit's category names, such as LEVEL2, if any."""
    level = re.search(r"\blevel([1-9])\b", unit.text("category").lower())
    return int(level[1]) if level else None


def always_armored(
    install: Install, folder: str | None, units: dict[str, Section], report: Report
) -> set[str]:
    """The units whose script switches their armor on for good."""
    scripts = {file.stem: file for file in install.files(folder, ".cob")}
    with_armor = [name for name, unit in units.items() if 0 < unit.decimal("damagemodifier", 1) < 1]
    armored = set()
    unchecked = 0
    for name in with_armor:
        try:
            if is_always_armored(install.content(scripts[name])):
                armored.add(name)
                report.note(Note.ALWAYS_ARMORED, name)
        except (KeyError, ValueError):
            unchecked += 1
            report.note(Note.NO_SCRIPT, name)
    if unchecked:
        report.warnings.append(
            f"Armor could not be checked for {counted(unchecked, 'unit')} with no readable script. "
            "If one is always armored, it is tougher than its stats say. "
            "Import with the game's 'scripts' folder in place."
        )
    return armored


def unit_stats(
    name: str, unit: Section, report: Report, *, is_armored: bool, is_armed: bool
) -> dict[str, Any]:
    """The unit's stats under the keys of the data format, with None for a default."""

    def whole(key: str, least: int = 0) -> int:
        return bounded(unit.integer(key), f"{key} of {name}", report, least=least)

    cost = {"metal": whole("buildcostmetal"), "energy": whole("buildcostenergy")}
    if not all(cost.values()):
        report.note(Note.FREE_UNIT, name)
    speed = bounded(unit.decimal("maxvelocity"), f"speed of {name}", report) if is_mobile(unit) else 0
    # The modifier applies while a unit's script says so, which for a building means while it is closed.
    modifier = round(unit.decimal("damagemodifier", 1), 6)
    size = _FOOTPRINT * max(unit.integer("footprintx"), unit.integer("footprintz"))
    return {
        "figures": _shown_stats(unit, report) or None,
        "cost": cost,
        "build_time": whole("buildtime") or None,
        "hit_points": whole("maxdamage", least=1),
        "closed_damage": modifier if 0 < modifier < 1 and (is_armored or not is_mobile(unit)) else None,
        "always_closed": is_armored or None,
        "speed": speed or None,
        "makes_passes": (unit.flag("canfly") and is_armed and not unit.flag("hoverattack")) or None,
        "sight": whole("sightdistance") if "sightdistance" in unit.values else None,
        "size": bounded(size, f"size of {name}", report) or None,
    }


def _shown_stats(unit: Section, report: Report) -> dict[str, float]:
    stats = {label: unit.decimal(key) for label, key in _SHOWN.items()}
    stats["Metal income"] += unit.decimal("makesmetal")
    # A solar collector makes its energy by using a negative amount.
    stats["Energy income"] += max(0, -unit.decimal("energyuse"))
    return {
        label: bounded(round(amount, 3), label, report)
        for label, amount in stats.items()
        if 0 < amount < limits.AMOUNT
    }
