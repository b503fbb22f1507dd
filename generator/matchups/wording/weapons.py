"""A weapon in words. The browser gets PHRASES, and alone words how a weapon counts against a target."""

from collections import Counter
from typing import NamedTuple

from matchups.combat import Armament, Exclusion
from matchups.combat.damage_rate import best_rate, hits_a_firing, usual_damage
from matchups.combat.gun import gun_of
from matchups.roster import Layer, Roster, Unit, Weapon
from matchups.wording.caveats import Caveat, armament_caveats
from matchups.wording.numbers import number, points, significant

# A unit that cannot harm a target is summed up by the weapon that came nearest.
_NEAREST_FIRST = {
    Exclusion.SWITCHED_OFF: "Only on command",
    Exclusion.OUT_OF_RANGE: "Out of range",
    Exclusion.NO_DAMAGE: "No damage",
    Exclusion.WRONG_CATEGORY: "Cannot hit",
    Exclusion.WRONG_LAYER: "Cannot hit",
    Exclusion.STUNS: "Stuns only",
    Exclusion.INTERCEPTS: "Cannot hit",
}
PHRASES = {
    **{reason.name: words for reason, words in _NEAREST_FIRST.items()},
    "unarmed": "Unarmed",
    "neverKilled": "Never killed",
    "land": "land units",
    "air": "aircraft",
    "surface": "units on water",
    "underwater": "units under water",
    "stun": "stuns",
    "intercept": "shoots down missiles",
    "damage": "{amount} damage",
    "weapon": "{does} every {reload} s{rate}, range {range}{cost}",
    "shotCost": ", {amount} {cost} a shot",
    "rate": ", {rate} DPS{against}",
    "rateOfSeveral": ", in all {rate} DPS{against}",
    "against": " against {targets}",
    "beforeArmor": " before armor",
}


class ArmamentWords(NamedTuple):
    caveats: tuple[Caveat, ...]
    marks: str
    why_not: str
    """Why no weapon counts, in a word or two. Empty if one does."""
    has_volleys: bool
    """Whether an attack may be several hits."""


def summary(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    """As a fight has it, so that its numbers add up."""
    count, rules = unit.weapons.count(weapon), roster.rules
    rate, layer = best_rate([weapon] * count, roster)
    amount = points(usual_damage(weapon, layer, roster) or weapon.damage)
    amount += f" × {hits_a_firing(weapon)}" if hits_a_firing(weapon) > 1 else ""
    where = against(layer, roster) + (PHRASES["beforeArmor"] if has_armor(roster) else "")
    each = PHRASES["rateOfSeveral" if count > 1 else "rate"].format(rate=significant(rate, 3), against=where)
    return PHRASES["weapon"].format(
        does=PHRASES[weapon.effect or "damage"].format(amount=amount),
        reload=significant(gun_of(weapon, rules).reload / rules.steps_per_second, 3),
        rate=each if rate else "",
        range=number(weapon.range),
        cost="".join(
            PHRASES["shotCost"].format(amount=number(n), cost=of) for of, n in weapon.shot_cost.items()
        ),
    )


def has_armor(roster: Roster) -> bool:
    return bool({"defense", "damage_taken"} & roster.keys_used)


def against(layer: Layer, roster: Roster) -> str:
    """Empty for land units, which go without saying."""
    return (
        ""
        if layer == "land" or len(roster.by_layer) < 2
        else PHRASES["against"].format(targets=PHRASES[layer])
    )


def mounted(unit: Unit) -> list[tuple[str, Weapon]]:
    """Each different weapon with its heading, such as '2 × Laser'. One that does nothing is left out."""
    counts = Counter(weapon for weapon in unit.weapons if weapon.does_harm or weapon.effect)
    return [
        (f"{count} × {weapon.name}" if count > 1 else weapon.name, weapon) for weapon, count in counts.items()
    ]


def armament_words(armament: Armament, *, is_plain_text: bool = False) -> ArmamentWords:
    reasons, notes = {use.exclusion for use in armament.uses}, armament_caveats(armament)
    why_not = next(
        (words for reason, words in _NEAREST_FIRST.items() if reason in reasons), PHRASES["unarmed"]
    )
    if armament.guns:
        why_not = PHRASES["neverKilled"] if armament.never_kills else ""
    elif armament.uncounted:
        why_not = f"{armament.uncounted.capitalize()} only{notes[-1].sign if is_plain_text else '*'}"
    has_volleys = any(gun.projectiles > 1 for gun in armament.guns)
    marks = "".join(caveat.sign for caveat in notes) if is_plain_text else "*" if notes else ""
    return ArmamentWords(notes, marks, why_not, has_volleys)
