"""Holds 0 A.D., as imported, against its engine. docs/0ad.md gives the method.

python -m benchmarks.zero_ad GAME                        the score of the fights that the engine played
python -m benchmarks.zero_ad GAME KIND COUNT SEED        a plan: groups, mixed, shooters or promises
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
from benchmarks.fights import army, lead, rows, written
from matchups.advice.answers import best_answers
from matchups.advice.arsenal import Arsenal
from matchups.advice.results import Results
from matchups.advice.roles import fighters_of
from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded

Army = dict[str, int]


def without_bonuses(roster: Roster) -> Roster:
    """The engine's two players are of one civilisation, whose bonuses touch no fight."""
    common = {name: u for name, u in roster.upgrades.items() if not (u.automatic and u.sides)}
    return upgraded(replace(roster, upgrades=common))


def can_be_staged(unit: Unit) -> bool:
    """On land, and as its template has it. A unit that is promoted or unpacks becomes another."""
    changes = unit.upgrades or "mercenary" in unit.tags or unit.id.endswith("packed")
    return bool(unit.speed and unit.layer == "land" and unit.id.count(".") == 1 and not changes)


def draw(roster: Roster, kind: str, chance: random.Random) -> Iterator[tuple[Army, Army]]:
    pool = [u for u in fighters_of(roster).values() if can_be_staged(u) and "soldier" in u.tags]
    pool = [unit for unit in pool if kind != "shooters" or "ranged" in unit.tags]
    alike = Arsenal(roster).alike
    while True:
        sides = [chance.sample(pool, chance.randint(2, 3) if kind == "mixed" else 1) for _ in range(2)]
        budget = chance.uniform(1500, 4000)
        left, right = (
            {u.id: round(budget / len(side) / roster.prices[u.id]) for u in sorted(side, key=_reach)}
            for side in sides
        )
        worth = [sum(roster.prices[name] * count for name, count in side.items()) for side in (left, right)]
        is_mirror = kind != "mixed" and sides[0][0] in alike[sides[1][0].id]
        if all([*left.values(), *right.values()]) and abs(worth[0] / worth[1] - 1) <= 0.04 and not is_mirror:
            yield left, right


def promises(roster: Roster, chance: random.Random) -> Iterator[tuple[Army, Army]]:
    arsenal, enemies = Arsenal(roster), list(filter(can_be_staged, fighters_of(roster).values()))
    found = [
        answer
        for row in Results(roster).of_units(enemies)
        for side in best_answers(arsenal, row)
        for answer in side.promises
        if can_be_staged(answer.unit)
    ]
    for a in chance.sample(found, len(found)):
        yield {a.unit.id: a.forecast.counts[0]}, {a.matchup.other.id: a.forecast.counts[1]}


def _reach(unit: Unit) -> float:
    return unit.weapons[0].range


def plan(roster: Roster, kind: str, count: int, seed: int) -> None:
    out, chance = csv.writer(sys.stdout, lineterminator="\n"), random.Random(seed)
    out.writerow(["kind", "left", "right", "distance", "row"])
    for left, right in islice(
        promises(roster, chance) if kind == "promises" else draw(roster, kind, chance), count
    ):
        start = max(_reach(roster.units[name]) for name in (*left, *right)) + 20
        out.writerow(["fight", written(left), written(right), round(start), chance.choice([8, 12, 20])])


def print_score(roster: Roster) -> None:
    print_table("0ad", roster)
    played, errors = rows("0ad/advice/promises"), []
    print(f"Promised wins that held: {sum(lead(row) > 0 for row in played)} of {len(played)}")
    for row in rows("0ad/exact/kills"):
        (name,), (other,) = army(row["left"]), army(row["right"])
        if name in roster.units and other in roster.units:
            unit, real = roster.units[name], float(row["last_death"]) - float(row["first_hit"])
            kill = Arena(roster.rules).kill(unit, roster.units[other])
            errors += [abs((kill.hits - 1) * unit.weapons[0].reload / real - 1)] if kill and real else []
    print(f"From first hit to death, in {len(errors)} kills: a median error of {median(errors):.2%}")


if __name__ == "__main__":
    game = load_game(Path(sys.argv[1]), portraits=False).roster
    plan(game, sys.argv[2], *map(int, sys.argv[3:])) if sys.argv[2:] else print_score(without_bonuses(game))
