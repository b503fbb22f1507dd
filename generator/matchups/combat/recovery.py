"""Kills of a target with a shield or regeneration, whose state must be followed from hit to hit."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from heapq import merge
from itertools import count, islice, repeat
from math import inf, lcm

from matchups import limits
from matchups.combat.gun import Gun, Guns
from matchups.combat.hit import Exact, Hit, exact, when_closed
from matchups.combat.kill import Kill, as_hits
from matchups.errors import MatchupsError
from matchups.roster import Rules, Unit


def finest_part(target: Unit, rules: Rules, guns: Sequence[tuple[Gun, Hit]]) -> int:
    """The parts of a point in which the shield and the healing of each tick are whole."""
    amounts = [Fraction(hit.on_shield, gun.burst if gun.is_beam else 1) for gun, hit in guns]
    healing = [
        Fraction(exact(r), rules.steps_per_second) for r in (target.regeneration, target.shield_regeneration)
    ]
    return lcm(exact(target.shield).denominator, *(amount.denominator for amount in (*amounts, *healing)))


class Recovery:
    """One target under one unit's guns. Amounts are in parts of a point, and healing is for a tick."""

    def __init__(self, target: Unit, rules: Rules, guns: Guns, hits: Sequence[Hit], scale: int) -> None:
        self.target, self.guns = target, guns
        self._rules, self._hits, self._scale = rules, hits, scale
        self.hit_points, self.shield = (int(exact(n) * scale) for n in (target.hit_points, target.shield))
        self.healing, self.shield_healing = (
            exact(rate) * scale // rules.steps_per_second
            for rate in (target.regeneration, target.shield_regeneration)
        )
        self._pieces = [gun.burst if gun.is_beam else 1 for gun in guns]
        self.amounts = (
            [hit.on_shield * scale // n for hit, n in zip(hits, self._pieces, strict=True)]
            if self.shield
            else [0] * len(guns)
        )
        self._past_shield: dict[tuple[int, int], Exact] = {}

    def past_shield(self, slot: int, shield: int) -> Exact:
        """What one projectile, or one tick of a beam, takes from the hit points."""
        if not shield:
            return self.guns[slot].damage // self.guns[slot].projectiles
        if (slot, shield) not in self._past_shield:
            pieces = self._pieces[slot]
            damage = self._hits[slot].damage(Fraction(shield * pieces, self._scale))
            parts = Fraction(when_closed(damage, self.target, self._rules) * self._scale, pieces)
            self._past_shield[slot, shield] = parts.numerator if parts.denominator == 1 else parts
        return self._past_shield[slot, shield]

    def too_long(self) -> MatchupsError:
        return MatchupsError(
            f"A fight against unit '{self.target.id}' is not settled after {limits.FOLLOWED_HITS:,} hits. "
            "Lower its hit points, shield or regeneration."
        )

    @cached_property
    def kill(self) -> Kill | None:
        """None if it heals as fast as it is hurt."""
        if self._plainly_outheals():
            return None
        health, landed = self.follow()
        if health.hit_points:
            return None
        hits = tuple(map(as_hits, self.guns, landed))
        return Kill(health.tick, sum(hits), hits)

    def _plainly_outheals(self) -> bool:
        """Whether it heals faster than the guns' mean, and outlasts all of them landing together."""
        on_shield = [amount * gun.projectiles for amount, gun in zip(self.amounts, self.guns, strict=True)]
        for damages, healing, full in (
            ([gun.damage for gun in self.guns], self.healing, self.hit_points),
            (on_shield, self.shield_healing, self.shield),
        ):
            volleys = [
                (damage * gun.burst, gun.reload) for damage, gun in zip(damages, self.guns, strict=True)
            ]
            if sum(Fraction(*volley) for volley in volleys) <= healing and sum(v for v, _ in volleys) < full:
                return True
        return False

    def follow(self, until: int | None = None) -> tuple["Health", list[int]]:
        """To its death, to the tick `until`, or until nothing changes. Also gives each gun's landed hits.

        Steady fire repeats, so a round of it that only wears one pool down is leapt over many times.
        """
        guns, health, landed = self.guns, Health(self), [0] * len(self.guns)
        period, edge = lcm(*(gun.reload for gun in guns)), max(gun.span for gun in guns)
        leapt, before = 0, None
        for tick, slot in islice(landings(guns), limits.FOLLOWED_HITS):
            if tick >= edge and (until is None or edge + leapt <= until):
                health.wait(edge + leapt)
                rounds = health.repeats(*before) if before else 0
                if until is not None:
                    rounds = min(rounds, (until - health.tick) // period)
                if rounds == inf:
                    return health, landed
                if before and (times := int(rounds)):
                    health.leap(*before, times, period)
                    landed = [
                        n + times * period // g.reload * g.burst * g.projectiles
                        for n, g in zip(landed, guns, strict=True)
                    ]
                    leapt += times * period
                before, edge = health.begin_round(), edge + period
            if until is not None and tick + leapt > until:
                health.wait(until)
                return health, landed
            health.wait(tick + leapt)
            landed[slot] += health.take(slot)
            if not health.hit_points:
                return health, landed
        raise self.too_long()


def landings(guns: Guns) -> Iterator[tuple[int, int]]:
    """The tick and the gun's place of every hit of steady fire, in order."""
    return merge(
        *(
            zip(count(first, gun.reload), repeat(slot))
            for slot, gun in enumerate(guns)
            for first in range(gun.delay, gun.span + 1, gun.gap)
        )
    )


class Health:
    """What is left of a target at one tick. Healing comes before that tick's hits."""

    def __init__(self, of: Recovery, tick: int = 0) -> None:
        self._of, self.tick = of, tick
        self.hit_points: Exact = of.hit_points
        self.shield = of.shield
        # Since the round began: the least of each pool, and whether any of its healing found it full.
        self._lowest: tuple[Exact, int] = self.hit_points, self.shield
        self._wasted = [False, False]

    def wait(self, tick: int) -> None:
        of, ticks = self._of, tick - self.tick
        self.tick = tick
        self.hit_points += of.healing * ticks
        self.shield += of.shield_healing * ticks
        if self.hit_points > of.hit_points:
            self.hit_points, self._wasted[0] = of.hit_points, True
        if self.shield > of.shield:
            self.shield, self._wasted[1] = of.shield, True

    def take(self, slot: int) -> int:
        """One landing of this gun. Gives the projectiles that it used."""
        of, amount, used = self._of, self._of.amounts[slot], 0
        while used < of.guns[slot].projectiles and self.hit_points:
            if not self.shield or self.shield < amount:
                self.hit_points = max(0, self.hit_points - of.past_shield(slot, self.shield))
            self.shield, used = max(0, self.shield - amount), used + 1
        self._lowest = min(self._lowest[0], self.hit_points), min(self._lowest[1], self.shield)
        return used

    def begin_round(self) -> tuple[Exact, int]:
        self._lowest, self._wasted = (self.hit_points, self.shield), [False, False]
        return self._lowest

    def repeats(self, hit_points: Exact, shield: int) -> float:
        """How many more rounds must go just as the one that began with these."""
        lost, shield_lost = hit_points - self.hit_points, shield - self.shield
        if not (lost or shield_lost):
            return inf
        if lost > 0 and not (shield_lost or self._wasted[0]):
            return max(0, -(-self._lowest[0] // lost) - 1)
        if shield_lost > 0 and not (lost or self._wasted[1]):
            return max(0, (self._lowest[1] - 1) // shield_lost)
        return 0

    def leap(self, hit_points: Exact, shield: int, rounds: int, period: int) -> None:
        self.hit_points -= rounds * (hit_points - self.hit_points)
        self.shield -= rounds * (shield - self.shield)
        self.tick += rounds * period
