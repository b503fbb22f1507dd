"""The units that a player can choose from, for the best army. js/model/candidates.js is its twin."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from matchups import limits
from matchups.advice.availability import (
    alike_of,
    anti_air_of,
    can_field,
    can_get_at,
    fielders_of,
    has_movers,
    has_other_work,
    is_rare,
    needs_rare_building,
    rivals_of,
)
from matchups.combat.hit import mean_damage
from matchups.forecast.fights import Troops
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit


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
    """What it replaces, and what those replace."""
    cost: float
    """What the budget pays. One that is free in the cost that counts pays for its share of a whole price."""
    stated_cost: float
    reach: float
    is_likely: bool
    """To be at hand: it is of the ground, and of the enemy's level or lower."""
    factories: Collection[str]
    is_out_of_reach: bool
    """It flies or dives, and no enemy can shoot at it."""

    def in_whole_squads(self, count: int) -> int:
        return count - count % self.squad


def costs_by(roster: Roster, cost: str | None) -> Mapping[str, float]:
    return {unit.id: unit.cost[cost] for unit in roster.units.values()} if cost else roster.prices


def candidates(
    roster: Roster, enemy: Troops, choice: Choice, costs: Mapping[str, float], usual: float
) -> tuple[list[Candidate], str]:
    """In order of id. If there is none, the text is the choice that rules them all out, or "all".

    `usual` is the enemy's cost, or else the budget.
    """
    enemies = [unit for unit, _ in enemy]
    share = usual / (sum(roster.price(unit) * count for unit, count in enemy) or usual)
    layers = {unit.layer for unit in enemies}

    def harms(unit: Unit, other: Unit) -> bool:
        return any(weapon.does_harm and mean_damage(weapon, other, roster.rules) for weapon in unit.weapons)

    def can_meet(unit: Unit) -> bool:
        return any(harms(unit, e) and (choice.ships or can_get_at(unit, e)) for e in enemies)

    units = [u for _, u in sorted(fighters_of(roster).items()) if any(harms(u, e) for e in enemies)]
    if not units:
        return [], "all"
    tests: dict[str, Callable[[Unit], object]] = {
        "side": lambda u: can_field(roster, choice.side or "", u),
        "built_by": lambda u: not choice.built_by or any(name in choice.built_by for name in u.built_by),
        "level": lambda u: choice.level is None or roster.levels[u.id] <= choice.level,
        "ships": can_meet,
        "towers": lambda u: choice.towers or choice.built_by or u.speed or not has_movers(roster),
        "without": lambda u: u.id not in choice.without,
    }
    for name, test in tests.items():
        if not (units := list(filter(test, units))):
            return [], name
    if layers == {"air"}:
        units = [unit for unit in units if unit.id in anti_air_of(roster)] or units
    if "air" not in layers:
        units = [unit for unit in units if not unit.flies_past] or units
    units = [unit for unit in units if not has_other_work(roster, unit)] or units

    levels = [roster.levels[unit.id] for unit in enemies]
    level = choice.level or max(*levels, min(roster.levels[unit.id] for unit in units))

    def is_likely(unit: Unit) -> bool:
        is_usual = unit.layer in layers or (unit.layer == "land" and GROUNDS[enemies[0].layer] != SEA)
        is_usual = (
            is_usual
            and not needs_rare_building(roster, unit)
            and bool(choice.side or not is_rare(roster, unit))
        )
        return bool(choice.built_by) or (is_usual and bool(unit.speed) and roster.levels[unit.id] <= level)

    return [
        Candidate(
            unit.id,
            alike_of(roster)[unit.id].id,
            (choice.side,) if choice.side else fielders_of(roster)[unit.id] or ("",),
            unit.most_allowed or limits.ARMY,
            unit.squad,
            rivals_of(roster, unit),
            costs[unit.id] or share * roster.prices[unit.id],
            costs[unit.id],
            max(weapon.range for weapon in unit.weapons if weapon.does_harm),
            is_likely(unit),
            () if choice.built_by else unit.built_by,
            unit.layer in {"air", "underwater"} - layers and not any(harms(e, unit) for e in enemies),
        )
        for unit in units
    ], ""
