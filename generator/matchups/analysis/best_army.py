"""Searches for the army that does best against another. templates/js/best-army.js is its twin.

Few enough choices are all tried. Otherwise the best single types are mixed, and the best mixes improved.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations
from typing import NamedTuple

from matchups import limits
from matchups.forecast import Forecast
from matchups.forecast.constants import MODEL, SEARCH
from matchups.forecast.fights import Army, Field

Squads = tuple[tuple[str, int], ...]
_SLACK = 1 + 1e-9


class Candidate(NamedTuple):
    id: str
    cost: float
    reach: float


class Suggestion(NamedTuple):
    squads: Squads
    cost: float
    result: Forecast
    seconds: float


class Advice(NamedTuple):
    armies: list[Suggestion]
    """The best first. They may all lose."""
    cheapest: Suggestion | None
    """The cheapest safe win, even if that is over the budget."""


def best_armies(field: Field, candidates: Sequence[Candidate], enemy: Army, budget: float) -> Advice:
    return _Search(field, candidates, enemy, budget).run()


class _Search:
    def __init__(self, field: Field, candidates: Sequence[Candidate], enemy: Army, budget: float) -> None:
        self._field, self._enemy, self._budget = field, enemy, budget
        self._all = {candidate.id: candidate for candidate in candidates}
        self._affordable = [c.id for c in candidates if c.cost <= budget * _SLACK]
        self._tried: dict[Squads, Suggestion] = {}

    def run(self) -> Advice:
        every = list(islice(self._every_army(()), SEARCH.most_tried_in_full + 1))
        if len(every) <= SEARCH.most_tried_in_full:
            self._try(every)
        else:
            self._mix()
            self._improve()
        armies = self._distinct(SEARCH.suggestions)
        return Advice(armies, self._cheapest(armies))

    def _cost(self, squads: Squads) -> float:
        return sum(self._all[name].cost * count for name, count in squads)

    def _fits(self, squads: Squads) -> bool:
        return self._cost(squads) <= self._budget * _SLACK and sum(n for _, n in squads) <= limits.ARMY

    def _play(self, armies: Sequence[Squads], enemy: Army) -> list[Suggestion]:
        units, second = self._field.roster.units, self._field.roster.rules.ticks_per_second
        theirs = [(units[name], count) for name, count in enemy.items()]
        played = self._field.play([([(units[name], n) for name, n in squads], theirs) for squads in armies])
        return [
            Suggestion(squads, self._cost(squads), result, int(result.ticks / second + 0.5))
            for squads, result in zip(armies, played, strict=True)
        ]

    def _try(self, armies: Iterable[Squads]) -> list[Suggestion]:
        """The best first."""
        wanted = [squads for squads in dict.fromkeys(armies) if squads]
        new = self._play([squads for squads in wanted if squads not in self._tried], self._enemy)
        self._tried |= {found.squads: found for found in new}
        return sorted((self._tried[squads] for squads in wanted), key=_rank)

    def _every_army(self, start: Squads) -> Iterator[Squads]:
        for name in self._affordable if len(start) < SEARCH.types else ():
            count = 1
            while name not in dict(start) and self._fits(squads := (*start, (name, count))):
                yield squads
                yield from self._every_army(squads)
                count += 1

    def _spend(self, shares: Sequence[tuple[str, float]], budget: float) -> Squads:
        """The dearest first, so that cheaper units use up what it leaves. Empty if a type gets no unit."""
        counts, left, room = {}, sum(share for _, share in shares), limits.ARMY
        for name, share in sorted(shares, key=lambda entry: -self._all[entry[0]].cost):
            counts[name] = int(
                min(room * share / left, budget * share / left / self._all[name].cost) * _SLACK
            )
            budget, left, room = (
                budget - counts[name] * self._all[name].cost,
                left - share,
                room - counts[name],
            )
        return tuple((name, counts[name]) for name, _ in shares) if all(counts.values()) else ()

    def _short_range_first(self, shares: Iterable[tuple[str, float]]) -> Squads:
        return self._spend(sorted(shares, key=lambda entry: self._all[entry[0]].reach), self._budget)

    def _mix(self) -> None:
        singles = self._try(self._spend([(name, 1)], self._budget) for name in self._affordable)
        pool = [found.squads[0][0] for found in singles[: SEARCH.pool]]
        # A unit that answers only one part of the enemy does badly alone, and may be just what a mix needs.
        for part in list(self._enemy.items())[: SEARCH.parts] if len(self._enemy) > 1 else ():
            armies = [found.squads for found in singles]
            pool += [found.squads[0][0] for found in sorted(self._play(armies, dict([part])), key=_rank)[:2]]
        pool = list(dict.fromkeys(pool))
        pairs = self._try(
            self._short_range_first([(one, share), (other, 4 - share)])
            for one, other in combinations(pool, 2)
            for share in (1, 2, 3)
        )
        self._try(
            self._short_range_first([*((name, 1) for name, _ in found.squads), (third, 1)])
            for found in pairs[: SEARCH.suggestions]
            for third in pool
            if third not in dict(found.squads)
        )

    def _improve(self) -> None:
        best = self._distinct(SEARCH.suggestions)
        for _ in range(SEARCH.rounds):
            self._try(squads for found in best for squads in self._neighbours(found.squads))
            best = self._distinct(SEARCH.suggestions)

    def _neighbours(self, squads: Squads) -> Iterator[Squads]:
        """Other orders, and a little of the budget moved from one type to another."""
        yield from permutations(squads)
        for (giver, has), (taker, _) in permutations(squads, 2):
            fewer = dict(squads) | {giver: has - max(1, has // 5)}
            spare = self._budget * _SLACK - self._cost(tuple(fewer.items()))
            fewer[taker] += min(int(spare / self._all[taker].cost), limits.ARMY - sum(fewer.values()))
            yield tuple((name, count) for name, count in fewer.items() if count)

    def _distinct(self, most: int) -> list[Suggestion]:
        """The best armies that each spend at least half their cost otherwise than any better one."""
        chosen: list[Suggestion] = []
        for found in sorted(self._tried.values(), key=_rank):
            is_fight = self._fits(found.squads) and not found.result.is_no_fight
            # All that cannot be hit back win alike, and would fill the list.
            is_more_of_the_same = found.result.left_health == 1 and len(chosen) >= SEARCH.most_unhurt
            if (
                is_fight
                and not is_more_of_the_same
                and all(self._shared(found, other) < 0.5 for other in chosen)
            ):
                chosen.append(found)
            if len(chosen) == most:
                break
        return chosen

    def _shared(self, one: Suggestion, other: Suggestion) -> float:
        theirs = dict(other.squads)
        return sum(
            self._all[name].cost * min(count / one.cost, theirs.get(name, 0) / other.cost)
            for name, count in one.squads
        )

    def _cheapest(self, armies: list[Suggestion]) -> Suggestion | None:
        singles = [found for found in sorted(self._tried.values(), key=_rank) if len(found.squads) == 1]
        names = list(dict.fromkeys(found.squads[0][0] for found in singles))[: SEARCH.pool] or list(self._all)
        mixes = [[(name, 1.0)] for name in names]
        mixes += [[(name, count * self._all[name].cost) for name, count in found.squads] for found in armies]
        budgets = [
            self._budget * SEARCH.budget_step**step
            for step in range(-SEARCH.budget_steps, SEARCH.budget_steps)
        ]
        self._try(self._spend(mix, budget) for mix in mixes for budget in budgets)
        while best := min(
            filter(_is_safe, self._tried.values()), key=lambda s: (s.cost, _rank(s)), default=None
        ):
            fewer = [
                tuple(squad for squad in (dict(best.squads) | {name: count - 1}).items() if squad[1])
                for name, count in best.squads
            ]
            if not any(map(_is_safe, self._try(fewer))):
                break
        return best


def _is_safe(found: Suggestion) -> bool:
    result = found.result
    return result.lead >= MODEL.safe and not result.right_health and found.seconds <= SEARCH.longest_seconds


def _rank(found: Suggestion) -> tuple[float, int, float, str]:
    key = ",".join(f"{name}:{count}" for name, count in found.squads)
    return -int(found.result.lead * 10_000 + 10_000.5), len(found.squads), found.seconds, key
