"""The rules of docs/model.md, tick by tick and with no short cut. It is the judge of every fast path."""

from collections import defaultdict
from fractions import Fraction
from itertools import count
from math import ceil, inf, lcm

import numpy


def written(number):
    return number if isinstance(number, int) else Fraction(str(number))


def one_hit(weapon, target, rules, length):
    table = weapon.damage_against
    damage = written(table[target.id] if target.id in table else table.get(target.armor, weapon.damage))
    damage *= written(rules.flanking_minimum if target.flanking_minimum is None else target.flanking_minimum)
    if weapon.falloff:
        share = 1 - weapon.falloff * (length / weapon.range) ** weapon.falloff_power
        damage *= written(round(max(share, weapon.least_share), 3))
    if target.always_closed and damage < (rules.pierces_closed_from or inf):
        whole = damage * int(target.closed_damage * 65536) // 65536
        damage = damage * written(target.closed_damage) if rules.fractional_damage else whole
    return damage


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
                and (damage := one_hit(weapon, target, rules, self.length)) > 0
                and not weapon.effect
                and (command or not weapon.command)
            ):
                self.weapons.append((weapon, damage))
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
        """What lands on this tick, in order: its damage, and whether it begins a new hit."""
        for slot, (weapon, damage) in enumerate(self.weapons):
            if self.ready[slot] == tick:
                s = 0 if weapon.stockpile else self.rules.hurt_slowdown_percent
                self.ready[slot] += self.reload(weapon) * (100 + s - s * hit_points // full) // 100
                flight = ceil(written(self.length) / written(weapon.shot_speed)) if weapon.shot_speed else 0
                flight += self.ticks(weapon.climb_time) if self.length else 0
                shots = (
                    self.shots(weapon)[:1] if weapon.beam_time and self.whole_shots else self.shots(weapon)
                )
                each = Fraction(damage, len(shots)) if weapon.beam_time else damage
                pieces = [each * weapon.projectiles] if self.whole_shots else [each] * weapon.projectiles
                for delay in shots:
                    is_new = not (weapon.beam_time and delay)
                    self.landing[tick + flight + delay] += [(slot, piece, is_new) for piece in pieces]
        return [hit[1:] for hit in sorted(self.landing.pop(tick, []), key=lambda hit: hit[0])]


def time_to_kill(unit, target, rules, command=True, distance=0):
    shooter = Shooter(unit, target, rules, command, distance)
    left, hits = written(target.hit_points), 0
    for tick in count() if shooter.weapons else ():
        for damage, is_new in shooter.hits(tick):
            left, hits = left - damage, hits + is_new
            if left <= 0:
                return tick, hits
    return None


def duel(unit, other, rules, command=True, distance=0):
    ours, theirs = (
        Shooter(unit, other, rules, command, distance),
        Shooter(other, unit, rules, command, distance),
    )
    left, other_left = full, other_full = written(unit.hit_points), written(other.hit_points)
    for tick in count() if ours.weapons or theirs.weapons else ():
        dealt = sum(damage for damage, _ in ours.hits(tick, left, full))
        left -= sum(damage for damage, _ in theirs.hits(tick, other_left, other_full))
        other_left -= dealt
        if left <= 0 or other_left <= 0:
            return tick, float(max(left, 0)), float(max(other_left, 0))
    return None


def kill_rate(unit, target, rules, command=True, distance=0):
    """Kills a tick, between two starts of the firing cycle that find the target equally hurt."""
    shooter = Shooter(unit, target, rules, command, distance, whole_shots=True)
    cycle = lcm(*(shooter.reload(weapon) for weapon, _ in shooter.weapons))
    settled = 2 * distance + max(shooter.shots(weapon)[-1] for weapon, _ in shooter.weapons)
    left, kills, seen = written(target.hit_points), 0, {}
    for tick in count():
        if tick > settled and tick % cycle == 0:
            if left in seen:
                return Fraction(kills - seen[left][1], tick - seen[left][0])
            seen[left] = tick, kills
        for damage, _ in shooter.hits(tick):
            left -= damage
            if left <= 0:
                left, kills = written(target.hit_points), kills + 1
    return None
