"""Forecasts of armies, one at a time or in batches."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from matchups import limits
from matchups.errors import MatchupsError
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.doubts import DOUBTS, doubts
from matchups.forecast.result import SIDES, Forecast, Side
from matchups.forecast.safety import spare_leads
from matchups.forecast.squads import simulate
from matchups.forecast.table import Floats, ForecastTable, Places
from matchups.roster import Roster, Unit

Army = Mapping[str, int]
"""Counts by unit id, the front squad first."""
Troops = Sequence[tuple[Unit, int]]
"""The same with the units themselves, which may differ from the roster's."""
Fight = tuple[Troops, Troops]
DECIMALS = 6


def forecast(
    roster: Roster,
    left: Army,
    right: Army,
    *,
    distance: float | None = None,
    command: bool = True,
    shore: bool = False,
    kites: Side | None = None,
) -> Forecast:
    """Without `distance`, the armies start just out of range. Raises MatchupsError for bad input.

    The side that `kites` backs away while it fires, if that helps it.
    """
    if kites not in (None, *SIDES):
        raise MatchupsError(f"'{kites}' is no side. Let 'left' or 'right' kite.")
    fight = troops_of(roster, left), troops_of(roster, right)
    return Forecaster(roster, distance=distance, command=command, shore=shore).play([fight], kites)[0]


def troops_of(roster: Roster, army: Army) -> Troops:
    for name, count in army.items():
        if name not in roster.units:
            raise MatchupsError(f"No unit has the id '{name}'.")
        if not (isinstance(count, int) and count > 0):
            raise MatchupsError(f"The count of {name} is {count}. It must be a whole number, 1 or more.")
    if not 0 < (size := sum(army.values())) <= limits.ARMY:
        raise MatchupsError(f"An army holds from 1 to {limits.ARMY} units, and this one has {size:,}.")
    return [(roster.units[name], count) for name, count in army.items()]


class Forecaster:
    """The conditions of a fight. js/model/forecast.js is its twin."""

    def __init__(
        self, roster: Roster, *, distance: float | None = None, command: bool = True, shore: bool = False
    ) -> None:
        limits.check_distance(distance)
        self.roster, self.distance = roster, distance
        self.command, self._shore = command, shore
        self._table: ForecastTable | None = None

    def table(self, units: Iterable[Unit]) -> ForecastTable:
        """One that holds these units. The last is kept, as a search asks for the same ones many times."""
        wanted = list({id(unit): unit for unit in units}.values())
        if not (self._table and all(map(self._table.holds, wanted))):
            self._table = ForecastTable(self.roster, wanted, command=self.command, shore=self._shore)
        return self._table

    def play(
        self, fights: Sequence[Fight], kites: Side | None = None, model: Constants = MODEL
    ) -> list[Forecast]:
        """Far quicker than one at a time."""
        standing = self._play(fights, None, model)
        if not kites:
            return standing
        both = zip(standing, self._play(fights, kites, model), strict=True)
        return [_better(stands, backs) for stands, backs in both]

    def spare_leads(self, fights: Sequence[Fight]) -> list[float]:
        """As `safety.spare_leads`, or -1 where the right army would turn the verdict by kiting."""
        if not fights:
            return []
        both = zip(
            spare_leads(*self._arrays(fights)).tolist(), self._play(fights, "right", MODEL), strict=True
        )
        return [lead if kited.verdict == "left" else -1 for lead, kited in both]

    def _arrays(self, fights: Sequence[Fight]) -> tuple[ForecastTable, Places, Floats]:
        armies = [troops for fight in fights for troops in fight]
        table, squads = self.table(unit for troops in armies for unit, _ in troops), max(map(len, armies))
        rows = [
            [(table.place(u), n) for u, n in troops] + [(0, 0)] * (squads - len(troops)) for troops in armies
        ]
        places, counts = np.array(rows, np.intp).reshape(len(fights), 2, squads, 2).transpose(3, 1, 2, 0)
        return table, places, counts.astype(float)

    def _play(self, fights: Sequence[Fight], kites: Side | None, model: Constants) -> list[Forecast]:
        if not fights:
            return []
        table, places, counts = self._arrays(fights)
        backs = np.array([[kites == side] for side in SIDES])
        ends = simulate(table, places, counts, distance=self.distance, kites=backs, model=model)
        # Rounding sheds the noise in which Python and the browser differ.
        health = ends.health.round(DECIMALS)
        share = ends.squads / np.maximum(1, counts)
        alive = (ends.squads * (1 + model.wounded * (1 - share)) + 0.5).astype(int).clip(share > 0)
        columns: list[Any] = [
            health.T,
            doubts(table, places, counts > 0, health),
            ends.ticks,
            alive.transpose(2, 0, 1),
        ]
        results = []
        for fight, left, doubt, ticks, living in zip(fights, *(c.tolist() for c in columns), strict=True):
            sizes = sum(n for _, n in fight[0]), sum(n for _, n in fight[1])
            survivors = tuple(tuple(living[side][: len(fight[side])]) for side in (0, 1))
            results.append(
                Forecast(
                    left[0], left[1], sizes, DOUBTS[doubt], kites=kites, ticks=ticks, survivors=survivors
                )
            )
        return results

    def turned_by_kiting(self, fight: Fight, result: Forecast) -> Forecast | None:
        """The forecast with one side kiting, if that changes the verdict."""
        for side in () if result.kites or result.doubt else SIDES:
            (kiting,) = self.play([fight], side)
            is_in_reach = abs(kiting.lead) < MODEL.close or kiting.winner == side
            if kiting.verdict != result.verdict and is_in_reach and not kiting.doubt:
                return kiting
        return None

    def fewest_that_win(self, unit: Unit, enemy: Troops) -> int | None:
        """The fewest that a page would call the winner. None if not even the largest army is."""
        results = self.play([([(unit, count)], enemy) for count in range(1, limits.ARMY + 1)])
        return next((count for count, result in enumerate(results, 1) if result.verdict == "left"), None)


def _better(standing: Forecast, kiting: Forecast) -> Forecast:
    """For the side that may kite."""
    sign = 1 if kiting.kites == "left" else -1
    best = max(standing, kiting, key=lambda result: sign * result.lead)
    if standing.health != kiting.health and standing.verdict != kiting.kites:
        return replace(best, margin=MODEL.close_kiting)
    return best


def equal_counts(price: float, other_price: float) -> tuple[int, int]:
    """Army sizes of about equal price. Neither price may be 0."""
    ratio = max(price, other_price) / min(price, other_price)
    dear = max(1, int(MODEL.group / ratio + 0.5))
    cheap = int(dear * ratio + 0.5)
    return (dear, cheap) if price > other_price else (cheap, dear)
