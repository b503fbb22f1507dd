"""The balance page."""

from math import ceil, floor, log10
from typing import NamedTuple

from matchups.advice.balance import Balance, find_balance
from matchups.advice.expectations import Finding, outcomes_of
from matchups.advice.fair_prices import FairPrice
from matchups.site.addresses import comparison
from matchups.site.context import Choices, Context
from matchups.wording import balance as words
from matchups.wording.expectations import expectation_text, finding_text, untested_texts
from matchups.wording.numbers import number

_MOST_PAIRS = 5


class FailedPair(NamedTuple):
    text: str
    address: str


class ExpectationRow(NamedTuple):
    text: str
    is_broken: bool
    worst_pairs: list[FailedPair]
    untested: list[str]


class BalancePage(NamedTuple):
    balance: Balance
    valued: list[FairPrice]
    extremes: dict[str, list[FairPrice]]
    named: list[FairPrice]
    filters: Choices
    spots: dict[str, tuple[float, float]]
    """Where each unit is in the chart, from 0 to 100."""
    marks: list[tuple[float, str]]
    expectations: list[ExpectationRow]


def balance_page(context: Context) -> bytes:
    balance = find_balance(context.roster, context.results, context.fair_prices)
    valued = balance.once_each
    logs = [log10(value) for price in valued for value in (price.price, price.fair_price or 1)] or [0, 1]
    low, high = min(logs) - 0.1, max(logs) + 0.1

    def place(value: float) -> float:
        """From 0 to 100, on a scale of powers of ten."""
        return round(100 * (log10(value) - low) / (high - low), 1)

    marks = [
        step * 10.0**power
        for power in range(floor(low), ceil(high))
        for step in ((1, 3) if high - low < 2.5 else (1,))
    ]
    # Each name needs a line of the chart to itself.
    named: list[FairPrice] = []
    for price in (price for prices in words.extremes(balance).values() for price in prices[:3]):
        if all(abs(place(price.fair_price or 1) - place(other.fair_price or 1)) > 4 for other in named):
            named.append(price)
    page = BalancePage(
        balance=balance,
        expectations=_expectations(context),
        valued=valued,
        extremes=words.extremes(balance),
        named=named,
        filters=context.filter_choices([price.unit for price in valued]),
        spots={price.unit.id: (place(price.price), place(price.fair_price or 1)) for price in valued},
        marks=[(place(mark), number(mark)) for mark in marks if 0 < place(mark) < 100],
    )
    return context.render("balance.html", context.addresses["balance"], page)


def _expectations(context: Context) -> list[ExpectationRow]:
    """The broken ones first."""
    roster = context.roster

    def linked(finding: Finding) -> FailedPair:
        case = finding.case
        sides = zip(("left", "right"), case.expectation.upgrades, strict=True)
        upgrades = "".join(f"&{side}_upgrades={','.join(ids)}" for side, ids in sides if ids)
        return FailedPair(finding_text(roster, finding), comparison(case.unit, case.other) + upgrades)

    rows = [
        ExpectationRow(
            text=expectation_text(roster, outcome.expectation),
            is_broken=outcome.is_broken,
            worst_pairs=[linked(finding) for finding in outcome.failed[:_MOST_PAIRS] if finding.is_tested],
            untested=untested_texts(roster, outcome),
        )
        for outcome in outcomes_of(roster, context.game.expectations)
    ]
    return sorted(rows, key=lambda row: not row.is_broken)
