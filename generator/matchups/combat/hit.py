"""What one hit does to one target. No other code reads a weapon's damage or a target's armor."""

from fractions import Fraction
from functools import lru_cache

from matchups.roster import Rules, Unit, Weapon

Exact = int | Fraction
CLOSED_PARTS = 65_536
"""A game with whole damage holds closed_damage in this many parts."""


def exact(value: float) -> Exact:
    """The number as it was written: 0.1 is one tenth."""
    return value if isinstance(value, int) else _as_written(value)


@lru_cache(maxsize=1 << 12)
def _as_written(value: float) -> Exact:
    return int(value) if value.is_integer() else Fraction(repr(value))


def can_aim(weapon: Weapon, target: Unit) -> bool:
    words = weapon.only_targets
    return target.layer in weapon.targets and (not words or any(word in target.categories for word in words))


def listed_damage(weapon: Weapon, target: Unit) -> float:
    """The weapon's amount for the target's id, else for its armor class, else its usual amount."""
    table = weapon.damage_against
    return table.get(target.id, table.get(target.armor or "", weapon.damage)) if table else weapon.damage


def flanking(target: Unit, rules: Rules) -> float:
    return rules.flanking_minimum if target.flanking_minimum is None else target.flanking_minimum


def flight(size: float, distance: float) -> float:
    """How far a shot flies: the distance is between the units' middles, and it stops at the target's edge."""
    return max(0, distance - size / 2)


def falloff_share(weapon: Weapon, length: float) -> float:
    """The share of its damage that a weapon keeps over this length, to the nearest thousandth."""
    if not (weapon.falloff and weapon.range):
        return 1
    lost: float = weapon.falloff * min(1, length / weapon.range) ** weapon.falloff_power
    return round(max(weapon.least_share, 1 - lost), 3)


def open_damage(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Exact:
    """One hit before closed_damage, from a shot that flew `length`."""
    damage, factor = listed_damage(weapon, target), flanking(target, rules)
    if factor == 1 and not length and isinstance(damage, int):
        return damage
    return _product(damage, factor, falloff_share(weapon, length))


def hit_damage(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Exact | None:
    """The hit points that one hit takes, or None if the weapon cannot aim at the target."""
    if not can_aim(weapon, target):
        return None
    damage = open_damage(weapon, target, rules, length)
    if not target.always_closed or target.closed_damage is None:
        return damage
    if rules.pierces_closed_from is not None and damage >= rules.pierces_closed_from:
        return damage
    if rules.fractional_damage:
        return damage * exact(target.closed_damage)
    return damage * int(target.closed_damage * CLOSED_PARTS) // CLOSED_PARTS


@lru_cache(maxsize=1 << 12)
def _product(damage: float, factor: float, share: float) -> Exact:
    product = exact(damage) * exact(factor) * exact(share)
    return product.numerator if product.denominator == 1 else product
