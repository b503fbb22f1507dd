"""Plays the squad model, for many fights at once. js/model/squads.js is its twin, for one fight.

`_step` lists what happens in one step of a fight. state.py explains the records and their axes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from matchups.forecast.abilities import (
    Condition,
    apply_effects,
    both_armies_live,
    damage_over_time,
    is_replaced,
    longest_step,
    move_up,
    regained,
)
from matchups.forecast.ability_line_up import line_up_abilities
from matchups.forecast.ability_state import Abilities
from matchups.forecast.afflictions import follow_trend, trend_of
from matchups.forecast.constants import Constants
from matchups.forecast.line_up import Armies, line_up
from matchups.forecast.regeneration import after_regeneration
from matchups.forecast.state import (
    ENEMY,
    GONE,
    SIDE,
    SQUAD,
    WEAPON,
    WHOLE_ARMY,
    WHOLE_FIGHT,
    Fights,
    Shots,
    Squads,
    facing,
    only,
)
from matchups.forecast.summons import count_losses, summon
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
    lost_summons: Floats
    """The summoned units that were lost, by side, squad and fight."""
    ticks: Floats
    fought: Floats
    """The ticks in which harm was done."""
    outheals: Flags
    """By side and fight, whether the fight stopped with that army healing all the damage that it took."""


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


class _Volleys(NamedTuple):
    """Each gun against each enemy squad."""

    aimed: Floats
    """The share of its fire that is aimed there."""
    landed: Floats
    """The share of its fire that lands there."""
    rate: Floats
    """Its volleys in a tick."""
    kills: Floats
    """The units that it would kill in a tick, without overkill."""
    waste: Floats
    """For each shot of its army that counts, those that are wasted."""


def simulate(table: ForecastTable, armies: Armies, model: Constants) -> Endings:
    """Plays every fight to its end."""
    total = len(armies.kites)
    endings = Endings(
        health=np.zeros((2, total)),
        survivors=np.zeros(armies.places.shape),
        lost_summons=np.zeros(armies.places.shape),
        ticks=np.zeros(total),
        fought=np.zeros(total),
        outheals=np.zeros((2, total), bool),
    )
    has_abilities = np.asarray((table.has_abilities[armies.places] & (armies.counts > 0)).any((SIDE, SQUAD)))
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        plain_armies = _without_summons(armies)
        for batch in _batches(table, plain_armies, ~has_abilities):
            _play_out(model, line_up(table, model, plain_armies, batch.numbers, batch.slots), None, endings)
        for batch in _batches(table, armies, has_abilities):
            fights = line_up(table, model, armies, batch.numbers, batch.slots)
            _play_out(model, fights, line_up_abilities(table, model, armies, fights), endings)
    return endings


def _without_summons(armies: Armies) -> Armies:
    """Leaves out the squads that were added for summons, which would only pad a fight without abilities."""
    bought = np.count_nonzero((armies.summoners < 0).all((SIDE, -1)))
    return armies._replace(
        places=armies.places[:, :bought],
        counts=armies.counts[:, :bought],
        summoners=armies.summoners[:, :bought],
    )


def _batches(table: ForecastTable, armies: Armies, wanted: Flags) -> Iterator[_Batch]:
    """Groups the fights with about as many weapons, as all in a batch are padded to the most."""
    cells_per_slot = 2 * armies.places.shape[SQUAD] ** 2
    # The slots that each fight needs, or 0 once it is in a batch.
    needed = np.maximum(1, (table.weapon_counts[armies.places] * (armies.counts > 0)).max((SIDE, SQUAD)))
    needed *= wanted
    while needed.any():
        slots = int(needed.max())
        # Fights that need fewer slots come along if padding them costs less than a batch of their own.
        padding = np.bincount(needed) * (slots - np.arange(slots + 1)) * cells_per_slot
        numbers = np.flatnonzero((needed > 0) & (padding <= _SETUP_CELLS)[needed])
        needed[numbers] = 0
        size = max(1, _BATCH_CELLS // (cells_per_slot * slots))
        for start in range(0, len(numbers), size):
            yield _Batch(numbers[start : start + size], slots)


def _play_out(model: Constants, fights: Fights, abilities: Abilities | None, endings: Endings) -> None:
    for steps_left in range(model.most_steps, 0, -1):
        goes_on = _step_with_abilities(model, fights, abilities) if abilities else _step(model, fights)
        goes_on &= steps_left > 1
        if goes_on.sum() <= _SHRINK_AT * len(goes_on):
            _write_endings(fights, abilities, endings)
            if not goes_on.any():
                return
            fights = only(goes_on, fights)
            abilities = abilities and only(goes_on, abilities)


def _write_endings(fights: Fights, abilities: Abilities | None, endings: Endings) -> None:
    endings.health[:, fights.number] = (fights.squads.health * fights.squads.weight).sum(SQUAD)[:, 0, 0]
    survivors = _survivors(fights.squads, abilities.plain.kills if abilities else fights.aims.kills)
    endings.survivors[:, : survivors.shape[SQUAD], fights.number] = survivors[:, :, 0, 0]
    endings.ticks[fights.number] = fights.ticks
    endings.fought[fights.number] = fights.fought
    if abilities:
        endings.lost_summons[..., fights.number] = abilities.summons.lost[:, :, 0, 0]
        endings.outheals[:, fights.number] = abilities.outheals


def _survivors(squads: Squads, kills: Floats) -> Floats:
    """Small hits wound many, so more live than the health says. A hit that kills leaves none wounded."""
    health = squads.health
    wounds = 1 - facing(kills.max((SQUAD, WEAPON), keepdims=True))
    living = health * (1 + wounds * (1 - health / squads.count))
    return np.where(health > 0, np.maximum(1, np.floor(living + wounds / 2 + GONE)), 0)


def _step(model: Constants, fights: Fights) -> Flags:
    """Moves every fight on by as long a step as it allows. Gives, for each, whether anything happened."""
    field = _count_the_living(fights.squads)
    goals = _find_goals(fights.squads, field)
    movement = _plan_movement(model, fights, goals)
    volleys = _volleys(model, fights, field, movement)
    fire = _fire(volleys)
    fire = _Fire(after_regeneration(fights, fire.loss, volleys.kills, volleys.waste), fire.landed)
    ticks = _step_length(model, fights, goals, movement, fire)
    goes_on = ticks < np.inf
    _advance(fights, goals, movement, fire, np.where(goes_on, ticks, 0))
    return goes_on


def _step_with_abilities(model: Constants, fights: Fights, abilities: Abilities) -> Flags:
    """The same step, in which effects first change the squads, and healing makes good some of their loss."""
    squads = fights.squads
    field = _count_the_living(squads)
    living = field.living
    condition = apply_effects(model, fights, abilities, living)
    goals = _find_goals(squads, field)
    movement = _plan_movement(model, fights, goals)
    volleys = _volleys(model, fights, field, movement)
    shots = _shots(model, fights, field, volleys, condition)
    trends = [trend_of(model, abilities, affliction, shots, living) for affliction in abilities.afflictions]
    fire = _fire(volleys)
    harm = fire.loss + damage_over_time(abilities, condition, living)
    loss = harm - regained(model, fights, abilities, condition, shots, harm)
    loss = np.where(loss > GONE * harm, loss, 0)
    fire = _Fire(after_regeneration(fights, loss, volleys.kills, volleys.waste), fire.landed)

    by_squad = np.min(
        [longest_step(model, abilities, squads, living, fire.loss), *(trend.ticks for trend in trends)], 0
    )
    ticks = np.minimum(_step_length(model, fights, goals, movement, fire), by_squad.min((SIDE, SQUAD))[0, 0])
    goes_on = _goes_on(model, abilities, living, harm, fire.loss, ticks)
    ticks = np.where(goes_on, ticks, 0)
    count_losses(abilities.summons, squads, fire.loss * ticks)
    _advance(fights, goals, movement, fire, ticks)
    move_up(abilities, squads, ticks)
    for affliction, trend in zip(abilities.afflictions, trends, strict=True):
        follow_trend(affliction, trend, ticks)
    summon(abilities.summons, squads, _count_the_living(squads).living, ticks)
    return goes_on


def _shots(model: Constants, fights: Fights, field: _Field, volleys: _Volleys, condition: Condition) -> Shots:
    firing = _firing(model, fights, field)
    return Shots(
        living=field.living,
        shooters=firing * volleys.aimed,
        hits=firing * fights.aims.landing * volleys.landed * volleys.rate,
        caught=_caught(model, fights, field),
        power=condition.power,
        kills=volleys.kills / (1 + volleys.waste),
    )


def _goes_on(
    model: Constants, abilities: Abilities, living: Floats, harm: Floats, loss: Floats, ticks: Floats
) -> Flags:
    """Ends the fights in which an army is gone or nothing more is lost, and notes who outhealed its enemy."""
    is_lasting = (loss > 0) & ~is_replaced(abilities, living)
    idle_steps = abilities.idle_steps + (harm > 0).any(WHOLE_FIGHT)
    abilities.idle_steps = np.where(is_lasting.any(WHOLE_FIGHT), 0, idle_steps)
    both_live = both_armies_live(living)
    goes_on = both_live & (ticks < np.inf) & (abilities.idle_steps < model.most_idle_steps)
    outheals = ((harm > 0) & (loss == 0)).any(WHOLE_ARMY) & both_live & ~goes_on
    abilities.outheals = np.where(abilities.is_over, abilities.outheals, outheals)
    abilities.is_over = abilities.is_over | ~goes_on
    return ~abilities.is_over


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


def _volleys(model: Constants, fights: Fights, field: _Field, movement: _Movement) -> _Volleys:
    """Every gun chooses its targets and fires."""
    guns = fights.guns
    aimed = _choose_targets(model, fights, field, _in_range(model, fights, field, movement))
    landed = _land_shots(fights, field, movement, aimed)
    volley = _volley_kills(model, fights, field)
    volleys_a_tick = np.where(guns.opening > GONE, guns.opening_rate, 1 / guns.reload)
    waste = _overkill(model, field, volley * aimed * guns.in_step)
    return _Volleys(aimed, landed, volleys_a_tick, kills=volley * landed * volleys_a_tick, waste=waste)


def _fire(volleys: _Volleys) -> _Fire:
    """What neither misses nor overkills is the enemy's loss."""
    kills_a_tick = volleys.kills.sum((SQUAD, WEAPON), keepdims=True)
    return _Fire(
        loss=facing(kills_a_tick / (1 + volleys.waste)), landed=volleys.landed.sum(ENEMY, keepdims=True)
    )


def _in_range(model: Constants, fights: Fights, field: _Field, movement: _Movement) -> Floats:
    """The share of each gun's fire that could be brought to bear on each enemy squad."""
    guns = fights.guns
    in_range = ((1 - field.gap / guns.range) / model.range_edge).clip(0, 1)
    in_range *= fights.aims.acts & field.both_live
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
    caught = _caught(model, fights, field)
    return np.asarray(_firing(model, fights, field) * aims.landing * (direct + splash * caught))


def _firing(model: Constants, fights: Fights, field: _Field) -> Floats:
    """The units of a squad that have room to fire."""
    return np.asarray(field.living * np.minimum(1, fights.aims.front / field.army) ** model.crowding)


def _caught(model: Constants, fights: Fights, field: _Field) -> Floats:
    """The neighbours of its target that a blast catches."""
    neighbours = fights.aims.neighbours
    others = np.maximum(0, facing(field.army) - 1)
    return np.asarray(neighbours * others / (others + model.splash_thinning + neighbours))


def _overkill(model: Constants, field: _Field, kills_in_step: Floats) -> Floats:
    """For each shot that counts, the shots wasted on units that the rest of their volley will kill."""
    together = kills_in_step.sum(WHOLE_ARMY, keepdims=True) * np.maximum(0, 1 - 1 / field.army)
    return np.where(together > 0, model.overkill * together / facing(field.army), 0)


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
    """Lets these ticks pass at the rates of this step."""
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
