"""The records of what is expected of a roster, and of what was found."""

from math import inf
from typing import NamedTuple

from matchups.advice.mixes import Contest
from matchups.game import Expectation, Subject

NO_PRICE = "noPrice"
NO_WEAPON = "noWeapon"
NO_HARM = "noHarm"
NO_TROOPS = "noTroops"
NO_COUNTER = "noCounter"
NO_CONTACT = "noContact"
NOT_A_FIGHTER = "notAFighter"
NO_ENEMY = "noEnemy"
# These say that the forecast cannot judge a case. The other obstacles are faults of the units themselves.
_BEYOND_THE_FORECAST = (
    NO_CONTACT,
    NOT_A_FIGHTER,
    NO_ENEMY,
    "selfDestructs",
    "stockpile",
    "submarines",
    "strafing",
)


class Case(NamedTuple):
    """One subject of an expectation."""

    expectation: Expectation
    subject: Subject


class Slack(NamedTuple):
    """How much weaker and how much stronger our side could be before a case breaks, each as an edge.

    One of the two is negative if it is broken already. An end that nothing limits is infinite.
    """

    below: float = inf
    above: float = inf


class Finding(NamedTuple):
    """What came of testing one case."""

    case: Case
    value: float | None
    """For a fight, the chance to win, and for a kill, the hits. For a counter, the chance of the best one.

    For a use, the multiple of its price at which the unit is the best choice against something.
    For two sides, the multiple of what it spends that the first is a match for.
    """
    obstacle: str = ""
    """Why there is no value: one of the names above, or of `forecast.blind_spots.BLIND_SPOTS`."""
    slack: Slack = Slack()
    deciders: tuple[str, ...] = ()
    """The ids of the units on whose stats it mostly turns, the most telling first."""
    rival: str | None = None
    """The id of the best counter, or of what a player would build in place of the unit."""
    contest: Contest | None = None
    """The best mixes of two sides."""

    @property
    def is_tested(self) -> bool:
        return self.obstacle not in _BEYOND_THE_FORECAST

    @property
    def holds(self) -> bool:
        expectation = self.case.expectation
        return self.value is not None and expectation.low <= self.value <= expectation.high

    @property
    def fails(self) -> bool:
        """What was named must hold. A unit or a pair that a filter chose may go untested."""
        return not self.holds and (self.is_tested or not self.case.expectation.is_filtered)


class Outcome(NamedTuple):
    """How one expectation fares."""

    expectation: Expectation
    findings: list[Finding]

    @property
    def tested(self) -> int:
        return sum(finding.is_tested for finding in self.findings)

    @property
    def untested(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_tested]

    @property
    def failed(self) -> list[Finding]:
        """The findings that fail, the worst first."""
        return sorted((finding for finding in self.findings if finding.fails), key=_miss, reverse=True)

    @property
    def is_broken(self) -> bool:
        return not self.tested or any(finding.fails for finding in self.findings)


def _miss(finding: Finding) -> float:
    """How far it is from the wanted range. One with no value comes last, as it says least about the fix."""
    if finding.value is None:
        return -1
    expectation = finding.case.expectation
    return max(expectation.low - finding.value, finding.value - expectation.high)
