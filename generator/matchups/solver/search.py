"""Searches for the smallest plan with which every case holds. The same input gives the same plan."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from matchups.advice.expectations import Judge, Trial
from matchups.advice.stat_groups import StatGroup
from matchups.solver.moves import Limits, Move, Moves
from matchups.solver.plan import Plan, Standard
from matchups.solver.steps import Step

# When no move helps, the cases that are still broken count this many times as much from then on.
_WEIGHT_GROWTH = 3
# The search gives up after getting stuck this many times in a row, without finding a better plan.
_PATIENCE = 6
# While a plan is made smaller, a case that holds has this weight, so that none is given up for that.
_KEEPING_WEIGHT = 3
# A changed stat should still do its job if it is multiplied by these.
_NUDGES = 0.98, 1.02


class _Rank(NamedTuple):
    """Sorts plans with the best first."""

    broken_expectations: int
    broken_cases: int
    cost: float
    """The plan's size, and the margins that its other cases lack."""

    @property
    def broken(self) -> tuple[int, int]:
        return self.broken_expectations, self.broken_cases


class Search:
    """`best` is always the best plan so far, so the search can be stopped at any time."""

    def __init__(self, judge: Judge, limits: Limits, on_step: Callable[["Search"], None]) -> None:
        self.best = Plan({}, judge, judge.findings())
        self.moves = Moves(judge, limits)
        self.standard = Standard(self.best)
        self.stuck_on: list[list[int]] = []
        """The places of the broken cases, for each time that it got stuck since it found the best plan."""
        self._on_step = on_step

    def run(self) -> None:
        if self.standard.broken_in(self.best):
            self._fix_all_that_can_be()
            self._make_smaller()
            self._steady_each_stat()

    def _fix_all_that_can_be(self) -> None:
        """Takes the best move again and again. A case that stays broken gains weight until others yield."""
        plan = self.best
        weights = [1.0] * len(plan.findings)
        while len(self.stuck_on) < _PATIENCE:
            broken_before = self._rank(self.best).broken
            plan = self._descend(plan, weights)
            broken = self.standard.broken_in(plan)
            if self._rank(self.best).broken < broken_before:
                self.stuck_on = []
            if not broken:
                return
            self.stuck_on.append(broken)
            for place in broken:
                weights[place] *= _WEIGHT_GROWTH

    def _make_smaller(self) -> None:
        """Takes back whatever was changed in vain, and goes no further with the rest than it must."""
        broken = set(self.standard.broken_in(self.best))
        weights = [0 if place in broken else _KEEPING_WEIGHT for place in range(len(self.best.findings))]
        self._descend(self.best, weights)

    def _descend(self, plan: Plan, weights: Sequence[float]) -> Plan:
        """Takes steps until no move improves the plan."""
        while True:
            self.best = min(self.best, plan, key=self._rank)
            self._on_step(self)
            after = Step(plan, self.moves, self.standard, weights).take()
            if not after:
                return plan
            plan = after

    def _rank(self, plan: Plan) -> _Rank:
        broken = set(self.standard.broken_in(plan))
        expectations = {id(plan.findings[place].case.expectation) for place in broken}
        holding = [(place, finding) for place, finding in enumerate(plan.findings) if place not in broken]
        lacking = sum(self.standard.penalty(place, finding) for place, finding in holding)
        return _Rank(len(expectations), len(broken), plan.size + _KEEPING_WEIGHT * lacking)

    def _steady_each_stat(self) -> None:
        """Moves a value away from a cliff, such as one more hit to kill, over which a small edit would go."""
        for name in list(self.best.moves):
            for group in self.moves.changed_groups(self.best.moves[name]):
                present = self.best.moves[name]
                if not self._steady_ones([present], group):
                    self._take_smallest(self._steady_ones(self.moves.near_to(present, [group]), group))
                self._on_step(self)

    def _steady_ones(self, moves: list[Move], group: StatGroup) -> list[Move]:
        """Those with which all that holds now still holds, even if this group of stats is nudged."""
        broken = set(self.standard.broken_in(self.best))
        places = [place for place in self.best.judge.places_about(group.unit.id) if place not in broken]
        tried = [[move, *self.moves.nudged(move, group, _NUDGES)] for move in moves]
        trials = [[Trial(place, one.variant) for one in near for place in places] for near in tried]
        findings = iter(self.best.judge.try_out([trial for of_move in trials for trial in of_move]))
        breaks = [[self.standard.is_broken(place, next(findings)) for place, _ in one] for one in trials]
        return [move for move, broke in zip(moves, breaks, strict=True) if move.edits and not any(broke)]

    def _take_smallest(self, moves: list[Move]) -> None:
        plans = [self.best.after(move) for move in moves]
        allowed = filter(self.standard.allows, plans)
        as_good = [plan for plan in allowed if self._rank(plan).broken <= self._rank(self.best).broken]
        self.best = min(as_good, key=self._rank, default=self.best)
