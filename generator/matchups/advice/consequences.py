"""Plays each affected pair before and after a patch, and finds the results that differ."""

from collections.abc import Iterator
from enum import Enum
from math import inf, log
from typing import NamedTuple

from matchups.advice.balance import find_balance
from matchups.advice.changes import Changes
from matchups.advice.fair_prices import FairPrice
from matchups.advice.results import PairResult, Results
from matchups.combat import Matchup
from matchups.grades import standing

# A ratio this near 1 is 1, whatever the rounding of the square root.
_EVEN = 1e-9
# A forecast with a new winner is worth telling once its lead in health has moved this far.
_SMALL_SWING = 0.02
# A forecast with the same winner is worth telling once its lead in health has moved this far.
_LARGE_SWING = 0.1


class Measure(Enum):
    """One result of a pair, as its first unit sees it. A fight turns when GROUPS or DUEL changes."""

    GROUPS = "groups"
    """At equal price: 1 if it is favoured, 0 if the fight is even, and -1 if it is behind."""
    DUEL = "duel"
    """One on one: 1 for a win, 0 for a draw, and -1 for a loss."""
    LEAD = "lead"
    """Its lead in health at equal price."""
    HITS = "hits"
    """How many it needs to kill the other."""
    RATIO = "ratio"
    """Its value for one cost."""


class Moved(NamedTuple):
    """A result that differs."""

    measure: Measure
    old: PairResult
    new: PairResult
    size: float
    """How far it moved, which orders the results of one measure."""
    cost: str = ""
    """The resource that a RATIO is for."""

    @property
    def ids(self) -> tuple[str, str]:
        return self.new.matchup.unit.id, self.new.matchup.other.id

    @property
    def before(self) -> float | None:
        return measured(self.old, self.measure, self.cost)

    @property
    def after(self) -> float | None:
        return measured(self.new, self.measure, self.cost)

    def reversed(self) -> "Moved":
        """The same change, as the other unit sees it."""
        return self._replace(old=reversed_result(self.old), new=reversed_result(self.new))


class Compared(NamedTuple):
    """One pair's results before and after the patch."""

    old: PairResult
    new: PairResult


def reversed_result(result: PairResult) -> PairResult:
    return PairResult(result.matchup.reversed(), result.forecast and result.forecast.reversed())


def measured(result: PairResult, measure: Measure, cost: str = "") -> float | None:
    """Reads one measure from a pair's results. It is None where the pair has no such result."""
    matchup, forecast = result
    match measure:
        case Measure.GROUPS:
            return standing(forecast.chance) if forecast else None
        case Measure.DUEL:
            return _sign(_duel_lead(matchup)) if matchup.duel else None
        case Measure.LEAD:
            return forecast.lead if forecast else 0
        case Measure.HITS:
            return matchup.kill.hits if matchup.kill else inf
        case Measure.RATIO:
            return matchup.ratio(cost)


def turning_results(result: PairResult) -> tuple[float | None, ...]:
    """A pair has a fight that turns when one of these changes. js/model/turns.js has the twin."""
    return measured(result, Measure.GROUPS), measured(result, Measure.DUEL)


def compared_pairs(changes: Changes, before: Results, after: Results) -> list[Compared]:
    """Every pair that has an affected unit, once, with command weapons on."""
    names = list(_affected_pairs(changes))
    old = before.pairs([(changes.former[name], changes.former[other]) for name, other in names])
    new = after.pairs([(changes.new.units[name], changes.new.units[other]) for name, other in names])
    return [Compared(*both) for both in zip(old, new, strict=True)]


def _affected_pairs(changes: Changes) -> Iterator[tuple[str, str]]:
    done = set()
    for name in changes.affected:
        for other in changes.former:
            if other not in done:
                yield name, other
        done.add(name)


def turned_fights(pairs: list[Compared]) -> list[Moved]:
    """The fights that turn, first in groups and then one on one. A unit against itself turns nothing."""
    in_groups = [
        Moved(Measure.GROUPS, *pair, _swing(pair))
        for pair in pairs
        if measured(pair.old, Measure.GROUPS) != measured(pair.new, Measure.GROUPS)
    ]
    turned = _largest_first(in_groups) + turned_duels(pairs)
    return [moved for moved in turned if len(set(moved.ids)) == 2]


def turned_duels(pairs: list[Compared]) -> list[Moved]:
    return _largest_first(
        [
            Moved(Measure.DUEL, old, new, abs(_duel_lead(new.matchup) - _duel_lead(old.matchup)))
            for old, new in pairs
            if measured(old, Measure.DUEL) != measured(new, Measure.DUEL)
        ]
    )


def swung_forecasts(pairs: list[Compared]) -> list[Moved]:
    """The fights at equal price whose lead in health has moved far enough to tell."""
    moves = []
    for pair in pairs:
        has_new_leader = _sign(_lead(pair.old)) != _sign(_lead(pair.new))
        if _swing(pair) >= (_SMALL_SWING if has_new_leader else _LARGE_SWING):
            moves.append(Moved(Measure.LEAD, *pair, _swing(pair)))
    return _largest_first(moves)


def changed_hits(pairs: list[Compared]) -> list[Moved]:
    """The kills that take another number of hits. The attacker is the first unit of each."""
    moves = []
    for pair in pairs:
        directions = [pair]
        if pair.new.matchup.unit is not pair.new.matchup.other:
            directions.append(Compared(reversed_result(pair.old), reversed_result(pair.new)))
        for old, new in directions:
            before = old.matchup.kill.hits if old.matchup.kill else 0
            after = new.matchup.kill.hits if new.matchup.kill else 0
            if before != after:
                size = abs(log(after / before)) if before and after else inf
                moves.append(Moved(Measure.HITS, old, new, size))
    return _largest_first(moves)


def crossed_ratios(changes: Changes, pairs: list[Compared]) -> list[Moved]:
    """Where the better value for a cost passes from one unit to the other."""
    costs = [cost for cost in changes.new.costs if cost in changes.old.costs]
    moves = []
    for old, new in pairs:
        for cost in costs:
            before = old.matchup.ratio(cost)
            after = new.matchup.ratio(cost)
            if before and after and _sign(log(before), _EVEN) != _sign(log(after), _EVEN):
                moves.append(Moved(Measure.RATIO, old, new, abs(log(after / before)), cost))
    return _largest_first(moves)


def compared_fair_prices(
    changes: Changes, before: Results, after: Results
) -> list[tuple[FairPrice, FairPrice]]:
    """The fair price before and after, for each affected unit that has one in both rosters."""
    if not changes.affected:
        return []
    old_ids = {name: changes.former[name].id for name in changes.affected}
    old = find_balance(before).prices
    new = find_balance(after).prices
    both = [(old[was], new[name]) for name, was in old_ids.items() if was in old and name in new]
    return [(was, now) for was, now in both if was.fair_price and now.fair_price]


def _largest_first(moves: list[Moved]) -> list[Moved]:
    return sorted(moves, key=lambda moved: (-moved.size, moved.ids))


def _lead(result: PairResult) -> float:
    return result.forecast.lead if result.forecast else 0


def _swing(pair: Compared) -> float:
    return abs(_lead(pair.new) - _lead(pair.old))


def _duel_lead(matchup: Matchup) -> float:
    """From 1 for an unhurt win, to -1 for a loss that does no harm."""
    duel = matchup.duel
    return duel.left / matchup.unit.hit_points - duel.other_left / matchup.other.hit_points if duel else 0


def _sign(value: float, tolerance: float = 0) -> int:
    if abs(value) <= tolerance:
        return 0
    return 1 if value > 0 else -1
