"""Checks what definitions say of one another. It reads the trees, so that invalid records are checked too."""

from collections.abc import Collection

from matchups import limits
from matchups.errors import Place, Problems
from matchups.loader.definitions import Definitions
from matchups.loader.merge import Merged
from matchups.loader.tree import Node, no_value
from matchups.names import id_fault, slug


class UnitIds:
    """Turns ids and former ids into present ones."""

    def __init__(self, units: Definitions, problems: Problems) -> None:
        self._units = units
        self._problems = problems
        self.present = {name: name for name in units.nodes}
        for name, node in units.nodes.items():
            self._check_id(name, node.place)
            for alias, place in node.names("aliases"):
                self._check_id(alias, place)
                if (owner := self.present.setdefault(alias, name)) != name:
                    problems.error(place, f"alias '{alias}' already means unit '{owner}'", "Delete it here.")

    def _check_id(self, name: str, place: Place) -> None:
        if fault := id_fault(name):
            self._problems.error(place, f"{name[:80]!r} cannot be a unit id: {fault}", "Choose another id.")

    def is_unknown(self, name: str) -> bool:
        """A unit that a patch removed is not unknown: mentions of it are just dropped."""
        return self._units.complete and name not in self.present and name not in self._units.removed

    def check(self, names: list[tuple[str, Place]], where: str) -> None:
        for name, place in names:
            if self.is_unknown(name):
                self._problems.error(place, f"unknown unit '{name}' in {where}", self._remedy_for(name))

    def _remedy_for(self, name: str) -> str:
        """Suggests only present ids, even for a unit's name or its former name."""
        if unit_id := self.present.get(slug(name)):
            return f"Did you mean '{unit_id}'?"
        return self._problems.suggest(name, self._units.nodes, "Use the id of one of the game's units.")

    def resolve(self, names: Collection[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.present[name] for name in names if name in self.present))


def check_units(merged: Merged, ids: UnitIds, costs: list[str] | None, problems: Problems) -> None:
    """Checks the units, weapons and costs that each unit names. `costs` is None if game.yaml is invalid."""
    for name, unit in merged.units.nodes.items():
        for key in ("built_by", "replaces"):
            ids.check(unit.names(key), f"'{key}' of unit '{name}'")
        _check_carried_weapons(name, unit, merged.weapons, problems)
        check_costs(_amounts(unit, "cost", problems), costs, f"unit '{name}'", problems)
    _check_number_of_sides(merged.units, problems)


def check_costs(amounts: dict[str, Node], costs: list[str] | None, owner: str, problems: Problems) -> None:
    """Each cost of a unit or an upgrade must be one of the game's `costs`, if those are known."""
    for cost, amount in amounts.items():
        if costs is not None and cost not in costs:
            remedy = problems.suggest(cost, costs, "Add it to 'costs' in game.yaml.")
            problems.error(amount.place, f"unknown cost '{cost}' in {owner}", remedy)


def _check_carried_weapons(name: str, unit: Node, weapons: Definitions, problems: Problems) -> None:
    for weapon, place in unit.names("weapons"):
        if weapon in weapons.removed:
            remedy = f"Give '{name}' a 'weapons' list without it."
            problems.error(place, f"unit '{name}' carries weapon '{weapon}', which is removed", remedy)
        elif weapons.is_unknown(weapon):
            remedy = problems.suggest(weapon, weapons.nodes, "Define it in the weapons folder.")
            problems.error(place, f"unknown weapon '{weapon}' in unit '{name}'", remedy)


def _check_number_of_sides(units: Definitions, problems: Problems) -> None:
    sides: set[str] = set()
    for unit in units.nodes.values():
        for side, place in unit.names("side"):
            if side not in sides and len(sides) == limits.SIDES:
                problems.error(place, f"the game has over {limits.SIDES} sides", "Merge some sides.")
            sides.add(side)


def check_weapons(merged: Merged, problems: Problems) -> None:
    for node in merged.weapons.nodes.values():
        _amounts(node, "damage_against", problems)


def _amounts(node: Node, key: str, problems: Problems) -> dict[str, Node]:
    """The entries under a key that have a value, after reporting those left blank."""
    entries = node.child(key).fields
    for name, amount in entries.items():
        if amount.is_blank:
            problems.add(no_value(name, amount.place))
    return {name: amount for name, amount in entries.items() if amount.value is not None}
