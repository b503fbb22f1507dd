"""Gathers all that the balance page says of a roster. docs/balancing.md gives the method."""

from typing import NamedTuple

import numpy as np

from matchups.advice.availability import sides_of
from matchups.advice.fair_prices import FairPrice, fair_prices
from matchups.advice.forcing import can_force
from matchups.advice.mixes import fighting_support, valued_units
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.advice.roster_grid import RosterGrid
from matchups.advice.standings import Standing, ids_in_mixes, standings_of
from matchups.advice.uses import could_counter
from matchups.forecast.constants import SEARCH
from matchups.grades import WINS
from matchups.roster import Roster, Unit


class Unanswered(NamedTuple):
    unit: Unit
    sides: list[str]
    """Those that have no counter to it. In a game of many sides or of one, the empty side stands for all."""


class Balance(NamedTuple):
    grid: RosterGrid
    standings: list[Standing]
    prices: dict[str, FairPrice]
    """Of every armed unit, by id."""


def find_balance(results: Results) -> Balance:
    grid = RosterGrid(results)
    standings = standings_of(results.roster, grid)
    return Balance(grid, standings, fair_prices(results.roster, grid, standings))


def unanswered_in(roster: Roster, balance: Balance) -> list[Unanswered]:
    """The units that an enemy side has no counter to, at their level or below."""
    in_a_mix = ids_in_mixes(balance.standings)
    units = valued_units(roster) + [unit for unit in fighting_support(roster) if unit.id in in_a_mix]
    troops = troops_of_advice(roster)
    has_few_sides = 1 < len(sides_of(roster)) < SEARCH.many_sides
    found = []
    for unit, chances in zip(units, balance.grid.chances(troops, units).T, strict=True):
        winners = [troops[place] for place in np.flatnonzero(chances >= WINS)]
        enemy_sides = [side for side in sides_of(roster) if side != unit.side] if has_few_sides else [""]
        lacking = [side for side in enemy_sides if not _has_counter(roster, side, unit, winners)]
        if lacking:
            found.append(Unanswered(unit, lacking))
    return found


def _has_counter(roster: Roster, side: str, unit: Unit, winners: list[Unit]) -> bool:
    at_hand = (troop for troop in winners if could_counter(roster, troop, unit, side))
    return any(can_force(roster, troop, unit) for troop in at_hand)
