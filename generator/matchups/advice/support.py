"""Works out what a unit that helps others adds to an army. docs/advice.md gives the method.

A few of it join a dozen companions, and fight ever more of those same companions until the fight is even.
"""

from collections import defaultdict
from math import inf, log
from statistics import median
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import fielders_of, has_movers, is_rare, lines_of
from matchups.advice.forcing import reach_against, weapons_against
from matchups.advice.fronts import why_no_forecast
from matchups.advice.prospects import troops_of_advice
from matchups.combat.hit import can_aim
from matchups.forecast.fights import Fight, Forecaster
from matchups.forecast.result import Forecast
from matchups.forecast.table import GROUNDS
from matchups.roles import is_support, needs_orders, roles_of
from matchups.roster import Roster, Unit, per_roster
from matchups.support_roles import disables, is_factory

_COMPANIONS = 12
_SUPPORTERS = 2
MOST_EXTRA = 24
# The numbers of extra enemies that are tried together. Only an army that beat them all goes on to the next.
_BATCHES = range(6), range(6, 13), range(13, MOST_EXTRA + 1)
# The roles of the troops that make up the body of an army.
_PLAIN_ROLES = "melee", "fast melee", "ranged", "fast ranged", "assault", "raider", "riot", "skirmisher"
# The ranges of a unit's two companions differ by more than this factor.
_OTHER_RANGE = 1.5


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
    # Even a hero leads the usual troops, and not a dozen giants of his own price.
    price = min(roster.prices[unit.id] or inf, median(roster.prices[troop.id] for troop in troops))
    first, *others = sorted(troops, key=lambda troop: _unfitness(roster, unit, troop, price))
    seconds = [troop for troop in others if _is_counterpart(roster, unit, first, troop)]
    return [first, *seconds[:1]]


def _is_counterpart(roster: Roster, unit: Unit, first: Unit, troop: Unit) -> bool:
    """Whether a troop is as much at hand as the first companion, and fights at a quite different range."""
    is_in_time = roster.levels[troop.id] <= max(roster.levels[unit.id], roster.levels[first.id])
    is_alongside = troop.layer == first.layer and roles_of(roster)[troop.id] not in ("anti-air", "siege")
    shorter, longer = sorted(reach_against(roster, one, one) for one in (first, troop))
    return is_in_time and is_alongside and longer > _OTHER_RANGE * shorter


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


def _unfitness(roster: Roster, unit: Unit, troop: Unit, price: float) -> _Unfitness:
    return _Unfitness(
        is_on_other_ground=GROUNDS[troop.layer] != GROUNDS["land" if unit.layer == "air" else unit.layer],
        comes_later=roster.levels[troop.id] > roster.levels[unit.id],
        is_specialist=roles_of(roster)[troop.id] not in _PLAIN_ROLES,
        has_help_of_its_own=bool(troop.heals or troop.auras or troop.summons),
        is_rare=not unit.side and is_rare(roster, troop),
        is_of_other_side=troop.side not in (unit.side, ""),
        price_gap=abs(log(roster.prices[troop.id] / price)),
    )


def _group_size(unit: Unit, wanted: int) -> int:
    """The nearest that whole squads and the unit's limit allow."""
    size = unit.squad * max(1, wanted // unit.squad)
    return min(size, unit.most_allowed or size)


def _supporters(unit: Unit) -> int:
    """Like auras do not stack, so one bearer shows all that an aura does."""
    has_only_auras = not (unit.heals or unit.summons or any(map(disables, unit.weapons)))
    return _group_size(unit, 1 if unit.unique or has_only_auras else _SUPPORTERS)


@per_roster
def contributions_of(roster: Roster) -> dict[str, list[Contribution]]:
    """What each support unit adds, and each fighter or hero that heals, summons or has an aura, by id.

    The fights of all of them are played together, in a few batches. Nobody kites in them.
    """
    armies = [army for unit in roster.units.values() for army in armies_with(roster, unit)]
    results: list[list[Forecast]] = [[] for _ in armies]
    forecaster = Forecaster(roster, kites=None)
    for extras in _BATCHES:
        unbeaten = [place for place, so_far in enumerate(results) if all(map(_is_win, so_far))]
        tries = [(place, extra) for place in unbeaten for extra in extras]
        played = forecaster.play([armies[place]._replace(extra=extra).fight for place, extra in tries])
        for (place, _), result in zip(tries, played, strict=True):
            results[place].append(result)
    contributions = defaultdict(list)
    for army, of_army in zip(armies, results, strict=True):
        if not any(result.blind_spot for result in of_army):
            contributions[army.unit.id].append(most_even(army, of_army))
    return dict(contributions)


def _is_win(result: Forecast) -> bool:
    return result.right_health == 0 and not result.is_slow


def most_even(army: Contribution, results: list[Forecast]) -> Contribution:
    """Its last win or first loss, whichever is closer. `results` go by the number of extra enemies."""
    first_loss = next((extra for extra, result in enumerate(results) if not _is_win(result)), None)
    if first_loss is None:
        return army._replace(extra=len(results) - 1, is_lower_bound=True)
    last_win = max(0, first_loss - 1)
    return army._replace(extra=min(last_win, first_loss, key=lambda extra: abs(results[extra].lead)))


def armies_with(roster: Roster, unit: Unit) -> list[Contribution]:
    """The unit with each of its companions, before anything is known of what it adds."""
    helps_an_army = is_support(roster, unit) or unit.heals or unit.auras or unit.summons
    if not helps_an_army or needs_orders(unit) or is_factory(roster, unit):
        return []
    armies = [
        Contribution(unit, _supporters(unit), troop, _group_size(troop, _COMPANIONS), 0, is_lower_bound=False)
        for troop in companions_of(roster, unit)
    ]
    return [army for army in armies if army.companions + max(army.number, MOST_EXTRA) <= limits.ARMY]
