"""Words what `check` says of each broken expectation, with the smallest fix."""

from collections.abc import Sequence
from typing import NamedTuple

from matchups.advice.expectations import Outcome
from matchups.advice.tuning import Change, smallest_fix
from matchups.editing import written
from matchups.roster import Roster
from matchups.wording.expectations import expectation_text, finding_text
from matchups.wording.labels import labels_of
from matchups.wording.tuning import change_text

# A search for a fix takes a while, so only the first few get one.
_MOST_FIXED = 8


class Failure(NamedTuple):
    outcome: Outcome
    fix: Change | None
    """The smallest change that fixes its worst pair, if one was sought and found."""
    text: str


def failures(roster: Roster, outcomes: Sequence[Outcome]) -> list[Failure]:
    """Each broken expectation once, with its worst pair and a count of the others."""
    broken = [outcome for outcome in outcomes if outcome.is_broken]
    return [_failure(roster, outcome, seeks_fix=index < _MOST_FIXED) for index, outcome in enumerate(broken)]


def _failure(roster: Roster, outcome: Outcome, *, seeks_fix: bool) -> Failure:
    expectation = outcome.expectation
    failed = outcome.failed
    lines = [f"{expectation.place}: broken: {expectation_text(roster, expectation)}"]
    fix = None
    if not expectation.pairs:
        lines.append("Change it, or write 'expect: null' in the patch to drop the expectations of its base")
    elif not outcome.tested:
        lines.append("None of its fights could be tested")
    else:
        lines.append(finding_text(roster, failed[0]))
        if seeks_fix:
            fix = smallest_fix(roster, failed[0])
            lines.append(_fix_text(roster, fix))
        if len(failed) > 1:
            lines.append(f"{len(failed):,} of its {len(expectation.pairs):,} pairs fail")
    return Failure(outcome, fix, "\n  ".join(lines))


def _fix_text(roster: Roster, fix: Change | None) -> str:
    if not fix:
        return "No change to one stat, from a tenth to ten times its value, fixes it"
    unit = fix.group.unit
    change = change_text(roster, fix.group, fix.edits)
    return (
        f"The smallest fix is {labels_of(roster)[unit.id]}: {change}. Try --edit {written(unit, fix.edits)}"
    )
