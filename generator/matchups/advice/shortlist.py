"""Takes the first step towards a unit's counters: it picks the troops of each side that are worth fighting
out.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import (
    can_field,
    factories_of,
    fielders_of,
    sides_of,
    usual_count,
)
from matchups.advice.forcing import can_force
from matchups.advice.forecasts import Outcomes
from matchups.advice.prospects import Prospect, lets_it_escape, prospects_against, troops_of_advice
from matchups.advice.suitability import is_makeshift, is_meant_for, is_prey_of
from matchups.forecast.table import ForecastTable
from matchups.roster import Roster, Unit, per_roster

# Of the units that compete for one place in a list, so many are fought out.
_MOST_FOR_A_PLACE = 3
# A guessed count or price may be too high by this factor, so a unit that misses by less is still fought out.
_GUESS_ERROR = 1.6
# So many of a side's likeliest counters are fought out, whichever factories they come from.
_MOST_OF_A_SIDE = 5
# A swarm, or a unit that the enemy is made to kill, must win for at most this share of the enemy's price.
_CLEAR_SAVING = 0.8
# A swarm has more units than this, and more than so many for each enemy.
_LEAST_SWARM = 60
_SWARM_FOR_EACH = 4


class Source(NamedTuple):
    """Where a side gets a unit. Those with no factory are grouped by their kind."""

    factory: str
    kind: str


_Test = Callable[[Prospect], bool]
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
    """A shortlist for each enemy. `outcomes` are those at equal price, by army, troop and enemy."""
    return [
        _of_each_side(roster, prospects) for prospects in prospects_against(roster, table, enemies, outcomes)
    ]


def _of_each_side(roster: Roster, prospects: list[Prospect]) -> Shortlist:
    """The shortlist from all the prospects against one enemy."""
    known: dict[str, bool] = {}

    def is_suitable(prospect: Prospect) -> bool:
        """It is judged only once, though many sides may share the unit."""
        if prospect.unit.id not in known:
            known[prospect.unit.id] = _is_suitable(roster, prospect)
        return known[prospect.unit.id]

    # A side for which a strict test leaves nothing falls back on the next.
    tests: list[_Test] = [is_suitable, partial(_is_possible, roster), _is_within_limit]
    return {
        side: _worth_fighting_out(
            roster, [one for one in prospects if one.unit.id in sources], sources, tests
        )
        for side, sources in sources_of(roster).items()
    }


def _worth_fighting_out(
    roster: Roster, prospects: list[Prospect], sources: dict[str, Source], tests: Sequence[_Test]
) -> list[Prospect]:
    """Of one side's prospects: the likely counters, and whatever may have to stand in for them."""
    for is_allowed in tests:
        likely = [one for one in prospects if one.is_likely_counter and is_allowed(one)]
        likely.sort(key=lambda one: (one.rank, not is_meant_for(roster, one.unit, one.enemy)))
        chosen = _best_of_the_likely(likely, sources) + _stand_ins(prospects, likely, is_allowed)
        if chosen:
            return list({prospect.unit.id: prospect for prospect in chosen}.values())
    return []


def _best_of_the_likely(likely: list[Prospect], sources: dict[str, Source]) -> list[Prospect]:
    """The first usual and later troops, and the best of each factory, of the air, of the sea and so on."""
    usual = [one for one in likely if one.rank.is_usual]
    later = [one for one in likely if not (one.rank.is_usual or one.rank.is_aside)]
    aside = [one for one in likely if one.rank.is_aside]
    chosen = usual[:_MOST_OF_A_SIDE] + later[:_MOST_FOR_A_PLACE]
    chosen += _best_of_each(usual, lambda one: sources[one.unit.id])
    chosen += _best_of_each(aside, lambda one: one.unit.layer)
    return chosen


def _stand_ins(prospects: list[Prospect], likely: list[Prospect], is_allowed: _Test) -> list[Prospect]:
    """The units to fall back on where likely counters are few, as a lone one may yet fail."""
    usual_counters = sum(one.rank.is_usual for one in likely)
    if usual_counters > 1:
        return []
    others = [one for one in prospects if not one.is_likely_counter]
    by_price = sorted((one for one in others if one.has_forecast), key=lambda one: one.guessed_price)
    chosen = _likely_cheapest(one for one in by_price if one.rank.is_usual and is_allowed(one))
    if len(likely) < 2:
        chosen += _likely_cheapest(filter(is_allowed, by_price))
    if not usual_counters:
        chosen += _quickest_killers([one for one in others if not one.has_forecast and is_allowed(one)])
    return chosen


def _is_within_limit(prospect: Prospect) -> bool:
    """Whether the game may allow a player as many as it takes."""
    return prospect.guessed_count <= _GUESS_ERROR * (prospect.unit.most_allowed or limits.ARMY)


def _is_possible(roster: Roster, prospect: Prospect) -> bool:
    """Whether a player can have enough of them, and they can make the enemy fight."""
    return _is_within_limit(prospect) and can_force(roster, prospect.unit, prospect.enemy)


def _is_suitable(roster: Roster, prospect: Prospect) -> bool:
    """Whether a good player would choose it against this enemy."""
    unit = prospect.unit
    enemy = prospect.enemy
    is_outrun = prospect.is_unopposed and enemy.layer != "air" and lets_it_escape(unit, enemy)
    if is_outrun or prospect.is_horde or is_makeshift(roster, unit, enemy):
        return False
    enemy_count = usual_count(roster, enemy)
    is_swarm = prospect.guessed_count > max(_LEAST_SWARM, _SWARM_FOR_EACH * enemy_count)
    saves_little = prospect.guessed_price > _CLEAR_SAVING * enemy_count * roster.prices[enemy.id]
    if saves_little and (is_swarm or is_prey_of(roster, unit, enemy)):
        return False
    return _is_possible(roster, prospect)


def _best_of_each(prospects: list[Prospect], group_of: Callable[[Prospect], Hashable]) -> list[Prospect]:
    """From each group, the likely cheapest of those that have the group's best rank."""
    groups = defaultdict(list)
    for prospect in prospects:
        groups[group_of(prospect)].append(prospect)
    nearest = [[one for one in group if one.rank == group[0].rank] for group in groups.values()]
    return [prospect for group in nearest for prospect in _likely_cheapest(group)]


def _likely_cheapest(prospects: Iterable[Prospect]) -> list[Prospect]:
    """Of the first few prospects, those that may turn out to be cheaper than the very first."""
    firsts = list(islice(prospects, _MOST_FOR_A_PLACE))
    return [one for one in firsts if one.guessed_price <= _GUESS_ERROR * firsts[0].guessed_price]


def _quickest_killers(prospects: list[Prospect]) -> list[Prospect]:
    """Those to name where there is no forecast. Against blasts and spells, a tough shooter is safest."""

    def merit(prospect: Prospect) -> tuple[bool, float]:
        unit = prospect.unit
        if not prospect.enemy.uncounted:
            return True, prospect.kills_for_price
        shoots = not all(weapon.melee for weapon in unit.weapons)
        return shoots, prospect.kills_for_price * (unit.hit_points + unit.shield)

    nearest = [one for one in prospects if one.rank == prospects[0].rank]
    return sorted(nearest, key=merit, reverse=True)[:_MOST_FOR_A_PLACE]
