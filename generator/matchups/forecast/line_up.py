"""Sets out many fights at once for the squad model. js/model/line-up.js is its twin, for one.

A squad is all the units of one type, at one place on a line. Every array has the axes
(side, squad, weapon, enemy squad, fight), with a length of 1 where an axis does not apply.
"""

from dataclasses import dataclass, fields
from typing import NamedTuple, TypeVar

import numpy as np

from matchups.forecast.constants import Constants
from matchups.forecast.table import AIR, SEA, Flags, Floats, ForecastTable, Places, UnitStats, WeaponStats

SQUAD, WEAPON, ENEMY = 1, 2, 3
GONE = 1e-9
_EVERY = 0, SQUAD, WEAPON, ENEMY
# A weapon with no range is given this share of the longest, as a squad never closes the last gap.
_ARMS_LENGTH = 0.005
_Array = TypeVar("_Array", Floats, Flags, Places)


class Armies(NamedTuple):
    """A squad with a count of 0 is not there."""

    places: Places
    counts: Floats
    """Both are by side, squad and fight."""
    distance: Floats
    """By fight. Not a number where they start just out of range."""
    kites: Flags
    """By fight, whether an army with the longer range backs away."""


@dataclass
class Fights:
    number: Places
    """Each fight's place in the caller's list."""
    ticks: Floats
    fought: Floats
    """The ticks in which harm was done."""
    # Of an army.
    retreat: Floats
    """The speed at which it backs away."""
    room: Floats
    """The ticks for which it still can."""
    most_loss: Floats
    # Of a squad.
    count: Floats
    health: Floats
    """In whole units."""
    hurt: Floats
    """The share of its units that fire on top of what its health would say."""
    weight: Floats
    """One unit's share of its army's worth."""
    speed: Floats
    is_flying: Flags
    healing: Floats
    position: Floats
    """How far it is from the middle, towards its own rear."""
    # Of a weapon.
    range: Floats
    least_range: Floats
    reload: Floats
    chasing: Floats
    slowness: Floats
    climb: Floats
    """The part in which its target can get away: none, for a shot that follows it."""
    opening: Floats
    """The ticks of fire that are left until its first shots have landed."""
    opening_rate: Floats
    """Volleys a tick until then."""
    in_step: Floats
    """The share of its shots that are fired together."""
    falloff: Floats
    falloff_power: Floats
    least_share: Floats
    # Of a weapon or a squad against an enemy squad.
    share: Floats
    """One hit's damage over the target's health."""
    kills: Floats
    """One over the hits to kill."""
    landing: Floats
    """The hits of a firing that are not lost by straying or by chance."""
    front: Floats
    neighbours: Floats
    miss: Floats
    """In widths of a moving target, for each square of the ticks in flight."""
    scatter: Floats
    """In widths of the target, for each unit of distance."""
    stop_at: Floats
    """The gap that the squad closes to, or infinity if it does not go for this enemy."""

    def only(self, chosen: Flags) -> "Fights":
        return Fights(*(getattr(self, field.name)[..., chosen] for field in fields(self)))


def facing(of_squads: _Array) -> _Array:
    """The other side's values, along the axis of enemy squads."""
    return of_squads[::-1].swapaxes(SQUAD, ENEMY)


def line_up(table: ForecastTable, model: Constants, armies: Armies, number: Places, slots: int) -> Fights:
    """The fights with these numbers, whose units have at most `slots` weapons."""
    places, count = armies.places[..., number], armies.counts[..., number][:, :, None, None]
    mounted = np.moveaxis(table.mounts[:slots, places], 0, 2)[:, :, :, None]
    unit = UnitStats[Floats](*(stat[places[:, :, None, None]] for stat in table.units))
    weapon = WeaponStats[Floats](*(stat[mounted] for stat in table.weapons))
    enemy, second = UnitStats[Floats](*map(facing, unit)), table.rules.ticks_per_second
    damage = table.damage[mounted, facing(places[:, :, None, None])] * (count > 0) * facing(count > 0)
    share, harms = damage * weapon.critical / enemy.health, damage > 0

    # A bomb's stated range is only how early the run begins.
    release = np.where(unit.passes > 0, model.release * second * unit.speed, np.inf)
    reach = np.where(weapon.is_dropped * unit.passes > 0, release, weapon.range)
    longest = (reach * harms).max(_EVERY)
    reach = np.where(reach > 0, reach, _ARMS_LENGTH * np.where(longest > 0, longest, 1))
    farthest = (reach * harms).max(WEAPON, keepdims=True)
    hold = np.where(farthest > 0, farthest * (1 - model.range_edge), np.inf)
    # What makes passes cannot stand off.
    closest = np.minimum(np.minimum(hold, facing(hold)), release * (1 - model.range_edge))
    hold = np.where((unit.passes > 0) & (farthest > 0), closest, hold)
    is_airborne = (unit.ground == AIR) | (enemy.ground == AIR)
    # A building is taken to stand at the shore, where land and sea units can both get at it.
    can_get_at = is_airborne | (unit.ground == enemy.ground) | (enemy.speed == 0)
    stop_at = np.where((unit.speed > 0) & can_get_at, hold, np.inf)

    # Most shots are fired from where the armies end up, however far the weapon could reach.
    meeting = np.minimum(
        reach * (1 - model.range_edge), np.minimum(stop_at, facing(stop_at)).min(ENEMY, keepdims=True)
    )
    delay = meeting * weapon.slowness + weapon.climb + model.aim * second + weapon.wind_up
    reload = np.maximum(weapon.reload, unit.passes * model.pass_seconds * second)
    shoots = (weapon.is_melee == 0) & (weapon.range > model.melee * second * unit.speed)
    is_open = is_airborne | (unit.ground == SEA) | (weapon.climb > 0)
    breadth = np.select(
        [is_open, shoots & table.rules.shots_pass_friends, unit.speed == 0, weapon.is_melee > 0],
        [model.open_front, model.passing_front, model.fixed_front, model.melee_front],
        1,
    )
    spacing = np.where(enemy.size > 0, enemy.size, weapon.blast)
    neighbours = np.where(weapon.blast > 0, model.splash * (weapon.blast / spacing) ** 2, 0)
    width = np.where(enemy.size > 0, enemy.size + model.miss_splash * weapon.blast, np.inf)
    guidance = np.where(weapon.is_homing > 0, model.homing, 1)
    worth = np.maximum(unit.price, GONE)
    # A turret fires as it goes. Another unit runs only for what is left of its reload.
    running = (1 - (weapon.wind_up + unit.turn) / reload).clip(0) * (shoots & harms & (reach == farthest))
    pace = model.kite * unit.speed * unit.can_kite * running.max((WEAPON, ENEMY), keepdims=True)
    retreat, room = _retreat(model, unit, count, farthest, pace * armies.kites[number])
    has_shooters, fights_back = (
        np.asarray(has.any(_EVERY[1:], keepdims=True)) for has in (shoots & harms, harms)
    )
    return Fights(
        number=number,
        ticks=np.zeros(len(number)),
        fought=np.zeros(len(number)),
        retreat=retreat,
        room=room * second * np.where(facing(has_shooters), 1, model.circling),
        most_loss=np.where(fights_back, model.most_loss, model.most_free_loss),
        count=count,
        health=count.astype(float),
        hurt=model.hurt * unit.health / (unit.health * count).sum(SQUAD, keepdims=True),
        weight=worth / (worth * count).sum(SQUAD, keepdims=True),
        speed=unit.speed,
        is_flying=unit.ground == AIR,
        healing=unit.healing,
        position=_positions(
            model, unit, count, farthest, stop_at, armies.distance[number], has_speeds=table.has_speeds
        ),
        range=reach,
        least_range=weapon.least_range,
        reload=reload,
        landing=weapon.hits ** (1 - model.stray) * weapon.hit_chance * (1 - enemy.dodge),
        chasing=np.where(shoots, model.chasing, 1),
        slowness=weapon.slowness,
        climb=weapon.climb * (weapon.is_homing == 0),
        opening=delay,
        opening_rate=model.first_volleys / delay,
        in_step=np.minimum(1, model.overkill_reload * second / reload)
        * np.where(weapon.slowness > 0, 1, model.instant_overkill),
        falloff=weapon.falloff,
        falloff_power=weapon.falloff_power,
        least_share=weapon.least_share,
        share=share,
        kills=1 / np.ceil(1 / share - GONE).clip(1),
        front=model.front * (reload / second / model.usual_reload) ** model.wait * breadth,
        neighbours=neighbours * np.where(enemy.ground == AIR, model.air_splash, 1),
        miss=model.miss * guidance * enemy.speed / second / width,
        scatter=model.scatter * weapon.scatter / width,
        stop_at=stop_at,
    )


def _positions(
    model: Constants,
    unit: UnitStats[Floats],
    count: Floats,
    farthest: Floats,
    stop_at: Floats,
    distance: Floats,
    *,
    has_speeds: bool,
) -> Floats:
    both_move = ((unit.speed > 0) & (count > 0)).any(_EVERY[1:]).all(0)
    # Nothing walks up to a tower that it cannot harm, so that fight starts in range too.
    starts_apart = both_move | (stop_at < np.inf).any(_EVERY)
    longest = farthest.max(_EVERY)
    shortest = np.where(farthest > 0, farthest, longest).min(_EVERY)
    # Between towers, the longer range chooses where to stand. In a game without speeds, all are in range.
    standing = (longest if has_speeds else shortest) * (1 - model.range_edge)
    usual = np.where(starts_apart, longest * model.start, standing)
    depth = count / count.sum(SQUAD, keepdims=True) * unit.size * model.depth * starts_apart
    # Squads that move and reach alike stand together, so that splitting one changes nothing.
    reach = farthest.max(ENEMY, keepdims=True)
    is_like_last = (unit.speed == np.roll(unit.speed, 1, SQUAD)) & (reach == np.roll(reach, 1, SQUAD))
    behind = np.maximum.accumulate(np.where(is_like_last, 0, np.cumsum(depth, SQUAD) - depth), SQUAD)
    return np.asarray(np.where(np.isnan(distance), usual, distance) / 2 + behind)


def _retreat(
    model: Constants, unit: UnitStats[Floats], count: Floats, farthest: Floats, pace: Floats
) -> tuple[Floats, Floats]:
    """An army that outranges its enemy backs away at the pace of its slowest. Its speed, and its seconds."""
    reach = farthest.max((SQUAD, ENEMY), keepdims=True)
    pace = np.where(count > 0, pace, np.inf).min(SQUAD, keepdims=True)
    chase = facing((unit.speed * (count > 0) * (unit.passes == 0)).max(SQUAD, keepdims=True))
    speed = np.where((reach > facing(reach)) & (chase > 0), pace, 0)
    gap = np.fmin(1, (1 - facing(reach) / reach) / model.slim)
    return speed, model.room * np.fmax(1, speed / chase) ** 2 * gap
