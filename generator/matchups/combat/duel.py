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
        left = _left_at(first, second.guns, first_kill)
        other_left = _left_at(second, first.guns, first_kill)
        return Moment(first_kill, left, other_left)
    if first.recovery or second.recovery or _is_short(first, second, first_kill):
        return fight_hit_by_hit(first, second, slowdown)
    return fight_in_leaps(first, second, slowdown)


def _is_short(first: Fighter, second: Fighter, ticks: int) -> bool:
    hits = sum((ticks // gun.reload + 1) * gun.burst for gun in first.guns + second.guns)
    return hits <= _MOST_HITS_FOLLOWED


def _left_at(target: Fighter, guns: Guns, tick: int) -> Exact:
    """The target's hit points at the end of this tick, under steady fire."""
    if target.recovery:
        return target.recovery.follow(tick).health.hit_points
    return max(0, target.hit_points - damage_by(guns, tick))


class _HitByHit:
    """A duel that is played one busy tick at a time. Side 0 is the first fighter, and side 1 the second."""

    def __init__(self, first: Fighter, second: Fighter, slowdown: int) -> None:
        self._fighters = (first, second)
        self._slowdown = slowdown
        self.left: list[Exact] = [first.hit_points, second.hit_points]
        self.recovering = {
            side: Health(fighter.recovery) for side, fighter in enumerate(self._fighters) if fighter.recovery
        }
        # A heap of (tick, is_hit, side, slot), where the slot is the gun's place. Plain tuples are the
        # quickest to order, and this order puts all of a tick's firings before its hits.
        self._events = [
            (0, False, side, slot)
            for side, fighter in enumerate(self._fighters)
            for slot in range(len(fighter.guns))
        ]

    def play_next_tick(self) -> int:
        """Plays the next tick on which a gun fires or a hit lands, and returns that tick."""
        events = self._events
        left = self.left
        recovering = self.recovering
        now = events[0][0]
        for side, health in recovering.items():
            health.wait(now)
            left[side] = health.hit_points
        while events[0][0] == now:
            _, is_hit, side, slot = heappop(events)
            fighter = self._fighters[side]
            gun = fighter.guns[slot]
            target = 1 - side
            if not is_hit:
                reload = next_reload(gun, left[side], fighter.hit_points, self._slowdown)
                heappush(events, (now + reload, False, side, slot))
                for offset in range(gun.delay, gun.span + 1, gun.gap):
                    heappush(events, (now + offset, True, side, slot))
            elif target in recovering:
                recovering[target].take(slot)
                left[target] = recovering[target].hit_points
            else:
                left[target] = left[target] - gun.damage if left[target] > gun.damage else 0
        return now

    def state(self, now: int) -> object:
        """All that decides the rest of the duel, with times counted from `now`."""
        shields = [health.shield for health in self.recovering.values()]
        waiting = sorted((tick - now, *event) for tick, *event in self._events)
        return tuple(self.left), shields, waiting


def fight_hit_by_hit(first: Fighter, second: Fighter, slowdown: int) -> Moment | None:
    """The end of the duel, or None if it never ends."""
    fight = _HitByHit(first, second, slowdown)
    left = fight.left
    checkpoint = None
    for step in range(limits.FOLLOWED_HITS):
        now = fight.play_next_tick()
        if not (left[0] and left[1]):
            return Moment(now, *left)
        if fight.recovering:
            # Slowed by their wounds, the two may come to a state that repeats. A checkpoint at each power
            # of two finds a loop of any length (Brent's method).
            state = fight.state(now)
            if state == checkpoint:
                return None
            if step.bit_count() == 1:
                checkpoint = state
    recovery = first.recovery or second.recovery
    assert recovery
    raise recovery.too_long()
