"""Plays the squad model, for many fights at once. js/model/squads.js is its twin, for one fight.

`_step` lists what happens in one step of a fight. state.py explains the records and their axes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from matchups.forecast.constants import Constants
from matchups.forecast.line_up import Armies, line_up
from matchups.forecast.state import ENEMY, GONE, SIDE, SQUAD, WEAPON, WHOLE_ARMY, Fights, Squads, facing
from matchups.forecast.table import Flags, Floats, ForecastTable, Places

# A batch's largest arrays have at most this many cells, so that they fit the processor's cache.
_BATCH_CELLS = 40_000
# A step of a batch takes as long to set up as to work out for so many cells.
_SETUP_CELLS = 4_000
# Dropping the fights that are over copies every array, so it waits until only this share goes on.
_SHRINK_AT = 0.7


class Endings(NamedTuple):
    health: Floats
    """The share of each army's health that is left, by side and fight."""
    survivors: Floats
    """The units that live, by side, squad and fight."""
    ticks: Floats
    fought: Floats
    """The ticks in which harm was done."""


class _Batch(NamedTuple):
    numbers: Places
    slots: int
    """The most weapons that a unit has in these fights."""


class _Field(NamedTuple):
    """Who is left at the start of a step, and where they stand."""

    living: Floats
    """The units of each squad that still fire."""
    army: Floats
    """The units of each army that still fire."""
    both_live: Flags
    """Whether a squad and an enemy squad both have units left."""
    ahead: Floats
    """How far each enemy squad is in front of a squad. It is negative for one that has got behind it."""
    gap: Floats


class _Goals(NamedTuple):
    """Each squad goes for the enemy that it can bring into range with the shortest walk."""

    ahead: Floats
    """How far that enemy is in front of it."""
    walk: Floats
    """How far it has left to go."""
    has_arrived: Flags
    is_walking: Flags


class _Movement(NamedTuple):
    """The line moves with an army that kites, so its enemy is just that much slower."""

    is_kiting: Flags
    enemy_kiting_speed: Floats
    speed: Floats
    """The speed at which each squad closes on its goal."""
    motion: Floats
    """How much of a shot's miss at a moving target applies, from 0 to 1."""


class _Fire(NamedTuple):
    loss: Floats
    """The units that each squad loses in a tick."""
    landed: Floats
    """The share of each gun's fire that lands."""


def simulate(table: ForecastTable, armies: Armies, model: Constants) -> Endings:
    """Plays every fight to its end."""
    total = len(armies.kites)
    endings = Endings(
        health=np.zeros((2, total)),
        survivors=np.zeros(armies.places.shape),
        ticks=np.zeros(total),
        fought=np.zeros(total),
    )
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        for batch in _batches(table, armies):
            _play_out(model, line_up(table, model, armies, batch.numbers, batch.slots), endings)
    return endings


def _batches(table: ForecastTable, armies: Armies) -> Iterator[_Batch]:
    """Groups the fights with about as many weapons, as all in a batch are padded to the most."""
    cells_per_slot = 2 * armies.places.shape[SQUAD] ** 2
    # The slots that each fight needs, or 0 once it is in a batch.
    needed = np.maximum(1, (table.weapon_counts[armies.places] * (armies.counts > 0)).max((SIDE, SQUAD)))
    while needed.any():
        slots = int(needed.max())
        # Fights that need fewer slots come along if padding them costs less than a batch of their own.
        padding = np.bincount(needed) * (slots - np.arange(slots + 1)) * cells_per_slot
        numbers = np.flatnonzero((needed > 0) & (padding <= _SETUP_CELLS)[needed])
        needed[numbers] = 0
        size = max(1, _BATCH_CELLS // (cells_per_slot * slots))
        for start in range(0, len(numbers), size):
            yield _Batch(numbers[start : start + size], slots)


def _play_out(model: Constants, fights: Fights, endings: Endings) -> None:
    for steps_left in range(model.most_steps, 0, -1):
        goes_on = _step(model, fights) & (steps_left > 1)
        if goes_on.sum() <= _SHRINK_AT * len(goes_on):
            _write_endings(fights, endings)
            if not goes_on.any():
                return
            fights = fights.only(goes_on)


def _write_endings(fights: Fights, endings: Endings) -> None:
    endings.health[:, fights.number] = (fights.squads.health * fights.squads.weight).sum(SQUAD)[:, 0, 0]
    endings.survivors[..., fights.number] = _survivors(fights)[:, :, 0, 0]
    endings.ticks[fights.number] = fights.ticks
    endings.fought[fights.number] = fights.fought


def _survivors(fights: Fights) -> Floats:
    """Small hits wound many, so more live than the health says. A hit that kills leaves none wounded."""
    health = fights.squads.health
    wounds = 1 - facing(fights.aims.kills.max((SQUAD, WEAPON), keepdims=True))
    living = health * (1 + wounds * (1 - health / fights.squads.count))
    return np.where(health > 0, np.maximum(1, np.floor(living + wounds / 2 + GONE)), 0)


def _step(model: Constants, fights: Fights) -> Flags:
    """Moves every fight on by as long a step as it allows. Gives, for each, whether anything happened."""
    field = _count_the_living(fights.squads)
    goals = _find_goals(fights.squads, field)
    movement = _plan_movement(model, fights, goals)
    fire = _fire(model, fights, field, movement)
    fire = _Fire(_heal(fights.squads, fire.loss), fire.landed)
    ticks = _step_length(model, fights, goals, movement, fire)
    goes_on = ticks < np.inf
    _advance(fights, goals, movement, fire, np.where(goes_on, ticks, 0))
    return goes_on


def _count_the_living(squads: Squads) -> _Field:
    is_alive = squads.health > 0
    left = squads.health / squads.count
    # Damage is spread over a squad, and a hurt unit fires in full, so more fire than the health says.
    living = np.where(is_alive, squads.count * np.minimum(1, left * (2 - left) + squads.hurt), 0)
    ahead = squads.position + facing(squads.position)
    return _Field(
        living=living,
        army=living.sum(SQUAD, keepdims=True),
        both_live=facing(is_alive) & is_alive,
        ahead=ahead,
        gap=np.abs(ahead),
    )


def _find_goals(squads: Squads, field: _Field) -> _Goals:
    walks = np.where(field.both_live & (squads.stop_at < np.inf), field.gap - squads.stop_at, np.inf)
    walk = walks.min(ENEMY, keepdims=True)
    ahead = np.where(walks == walk, field.ahead, -np.inf).max(ENEMY, keepdims=True)
    has_arrived = walk <= GONE * np.abs(ahead)
    return _Goals(ahead, walk, has_arrived, is_walking=(walk < np.inf) & ~has_arrived)


def _plan_movement(model: Constants, fights: Fights, goals: _Goals) -> _Movement:
    """An army starts to kite when one of its squads is in range, and stops when it runs out of room."""
    sides = fights.sides
    is_kiting = (
        (sides.kiting_speed > 0) & (sides.kiting_ticks > 0) & goals.has_arrived.any(SQUAD, keepdims=True)
    )
    enemy_kiting_speed = facing(sides.kiting_speed * is_kiting)
    speed = np.where(goals.is_walking, np.maximum(0, fights.squads.speed - enemy_kiting_speed), 0)
    # A shot on the move is as hard as a shot at what moves, or the shorter range would gain by walking.
    is_moving = goals.is_walking | facing(goals.is_walking | fights.squads.is_flying) | is_kiting.any(SIDE)
    motion = np.where(is_kiting, model.pursuer_miss, 1) * is_moving
    return _Movement(is_kiting, enemy_kiting_speed, speed, motion)


def _fire(model: Constants, fights: Fights, field: _Field, movement: _Movement) -> _Fire:
    """Every gun chooses its targets and fires, and what neither misses nor overkills is the enemy's loss."""
    guns = fights.guns
    aimed = _choose_targets(model, fights, field, _in_range(model, fights, field, movement))
    landed = _land_shots(fights, field, movement, aimed)
    volley = _volley_kills(model, fights, field)
    volleys_a_tick = np.where(guns.opening > GONE, guns.opening_rate, 1 / guns.reload)
    kills_a_tick = (volley * landed * volleys_a_tick).sum((SQUAD, WEAPON), keepdims=True)
    waste = _overkill(model, field, volley * aimed * guns.in_step)
    return _Fire(loss=facing(kills_a_tick / (1 + waste)), landed=landed.sum(ENEMY, keepdims=True))


def _in_range(model: Constants, fights: Fights, field: _Field, movement: _Movement) -> Floats:
    """The share of each gun's fire that could be brought to bear on each enemy squad."""
    guns = fights.guns
    in_range = ((1 - field.gap / guns.range) / model.range_edge).clip(0, 1)
    in_range *= (fights.aims.share > 0) & field.both_live
    if guns.least_range.any():
        # Each enemy that gets inside the least range silences one unit. The others stand further off.
        not_silenced = np.fmax(0, 1 - facing(field.army) / field.army)
        in_range *= np.where(field.gap >= guns.least_range, 1, not_silenced)
    # A squad fires less for the share of its time that it must run to keep up with an army that kites.
    speed = fights.squads.speed
    running = np.minimum(1, movement.enemy_kiting_speed / speed)
    in_range *= np.where(speed > 0, 1 - guns.chasing * running, 1)
    return np.asarray(in_range)


def _choose_targets(model: Constants, fights: Fights, field: _Field, in_range: Floats) -> Floats:
    """Shares each gun's fire among the enemy squads in range by their numbers, with more for near ones."""
    draw = in_range * facing(field.living) / (field.gap + model.range_edge * fights.guns.range)
    engaged = in_range.max(ENEMY, keepdims=True)
    return np.where(draw > 0, engaged * draw / draw.sum(ENEMY, keepdims=True), 0)


def _land_shots(fights: Fights, field: _Field, movement: _Movement, aimed: Floats) -> Floats:
    """What is left of the aimed fire after the shots that a moving target escapes, and those that scatter."""
    flight = field.gap * fights.guns.slowness + fights.guns.climb
    missed = fights.aims.miss * movement.motion * flight * flight
    scattered = fights.aims.scatter * field.gap
    return np.asarray(aimed / (1 + missed**2 + scattered**2))


def _volley_kills(model: Constants, fights: Fights, field: _Field) -> Floats:
    """The units that one volley would kill, with its splash, if it were all aimed at one squad and landed."""
    guns = fights.guns
    aims = fights.aims
    direct = aims.kills
    splash = np.minimum(1, aims.share)
    if guns.falloff.any():
        fallen = guns.falloff * np.minimum(1, field.gap / guns.range) ** guns.falloff_power
        kept = np.maximum(guns.least_share, 1 - fallen)
        # Damage that varies with the gap wastes half of the last hit on average.
        direct = np.where(kept < 1, 1 / np.maximum(1, 1 / (aims.share * kept) + 0.5), direct)
        splash = splash * kept
    others = np.maximum(0, facing(field.army) - 1)
    caught = aims.neighbours * others / (others + model.splash_thinning + aims.neighbours)
    firing = field.living * np.minimum(1, aims.front / field.army) ** model.crowding
    return np.asarray(firing * aims.landing * (direct + splash * caught))


def _overkill(model: Constants, field: _Field, kills_in_step: Floats) -> Floats:
    """For each shot that counts, the shots wasted on units that the rest of their volley will kill."""
    together = kills_in_step.sum(WHOLE_ARMY, keepdims=True) * np.maximum(0, 1 - 1 / field.army)
    return np.where(together > 0, model.overkill * together / facing(field.army), 0)


def _heal(squads: Squads, loss: Floats) -> Floats:
    """The loss that is left after regeneration. Only the one unit under fire has anything to regain."""
    if not squads.healing.any():
        return loss
    army_loss = loss.sum(SQUAD, keepdims=True)
    return np.where(loss > 0, loss * np.maximum(0, 1 - squads.healing / army_loss), 0)


def _step_length(model: Constants, fights: Fights, goals: _Goals, movement: _Movement, fire: _Fire) -> Floats:
    """The ticks until the first thing that changes the rates, or infinity for a fight that is over."""
    opening = fights.guns.opening
    squad_dies = np.where(fire.loss > 0, fights.squads.health / fire.loss, np.inf)
    stride_ends = np.where(movement.speed > 0, model.stride * np.abs(goals.ahead) / movement.speed, np.inf)
    kiting_ends = np.where(movement.is_kiting, fights.sides.kiting_ticks, np.inf)
    first_shots_land = np.where(opening > GONE, opening / fire.landed, np.inf).min(WEAPON, keepdims=True)
    too_much_is_lost = fights.sides.most_loss[:, 0] / (fire.loss * fights.squads.weight).sum(SQUAD)
    by_squad = np.minimum(np.minimum(squad_dies, stride_ends), np.minimum(kiting_ends, first_shots_land))
    by_side = np.minimum(by_squad.min(SQUAD), too_much_is_lost)
    return np.asarray(by_side.min(SIDE)[0, 0])


def _advance(fights: Fights, goals: _Goals, movement: _Movement, fire: _Fire, ticks: Floats) -> None:
    """Lets these ticks pass at the rates of this step. Nothing else changes the state of a fight."""
    squads = fights.squads
    is_harm_done = fire.loss.max((SIDE, SQUAD))[0, 0] > 0
    fights.ticks = fights.ticks + ticks
    fights.fought = fights.fought + ticks * is_harm_done
    health = squads.health - fire.loss * ticks
    squads.health = np.where(health > GONE, health, 0)
    walked = np.sign(goals.ahead) * np.minimum(movement.speed * ticks, goals.walk)
    squads.position = squads.position - np.where(goals.is_walking, walked, 0)
    fights.sides.kiting_ticks = fights.sides.kiting_ticks - movement.is_kiting * ticks
    fights.guns.opening = fights.guns.opening - fire.landed * ticks
