"""Finds the one move that improves a plan most."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from matchups.advice.expectations import Trial
from matchups.solver.moves import Lead, Move, Moves
from matchups.solver.plan import Plan, Standard

# The stats of so many units are probed together, those with the largest penalties first.
_SUSPECTS_AT_ONCE = 10
# So many of the best leads are followed first. If none of them helps, more are, by this factor each time.
_FIRST_LEADS = 8
_GROWTH = 4
# A move must gain this much, so that noise cannot keep the search going.
_LEAST_GAIN = 0.005


class _Effect(NamedTuple):
    """What a move does to a plan."""

    relief: float
    """What it takes from the penalties that cases have now."""
    harm: float
    """The penalties that it gives to the other cases."""
    added_size: float

    @property
    def gain(self) -> float:
        return self.relief - self.harm - self.added_size


class Step:
    """One step from a plan. Each case's penalty counts by its weight."""

    def __init__(self, plan: Plan, moves: Moves, standard: Standard, weights: Sequence[float]) -> None:
        self._plan = plan
        self._moves = moves
        self._standard = standard
        self._weights = weights
        self._penalties = self._penalties_in(plan)

    def take(self) -> Plan | None:
        """The plan after the best move, or None if no move improves it."""
        before = sum(self._penalties) + self._plan.size
        for moves in self._batches_of_moves():
            for move in self._best_first(moves):
                # A trial takes every unit to keep its role, so a move is made before it is believed.
                after = self._plan.after(move)
                is_better = sum(self._penalties_in(after)) + after.size < before - _LEAST_GAIN
                if is_better and self._standard.allows(after):
                    return after
        return None

    def _penalties_in(self, plan: Plan) -> list[float]:
        penalties = (self._standard.penalty(place, finding) for place, finding in enumerate(plan.findings))
        return [weight * penalty for weight, penalty in zip(self._weights, penalties, strict=True)]

    def _batches_of_moves(self) -> Iterator[list[Move]]:
        """The likeliest moves first. Those come with small adjustments of the moves already made."""
        near = [move for made in self._plan.moves.values() for move in self._moves.adjustments(made)]
        batches = self._batches_of_leads()
        yield near + self._along(next(batches, []))
        # A missing margin is not worth a long search.
        if any(self._weights[place] for place in self._standard.broken_in(self._plan)):
            yield from map(self._along, batches)

    def _along(self, leads: list[Lead]) -> list[Move]:
        return [move for lead in leads for move in self._moves.along(self._present(lead.unit_id), lead)]

    def _batches_of_leads(self) -> Iterator[list[Lead]]:
        suspects = self._suspects()
        for start in range(0, len(suspects), _SUSPECTS_AT_ONCE):
            leads = self._likeliest_leads(suspects[start : start + _SUSPECTS_AT_ONCE])
            size = _FIRST_LEADS
            while leads:
                yield leads[:size]
                leads = leads[size:]
                size *= _GROWTH

    def _suspects(self) -> list[str]:
        """The units whose cases have penalties that are worth a change, the largest first."""
        blame: dict[str, float] = defaultdict(float)
        for finding, penalty in zip(self._plan.findings, self._penalties, strict=True):
            for name in dict.fromkeys(finding.deciders):
                blame[name] += penalty
        suspects = [
            name for name, total in blame.items() if total > self._moves.least_size(self._present(name))
        ]
        return sorted(filter(self._moves.groups_of, suspects), key=lambda name: -blame[name])

    def _present(self, unit_id: str) -> Move:
        return self._plan.moves.get(unit_id) or self._moves.unchanged(unit_id)

    def _likeliest_leads(self, suspects: list[str]) -> list[Lead]:
        """Sorts the leads by what their probes gain, without those whose probes only make matters worse."""
        leads = [lead for name in suspects for lead in self._moves.leads_for(name)]
        probes = [self._moves.probes(self._present(lead.unit_id), lead) for lead in leads]
        effects = iter(
            self._effects_of([move for of_lead in probes for move in of_lead], self._places_to_probe)
        )
        likely = []
        for lead, of_lead in zip(leads, probes, strict=True):
            tried = [next(effects) for _ in of_lead]
            # A probe that changes nothing may just not have gone far enough.
            if not tried or any(effect.relief >= 0 for effect in tried):
                likely.append((_promise(tried), lead))
        return [lead for _, lead in sorted(likely, key=lambda rated: -rated[0])]

    def _best_first(self, moves: list[Move]) -> list[Move]:
        """Those of the moves that gain anything."""
        worth_trying = [move for move in moves if self._most_gain(move) > _LEAST_GAIN]
        gains = [effect.gain for effect in self._effects_of(worth_trying, self._places_for)]
        ranked = sorted(zip(gains, worth_trying, strict=True), key=lambda rated: -rated[0])
        return [move for gain, move in ranked if gain > _LEAST_GAIN]

    def _most_gain(self, move: Move) -> float:
        """What it would gain if it removed every penalty that it bears on."""
        return sum(self._penalties[place] for place in self._places_for(move)) - self._added_size(move)

    def _added_size(self, move: Move) -> float:
        return move.size - self._present(move.variant.id).size

    def _places_for(self, move: Move) -> list[int]:
        return [place for place in self._plan.judge.places_about(move.variant.id) if self._weights[place]]

    def _places_to_probe(self, move: Move) -> list[int]:
        """A unit bears a little on every other's counter and use, which a first look can do without."""
        return [
            place
            for place in self._places_for(move)
            if self._penalties[place] or move.variant.id in self._plan.findings[place].deciders[:2]
        ]

    def _effects_of(self, moves: list[Move], places_for: Callable[[Move], list[int]]) -> list[_Effect]:
        trials = [Trial(place, move.variant) for move in moves for place in places_for(move)]
        findings = iter(self._plan.judge.try_out(trials))
        effects = []
        for move in moves:
            relief = 0.0
            harm = 0.0
            for place in places_for(move):
                penalty = self._weights[place] * self._standard.penalty(place, next(findings))
                if self._penalties[place]:
                    relief += self._penalties[place] - penalty
                else:
                    harm += penalty
            effects.append(_Effect(relief, harm, self._added_size(move)))
        return effects


def _promise(probes: list[_Effect]) -> float:
    """How likely a lead is to hold a good move. One that relieves nothing comes last."""
    return max((effect.gain for effect in probes if effect.relief > 0), default=-inf)
