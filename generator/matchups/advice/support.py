"""Works out what a unit that helps others adds to an army. docs/advice.md gives the method.

A few of it join a dozen companions, and fight ever more of those same companions until the fight is even.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import fielders_of, has_movers, is_rare, lines_of
from matchups.advice.forcing import weapons_against
from matchups.advice.fronts import why_no_forecast
from matchups.advice.prospects import troops_of_advice
from matchups.combat.hit import can_aim
from matchups.forecast.fights import Fight, Forecaster
from matchups.forecast.result import Forecast
from matchups.forecast.table import GROUNDS
from matchups.roles import is_support, roles_of
from matchups.roster import Roster, Unit, per_roster
from matchups.support_roles import disables, helps_others

_COMPANIONS = 12
_SUPPORTERS = 2
# The search for the even fight gives up at this many more companions. It takes five halvings to get there.
_MOST_EXTRA = 31
# The roles of the troops that make up the body of an army, by where they stand in it.
_FRONT_ROLES = frozenset({"melee", "fast melee", "assault", "raider", "riot"})
_BACK_ROLES = frozenset({"ranged", "fast ranged", "skirmisher"})


class Contribution(NamedTuple):
    """So many of a unit, with so many companions, are a match for `extra` more of those companions."""

    unit: Unit
    number: int
    companion: Unit
    companions: int
    extra: int
    is_lower_bound: bool
    """They beat even this many more, which is the most that is tried."""

    @property
    def fight(self) -> Fight:
        ours = [(self.companion, self.companions), (self.unit, self.number)]
        return ours, [(self.companion, self.companions + self.extra)]


class _Unfitness(NamedTuple):
    """Sorts a unit's companions with the most natural first."""

    is_on_other_ground: bool
    comes_later: bool
    is_specialist: bool
    has_help_of_its_own: bool
    is_rare: bool
    is_of_other_side: bool
    price_gap: float


def companions_of(roster: Roster, unit: Unit) -> list[Unit]:
    """The troop that a player would most likely send with it, and one that stands elsewhere in an army."""
    troops = [troop for troop in troops_of_advice(roster) if _can_accompany(roster, unit, troop)]
    if not troops:
        return []
    first, *others = sorted(troops, key=lambda troop: _unfitness(roster, unit, troop))
    roles = roles_of(roster)
    other_roles = _BACK_ROLES if roles[first.id] in _FRONT_ROLES else _FRONT_ROLES
    latest_level = max(roster.levels[unit.id], roster.levels[first.id])
    seconds = [
        troop
        for troop in others
        if roles[troop.id] in other_roles and roster.levels[troop.id] <= latest_level
    ]
    return [first, *seconds[:1]]


def _can_accompany(roster: Roster, unit: Unit, troop: Unit) -> bool:
    """Whether one side can have both, and a fight among such troops shows what the unit does."""
    sides = fielders_of(roster)[unit.id]
    shares_a_side = not sides or not set(sides).isdisjoint(fielders_of(roster)[troop.id])
    if not shares_a_side or troop.id in lines_of(roster)[unit.id] or why_no_forecast(troop):
        return False
    moves = bool(troop.speed) or not has_movers(roster)
    # An armed unit that the troop cannot hit would beat any number of it in the end.
    can_be_beaten = not unit.armed or bool(weapons_against(roster, troop, unit))
    return moves and can_be_beaten and bool(weapons_against(roster, troop, troop)) and _acts_on(unit, troop)


def _acts_on(unit: Unit, troop: Unit) -> bool:
    """Whether any of its abilities does anything in a fight among such troops."""
    reached = [aura.units for aura in unit.auras]
    if unit.heals:
        reached.append(unit.heals.units)
    return (
        bool(unit.summons)
        or any(ids is None or troop.id in ids for ids in reached)
        or any(disables(weapon) and can_aim(weapon, troop) for weapon in unit.weapons)
    )


def _unfitness(roster: Roster, unit: Unit, troop: Unit) -> _Unfitness:
    price = roster.prices[unit.id]
    return _Unfitness(
        is_on_other_ground=GROUNDS[troop.layer] != GROUNDS["land" if unit.layer == "air" else unit.layer],
        comes_later=roster.levels[troop.id] > roster.levels[unit.id],
        is_specialist=roles_of(roster)[troop.id] not in _FRONT_ROLES | _BACK_ROLES,
        has_help_of_its_own=bool(troop.heals or troop.auras or troop.summons),
        is_rare=not unit.side and is_rare(roster, troop),
        is_of_other_side=troop.side not in (unit.side, ""),
        price_gap=abs(log(roster.prices[troop.id] / price)) if price else roster.prices[troop.id],
    )


def _group_size(unit: Unit, wanted: int) -> int:
    """The nearest that whole squads and the unit's limit allow."""
    size = unit.squad * max(1, wanted // unit.squad)
    return min(size, unit.most_allowed or size)


def _supporters(unit: Unit) -> int:
    """Like auras do not stack, so one bearer shows all that an aura does."""
    has_only_auras = not (unit.heals or unit.summons or any(map(disables, unit.weapons)))
    return _group_size(unit, 1 if unit.unique or has_only_auras else _SUPPORTERS)


@dataclass
class _Search:
    """Halves the range between the most extra enemies that an army beats and the fewest that it does not."""

    army: Contribution
    beaten: int = 0
    unbeaten: int = _MOST_EXTRA + 1
    lead_when_winning: float = 0
    lead_when_losing: float = 0
    has_forecast: bool = True

    @property
    def is_open(self) -> bool:
        return self.has_forecast and self.unbeaten - self.beaten > 1

    @property
    def next_try(self) -> Contribution:
        return self.army._replace(extra=(self.beaten + self.unbeaten) // 2)

    def narrow(self, result: Forecast) -> None:
        """Takes in the result of `next_try`."""
        if result.chance is None:
            self.has_forecast = False
        elif result.right_health == 0 and not result.is_slow:
            self.beaten = self.next_try.extra
            self.lead_when_winning = result.lead
        else:
            self.unbeaten = self.next_try.extra
            self.lead_when_losing = result.lead

    def nearest_to_even(self) -> Contribution:
        if self.beaten == _MOST_EXTRA:
            return self.army._replace(extra=self.beaten, is_lower_bound=True)
        is_narrow_loss = abs(self.lead_when_losing) < self.lead_when_winning
        return self.army._replace(extra=self.unbeaten if is_narrow_loss else self.beaten)


@per_roster
def contributions_of(roster: Roster) -> dict[str, list[Contribution]]:
    """What each support unit adds, and each fighter or hero that heals, summons or has an aura, by id.

    The fights of all of them are played together, in six batches. Nobody kites in them.
    """
    searches = [_Search(army) for unit in roster.units.values() for army in _armies_with(roster, unit)]
    forecaster = Forecaster(roster, kites=None)
    for search, result in zip(searches, forecaster.play([one.army.fight for one in searches]), strict=True):
        search.lead_when_winning = result.lead
    while still_open := [search for search in searches if search.is_open]:
        results = forecaster.play([search.next_try.fight for search in still_open])
        for search, result in zip(still_open, results, strict=True):
            search.narrow(result)
    contributions = defaultdict(list)
    for search in searches:
        if search.has_forecast:
            contributions[search.army.unit.id].append(search.nearest_to_even())
    return dict(contributions)


def _armies_with(roster: Roster, unit: Unit) -> list[Contribution]:
    """The unit with each of its companions, before anything is known of what it adds."""
    if not (helps_others(unit) and (is_support(roster, unit) or unit.heals or unit.auras or unit.summons)):
        return []
    armies = [
        Contribution(unit, _supporters(unit), troop, _group_size(troop, _COMPANIONS), 0, is_lower_bound=False)
        for troop in companions_of(roster, unit)
    ]
    return [army for army in armies if army.companions + max(army.number, _MOST_EXTRA) <= limits.ARMY]
