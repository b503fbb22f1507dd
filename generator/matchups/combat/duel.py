"""One on one: both fire from tick 0, and a hurt unit reloads more slowly."""

from heapq import heappop, heappush, heapreplace
from typing import NamedTuple

from matchups.combat.fighter import Fighter, HealthCurve, next_reload
from matchups.combat.gun import Guns, damage_by
from matchups.combat.kill import time_to_kill
from matchups.combat.long_duel import fight_in_leaps

# Past this many hits, leaping from one change of reload to the next is quicker than following each hit.
_MOST_HITS_FOLLOWED = 3_000
_CURVE_POINTS = 24
_CURVE_SAMPLES = 8
_FINE_STEPS = 12
_UNHURT = HealthCurve((), complete=True)


class Duel(NamedTuple):
    """How it ends for the first and the second fighter. Nothing left for either is a draw."""

    tick: int
    left: float
    other_left: float


def duel(first: Fighter, second: Fighter, slowdown: int) -> tuple[int, int, int]:
    """As a Duel, in the parts of a hit point that the guns count in. At least one must have a gun."""
    if not second.guns:
        return time_to_kill(first.guns, second.hit_points).tick, first.hit_points, 0
    if not first.guns:
        return time_to_kill(second.guns, first.hit_points).tick, 0, second.hit_points
    one, other, _ = _fight(first, second, slowdown)
    tick = max(next(reversed(one), 0), next(reversed(other), 0))
    return (
        tick,
        next(reversed(one.values()), first.hit_points),
        next(reversed(other.values()), second.hit_points),
    )


def health_curves(first: Fighter, second: Fighter, slowdown: int) -> tuple[HealthCurve, HealthCurve]:
    """Each fighter's hit points through the duel."""
    if not (first.guns and second.guns):
        return _unanswered(second.guns, first.hit_points), _unanswered(first.guns, second.hit_points)
    one, other, is_complete = _fight(first, second, slowdown)
    return _thinned(one, complete=is_complete), _thinned(other, complete=is_complete)


def _fight(first: Fighter, second: Fighter, slowdown: int) -> tuple[dict[int, int], dict[int, int], bool]:
    """Each fighter's hit points by tick, and whether every change is there."""
    followed = fight_hit_by_hit(first, second, slowdown, _MOST_HITS_FOLLOWED)
    return *(followed or fight_in_leaps(first, second, slowdown)), bool(followed)


def fight_hit_by_hit(
    first: Fighter, second: Fighter, slowdown: int, most_hits: int
) -> tuple[dict[int, int], dict[int, int]] | None:
    """Each fighter's hit points after every tick that hurt it, or None if it takes over `most_hits`."""
    full = first.hit_points, second.hit_points
    left, at_start = list(full), full
    records: tuple[dict[int, int], dict[int, int]] = {}, {}
    # An event is a firing, or a later hit of a burst. Their order within a tick does not matter.
    events = sorted(
        (0, True, side, gun) for side, fighter in enumerate((first, second)) for gun in fighter.guns
    )
    now = 0
    while most_hits >= 0:
        tick, firing, side, gun = events[0]
        if tick > now:
            if not (left[0] and left[1]):
                return records
            now, at_start = tick, (left[0], left[1])
        if firing:
            most_hits -= gun.burst
            heapreplace(
                events, (tick + next_reload(gun, at_start[side], full[side], slowdown), True, side, gun)
            )
            if gun.delay or gun.burst > 1:
                for offset in range(gun.delay, gun.span + 1, gun.gap):
                    heappush(events, (tick + offset, False, side, gun))
                continue
        else:
            heappop(events)
        remaining = left[1 - side] - gun.damage
        records[1 - side][tick] = left[1 - side] = remaining if remaining > 0 else 0
    return None


def _thinned(record: dict[int, int], *, complete: bool) -> HealthCurve:
    points = tuple(record.items())
    if len(points) <= _CURVE_POINTS:
        return HealthCurve(points, complete)
    last = len(points) - 1
    return HealthCurve(tuple([points[last * i // _CURVE_SAMPLES] for i in range(_CURVE_SAMPLES + 1)]), False)


def _unanswered(guns: Guns, hit_points: int) -> HealthCurve:
    if not guns:
        return _UNHURT
    kill = time_to_kill(guns, hit_points)
    if max(gun.damage * gun.burst for gun in guns) * _FINE_STEPS <= hit_points:
        # Such small steps of steady fire lie along a straight line.
        return HealthCurve(((0, max(0, hit_points - damage_by(guns, 0))), (kill.tick, 0)), False)
    if kill.hits <= _CURVE_POINTS:
        record = fight_hit_by_hit(Fighter(guns, 1), Fighter((), hit_points), 0, _MOST_HITS_FOLLOWED)
        if record:
            return _thinned(record[1], complete=True)
    ticks = [kill.tick * i // _CURVE_SAMPLES for i in range(_CURVE_SAMPLES + 1)]
    return HealthCurve(tuple([(tick, max(0, hit_points - damage_by(guns, tick))) for tick in ticks]), False)
