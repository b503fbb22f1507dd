"""DPS, by the reload that a fight uses."""

from collections.abc import Sequence
from statistics import mode

from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, listed_damage
from matchups.roster import Layer, Roster, Weapon

_LAND_LEADS = 1.5


def hits_a_firing(weapon: Weapon) -> int:
    return weapon.projectiles * (1 if weapon.beam_time else weapon.burst or 1)


def best_rate(weapons: Sequence[Weapon], roster: Roster) -> tuple[float, Layer]:
    """Against the layer that these weapons hit hardest. Land leads unless another is hit far harder."""
    rates = [(sum(_rate(weapon, layer, roster) for weapon in weapons), layer) for layer in roster.by_layer]
    return max(rates, key=lambda entry: entry[0] * (_LAND_LEADS if entry[1] == "land" else 1))


def main_range(weapons: Sequence[Weapon], roster: Roster) -> float:
    """The longest of the weapons that make up the best rate. A swordsman's torch is not among them."""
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


def _rate(weapon: Weapon, layer: Layer, roster: Roster) -> float:
    firings = roster.rules.steps_per_second / gun_of(weapon, roster.rules).reload
    return usual_damage(weapon, layer, roster) * hits_a_firing(weapon) * firings
