"""Searches for the armies that beat another. See docs/advice.md. js/model/best-army.js is its twin."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations
from typing import NamedTuple

from matchups import limits
from matchups.advice.candidates import Candidate
from matchups.advice.trials import SLACK, Shares, Squads, Suggestion, Trials, cost_of, rank, spend
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Forecaster, Troops

_NEAREST = 3
_SHRINKS = 0.6, 0.9, 1 - 1e-6


class Advice(NamedTuple):
    armies: list[Suggestion]
    """Within the budget, and more likely to win than not. The likeliest to be at hand come first."""
    nearest: list[Suggestion]
    """The best, if there is none."""
    cheapest: Suggestion | None
    """The cheapest sure win, whatever the budget."""
    out_of_reach: Suggestion | None
    """The best of what the enemy cannot shoot at."""


def best_armies(
    forecaster: Forecaster, candidates: Sequence[Candidate], enemy: Troops, budget: float, usual: float
) -> Advice:
    """`usual` is the enemy's own cost, from which the search for the cheapest starts."""
    forecaster.table([*(forecaster.roster.units[c.id] for c in candidates), *(unit for unit, _ in enemy)])
    trials = Trials(forecaster, enemy)
    types = [c for c in candidates if not c.is_out_of_reach] or candidates
    hidden = [
        s for s in trials.play(spend([(c, 1)], budget) for c in candidates if c not in types) if s.is_sure
    ]
    armies, nearest = _of_each_side(trials, types, budget)
    seeds = [found for listed in _of_each_side(trials, types, usual) for found in listed]
    free = [c for c in types if not c.stated_cost]
    cheapest = _cheapest(trials, free, [], usual) or _cheapest(trials, types, seeds, usual)
    if cheapest and cheapest.cost <= budget * SLACK:
        armies = armies or [cheapest]
    out_of_reach = min(hidden, key=lambda found: found.seconds, default=None)
    return Advice(armies, [] if armies else _distinct(nearest, _NEAREST), cheapest, out_of_reach)


def _of_each_side(
    trials: Trials, types: Sequence[Candidate], budget: float
) -> tuple[list[Suggestion], list[Suggestion]]:
    """The armies to show, and the best of all that was tried."""
    sides = sorted({side for c in types for side in c.sides})
    pools = [[c for c in types if side in c.sides] for side in sides]
    pools = pools if len(sides) < SEARCH.many_sides else [list(types)]
    most, armies, nearest = SEARCH.suggestions // max(1, len(pools)), [], []
    for pool in pools:
        tried = _search(trials, [c for c in pool if c.cost <= budget * SLACK], budget)
        tried = [found for found in tried if found.result.chance is not None]
        favoured = [found for found in tried if found.is_favoured]
        likeliest = sorted((found for found in favoured if found.is_sure), key=lambda found: found.remoteness)
        armies += _distinct(_distinct(likeliest, (most + 1) // 2) + favoured, most)
        nearest += _distinct(tried, _NEAREST)
    return sorted(dict.fromkeys(armies), key=lambda found: not found.is_sure), sorted(nearest, key=rank)


def _search(trials: Trials, types: list[Candidate], budget: float) -> list[Suggestion]:
    """Few enough armies are all tried. Else the best single types are mixed, and the mixes improved."""
    singles = trials.play(spend([(c, 1)], budget) for c in types)
    every = list(islice(_every_army((), types, budget), SEARCH.most_tried_in_full + 1))
    if len(every) <= SEARCH.most_tried_in_full:
        return trials.play(every)

    def mixed(shares: Shares) -> Squads:
        return spend(sorted(shares, key=lambda entry: entry[0].reach), budget)

    best = _distinct(singles, SEARCH.pool) + _distinct([s for s in singles if not s.remoteness], SEARCH.pool)
    # A unit that answers only one part of the enemy does badly alone, and may be just what a mix needs.
    for part in trials.enemy[: SEARCH.parts] if trials.enemy[1:] else ():
        best += Trials(trials.forecaster, [part]).play(found.squads for found in singles)[:1]
    pool = list(dict.fromkeys(found.squads[0][0] for found in best))
    pairs = trials.play(
        mixed([(a, share), (b, 4 - share)]) for a, b in combinations(pool, 2) for share in (1, 2, 3)
    )
    armies = [found.squads for found in (*singles, *pairs)]
    for found in pairs[: SEARCH.suggestions]:
        has = dict(found.squads)
        armies += [mixed([(c, 1) for c in (*has, third)]) for third in pool if third not in has]
    for _ in range(SEARCH.rounds):
        best = _distinct(trials.play(armies), SEARCH.suggestions)
        armies += [squads for found in best for squads in _neighbours(found.squads, budget)]
    return trials.play(armies)


def _every_army(start: Squads, types: list[Candidate], budget: float) -> Iterator[Squads]:
    room = limits.ARMY - sum(count for _, count in start)
    for candidate in types if len(start) < SEARCH.types else ():
        most = 0 if candidate in dict(start) else int((budget * SLACK - cost_of(start)) / candidate.cost)
        for count in range(candidate.squad, min(room, most, candidate.limit) + 1, candidate.squad):
            yield (squads := (*start, (candidate, count)))
            yield from _every_army(squads, types, budget)


def _neighbours(squads: Squads, budget: float) -> Iterator[Squads]:
    """Other orders, and a little of the budget moved from one type to another."""
    yield from permutations(squads)
    for (giver, has), (taker, _) in permutations(squads, 2):
        fewer = dict(squads) | {giver: has - max(giver.squad, giver.in_whole_squads(has // 5))}
        spare = budget * SLACK - cost_of(tuple(fewer.items()))
        fewer[taker] += taker.in_whole_squads(min(int(spare / taker.cost), limits.ARMY - sum(fewer.values())))
        yield tuple((candidate, count) for candidate, count in fewer.items() if count)


def _distinct(ranked: Iterable[Suggestion], most: int) -> list[Suggestion]:
    """The first armies that each spend over half their cost otherwise than any before, and dilute none."""

    def shared(one: Suggestion, other: Suggestion) -> float:
        theirs = {c.like: count for c, count in other.squads}
        if theirs.keys() <= {c.like for c, _ in one.squads}:
            return 1
        return sum(c.cost * min(n / one.cost, theirs.get(c.like, 0) / other.cost) for c, n in one.squads)

    chosen: list[Suggestion] = []
    for found in ranked:
        if len(chosen) == most:
            break
        if all(shared(found, other) < 0.45 for other in chosen):
            chosen.append(found)
    return chosen


def _cheapest(
    trials: Trials, types: Sequence[Candidate], seeds: list[Suggestion], usual: float
) -> Suggestion | None:
    """All the mixes shrink together, and each drops out when another wins for less than it can."""
    mixes: list[Shares] = [[(c, 1)] for c in types]
    mixes += [[(c, count * c.cost) for c, count in found.squads] for found in seeds if found.squads[1:]]

    def winners(budget: float) -> list[tuple[Suggestion, Shares]]:
        armies = {spend(mix, budget): mix for mix in mixes}
        found = sorted((s for s in trials.play(armies) if s.is_sure), key=lambda found: round(found.cost, 6))
        return [(one, armies[one.squads]) for one in found]

    sure = next(filter(None, (winners(usual * 2**step) for step in range(SEARCH.doublings + 1))), [])
    for shrink in _SHRINKS if sure else ():
        mixes = [mix for _, mix in sure]
        while cheaper := winners(sure[0][0].cost * shrink):
            sure, mixes = cheaper, [mix for _, mix in cheaper]
    return sure[0][0] if sure else None
