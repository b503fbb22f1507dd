"""Forecasts fights in batches and remembers them, so that a search plays no fight twice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from matchups.advice.edges import pair_edges
from matchups.forecast.fights import Fight, Forecaster, equal_counts, squad_arrays, units_in
from matchups.forecast.result import Forecast, Kites, Usual
from matchups.forecast.table import Floats
from matchups.roster import Roster, Unit


class Fought(NamedTuple):
    """A fight between two types of unit, on which both sides spent the same."""

    forecast: Forecast | None
    """None if one of them costs nothing, so that no numbers are equal."""
    edge: float
    """It is 0 where there are no odds."""


_NO_FIGHT = Fought(None, 0)


class PairBook:
    """The fights of pairs at one equal cost. Units go by identity, as one id may have many sets of stats."""

    def __init__(self, cost: str | None = None) -> None:
        self._cost = cost
        self._known: dict[int, dict[int, Fought]] = defaultdict(dict)
        self._wanted: list[tuple[Unit, Unit]] = []
        # An identity could pass to another unit if the first were freed.
        self._kept: list[tuple[Unit, Unit]] = []

    def want(self, ours: Iterable[Unit], theirs: Sequence[Unit]) -> None:
        """Asks for each of ours against each of theirs, to be fought in the next batch."""
        for unit in ours:
            known = self._known[id(unit)]
            for other in [other for other in theirs if id(other) not in known]:
                known[id(other)] = _NO_FIGHT
                self._known[id(other)][id(unit)] = _NO_FIGHT
                self._wanted.append((unit, other))

    def play(self, roster: Roster) -> int:
        """Fights all that was asked for, and gives the number of those fights."""
        fights = [fight for pair in self._wanted if (fight := self._at_equal_cost(roster, *pair))]
        if fights:
            self._record(fights, Forecaster(roster))
        self._kept += self._wanted
        self._wanted = []
        return len(fights)

    def _at_equal_cost(self, roster: Roster, unit: Unit, other: Unit) -> Fight | None:
        ours, theirs = (one.cost[self._cost] if self._cost else roster.price(one) for one in (unit, other))
        if not (ours and theirs):
            return None
        count, other_count = equal_counts(ours, theirs)
        return [(unit, count)], [(other, other_count)]

    def _record(self, fights: list[Fight], forecaster: Forecaster) -> None:
        forecasts = forecaster.play(fights)
        table = forecaster.table(units_in(fights))
        places, counts = squad_arrays(table, fights)
        leads = np.array([0 if forecast.chance is None else forecast.lead for forecast in forecasts])
        edges = pair_edges(table, places[:, 0], counts[:, 0], leads).tolist()
        for fight, forecast, edge in zip(fights, forecasts, edges, strict=True):
            unit, other = units_in([fight])
            self._known[id(other)][id(unit)] = Fought(forecast.reversed(), -edge)
            self._known[id(unit)][id(other)] = Fought(forecast, edge)

    def fought(self, unit: Unit, other: Unit) -> Fought:
        return self._known[id(unit)][id(other)]

    def edges(self, ours: Sequence[Unit], theirs: Sequence[Unit]) -> Floats:
        """The edge of each of ours against each of theirs."""
        columns = list(map(id, theirs))
        rows = [self._known[id(unit)] for unit in ours]
        edges = [[row[column].edge for column in columns] for row in rows]
        return np.array(edges, float).reshape(len(ours), len(theirs))


class ArmyBook:
    """The fights of armies whose counts are given."""

    def __init__(self, kites: Kites | Usual) -> None:
        self._kites = kites
        self._known: dict[object, Forecast] = {}
        self._wanted: dict[object, Fight] = {}
        self._kept: list[Fight] = []

    def want(self, fight: Fight) -> None:
        if _key(fight) not in self._known:
            self._wanted[_key(fight)] = fight

    def play(self, roster: Roster) -> int:
        """Fights all that was asked for, and gives the number of those fights."""
        fights = list(self._wanted.values())
        forecasts = Forecaster(roster, kites=self._kites).play(fights)
        self._known.update(zip(self._wanted, forecasts, strict=True))
        self._kept += fights
        self._wanted = {}
        return len(fights)

    def forecast(self, fight: Fight) -> Forecast:
        return self._known[_key(fight)]


def _key(fight: Fight) -> object:
    return tuple(tuple((id(unit), count) for unit, count in troops) for troops in fight)


class FightBook:
    """Books for armies with and without kiting, and one for the pairs at each equal cost."""

    def __init__(self) -> None:
        self.armies = ArmyBook("usual")
        self.standing_armies = ArmyBook(kites=None)
        self._pairs: dict[str | None, PairBook] = {}
        self.fights_played = 0

    def pairs(self, cost: str | None) -> PairBook:
        if cost not in self._pairs:
            self._pairs[cost] = PairBook(cost)
        return self._pairs[cost]

    def play(self, roster: Roster) -> None:
        self.fights_played += self.armies.play(roster) + self.standing_armies.play(roster)
        self.fights_played += sum(book.play(roster) for book in self._pairs.values())
