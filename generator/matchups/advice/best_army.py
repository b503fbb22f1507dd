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
    """Safe wins within the budget, the likeliest to be at hand first."""
    nearest: list[Suggestion]
    """The best, if there is none."""
    cheapest: Suggestion | None
    """The cheapest safe win, whatever the budget."""
    out_of_reach: Suggestion | None
    """The best of what the enemy cannot shoot at."""


def best_armies(
    forecaster: Forecaster, candidates: Sequence[Candidate], enemy: Troops, budget: float, usual: float
) -> Advice:
    """`usual` is the enemy's own cost, from which the search for the cheapest starts."""
    forecaster.table([*(forecaster.roster.units[c.id] for c in candidates), *(unit for unit, _ in enemy)])
    trials = Trials(forecaster, enemy)
    types = [c for c in candidates if not c.is_out_of_reach] or candidates
    hidden = trials.safe(trials.play(spend([(c, 1)], budget) for c in candidates if c not in types))
    usual = usual or 10 * min((c.cost for c in types), default=1)
    armies, nearest = _of_each_side(trials, types, budget)
    seeds = [found for listed in _of_each_side(trials, types, usual) for found in listed]
    if len({c.side for c in types}) > 2 and not all(c.side for c in types):
        # With no side chosen, it is one that every side can build.
        types, seeds = [c for c in types if not c.side], [found for found in seeds if not found.side]
    if (cheapest := _cheapest(trials, types, seeds, usual)) and cheapest.cost <= budget * SLACK:
        armies = armies or [cheapest]
    out_of_reach = min(hidden, key=lambda found: found.seconds, default=None)
    return Advice(armies, [] if armies else _distinct(nearest, _NEAREST), cheapest, out_of_reach)


def _of_each_side(
    trials: Trials, types: Sequence[Candidate], budget: float
) -> tuple[list[Suggestion], list[Suggestion]]:
    """The safe wins to show, and the best of all that was tried."""
    sides = sorted({c.side for c in types})
    is_many = len(sides) >= SEARCH.many_sides
    armies, nearest = [], []
    for side in sides if len(sides) > 2 or all(sides) else [max(sides)]:
        pool = [c for c in types if c.side in (side, "") and c.cost <= budget * SLACK]
        tried = _search(trials, pool, budget, is_thorough=not (is_many and side))
        tried = [s for s in tried if not s.result.is_no_fight and (s.side == side or len(sides) <= 2)]
        tested = [
            found
            for remoteness in range(3)
            for found in [s for s in tried if s.remoteness == remoteness and trials.wins_outright(s)][
                : SEARCH.tested
            ]
        ]
        safe = trials.safe(tested)
        most = (
            max(1, SEARCH.suggestions // max(1, len([s for s in sides if s]))) if side else SEARCH.suggestions
        )
        likeliest = _distinct(sorted(safe, key=lambda found: found.remoteness), (most + 1) // 2)
        armies += _distinct(likeliest + safe, most)
        nearest += _distinct(tried, _NEAREST)
    return armies, sorted(nearest, key=rank)


def _search(trials: Trials, types: list[Candidate], budget: float, *, is_thorough: bool) -> list[Suggestion]:
    """Few enough armies are all tried. Else the best single types are mixed, and the mixes improved."""
    singles = trials.play(spend([(c, 1)], budget) for c in types)
    if not is_thorough:
        return singles
    every = list(islice(_every_army((), types, budget), SEARCH.most_tried_in_full + 1))
    if len(every) <= SEARCH.most_tried_in_full:
        return trials.play(every)

    def mixed(shares: Shares) -> Squads:
        return spend(sorted(shares, key=lambda entry: entry[0].reach), budget)

    best = [*singles[: SEARCH.pool], *[s for s in singles if not s.remoteness][: SEARCH.pool]]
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
        for count in range(1, min(room, most) + 1):
            yield (squads := (*start, (candidate, count)))
            yield from _every_army(squads, types, budget)


def _neighbours(squads: Squads, budget: float) -> Iterator[Squads]:
    """Other orders, and a little of the budget moved from one type to another."""
    yield from permutations(squads)
    for (giver, has), (taker, _) in permutations(squads, 2):
        fewer = dict(squads) | {giver: has - max(1, has // 5)}
        spare = budget * SLACK - cost_of(tuple(fewer.items()))
        fewer[taker] += min(int(spare / taker.cost), limits.ARMY - sum(fewer.values()))
        yield tuple((candidate, count) for candidate, count in fewer.items() if count)


def _distinct(ranked: Iterable[Suggestion], most: int) -> list[Suggestion]:
    """The first armies that each spend over half their cost otherwise than any before, and dilute none."""

    def shared(one: Suggestion, other: Suggestion) -> float:
        theirs = dict(other.squads)
        if theirs.keys() <= dict(one.squads).keys():
            return 1
        return sum(c.cost * min(count / one.cost, theirs.get(c, 0) / other.cost) for c, count in one.squads)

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
        found = sorted(trials.safe(trials.play(armies)), key=lambda found: round(found.cost, 6))
        return [(one, armies[one.squads]) for one in found]

    safe = next(filter(None, (winners(usual * 2**step) for step in range(SEARCH.doublings + 1))), [])
    for shrink in _SHRINKS if safe else ():
        mixes = [mix for _, mix in safe]
        while cheaper := winners(safe[0][0].cost * shrink):
            safe, mixes = cheaper, [mix for _, mix in cheaper]
    return safe[0][0] if safe else None
