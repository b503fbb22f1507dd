"""The DPS that is shown for a unit or a weapon. It goes by the reload in whole ticks, as a fight does."""

from collections.abc import Sequence
from statistics import mode

from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, listed_damage
from matchups.roster import Layer, Roster, Weapon

# DPS against another layer is shown only if it is more than this many times the DPS against land.
_LAND_LEADS = 1.5


def hits_a_firing(weapon: Weapon) -> int:
    if weapon.beam_time:
        return weapon.projectiles
    return weapon.projectiles * (weapon.burst or 1)


def best_rate(weapons: Sequence[Weapon], roster: Roster) -> tuple[float, Layer]:
    """The DPS against the layer that these weapons hit hardest, and that layer. Land is preferred."""
    dps = {layer: sum(_dps(weapon, layer, roster) for weapon in weapons) for layer in roster.by_layer}
    best = max(dps, key=lambda layer: dps[layer] * (_LAND_LEADS if layer == "land" else 1))
    return dps[best], best


def main_range(weapons: Sequence[Weapon], roster: Roster) -> float:
    """The longest of the weapons that make up the best DPS. A swordsman's torch is not among them."""
    _, layer = best_rate(weapons, roster)
    firing = [weapon for weapon in weapons if usual_damage(weapon, layer, roster)]
    return max((weapon.range for weapon in firing or weapons), default=0)


def usual_damage(weapon: Weapon, layer: Layer, roster: Roster) -> float:
    """What one hit does to most of the layer's fighters, from the front and before armor."""
    if not (weapon.does_harm and layer in weapon.targets):
        return 0
    damage = weapon.damage
    if weapon.damage_against or weapon.only_targets:
        units = [unit for unit in roster.by_layer[layer] if unit.weapons] or roster.by_layer[layer]
        damage = mode(listed_damage(weapon, unit) if can_aim(weapon, unit) else 0 for unit in units)
    return damage * roster.rules.flanking_minimum


def _dps(weapon: Weapon, layer: Layer, roster: Roster) -> float:
    firings_a_second = roster.rules.steps_per_second / gun_of(weapon, roster.rules).reload
    return usual_damage(weapon, layer, roster) * hits_a_firing(weapon) * firings_a_second
