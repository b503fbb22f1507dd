"""Which of a unit's weapons count against a target, at what damage, and why the others do not."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from matchups.combat.gun import Guns, gun_of
from matchups.combat.hit import hit_damage
from matchups.roster import Layer, Rules, Unit, Weapon


class Exclusion(Enum):
    STUNS = auto()
    INTERCEPTS = auto()
    WRONG_LAYER = auto()
    NO_DAMAGE = auto()
    SWITCHED_OFF = auto()


class WeaponUse(NamedTuple):
    weapon: Weapon
    damage: int
    exclusion: Exclusion | None


@dataclass(frozen=True, slots=True, eq=False)
class Armament:
    """One unit's weapons against one target. `weapons`, `guns` and `range` cover only those that count."""

    layer: Layer
    uses: tuple[WeaponUse, ...]
    weapons: tuple[Weapon, ...]
    guns: Guns
    range: float
    on_command: bool
    """Whether a weapon that counts is fired on command."""
    self_destructs: bool
    """Whether the unit has an attack that the model leaves out."""


def armament(attacker: Unit, target: Unit, rules: Rules, *, command: bool = True) -> Armament:
    uses = tuple(_use(weapon, target, command=command) for weapon in attacker.weapons)
    counted = [use for use in uses if use.exclusion is None]
    return Armament(
        layer=target.layer,
        uses=uses,
        weapons=tuple(use.weapon for use in counted),
        guns=tuple(gun_of(use.weapon, rules, use.damage) for use in counted),
        range=max((use.weapon.range for use in counted), default=0),
        on_command=any(use.weapon.command for use in counted),
        self_destructs=attacker.self_destructs,
    )


def _use(weapon: Weapon, target: Unit, *, command: bool) -> WeaponUse:
    damage = hit_damage(weapon, target)
    exclusion = None
    if weapon.effect:
        exclusion = Exclusion.STUNS if weapon.effect == "stun" else Exclusion.INTERCEPTS
    elif target.layer not in weapon.targets:
        exclusion = Exclusion.WRONG_LAYER
    elif damage <= 0:
        exclusion = Exclusion.NO_DAMAGE
    elif weapon.command and not command:
        exclusion = Exclusion.SWITCHED_OFF
    return WeaponUse(weapon, damage, exclusion)
