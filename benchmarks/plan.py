"""Draws fights for the Spring engine to play: python -m benchmarks.plan KIND COUNT SEED > plan.csv

The armies are equal in metal to 4%, and start 200 beyond the longest range. docs/forecast.md has the kinds.
"""

import csv
import random
import sys
from collections.abc import Callable, Iterator
from itertools import islice

from benchmarks.fights import fight_roster, written
from matchups.combat.hit import hit_damage
from matchups.roster import Unit

_MOST_UNITS = 32
_LONGEST_RANGE = 1500
_ARTILLERY_RANGE = 950
# The armed extractor gives erratic results.
_ERRATIC = "cormexp"
# The Thunder's files tell it not to go for anything that moves.
_IGNORES_MOBILE = "armthund"
ROSTER = fight_roster()
Army = dict[str, int]


def reach(unit: Unit) -> float:
    return max(weapon.range for weapon in unit.weapons if weapon.does_harm)


def harms(unit: Unit, other: Unit, at_least: float = 0) -> bool:
    return any(
        weapon.does_harm and weapon.range >= at_least and hit_damage(weapon, other, ROSTER.rules)
        for weapon in unit.weapons
    )


def can_be_staged(unit: Unit) -> bool:
    """An arena is too small for longer ranges, and nobody gives orders."""
    needs_orders = unit.self_destructs or any(
        weapon.stockpile or (weapon.command and not weapon.dropped) for weapon in unit.weapons
    )
    return unit.armed and not needs_orders and reach(unit) < _LONGEST_RANGE and unit.id != _ERRATIC


def _pool(wanted: Callable[[Unit], object]) -> list[Unit]:
    units = [ROSTER.units[name] for name in sorted(ROSTER.buildable - ROSTER.builds.keys())]
    return [unit for unit in units if can_be_staged(unit) and unit.cost["metal"] < 6000 and wanted(unit)]


def _hits(unit: Unit, layer: str) -> bool:
    return any(weapon.does_harm and layer in weapon.targets for weapon in unit.weapons)


_LAND = _pool(lambda unit: unit.layer == "land" and _hits(unit, "land"))
GROUND = [unit for unit in _LAND if unit.speed and reach(unit) <= _ARTILLERY_RANGE and (unit.level or 0) <= 2]
TOWERS = [unit for unit in _LAND if not unit.speed and reach(unit) < _ARTILLERY_RANGE]
_BOMBERS = _pool(lambda unit: any(weapon.dropped for weapon in unit.weapons))
AIRCRAFT = _pool(lambda unit: unit.layer == "air" and unit not in _BOMBERS)
_AGAINST_AIR = _pool(lambda unit: unit.layer in ("land", "air") and _hits(unit, "air"))
_SHIPS = _pool(lambda unit: unit.layer == "surface" and unit.speed)
_SUBMARINES = _pool(lambda unit: unit.layer == "underwater" and unit.speed)
POOLS = {
    "ground": (GROUND, GROUND),
    "line": (GROUND, GROUND),
    "mixed": (GROUND, GROUND),
    "duels": (GROUND, GROUND),
    "kiting": (GROUND, GROUND),
    "towers": (TOWERS, GROUND),
    "artillery": ([unit for unit in _LAND if reach(unit) >= _ARTILLERY_RANGE], GROUND),
    "bombers": (_BOMBERS, _AGAINST_AIR),
    "aircraft": (AIRCRAFT, _AGAINST_AIR),
    "ships": (_SHIPS, _SHIPS),
    "submarines": (_SUBMARINES, _SHIPS + _SUBMARINES),
}


def metal(army: Army) -> float:
    return sum(ROSTER.units[name].cost["metal"] * count for name, count in army.items())


def start(*armies: Army) -> int:
    return int(max(reach(ROSTER.units[name]) for army in armies for name in army)) + 200


def _is_fit(kind: str, unit: Unit, other: Unit) -> bool:
    if unit is other or (unit.id == _IGNORES_MOBILE and other.speed):
        return False
    if kind == "kiting":
        # The referee goes by each unit's longest range, whatever that weapon is for.
        return (
            reach(unit) > reach(other)
            and harms(unit, other, reach(unit))
            and harms(other, unit, reach(other))
        )
    return harms(other, unit) and (kind == "bombers" or harms(unit, other))


def draw(kind: str, chance: random.Random) -> Iterator[tuple[Army, Army]]:
    while True:
        sides = [chance.sample(pool, chance.randint(2, 3) if kind == "mixed" else 1) for pool in POOLS[kind]]
        if not _is_fit(kind, sides[0][0], sides[1][0]):
            continue
        armies = _duel(*sides) if kind == "duels" else _at_equal_metal(sides, chance)
        if armies:
            yield armies


def _duel(left: list[Unit], right: list[Unit]) -> tuple[Army, Army] | None:
    """One against one, unless one costs three times as much as the other."""
    cheaper, dearer = sorted(unit.cost["metal"] for unit in (*left, *right))
    return ({left[0].id: 1}, {right[0].id: 1}) if dearer < 3 * cheaper else None


def _at_equal_metal(sides: list[list[Unit]], chance: random.Random) -> tuple[Army, Army] | None:
    """Tries some budgets, until these types make armies that fit the arena and cost about the same."""
    cheapest = min(unit.cost["metal"] for side in sides for unit in side)
    for _ in range(20):
        budget = cheapest * chance.uniform(10, _MOST_UNITS * len(sides[0]))
        left, right = (
            {unit.id: round(budget / len(side) / unit.cost["metal"]) for unit in sorted(side, key=reach)}
            for side in sides
        )
        fits = all(
            all(army.values()) and 2 <= sum(army.values()) <= _MOST_UNITS + 8 for army in (left, right)
        )
        if fits and abs(metal(left) / metal(right) - 1) <= 0.04:
            return left, right
    return None


def main(kind: str, count: int, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "row", "kites"])
    for left, right in islice(draw(kind, random.Random(seed)), count):
        for kites in ("", "left") if kind == "kiting" else ("",):
            row = _MOST_UNITS if kind == "line" else 8
            out.writerow(["fight", written(left), written(right), start(left, right), row, kites])


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
