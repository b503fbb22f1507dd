"""Stages the site's advice in the Spring engine. docs/advice.md gives the method.

python -m benchmarks.advice promises|armies|prices SEED > plan.csv    fights for the engine to play
python -m benchmarks.advice                                           the score of those that it played
"""

import csv
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import mean

from benchmarks.fights import army, lead, rows, written
from benchmarks.plan import ROSTER, Army, can_be_staged, draw, start
from matchups.advice.answers import find_answers
from matchups.advice.availability import sides_of
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice
from matchups.advice.fair_prices import fair_prices, sample
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.forecast.fights import equal_counts, troops_of
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit

_ENEMIES = {"ground": 20, "mixed": 20, "towers": 5, "aircraft": 5}
Planned = tuple[str, Army, Army, str]
"""A label, the two armies, and the side that backs away."""
_LABELS = {"promise": "Named wins that held", "fewer": "With a third fewer", "first": "First armies that won"}
_KITES = {"answer": "left", "unit": "right", "": ""}


def _is_on_land(*units: Unit) -> bool:
    return all(can_be_staged(unit) and GROUNDS[unit.layer] != SEA for unit in units)


def named_wins(roster: Roster, is_fit: Callable[[Unit], bool], chance: random.Random) -> Iterator[Planned]:
    """200 against units that fire back, each with the fewest that win and with a third fewer."""
    results, enemies = Results(roster), list(filter(is_fit, fighters_of(roster).values()))
    answers = find_answers(
        roster, results.table(True), enemies, results.grid(troops_of_advice(roster), enemies)
    )
    wins = {
        (answer.unit, enemy.id): answer.win
        for enemy, by_side in zip(enemies, answers, strict=True)
        for of_side in by_side.values()
        for answer in of_side
        if answer.win and not answer.is_unopposed and is_fit(roster.units[answer.unit])
    }
    for (name, enemy), win in chance.sample(list(wins.items()), 200):
        fewer = min(win.number - 1, round(win.number * 2 / 3))
        for label, count in {"promise": win.number, "fewer": fewer}.items():
            if count:
                yield label, {name: count}, {enemy: win.enemy_number}, _KITES[win.kites]


def promises(chance: random.Random) -> Iterator[Planned]:
    return named_wins(ROSTER, _is_on_land, chance)


def armies(chance: random.Random) -> Iterator[Planned]:
    """The first choice of one side."""
    unfit = [name for name, unit in fighters_of(ROSTER).items() if not can_be_staged(unit)]
    for kind, count in _ENEMIES.items():
        for enemy, _ in islice(draw(kind, chance), count):
            troops, choice = troops_of(ROSTER, enemy), Choice(chance.choice(sides_of(ROSTER)), without=unfit)
            budget = sum(ROSTER.prices[name] * number for name, number in enemy.items())
            advice = plan_against(ROSTER, troops, choice, ROSTER.prices, budget, budget).fronts[0].advice
            for found in (advice.armies or advice.nearest)[:1]:
                yield "first", found.army, enemy, found.result.kites or ""


def prices(_: random.Random) -> Iterator[Planned]:
    """The most mispriced units, and their peers, against the same opponents."""
    found = fair_prices(ROSTER, Results(ROSTER).table(True)).values()
    flagged = [price for price in found if price.is_mispriced and _is_on_land(price.unit)]
    for price in sorted(flagged, key=lambda p: -max(p.overpricing, 1 / p.overpricing))[:10]:
        label = f"{price.unit.id} {'cheap' if price.overpricing < 1 else 'dear'}"
        opponents = [name for name in price.opponents if _is_on_land(ROSTER.units[name])]
        for unit in (price.unit, *sample([peer for peer in price.peers if _is_on_land(peer)], 3)):
            for other in sample(opponents, 6):
                ours, theirs = equal_counts(ROSTER.prices[unit.id], ROSTER.prices[other])
                yield label, {unit.id: ours}, {other: theirs}, ""


def print_wins(name: str) -> None:
    won = defaultdict(list)
    for row in rows(name):
        won[row["label"]].append(lead(row) > 0)
    for label, results in won.items():
        print(f"{_LABELS[label]}: {sum(results)} of {len(results)}")


def print_score(folder: str = "advice") -> None:
    print_wins(f"{folder}/promises")
    print_wins(f"{folder}/armies")
    by_unit = defaultdict(lambda: defaultdict(list))
    for row in rows(f"{folder}/prices"):
        name, way = row["label"].split()
        by_unit[name, way][name in army(row["left"])].append(lead(row))
    right = [
        (mean(leads[True]) > mean(leads[False])) == (way == "cheap") for (_, way), leads in by_unit.items()
    ]
    print(f"Mispriced units that did as called, beside their peers: {sum(right)} of {len(right)}")


def plan(kind: str, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "label", "kites"])
    for label, left, right, kites in {"promises": promises, "armies": armies, "prices": prices}[kind](
        random.Random(seed)
    ):
        out.writerow(["fight", written(left), written(right), start(left, right), label, kites])


if __name__ == "__main__":
    plan(sys.argv[1], int(sys.argv[2])) if sys.argv[1:] else print_score()
