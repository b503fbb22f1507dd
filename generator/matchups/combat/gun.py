"""A weapon reduced to whole ticks and points, and how many of its hits have landed by a given tick."""

from collections.abc import Callable
from typing import NamedTuple

from matchups.roster import Rules, Weapon


class Gun(NamedTuple):
    """Each firing lands `burst` hits: the first `delay` ticks after it, the rest `gap` ticks apart."""

    damage: int
    reload: int
    burst: int = 1
    delay: int = 0
    gap: int = 1
    slows: bool = True

    @property
    def span(self) -> int:
        """Ticks from a firing to its last hit."""
        return self.delay + (self.burst - 1) * self.gap


Guns = tuple[Gun, ...]


def gun_of(weapon: Weapon, rules: Rules, damage: int) -> Gun:
    gap = rules.ticks(weapon.burst_gap) if weapon.burst else 0
    reload = max(1, rules.ticks(weapon.reload))
    return Gun(damage, reload, weapon.burst or 1, delay=gap, gap=gap or 1, slows=not weapon.stockpile)


def hits_by(gun: Gun, tick: int) -> int:
    """Hits landed up to and including `tick`, firing steadily from tick 0."""
    _, reload, burst, delay, gap, _ = gun
    tick -= delay
    if tick < 0:
        return 0
    if burst == 1:
        return tick // reload + 1
    # The k-th hit of a burst has landed (tick - k * gap) // reload + 1 times.
    started = min(burst, tick // gap + 1)
    return started + _floor_sum(started, reload, gap, tick - (started - 1) * gap)


def damage_by(guns: Guns, tick: int) -> int:
    total = 0
    for gun in guns:
        total += gun.damage * hits_by(gun, tick)
    return total


def damage_per_tick(guns: Guns) -> float:
    return sum(gun.damage * gun.burst / gun.reload for gun in guns)


def first_tick(reached: Callable[[int], bool], *, after: int, guess: int) -> int:
    """The first tick later than `after` at which a lasting condition holds. A near guess finds it sooner."""
    low, high, step = after, max(guess, after + 1), 4
    while not reached(high):
        low, high, step = high, high + step, step * 4
    while high - step > low and reached(high - step):
        high, step = high - step, step * 4
    low = max(low, high - step)
    while high - low > 1:
        middle = (low + high) // 2
        if reached(middle):
            high = middle
        else:
            low = middle
    return high


def _floor_sum(count: int, divisor: int, step: int, start: int) -> int:
    """The sum of (start + step * i) // divisor for i below count, by Euclid's reduction."""
    total = 0
    while count:
        total += count * (count - 1) // 2 * (step // divisor) + count * (start // divisor)
        step %= divisor
        count, start = divmod(step * count + start % divisor, divisor)
        divisor, step = step, divisor
    return total
