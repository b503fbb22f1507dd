"""Estimates how many bombs an aircraft drops in a pass, since no file of the game gives the number."""

from typing import Any

from matchups import limits
from matchups.importers.records import Records
from matchups.importers.report import Note, Report

_TICKS_PER_SECOND = 30


def with_bombing_runs(
    units: Records, weapons: Records, run_lengths: dict[str, int], report: Report
) -> tuple[Records, Records]:
    """The units and weapons, with the bombs of a pass. `run_lengths` are by aircraft.

    A bomb that aircraft drop in different numbers becomes a weapon for each number.
    """
    ids: dict[tuple[str, int], str] = {}
    new_weapons: Records = {}
    new_units: Records = {}
    for name, unit in units.items():
        carried = []
        for weapon in unit["weapons"] or ():
            bombs = _bombs_in_a_pass(weapons[weapon], run_lengths.get(name, 0), unit["speed"])
            if bombs > 1:
                report.note(Note.BOMBS_IN_A_PASS, f"{name}: {bombs}")
            if (weapon, bombs) not in ids:
                is_first = weapon not in new_weapons
                new_id = weapon if is_first else _unused_id(f"{weapon}-{bombs}", weapons, new_weapons)
                ids[weapon, bombs] = new_id
                new_weapons[new_id] = weapons[weapon] | {"bombs_per_pass": bombs if bombs > 1 else None}
            carried.append(ids[weapon, bombs])
        new_units[name] = unit | {"weapons": carried or None}
    return new_units, new_weapons


def _unused_id(wanted: str, *taken: Records) -> str:
    while any(wanted in records for records in taken):
        wanted += "_"
    return wanted


def _bombs_in_a_pass(weapon: dict[str, Any], run_length: int, speed: float | None) -> int:
    """An aircraft drops one bomb as its run begins, and another at each reload until the run ends."""
    if not (weapon.get("dropped") and speed and run_length > 0) or weapon.get("stockpile"):
        return 1
    reload_ticks = max(1, int(weapon["reload"] * _TICKS_PER_SECOND))
    return min(1 + int(run_length / speed / reload_ticks), limits.BURST)
