"""What a player is likely to have at hand, which decides the order of all advice."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from statistics import median

from matchups.advice.roles import air_weapons, fighters_of, roles_of
from matchups.forecast.table import GROUNDS, LAND, SEA
from matchups.roster import Roster, Unit


class Arsenal:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.roles, for_aircraft = roles_of(roster), air_weapons(roster)
        self.anti_air = {name for name, u in roster.units.items() if for_aircraft.intersection(u.weapons)}
        """Whatever else they do."""
        self.sides = [side for side in roster.sides if side and side in self._fighters_by_side]
        """Those with fighters of their own."""
        self.has_movers = any(unit.speed for unit in fighters_of(roster).values())
        self._usual_price = median([roster.prices[name] for name in fighters_of(roster)] or [0])

    @cached_property
    def _fighters_by_side(self) -> dict[str, list[Unit]]:
        found = defaultdict(list)
        for unit in fighters_of(self.roster).values():
            found[unit.side].append(unit)
        return found

    def has_other_work(self, unit: Unit) -> bool:
        return self.roles[unit.id] in ("builder", "commander", "factory", "scout")

    def price_cap(self, enemy: Unit) -> float:
        """Nobody builds a superweapon against a tank."""
        price, usual = self.roster.price(enemy), self._usual_price
        return max(3 * usual, min(6 * price, 20 * usual), 1.5 * price)

    @cached_property
    def factories(self) -> dict[str, list[Unit]]:
        """Where each unit that moves comes from, the earliest first."""
        roster, found = self.roster, {}
        for unit in roster.units.values():
            builders = [roster.units[name] for name in unit.built_by if name in roster.playable]
            own = [builder for builder in builders if builder.side == unit.side] or builders
            fixed = [builder for builder in own if unit.speed and not builder.speed]
            found[unit.id] = sorted(fixed, key=lambda b: (roster.levels[b.id], roster.prices[b.id]))
        return found

    @cached_property
    def alike(self) -> dict[str, list[Unit]]:
        """For each fighter, those with its figures, itself included. Sides may share one unit."""
        groups = defaultdict(list)
        for unit in fighters_of(self.roster).values():
            groups[_figures(unit)].append(unit)
        return {unit.id: group for group in groups.values() for unit in group}

    def sides_with(self, unit: Unit) -> int:
        """How many sides have this fighter, or one just like it."""
        return len({other.side for other in self.alike[unit.id]}) if unit.side else len(self.sides) + 1


def can_get_at(unit: Unit, other: Unit) -> bool:
    return {GROUNDS[unit.layer], GROUNDS[other.layer]} != {LAND, SEA}


def _figures(unit: Unit) -> Hashable:
    weapons = [repr(replace(weapon, id="", name="")) for weapon in unit.weapons]
    body = unit.hit_points, unit.shield, unit.speed, unit.layer, unit.level
    return (
        body,
        tuple(unit.cost.values()),
        (*unit.defense.items(), *unit.damage_taken.items()),
        tuple(weapons),
    )
