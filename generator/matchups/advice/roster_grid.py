"""Holds the edge and the chance of every fighter against every other, at equal price."""

from collections.abc import Sequence

import numpy as np

from matchups.advice.availability import alike_of
from matchups.advice.edges import pair_edges
from matchups.advice.forecasts import chances, has_odds, leads
from matchups.advice.mixes import fighting_support
from matchups.advice.results import Results
from matchups.forecast.fights import equal_counts
from matchups.forecast.table import Floats, Places
from matchups.roles import fighters_of
from matchups.roster import Unit


class RosterGrid:
    """It gives the same results as a `PairBook`, from the forecasts that a build has already made."""

    def __init__(self, results: Results) -> None:
        roster = results.roster
        table = results.table(True)
        alike = alike_of(roster)
        # Units that fight alike share a row and a column.
        units = [*fighters_of(roster).values(), *fighting_support(roster)]
        distinct = list({alike[unit.id].id: alike[unit.id] for unit in units}.values())
        rows = {unit.id: row for row, unit in enumerate(distinct)}
        self._rows = {unit.id: rows[alike[unit.id].id] for unit in units}

        firsts, seconds = np.triu_indices(len(distinct), 1)
        places = np.array(list(map(table.place, distinct)), np.intp)[np.array([firsts, seconds])]
        outcomes = results.of_pairs(*places)
        counts = np.reshape([equal_counts(*pair) for pair in table.units.price[places].T.tolist()], (-1, 2))
        edges = pair_edges(table, places, counts.T, leads(outcomes) * has_odds(outcomes))
        self._edges = np.zeros((len(distinct), len(distinct)))
        self._edges[firsts, seconds] = edges
        self._edges[seconds, firsts] = -edges
        self._chances = np.zeros(self._edges.shape)
        self._chances[firsts, seconds] = chances(outcomes)
        self._chances[seconds, firsts] = chances(outcomes[::-1])

    def edges(self, ours: Sequence[Unit], theirs: Sequence[Unit]) -> Floats:
        """The edge of each of ours against each of theirs."""
        return self._edges[np.ix_(self._places(ours), self._places(theirs))]

    def chances(self, ours: Sequence[Unit], theirs: Sequence[Unit]) -> Floats:
        """The chance of each of ours against each of theirs. It is 0 where there are no odds."""
        return self._chances[np.ix_(self._places(ours), self._places(theirs))]

    def _places(self, units: Sequence[Unit]) -> Places:
        return np.array([self._rows[unit.id] for unit in units], np.intp)
