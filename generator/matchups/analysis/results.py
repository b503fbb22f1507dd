"""The results of every pair, each worked out once, for all that is made from them.

A build fills the table block by block. It is kept as pickled rows, a tenth the size of the objects, and a
row can go to a worker as it is. Without the table, as in the preview, pairs are worked out on request.
"""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, repeat
from typing import Any, NamedTuple

from matchups.analysis.forecasts import PairForecast, PairForecaster
from matchups.combat import Arena, Duel, Kill, KillRate, Matchup
from matchups.roster import Roster, Unit

_BLOCK_PAIRS = 10_000


class Row(NamedTuple):
    """One unit against every unit, by id."""

    unit: Unit
    matchups: dict[str, Matchup]
    forecasts: dict[str, PairForecast | None]
    without_command: dict[str, tuple[Matchup, PairForecast | None]]
    """The pairs that differ with command weapons off."""

    def add(self, command: bool, matchup: Matchup, forecast: PairForecast | None) -> None:
        if command:
            self.matchups[matchup.other.id], self.forecasts[matchup.other.id] = matchup, forecast
        else:
            self.without_command[matchup.other.id] = matchup, forecast


class Results:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._arenas = {command: Arena(roster.rules, command=command) for command in (True, False)}
        self.armament = self._arenas[True].armament
        self.forecaster = PairForecaster(roster)
        self.packed: dict[str, list[bytes]] = {}
        """Each unit's row, in pieces."""
        self.row = lru_cache(maxsize=1)(self._row)

    def pairs(self, pairs: Sequence[tuple[Unit, Unit]]) -> list[tuple[Matchup, PairForecast | None]]:
        """With command weapons on. Pairs with the same first unit should come together."""
        if self.packed:
            rows = ((self.row(unit), other.id) for unit, other in pairs)
            return [(row.matchups[name], row.forecasts[name]) for row, name in rows]
        matchups = [self._arenas[True].matchup(*pair) for pair in pairs]
        return list(zip(matchups, self.forecaster.forecasts(matchups), strict=True))

    def blocks(self) -> list[list[str]]:
        """Of about as many pairs each, and an even number of them, so that workers finish together."""
        ids = list(self.roster.units)
        count = min(len(ids), 2 * -(-(len(ids) ** 2) // (4 * _BLOCK_PAIRS)))
        return [ids[start::count] for start in range(count)]

    def fill(self, worked_out: Iterable[dict[str, bytes]]) -> None:
        """From `work_out` of every block."""
        packed: dict[str, list[bytes]] = {name: [] for name in self.roster.units}
        for pieces in worked_out:
            for name, piece in pieces.items():
                packed[name].append(piece)
        self.packed = packed

    def work_out(self, block: Sequence[str]) -> dict[str, bytes]:
        """These units against all whose ids do not come earlier, as a piece of each unit's row."""
        pieces, units = defaultdict(list), self.roster.units
        pairs = [(units[name], other) for name in block for other in units.values() if other.id >= name]
        for command, matchup, forecast in self._fight(pairs):
            if matchup.duel or matchup.kill or matchup.other_kill:
                pieces[matchup.unit.id].append(_pack(matchup, forecast, command))
                if matchup.other is not matchup.unit:
                    turned = _pack(matchup.reversed(), forecast and forecast.reversed(), command)
                    pieces[matchup.other.id].append(turned)
        return {name: zlib.compress(pickle.dumps(piece), 1) for name, piece in pieces.items()}

    def _fight(
        self, pairs: Sequence[tuple[Unit, Unit]]
    ) -> Iterator[tuple[bool, Matchup, PairForecast | None]]:
        for command, arena in self._arenas.items():
            matchups = [arena.matchup(*pair) for pair in pairs]
            forecasts = self.forecaster.forecasts(matchups, command=command)
            yield from zip(repeat(command), matchups, forecasts, strict=False)
            pairs = [(matchup.unit, matchup.other) for matchup in matchups if _has_command(matchup)]

    def _row(self, unit: Unit) -> Row:
        if self.packed:
            return self.unpack(unit, self.packed[unit.id])
        return self.rows([unit], list(self.roster.units.values()))[0]

    def rows(self, units: Sequence[Unit], others: Sequence[Unit]) -> list[Row]:
        """Worked out now, against these others alone. Many at once are far quicker than one by one."""
        rows = {unit.id: Row(unit, {}, {}, {}) for unit in units}
        for command, matchup, forecast in self._fight(list(product(units, others))):
            rows[matchup.unit.id].add(command, matchup, forecast)
        return list(rows.values())

    def unpack(self, unit: Unit, pieces: Sequence[bytes]) -> Row:
        row, figures = Row(unit, {}, {}, {}), {}
        for piece in pieces:
            for key, *rest in pickle.loads(zlib.decompress(piece)):
                figures[key] = rest
        for other in self.roster.units.values():
            row.add(True, *_unpack(self._arenas[True], unit, other, figures.get((other.id, True))))
            if _has_command(row.matchups[other.id]):
                row.add(False, *_unpack(self._arenas[False], unit, other, figures.get((other.id, False))))
        return row


def _has_command(matchup: Matchup) -> bool:
    return matchup.armament.on_command or matchup.other_armament.on_command


def _pack(matchup: Matchup, forecast: PairForecast | None, command: bool) -> tuple[Any, ...]:
    """As plain tuples, which pickle several times faster than named ones."""
    _, other, _, _, kill, other_kill, duel, rates = matchup
    figures = [figure and tuple(figure) for figure in (kill, other_kill, duel, forecast)]
    return (other.id, command), *figures, rates and (tuple(rates[0]), tuple(rates[1]))


def _unpack(
    arena: Arena, unit: Unit, other: Unit, figures: list[Any] | None
) -> tuple[Matchup, PairForecast | None]:
    kill, other_kill, duel, forecast, rates = figures or (None, None, None, None, None)
    matchup = Matchup(
        unit,
        other,
        arena.armament(unit, other),
        arena.armament(other, unit),
        kill and Kill(*kill),
        other_kill and Kill(*other_kill),
        duel and Duel(*duel),
        rates and (KillRate(*rates[0]), KillRate(*rates[1])),
    )
    return matchup, forecast and PairForecast(*forecast)
