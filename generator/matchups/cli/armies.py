"""Describes an army, its losses and its survivors in words, for the terminal."""

from collections.abc import Iterable, Sequence

from matchups.forecast.fights import Fight, Troops
from matchups.forecast.result import Forecast
from matchups.grades import standing
from matchups.roster import Roster, Unit
from matchups.wording.caveats import BOMBER, CHANCE, unit_caveats
from matchups.wording.forecasts import army_name, say
from matchups.wording.numbers import number
from matchups.wording.units import cost_name


def army_cost(roster: Roster, troops: Troops) -> dict[str, float]:
    return {cost: sum(unit.cost[cost] * count for unit, count in troops) for cost in roster.costs}


def _cost_text(roster: Roster, troops: Troops) -> str:
    amounts = army_cost(roster, troops)
    return ", ".join(f"{number(amount)} {cost_name(cost)}" for cost, amount in amounts.items() if amount)


def army_text(roster: Roster, troops: Troops) -> str:
    """Its squads, and in brackets what they cost."""
    return f"{army_name(roster, troops)} ({_cost_text(roster, troops) or 'free'})"


def losses(troops: Troops, survivors: Sequence[int]) -> Troops:
    return [(unit, count - alive) for (unit, count), alive in zip(troops, survivors, strict=True)]


def survivors_text(roster: Roster, troops: Troops, survivors: Sequence[int]) -> str:
    """What the winner has left, and what its losses cost."""
    lost = losses(troops, survivors)
    if not any(count for _, count in lost):
        return say("survives" if sum(survivors) == 1 else "noneLost")
    text = say("survivors", units=army_name(roster, _living(troops, survivors)))
    cost = _cost_text(roster, lost)
    return f"{text} {say('losses', cost=cost)}" if cost else text


def army_notes(units: Iterable[Unit]) -> list[str]:
    """The caveats that apply to a forecast, which has bombers make their passes and counts chance."""
    return [caveat.text for caveat in unit_caveats(units) if caveat not in (BOMBER, CHANCE)]


def ending_text(roster: Roster, fight: Fight, result: Forecast) -> str:
    """What is left at the end, and how long that takes if it is slow. Empty for an even fight."""
    if not standing(result.chance):
        return ""
    text = _what_is_left(roster, fight, result)
    minutes = int(result.ticks / roster.rules.ticks_per_second / 60 + 0.5)
    return f"{text} {say('slow', minutes=number(minutes))}" if result.is_slow else text


def _what_is_left(roster: Roster, fight: Fight, result: Forecast) -> str:
    winner = 1 if result.lead < 0 else 0
    loser = 1 - winner
    if all(result.health):
        ours = army_name(roster, _living(fight[winner], result.survivors[winner]))
        theirs = army_name(roster, _living(fight[loser], result.survivors[loser]))
        return say("unfinished", ours=ours, theirs=theirs)
    if result.health[winner] == 1 and any(unit.summons for unit, _ in fight[winner]):
        return say("onlySummonsHurt")
    if result.health[winner] == 1:
        return say("oneUnscathed" if result.counts[winner] == 1 else "unscathed")
    return survivors_text(roster, fight[winner], result.survivors[winner])


def _living(troops: Troops, survivors: Sequence[int]) -> Troops:
    return [(unit, alive) for (unit, _), alive in zip(troops, survivors, strict=True)]
