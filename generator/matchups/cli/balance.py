"""`matchups balance` gives each side's best mix, what dominates, and what is never worth building."""

import json
from collections.abc import Iterator
from itertools import product
from math import exp
from pathlib import Path
from typing import Any

import click

from matchups.advice.balance import Balance, find_balance, unanswered_in
from matchups.advice.fair_prices import FairPrice, dominates
from matchups.advice.results import Results
from matchups.advice.standings import Standing, rivals_in
from matchups.cli.common import data_folder, load_quietly
from matchups.cli.options import data_argument, json_option
from matchups.decoding import printable
from matchups.english import listed
from matchups.roles import fighters_of
from matchups.roster import Roster
from matchups.wording import balance as words
from matchups.wording.labels import labels_of
from matchups.wording.units import costs_text


@click.command()
@data_argument
@json_option
def run(data: Path | None, *, as_json: bool) -> None:
    """Give each side's best mix, and the units that dominate or are never worth building."""
    roster = load_quietly(data_folder(data)).roster
    balance = find_balance(Results(roster))
    if as_json:
        click.echo(json.dumps(balance_data(roster, balance), indent=2))
    else:
        click.echo(printable(balance_text(roster, balance)))


def balance_text(roster: Roster, balance: Balance) -> str:
    labels = labels_of(roster)
    prices = words.listed_prices(roster, balance.prices.values())
    sections = {}
    for stage, standings in words.stages_of(roster, balance.standings).items():
        sections[f"Best mixes: {stage}"] = [line for one in standings for line in _mix_lines(roster, one)]
    sections["What dominates"] = _price_lines(roster, prices.dominant)
    sections["Without a counter of its level or below"] = [
        f"{labels[one.unit.id]}: {words.lacking_text(one)}" for one in unanswered_in(roster, balance)
    ]
    sections["Never worth building"] = _price_lines(roster, prices.useless)
    blocks = ["\n  ".join([heading, *(lines or ["None"])]) for heading, lines in sections.items()]
    return "\n\n".join([*blocks, words.unseen(roster)])


def _mix_lines(roster: Roster, standing: Standing) -> Iterator[str]:
    labels = labels_of(roster)
    verdict = words.standing_text(standing)
    if verdict:
        yield verdict
    for side, mix in words.shown_mixes(standing):
        shares = listed([f"{words.percent(share)} {labels[name]}" for name, share in mix.shares.items()])
        yield f"  {side}: {shares}" if standing.sides[1] else f"  {shares}"


def _price_lines(roster: Roster, prices: list[FairPrice]) -> list[str]:
    lines = []
    for price in prices[: words.MOST_LISTED]:
        label = labels_of(roster)[price.unit.id]
        line = f"{label}: {words.against_fair(price)} at {costs_text(price.unit)}"
        line += f". Fair: {words.fair_costs(roster, price)}"
        lines.append(f"{line}. {words.use_text(roster, price)}" if price.is_useless else line)
    if len(prices) > words.MOST_LISTED:
        lines.append(f"and {len(prices) - words.MOST_LISTED:,} more, which the site's balance page lists")
    return lines


def balance_data(roster: Roster, balance: Balance) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    prices = sorted(balance.prices.values(), key=lambda price: price.overpricing)
    useless = [price for price in reversed(prices) if price.is_useless]
    rivals = {price.unit.id: price.use.rival for price in useless if price.use}
    unanswered = unanswered_in(roster, balance)
    return {
        "units": list(map(_price_data, prices)),
        "mixes": list(map(_standing_data, balance.standings)),
        "dominant": [price.unit.id for price in prices if dominates(roster, price)],
        "useless": [price.unit.id for price in useless],
        "outclassed": [{"id": name, "by": rival} for name, rival in rivals.items() if rival],
        "unanswered": [{"id": unit.id, "side": side} for unit, sides in unanswered for side in sides],
        "sides": list(_wins_data(roster, balance)),
    }


def _price_data(price: FairPrice) -> dict[str, Any]:
    return {
        "id": price.unit.id,
        "price": price.price,
        "fair_price": price.fair_price,
        "fair_range": price.fair_price and [price.low, price.high],
        "peers": list(price.peers),
    }


def _standing_data(standing: Standing) -> dict[str, Any]:
    mixes = [
        {"side": side, "shares": mix.shares, "nearly_as_good": mix.nearly_as_good}
        for side, mix in zip(standing.sides, standing.contest.mixes, strict=True)
    ]
    return {
        "level": standing.level,
        "at_sea": standing.at_sea,
        "sides": mixes,
        "worth": exp(standing.edge),
        "even": words.is_even(standing),
    }


def _wins_data(roster: Roster, balance: Balance) -> Iterator[dict[str, Any]]:
    """How many of the fights between two sides' own units of one level each side wins."""
    fighters = fighters_of(roster).values()
    levels = sorted({unit.level for unit in fighters}, key=lambda level: -1 if level is None else level)
    for level, (one, other) in product(levels, rivals_in(roster)):
        units = [unit for unit in fighters if unit.level == level]
        ours = [unit for unit in units if unit.side == one]
        theirs = [unit for unit in units if unit.side != one and other in (unit.side, "")]
        edges = balance.grid.edges(ours, theirs)
        if one and edges.any():
            wins = [int((edges > 0).sum()), int((edges < 0).sum())]
            yield {"level": level, "sides": [one, other], "wins": wins}
