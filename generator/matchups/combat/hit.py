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
    if target.layer not in weapon.targets:
        return False
    return not weapon.only_targets or any(category in target.categories for category in weapon.only_targets)


def listed_damage(weapon: Weapon, target: Unit) -> float:
    """The weapon's amount for the target's id, else for its armor class, else its usual amount."""
    table = weapon.damage_against
    return table.get(target.id, table.get(target.armor or "", weapon.damage)) if table else weapon.damage


def flanking(target: Unit, rules: Rules) -> float:
    """What a hit from the front is multiplied by. Every hit is taken to come from the front."""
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
    """Extra damage by tag, each less the target's defense against that tag."""
    factors: tuple[tuple[str, Exact], ...]
    """Multipliers by tag. One with an empty tag is the share that the damage types get through."""
    least: Exact
    """No defense brings the hit below this amount."""
    defense_reduces_bonus: bool = False
    least_share: Exact = 0
    """No defense brings the hit below this share of the amount that gets past the shield."""
    shield_defense: Exact = 0

    @property
    def on_shield(self) -> Exact:
        """What a shield would take."""
        least = max(self.least, self.least_share * self.amount)
        return min(self.amount, max(least, self.amount - self.shield_defense))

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


class _Armor(NamedTuple):
    """What a target's armor does to one hit, before bonuses."""

    stops: Exact
    """The amount that its defense takes off."""
    share: Exact
    """The share of the rest that gets through."""


def hit_of(weapon: Weapon, target: Unit, rules: Rules, length: float = 0) -> Hit:
    """One hit of a shot that flew `length`, whether or not the weapon can aim at the target."""
    amount = _arriving(weapon, target, rules, length)
    if not weapon.does_harm:
        return Hit(amount, defense=0, bonuses=(), factors=(), least=0)
    armor = _armor_against(weapon, target, rules, amount)
    bonuses = [
        (tag, max(0, exact(weapon.bonus[tag]) - exact(target.defense.get(tag, 0))))
        for tag in target.tags
        if tag in weapon.bonus
    ]
    factors = [(tag, exact(weapon.multipliers[tag])) for tag in target.tags if tag in weapon.multipliers]
    if armor.share != 1:
        factors.insert(0, ("", armor.share))
    hit = Hit(
        amount=amount,
        defense=armor.stops,
        bonuses=tuple(bonuses),
        factors=tuple(factors),
        least=exact(rules.least_damage),
        defense_reduces_bonus=rules.defense_reduces_bonus,
        least_share=exact(rules.least_damage_share),
        shield_defense=exact(target.shield_defense),
    )
    if rules.shields_take_bonus and target.shield:
        return hit._replace(amount=amount + hit.bonus, bonuses=())
    return hit


def _armor_against(weapon: Weapon, target: Unit, rules: Rules, amount: Exact) -> _Armor:
    """A hit with several damage types is split among them, and each part meets its own armor."""
    parts = {damage_type: exact(part) for damage_type, part in weapon.damage_parts.items() if part}
    if len(parts) < 2:
        only_type = next(iter(parts), weapon.damage_type)
        return _armor_against_type(only_type, target, rules)

    armors = tuple(_armor_against_type(damage_type, target, rules) for damage_type in parts)
    return _armor_against_parts(amount, tuple(parts.values()), armors)


@lru_cache(maxsize=1 << 13)
def _armor_against_parts(amount: Exact, parts: tuple[Exact, ...], armors: tuple[_Armor, ...]) -> _Armor:
    """The result is kept, as fractions are slow and many units have the same damage and armor."""
    scale = Fraction(amount, sum(parts))
    past_defense: list[Exact] = [
        max(Fraction(0), part * scale - armor.stops) for part, armor in zip(parts, armors, strict=True)
    ]
    # Where the defense stops every part, a bonus still needs a share, so the listed parts give the weights.
    weights = past_defense if any(past_defense) else parts
    through = sum(weight * armor.share for weight, armor in zip(weights, armors, strict=True))
    return _Armor(stops=_whole_if_possible(amount - sum(past_defense)), share=Fraction(through, sum(weights)))


def _armor_against_type(damage_type: str, target: Unit, rules: Rules) -> _Armor:
    stops = exact(target.defense.get(damage_type, target.defense.get(ANY_TYPE, 0)))
    share = exact(target.damage_taken.get(damage_type, target.damage_taken.get(ANY_TYPE, 1)))
    factors = rules.damage_factors.get(damage_type, {})
    for tag in target.tags:
        if tag in factors:
            share *= exact(factors[tag])
    return _Armor(stops, share)


def has_armor(target: Unit, rules: Rules) -> bool:
    """Whether a hit on it can be other than what arrives."""
    return bool(target.tags or target.defense or target.damage_taken or rules.least_damage)


def _arriving(weapon: Weapon, target: Unit, rules: Rules, length: float) -> Exact:
    """The listed damage after flanking and falloff, and before any armor."""
    damage = listed_damage(weapon, target)
    factor = flanking(target, rules)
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
    """The damage at which a target with no shield would last as many hits as this one does with its own."""
    damage = float(hit_damage(weapon, target, rules) or 0)
    if not (target.shield and damage):
        return damage
    on_shield = float(hit_of(weapon, target, rules).on_shield)
    if not on_shield:
        return 0.0
    hits_to_kill = target.shield / on_shield + target.hit_points / damage
    return target.hit_points / hits_to_kill


def when_closed(damage: Exact, target: Unit, rules: Rules) -> Exact:
    """What is left of a hit after the `closed_damage` of a target that is always closed."""
    if not target.always_closed or target.closed_damage is None:
        return damage
    if rules.pierces_closed_from is not None and damage >= rules.pierces_closed_from:
        return damage
    if rules.fractional_damage:
        return damage * exact(target.closed_damage)
    return damage * int(target.closed_damage * CLOSED_PARTS) // CLOSED_PARTS


@lru_cache(maxsize=1 << 12)
def _product(damage: float, factor: float, share: float) -> Exact:
    return _whole_if_possible(exact(damage) * exact(factor) * exact(share))


def _whole_if_possible(amount: Exact) -> Exact:
    """Sums with an int are far quicker than with a fraction."""
    return amount.numerator if amount.denominator == 1 else amount
