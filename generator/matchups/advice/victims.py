"""Chooses the few enemies that a unit's page says it beats: those that a player meets, and would build it
against.
"""

from collections.abc import Collection
from math import log
from typing import NamedTuple

from matchups.advice.answers import FIRST_SHOWN
from matchups.advice.availability import NamedUnits, is_rare, lines_of, needs_rare_building, sides_of
from matchups.advice.forcing import can_force
from matchups.advice.opponents import is_asked_about, meets
from matchups.advice.pace import seconds_allowed
from matchups.advice.played import has_lost
from matchups.advice.results import UnitResults
from matchups.advice.suitability import (
    can_be_sent,
    can_rely_on_kiting,
    has_bonus,
    is_makeshift,
    is_ordinary_troop,
    is_prey_of,
)
from matchups.forecast.result import Forecast
from matchups.grades import WINS
from matchups.roles import fighters_of, is_support, role_names_of, roles_of
from matchups.roster import Roster, Unit

# The search for victims of different roles looks no further down the list than this.
_MOST_CONSIDERED = 3 * FIRST_SHOWN


class _Obscurity(NamedTuple):
    """Sorts victims with the most telling first: the plain troops of the unit's own level and price."""

    is_aside: bool
    has_no_bonus: bool
    is_seldom_met: bool
    levels_apart: int
    price_gap: float


def victims(roster: Roster, results: UnitResults, answers_to_it: Collection[str]) -> list[Unit]:
    """A few that it beats at equal price. None is among the units that are named as answers to it."""
    unit = results.unit
    if is_support(roster, unit):
        return []
    named_against_it = {roster.units[name].name for name in answers_to_it}
    beaten = [
        other
        for other in fighters_of(roster).values()
        if _wins(roster, unit, other, results.forecasts[other.id])
        and other.name not in named_against_it
        and _is_worth_naming(roster, results, other)
    ]
    beaten.sort(key=lambda other: _obscurity(roster, unit, other))
    distinct = _distinct(roster, beaten)
    # Three roles say more than three units of one, unless that means going far down the list.
    first_of_role: dict[str, Unit] = {}
    for other in distinct:
        first_of_role.setdefault(role_names_of(roster)[other.id], other)
    others = [other for other in distinct if other not in first_of_role.values()]
    return [*first_of_role.values(), *others][:FIRST_SHOWN]


def _wins(roster: Roster, unit: Unit, other: Unit, forecast: Forecast | None) -> bool:
    """Whether it wins at equal price, and needs no kiting that a player could not count on."""
    if not (forecast and forecast.verdict == "left"):
        return False
    needs_kiting = forecast.kites == "left" and forecast.chance_with(forecast.standing_lead) < WINS
    return not needs_kiting or can_rely_on_kiting(roster, unit, other)


def _is_worth_naming(roster: Roster, results: UnitResults, other: Unit) -> bool:
    unit = results.unit
    is_ally = len(sides_of(roster)) > 1 and bool(unit.side) and other.side == unit.side
    return (
        not is_ally
        and not has_lost(roster, unit.id, other.id)
        and other.id not in lines_of(roster)[unit.id]
        and _is_fair_game(roster, results, other)
        and meets(roster, unit, other)
        and can_be_sent(roster, unit, other)
        and not (unit.speed and is_makeshift(roster, unit, other))
        and not is_prey_of(roster, unit, other)
        and can_force(roster, unit, other)
        and _is_killed_soon(roster, results, other)
    )


def _is_fair_game(roster: Roster, results: UnitResults, other: Unit) -> bool:
    """Whether it is the kind of enemy that a player builds this unit for."""
    unit = results.unit
    role = roles_of(roster)[unit.id]
    if unit.layer == "air":
        return is_asked_about(roster, other) or roles_of(roster)[other.id] == "anti-air"
    if not is_asked_about(roster, other):
        return False
    if other.layer == "air":
        return role == "anti-air" or has_bonus(roster, unit, other)
    if unit.speed and not other.speed:
        return role in ("artillery", "siege")
    return bool(results.matchups[other.id].other_kill)


def _is_killed_soon(roster: Roster, results: UnitResults, other: Unit) -> bool:
    """Whether a group of the same price kills the other within the time that a player would wait."""
    kill = results.matchups[other.id].kill
    if not kill:
        return False
    attackers_for_each = roster.prices[other.id] / roster.prices[results.unit.id]
    return kill.tick / roster.rules.steps_per_second / attackers_for_each <= seconds_allowed(roster, other)


def _obscurity(roster: Roster, unit: Unit, other: Unit) -> _Obscurity:
    is_artillery = roles_of(roster)[other.id] == "artillery"
    return _Obscurity(
        is_aside=not is_ordinary_troop(roster, other, unit),
        has_no_bonus=not has_bonus(roster, unit, other),
        is_seldom_met=is_artillery or is_rare(roster, other) or needs_rare_building(roster, other),
        levels_apart=abs(roster.levels[other.id] - roster.levels[unit.id]),
        price_gap=abs(log(roster.prices[other.id] / roster.prices[unit.id])),
    )


def _distinct(roster: Roster, units: list[Unit]) -> list[Unit]:
    """The first few, without any that is much the same as an earlier one."""
    named = NamedUnits(roster)
    kept: list[Unit] = []
    for unit in units:
        if not named.has_one_like(unit):
            named.add(unit)
            kept.append(unit)
    return kept[:_MOST_CONSIDERED]
