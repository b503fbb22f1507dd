"""A weapon in words. The browser gets PHRASES, and alone words how a weapon counts against a target."""

from collections import Counter
from typing import NamedTuple

from matchups.combat import Armament, Exclusion
from matchups.combat.damage_rate import best_rate, hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import falloff_share
from matchups.roster import Layer, Roster, Rules, Unit, Weapon
from matchups.wording.caveats import SELF_DESTRUCTS, Caveat, armament_caveats
from matchups.wording.figures import number, points
from matchups.wording.plurals import counted, listed, sentence_case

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
    "blastOnly": f"Blast only{SELF_DESTRUCTS.mark}",
    "neverKilled": "Never killed",
    "land": "land units",
    "air": "aircraft",
    "surface": "units on water",
    "underwater": "units under water",
    "stun": "stuns",
    "intercept": "shoots down missiles",
    "damage": "{amount} damage",
    "weapon": "{does} every {reload} s, range {range}",
    "rate": "{rate} a second {against}",
    "rateOfSeveral": "in all {rate} a second {against}",
    "against": "against {targets}",
    "againstBeforeArmor": "against {targets}, before armor",
}


class ArmamentWords(NamedTuple):
    caveats: tuple[Caveat, ...]
    marks: str
    why_not: str
    """Why no weapon counts, in a word or two. Empty if one does."""
    has_volleys: bool
    """Whether an attack may be several hits."""


def summary(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    rate = "" if weapon.effect else f", {_rate_text(weapon, unit, roster)}"
    return _as_listed(weapon, roster.rules) + rate


def _as_listed(weapon: Weapon, rules: Rules) -> str:
    burst = f" × {hits_a_firing(weapon)}" if hits_a_firing(weapon) > 1 else ""
    does = PHRASES[weapon.effect or "damage"].format(amount=points(weapon.damage) + burst)
    reload = number(weapon.reload or 1 / rules.ticks_per_second)
    return PHRASES["weapon"].format(does=does, reload=reload, range=number(weapon.range))


def _rate_text(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    count = unit.weapons.count(weapon)
    rate, layer = best_rate([weapon] * count, roster)
    key = "rateOfSeveral" if count > 1 else "rate"
    return PHRASES[key].format(rate=number(rate, 1), against=against(layer, roster))


def against(layer: Layer, roster: Roster) -> str:
    return PHRASES["againstBeforeArmor" if "defense" in roster.keys_used else "against"].format(
        targets=PHRASES[layer]
    )


def mounted(unit: Unit) -> list[tuple[str, Weapon]]:
    """Each different weapon with its heading, such as '2 × Laser'."""
    counts = Counter(unit.weapons)
    return [
        (f"{count} × {weapon.name}" if count > 1 else weapon.name, weapon) for weapon, count in counts.items()
    ]


def details(weapon: Weapon, unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    rules = roster.rules
    gun = gun_of(weapon, rules)
    in_game = f"every {_span(gun.reload, rules)}"
    if not weapon.effect:
        in_game += f", {_rate_text(weapon, unit, roster)}"
    rows = [("As listed", _as_listed(weapon, rules)), ("In the game", in_game)]
    if gun.delay:
        rows.append(("Burst", f"{counted(gun.burst, 'hit')}, each after a gap of {_span(gun.gap, rules)}"))
    elif gun.is_beam:
        rows.append(("Beam", f"spreads its damage over {_span(gun.burst, rules)}"))
    elif gun.burst > 1:
        rows.append(("Burst", f"{counted(gun.burst, 'shot')}, {_span(gun.gap, rules)} apart"))
    if weapon.falloff:
        rows.append(
            ("At full range", f"{number(100 * falloff_share(weapon, weapon.range), 0)}% of its damage")
        )
    if weapon.damage_type:
        rows.append(("Damage type", weapon.damage_type))
    if weapon.bonus:
        rows.append(
            (
                "Bonus",
                ", ".join(f"+{points(n)} against {tag.replace('_', ' ')}" for tag, n in weapon.bonus.items()),
            )
        )
    if weapon.shot_speed:
        rows.append(("Shot speed", f"{number(weapon.shot_speed * rules.ticks_per_second, 0)} a second"))
    if weapon.splash:
        rows.append(("Splash", f"reaches {number(weapon.splash)} from the hit"))
    can_hit = (
        "missiles" if weapon.effect == "intercept" else listed([PHRASES[layer] for layer in weapon.targets])
    )
    if can_hit and weapon.only_targets:
        can_hit += f", if marked {' or '.join(weapon.only_targets)}"
    rows.append(("Can hit", can_hit or "nothing"))
    return [(label, sentence_case(text)) for label, text in rows]


def armament_words(armament: Armament) -> ArmamentWords:
    reasons = {use.exclusion for use in armament.uses}
    why_not = next(
        (words for reason, words in _NEAREST_FIRST.items() if reason in reasons), PHRASES["unarmed"]
    )
    if armament.guns:
        why_not = PHRASES["neverKilled"] if armament.never_kills else ""
    elif armament.self_destructs:
        why_not = PHRASES["blastOnly"]
    notes = armament_caveats(armament)
    has_volleys = any(gun.projectiles > 1 for gun in armament.guns)
    return ArmamentWords(notes, "".join(caveat.mark for caveat in notes), why_not, has_volleys)


def _span(ticks: int, rules: Rules) -> str:
    return f"{number(ticks / rules.ticks_per_second)} s ({counted(ticks, 'tick')})"
