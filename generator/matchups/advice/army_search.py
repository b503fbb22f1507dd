"""Decides which armies are tried against an enemy. See docs/advice.md. js/model/army-search.js is its twin.

The search tries each type alone, then pairs of types, and then triples. A type's menu is the set of units
that come with it, from the same factories at the same level. Support is never tried alone, but is paired with
the fighters that do best alone.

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
# How the budget is first divided among a mix, by its number of types.
_FIRST_SHARES: dict[int, list[tuple[int, ...]]] = {2: [(1, 2), (2, 1)], 3: [(1, 1, 1)]}
# In a mix with support, the shares that each support type first gets, where each fighter gets 1. A share of 0
# buys one squad, which is all that an aura needs.
_SUPPORT_SHARES = 0, 0.25, 1


def search(trials: Trials, types: Sequence[Candidate], budget: float) -> list[Suggestion]:
    """The best army of each type, and of each mix that does clearly better than any part of it."""
    support = [candidate for candidate in types if candidate.is_support]
    singles = trials.play(spend(shares, budget) for shares in each_alone(types))
    best = _best_of_each_mix(singles)
    pairs = _worthwhile(trials, _pairs_to_try(trials, singles, support), best, budget)
    best |= pairs
    best |= _worthwhile(trials, _triples_to_try(pairs), best, budget)
    return sorted(best.values(), key=rank)


def each_alone(types: Iterable[Candidate]) -> list[Shares]:
    """An army of one type for each fighter."""
    return [[(candidate, 1)] for candidate in types if not candidate.is_support]


def _best_of_each_mix(ranked: Iterable[Suggestion]) -> dict[Mix, Suggestion]:
    """The first army of each mix that can make the enemy fight. `ranked` has the best first."""
    best: dict[Mix, Suggestion] = {}
    for army in ranked:
        if forces_the_fight(army.squads):
            best.setdefault(frozenset(army.types), army)
    return best


def _best_of_each_menu(singles: Iterable[Suggestion], most: int) -> list[list[Candidate]]:
    """For each menu, the few types that do best alone. `singles` has the best first."""
    menus: dict[Hashable, list[Candidate]] = defaultdict(list)
    for army in singles:
        menus[army.types[0].menu].append(army.types[0])
    return [menu[:most] for menu in menus.values()]


def _pairs_to_try(trials: Trials, singles: list[Suggestion], support: list[Candidate]) -> set[Mix]:
    """Pairs the good types of each menu with each other, and its very best with those of the other menus.

    Support joins the good types of its own menu, and the very best of every other.
    """
    menus = _best_of_each_menu(singles, SEARCH.mixed_within_menu)
    leaders = {candidate for menu in menus for candidate in menu[: SEARCH.mixed_across_menus]}
    if len(trials.enemy) > 1:
        leaders |= _counters_to_parts(trials, singles)
    pairs = {frozenset(pair) for group in (*menus, leaders) for pair in combinations(group, 2)}
    for supporter in support:
        of_its_menu = [fighter for menu in menus for fighter in menu if fighter.menu == supporter.menu]
        pairs |= {frozenset((fighter, supporter)) for fighter in (*leaders, *of_its_menu)}
    return pairs


def _counters_to_parts(trials: Trials, singles: list[Suggestion]) -> set[Candidate]:
    """A unit that counters only one part of the enemy does badly alone, and may be just what a mix needs."""
    counters: set[Candidate] = set()
    for part in trials.enemy[: SEARCH.parts]:
        against_part = Trials(trials.forecaster, [part]).play(army.squads for army in singles)
        winners = [army for army in against_part if army.wins]
        counters.update(menu[0] for menu in _best_of_each_menu(winners, 1))
    return counters


def _triples_to_try(pairs: Iterable[Mix]) -> set[Mix]:
    """The triples in which every two types are worth mixing. Two support types need only suit the fighter."""
    partners: dict[Candidate, set[Candidate]] = defaultdict(set)
    for one, other in pairs:
        partners[one].add(other)
        partners[other].add(one)
    support = {candidate for candidate in partners if candidate.is_support}
    for candidate in support:
        partners[candidate] |= support - {candidate}
    return {
        frozenset((one, other, third)) for one, other in pairs for third in partners[one] & partners[other]
    }


def _worthwhile(
    trials: Trials, mixes: set[Mix], smaller: Mapping[Mix, Suggestion], budget: float
) -> dict[Mix, Suggestion]:
    """The best army of each of these mixes, if it outscores those with one type fewer."""
    to_beat = {mix: _score_to_beat(mix, smaller) for mix in mixes}
    # No mix can outscore an army that wins unhurt.
    hopeful = [mix for mix in mixes if to_beat[mix] < top_score(len(mix))]
    first_tries = (squads for mix in hopeful for squads in _first_tries(mix, budget))
    best = _best_of_each_mix(trials.play(filter(forces_the_fight, first_tries)))
    promising = {mix: army for mix, army in best.items() if army.score + SEARCH.hoped_gain > to_beat[mix]}
    best |= _improved(trials, promising, budget)
    return {mix: army for mix, army in best.items() if army.score > to_beat[mix]}


def _score_to_beat(mix: Mix, smaller: Mapping[Mix, Suggestion]) -> float:
    parts = [mix - {candidate} for candidate in mix]
    return max((smaller[part].score for part in parts if part in smaller), default=NO_SCORE)


def _improved(trials: Trials, armies: dict[Mix, Suggestion], budget: float) -> dict[Mix, Suggestion]:
    """For a few rounds, replaces each army with the best of its neighbours, until none of them is better."""
    best = dict(armies)
    improving = list(armies.values())
    for _ in range(SEARCH.rounds):
        tries = (squads for army in improving for squads in (army.squads, *_neighbours(army.squads, budget)))
        of_this_round = _best_of_each_mix(trials.play(tries))
        improving = [army for mix, army in of_this_round.items() if army is not best[mix]]
        best |= of_this_round
    return best


def _first_tries(mix: Mix, budget: float) -> list[Squads]:
    """The armies with which a mix is first tried. The shortest range stands in front, and support behind."""
    types = sorted(mix, key=lambda candidate: (candidate.is_support, candidate.reach, candidate.id))
    return [spend(list(zip(types, shares, strict=True)), budget) for shares in _first_shares(types)]


def _first_shares(types: list[Candidate]) -> Sequence[Sequence[float]]:
    if not any(candidate.is_support for candidate in types):
        return _FIRST_SHARES[len(types)]
    return [[share if candidate.is_support else 1 for candidate in types] for share in _SUPPORT_SHARES]


def _neighbours(squads: Squads, budget: float) -> Iterator[Squads]:
    """The armies with another fighter in front, or with a little of the budget moved between two types."""
    for front, count in squads[1:]:
        if not front.is_support:
            yield (front, count), *((other, number) for other, number in squads if other is not front)
    for giver, taker in permutations(dict(squads), 2):
        counts = dict(squads)
        # The giver loses a quarter of its units, and at least enough to pay for one squad of the taker.
        squads_for_one = ceil(taker.cost * taker.squad / (giver.cost * giver.squad * SLACK))
        counts[giver] -= max(squads_for_one * giver.squad, giver.in_whole_squads(counts[giver] // 4))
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
        """Starts at `usual`, doubles until the mix wins, and then halves the gap."""
        if self.enough < inf:
            return (self.too_little + self.enough) / 2
        return 2 * self.too_little or usual

    def is_open(self, usual: float) -> bool:
        """Whether another try could still find a cheaper win."""
        smallest_step = min(candidate.cost * candidate.squad for candidate, _ in self.shares)
        has_given_up = self.too_little >= usual * 2**SEARCH.doublings
        return self.enough - self.too_little > smallest_step and not has_given_up


def cheapest_win(
    trials: Trials, mixes: Iterable[Shares], usual: float, cheapest: Suggestion | None = None
) -> Suggestion | None:
    """Finds the cheapest squads of these mixes that wins. `cheapest` is a win that is already known.

    Each mix's budget is found by halving, from `usual` on. A mix drops out only once it has lost for more
    than another wins, so the others never change its result.
    """
    brackets = [_Bracket(shares) for shares in mixes]
    while brackets:
        armies = [spend(bracket.shares, bracket.next_budget(usual)) for bracket in brackets]
        wins = {army.squads: army for army in trials.play(filter(forces_the_fight, armies)) if army.wins}
        for bracket, squads in zip(brackets, armies, strict=True):
            if squads in wins and cost_of(squads) > bracket.too_little:
                bracket.enough = cost_of(squads)
                cheapest = cheapest_of([cheapest, wins[squads]])
            else:
                bracket.too_little = bracket.next_budget(usual)
        cost_to_beat = cheapest.cost if cheapest else inf
        brackets = [one for one in brackets if one.is_open(usual) and one.too_little < cost_to_beat]
    return cheapest


def cheapest_of(armies: Iterable[Suggestion | None]) -> Suggestion | None:
    """The cheapest of the armies that win, if any does."""
    winners = [army for army in armies if army and army.wins]
    return min(winners, key=lambda army: (round(army.cost, 6), rank(army)), default=None)
