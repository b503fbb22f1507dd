"""Tests a game's expectations for a command, and says what is wrong with them."""

from typing import NamedTuple

import click

from matchups.advice.expectations import Outcome, outcomes_of
from matchups.decoding import printable
from matchups.game import Game
from matchups.wording.expectations import untested_texts
from matchups.wording.failures import Failure, failures


class Checked(NamedTuple):
    outcomes: list[Outcome]
    broken: list[Failure]


def check_and_report(game: Game) -> Checked:
    outcomes = outcomes_of(game.roster, game.expectations)
    broken = failures(game.roster, outcomes)
    for failure in broken:
        click.echo(printable(failure.text), err=True)
    for outcome in outcomes:
        for text in untested_texts(game.roster, outcome):
            click.echo(printable(f"{outcome.expectation.place}: not tested: {text}"), err=True)
    return Checked(outcomes, broken)
