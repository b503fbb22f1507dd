"""The order in which several guns' hits land, which repeats."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from matchups.combat.gun import Guns, hits_by

# A cycle with more hits than this is sampled instead of followed.
_LONGEST_CYCLE = 250_000
_SAMPLE_HITS = 20_000
# A sample in which a gun fires less often than this would give that gun the wrong weight.
_FEWEST_FIRINGS = 20
# The cache of cycles is emptied when it holds more hits than this.
_REMEMBERED_HITS = 6_000_000


class Cycle(NamedTuple):
    """Damage dealt after each hit. All but the first `lead_in` hits repeat for ever."""

    dealt: Sequence[int]
    """The running total, which starts with a 0 for no hits."""
    lead_in: int
    is_whole: bool
    """False if it is only a sample of a cycle that is too long to list."""

    @property
    def lap(self) -> int:
        """The damage of one time round."""
        return self.dealt[-1] - self.dealt[self.lead_in]

    def kills(self, hit_points: int) -> Iterator[tuple[int, int]]:
        """For each of an endless line of targets, the hit that kills it and the laps done by then."""
        dealt = self.dealt
        start = dealt[self.lead_in]
        lap = self.lap
        hit = 0
        laps = 0
        while True:
            lethal = dealt[hit] + hit_points
            if lethal > start + lap:
                skipped = (lethal - start - 1) // lap
                laps += skipped
                lethal -= skipped * lap
            hit = bisect_left(dealt, lethal)
            yield hit, laps


_cycles: dict[Guns, Cycle | None] = {}


def cycle_of(guns: Guns) -> Cycle | None:
    """The whole cycle, else a fair sample of it, else None."""
    # Cycles differ in size a thousandfold, so this cache is bounded by hits and not by entries.
    if guns not in _cycles:
        if sum(len(cycle.dealt) for cycle in _cycles.values() if cycle) > _REMEMBERED_HITS:
            _cycles.clear()
        _cycles[guns] = _list_cycle(guns)
    return _cycles[guns]


def _list_cycle(guns: Guns) -> Cycle | None:
    # Until the longest burst has played out, the hits of earlier firings are missing from the pattern.
    settled = max(gun.span for gun in guns)
    end = settled + lcm(*(gun.reload for gun in guns))
    if sum(hits_by(gun, end - 1) for gun in guns) <= _LONGEST_CYCLE:
        return Cycle(_dealt(guns, 0, end), sum(hits_by(gun, settled - 1) for gun in guns), is_whole=True)
    ticks = int(_SAMPLE_HITS / sum(gun.burst / gun.reload for gun in guns))
    if ticks < _FEWEST_FIRINGS * max(gun.reload for gun in guns):
        return None
    return Cycle(_dealt(guns, settled, settled + ticks), 0, is_whole=False)


def _dealt(guns: Guns, start: int, end: int) -> Sequence[int]:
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
    totals = list(accumulate([damages[hit % slots] for hit in hits], initial=0))
    # An array takes far less memory than a list, but holds only 64-bit numbers.
    return array("q", totals) if totals[-1] < 2**63 else totals
