"""Which of a unit's weapons count against a target, at what damage, and why the others do not."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from matchups.combat.gun import Guns, gun_of
from matchups.combat.hit import Exact, exact, flanking, flight, hit_damage, listed_damage
from matchups.roster import Layer, Rules, Unit, Weapon


class Exclusion(Enum):
    STUNS = auto()
    INTERCEPTS = auto()
    WRONG_LAYER = auto()
    NO_DAMAGE = auto()
    SWITCHED_OFF = auto()
    WRONG_CATEGORY = auto()
    OUT_OF_RANGE = auto()


class WeaponUse(NamedTuple):
    weapon: Weapon
    damage: Exact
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
    scale: int = 1
    """The guns count in this many parts of a hit point, which makes every amount whole."""
    length: float = 0
    """How far the shots fly."""
    listed: tuple[float, ...] = ()
    """Each weapon's listed damage for this target."""
    flanking: float = 1
    is_closed: bool = False
    is_scripted: bool = False
    """Whether the game's code protects the target."""

    def parts(self, hit_points: float) -> int:
        return (
            hit_points
            if self.scale == 1 and isinstance(hit_points, int)
            else int(exact(hit_points) * self.scale)
        )

    def points(self, parts: int) -> float:
        return parts // self.scale if parts % self.scale == 0 else parts / self.scale


def armament(
    attacker: Unit, target: Unit, rules: Rules, *, command: bool = True, distance: float | None = None
) -> Armament:
    length = flight(target.size, distance or 0)
    uses = []
    for weapon in attacker.weapons:
        damage = hit_damage(weapon, target, rules, length)
        uses.append(
            WeaponUse(weapon, damage or 0, _exclusion(weapon, target, damage, command, distance or 0))
        )
    counted = [use for use in uses if use.exclusion is None]
    guns = [gun_of(use.weapon, rules, length=length) for use in counted]
    each = [
        Fraction(use.damage, gun.burst if gun.is_beam else 1) for use, gun in zip(counted, guns, strict=True)
    ]
    scale = lcm(exact(target.hit_points).denominator, *(amount.denominator for amount in each))
    return Armament(
        layer=target.layer,
        uses=tuple(uses),
        weapons=tuple(use.weapon for use in counted),
        guns=tuple(
            gun._replace(damage=int(a * scale) * gun.projectiles) for gun, a in zip(guns, each, strict=True)
        ),
        range=max((use.weapon.range for use in counted), default=0),
        on_command=any(use.weapon.command for use in counted),
        self_destructs=attacker.self_destructs,
        scale=scale,
        length=length,
        listed=tuple(listed_damage(weapon, target) for weapon in attacker.weapons),
        flanking=flanking(target, rules),
        is_closed=target.always_closed,
        is_scripted=target.scripted,
    )


def _exclusion(
    weapon: Weapon, target: Unit, damage: Exact | None, command: bool, distance: float
) -> Exclusion | None:
    if weapon.effect:
        return Exclusion.STUNS if weapon.effect == "stun" else Exclusion.INTERCEPTS
    if damage is None:
        return Exclusion.WRONG_CATEGORY if target.layer in weapon.targets else Exclusion.WRONG_LAYER
    if damage <= 0:
        return Exclusion.NO_DAMAGE
    if weapon.command and not command:
        return Exclusion.SWITCHED_OFF
    return Exclusion.OUT_OF_RANGE if distance > weapon.range else None
