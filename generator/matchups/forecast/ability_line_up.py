"""Sets out the abilities of fights that line_up.py has set out. js/model/ability-line-up.js is its twin.

ability_state.py explains the records.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

import numpy as np

from matchups.forecast.ability_state import Abilities, Affliction, AuraState, Plain, Strikes, Summons, Support
from matchups.forecast.constants import Constants
from matchups.forecast.effects import Effects, for_each
from matchups.forecast.line_up import Armies
from matchups.forecast.state import ENEMY, SIDE, SQUAD, WEAPON, Fights, beside, facing
from matchups.forecast.table import Flags, ForecastTable, Places
from matchups.roster import Aura, OnHit, Unit, Weapon

_EFFECTS: WeakKeyDictionary[ForecastTable, Effects] = WeakKeyDictionary()


class _Cast(NamedTuple):
    """Who takes part in the fights."""

    table: ForecastTable
    effects: Effects
    places: Places
    weapons: Places
    """The number of the weapon in each slot of each squad, or 0."""
    is_there: Flags


def line_up_abilities(table: ForecastTable, model: Constants, armies: Armies, fights: Fights) -> Abilities:
    cast = _gather_cast(table, armies, fights)
    total = len(fights.number)
    auras = np.moveaxis(cast.effects.of_units.take(cast.places[:, :, 0], 1), 0, WEAPON) * cast.is_there
    of_hits = cast.effects.of_weapons[cast.weapons]
    return Abilities(
        ticks_per_second=table.rules.ticks_per_second,
        pool=table.pools[cast.places],
        plain=_plain_values(fights),
        support=_make_support(model, cast, fights),
        strikes=_make_strikes(model, cast, fights),
        summons=_make_summons(cast, armies.summoners.take(fights.number, -1)[:, :, None, None]),
        auras=[_make_aura(model, cast, auras, effect) for effect in _distinct(auras)],
        afflictions=[_make_affliction(cast, of_hits, effect) for effect in _distinct(of_hits)],
        outheals=np.zeros((2, total), bool),
        idle_steps=np.zeros(total),
        is_over=np.zeros(total, bool),
    )


def _gather_cast(table: ForecastTable, armies: Armies, fights: Fights) -> _Cast:
    if table not in _EFFECTS:
        # The proxy lets the table go when nothing else needs it.
        _EFFECTS[table] = Effects(proxy(table))
    places = armies.places.take(fights.number, -1)
    is_there = fights.squads.count > 0
    slots = fights.guns.range.shape[WEAPON]
    weapons = np.moveaxis(table.mounts[:slots].take(places, 1), 0, WEAPON)[:, :, :, None] * is_there
    return _Cast(table, _EFFECTS[table], places[:, :, None, None], weapons, is_there)


def _distinct(numbers: Places) -> list[Places]:
    """The first effect of each fight, then the second, and so on. A fight that has no more gets 0."""
    left = numbers.reshape(-1, numbers.shape[-1])
    found = []
    while left.any():
        found.append(left.max(0))
        left = np.where(left == found[-1], 0, left)
    return found


def _plain_values(fights: Fights) -> Plain:
    return Plain(
        kiting_speed=fights.sides.kiting_speed,
        speed=fights.squads.speed,
        stop_at=fights.squads.stop_at,
        healing=fights.squads.healing,
        range=fights.guns.range,
        share=fights.aims.share,
        kills=fights.aims.kills,
        landing=fights.aims.landing,
    )


def _includes(units: frozenset[str] | None, unit: Unit) -> bool:
    return units is None or unit.id in units


def _following_distance(model: Constants, unit: Unit) -> float:
    """How far behind the front a unit can stand and still do its work. An aura on enemies needs it there."""
    ranges = [aura.range if aura.affects == "friends" else 0 for aura in unit.auras]
    if unit.heals:
        ranges.append(unit.heals.range)
    return min(ranges, default=unit.size * model.depth) * model.following


def _make_support(model: Constants, cast: _Cast, fights: Fights) -> Support:
    table = cast.table

    def of_unit(place: int) -> list[float]:
        unit = table.members[place]
        healing = [unit.heals.rate, unit.heals.range] if unit.heals else [0, 0]
        return [*healing, _following_distance(model, unit)]

    def can_heal(place: int, patient: int) -> list[float]:
        heals = table.members[place].heals
        return [heals is not None and _includes(heals.units, table.members[patient])]

    rate, healing_range, distance = for_each(of_unit, cast.places)
    has_no_goal = (fights.squads.stop_at == np.inf).all(ENEMY, keepdims=True)
    return Support(
        healing_rate=rate / table.rules.ticks_per_second,
        healing_range=healing_range,
        patients=for_each(can_heal, cast.places, beside(cast.places))[0] > 0,
        follows=has_no_goal & table.is_support[cast.places],
        distance=distance,
        slack=table.units.size[cast.places] * model.depth,
    )


def _make_strikes(model: Constants, cast: _Cast, fights: Fights) -> Strikes:
    table = cast.table

    def of_weapon(number: int) -> list[float]:
        weapon: Weapon = table.all_weapons[number]
        return [weapon.lifesteal, weapon.first_hit_factor]

    lifesteal, first_hit_factor = for_each(of_weapon, cast.weapons)
    aims = fights.aims
    hits = table.weapons.hits[cast.weapons]
    gained = np.minimum(1, aims.share * first_hit_factor) - np.minimum(1, aims.share)
    # The opening lands only part of a volley, and that part must carry all that the first hit gains.
    charge = np.where(aims.kills > 0, 1 + gained / (hits * aims.kills * model.first_volleys), 1)
    targets = facing(cast.places)
    build_up = table.build_up[cast.weapons, targets] * table.weapons.critical[cast.weapons]
    return Strikes(
        lifesteal=lifesteal,
        charge=charge.clip(0),
        burst=hits ** (1 - model.stray),
        build_up=build_up / table.units.health[targets],
    )


def _make_summons(cast: _Cast, summoners: Places) -> Summons:
    table = cast.table

    def of_unit(place: int) -> list[float]:
        summons = table.members[place].summons
        return [summons.count, summons.most, summons.every] if summons else [0, 0, 1]

    count, most, seconds = for_each(of_unit, np.take_along_axis(cast.places, summoners.clip(0), SQUAD))
    every = seconds * table.rules.ticks_per_second
    return Summons(
        summoner=summoners, count=count, most=most, every=every, wait=every, lost=np.zeros_like(every)
    )


def _make_aura(model: Constants, cast: _Cast, auras: Places, effect: Places) -> AuraState:
    table = cast.table

    def of_aura(number: int, place: int) -> list[float]:
        aura = cast.effects.records[number]
        if not isinstance(aura, Aura):
            return [0, 0, 0]
        return [aura.range, aura.affects == "enemies", _includes(aura.units, table.members[place])]

    reach, is_hostile, is_included = for_each(of_aura, effect, cast.places)
    bearers = ((auras == effect) & (effect > 0)).any(WEAPON, keepdims=True)
    side_bears = bearers.any(SQUAD, keepdims=True)
    subjects = np.where(is_hostile, np.flip(side_bears, SIDE), side_bears) & (is_included > 0) & cast.is_there
    size = table.units.size[cast.places]
    return AuraState(
        bearers=bearers,
        subjects=subjects,
        is_hostile=is_hostile > 0,
        range=reach,
        # It reaches as many as a blast of its radius would catch.
        reached=np.where(size > 0, 1 + model.splash * (reach / size) ** 2, np.inf),
        changes=cast.effects.changes(effect * subjects, cast.places, cast.weapons),
    )


def _make_affliction(cast: _Cast, of_hits: Places, effect: Places) -> Affliction:
    table = cast.table

    def of_effect(number: int) -> list[float]:
        on_hit = cast.effects.records[number]
        if not isinstance(on_hit, OnHit):
            return [1, 0, 0, 0]
        return [on_hit.seconds, on_hit.damage_per_second, on_hit.stun, on_hit.stacks]

    seconds, damage_per_second, stuns, stacks = for_each(of_effect, effect)
    guns = (of_hits == effect) & (effect > 0)
    subjects = np.flip(guns.any((SQUAD, WEAPON), keepdims=True), SIDE) & cast.is_there
    builds_up = cast.effects.builds_up[effect]
    return Affliction(
        guns=guns,
        ticks=seconds * table.rules.ticks_per_second,
        stacks=(stacks > 0) & ~builds_up,
        stuns=stuns > 0,
        builds_up=builds_up,
        loss=damage_per_second * ~builds_up / table.rules.ticks_per_second / table.pools[cast.places],
        changes=cast.effects.changes(effect * subjects, cast.places, cast.weapons),
        depth=np.zeros(cast.places.shape),
        built_up=np.zeros(cast.places.shape),
    )
