"""Forecasts pairs of units at equal price, in a form that is small enough to keep for every pair."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from matchups.combat import Matchup
from matchups.forecast import Forecast
from matchups.forecast.blind_spots import BLIND_SPOTS
from matchups.forecast.fights import equal_counts
from matchups.forecast.result import Side
from matchups.forecast.steering import steered
from matchups.forecast.table import Flags, Floats, ForecastTable, Places
from matchups.roster import Roster

OUTCOME = np.dtype(
    [
        ("millionths", np.int32),
        ("blind_spot", np.int8),
        ("gain", np.int16),
        ("spread", np.uint16),
        ("outheals", np.bool_),
    ]
)
"""How one unit of a pair does: its health left, the place in BLIND_SPOTS, and, if it kites, what that adds
to its lead. That and the fight's spread are in ten-thousandths. Last comes whether it outheals its enemy."""
Outcomes = NDArray[np.void]
Outcome = tuple[int, int, int, int, bool]
"""One record of OUTCOME as plain numbers. It has no names, as a build unpacks one for every pair."""
# The sides that outheal, by whether the left one does and whether the right one does.
_OUTHEALING: list[list[tuple[Side, ...]]] = [[(), ("right",)], [("left",), ("left", "right")]]


def leads(outcomes: Outcomes) -> Floats:
    """The first side's lead in health. The first axis of `outcomes` is the side."""
    return np.asarray((outcomes["millionths"][0] - outcomes["millionths"][1]) / 1e6)


def has_forecast(outcomes: Outcomes) -> Flags:
    """Whether the model is to be believed in this kind of fight."""
    return np.asarray(outcomes["blind_spot"][0] == 0)


def has_odds(outcomes: Outcomes) -> Flags:
    """Whether it has a forecast, and healing does not bring it to a stalemate."""
    return np.asarray(has_forecast(outcomes) & ~outcomes["outheals"].any(0))


def chances(outcomes: Outcomes) -> Floats:
    """The chance that the first side wins. It is 0 where there are no odds."""
    spread = np.maximum(outcomes["spread"][0], 1) / 1e4
    return np.where(has_odds(outcomes), 0.5 + np.tanh(leads(outcomes) / spread / 2) / 2, 0)


class PairForecaster:
    """Forecasts many pairs at once. A unit's place is its index in the roster."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        units = list(roster.units.values())
        self.table = cache(lambda command: ForecastTable(roster, units, command=command))

    def outcomes(self, firsts: Places, seconds: Places, *, command: bool = True) -> Outcomes:
        """The outcomes by side and pair."""
        table = self.table(command)
        places = np.array([firsts, seconds])
        outcomes = np.zeros(places.shape, OUTCOME)
        # A pair is played if either can harm the other and both have a price. The others stay unhurt.
        outcomes["millionths"] = 1e6
        prices = table.units.price[places]
        played = np.flatnonzero(table.harms(places, places[::-1]).any(0) & (prices > 0).all(0))
        counts = np.reshape([equal_counts(*pair) for pair in prices.T[played].tolist()], (-1, 2)).T
        end = steered(table, places[:, None, played], counts[:, None].astype(float))
        outcomes["millionths"][:, played] = (end.ends.health * 1e6).round()
        outcomes["blind_spot"][:, played] = end.blind_spot
        outcomes["gain"][:, played] = (end.kites * np.abs(end.lead - end.standing_lead) * 1e4).round()
        outcomes["spread"][:, played] = np.ceil(end.spread * 1e4).clip(max=2**16 - 1)
        outcomes["outheals"][:, played] = end.ends.outheals
        return outcomes

    def forecast(self, matchup: Matchup, ours: Outcome, theirs: Outcome) -> Forecast | None:
        """Unpacks a pair's outcomes. It gives None where neither can harm the other, or one has no price."""
        price = self._roster.prices[matchup.unit.id]
        other_price = self._roster.prices[matchup.other.id]
        if not (matchup.duel and price and other_price):
            return None
        health, blind_spot, gain, spread, outheals = ours
        other_health, _, other_gain, _, other_outheals = theirs
        kites: Side | None = None
        standing_lead = 0.0
        if gain or other_gain:
            kites = "left" if gain else "right"
            standing_lead = (health - other_health) / 1e6 - (gain - other_gain) / 1e4
        return Forecast(
            health / 1e6,
            other_health / 1e6,
            equal_counts(price, other_price),
            BLIND_SPOTS[blind_spot],
            spread / 1e4 or 1,
            kites,
            standing_lead,
            outheals=_OUTHEALING[outheals][other_outheals],
        )
