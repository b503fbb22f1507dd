"""Lays a fight out in an arena, or says why that cannot be done. Distances are in elmos."""

from collections.abc import Mapping
from math import ceil, sqrt
from typing import NamedTuple

from matchups.combat.hit import can_aim
from matchups.engines.staging import Staged
from matchups.roles import harms
from matchups.roster import Roster, Unit, Weapon

SPACING = 16
"""The gap between neighbours in an army."""
USUAL_ROW = 8
_ARENA_WIDTHS = (2560, 5120)
# With a longer range than this share of its arena's width, a unit could fire into the next arena.
_MOST_RANGE_SHARE = 0.625
_START_BEYOND_RANGE = 200
# Sixteen armies of this size stay within the engine's limit on a team's units.
_LARGEST_ARMY = 600
_AT_SEA = {"surface", "underwater"}


class Setting(NamedTuple):
    """What all the fights of one launch have in common."""

    is_flooded: bool
    arena_width: int


class Layout(NamedTuple):
    distance: float
    row: int
    reach: dict[str, dict[str, float]]
    """Each unit's range against each of its enemies, by id. It is 0 if it cannot hit that enemy."""
    setting: Setting


class Unstageable(Exception):
    """Its message says why a fight cannot be staged."""


def lay_out(roster: Roster, fight: Staged) -> Layout:
    """Raises Unstageable. Every id must be in the roster."""
    left = [roster.units[name] for name in fight.left]
    right = [roster.units[name] for name in fight.right]
    layers = {unit.layer for unit in left + right}
    if "land" in layers and layers & _AT_SEA:
        raise Unstageable("land against sea")
    reach = _reach_table(roster, left, right)
    longest = max(distance for ranges in reach.values() for distance in ranges.values())
    distance = longest + _START_BEYOND_RANGE if fight.distance is None else fight.distance
    if not fight.is_kill:
        _check_that_they_fight(left + right, longest, distance)
    largest_army = max(sum(fight.left.values()), sum(fight.right.values()))
    if largest_army > _LARGEST_ARMY:
        raise Unstageable("an army is too large for an arena")
    # A large army stands in a square.
    row = fight.row or max(USUAL_ROW, ceil(sqrt(largest_army)))
    room = max(_room_for(roster, army, row, distance) for army in (fight.left, fight.right))
    if any(unit.flies_past for unit in left + right):
        # Such aircraft turn so widely that they would stray into the next of the small arenas.
        room = max(room, _ARENA_WIDTHS[-1])
    # In a kill, no unit fires at anything but its target.
    arena_width = _arena_width(0 if fight.is_kill else longest, room)
    setting = Setting(is_flooded=bool(layers & _AT_SEA), arena_width=arena_width)
    return Layout(distance, row, reach, setting)


def _fires_by_itself(weapon: Weapon) -> bool:
    return not weapon.command and not weapon.stockpile


def _reach_table(roster: Roster, left: list[Unit], right: list[Unit]) -> dict[str, dict[str, float]]:
    table: dict[str, dict[str, float]] = {unit.id: {} for unit in left + right}
    for unit in left:
        for enemy in right:
            table[unit.id][enemy.id] = _reach(roster, unit, enemy)
            table[enemy.id][unit.id] = _reach(roster, enemy, unit)
    return table


def _reach(roster: Roster, unit: Unit, enemy: Unit) -> float:
    """The range of its longest weapon that harms or stuns this enemy."""
    ranges = [
        weapon.range
        for weapon in filter(_fires_by_itself, unit.weapons)
        if harms(roster, weapon, enemy) or (weapon.on_hit and can_aim(weapon, enemy))
    ]
    return max(ranges, default=0)


def _check_that_they_fight(units: list[Unit], longest_range: float, distance: float) -> None:
    for unit in units:
        attacks = [weapon for weapon in unit.weapons if weapon.does_harm or weapon.on_hit]
        if unit.self_destructs or (attacks and not any(map(_fires_by_itself, attacks))):
            raise Unstageable(f"{unit.name} needs a player's orders to attack")
    if not longest_range:
        raise Unstageable("neither army can hit the other")
    if distance > longest_range and not any(unit.speed for unit in units):
        raise Unstageable("neither army can move")


def _room_for(roster: Roster, army: Mapping[str, int], row: int, distance: float) -> float:
    """The width of the smallest arena that holds this army."""
    steps = {name: roster.units[name].size + SPACING for name in army}
    depth = sum(ceil(count / row) * steps[name] for name, count in army.items())
    front = max(min(count, row) * steps[name] for name, count in army.items())
    return max(distance + 2 * depth, front)


def _arena_width(longest_range: float, room: float) -> int:
    widths = [width for width in _ARENA_WIDTHS if longest_range <= width * _MOST_RANGE_SHARE]
    if not widths:
        raise Unstageable("a range is too long for an arena")
    if room > widths[-1]:
        raise Unstageable("an army is too large for an arena")
    return next(width for width in widths if room <= width)
