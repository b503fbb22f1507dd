"""Kill rate: long-run kills per tick against an endless line of fresh targets, with overkill lost."""

from functools import lru_cache
from itertools import islice
from math import lcm
from typing import NamedTuple

from matchups.combat.cycle import Cycle, cycle_of
from matchups.combat.gun import Gun, Guns, damage_per_tick
from matchups.combat.kill import time_to_kill
from matchups.combat.recovery import Health, Recovery, landings

# A cycle that has not come round after this many kills gets an estimate.
_MOST_KILLS = 20_000
_SAMPLED_KILLS = 300
_LEAPT_KILLS = 100
_MOST_RECOVERY_HITS = 20_000
_FEWEST_SAMPLED_KILLS = 20


class KillRate(NamedTuple):
    per_tick: float
    exact: bool = True


@lru_cache(maxsize=1 << 15)
def kill_rate(guns: Guns, hit_points: int) -> KillRate:
    """There must be at least one gun."""
    # All of a beam, and all the projectiles of a shot, go to one target.
    guns = tuple(
        Gun(gun.damage * gun.burst, gun.reload, delay=gun.delay)
        if gun.is_beam
        else gun._replace(projectiles=1)
        for gun in guns
    )
    needed = {-(-hit_points // gun.damage) for gun in guns}
    if len(needed) == 1:
        # Any mix of these hits kills in the same number, so their order does not matter.
        return KillRate(sum(gun.burst / gun.reload for gun in guns) / needed.pop())

    cycle = cycle_of(guns)
    if cycle and cycle.is_whole:
        seen: dict[int, tuple[int, int]] = {}
        for kills, (hit, laps) in enumerate(islice(cycle.kills(hit_points), _MOST_KILLS)):
            if hit in seen:
                kills_then, laps_then = seen[hit]
                return KillRate(
                    damage_per_tick(guns) * ((kills - kills_then) / ((laps - laps_then) * cycle.lap))
                )
            seen[hit] = kills, laps

    # A hit can use no more than a whole target. Capping it keeps a rare, huge hit from swaying the sample.
    capped = tuple(gun._replace(damage=min(gun.damage, hit_points)) for gun in guns)
    if cycle:
        spent = _damage_a_kill(cycle, hit_points, _MOST_KILLS if cycle.is_whole else _SAMPLED_KILLS)
    else:
        spent = _damage_a_kill_by_leaps(capped, hit_points)
    return KillRate(damage_per_tick(capped) / spent, exact=False)


def _damage_a_kill(cycle: Cycle, hit_points: int, kills: int) -> float:
    dealt, over_cap = cycle.dealt, 0
    for hit, laps in islice(cycle.kills(hit_points), kills):  # noqa: B007
        over_cap += max(0, dealt[hit] - dealt[hit - 1] - hit_points)
    return (laps * cycle.lap + dealt[hit] - over_cap) / kills


def _damage_a_kill_by_leaps(guns: Guns, hit_points: int) -> float:
    dealt = 0
    for _ in range(_LEAPT_KILLS):
        landed = time_to_kill(guns, dealt + hit_points).hits_by_gun
        dealt = sum(hits * gun.damage for hits, gun in zip(landed, guns, strict=True))
    return dealt / _LEAPT_KILLS


def recovery_rate(target: Recovery) -> KillRate:
    """The guns must be able to kill it."""
    guns, kill = target.guns, target.kill
    assert kill
    if len(guns) == 1 and (guns[0].burst == 1 or guns[0].is_beam):
        return KillRate(1 / ((kill.tick - guns[0].delay) // guns[0].reload + 1) / guns[0].reload)
    # A beam stays on one target, so it lands here all at once.
    whole = tuple(gun._replace(burst=1) if gun.is_beam else gun for gun in guns)
    period, settled = lcm(*(gun.reload for gun in guns)), max(gun.span for gun in guns)
    health, kills, last, place = Health(target), 0, -1, 0
    seen: dict[tuple[int, int], tuple[int, int]] = {}
    for tick, slot in islice(landings(whole), _MOST_RECOVERY_HITS):
        last, place = tick, place + 1 if tick == last else 0
        health.wait(tick)
        for _ in range(guns[slot].burst if guns[slot].is_beam else 1):
            health.take(slot)
        if not health.hit_points:
            health, kills = Health(target, tick), kills + 1
            if tick >= settled:
                kills_then, then = seen.setdefault((tick % period, place), (kills, tick))
                if then < tick:
                    return KillRate((kills - kills_then) / (tick - then))
    if kills >= _FEWEST_SAMPLED_KILLS:
        return KillRate(kills / (last + 1), exact=False)
    return KillRate(1 / (kill.tick + min(gun.reload for gun in guns)), exact=False)
