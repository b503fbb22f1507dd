"""Scores the forecast on fights that an engine played. docs/forecast.md gives the method.

python -m benchmarks.accuracy [FOLDER]    the scores of a folder in benchmarks/fights, by default held-out
"""

import sys
from collections import defaultdict
from statistics import mean
from typing import NamedTuple

import numpy as np

from benchmarks.fights import FIGHTS, Row, army, fight_roster, lead, rows
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.fights import Fight, Forecaster, forecasts_of, squad_arrays, troops_of, units_in
from matchups.forecast.result import SIDES, Forecast
from matchups.forecast.steering import steered
from matchups.grades import grade
from matchups.roster import Roster

_GRADES = "even", "has the edge", "wins", "wins easily"


class Scored(NamedTuple):
    forecast: Forecast
    left_won: bool
    """Whether the left army won in the engine."""

    @property
    def is_right(self) -> bool:
        return (self.forecast.lead > 0) == self.left_won

    @property
    def favourites_chance(self) -> float:
        return self.forecast.chance_with(abs(self.forecast.lead))

    @property
    def squared_error(self) -> float:
        outcome = 1 if self.left_won else 0
        return (self.forecast.chance_with(self.forecast.lead) - outcome) ** 2


class Staged:
    """Fights that an engine played, set out once so that any constants can be scored on them."""

    def __init__(self, roster: Roster, played: list[Row]) -> None:
        self.played = played
        self._fights: list[Fight] = [
            (troops_of(roster, army(row["left"])), troops_of(roster, army(row["right"]))) for row in played
        ]
        self._table = Forecaster(roster).table(units_in(self._fights))

    def score(self, model: Constants = MODEL) -> list[Scored]:
        """One score for each fight, in the order of `played`."""
        forecasts = {}
        for kites in (None, *SIDES):
            numbers = [
                number for number, row in enumerate(self.played) if (row.get("kites") or None) == kites
            ]
            if not numbers:
                continue
            fights = [self._fights[number] for number in numbers]
            distances = np.array([float(self.played[number]["distance"]) for number in numbers])
            end = steered(self._table, *squad_arrays(self._table, fights), kites, distances, model)
            forecasts.update(zip(numbers, forecasts_of(fights, end), strict=True))
        return [Scored(forecasts[number], lead(row) > 0) for number, row in enumerate(self.played)]


def better_of_two(played: list[Row]) -> list[Row]:
    """Where a side may kite, a fight was played both ways, and counts by the one that suits that side."""
    by_armies = defaultdict(list)
    for row in played:
        by_armies[row["left"], row["right"]].append(row)
    chosen = []
    for ways in by_armies.values():
        if len(ways) > 1:
            # The way in which nobody kites has an empty cell, which sorts first.
            side = max(row["kites"] for row in ways)
            best = max(ways, key=lead) if side == "left" else min(ways, key=lead)
            chosen.append(best | {"kites": side})
    return chosen


def kinds_in(folder: str) -> list[str]:
    """The names of a folder's files of fights, such as "held-out/ground"."""
    return [f"{folder}/{path.stem}" for path in sorted((FIGHTS / folder).glob("*.csv"))]


def decided(name: str) -> list[Row]:
    """The fights of one file, without those that the engine drew."""
    played = better_of_two(rows(name)) if name.endswith("kiting") else rows(name)
    return [row for row in played if lead(row)]


def scored(name: str, roster: Roster | None = None) -> list[Scored]:
    """The fights of one file that had a winner and have a forecast."""
    scores = Staged(roster or fight_roster(), decided(name)).score()
    return [score for score in scores if score.forecast.chance is not None]


def right(scores: list[Scored]) -> float:
    """The share of fights that the favourite won."""
    return mean(score.is_right for score in scores)


def brier(scores: list[Scored]) -> float:
    """The mean squared error of the chance."""
    return mean(score.squared_error for score in scores)


def print_table(folder: str = "held-out", roster: Roster | None = None) -> None:
    by_kind = {name.rpartition("/")[2]: scored(name, roster) for name in kinds_in(folder)}
    everything = [score for scores in by_kind.values() for score in scores]
    print(f"{folder:14}{'Fights':>7}{'Winners':>9}{'Brier':>8}")
    for kind, scores in (by_kind | {"all": everything}).items():
        if scores:
            print(f"{kind:14}{len(scores):7}{right(scores):9.1%}{brier(scores):8.3f}")
    print(f"{'Grade':14}{'Fights':>7}{'Won':>9}{'Forecast':>10}")
    for step, name in enumerate(_GRADES):
        scores = [score for score in everything if grade(score.favourites_chance) == step]
        expected = mean(score.favourites_chance for score in scores)
        print(f"{name:14}{len(scores):7}{right(scores):9.1%}{expected:10.1%}")


if __name__ == "__main__":
    print_table(*sys.argv[1:])
