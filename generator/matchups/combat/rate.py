"""Kill rate: long-run kills per tick against an endless line of fresh targets, with overkill lost."""

from functools import lru_cache
from itertools import islice
from math import lcm
from typing import NamedTuple

from matchups.combat.cycle import Cycle, cycle_of
from matchups.combat.gun import Gun, Guns, damage_per_tick
from matchups.combat.kill import divide_up, time_to_kill
from matchups.combat.recovery import Health, Recovery, landings

# A cycle that has not come round after this many kills gets an estimate.
_MOST_KILLS = 20_000
# An estimate rests on this many kills in a sample of the cycle, or on fewer where there is no fair sample.
_SAMPLED_KILLS = 300
_LEAPT_KILLS = 100
# A target that recovers is followed for this many hits. With too few kills by then, its first kill is used.
_MOST_RECOVERY_HITS = 20_000
_FEWEST_SAMPLED_KILLS = 20


class KillRate(NamedTuple):
    per_tick: float
    exact: bool = True
    """False for an estimate."""


@lru_cache(maxsize=1 << 15)
def kill_rate(guns: Guns, hit_points: int) -> KillRate:
    """There must be at least one gun."""
    guns = tuple(_as_whole_shots(gun) for gun in guns)
    hits_needed = {divide_up(hit_points, gun.damage) for gun in guns}
    if len(hits_needed) == 1:
        # Any mix of these hits kills in the same number, so their order does not matter.
        return KillRate(sum(gun.burst / gun.reload for gun in guns) / hits_needed.pop())

    cycle = cycle_of(guns)
    if cycle and cycle.is_whole:
        kills_per_damage = _exact_kills_per_damage(cycle, hit_points)
        if kills_per_damage is not None:
            return KillRate(damage_per_tick(guns) * kills_per_damage)

    # A hit can use no more than a whole target. Capping it keeps a rare, huge hit from swaying the sample.
    capped = tuple(gun._replace(damage=min(gun.damage, hit_points)) for gun in guns)
    if cycle:
        spent = _damage_a_kill(cycle, hit_points, _MOST_KILLS if cycle.is_whole else _SAMPLED_KILLS)
    else:
        spent = _damage_a_kill_by_leaps(capped, hit_points)
    return KillRate(damage_per_tick(capped) / spent, exact=False)


def _as_whole_shots(gun: Gun) -> Gun:
    """All of a beam, and all the projectiles of a shot, go to one target."""
    if gun.is_beam:
        return Gun(gun.damage * gun.burst, gun.reload, delay=gun.delay)
    return gun._replace(projectiles=1)


def _exact_kills_per_damage(cycle: Cycle, hit_points: int) -> float | None:
    """Once the same hit of the cycle kills twice, all between repeats for ever. None if that is far off."""
    seen: dict[int, tuple[int, int]] = {}
    for kills, (hit, laps) in enumerate(islice(cycle.kills(hit_points), _MOST_KILLS)):
        if hit in seen:
            kills_then, laps_then = seen[hit]
            return (kills - kills_then) / ((laps - laps_then) * cycle.lap)
        seen[hit] = kills, laps
    return None


def _damage_a_kill(cycle: Cycle, hit_points: int, kills: int) -> float:
    """The mean damage spent on each of the first kills, where no hit counts for more than a whole target."""
    dealt = cycle.dealt
    over_cap = 0
    for hit, laps in islice(cycle.kills(hit_points), kills):  # noqa: B007
        over_cap += max(0, dealt[hit] - dealt[hit - 1] - hit_points)
    return (laps * cycle.lap + dealt[hit] - over_cap) / kills


def _damage_a_kill_by_leaps(guns: Guns, hit_points: int) -> float:
    """The mean damage spent on each of the first kills, for guns whose cycle cannot be listed."""
    dealt = 0
    for _ in range(_LEAPT_KILLS):
        landed = time_to_kill(guns, dealt + hit_points).hits_by_gun
        dealt = sum(hits * gun.damage for hits, gun in zip(landed, guns, strict=True))
    return dealt / _LEAPT_KILLS


def recovery_rate(target: Recovery) -> KillRate:
    """The kill rate against targets with a shield or regeneration. The guns must be able to kill one."""
    kill = target.kill
    assert kill
    gun = target.guns[0]
    if len(target.guns) == 1 and (gun.burst == 1 or gun.is_beam):
        firings_to_kill = (kill.tick - gun.delay) // gun.reload + 1
        return KillRate(1 / firings_to_kill / gun.reload)
    shortest_reload = min(gun.reload for gun in target.guns)
    return _followed_rate(target) or KillRate(1 / (kill.tick + shortest_reload), exact=False)


def _followed_rate(target: Recovery) -> KillRate | None:
    """Follows hit after hit until the kills repeat. None if it meets too few kills even for an estimate."""
    guns = target.guns
    # A beam stays on one target, so it lands here all at once.
    whole_shots = tuple(gun._replace(burst=1) if gun.is_beam else gun for gun in guns)
    period = lcm(*(gun.reload for gun in guns))
    settled = max(gun.span for gun in guns)
    health = Health(target)
    kills = 0
    last_tick = -1
    place_in_tick = 0
    # For each point of the firing cycle that has seen a kill: the kills so far, and the tick.
    seen: dict[tuple[int, int], tuple[int, int]] = {}
    for tick, slot in islice(landings(whole_shots), _MOST_RECOVERY_HITS):
        place_in_tick = place_in_tick + 1 if tick == last_tick else 0
        last_tick = tick
        health.wait(tick)
        for _ in range(target.pieces[slot]):
            health.take(slot)
        if health.hit_points:
            continue
        health = Health(target, tick)
        kills += 1
        if tick >= settled:
            kills_then, tick_then = seen.setdefault((tick % period, place_in_tick), (kills, tick))
            if tick_then < tick:
                return KillRate((kills - kills_then) / (tick - tick_then))
    if kills < _FEWEST_SAMPLED_KILLS:
        return None
    return KillRate(kills / (last_tick + 1), exact=False)
