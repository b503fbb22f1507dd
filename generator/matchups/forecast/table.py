"""Gathers the stats that the forecast needs of each unit and weapon into arrays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from math import hypot
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from matchups.combat.damage_rate import hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import mean_damage
from matchups.combat.likeness import named_by, target_class
from matchups.roster import Roster, Rules, Unit, Weapon

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]
Places = NDArray[np.intp]
LAND, SEA, AIR = range(3)
GROUNDS = {"land": LAND, "surface": SEA, "underwater": SEA, "air": AIR}
# A blast's damage is summed over this many rings round its centre.
_RINGS = 50
_NO_WEAPON = Weapon("", "", damage=0, reload=1, range=1)
_Number = TypeVar("_Number", float, Floats)


class WeaponStats(NamedTuple, Generic[_Number]):
    """Times are in ticks, and need not be whole."""

    range: _Number
    least_range: _Number
    reload: _Number
    hits: _Number
    """The hits of one firing. A bomber's whole pass counts as one."""
    slowness: _Number
    """The time that its shot takes for each unit of distance."""
    climb: _Number
    wind_up: _Number
    blast: _Number
    """The radius within which full damage would do as much harm as its splash does."""
    scatter: _Number
    """How far a shot strays for each unit of distance, from its scatter and its spray together."""
    is_homing: _Number
    is_dropped: _Number
    falloff: _Number
    falloff_power: _Number
    least_share: _Number
    is_melee: _Number
    hit_chance: _Number
    critical: _Number
    """What critical hits multiply its damage by, in the mean."""


class UnitStats(NamedTuple, Generic[_Number]):
    health: _Number
    price: _Number
    speed: _Number
    size: _Number
    ground: _Number
    healing: _Number
    """The share of its health and shield that it regains in a tick."""
    passes: _Number
    """Whether it is an aircraft that attacks in passes. Like every flag here, it is 1 or 0."""
    can_kite: _Number
    turn: _Number
    """The ticks that it spends turning for each shot as it kites."""
    dodge: _Number
    strafes: _Number
    is_submarine: _Number
    is_uncounted: _Number
    """Whether its main harm is of a kind that is not modelled, such as a death blast."""
    stockpiles: _Number


def weapon_stats(weapon: Weapon, rules: Rules) -> WeaponStats[float]:
    return WeaponStats(
        range=weapon.range,
        least_range=weapon.least_range,
        reload=gun_of(weapon, rules).reload * weapon.bombs_per_pass / rules.steps_per_tick,
        hits=hits_a_firing(weapon) * weapon.bombs_per_pass,
        slowness=1 / weapon.shot_speed if weapon.shot_speed else 0,
        climb=weapon.climb_time * rules.ticks_per_second,
        wind_up=weapon.wind_up * rules.ticks_per_second,
        blast=_blast(weapon, rules) if weapon.splash else 0,
        scatter=hypot(weapon.scatter, weapon.spray),
        is_homing=weapon.homing,
        is_dropped=weapon.dropped,
        falloff=weapon.falloff,
        falloff_power=weapon.falloff_power,
        least_share=weapon.least_share,
        is_melee=weapon.melee,
        hit_chance=weapon.hit_chance,
        critical=1 + weapon.critical_chance * (weapon.critical_factor - 1),
    )


def _blast(weapon: Weapon, rules: Rules) -> float:
    """The radius within which full damage would do as much harm as the weapon's fading splash does."""
    edge = weapon.splash_edge
    is_squared = rules.splash_curve == "squared"
    area = 0.0
    for ring in range(_RINGS):
        radius = (ring + 0.5) / _RINGS
        share = edge + (1 - edge) * (1 - radius) ** 2 if is_squared else (1 - radius) / (1 - radius * edge)
        area += 2 * radius * share / _RINGS
    return float(weapon.splash * area**0.5)


def unit_stats(unit: Unit, roster: Roster) -> UnitStats[float]:
    regained = unit.regeneration + (unit.shield_regeneration if unit.shield else 0)
    healing = regained / roster.rules.ticks_per_second / (unit.hit_points + unit.shield)
    return UnitStats(
        health=unit.hit_points,
        price=roster.price(unit),
        speed=unit.speed,
        size=unit.size,
        ground=GROUNDS[unit.layer],
        healing=healing,
        passes=unit.flies_past,
        can_kite=not (unit.flies_past or unit.fires_ahead_only),
        turn=unit.turn_time * roster.rules.ticks_per_second,
        dodge=unit.dodge,
        strafes=unit.flies_past and not unit.is_bomber,
        is_submarine=unit.layer == "underwater",
        is_uncounted=bool(unit.uncounted),
        stockpiles=any(weapon.stockpile and weapon.does_harm for weapon in unit.weapons),
    )


def _carried_weapons(units: Sequence[Unit], *, command: bool) -> list[list[Weapon]]:
    """Each unit's weapons that fight. They lose their names, so that equal ones are worked out once."""
    nameless = cache(partial(replace, id="", name=""))
    return [
        [nameless(weapon) for weapon in unit.weapons if weapon.does_harm and (command or not weapon.command)]
        for unit in units
    ]


def _mounts(carried: list[list[Weapon]], weapons: list[Weapon]) -> Places:
    numbers = {weapon: number for number, weapon in enumerate(weapons, 1)}
    slots = max(1, *map(len, carried))
    mounts = np.zeros((slots, len(carried)), np.intp)
    for place, of_unit in enumerate(carried):
        mounts[: len(of_unit), place] = [numbers[weapon] for weapon in of_unit]
    return mounts


def _damage_table(weapons: list[Weapon], units: Sequence[Unit], rules: Rules) -> Floats:
    """Targets that take hits alike are worked out once. The first row is for the empty slot."""
    named = named_by(weapons, rules)
    classes = [target_class(unit, named) for unit in units]
    examples = dict(zip(classes, units, strict=True))
    columns = {key: column for column, key in enumerate(examples)}
    amounts = [[mean_damage(weapon, unit, rules) for unit in examples.values()] for weapon in weapons]
    by_class = np.array([[0.0] * len(examples), *amounts])
    return by_class[:, [columns[key] for key in classes]]


class ForecastTable:
    """These units and their weapons as arrays. A unit's place is its index, and weapon 0 stands for none.

    With `shore`, land and sea units can get at each other.
    """

    def __init__(
        self, roster: Roster, units: Sequence[Unit], *, command: bool = True, shore: bool = False
    ) -> None:
        rules = roster.rules
        self.rules = rules
        self.members = units
        self.has_speeds = "speed" in roster.keys_used
        # Units are told apart by identity, as one id may have two sets of stats.
        self._places = {id(unit): place for place, unit in enumerate(units)}
        self.units = UnitStats[Floats](*np.array([unit_stats(unit, roster) for unit in units], float).T)
        if shore:
            self.units.ground[self.units.ground == SEA] = LAND

        carried = _carried_weapons(units, command=command)
        weapons = list(dict.fromkeys(chain.from_iterable(carried)))
        stats = [weapon_stats(weapon, rules) for weapon in (_NO_WEAPON, *weapons)]
        self.weapons = WeaponStats[Floats](*np.array(stats, float).T)
        self.weapon_counts: Places = np.array([len(of_unit) for of_unit in carried])
        self.mounts = _mounts(carried, weapons)
        """The number of the weapon in each slot of each unit, by slot and unit."""
        self.damage = _damage_table(weapons, units, rules)
        """The damage of one hit, by weapon and target."""

    def holds(self, unit: Unit) -> bool:
        return id(unit) in self._places

    def place(self, unit: Unit) -> int:
        return self._places[id(unit)]

    def reach(self, attackers: Places, targets: Places) -> Floats:
        """The range of the longest gun that harms the target."""
        mounted = self.mounts[:, attackers]
        is_used = (self.damage[mounted, targets] > 0) & (self.weapons.is_dropped[mounted] == 0)
        return np.asarray((self.weapons.range[mounted] * is_used).max(0))

    def harms(self, attackers: Places, targets: Places) -> Flags:
        return np.asarray(self.damage[self.mounts[:, attackers], targets].any(0))

    def kill_rate(self, attackers: Places, targets: Places) -> Floats:
        """Kills a tick, on paper."""
        mounted = self.mounts[:, attackers]
        damage = self.damage[mounted, targets] * self.weapons.critical[mounted]
        shares = np.minimum(1, damage / self.units.health[targets])
        return np.asarray((shares * self.weapons.hits[mounted] / self.weapons.reload[mounted]).sum(0))
