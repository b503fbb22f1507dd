"""Finds the stats, rules and upgrades that differ between two rosters."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from matchups.ability_stats import is_of_ability
from matchups.importers.raw_keys import BUILDS, is_read_into
from matchups.resistance import follows_from_levels
from matchups.roster import ABILITIES, Roster, Unit, Upgrade, Weapon, without_noise


class Difference(NamedTuple):
    """One value that a patch changes. The names of these fields are keys of `diff --json`."""

    of: str
    """One of unit, weapon, upgrade and rules, or source for a value that only the game's own files have."""
    id: str
    key: str
    old: Any
    new: Any


def former_units(old: Roster, new: Roster) -> dict[str, Unit]:
    """What each unit was, by its new id. A unit is followed through its aliases."""
    former = {}
    for unit in new.units.values():
        old_ids = [name for name in (unit.id, *unit.aliases) if name in old.units]
        if old_ids:
            former[unit.id] = old.units[old_ids[0]]
    return former


@dataclass(frozen=True)
class Changes:
    """What differs, without its consequences. Units go by their new ids."""

    old: Roster
    new: Roster

    @cached_property
    def former(self) -> dict[str, Unit]:
        return former_units(self.old, self.new)

    @cached_property
    def added(self) -> list[Unit]:
        return [unit for unit in self.new.units.values() if unit.id not in self.former]

    @cached_property
    def removed(self) -> list[Unit]:
        kept = {unit.id for unit in self.former.values()}
        return [unit for unit in self.old.units.values() if unit.id not in kept]

    @cached_property
    def are_rules_new(self) -> bool:
        """How costs make a price counts as a rule."""
        return (self.old.rules, self.old.weights) != (self.new.rules, self.new.weights)

    @cached_property
    def edited(self) -> frozenset[str]:
        """The units that may fight differently under the same rules, by their own stats or their summons'."""
        units = self.new.units
        edited = {name for name, was in self.former.items() if _fighting(was) != _fighting(units[name])}
        return frozenset(name for name in self.former if not edited.isdisjoint(_with_summons(self.new, name)))

    @cached_property
    def affected(self) -> list[str]:
        """The units whose fights must be played again."""
        return [name for name in self.former if self.are_rules_new or name in self.edited]

    @cached_property
    def rules(self) -> list[Difference]:
        def values(roster: Roster) -> dict[str, Any]:
            return asdict(roster.rules) | {"costs": roster.costs, "worth": roster.worth}

        return list(_differences("rules", "", values(self.old), values(self.new)))

    @cached_property
    def weapons(self) -> list[Difference]:
        return [
            difference
            for name in sorted(self.old.weapons.keys() & self.new.weapons.keys())
            for difference in _stat_differences("weapon", self.old.weapons[name], self.new.weapons[name])
        ]

    @cached_property
    def upgrades(self) -> list[Difference]:
        old = self.old.upgrades
        new = self.new.upgrades
        new_ids = {was.id: name for name, was in self.former.items()}
        same_ids = {name: name for name in self.former}
        differences: list[Difference] = []
        for name in sorted(old.keys() | new.keys()):
            if name not in old:
                differences.append(Difference("upgrade", name, "name", None, new[name].name))
            elif name not in new:
                differences.append(Difference("upgrade", name, "name", old[name].name, None))
            else:
                before = _upgrade_values(old[name], new_ids)
                after = _upgrade_values(new[name], same_ids)
                differences += _differences("upgrade", name, before, after)
        return differences

    @property
    def figures(self) -> list[Difference]:
        """Every change once, as the data gives it. It is named after its key in `diff --json`."""
        units = [
            difference
            for name, was in self.former.items()
            for difference in _stat_differences(
                "unit", self.old.base_of(was), self.new.base_of(self.new.units[name])
            )
        ]
        source = [difference for name in self.former for difference in self.source_values(name)]
        return self.rules + units + self.weapons + self.upgrades + source

    def stats(self, name: str) -> list[Difference]:
        """The changes to a unit and to the weapons that it carries, with the upgrades that it always has."""
        was = self.former[name]
        now = self.new.units[name]
        if follows_from_levels(was, now, self.new.rules):
            was = replace(was, damage_taken=now.damage_taken)
        # An automatic upgrade that sets a stat would hide an edit of it.
        return _with_weapons(was, now) or _with_weapons(self.old.base_of(was), self.new.base_of(now))

    def source_values(self, name: str) -> list[Difference]:
        """The changes to a unit in the game's own files that none of its stats shows."""
        was = self.former[name]
        before = self.old.definitions.get(was.id)
        after = self.new.definitions.get(name)
        if before is None or after is None or before == after:
            return []
        stats = self.stats(name)
        old_products = _products(self.old, was.id)
        new_products = _products(self.new, name)
        if old_products != new_products:
            stats.append(Difference("unit", name, BUILDS, old_products, new_products))
        old_weapons = {weapon.id for weapon in was.weapons}
        new_weapons = {weapon.id for weapon in self.new.units[name].weapons}
        return [
            value
            for value in _differences("source", name, before, after)
            if _plain(value.old) != _plain(value.new)
            # A weapon that comes or goes takes its whole definition with it.
            and (old_weapons ^ new_weapons).isdisjoint(value.key.lower().split("."))
            and not any(_is_shown_by(value, stat, new_weapons) for stat in stats)
        ]


def _fighting(unit: Unit) -> Unit:
    """The unit without the stats that cannot bear on a fight."""
    return replace(unit, figures={}, description="", role="", plural="", sight=None, build_time=None)


def _with_summons(roster: Roster, name: str) -> Iterator[str]:
    """The id of a unit, of what it summons, of what that summons, and so on."""
    yield name
    if summons := roster.units[name].summons:
        yield from _with_summons(roster, summons.unit)


def _products(roster: Roster, builder: str) -> list[str]:
    return [unit.id for unit in roster.builds.get(builder, ())]


def _with_weapons(was: Unit, now: Unit) -> list[Difference]:
    """The changes to a unit and its weapons.

    A weapon is compared with the one of its id, or else with the one that it took the place of.
    """
    differences = list(_stat_differences("unit", was, now))
    old = {weapon.id: weapon for weapon in was.weapons}
    new = {weapon.id: weapon for weapon in now.weapons}
    replaced = (weapon for name, weapon in old.items() if name not in new)
    for name, weapon in new.items():
        if name in old:
            differences += _stat_differences("weapon", old[name], weapon)
        elif earlier := next(replaced, None):
            differences += _stat_differences("weapon", replace(earlier, id=name, name=weapon.name), weapon)
    return differences


def _is_shown_by(value: Difference, stat: Difference, weapon_ids: set[str]) -> bool:
    """Whether a value in the game's files is this stat under another name."""
    path = value.key.split(".")
    owners = weapon_ids.intersection(key.lower() for key in path)
    if owners and (stat.of != "weapon" or stat.id not in owners):
        return False
    has_its_values = _amount(value.old) == _amount(stat.old) and _amount(value.new) == _amount(stat.new)
    return has_its_values or is_read_into(path, stat.key)


def _amount(value: Any) -> object:
    """A value without its sign, as a game may write an income as a negative upkeep."""
    plain = _plain(value or 0)
    return abs(plain) if isinstance(plain, float) else plain


def _plain(value: Any) -> object:
    """A game's files may hold a number as text, in which 1.0 is no change from 1."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return value


def _upgrade_values(upgrade: Upgrade, ids: Mapping[str, str]) -> dict[str, Any]:
    """`ids` has the units of both rosters, as one that comes or goes is no change to an upgrade."""
    effects = {
        str(place): vars(effect) | {"units": tuple(sorted(ids[name] for name in effect.units & ids.keys()))}
        for place, effect in enumerate(upgrade.effects, 1)
    }
    return vars(upgrade) | {"effects": effects}


def _stat_differences(of: str, old: Unit | Weapon, new: Unit | Weapon) -> Iterator[Difference]:
    if old != new:
        yield from _differences(of, new.id, _values(old), _values(new))


def _values(item: Unit | Weapon) -> dict[str, Any]:
    """The stats of a unit or weapon, by their keys in the data format."""
    values = {spec.name: getattr(item, spec.name) for spec in fields(item)}
    for key in values.keys() & ABILITIES.keys():
        values[key] = _ability_values(values[key])
    if isinstance(item, Unit):
        # Players and the data both give the cost of a whole squad.
        cost = {name: without_noise(round(amount * item.squad, 9)) for name, amount in item.cost.items()}
        return values | {"cost": cost, "weapons": tuple(weapon.id for weapon in item.weapons)}
    parts = {f"damage.{kind}": part for kind, part in values.pop("damage_parts").items()}
    return values | parts


def _is_mere_default(prefix: str, was: Any, now: Any) -> bool:
    """Whether a key of an ability that comes or goes is empty, 0 or false, and so says nothing."""
    return is_of_ability(prefix) and not was and not now


def _ability_values(ability: Any) -> dict[str, Any]:
    """An ability as a mapping, which is empty if there is none. Auras go by their number, from 1."""
    if not ability:
        return {}
    if isinstance(ability, tuple):
        return {str(number): _ability_values(aura) for number, aura in enumerate(ability, 1)}
    values = {spec.name: getattr(ability, spec.name) for spec in fields(ability)}
    if values.get("units") is not None:
        values["units"] = tuple(sorted(values["units"]))
    return values


def _differences(
    of: str, name: str, old: Mapping[str, Any], new: Mapping[str, Any], prefix: str = ""
) -> Iterator[Difference]:
    """Compares two mappings, and those within them. A nested key is joined with dots, as in cost.metal."""
    for key in {**old, **new}:
        was = old.get(key)
        now = new.get(key)
        if isinstance(was or {}, Mapping) and isinstance(now or {}, Mapping) and (was or now):
            yield from _differences(of, name, was or {}, now or {}, f"{prefix}{key}.")
        elif was != now and not _is_mere_default(prefix, was, now):
            yield Difference(of, name, f"{prefix}{key}", was, now)
