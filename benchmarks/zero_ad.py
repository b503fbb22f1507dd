"""Holds 0 A.D., as imported, against its engine. docs/0ad.md gives the method.

python -m benchmarks.zero_ad GAME                        the score of the fights that the engine played
python -m benchmarks.zero_ad GAME KIND COUNT SEED        a plan: groups, mixed, shooters, kiting or promises

benchmarks.referee plays a plan.
"""

import csv
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.accuracy import print_table
from benchmarks.advice import Planned, named_wins, print_wins
from benchmarks.fights import Row, army, rows, written
from matchups.advice.availability import alike_of
from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded

Army = dict[str, int]
# The engine's shooters run only from what they outrange by this much.
_KITING_GAP = 12


def without_bonuses(roster: Roster) -> Roster:
    """The stored fights were played with no civilisation's bonuses, by armies equal in their summed costs."""
    common = {name: u for name, u in roster.upgrades.items() if not (u.automatic and u.sides)}
    return upgraded(replace(roster, upgrades=common, worth=dict.fromkeys(roster.costs, 1)))


def can_be_staged(unit: Unit) -> bool:
    """On land, and as its template has it. With no bonus, a new fight is scored as a stored one is."""
    changes = unit.upgrades or "mercenary" in unit.tags or unit.id.endswith("packed")
    return bool(unit.speed and unit.layer == "land" and unit.id.count(".") == 1 and not changes)


def draw(roster: Roster, kind: str, chance: random.Random) -> Iterator[tuple[Army, Army]]:
    pool = [unit for unit in fighters_of(roster).values() if can_be_staged(unit) and "soldier" in unit.tags]
    pool = [unit for unit in pool if kind != "shooters" or "ranged" in unit.tags]
    alike = alike_of(roster)
    while True:
        ours, theirs = (chance.sample(pool, chance.randint(2, 3) if kind == "mixed" else 1) for _ in range(2))
        budget = chance.uniform(1500, 4000)
        left = _bought(roster, ours, budget)
        right = _bought(roster, theirs, budget)
        is_mirror = kind != "mixed" and alike[ours[0].id] is alike[theirs[0].id]
        is_fit = kind != "kiting" or _reach(ours[0]) > _reach(theirs[0]) + _KITING_GAP
        if is_fit and not is_mirror and _cost_alike(roster, left, right):
            yield left, right


def _bought(roster: Roster, types: list[Unit], budget: float) -> Army:
    """An army that spends about as much on each type, with the shortest range in front."""
    return {
        unit.id: round(budget / len(types) / roster.prices[unit.id]) for unit in sorted(types, key=_reach)
    }


def _cost_alike(roster: Roster, left: Army, right: Army) -> bool:
    """Whether no squad is empty, and the armies' prices are within 4% of each other."""
    ours, theirs = (
        sum(roster.prices[name] * count for name, count in side.items()) for side in (left, right)
    )
    return all([*left.values(), *right.values()]) and abs(ours / theirs - 1) <= 0.04


def _reach(unit: Unit) -> float:
    return unit.weapons[0].range


def _planned(roster: Roster, kind: str, count: int, chance: random.Random) -> Iterator[Planned]:
    if kind == "promises":
        return named_wins(roster, can_be_staged, chance)
    return (Planned("", left, right) for left, right in islice(draw(roster, kind, chance), count))


def plan(roster: Roster, kind: str, count: int, seed: int) -> None:
    chance = random.Random(seed)
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "row", "label", "kites"])
    for fight in _planned(roster, kind, count, chance):
        start = max(_reach(roster.units[name]) for name in (*fight.left, *fight.right)) + 20
        width = chance.choice([8, 12, 20])
        row = ["fight", written(fight.left), written(fight.right), round(start), width, fight.label]
        ways = ("", "left") if kind == "kiting" else (fight.kites,)
        out.writerows([*row, kites] for kites in ways)


def _kill_error(roster: Roster, row: Row) -> float | None:
    """How far our time from first hit to death is from the engine's, as a share. None if either has none."""
    (attacker,) = army(row["left"])
    (target,) = army(row["right"])
    if attacker not in roster.units or target not in roster.units:
        return None
    unit = roster.units[attacker]
    measured = float(row["last_death"]) - float(row["first_hit"])
    kill = Arena(roster.rules).kill(unit, roster.units[target])
    if not kill or not measured:
        return None
    return abs((kill.hits - 1) * unit.weapons[0].reload / measured - 1)


def print_score(roster: Roster) -> None:
    print_table("0ad/held-out", roster)
    print_wins("0ad/advice/promises")
    errors = [_kill_error(roster, row) for row in rows("0ad/exact/kills")]
    known = [error for error in errors if error is not None]
    print(f"From first hit to death, in {len(known)} kills: a median error of {median(known):.2%}")


def main(folder: str, *request: str) -> None:
    roster = load_game(Path(folder), portraits=False).roster
    if not request:
        print_score(without_bonuses(roster))
        return
    kind, count, seed = request
    if kind != "promises":
        roster = upgraded(replace(roster, worth=dict.fromkeys(roster.costs, 1)))
    plan(roster, kind, int(count), int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
