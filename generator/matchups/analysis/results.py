"""The results of every pair, each worked out once, for all that is made from them.

A build fills the table block by block. It is kept as pickled rows, a tenth the size of the objects, and a
row can go to a worker as it is. Without the table, as in the preview, pairs are worked out on request.
"""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from matchups.combat import Arena, Duel, Kill, KillRate, Matchup
from matchups.combat.fighter import HealthCurve
from matchups.roster import Roster, Unit

Curves = tuple[HealthCurve, HealthCurve]


class Row(NamedTuple):
    """One unit against every unit, by id."""

    unit: Unit
    matchups: dict[str, Matchup]
    without_command: dict[str, Matchup]
    """The matchups that differ with command weapons off."""
    curves: dict[tuple[str, bool], Curves]
    """Those of its duels that the table holds, by the other's id and whether command weapons count."""


class Results:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._arenas = {command: Arena(roster.rules, command=command) for command in (True, False)}
        self.armament = self._arenas[True].armament
        self.packed: dict[str, list[bytes]] = {}
        """Each unit's row, in pieces."""
        self.row = lru_cache(maxsize=1)(self._row)

    def matchup(self, unit: Unit, other: Unit) -> Matchup:
        if self.packed:
            return self.row(unit).matchups[other.id]
        return self._arenas[True].matchup(unit, other)

    def curves(self, row: Row, matchup: Matchup, *, command: bool) -> Curves:
        return row.curves.get((matchup.other.id, command)) or self._arenas[command].health_curves(matchup)

    def work_out(self, block: Sequence[str]) -> dict[str, bytes]:
        """These units against all whose ids do not come earlier, as a piece of each unit's row."""
        pieces = defaultdict(list)
        for unit in map(self.roster.units.__getitem__, block):
            for command, matchup in self._fight(
                unit, [u for u in self.roster.units.values() if u.id >= unit.id]
            ):
                if matchup.duel:
                    curves = matchup.rates and self._arenas[command].health_curves(matchup)
                    pieces[unit.id].append(_pack(matchup, command, curves))
                    if matchup.other is not unit:
                        pieces[matchup.other.id].append(_pack(matchup.reversed(), command, None))
        return {name: zlib.compress(pickle.dumps(piece), 1) for name, piece in pieces.items()}

    def _fight(self, unit: Unit, others: Sequence[Unit]) -> list[tuple[bool, Matchup]]:
        matchups = [self._arenas[True].matchup(unit, other) for other in others]
        switched = [self._arenas[False].matchup(unit, m.other) for m in matchups if _has_command(m)]
        return [*((True, m) for m in matchups), *((False, m) for m in switched)]

    def _row(self, unit: Unit) -> Row:
        if self.packed:
            return self.unpack(unit, self.packed[unit.id])
        row = Row(unit, {}, {}, {})
        for command, matchup in self._fight(unit, list(self.roster.units.values())):
            (row.matchups if command else row.without_command)[matchup.other.id] = matchup
        return row

    def unpack(self, unit: Unit, pieces: Sequence[bytes]) -> Row:
        row, figures = Row(unit, {}, {}, {}), {}
        for piece in pieces:
            for key, curves, *rest in pickle.loads(zlib.decompress(piece)):
                figures[key] = rest
                if curves:
                    row.curves[key] = curves
        for other in self.roster.units.values():
            row.matchups[other.id] = found = _unpack(
                self._arenas[True], unit, other, figures.get((other.id, True))
            )
            if _has_command(found):
                switched = figures.get((other.id, False))
                row.without_command[other.id] = _unpack(self._arenas[False], unit, other, switched)
        return row


def _has_command(matchup: Matchup) -> bool:
    return matchup.armament.on_command or matchup.other_armament.on_command


def _pack(matchup: Matchup, command: bool, curves: Curves | None) -> tuple[Any, ...]:
    """As plain tuples, which pickle several times faster than named ones."""
    _, other, _, _, kill, other_kill, duel, rates = matchup
    figures = kill and tuple(kill), other_kill and tuple(other_kill), duel and tuple(duel)
    return (other.id, command), curves, *figures, rates and (tuple(rates[0]), tuple(rates[1]))


def _unpack(arena: Arena, unit: Unit, other: Unit, figures: list[Any] | None) -> Matchup:
    kill, other_kill, duel, rates = figures or (None, None, None, None)
    return Matchup(
        unit,
        other,
        arena.armament(unit, other),
        arena.armament(other, unit),
        kill and Kill(*kill),
        other_kill and Kill(*other_kill),
        duel and Duel(*duel),
        rates and (KillRate(*rates[0]), KillRate(*rates[1])),
    )
