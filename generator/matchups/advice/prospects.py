"""Finds the troops that could be sent against an enemy, and what is known of each before it is fought out."""

from collections.abc import Iterator, Sequence
from math import ceil
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from matchups import limits
from matchups.advice.availability import (
    alike_of,
    has_movers,
    has_other_work,
    lines_of,
    needs_rare_building,
    usual_count,
    with_summons,
)
from matchups.advice.forecasts import Outcomes, chances, has_forecast, leads
from matchups.advice.pace import seconds_allowed
from matchups.advice.played import attempts_of, has_lost
from matchups.advice.suitability import besieges, can_be_sent, is_ordinary_troop
from matchups.forecast.steering import strength
from matchups.forecast.table import AIR, Flags, Floats, ForecastTable, Places
from matchups.grades import WINS
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit, per_roster

# If the enemy's price buys more of a unit than this, they are a horde that nobody would gather.
_HORDE = 100
# About the lead in health that a win needs.
_WINNING_LEAD = 0.35


class Rank(NamedTuple):
    """How far a unit is from what a player would send. It is all 0 for the ordinary troops at hand."""

    is_aside: bool
    """It flies, dives or cannot move, though the enemy does not call for that, or an aircraft outruns it."""
    levels_later: int
    """How many levels after the enemy a player can have it."""
    cannot_move: bool
    needs_special_building: bool
    """It comes only from factories that few sides have."""

    @property
    def is_usual(self) -> bool:
        return not (self.is_aside or self.levels_later)


class Prospect(NamedTuple):
    """A unit that could be sent against an enemy, with what is known before they are fought out."""

    rank: Rank
    guessed_price: float
    """The price of `guessed_count` units."""
    unit: Unit
    enemy: Unit
    guessed_count: float
    """A first guess at the fewest that win."""
    has_forecast: bool
    wins_comparison: bool
    """It wins the fight at equal price that the page of the two units shows."""
    kills_soon: bool
    """A group of the enemy's price kills it within the time that a player would wait."""
    is_unopposed: bool
    """Neither the enemy nor its summons can harm it."""
    is_horde: bool
    """The enemy's price buys more of it than anybody would gather."""
    kills_for_price: float
    """The enemies that one kills in a tick if every shot hits, divided by its price."""

    @property
    def is_likely_counter(self) -> bool:
        return self.wins_comparison and self.kills_soon


@per_roster
def troops_of_advice(roster: Roster) -> list[Unit]:
    """The fighters that are there to fight."""
    fighters = list(fighters_of(roster).values())
    return [unit for unit in fighters if not has_other_work(roster, unit)] or fighters


def places_of(roster: Roster, table: ForecastTable, units: Sequence[Unit]) -> Places:
    """The places of units in a table. Those that fight alike share one, so their fights are played once."""
    alike = alike_of(roster)
    return np.array([table.place(alike[unit.id]) for unit in units], np.intp)


def prospects_against(
    roster: Roster, table: ForecastTable, enemies: Sequence[Unit], outcomes: Outcomes
) -> Iterator[list[Prospect]]:
    """For each enemy, every troop that is fit to send against it, the likeliest first."""
    ours = places_of(roster, table, troops_of_advice(roster))
    ranks_by_kind: dict[_EnemyKind, list[Rank | None]] = {}
    for column, enemy in enumerate(enemies):
        kind = _EnemyKind(enemy.layer, bool(enemy.speed), roster.levels[enemy.id])
        if kind not in ranks_by_kind:
            ranks_by_kind[kind] = [_usual_rank(roster, unit, enemy) for unit in troops_of_advice(roster)]
        facts = _facts_against(roster, table, ours, enemy, outcomes[:, :, column])
        yield _prospects(roster, enemy, ranks_by_kind[kind], facts)


def _prospects(
    roster: Roster, enemy: Unit, ranks: list[Rank | None], facts: Iterator["_Facts"]
) -> list[Prospect]:
    """`ranks` and `facts` have an entry for each troop."""
    losers = {name for name in attempts_of(roster).get(enemy.id, ()) if has_lost(roster, name, enemy.id)}
    ruled_out = lines_of(roster)[enemy.id] | losers
    prospects = [
        _prospect(roster, unit, enemy, rank, known)
        for unit, rank, known in zip(troops_of_advice(roster), ranks, facts, strict=True)
        if rank and known.harms and unit.id not in ruled_out
    ]
    return sorted(prospects, key=attrgetter("rank", "guessed_price"))


class _Facts(NamedTuple):
    """What the fight at equal price and the units' stats say of one troop against one enemy."""

    harms: bool
    is_unopposed: bool
    has_forecast: bool
    wins_comparison: bool
    kills_soon: bool
    guessed_count: float
    count_for_their_price: float
    kill_rate: float


def _facts_against(
    roster: Roster, table: ForecastTable, ours: Places, enemy: Unit, outcomes: Outcomes
) -> Iterator[_Facts]:
    """Works out the facts of all our troops against one enemy at once, as arrays with an entry for each."""
    theirs = places_of(roster, table, [enemy]).repeat(len(ours))
    enemy_count = usual_count(roster, enemy)
    ticks_allowed = seconds_allowed(roster, enemy) * roster.rules.ticks_per_second
    kill_rate = table.kill_rate(ours, theirs)
    count_for_their_price = enemy_count * table.units.price[theirs] / table.units.price[ours]
    with np.errstate(divide="ignore", invalid="ignore"):
        count_to_kill_in_time = enemy_count / (kill_rate * ticks_allowed)
    their_army = places_of(roster, table, with_summons(roster, [enemy]))
    is_opposed = np.asarray(table.harms(their_army[:, None], ours[None]).any(0))
    can_take_its_time = is_out_of_reach(table, ours, theirs) & ~is_opposed
    count_to_kill_in_time = np.where(
        can_take_its_time, np.fmin(count_to_kill_in_time, count_for_their_price), count_to_kill_in_time
    )
    columns = (
        table.harms(ours, theirs),
        ~is_opposed,
        has_forecast(outcomes),
        chances(outcomes) >= WINS,
        count_to_kill_in_time <= count_for_their_price,
        _guessed_counts(leads(outcomes), count_for_their_price, count_to_kill_in_time),
        count_for_their_price,
        kill_rate,
    )
    return map(_Facts, *(column.tolist() for column in columns))


def is_out_of_reach(table: ForecastTable, ours: Places, theirs: Places) -> Flags:
    """Whether ours is an aircraft over troops that cannot shoot at it, so that it can take its time."""
    is_over_troops = (table.units.ground[theirs] != AIR) & (table.units.speed[theirs] > 0)
    return np.asarray((table.units.ground[ours] == AIR) & is_over_troops & ~table.harms(theirs, ours))


def _guessed_counts(lead: Floats, count_for_their_price: Floats, count_to_kill_in_time: Floats) -> Floats:
    """Guesses the fewest that win from the lead at equal price, or, if ours are unhurt, from the time."""
    count_to_win = count_for_their_price * np.exp(strength(np.array(_WINNING_LEAD)) - strength(lead))
    is_unhurt = lead == 1
    guess = np.where(is_unhurt, count_to_kill_in_time, np.maximum(count_to_win, count_to_kill_in_time / 3))
    return np.asarray(guess.clip(1, 2 * limits.ARMY))


def _prospect(roster: Roster, unit: Unit, enemy: Unit, rank: Rank, known: _Facts) -> Prospect:
    if known.is_unopposed and enemy.layer == "air" and lets_it_escape(unit, enemy):
        rank = rank._replace(is_aside=True)
    price = roster.prices[unit.id]
    return Prospect(
        rank=rank,
        guessed_price=ceil(known.guessed_count) * price,
        unit=unit,
        enemy=enemy,
        guessed_count=known.guessed_count,
        has_forecast=known.has_forecast,
        wins_comparison=known.wins_comparison,
        kills_soon=known.kills_soon,
        is_unopposed=known.is_unopposed,
        is_horde=known.count_for_their_price > _HORDE,
        kills_for_price=known.kill_rate / price,
    )


def lets_it_escape(unit: Unit, enemy: Unit) -> bool:
    """Whether a fighter that cannot hit back at this unit is fast enough to go and fight elsewhere."""
    return enemy.armed and enemy.speed > unit.speed


class _EnemyKind(NamedTuple):
    """All that a unit's usual rank depends on."""

    layer: str
    moves: bool
    level: int


def _usual_rank(roster: Roster, unit: Unit, enemy: Unit) -> Rank | None:
    """A troop's rank against any enemy of this one's kind, or None if nobody would send it."""
    if not can_be_sent(roster, unit, enemy):
        return None
    meets_it_off_the_ground = bool(unit.speed) and unit.layer == enemy.layer and unit.layer != "land"
    return Rank(
        is_aside=not (meets_it_off_the_ground or is_ordinary_troop(roster, unit, enemy)),
        levels_later=_levels_later(roster, unit, enemy),
        cannot_move=has_movers(roster) and not unit.speed,
        needs_special_building=needs_rare_building(roster, unit),
    )


def _levels_later(roster: Roster, unit: Unit, enemy: Unit) -> int:
    if besieges(roster, unit, enemy):
        # A building stays where it is until the siege engines are ready.
        return 0
    level_at_hand = max(roster.levels[enemy.id], first_level(roster))
    return max(0, roster.levels[unit.id] - level_at_hand)


@per_roster
def first_level(roster: Roster) -> int:
    """The lowest level that has any mobile fighter."""
    return min((roster.levels[name] for name, unit in fighters_of(roster).items() if unit.speed), default=0)
