"""Finds the units that a player can choose from for the best army. js/model/candidates.js is its twin.

Whether a unit is a candidate never depends on which other units the chosen factories and level allow. So more
factories, or a higher level, only add candidates.
"""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import (
    alike_of,
    can_field,
    can_get_at,
    fielders_of,
    has_movers,
    has_other_work,
    is_rare,
    needs_rare_building,
    rivals_of,
    with_summons,
)
from matchups.advice.forcing import can_force, weapons_against
from matchups.forecast.fights import Troops
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of, supporters_of
from matchups.roster import Roster, Unit

# Kiters that make up no more than this share of the enemy's price do not rule out what beats all the rest.
_FEW_KITERS = 0.2
_Test = Callable[[Unit], object]


@dataclass(frozen=True)
class Choice:
    """What the player says that they can build. Whatever is not given rules nothing out."""

    side: str | None = None
    level: int | None = None
    """The highest level that they have."""
    built_by: Collection[str] = ()
    """The ids of their factories."""
    without: Collection[str] = ()
    """The ids of the units that they do not want."""
    towers: bool = False
    """Whether units that cannot move are wanted too."""
    ships: bool = False
    """Whether land and sea meet at a shore, so that ships and land units can fight."""


class Candidate(NamedTuple):
    """A type of unit that an army may be made of, with all that the search needs to know of it."""

    id: str
    like: str
    """The id of the first unit that fights just as it does."""
    sides: tuple[str, ...]
    limit: int
    squad: int
    """It is bought in multiples of this."""
    rivals: frozenset[str]
    """The units that a player cannot have beside it."""
    cost: float
    """What the budget pays. One that is free in the cost that counts pays for its share of a whole price."""
    shown_cost: float
    """Its real cost in the resource that counts, which may be 0."""
    reach: float
    """The range of its longest weapon, or 0."""
    menu: Hashable
    """The same for units that every choice of factories and level allows or rules out together."""
    most_share: float
    """How much of an army's cost may go on it: the share of the enemy that cannot kite it."""
    is_likely: bool
    """Whether a player is likely to have it: a common troop of the enemy's ground, and of no later level."""
    factories: Collection[str]
    is_out_of_reach: bool
    """It flies or dives, and no enemy can shoot at it."""
    is_support: bool
    """It is never tried alone, but only added to fighters."""

    def in_whole_squads(self, count: int) -> int:
        return count - count % self.squad


def costs_by(roster: Roster, cost: str | None) -> Mapping[str, float]:
    """What each unit costs in one resource, or its whole price if no resource is named."""
    return {unit.id: unit.cost[cost] for unit in roster.units.values()} if cost else roster.prices


def price_of(roster: Roster, troops: Troops) -> float:
    return sum(roster.price(unit) * count for unit, count in troops)


def usable_units(roster: Roster, enemy: Troops, choice: Choice) -> tuple[list[Unit], str]:
    """The units that the player can send, in order of id. If a test leaves none, its name comes too."""
    units = [unit for _, unit in sorted(fighters_of(roster).items())]
    for name, test in _tests(roster, enemy, choice).items():
        units = list(filter(test, units))
        if not units:
            return [], name
    return units, ""


def _usable_support(roster: Roster, enemies: list[Unit], choice: Choice) -> list[Unit]:
    """The support units that the player can add to an army, in order of id."""
    factories = set(choice.built_by)

    def is_at_hand(unit: Unit) -> bool:
        is_built = not factories or not factories.isdisjoint(unit.built_by)
        is_in_time = choice.level is None or roster.levels[unit.id] <= choice.level
        is_wanted = unit.id not in choice.without
        return is_built and is_in_time and is_wanted and can_field(roster, choice.side or "", unit)

    def can_come_along(unit: Unit) -> bool:
        is_troop = bool(factories or choice.towers or unit.speed or not has_movers(roster))
        is_at_sea = GROUNDS[unit.layer] == SEA
        has_ground = any(is_at_sea == (GROUNDS[enemy.layer] == SEA) for enemy in enemies)
        return is_troop and (choice.ships or unit.layer == "air" or has_ground)

    units = [unit for _, unit in sorted(supporters_of(roster).items())]
    return [unit for unit in units if is_at_hand(unit) and can_come_along(unit)]


def _tests(roster: Roster, enemy: Troops, choice: Choice) -> dict[str, _Test]:
    """What a unit must pass, in order. Each name has a phrase in wording/armies.py that tells the remedy."""
    enemies = with_summons(roster, (unit for unit, _ in enemy))

    def is_of_side(unit: Unit) -> bool:
        return can_field(roster, choice.side or "", unit)

    def is_wanted(unit: Unit) -> bool:
        return unit.id not in choice.without

    def can_meet(unit: Unit) -> bool:
        reachable = (other for other in enemies if choice.ships or can_get_at(unit, other))
        return any(weapons_against(roster, unit, other) for other in reachable)

    def is_troop(unit: Unit) -> bool:
        return bool(choice.towers or unit.speed or not has_movers(roster))

    of_side = [unit for unit in fighters_of(roster).values() if is_of_side(unit) and is_wanted(unit)]
    is_suited = _suitability(roster, enemies, list(filter(can_meet, filter(is_troop, of_side))), choice)
    factories = set(choice.built_by)
    return {
        "all": lambda unit: any(weapons_against(roster, unit, other) for other in enemies),
        "side": is_of_side,
        "built_by": lambda unit: not factories or (is_suited(unit) and factories.intersection(unit.built_by)),
        "level": lambda unit: (
            is_suited(unit) and (choice.level is None or roster.levels[unit.id] <= choice.level)
        ),
        "ships": can_meet,
        "towers": lambda unit: factories or is_troop(unit),
        "without": is_wanted,
        "kiting": lambda unit: _most_share(roster, unit, enemy) > 0,
    }


def _suitability(roster: Roster, enemies: list[Unit], troops: list[Unit], choice: Choice) -> _Test:
    """Makes a test for the kind of unit that the job calls for.

    A preference that none of `troops` meets is dropped, so that the test never rules them all out.
    """
    is_at_sea = choice.ships or any(GROUNDS[enemy.layer] == SEA for enemy in enemies)
    has_aircraft = any(enemy.layer == "air" for enemy in enemies)
    preferences: list[_Test] = [
        lambda unit: has_aircraft or not unit.flies_past,
        lambda unit: not has_other_work(roster, unit),
    ]
    # Ships can shoot at aircraft, but only a player who names a shipyard is known to have any water.
    if not (is_at_sea or choice.built_by):
        preferences.append(lambda unit: GROUNDS[unit.layer] != SEA)
    kept: list[_Test] = []
    for preference in preferences:
        if any(map(preference, troops)):
            troops = list(filter(preference, troops))
            kept.append(preference)
    return lambda unit: all(preference(unit) for preference in kept)


def _most_share(roster: Roster, unit: Unit, enemy: Troops) -> float:
    """How much of an army's cost may go on this unit. It is 0 if all that the unit harms can kite it."""
    targets = [
        (other, count)
        for other, count in _with_free_summons(roster, enemy)
        if weapons_against(roster, unit, other)
    ]
    kiters = [(other, count) for other, count in targets if not can_force(roster, unit, other)]
    if len(kiters) == len(targets):
        return 0
    kiting_share = price_of(roster, kiters) / (price_of(roster, enemy) or 1)
    return 1 if kiting_share <= _FEW_KITERS else 1 - kiting_share


def _with_free_summons(roster: Roster, enemy: Troops) -> Troops:
    """The enemy, and a count of 0 for each unit that it summons, as those add nothing to its price."""
    units = with_summons(roster, (unit for unit, _ in enemy))
    return [*enemy, *((unit, 0) for unit in units[len(enemy) :])]


def candidates(
    roster: Roster, enemy: Troops, choice: Choice, costs: Mapping[str, float], usual: float
) -> tuple[list[Candidate], str]:
    """The usable units as candidates, and the name of the test that leaves none, if any.

    `usual` is the enemy's cost, or the budget if the enemy costs nothing.
    """
    units, ruled_out_by = usable_units(roster, enemy, choice)
    if not units:
        return [], ruled_out_by
    enemies = [unit for unit, _ in enemy]
    cost_for_price = usual / (price_of(roster, enemy) or usual)
    first_level = min(roster.levels[unit.id] for unit in units)
    level = choice.level or max(first_level, *(roster.levels[unit.id] for unit in enemies))
    support = _usable_support(roster, enemies, choice)
    types = [
        Candidate(
            id=unit.id,
            like=alike_of(roster)[unit.id].id,
            sides=(choice.side,) if choice.side else fielders_of(roster)[unit.id] or ("",),
            limit=unit.most_allowed or limits.ARMY,
            squad=unit.squad,
            rivals=rivals_of(roster, unit),
            cost=costs[unit.id] or cost_for_price * roster.prices[unit.id],
            shown_cost=costs[unit.id],
            reach=max((weapon.range for weapon in unit.weapons if weapon.does_harm), default=0),
            menu=(unit.side, roster.levels[unit.id], unit.built_by, unit.layer, bool(unit.speed)),
            most_share=1 if is_support else _most_share(roster, unit, enemy),
            is_likely=bool(choice.built_by) or _is_likely(roster, unit, enemies, choice, level),
            factories=() if choice.built_by else unit.built_by,
            is_out_of_reach=not is_support and _is_out_of_reach(roster, unit, enemies),
            is_support=is_support,
        )
        for group, is_support in ((units, False), (support, True))
        for unit in group
    ]
    return types, ""


def _is_likely(roster: Roster, unit: Unit, enemies: list[Unit], choice: Choice, level: int) -> bool:
    """Whether a player at this level, who has named no factories, is likely to have the unit."""
    shares_a_layer = any(enemy.layer == unit.layer for enemy in enemies)
    is_on_their_ground = shares_a_layer or (unit.layer == "land" and GROUNDS[enemies[0].layer] != SEA)
    is_common = not needs_rare_building(roster, unit) and bool(choice.side or not is_rare(roster, unit))
    return is_on_their_ground and is_common and bool(unit.speed) and roster.levels[unit.id] <= level


def _is_out_of_reach(roster: Roster, unit: Unit, enemies: list[Unit]) -> bool:
    """Whether it flies or dives where no enemy does, and none can shoot at it."""
    if unit.layer not in ("air", "underwater"):
        return False
    everyone = with_summons(roster, enemies)
    return not any(enemy.layer == unit.layer or weapons_against(roster, enemy, unit) for enemy in everyone)
