"""Tests whether a roster does what its author expects of it, as it is or with one unit changed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from matchups.advice.fight_book import FightBook
from matchups.advice.fight_checks import ArmyCheck, Check, KillCheck, Lineup, PairCheck
from matchups.advice.findings import Case, Contradiction, Finding, Outcome, is_contradicted
from matchups.advice.roster_checks import SidesCheck, check_of_unit
from matchups.editing import with_variant
from matchups.game import Expectation
from matchups.measured import tally_of
from matchups.plays import Tally
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit


class Trial(NamedTuple):
    """A case to test, given by its place in a judge's list."""

    place: int
    variant: Unit | None = None
    """A unit with no upgrades, which stands in for the roster's unit of the same id."""


class _Memory:
    """What stays true when a unit changes: the fights of all the others, and their stats with upgrades."""

    def __init__(self) -> None:
        self.book = FightBook()
        self._upgraded: dict[tuple[int, tuple[str, ...]], tuple[Unit, Unit]] = {}

    def upgraded(self, roster: Roster, base: Unit, upgrades: tuple[str, ...]) -> Unit:
        """The same object each time, as the book knows a unit by its identity."""
        key = id(base), upgrades
        if key not in self._upgraded:
            self._upgraded[key] = base, upgraded_unit(roster, base, upgrades)
        return self._upgraded[key][1]


class Judge:
    """Tests some cases on a roster. It plays each fight once, and all those of one call in a batch."""

    def __init__(self, roster: Roster, cases: Sequence[Case], memory: _Memory | None = None) -> None:
        self.roster = roster
        self.cases = cases
        self._memory = memory or _Memory()
        self._checks = [_check_of(roster, case) for case in cases]
        self._lineups = list(map(self._lineup, self._checks))
        self._places_by_unit: dict[str, list[int]] = {}
        for place, check in enumerate(self._checks):
            for name in dict.fromkeys([*check.ours, *check.theirs]):
                self._places_by_unit.setdefault(name, []).append(place)

    @property
    def fights_played(self) -> int:
        return self._memory.book.fights_played

    def places_about(self, unit_id: str) -> list[int]:
        """The places of the cases that this unit's stats bear on."""
        return self._places_by_unit.get(unit_id, [])

    def opponents_of(self, unit_id: str, places: Iterable[int]) -> list[Unit]:
        """The units that it meets in the cases at these places."""
        opponents: dict[str, None] = {}
        for place in places:
            check = self._checks[place]
            opponents |= dict.fromkeys(check.theirs if unit_id in check.ours else ())
            opponents |= dict.fromkeys(check.ours if unit_id in check.theirs else ())
        return [self.roster.units[name] for name in opponents]

    def after(self, variant: Unit) -> "Judge":
        """The judge of the same cases, for the roster with this unit changed."""
        # What was learnt of a summoner's fights is out of date if its summons change.
        is_summoned = any(
            unit.summons and unit.summons.unit == variant.id for unit in self.roster.units.values()
        )
        return Judge(with_variant(self.roster, variant), self.cases, None if is_summoned else self._memory)

    def findings(self) -> list[Finding]:
        return self.try_out([Trial(place) for place in range(len(self.cases))])

    def try_out(self, trials: Sequence[Trial]) -> list[Finding]:
        book = self._memory.book
        lineups = list(map(self._lineup_in, trials))
        checks = [self._checks[trial.place] for trial in trials]
        for check, lineup in zip(checks, lineups, strict=True):
            check.ask(book, lineup)
        book.play(self.roster)
        return [check.finding(book, lineup) for check, lineup in zip(checks, lineups, strict=True)]

    def _lineup(self, check: Check) -> Lineup:
        roster = self.roster
        ours, theirs = (
            [self._memory.upgraded(roster, roster.base_of(roster.units[name]), upgrades) for name in ids]
            for ids, upgrades in zip((check.ours, check.theirs), check.expectation.upgrades, strict=True)
        )
        return Lineup(ours, theirs)

    def _lineup_in(self, trial: Trial) -> Lineup:
        lineup = self._lineups[trial.place]
        if trial.variant is None:
            return lineup
        armies = []
        for units, upgrades in zip(lineup, self.cases[trial.place].expectation.upgrades, strict=True):
            variant = self._memory.upgraded(self.roster, trial.variant, upgrades)
            armies.append([variant if unit.id == variant.id else unit for unit in units])
        return Lineup(*armies)


def _check_of(roster: Roster, case: Case) -> Check:
    verb = case.expectation.verb
    if verb == "even":
        return SidesCheck(roster, case)
    if verb in ("counter", "use"):
        return check_of_unit(roster, case)
    if verb == "kill":
        return KillCheck(roster, case)
    return ArmyCheck(roster, case) if case.expectation.counts else PairCheck(roster, case)


def cases_of(expectations: Iterable[Expectation]) -> list[Case]:
    return [Case(expectation, subject) for expectation in expectations for subject in expectation.subjects]


def outcomes_of(roster: Roster, expectations: Sequence[Expectation]) -> list[Outcome]:
    return as_outcomes(roster, expectations, Judge(roster, cases_of(expectations)).findings())


def as_outcomes(
    roster: Roster, expectations: Sequence[Expectation], findings: Sequence[Finding]
) -> list[Outcome]:
    """Sorts the findings of all these expectations' cases, which are in the order of `cases_of`."""
    in_order = iter(findings)
    outcomes = []
    for expectation in expectations:
        its_findings = [next(in_order) for _ in expectation.subjects]
        outcomes.append(Outcome(expectation, its_findings, list(_contradictions(roster, its_findings))))
    return outcomes


def _contradictions(roster: Roster, findings: list[Finding]) -> Iterator[Contradiction]:
    for finding in findings if roster.plays else ():
        tally = tally_of(roster, finding.setup) if finding.setup else Tally()
        if is_contradicted(finding, tally):
            yield Contradiction(finding, tally)
