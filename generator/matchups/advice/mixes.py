"""Works out each side's best mix against the other's best mix. docs/balancing.md gives the method.

Each side divides its money among its troops. Every unit that it buys meets the enemy's in proportion to what
the enemy spent on them, and gains the edge of their fight. That is a zero-sum game, which zero_sum.py solves.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from matchups.advice.availability import can_field, has_movers, has_other_work
from matchups.advice.fronts import why_no_forecast
from matchups.advice.zero_sum import solve
from matchups.combat.hit import can_aim
from matchups.forecast.table import GROUNDS, SEA, Floats
from matchups.game import NEARLY_AS_GOOD
from matchups.roles import fighters_of, roles_of, supporters_of
from matchups.roster import Roster, Unit, per_roster

# A bystander cannot stop troops that it has no fight with, so they have this edge over it.
_EDGE_OVER_BYSTANDERS = log(2)
# A share below this is the noise of the method.
_LEAST_SHARE = 0.005


class Mix(NamedTuple):
    shares: dict[str, float]
    """By id, the share of its money that a side spends on each unit, the largest first."""
    others: list[str]
    """The ids of its other units, in the order of how well they do against the enemy's best mix."""
    nearly_as_good: list[str]
    """The first of those, as far as they do nearly as well as the mix itself."""


class Contest(NamedTuple):
    """How two sides fare when each builds its best mix."""

    edge: float
    """That of the first side."""
    mixes: tuple[Mix, Mix]


def is_valued(roster: Roster, unit: Unit) -> bool:
    """The worth of a builder, a scout, a ram or a crawling bomb does not lie in a fight that we forecast."""
    role = roles_of(roster)[unit.id]
    is_special = has_other_work(roster, unit) or role == "strike aircraft"
    is_for_buildings = role == "siege" and _has_buildings(roster)
    return unit.id in fighters_of(roster) and not (is_special or is_for_buildings or why_no_forecast(unit))


@per_roster
def _has_buildings(roster: Roster) -> bool:
    return has_movers(roster) and any(not unit.speed for unit in roster.units.values())


@per_roster
def valued_units(roster: Roster) -> list[Unit]:
    return [unit for unit in fighters_of(roster).values() if is_valued(roster, unit)]


@per_roster
def fighting_support(roster: Roster) -> list[Unit]:
    """The support units that might win on their own, as a summoner with strong summons does."""
    supporters = supporters_of(roster).values()
    return [unit for unit in supporters if (unit.armed or unit.summons) and not why_no_forecast(unit)]


@per_roster
def troops_of_mixes(roster: Roster) -> list[Unit]:
    """The units that a mix can be made of. A tower cannot go to the enemy, so it is in none."""
    units = valued_units(roster) + fighting_support(roster)
    return [unit for unit in units if unit.speed or not has_movers(roster)]


def troops_at(roster: Roster, side: str, level: int | None, *, at_sea: bool) -> list[Unit]:
    """A side's ships, or else its troops of the land and the air, up to a level."""
    return [
        unit
        for unit in troops_of_mixes(roster)
        if can_field(roster, side, unit)
        and (level is None or roster.levels[unit.id] <= level)
        and at_sea == (GROUNDS[unit.layer] == SEA)
    ]


@per_roster
def is_game_of_ships(roster: Roster) -> bool:
    """Whether sides are decided at sea, as they have ships and no troops on land."""
    layers = {unit.layer for unit in troops_of_mixes(roster)}
    return "surface" in layers and "land" not in layers


def contest_between(roster: Roster, ours: Sequence[Unit], theirs: Sequence[Unit], edges: Floats) -> Contest:
    """`edges` has each of ours against each of theirs. Both sides must have a unit."""
    our_bystanders = _are_bystanders(roster, ours, theirs)[:, None]
    without_a_fight = _EDGE_OVER_BYSTANDERS * (_are_bystanders(roster, theirs, ours) - our_bystanders)
    gains = np.where(edges == 0, without_a_fight, edges)
    solution = solve(gains)
    our_mix = _mix(ours, solution.ours, gains @ solution.theirs)
    their_mix = _mix(theirs, solution.theirs, -solution.ours @ gains)
    return Contest(solution.value, (our_mix, their_mix))


def can_fight(ours: Sequence[Unit], theirs: Sequence[Unit]) -> bool:
    """Whether any unit of either side can aim at one of the other."""
    return _can_aim_at(ours, theirs) or _can_aim_at(theirs, ours)


def _can_aim_at(units: Sequence[Unit], enemies: Sequence[Unit]) -> bool:
    return any(can_aim(weapon, enemy) for unit in units for weapon in unit.weapons for enemy in enemies)


def _are_bystanders(roster: Roster, units: Sequence[Unit], enemies: Sequence[Unit]) -> Floats:
    """Those are the interceptors, and any other unit that can aim at none of these enemies."""
    roles = roles_of(roster)
    return np.array(
        [roles[unit.id] == "fighter" or not _can_aim_at([unit], enemies) for unit in units], float
    )


def _mix(units: Sequence[Unit], shares: Floats, edges: Floats) -> Mix:
    """`edges` has that of each unit against the enemy's best mix."""
    behind = edges.max() - edges
    chosen = [place for place in np.argsort(-shares, kind="stable") if shares[place] >= _LEAST_SHARE]
    others = [place for place in np.argsort(behind, kind="stable") if place not in chosen]
    return Mix(
        shares={units[place].id: float(shares[place]) for place in chosen},
        others=[units[place].id for place in others],
        nearly_as_good=[units[place].id for place in others if behind[place] <= -log(NEARLY_AS_GOOD)],
    )
