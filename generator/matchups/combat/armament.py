"""Which of a unit's weapons count against a target, at what damage, and why the others do not."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from matchups.combat.gun import Guns, gun_of
from matchups.combat.hit import Exact, Hit, exact, flanking, flight, hit_damage, hit_of, listed_damage
from matchups.combat.recovery import Recovery, finest_part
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
    uncounted: str
    """The unit's attack that the model leaves out."""
    scale: int = 1
    """The guns count in this many parts of a hit point, which makes every amount whole."""
    length: float = 0
    """How far the shots fly."""
    listed: tuple[float, ...] = ()
    """Each weapon's listed damage for this target."""
    flanking: float = 1
    is_scripted: bool = False
    """Whether the game's code protects the target."""
    is_dodged: bool = False
    hits: tuple[Hit, ...] = ()
    """The sum of each weapon's hit."""
    recovery: Recovery | None = None
    """How a target with a shield or regeneration takes these guns' hits."""

    @property
    def never_kills(self) -> bool:
        return bool(self.recovery and not self.recovery.kill)

    def parts(self, hit_points: float) -> int:
        return (
            hit_points
            if self.scale == 1 and isinstance(hit_points, int)
            else int(exact(hit_points) * self.scale)
        )

    def points(self, parts: Exact) -> float:
        return parts // self.scale if parts % self.scale == 0 else float(parts / self.scale)


def armament(
    attacker: Unit, target: Unit, rules: Rules, *, command: bool = True, distance: float | None = None
) -> Armament:
    length = flight(target.size, distance or 0)
    hits = tuple(hit_of(weapon, target, rules, length) for weapon in attacker.weapons)
    uses, counted, guns, each = [], [], [], []
    for weapon, hit in zip(attacker.weapons, hits, strict=True):
        damage = hit_damage(weapon, target, rules, length)
        # A hit that armor stops can still wear a shield down.
        harm = hit.on_shield if damage == 0 and target.shield else damage
        uses.append(WeaponUse(weapon, damage or 0, _exclusion(weapon, target, harm, command, distance or 0)))
        if uses[-1].exclusion is None:
            gun = gun_of(weapon, rules, length=length)
            counted.append(uses[-1])
            guns.append((gun, hit))
            each.append(Fraction(damage or 0, gun.burst) if gun.is_beam else damage or 0)
    scale = lcm(exact(target.hit_points).denominator, *(amount.denominator for amount in each))
    if target.recovers:
        scale = lcm(scale, finest_part(target, rules, guns))
    scaled = tuple(
        gun._replace(damage=int(a * scale) * gun.projectiles) for (gun, _), a in zip(guns, each, strict=True)
    )
    return Armament(
        layer=target.layer,
        uses=tuple(uses),
        weapons=tuple(use.weapon for use in counted),
        guns=scaled,
        hits=hits,
        recovery=Recovery(target, rules, scaled, [hit for _, hit in guns], scale)
        if guns and target.recovers
        else None,
        range=max((use.weapon.range for use in counted), default=0),
        on_command=any(use.weapon.command for use in counted),
        uncounted=attacker.uncounted,
        scale=scale,
        length=length,
        listed=tuple(listed_damage(weapon, target) for weapon in attacker.weapons),
        flanking=flanking(target, rules),
        is_scripted=target.scripted,
        is_dodged=target.dodge > 0,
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
    return Exclusion.OUT_OF_RANGE if distance > weapon.range or 0 < distance < weapon.least_range else None
