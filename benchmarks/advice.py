"""Stages the best army's top answers in the Spring engine. docs/advice.md gives the method.

python -m benchmarks.advice plan > plan.csv     the fights for the engine to play
python -m benchmarks.advice                     the score of those that it played
"""

import csv
import random
import sys

from benchmarks.accuracy import FIGHTS, army
from matchups.analysis.best_army import best_armies
from matchups.analysis.candidates import Choice, candidates, costs_by
from matchups.forecast.figures import ForecastTable
from matchups.loader import load_game

ENEMIES = {"groups": 20, "mixed": 20, "towers": 4, "aircraft": 4}


def rows(name: str) -> list[dict[str, str]]:
    with (FIGHTS / name).open(newline="") as file:
        return list(csv.DictReader(file))


def plan() -> None:
    """Each enemy is answered twice: from all of one side, and from its level 1 without aircraft."""
    roster, chance, out = load_game(FIGHTS / "game").roster, random.Random(12), csv.writer(sys.stdout)
    table, costs = ForecastTable(roster, list(roster.units.values())), costs_by(roster, "metal")
    aircraft = [unit.id for unit in roster.units.values() if unit.layer == "air"]
    out.writerow(["kind", "left", "right", "distance"])
    for kind, count in ENEMIES.items():
        for row in chance.sample(rows(f"fresh/{kind}.csv"), count):
            enemy, side = army(row["right"]), chance.choice([side for side in roster.sides if side][:2])
            budget = sum(costs[name] * number for name, number in enemy.items())
            for choice in (Choice(side), Choice(side, level=1, without=aircraft)):
                found = best_armies(table, candidates(roster, enemy, choice, costs), enemy, budget).armies
                if found and found[0].result.winner == "left":
                    ours = dict(found[0].squads)
                    weapons = [w for name in (*ours, *enemy) for w in roster.units[name].weapons]
                    written = ",".join(f"{name}:{number}" for name, number in ours.items())
                    out.writerow(["fight", written, row["right"], int(max(w.range for w in weapons)) + 200])


def print_score() -> None:
    roster, played = load_game(FIGHTS / "game").roster, rows("advice.csv")
    on_ground = [row for row in played if all(roster.units[n].layer != "air" for n in army(row["left"]))]
    for title, fights in (("All top answers", played), ("Those without aircraft", on_ground)):
        won = sum(float(row["left_health"]) > float(row["right_health"]) for row in fights)
        print(f"{title}: {won} of {len(fights)} won, against {len({row['right'] for row in fights})} armies")


if __name__ == "__main__":
    plan() if sys.argv[1:] == ["plan"] else print_score()
