"""Tests a game's expectations, and words what `check` says of each broken one, with the smallest fix."""

from typing import NamedTuple

from matchups.advice.expectations import Judge, as_outcomes, cases_of
from matchups.advice.findings import Outcome
from matchups.advice.tuning import Change, Fix, smallest_fixes
from matchups.editing import written
from matchups.english import listed
from matchups.game import Game
from matchups.roster import Roster
from matchups.wording.expectations import expectation_text, failure_lines
from matchups.wording.labels import labels_of
from matchups.wording.tuning import change_text

# A search for a fix takes a while, so only the first few get one.
_MOST_FIXED = 8


class Failure(NamedTuple):
    outcome: Outcome
    fix: Change | None
    """The smallest change that fixes its worst case and breaks no other, if one was sought and found."""
    text: str


class Checked(NamedTuple):
    outcomes: list[Outcome]
    broken: list[Failure]
    """Each broken expectation once, with its worst case and a count of the others."""


def check_expectations(game: Game) -> Checked:
    judge = Judge(game.roster, cases_of(game.expectations))
    findings = judge.findings()
    outcomes = as_outcomes(game.roster, game.expectations, findings)
    broken = [outcome for outcome in outcomes if outcome.is_broken]
    to_fix = [outcome for outcome in broken[:_MOST_FIXED] if outcome.tested and outcome.failed]
    places = {id(finding): place for place, finding in enumerate(findings)}
    worst_places = [places[id(outcome.failed[0])] for outcome in to_fix]
    fixes = dict(zip(map(id, to_fix), smallest_fixes(judge, findings, worst_places), strict=True))
    return Checked(outcomes, [_failure(game.roster, outcome, fixes.get(id(outcome))) for outcome in broken])


def _failure(roster: Roster, outcome: Outcome, fix: Fix | None) -> Failure:
    expectation = outcome.expectation
    worst, *others = failure_lines(roster, outcome)
    lines = [f"{expectation.place}: broken: {expectation_text(roster, expectation)}", worst]
    if fix:
        lines.append(_fix_text(roster, fix))
    return Failure(outcome, fix.change if fix else None, "\n  ".join(lines + others))


def _fix_text(roster: Roster, fix: Fix) -> str:
    if fix.change:
        group, edits, _ = fix.change
        label = labels_of(roster)[group.unit.id]
        change = change_text(roster, group, edits)
        return f"The smallest fix is {label}: {change}. Try --edit {written(group.unit, edits)}"
    if fix.would_break:
        places = listed([str(expectation.place) for expectation in fix.would_break])
        return (
            f"Every fix by one stat breaks a case that holds now, the smallest one at {places}. "
            "'matchups tune' can change several"
        )
    return "No change to one stat, from a tenth to ten times its value, fixes it"
