"""One side of a duel, and how the duel stands."""

from typing import NamedTuple

from matchups.combat.gun import Gun, Guns
from matchups.combat.hit import Exact
from matchups.combat.recovery import Recovery


class Fighter(NamedTuple):
    guns: Guns
    hit_points: int
    """In the parts of a point that the other's guns count in."""
    recovery: Recovery | None = None
    """How it takes the other's hits, if it has a shield or regeneration."""


class Moment(NamedTuple):
    """Both fighters' hit points at the end of a tick."""

    tick: int
    left: Exact
    other_left: Exact


def next_reload(gun: Gun, hit_points: Exact, full: int, slowdown: int) -> int:
    """Ticks until the gun fires again, given the hit points at the start of the tick it fires on."""
    if not gun.slows:
        return gun.reload
    percent_slower = slowdown - slowdown * hit_points // full
    return gun.reload * (100 + percent_slower) // 100
