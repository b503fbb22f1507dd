"""Tests a game's expectations for a command, and says what is wrong with them."""

import click

from matchups.decoding import printable
from matchups.game import Game
from matchups.wording.expectations import untested_texts
from matchups.wording.failures import Checked, check_expectations


def check_and_report(game: Game) -> Checked:
    checked = check_expectations(game)
    outcomes, broken = checked
    for failure in broken:
        click.echo(printable(failure.text), err=True)
    for outcome in outcomes:
        for text in untested_texts(game.roster, outcome):
            click.echo(printable(f"{outcome.expectation.place}: not tested: {text}"), err=True)
    return checked
