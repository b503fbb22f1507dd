"""The squad model, for many fights at once. templates/js/forecast.js is its twin, for one.

A squad is all the units of one type, at one place on a line. Every array has the axes
(side, squad, weapon, enemy squad, fight), with a length of 1 where an axis does not apply.
"""

from dataclasses import dataclass, fields
from typing import NamedTuple, TypeVar

import numpy as np

from matchups.forecast.constants import MODEL
from matchups.forecast.figures import AIR, Flags, Floats, ForecastTable, Places

_SQUAD, _WEAPON, _ENEMY = 1, 2, 3
_GONE = 1e-9
# A weapon with no range is given this share of the longest, as a squad never closes the last gap.
_ARMS_LENGTH = 0.005
_BATCH_CELLS = 40_000
_Array = TypeVar("_Array", Floats, Flags, Places)


class Endings(NamedTuple):
    health: Floats
    """The share left, by side and fight."""
    ticks: Floats


@dataclass
class _Fights:
    number: Places
    """Each fight's place in the caller's list."""
    ticks: Floats
    # Of a squad.
    count: Floats
    health: Floats
    """In whole units."""
    weight: Floats
    """One unit's share of its army's worth."""
    speed: Floats
    healing: Floats
    position: Floats
    """How far it is from the middle, towards its own rear."""
    # Of a weapon.
    range: Floats
    reload: Floats
    hits: Floats
    landing: Floats
    """The hits of a firing that do not go astray."""
    delay: Floats
    """Ticks from aiming to hitting."""
    banked: Floats
    """Volleys still to come on top of steady fire. Negative while the first shots are in flight."""
    front: Floats
    falloff: Floats
    falloff_power: Floats
    least_share: Floats
    # Of a weapon or a squad against an enemy squad.
    share: Floats
    """One hit's damage over the target's health."""
    kills: Floats
    """One over the hits to kill."""
    neighbours: Floats
    miss: Floats
    is_airborne: Flags
    stop_at: Floats
    """The gap that the squad closes to, or infinity if it does not go for this enemy."""

    def only(self, chosen: Flags) -> "_Fights":
        return _Fights(*(getattr(self, field.name)[..., chosen] for field in fields(self)))


def simulate(table: ForecastTable, places: Places, counts: Floats, distance: float | None = None) -> Endings:
    """`places` and `counts` are by side, squad and fight. A squad with a count of 0 is not there."""
    _, squads, total = places.shape
    endings = Endings(np.zeros((2, total)), np.zeros(total))
    # Fights with as many weapons go together, in batches that fit the processor's cache.
    slots = np.maximum(1, (table.weapon_counts[places] * (counts > 0)).max(axis=(0, 1)))
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        for weapons in set(slots.tolist()):
            numbers = np.flatnonzero(slots == weapons)
            size = max(1, _BATCH_CELLS // (2 * squads**2 * weapons))
            for batch in (numbers[start : start + size] for start in range(0, len(numbers), size)):
                _play(
                    _line_up(table, places[..., batch], counts[..., batch], weapons, distance, batch), endings
                )
    return endings


def _facing(of_squads: _Array) -> _Array:
    """The other side's values, along the axis of enemy squads."""
    return of_squads[::-1].swapaxes(_SQUAD, _ENEMY)


def _line_up(
    table: ForecastTable, places: Places, counts: Floats, slots: int, distance: float | None, number: Places
) -> _Fights:
    unit, count = places[:, :, None, None], counts[:, :, None, None]
    health, price, speed, size, ground, healing = (figure[unit] for figure in table.units)
    weapon = np.moveaxis(table.mounts[:slots, places], 0, 2)[:, :, :, None]
    reach, reload, hits, flight, blast, falloff, falloff_power, least_share = (
        figure[weapon] for figure in table.weapons
    )
    damage = table.damage[weapon, _facing(unit)] * (count > 0) * _facing(count > 0)

    longest = (reach * (damage > 0)).max(axis=(0, _SQUAD, _WEAPON, _ENEMY))
    reach = np.where(reach > 0, reach, _ARMS_LENGTH * np.where(longest > 0, longest, 1))
    share = damage / _facing(health)
    kills = 1 / np.ceil(1 / share - _GONE).clip(1)
    # A squad closes to the range of the weapon that does most against that enemy.
    rate = kills * hits / reload
    best = np.where(rate >= rate.max(_WEAPON, keepdims=True), reach, 0).max(_WEAPON, keepdims=True)
    hold = np.where((damage > 0).any(_WEAPON, keepdims=True), best * (1 - MODEL.range_edge), np.inf)
    is_airborne = (ground == AIR) | _facing(ground == AIR)
    stop_at = np.where((speed > 0) & (is_airborne | (ground == _facing(ground))), hold, np.inf)

    every = (0, _SQUAD, _WEAPON, _ENEMY)
    nearest = hold.min(axis=every)
    # Where nothing can move, the fight can only begin in range.
    usual = np.where(
        ((speed > 0) & (count > 0)).any(axis=every),
        MODEL.start * np.where(damage > 0, reach, 0).max(axis=every),
        np.where(nearest < np.inf, nearest, 0),
    )
    depth = (count > 0) * size * MODEL.depth
    position = (usual if distance is None else distance) / 2 + np.cumsum(depth, _SQUAD) - depth

    worth = np.maximum(price, _GONE)
    delay = flight + MODEL.aim * table.ticks_per_second
    spacing = np.where(_facing(size) > 0, _facing(size), blast)
    span = _facing(size) + MODEL.miss_splash * blast
    return _Fights(
        number=number,
        ticks=np.zeros(len(number)),
        count=count,
        health=count.astype(float),
        weight=worth / (worth * count).sum(_SQUAD, keepdims=True),
        speed=speed,
        healing=healing,
        position=position,
        range=reach,
        reload=reload,
        hits=hits,
        landing=hits ** (1 - MODEL.stray),
        delay=delay,
        banked=MODEL.first_volleys - delay / reload,
        front=MODEL.front * (1 + MODEL.arc * flight / table.ticks_per_second),
        falloff=falloff,
        falloff_power=falloff_power,
        least_share=least_share,
        share=share,
        kills=kills,
        neighbours=np.where(blast > 0, MODEL.splash * (blast / spacing + MODEL.splash_margin) ** 2, 0),
        miss=np.where((span > 0) & _facing(ground != AIR), MODEL.miss * flight * _facing(speed) / span, 0),
        is_airborne=is_airborne,
        stop_at=stop_at,
    )


def _play(fights: _Fights, endings: Endings) -> None:
    for steps_left in range(MODEL.most_steps, 0, -1):
        goes_on = _step(fights) & (steps_left > 1)
        if goes_on.sum() <= 0.7 * len(goes_on):
            endings.health[:, fights.number] = (fights.health * fights.weight).sum(_SQUAD)[:, 0, 0]
            endings.ticks[fights.number] = fights.ticks
            if not goes_on.any():
                return
            fights = fights.only(goes_on)


def _step(f: _Fights) -> Flags:
    """Moves every fight on by as long a step as it allows. Gives, for each, whether anything happened."""
    is_alive = f.health > 0
    living = np.where(is_alive, np.minimum(f.count, MODEL.hurt + f.health * (2 - f.health / f.count)), 0)
    enemies = _facing(living)
    ahead = f.position + _facing(f.position)
    gap = np.abs(ahead)

    walks = np.where((enemies > 0) & is_alive & (f.stop_at < np.inf), gap - f.stop_at, np.inf)
    walk = walks.min(_ENEMY, keepdims=True)
    goal = np.where(walks == walk, ahead, -np.inf).max(_ENEMY, keepdims=True)
    is_moving = (walk < np.inf) & (walk > _GONE * np.abs(goal))

    in_range = np.where((f.share > 0) & (enemies > 0), ((1 - gap / f.range) / MODEL.range_edge).clip(0, 1), 0)
    engaged = in_range.max(_ENEMY, keepdims=True)
    # Fire is shared among the enemy squads in range by their numbers, and goes more to the near ones.
    draw = in_range * enemies / (gap + MODEL.range_edge * f.range)
    crowding = np.where(
        f.is_airborne, 1, np.minimum(1, f.front / living.sum(_SQUAD, keepdims=True)) ** MODEL.crowding
    )
    firing = living * engaged * crowding * draw / draw.sum(_ENEMY, keepdims=True)

    kills, splash = f.kills, np.minimum(1, f.share)
    if f.falloff.any():
        kept = np.maximum(f.least_share, 1 - f.falloff * np.minimum(1, gap / f.range) ** f.falloff_power)
        kills = np.where(kept < 1, 1 / np.maximum(1, 1 / (f.share * kept) + 0.5), kills)
        splash = splash * kept
    # Shots are wasted on a unit that others already in flight will kill. Blasts overlap as far as each is
    # deadly.
    waste = MODEL.overkill * np.minimum(1, kills * f.hits) * np.minimum(1, f.delay / f.reload) / enemies
    waste = np.maximum(0, firing - 1) * np.minimum(MODEL.most_waste, waste)
    others = np.maximum(0, enemies - 1)
    caught = f.neighbours * others / (others + MODEL.splash_thinning + f.neighbours)
    miss = f.miss * np.where(_facing(is_moving), 1, MODEL.miss_standing)
    each_hit = (kills / (1 + waste) + splash * caught / (1 + waste * splash * splash)) / (1 + miss * miss)
    rate = np.where(draw > 0, firing * ((1 / f.reload + f.banked / f.delay) * f.landing) * each_hit, 0)
    loss = _facing(rate.sum((_SQUAD, _WEAPON), keepdims=True))
    # Only the unit under fire has anything to regain.
    loss = np.maximum(0, loss - f.healing)

    # A step ends when a squad dies, and before an army loses or a squad walks too much.
    limit = np.minimum(
        np.where(loss > 0, f.health / loss, np.inf),
        np.where(is_moving, MODEL.stride * np.abs(goal) / f.speed, np.inf),
    )
    limit = np.minimum(limit.min(_SQUAD), MODEL.most_loss / (loss * f.weight).sum(_SQUAD))
    goes_on = (ticks := limit.min(0)[0, 0]) < np.inf
    ticks = np.where(goes_on, ticks, 0)

    f.ticks = f.ticks + ticks
    health = f.health - loss * ticks
    f.health = np.where(health > _GONE, health, 0)
    f.position = f.position - np.where(is_moving, np.sign(goal) * np.minimum(f.speed * ticks, walk), 0)
    f.banked = f.banked / (1 + engaged * ticks / f.delay)
    return np.asarray(goes_on)
