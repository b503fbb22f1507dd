"""Advises what to build against an army. See docs/advice.md. js/model/best-army.js is its twin."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from matchups.advice.army_search import cheapest_of, cheapest_win, each_alone, search
from matchups.advice.candidates import Candidate, Choice, candidates
from matchups.advice.fronts import Front, Threat, fronts_of, threats_of
from matchups.advice.trials import NO_SCORE, SLACK, Suggestion, Trials, rank, sides_with_all, spend
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Forecaster, Troops
from matchups.grades import WINS_EASILY
from matchups.roster import Roster

# So many armies are shown where none is likely to win.
_NEAREST = 3
# Two armies that spend this share of their cost on the same units are one suggestion.
_ALIKE = 0.45
# If a win costs less than this share of the enemy's cost, mixes are also tried at half that cost.
_FAR_CHEAPER = 0.7


class Advice(NamedTuple):
    armies: Sequence[Suggestion] = ()
    """Within the budget, and more likely to win than not. The best comes first."""
    nearest: Sequence[Suggestion] = ()
    """The best armies for the budget, if none is likely to win."""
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
    """Advises an army for each front. The search for the cheapest starts at `usual`, the enemy's cost."""

    def advise(front: Front) -> FrontAdvice:
        types, ruled_out_by = candidates(roster, front.enemy, choice, costs, usual * front.share)
        trials = _trials_for(roster, types, front.enemy, shore=choice.ships)
        advice = best_armies(trials, types, budget * front.share, usual * front.share)
        return FrontAdvice(front, budget * front.share, advice, ruled_out_by)

    fronts = fronts_of(roster, enemy, shore=choice.ships)
    return Plan([advise(front) for front in fronts], threats_of(roster, enemy, choice))


def _trials_for(roster: Roster, types: list[Candidate], enemy: Troops, *, shore: bool) -> Trials:
    forecaster = Forecaster(roster, shore=shore)
    # One table that has every unit spares the forecaster from making a new one for each batch.
    forecaster.table([roster.units[candidate.id] for candidate in types] + [unit for unit, _ in enemy])
    return Trials(forecaster, enemy)


def best_armies(trials: Trials, types: Sequence[Candidate], budget: float, usual: float) -> Advice:
    hidden = [candidate for candidate in types if candidate.is_out_of_reach]
    types = [candidate for candidate in types if not candidate.is_out_of_reach]
    tried = [army for army in search(trials, types, budget) if army.score > NO_SCORE]
    cheapest = _cheapest(trials, types, tried, usual)
    if cheapest and cheapest.cost <= budget * SLACK and not any(army.wins for army in tried):
        tried = [cheapest, *tried]
    out_of_reach = _best_out_of_reach(trials, hidden, budget, usual, cheapest)
    armies = _of_each_side([army for army in tried if army.is_favoured], types)
    return Advice(armies, [] if armies else _distinct(tried, _NEAREST), cheapest, out_of_reach)


def _best_out_of_reach(
    trials: Trials, types: list[Candidate], budget: float, usual: float, cheapest: Suggestion | None
) -> Suggestion | None:
    """The quickest win within the budget, or else one that undercuts the cheapest of the other units."""
    mixes = each_alone(types)
    if winners := [army for army in trials.play(spend(mix, budget) for mix in mixes) if army.wins]:
        return min(winners, key=lambda army: army.seconds)
    army = cheapest_win(trials, mixes, usual, cheapest)
    return None if army is cheapest else army


def _cheapest(
    trials: Trials, types: list[Candidate], tried: list[Suggestion], usual: float
) -> Suggestion | None:
    """The cheapest army that wins, whatever the budget."""
    # What is free in the cost that counts is cheapest, however many it takes.
    free = [candidate for candidate in types if not candidate.shown_cost]
    if free_win := cheapest_win(trials, each_alone(free), usual):
        return free_win
    cheapest = cheapest_win(trials, each_alone(types), usual, cheapest_of(tried))
    cheapest = _cheapest_mix(trials, types, usual, cheapest)
    if cheapest and cheapest.cost < usual * _FAR_CHEAPER:
        # One type may win so easily for the enemy's price that mixing pays only with less to spend.
        cheapest = _cheapest_mix(trials, types, usual / 2, cheapest)
    return cheapest


def _cheapest_mix(
    trials: Trials, types: list[Candidate], budget: float, cheapest: Suggestion | None
) -> Suggestion | None:
    """Scales down the mixes that are best for this budget, to see whether one undercuts `cheapest`."""
    armies = search(trials, types, budget)
    mixes = [army.shares for army in armies if len(army.squads) > 1]
    return cheapest_win(trials, mixes, budget, cheapest_of([cheapest, *armies]))


def _of_each_side(favoured: list[Suggestion], types: list[Candidate]) -> list[Suggestion]:
    """Where the sides are few and none is chosen, each gets its own armies."""
    sides = sorted({side for candidate in types for side in candidate.sides})
    pools = [[army for army in favoured if side in sides_with_all(army.squads)] for side in sides]
    if len(sides) >= SEARCH.many_sides:
        pools = [favoured]
    most = max(2, SEARCH.suggestions // (len(pools) or 1))
    return _best_first(dict.fromkeys(army for pool in pools for army in _worth_showing(pool, most)))


def _worth_showing(favoured: list[Suggestion], most: int) -> list[Suggestion]:
    """The best army, the winner that takes least effort to get, and then the next best."""
    ranked = _best_first(favoured)
    easiest = sorted((army for army in ranked if army.wins), key=lambda army: army.effort)
    return _distinct([*ranked[:1], *easiest[:1], *ranked], most)


def _best_first(armies: Iterable[Suggestion]) -> list[Suggestion]:
    """Easy wins are as good as each other, so among them the one that takes least effort to get leads."""
    ranked = sorted(armies, key=rank)
    easy_wins = sorted((army for army in ranked if army.chance >= WINS_EASILY), key=lambda army: army.effort)
    return easy_wins + [army for army in ranked if army.chance < WINS_EASILY]


def _distinct(ranked: Iterable[Suggestion], most: int) -> list[Suggestion]:
    """The first few armies, without any that is much like an earlier one."""
    chosen: list[Suggestion] = []
    for army in ranked:
        if len(chosen) < most and all(_overlap(army, earlier) < _ALIKE for earlier in chosen):
            chosen.append(army)
    return chosen


def _overlap(army: Suggestion, earlier: Suggestion) -> float:
    """The share of their cost that two armies spend on the same units. It is 1 if `army` only adds types."""
    their_counts = {candidate.like: count for candidate, count in earlier.squads}
    if their_counts.keys() <= {candidate.like for candidate in army.types}:
        return 1
    return sum(
        candidate.cost * min(count / army.cost, their_counts.get(candidate.like, 0) / earlier.cost)
        for candidate, count in army.squads
    )
