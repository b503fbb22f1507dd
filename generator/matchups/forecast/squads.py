"""Plays the squad model, for many fights at once. js/model/squads.js is its twin, for one."""

from typing import NamedTuple

import numpy as np

from matchups.forecast.constants import Constants
from matchups.forecast.line_up import ENEMY, GONE, SQUAD, WEAPON, Armies, Fights, facing, line_up
from matchups.forecast.table import Flags, Floats, ForecastTable, Places

_BATCH_CELLS = 40_000
# A step of a batch takes as long to set up as to work out for so many cells.
_SETUP_CELLS = 4_000


class Endings(NamedTuple):
    health: Floats
    """The share left, by side and fight."""
    survivors: Floats
    """By side, squad and fight."""
    ticks: Floats
    fought: Floats


def simulate(
    table: ForecastTable,
    places: Places,
    counts: Floats,
    *,
    distance: float | None,
    kites: Flags,
    model: Constants,
) -> Endings:
    """`Armies` explains the arrays."""
    _, squads, total = places.shape
    armies = Armies(places, counts, np.full(total, np.nan if distance is None else distance), kites)
    endings = Endings(np.zeros((2, total)), np.zeros(places.shape), np.zeros(total), np.zeros(total))
    # Fights with about as many weapons go together, in batches that fit the processor's cache.
    slots = np.maximum(1, (table.weapon_counts[places] * (counts > 0)).max(axis=(0, 1)))
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        while weapons := slots.max(initial=0):
            padding = np.bincount(slots) * (weapons - np.arange(weapons + 1)) * 2 * squads**2
            numbers = np.flatnonzero((slots > 0) & (padding <= _SETUP_CELLS)[slots])
            slots[numbers] = 0
            size = max(1, _BATCH_CELLS // (2 * squads**2 * weapons))
            for batch in (numbers[start : start + size] for start in range(0, len(numbers), size)):
                _play(model, line_up(table, model, armies, batch, weapons), endings)
    return endings


def _play(model: Constants, fights: Fights, endings: Endings) -> None:
    for steps_left in range(model.most_steps, 0, -1):
        goes_on = _step(model, fights) & (steps_left > 1)
        if goes_on.sum() <= 0.7 * len(goes_on):
            endings.health[:, fights.number] = (fights.health * fights.weight).sum(SQUAD)[:, 0, 0]
            endings.survivors[..., fights.number] = _survivors(fights)[:, :, 0, 0]
            endings.ticks[fights.number], endings.fought[fights.number] = fights.ticks, fights.fought
            if not goes_on.any():
                return
            fights = fights.only(goes_on)


def _survivors(f: Fights) -> Floats:
    """Small hits wound many, so more live than the health says. A hit that kills leaves none wounded."""
    wounds = 1 - facing(f.kills.max((SQUAD, WEAPON), keepdims=True))
    living = f.health * (1 + wounds * (1 - f.health / f.count))
    return np.where(f.health > 0, np.maximum(1, np.floor(living + wounds / 2 + GONE)), 0)


def _step(model: Constants, f: Fights) -> Flags:
    """Moves every fight on by as long a step as it allows. Gives, for each, whether anything happened."""
    is_alive, left = f.health > 0, f.health / f.count
    living = np.where(is_alive, f.count * np.minimum(1, left * (2 - left) + f.hurt), 0)
    meets = facing(is_alive) & is_alive
    ahead = f.position + facing(f.position)
    gap = np.abs(ahead)

    walks = np.where(meets, gap - f.stop_at, -np.inf)
    walks = np.where(walks > -np.inf, walks, np.inf)
    walk = walks.min(ENEMY, keepdims=True)
    goal = np.where(walks == walk, ahead, -np.inf).max(ENEMY, keepdims=True)
    has_arrived = walk <= GONE * np.abs(goal)
    is_walking = (walk < np.inf) & ~has_arrived

    # The line moves with an army that kites, so its enemy is just that much slower.
    is_kiting = (f.retreat > 0) & (f.room > 0) & has_arrived.any(SQUAD, keepdims=True)
    speed = np.where(is_walking, np.maximum(0, f.speed - facing(f.retreat * is_kiting)), 0)
    # A shot on the move is as hard as a shot at what moves, or the shorter range would gain by walking.
    is_moving = is_walking | facing(is_walking | f.is_flying) | is_kiting.any(0)
    motion = is_moving * np.where(is_kiting, model.pursuer_miss, 1)

    in_range = ((1 - gap / f.range) / model.range_edge).clip(0, 1)
    in_range *= (f.share > 0) & meets
    if f.least_range.any():
        # Each enemy that gets inside the least range silences one unit. The others stand further off.
        army = living.sum(SQUAD, keepdims=True)
        in_range *= np.where(gap >= f.least_range, 1, np.fmax(0, 1 - facing(army) / army))
    in_range *= np.where(
        f.speed > 0, 1 - f.chasing * np.minimum(1, facing(f.retreat * is_kiting) / f.speed), 1
    )
    loss, landed = _fire(model, f, living, gap, in_range, motion)

    # A step ends when a squad dies or a first volley lands, and before too much is lost or walked.
    limit = np.minimum(
        np.where(loss > 0, f.health / loss, np.inf),
        np.where(speed > 0, model.stride * np.abs(goal) / speed, np.inf),
    )
    limit = np.minimum(limit, np.where(is_kiting, f.room, np.inf))
    limit = np.minimum(
        limit, np.where(f.opening > GONE, f.opening / landed, np.inf).min(WEAPON, keepdims=True)
    )
    limit = np.minimum(limit.min(SQUAD), f.most_loss[:, 0] / (loss * f.weight).sum(SQUAD))
    goes_on = (ticks := limit.min(0)[0, 0]) < np.inf
    ticks = np.where(goes_on, ticks, 0)

    f.ticks, f.fought = f.ticks + ticks, f.fought + ticks * (loss.max((0, SQUAD))[0, 0] > 0)
    health = f.health - loss * ticks
    f.health = np.where(health > GONE, health, 0)
    f.position = f.position - np.where(is_walking, np.sign(goal) * np.minimum(speed * ticks, walk), 0)
    f.room = f.room - is_kiting * ticks
    f.opening = f.opening - landed * ticks
    return np.asarray(goes_on)


def _fire(
    model: Constants, f: Fights, living: Floats, gap: Floats, in_range: Floats, motion: Floats
) -> tuple[Floats, Floats]:
    """The units that each squad loses in a tick, and the share of each weapon's fire that lands."""
    army = living.sum(SQUAD, keepdims=True)
    # Fire is shared among the enemy squads in range by their numbers, and goes more to the near ones.
    draw = in_range * facing(living) / (gap + model.range_edge * f.range)
    aimed = np.where(draw > 0, in_range.max(ENEMY, keepdims=True) * draw / draw.sum(ENEMY, keepdims=True), 0)
    flight = gap * f.slowness + f.climb
    landed = aimed / (1 + (f.miss * motion * flight * flight) ** 2 + (f.scatter * gap) ** 2)

    kills, splash = f.kills, np.minimum(1, f.share)
    if f.falloff.any():
        kept = np.maximum(f.least_share, 1 - f.falloff * np.minimum(1, gap / f.range) ** f.falloff_power)
        kills = np.where(kept < 1, 1 / np.maximum(1, 1 / (f.share * kept) + 0.5), kills)
        splash = splash * kept
    others = np.maximum(0, facing(army) - 1)
    caught = f.neighbours * others / (others + model.splash_thinning + f.neighbours)
    firing = living * np.minimum(1, f.front / army) ** model.crowding
    volley = firing * f.landing * (kills + splash * caught)

    # Shots are wasted on a unit that others fired with them will kill.
    together = (volley * aimed * f.in_step).sum((SQUAD, WEAPON, ENEMY), keepdims=True) * np.maximum(
        0, 1 - 1 / army
    )
    waste = np.where(together > 0, model.overkill * together / facing(army), 0)
    rate = (volley * landed * np.where(f.opening > GONE, f.opening_rate, 1 / f.reload)).sum(
        (SQUAD, WEAPON), keepdims=True
    )
    loss = facing(rate / (1 + waste))
    if f.healing.any():
        # Only the unit under fire has anything to regain.
        loss = np.where(loss > 0, loss * np.maximum(0, 1 - f.healing / loss.sum(SQUAD, keepdims=True)), 0)
    return loss, landed.sum(ENEMY, keepdims=True)
