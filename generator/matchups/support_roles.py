"""Tells support units from fighters, by weighing what a unit does for its army against its own weapons.

Everything is weighed on paper, as so much DPS: a hit point that is healed, or that a stunned enemy does not
take, counts as one that is dealt. docs/advice.md gives the rule.
"""

from collections.abc import Sequence
from dataclasses import replace

from matchups.combat.damage_rate import best_rate, hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import listed_damage, mean_damage
from matchups.roster import Aura, OnHit, Roster, Unit, Weapon, per_roster
from matchups.upgrading import under_effects

_SUPPORT_ROLES = "healer", "summoner", "disabler", "support"
# An aura is taken to reach this many troops.
_TROOPS_IN_AN_AURA = 8
# A change to speed or range counts this share as much as one to damage, as it matters only until armies meet.
_WEIGHT_OF_MOVEMENT = 0.25


def helps_others(unit: Unit) -> bool:
    """Whether it heals, has an aura, summons, or stuns or weakens what it hits."""
    return bool(unit.heals or unit.auras or unit.summons) or any(map(disables, unit.weapons))


def disables(weapon: Weapon) -> bool:
    effect = weapon.on_hit
    return bool(effect and (effect.stun or effect.add or effect.multiply))


def dps_of(roster: Roster, unit: Unit) -> float:
    """The DPS of its weapons, with their damage over time."""
    direct = [replace(weapon, on_hit=None) if weapon.on_hit else weapon for weapon in unit.weapons]
    dps, _ = best_rate(direct, roster)
    return dps + sum(dps_over_time(roster, weapon) for weapon in unit.weapons)


def dps_over_time(roster: Roster, weapon: Weapon) -> float:
    """The poison or fire that it keeps up on one target."""
    effect = weapon.on_hit
    if not (effect and weapon.does_harm):
        return 0
    active = effect.seconds * _firings_a_second(roster, weapon)
    return effect.damage_per_second * (active * hits_a_firing(weapon) if effect.stacks else min(1, active))


def _firings_a_second(roster: Roster, weapon: Weapon) -> float:
    return roster.rules.steps_per_second / gun_of(weapon, roster.rules).reload


@per_roster
def support_roles_of(roster: Roster) -> dict[str, str]:
    """For each support unit, by id, the role that the data gives, or that in which its main worth lies."""
    roles = {}
    for unit in filter(helps_others, roster.units.values()):
        if is_factory(roster, unit):
            continue
        worths = _worths(roster, unit)
        given = [word for word in (unit.role.lower(), unit.kind) if word in _SUPPORT_ROLES]
        if given:
            roles[unit.id] = given[0]
        elif _outweighs_its_weapons(roster, unit, sum(worths.values())):
            roles[unit.id] = max(worths, key=worths.__getitem__)
    return roles


def is_factory(roster: Roster, unit: Unit) -> bool:
    """A temple that heals those around it is still built for what it makes, and goes with no army."""
    return unit.id in roster.builds and not unit.speed


def _outweighs_its_weapons(roster: Roster, unit: Unit, worth: float) -> bool:
    """A unit whose main harm is not counted, such as a crawling bomb, is never outweighed."""
    return not unit.uncounted and (not unit.armed or worth > dps_of(roster, unit))


def _worths(roster: Roster, unit: Unit) -> dict[str, float]:
    """What each kind of help that it gives is worth in DPS, by role. Of equals, the first names it."""
    worths: dict[str, float] = {}
    if unit.heals:
        worths["healer"] = unit.heals.rate
    if unit.summons:
        worths["summoner"] = unit.summons.most * dps_of(roster, roster.units[unit.summons.unit])
    if weapons := list(filter(disables, unit.weapons)):
        worths["disabler"] = sum(_worth_of_hits(roster, unit, weapon) for weapon in weapons)
    for aura in unit.auras:
        role = "support" if aura.affects == "friends" else "disabler"
        worths[role] = worths.get(role, 0) + _worth_of_aura(roster, unit, aura)
    return worths


def _worth_of_aura(roster: Roster, unit: Unit, aura: Aura) -> float:
    troop = _middling_troop(roster, unit, aura.units)
    if not troop:
        return 0
    change = _strength_under(roster, troop, aura) - 1
    gain = change if aura.affects == "friends" else -change
    return _TROOPS_IN_AN_AURA * dps_of(roster, troop) * max(0, gain)


def _worth_of_hits(roster: Roster, unit: Unit, weapon: Weapon) -> float:
    """The DPS that it takes from the one enemy that it keeps hitting."""
    troop = _middling_troop(roster, unit, None)
    effect = weapon.on_hit
    if not (troop and effect):
        return 0
    share_of_time = effect.seconds * _firings_a_second(roster, weapon)
    if weapon.effect == "stun":
        # A paralyser stuns only once its damage has built up to the target's hit points.
        share_of_time *= min(1, listed_damage(weapon, troop) * hits_a_firing(weapon) / troop.hit_points)
    loss = 1 if effect.stun else max(0, 1 - _strength_under(roster, troop, effect))
    return dps_of(roster, troop) * loss * min(1, share_of_time)


def _strength_under(roster: Roster, troop: Unit, effect: Aura | OnHit) -> float:
    """How many times as strong the troop is under an effect, in a fight against its own like."""
    changed = under_effects(roster, troop, [effect])
    attack = dps_of(roster, changed) / dps_of(roster, troop)
    toughness = _ratio(_share_of_a_volley(roster, troop, troop), _share_of_a_volley(roster, troop, changed))
    movement = _ratio(changed.speed, troop.speed) * _ratio(_reach(changed), _reach(troop))
    healing = (changed.regeneration - troop.regeneration) / dps_of(roster, troop)
    return attack * toughness * (1 + _WEIGHT_OF_MOVEMENT * (movement - 1)) + healing


def _share_of_a_volley(roster: Roster, attacker: Unit, target: Unit) -> float:
    """The share of the target's health that one hit of each of the attacker's weapons takes."""
    weapons = [weapon for weapon in attacker.weapons if weapon.does_harm]
    damage = sum(mean_damage(weapon, target, roster.rules) for weapon in weapons)
    return damage * (1 - target.dodge) / target.hit_points


def _reach(unit: Unit) -> float:
    return max(weapon.range for weapon in unit.weapons)


def _ratio(value: float, other: float) -> float:
    return value / other if other else 1


def _middling_troop(roster: Roster, unit: Unit, among: frozenset[str] | None) -> Unit | None:
    """The troop with the median DPS, of those up to the unit's level if there are any."""
    troops = [troop for troop in _troops_by_dps(roster) if among is None or troop.id in among]
    at_hand = [troop for troop in troops if roster.levels[troop.id] <= roster.levels[unit.id]] or troops
    return at_hand[len(at_hand) // 2] if at_hand else None


@per_roster
def _troops_by_dps(roster: Roster) -> Sequence[Unit]:
    """The armed units, weakest first. Those that move, have a price and only fight are preferred."""
    dps = {unit.id: dps_of(roster, unit) for unit in roster.units.values()}
    armed = [unit for unit in roster.units.values() if dps[unit.id]]
    plain = [unit for unit in armed if roster.prices[unit.id] and not (unit.unique or helps_others(unit))]
    troops = [unit for unit in plain if unit.speed] or plain or armed
    return sorted(troops, key=lambda unit: dps[unit.id])
