"""Time to kill: one unhurt attacker against a target that does not fire back."""

from functools import lru_cache
from typing import NamedTuple

from matchups.combat.gun import Gun, Guns, damage_by, damage_per_tick, first_tick, hits_by
from matchups.combat.hit import Exact


class Kill(NamedTuple):
    """The tick on which the target dies, and the hits that it has taken by then."""

    tick: int
    hits: int
    hits_by_gun: tuple[int, ...]


@lru_cache(maxsize=1 << 15)
def time_to_kill(guns: Guns, hit_points: int) -> Kill:
    """There must be at least one gun."""
    gun = guns[0]
    bursts_overlap = gun.span - gun.delay >= gun.reload
    if len(guns) == 1 and not bursts_overlap:
        landings = divide_up(hit_points, gun.damage)
        firing, place_in_burst = divmod(landings - 1, gun.burst)
        hits = as_hits(gun, divide_up(hit_points * gun.projectiles, gun.damage))
        return Kill(firing * gun.reload + gun.delay + place_in_burst * gun.gap, hits, (hits,))

    guess = int(hit_points / damage_per_tick(guns))
    tick = first_tick(lambda tick: damage_by(guns, tick) >= hit_points, after=-1, guess=guess)
    hits_by_gun = _hits_needed(guns, hit_points, tick)
    return Kill(tick, sum(hits_by_gun), hits_by_gun)


def _hits_needed(guns: Guns, hit_points: int, last_tick: int) -> tuple[int, ...]:
    """Each gun's hits. On the last tick the guns land in order, and hits after the kill do not count."""
    left = hit_points - damage_by(guns, last_tick - 1)
    hits = []
    for gun in guns:
        projectile_damage = gun.damage // gun.projectiles
        earlier = hits_by(gun, last_tick - 1) * gun.projectiles
        on_last_tick = hits_by(gun, last_tick) * gun.projectiles - earlier
        needed = min(on_last_tick, max(0, divide_up(left, projectile_damage)))
        left -= needed * projectile_damage
        hits.append(as_hits(gun, earlier + needed))
    return tuple(hits)


def divide_up(amount: Exact, each: Exact) -> int:
    """Division rounded up, with no float in between."""
    return -(-amount // each)


def as_hits(gun: Gun, landed: int) -> int:
    """A beam is one hit, however many of its ticks are needed."""
    return divide_up(landed, gun.burst) if gun.is_beam else landed


def attacks(guns: Guns, kill: Kill) -> int:
    """As players count: the projectiles of one shot are one attack."""
    return sum(divide_up(hits, gun.projectiles) for gun, hits in zip(guns, kill.hits_by_gun, strict=True))
