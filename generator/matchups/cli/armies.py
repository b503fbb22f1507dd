"""An army in words."""

from collections.abc import Iterable, Sequence

from matchups.forecast.fights import Fight, Troops
from matchups.forecast.grades import grade
from matchups.forecast.result import Forecast
from matchups.roster import Roster, Unit
from matchups.wording.caveats import BOMBER, CHANCE, unit_caveats
from matchups.wording.figures import number
from matchups.wording.forecasts import army_name, say
from matchups.wording.units import cost_name


def army_cost(roster: Roster, troops: Troops) -> dict[str, float]:
    return {cost: sum(unit.cost[cost] * count for unit, count in troops) for cost in roster.costs}


def _cost_text(roster: Roster, troops: Troops) -> str:
    return ", ".join(f"{number(n)} {cost_name(cost)}" for cost, n in army_cost(roster, troops).items() if n)


def army_text(roster: Roster, troops: Troops) -> str:
    """Its squads, and in brackets what they cost."""
    return f"{army_name(roster, troops)} ({_cost_text(roster, troops) or 'free'})"


def losses(troops: Troops, survivors: Sequence[int]) -> Troops:
    return [(unit, count - alive) for (unit, count), alive in zip(troops, survivors, strict=True)]


def survivors_text(roster: Roster, troops: Troops, survivors: Sequence[int]) -> str:
    """Of the winner."""
    lost, living = losses(troops, survivors), [(u, n) for (u, _), n in zip(troops, survivors, strict=True)]
    if not any(count for _, count in lost):
        return say("noneLost")
    cost = _cost_text(roster, lost)
    return say("survivors", units=army_name(roster, living)) + (
        f" {say('losses', cost=cost)}" if cost else ""
    )


def army_notes(units: Iterable[Unit]) -> list[str]:
    """Unlike the exact figures, a forecast has bombers make their passes, and counts chance."""
    return [caveat.text for caveat in unit_caveats(units) if caveat not in (BOMBER, CHANCE)]


def ending_text(roster: Roster, fight: Fight, result: Forecast) -> str:
    """What the favourite has left, unless the fight is even or has no end."""
    if result.chance is None or not grade(result.chance) or min(result.health):
        return ""
    won = result.lead < 0
    return (
        say("unscathed")
        if result.health[won] == 1
        else survivors_text(roster, fight[won], result.survivors[won])
    )
