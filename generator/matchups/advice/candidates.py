"""The units that a player can choose from, for the best army. js/model/candidates.js is its twin.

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
)
from matchups.advice.forcing import can_force, weapons_against
from matchups.forecast.fights import Troops
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit

# A few fast shooters among the enemy do not rule out what beats all the rest.
_FEW_KITERS = 0.2
_Test = Callable[[Unit], object]


@dataclass(frozen=True)
class Choice:
    side: str | None = None
    level: int | None = None
    """The highest."""
    built_by: Collection[str] = ()
    without: Collection[str] = ()
    towers: bool = False
    ships: bool = False


class Candidate(NamedTuple):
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
    reach: float
    menu: Hashable
    """The same for units that every choice of factories and level allows or rules out together."""
    most_share: float
    """How much of an army's cost may go on it: the share of the enemy that cannot kite it."""
    is_likely: bool
    """To be at hand: it is of the ground, and of the enemy's level or lower."""
    factories: Collection[str]
    is_out_of_reach: bool
    """It flies or dives, and no enemy can shoot at it."""

    def in_whole_squads(self, count: int) -> int:
        return count - count % self.squad


def costs_by(roster: Roster, cost: str | None) -> Mapping[str, float]:
    return {unit.id: unit.cost[cost] for unit in roster.units.values()} if cost else roster.prices


def price_of(roster: Roster, troops: Troops) -> float:
    return sum(roster.price(unit) * count for unit, count in troops)


def usable_units(roster: Roster, enemy: Troops, choice: Choice) -> tuple[list[Unit], str]:
    """In order of id. If there is none, the text names what rules them all out."""
    enemies = [unit for unit, _ in enemy]

    def can_meet(unit: Unit) -> bool:
        return any(
            weapons_against(roster, unit, e) and (choice.ships or can_get_at(unit, e)) for e in enemies
        )

    def is_troop(unit: Unit) -> bool:
        return bool(choice.towers or unit.speed or not has_movers(roster))

    units = [unit for _, unit in sorted(fighters_of(roster).items())]
    of_side = [u for u in units if can_field(roster, choice.side or "", u) and u.id not in choice.without]
    is_suited = _suitability(roster, enemies, [u for u in of_side if is_troop(u) and can_meet(u)], choice)
    tests: dict[str, _Test] = {
        "all": lambda u: any(weapons_against(roster, u, e) for e in enemies),
        "side": lambda u: can_field(roster, choice.side or "", u),
        "built_by": lambda u: (
            not choice.built_by or (is_suited(u) and set(u.built_by) & set(choice.built_by))
        ),
        "level": lambda u: is_suited(u) and (choice.level is None or roster.levels[u.id] <= choice.level),
        "ships": can_meet,
        "towers": lambda u: choice.built_by or is_troop(u),
        "without": lambda u: u.id not in choice.without,
        "kiting": lambda u: _most_share(roster, u, enemy) > 0,
    }
    for name, test in tests.items():
        if not (units := list(filter(test, units))):
            return [], name
    return units, ""


def _suitability(roster: Roster, enemies: list[Unit], troops: list[Unit], choice: Choice) -> _Test:
    """A test for the kind of unit that the job calls for. It asks for no kind that all of `troops` lack."""
    is_at_sea = choice.ships or any(GROUNDS[enemy.layer] == SEA for enemy in enemies)
    has_aircraft = any(enemy.layer == "air" for enemy in enemies)
    wishes: list[_Test] = [
        lambda u: has_aircraft or not u.flies_past,
        lambda u: not has_other_work(roster, u),
    ]
    # Ships can shoot at aircraft, but only a player who names a shipyard is known to have any water.
    if not (is_at_sea or choice.built_by):
        wishes.append(lambda u: GROUNDS[u.layer] != SEA)
    kept: list[_Test] = []
    for wish in wishes:
        if any(map(wish, troops)):
            troops = list(filter(wish, troops))
            kept.append(wish)
    return lambda unit: all(wish(unit) for wish in kept)


def _most_share(roster: Roster, unit: Unit, enemy: Troops) -> float:
    targets = [(other, count) for other, count in enemy if weapons_against(roster, unit, other)]
    kiters = [(other, count) for other, count in targets if not can_force(roster, unit, other)]
    if len(kiters) == len(targets):
        return 0
    kiting_share = price_of(roster, kiters) / (price_of(roster, enemy) or 1)
    return 1 if kiting_share <= _FEW_KITERS else 1 - kiting_share


def candidates(
    roster: Roster, enemy: Troops, choice: Choice, costs: Mapping[str, float], usual: float
) -> tuple[list[Candidate], str]:
    """As `usable_units`, with all that the search needs. `usual` is the enemy's cost, or else the budget."""
    units, ruled_out_by = usable_units(roster, enemy, choice)
    if not units:
        return [], ruled_out_by
    enemies = [unit for unit, _ in enemy]
    layers = {unit.layer for unit in enemies}
    cost_for_price = usual / (price_of(roster, enemy) or usual)
    first_level = min(roster.levels[unit.id] for unit in units)
    level = choice.level or max(first_level, *(roster.levels[unit.id] for unit in enemies))

    def is_likely(unit: Unit) -> bool:
        is_on_their_ground = unit.layer in layers or (
            unit.layer == "land" and GROUNDS[enemies[0].layer] != SEA
        )
        is_common = not needs_rare_building(roster, unit) and bool(choice.side or not is_rare(roster, unit))
        return is_on_their_ground and is_common and bool(unit.speed) and roster.levels[unit.id] <= level

    def is_out_of_reach(unit: Unit) -> bool:
        is_hidden = unit.layer in {"air", "underwater"} - layers
        return is_hidden and not any(weapons_against(roster, other, unit) for other in enemies)

    return [
        Candidate(
            id=unit.id,
            like=alike_of(roster)[unit.id].id,
            sides=(choice.side,) if choice.side else fielders_of(roster)[unit.id] or ("",),
            limit=unit.most_allowed or limits.ARMY,
            squad=unit.squad,
            rivals=rivals_of(roster, unit),
            cost=costs[unit.id] or cost_for_price * roster.prices[unit.id],
            shown_cost=costs[unit.id],
            reach=max(weapon.range for weapon in unit.weapons if weapon.does_harm),
            menu=(unit.side, roster.levels[unit.id], unit.built_by, unit.layer, bool(unit.speed)),
            most_share=_most_share(roster, unit, enemy),
            is_likely=bool(choice.built_by) or is_likely(unit),
            factories=() if choice.built_by else unit.built_by,
            is_out_of_reach=is_out_of_reach(unit),
        )
        for unit in units
    ], ""
