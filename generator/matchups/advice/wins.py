"""The second step towards a unit's counters: how many of each shortlisted unit it takes to win."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from matchups import limits
from matchups.advice.availability import usual_count
from matchups.advice.forcing import reach_against
from matchups.advice.pace import seconds_allowed
from matchups.advice.prospects import Prospect, is_out_of_reach, places_of
from matchups.advice.suitability import can_rely_on_kiting
from matchups.forecast.blind_spots import longest_ticks
from matchups.forecast.grades import EDGE, WINS
from matchups.forecast.result import Kites
from matchups.forecast.steering import Steered, fewest_that_win, steered
from matchups.forecast.table import Flags, Floats, ForecastTable, Places
from matchups.roster import Roster, Unit

# A side that keeps this share of its health was never in danger.
_UNHURT = 0.9
# A counter must also be favoured when both groups are this many times as large, and as small.
_OTHER_SIZES = 3
# However easy the win, nobody sends units that cost less than this share of the enemy's price.
_TOKEN_FORCE = 0.25


class Win(NamedTuple):
    number: int
    """The fewest that win. An easy win is given enough to be done soon, and never a token force."""
    enemy_number: int
    chance: float
    kites: str
    """Who kites: answer, unit, or nobody."""
    must_stand: bool
    """It outranges the enemy but cannot count on kiting, so the fight is played without."""
    holds_at_any_size: bool


class Pair(NamedTuple):
    unit: str
    enemy: str


class _Fights(NamedTuple):
    """One fight to a column. Both arrays have a row for our side, and one for the enemy."""

    places: Places
    counts: Floats
    kites: Kites

    def play(self, table: ForecastTable) -> Steered:
        return steered(table, self.places[:, None], self.counts[:, None], self.kites)

    def only(self, chosen: Flags) -> "_Fights":
        return _Fights(self.places[:, chosen], self.counts[:, chosen], self.kites)

    def with_ours(self, counts: Floats) -> "_Fights":
        return self._replace(counts=np.array([counts, self.counts[1]], float))


def fight_out(roster: Roster, table: ForecastTable, prospects: Sequence[Prospect]) -> dict[Pair, Win]:
    """The pairs that no army wins, or none within the unit's limit, are left out."""
    prospects = list({pair_of(one): one for one in prospects if one.has_forecast}.values())
    must_stand = [_must_stand(roster, one.unit, one.enemy) for one in prospects]
    standing = list(compress(prospects, must_stand))
    free = [prospect for prospect, stands in zip(prospects, must_stand, strict=True) if not stands]
    return _fight_out(roster, table, standing, kites=None) | _fight_out(roster, table, free, kites="either")


def _must_stand(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether the forecast would let it kite, and a player could not count on that."""
    if not (unit.speed and enemy.speed):
        return False
    outranges = reach_against(roster, unit, enemy) > reach_against(roster, enemy, unit) > 0
    return outranges and not can_rely_on_kiting(roster, unit, enemy)


def _fight_out(
    roster: Roster, table: ForecastTable, prospects: list[Prospect], kites: Kites
) -> dict[Pair, Win]:
    """Pairs that fight alike are played once."""
    if not prospects:
        return {}
    setups = [
        places_of(roster, table, [one.unit for one in prospects]),
        places_of(roster, table, [one.enemy for one in prospects]),
        [usual_count(roster, one.enemy) for one in prospects],
        [one.unit.squad for one in prospects],
    ]
    distinct, firsts, setup_of_each = np.unique(
        np.array(setups), axis=1, return_index=True, return_inverse=True
    )
    ours, theirs, enemy_counts, squads = distinct
    guesses = [prospects[first].guessed_count for first in firsts]
    guessed = _Fights(np.array([ours, theirs]), np.array([guesses, enemy_counts]), kites)
    seconds = np.array([seconds_allowed(roster, prospects[first].enemy) for first in firsts])
    wins = _wins(table, guessed, squads, seconds * roster.rules.ticks_per_second)
    return {
        pair_of(prospect): win
        for prospect, setup in zip(prospects, setup_of_each.ravel().tolist(), strict=True)
        if (win := wins[setup]) and win.number <= (prospect.unit.most_allowed or limits.ARMY)
    }


def pair_of(prospect: Prospect) -> Pair:
    return Pair(prospect.unit.id, prospect.enemy.id)


def _wins(table: ForecastTable, guessed: _Fights, squads: Places, ticks_allowed: Floats) -> list[Win | None]:
    fewest, _, _ = fewest_that_win(
        table, guessed.places, guessed.counts, kites=guessed.kites, may_be_slow=True
    )
    narrowest = guessed.with_ours(np.maximum(1, fewest))
    ending = narrowest.play(table)
    is_unhurt = ending.ends.health[0] >= _UNHURT
    needed = np.where(is_unhurt, _enough_to_be_done_soon(table, narrowest, ending, ticks_allowed), fewest)
    more_than_a_token = np.round(_TOKEN_FORCE * _number_for_their_price(table, guessed))
    needed = np.maximum(needed, more_than_a_token).clip(max=limits.ARMY)
    named = guessed.with_ours(np.ceil(needed / squads).clip(1) * squads)

    chance = ending.chance
    kites = ending.kites.copy()
    has_grown = named.counts[0] != narrowest.counts[0]
    replayed = named.only(has_grown).play(table)
    chance[has_grown] = replayed.chance
    kites[:, has_grown] = replayed.kites

    is_win = (fewest > 0) & (chance >= WINS)
    holds = _holds_at_other_sizes(table, named)
    who_kites = np.select(list(kites), ["answer", "unit"], "")
    must_stand = np.full(len(chance), guessed.kites is None)
    columns = *named.counts.astype(int), chance, who_kites, must_stand, holds
    wins = map(Win, *(column.tolist() for column in columns))
    return [win if is_won else None for win, is_won in zip(wins, is_win.tolist(), strict=True)]


def _enough_to_be_done_soon(
    table: ForecastTable, narrowest: _Fights, ending: Steered, ticks_allowed: Floats
) -> Floats:
    """Twice as many take about half as long."""
    fewest, enemies = narrowest.counts
    enough = np.ceil(fewest * ending.ends.fought / ticks_allowed)
    # An aircraft that is out of reach may take longer, though not many minutes.
    not_slow = np.ceil(fewest * ending.ends.fought / longest_ticks(table, enemies))
    for_their_price = _number_for_their_price(table, narrowest)
    unhurried = np.minimum(enough, np.maximum(for_their_price, not_slow))
    needed = np.where(is_out_of_reach(table, *narrowest.places), unhurried, enough)
    return np.asarray(np.maximum(needed, fewest))


def _number_for_their_price(table: ForecastTable, fights: _Fights) -> Floats:
    our_price, their_price = table.units.price[fights.places]
    return np.asarray(np.floor(fights.counts[1] * their_price / our_price))


def _holds_at_other_sizes(table: ForecastTable, fights: _Fights) -> Flags:
    """Whether ours are favoured in a small fight and in a large one, if we spend at least what they do."""
    theirs = fights.counts[1]
    ours = np.maximum(fights.counts[0], _number_for_their_price(table, fights)).clip(max=limits.ARMY)
    few_enemies = np.ceil(theirs / _OTHER_SIZES)
    small = np.array([np.ceil(ours * few_enemies / theirs), few_enemies])
    growth = np.floor(limits.ARMY / np.maximum(ours, theirs)).clip(1, _OTHER_SIZES)
    large = np.array([ours, theirs]) * growth
    both = _Fights(np.tile(fights.places, 2), np.hstack([small, large]), fights.kites)
    # A fight with no odds says nothing against it.
    is_in_doubt = both.play(table).chance < EDGE
    return np.asarray(~is_in_doubt.reshape(2, -1).any(0))
