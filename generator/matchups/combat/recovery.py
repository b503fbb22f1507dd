"""Kills of a target with a shield or regeneration, whose state must be followed from hit to hit."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from heapq import merge
from itertools import count, islice, repeat
from math import lcm
from typing import NamedTuple

from matchups import limits
from matchups.combat.gun import Gun, Guns
from matchups.combat.hit import Exact, Hit, exact, when_closed
from matchups.combat.kill import Kill, as_hits, divide_up
from matchups.errors import MatchupsError
from matchups.roster import Rules, Unit


def finest_part(target: Unit, rules: Rules, guns: Guns, hits: Sequence[Hit]) -> int:
    """The parts of a point in which the shield, each landing on it and each tick's healing are whole."""
    amounts = [Fraction(hit.on_shield, _pieces(gun)) for gun, hit in zip(guns, hits, strict=True)]
    for rate in (target.regeneration, target.shield_regeneration):
        amounts.append(Fraction(exact(rate), rules.steps_per_second))
    return lcm(exact(target.shield).denominator, *(amount.denominator for amount in amounts))


def _pieces(gun: Gun) -> int:
    """The landings that make up one hit."""
    return gun.burst if gun.is_beam else 1


class Followed(NamedTuple):
    """Where a target stands after some steady fire."""

    health: "Health"
    landed: list[int]
    """For each gun, the projectiles or ticks of a beam that have landed."""


class Recovery:
    """One target under one unit's guns. Amounts are in parts of a point, and healing is for a tick.

    A gun's slot is its place in `guns`.
    """

    def __init__(self, target: Unit, rules: Rules, guns: Guns, hits: Sequence[Hit], scale: int) -> None:
        self.target = target
        self.guns = guns
        self._rules = rules
        self._hits = hits
        self._scale = scale
        self.hit_points = int(exact(target.hit_points) * scale)
        self.shield = int(exact(target.shield) * scale)
        self.healing = exact(target.regeneration) * scale // rules.steps_per_second
        self.shield_healing = exact(target.shield_regeneration) * scale // rules.steps_per_second
        self.pieces = [_pieces(gun) for gun in guns]
        self.on_shield = [
            hit.on_shield * scale // pieces if self.shield else 0
            for hit, pieces in zip(hits, self.pieces, strict=True)
        ]
        """By slot, what one projectile, or one tick of a beam, takes from the shield."""
        self._past_shield: dict[tuple[int, int], Exact] = {}

    def past_shield(self, slot: int, shield: int) -> Exact:
        """What one projectile, or one tick of a beam, takes from the hit points."""
        if not shield:
            return self.guns[slot].damage // self.guns[slot].projectiles
        if (slot, shield) not in self._past_shield:
            pieces = self.pieces[slot]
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
        on_hit_points = [gun.damage for gun in self.guns]
        if self._holds_out(self.hit_points, self.healing, on_hit_points):
            return True
        on_shield = [amount * gun.projectiles for amount, gun in zip(self.on_shield, self.guns, strict=True)]
        return self._holds_out(self.shield, self.shield_healing, on_shield)

    def _holds_out(self, pool: int, healing: int, damages: list[int]) -> bool:
        """Whether the hit points or the shield never run out, given each gun's damage to them."""
        volleys = [damage * gun.burst for damage, gun in zip(damages, self.guns, strict=True)]
        per_tick = sum(Fraction(volley, gun.reload) for volley, gun in zip(volleys, self.guns, strict=True))
        return per_tick <= healing and sum(volleys) < pool

    def follow(self, until: int | None = None) -> Followed:
        """Follows the target to its death, to the tick `until`, or until nothing changes any more.

        Steady fire repeats in rounds, so a round that only wears one pool down is leapt over many times.
        """
        health = Health(self)
        landed = [0] * len(self.guns)
        period = lcm(*(gun.reload for gun in self.guns))
        # `landings` knows nothing of leaps. Its ticks, and `next_round`, are `leapt` behind the true time.
        leapt = 0
        first_round = max(gun.span for gun in self.guns)
        next_round = first_round
        for tick, slot in islice(landings(self.guns), limits.FOLLOWED_HITS):
            if tick >= next_round and (until is None or next_round + leapt <= until):
                health.wait(next_round + leapt)
                rounds = _rounds_to_leap(health, period, until) if next_round > first_round else 0
                if rounds is None:
                    return Followed(health, landed)
                if rounds:
                    health.leap(rounds, period)
                    self._count_landings(landed, rounds * period)
                    leapt += rounds * period
                health.begin_round()
                next_round += period
            if until is not None and tick + leapt > until:
                health.wait(until)
                return Followed(health, landed)
            health.wait(tick + leapt)
            landed[slot] += health.take(slot)
            if not health.hit_points:
                return Followed(health, landed)
        raise self.too_long()

    def _count_landings(self, landed: list[int], ticks: int) -> None:
        """Adds what each gun lands in this many ticks, which are a whole number of rounds."""
        for slot, gun in enumerate(self.guns):
            landed[slot] += ticks // gun.reload * gun.burst * gun.projectiles


def _rounds_to_leap(health: "Health", period: int, until: int | None) -> int | None:
    """None if the round repeats for ever and there is no `until` to stop at."""
    repeats = health.repeats()
    if until is None:
        return repeats
    rounds_left = (until - health.tick) // period
    return rounds_left if repeats is None else min(repeats, rounds_left)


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

    def __init__(self, recovery: Recovery, tick: int = 0) -> None:
        self._recovery = recovery
        self.tick = tick
        self.hit_points: Exact = recovery.hit_points
        self.shield = recovery.shield
        self.begin_round()

    def begin_round(self) -> None:
        """Starts to note, for each pool, where it began, its lowest, and whether any healing was wasted."""
        self._start_hit_points = self.hit_points
        self._start_shield = self.shield
        self._lowest_hit_points = self.hit_points
        self._lowest_shield = self.shield
        self._wasted_healing = False
        self._wasted_shield_healing = False

    def wait(self, tick: int) -> None:
        """Heals until this tick."""
        recovery = self._recovery
        ticks = tick - self.tick
        self.tick = tick
        self.hit_points += recovery.healing * ticks
        self.shield += recovery.shield_healing * ticks
        if self.hit_points > recovery.hit_points:
            self.hit_points = recovery.hit_points
            self._wasted_healing = True
        if self.shield > recovery.shield:
            self.shield = recovery.shield
            self._wasted_shield_healing = True

    def take(self, slot: int) -> int:
        """Takes one landing of this gun, and returns the number of projectiles that it used."""
        recovery = self._recovery
        on_shield = recovery.on_shield[slot]
        used = 0
        while used < recovery.guns[slot].projectiles and self.hit_points:
            if not self.shield or self.shield < on_shield:
                self.hit_points = max(0, self.hit_points - recovery.past_shield(slot, self.shield))
            self.shield = max(0, self.shield - on_shield)
            used += 1
        self._lowest_hit_points = min(self._lowest_hit_points, self.hit_points)
        self._lowest_shield = min(self._lowest_shield, self.shield)
        return used

    def repeats(self) -> int | None:
        """How many more rounds must go just as the last one did, or None if all of them must."""
        lost = self._start_hit_points - self.hit_points
        shield_lost = self._start_shield - self.shield
        if not (lost or shield_lost):
            return None
        if lost > 0 and not (shield_lost or self._wasted_healing):
            return max(0, divide_up(self._lowest_hit_points, lost) - 1)
        if shield_lost > 0 and not (lost or self._wasted_shield_healing):
            return max(0, (self._lowest_shield - 1) // shield_lost)
        return 0

    def leap(self, rounds: int, period: int) -> None:
        """Repeats the last round's losses this many times."""
        self.hit_points -= rounds * (self._start_hit_points - self.hit_points)
        self.shield -= rounds * (self._start_shield - self.shield)
        self.tick += rounds * period
