"""`matchups balance` lists the units that cost more or less than they are worth."""

import json
from pathlib import Path
from typing import Any

import click

from matchups.advice.balance import Balance, find_balance
from matchups.advice.fair_prices import FairPrice, fair_prices
from matchups.advice.results import Results
from matchups.cli.common import data_folder, load_quietly
from matchups.cli.options import data_argument, json_option
from matchups.roster import Roster
from matchups.wording.balance import against_fair, extremes, fair_costs, not_valued, standing_text
from matchups.wording.labels import labels_of
from matchups.wording.units import costs_text


@click.command()
@data_argument
@json_option
def run(data: Path | None, *, as_json: bool) -> None:
    """List the units that cost more or less than they are worth in a fight."""
    roster = load_quietly(data_folder(data)).roster
    results = Results(roster)
    balance = find_balance(roster, results, fair_prices(roster, results.table(True)))
    click.echo(json.dumps(balance_data(balance), indent=2) if as_json else balance_text(roster, balance))


def balance_text(roster: Roster, balance: Balance) -> str:
    labels = labels_of(roster)
    sections = {
        heading: [_price_line(roster, price) for price in prices]
        for heading, prices in extremes(balance).items()
    }
    sections["Outclassed"] = [
        f"{labels[unit.id]}, by {labels[better.id]}" for unit, better in balance.outclassed
    ]
    sections["Without a counter"] = [
        f"{labels[unit.id]}: none from {side or 'any side'}" for unit, side in balance.unanswered
    ]
    sections["Side against side"] = [standing_text(roster, standing) for standing in balance.standings]
    blocks = ["\n  ".join([heading, *(lines or ["None"])]) for heading, lines in sections.items()]
    return "\n\n".join([*blocks, not_valued(roster)])


def _price_line(roster: Roster, price: FairPrice) -> str:
    label = labels_of(roster)[price.unit.id]
    return f"{label}: {against_fair(price)} at {costs_text(price.unit)}. Fair: {fair_costs(roster, price)}"


def balance_data(balance: Balance) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    return {
        "units": [
            {
                "id": price.unit.id,
                "price": price.price,
                "fair_price": price.fair_price,
                "fair_range": price.fair_price and [price.low, price.high],
                "peers": [peer.id for peer in price.peers],
            }
            for price in balance.prices
        ],
        "outclassed": [{"id": unit.id, "by": better.id} for unit, better in balance.outclassed],
        "unanswered": [{"id": unit.id, "side": side} for unit, side in balance.unanswered],
        "sides": [standing._asdict() for standing in balance.standings],
    }
