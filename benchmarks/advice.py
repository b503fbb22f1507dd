"""Stages the site's advice in the Spring engine. docs/advice.md gives the method.

python -m benchmarks.advice promises|armies|prices SEED > plan.csv    fights for the engine to play
python -m benchmarks.advice                                           the score of those that it played
"""

import csv
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from statistics import mean
from typing import NamedTuple

from benchmarks.fights import army, lead, rows, written
from benchmarks.plan import ROSTER, Army, can_be_staged, draw, start
from matchups.advice.answers import find_answers
from matchups.advice.availability import sides_of
from matchups.advice.balance import find_balance
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.advice.wins import Win
from matchups.forecast.fights import equal_counts, forecast, troops_of
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.wording.balance import listed_prices

_ENEMIES = {"ground": 20, "mixed": 20, "towers": 5, "aircraft": 5}
_LABELS = {"promise": "Named wins that held", "fewer": "With a third fewer", "first": "First armies that won"}
_KITES = {"answer": "left", "unit": "right", "": ""}


class Planned(NamedTuple):
    label: str
    left: Army
    right: Army
    kites: str = ""
    """The side that kites, if one does."""


def _is_on_land(*units: Unit) -> bool:
    return all(can_be_staged(unit) and GROUNDS[unit.layer] != SEA for unit in units)


def named_wins(roster: Roster, is_fit: Callable[[Unit], bool], chance: random.Random) -> Iterator[Planned]:
    """200 wins against units that fire back, each with the fewest that win and with a third fewer."""
    wins = _opposed_wins(roster, is_fit)
    for (name, enemy), win in chance.sample(list(wins.items()), 200):
        fewer = min(win.number - 1, round(win.number * 2 / 3))
        for label, count in {"promise": win.number, "fewer": fewer}.items():
            if count:
                yield Planned(label, {name: count}, {enemy: win.enemy_number}, _KITES[win.kites])


def _opposed_wins(roster: Roster, is_fit: Callable[[Unit], bool]) -> dict[tuple[str, str], Win]:
    """The wins that units' pages name, by the ids of the counter and its enemy."""
    results = Results(roster)
    enemies = list(filter(is_fit, fighters_of(roster).values()))
    answers = find_answers(
        roster, results.table(True), enemies, results.grid(troops_of_advice(roster), enemies)
    )
    return {
        (answer.unit, enemy.id): answer.win
        for enemy, by_side in zip(enemies, answers, strict=True)
        for of_side in by_side.values()
        for answer in of_side
        if answer.win and not answer.is_unopposed and is_fit(roster.units[answer.unit])
    }


def promises(chance: random.Random) -> Iterator[Planned]:
    return named_wins(ROSTER, _is_on_land, chance)


def armies(chance: random.Random) -> Iterator[Planned]:
    """The army that the search suggests first to one side, against each of some random enemies."""
    unfit = [name for name, unit in fighters_of(ROSTER).items() if not can_be_staged(unit)]
    for kind, count in _ENEMIES.items():
        for enemy, _ in islice(draw(kind, chance), count):
            troops = troops_of(ROSTER, enemy)
            choice = Choice(chance.choice(sides_of(ROSTER)), without=unfit)
            budget = sum(ROSTER.prices[name] * number for name, number in enemy.items())
            advice = plan_against(ROSTER, troops, choice, ROSTER.prices, budget, budget).fronts[0].advice
            suggested = advice.armies or advice.nearest
            if suggested:
                yield Planned("first", suggested[0].army, enemy, suggested[0].result.kites or "")


def prices(chance: random.Random) -> Iterator[Planned]:
    """The ten most mispriced units on the balance page, each beside three peers, against six opponents."""
    listed = listed_prices(ROSTER, find_balance(Results(ROSTER)).prices.values())
    flagged = [price for price in listed.dominant + listed.useless if price.peers and _is_on_land(price.unit)]
    for price in sorted(flagged, key=lambda price: -max(price.overpricing, 1 / price.overpricing))[:10]:
        label = f"{price.unit.id} {'cheap' if price.overpricing < 1 else 'dear'}"
        opponents = _some_on_land(price.opponents, 6, chance)
        for name in (price.unit.id, *_some_on_land(price.peers, 3, chance)):
            for other in opponents:
                count, other_count = equal_counts(ROSTER.prices[name], ROSTER.prices[other])
                left = {name: count}
                right = {other: other_count}
                yield Planned(label, left, right, forecast(ROSTER, left, right, kites="either").kites or "")


def _some_on_land(ids: Sequence[str], most: int, chance: random.Random) -> list[str]:
    fit = [name for name in ids if _is_on_land(ROSTER.units[name])]
    return chance.sample(fit, min(most, len(fit)))


def print_wins(name: str) -> None:
    won = defaultdict(list)
    for row in rows(name):
        won[row["label"]].append(lead(row) > 0)
    for label, results in won.items():
        print(f"{_LABELS[label]}: {sum(results)} of {len(results)}")


def print_score(folder: str = "advice") -> None:
    print_wins(f"{folder}/promises")
    print_wins(f"{folder}/armies")
    own_leads = defaultdict(list)
    peers_leads = defaultdict(list)
    for row in rows(f"{folder}/prices"):
        # A label is a unit's id and what it was called, such as "armpw cheap".
        name, _ = row["label"].split()
        leads = own_leads if name in army(row["left"]) else peers_leads
        leads[row["label"]].append(lead(row))
    right = [
        (mean(leads) > mean(peers_leads[label])) == label.endswith(" cheap")
        for label, leads in own_leads.items()
    ]
    print(f"Mispriced units that did as called, beside their peers: {sum(right)} of {len(right)}")


def plan(kind: str, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance", "label", "kites"])
    planner = {"promises": promises, "armies": armies, "prices": prices}[kind]
    for label, left, right, kites in planner(random.Random(seed)):
        out.writerow(["fight", written(left), written(right), start(left, right), label, kites])


if __name__ == "__main__":
    if len(sys.argv) > 1:
        plan(sys.argv[1], int(sys.argv[2]))
    else:
        print_score()
