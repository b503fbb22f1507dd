"""Checks upgrades, and adds them to the roster."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from matchups.ability_stats import ability_numbers, has_number, is_of_ability, names_for, split_stat
from matchups.errors import Place, Problems
from matchups.frozen import FrozenDict
from matchups.importers.sheet.suggestions import is_rate_of_fire
from matchups.loader.definitions import Definitions
from matchups.loader.merge import Merged
from matchups.loader.references import UnitIds, check_costs
from matchups.loader.selection import check_selection, check_words, select
from matchups.loader.tree import Node
from matchups.loader.upgraded_limits import impossible_upgrades
from matchups.names import id_fault
from matchups.roster import ANY_TYPE, Roster, Unit, Upgrade, UpgradeEffect, Weapon
from matchups.schema.records import EffectRecord, UpgradeRecord
from matchups.upgrading import STATS, upgraded

_OPERATIONS = "set", "multiply", "add"


def check_upgrades(merged: Merged, ids: UnitIds, costs: list[str] | None, problems: Problems) -> None:
    """Checks each upgrade's id, and the upgrades, costs, sides and units that it names."""
    upgrades = merged.upgrades
    for name, node in upgrades.nodes.items():
        if fault := id_fault(name):
            problems.error(node.place, f"{name[:80]!r} cannot be an upgrade's id: {fault}", "Choose another.")
        for other, place in node.names("requires") + node.names("excludes"):
            if upgrades.is_unknown(other):
                remedy = problems.suggest(other, upgrades.nodes, "Define it in the upgrades folder.")
                problems.error(place, f"upgrade '{name}' names '{other}', which is no upgrade", remedy)
        check_costs(node.child("cost").fields, costs, f"upgrade '{name}'", problems)
        check_words(node, "sides", "side", merged.units, problems)
        for effect in node.entries("effects"):
            check_selection(effect, "units", f"upgrade '{name}'", merged.units, ids, problems)
    _check_for_circles(upgrades, problems)


def _check_for_circles(upgrades: Definitions, problems: Problems) -> None:
    requirements = {name: node.words("requires") for name, node in upgrades.nodes.items()}
    try:
        TopologicalSorter(requirements).prepare()
    except CycleError as error:
        circle = list(reversed(error.args[1]))
        message = f"upgrades require each other in a circle: {' -> '.join(circle)}"
        problems.error(upgrades.nodes[circle[0]].fields["requires"].place, message, "Delete one of those.")


def with_upgrades(
    roster: Roster, records: Mapping[str, UpgradeRecord], merged: Merged, ids: UnitIds, problems: Problems
) -> Roster:
    """The roster with its upgrades. The automatic ones become part of their units' stats."""
    maker = _UpgradeMaker(roster, records, merged, ids, problems)
    upgrades = {name: maker.upgrade(name) for name in _in_order_of_applying(records)}
    problems.raise_errors()
    roster = replace(roster, upgrades=FrozenDict(upgrades))
    if not roster.rules.clamp_upgrades:
        for fault in impossible_upgrades(roster):
            place = merged.upgrades.nodes[fault.upgrade_id].place
            problems.error(place, f"upgrade '{fault.upgrade_id}' {fault.message}", fault.remedy)
        problems.raise_errors()
    return upgraded(roster)


def _in_order_of_applying(records: Mapping[str, UpgradeRecord]) -> list[str]:
    """Each upgrade comes after all that it requires. Among equals, automatic ones come first, then by id."""
    requirements = {name: record.requires for name, record in records.items()}
    depths: dict[str, int] = {}
    for name in TopologicalSorter(requirements).static_order():
        depths[name] = 1 + max((depths[other] for other in requirements.get(name, ())), default=0)
    return sorted(records, key=lambda name: (depths[name], not records[name].automatic, name))


class _UpgradeMaker:
    """Turns the records of upgrades into the roster's values, and reports effects that cannot work."""

    def __init__(
        self,
        roster: Roster,
        records: Mapping[str, UpgradeRecord],
        merged: Merged,
        ids: UnitIds,
        problems: Problems,
    ) -> None:
        self._roster = roster
        self._records = records
        self._merged = merged
        self._ids = ids
        self._problems = problems
        self._names = StatNames(roster, problems)
        self._exclusions = _mutual_exclusions(records)

    def upgrade(self, name: str) -> Upgrade:
        record = self._records[name]
        nodes = self._merged.upgrades.nodes[name].entries("effects")
        effects = [
            self._effect(name, effect, node) for effect, node in zip(record.effects, nodes, strict=True)
        ]
        return Upgrade(
            id=name,
            name=record.name,
            cost=FrozenDict({cost: record.cost[cost] for cost in self._roster.costs if cost in record.cost}),
            level=record.level,
            requires=tuple(other for other in record.requires if other in self._records),
            sides=tuple(side for side in self._roster.sides if side.lower() in record.sides),
            automatic=record.automatic,
            effects=tuple(effects),
            excludes=tuple(sorted(self._exclusions[name])),
        )

    def _effect(self, name: str, effect: EffectRecord, node: Node) -> UpgradeEffect:
        _check_stats(effect, node, name, self._names, self._problems)
        units = self._units_of(effect, self._records[name])
        if not units and not self._merged.units.removed:
            message = f"this effect of upgrade '{name}' matches no unit"
            self._problems.warn(node.place, message, "Widen its 'units' or the upgrade's 'sides'.")
        if units and not self._merged.units.removed:
            self._check_stats_are_reached(name, effect, node, units)
        for weapon in set(effect.weapons).difference(self._roster.weapons, self._merged.weapons.removed):
            remedy = self._problems.suggest(weapon, self._roster.weapons, "Name a weapon's id.")
            self._problems.error(node.place, f"upgrade '{name}' names '{weapon}', which is no weapon", remedy)
        return UpgradeEffect(
            units=units,
            set=FrozenDict(effect.set),
            multiply=FrozenDict(effect.multiply),
            add=FrozenDict(effect.add),
            weapons=tuple(effect.weapons),
        )

    def _check_stats_are_reached(
        self, name: str, effect: EffectRecord, node: Node, ids: frozenset[str]
    ) -> None:
        """An effect gives a unit no new ability, so one of its units must have the stat already."""
        units = [self._roster.units[unit_id] for unit_id in ids]
        for operation in _OPERATIONS:
            for stat in getattr(effect, operation):
                if self._names.is_known_ability(stat) and not any(
                    _has_ability_number(unit, stat, effect.weapons) for unit in units
                ):
                    place = node.child(operation).child(stat).place
                    message = f"upgrade '{name}' changes '{stat}', which none of its units has"
                    self._problems.warn(place, message, "Give them that ability, or change its 'units'.")

    def _units_of(self, effect: EffectRecord, upgrade: UpgradeRecord) -> frozenset[str]:
        """The ids of the units that an effect selects, without those of sides that lack the upgrade."""
        return frozenset(
            unit.id
            for unit in select(effect.units, self._roster, self._ids)
            if not upgrade.sides or not unit.side or unit.side.lower() in upgrade.sides
        )


def _has_ability_number(unit: Unit, stat: str, weapon_ids: Sequence[str]) -> bool:
    """With no `weapon_ids`, all the unit's weapons count."""
    weapons = (weapon for weapon in unit.weapons if not weapon_ids or weapon.id in weapon_ids)
    return has_number(unit, stat) or any(has_number(weapon, stat) for weapon in weapons)


def _mutual_exclusions(records: Mapping[str, UpgradeRecord]) -> dict[str, set[str]]:
    """The upgrades that each one rules out, whichever of the two says so."""
    exclusions: dict[str, set[str]] = {name: set() for name in records}
    for name, record in records.items():
        for other in record.excludes:
            if other in records and other != name:
                exclusions[name].add(other)
                exclusions[other].add(name)
    return exclusions


def _entries_by_stat(roster: Roster) -> dict[str, set[str]]:
    """For each stat that is a mapping, the words that may follow its dot, such as `metal` in `cost.metal`."""
    units = roster.units.values()
    tags = {tag for unit in units for tag in unit.tags}
    damage_types = {ANY_TYPE}
    for weapon in roster.weapons.values():
        damage_types.update([weapon.damage_type, *weapon.damage_parts])
    return {
        "cost": set(roster.costs),
        "defense": tags | damage_types,
        "damage": damage_types,
        "damage_taken": damage_types,
        "resistance_levels": damage_types,
        "bonus": tags,
        "multipliers": tags,
        "damage_against": {word for unit in units for word in (unit.id, unit.armor) if word},
    }


def _remedy_for_unknown(stat: str, problems: Problems) -> str:
    if is_rate_of_fire(stat):
        return "Change 'reload', the seconds between attacks. To attack 25% faster, multiply it by 0.8."
    return problems.suggest(stat, STATS, f"Use one of: {', '.join(STATS)}.")


class StatNames:
    """Checks the names by which upgrades, auras and effects on a hit change stats."""

    def __init__(self, roster: Roster, problems: Problems) -> None:
        self._problems = problems
        self._entries = _entries_by_stat(roster)
        owners: list[Unit | Weapon] = [*roster.units.values(), *roster.weapons.values()]
        numbers = {name for owner in owners for name in ability_numbers(owner)}
        self._in_abilities = {name for number in numbers for name in names_for(number)}

    def is_known_ability(self, stat: str) -> bool:
        return stat in self._in_abilities

    def check(self, stat: str, place: Place, subject: str) -> bool:
        """Whether the game has this stat. If not, that is reported."""
        key, dot, entry = stat.partition(".")
        if is_of_ability(stat):
            if self.is_known_ability(stat):
                return True
            otherwise = "Give a unit that ability first, and name one of its numbers, such as heals.rate."
            remedy = self._problems.suggest(stat, self._in_abilities, otherwise)
            fault = "which no unit or weapon has"
        elif key not in STATS or (dot and key not in self._entries):
            remedy = _remedy_for_unknown(stat, self._problems)
            fault = "which is no stat"
        elif dot and entry not in self._entries[key]:
            remedy = self._problems.suggest(entry, self._entries[key], "Delete it.")
            fault = f"but the game has no '{entry}'"
        else:
            return True
        self._problems.error(place, f"{subject} changes '{stat}', {fault}", remedy)
        return False


def _check_stats(effect: EffectRecord, node: Node, name: str, names: StatNames, problems: Problems) -> None:
    """An effect must change something, name only stats that the game has, and set them within limits."""
    changes = [(operation, stat) for operation in _OPERATIONS for stat in getattr(effect, operation)]
    if not changes:
        message = f"this effect of upgrade '{name}' changes nothing"
        problems.error(node.place, message, "Give it 'add', 'multiply' or 'set', like add: {damage: 1}.")
    for operation, stat in changes:
        place = node.fields[operation].fields[stat].place
        if not names.check(stat, place, f"upgrade '{name}'") or operation != "set":
            continue
        bounds = STATS[split_stat(stat)[0]]
        if not bounds.least <= effect.set[stat] <= bounds.most:
            remedy = f"Write a number from {bounds.least:,} to {bounds.most:,}."
            problems.error(place, f"upgrade '{name}' sets '{stat}' out of its range", remedy)
