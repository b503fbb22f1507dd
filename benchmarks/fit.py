"""Fits the forecast's constants to the tuning fights, and prints them. docs/forecast.md gives the method.

It never reads the held-out fights, and it changes no file.
"""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import stdev

import click

from benchmarks.accuracy import Scored, Staged, brier, decided, kinds_in, right
from benchmarks.fights import fight_roster
from benchmarks.zero_ad import without_bonuses
from matchups.forecast.constants import MODEL, Constants
from matchups.grades import WINS
from matchups.loader import load_game
from matchups.roster import Roster

# These are chosen and not fitted. They set a scale, the size of a step, or what is given as advice.
_CHOSEN = {
    "usual_reload",
    "least_gain",
    "range_edge",
    "start",
    "stride",
    "most_loss",
    "most_free_loss",
    "most_steps",
    "longest",
    "matters",
    "most_reasons",
    "group",
    "following",
    "most_summons_loss",
    "most_idle_steps",
    # These two are fitted to the fights of benchmarks/abilities.py, which this script does not read.
    "exposed",
    "late_healing",
    # This is fitted to the tuning fights of benchmarks/paralysers.py.
    "most_paralysed",
}
FITTED = [name for name in Constants._fields if name not in _CHOSEN]
# These are shares of a whole, which have no meaning above 1.
_SHARES = {"chasing", "kite", "stray", "duel_spread"}
# Each round tries a constant this many times as large and as small, so the search goes from coarse to fine.
_FACTORS = 1.3, 1.15, 1.05
# A smaller gain in the Brier score is no reason to move a constant.
_LEAST_GAIN = 1e-5
_SEED = 1

Kinds = dict[str, Staged]


def tuning_fights(rosters: dict[str, Roster], most: int | None = None) -> Kinds:
    """The fights in each folder that have a forecast today. `most` limits each kind to a seeded sample."""
    chance = random.Random(_SEED)
    kinds = {}
    for folder, roster in rosters.items():
        for name in kinds_in(folder):
            played = decided(name)
            if most and most < len(played):
                played = chance.sample(played, most)
            # The fights are fixed here, so that no constant can gain by taking a hard one's forecast away.
            scores = Staged(roster, played).score()
            known = [
                row for row, score in zip(played, scores, strict=True) if score.forecast.chance is not None
            ]
            if known:
                kinds[name] = Staged(roster, known)
    return kinds


def error_of(kinds: Kinds, model: Constants) -> float:
    """The Brier score of all the fights together."""
    return brier([score for staged in kinds.values() for score in staged.score(model)])


def fit(model: Constants, names: Sequence[str], error: Callable[[Constants], float]) -> Constants:
    """Moves one constant at a time, in a seeded order, for as long as that lowers the error."""
    chance = random.Random(_SEED)
    least_error = error(model)
    for factor in _FACTORS:
        for name in chance.sample(sorted(names), len(names)):
            for step in (factor, 1 / factor):
                moved, least_error = _descend(model, least_error, name, step, error)
                if moved != model:
                    model = moved
                    break
    return model


def _descend(
    model: Constants, least_error: float, name: str, step: float, error: Callable[[Constants], float]
) -> tuple[Constants, float]:
    """Multiplies one constant by `step` until that stops helping. Gives the best model and its error."""
    while True:
        value = float(f"{getattr(model, name) * step:.3g}")
        trial = model._replace(**{name: min(1, value) if name in _SHARES else value})
        trial_error = error(trial)
        if trial_error > least_error - _LEAST_GAIN:
            return model, least_error
        model = trial
        least_error = trial_error


def print_comparison(kinds: Kinds, model: Constants) -> None:
    """For each kind of fight, the scores of today's constants and then of these."""
    click.echo(f"{'':22}{'Fights':>7}{'Brier':>8}{'Change':>9}{'Std err':>9}   Named wins that held")
    all_before = []
    all_after = []
    for name, staged in kinds.items():
        before = staged.score()
        after = staged.score(model)
        click.echo(_comparison_row(name, before, after))
        all_before += before
        all_after += after
    click.echo(_comparison_row("all", all_before, all_after))


def _comparison_row(name: str, before: list[Scored], after: list[Scored]) -> str:
    changes = [new.squared_error - old.squared_error for old, new in zip(before, after, strict=True)]
    standard_error = stdev(changes) / len(changes) ** 0.5 if len(changes) > 1 else 0
    scores = f"{brier(before):8.4f}{brier(after) - brier(before):+9.4f}{standard_error:9.4f}"
    return f"{name:22}{len(before):7}{scores}   {_wins_held(before)}, then {_wins_held(after)}"


def _wins_held(scores: list[Scored]) -> str:
    wins = [score for score in scores if score.favourites_chance >= WINS]
    return f"{right(wins):.0%} of {len(wins)}" if wins else "none"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(FITTED), metavar="[CONSTANT]...")
@click.option(
    "--set",
    "settings",
    type=(click.Choice(FITTED), float),
    multiple=True,
    metavar="CONSTANT VALUE",
    help="Give a constant this value first. Then only the constants that you name are fitted.",
)
@click.option("--sample", type=click.IntRange(1), help="Use at most this many fights of each kind.")
@click.option("--zero-ad", type=click.Path(exists=True, path_type=Path), help="Add this 0 A.D.'s fights.")
def main(
    names: Sequence[str], settings: Sequence[tuple[str, float]], sample: int | None, zero_ad: Path | None
) -> None:
    """Fit the named constants, or all of them, and compare the result with today's by kind of fight."""
    rosters = {"tuning": fight_roster()}
    if zero_ad:
        rosters["0ad/tuning"] = without_bonuses(load_game(zero_ad, portraits=False).roster)
    kinds = tuning_fights(rosters, sample)
    if not names and not settings:
        names = FITTED
    model = MODEL._replace(**dict(settings))
    if names:
        model = fit(model, names, lambda trial: error_of(kinds, trial))
    for name in names:
        click.echo(f"{name} = {getattr(model, name):g} (today {getattr(MODEL, name):g})")
    print_comparison(kinds, model)


if __name__ == "__main__":
    main()
