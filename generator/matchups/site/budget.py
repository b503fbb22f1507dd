"""Chooses the pairs that get a page of their own, when a site has no room for them all."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from matchups.advice.results import Results
from matchups.game import Game
from matchups.roster import Unit


class ChosenPairs(NamedTuple):
    partners: dict[str, list[str]]
    """The second id of each chosen pair, by the first."""
    chosen: int
    """How many pairs get a page."""
    wanted: int
    """How many would get one if there were no file budget."""


class _Candidate(NamedTuple):
    """A pair that could have a page. The fields are in order of weight, and the least pair goes first."""

    has_unplayable_unit: bool
    is_within_one_side: bool
    is_outside_home_tables: bool
    level_penalty: int
    first_id: str
    second_id: str


def choose_pairs(game: Game, results: Results, room: int) -> ChosenPairs:
    """`room` is how many files the budget has left, and may be negative."""
    in_tables = {unit.id for table in game.tables for unit in (*table.rows, *table.columns)}
    wanted = 0

    def candidates() -> Iterator[_Candidate]:
        # A large game has a million pairs, so they are counted as they pass and never held in a list.
        nonlocal wanted
        for unit, other in _mutual_pairs(results):
            wanted += 1
            ids = {unit.id, other.id}
            yield _Candidate(
                has_unplayable_unit=not ids <= game.roster.playable,
                is_within_one_side=unit.side == other.side,
                is_outside_home_tables=not ids <= in_tables,
                level_penalty=_level_penalty(unit, other),
                first_id=unit.id,
                second_id=other.id,
            )

    # Asked for none, nsmallest would not run through the pairs, and they would go uncounted.
    best = nsmallest(max(room, 1), candidates())
    chosen = best if room > 0 else []
    partners = defaultdict(list)
    for pair in chosen:
        partners[pair.first_id].append(pair.second_id)
    return ChosenPairs({first: sorted(seconds) for first, seconds in partners.items()}, len(chosen), wanted)


def _level_penalty(unit: Unit, other: Unit) -> int:
    """Units of one level meet most often, and early ones meet more often than late ones."""
    low, high = sorted((unit.level or 0, other.level or 0))
    return low + 3 * (high - low)


def _mutual_pairs(results: Results) -> Iterator[tuple[Unit, Unit]]:
    """Each pair of units that can harm each other, once."""
    armed = [unit for unit in results.roster.units.values() if unit.armed]
    for place, unit in enumerate(armed):
        for other in armed[place:]:
            if results.arena.armament(unit, other).guns and results.arena.armament(other, unit).guns:
                yield unit, other
