"""Scores the forecast on fights measured in the Spring engine. docs/forecast.md gives the method."""

import csv
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from matchups.forecast.fights import Forecast, forecast_all
from matchups.forecast.figures import ForecastTable
from matchups.loader import load_game

FIGHTS = Path(__file__).parent / "fights"
KINDS = "groups", "mixed", "towers", "aircraft", "duels"
SETS = "given", "fresh", "tuning"


class Score(NamedTuple):
    fights: int
    right: float
    """The share of winners predicted."""
    error: float
    """The mean error of the lead in health, from 0 to 2."""
    called: float
    """The share of fights that are not too close to call."""
    right_when_called: float


def score(fight_set: str, kind: str) -> Score:
    """Fights that the engine drew are left out."""
    roster = load_game(FIGHTS / "game").roster
    table, by_distance = ForecastTable(roster, list(roster.units.values())), dict[str, list[dict[str, str]]]()
    with (FIGHTS / fight_set / f"{kind}.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            by_distance.setdefault(row["distance"], []).append(row)
    pairs = []
    for distance, rows in by_distance.items():
        found = forecast_all(
            table, [(army(row["left"]), army(row["right"])) for row in rows], float(distance)
        )
        real = [Forecast(float(row["left_health"]), float(row["right_health"])) for row in rows]
        pairs += [(ours, theirs) for ours, theirs in zip(found, real, strict=True) if theirs.winner]
    called = [ours.winner == real.winner for ours, real in pairs if not ours.is_close]
    return Score(
        len(pairs),
        mean(ours.winner == real.winner for ours, real in pairs),
        mean(abs(ours.lead - real.lead) for ours, real in pairs),
        len(called) / len(pairs),
        mean(called),
    )


def army(text: str) -> dict[str, int]:
    return {name: int(count) for name, count in (squad.split(":") for squad in text.split(","))}


def print_table() -> None:
    print(f"{'Forecast':18}{'Fights':>7}{'Winners':>9}{'Error':>7}{'Called':>8}{'Right if called':>17}")
    for fight_set in SETS:
        for kind in KINDS:
            fights, right, error, called, sure = score(fight_set, kind)
            print(f"{fight_set:8}{kind:10}{fights:7}{right:9.1%}{100 * error:7.1f}{called:8.0%}{sure:17.1%}")


if __name__ == "__main__":
    print_table()
