"""Finds which expectations a change to the game broke, fixed, or stopped testing."""

from typing import Literal, NamedTuple, get_args

from matchups.advice.changes import former_units
from matchups.advice.expectations import Judge, outcomes_of
from matchups.advice.findings import Case, Finding, Outcome
from matchups.game import Expectation, Game, Subject

Turn = Literal["broken", "untested", "fixed", "deleted"]
_WORST_FIRST: tuple[Turn, ...] = get_args(Turn)
_Key = tuple[str, Subject]
"""An expectation as it is written, and one of its subjects with today's ids."""


class TurnedPair(NamedTuple):
    subject: Subject
    """Most often a pair of units. It has today's ids."""
    before: Finding | None
    """None if the pair is new to the expectation, as when a unit is added or changes its level."""
    after: Finding | None
    """None if a filter no longer chooses one of the two, as when its role has changed."""


class TurnedExpectation(NamedTuple):
    turn: Turn
    expectation: Expectation
    pairs: list[TurnedPair]


def turned_expectations(old: Game, new: Game) -> list[TurnedExpectation]:
    """Today's expectations are tried on both versions. The broken ones come first."""
    former = {name: unit.id for name, unit in former_units(old.roster, new.roster).items()}
    outcomes = outcomes_of(new.roster, new.expectations)
    before = _findings_before(old, former, outcomes)
    turned = []
    for outcome in outcomes:
        expectation = outcome.expectation
        pairs = [
            TurnedPair(after.case.subject, before.get((expectation.written, after.case.subject)), after)
            for after in outcome.findings
        ]
        turned += _turns(outcome, pairs, _dropped_pairs(old, former, expectation))
    kept = {expectation.written for expectation in new.expectations}
    turned += [TurnedExpectation("deleted", one, []) for one in old.expectations if one.written not in kept]
    return sorted(turned, key=lambda one: _WORST_FIRST.index(one.turn))


def _as_it_was(old: Game, expectation: Expectation) -> Expectation | None:
    """The old game's expectation that is written the same, if it had one."""
    return next((one for one in old.expectations if one.written == expectation.written), None)


def _renamed(subject: Subject, ids: dict[str, str]) -> Subject | None:
    """The subject with each unit's id in another version, or None if that version lacks one of its units."""
    if not all(name in ids for name in subject.ids):
        return None
    ours = tuple(ids[name] for name in subject.ours)
    theirs = tuple(ids[name] for name in subject.theirs)
    return subject._replace(ours=ours, theirs=theirs)


def _findings_before(old: Game, former: dict[str, str], outcomes: list[Outcome]) -> dict[_Key, Finding]:
    """Tries today's subjects on the old game. One that is new to its expectation is left out."""
    cases: dict[_Key, Case] = {}
    for outcome in outcomes:
        expectation = outcome.expectation
        if expectation.cost not in (None, *old.roster.costs):
            continue
        earlier = _as_it_was(old, expectation)
        earlier_subjects = set(earlier.subjects) if earlier else None
        for subject in expectation.subjects:
            as_it_was = _renamed(subject, former)
            if as_it_was and (earlier_subjects is None or as_it_was in earlier_subjects):
                cases[expectation.written, subject] = Case(expectation, as_it_was)
    return dict(zip(cases, Judge(old.roster, list(cases.values())).findings(), strict=True))


def _dropped_pairs(old: Game, former: dict[str, str], expectation: Expectation) -> list[TurnedPair]:
    """The subjects that it had before, of a unit that is still in the game but that it no longer names."""
    earlier = _as_it_was(old, expectation)
    if not earlier:
        return []
    present_ids = {was: name for name, was in former.items()}
    ours = {subject.ours for subject in expectation.subjects}
    theirs = {subject.theirs for subject in expectation.subjects}
    dropped = {}
    for subject in earlier.subjects:
        today = _renamed(subject, present_ids)
        if today and (today.ours not in ours or today.theirs not in theirs):
            dropped[today] = Case(earlier, subject)
    before = Judge(old.roster, list(dropped.values())).findings()
    return [TurnedPair(today, finding, None) for today, finding in zip(dropped, before, strict=True)]


def _turns(outcome: Outcome, pairs: list[TurnedPair], dropped: list[TurnedPair]) -> list[TurnedExpectation]:
    """Sorts one expectation's pairs by how they turned. It is broken if it has nothing left to test."""
    expectation = outcome.expectation
    failing = [pair for pair in pairs if pair.after and pair.after.fails]
    failed = [pair for pair in pairs if pair.before and pair.before.fails]
    newly_failing = [pair for pair in failing if not pair.before or not pair.before.fails]
    no_longer_tested = dropped + [
        pair
        for pair in pairs
        if pair.before and pair.before.is_tested and pair.after and not pair.after.is_tested
    ]
    if not outcome.tested:
        is_new = bool(no_longer_tested) or not pairs
        return [TurnedExpectation("broken", expectation, no_longer_tested)] if is_new else []
    turns = []
    if newly_failing:
        turns.append(TurnedExpectation("broken", expectation, newly_failing))
    if no_longer_tested:
        turns.append(TurnedExpectation("untested", expectation, no_longer_tested))
    if failed and not failing and not no_longer_tested:
        turns.append(TurnedExpectation("fixed", expectation, failed))
    return turns
