"""Turns the lead with which a fight ends into odds. js/model/forecast.js has the twin, for one fight."""

from typing import NamedTuple

import numpy as np

from matchups.forecast.constants import Constants
from matchups.forecast.table import Flags, Floats
from matchups.roster import Rules


class Uncertainty(NamedTuple):
    """What makes a lead more or less sure, for each fight."""

    larger_size: Floats
    """The units in the larger army."""
    is_mixed: Flags
    """Whether either army has more than one type of unit."""
    is_siege: Flags
    """Whether one army can move and the other cannot."""
    kiting_gain: Floats
    """What kiting adds to the lead of the army that kites, or 0 if neither does."""
    minutes: Floats
    """The minutes in which harm was done."""
    threat: Floats
    """The share of its enemy that the weaker army could kill in that time, if it were always in range."""
    summons_toll: Floats
    """How much of the harm was paid for in lost summons, which the lead does not show."""


def spread_of(model: Constants, rules: Rules, fights: Uncertainty) -> Floats:
    """The lead that multiplies the odds by e. Its parts are taken as independent, so they add in squares."""
    variance = (model.spread * (1 - model.duel_spread / fights.larger_size)) ** 2
    variance += np.where(fights.is_siege, model.siege_spread**2, 0)
    gain = fights.kiting_gain
    variance += np.where(gain > 0, model.kite_spread**2, 0) + (gain * model.gain_spread) ** 2
    variance += (
        fights.threat * np.minimum(model.most_slow_spread, model.slow_spread * fights.minutes**2)
    ) ** 2
    # The choice of targets and the summons are the model's own guesses, which no steadier engine makes surer.
    of_targets = np.where(fights.is_mixed, model.mixed_spread**2, 0)
    of_summons = (model.summons_spread * fights.summons_toll) ** 2
    return np.asarray(np.sqrt(variance / rules.decisiveness**2 + of_targets + of_summons))


def chance_of(lead: Floats, spread: Floats) -> Floats:
    """The chance that an army with this lead wins, on a logistic curve."""
    return np.asarray(0.5 + np.tanh(lead / spread / 2) / 2)
