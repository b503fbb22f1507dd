"""The forecast of a pair at equal price."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from matchups.combat import Matchup
from matchups.forecast.fights import DECIMALS, Forecast, equal_counts
from matchups.forecast.figures import AIR, Floats, ForecastTable, Places
from matchups.forecast.squads import simulate
from matchups.roster import Roster


class PairForecast(NamedTuple):
    """As the first unit sees it."""

    size: int
    other_size: int
    left_health: float
    right_health: float

    @property
    def result(self) -> Forecast:
        return Forecast(self.left_health, self.right_health)

    def reversed(self) -> "PairForecast":
        return PairForecast(self.other_size, self.size, self.right_health, self.left_health)


class PairForecaster:
    """A unit's place is its index in the roster."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.table = cache(
            lambda command: ForecastTable(roster, list(roster.units.values()), command=command)
        )

    @cached_property
    def _prices(self) -> list[float]:
        return list(self._roster.prices.values())

    def healths(self, firsts: Places, seconds: Places, *, command: bool = True) -> Floats:
        """The share that each army has left, by side and pair."""
        table, places, prices = self.table(command), np.array([firsts, seconds]), self._prices
        units, harms = table.units, table.harms(places, places[::-1])
        # Where only one can do harm, all that matters is whether it gets at the other.
        ground, speed = units.ground[places], units.speed[places]
        can_meet = (ground[0] == ground[1]) | (ground == AIR).any(0)
        healths = 1.0 - (harms & np.where(speed > 0, can_meet, speed[::-1] == 0))[::-1]
        is_played = harms.all(0) | (harms & (units.healing[places[::-1]] > 0)).any(0)
        is_played &= (units.price[places] > 0).all(0)
        played = places[:, is_played]
        counts = [equal_counts(prices[first], prices[second]) for first, second in played.T.tolist()]
        sizes = np.array(counts, float).reshape(-1, 2).T
        healths[:, is_played] = simulate(table, played[:, None], sizes[:, None]).health
        return np.asarray(healths.round(DECIMALS))

    def forecast(self, matchup: Matchup, health: float, other_health: float) -> PairForecast | None:
        """None where neither can harm the other, or one has no price."""
        prices = self._roster.prices
        if matchup.duel and (price := prices[matchup.unit.id]) and (other_price := prices[matchup.other.id]):
            return PairForecast(*equal_counts(price, other_price), health, other_health)
        return None
