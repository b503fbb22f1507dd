"""What to build against an army. See docs/advice.md. js/model/best-army.js is its twin."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from matchups.advice.army_search import cheapest_of, cheapest_win, search
from matchups.advice.candidates import Candidate, Choice, candidates
from matchups.advice.fronts import Front, Threat, fronts_of, threats_of
from matchups.advice.trials import NO_SCORE, SLACK, Suggestion, Trials, rank, sides_with_all, spend
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Forecaster, Troops
from matchups.forecast.grades import WINS_EASILY
from matchups.roster import Roster

_NEAREST = 3
# Two armies that spend this share of their cost on the same units are one suggestion.
_ALIKE = 0.45
_FAR_CHEAPER = 0.7


class Advice(NamedTuple):
    armies: Sequence[Suggestion] = ()
    """Within the budget, and more likely to win than not. The best comes first."""
    nearest: Sequence[Suggestion] = ()
    """The best, if there is none."""
    cheapest: Suggestion | None = None
    """The cheapest that wins, whatever the budget."""
    out_of_reach: Suggestion | None = None
    """The best of what the enemy cannot shoot at. It stands apart, or it would lead every list."""


class FrontAdvice(NamedTuple):
    front: Front
    budget: float
    advice: Advice
    ruled_out_by: str
    """What leaves no unit to choose from, or else empty."""


class Plan(NamedTuple):
    fronts: list[FrontAdvice]
    threats: list[Threat]


def plan_against(
    roster: Roster, enemy: Troops, choice: Choice, costs: Mapping[str, float], budget: float, usual: float
) -> Plan:
    """`usual` is the enemy's own cost, from which the search for the cheapest starts."""

    def advise(front: Front) -> FrontAdvice:
        types, ruled_out_by = candidates(roster, front.enemy, choice, costs, usual * front.share)
        forecaster = Forecaster(roster, shore=choice.ships)
        forecaster.table([*(roster.units[c.id] for c in types), *(unit for unit, _ in front.enemy)])
        advice = best_armies(
            Trials(forecaster, front.enemy), types, budget * front.share, usual * front.share
        )
        return FrontAdvice(front, budget * front.share, advice, ruled_out_by)

    fronts = fronts_of(roster, enemy, shore=choice.ships)
    return Plan([advise(front) for front in fronts], threats_of(roster, enemy, choice))


def best_armies(trials: Trials, types: Sequence[Candidate], budget: float, usual: float) -> Advice:
    hidden = [candidate for candidate in types if candidate.is_out_of_reach]
    types = [candidate for candidate in types if not candidate.is_out_of_reach]
    tried = [found for found in search(trials, types, budget) if found.score > NO_SCORE]
    cheapest = _cheapest(trials, types, tried, usual)
    if cheapest and cheapest.cost <= budget * SLACK and not any(found.wins for found in tried):
        tried = [cheapest, *tried]
    out_of_reach = _best_out_of_reach(trials, hidden, budget, usual, cheapest)
    armies = _of_each_side([found for found in tried if found.is_favoured], types)
    return Advice(armies, [] if armies else _distinct(tried, _NEAREST), cheapest, out_of_reach)


def _best_out_of_reach(
    trials: Trials, types: list[Candidate], budget: float, usual: float, cheapest: Suggestion | None
) -> Suggestion | None:
    """The quickest win within the budget, or else one that undercuts the cheapest of the other units."""
    mixes = [[(candidate, 1.0)] for candidate in types]
    if winners := [found for found in trials.play(spend(mix, budget) for mix in mixes) if found.wins]:
        return min(winners, key=lambda found: found.seconds)
    found = cheapest_win(trials, mixes, usual, cheapest)
    return None if found is cheapest else found


def _cheapest(
    trials: Trials, types: list[Candidate], tried: list[Suggestion], usual: float
) -> Suggestion | None:
    """What is free in the cost that counts is cheapest, however many it takes."""
    if free := cheapest_win(trials, [[(c, 1)] for c in types if not c.shown_cost], usual):
        return free
    cheapest = cheapest_win(trials, [[(candidate, 1)] for candidate in types], usual, cheapest_of(tried))
    for budget in usual, usual / 2:
        # One type may win so easily for the enemy's price that mixing pays only with less to spend.
        if budget == usual or (cheapest and cheapest.cost < usual * _FAR_CHEAPER):
            found = search(trials, types, budget)
            mixes = [army.shares for army in found if len(army.squads) > 1]
            cheapest = cheapest_win(trials, mixes, budget, cheapest_of([cheapest, *found]))
    return cheapest


def _of_each_side(favoured: list[Suggestion], types: list[Candidate]) -> list[Suggestion]:
    """Where the sides are few and none is chosen, each gets its own armies."""
    sides = sorted({side for candidate in types for side in candidate.sides})
    pools = [[found for found in favoured if side in sides_with_all(found.squads)] for side in sides]
    if len(sides) >= SEARCH.many_sides:
        pools = [favoured]
    most = max(2, SEARCH.suggestions // (len(pools) or 1))
    return _best_first(dict.fromkeys(found for pool in pools for found in _worth_showing(pool, most)))


def _worth_showing(favoured: list[Suggestion], most: int) -> list[Suggestion]:
    """The best army, the winner that takes least effort to get, and then the next best."""
    ranked = _best_first(favoured)
    easiest = sorted((found for found in ranked if found.wins), key=lambda found: found.effort)
    return _distinct([*ranked[:1], *easiest[:1], *ranked], most)


def _best_first(armies: Iterable[Suggestion]) -> list[Suggestion]:
    """Easy wins are as good as each other, so among them the one that takes least effort to get leads."""
    ranked = sorted(armies, key=rank)
    easy_wins = sorted((found for found in ranked if found.chance >= WINS_EASILY), key=lambda one: one.effort)
    return easy_wins + [found for found in ranked if found.chance < WINS_EASILY]


def _distinct(ranked: Iterable[Suggestion], most: int) -> list[Suggestion]:
    """The first armies that each spend over half their cost otherwise than any before, and dilute none."""

    def shared(one: Suggestion, other: Suggestion) -> float:
        theirs = {c.like: count for c, count in other.squads}
        if theirs.keys() <= {c.like for c, _ in one.squads}:
            return 1
        return sum(c.cost * min(n / one.cost, theirs.get(c.like, 0) / other.cost) for c, n in one.squads)

    chosen: list[Suggestion] = []
    for found in ranked:
        if len(chosen) < most and all(shared(found, other) < _ALIKE for other in chosen):
            chosen.append(found)
    return chosen
