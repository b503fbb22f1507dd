"""One unit in a bout: its health, its weapons' timers and the effects on it. js/model/body.js is its twin."""

from bisect import insort
from fractions import Fraction
from typing import NamedTuple

from matchups.combat.effects import PARALYSIS_SECONDS, changes_stats, is_paralyser
from matchups.combat.fighter import next_reload
from matchups.combat.hit import exact
from matchups.combat.kill import divide_up
from matchups.combat.pairing import Pairing
from matchups.roster import OnHit


class Pool:
    """Hit points or a shield, with the notes that say how often a round of a fight can repeat."""

    __slots__ = ("_highest", "_lowest", "_lowest_before", "_start", "full", "points")

    def __init__(self, full: int) -> None:
        self.full = full
        self.points = full
        self._lowest = full
        self._lowest_before = full
        self.begin_round()

    @property
    def lowest_ever(self) -> int:
        return min(self._lowest, self._lowest_before)

    def begin_round(self) -> None:
        self._lowest_before = self.lowest_ever
        self._start = self.points
        self._lowest = self.points
        self._highest = self.points

    def add(self, amount: int) -> None:
        points = self.points + amount
        if points > self._highest:
            self._highest = points
        elif points < self._lowest:
            points = max(points, 0)
            self._lowest = points
        self.points = points if points < self.full else self.full

    def resize(self, full: int, points: int) -> None:
        # A round with two sizes has no steady gain or loss, so it is marked as one that wasted healing.
        self._highest = max(self._highest, full + 1, self.full + 1)
        self.full = full
        self.points = points

    def repeats(self, bands: int) -> int | None:
        """How many more rounds like the last one keep it in one of `bands` equal bands. None if all do."""
        gain = self.points - self._start
        if not gain:
            return None
        if not self._lowest or self._highest > self.full:
            return 0
        band = bands * self._lowest // self.full
        floor = max(1, divide_up(band * self.full, bands))
        ceiling = divide_up((band + 1) * self.full, bands) - 1
        if self._highest > ceiling:
            return 0
        return (ceiling - self._highest) // gain if gain > 0 else (self._lowest - floor) // -gain

    def leap(self, rounds: int) -> None:
        self.points += rounds * (self.points - self._start)


class Landing(NamedTuple):
    """One shot, or one tick of a beam, on its way. Landings sort in the order in which they arrive."""

    tick: int
    place: int
    """The weapon's place among its unit's weapons."""
    piece: int
    """Which tick of a beam it is. It is 0 for any other weapon."""
    pieces: int


class Lasting(NamedTuple):
    """An effect on a unit."""

    last_tick: int
    effect: OnHit


class Body:
    """It enters the fight unhurt at the end of tick `now`. Without `fires`, it is only a target."""

    def __init__(
        self, pairing: Pairing, side: int, now: int, *, fires: bool, can_be_hurt: bool = True
    ) -> None:
        self._pairing = pairing
        self._contender = pairing.sides[side]
        self.side = side
        self.can_be_hurt = can_be_hurt
        self.form = self._contender.form
        self.ready = dict.fromkeys(self._contender.armament.firing if fires else (), now + 1)
        """By the place of each weapon that fires, the tick on which it is next loaded."""
        self.landings: list[Landing] = []
        self.hits = [0] * len(self.form.weapons)
        """For each weapon, the hits that it has landed."""
        self.health = Pool(pairing.parts(exact(self.form.hit_points)))
        self.shield = Pool(pairing.parts(exact(self.form.shield)))
        self._listed_health = pairing.parts(exact(self._contender.unit.hit_points))
        self._drain = self._listed_health // (PARALYSIS_SECONDS * pairing.rules.steps_per_second)
        self.start_afresh(now)

    def hold_paralysers(self) -> None:
        """Stunning a target that does not fire back changes nothing, and would take most of the events."""
        weapons = self.form.weapons
        self.ready = {place: tick for place, tick in self.ready.items() if not is_paralyser(weapons[place])}

    def paralyses_for_good(self, enemy: "Body", now: int) -> bool:
        """Whether the enemy can never fire again, as quick paralysers build up faster than it drains.

        A paralyser is quick if its stun lasts two of its firings. Neither unit's reloads may be slowing down.
        """
        if self._lasting or enemy._lasting or enemy.landings or self._stunned_until >= now:
            return False
        build_up = Fraction(0)
        longest_gap = 0
        for place in self.ready:
            weapon = self.form.weapons[place]
            gun = self._guns[place]
            gap = gun.reload + gun.span
            stun_ticks = self._pairing.rules.steps(weapon.on_hit.seconds) if weapon.on_hit else 0
            if is_paralyser(weapon) and 2 * gap <= stun_ticks:
                hits = weapon.projectiles * (1 if gun.is_beam else gun.burst)
                damage = self._pairing.strike(weapon, enemy.form, 1, is_first=False).damage
                build_up += Fraction(hits * damage, gun.reload)
                longest_gap = max(longest_gap, gap)
        lasts_the_gap = enemy._paralysis > enemy._listed_health + enemy._drain * longest_gap
        return build_up > enemy._drain and lasts_the_gap

    def start_afresh(self, now: int) -> None:
        """Forgets all of a fight but its reloads and the shots that it has fired."""
        self._lasting: list[Lasting] = []
        self._paralysis = 0
        self._stunned_until = now
        self.shots_on_target = dict.fromkeys(self.ready, 0)
        """By weapon: 0 before its first shot lands on this target, 1 during that shot, and 2 after it."""
        self._take_effects()

    @property
    def share_left(self) -> Fraction:
        return Fraction(self.health.points, self.health.full)

    def busy_ticks(self, now: int) -> list[int]:
        """The next tick on which it fires, lands a hit, loses an effect or would die of its effects."""
        ticks = [lasting.last_tick for lasting in self._lasting]
        if self.ready:
            ticks.append(max(min(self.ready.values()), self._stunned_until + 1))
        if self.landings:
            ticks.append(self.landings[0].tick)
        if self._gain < 0:
            ticks.append(now + divide_up(self.health.points, -self._gain))
        return ticks

    def wait(self, ticks: int) -> None:
        if self._gain:
            self.health.add(self._gain * ticks)
        if self._shield_gain:
            self.shield.add(self._shield_gain * ticks)
        if self._paralysis:
            self._paralysis = max(0, self._paralysis - self._drain * ticks)

    def fire(self, now: int, slowdown: int) -> None:
        """Fires every weapon that is loaded, if it can."""
        if now <= self._stunned_until or not self.health.points:
            return
        for place, ready in self.ready.items():
            if ready > now:
                continue
            gun = self._guns[place]
            self.ready[place] = now + next_reload(gun, self.health.points, self.health.full, slowdown)
            for shot in range(gun.burst):
                tick = now + gun.delay + shot * gun.gap
                landing = Landing(tick, place, shot, gun.burst) if gun.is_beam else Landing(tick, place, 0, 1)
                insort(self.landings, landing)

    def suffer(self, effect: OnHit, now: int) -> None:
        """It acts from the next tick."""
        last_tick = now + self._pairing.rules.steps(effect.seconds)
        if effect.stun:
            self._stunned_until = max(self._stunned_until, last_tick)
        if not (effect.damage_per_second or changes_stats(effect)):
            return
        if not effect.stacks:
            for place, lasting in enumerate(self._lasting):
                if lasting.effect is effect or lasting.effect == effect:
                    self._lasting[place] = Lasting(last_tick, effect)
                    return
        self._lasting.append(Lasting(last_tick, effect))
        self._has_new_effect = True

    def paralyse(self, amount: int, seconds: float, now: int) -> None:
        cap = self._listed_health + self._drain * self._pairing.rules.steps(seconds)
        self._paralysis = max(self._paralysis, min(cap, self._paralysis + amount))
        stunned_ticks = (self._paralysis - self._listed_health) // self._drain
        self._stunned_until = max(self._stunned_until, now + stunned_ticks)

    def end_tick(self, now: int) -> None:
        """Effects that have run out end, and new ones begin."""
        if not self._lasting:
            return
        going_on = [lasting for lasting in self._lasting if lasting.last_tick > now]
        if self._has_new_effect or len(going_on) < len(self._lasting):
            self._lasting = going_on
            self._take_effects()

    def _take_effects(self) -> None:
        pairing = self._pairing
        contender = self._contender
        effects = [lasting.effect for lasting in self._lasting]
        changes = tuple(filter(changes_stats, effects))
        form = pairing.forms.under(contender.unit, contender.auras + changes)
        if form.hit_points != self.form.hit_points:
            full = pairing.parts(exact(form.hit_points))
            self.health.resize(full, divide_up(self.health.points * full, self.health.full))
        if form.shield != self.form.shield:
            full = pairing.parts(exact(form.shield))
            self.shield.resize(full, min(full, self.shield.points))
        self.form = form
        self._guns = pairing.guns(self.side, form)
        poison = sum(pairing.parts_a_tick(effect.damage_per_second) for effect in effects)
        self._gain = pairing.parts_a_tick(form.regeneration) - poison if self.can_be_hurt else 0
        self._shield_gain = pairing.parts_a_tick(form.shield_regeneration)
        self._has_new_effect = False

    def timers(self, now: int) -> tuple[object, ...]:
        """All that decides its future apart from its pools, with times counted from `now`."""
        return (
            tuple([max(0, ready - now) for ready in self.ready.values()]),
            tuple([(tick - now, *rest) for tick, *rest in self.landings]),
            tuple([(last_tick - now, id(effect)) for last_tick, effect in self._lasting]),
            tuple(self.shots_on_target.values()),
            max(0, self._stunned_until - now),
            self._paralysis,
        )

    def longest_wait(self) -> int:
        """The most ticks that a weapon takes to fire again, land its hits and see their effect end."""
        waits = [0]
        for place in self.ready:
            gun = self._guns[place]
            effect = self.form.weapons[place].on_hit
            waits.append(gun.reload + gun.span + (self._pairing.rules.steps(effect.seconds) if effect else 0))
        return max(waits)
