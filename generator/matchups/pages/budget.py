"""Chooses the pairs that get a page of their own, when a site has no room for them all."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from matchups.pages.context import Context
from matchups.roster import Unit


class ChosenPairs(NamedTuple):
    partners: dict[str, frozenset[str]]
    """By the id that comes first in the address."""
    wanted: int

    @property
    def chosen(self) -> int:
        return sum(map(len, self.partners.values()))


def choose_pairs(context: Context, room: int) -> ChosenPairs:
    roster = context.roster
    playable = roster.playable
    in_tables = {unit.id for table in context.game.tables for unit in (*table.rows, *table.columns)}
    wanted = 0

    def candidates() -> Iterator[tuple[int, int, str, str]]:
        nonlocal wanted
        for unit, other in _mutual_pairs(context):
            wanted += 1
            rank = (
                4 * (unit.id not in playable or other.id not in playable)
                + 2 * (unit.side == other.side)
                + (unit.id not in in_tables or other.id not in in_tables)
            )
            # Units of a level meet more often, and so do early ones.
            levels = unit.level or 0, other.level or 0
            yield rank, 3 * max(levels) - 2 * min(levels), unit.id, other.id

    partners: dict[str, set[str]] = {}
    for _, _, first, second in nsmallest(max(room, 1), candidates())[: max(room, 0)]:
        partners.setdefault(first, set()).add(second)
    return ChosenPairs({first: frozenset(seconds) for first, seconds in partners.items()}, wanted)


def _mutual_pairs(context: Context) -> Iterator[tuple[Unit, Unit]]:
    armed = [unit for unit in context.roster.units.values() if unit.armed]
    armament = context.arena.armament
    for place, unit in enumerate(armed):
        for other in armed[place:]:
            if armament(unit, other).guns and armament(other, unit).guns:
                yield unit, other
