"""Gives an id to each weapon that is written out in a unit's list, so that it is a weapon like any other."""

from typing import NamedTuple

from matchups.importers.records import weapon_id
from matchups.loader.tree import Node


class WholeWeapon(NamedTuple):
    id: str
    node: Node


def take_weapons_out(unit_id: str, unit: Node) -> tuple[Node, list[WholeWeapon]]:
    """The unit with an id in place of each whole weapon, and those weapons."""
    carried = []
    weapons = []
    for position, entry in enumerate(unit.entries("weapons"), 1):
        if isinstance(entry.value, dict):
            weapon = _with_id(entry, unit_id, position)
            weapons.append(weapon)
            carried.append(Node(entry.place, weapon.id))
        else:
            carried.append(entry)
    if not weapons:
        return unit, []
    listed = Node(unit.fields["weapons"].place, carried)
    return Node(unit.place, unit.fields | {"weapons": listed}), weapons


def _with_id(weapon: Node, unit_id: str, position: int) -> WholeWeapon:
    """The weapon under its own `id`, or else under one made from its unit and its position in the list."""
    fields = dict(weapon.fields)
    name = weapon_id(unit_id, position)
    own_id = weapon.child("id").value
    if isinstance(own_id, str) and own_id.strip():
        name = own_id.strip().lower()
        del fields["id"]
    fields.setdefault("name", Node(weapon.place, "Attack" if position == 1 else f"Attack {position}"))
    return WholeWeapon(name, Node(weapon.place, fields))
