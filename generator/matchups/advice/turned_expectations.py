"""Finds which expectations a change to the game broke, fixed, or stopped testing."""

from typing import Literal, NamedTuple, get_args

from matchups.advice.changes import former_units
from matchups.advice.expectations import Case, Finding, Outcome, findings, outcomes_of
from matchups.game import Expectation, Game
from matchups.roster import Unit

Turn = Literal["broken", "untested", "fixed", "deleted"]
_WORST_FIRST: tuple[Turn, ...] = get_args(Turn)
_Key = tuple[str, tuple[str, str]]
"""An expectation as it is written, and today's ids of one of its pairs."""


class TurnedPair(NamedTuple):
    ids: tuple[str, str]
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
    former = former_units(old.roster, new.roster)
    outcomes = outcomes_of(new.roster, new.expectations)
    before = _findings_before(old, former, outcomes)
    turned = []
    for outcome in outcomes:
        expectation = outcome.expectation
        pairs = [
            TurnedPair(after.case.ids, before.get((expectation.written, after.case.ids)), after)
            for after in outcome.findings
        ]
        turned += _turns(outcome, pairs, _dropped_pairs(old, former, expectation))
    kept = {expectation.written for expectation in new.expectations}
    turned += [TurnedExpectation("deleted", one, []) for one in old.expectations if one.written not in kept]
    return sorted(turned, key=lambda one: _WORST_FIRST.index(one.turn))


def _as_it_was(old: Game, expectation: Expectation) -> Expectation | None:
    """The old game's expectation that is written the same, if it had one."""
    return next((one for one in old.expectations if one.written == expectation.written), None)


def _former_case(old: Game, expectation: Expectation, unit: Unit, other: Unit) -> Case:
    return Case(expectation, old.roster.base_of(unit), old.roster.base_of(other))


def _findings_before(old: Game, former: dict[str, Unit], outcomes: list[Outcome]) -> dict[_Key, Finding]:
    """Tries today's pairs on the old game. A pair that is new to its expectation is left out."""
    cases: dict[_Key, Case] = {}
    for outcome in outcomes:
        expectation = outcome.expectation
        earlier = _as_it_was(old, expectation)
        earlier_pairs = set(earlier.pairs) if earlier else None
        for name, other in expectation.pairs:
            if name not in former or other not in former:
                continue
            case = _former_case(old, expectation, former[name], former[other])
            if earlier_pairs is None or case.ids in earlier_pairs:
                cases[expectation.written, (name, other)] = case
    return dict(zip(cases, findings(old.roster, list(cases.values())), strict=True))


def _dropped_pairs(old: Game, former: dict[str, Unit], expectation: Expectation) -> list[TurnedPair]:
    """The pairs that it had before, of a unit that is still in the game but that it no longer names."""
    earlier = _as_it_was(old, expectation)
    if not earlier:
        return []
    present_ids = {unit.id: name for name, unit in former.items()}
    ours = {name for name, _ in expectation.pairs}
    theirs = {other for _, other in expectation.pairs}
    dropped = {}
    for name, other in earlier.pairs:
        if name in present_ids and other in present_ids:
            ids = present_ids[name], present_ids[other]
            if ids[0] not in ours or ids[1] not in theirs:
                dropped[ids] = _former_case(old, earlier, old.roster.units[name], old.roster.units[other])
    before = findings(old.roster, list(dropped.values()))
    return [TurnedPair(ids, finding, None) for ids, finding in zip(dropped, before, strict=True)]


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
