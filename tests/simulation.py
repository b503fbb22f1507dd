"""The judge: the rules of docs/model.md, played tick by tick with exact fractions and no short cut.

The combat model leaps over ticks and caches what it can. Tests hold it to this slow version, which shares
no code with it. Read it in order: one hit, a `Body` that takes hits, a `Shooter` that lands them, and the
three results, which are `time_to_kill`, `duel` and `kill_rate`.

Throughout, `length` is how far a shot flies: from the attacker's middle to the target's edge.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import count
from math import ceil, inf, lcm, prod
from typing import NamedTuple

import numpy

from matchups.roster import Weapon


def written(number):
    """The number as the data wrote it, so that 0.1 is exactly one tenth."""
    return number if isinstance(number, int) else Fraction(str(number))


def for_type(amounts, damage_type, otherwise):
    return written(amounts.get(damage_type, amounts.get("default", otherwise)))


def arriving(weapon, target, rules, length):
    """The listed damage after flanking and falloff, and before any shield or armor."""
    table = weapon.damage_against
    damage = written(table[target.id] if target.id in table else table.get(target.armor, weapon.damage))
    damage *= written(rules.flanking_minimum if target.flanking_minimum is None else target.flanking_minimum)
    if weapon.falloff:
        share = 1 - weapon.falloff * (length / weapon.range) ** weapon.falloff_power
        damage *= written(round(max(share, weapon.least_share), 3))
    return damage


def on_shield(weapon, target, rules, length):
    """What one hit takes from a shield that is large enough."""
    damage = arriving(weapon, target, rules, length)
    least = max(written(rules.least_damage), written(rules.least_damage_share) * damage)
    if damage <= least:
        return damage
    return max(damage - written(target.shield_defense), least)


def type_shares(weapon):
    """Each damage type's share of a hit."""
    parts = {damage_type: written(part) for damage_type, part in weapon.damage_parts.items() if part}
    if not parts:
        return {weapon.damage_type: 1}
    return {damage_type: Fraction(part, sum(parts.values())) for damage_type, part in parts.items()}


def past_defense(weapon, target, amount):
    """For each damage type, what the target's defense leaves of its share of this amount."""
    return {
        damage_type: max(0, amount * share - for_type(target.defense, damage_type, 0))
        for damage_type, share in type_shares(weapon).items()
    }


def share_through(weapon, target, rules, amount):
    """The share that the damage types get through. Each weighs as much as the defense leaves of it."""
    weights = past_defense(weapon, target, amount)
    if not any(weights.values()):
        weights = type_shares(weapon)
    through = 0
    for damage_type, weight in weights.items():
        factors = rules.damage_factors.get(damage_type, {})
        by_tags = prod(written(factors.get(tag, 1)) for tag in target.tags)
        through += weight * for_type(target.damage_taken, damage_type, 1) * by_tags
    return Fraction(through, sum(weights.values()))


def when_closed(damage, target, rules):
    if not target.always_closed or damage >= (rules.pierces_closed_from or inf):
        return damage
    if rules.fractional_damage:
        return damage * written(target.closed_damage)
    # A game with whole damage holds the share in 65,536ths, and rounds the damage down.
    return damage * int(target.closed_damage * 65536) // 65536


def one_hit(weapon, target, rules, length, shield=0):
    """The hit points that one hit takes from a target with this much shield left."""
    amount = arriving(weapon, target, rules, length)
    past_shield = amount
    if shield:
        past_shield = on_shield(weapon, target, rules, length) - shield
        if past_shield <= 0:
            return 0
    lost_to_shield = amount - past_shield

    damage = max(0, sum(past_defense(weapon, target, amount).values()) - lost_to_shield)
    for tag in set(target.tags) & set(weapon.bonus):
        damage += max(0, written(weapon.bonus[tag]) - written(target.defense.get(tag, 0)))
    damage *= share_through(weapon, target, rules, amount)
    damage *= prod(written(weapon.multipliers.get(tag, 1)) for tag in target.tags)
    damage = max(damage, written(rules.least_damage), written(rules.least_damage_share) * past_shield)
    return when_closed(damage, target, rules)


class Landing(NamedTuple):
    """One projectile, or one tick of a beam, as it reaches the target."""

    slot: int
    """The weapon's place among the shooter's. The landings of one tick come in this order."""
    weapon: Weapon
    pieces: int
    """A beam's hit is spread over this many ticks. It is 1 for any other weapon."""
    repeats: int
    """How many projectiles or pieces land here as one. It is above 1 only for whole shots."""
    is_new_hit: bool
    """False for the later ticks of a beam, which counts as one hit."""


class Body:
    """A unit's hit points and shield."""

    def __init__(self, unit, rules, length=0):
        self.unit = unit
        self.rules = rules
        self.length = length
        self.full = written(unit.hit_points)
        self.left = self.full
        self.shield = written(unit.shield)

    def heal(self):
        """Regains one tick's worth of hit points and shield."""
        unit = self.unit
        if unit.regeneration or unit.shield:
            healing = Fraction(written(unit.regeneration), self.rules.ticks_per_second)
            shield_healing = Fraction(written(unit.shield_regeneration), self.rules.ticks_per_second)
            self.left = min(self.full, self.left + healing)
            self.shield = min(written(unit.shield), self.shield + shield_healing)

    def take(self, landing):
        """A piece of a beam does its share of what a whole hit would do to that many times the shield."""
        shot = (landing.weapon, self.unit, self.rules, self.length)
        pieces = landing.pieces
        for _ in range(landing.repeats):
            self.left -= Fraction(one_hit(*shot, self.shield * pieces), pieces)
            if self.shield:
                self.shield = max(0, self.shield - Fraction(on_shield(*shot), pieces))


class Shooter:
    """A unit's weapons, all of which fire at one target from tick 0."""

    def __init__(self, unit, target, rules, command=True, distance=0, *, whole_shots=False):
        """With `whole_shots`, a beam or a shot's projectiles land as one, as they do for a kill rate."""
        self.rules = rules
        self.whole_shots = whole_shots
        self.length = max(0, distance - target.size / 2)
        self.weapons = [
            weapon
            for weapon in unit.weapons
            if distance <= weapon.range and (command or not weapon.command) and self.harms(weapon, target)
        ]
        self.next_firing = [0] * len(self.weapons)
        self.landings_by_tick = defaultdict(list)

    def harms(self, weapon, target):
        if weapon.effect or target.layer not in weapon.targets:
            return False
        if weapon.only_targets and set(weapon.only_targets).isdisjoint(target.categories):
            return False
        shot = (weapon, target, self.rules, self.length)
        return bool(one_hit(*shot) or (target.shield and on_shield(*shot)))

    def ticks(self, seconds):
        if self.rules.float32_ticks:
            return int(numpy.float32(seconds) * numpy.float32(self.rules.ticks_per_second))
        return int(seconds * self.rules.ticks_per_second)

    def shots(self, weapon):
        """The ticks after a firing on which its shots, or the ticks of its beam, leave."""
        if weapon.beam_time:
            return list(range(max(1, self.ticks(weapon.beam_time))))
        if not weapon.burst:
            return [0]
        gap = self.ticks(weapon.burst_gap)
        if self.rules.instant_bursts or not gap:
            return [shot * max(gap, 1) for shot in range(weapon.burst)]
        return [(shot + 1) * gap for shot in range(weapon.burst)]

    def reload(self, weapon):
        """The ticks between two firings of an unhurt unit."""
        reload = max(1, self.ticks(weapon.reload))
        shots = self.shots(weapon)
        waits_for_last_shot = len(shots) > 1 and (weapon.beam_time or self.rules.instant_bursts)
        if not waits_for_last_shot:
            return reload
        gap = shots[1] - shots[0]
        return max(reload, shots[-1] + gap)

    def slowed_reload(self, weapon, hit_points, full):
        slowdown = 0 if weapon.stockpile else self.rules.hurt_slowdown_percent
        percent_slower = slowdown - slowdown * hit_points // full
        return self.reload(weapon) * (100 + percent_slower) // 100

    def delay(self, weapon):
        """The ticks that a shot takes to wind up, climb and fly."""
        delay = self.ticks(weapon.wind_up)
        if self.length:
            delay += self.ticks(weapon.climb_time)
        if weapon.shot_speed:
            delay += ceil(written(self.length) / written(weapon.shot_speed))
        return delay

    def fire(self, slot, tick):
        """Notes the tick on which each part of one firing will land."""
        weapon = self.weapons[slot]
        shots = self.shots(weapon)
        pieces = len(shots) if weapon.beam_time else 1
        for shot in shots:
            is_new_hit = not weapon.beam_time or shot == 0
            landings = self.landings_by_tick[tick + self.delay(weapon) + shot]
            if not self.whole_shots:
                landings += [Landing(slot, weapon, pieces, 1, is_new_hit)] * weapon.projectiles
            elif is_new_hit:
                landings.append(Landing(slot, weapon, pieces, pieces * weapon.projectiles, is_new_hit))

    def play(self, tick, hit_points=1, full=1):
        """Fires the weapons that are loaded, and returns what lands on this tick. Call it for every tick."""
        for slot, weapon in enumerate(self.weapons):
            if self.next_firing[slot] == tick:
                self.next_firing[slot] += self.slowed_reload(weapon, hit_points, full)
                self.fire(slot, tick)
        return sorted(self.landings_by_tick.pop(tick, []), key=lambda landing: landing.slot)


def ticks_up_to(last):
    return count() if last == inf else range(last + 1)


def time_to_kill(unit, target, rules, command=True, distance=0, most_ticks=inf):
    """The tick of the kill and the hits that it took, or None if there is none by `most_ticks`."""
    shooter = Shooter(unit, target, rules, command, distance)
    if not shooter.weapons:
        return None
    body = Body(target, rules, shooter.length)
    hits = 0
    for tick in ticks_up_to(most_ticks):
        body.heal()
        for landing in shooter.play(tick):
            body.take(landing)
            if landing.is_new_hit:
                hits += 1
            if body.left <= 0:
                return tick, hits
    return None


def duel(unit, other, rules, command=True, distance=0, most_ticks=inf):
    """The last tick and the hit points that each has left, or None if both live past `most_ticks`."""
    our_guns = Shooter(unit, other, rules, command, distance)
    their_guns = Shooter(other, unit, rules, command, distance)
    if not (our_guns.weapons or their_guns.weapons):
        return None
    us = Body(unit, rules, their_guns.length)
    them = Body(other, rules, our_guns.length)
    for tick in ticks_up_to(most_ticks):
        us.heal()
        them.heal()
        # Both fire before any hit lands, so a reload goes by the hit points at the start of the tick.
        on_them = our_guns.play(tick, us.left, us.full)
        on_us = their_guns.play(tick, them.left, them.full)
        for landing in on_them:
            them.take(landing)
        for landing in on_us:
            us.take(landing)
        if us.left <= 0 or them.left <= 0:
            return tick, float(max(us.left, 0)), float(max(them.left, 0))
    return None


def kill_rate(unit, target, rules, command=True, distance=0):
    """Kills a tick against an endless line of targets.

    Once two starts of the firing cycle find the target equally hurt, all between them repeats for ever.
    """
    shooter = Shooter(unit, target, rules, command, distance, whole_shots=True)
    cycle = lcm(*map(shooter.reload, shooter.weapons))
    # By this tick the whole of the first firing has landed, so the fire is steady.
    settled = max(shooter.delay(weapon) + shooter.shots(weapon)[-1] for weapon in shooter.weapons)
    body = Body(target, rules, shooter.length)
    kills = 0
    seen = {}
    for tick in count():
        if tick > settled and tick % cycle == 0:
            state = (body.left, body.shield)
            if state in seen:
                tick_then, kills_then = seen[state]
                return Fraction(kills - kills_then, tick - tick_then)
            seen[state] = (tick, kills)
        body.heal()
        for landing in shooter.play(tick):
            body.take(landing)
            if body.left <= 0:
                body = Body(target, rules, shooter.length)
                kills += 1
    return None
