"""Takes the second step towards a unit's counters: it finds how many of each shortlisted unit it takes to
win.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from matchups import limits
from matchups.advice.availability import alike_of, usual_count
from matchups.advice.forcing import reach_against
from matchups.advice.pace import seconds_allowed
from matchups.advice.played import attempts_against, proven_attempt
from matchups.advice.prospects import Prospect, is_out_of_reach, places_of
from matchups.advice.suitability import can_rely_on_kiting
from matchups.forecast.blind_spots import longest_ticks
from matchups.forecast.steering import Steered, fewest_that_win, steered
from matchups.forecast.table import Flags, Floats, ForecastTable, Places
from matchups.grades import EDGE, WINS
from matchups.plays import Kiter, Tally
from matchups.roster import Roster, Unit

# A side that keeps this share of its health was never in danger.
_UNHURT = 0.9
# A counter must also be favoured when both groups are this many times as large, and as small.
_OTHER_SIZES = 3
# However easy the win, nobody sends units that cost less than this share of the enemy's price.
_TOKEN_FORCE = 0.25
_SIDE_OF_KITER: dict[str, Kiter] = {"answer": "left", "unit": "right", "": ""}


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
    """It is still favoured when both groups are much smaller, and when they are much larger."""
    tally: Tally = Tally()
    """How this very fight went in the real engine, if it was played there."""

    @property
    def kiter(self) -> Kiter:
        """The side that kites, where the answer is on the left."""
        return _SIDE_OF_KITER[self.kites]


class Pair(NamedTuple):
    unit: str
    enemy: str


class _Setup(NamedTuple):
    """All that a win depends on. Each unit goes by the id of the first that fights as it does."""

    unit: str
    enemy: str
    enemy_count: int
    squad: int
    must_stand: bool


class _Fights(NamedTuple):
    """One fight to a column. Both arrays have a row for our side, and one for the enemy."""

    places: Places
    counts: Floats
    must_stand: Flags

    def play(self, table: ForecastTable) -> Steered:
        return steered(table, self.places[:, None], self.counts[:, None], must_stand=self.must_stand)

    def only(self, chosen: Flags) -> "_Fights":
        return _Fights(self.places[:, chosen], self.counts[:, chosen], self.must_stand[chosen])

    def with_ours(self, counts: Floats) -> "_Fights":
        return self._replace(counts=np.array([counts, self.counts[1]], float))


def fight_out(roster: Roster, table: ForecastTable, prospects: Sequence[Prospect]) -> dict[Pair, Win]:
    """Finds the win of each prospect. A pair is left out if no army within the unit's limit wins."""
    prospects = list({pair_of(one): one for one in prospects if one.has_forecast}.values())
    wins = _fight_out(roster, table, prospects)
    return _as_played(roster, table, wins) if roster.plays else wins


def _as_played(roster: Roster, table: ForecastTable, wins: dict[Pair, Win]) -> dict[Pair, Win]:
    """Gives each win that the engine has played its tally, and the number of units that it took there."""
    played = {}
    for pair, win in wins.items():
        attempt = proven_attempt(attempts_against(roster, *pair), win.number, win.kiter)
        if attempt:
            played[pair] = win._replace(number=attempt.number, tally=attempt.tally)
    if grown := [pair for pair, win in played.items() if win.number > wins[pair].number]:
        places = np.array([[table.place(roster.units[name]) for name in pair] for pair in grown]).T
        counts = np.array([[played[pair].number, played[pair].enemy_number] for pair in grown], float).T
        must_stand = np.array([wins[pair].must_stand for pair in grown])
        chances = _Fights(places, counts, must_stand).play(table).chance
        for pair, chance in zip(grown, chances.tolist(), strict=True):
            played[pair] = played[pair]._replace(chance=chance)
    return wins | played


def _must_stand(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether the game has no kiting, or the forecast would let it kite and no player could count on that."""
    if not roster.rules.kiting:
        return True
    if not (unit.speed and enemy.speed):
        return False
    outranges = reach_against(roster, unit, enemy) > reach_against(roster, enemy, unit) > 0
    return outranges and not can_rely_on_kiting(roster, unit, enemy)


def _fight_out(roster: Roster, table: ForecastTable, prospects: list[Prospect]) -> dict[Pair, Win]:
    """Prospects whose fights are the same share one, which is played once."""
    if not prospects:
        return {}
    setups = [_setup_of(roster, prospect) for prospect in prospects]
    first_with: dict[_Setup, Prospect] = {}
    for setup, prospect in zip(setups, prospects, strict=True):
        first_with.setdefault(setup, prospect)
    win_of = dict(zip(first_with, _wins(roster, table, list(first_with.values())), strict=True))
    wins = {}
    for setup, prospect in zip(setups, prospects, strict=True):
        win = win_of[setup]
        if win and win.number <= (prospect.unit.most_allowed or limits.ARMY):
            wins[pair_of(prospect)] = win
    return wins


def _setup_of(roster: Roster, prospect: Prospect) -> _Setup:
    alike = alike_of(roster)
    return _Setup(
        unit=alike[prospect.unit.id].id,
        enemy=alike[prospect.enemy.id].id,
        enemy_count=usual_count(roster, prospect.enemy),
        squad=prospect.unit.squad,
        must_stand=_must_stand(roster, prospect.unit, prospect.enemy),
    )


def pair_of(prospect: Prospect) -> Pair:
    return Pair(prospect.unit.id, prospect.enemy.id)


def _wins(roster: Roster, table: ForecastTable, prospects: list[Prospect]) -> list[Win | None]:
    """The win of each prospect, or None. Each step plays the fights of all of them in one batch."""
    guessed = _guessed_fights(roster, table, prospects)
    fewest, _, _ = fewest_that_win(
        table, guessed.places, guessed.counts, may_be_slow=True, must_stand=guessed.must_stand
    )
    narrowest = guessed.with_ours(np.maximum(1, fewest))
    ending = narrowest.play(table)
    advised = narrowest.with_ours(_advised_counts(roster, table, prospects, narrowest, ending))

    # Only a group that has grown needs another forecast.
    chance = ending.chance
    kiting = ending.kites.copy()
    has_grown = advised.counts[0] != narrowest.counts[0]
    replayed = advised.only(has_grown).play(table)
    chance[has_grown] = replayed.chance
    kiting[:, has_grown] = replayed.kites

    is_win = (fewest > 0) & (chance >= WINS)
    wins = iter(_as_wins(table, advised.only(is_win), chance[is_win], kiting[:, is_win]))
    return [next(wins) if is_won else None for is_won in is_win.tolist()]


def _guessed_fights(roster: Roster, table: ForecastTable, prospects: list[Prospect]) -> _Fights:
    """Each prospect in its guessed number, against the number that its enemy usually comes in."""
    ours = places_of(roster, table, [one.unit for one in prospects])
    theirs = places_of(roster, table, [one.enemy for one in prospects])
    # One unit that cannot be hit back nearly always wins in the end, so its search is over at once.
    our_counts = [1 if one.is_unopposed else one.guessed_count for one in prospects]
    their_counts = [usual_count(roster, one.enemy) for one in prospects]
    must_stand = np.array([_must_stand(roster, one.unit, one.enemy) for one in prospects])
    return _Fights(np.array([ours, theirs]), np.array([our_counts, their_counts], float), must_stand)


def _advised_counts(
    roster: Roster, table: ForecastTable, prospects: list[Prospect], narrowest: _Fights, ending: Steered
) -> Floats:
    """Raises the fewest that win to what a player would send, in whole squads."""
    seconds = np.array([seconds_allowed(roster, one.enemy) for one in prospects])
    done_soon = _enough_to_be_done_soon(table, narrowest, ending, seconds * roster.rules.ticks_per_second)
    is_unhurt = ending.ends.health[0] >= _UNHURT
    needed = np.where(is_unhurt, done_soon, narrowest.counts[0])
    more_than_a_token = np.round(_TOKEN_FORCE * _number_for_their_price(table, narrowest))
    needed = np.maximum(needed, more_than_a_token).clip(max=limits.ARMY)
    squads = np.array([one.unit.squad for one in prospects])
    return np.asarray(np.ceil(needed / squads) * squads)


def _as_wins(table: ForecastTable, won: _Fights, chance: Floats, kiting: Flags) -> list[Win]:
    holds = _holds_at_other_sizes(table, won).tolist()
    who_kites = np.select(list(kiting), ["answer", "unit"], "").tolist()
    ours, theirs = won.counts.astype(int).tolist()
    return [
        Win(
            number=ours[place],
            enemy_number=theirs[place],
            chance=float(chance[place]),
            kites=who_kites[place],
            must_stand=bool(won.must_stand[place]),
            holds_at_any_size=holds[place],
        )
        for place in range(len(ours))
    ]


def _enough_to_be_done_soon(
    table: ForecastTable, narrowest: _Fights, ending: Steered, ticks_allowed: Floats
) -> Floats:
    """How many it takes to win in the time allowed, given that twice as many take about half as long."""
    fewest, enemies = narrowest.counts
    enough = np.ceil(fewest * ending.ends.fought / ticks_allowed)
    # An aircraft that is out of reach may take longer, though not many minutes.
    not_slow = np.ceil(fewest * ending.ends.fought / longest_ticks(table, enemies))
    for_their_price = _number_for_their_price(table, narrowest)
    unhurried = np.minimum(enough, np.maximum(for_their_price, not_slow))
    needed = np.where(is_out_of_reach(table, *narrowest.places), unhurried, enough)
    return np.asarray(np.maximum(needed, fewest))


def _number_for_their_price(table: ForecastTable, fights: _Fights) -> Floats:
    """How many of ours the price of the enemy's group buys."""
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
    both = _Fights(np.tile(fights.places, 2), np.hstack([small, large]), np.tile(fights.must_stand, 2))
    # A fight with no odds says nothing against it.
    is_not_favoured = both.play(table).chance < EDGE
    return np.asarray(~is_not_favoured.reshape(2, -1).any(0))
