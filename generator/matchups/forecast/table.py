"""Gathers the stats that the forecast needs of each unit and weapon into arrays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from math import hypot
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from matchups.combat.damage_rate import hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, mean_damage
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
    shield: _Number
    shield_healing: _Number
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


class Firing(NamedTuple):
    """A bomber's whole pass counts as one firing."""

    hits: float
    reload: float
    """In ticks."""


def firing_of(weapon: Weapon, rules: Rules) -> Firing:
    return Firing(
        hits=hits_a_firing(weapon) * weapon.bombs_per_pass,
        reload=gun_of(weapon, rules).reload * weapon.bombs_per_pass / rules.steps_per_tick,
    )


def is_paralyser(weapon: Weapon) -> bool:
    return weapon.effect == "stun" and weapon.on_hit is not None and weapon.on_hit.stun


def weapon_stats(weapon: Weapon, rules: Rules) -> WeaponStats[float]:
    firing = firing_of(weapon, rules)
    return WeaponStats(
        range=weapon.range,
        least_range=weapon.least_range,
        reload=firing.reload,
        hits=firing.hits,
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


def regained_share(unit: Unit, rules: Rules) -> float:
    """The share of its health and shield that a unit regains in a tick."""
    return _share_a_tick(unit.regeneration + _shield_regeneration(unit), unit, rules)


def _shield_regeneration(unit: Unit) -> float:
    return unit.shield_regeneration if unit.shield else 0


def _share_a_tick(points_a_second: float, unit: Unit, rules: Rules) -> float:
    return points_a_second / rules.ticks_per_second / (unit.hit_points + unit.shield)


def unit_stats(unit: Unit, roster: Roster) -> UnitStats[float]:
    return UnitStats(
        health=unit.hit_points,
        price=roster.price(unit),
        speed=unit.speed,
        size=unit.size,
        ground=GROUNDS[unit.layer],
        healing=regained_share(unit, roster.rules),
        shield=unit.shield / (unit.hit_points + unit.shield),
        shield_healing=_share_a_tick(_shield_regeneration(unit), unit, roster.rules),
        passes=unit.flies_past,
        can_kite=not (unit.flies_past or unit.fires_ahead_only),
        turn=unit.turn_time * roster.rules.ticks_per_second,
        dodge=unit.dodge,
        strafes=unit.flies_past and not unit.is_bomber,
        is_submarine=unit.layer == "underwater",
        is_uncounted=bool(unit.uncounted),
        stockpiles=any(weapon.stockpile and weapon.does_harm for weapon in unit.weapons),
    )


def _carried_weapons(units: Sequence[Unit], carries: Callable[[Weapon], bool]) -> list[list[Weapon]]:
    """Each unit's weapons that fight. They lose their names, so that equal ones are worked out once."""
    nameless = cache(partial(replace, id="", name=""))
    return [[nameless(weapon) for weapon in unit.weapons if carries(weapon)] for unit in units]


def _mounts(carried: list[list[Weapon]], weapons: list[Weapon]) -> Places:
    numbers = {weapon: number for number, weapon in enumerate(weapons, 1)}
    slots = max(1, *map(len, carried))
    mounts = np.zeros((slots, len(carried)), np.intp)
    for place, of_unit in enumerate(carried):
        mounts[: len(of_unit), place] = [numbers[weapon] for weapon in of_unit]
    return mounts


def _with_their_summons(roster: Roster, units: Sequence[Unit]) -> list[Unit]:
    """These units, and after them all that they summon."""
    members = list(units)
    held = {id(unit) for unit in units}
    for unit in members:
        summoned = roster.units[unit.summons.unit] if unit.summons else unit
        if id(summoned) not in held:
            held.add(id(summoned))
            members.append(summoned)
    return members


def _damage(weapon: Weapon, target: Unit, rules: Rules) -> float:
    return mean_damage(weapon, target, rules) if weapon.does_harm else 0


def _build_up(weapon: Weapon, target: Unit, rules: Rules) -> float:
    return mean_damage(replace(weapon, effect=None), target, rules) if is_paralyser(weapon) else 0


def _afflicts(weapon: Weapon, target: Unit, rules: Rules) -> float:
    """Whether its effect on a hit can reach the target, as 1 or 0."""
    return _build_up(weapon, target, rules) > 0 if weapon.effect else can_aim(weapon, target)


def _poison_rate(weapon: Weapon, rules: Rules) -> float:
    """The damage over time that it keeps up on one target, in a tick."""
    on_hit = weapon.on_hit
    if on_hit is None or weapon.effect:
        return 0
    firing = firing_of(weapon, rules)
    overlap = on_hit.seconds * rules.ticks_per_second / firing.reload
    depth = overlap * firing.hits if on_hit.stacks else min(1, overlap)
    return depth * on_hit.damage_per_second / rules.ticks_per_second


def _hit_table(
    work_out: Callable[[Weapon, Unit, Rules], float],
    weapons: list[Weapon],
    units: Sequence[Unit],
    rules: Rules,
) -> Floats:
    """A result by weapon and target. Targets that take hits alike are worked out once."""
    if not weapons:
        return np.zeros((0, len(units)))
    named = named_by(weapons, rules)
    classes = [target_class(unit, named) for unit in units]
    examples = dict(zip(classes, units, strict=True))
    columns = {key: column for column, key in enumerate(examples)}
    amounts = [[work_out(weapon, unit, rules) for unit in examples.values()] for weapon in weapons]
    return np.array(amounts, float)[:, [columns[key] for key in classes]]


class ForecastTable:
    """These units and their weapons as arrays. A unit's place is its index, and weapon 0 stands for none.

    The units that they summon are added after them.
    With `shore`, land and sea units can get at each other.
    """

    def __init__(
        self, roster: Roster, units: Sequence[Unit], *, command: bool = True, shore: bool = False
    ) -> None:
        rules = roster.rules
        units = _with_their_summons(roster, units)
        self.roster = roster
        self.rules = rules
        self.members = units
        self._command = command
        self.has_speeds = "speed" in roster.keys_used
        # Units are told apart by identity, as one id may have two sets of stats.
        self._places = {id(unit): place for place, unit in enumerate(units)}
        self.units = UnitStats[Floats](*np.array([unit_stats(unit, roster) for unit in units], float).T)
        if shore:
            self.units.ground[self.units.ground == SEA] = LAND

        carried = _carried_weapons(units, self.carries)
        weapons = list(dict.fromkeys(chain.from_iterable(carried)))
        self.all_weapons = [_NO_WEAPON, *weapons]
        stats = [weapon_stats(weapon, rules) for weapon in self.all_weapons]
        self.weapons = WeaponStats[Floats](*np.array(stats, float).T)
        self.weapon_counts: Places = np.array([len(of_unit) for of_unit in carried])
        self.mounts = _mounts(carried, weapons)
        """The number of the weapon in each slot of each unit, by slot and unit."""
        self.damage = _hit_table(_damage, self.all_weapons, units, rules)
        """The damage of one hit, by weapon and target."""
        self._gather_effects_of_hits()
        self._gather_abilities()

    def _gather_effects_of_hits(self) -> None:
        numbers = [number for number, weapon in enumerate(self.all_weapons) if weapon.on_hit]
        weapons = [self.all_weapons[number] for number in numbers]
        afflicts = np.zeros(self.damage.shape, bool)
        afflicts[numbers] = _hit_table(_afflicts, weapons, self.members, self.rules)
        self.build_up = np.zeros(self.damage.shape)
        """The damage of a paralyser's hit, by weapon and target."""
        self.build_up[numbers] = _hit_table(_build_up, weapons, self.members, self.rules)
        self._poison_rates = np.array([_poison_rate(weapon, self.rules) for weapon in self.all_weapons])
        self.acts: Flags = (self.damage > 0) | afflicts
        """Whether a hit does anything, by weapon and target."""
        self.hurts: Flags = (self.damage > 0) | (afflicts & (self._poison_rates > 0)[:, None])
        """Whether it takes health, at once or over time."""

    def _gather_abilities(self) -> None:
        """Each of these arrays is by unit."""
        units = self.members
        self.pools: Floats = np.array([unit.hit_points + unit.shield for unit in units], float)
        self.has_abilities: Flags = np.array([unit.has_abilities for unit in units])
        self.is_support: Flags = np.array([bool(unit.heals or unit.auras or unit.summons) for unit in units])
        self.summoned: Places = np.zeros(len(units), np.intp)
        """The place of the unit that it summons."""
        self.first_summons: Floats = np.zeros(len(units))
        for place, unit in enumerate(units):
            if unit.summons:
                self.summoned[place] = self.place(self.roster.units[unit.summons.unit])
                self.first_summons[place] = min(unit.summons.count, unit.summons.most)
        self.has_summoners = bool(self.first_summons.any())

    def carries(self, weapon: Weapon) -> bool:
        """Whether a weapon takes part in these fights."""
        afflicts = weapon.on_hit is not None and (not weapon.effect or is_paralyser(weapon))
        return (weapon.does_harm or afflicts) and (self._command or not weapon.command)

    def holds(self, unit: Unit) -> bool:
        return id(unit) in self._places

    def place(self, unit: Unit) -> int:
        return self._places[id(unit)]

    def reach(self, attackers: Places, targets: Places) -> Floats:
        """The range of the longest gun that harms the target, or else of the longest that acts on it."""
        mounted = self.mounts.take(attackers, 1)
        is_used = leading_guns(self.hurts[mounted, targets], self.acts[mounted, targets], 0) & (
            self.weapons.is_dropped[mounted] == 0
        )
        return np.asarray((self.weapons.range[mounted] * is_used).max(0))

    def harms(self, attackers: Places, targets: Places) -> Flags:
        return np.asarray(self.hurts[self.mounts.take(attackers, 1), targets].any(0))

    def kill_rate(self, attackers: Places, targets: Places) -> Floats:
        """Kills a tick, on paper."""
        mounted = self.mounts.take(attackers, 1)
        damage = self.damage[mounted, targets] * self.weapons.critical[mounted]
        shares = np.minimum(1, damage / self.units.health[targets])
        at_once = shares * self.weapons.hits[mounted] / self.weapons.reload[mounted]
        over_time = self._poison_rates[mounted] * self.acts[mounted, targets] / self.pools[targets]
        return np.asarray((at_once + over_time).sum(0))


def leading_guns(hurts: Flags, acts: Flags, weapon_axis: int) -> Flags:
    """The guns that a unit brings into range: those that do harm, or if there are none, those that act."""
    return np.where(hurts.any(weapon_axis, keepdims=True), hurts, acts)
