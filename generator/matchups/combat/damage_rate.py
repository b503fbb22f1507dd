"""Damage a second, by the reload in whole ticks that a fight uses."""

from collections.abc import Sequence
from statistics import mode

from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, listed_damage
from matchups.roster import Layer, Roster, Weapon


def hits_a_firing(weapon: Weapon) -> int:
    return weapon.projectiles * (1 if weapon.beam_time else weapon.burst or 1)


def best_rate(weapons: Sequence[Weapon], roster: Roster) -> tuple[float, Layer]:
    """Against the layer that these weapons hit hardest."""
    rates = [(sum(_rate(weapon, layer, roster) for weapon in weapons), layer) for layer in roster.by_layer]
    return max(rates, key=lambda entry: entry[0])


def usual_damage(weapon: Weapon, layer: Layer, roster: Roster) -> float:
    """What one hit does to most of the layer's units, from the front and before armor."""
    if not (weapon.does_harm and layer in weapon.targets):
        return 0
    damage = weapon.damage
    if weapon.damage_against or weapon.only_targets:
        damage = mode(listed_damage(weapon, u) if can_aim(weapon, u) else 0 for u in roster.by_layer[layer])
    return damage * roster.rules.flanking_minimum


def _rate(weapon: Weapon, layer: Layer, roster: Roster) -> float:
    firings = roster.rules.ticks_per_second / gun_of(weapon, roster.rules).reload
    return usual_damage(weapon, layer, roster) * hits_a_firing(weapon) * firings
