"""The units that a player can choose from, for the search for the best army."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from matchups.analysis.best_army import Candidate
from matchups.combat.hit import hit_damage
from matchups.forecast.fights import Army
from matchups.forecast.figures import GROUNDS, SEA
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


def costs_by(roster: Roster, cost: str | None) -> Mapping[str, float]:
    return {unit.id: unit.cost[cost] for unit in roster.units.values()} if cost else roster.prices


def candidates(roster: Roster, enemy: Army, choice: Choice, costs: Mapping[str, float]) -> list[Candidate]:
    """In order of id."""
    enemies = [roster.units[name] for name in enemy]
    is_at_sea = any(GROUNDS[unit.layer] == SEA for unit in enemies)
    can_move = any(unit.speed for unit in roster.fighters.values())

    def is_allowed(unit: Unit) -> bool:
        return (
            choice.side in (None, unit.side)
            and (choice.level is None or (unit.level or 0) <= choice.level)
            and (not choice.built_by or any(builder in choice.built_by for builder in unit.built_by))
            and unit.id not in choice.without
            and (choice.towers or bool(unit.speed) or not can_move)
            and (choice.ships or is_at_sea or GROUNDS[unit.layer] != SEA)
            and any(
                w.does_harm and hit_damage(w, other, roster.rules) for w in unit.weapons for other in enemies
            )
        )

    return [
        Candidate(name, costs[name], max(weapon.range for weapon in unit.weapons if weapon.does_harm))
        for name, unit in sorted(roster.fighters.items())
        if costs[name] and is_allowed(unit)
    ]
