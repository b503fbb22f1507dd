"""Works out how the sides stand against each other at each level, when each builds its best mix."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from statistics import median
from typing import NamedTuple

from matchups.advice.availability import sides_of
from matchups.advice.mixes import Contest, can_fight, contest_between, troops_at
from matchups.advice.roster_grid import RosterGrid
from matchups.forecast.constants import SEARCH
from matchups.roster import Roster, Unit


class Standing(NamedTuple):
    level: int
    """Both sides have their units of this level and below."""
    at_sea: bool
    sides: tuple[str, str]
    """Where sides are many, the second is empty, and stands for all of them together.

    In a game with fewer than two sides both are empty, as its one army meets itself.
    """
    contest: Contest
    edge: float
    """How far the first side is ahead: of the second, or where sides are many, of the middling one."""


def standings_of(roster: Roster, grid: RosterGrid) -> list[Standing]:
    """Those on land and in the air, by level, and then those at sea."""
    standings = []
    for at_sea in (False, True):
        levels = {roster.levels[unit.id] for unit in troops_at(roster, "", None, at_sea=at_sea)}
        for level in sorted(levels):
            standings += _against_the_middling(list(_standings_at(roster, grid, level, at_sea=at_sea)))
    return standings


def ids_in_mixes(standings: Iterable[Standing]) -> set[str]:
    return {name for standing in standings for mix in standing.contest.mixes for name in mix.shares}


def rivals_in(roster: Roster) -> list[tuple[str, str]]:
    """Each two sides. Where they are many, each side meets all together, which the empty side stands for."""
    sides = sides_of(roster)
    if len(sides) >= SEARCH.many_sides:
        return [(side, "") for side in sides]
    return list(combinations(sides, 2)) or [("", "")]


def _standings_at(roster: Roster, grid: RosterGrid, level: int, *, at_sea: bool) -> Iterator[Standing]:
    troops: dict[str, list[Unit]] = {}
    for side in ("", *sides_of(roster)):
        troops[side] = troops_at(roster, side, level, at_sea=at_sea)
    for one, other in rivals_in(roster):
        ours = troops[one]
        theirs = troops[other]
        if can_fight(ours, theirs):
            contest = contest_between(roster, ours, theirs, grid.edges(ours, theirs))
            yield Standing(level, at_sea, (one, other), contest, contest.edge)


def _against_the_middling(standings: list[Standing]) -> list[Standing]:
    """No side can be ahead of all sides together, so there each is measured against the middling one."""
    if not standings or standings[0].sides[1]:
        return standings
    middling = median(standing.edge for standing in standings)
    ranked = sorted(standings, key=lambda standing: -round(standing.edge, 6))
    return [standing._replace(edge=standing.edge - middling) for standing in ranked]
