"""Applies a what-if, which is a list of changed stats, to a roster. js/words/edits.js is its twin."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from matchups.ability_stats import ability_numbers, for_every_aura, has_number, is_of_ability, split_stat
from matchups.errors import MatchupsError
from matchups.frozen import FrozenDict
from matchups.resistance import with_levels_counted
from matchups.roster import ANY_TYPE, Roster, Unit, UpgradeEffect, Weapon, per_roster
from matchups.upgrading import (
    BY_TYPE,
    STATS,
    UNIT_STATS,
    WEAPON_STATS,
    changed,
    given_value,
    upgraded,
    upgraded_unit,
    weapon_fault,
)

Edits = Mapping[str, float]
"""New values by stat, such as hit_points, cost.metal or weapons.2.reload."""

_WEAPON_PREFIX = re.compile(r"weapons\.(\d{1,3})\.")


class _EditedStat(NamedTuple):
    """The parts of a name such as weapons.2.bonus.cavalry."""

    weapon_number: int | None
    """Counts the unit's different weapons from 1. Without it, a weapon's stat means every weapon."""
    key: str
    entry: str
    """The entry of a mapping, the path to a number within an ability, or empty."""

    @property
    def declared(self) -> str:
        """The key under which its limits are declared."""
        return split_stat(self.dotted)[0] if self.entry else self.key

    @property
    def dotted(self) -> str:
        return f"{self.key}.{self.entry}" if self.entry else self.key


def _parsed(name: str) -> _EditedStat:
    prefix = _WEAPON_PREFIX.match(name)
    weapon_number = int(prefix[1]) if prefix else None
    stat = name[prefix.end() :] if prefix else name
    if stat in BY_TYPE:
        return _EditedStat(weapon_number, stat, ANY_TYPE)
    if stat.endswith("."):
        # No stat has this key, so the name is refused.
        return _EditedStat(weapon_number, stat, "")
    key, _, entry = stat.partition(".")
    return _EditedStat(weapon_number, key, entry)


def different_weapons(unit: Unit) -> list[Weapon]:
    """The unit's weapons in order, with one that it carries several times listed once."""
    return list(dict.fromkeys(unit.weapons))


def written(unit: Unit, edits: Edits) -> str:
    """The edits as --edit and an address take them, such as "knight:hit_points:120"."""
    return ",".join(f"{unit.id}:{name}:{_plain_number(value)}" for name, value in edits.items())


def _plain_number(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def edited_unit(unit: Unit, edits: Edits) -> Unit:
    """A unit that has no upgrades, with these edits. Raises MatchupsError for one that cannot be made."""
    weapons = different_weapons(unit)
    slots = [weapons.index(weapon) for weapon in unit.weapons]
    for name, value in edits.items():
        stat = _parsed(name)
        effects = [UpgradeEffect(units=frozenset(), set={stat.dotted: value}, multiply={}, add={})]
        edited_slots = _slots_with(weapons, stat)
        if edited_slots:
            for slot in edited_slots:
                weapons[slot] = changed(weapons[slot], WEAPON_STATS, effects)
        elif _is_of_unit(unit, stat):
            unit = changed(unit, UNIT_STATS, effects)
        else:
            raise MatchupsError(f"{unit.name} has no stat called {name[:60]!r}. {_remedy(unit, name)}")
        _check_value(name, stat.declared, value)
    for fault in map(weapon_fault, weapons):
        if fault:
            raise MatchupsError(f"With that change, a weapon of {unit.name} {fault}.")
    return replace(unit, weapons=tuple(weapons[slot] for slot in slots))


class OwnedStat(NamedTuple):
    owner: Unit | Weapon
    name: str
    """Without the number of a weapon, such as reload or bonus.cavalry."""


def owned_stat(unit: Unit, name: str) -> OwnedStat | None:
    """The unit, or the first of its weapons, that an edit of this name changes. None if there is none."""
    stat = _parsed(name)
    weapons = different_weapons(unit)
    if slots := _slots_with(weapons, stat):
        return OwnedStat(weapons[slots[0]], stat.dotted)
    return OwnedStat(unit, stat.dotted) if _is_of_unit(unit, stat) else None


def _is_of_unit(unit: Unit, stat: _EditedStat) -> bool:
    return stat.declared in UNIT_STATS and stat.weapon_number is None and _has(unit, stat)


def _slots_with(weapons: list[Weapon], stat: _EditedStat) -> list[int]:
    """The positions of the weapons that an edit of this stat changes."""
    if stat.declared not in WEAPON_STATS:
        return []
    return [
        slot
        for slot, weapon in enumerate(weapons)
        if stat.weapon_number in (None, slot + 1) and _has(weapon, stat)
    ]


def _has(owner: Unit | Weapon, stat: _EditedStat) -> bool:
    if is_of_ability(stat.key):
        return has_number(owner, stat.dotted)
    value = given_value(owner, stat.key)
    if not isinstance(value, Mapping):
        return not stat.entry
    if stat.key in ("cost", "damage"):
        # An edit can add an entry to any other mapping, but not a new resource or type of damage.
        return stat.entry in value
    return bool(stat.entry)


def _remedy(unit: Unit, unknown_name: str) -> str:
    known = [key for key in STATS if key != "cost" and not is_of_ability(key)]
    known += [f"cost.{cost}" for cost in unit.cost]
    owners: list[Unit | Weapon] = [unit, *unit.weapons]
    known += sorted({for_every_aura(name) for owner in owners for name in ability_numbers(owner)})
    known += [f"damage.{part}" for weapon in different_weapons(unit) for part in weapon.damage_parts]
    near = " or ".join(name for name in get_close_matches(unknown_name, known) if name != unknown_name)
    return f"Did you mean {near}?" if near else "Name one like hit_points or weapons.1.reload."


def _check_value(name: str, key: str, value: float) -> None:
    bounds = STATS[key]
    if not bounds.least <= value <= bounds.most or (bounds.whole and value % 1):
        wanted = "whole number" if bounds.whole else "number"
        raise MatchupsError(
            f"{name} cannot be {value:g}. Give a {wanted} from {bounds.least:,} to {bounds.most:,}."
        )


def edited(roster: Roster, edits: Mapping[str, Edits]) -> Roster:
    """The roster with these edits, which go by unit id. Automatic upgrades come on top of the new stats."""
    for unit_edits in edits.values():
        for name in unit_edits:
            _check_entry(roster, name)
    units = {}
    for unit_id, unit in roster.units.items():
        base = roster.base_of(unit)
        units[unit_id] = with_levels_counted(edited_unit(base, edits.get(unit_id, {})), base, roster.rules)
    return upgraded(replace(roster, units=FrozenDict(units), before_upgrades=FrozenDict()))


def with_variant(roster: Roster, variant: Unit) -> Roster:
    """The roster with this unit, which has no upgrades yet, in place of the one with its id."""
    unit = upgraded_unit(roster, variant, ())
    before_upgrades = {name: base for name, base in roster.before_upgrades.items() if name != variant.id}
    if unit.upgrades:
        before_upgrades[variant.id] = variant
    units = FrozenDict({**roster.units, variant.id: unit})
    return replace(roster, units=units, before_upgrades=FrozenDict(before_upgrades))


@per_roster
def known_entries(roster: Roster) -> dict[str, list[str]]:
    """For each stat that is a mapping, the words that may follow its dot. Any other would change nothing."""
    units = roster.units.values()
    with_every_upgrade = [upgraded_unit(roster, roster.base_of(unit), roster.upgrades) for unit in units]
    weapons = [weapon for unit in with_every_upgrade for weapon in unit.weapons]
    known = {}
    for key, entries in _names_in_use(units, weapons).items():
        # An entry that the data already has stays open to an edit.
        owners = units if key in UNIT_STATS else weapons
        known[key] = sorted(entries.union(*(getattr(owner, key) for owner in owners)))
    return known


def _names_in_use(units: Collection[Unit], weapons: Collection[Weapon]) -> dict[str, set[str]]:
    """For each mapping, the damage types, tags or ids that a fight looks up in it."""
    tags = {tag for unit in units for tag in unit.tags}
    targets = {name for unit in units for name in (unit.id, unit.armor) if name}
    damage_types = {ANY_TYPE}
    for weapon in weapons:
        damage_types.update(filter(None, [weapon.damage_type, *weapon.damage_parts]))
    return dict.fromkeys(BY_TYPE, damage_types) | {
        "defense": damage_types | tags,
        "bonus": tags,
        "multipliers": tags,
        "damage_against": targets,
    }


def _check_entry(roster: Roster, name: str) -> None:
    """Refuses an edit of an entry that no fight would look up, which is most likely misspelt."""
    stat = _parsed(name)
    known = known_entries(roster).get(stat.key)
    if known is None or not stat.entry or stat.entry in known:
        return
    near = get_close_matches(stat.entry, known, 1)
    remedy = (
        f"Did you mean {stat.key}.{near[0]}?" if near else "Use a damage type, tag or id that the game has."
    )
    raise MatchupsError(
        f"{name[:60]!r} would change nothing, as no unit or weapon has {stat.entry[:40]!r}. {remedy}"
    )
