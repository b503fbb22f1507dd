"""One on one: both fire from tick 0, and a hurt unit reloads more slowly.

Where nothing slows down, the earlier kill ends it. Otherwise it is followed hit by hit, or in leaps if it is
long.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from matchups import limits
from matchups.combat.fighter import Fighter, Moment, next_reload
from matchups.combat.gun import Guns, damage_by
from matchups.combat.hit import Exact
from matchups.combat.long_duel import fight_in_leaps
from matchups.combat.recovery import Health

# Past this many hits, leaping from one change of reload to the next is quicker than following each hit.
_MOST_HITS_FOLLOWED = 800


class Duel(NamedTuple):
    """How it ends for the first and the second fighter. Nothing left for either is a draw."""

    tick: int
    left: float
    other_left: float


def duel(first: Fighter, second: Fighter, slowdown: int, first_kill: int) -> Moment | None:
    """`first_kill` is the earlier of the two times to kill. None if, once slowed, neither dies."""
    if not (slowdown and first.guns and second.guns):
        return Moment(
            first_kill, _left(first, second.guns, first_kill), _left(second, first.guns, first_kill)
        )
    if first.recovery or second.recovery or _is_short(first, second, first_kill):
        return fight_hit_by_hit(first, second, slowdown)
    return fight_in_leaps(first, second, slowdown)


def _is_short(first: Fighter, second: Fighter, ticks: int) -> bool:
    return (
        sum((ticks // gun.reload + 1) * gun.burst for gun in first.guns + second.guns) <= _MOST_HITS_FOLLOWED
    )


def _left(target: Fighter, guns: Guns, tick: int) -> Exact:
    if target.recovery:
        return target.recovery.follow(tick)[0].hit_points
    return max(0, target.hit_points - damage_by(guns, tick))


def fight_hit_by_hit(first: Fighter, second: Fighter, slowdown: int) -> Moment | None:
    """The end, or None if there is none."""
    fighters = first, second
    left: list[Exact] = [first.hit_points, second.hit_points]
    recovering = {side: Health(fighter.recovery) for side, fighter in enumerate(fighters) if fighter.recovery}
    # An event is a tick, whether it is a hit, its side and its gun's place. So a tick's firings come first.
    events = [(0, False, side, slot) for side in (0, 1) for slot in range(len(fighters[side].guns))]
    seen = None
    for step in range(limits.FOLLOWED_HITS):
        now = events[0][0]
        for side, health in recovering.items():
            health.wait(now)
            left[side] = health.hit_points
        while events[0][0] == now:
            _, is_hit, side, slot = heappop(events)
            gun, other = fighters[side].guns[slot], 1 - side
            if not is_hit:
                reload = next_reload(gun, left[side], fighters[side].hit_points, slowdown)
                heappush(events, (now + reload, False, side, slot))
                for offset in range(gun.delay, gun.span + 1, gun.gap):
                    heappush(events, (now + offset, True, side, slot))
            elif other in recovering:
                recovering[other].take(slot)
                left[other] = recovering[other].hit_points
            else:
                left[other] = left[other] - gun.damage if left[other] > gun.damage else 0
        if not (left[0] and left[1]):
            return Moment(now, *left)
        if recovering:
            # Slowed by their wounds, the two may come to a state that repeats.
            waiting = sorted((tick - now, *rest) for tick, *rest in events)
            state = *left, [health.shield for health in recovering.values()], waiting
            if state == seen:
                return None
            if step.bit_count() == 1:
                seen = state
    recovery = first.recovery or second.recovery
    assert recovery
    raise recovery.too_long()
