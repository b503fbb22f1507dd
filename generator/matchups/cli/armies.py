"""An army in words."""

from collections.abc import Iterable, Sequence

from matchups.english import listed
from matchups.forecast.fights import Troops
from matchups.roster import Roster, Unit
from matchups.wording.caveats import BOMBER, unit_caveats
from matchups.wording.figures import number
from matchups.wording.forecasts import say, squad
from matchups.wording.units import cost_name


def army_cost(roster: Roster, troops: Troops) -> dict[str, float]:
    return {cost: sum(unit.cost[cost] * count for unit, count in troops) for cost in roster.costs}


def _cost_text(roster: Roster, troops: Troops) -> str:
    return ", ".join(f"{number(n)} {cost_name(cost)}" for cost, n in army_cost(roster, troops).items() if n)


def army_name(roster: Roster, troops: Troops) -> str:
    return listed([squad(roster, unit, count) for unit, count in troops if count])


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
    """Unlike the exact figures, a forecast has bombers make their passes."""
    return [caveat.text for caveat in unit_caveats(units) if caveat != BOMBER]
