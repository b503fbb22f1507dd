"""Exact duels of any length.

A unit's reloads change only when its hit points cross one of `slowdown` thresholds. Between crossings
every gun fires steadily, so the duel can leap from one crossing to the next.
"""

from matchups.combat.fighter import Fighter, Moment, next_reload
from matchups.combat.gun import Gun, damage_per_tick, first_tick, hits_by


class _Fire:
    """Everything one fighter has fired, as steady runs of firings."""

    def __init__(self, fighter: Fighter) -> None:
        self._fighter = fighter
        # For each gun, the tick on which its present run began, and the gun with that run's reload.
        self._current = [(0, gun) for gun in fighter.guns]
        # Runs that have stopped firing while their bursts still land: first firing, stop, gun.
        self._landing: list[tuple[int, int, Gun]] = []
        # The damage of the runs whose every hit has landed.
        self._landed = 0
        # The answers of `damage_by` so far, by tick.
        self._known: dict[int, int] = {}

    def damage_by(self, tick: int) -> int:
        if tick not in self._known:
            self._known[tick] = self._add_up(tick)
        return self._known[tick]

    def _add_up(self, tick: int) -> int:
        total = self._landed
        for start, gun in self._current:
            total += gun.damage * hits_by(gun, tick - start)
        for start, stop, gun in self._landing:
            total += gun.damage * (hits_by(gun, tick - start) - hits_by(gun, tick - stop))
        return total

    def tick_of_damage(self, total: int, now: int) -> int:
        """When the damage reaches `total`, if the reloads stay as they are."""
        rate = damage_per_tick(tuple(gun for _, gun in self._current))
        guess = now + int((total - self.damage_by(now)) / rate)
        # Bursts in the air make the true rate another, and each try is costly where there are many.
        if self._landing:
            dealt = self.damage_by(guess) - self.damage_by(now)
            if dealt > 0:
                guess = now + (guess - now) * (total - self.damage_by(now)) // dealt
        return first_tick(lambda tick: self.damage_by(tick) >= total, after=now, guess=guess)

    def slow_down(self, now: int, hit_points: int, slowdown: int) -> None:
        """Firings after `now` set their reload from these hit points."""
        for slot, (start, gun) in enumerate(self._current):
            reload = next_reload(self._fighter.guns[slot], hit_points, self._fighter.hit_points, slowdown)
            if reload != gun.reload:
                self._known = {now: self._known[now]} if now in self._known else {}
                stop = start + max(0, (now - start) // gun.reload + 1) * gun.reload
                self._landing.append((start, stop, gun))
                self._current[slot] = stop, gun._replace(reload=reload)
        self._retire_landed_runs(now)

    def _retire_landed_runs(self, now: int) -> None:
        runs = self._landing
        self._landing = []
        for start, stop, gun in runs:
            last_hit = stop - gun.reload + gun.span
            if last_hit > now:
                self._landing.append((start, stop, gun))
            else:
                self._landed += gun.damage * gun.burst * ((stop - start) // gun.reload)


def fight_in_leaps(first: Fighter, second: Fighter, slowdown: int) -> Moment:
    """Both must have a gun, and neither may recover."""
    first_fire = _Fire(first)
    second_fire = _Fire(second)
    first_left = first.hit_points
    second_left = second.hit_points
    now = -1
    while first_left and second_left:
        first_slows_at = first.hit_points - _next_threshold(first_left, first.hit_points, slowdown)
        second_slows_at = second.hit_points - _next_threshold(second_left, second.hit_points, slowdown)
        now = min(
            second_fire.tick_of_damage(first_slows_at, now), first_fire.tick_of_damage(second_slows_at, now)
        )
        first_left = max(0, first.hit_points - second_fire.damage_by(now))
        second_left = max(0, second.hit_points - first_fire.damage_by(now))
        first_fire.slow_down(now, first_left, slowdown)
        second_fire.slow_down(now, second_left, slowdown)
    return Moment(now, first_left, second_left)


def _next_threshold(hit_points: int, full: int, slowdown: int) -> int:
    """The most hit points at which the unit is slower than it is now, or else 0."""
    band = slowdown * hit_points // full
    return (band * full - 1) // slowdown if band else 0
