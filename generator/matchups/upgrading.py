"""Applies upgrades to a roster. js/model/upgrading.js is its twin.

An effect names a stat by its key, such as hit_points, or one entry of a mapping, such as defense.melee.
The key of a mapping alone stands for all its entries. ability_stats.py names the numbers within abilities.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from matchups import limits
from matchups.ability_stats import ability_numbers, fields_with, is_of_ability, names_for, split_stat
from matchups.frozen import FrozenDict
from matchups.resistance import with_levels_counted
from matchups.roster import (
    ANY_TYPE,
    DECLARED_ABILITY_STATS,
    DECLARED_UNIT_STATS,
    DECLARED_WEAPON_STATS,
    Amounts,
    Aura,
    OnHit,
    Roster,
    Unit,
    UpgradeEffect,
    Weapon,
    without_noise,
)
from matchups.stats import Number, Stat, in_order

_Owner = TypeVar("_Owner", Unit, Weapon)


class Bounds(NamedTuple):
    """The limits at which a changed stat stops."""

    least: float = 0
    most: float = limits.AMOUNT
    whole: bool = False


def _upgradable(own_stats: Mapping[str, Stat]) -> dict[str, Bounds]:
    """The limits of those stats that can change, followed by those within the abilities among them."""
    within = {key: stat for key, stat in DECLARED_ABILITY_STATS.items() if key.partition(".")[0] in own_stats}
    stats = {**own_stats, **within}
    return {
        key: Bounds(stat.holds.least, stat.holds.most, stat.holds.whole)
        for key, stat in stats.items()
        if stat.upgradable and isinstance(stat.holds, Number)
    }


# The table in which a reader changes stats starts with these.
_FIRST_OF_A_UNIT = (
    "cost",
    "hit_points",
    "shield",
    "shield_defense",
    "regeneration",
    "shield_regeneration",
    "defense",
    "resistance_levels",
    "damage_taken",
    "speed",
)
_FIRST_OF_A_WEAPON = ("damage", "damage_against", "bonus", "multipliers", "reload", "range", "least_range")

UNIT_STATS = _upgradable(in_order(DECLARED_UNIT_STATS, _FIRST_OF_A_UNIT))
"""The stats of a unit that upgrades and what-ifs can change."""
WEAPON_STATS = _upgradable(in_order(DECLARED_WEAPON_STATS, _FIRST_OF_A_WEAPON))
"""The stats of a weapon that upgrades and what-ifs can change."""
STATS = UNIT_STATS | WEAPON_STATS
BY_TYPE = tuple(key for key, stat in DECLARED_UNIT_STATS.items() if stat.by_type)
"""A unit's stats by damage type, which a data file may also give as one number for every type."""
# A new entry that an upgrade leaves at this value does nothing, so it is not kept.
_NEUTRAL = {"damage": 0, "bonus": 0, "multipliers": 1}


def weapon_fault(weapon: Weapon) -> str:
    """Why the loader would refuse this weapon in a data file. Empty if it would not."""
    if weapon.beam_time and (weapon.burst or 1) * weapon.projectiles > 1:
        return "is a beam, which is one hit, with a burst or projectiles"
    if (weapon.burst or 0) * weapon.burst_gap > limits.longest_burst(weapon.reload):
        return f"has a burst that lasts over {limits.BURST_SECONDS} s and over {limits.BURST_RELOADS} reloads"
    return ""


def with_requirements(roster: Roster, chosen: Iterable[str]) -> set[str]:
    """The ids of these upgrades and of all that they require."""
    wanted = set(chosen)
    # An upgrade comes after those that it requires, so one pass from the end finds them all.
    for upgrade in reversed(list(roster.upgrades.values())):
        if upgrade.id in wanted:
            wanted.update(upgrade.requires)
    return wanted


def upgraded(roster: Roster, chosen: Collection[str] = (), variant: str = "Upgraded") -> Roster:
    """The roster with these upgrades and the automatic ones, in place of any that it has."""
    bases = {name: roster.base_of(unit) for name, unit in roster.units.items()}
    units = {name: upgraded_unit(roster, base, chosen, variant) for name, base in bases.items()}
    before = {name: bases[name] for name, unit in units.items() if unit.upgrades}
    return replace(roster, units=FrozenDict(units), before_upgrades=FrozenDict(before))


def upgraded_unit(roster: Roster, unit: Unit, chosen: Collection[str], variant: str = "Upgraded") -> Unit:
    """The unit with these upgrades and its automatic ones. `unit` must have no upgrades yet."""
    upgrades = roster.upgrades.values()
    always = with_requirements(roster, (upgrade.id for upgrade in upgrades if upgrade.is_automatic_for(unit)))
    wanted = always | with_requirements(roster, chosen)
    applied = [upgrade for upgrade in upgrades if upgrade.id in wanted and upgrade.touches(unit)]
    effects = [effect for upgrade in applied for effect in upgrade.effects if unit.id in effect.units]
    if not effects:
        return unit
    return replace(
        _changed_with_weapons(roster, unit, effects),
        upgrades=tuple(upgrade.id for upgrade in applied),
        variant="" if all(upgrade.id in always for upgrade in applied) else variant,
    )


def under_effects(roster: Roster, unit: Unit, effects: Iterable[Aura | OnHit]) -> Unit:
    """The unit while these auras or effects of hits act on it. They change its stats as upgrades do."""
    changes = [as_upgrade_effect(effect) for effect in effects if effect.add or effect.multiply]
    return _changed_with_weapons(roster, unit, changes) if changes else unit


def as_upgrade_effect(effect: Aura | OnHit) -> UpgradeEffect:
    return UpgradeEffect(units=frozenset(), set={}, multiply=effect.multiply, add=effect.add)


def _changed_with_weapons(roster: Roster, unit: Unit, effects: Sequence[UpgradeEffect]) -> Unit:
    return replace(
        with_levels_counted(changed(unit, UNIT_STATS, effects), unit, roster.rules),
        weapons=tuple(changed(weapon, WEAPON_STATS, effects) for weapon in unit.weapons),
    )


def given_value(owner: Unit | Weapon, key: str) -> Any:
    """A stat as a data file gives it, where damage of several types is a mapping."""
    if key == "damage" and isinstance(owner, Weapon) and owner.damage_parts:
        return owner.damage_parts
    return getattr(owner, key)


def changed(owner: _Owner, stats: Mapping[str, Bounds], effects: Sequence[UpgradeEffect]) -> _Owner:
    """The unit or weapon after the effects, as far as they name one of these stats."""
    if isinstance(owner, Weapon):
        effects = [effect for effect in effects if not effect.weapons or owner.id in effect.weapons]
    named: set[str] = set()
    for effect in effects:
        named.update(effect.set, effect.multiply, effect.add)
    changes: dict[str, Any] = {}
    for key in stats.keys() & {name.partition(".")[0] for name in named}:
        if isinstance(given_value(owner, key), Mapping):
            changes[key] = _changed_mapping(owner, key, named, stats[key], effects)
        else:
            changes[key] = _changed_number(owner, key, stats[key], effects)
    if isinstance(changes.get("damage"), Mapping):
        changes["damage_parts"] = changes["damage"]
        changes["damage"] = without_noise(sum(changes["damage_parts"].values()))
    if any(map(is_of_ability, named)):
        changes |= _changed_abilities(owner, stats, effects)
    return replace(owner, **changes)


def _changed_abilities(
    owner: Unit | Weapon, stats: Mapping[str, Bounds], effects: Sequence[UpgradeEffect]
) -> dict[str, Any]:
    """An effect changes the numbers of the abilities that the owner has, and gives it no new ability."""
    numbers = ability_numbers(owner)
    for name, base in numbers.items():
        key, _ = split_stat(name)
        if key in stats:
            numbers[name] = _after_effects(base, names_for(name), stats[key], effects) or 0
    return fields_with(owner, numbers)


def _changed_number(
    owner: Unit | Weapon, key: str, bounds: Bounds, effects: Sequence[UpgradeEffect]
) -> float | None:
    base = getattr(owner, key)
    if key == "burst" and not base:
        base = 1
    # An effect on damage.melee also reaches the plain damage of a weapon of that type.
    damage_type = owner.damage_type if isinstance(owner, Weapon) else ""
    return _after_effects(base, [key, f"{key}.{damage_type}"], bounds, effects)


def _changed_mapping(
    owner: Unit | Weapon, key: str, named: set[str], bounds: Bounds, effects: Sequence[UpgradeEffect]
) -> Amounts:
    before = given_value(owner, key)
    after = {}
    for entry in _entries(before, key, named):
        base = before.get(entry, _missing_entry(owner, key, entry))
        amount = _after_effects(base, [key, f"{key}.{entry}"], bounds, effects) or 0
        if entry in before or amount != _NEUTRAL.get(key):
            after[entry] = amount
    return FrozenDict(after)


def _entries(before: Amounts, key: str, named: set[str]) -> list[str]:
    """The entries that a mapping has, and those that the effects add to it."""
    if key == "cost":
        # Every unit already has every cost, in the game's own order.
        return list(before)
    added = {name.partition(".")[2] for name in named if name.startswith(f"{key}.")}
    if key in BY_TYPE and key in named:
        added.add(ANY_TYPE)
    return sorted(added.union(before))


def _missing_entry(owner: Unit | Weapon, key: str, entry: str) -> float:
    """The value that a fight uses for an entry that a mapping leaves out."""
    if isinstance(owner, Weapon):
        return owner.damage if key == "damage_against" else _NEUTRAL.get(key, 0)
    if key == "defense" and entry in owner.tags:
        # Defense against a tag comes off bonuses, to which the usual defense does not apply.
        return 0
    amounts: Amounts = getattr(owner, key)
    return amounts.get(ANY_TYPE, 1 if key == "damage_taken" else 0)


def _after_effects(
    base: float | None, names: list[str], bounds: Bounds, effects: Sequence[UpgradeEffect]
) -> float | None:
    """A number after the effects on any of its names: first set, then multiplied, then added to."""
    factor = 1.0
    added = 0.0
    for effect in effects:
        for name in names:
            base = effect.set.get(name, base)
            factor *= effect.multiply.get(name, 1)
            added += effect.add.get(name, 0)
    if base is None:
        return None
    value = without_noise(without_noise(base * factor) + added)
    if abs(value) < limits.SMALLEST:
        value = 0
    value = min(bounds.most, max(bounds.least, value))
    return int(value + 0.5) if bounds.whole else value
