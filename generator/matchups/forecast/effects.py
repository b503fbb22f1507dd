"""Works out what an aura or an effect on a hit changes, as factors on the rates of the squad model.

The unit's stats are changed as an upgrade would change them, and the rates are compared with and without.
js/model/squad-effects.js is the twin.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np

from matchups.combat.hit import mean_damage
from matchups.forecast.ability_state import Changes
from matchups.forecast.state import GONE, facing
from matchups.forecast.table import (
    Flags,
    Floats,
    ForecastTable,
    Places,
    firing_of,
    is_paralyser,
    regained_share,
)
from matchups.roster import Aura, OnHit, Unit, Weapon
from matchups.upgrading import under_effects


class _Key(NamedTuple):
    """Effects with equal keys are one effect."""

    effect: Aura | OnHit | None
    builds_up: bool = False


class _UnitChange(NamedTuple):
    speed: float = 1
    range: float = 1
    health: float = 1
    healing_rate: float = 1
    regeneration: float = 0


class _FireChange(NamedTuple):
    hits: float = 1
    kills: float = 1


class _Shot(NamedTuple):
    weapon: Weapon
    target: Unit


def for_each(work_out: Callable[..., Sequence[float]], *numbers: Places) -> Floats:
    """Calls a function once for each distinct set of these numbers. The first axis is its results."""
    numbers = tuple(np.broadcast_arrays(*numbers))
    sizes = [int(array.max()) + 1 for array in numbers]
    keys, inverse = np.unique(np.ravel_multi_index(numbers, sizes), return_inverse=True)
    arguments = np.transpose(np.unravel_index(keys, sizes)).tolist()
    results = np.array([work_out(*row) for row in arguments], float)
    return results.T.take(inverse.reshape(numbers[0].shape), 1)


class Effects:
    """The distinct auras and effects on a hit of a table's units, by number. Number 0 stands for none."""

    def __init__(self, table: ForecastTable) -> None:
        self._table = table
        auras = [aura for unit in table.members for aura in unit.auras]
        of_hits = [_Key(weapon.on_hit, is_paralyser(weapon)) for weapon in table.all_weapons]
        keys = list(dict.fromkeys([_Key(None), *map(_Key, auras), *of_hits]))
        numbers = {key: number for number, key in enumerate(keys)}
        self.records = [key.effect for key in keys]
        self.builds_up: Flags = np.array([key.builds_up for key in keys])
        self.of_weapons: Places = np.array([numbers[key] for key in of_hits])
        self.of_units = np.zeros((max(len(unit.auras) for unit in table.members), len(table.members)), int)
        """The auras by slot and unit."""
        for place, unit in enumerate(table.members):
            self.of_units[: len(unit.auras), place] = [numbers[_Key(aura)] for aura in unit.auras]
        self._under = cache(self._unit_under)
        self._changed_weapons = cache(self._weapons_under)

    def changes(self, effect: Places, places: Places, weapons: Places) -> Changes:
        """`effect` has the number of the effect for each squad that may be under it, and otherwise 0."""
        slots = np.arange(weapons.shape[2])[:, None, None]
        is_under = effect > 0
        subjects = places * is_under
        unit = for_each(self._unit_change, effect, subjects)
        dealt = for_each(self._dealt, effect, subjects, slots, facing(places) * is_under)
        taken = for_each(self._taken, facing(effect), facing(subjects), weapons * facing(is_under))
        speed, reach, health, healing_rate, regeneration = unit
        return Changes(
            speed=speed,
            range=reach,
            health=health,
            healing_rate=healing_rate,
            hits_dealt=dealt[0],
            kills_dealt=dealt[1],
            hits_taken=taken[0],
            kills_taken=taken[1],
            regeneration=regeneration,
        )

    def _unit_under(self, number: int, place: int) -> Unit:
        effect = self.records[number]
        return under_effects(self._table.roster, self._table.members[place], [effect] if effect else [])

    def _weapons_under(self, number: int, place: int) -> dict[int, tuple[Weapon, Weapon]]:
        """By slot, each weapon that the effect changes, without it and with it."""
        pairs = zip(self._table.members[place].weapons, self._under(number, place).weapons, strict=True)
        carried = [pair for pair in pairs if self._table.carries(pair[0])]
        return {slot: (before, after) for slot, (before, after) in enumerate(carried) if before != after}

    def _unit_change(self, number: int, place: int) -> _UnitChange:
        before = self._table.members[place]
        after = self._under(number, place)
        rules = self._table.rules
        return _UnitChange(
            speed=_ratio(after.speed, before.speed),
            range=_ratio(_longest_range(after), _longest_range(before)),
            health=_ratio(after.hit_points + after.shield, before.hit_points + before.shield),
            healing_rate=_ratio(_healing_rate(after), _healing_rate(before)),
            regeneration=regained_share(after, rules) - regained_share(before, rules),
        )

    def _dealt(self, number: int, place: int, slot: int, target_place: int) -> _FireChange:
        changed = self._changed_weapons(number, place)
        if slot not in changed:
            return _FireChange()
        before, after = changed[slot]
        target = self._table.members[target_place]
        return self._fire_change(_Shot(before, target), _Shot(after, target))

    def _taken(self, number: int, place: int, weapon_number: int) -> _FireChange:
        before = self._table.members[place]
        after = self._under(number, place)
        if after is before or replace(after, weapons=before.weapons, speed=before.speed) == before:
            return _FireChange()
        weapon = self._table.all_weapons[weapon_number]
        return self._fire_change(_Shot(weapon, before), _Shot(weapon, after))

    def _fire_change(self, before: _Shot, after: _Shot) -> _FireChange:
        return _FireChange(
            hits=_ratio(self._hits(after), self._hits(before)),
            kills=_ratio(self._kills(after), self._kills(before)),
        )

    def _hits(self, shot: _Shot) -> float:
        firing = firing_of(shot.weapon, self._table.rules)
        return firing.hits / firing.reload * shot.weapon.hit_chance * (1 - shot.target.dodge)

    def _kills(self, shot: _Shot) -> float:
        """One over the hits to kill, or to stun for a paralyser."""
        weapon = replace(shot.weapon, effect=None) if shot.weapon.effect else shot.weapon
        critical = 1 + weapon.critical_chance * (weapon.critical_factor - 1)
        damage = mean_damage(weapon, shot.target, self._table.rules) * critical
        return 1 / max(1, ceil(shot.target.hit_points / damage - GONE)) if damage else 0


def _ratio(after: float, before: float) -> float:
    return after / before if before else 1


def _longest_range(unit: Unit) -> float:
    return max((weapon.range for weapon in unit.weapons), default=0)


def _healing_rate(unit: Unit) -> float:
    return unit.heals.rate if unit.heals else 0
