"""Time to kill: one unhurt attacker against a target that does not fire back."""

from functools import lru_cache
from typing import NamedTuple

from matchups.combat.gun import Guns, damage_by, damage_per_tick, first_tick, hits_by


class Kill(NamedTuple):
    tick: int
    hits: int
    hits_by_gun: tuple[int, ...]


@lru_cache(maxsize=1 << 15)
def time_to_kill(guns: Guns, hit_points: int) -> Kill:
    """The destroying hit. There must be at least one gun."""
    if len(guns) == 1 and guns[0].span - guns[0].delay < guns[0].reload:
        damage, reload, burst, delay, gap, _ = guns[0]
        hits = -(-hit_points // damage)
        firing, place = divmod(hits - 1, burst)
        return Kill(firing * reload + delay + place * gap, hits, (hits,))

    guess = int(hit_points / damage_per_tick(guns))
    tick = first_tick(lambda tick: damage_by(guns, tick) >= hit_points, after=-1, guess=guess)
    left = hit_points - damage_by(guns, tick - 1)
    landed = []
    for gun in guns:
        before = hits_by(gun, tick - 1)
        needed = min(hits_by(gun, tick) - before, max(0, -(-left // gun.damage)))
        left -= needed * gun.damage
        landed.append(before + needed)
    return Kill(tick, sum(landed), tuple(landed))
