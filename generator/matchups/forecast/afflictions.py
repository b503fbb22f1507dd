"""How many of a squad suffer an effect on a hit. js/model/squad-afflictions.js is the twin.

Each affliction has a depth in each squad, which moves towards the depth that the present fire would hold.
"""

from typing import NamedTuple

import numpy as np

from matchups.forecast.ability_state import Abilities, Affliction
from matchups.forecast.constants import Constants
from matchups.forecast.state import SQUAD, WEAPON, Shots, facing
from matchups.forecast.table import Floats

# A paralyser's damage drains by this share of its target's hit points in a second.
_DRAIN = 1 / 40
# A depth is taken to have arrived when it is this near its goal, plus this share of the goal.
_NEAR = 0.02
_NEAR_SHARE = 0.05
# A depth takes about this many steps to rise or to fall.
_STEPS = 4


class _Exposure(NamedTuple):
    """The fire of an affliction's guns at each squad. Splash counts as more hits."""

    shooters: Floats
    hits: Floats
    firings: Floats
    held: Floats
    """The units that would suffer it if no two shooters shared a target."""
    build_up: Floats
    """The stuns' worth of a paralyser's damage that lands in a tick."""


class Trend(NamedTuple):
    """How an affliction changes in each squad during one step."""

    goal: Floats
    rate: Floats
    """What its depth gains in a tick."""
    building: Floats
    """What a paralyser's build-up gains in a tick, while it has yet to stun anyone."""
    ticks: Floats
    """The longest step that follows the change closely enough."""


def under_fire(model: Constants, living: Floats) -> Floats:
    """Shooters take the nearest target and keep to it, so only this many of a squad are hit at a time."""
    return np.asarray(np.minimum(living, np.maximum(1, model.exposed * living)))


def trend_of(
    model: Constants, abilities: Abilities, affliction: Affliction, shots: Shots, living: Floats
) -> Trend:
    """Also settles a depth that is near its goal, so that a steady fight takes long steps."""
    fire = _exposure(abilities, affliction, shots)
    drain = _DRAIN / abilities.ticks_per_second
    targets = np.minimum(fire.shooters, under_fire(model, living))
    net_build_up = np.maximum(0, fire.build_up - drain * targets)
    within_reach = np.minimum(living, np.maximum(1, model.most_paralysed * living))
    # Paralysers move on from a target that is stunned, so they share none.
    paralysed = np.minimum(within_reach, np.minimum(fire.firings * affliction.ticks, fire.build_up / drain))
    held_by_hits = np.where(affliction.stacks, fire.hits * affliction.ticks, _renewed(model, fire, living))
    held = np.where(affliction.builds_up, paralysed * (net_build_up > 0), held_by_hits)
    goal = np.where(living > 0, held / living, 0)
    landing = np.where(affliction.stacks, fire.hits, fire.firings)
    rise = np.where(affliction.builds_up, net_build_up, landing) / living

    # Nobody is stunned until the first targets are half way there. The rise then centres on the true time.
    to_build = np.where(affliction.builds_up, (1 - fire.build_up / fire.hits) / 2 - affliction.built_up, 0)
    is_building = (goal > 0) & (to_build > _NEAR)
    building = np.where(is_building, net_build_up / targets, 0)
    goal = np.where(is_building, 0, goal)

    is_settled = (np.abs(goal - affliction.depth) <= _NEAR + _NEAR_SHARE * goal) | (living == 0)
    depth = affliction.depth = np.where(is_settled, goal, affliction.depth)
    # When the fire stops, a stack has half its time left on average, and a renewed effect nearly all.
    fading = affliction.ticks * np.where(affliction.stacks, 0.5, 1)
    rises = goal > depth
    falls = goal < depth
    rising_ticks = np.minimum(goal, np.maximum(1, depth)) / rise
    ticks = np.where(rises, rising_ticks, np.where(falls, fading, np.inf)) / _STEPS
    return Trend(
        goal=goal,
        rate=np.where(rises, rise, np.where(falls, (goal - depth) / fading, 0)),
        building=building,
        ticks=np.minimum(ticks, np.where(is_building, to_build / building, np.inf)),
    )


def _exposure(abilities: Abilities, affliction: Affliction, shots: Shots) -> _Exposure:
    def on_each_squad(of_aims: Floats) -> Floats:
        return np.asarray(facing(np.where(affliction.guns, of_aims, 0).sum((SQUAD, WEAPON), keepdims=True)))

    strikes = abilities.strikes
    width = 1 + shots.caught
    firings = shots.hits / strikes.burst
    return _Exposure(
        shooters=on_each_squad(shots.shooters),
        hits=on_each_squad(shots.hits * width),
        firings=on_each_squad(firings * width),
        held=on_each_squad(np.minimum(shots.shooters, firings * affliction.ticks) * width),
        build_up=on_each_squad(shots.hits * width * np.minimum(1, strikes.build_up * shots.power)),
    )


def _renewed(model: Constants, fire: _Exposure, living: Floats) -> Floats:
    """The units that suffer an effect that does not stack, if shooters pick at random among those exposed."""
    shooters = np.maximum(1, fire.shooters)
    held_by_one = fire.held / shooters
    exposed = np.minimum(living, np.maximum(under_fire(model, living), held_by_one))
    return np.asarray(exposed * (1 - (1 - np.minimum(1, held_by_one / exposed)) ** shooters))


def follow_trend(affliction: Affliction, trend: Trend, ticks: Floats) -> None:
    depth = affliction.depth + trend.rate * ticks
    affliction.depth = np.where(trend.rate > 0, np.minimum(depth, trend.goal), depth)
    affliction.built_up = affliction.built_up + trend.building * ticks
