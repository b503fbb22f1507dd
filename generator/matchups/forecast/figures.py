"""The numbers that the forecast needs of each unit and weapon, for Python and the browser alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchups.combat.damage_rate import hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import mean_damage
from matchups.roster import Roster, Rules, Unit, Weapon

Floats = NDArray[np.float64]
Places = NDArray[np.intp]
LAND, SEA, AIR = range(3)
GROUNDS = {"land": LAND, "surface": SEA, "underwater": SEA, "air": AIR}
_RINGS = 50


class WeaponFigures(NamedTuple):
    """Times are in ticks."""

    range: float
    reload: float
    hits: float
    """For each firing."""
    flight: float
    """At full range."""
    blast: float
    """The radius within which full damage would do as much harm as its splash does."""
    falloff: float
    falloff_power: float
    least_share: float


class UnitFigures(NamedTuple):
    health: float
    price: float
    speed: float
    size: float
    ground: int
    healing: float
    """The share of its health and shield that it regains in a tick."""


def weapon_figures(weapon: Weapon, rules: Rules) -> WeaponFigures:
    gun = gun_of(weapon, rules)
    level = weapon.range / weapon.shot_speed if weapon.shot_speed else 0
    return WeaponFigures(
        weapon.range,
        gun.reload,
        hits_a_firing(weapon),
        round(level + weapon.climb_time * rules.ticks_per_second, 2),
        float(f"{_blast(weapon, rules):.4g}"),
        weapon.falloff,
        weapon.falloff_power,
        weapon.least_share,
    )


def _blast(weapon: Weapon, rules: Rules) -> float:
    edge, area = weapon.splash_edge, 0.0
    for ring in range(_RINGS):
        out = (ring + 0.5) / _RINGS
        is_squared = rules.splash_curve == "squared"
        share = edge + (1 - edge) * (1 - out) ** 2 if is_squared else (1 - out) / (1 - out * edge)
        area += 2 * out * share / _RINGS
    return float(weapon.splash * area**0.5)


def unit_figures(unit: Unit, roster: Roster) -> UnitFigures:
    regained = unit.regeneration + (unit.shield_regeneration if unit.shield else 0)
    healing = regained / roster.rules.ticks_per_second / (unit.hit_points + unit.shield)
    return UnitFigures(
        unit.hit_points, roster.prices[unit.id], unit.speed, unit.size, GROUNDS[unit.layer], healing
    )


class Table:
    """These units and their weapons as arrays. A unit's place is its index, and weapon 0 stands for none.

    With `shore`, land and sea units can get at each other.
    """

    def __init__(
        self, roster: Roster, units: Sequence[Unit], *, command: bool = True, shore: bool = False
    ) -> None:
        rules = roster.rules
        self.ticks_per_second = rules.ticks_per_second
        self.place = {unit.id: place for place, unit in enumerate(units)}
        carried = [[w for w in unit.weapons if w.does_harm and (command or not w.command)] for unit in units]
        weapons = {weapon.id: weapon for listed in carried for weapon in listed}
        numbers = {name: number for number, name in enumerate(weapons, 1)}

        self.units: Floats = np.array([unit_figures(unit, roster) for unit in units], float).T
        if shore:
            grounds = self.units[UnitFigures._fields.index("ground")]
            grounds[grounds == SEA] = LAND
        none = WeaponFigures(1, 1, 0, 0, 0, 0, 1, 0)
        self.weapons: Floats = np.array(
            [none, *(weapon_figures(w, rules) for w in weapons.values())], float
        ).T
        self.weapon_counts: Places = np.array([len(listed) for listed in carried])
        self.mounts: Places = np.zeros((max(1, self.weapon_counts.max()), len(units)), np.intp)
        """By slot and unit."""
        for place, listed in enumerate(carried):
            self.mounts[: len(listed), place] = [numbers[weapon.id] for weapon in listed]
        self.damage: Floats = np.zeros((len(weapons) + 1, len(units)))
        """Of one hit, by weapon and target."""
        for name, weapon in weapons.items():
            self.damage[numbers[name]] = [mean_damage(weapon, unit, rules) for unit in units]
