"""Stages the site's advice in the Spring engine. docs/advice.md gives the method.

python -m benchmarks.advice promises|armies|prices SEED > plan.csv    fights for the engine to play
python -m benchmarks.advice                                           the score of those that it played
"""

import csv
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import mean

from benchmarks.fights import army, lead, rows, written
from benchmarks.plan import ROSTER, Army, can_be_staged, draw, start
from matchups.advice.answers import best_answers
from matchups.advice.arsenal import Arsenal
from matchups.advice.best_army import best_armies
from matchups.advice.candidates import Choice, candidates
from matchups.advice.fair_prices import fair_prices, sample
from matchups.advice.results import Results
from matchups.advice.roles import fighters_of
from matchups.forecast.fights import Forecaster, equal_counts, troops_of
from matchups.forecast.table import GROUNDS, SEA
from matchups.roster import Unit

_ENEMIES = {"ground": 20, "mixed": 20, "towers": 5, "aircraft": 5}
Planned = tuple[str, Army, Army]
"""A label, and the two armies."""


def _is_on_land(*units: Unit) -> bool:
    return all(can_be_staged(unit) and GROUNDS[unit.layer] != SEA for unit in units)


def promises(chance: random.Random) -> Iterator[Planned]:
    found, answered, arsenal = [], 0, Arsenal(ROSTER)
    for row in Results(ROSTER).of_units(list(fighters_of(ROSTER).values())):
        opposed = [a for side in best_answers(arsenal, row) for a in side.answers if not a.is_unopposed]
        found += [a for a in opposed if _is_on_land(a.unit, row.unit)]
        answered += any(side.promises for side in best_answers(arsenal, row))
    print(f"{answered} of {len(fighters_of(ROSTER))} fighters have an answer", file=sys.stderr)
    for a in chance.sample(found, 200):
        yield "promise", {a.unit.id: a.forecast.counts[0]}, {a.matchup.other.id: a.forecast.counts[1]}


def armies(chance: random.Random) -> Iterator[Planned]:
    """The top army of one side, or else its nearest three."""
    arsenal = Arsenal(ROSTER)
    unfit = [name for name, unit in fighters_of(ROSTER).items() if not can_be_staged(unit)]
    for kind, count in _ENEMIES.items():
        for enemy, _ in islice(draw(kind, chance), count):
            chosen, _ = candidates(
                arsenal,
                troops_of(ROSTER, enemy),
                Choice(chance.choice(arsenal.sides), without=unfit),
                ROSTER.prices,
            )
            budget = sum(ROSTER.prices[name] * number for name, number in enemy.items())
            advice = best_armies(Forecaster(ROSTER), chosen, troops_of(ROSTER, enemy), budget, budget)
            yield from (("top", found.army, enemy) for found in advice.armies[:1])
            yield from (("nearest", found.army, enemy) for found in advice.nearest)


def prices(_: random.Random) -> Iterator[Planned]:
    """The most mispriced units, and their peers, against the same opponents."""
    found = fair_prices(Arsenal(ROSTER), Results(ROSTER).forecaster.table(True)).values()
    flagged = [price for price in found if price.is_mispriced and _is_on_land(price.unit)]
    for price in sorted(flagged, key=lambda p: -max(p.overpricing, 1 / p.overpricing))[:10]:
        label = f"{price.unit.id} {'cheap' if price.overpricing < 1 else 'dear'}"
        opponents = [name for name in price.opponents if _is_on_land(ROSTER.units[name])]
        for unit in (price.unit, *sample([peer for peer in price.peers if _is_on_land(peer)], 3)):
            for other in sample(opponents, 6):
                ours, theirs = equal_counts(ROSTER.prices[unit.id], ROSTER.prices[other])
                yield label, {unit.id: ours}, {other: theirs}


def print_score(folder: str = "advice") -> None:
    played = rows(f"{folder}/promises")
    print(f"Promised wins that held: {sum(lead(row) > 0 for row in played)} of {len(played)}")
    by_enemy, by_unit = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for row in rows(f"{folder}/armies"):
        by_enemy[row["right"]].append(row)
    tops = [lead(fights[0]) > 0 for fights in by_enemy.values() if fights[0]["label"] == "top"]
    hopeless = [
        all(lead(row) <= 0 for row in fights) for fights in by_enemy.values() if fights[0]["label"] != "top"
    ]
    print(f"Top armies that won: {sum(tops)} of {len(tops)}")
    print(f"Enemies with no answer: {len(hopeless)}, of which {sum(hopeless)} beat the nearest three too")
    for row in rows(f"{folder}/prices"):
        name, way = row["label"].split()
        by_unit[name, way][name in army(row["left"])].append(lead(row))
    right = [
        (mean(leads[True]) > mean(leads[False])) == (way == "cheap") for (_, way), leads in by_unit.items()
    ]
    print(f"Mispriced units that did as called, beside their peers: {sum(right)} of {len(right)}")


def plan(kind: str, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "label"])
    for label, left, right in {"promises": promises, "armies": armies, "prices": prices}[kind](
        random.Random(seed)
    ):
        out.writerow(["fight", written(left), written(right), start(left, right), label])


if __name__ == "__main__":
    plan(sys.argv[1], int(sys.argv[2])) if sys.argv[1:] else print_score()
