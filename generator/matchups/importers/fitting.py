"""Brings a whole game within the limits of the data format, so that what the game runs is never refused."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from matchups import limits
from matchups.english import counted
from matchups.importers.cleaning import bounded
from matchups.importers.records import Imported, Records
from matchups.importers.report import Report

_OTHER_SIDE = "Other"
_EXAMPLES = 5


def within_limits(game: Imported, report: Report) -> Imported:
    units = {name: _fitted_unit(name, unit, report) for name, unit in game.units.items()}
    kept = _units_that_fit(units)
    if left_out := sorted(units.keys() - kept):
        report.warnings.append(
            f"A site holds {limits.UNITS:,} units and {limits.WEAPONS:,} weapons, so it leaves out "
            f"{counted(len(left_out), 'unit')}, such as {', '.join(left_out[:_EXAMPLES])}."
        )
    game = _without(replace(game, units=units), set(left_out))
    return replace(game, units=_with_fewer_sides(game.units, report))


def _fitted_unit(name: str, unit: dict[str, Any], report: Report) -> dict[str, Any]:
    fitted = dict(unit)
    if unit["level"]:
        fitted["level"] = bounded(unit["level"], f"level of {name}", report, most=limits.LEVEL)
    if len(unit["weapons"] or ()) > limits.WEAPONS_PER_UNIT:
        report.warnings.append(f"Only the first {limits.WEAPONS_PER_UNIT} weapons of {name} count.")
        fitted["weapons"] = unit["weapons"][: limits.WEAPONS_PER_UNIT]
    return fitted


def _units_that_fit(units: Records) -> set[str]:
    """Starting units come first, and then what can be built, from the lowest level up."""

    def rank(name: str) -> tuple[bool, bool, int, str]:
        unit = units[name]
        return not unit["starting"], not unit["built_by"], unit["level"] or 0, name

    kept = set()
    carried: set[str] = set()
    for name in sorted(units, key=rank)[: limits.UNITS]:
        carried.update(units[name]["weapons"] or ())
        if len(carried) > limits.WEAPONS:
            break
        kept.add(name)
    return kept


def _without(game: Imported, left_out: set[str]) -> Imported:
    """The game without these units, any mention of them, and the weapons that no other unit carries."""
    units = {
        name: unit
        | {"built_by": [other for other in unit["built_by"] or () if other not in left_out] or None}
        for name, unit in game.units.items()
        if name not in left_out
    }
    weapons = _weapons_of(units, game.weapons)
    files = {
        path: content
        for path, content in game.files.items()
        if not (path.startswith("portraits/") and PurePosixPath(path).stem in left_out)
    }
    definitions = {name: written for name, written in game.definitions.items() if name not in left_out}
    return replace(game, units=units, weapons=weapons, files=files, definitions=definitions)


def _weapons_of(units: Records, all_weapons: Records) -> Records:
    """The weapons that these units carry, with special damage against only these units and their armor."""
    carried = {weapon for unit in units.values() for weapon in unit["weapons"] or ()}
    targets = units.keys() | {unit.get("armor") for unit in units.values()}
    weapons = {}
    for name, weapon in all_weapons.items():
        if name in carried:
            table = weapon.get("damage_against") or {}
            against = {target: damage for target, damage in table.items() if target in targets}
            weapons[name] = weapon | {"damage_against": against or None}
    return weapons


def _with_fewer_sides(units: Records, report: Report) -> Records:
    """Past the limit, the sides with the fewest units become one."""
    sizes = Counter(unit["side"].lower() for unit in units.values() if unit["side"])
    if len(sizes) <= limits.SIDES:
        return units
    smallest = [side for side, _ in sizes.most_common()[limits.SIDES - 1 :]]
    report.warnings.append(
        f"A site holds {limits.SIDES} sides, so the {len(smallest):,} smallest are joined as "
        f"'{_OTHER_SIDE}', among them {', '.join(smallest[:_EXAMPLES])}."
    )
    return {
        name: unit | {"side": _OTHER_SIDE} if (unit["side"] or "").lower() in smallest else unit
        for name, unit in units.items()
    }
