"""Spoils five random stats of a roster whose expectations hold, and sees whether `tune` repairs it.

python -m benchmarks.spoiled GAME [SEED]    30 trials, each with what was spoiled and what came of it
"""

import random
import sys
import time
from pathlib import Path
from typing import NamedTuple

from matchups.advice.expectations import Judge, cases_of, outcomes_of
from matchups.editing import edited, written
from matchups.game import Game
from matchups.loader import load_game
from matchups.roster import Roster
from matchups.solver.moves import Limits, adjustable_groups
from matchups.solver.search import Search

TRIALS = 30
MOST_UNITS = 7
_STATS = 5


class Repair(NamedTuple):
    spoiled: str
    broken_before: int
    broken_after: int
    units_changed: int
    seconds: float

    @property
    def is_solved(self) -> bool:
        return not self.broken_after and self.units_changed <= MOST_UNITS


def _broken(game: Game, roster: Roster) -> int:
    return sum(outcome.is_broken for outcome in outcomes_of(roster, game.expectations))


def spoil(game: Game, chance: random.Random) -> dict[str, dict[str, float]]:
    """Makes five stats from a quarter larger to twice as large, or as much smaller, until something breaks.

    They are drawn from the stats of the units that the expectations are about.
    """
    judge = Judge(game.roster, cases_of(game.expectations))
    names = [name for name in game.roster.units if judge.places_about(name)]
    groups = [group for name in names for group in adjustable_groups(judge, name)]
    stats = [(group.unit.id, stat) for group in groups for stat in group.stats]
    while True:
        edits: dict[str, dict[str, float]] = {}
        for name, stat in chance.sample(stats, _STATS):
            factor = chance.uniform(1.25, 2) ** chance.choice([-1, 1])
            edits.setdefault(name, {})[stat.name] = float(f"{stat.value * factor:.2g}")
        if _broken(game, edited(game.roster, edits)):
            return edits


def repair(game: Game, chance: random.Random) -> Repair:
    edits = spoil(game, chance)
    roster = edited(game.roster, edits)
    started = time.perf_counter()
    search = Search(Judge(roster, cases_of(game.expectations)), Limits(), on_step=lambda _: None)
    search.run()
    seconds = time.perf_counter() - started
    repaired = edited(roster, {name: move.edits for name, move in search.best.moves.items()})
    return Repair(
        spoiled=",".join(written(roster.units[name], of_unit) for name, of_unit in edits.items()),
        broken_before=_broken(game, roster),
        broken_after=_broken(game, repaired),
        units_changed=len(search.best.moves),
        seconds=seconds,
    )


def print_trials(folder: Path, seed: int) -> None:
    game = load_game(folder)
    if _broken(game, game.roster):
        sys.exit("The game's expectations must hold before it is spoiled.")
    chance = random.Random(seed)
    solved = 0
    for _ in range(TRIALS):
        trial = repair(game, chance)
        solved += trial.is_solved
        print(
            f"{trial.broken_before} broken, then {trial.broken_after}, by {trial.units_changed} units "
            f"in {trial.seconds:.1f} s: {trial.spoiled}",
            flush=True,
        )
    print(f"{solved} of {TRIALS} were solved with at most {MOST_UNITS} units changed.")


if __name__ == "__main__":
    print_trials(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
