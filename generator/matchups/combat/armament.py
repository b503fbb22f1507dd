"""Which of a unit's weapons count against a target, at what damage, and why the others do not."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from matchups.combat.effects import effect_of, is_paralyser, softens
from matchups.combat.gun import Gun, Guns, gun_of
from matchups.combat.hit import Exact, can_aim, exact, flight, hit_damage, hit_of, listed_damage
from matchups.combat.kill import Kill
from matchups.combat.recovery import Recovery, finest_part
from matchups.roster import Layer, Rules, Unit, Weapon


class Exclusion(Enum):
    """Why a weapon does not count against a target."""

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
    """Of one hit, with no shield left."""
    exclusion: Exclusion | None
    """None if the weapon counts."""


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
    is_scripted: bool = False
    """Whether the game's code protects the target."""
    is_dodged: bool = False
    """Whether the target can dodge, which only the forecast counts."""
    recovery: Recovery | None = None
    """How a target with a shield or regeneration takes these guns' hits."""
    firing: tuple[int, ...] = ()
    """The places in `uses` of the weapons that count, and of those that only stun or weaken the target."""
    is_settled: bool = False
    """Whether abilities tie it to one target, so that `kill` holds the result."""
    kill: Kill | None = None

    @property
    def firing_weapons(self) -> list[Weapon]:
        return [self.uses[place].weapon for place in self.firing]

    @property
    def never_kills(self) -> bool:
        if self.is_settled:
            return bool(self.guns) and not self.kill
        return bool(self.recovery and not self.recovery.kill)

    def parts(self, hit_points: float) -> int:
        """Hit points in the parts that the guns count in."""
        if self.scale == 1 and isinstance(hit_points, int):
            return hit_points
        return int(exact(hit_points) * self.scale)

    def points(self, parts: Exact) -> float:
        """The reverse of `parts`. A whole number of hit points comes back as an int."""
        return parts // self.scale if parts % self.scale == 0 else float(parts / self.scale)


def armament(
    attacker: Unit, target: Unit, rules: Rules, *, command: bool = True, distance: float | None = None
) -> Armament:
    """Without `command`, weapons that fire only on the player's order do not count."""
    length = flight(target.size, distance or 0)
    uses = tuple(_use(weapon, target, rules, command, distance or 0) for weapon in attacker.weapons)
    hindering = [
        place
        for place, weapon in enumerate(attacker.weapons)
        if weapon.on_hit and _hinders(weapon, target, command, distance or 0)
    ]
    if any(softens(attacker.weapons[place]) for place in hindering):
        uses = tuple(_once_softened(use, target, command, distance or 0) for use in uses)
    counted = [use for use in uses if use.exclusion is None]
    weapons = tuple(use.weapon for use in counted)
    guns, scale, recovery = _in_whole_parts(counted, target, rules, length)
    return Armament(
        layer=target.layer,
        uses=uses,
        weapons=weapons,
        guns=guns,
        recovery=recovery,
        range=max((weapon.range for weapon in weapons), default=0),
        on_command=any(weapon.command for weapon in weapons),
        uncounted=attacker.uncounted,
        scale=scale,
        is_scripted=target.scripted,
        is_dodged=target.dodge > 0,
        firing=tuple(place for place, use in enumerate(uses) if not use.exclusion or place in hindering),
    )


def _hinders(weapon: Weapon, target: Unit, command: bool, distance: float) -> bool:
    """Whether it is fired at the target for its effect, even if it does no damage."""
    has_effect = is_paralyser(weapon) or effect_of(weapon) is not None
    return has_effect and can_aim(weapon, target) and not _why_held(weapon, command, distance)


def _once_softened(use: WeaponUse, target: Unit, command: bool, distance: float) -> WeaponUse:
    """A hit that armor stops counts after all, where an effect can wear that armor down."""
    if use.exclusion is Exclusion.NO_DAMAGE and listed_damage(use.weapon, target):
        return use._replace(exclusion=_why_held(use.weapon, command, distance))
    return use


class _WholeParts(NamedTuple):
    """The fields of an `Armament` that count in parts of a hit point."""

    guns: Guns
    scale: int
    recovery: Recovery | None


def _in_whole_parts(counted: list[WeaponUse], target: Unit, rules: Rules, length: float) -> _WholeParts:
    """Finds the parts of a hit point in which every amount is whole, and gives the guns their damage."""
    guns = tuple(gun_of(use.weapon, rules, length=length) for use in counted)
    damages = [_damage_of_a_landing(gun, use.damage) for gun, use in zip(guns, counted, strict=True)]
    scale = lcm(exact(target.hit_points).denominator, *(damage.denominator for damage in damages))
    hits = []
    if target.recovers:
        hits = [hit_of(use.weapon, target, rules, length) for use in counted]
        scale = lcm(scale, finest_part(target, rules, guns, hits))
    guns = tuple(
        gun._replace(damage=int(damage * scale) * gun.projectiles)
        for gun, damage in zip(guns, damages, strict=True)
    )
    recovery = Recovery(target, rules, guns, hits, scale) if hits else None
    return _WholeParts(guns, scale, recovery)


def _damage_of_a_landing(gun: Gun, damage: Exact) -> Exact:
    """A beam spreads one hit's damage over its ticks."""
    return Fraction(damage, gun.burst) if gun.is_beam else damage


def _use(weapon: Weapon, target: Unit, rules: Rules, command: bool, distance: float) -> WeaponUse:
    length = flight(target.size, distance)
    damage = hit_damage(weapon, target, rules, length)
    harm = damage
    if damage == 0 and target.shield:
        # A hit that armor stops can still wear a shield down.
        harm = hit_of(weapon, target, rules, length).on_shield
    return WeaponUse(weapon, damage or 0, _exclusion(weapon, target, harm, command, distance))


def _exclusion(
    weapon: Weapon, target: Unit, damage: Exact | None, command: bool, distance: float
) -> Exclusion | None:
    if weapon.effect:
        return Exclusion.STUNS if weapon.effect == "stun" else Exclusion.INTERCEPTS
    if damage is None:
        return Exclusion.WRONG_CATEGORY if target.layer in weapon.targets else Exclusion.WRONG_LAYER
    if damage <= 0 and not (weapon.on_hit and weapon.on_hit.damage_per_second):
        return Exclusion.NO_DAMAGE
    return _why_held(weapon, command, distance)


def _why_held(weapon: Weapon, command: bool, distance: float) -> Exclusion | None:
    """Why a weapon that can aim at the target is not fired."""
    if weapon.command and not command:
        return Exclusion.SWITCHED_OFF
    if distance > weapon.range or 0 < distance < weapon.least_range:
        return Exclusion.OUT_OF_RANGE
    return None
