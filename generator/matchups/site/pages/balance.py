"""Makes the balance page, with the best mixes, the fair prices and the expectations."""

from math import ceil, floor, log10
from typing import NamedTuple

from matchups.advice.balance import Unanswered, unanswered_in
from matchups.advice.expectations import outcomes_of
from matchups.advice.fair_prices import FairPrice
from matchups.advice.findings import Finding, Outcome
from matchups.advice.standings import Standing
from matchups.forecast.fights import equal_counts
from matchups.plays import written_squads
from matchups.roster import Roster
from matchups.site import addresses
from matchups.site.context import Choices, Context
from matchups.wording import balance as words
from matchups.wording.expectations import contradiction_text, expectation_text, finding_text, untested_texts
from matchups.wording.numbers import number

_MOST_PAIRS = 5
# The chart names this many units at each extreme, if their names are this far apart in percent of its height.
_MOST_NAMED = 3
_NAME_HEIGHT = 4


class FailedPair(NamedTuple):
    text: str
    address: str
    """That of a page with the same fight, or empty."""


class ExpectationRow(NamedTuple):
    text: str
    is_broken: bool
    worst_pairs: list[FailedPair]
    untested: list[str]


class BalancePage(NamedTuple):
    stages: dict[str, list[Standing]]
    """By the name of their level."""
    prices: words.Listed
    unanswered: list[Unanswered]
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
    roster = context.roster
    balance = context.balance
    prices = words.listed_prices(roster, balance.prices.values())
    valued = prices.valued
    scale = _Scale(valued)
    page = BalancePage(
        stages=words.stages_of(roster, balance.standings),
        prices=prices,
        unanswered=unanswered_in(roster, balance),
        expectations=_expectations(context),
        named=_named_in_chart(prices, scale),
        filters=context.filter_choices([price.unit for price in valued]),
        spots={price.unit.id: (scale.place(price.price), scale.height(price)) for price in valued},
        marks=scale.marks(),
    )
    return context.render("balance.html", context.addresses["balance"], page)


def _named_in_chart(listed: words.Listed, scale: _Scale) -> list[FairPrice]:
    """The most extreme units, as far as each name can have a line of the chart to itself."""
    named: list[FairPrice] = []
    for prices in (listed.dominant, listed.useless):
        for price in prices[:_MOST_NAMED]:
            if all(abs(scale.height(price) - scale.height(other)) > _NAME_HEIGHT for other in named):
                named.append(price)
    return named


def _expectations(context: Context) -> list[ExpectationRow]:
    """A row for each of the game's expectations, the broken ones first."""
    roster = context.roster

    def worst_pairs(outcome: Outcome) -> list[FailedPair]:
        tested = [finding for finding in outcome.failed[:_MOST_PAIRS] if finding.is_tested]
        failed = [(finding_text(roster, finding), finding) for finding in tested]
        failed += [(contradiction_text(roster, one), one.finding) for one in outcome.contradicted]
        return [FailedPair(text, _address_of(roster, finding)) for text, finding in failed]

    rows = [
        ExpectationRow(
            text=expectation_text(roster, outcome.expectation),
            is_broken=outcome.is_broken,
            worst_pairs=worst_pairs(outcome)[:_MOST_PAIRS],
            untested=untested_texts(roster, outcome),
        )
        for outcome in outcomes_of(roster, context.game.expectations)
    ]
    return sorted(rows, key=lambda row: not row.is_broken)


def _address_of(roster: Roster, finding: Finding) -> str:
    """The comparison or the battle that shows a finding. There is none for a whole mix."""
    expectation, subject = finding.case
    if not subject.theirs:
        return addresses.unit_page(subject.ours[0]) if subject.ours else ""
    sides = zip(("left", "right"), expectation.upgrades, strict=True)
    upgrades = "".join(f"&{side}_upgrades={','.join(ids)}" for side, ids in sides if ids)
    unit = roster.units[subject.ours[0]]
    other = roster.units[subject.theirs[0]]
    counts = expectation.counts
    if expectation.cost and unit.cost[expectation.cost] and other.cost[expectation.cost]:
        equal = equal_counts(unit.cost[expectation.cost], other.cost[expectation.cost])
        counts = tuple((count,) for count in equal)
    if not counts:
        return addresses.comparison(unit, other) + upgrades
    ours, theirs = map(written_squads, finding.case.armies(counts))
    return addresses.battle(ours, theirs, without_kiting=False) + upgrades
