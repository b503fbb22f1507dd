"""Whether a roster does what its author expects of it."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from matchups.advice.availability import can_get_at
from matchups.combat import Arena
from matchups.forecast.fights import Forecaster, equal_counts
from matchups.forecast.result import Forecast
from matchups.game import Expectation
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit


class Case(NamedTuple):
    """One pair of an expectation, as they are stated."""

    expectation: Expectation
    unit: Unit
    other: Unit

    def having(self, variant: Unit) -> "Case":
        """With other figures for whichever of the two has its id."""
        return Case(self.expectation, *(variant if unit.id == variant.id else unit for unit in self[1:]))


class Finding(NamedTuple):
    case: Case
    value: float | None
    """The chance, or the hits. None with no forecast, or no kill."""
    is_exempt: bool = False
    """A filter chose it, and its kind of fight gets no forecast."""

    @property
    def holds(self) -> bool:
        expectation = self.case.expectation
        return self.is_exempt or (
            self.value is not None and expectation.low <= self.value <= expectation.high
        )


def cases_of(roster: Roster, expectations: Iterable[Expectation]) -> list[Case]:
    return [
        Case(expectation, roster.stated(roster.units[name]), roster.stated(roster.units[other]))
        for expectation in expectations
        for name, other in expectation.pairs
        if name in roster.units and other in roster.units
    ]


def at_equal_price(roster: Roster, pairs: Sequence[tuple[Unit, Unit]]) -> list[Forecast | None]:
    """None where one has no price."""
    prices = [(roster.price(unit), roster.price(other)) for unit, other in pairs]
    fights = {
        at: ([(unit, counts[0])], [(other, counts[1])])
        for at, (unit, other) in enumerate(pairs)
        if all(prices[at])
        for counts in [equal_counts(*prices[at])]
    }
    results = dict(zip(fights, Forecaster(roster).play(list(fights.values())), strict=True))
    return [results.get(at) for at in range(len(pairs))]


def findings(roster: Roster, cases: Sequence[Case]) -> list[Finding]:
    stated = {id(unit): unit for case in cases for unit in case[1:]}
    having = cache(lambda unit, chosen: upgraded_unit(roster, stated[unit], chosen))
    pairs = [
        (having(id(unit), expectation.upgrades[0]), having(id(other), expectation.upgrades[1]))
        for expectation, unit, other in cases
    ]
    fought = [pair for pair, case in zip(pairs, cases, strict=True) if case.expectation.verb != "kill"]
    arena, results, found = Arena(roster.rules), iter(at_equal_price(roster, fought)), []
    for case, pair in zip(cases, pairs, strict=True):
        if case.expectation.verb == "kill":
            found.append(Finding(case, kill.hits if (kill := arena.kill(*pair)) else None))
        else:
            result = next(results)
            is_unknown = (
                not result
                or result.doubt not in ("", "slow")
                or (result.is_no_fight and not can_get_at(*pair))
            )
            found.append(
                Finding(case, result.chance if result else None, case.expectation.is_filtered and is_unknown)
            )
    return found


def broken(found: Iterable[Finding]) -> dict[Expectation, list[Finding]]:
    """The pairs that fail, the worst first."""
    failures: dict[Expectation, list[Finding]] = {}
    for finding in (finding for finding in found if not finding.holds):
        failures.setdefault(finding.case.expectation, []).append(finding)
    return {expectation: sorted(listed, key=_nearness) for expectation, listed in failures.items()}


def _nearness(finding: Finding) -> float:
    return 1 if finding.value is None else -abs(finding.value - finding.case.expectation.low)
