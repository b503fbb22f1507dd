"""A roster with upgrades applied. js/model/upgrading.js is its twin."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from matchups import limits
from matchups.frozen import FrozenDict
from matchups.resistance import with_levels_counted
from matchups.roster import ANY_TYPE, Roster, Unit, UpgradeEffect, Weapon, without_noise

_Item = TypeVar("_Item", Unit, Weapon)


class Bounds(NamedTuple):
    least: float = 0
    most: float = limits.AMOUNT
    whole: bool = False


_AMOUNT = Bounds()
_SHARE = Bounds(most=1)
_FACTOR = Bounds(most=limits.FACTOR)
_SECONDS = Bounds(most=limits.SECONDS)
BY_TYPE = ("defense", "resistance_levels", "damage_taken")
"""A unit's stats by damage type, which a data file may also give as one number for every type."""
UNIT_STATS = {
    "cost": _AMOUNT,
    "hit_points": Bounds(limits.SMALLEST),
    **dict.fromkeys(("shield", "shield_defense", "regeneration", "shield_regeneration"), _AMOUNT),
    "defense": Bounds(-limits.AMOUNT),
    "resistance_levels": Bounds(limits.FEWEST_RESISTANCE_LEVELS, limits.MOST_RESISTANCE_LEVELS),
    "damage_taken": _FACTOR,
    **dict.fromkeys(("speed", "build_time", "sight", "size"), _AMOUNT),
    **dict.fromkeys(("closed_damage", "dodge"), _SHARE),
    "turn_time": _SECONDS,
    "flanking_minimum": _FACTOR,
    "level": Bounds(0, 99, whole=True),
}
WEAPON_STATS = {
    **dict.fromkeys(("damage", "damage_against", "bonus"), _AMOUNT),
    "multipliers": _FACTOR,
    "reload": _SECONDS,
    **dict.fromkeys(("range", "least_range", "splash", "shot_speed"), _AMOUNT),
    "burst": Bounds(1, limits.BURST, whole=True),
    "bombs_per_pass": Bounds(1, limits.BURST, whole=True),
    "projectiles": Bounds(1, limits.PROJECTILES, whole=True),
    **dict.fromkeys(("burst_gap", "wind_up", "climb_time"), _SECONDS),
    "beam_time": Bounds(most=limits.BEAM_SECONDS),
    **dict.fromkeys(("splash_edge", "scatter", "spray", "falloff", "least_share"), _SHARE),
    **dict.fromkeys(("hit_chance", "critical_chance"), _SHARE),
    **dict.fromkeys(("falloff_power", "critical_factor"), _FACTOR),
}
STATS = UNIT_STATS | WEAPON_STATS
# An entry that an upgrade leaves at this is the same as none.
_NEUTRAL = {"damage": 0, "bonus": 0, "multipliers": 1}


def weapon_fault(weapon: Weapon) -> str:
    """Why no data file could state it, if none could."""
    if weapon.beam_time and (weapon.burst or 1) * weapon.projectiles > 1:
        return "is a beam, which is one hit, with a burst or projectiles"
    if (weapon.burst or 0) * weapon.burst_gap > limits.longest_burst(weapon.reload):
        return f"has a burst that lasts over {limits.BURST_SECONDS} s and over {limits.BURST_RELOADS} reloads"
    return ""


def with_requirements(roster: Roster, chosen: Iterable[str]) -> set[str]:
    found = set(chosen)
    for upgrade in reversed(list(roster.upgrades.values())):
        if upgrade.id in found:
            found.update(upgrade.requires)
    return found


def upgraded(roster: Roster, chosen: Collection[str] = (), variant: str = "Upgraded") -> Roster:
    """With these upgrades and the automatic ones, in place of any that it has."""
    stated = {name: roster.base_of(unit) for name, unit in roster.units.items()}
    units = {name: upgraded_unit(roster, unit, chosen, variant) for name, unit in stated.items()}
    before = {name: stated[name] for name, unit in units.items() if unit.upgrades}
    return replace(roster, units=FrozenDict(units), before_upgrades=FrozenDict(before))


def upgraded_unit(roster: Roster, unit: Unit, chosen: Collection[str], variant: str = "Upgraded") -> Unit:
    """`unit` is as it is stated, with none."""
    upgrades = roster.upgrades.values()
    always = with_requirements(roster, (u.id for u in upgrades if u.is_automatic_for(unit)))
    wanted = always | with_requirements(roster, chosen)
    applied = [upgrade for upgrade in upgrades if upgrade.id in wanted and upgrade.touches(unit)]
    effects = [effect for upgrade in applied for effect in upgrade.effects if unit.id in effect.units]
    if not effects:
        return unit
    return replace(
        with_levels_counted(changed(unit, UNIT_STATS, effects), unit, roster.rules),
        weapons=tuple(changed(weapon, WEAPON_STATS, effects) for weapon in unit.weapons),
        upgrades=tuple(upgrade.id for upgrade in applied),
        variant="" if all(upgrade.id in always for upgrade in applied) else variant,
    )


def changed(item: _Item, figures: Mapping[str, Bounds], effects: Sequence[UpgradeEffect]) -> _Item:
    named: set[str] = set()
    if isinstance(item, Weapon):
        effects = [effect for effect in effects if not effect.weapons or item.id in effect.weapons]
    for effect in effects:
        named.update(effect.set, effect.multiply, effect.add)
    changes: dict[str, Any] = {}
    for key in figures.keys() & {name.partition(".")[0] for name in named}:
        value = getattr(item, "damage_parts", None) if key == "damage" else None
        value = value or getattr(item, key)
        if not isinstance(value, Mapping):
            names = [key, f"{key}.{getattr(item, 'damage_type', '')}"]
            changes[key] = _figure(value or 1 if key == "burst" else value, names, figures[key], effects)
            continue
        # A mapping's bare key stands for every entry.
        entries = set(value) | {name.partition(".")[2] for name in named if name.startswith(f"{key}.")}
        entries |= {ANY_TYPE} if key in BY_TYPE and key in named else set()
        after = {
            e: _figure(value.get(e, _missing(item, key, e)), [key, f"{key}.{e}"], figures[key], effects) or 0
            for e in (value if key == "cost" else sorted(entries))
        }
        changes[key] = FrozenDict({e: n for e, n in after.items() if e in value or n != _NEUTRAL.get(key)})
        if key == "damage":
            changes |= {"damage_parts": changes[key], key: without_noise(sum(after.values()))}
    return replace(item, **changes)


def _missing(item: Unit | Weapon, key: str, entry: str) -> float:
    """What stands for an entry that a mapping leaves out."""
    if isinstance(item, Weapon):
        return _NEUTRAL.get(key, item.damage)
    if key == "damage_taken":
        return item.damage_taken.get(ANY_TYPE, 1)
    if key == "resistance_levels":
        return item.resistance_levels.get(ANY_TYPE, 0)
    return 0 if entry in item.tags else item.defense.get(ANY_TYPE, 0)


def _figure(
    base: float | None, names: list[str], bounds: Bounds, effects: Sequence[UpgradeEffect]
) -> float | None:
    factor, more = 1.0, 0.0
    for effect in effects:
        for name in names:
            base = effect.set.get(name, base)
            factor *= effect.multiply.get(name, 1)
            more += effect.add.get(name, 0)
    if base is None:
        return None
    value = without_noise(without_noise(base * factor) + more)
    value = min(bounds.most, max(bounds.least, value if abs(value) >= limits.SMALLEST else 0))
    return int(value + 0.5) if bounds.whole else value
