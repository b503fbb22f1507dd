"""Puts a weapon into words. js/words/weapons.js does so in the browser, from the same PHRASES."""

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
    "supportOnly": "Support only",
    "summonsOnly": "Summons only",
    "neverKilled": "Never killed",
    "land": "land units",
    "air": "aircraft",
    "surface": "units on water",
    "underwater": "units under water",
    "stun": "stuns",
    "onHit": "hits",
    "paralysis": "{amount} paralysis",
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
    """What is said beside a time to kill, or in place of one."""

    caveats: tuple[Caveat, ...]
    marks: str
    """The signs that point to the caveats."""
    why_not: str
    """Why no weapon counts, in a word or two. Empty if one does."""
    has_volleys: bool
    """Whether an attack may be several hits."""


def summary(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    """Such as "30 damage every 2 s, 15 DPS, range 5". Its numbers are those of a fight, so they add up."""
    rules = roster.rules
    count = unit.weapons.count(weapon)
    dps, layer = best_rate([weapon] * count, roster)
    damage = usual_damage(weapon, layer, roster) or weapon.damage
    amount = points(damage)
    if hits_a_firing(weapon) > 1:
        amount += f" × {hits_a_firing(weapon)}"
    return PHRASES["weapon"].format(
        does=PHRASES[_what_it_does(weapon, damage)].format(amount=amount),
        reload=significant(gun_of(weapon, rules).reload / rules.steps_per_second, 3),
        rate=_dps_text(dps, count, layer, roster) if dps else "",
        range=number(weapon.range),
        cost=_shot_cost_text(weapon),
    )


def _what_it_does(weapon: Weapon, damage: float) -> str:
    """The key of the phrase that starts its summary."""
    if weapon.on_hit and not damage:
        return "onHit"
    if weapon.on_hit and weapon.on_hit.stun and weapon.effect == "stun":
        return "paralysis"
    return weapon.effect or "damage"


def _dps_text(dps: float, weapon_count: int, layer: Layer, roster: Roster) -> str:
    conditions = against(layer, roster)
    if has_armor(roster):
        conditions += PHRASES["beforeArmor"]
    phrase = PHRASES["rateOfSeveral" if weapon_count > 1 else "rate"]
    return phrase.format(rate=significant(dps, 3), against=conditions)


def _shot_cost_text(weapon: Weapon) -> str:
    costs = weapon.shot_cost.items()
    return "".join(PHRASES["shotCost"].format(amount=number(amount), cost=cost) for cost, amount in costs)


def has_armor(roster: Roster) -> bool:
    return bool({"defense", "damage_taken"} & roster.keys_used)


def against(layer: Layer, roster: Roster) -> str:
    """Such as " against aircraft". Empty for land units, which go without saying."""
    if layer == "land" or len(roster.by_layer) < 2:
        return ""
    return PHRASES["against"].format(targets=PHRASES[layer])


def mounted(unit: Unit) -> list[tuple[str, Weapon]]:
    """Each different weapon with its heading, such as '2 × Laser'. One that does nothing is left out."""
    counts = Counter(weapon for weapon in unit.weapons if weapon.does_harm or weapon.effect or weapon.on_hit)
    return [
        (f"{count} × {weapon.name}" if count > 1 else weapon.name, weapon) for weapon, count in counts.items()
    ]


def armament_words(armament: Armament, *, is_plain_text: bool = False) -> ArmamentWords:
    """Plain text has a sign for each caveat, where a page has one star for them all."""
    caveats = armament_caveats(armament)
    signs = [caveat.sign for caveat in caveats]
    if caveats and not is_plain_text:
        signs = ["*"]
    if armament.guns:
        why_not = PHRASES["neverKilled"] if armament.never_kills else ""
    elif armament.uncounted:
        why_not = f"{armament.uncounted.capitalize()} only{signs[-1]}"
    else:
        why_not = _nearest_miss(armament)
    has_volleys = any(gun.projectiles > 1 for gun in armament.guns)
    return ArmamentWords(caveats, "".join(signs), why_not, has_volleys)


def why_no_kill(words: ArmamentWords, attacker: Unit) -> str:
    """What stands in place of a time to kill. A unit that fights by its abilities is not called unarmed."""
    if attacker.summons and words.why_not != PHRASES["neverKilled"]:
        return PHRASES["summonsOnly"]
    if attacker.has_abilities and words.why_not == PHRASES["unarmed"]:
        return PHRASES["supportOnly"]
    return words.why_not


def other_means(unit: Unit) -> str:
    """How it does harm that a time to kill or a duel leaves out. Empty if it does none."""
    return unit.uncounted or ("summons" if unit.summons else "")


def _nearest_miss(armament: Armament) -> str:
    """Why the weapon that came nearest to counting does not count."""
    reasons = {use.exclusion for use in armament.uses}
    for reason, words in _NEAREST_FIRST.items():
        if reason in reasons:
            return words
    return PHRASES["unarmed"]
