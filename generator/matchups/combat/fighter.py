"""One side of a duel, and the record of how its hit points fell."""

from typing import NamedTuple

from matchups.combat.gun import Gun, Guns
from matchups.combat.hit import Exact


class Fighter(NamedTuple):
    guns: Guns
    hit_points: int


class HealthCurve(NamedTuple):
    """Hit points left, as (tick, points). `complete` if every change is there, and not only samples."""

    points: tuple[tuple[int, float], ...]
    complete: bool


def next_reload(gun: Gun, hit_points: Exact, full: int, slowdown: int) -> int:
    """Ticks until the gun fires again, given the hit points at the start of the tick it fires on."""
    return gun.reload * (100 + slowdown - slowdown * hit_points // full) // 100 if gun.slows else gun.reload
