"""What one hit does to one target. No other code reads a weapon's damage or a target's armor."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from matchups.roster import ANY_TYPE, Rules, Unit, Weapon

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


class Hit(NamedTuple):
    """The terms of one hit's sum."""

    amount: Exact
    """What arrives, before any defense."""
    defense: Exact
    bonuses: tuple[tuple[str, Exact], ...]
    """By tag, each less the target's defense against it."""
    factors: tuple[tuple[str, Exact], ...]
    """By tag, after one with no tag for the share that its damage types get through."""
    least: Exact
    defense_reduces_bonus: bool = False
    least_share: Exact = 0
    """Of the amount that gets past the shield."""
    shield_defense: Exact = 0

    @property
    def on_shield(self) -> Exact:
        """What a shield would take."""
        return min(
            self.amount, max(self.least, self.least_share * self.amount, self.amount - self.shield_defense)
        )

    @property
    def bonus(self) -> Exact:
        return sum(amount for _, amount in self.bonuses)

    @property
    def factor(self) -> Exact:
        return prod(factor for _, factor in self.factors)

    def damage(self, shield: Exact = 0) -> Exact:
        """The hit points that it takes from a target with this much shield left."""
        past_shield = self.on_shield - shield if shield else self.amount
        if shield and past_shield <= 0:
            return 0
        past_defense = past_shield - self.defense
        if self.defense_reduces_bonus:
            with_bonus = max(0, past_defense + self.bonus)
        else:
            with_bonus = max(0, past_defense) + self.bonus
        return max(self.least, with_bonus * self.factor, self.least_share * past_shield)


def hit_of(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Hit:
    amount, defense, tags = _arriving(weapon, target, rules, length), target.defense, target.tags
    if not weapon.does_harm:
        return Hit(amount, 0, (), (), 0)
    stopped, share = _by_type(weapon, target, rules, amount)
    bonus, times = weapon.bonus, weapon.multipliers
    hit = Hit(
        amount,
        stopped,
        tuple((tag, max(0, exact(bonus[tag]) - exact(defense.get(tag, 0)))) for tag in tags if tag in bonus),
        (*([] if share == 1 else [("", share)]), *((tag, exact(times[tag])) for tag in tags if tag in times)),
        exact(rules.least_damage),
        rules.defense_reduces_bonus,
        exact(rules.least_damage_share),
        exact(target.shield_defense),
    )
    return (
        hit._replace(amount=amount + hit.bonus, bonuses=())
        if rules.shields_take_bonus and target.shield
        else hit
    )


def _by_type(weapon: Weapon, target: Unit, rules: Rules, amount: Exact) -> tuple[Exact, Exact]:
    """What the target's defense takes off, and the share of the rest that gets through."""

    def of(kind: str) -> tuple[Exact, Exact]:
        defense, taken, factors = target.defense, target.damage_taken, rules.damage_factors.get(kind, {})
        share = exact(taken.get(kind, taken.get(ANY_TYPE, 1)))
        return (
            exact(defense.get(kind, defense.get(ANY_TYPE, 0))),
            prod((exact(factors[tag]) for tag in target.tags if tag in factors), start=share),
        )

    parts = {kind: exact(part) for kind, part in weapon.damage_parts.items() if part}
    if len(parts) < 2:
        return of(next(iter(parts), weapon.damage_type))
    scale = Fraction(amount, sum(parts.values()))
    rests: dict[str, Exact] = {
        kind: max(Fraction(0), part * scale - of(kind)[0]) for kind, part in parts.items()
    }
    weights = rests if any(rests.values()) else parts
    through = sum(weight * of(kind)[1] for kind, weight in weights.items())
    return amount - sum(rests.values()), Fraction(through, sum(weights.values()))


def has_armor(target: Unit, rules: Rules) -> bool:
    """Whether a hit on it can be other than what arrives."""
    return bool(target.tags or target.defense or target.damage_taken or rules.least_damage)


def _arriving(weapon: Weapon, target: Unit, rules: Rules, length: float) -> Exact:
    damage, factor = listed_damage(weapon, target), flanking(target, rules)
    if factor == 1 and not length and isinstance(damage, int):
        return damage
    return _product(damage, factor, falloff_share(weapon, length))


def open_damage(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Exact:
    """One hit before closed_damage and with no shield left, from a shot that flew `length`."""
    if has_armor(target, rules):
        return hit_of(weapon, target, rules, length).damage()
    return _arriving(weapon, target, rules, length)


def hit_damage(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Exact | None:
    """The hit points that one hit takes with no shield left. None if it cannot aim at the target."""
    if not can_aim(weapon, target):
        return None
    damage = open_damage(weapon, target, rules, length)
    return when_closed(damage, target, rules) if target.always_closed else damage


def mean_damage(weapon: Weapon, target: Unit, rules: Rules) -> float:
    """As if the hits that the shield takes were spread over the hit points."""
    damage = float(hit_damage(weapon, target, rules) or 0)
    if not (target.shield and damage):
        return damage
    on_shield = float(hit_of(weapon, target, rules).on_shield)
    return on_shield and target.hit_points / (target.shield / on_shield + target.hit_points / damage)


def when_closed(damage: Exact, target: Unit, rules: Rules) -> Exact:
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
