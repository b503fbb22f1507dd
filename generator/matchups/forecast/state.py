"""The state of many fights at once, which line_up.py sets out and squads.py plays.

A squad is all the units of one type, at one place on a line. Every array of `Sides`, `Squads`, `Guns` and
`Aims` has the axes (side, squad, weapon, enemy squad, fight), with a length of 1 where one does not apply.
The browser has the same records for one fight, in js/model/line-up.js.

Fights are picked out with `take` and `compress`, which keep them side by side in memory. An index would not,
and NumPy would then take far longer over every later step.
"""

from dataclasses import dataclass, is_dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from matchups.forecast.table import Flags, Floats, Places

SIDE, SQUAD, WEAPON, ENEMY = range(4)
WHOLE_ARMY = SQUAD, WEAPON, ENEMY
WHOLE_FIGHT = SIDE, SQUAD, WEAPON, ENEMY
GONE = 1e-9
"""An amount this small is only an error of rounding, and counts as nothing."""
_Record = TypeVar("_Record")
_Array = TypeVar("_Array", Floats, Flags, Places)


@dataclass
class Sides:
    """What belongs to a whole army."""

    kiting_speed: Floats
    """The speed at which it kites, or 0 if it does not."""
    kiting_ticks: Floats
    """The ticks for which it still has room to kite."""
    most_loss: Floats
    """The most of its health that it may lose in one step, as a share."""


@dataclass
class Squads:
    count: Floats
    """The units that it began with."""
    health: Floats
    """What is left of it, counted in whole units."""
    hurt: Floats
    """The share of its units that fire on top of what its health would say."""
    weight: Floats
    """One unit's share of its army's price."""
    speed: Floats
    is_flying: Flags
    healing: Floats
    """The share of its health that one unit regains in a tick."""
    shield: Floats
    """The share of its health that is shield."""
    shield_healing: Floats
    """The part of `healing` that goes to the shield."""
    position: Floats
    """How far it is from the middle, towards its own rear."""
    stop_at: Floats
    """For each enemy squad, the gap that it closes to, or infinity if it does not go for that enemy."""


@dataclass
class Guns:
    """One weapon of all the units in a squad. Times are in ticks."""

    range: Floats
    least_range: Floats
    reload: Floats
    chasing: Floats
    """The share of its fire that is lost while its squad runs at full speed after an army that kites."""
    slowness: Floats
    """The time that its shot takes for each unit of distance."""
    climb: Floats
    """The time of its shot's climb in which the target can get away, which is none for a homing shot."""
    opening: Floats
    """The ticks of fire that are left until its first shots have landed."""
    opening_rate: Floats
    """The volleys that it lands in a tick during that opening."""
    in_step: Floats
    """The share of its shots that are fired together, and so can overkill."""
    falloff: Floats
    falloff_power: Floats
    least_share: Floats


@dataclass
class Aims:
    """One weapon against one enemy squad."""

    acts: Flags
    """Whether its hit does anything to that enemy, be it only a stun."""
    share: Floats
    """One hit's damage as a share of the target's hit points."""
    kills: Floats
    """What one hit is worth in kills, which is one over the hits to kill."""
    landing: Floats
    """The hits of one firing that are not lost by straying or by chance."""
    front: Floats
    """How many units of the army can fire before they get in each other's way."""
    neighbours: Floats
    """How many other units a blast catches in a large army."""
    miss: Floats
    """How far a shot misses a moving target, in widths of it, for each square of the ticks in flight."""
    scatter: Floats
    """How far a shot scatters, in widths of the target, for each unit of distance."""


@dataclass
class Fights:
    number: Places
    """Each fight's place in the caller's list."""
    ticks: Floats
    fought: Floats
    """The ticks in which harm was done."""
    sides: Sides
    squads: Squads
    guns: Guns
    aims: Aims


class Shots(NamedTuple):
    """Each gun's fire at each enemy squad in one step, for the abilities that hang on it."""

    living: Floats
    """The units of each squad that still fire."""
    shooters: Floats
    """Those of them that fire at that enemy."""
    hits: Floats
    """The hits that land in a tick."""
    caught: Floats
    """The neighbours that each hit's splash catches."""
    power: Floats
    """What effects multiply the worth of a hit by."""
    kills: Floats
    """The units that it kills in a tick."""


def only(chosen: Flags, record: _Record) -> _Record:
    """A copy of a record that holds just the chosen fights, as do all the records in it."""

    def narrowed(part: Any) -> Any:
        if isinstance(part, np.ndarray):
            return part.compress(chosen, -1)
        if isinstance(part, list):
            return list(map(narrowed, part))
        return only(chosen, part) if is_dataclass(part) else part

    return type(record)(**{name: narrowed(part) for name, part in vars(record).items()})


def beside(of_squads: _Array) -> _Array:
    """A side's own values, along the axis of enemy squads."""
    return of_squads.swapaxes(SQUAD, ENEMY)


def facing(of_squads: _Array) -> _Array:
    """The other side's values, along the axis of enemy squads."""
    return of_squads[::-1].swapaxes(SQUAD, ENEMY)
