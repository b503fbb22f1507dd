"""Lays out every unit that a player can get, in the groups in which the game shows them."""

from collections import defaultdict
from typing import NamedTuple

from matchups.advice.availability import factories_of, has_movers
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.wording.units import group_name


class Shelf(NamedTuple):
    title: str
    units: list[Unit]
    is_troops: bool


def gallery(roster: Roster) -> dict[str, list[Shelf]]:
    """By side: what each factory makes, the earliest first, and then the rest by kind."""
    groups: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    for unit in sorted(roster.in_order, key=lambda unit: (roster.levels[unit.id], roster.prices[unit.id])):
        if unit.id in roster.playable:
            factories = factories_of(roster)[unit.id]
            groups[unit.side, factories[0].name if factories else group_name(unit.kind)].append(unit)

    def order(shelf: Shelf) -> tuple[bool, int, bool, int]:
        """Troops come first, then the early, then those on land, then the shelves with more fighters."""
        first = shelf.units[0]
        fighters = sum(unit.id in fighters_of(roster) for unit in shelf.units)
        return not shelf.is_troops, roster.levels[first.id] or 1, first.layer != "land", -fighters

    shelves = defaultdict(list)
    for (side, title), units in groups.items():
        is_troops = any(unit.armed and (unit.speed or not has_movers(roster)) for unit in units)
        shelves[side].append(Shelf(title, units, is_troops))
    return {side: sorted(shelves[side], key=order) for side in sorted(shelves, key=str.lower)}
