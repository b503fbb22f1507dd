"""The records of what is expected of a roster, and of what was found."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from matchups.advice.mixes import Contest
from matchups.forecast.result import Forecast
from matchups.game import Expectation, Subject
from matchups.grades import WINS_EASILY
from matchups.plays import Setup, Squads, Tally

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

# In the engines, a side that wins with this much of its health left wins again over 19 times in 20.
_ROUT = 0.4


class Case(NamedTuple):
    """One subject of an expectation."""

    expectation: Expectation
    subject: Subject

    def armies(self, counts: Iterable[Iterable[int]]) -> list[Squads]:
        """Our army and theirs, with these counts of their units."""
        both = zip((self.subject.ours, self.subject.theirs), counts, strict=True)
        return [tuple(zip(ids, of_army, strict=True)) for ids, of_army in both]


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
    forecast: Forecast | None = None
    """That of a pair or of two armies."""

    @property
    def setup(self) -> Setup | None:
        """Its fight as an engine would play it. It has none with upgrades, as nothing is researched."""
        expectation = self.case.expectation
        if not self.forecast or any(expectation.upgrades):
            return None
        left, right = self.case.armies(expectation.counts or ([count] for count in self.forecast.counts))
        return Setup(left, right, self.forecast.kites or "")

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


class Contradiction(NamedTuple):
    """A case that holds by the forecast, and that went otherwise in the engine."""

    finding: Finding
    tally: Tally


def is_contradicted(finding: Finding, tally: Tally) -> bool:
    """Whether the side that must be favoured lost most plays, or one that must have a chance was routed."""
    expectation = finding.case.expectation
    if not finding.holds or tally.plays_wanted:
        return False
    if expectation.low > 0.5 or expectation.high < 0.5:
        favourites_wins = tally.won if expectation.low > 0.5 else tally.lost
        if 2 * favourites_wins <= tally.played:
            return True
    if tally.won == tally.played and tally.lead >= _ROUT:
        return expectation.high < WINS_EASILY
    return tally.lost == tally.played and tally.lead <= -_ROUT and expectation.low > 1 - WINS_EASILY


class Outcome(NamedTuple):
    """How one expectation fares."""

    expectation: Expectation
    findings: list[Finding]
    contradicted: list[Contradiction]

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
        return not self.tested or bool(self.contradicted) or any(one.fails for one in self.findings)


def _miss(finding: Finding) -> float:
    """How far it is from the wanted range. One with no value comes last, as it says least about the fix."""
    if finding.value is None:
        return -1
    expectation = finding.case.expectation
    return max(expectation.low - finding.value, finding.value - expectation.high)
