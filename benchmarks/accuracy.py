"""Scores the forecast on fights measured in an engine. docs/forecast.md gives the method."""

import sys
from collections import defaultdict
from operator import itemgetter
from statistics import mean

from benchmarks.fights import FIGHTS, army, fight_roster, lead, rows
from matchups.forecast.fights import Forecaster, troops_of
from matchups.forecast.grades import grade
from matchups.forecast.result import Forecast
from matchups.roster import Roster

_GRADES = "even", "has the edge", "wins", "wins easily"
Scored = list[tuple[Forecast, bool]]
"""Each forecast, and whether the left army won."""


def better_of_two(played: list[dict[str, str]]) -> list[dict[str, str]]:
    """Where a side may kite, a fight was played both ways, and counts by the one that suits that side."""
    ways = defaultdict(list)
    for row in played:
        ways[row["left"], row["right"]].append(row)
    pairs = [(both, max(row["kites"] for row in both)) for both in ways.values() if len(both) > 1]
    return [(max if side == "left" else min)(both, key=lead) | {"kites": side} for both, side in pairs]


def scored(name: str, roster: Roster | None = None) -> Scored:
    """Fights that the engine drew are left out, and those with no forecast."""
    roster, played, batches = roster or fight_roster(), rows(name), defaultdict(list)
    for row in better_of_two(played) if name.endswith("kiting") else played:
        if lead(row):
            batches[float(row["distance"]), row.get("kites") or None].append(row)
    found = []
    for (distance, kites), batch in batches.items():
        fights = [tuple(troops_of(roster, army(row[side])) for side in ("left", "right")) for row in batch]
        results = Forecaster(roster, distance=distance, kites=kites).play(fights)
        found += [
            (ours, lead(row) > 0) for ours, row in zip(results, batch, strict=True) if ours.chance is not None
        ]
    return found


def right(found: Scored) -> float:
    return mean((ours.lead > 0) == won for ours, won in found)


def brier(found: Scored) -> float:
    """The mean squared error of the chance."""
    return mean((ours.chance - won) ** 2 for ours, won in found)


def print_table(folder: str = "held-out", roster: Roster | None = None) -> None:
    kinds = {
        path.stem: scored(f"{folder}/{path.stem}", roster) for path in sorted((FIGHTS / folder).glob("*.csv"))
    }
    kinds["all"] = [fight for found in kinds.values() for fight in found]
    print(f"{folder:14}{'Fights':>7}{'Winners':>9}{'Brier':>8}")
    for kind, found in filter(itemgetter(1), kinds.items()):
        print(f"{kind:14}{len(found):7}{right(found):9.1%}{brier(found):8.3f}")
    print(f"{'Grade':14}{'Fights':>7}{'Won':>9}{'Stated':>8}")
    for step, name in enumerate(_GRADES):
        found = [(ours, won) for ours, won in kinds["all"] if abs(grade(ours.chance)) == step]
        stated = mean(max(ours.chance, 1 - ours.chance) for ours, _ in found)
        print(f"{name:14}{len(found):7}{right(found):9.1%}{stated:8.1%}")


if __name__ == "__main__":
    print_table(*sys.argv[1:])
