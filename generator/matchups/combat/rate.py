"""Kill rate: long-run kills per tick against an endless line of fresh targets, with overkill lost."""

from array import array
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from matchups.combat.gun import Guns, damage_per_tick, hits_by

# A firing cycle with more hits than this is sampled instead of followed.
LONGEST_CYCLE = 250_000
_SAMPLE_HITS = 20_000
_SAMPLE_KILLS = 1_000
# A cycle that has not come round after this many kills gives its average so far.
MOST_KILLS = 20_000
_REMEMBERED_HITS = 6_000_000


class KillRate(NamedTuple):
    per_tick: float
    exact: bool = True


class _Cycle(NamedTuple):
    """Damage dealt after each hit. All but the first `lead_in` hits repeat for ever."""

    dealt: "array[int]"
    lead_in: int
    exact: bool


@lru_cache(maxsize=1 << 15)
def kill_rate(guns: Guns, hit_points: int) -> KillRate:
    """There must be at least one gun."""
    needed = {-(-hit_points // gun.damage) for gun in guns}
    if len(needed) == 1:
        # Any mix of these hits kills in the same number, so their order does not matter.
        return KillRate(sum(gun.burst / gun.reload for gun in guns) / needed.pop())

    dealt, lead_in, exact = _cycle(guns)
    start = dealt[lead_in]
    lap = dealt[-1] - start
    seen: dict[int, tuple[int, int]] = {}
    hit = laps = 0
    for kills in range(1, (MOST_KILLS if exact else _SAMPLE_KILLS) + 1):
        lethal = dealt[hit] + hit_points
        if lethal > start + lap:
            skipped = (lethal - start - 1) // lap
            laps += skipped
            lethal -= skipped * lap
        hit = bisect_left(dealt, lethal)
        if hit in seen:
            kills_then, laps_then = seen[hit]
            return KillRate(
                damage_per_tick(guns) * ((kills - kills_then) / ((laps - laps_then) * lap)), exact
            )
        seen[hit] = kills, laps
    return KillRate(damage_per_tick(guns) * len(seen) / (laps * lap + dealt[hit]), exact=False)


_cycles: dict[Guns, _Cycle] = {}


def _cycle(guns: Guns) -> _Cycle:
    # Cycles differ in size a thousandfold, so this cache is bounded by hits and not by entries.
    if guns not in _cycles:
        if sum(len(cycle.dealt) for cycle in _cycles.values()) > _REMEMBERED_HITS:
            _cycles.clear()
        _cycles[guns] = _list_cycle(guns)
    return _cycles[guns]


def _list_cycle(guns: Guns) -> _Cycle:
    # Until the longest burst has played out, the hits of earlier firings are missing from the pattern.
    settled = max(gun.span for gun in guns)
    end = settled + lcm(*(gun.reload for gun in guns))
    if sum(hits_by(gun, end - 1) for gun in guns) <= LONGEST_CYCLE:
        return _Cycle(_dealt(guns, 0, end), sum(hits_by(gun, settled - 1) for gun in guns), exact=True)
    ticks = int(_SAMPLE_HITS / sum(gun.burst / gun.reload for gun in guns))
    ticks = max(ticks, min(gun.reload for gun in guns))
    return _Cycle(_dealt(guns, settled, settled + ticks), 0, exact=False)


def _dealt(guns: Guns, start: int, end: int) -> "array[int]":
    """The running total of damage, hit by hit, from tick `start` until before tick `end`."""
    slots = len(guns)
    hits: list[int] = []
    for slot, gun in enumerate(guns):
        for offset in range(gun.delay, gun.span + 1, gun.gap):
            first = offset if offset >= start else start + (offset - start) % gun.reload
            # One number holds tick and slot, so that a plain sort puts the hits in landing order.
            hits.extend(range(first * slots + slot, end * slots, gun.reload * slots))
    hits.sort()
    damages = [gun.damage for gun in guns]
    return array("q", accumulate([damages[hit % slots] for hit in hits], initial=0))
