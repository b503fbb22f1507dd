"""Two units with abilities, and what their weapons do to each other. js/model/pairing.js is its twin.

A *form* is a unit with the stats that it has under some auras and effects. Amounts are whole *parts* of a hit
point, which are so fine that all that a game can write is exact in them.
"""

from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from matchups.combat.armament import Armament
from matchups.combat.effects import PARALYSIS_SECONDS
from matchups.combat.gun import Gun, gun_of
from matchups.combat.hit import Exact, exact, flight, hit_damage, hit_of, when_closed
from matchups.roster import Aura, OnHit, Roster, Rules, Unit, Weapon
from matchups.upgrading import under_effects

_DECIMAL_PARTS = 10**24


class Forms:
    """Makes each form once, so that it can be known by its identity."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Effects need nothing of a roster but its rules.
        self._roster = Roster({}, {}, (), rules)
        # Each entry holds its unit too, so that no other object can take that identity.
        self._known: dict[tuple[int, tuple[Aura | OnHit, ...]], tuple[Unit, Unit]] = {}

    def under(self, unit: Unit, effects: tuple[Aura | OnHit, ...]) -> Unit:
        if not effects:
            return unit
        key = (id(unit), effects)
        if key not in self._known:
            self._known[key] = (unit, under_effects(self._roster, unit, effects))
        return self._known[key][1]


class Contender(NamedTuple):
    """One of the two units, as it starts the fight."""

    unit: Unit
    auras: tuple[Aura, ...]
    form: Unit
    armament: Armament
    """Of its form against the other's."""


class Strike(NamedTuple):
    """What one projectile, or one tick of a beam, does to a target in one form."""

    weapon: Weapon
    target: Unit
    weight: Exact
    """How much of a plain hit it is: less for a tick of a beam, and more for a charge."""
    damage: int
    """With no shield left."""
    on_shield: int


class Pairing:
    """Side 0 is the first unit, and side 1 the other."""

    def __init__(self, forms: Forms, sides: tuple[Contender, Contender], distance: float) -> None:
        self.forms = forms
        self.rules = forms.rules
        self.sides = sides
        self.distance = distance
        self._guns: dict[tuple[int, int], list[Gun]] = {}
        beams = [gun.burst for side in sides for gun in side.armament.guns if gun.is_beam]
        self.scale = _DECIMAL_PARTS * PARALYSIS_SECONDS * self.rules.steps_per_second * lcm(*beams)

    def parts(self, points: Exact) -> int:
        """Rounded up, so that three thirds of a unit's hit points kill it."""
        return -(-points.numerator * self.scale // points.denominator)

    def parts_a_tick(self, points_a_second: float) -> int:
        return self.parts(exact(points_a_second)) // self.rules.steps_per_second

    def guns(self, side: int, form: Unit) -> list[Gun]:
        """The timing of each weapon of this side, in this form."""
        key = (side, id(form))
        if key not in self._guns:
            length = flight(self.sides[1 - side].form.size, self.distance)
            self._guns[key] = [gun_of(weapon, self.rules, length=length) for weapon in form.weapons]
        return self._guns[key]

    def strike(self, weapon: Weapon, target: Unit, pieces: int, *, is_first: bool) -> Strike:
        length = flight(target.size, self.distance)
        weight = exact(weapon.first_hit_factor) if is_first else 1
        if pieces > 1:
            weight = Fraction(weight, pieces)
        damage = hit_damage(weapon, target, self.rules, length) or 0
        on_shield = hit_of(weapon, target, self.rules, length).on_shield if target.shield else 0
        return Strike(weapon, target, weight, self.parts(damage * weight), self.parts(on_shield * weight))

    def past_shield(self, strike: Strike, shield: int) -> int:
        """What a strike takes from the hit points, when it breaks a shield of this size."""
        target = strike.target
        hit = hit_of(strike.weapon, target, self.rules, flight(target.size, self.distance))
        damage = hit.damage(Fraction(shield, self.scale) / strike.weight)
        return ceil(when_closed(damage, target, self.rules) * strike.weight * self.scale)
