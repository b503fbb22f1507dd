"""The rules of docs/model.md, tick by tick and with no short cut. It is the judge of every fast path."""

from collections import defaultdict
from fractions import Fraction
from itertools import count
from math import ceil, inf, lcm, prod

import numpy


def written(number):
    return number if isinstance(number, int) else Fraction(str(number))


def arriving(weapon, target, rules, length):
    table = weapon.damage_against
    damage = written(table[target.id] if target.id in table else table.get(target.armor, weapon.damage))
    damage *= written(rules.flanking_minimum if target.flanking_minimum is None else target.flanking_minimum)
    if weapon.falloff:
        share = 1 - weapon.falloff * (length / weapon.range) ** weapon.falloff_power
        damage *= written(round(max(share, weapon.least_share), 3))
    return damage


def on_shield(weapon, target, rules, length):
    damage = arriving(weapon, target, rules, length)
    least = max(written(rules.least_damage), written(rules.least_damage_share) * damage)
    return damage if damage <= least else max(damage - written(target.shield_defense), least)


def one_hit(weapon, target, rules, length, shield=0):
    if shield:
        # What the shield's defense stops is lost, just as what the shield takes is.
        shield += arriving(weapon, target, rules, length) - on_shield(weapon, target, rules, length)
    rest = arriving(weapon, target, rules, length) - shield
    if shield and rest <= 0:
        return 0
    defense = {key: written(amount) for key, amount in target.defense.items()}
    parts = {kind: written(part) for kind, part in weapon.damage_parts.items() if part} or {
        weapon.damage_type: 1
    }

    def left_of(amount, kind):
        return max(
            0,
            Fraction(amount * parts[kind], sum(parts.values()))
            - defense.get(kind, defense.get("default", 0)),
        )

    def through(kind):
        share = written(target.damage_taken.get(kind, target.damage_taken.get("default", 1)))
        return share * prod(written(rules.damage_factors.get(kind, {}).get(tag, 1)) for tag in target.tags)

    lefts = {kind: left_of(rest + shield, kind) for kind in parts}
    weights = lefts if any(lefts.values()) else parts
    damage = max(0, sum(lefts.values()) - shield) if len(parts) > 1 else left_of(rest, *parts)
    for tag in set(target.tags) & set(weapon.bonus):
        damage += max(0, written(weapon.bonus[tag]) - defense.get(tag, 0))
    damage *= Fraction(sum(weights[kind] * through(kind) for kind in parts), sum(weights.values()))
    damage *= prod(written(weapon.multipliers.get(tag, 1)) for tag in target.tags)
    damage = max(damage, written(rules.least_damage), written(rules.least_damage_share) * rest)
    if target.always_closed and damage < (rules.pierces_closed_from or inf):
        whole = damage * int(target.closed_damage * 65536) // 65536
        damage = damage * written(target.closed_damage) if rules.fractional_damage else whole
    return damage


class Body:
    def __init__(self, unit, rules, length=0):
        self.unit, self.rules, self.length = unit, rules, length
        self.full = self.left = written(unit.hit_points)
        self.shield = written(unit.shield)

    def heal(self):
        unit, ticks = self.unit, self.rules.ticks_per_second
        if unit.regeneration or unit.shield:
            self.left = min(self.full, self.left + Fraction(written(unit.regeneration), ticks))
            self.shield = min(
                written(unit.shield), self.shield + Fraction(written(unit.shield_regeneration), ticks)
            )

    def take(self, weapon, pieces):
        """One projectile, or one of the pieces of a beam."""
        about = weapon, self.unit, self.rules, self.length
        self.left -= Fraction(one_hit(*about, self.shield * pieces), pieces)
        self.shield = max(0, self.shield - Fraction(on_shield(*about), pieces))


class Shooter:
    def __init__(self, unit, target, rules, command=True, distance=0, *, whole_shots=False):
        """With `whole_shots`, a beam or a shot's projectiles land as one, as they do for a kill rate."""
        self.rules, self.whole_shots = rules, whole_shots
        self.length = max(0, distance - target.size / 2)
        self.weapons = []
        for weapon in unit.weapons:
            if (
                target.layer in weapon.targets
                and (not weapon.only_targets or set(weapon.only_targets) & set(target.categories))
                and distance <= weapon.range
                and (
                    one_hit(weapon, target, rules, self.length)
                    or (target.shield and on_shield(weapon, target, rules, self.length))
                )
                and not weapon.effect
                and (command or not weapon.command)
            ):
                self.weapons.append(weapon)
        self.ready = [0] * len(self.weapons)
        self.landing = defaultdict(list)

    def ticks(self, seconds):
        if self.rules.float32_ticks:
            return int(numpy.float32(seconds) * numpy.float32(self.rules.ticks_per_second))
        return int(seconds * self.rules.ticks_per_second)

    def shots(self, weapon):
        """The ticks after a firing on which its shots, or the ticks of its beam, leave."""
        gap = self.ticks(weapon.burst_gap)
        if weapon.beam_time:
            return list(range(max(1, self.ticks(weapon.beam_time))))
        if not weapon.burst:
            return [0]
        if self.rules.instant_bursts or not gap:
            return [n * max(gap, 1) for n in range(weapon.burst)]
        return [(n + 1) * gap for n in range(weapon.burst)]

    def reload(self, weapon):
        shots, reload = self.shots(weapon), max(1, self.ticks(weapon.reload))
        waits = len(shots) > 1 and (weapon.beam_time or self.rules.instant_bursts)
        return max(reload, shots[-1] + shots[1]) if waits else reload

    def hits(self, tick, hit_points=1, full=1):
        """What lands on this tick, in order: its weapon, its pieces, its repeats, and whether it is new."""
        for slot, weapon in enumerate(self.weapons):
            if self.ready[slot] == tick:
                s = 0 if weapon.stockpile else self.rules.hurt_slowdown_percent
                self.ready[slot] += self.reload(weapon) * (100 + s - s * hit_points // full) // 100
                flight = ceil(written(self.length) / written(weapon.shot_speed)) if weapon.shot_speed else 0
                flight += self.ticks(weapon.climb_time) if self.length else 0
                flight += self.ticks(weapon.wind_up)
                shots = (
                    self.shots(weapon)[:1] if weapon.beam_time and self.whole_shots else self.shots(weapon)
                )
                pieces = len(self.shots(weapon)) if weapon.beam_time else 1
                repeats = pieces * weapon.projectiles if self.whole_shots else 1
                for delay in shots:
                    is_new = not (weapon.beam_time and delay)
                    self.landing[tick + flight + delay] += [(slot, weapon, pieces, repeats, is_new)] * (
                        1 if self.whole_shots else weapon.projectiles
                    )
        return [hit[1:] for hit in sorted(self.landing.pop(tick, []), key=lambda hit: hit[0])]


def time_to_kill(unit, target, rules, command=True, distance=0, most_ticks=inf):
    shooter = Shooter(unit, target, rules, command, distance)
    body, hits = Body(target, rules, shooter.length), 0
    for tick in count() if shooter.weapons else ():
        body.heal()
        for weapon, pieces, _, is_new in shooter.hits(tick):
            body.take(weapon, pieces)
            hits += is_new
            if body.left <= 0:
                return tick, hits
        if tick >= most_ticks:
            break
    return None


def duel(unit, other, rules, command=True, distance=0, most_ticks=inf):
    ours, theirs = (Shooter(*pair, rules, command, distance) for pair in ((unit, other), (other, unit)))
    we, they = Body(unit, rules, theirs.length), Body(other, rules, ours.length)
    for tick in count() if ours.weapons or theirs.weapons else ():
        we.heal()
        they.heal()
        for body, hits in (
            (they, ours.hits(tick, we.left, we.full)),
            (we, theirs.hits(tick, they.left, they.full)),
        ):
            for weapon, pieces, *_ in hits:
                body.take(weapon, pieces)
        if we.left <= 0 or they.left <= 0:
            return tick, float(max(we.left, 0)), float(max(they.left, 0))
        if tick >= most_ticks:
            break
    return None


def kill_rate(unit, target, rules, command=True, distance=0):
    """Kills a tick, between two starts of the firing cycle that find the target equally hurt."""
    shooter = Shooter(unit, target, rules, command, distance, whole_shots=True)
    cycle = lcm(*map(shooter.reload, shooter.weapons))
    settled = 2 * distance + max(
        shooter.shots(weapon)[-1] + shooter.ticks(weapon.wind_up) for weapon in shooter.weapons
    )
    body, kills, seen = Body(target, rules, shooter.length), 0, {}
    for tick in count():
        if tick > settled and tick % cycle == 0:
            if (state := (body.left, body.shield)) in seen:
                return Fraction(kills - seen[state][1], tick - seen[state][0])
            seen[state] = tick, kills
        body.heal()
        for weapon, pieces, repeats, _ in shooter.hits(tick):
            for _ in range(repeats):
                body.take(weapon, pieces)
            if body.left <= 0:
                body, kills = Body(target, rules, shooter.length), kills + 1
    return None
