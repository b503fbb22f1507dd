"""The forecast of a pair at equal price."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from matchups.advice.roles import fighters_of
from matchups.combat import Matchup
from matchups.forecast import Forecast
from matchups.forecast.constants import MODEL
from matchups.forecast.doubts import DOUBTS, doubts
from matchups.forecast.fights import DECIMALS, equal_counts
from matchups.forecast.result import EVENS, WINS
from matchups.forecast.safety import spare_leads
from matchups.forecast.squads import simulate
from matchups.forecast.table import AIR, Flags, Floats, ForecastTable, Places
from matchups.roster import Roster

OUTCOME = np.dtype([("millionths", np.int32), ("doubt", np.int8), ("kiting", np.int8), ("spare", np.int8)])
"""How one unit of a pair fares: its health left, the place in DOUBTS, and as in `Forecast`."""
Outcomes = NDArray[np.void]
Outcome = tuple[int, int, int, int]


class PairForecaster:
    """A unit's place is its index in the roster."""

    def __init__(self, roster: Roster) -> None:
        self._roster, units = roster, list(roster.units.values())
        self.table = cache(lambda command: ForecastTable(roster, units, command=command))
        self._is_fighter = np.array([name in fighters_of(roster) for name in roster.units])

    def play(self, places: Places, *, command: bool = True) -> tuple[Floats, Floats, Flags]:
        """The health left and the counts, by side and pair, and which pairs had to be played out."""
        table = self.table(command)
        units, harms = table.units, table.harms(places, places[::-1])
        # Where only one can do harm, all that matters is whether it gets at the other.
        ground, speed, prices = units.ground[places], units.speed[places], units.price[places]
        can_meet = (ground[0] == ground[1]) | (ground == AIR).any(0)
        health = 1.0 - (harms & np.where(speed > 0, can_meet, speed[::-1] == 0))[::-1]
        is_played = harms.all(0) | (harms & (units.healing[places[::-1]] > 0)).any(0)
        is_played &= (prices > 0).all(0)
        counts = np.ones(places.shape)
        counts[:, is_played] = np.reshape(
            [equal_counts(*pair) for pair in prices.T[is_played].tolist()], (-1, 2)
        ).T
        health[:, is_played] = simulate(table, places[:, None, is_played], counts[:, None, is_played]).health
        return health.round(DECIMALS), counts, np.asarray(is_played)

    def outcomes(self, firsts: Places, seconds: Places, *, command: bool = True) -> Outcomes:
        """By side and pair."""
        table, places = self.table(command), np.array([firsts, seconds])
        health, counts, is_played = self.play(places, command=command)
        outcomes = np.zeros(places.shape, OUTCOME)
        outcomes["millionths"] = (health * 1e6).round()
        outcomes["doubt"] = doubt = doubts(table, places[:, None], counts[:, None] > 0, health)
        is_open = is_played & (doubt == 0)
        outcomes["kiting"][:, is_open] = _kiting(
            table, places[:, is_open], counts[:, is_open], health[:, is_open]
        )
        wins = (health - health[::-1] >= MODEL.close) & (doubt == 0) & (outcomes["kiting"][::-1] == 0)
        outcomes["spare"] = 100 * wins
        side, pair = np.nonzero(wins & is_played & self._is_fighter[places])
        order = np.array([side, 1 - side])
        leads = spare_leads(table, places[order, pair][:, None], counts[order, pair][:, None])
        outcomes["spare"][side, pair] = np.where(leads >= MODEL.safe, 100 * leads, 0)
        return outcomes

    def forecast(self, matchup: Matchup, ours: Outcome, theirs: Outcome) -> Forecast | None:
        """None where neither can harm the other, or one has no price."""
        prices = self._roster.prices
        if matchup.duel and (price := prices[matchup.unit.id]) and (other_price := prices[matchup.other.id]):
            (health, doubt, kiting, spare), (other_health, _, other_kiting, other_spare) = ours, theirs
            counts, gains = equal_counts(price, other_price), (kiting - other_kiting, spare - other_spare)
            return Forecast(health / 1e6, other_health / 1e6, counts, DOUBTS[doubt], *gains)
        return None


def _kiting(table: ForecastTable, places: Places, counts: Floats, health: Floats) -> NDArray[np.intp]:
    """What each side gains by kiting. All the arrays are by side and pair."""
    units, lead, reach = table.units, health - health[::-1], table.reach(places, places[::-1])
    kites = (lead < MODEL.close) & (reach > reach[::-1]) & (units.can_kite[places] * units.speed[places] > 0)
    tried, backing = kites.any(0), lead.copy()
    left = simulate(
        table, places[:, None, tried], counts[:, None, tried], kites=kites[:, tried]
    ).health.round(DECIMALS)
    backing[:, tried] = left - left[::-1]
    evens = (lead <= -MODEL.close) & (backing > -MODEL.close)
    return np.asarray(kites * np.where(backing >= MODEL.close_kiting, WINS, evens * EVENS))
