"""Draws fights with abilities for 0 A.D. to play, and scores the forecast on them by ability.

python -m benchmarks.abilities plan SEED COUNT    prints a plan of that many fights, as CSV
python -m benchmarks.abilities score [NAME]       scores "tuning", or by default "held-out"

docs/forecast.md gives the method. No forecast has a say in which fights are drawn.
"""

import csv
import random
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy import Scored, Staged, brier, decided, right
from benchmarks.fights import Row, written
from matchups.forecast.constants import MODEL, Constants
from matchups.loader import load_game

GAME = Path(__file__).parent.parent / "tests/abilities"
# The engine knows each unit by its id with this in front.
_PREFIX = "athen.x_"
_PLAIN_UNITS = "foot", "bow"
_DISTANCE = 60
_ROW = 12


class Ability(NamedTuple):
    name: str
    unit: str
    most: int
    """The most of that unit in an army."""


ABILITIES = (
    Ability("Healing", "healer", most=7),
    Ability("An aura", "banner", most=3),
    Ability("Poison", "venom", most=7),
    Ability("Slowing and weakening", "frost", most=7),
)
# The enemy's size as a multiple of the army's, by the army's plain unit and the enemy's. These are about the
# least and the most in the tuning fights, in which each side won often.
_ENEMY_SIZES = {
    ("foot", "foot"): (0.8, 1.3),
    ("bow", "bow"): (0.8, 1.25),
    ("foot", "bow"): (1.1, 1.7),
    ("bow", "foot"): (0.6, 0.95),
}


def plan(seed: int, count: int) -> list[Row]:
    """Plain units and a few with an ability, against plain units alone. The abilities take turns."""
    chance = random.Random(seed)
    return [_draw(chance, ABILITIES[number % len(ABILITIES)]) for number in range(count)]


def _draw(chance: random.Random, ability: Ability) -> Row:
    ours = chance.choice(_PLAIN_UNITS)
    theirs = chance.choice(_PLAIN_UNITS)
    army = {_PREFIX + ours: chance.randint(7, 18), _PREFIX + ability.unit: chance.randint(2, ability.most)}
    enemy_size = round(sum(army.values()) * chance.uniform(*_ENEMY_SIZES[ours, theirs]))
    return {
        "kind": "fight",
        "left": written(army),
        "right": written({_PREFIX + theirs: enemy_size}),
        "distance": str(_DISTANCE),
        "row": str(_ROW),
    }


def scores_by_ability(name: str = "held-out", model: Constants = MODEL) -> dict[str, list[Scored]]:
    """The fights of one file that had a winner."""
    played = [
        row | {side: row[side].replace(_PREFIX, "") for side in ("left", "right")}
        for row in decided(f"abilities/{name}")
    ]
    scores = Staged(load_game(GAME).roster, played).score(model)
    return {
        ability.name: [
            score for row, score in zip(played, scores, strict=True) if ability.unit in row["left"]
        ]
        for ability in ABILITIES
    }


def print_scores(name: str = "held-out") -> None:
    by_ability = scores_by_ability(name)
    everything = [score for scores in by_ability.values() for score in scores]
    print(f"{name:24}{'Fights':>7}{'Left won':>10}{'Winners':>9}{'Brier':>8}")
    for ability, scores in (by_ability | {"All": everything}).items():
        left_won = sum(score.left_won for score in scores)
        print(f"{ability:24}{len(scores):7}{left_won:10}{right(scores):9.1%}{brier(scores):8.3f}")


def print_plan(seed: str, count: str) -> None:
    rows = plan(int(seed), int(count))
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    if sys.argv[1:2] == ["plan"]:
        print_plan(*sys.argv[2:])
    else:
        print_scores(*sys.argv[2:])
