import json
from pathlib import Path

import click

from matchups.analysis.arsenal import Arsenal
from matchups.analysis.balance import find_balance
from matchups.analysis.fair_prices import fair_prices
from matchups.analysis.results import Results
from matchups.commands.common import data_folder, load_and_note
from matchups.wording.balance import balance_data, balance_text


def run(data: Path | None, *, as_json: bool) -> None:
    roster = load_and_note(data_folder(data)).roster
    arsenal, results = Arsenal(roster), Results(roster)
    balance = find_balance(arsenal, results, fair_prices(arsenal, results.forecaster.table(True)))
    click.echo(json.dumps(balance_data(balance), indent=2) if as_json else balance_text(roster, balance))
