"""Works out whether a unit is worth building against anything, and what could counter it.

Both are a side's best answer to an enemy that it has seen. docs/balancing.md gives the method.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from matchups.advice.availability import alike_of, can_field, can_get_at, fielders_of, has_movers, lines_of
from matchups.advice.forcing import weapons_against
from matchups.advice.mixes import valued_units
from matchups.advice.opponents import is_asked_about
from matchups.advice.prospects import first_level
from matchups.advice.suitability import can_be_sent
from matchups.advice.zero_sum import solve
from matchups.forecast.table import Floats
from matchups.roster import Roster, Unit, per_roster


class Use(NamedTuple):
    """How a unit does against the mix of enemies that suits it best."""

    edge: float
    """How far it is then ahead of the best alternative, and of an even trade. Below 0 it is behind."""
    enemies: list[str]
    """The ids of those enemies, the commonest first."""
    rival: str | None
    """The id of the alternative that comes nearest, or None if just an even trade does."""


def alternatives_to(roster: Roster, unit: Unit) -> list[Unit]:
    """The units of its kind that every player who can build this one can build too, and as many of."""
    fielders = fielders_of(roster)
    sides = set(fielders[unit.id])
    factories = set(unit.built_by) & roster.playable
    return [
        other
        for other in valued_units(roster)
        if factories.issubset(other.built_by)
        and sides.issubset(fielders[other.id])
        and roster.levels[other.id] <= roster.levels[unit.id]
        and bool(other.speed) == bool(unit.speed)
        and other is not unit
        and not other.limit
    ]


def enemies_of(roster: Roster, unit: Unit) -> list[Unit]:
    """The troops and towers that a player might build it against."""
    alike = alike_of(roster)
    others = [other for other in _usual_enemies(roster) if alike[other.id] is not alike[unit.id]]
    can_close_in = bool(unit.speed) or not has_movers(roster)
    return [other for other in others if can_get_at(unit, other) and (can_close_in or other.speed)]


@per_roster
def _usual_enemies(roster: Roster) -> list[Unit]:
    """Nearly everything beats anti-air, and nobody builds a unit for that."""
    units = valued_units(roster)
    return [unit for unit in units if is_asked_about(roster, unit)] or units


def use_of(choices: Sequence[Unit], enemies: Sequence[Unit], edges: Floats) -> Use | None:
    """The use of the first of these choices, or None if it has no fight. `edges` is by choice and enemy.

    In this game we pick the enemies, and the other player picks what to build in place of our unit.
    """
    # An enemy with which it has no fight is no reason to build it.
    fought = np.flatnonzero(edges[0])
    if not fought.size:
        return None
    even_trade = np.zeros(len(enemies))
    advantages = edges[0] - np.vstack([edges[1:], even_trade])
    solution = solve(advantages[:, fought].T)
    suiting = [place for place in np.argsort(-solution.ours, kind="stable") if solution.ours[place] > 0]
    rivals = solution.theirs[:-1]
    return Use(
        edge=solution.value,
        enemies=[enemies[fought[place]].id for place in suiting],
        rival=choices[1 + int(rivals.argmax())].id if rivals.any() else None,
    )


def hunts_submarines(roster: Roster, unit: Unit) -> bool:
    """Whether it may have a use that we cannot see, as fights with submarines have no forecast."""
    submarines = roster.by_layer.get("underwater", ())
    return any(weapons_against(roster, unit, other) for other in submarines if other.armed and other.speed)


def could_counter(roster: Roster, troop: Unit, unit: Unit, side: str) -> bool:
    """Whether a side could send a troop against a unit, at its level or below. An empty side is any."""
    # A tower waits to be attacked. That does answer aircraft, which must come near to do harm.
    can_get_there = bool(troop.speed) or unit.layer == "air" or not has_movers(roster)
    return (
        can_get_there
        and roster.levels[troop.id] <= max(roster.levels[unit.id], first_level(roster))
        and troop.id not in lines_of(roster)[unit.id]
        and can_field(roster, side, troop)
        and can_be_sent(roster, troop, unit)
    )
