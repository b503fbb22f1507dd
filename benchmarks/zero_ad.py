"""Holds 0 A.D., as imported, against its engine. docs/0ad.md gives the method.

python -m benchmarks.zero_ad GAME                        the score of the fights that the engine played
python -m benchmarks.zero_ad GAME KIND COUNT SEED        a plan: groups, mixed, shooters, kiting or promises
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
from benchmarks.advice import named_wins, print_wins
from benchmarks.fights import army, rows, written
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
    """The engine's two players are of one civilisation, whose bonuses touch no fight. It sums the costs."""
    common = {name: u for name, u in roster.upgrades.items() if not (u.automatic and u.sides)}
    return upgraded(replace(roster, upgrades=common, worth=dict.fromkeys(roster.costs, 1)))


def can_be_staged(unit: Unit) -> bool:
    """On land, and as its template has it. A unit that is promoted or unpacks becomes another."""
    changes = unit.upgrades or "mercenary" in unit.tags or unit.id.endswith("packed")
    return bool(unit.speed and unit.layer == "land" and unit.id.count(".") == 1 and not changes)


def draw(roster: Roster, kind: str, chance: random.Random) -> Iterator[tuple[Army, Army]]:
    pool = [u for u in fighters_of(roster).values() if can_be_staged(u) and "soldier" in u.tags]
    pool = [unit for unit in pool if kind != "shooters" or "ranged" in unit.tags]
    alike = alike_of(roster)
    while True:
        sides = [chance.sample(pool, chance.randint(2, 3) if kind == "mixed" else 1) for _ in range(2)]
        budget = chance.uniform(1500, 4000)
        left, right = (
            {u.id: round(budget / len(side) / roster.prices[u.id]) for u in sorted(side, key=_reach)}
            for side in sides
        )
        worth = [sum(roster.prices[name] * count for name, count in side.items()) for side in (left, right)]
        is_mirror = kind != "mixed" and alike[sides[0][0].id] is alike[sides[1][0].id]
        is_fit = kind != "kiting" or _reach(sides[0][0]) > _reach(sides[1][0]) + _KITING_GAP
        if (
            all([*left.values(), *right.values()])
            and abs(worth[0] / worth[1] - 1) <= 0.04
            and is_fit
            and not is_mirror
        ):
            yield left, right


def _reach(unit: Unit) -> float:
    return unit.weapons[0].range


def plan(roster: Roster, kind: str, count: int, seed: int) -> None:
    out, chance = csv.writer(sys.stdout, lineterminator="\n"), random.Random(seed)
    out.writerow(["kind", "left", "right", "distance", "row", "label", "kites"])
    drawn = (("", *armies, "") for armies in islice(draw(roster, kind, chance), count))
    for label, left, right, side in (
        named_wins(roster, can_be_staged, chance) if kind == "promises" else drawn
    ):
        start = max(_reach(roster.units[name]) for name in (*left, *right)) + 20
        row = ["fight", written(left), written(right), round(start), chance.choice([8, 12, 20]), label]
        out.writerows([*row, kites] for kites in (("", "left") if kind == "kiting" else (side,)))


def print_score(roster: Roster) -> None:
    print_table("0ad/held-out", roster)
    print_wins("0ad/advice/promises")
    errors = []
    for row in rows("0ad/exact/kills"):
        (name,), (other,) = army(row["left"]), army(row["right"])
        if name in roster.units and other in roster.units:
            unit, real = roster.units[name], float(row["last_death"]) - float(row["first_hit"])
            kill = Arena(roster.rules).kill(unit, roster.units[other])
            errors += [abs((kill.hits - 1) * unit.weapons[0].reload / real - 1)] if kill and real else []
    print(f"From first hit to death, in {len(errors)} kills: a median error of {median(errors):.2%}")


if __name__ == "__main__":
    game = load_game(Path(sys.argv[1]), portraits=False).roster
    if sys.argv[2:]:
        plan(
            game if sys.argv[2] == "promises" else without_bonuses(game), sys.argv[2], *map(int, sys.argv[3:])
        )
    else:
        print_score(without_bonuses(game))
