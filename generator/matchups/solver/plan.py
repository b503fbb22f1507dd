"""A set of changes to a roster, and how far it is from doing all that is expected."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matchups.advice.expectations import Judge
from matchups.advice.findings import Finding
from matchups.roles import with_role
from matchups.solver.moves import Move

MARGIN = 0.03
"""A result should hold with an edge of this much to spare, which is about 3% of either army."""
# A range that is too narrow for that leaves this share of its width to spare.
_SHARE_OF_A_RANGE = 0.3
# A penalty is in the same measure as the size of a change. A missing margin is not worth another unit.
_FOR_BEING_BROKEN = 1
_FOR_THE_SHORTFALL = 5
# A case with no result says nothing of how far off it is.
_SHORTFALL_WITH_NO_RESULT = 3


class Plan(NamedTuple):
    moves: Mapping[str, Move]
    """For each unit that is changed, by id."""
    judge: Judge
    findings: Sequence[Finding]
    """Those of all the judge's cases, with these moves made."""

    @property
    def size(self) -> float:
        return sum(move.size for move in self.moves.values())

    def after(self, move: Move) -> "Plan":
        moves = {**self.moves, move.variant.id: move}
        judge = self.judge.after(move.variant)
        return Plan({name: one for name, one in moves.items() if one.edits}, judge, judge.findings())


class Standard:
    """What each case must meet. One that held from the start need not end with more to spare than it had."""

    def __init__(self, start: Plan) -> None:
        at_start = start.findings
        self._was_tested = [finding.is_tested for finding in at_start]
        self._margins = [min(MARGIN, *finding.slack) if finding.holds else MARGIN for finding in at_start]
        self._roles = {role for case in start.judge.cases for role in case.expectation.roles}
        self._members = self._members_of_roles(start)

    def allows(self, plan: Plan) -> bool:
        """No unit may enter or leave a role that an expectation names, as that would change its cases."""
        return self._members_of_roles(plan) == self._members

    def _members_of_roles(self, plan: Plan) -> dict[str, list[str]]:
        return {role: with_role(plan.judge.roster, role) for role in self._roles}

    def is_broken(self, place: int, finding: Finding) -> bool:
        """A change that leaves a case untested has not made it hold."""
        return finding.fails or (self._was_tested[place] and not finding.is_tested)

    def broken_in(self, plan: Plan) -> list[int]:
        return [place for place, finding in enumerate(plan.findings) if self.is_broken(place, finding)]

    def penalty(self, place: int, finding: Finding) -> float:
        """It is 0 for a case that holds with its margin, and grows with the distance from that."""
        shortfall = self._shortfall(place, finding)
        return _FOR_THE_SHORTFALL * shortfall + _FOR_BEING_BROKEN * self.is_broken(place, finding)

    def _shortfall(self, place: int, finding: Finding) -> float:
        if finding.value is None:
            return _SHORTFALL_WITH_NO_RESULT if self.is_broken(place, finding) else 0
        margin = min(self._margins[place], _SHARE_OF_A_RANGE * sum(finding.slack))
        return max(0, margin - min(finding.slack))
