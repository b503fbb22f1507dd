"""What abilities add to a step of the squad model. js/model/squad-abilities.js is its twin.

`_step_with_abilities` in squads.py calls these in order. ability_state.py explains the records.
"""

from typing import NamedTuple

import numpy as np

from matchups.forecast.ability_state import Abilities, AuraState, Changes
from matchups.forecast.afflictions import under_fire
from matchups.forecast.constants import Constants
from matchups.forecast.state import ENEMY, GONE, SIDE, SQUAD, WEAPON, Fights, Shots, Squads, beside, facing
from matchups.forecast.summons import of_summoner, room_for_summons
from matchups.forecast.table import Flags, Floats

# A follower that is less than this far behind its place has kept up.
_KEPT_UP = 1e-6


class Condition(NamedTuple):
    """How the squads are in this step, beyond the values that are written into the fights."""

    health: Floats
    """What effects multiply a unit's hit points by."""
    healing_rate: Floats
    """What effects and stuns multiply a healer's work by."""
    power: Floats
    """What effects multiply the worth of each gun's hit on each enemy squad by."""


class _Acting(NamedTuple):
    changes: Changes
    depth: Floats
    """The share of each squad that is under the effect, or the stacks for each unit."""


def apply_effects(model: Constants, fights: Fights, abilities: Abilities, living: Floats) -> Condition:
    """Writes each squad's speed, range and fire into the fights, as auras and hits have changed them."""
    acting = [
        _Acting(aura.changes, _aura_cover(model, aura, abilities, fights.squads, living))
        for aura in abilities.auras
    ]
    acting += [_Acting(affliction.changes, affliction.depth) for affliction in abilities.afflictions]
    awake = np.ones(living.shape)
    for affliction in abilities.afflictions:
        awake = awake * (1 - np.minimum(1, affliction.depth) * affliction.stuns)

    speed = hits = healing_rate = awake
    reach = health = power = np.ones(living.shape)
    healing = abilities.plain.healing
    for changes, depth in acting:
        blend = _blend_stacks if depth.max() > 1 else _blend
        speed = speed * blend(changes.speed, depth)
        reach = reach * blend(changes.range, depth)
        health = health * blend(changes.health, depth)
        healing_rate = healing_rate * blend(changes.healing_rate, depth)
        hits = hits * blend(changes.hits_dealt, depth) * blend(changes.hits_taken, facing(depth))
        power = power * blend(changes.kills_dealt, depth) * blend(changes.kills_taken, facing(depth))
        healing = healing + changes.regeneration * depth

    plain = abilities.plain
    reach = np.maximum(reach, model.range_edge)
    charge = np.where(fights.guns.opening > GONE, abilities.strikes.charge, 1)
    slowest = np.where(living > 0, speed, np.inf).min(SQUAD, keepdims=True)
    fights.sides.kiting_speed = np.where(slowest < np.inf, plain.kiting_speed * slowest, 0)
    fights.squads.speed = plain.speed * speed
    fights.squads.stop_at = plain.stop_at * reach
    fights.squads.healing = np.maximum(0, healing)
    fights.guns.range = plain.range * reach
    fights.aims.share = plain.share * power * charge
    fights.aims.kills = np.minimum(1, plain.kills * power) * charge
    fights.aims.landing = plain.landing * hits
    return Condition(np.maximum(health, GONE), healing_rate, power)


def _blend(factor: Floats, depth: Floats) -> Floats:
    """The mean factor of a squad."""
    return np.asarray(1 + depth * (factor - 1))


def _blend_stacks(factor: Floats, depth: Floats) -> Floats:
    """Further stacks add to a gain, and multiply a loss."""
    return np.where((depth > 1) & (factor < 1), factor**depth, _blend(factor, depth))


def _nearness(model: Constants, gap: Floats, reach: Floats, slack: Floats) -> Floats:
    """The share of a squad that is within reach. It is all of it up to that gap, and then fades."""
    return np.asarray((1 - (gap - reach) / np.maximum(slack, model.range_edge * reach + GONE)).clip(0, 1))


def _aura_cover(
    model: Constants, aura: AuraState, abilities: Abilities, squads: Squads, living: Floats
) -> Floats:
    """The share of each squad that is under an aura."""
    of_bearers = living * aura.bearers
    bearers = np.where(aura.is_hostile, facing(of_bearers), beside(of_bearers))
    bearer_positions = np.where(aura.is_hostile, -facing(squads.position), beside(squads.position))
    near = _nearness(model, np.abs(squads.position - bearer_positions), aura.range, abilities.support.slack)
    nearest = (near * (bearers > 0)).max(ENEMY, keepdims=True)
    room = bearers.sum(ENEMY, keepdims=True) * aura.reached / living.sum(SQUAD, keepdims=True)
    cover = np.where(aura.bearers & ~aura.is_hostile, 1, nearest * np.fmin(1, room))
    return np.where(aura.subjects & (living > 0), cover, 0)


def damage_over_time(abilities: Abilities, condition: Condition, living: Floats) -> Floats:
    """The units that each squad loses to it in a tick."""
    loss = np.zeros(living.shape)
    for affliction in abilities.afflictions:
        loss += affliction.loss * affliction.depth * living / condition.health
    return loss


def both_armies_live(living: Floats) -> Flags:
    return np.asarray((living.max(SQUAD).min(SIDE) > 0)[0, 0])


def regained(
    model: Constants, fights: Fights, abilities: Abilities, condition: Condition, shots: Shots, loss: Floats
) -> Floats:
    """The part of each squad's loss that lifesteal and healers make good. A hit that kills is past help."""
    pool = abilities.pool * condition.health
    living = shots.living
    is_deadly = abilities.plain.kills * condition.power >= 1
    killed_outright = facing((shots.kills * is_deadly).sum((SQUAD, WEAPON), keepdims=True))
    wounds = np.maximum(0, loss - killed_outright) * pool

    drained = (shots.kills * facing(pool) * abilities.strikes.lifesteal).sum((WEAPON, ENEMY), keepdims=True)
    stolen = np.where(living > 0, drained * under_fire(model, living) / living, 0)
    healers = living * condition.healing_rate * _in_time(model, shots)
    given = _healing(model, fights.squads, abilities, living, healers, wounds)
    return np.asarray(np.minimum(wounds, stolen + given) / pool)


def _in_time(model: Constants, shots: Shots) -> Floats:
    """The share of healing that counts. The more enemies fire, the more often they kill before it comes."""
    of_squads = shots.shooters.sum(ENEMY, keepdims=True).max(WEAPON, keepdims=True)
    attackers = facing(of_squads.sum(SQUAD, keepdims=True))
    # In a larger fight, no more of them gather on one target.
    return np.asarray(attackers.clip(1, model.group) ** -model.late_healing)


def _healing(
    model: Constants, squads: Squads, abilities: Abilities, living: Floats, healers: Floats, wounds: Floats
) -> Floats:
    """The hit points that each squad is given in a tick. Healers share their work out by the wounds."""
    support = abilities.support
    gap = np.abs(squads.position - beside(squads.position))
    near = _nearness(model, gap, support.healing_range, beside(support.slack)) * support.patients
    # No healer heals itself, so a squad's own wounds have one healer fewer.
    is_own = np.eye(living.shape[SQUAD], dtype=bool)[:, None, :, None]
    near = near * np.where(is_own, np.fmax(0, 1 - 1 / living), 1)
    need = near * beside(wounds)
    engaged = (near * (need > 0)).max(ENEMY, keepdims=True)
    shares = np.where(need > 0, engaged * need / need.sum(ENEMY, keepdims=True), 0)
    given = healers * support.healing_rate * shares
    return np.asarray(beside(given.sum(SQUAD, keepdims=True)))


def _lag(abilities: Abilities, squads: Squads) -> Floats:
    """How far each follower is behind its place, which is a little way behind the foremost who fight."""
    support = abilities.support
    is_alive = squads.health > 0
    front = np.where(is_alive & ~support.follows, squads.position, np.inf).min(SQUAD, keepdims=True)
    return np.where(support.follows & is_alive, np.maximum(0, squads.position - front - support.distance), 0)


def move_up(abilities: Abilities, squads: Squads, ticks: Floats) -> None:
    squads.position = squads.position - np.minimum(_lag(abilities, squads), squads.speed * ticks)


def longest_step(
    model: Constants, abilities: Abilities, squads: Squads, living: Floats, loss: Floats
) -> Floats:
    """For each squad, the ticks until it has caught up, or until its summons change much."""
    lag = _lag(abilities, squads)
    stride = np.maximum(lag, model.stride * np.abs(squads.position))
    catches_up = np.where(lag > _KEPT_UP, stride / squads.speed, np.inf)
    summons = abilities.summons
    # Summons have no weight in an army's health, so their losses need a limit of their own.
    thins_out = np.where(
        (summons.summoner >= 0) & (loss > 0), model.most_summons_loss * squads.count / loss, np.inf
    )
    is_wanted = (room_for_summons(summons, living) > GONE) | ((loss > 0) & is_replaced(abilities, living))
    return np.asarray(
        np.minimum(np.minimum(catches_up, thins_out), np.where(is_wanted, summons.wait, np.inf))
    )


def is_replaced(abilities: Abilities, living: Floats) -> Flags:
    """Whether a squad's losses will be summoned again."""
    return of_summoner(abilities.summons, living) > 0
