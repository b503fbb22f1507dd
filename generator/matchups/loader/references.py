"""Checks what definitions say of one another. It reads the trees, so that invalid records are checked too."""

from collections.abc import Collection

from matchups import limits
from matchups.errors import Place, Problems
from matchups.loader.layers import Definitions, Merged
from matchups.names import id_fault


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
                remedy = self._problems.suggest(name, self.present, "Use an id from the units folder.")
                self._problems.error(place, f"unknown unit '{name}' in {where}", remedy)

    def resolve(self, names: Collection[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.present[name] for name in names if name in self.present))


def check_units(merged: Merged, ids: UnitIds, costs: list[str] | None, problems: Problems) -> None:
    weapons = merged.weapons
    sides: set[str] = set()
    for name, node in merged.units.nodes.items():
        ids.check(node.names("built_by"), f"'built_by' of unit '{name}'")
        for weapon, place in node.names("weapons"):
            if weapon in weapons.removed:
                remedy = f"Give '{name}' a 'weapons' list without it."
                problems.error(place, f"unit '{name}' carries weapon '{weapon}', which is removed", remedy)
            elif weapons.complete and weapon not in weapons.nodes:
                remedy = problems.suggest(weapon, weapons.nodes, "Define it in the weapons folder.")
                problems.error(place, f"unknown weapon '{weapon}' in unit '{name}'", remedy)
        for cost, amount in node.fields["cost"].fields.items() if "cost" in node.fields else ():
            if costs is None:
                continue
            if cost not in costs and amount.value is not None:
                remedy = problems.suggest(cost, costs, "Add it to 'costs' in game.yaml.")
                problems.error(amount.place, f"unknown cost '{cost}' in unit '{name}'", remedy)
            elif amount.value is None and cost in costs and name not in merged.units.patched:
                problems.error(amount.place, f"'cost.{cost}' of unit '{name}' is empty", "Write a number.")
            elif amount.value is None and ":" in cost:
                problems.error(amount.place, f"'{cost}' has no space after its colon", "Add one.")
        for side, place in node.names("side"):
            if side not in sides and len(sides) == limits.SIDES:
                problems.error(place, f"the game has over {limits.SIDES} sides", "Merge some sides.")
            sides.add(side)


def check_weapons(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    """Warns of likely slips."""
    units = merged.units.nodes.values()
    carried = {weapon for node in units for weapon, _ in node.names("weapons")}
    armors = {armor for node in units for armor, _ in node.names("armor")}
    for name, node in merged.weapons.nodes.items():
        # A patch that takes a weapon's last carrier away need not remove the weapon too.
        is_inherited = len(merged.folders) > 1 and name not in merged.weapons.new_in_patch
        if merged.units.complete and name not in carried and not is_inherited:
            remedy = "Add it to a unit's 'weapons', or delete it."
            problems.warn(node.place, f"no unit carries weapon '{name}'", remedy)
        fields = {key: item for key, item in node.fields.items() if item.value is not None}
        if "burst_gap" in fields and "burst" not in fields:
            message = f"'burst_gap' of weapon '{name}' does nothing without 'burst'"
            problems.warn(fields["burst_gap"].place, message, "Add 'burst', or delete it.")
        for target, amount in fields["damage_against"].fields.items() if "damage_against" in fields else ():
            if amount.value is None and ":" in target:
                problems.error(amount.place, f"'{target}' has no space after its colon", "Add one.")
            elif amount.value is not None and ids.is_unknown(target) and target not in armors:
                message = f"weapon '{name}' has damage against '{target}', which is no unit or armor class"
                problems.warn(
                    amount.place, message, problems.suggest(target, [*ids.present, *armors], "Delete it.")
                )
