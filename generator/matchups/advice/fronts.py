"""Splits an enemy army into the fights that it really is. js/model/fronts.js is its twin."""

from typing import NamedTuple

from matchups.advice.availability import alike_of, can_field, fielders_of
from matchups.advice.candidates import Choice, price_of, usable_units
from matchups.advice.forcing import weapons_against
from matchups.combat.hit import mean_damage
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Troops
from matchups.forecast.table import GROUNDS, LAND, SEA, weapon_stats
from matchups.roles import is_support
from matchups.roster import Roster, Unit
from matchups.support_roles import dps_over_time

_MOST_KILLERS = 3


class Front(NamedTuple):
    """A part of the enemy that one army can fight, with a forecast."""

    enemy: Troops
    share: float
    """Of the whole enemy's price, and so of the budget."""


class Threat(NamedTuple):
    """An enemy unit that would leave any fight without a forecast."""

    unit: Unit
    number: int
    reason: str
    """The key of the phrase that says why."""
    killers: list[Unit]
    """The units that kill it soonest for their price."""
    ruled_out_by: str
    """The name of the test in `usable_units` that leaves no killer, or else empty."""


def why_no_forecast(unit: Unit) -> str:
    """The key of the phrase that says why a unit's fights have no forecast, or else an empty text.

    forecast/blind_spots.py has the same cases.
    """
    if unit.uncounted:
        return "selfDestructs"
    if any(weapon.stockpile and weapon.does_harm for weapon in unit.weapons):
        return "stockpile"
    return "submarines" if unit.layer == "underwater" else ""


def fronts_of(roster: Roster, enemy: Troops, *, shore: bool) -> list[Front]:
    """Splits the enemy into fronts, the dearest first. Units whose fights have no forecast are in none.

    Land and sea are two fronts unless they meet at the shore. Aircraft join the land. Support that does no
    harm is no front of its own, unless the enemy has nothing else.
    """
    known = [(unit, count) for unit, count in enemy if not why_no_forecast(unit)]
    parts = [known] if known else []
    if not shore and {LAND, SEA} <= {GROUNDS[unit.layer] for unit, _ in known}:
        on_land = [(unit, count) for unit, count in known if GROUNDS[unit.layer] != SEA]
        at_sea = [(unit, count) for unit, count in known if GROUNDS[unit.layer] == SEA]
        parts = [on_land, at_sea]
    whole_price = price_of(roster, enemy)
    if not _is_harmless_support(roster, enemy):
        whole_price -= sum(price_of(roster, part) for part in parts if _is_harmless_support(roster, part))
        parts = [part for part in parts if not _is_harmless_support(roster, part)]
    prices = [price_of(roster, part) for part in parts]
    shares = [price / whole_price if all(prices) else 1 / len(parts) for price in prices]
    return sorted(map(Front, parts, shares), key=lambda front: -front.share)


def _is_harmless_support(roster: Roster, troops: Troops) -> bool:
    return all(is_support(roster, unit) and not (unit.armed or unit.summons) for unit, _ in troops)


def threats_of(roster: Roster, enemy: Troops, choice: Choice) -> list[Threat]:
    threats = []
    for unit, count in enemy:
        if reason := why_no_forecast(unit):
            units, ruled_out_by = usable_units(roster, [(unit, count)], choice)
            threats.append(Threat(unit, count, reason, _killers(roster, units, unit, choice), ruled_out_by))
    return threats


def _killers(roster: Roster, units: list[Unit], target: Unit, choice: Choice) -> list[Unit]:
    """The units that kill it soonest for their price. With a few sides to choose from, each has one."""
    ranked = sorted(units, key=lambda unit: -_kills_for_price(roster, unit, target))
    sides = {side for unit in units for side in fielders_of(roster)[unit.id]}
    if not choice.side and 1 < len(sides) < SEARCH.many_sides:
        best_of_sides = {next(unit.id for unit in ranked if can_field(roster, side, unit)) for side in sides}
        ranked = [unit for unit in ranked if unit.id in best_of_sides]
    firsts: dict[str, Unit] = {}
    for unit in ranked:
        firsts.setdefault(alike_of(roster)[unit.id].id, unit)
    return list(firsts.values())[:_MOST_KILLERS]


def _kills_for_price(roster: Roster, unit: Unit, target: Unit) -> float:
    """Its kills in a tick if every shot hits, divided by its price.

    A walking bomb must die before it arrives, so against one, range counts too.
    """
    kills = 0.0
    for weapon in weapons_against(roster, unit, target):
        stats = weapon_stats(weapon, roster.rules)
        share = min(1, mean_damage(weapon, target, roster.rules) / target.hit_points)
        poison = dps_over_time(roster, weapon) / roster.rules.ticks_per_second / target.hit_points
        kills += (share * stats.hits / stats.reload + poison) * (weapon.range if target.self_destructs else 1)
    return kills / roster.prices[unit.id]
