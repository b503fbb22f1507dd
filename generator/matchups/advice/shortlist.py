"""The first step towards a unit's counters: which of each side's troops are worth fighting out against it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import (
    can_field,
    factories_of,
    fielders_of,
    sides_of,
)
from matchups.advice.forcing import can_force
from matchups.advice.forecasts import Outcomes
from matchups.advice.prospects import Prospect, prospects_against, troops_of_advice
from matchups.forecast.table import ForecastTable
from matchups.roles import roles_of
from matchups.roster import Roster, Unit, per_roster

# Of one factory's units, so many are fought out, if their guessed price is within so many times the least.
_MOST_OF_A_FACTORY = 3
_GUESS_ERROR = 1.6
# So many of a side's likeliest counters are fought out, whichever factories they come from.
_MOST_OF_A_SIDE = 5


class Source(NamedTuple):
    """Where a side gets a unit. Those with no factory are grouped by their kind."""

    factory: str
    kind: str


Shortlist = dict[str, list[Prospect]]
"""By side. A game with no sides has the one side ""."""


@per_roster
def sources_of(roster: Roster) -> dict[str, dict[str, Source]]:
    """For each side, its troops by id, with the first of its own factories that makes each."""

    def source(side: str, unit: Unit) -> Source:
        factories = [one for one in factories_of(roster)[unit.id] if can_field(roster, side, one)]
        own_factories = [one for one in factories if one.side in (side, "")] or factories
        if own_factories:
            return Source(factory=own_factories[0].id, kind="")
        return Source(factory="", kind=unit.kind if unit.speed else "")

    fielders = fielders_of(roster)
    return {
        side: {
            unit.id: source(side, unit)
            for unit in troops_of_advice(roster)
            if not side or side in fielders[unit.id]
        }
        for side in sides_of(roster) or [""]
    }


def shortlist(
    roster: Roster, table: ForecastTable, enemies: Sequence[Unit], outcomes: Outcomes
) -> list[Shortlist]:
    """One for each enemy. `outcomes` are those at equal price, by side, troop and enemy."""
    return [
        {
            side: _worth_fighting_out(roster, [one for one in prospects if one.unit.id in sources], sources)
            for side, sources in sources_of(roster).items()
        }
        for prospects in prospects_against(roster, table, enemies, outcomes)
    ]


def _worth_fighting_out(
    roster: Roster, prospects: list[Prospect], sources: dict[str, Source]
) -> list[Prospect]:
    """Of one side's prospects: the likely counters, and whatever may have to stand in for them."""
    possible = [one for one in prospects if _can_be_fielded(roster, one)]
    prospects = [one for one in possible if not _is_makeshift(roster, one)] or possible
    likely_counters = [one for one in prospects if one.is_likely_counter]
    by_source = defaultdict(list)
    for prospect in likely_counters:
        by_source[sources[prospect.unit.id]].append(prospect)
    chosen = likely_counters[:_MOST_OF_A_SIDE]
    for of_source in by_source.values():
        chosen += _likely_cheapest([one for one in of_source if one.rank == of_source[0].rank])

    # A lone likely counter may yet fail, and then any other unit may have to stand in.
    is_well_served = len(likely_counters) > 1
    nearer = [
        one
        for one in prospects
        if not one.is_likely_counter and not (is_well_served and one.rank >= likely_counters[0].rank)
    ]
    forecast = [one for one in nearer if one.has_forecast]
    chosen += _likely_cheapest([one for one in forecast if one.rank == forecast[0].rank])
    chosen += _likely_cheapest(sorted(forecast, key=lambda one: one.guessed_price))
    chosen += _quickest_killers(nearer)
    return list({prospect.unit.id: prospect for prospect in chosen}.values())


def _can_be_fielded(roster: Roster, prospect: Prospect) -> bool:
    is_within_limit = prospect.guessed_count <= _GUESS_ERROR * (prospect.unit.most_allowed or limits.ARMY)
    return is_within_limit and can_force(roster, prospect.unit, prospect.enemy)


def _is_makeshift(roster: Roster, prospect: Prospect) -> bool:
    """Whether it is worth naming only for a side that has nothing else."""
    unit = prospect.unit
    enemy = prospect.enemy
    lets_it_escape = prospect.is_unopposed and enemy.armed and enemy.speed > unit.speed
    if lets_it_escape or prospect.is_horde:
        return True
    if prospect.rank.cannot_move:
        # A tower waits to be attacked. That does answer aircraft, which must come near to do harm.
        return enemy.layer != "air"
    return bool(enemy.speed) and roles_of(roster)[unit.id] == "siege"


def _likely_cheapest(prospects: list[Prospect]) -> list[Prospect]:
    """Of prospects in order of their guessed price, those that may turn out to be the cheapest."""
    firsts = prospects[:_MOST_OF_A_FACTORY]
    return [one for one in firsts if one.guessed_price <= _GUESS_ERROR * firsts[0].guessed_price]


def _quickest_killers(prospects: list[Prospect]) -> list[Prospect]:
    """Those to name if there is no forecast, or no army wins."""
    nearest = [one for one in prospects if one.rank == prospects[0].rank]
    if any(one.has_forecast for one in nearest):
        return []
    return sorted(nearest, key=lambda one: -one.kills_for_price)[:_MOST_OF_A_FACTORY]
