"""Which abilities act in a fight of one against one. js/model/effects.js is its twin."""

from collections.abc import Iterable

from matchups.roster import Aura, OnHit, Unit, Weapon

PARALYSIS_SECONDS = 40
"""A paralyser's damage drains away at the target's hit points in this many seconds."""
# The stats of a target by which a hit that did nothing can come to hurt.
_PROTECTIVE = frozenset(
    {"defense", "damage_taken", "resistance_levels", "shield_defense", "closed_damage", "flanking_minimum"}
)


def acts_one_on_one(unit: Unit) -> bool:
    """Healing others and summoning need an army, so they do not count."""
    return bool(unit.auras) or any(weapon.has_abilities for weapon in unit.weapons)


def auras_on(unit: Unit, enemy: Unit, distance: float) -> tuple[Aura, ...]:
    """The unit's own auras for friends, and its enemy's that reach it. Like auras count once."""
    own = [aura for aura in unit.auras if aura.affects == "friends"]
    hostile = [aura for aura in enemy.auras if aura.affects == "enemies" and distance <= aura.range]
    return tuple(dict.fromkeys(aura for aura in own + hostile if aura.units is None or unit.id in aura.units))


def is_paralyser(weapon: Weapon) -> bool:
    return weapon.effect == "stun" and weapon.on_hit is not None and weapon.on_hit.stun


def effect_of(weapon: Weapon) -> OnHit | None:
    """What each hit leaves on its target. A paralyser's stun must build up first, so it is not one."""
    return None if weapon.effect else weapon.on_hit


def changes_stats(effect: OnHit) -> bool:
    return bool(effect.add or effect.multiply)


def softens(weapon: Weapon) -> bool:
    """Whether its hits change the target's armor."""
    effect = effect_of(weapon)
    if not effect:
        return False
    return any(name.partition(".")[0] in _PROTECTIVE for name in (*effect.add, *effect.multiply))


def changes_the_kill(weapons: Iterable[Weapon]) -> bool:
    """Whether these weapons do more than plain hits to a target that does not fire back."""
    for weapon in weapons:
        effect = effect_of(weapon)
        if weapon.first_hit_factor != 1 or (effect and (effect.damage_per_second or changes_stats(effect))):
            return True
    return False


def resists_a_kill(weapons: Iterable[Weapon]) -> bool:
    """Whether firing these weapons can change how long their unit takes to kill."""
    for weapon in weapons:
        effect = effect_of(weapon)
        if weapon.lifesteal or is_paralyser(weapon) or (effect and (effect.stun or changes_stats(effect))):
            return True
    return False
