"""The units that a player can choose from, for the best army. js/model/candidates.js is its twin."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from matchups.advice.arsenal import Arsenal, can_get_at
from matchups.advice.roles import fighters_of
from matchups.combat.hit import mean_damage
from matchups.forecast.fights import Troops
from matchups.forecast.table import GROUNDS, SEA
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
    side: str
    cost: float
    reach: float
    is_likely: bool
    """To be at hand: it is of the ground, and of the enemy's level or lower."""
    factories: Collection[str]
    is_out_of_reach: bool
    """It flies or dives, and no enemy can shoot at it."""


def costs_by(roster: Roster, cost: str | None) -> Mapping[str, float]:
    return {unit.id: unit.cost[cost] for unit in roster.units.values()} if cost else roster.prices


def candidates(
    arsenal: Arsenal, enemy: Troops, choice: Choice, costs: Mapping[str, float]
) -> tuple[list[Candidate], str]:
    """In order of id. If there is none, the text is the choice that rules them all out, or "all"."""
    roster, enemies = arsenal.roster, [unit for unit, _ in enemy]
    layers = {unit.layer for unit in enemies}

    def harms(unit: Unit, other: Unit) -> bool:
        return any(weapon.does_harm and mean_damage(weapon, other, roster.rules) for weapon in unit.weapons)

    def can_meet(unit: Unit) -> bool:
        return any(harms(unit, e) and (choice.ships or can_get_at(unit, e)) for e in enemies)

    units = [
        u
        for name, u in sorted(fighters_of(roster).items())
        if costs[name] and any(harms(u, e) for e in enemies)
    ]
    if not units:
        return [], "all"
    tests: dict[str, Callable[[Unit], object]] = {
        "side": lambda u: not choice.side or u.side in (choice.side, ""),
        "built_by": lambda u: not choice.built_by or any(name in choice.built_by for name in u.built_by),
        "level": lambda u: choice.level is None or roster.levels[u.id] <= choice.level,
        "ships": can_meet,
        "towers": lambda u: choice.towers or choice.built_by or u.speed or not arsenal.has_movers,
        "without": lambda u: u.id not in choice.without,
    }
    for name, test in tests.items():
        if not (units := list(filter(test, units))):
            return [], name
    if layers == {"air"}:
        units = [unit for unit in units if unit.id in arsenal.anti_air] or units
    if "air" not in layers:
        units = [unit for unit in units if not unit.flies_past] or units
    units = [unit for unit in units if not arsenal.has_other_work(unit)] or units

    levels = [roster.levels[unit.id] for unit in enemies]
    level = choice.level or max(*levels, min(roster.levels[unit.id] for unit in units))

    def is_likely(unit: Unit) -> bool:
        is_usual = unit.layer in layers or (unit.layer == "land" and GROUNDS[enemies[0].layer] != SEA)
        return bool(choice.built_by) or (is_usual and bool(unit.speed) and roster.levels[unit.id] <= level)

    return [
        Candidate(
            unit.id,
            unit.side,
            costs[unit.id],
            max(weapon.range for weapon in unit.weapons if weapon.does_harm),
            is_likely(unit),
            () if choice.built_by else unit.built_by,
            unit.layer in {"air", "underwater"} - layers and not any(harms(e, unit) for e in enemies),
        )
        for unit in units
    ], ""
