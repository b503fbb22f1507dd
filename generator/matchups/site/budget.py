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
    wanted: int


def choose_pairs(game: Game, results: Results, room: int) -> ChosenPairs:
    playable = game.roster.playable
    in_tables = {unit.id for table in game.tables for unit in (*table.rows, *table.columns)}
    wanted = 0

    def candidates() -> Iterator[tuple[tuple[int, ...], str, str]]:
        nonlocal wanted
        for unit, other in _mutual_pairs(results):
            wanted += 1
            # Units of a level meet more often, and so do early ones.
            low, high = sorted((unit.level or 0, other.level or 0))
            ids = {unit.id, other.id}
            rank = not ids <= playable, unit.side == other.side, not ids <= in_tables, 3 * high - 2 * low
            yield rank, unit.id, other.id

    best = nsmallest(max(room, 1), candidates())[: max(room, 0)]
    partners = defaultdict(list)
    for _, first, second in best:
        partners[first].append(second)
    return ChosenPairs({first: sorted(seconds) for first, seconds in partners.items()}, len(best), wanted)


def _mutual_pairs(results: Results) -> Iterator[tuple[Unit, Unit]]:
    armed = [unit for unit in results.roster.units.values() if unit.armed]
    for place, unit in enumerate(armed):
        for other in armed[place:]:
            if results.arena.armament(unit, other).guns and results.arena.armament(other, unit).guns:
                yield unit, other
