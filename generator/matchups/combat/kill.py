"""Time to kill: one unhurt attacker against a target that does not fire back."""

from functools import lru_cache
from typing import NamedTuple

from matchups.combat.gun import Gun, Guns, damage_by, damage_per_tick, first_tick, hits_by


class Kill(NamedTuple):
    tick: int
    hits: int
    hits_by_gun: tuple[int, ...]


@lru_cache(maxsize=1 << 15)
def time_to_kill(guns: Guns, hit_points: int) -> Kill:
    """The destroying hit. There must be at least one gun."""
    gun = guns[0]
    if len(guns) == 1 and gun.span - gun.delay < gun.reload:
        firing, place = divmod(-(-hit_points // gun.damage) - 1, gun.burst)
        hits = as_hits(gun, -(-hit_points * gun.projectiles // gun.damage))
        return Kill(firing * gun.reload + gun.delay + place * gun.gap, hits, (hits,))

    guess = int(hit_points / damage_per_tick(guns))
    tick = first_tick(lambda tick: damage_by(guns, tick) >= hit_points, after=-1, guess=guess)
    left = hit_points - damage_by(guns, tick - 1)
    landed = []
    for gun in guns:
        before, each = hits_by(gun, tick - 1) * gun.projectiles, gun.damage // gun.projectiles
        needed = min(hits_by(gun, tick) * gun.projectiles - before, max(0, -(-left // each)))
        left -= needed * each
        landed.append(as_hits(gun, before + needed))
    return Kill(tick, sum(landed), tuple(landed))


def as_hits(gun: Gun, landed: int) -> int:
    """A beam is one hit, however many of its ticks are needed."""
    return -(-landed // gun.burst) if gun.is_beam else landed


def attacks(guns: Guns, kill: Kill) -> int:
    """As players count: the projectiles of one shot are one attack."""
    return sum(-(-hits // gun.projectiles) for gun, hits in zip(guns, kill.hits_by_gun, strict=True))
