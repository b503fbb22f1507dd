"""The rules of docs/model.md, tick by tick and with no short cut. It is the judge of every fast path."""

from collections import defaultdict
from fractions import Fraction
from itertools import count
from math import lcm


class Shooter:
    def __init__(self, unit, target, rules, command=True):
        self.rules = rules
        self.weapons = []
        for weapon in unit.weapons:
            table = weapon.damage_against
            damage = table[target.id] if target.id in table else table.get(target.armor, weapon.damage)
            if (
                target.layer in weapon.targets
                and damage > 0
                and not weapon.effect
                and (command or not weapon.command)
            ):
                self.weapons.append((weapon, damage))
        self.ready = [0] * len(self.weapons)
        self.landing = defaultdict(list)

    def reload(self, weapon):
        return max(1, int(weapon.reload * self.rules.ticks_per_second))

    def hits(self, tick, hit_points=1, full=1):
        """The damage of each hit that lands on this tick, in order."""
        for slot, (weapon, damage) in enumerate(self.weapons):
            if self.ready[slot] == tick:
                s = 0 if weapon.stockpile else self.rules.hurt_slowdown_percent
                self.ready[slot] += self.reload(weapon) * (100 + s - s * hit_points // full) // 100
                gap = int(weapon.burst_gap * self.rules.ticks_per_second)
                for n in range(weapon.burst or 1):
                    delay = 0 if not weapon.burst else (n + 1) * gap if gap else n
                    self.landing[tick + delay].append((slot, damage))
        return [damage for _, damage in sorted(self.landing.pop(tick, []))]


def time_to_kill(unit, target, rules, command=True):
    shooter = Shooter(unit, target, rules, command)
    left, hits = target.hit_points, 0
    for tick in count() if shooter.weapons else ():
        for damage in shooter.hits(tick):
            left, hits = left - damage, hits + 1
            if left <= 0:
                return tick, hits
    return None


def duel(unit, other, rules, command=True):
    ours, theirs = Shooter(unit, other, rules, command), Shooter(other, unit, rules, command)
    left, other_left = unit.hit_points, other.hit_points
    for tick in count() if ours.weapons or theirs.weapons else ():
        dealt = sum(ours.hits(tick, left, unit.hit_points))
        left -= sum(theirs.hits(tick, other_left, other.hit_points))
        other_left -= dealt
        if left <= 0 or other_left <= 0:
            return tick, max(left, 0), max(other_left, 0)
    return None


def kill_rate(unit, target, rules, command=True):
    """Kills a tick, between two starts of the firing cycle that find the target equally hurt."""
    shooter = Shooter(unit, target, rules, command)
    cycle = lcm(*(shooter.reload(weapon) for weapon, _ in shooter.weapons))
    settled = max(
        (w.burst or 0) * (int(w.burst_gap * rules.ticks_per_second) + 1) for w, _ in shooter.weapons
    )
    left, kills, seen = target.hit_points, 0, {}
    for tick in count():
        if tick > settled and tick % cycle == 0:
            if left in seen:
                return Fraction(kills - seen[left][1], tick - seen[left][0])
            seen[left] = tick, kills
        for damage in shooter.hits(tick):
            left -= damage
            if left <= 0:
                left, kills = target.hit_points, kills + 1
    return None
