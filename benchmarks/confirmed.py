"""Plays again, with new seeds, some of the counters that `matchups measure` has confirmed.

python -m benchmarks.confirmed DATA SEED RESULTS.csv    plays 200 of them, drawn at random
python -m benchmarks.confirmed                          the score of those that were played
"""

import csv
import random
import sys
from pathlib import Path

from benchmarks.fights import lead, rows
from matchups.advice.answers import find_answers
from matchups.advice.played import attempts_of, setup_of_pair
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.engines.finding import find_engine
from matchups.engines.running import play
from matchups.engines.staging import Staged
from matchups.loader import load_game
from matchups.plays import Setup, written_squads
from matchups.resources import usable_cores
from matchups.roster import Roster

_COUNT = 200
_SCORED = {"Spring": "advice/confirmed", "0 A.D.": "0ad/advice/confirmed"}


def confirmed_in(roster: Roster) -> list[Setup]:
    """The wins that pages call played, and that need no more plays."""
    results = Results(roster)
    enemies = [roster.units[name] for name in attempts_of(roster)]
    found = find_answers(
        roster, results.table(True), enemies, results.grid(troops_of_advice(roster), enemies)
    )
    setups = {
        setup_of_pair(answer.unit, answer.win.number, enemy.id, answer.win.enemy_number, answer.win.kiter)
        for enemy, by_side in zip(enemies, found, strict=True)
        for of_side in by_side.values()
        for answer in of_side
        if answer.win and not answer.win.tally.plays_wanted
    }
    return sorted(setups)


def play_again(data: Path, seed: int, results: Path) -> None:
    game = load_game(data, portraits=False)
    confirmed = confirmed_in(game.roster)
    print(f"{len(confirmed)} counters are confirmed.")
    setups = random.Random(seed).sample(confirmed, _COUNT)
    fights = [Staged(dict(setup.left), dict(setup.right), setup.kites) for setup in setups]
    endings = dict(play(find_engine(game, None), fights, usable_cores()))
    with results.open("w", encoding="utf-8", newline="") as file:
        out = csv.writer(file, lineterminator="\n")
        out.writerow(["left", "right", "kites", "left_health", "right_health"])
        for place, (left, right, kites) in enumerate(setups):
            ending = endings[place]
            # A fight that the engine could not play this time counts as not won.
            health = (0, 0) if isinstance(ending, str) else (ending.left_health, ending.right_health)
            out.writerow([written_squads(left), written_squads(right), kites, *health])


def print_score() -> None:
    for engine, name in _SCORED.items():
        won = [lead(row) > 0 for row in rows(name)]
        print(f"Confirmed counters that won again in {engine}: {sum(won)} of {len(won)}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        play_again(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
    else:
        print_score()
