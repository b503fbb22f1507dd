"""Tests whether a roster does what its author expects of it. js/model/expectations.js is its twin."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matchups.advice.availability import can_get_at
from matchups.combat import Arena
from matchups.combat.hit import can_aim
from matchups.forecast.fights import Fight, Forecaster, equal_counts
from matchups.forecast.result import Forecast
from matchups.game import Expectation
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit

NO_PRICE = "noPrice"
NO_WEAPON = "noWeapon"
NO_HARM = "noHarm"
NO_CONTACT = "noContact"
# These say that the forecast cannot judge a fight. The other obstacles are faults of the units themselves.
_BEYOND_THE_FORECAST = NO_CONTACT, "selfDestructs", "stockpile", "submarines", "strafing"


class Case(NamedTuple):
    """One pair of an expectation, with the two units as they are before any upgrade."""

    expectation: Expectation
    unit: Unit
    other: Unit

    @property
    def ids(self) -> tuple[str, str]:
        return self.unit.id, self.other.id

    def having(self, variant: Unit) -> "Case":
        """The same case, with the variant in place of whichever unit has its id."""
        return Case(
            self.expectation,
            variant if self.unit.id == variant.id else self.unit,
            variant if self.other.id == variant.id else self.other,
        )


class Finding(NamedTuple):
    """What came of testing one case."""

    case: Case
    value: float | None
    """The chance to win, or the hits to kill."""
    obstacle: str = ""
    """Why there is no value: one of the names above, or of `forecast.blind_spots.BLIND_SPOTS`."""

    @property
    def is_tested(self) -> bool:
        return self.obstacle not in _BEYOND_THE_FORECAST

    @property
    def holds(self) -> bool:
        expectation = self.case.expectation
        return self.value is not None and expectation.low <= self.value <= expectation.high

    @property
    def fails(self) -> bool:
        """A pair that was named by its ids must hold. One that a filter chose may go untested."""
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


def outcomes_of(roster: Roster, expectations: Sequence[Expectation]) -> list[Outcome]:
    in_order = iter(findings(roster, cases_of(roster, expectations)))
    return [Outcome(expectation, [next(in_order) for _ in expectation.pairs]) for expectation in expectations]


def cases_of(roster: Roster, expectations: Iterable[Expectation]) -> list[Case]:
    return [
        Case(expectation, roster.base_of(roster.units[name]), roster.base_of(roster.units[other]))
        for expectation in expectations
        for name, other in expectation.pairs
    ]


def at_equal_price(roster: Roster, pairs: Sequence[tuple[Unit, Unit]]) -> list[Forecast | None]:
    """Forecasts each pair with groups of the same price. A pair in which one has no price gets None."""
    fights: dict[int, Fight] = {}
    for place, (unit, other) in enumerate(pairs):
        if roster.price(unit) and roster.price(other):
            count, other_count = equal_counts(roster.price(unit), roster.price(other))
            fights[place] = [(unit, count)], [(other, other_count)]
    results = dict(zip(fights, Forecaster(roster).play(list(fights.values())), strict=True))
    return [results.get(place) for place in range(len(pairs))]


def findings(roster: Roster, cases: Sequence[Case]) -> list[Finding]:
    """Tests each case, and keeps their order. All the fights are forecast in one batch."""
    pairs = _with_upgrades(roster, cases)
    fought = [pair for pair, case in zip(pairs, cases, strict=True) if case.expectation.verb != "kill"]
    forecasts = iter(at_equal_price(roster, fought))
    arena = Arena(roster.rules)
    results = []
    for case, (unit, other) in zip(cases, pairs, strict=True):
        if case.expectation.verb != "kill":
            results.append(_fight_finding(case, unit, other, next(forecasts)))
        elif kill := arena.kill(unit, other):
            results.append(Finding(case, kill.hits))
        else:
            results.append(Finding(case, None, NO_HARM))
    return results


def _with_upgrades(roster: Roster, cases: Sequence[Case]) -> list[tuple[Unit, Unit]]:
    """The two units of each case, with its upgrades. Each is upgraded once, however many cases it is in."""
    known: dict[tuple[int, tuple[str, ...]], Unit] = {}

    def upgraded(unit: Unit, chosen: tuple[str, ...]) -> Unit:
        if (id(unit), chosen) not in known:
            known[id(unit), chosen] = upgraded_unit(roster, unit, chosen)
        return known[id(unit), chosen]

    return [
        (upgraded(unit, expectation.upgrades[0]), upgraded(other, expectation.upgrades[1]))
        for expectation, unit, other in cases
    ]


def _fight_finding(case: Case, unit: Unit, other: Unit, forecast: Forecast | None) -> Finding:
    """The chance to win, or else the reason why the fight has none."""
    must_fight = [unit, other] if case.expectation.verb == "match" else [unit]
    if not forecast:
        return Finding(case, None, NO_PRICE)
    if forecast.chance is not None:
        return Finding(case, forecast.chance)
    if any(not fighter.armed and not fighter.uncounted for fighter in must_fight):
        return Finding(case, None, NO_WEAPON)
    if forecast.blind_spot:
        return Finding(case, None, forecast.blind_spot)
    can_shoot = any(can_aim(weapon, other) for weapon in unit.weapons)
    can_be_shot = any(can_aim(weapon, unit) for weapon in other.weapons)
    can_meet = can_get_at(unit, other) and (can_shoot or can_be_shot)
    return Finding(case, None, NO_HARM if can_meet else NO_CONTACT)
