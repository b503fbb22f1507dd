"""Duels and kill rates where a unit has a shield or regeneration."""

from heapq import heappop, heappush
from itertools import islice
from math import lcm

from matchups import limits
from matchups.combat.fighter import next_reload
from matchups.combat.hit import Exact
from matchups.combat.rate import KillRate
from matchups.combat.recovery import Health, Recovery, landings

_MOST_RATE_HITS = 20_000
_FEWEST_SAMPLED_KILLS = 20


def recovery_duel(first: Recovery, second: Recovery, slowdown: int) -> tuple[int, Exact, Exact] | None:
    """The tick and what is left of each, or None if neither ever dies. Each is under the other's guns."""
    ends = [target.kill.tick for target in (first, second) if target.guns and target.kill]
    if not ends:
        return None
    if slowdown and first.guns and second.guns:
        return _hit_by_hit((first, second), slowdown)
    left, other_left = (
        t.follow(min(ends))[0].hit_points if t.guns else t.hit_points for t in (first, second)
    )
    return min(ends), left, other_left


def _hit_by_hit(targets: tuple[Recovery, Recovery], slowdown: int) -> tuple[int, Exact, Exact] | None:
    healths = Health(targets[0]), Health(targets[1])
    # An event is a tick, whether it is a hit, its target and its gun. So a tick's firings come first.
    events = [
        (0, False, side, slot) for side, target in enumerate(targets) for slot in range(len(target.guns))
    ]
    seen = None
    for step in range(limits.FOLLOWED_HITS):
        now = events[0][0]
        for health in healths:
            health.wait(now)
        while events[0][0] == now:
            _, is_hit, side, slot = heappop(events)
            if is_hit:
                healths[side].take(slot)
                continue
            gun, full = targets[side].guns[slot], targets[1 - side].hit_points
            reload = next_reload(gun, healths[1 - side].hit_points, full, slowdown)
            heappush(events, (now + reload, False, side, slot))
            for offset in range(gun.delay, gun.span + 1, gun.gap):
                heappush(events, (now + offset, True, side, slot))
        if not all(health.hit_points for health in healths):
            return now, healths[0].hit_points, healths[1].hit_points
        # Slowed by their wounds, the two may come to a state that repeats.
        state = [(h.hit_points, h.shield) for h in healths], sorted((e[0] - now, *e[1:]) for e in events)
        if state == seen:
            return None
        if step.bit_count() == 1:
            seen = state
    raise targets[0].too_long()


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
    for tick, slot in islice(landings(whole), _MOST_RATE_HITS):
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
