"""Plays many fights at once as people steer them, so that an army kites only if it gains by that.

The arrays `places` and `counts` are by side, squad and fight. js/model/forecast.js is the twin.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchups import limits
from matchups.forecast.blind_spots import blind_spots, longest_ticks
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.line_up import Armies
from matchups.forecast.odds import Uncertainty, chance_of, spread_of
from matchups.forecast.result import SIDES, Kites, Usual, kites_in_game
from matchups.forecast.squads import Endings, simulate
from matchups.forecast.state import SIDE, SQUAD
from matchups.forecast.summons import muster
from matchups.forecast.table import Flags, Floats, ForecastTable, Places
from matchups.grades import WINS

# Rounding sheds the noise in which Python and the browser differ.
DECIMALS = 6
# The search for the fewest that win trusts its own guesses for this many rounds, and then divides the range.
_GUESSED_ROUNDS = 3
# It then tries this many sizes in each round, as a round takes time to set up however few fights it has.
_SIZES_AT_ONCE = 7


class Steered(NamedTuple):
    """How fights end. The last axis of each array is the fights."""

    ends: Endings
    blind_spot: NDArray[np.int8]
    """The place in `BLIND_SPOTS` of the reason why there are no odds, or 0."""
    kites: Flags
    """For each side, whether it kites."""
    standing_lead: Floats
    """The left army's lead if nobody kited. It is 0 where nobody does."""
    spread: Floats
    is_slow: Flags

    @property
    def lead(self) -> Floats:
        return np.asarray(self.ends.health[0] - self.ends.health[1])

    @property
    def chance(self) -> Floats:
        """The chance that the left army wins. It is NaN where there are no odds."""
        is_known = (self.blind_spot == 0) & (self.ends.health < 1).any(SIDE) & ~self.ends.outheals.any(SIDE)
        return np.where(is_known, chance_of(self.lead, self.spread), np.nan)


class _BetterWay(NamedTuple):
    ends: Endings
    kites: Flags
    """For each side, whether it kites."""
    standing_leads: Floats
    """For each side, its lead if nobody kites."""


class _SquadPairs(NamedTuple):
    """Every squad against every enemy squad, by side, squad, enemy squad and fight."""

    attackers: Places
    targets: Places
    are_there: Flags


def steered(
    table: ForecastTable,
    places: Places,
    counts: Floats,
    kites: Kites | Usual = "usual",
    distance: float | Floats | None = None,
    model: Constants = MODEL,
    *,
    must_stand: Flags | bool = False,
) -> Steered:
    """Plays the fights and gives their odds. Nobody kites in a fight whose armies `must_stand`.

    That and `distance` are one for all of the fights, or one for each.
    """
    kites = kites_in_game(table.rules, kites)
    places, counts, summoners = muster(table, places, counts)
    is_there = counts > 0
    pairs = _SquadPairs(places[:, :, None], places[::-1, None], is_there[:, :, None] & is_there[::-1, None])
    may_kite = _may_kite(table, places, counts, pairs) & [[kites in (side, "either")] for side in SIDES]
    may_kite &= np.logical_not(must_stand)
    distances = np.full(places.shape[-1], np.nan if distance is None else distance)
    armies = Armies(places, counts, summoners, distances, kites=may_kite[0] | may_kite[1])
    way = _play_the_better_way(table, model, armies, may_kite)
    kill_rate = _weaker_kill_rate(table, counts, pairs)
    return Steered(
        ends=way.ends,
        blind_spot=blind_spots(table, places, counts, way.ends.health, is_opposed=kill_rate > 0),
        kites=way.kites,
        standing_lead=(way.standing_leads[0] * way.kites.any(SIDE)).round(DECIMALS),
        spread=spread_of(model, table.rules, _uncertainty(table, places, counts, way, kill_rate)),
        is_slow=way.ends.fought > longest_ticks(table, counts.sum(SQUAD).min(SIDE)),
    )


def _may_kite(table: ForecastTable, places: Places, counts: Floats, pairs: _SquadPairs) -> Flags:
    """For each side, whether it has the longer range and all its units can move away as they fire."""
    reach = (table.reach(pairs.attackers, pairs.targets) * pairs.are_there).max((1, 2))
    can_kite = table.units.speed * table.units.can_kite > 0
    return np.asarray((reach > reach[::-1]) & (can_kite[places] | (counts == 0)).all(SQUAD))


def _play_the_better_way(
    table: ForecastTable, model: Constants, armies: Armies, may_kite: Flags
) -> _BetterWay:
    """Plays every fight standing, and again with kiting where a side may. It counts if that side gains."""
    total = len(armies.kites)
    tried = np.flatnonzero(armies.kites)
    # Both ways go into one call, which is quicker than two. The kited fights follow the standing ones.
    numbers = np.concatenate([np.arange(total), tried])
    is_kited = np.arange(len(numbers)) >= total
    both_ways = Armies(
        places=armies.places.take(numbers, -1),
        counts=armies.counts.take(numbers, -1),
        summoners=armies.summoners.take(numbers, -1),
        distance=armies.distance[numbers],
        kites=is_kited,
    )
    played = simulate(table, both_ways, model)

    leads = played.health - played.health[::-1]
    kites = may_kite.copy()
    kites[:, tried] &= leads[:, total:] - leads[:, tried] > model.least_gain
    chosen = np.arange(total)
    chosen[tried] = np.where(kites[:, tried].any(SIDE), np.flatnonzero(is_kited), tried)
    ends = Endings(
        health=played.health.take(chosen, -1).round(DECIMALS),
        survivors=played.survivors[..., chosen],
        lost_summons=played.lost_summons[..., chosen],
        ticks=played.ticks[chosen],
        fought=played.fought[chosen],
        outheals=played.outheals[:, chosen],
    )
    return _BetterWay(ends, kites, standing_leads=leads[:, :total])


def _weaker_kill_rate(table: ForecastTable, counts: Floats, pairs: _SquadPairs) -> Floats:
    """The share of its enemy that the weaker army would kill in a tick, if it were in range."""
    kills = table.kill_rate(pairs.attackers, pairs.targets) * pairs.are_there * counts[:, :, None]
    enemy_sizes = counts.sum(SQUAD)[::-1]
    return np.asarray((kills.sum((1, 2)) / enemy_sizes).min(SIDE))


def _uncertainty(
    table: ForecastTable, places: Places, counts: Floats, way: _BetterWay, kill_rate: Floats
) -> Uncertainty:
    is_there = counts > 0
    moves = np.asarray((table.units.speed[places] * is_there).any(SQUAD))
    leads = way.ends.health - way.ends.health[::-1]
    return Uncertainty(
        larger_size=counts.sum(SQUAD).max(SIDE),
        is_mixed=(is_there.sum(SQUAD) > 1).any(SIDE),
        is_siege=moves[0] != moves[1],
        kiting_gain=(way.kites * (leads - way.standing_leads)).sum(SIDE),
        minutes=way.ends.fought / table.rules.ticks_per_second / 60,
        threat=np.minimum(1, kill_rate * way.ends.fought) * moves.any(SIDE),
        summons_toll=_summons_toll(table, places, counts, way.ends),
    )


def _summons_toll(table: ForecastTable, places: Places, counts: Floats, ends: Endings) -> Floats:
    """The squared share of each army's hit points lost as summons, times the share of its enemy killed."""
    pools = table.pools[places]
    lost = (ends.lost_summons * pools).sum(SQUAD)
    at_start = (counts * pools).sum(SQUAD)
    return np.asarray(((lost / (lost + at_start)) ** 2 * (1 - ends.health[::-1])).sum(SIDE))


def strength(lead: Floats) -> Floats:
    """Roughly the log of how many times as large an army is as one that would draw, by the square law."""
    return np.asarray(-np.sign(lead) * np.log1p(-(np.minimum(np.abs(lead), 0.97) ** 1.4)) / 1.8)


class Fewest(NamedTuple):
    """For each pair, the smallest army of the first unit that wins."""

    number: Places
    """Its size, or 0 if no army wins."""
    chance: Floats
    kites: Flags
    """For each side, whether it kites in that fight."""


class _Bracket:
    """What the search knows so far: for each pair, a size that is too few and one that is enough."""

    def __init__(self, pairs: int) -> None:
        self.too_few: Places = np.zeros(pairs, np.intp)
        self.enough: Places = np.full(pairs, limits.ARMY + 1)
        self._chance: Floats = np.zeros(pairs)
        self._kites: Flags = np.zeros((2, pairs), bool)

    def unsettled(self) -> Places:
        return np.flatnonzero(self.enough - self.too_few > 1)

    def dividing_sizes(self, pairs: Places) -> Floats:
        """Sizes that cut each pair's range into parts, by size and pair, the smallest first.

        While no army has won, the range has no top, and the sizes grow by equal factors instead.
        """
        shares = np.arange(1, _SIZES_AT_ONCE + 1)[:, None] / (_SIZES_AT_ONCE + 1)
        too_few = self.too_few[pairs]
        enough = self.enough[pairs]
        growing = too_few * (limits.ARMY / np.maximum(1, too_few)) ** (shares / shares[-1])
        sizes = np.where(enough > limits.ARMY, growing, too_few + shares * (enough - too_few))
        return np.asarray(np.ceil(sizes).clip(too_few + 1, enough - 1))

    def size_near(self, guess: Floats, pairs: Places) -> Floats:
        return np.asarray(np.ceil(guess[pairs]).clip(self.too_few[pairs] + 1, self.enough[pairs] - 1))

    def narrow(self, pairs: Places, sizes: Floats, end: Steered, wins: Flags) -> None:
        """`sizes` are by size and pair, the smallest first. The fights are in that order too, in one row."""
        chance = end.chance
        for size, fights in zip(sizes, np.arange(sizes.size).reshape(sizes.shape), strict=True):
            is_news = size < self.enough[pairs]
            lost = is_news & ~wins[fights]
            won = is_news & wins[fights]
            self.too_few[pairs[lost]] = size[lost]
            self.enough[pairs[won]] = size[won]
            self._chance[pairs[won]] = chance[fights[won]]
            self._kites[:, pairs[won]] = end.kites[:, fights[won]]

    def fewest(self) -> Fewest:
        return Fewest(np.where(self.enough > limits.ARMY, 0, self.enough), self._chance, self._kites)


def fewest_that_win(
    table: ForecastTable,
    places: Places,
    counts: Floats,
    chance: float = WINS,
    kites: Kites | Usual = "usual",
    distance: float | None = None,
    *,
    may_be_slow: bool = False,
    must_stand: Flags | bool = False,
) -> Fewest:
    """For each pair, the fewest of the first unit that have this chance against the second.

    Here the arrays are by side and pair. The first side's counts are a guess, which each fight improves.
    Advice has no use for a win that takes many minutes, so that counts only if it `may_be_slow`.
    """
    bracket = _Bracket(places.shape[1])
    guess = counts[0].astype(float)
    stands = np.broadcast_to(must_stand, guess.shape)
    rounds = 0
    while bracket.unsettled().size:
        rounds += 1
        pairs = bracket.unsettled()
        is_guessed = rounds <= _GUESSED_ROUNDS
        ours = bracket.size_near(guess, pairs)[None] if is_guessed else bracket.dividing_sizes(pairs)
        tried = np.tile(pairs, len(ours))
        sizes = np.array([ours.ravel(), counts[1, tried]])
        end = steered(
            table, places[:, None, tried], sizes[:, None], kites, distance, must_stand=stands[tried]
        )
        wins = (end.chance >= chance) & (end.ends.health[1] == 0) & (may_be_slow | ~end.is_slow)
        bracket.narrow(pairs, ours, end, wins)
        if is_guessed:
            for_time = 0 if may_be_slow else _growth_for_time(table, sizes, end, wins)
            guess[pairs] = sizes[0] * np.maximum(_growth_for_odds(end, chance), for_time)
    return bracket.fewest()


def _growth_for_odds(end: Steered, chance: float) -> Floats:
    """About how many times as large the first army must be to have this chance."""
    needed_lead = end.spread * np.log(chance / (1 - chance))
    return np.asarray(np.exp(strength(needed_lead) - strength(end.lead)))


def _growth_for_time(table: ForecastTable, sizes: Floats, end: Steered, wins: Flags) -> Floats:
    """About how many times as large it must be for its win not to be slow. A quick loss gives 0."""
    return np.where(wins | end.is_slow, end.ends.fought / longest_ticks(table, sizes.min(SIDE)), 0)
