"""Chooses the pairs of units that an expectation with a filter is about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from matchups.combat.hit import can_aim
from matchups.roster import Roster, Unit

Pair = tuple[str, str]


class Distance(NamedTuple):
    """How unlikely it is that a unit meets an opponent. The least is the likeliest."""

    cannot_be_built: bool
    levels_apart: int


def nearest_pairs(roster: Roster, ours: Sequence[Unit], theirs: Sequence[Unit]) -> Iterator[Pair]:
    """Each unit of either list with its nearest opponents in the other, so that no unit goes untested.

    The first id of a pair is from `ours`. A pair may come twice.
    """
    for unit, opponent in _with_nearest_opponents(roster, ours, theirs):
        yield unit.id, opponent.id
    for opponent, unit in _with_nearest_opponents(roster, theirs, ours):
        yield unit.id, opponent.id


def _with_nearest_opponents(
    roster: Roster, units: Sequence[Unit], opponents: Sequence[Unit]
) -> Iterator[tuple[Unit, Unit]]:
    groups_by_level: dict[int, list[list[Unit]]] = {}
    for unit in units:
        level = roster.levels[unit.id]
        if level not in groups_by_level:
            groups_by_level[level] = _nearest_first(roster, level, opponents)
        for opponent in _nearest_opponents(unit, groups_by_level[level]):
            yield unit, opponent


def _nearest_first(roster: Roster, level: int, opponents: Sequence[Unit]) -> list[list[Unit]]:
    """The opponents in groups that are equally far from a unit of this level."""
    groups = defaultdict(list)
    for opponent in opponents:
        distance = Distance(opponent.id not in roster.playable, abs(roster.levels[opponent.id] - level))
        groups[distance].append(opponent)
    return [groups[distance] for distance in sorted(groups)]


def _nearest_opponents(unit: Unit, groups: list[list[Unit]]) -> list[Unit]:
    """The nearest with which it can have a fight. If it can fight none, the nearest of all."""
    for group in groups:
        if opponents := [other for other in group if other is not unit and _can_fight(unit, other)]:
            return opponents
    for group in groups:
        if opponents := [other for other in group if other is not unit]:
            return opponents
    return []


def _can_fight(unit: Unit, other: Unit) -> bool:
    """One side is enough, or a unit that lost its weapon would lose its fights too, and pass."""
    return _aims_at(unit, other) or _aims_at(other, unit)


def _aims_at(unit: Unit, target: Unit) -> bool:
    return any(can_aim(weapon, target) and not weapon.effect for weapon in unit.weapons)
