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

_MOST_UNITS, _LONGEST_RANGE, _ARTILLERY_RANGE = 32, 1500, 950
# The armed extractor gives erratic results. The Thunder's files tell it not to go for anything that moves.
_ERRATIC, _IGNORES_MOBILE = "cormexp", "armthund"
ROSTER = fight_roster()
Army = dict[str, int]


def reach(unit: Unit) -> float:
    return max(weapon.range for weapon in unit.weapons if weapon.does_harm)


def harms(unit: Unit, other: Unit, at_least: float = 0) -> bool:
    return any(
        w.does_harm and w.range >= at_least and hit_damage(w, other, ROSTER.rules) for w in unit.weapons
    )


def can_be_staged(unit: Unit) -> bool:
    """An arena is too small for longer ranges, and nobody gives orders."""
    needs_orders = unit.self_destructs or any(
        w.stockpile or (w.command and not w.dropped) for w in unit.weapons
    )
    return unit.armed and not needs_orders and reach(unit) < _LONGEST_RANGE and unit.id != _ERRATIC


def _pool(wanted: Callable[[Unit], object]) -> list[Unit]:
    units = [ROSTER.units[name] for name in sorted(ROSTER.buildable - ROSTER.builds.keys())]
    return [unit for unit in units if can_be_staged(unit) and unit.cost["metal"] < 6000 and wanted(unit)]


def _hits(unit: Unit, layer: str) -> bool:
    return any(weapon.does_harm and layer in weapon.targets for weapon in unit.weapons)


_LAND = _pool(lambda u: u.layer == "land" and _hits(u, "land"))
GROUND = [u for u in _LAND if u.speed and reach(u) <= _ARTILLERY_RANGE and (u.level or 0) <= 2]
TOWERS = [u for u in _LAND if not u.speed and reach(u) < _ARTILLERY_RANGE]
_BOMBERS = _pool(lambda u: any(weapon.dropped for weapon in u.weapons))
AIRCRAFT = _pool(lambda u: u.layer == "air" and u not in _BOMBERS)
_AGAINST_AIR = _pool(lambda u: u.layer in ("land", "air") and _hits(u, "air"))
_SHIPS = _pool(lambda u: u.layer == "surface" and u.speed)
_SUBMARINES = _pool(lambda u: u.layer == "underwater" and u.speed)
POOLS = {
    "ground": (GROUND, GROUND),
    "line": (GROUND, GROUND),
    "mixed": (GROUND, GROUND),
    "duels": (GROUND, GROUND),
    "kiting": (GROUND, GROUND),
    "towers": (TOWERS, GROUND),
    "artillery": ([u for u in _LAND if reach(u) >= _ARTILLERY_RANGE], GROUND),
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
        prices = [unit.cost["metal"] for side in sides for unit in side]
        if kind == "duels":
            if max(prices) < 3 * min(prices):
                yield {sides[0][0].id: 1}, {sides[1][0].id: 1}
            continue
        for _ in range(20):
            budget = min(prices) * chance.uniform(10, _MOST_UNITS * len(sides[0]))
            left, right = (
                {u.id: round(budget / len(side) / u.cost["metal"]) for u in sorted(side, key=reach)}
                for side in sides
            )
            fits = all(
                all(army.values()) and 2 <= sum(army.values()) <= _MOST_UNITS + 8 for army in (left, right)
            )
            if fits and abs(metal(left) / metal(right) - 1) <= 0.04:
                yield left, right
                break


def main(kind: str, count: int, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "row", "kites"])
    for left, right in islice(draw(kind, random.Random(seed)), count):
        for kites in ("", "left") if kind == "kiting" else ("",):
            row = _MOST_UNITS if kind == "line" else 8
            out.writerow(["fight", written(left), written(right), start(left, right), row, kites])


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
