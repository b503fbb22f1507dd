"""Fights as people play them, many at once: an army backs away if it gains by that."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchups import limits
from matchups.forecast.blind_spots import blind_spots, longest_ticks
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.grades import WINS
from matchups.forecast.result import SIDES, Kites
from matchups.forecast.squads import Endings, simulate
from matchups.forecast.table import Flags, Floats, ForecastTable, Places
from matchups.roster import Rules

# Rounding sheds the noise in which Python and the browser differ.
DECIMALS = 6


class Steered(NamedTuple):
    """The last axis of each is the fights."""

    ends: Endings
    blind_spot: NDArray[np.int8]
    kites: Flags
    """By side."""
    standing_lead: Floats
    spread: Floats
    is_slow: Flags

    @property
    def lead(self) -> Floats:
        return np.asarray(self.ends.health[0] - self.ends.health[1])

    @property
    def chance(self) -> Floats:
        """Not a number where there is no forecast."""
        is_known = (self.blind_spot == 0) & (self.ends.health < 1).any(0)
        return np.where(is_known, 0.5 + np.tanh(self.lead / self.spread / 2) / 2, np.nan)


def steered(
    table: ForecastTable,
    places: Places,
    counts: Floats,
    kites: Kites = "either",
    distance: float | None = None,
    model: Constants = MODEL,
) -> Steered:
    """The arrays are by side, squad and fight."""
    is_there, total = counts > 0, places.shape[2]
    pairs, meet = (places[:, :, None], places[::-1, None]), is_there[:, :, None] & is_there[::-1, None]
    reach = (table.reach(*pairs) * meet).max((1, 2))
    backs = (reach > reach[::-1]) & [[kites in (side, "either")] for side in SIDES]
    backs &= ((table.units.speed * table.units.can_kite > 0)[places] | ~is_there).all(1)
    # Both ways are played at once: every fight standing, then those in which an army may back away.
    tried = np.flatnonzero(backs.any(0))
    each = np.concatenate([np.arange(total), tried])
    is_kited = np.arange(len(each)) >= total
    both = simulate(
        table, places[..., each], counts[..., each], distance=distance, kites=is_kited, model=model
    )
    standing, kited = np.split(both.health - both.health[::-1], [total], axis=1)
    backs[:, tried] &= kited - standing[:, tried] > MODEL.least_gain
    chosen = np.arange(total)
    chosen[tried] = np.where(backs[:, tried].any(0), total + np.arange(len(tried)), tried)
    ends = Endings(both.health[:, chosen].round(DECIMALS), *(part[..., chosen] for part in both[1:]))
    gain = (backs * (ends.health - ends.health[::-1] - standing)).sum(0)
    # What the weaker army could kill in that time, were it ever in range, as a share of the other.
    rates = (table.kill_rate(*pairs) * meet * counts[:, :, None]).sum((1, 2)) / counts.sum(1)[::-1]
    moves = np.asarray((table.units.speed[places] * is_there).any(1))
    threat = np.minimum(1, rates.min(0) * ends.fought) * moves.any(0)
    spread = _spread(table.rules, counts, moves, gain, ends.fought, threat)
    blind_spot = blind_spots(table, places, counts, ends.health, rates.min(0) > 0)
    is_slow = ends.fought > longest_ticks(table, counts.sum(1).min(0))
    return Steered(ends, blind_spot, backs, (standing[0] * backs.any(0)).round(DECIMALS), spread, is_slow)


def _spread(
    rules: Rules, counts: Floats, moves: Flags, gain: Floats, ticks: Floats, threat: Floats
) -> Floats:
    """The lead that multiplies the odds by e. `gain` is what backing away adds to a side's lead."""
    minutes = ticks / rules.ticks_per_second / 60
    own = (MODEL.spread * (1 - MODEL.duel_spread / counts.sum(1).max(0))) ** 2
    own += (moves[0] != moves[1]) * MODEL.siege_spread**2
    own += (gain > 0) * MODEL.kite_spread**2 + (gain * MODEL.gain_spread) ** 2
    own += (threat * np.minimum(MODEL.most_slow_spread, MODEL.slow_spread * minutes**2)) ** 2
    is_mixed = ((counts > 0).sum(1) > 1).any(0)
    return np.asarray(np.sqrt(own / rules.decisiveness**2 + is_mixed * MODEL.mixed_spread**2))


def strength(lead: Floats) -> Floats:
    """Roughly the log of how many times as large an army is as one that would draw, by the square law."""
    return np.asarray(-np.sign(lead) * np.log1p(-(np.minimum(np.abs(lead), 0.97) ** 1.4)) / 1.8)


def fewest_that_win(
    table: ForecastTable,
    places: Places,
    counts: Floats,
    chance: float = WINS,
    kites: Kites = "either",
    distance: float | None = None,
    *,
    may_be_slow: bool = False,
) -> tuple[Places, Floats, Flags]:
    """For each pair, the fewest of the first with this chance against the second, or 0 if no army has it.

    With it come their own chance, and who backs away. The arrays are by side and pair.
    The first side's counts are a guess, which each fight improves. Advice has no use for a win that takes
    many minutes, so that counts only if it `may_be_slow`.
    """
    too_few, enough = np.zeros(places.shape[1], np.intp), np.full(places.shape[1], limits.ARMY + 1)
    found, backs = np.zeros(len(enough)), np.zeros(places.shape, bool)
    guess, step = counts[0].astype(float), 0
    while len(left := np.flatnonzero(enough - too_few > 1)):
        # Guesses that close in slowly give way to halving.
        step += 1
        if step > 3:
            guess = np.where(enough > limits.ARMY, 2 * too_few, (too_few + enough) / 2)
        size = np.ceil(guess[left]).clip(too_few[left] + 1, enough[left] - 1)
        sizes = np.array([size, counts[1, left]])
        end = steered(table, places[:, None, left], sizes[:, None], kites, distance)
        is_too_slow = end.is_slow & (not may_be_slow)
        wins = (end.chance >= chance) & (end.ends.health[1] == 0) & ~is_too_slow
        enough[left[wins]], too_few[left[~wins]] = size[wins], size[~wins]
        found[left[wins]], backs[:, left[wins]] = end.chance[wins], end.kites[:, wins]
        by_lead = np.exp(strength(end.spread * np.log(chance / (1 - chance))) - strength(end.lead))
        by_time = 0 if may_be_slow else end.ends.fought / longest_ticks(table, sizes.min(0))
        guess[left] = size * np.where(wins | is_too_slow, np.maximum(by_lead, by_time), by_lead)
    return np.where(enough > limits.ARMY, 0, enough), found, backs
