"""Makes the balance page, which charts each unit's price against its fair price."""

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
# The chart names this many units at each extreme, if their names are this far apart in percent of its height.
_MOST_NAMED = 3
_NAME_HEIGHT = 4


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
    """The place and the text of each mark on the chart's axes."""
    expectations: list[ExpectationRow]


class _Scale:
    """The logarithmic scale that both axes of the chart share. It has a margin around the prices."""

    def __init__(self, prices: list[FairPrice]) -> None:
        logs = [log10(value) for price in prices for value in (price.price, price.fair_price or 1)] or [0, 1]
        self._low = min(logs) - 0.1
        self._high = max(logs) + 0.1

    def place(self, value: float) -> float:
        """Where a price lies along an axis, from 0 to 100."""
        return round(100 * (log10(value) - self._low) / (self._high - self._low), 1)

    def height(self, price: FairPrice) -> float:
        return self.place(price.fair_price or 1)

    def marks(self) -> list[tuple[float, str]]:
        """A mark at each power of ten, and on a short scale at three times each too."""
        steps = (1, 3) if self._high - self._low < 2.5 else (1,)
        values = [step * 10.0**power for power in range(floor(self._low), ceil(self._high)) for step in steps]
        return [(self.place(value), number(value)) for value in values if 0 < self.place(value) < 100]


def balance_page(context: Context) -> bytes:
    balance = find_balance(context.roster, context.results, context.fair_prices)
    valued = balance.once_each
    extremes = words.extremes(balance)
    scale = _Scale(valued)
    page = BalancePage(
        balance=balance,
        expectations=_expectations(context),
        valued=valued,
        extremes=extremes,
        named=_named_in_chart(extremes, scale),
        filters=context.filter_choices([price.unit for price in valued]),
        spots={price.unit.id: (scale.place(price.price), scale.height(price)) for price in valued},
        marks=scale.marks(),
    )
    return context.render("balance.html", context.addresses["balance"], page)


def _named_in_chart(extremes: dict[str, list[FairPrice]], scale: _Scale) -> list[FairPrice]:
    """The most extreme units, as far as each name can have a line of the chart to itself."""
    named: list[FairPrice] = []
    for prices in extremes.values():
        for price in prices[:_MOST_NAMED]:
            if all(abs(scale.height(price) - scale.height(other)) > _NAME_HEIGHT for other in named):
                named.append(price)
    return named


def _expectations(context: Context) -> list[ExpectationRow]:
    """A row for each of the game's expectations, the broken ones first."""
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
