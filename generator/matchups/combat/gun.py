"""A weapon reduced to whole ticks and points, and how many of its hits have landed by a given tick.

Throughout combat/, a tick is one step of the clock, of which a second has `Rules.steps_per_second`.
"""

from collections.abc import Callable
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from matchups.combat.hit import exact
from matchups.roster import Rules, Weapon


class Gun(NamedTuple):
    """Each firing lands `burst` times: first `delay` ticks after it, then `gap` ticks apart."""

    damage: int
    reload: int
    burst: int = 1
    delay: int = 0
    gap: int = 1
    slows: bool = True
    """Whether it reloads more slowly when its unit is hurt."""
    projectiles: int = 1
    """The hits that make up each `damage`."""
    is_beam: bool = False
    """The burst is one hit, spread over its ticks."""

    @property
    def span(self) -> int:
        """Ticks from a firing to its last hit."""
        return self.delay + (self.burst - 1) * self.gap


Guns = tuple[Gun, ...]


def gun_of(weapon: Weapon, rules: Rules, damage: int = 0, length: float = 0) -> Gun:
    """`damage` is what lands each time, and `length` how far the shot flies."""
    reload = reload_steps(weapon, rules)
    burst = weapon.burst or 1
    gap = rules.steps(weapon.burst_gap) if weapon.burst else 0
    delay = 0 if rules.instant_bursts else gap
    if weapon.beam_time:
        # A share for each tick and not for each step, or a long beam would be slow to follow.
        duration = rules.steps(weapon.beam_time)
        gap = rules.steps_per_tick
        burst = max(1, duration // gap)
        delay = 0
        reload = max(reload, duration)
    elif burst > 1 and rules.instant_bursts:
        reload = max(reload, burst * (gap or 1))
    delay += rules.steps(weapon.wind_up) + flight_steps(weapon, rules, length)
    return Gun(
        damage=damage,
        reload=reload,
        burst=burst,
        delay=delay,
        gap=gap or 1,
        slows=not weapon.stockpile,
        projectiles=weapon.projectiles,
        is_beam=bool(weapon.beam_time),
    )


def reload_steps(weapon: Weapon, rules: Rules) -> int:
    """The reload before any wait for a burst or a beam to end. A reload of 0 is one tick."""
    return max(1, rules.steps(weapon.reload)) if weapon.reload else rules.steps_per_tick


def flight_steps(weapon: Weapon, rules: Rules, length: float) -> int:
    """How long a shot takes to fly this far."""
    if not length:
        return 0
    ticks = Fraction(exact(length)) / exact(weapon.shot_speed) if weapon.shot_speed else 0
    return ceil(ticks * rules.steps_per_tick) + rules.steps(weapon.climb_time)


def hits_by(gun: Gun, tick: int) -> int:
    """Hits landed up to and including `tick`, firing steadily from tick 0."""
    tick -= gun.delay
    if tick < 0:
        return 0
    if gun.burst == 1:
        return tick // gun.reload + 1
    # The k-th hit of a burst has landed (tick - k * gap) // reload + 1 times.
    started = min(gun.burst, tick // gun.gap + 1)
    return started + _floor_sum(started, gun.reload, gun.gap, tick - (started - 1) * gun.gap)


def damage_by(guns: Guns, tick: int) -> int:
    total = 0
    for gun in guns:
        total += gun.damage * hits_by(gun, tick)
    return total


def damage_per_tick(guns: Guns) -> float:
    return sum(gun.damage * gun.burst / gun.reload for gun in guns)


def first_tick(reached: Callable[[int], bool], *, after: int, guess: int) -> int:
    """The first tick later than `after` at which a lasting condition holds. A near guess finds it sooner."""
    low = after
    high = max(guess, after + 1)
    step = 4
    # Stride forward from the guess until the condition holds, or else back until it does not.
    while not reached(high):
        low = high
        high += step
        step *= 4
    while high - step > low and reached(high - step):
        high -= step
        step *= 4
    low = max(low, high - step)
    # The answer is now above `low` and at most `high`.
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
