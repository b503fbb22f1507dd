"""Scores the forecast on fights measured in an engine. docs/forecast.md gives the method."""

from collections import defaultdict
from statistics import mean
from typing import NamedTuple

from benchmarks.fights import FIGHTS, army, fight_roster, lead, rows
from matchups.forecast.fights import Forecaster, troops_of
from matchups.roster import Roster


class Score(NamedTuple):
    fights: int
    right: float
    """The share of winners predicted."""
    error: float
    """The mean error of the lead in health, from 0 to 2."""
    called: float
    """The share of fights that get a verdict."""
    right_when_called: float


def better_of_two(played: list[dict[str, str]]) -> list[dict[str, str]]:
    """Where a side may kite, a fight was played both ways, and counts by the one that suits that side."""
    ways = defaultdict(list)
    for row in played:
        ways[row["left"], row["right"]].append(row)
    pairs = [(both, max(row["kites"] for row in both)) for both in ways.values() if len(both) > 1]
    return [(max if side == "left" else min)(both, key=lead) | {"kites": side} for both, side in pairs]


def score(name: str, roster: Roster | None = None) -> Score:
    """Fights that the engine drew are left out."""
    roster, played, batches = roster or fight_roster(), rows(name), defaultdict(list)
    for row in better_of_two(played) if name.endswith("kiting") else played:
        if lead(row):
            batches[float(row["distance"]), row.get("kites") or None].append(row)
    found = []
    for (distance, kites), batch in batches.items():
        fights = [tuple(troops_of(roster, army(row[side])) for side in ("left", "right")) for row in batch]
        found += zip(Forecaster(roster, distance=distance).play(fights, kites), map(lead, batch), strict=True)
    called = [ours.lead * real > 0 for ours, real in found if ours.verdict]
    return Score(
        len(found),
        mean(ours.lead * real > 0 for ours, real in found),
        mean(abs(ours.lead - real) for ours, real in found),
        len(called) / len(found),
        mean(called or [0]),
    )


def print_table(folder: str = "held-out", roster: Roster | None = None) -> None:
    print(f"{folder:14}{'Fights':>7}{'Winners':>9}{'Error':>7}{'Verdicts':>10}{'Right':>7}")
    for path in sorted((FIGHTS / folder).glob("*.csv")):
        fights, right, error, called, sure = score(f"{folder}/{path.stem}", roster)
        print(f"{path.stem:14}{fights:7}{right:9.1%}{100 * error:7.1f}{called:10.0%}{sure:7.1%}")


if __name__ == "__main__":
    print_table()
