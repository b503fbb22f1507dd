"""Which armies are tried against an enemy. See docs/advice.md. js/model/army-search.js is its twin.

Whether an army is tried depends only on its own types and their menus, and never on how it compares with the
other armies. So all that is found with some factories is also found with more. Keep it so: a step that takes
"the best few so far" would let a new factory push a good army out.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from math import ceil, inf

from matchups import limits
from matchups.advice.candidates import Candidate
from matchups.advice.trials import (
    NO_SCORE,
    SLACK,
    Shares,
    Squads,
    Suggestion,
    Trials,
    cost_of,
    forces_the_fight,
    rank,
    spend,
    top_score,
)
from matchups.forecast.constants import SEARCH

Mix = frozenset[Candidate]
"""The types of an army."""
_FIRST_SHARES: dict[int, list[tuple[int, ...]]] = {2: [(1, 2), (2, 1)], 3: [(1, 1, 1)]}


def search(trials: Trials, types: Sequence[Candidate], budget: float) -> list[Suggestion]:
    """The best army of each type, and of each mix that does clearly better than any part of it."""
    singles = trials.play(spend([(candidate, 1)], budget) for candidate in types)
    best = _best_of_each_mix(singles)
    pairs = _worthwhile(trials, _pairs_to_try(trials, singles), best, budget)
    best |= pairs
    best |= _worthwhile(trials, _triples_to_try(pairs), best, budget)
    return sorted(best.values(), key=rank)


def _best_of_each_mix(ranked: Iterable[Suggestion]) -> dict[Mix, Suggestion]:
    best: dict[Mix, Suggestion] = {}
    for found in ranked:
        if forces_the_fight(found.squads):
            best.setdefault(frozenset(found.types), found)
    return best


def _best_of_each_menu(singles: Iterable[Suggestion], most: int) -> list[list[Candidate]]:
    menus: dict[Hashable, list[Candidate]] = defaultdict(list)
    for found in singles:
        menus[found.types[0].menu].append(found.types[0])
    return [menu[:most] for menu in menus.values()]


def _pairs_to_try(trials: Trials, singles: list[Suggestion]) -> set[Mix]:
    """The good types of each menu with each other, and its very best with those of the other menus."""
    menus = _best_of_each_menu(singles, SEARCH.mixed_within_menu)
    leaders = {candidate for menu in menus for candidate in menu[: SEARCH.mixed_across_menus]}
    # A unit that counters only one part of the enemy does badly alone, and may be just what a mix needs.
    for part in trials.enemy[: SEARCH.parts] if len(trials.enemy) > 1 else ():
        against_part = Trials(trials.forecaster, [part]).play(found.squads for found in singles)
        leaders.update(menu[0] for menu in _best_of_each_menu((s for s in against_part if s.wins), 1))
    return {frozenset(pair) for group in (*menus, leaders) for pair in combinations(group, 2)}


def _triples_to_try(pairs: Iterable[Mix]) -> set[Mix]:
    """Those in which every two types are worth mixing."""
    partners: dict[Candidate, set[Candidate]] = defaultdict(set)
    for one, other in pairs:
        partners[one].add(other)
        partners[other].add(one)
    return {
        frozenset((one, other, third)) for one, other in pairs for third in partners[one] & partners[other]
    }


def _worthwhile(
    trials: Trials, mixes: set[Mix], smaller: Mapping[Mix, Suggestion], budget: float
) -> dict[Mix, Suggestion]:
    """The best army of each of these mixes, if it outscores those with one type fewer."""

    def score_to_beat(mix: Mix) -> float:
        parts = [mix - {candidate} for candidate in mix]
        return max((smaller[part].score for part in parts if part in smaller), default=NO_SCORE)

    # No mix can outscore an army that wins unhurt.
    beatable = [mix for mix in mixes if score_to_beat(mix) < top_score(len(mix))]
    first_tries = (army for mix in beatable for army in _first_tries(mix, budget))
    best = _best_of_each_mix(trials.play(filter(forces_the_fight, first_tries)))
    promising = [one for mix, one in best.items() if one.score + SEARCH.hoped_gain > score_to_beat(mix)]
    for _ in range(SEARCH.rounds):
        tries = (army for found in promising for army in (found.squads, *_neighbours(found.squads, budget)))
        improved = _best_of_each_mix(trials.play(tries))
        promising = [found for mix, found in improved.items() if found is not best[mix]]
        best |= improved
    return {mix: found for mix, found in best.items() if found.score > score_to_beat(mix)}


def _first_tries(mix: Mix, budget: float) -> list[Squads]:
    """The shortest range stands in front."""
    types = sorted(mix, key=lambda candidate: (candidate.reach, candidate.id))
    return [spend(list(zip(types, shares, strict=True)), budget) for shares in _FIRST_SHARES[len(types)]]


def _neighbours(squads: Squads, budget: float) -> Iterator[Squads]:
    """Another type in front, or a little of the budget moved from one type to another."""
    for front in squads[1:]:
        yield front, *(squad for squad in squads if squad is not front)
    for (giver, has), (taker, _) in permutations(squads, 2):
        counts = dict(squads)
        squads_for_one = ceil(taker.cost * taker.squad / (giver.cost * giver.squad * SLACK))
        counts[giver] -= max(squads_for_one * giver.squad, giver.in_whole_squads(has // 4))
        spare = budget * SLACK - cost_of(tuple(counts.items()))
        room = limits.ARMY - sum(counts.values())
        counts[taker] += taker.in_whole_squads(min(int(spare / taker.cost), room))
        if counts[giver] > 0:
            yield tuple(counts.items())


@dataclass
class _Bracket:
    """The budgets between which one mix starts to win."""

    shares: Shares
    too_little: float = 0
    enough: float = inf

    def next_budget(self, usual: float) -> float:
        if self.enough < inf:
            return (self.too_little + self.enough) / 2
        return 2 * self.too_little or usual

    def is_open(self, usual: float) -> bool:
        smallest_step = min(candidate.cost * candidate.squad for candidate, _ in self.shares)
        has_given_up = self.too_little >= usual * 2**SEARCH.doublings
        return self.enough - self.too_little > smallest_step and not has_given_up


def cheapest_win(
    trials: Trials, mixes: Iterable[Shares], usual: float, cheapest: Suggestion | None = None
) -> Suggestion | None:
    """Each mix's budget is found by halving, from `usual` on. `cheapest` is a win that is already known.

    A mix drops out only once it has lost for more than another wins, so the others never change its result.
    """
    brackets = [_Bracket(shares) for shares in mixes]
    while brackets:
        armies = [spend(bracket.shares, bracket.next_budget(usual)) for bracket in brackets]
        wins = {found.squads: found for found in trials.play(filter(forces_the_fight, armies)) if found.wins}
        for bracket, army in zip(brackets, armies, strict=True):
            if army in wins and cost_of(army) > bracket.too_little:
                bracket.enough = cost_of(army)
                cheapest = cheapest_of([cheapest, wins[army]])
            else:
                bracket.too_little = bracket.next_budget(usual)
        cost_to_beat = cheapest.cost if cheapest else inf
        brackets = [one for one in brackets if one.is_open(usual) and one.too_little < cost_to_beat]
    return cheapest


def cheapest_of(armies: Iterable[Suggestion | None]) -> Suggestion | None:
    """Of those that win."""
    winners = [found for found in armies if found and found.wins]
    return min(winners, key=lambda found: (round(found.cost, 6), rank(found)), default=None)
