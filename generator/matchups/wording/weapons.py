"""A weapon in words, alone and against a target."""

from collections import Counter
from typing import NamedTuple

from matchups.combat import Armament, Exclusion, WeaponUse
from matchups.combat.gun import gun_of
from matchups.roster import LAYERS, Layer, Rules, Unit, Weapon
from matchups.wording.caveats import SELF_DESTRUCTS, Caveat, caveats
from matchups.wording.figures import number
from matchups.wording.plurals import counted, listed, sentence_case

_TARGETS: dict[Layer, str] = {
    "land": "land units",
    "air": "aircraft",
    "surface": "units on water",
    "underwater": "units under water",
}
_EXCLUSIONS = {
    Exclusion.STUNS: "it only stuns",
    Exclusion.INTERCEPTS: "it only shoots down missiles",
    Exclusion.NO_DAMAGE: "it does no damage to this target",
    Exclusion.SWITCHED_OFF: "weapons fired on command are switched off",
}
# A unit that cannot harm a target is summed up by the weapon that came nearest.
_NEAREST_FIRST = {
    Exclusion.SWITCHED_OFF: "Only on command",
    Exclusion.NO_DAMAGE: "No damage",
    Exclusion.WRONG_LAYER: "Cannot hit",
    Exclusion.STUNS: "Stuns only",
    Exclusion.INTERCEPTS: "Cannot hit",
}


class ArmamentWords(NamedTuple):
    lines: tuple[str, ...]
    """One for each weapon: how it counts, or why it does not."""
    caveats: tuple[Caveat, ...]
    marks: str
    why_not: str
    """Why no weapon counts, in a word or two. Empty if one does."""


def _listed_reload(weapon: Weapon, rules: Rules) -> float:
    """The reload in seconds, or one tick where none is listed."""
    return weapon.reload or 1 / rules.ticks_per_second


def listed_rate(weapon: Weapon, rules: Rules) -> float:
    """Damage a second by the listed reload."""
    return weapon.damage * (weapon.burst or 1) / _listed_reload(weapon, rules)


def best_rate(unit: Unit, rules: Rules) -> float:
    """Listed damage a second, against the layer that the unit hits hardest."""
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
    return max(sum(listed_rate(w, rules) for w in weapons if layer in w.targets) for layer in LAYERS)


def summary(weapon: Weapon, rules: Rules) -> str:
    every = f"every {number(_listed_reload(weapon, rules))} s, range {number(weapon.range)}"
    if weapon.effect:
        return f"{'stuns' if weapon.effect == 'stun' else 'shoots down missiles'} {every}"
    burst = f" × {weapon.burst}" if (weapon.burst or 1) > 1 else ""
    return f"{weapon.damage:,}{burst} damage {every}, {number(listed_rate(weapon, rules), 1)} a second"


def mounted(unit: Unit) -> list[tuple[str, Weapon]]:
    """Each different weapon with its heading, such as '2 × Laser'."""
    counts = Counter(unit.weapons)
    return [
        (f"{count} × {weapon.name}" if count > 1 else weapon.name, weapon) for weapon, count in counts.items()
    ]


def details(weapon: Weapon, rules: Rules) -> list[tuple[str, str]]:
    gun = gun_of(weapon, rules, weapon.damage)
    seconds = gun.reload / rules.ticks_per_second
    in_game = f"every {_span(gun.reload, rules)}"
    if not weapon.effect:
        in_game += f", {number(gun.damage * gun.burst / seconds, 1)} a second"
    rows = [("As listed", summary(weapon, rules)), ("In the game", in_game)]
    if gun.delay:
        rows.append(("Burst", f"{counted(gun.burst, 'hit')}, each after a gap of {_span(gun.gap, rules)}"))
    can_hit = (
        "missiles" if weapon.effect == "intercept" else listed([_TARGETS[layer] for layer in weapon.targets])
    )
    rows.append(("Can hit", can_hit or "nothing"))
    return [(label, sentence_case(text)) for label, text in rows]


def armament_words(armament: Armament, rules: Rules) -> ArmamentWords:
    reasons = {use.exclusion for use in armament.uses}
    why_not = next((words for reason, words in _NEAREST_FIRST.items() if reason in reasons), "Unarmed")
    notes = caveats(armament.weapons)
    lines = tuple(_use_line(use, armament.layer, rules) for use in armament.uses)
    if armament.self_destructs:
        notes, why_not = (*notes, SELF_DESTRUCTS), f"Blast only{SELF_DESTRUCTS.mark}"
        lines += ("Its self-destruction does not count.",)
    return ArmamentWords(
        lines=lines or ("It has no weapons.",),
        caveats=notes,
        marks="".join(caveat.mark for caveat in notes),
        why_not="" if armament.guns else why_not,
    )


def _use_line(use: WeaponUse, layer: Layer, rules: Rules) -> str:
    weapon = use.weapon
    if use.exclusion:
        reason = _EXCLUSIONS.get(use.exclusion) or f"it cannot hit {_TARGETS[layer]}"
        return f"{weapon.name} does not count: {reason}."
    gun = gun_of(weapon, rules, use.damage)
    special = f" (special to this target; usually {weapon.damage:,})" if use.damage != weapon.damage else ""
    burst = f", in a burst of {gun.burst} hits {_span(gun.gap, rules)} apart," if gun.burst > 1 else ""
    delay = f" The first hit lands after {_span(gun.delay, rules)}." if gun.delay else ""
    every = f"every {_span(gun.reload, rules)}"
    return f"{weapon.name} counts: {gun.damage:,} damage{special}{burst} {every}.{delay}"


def _span(ticks: int, rules: Rules) -> str:
    return f"{number(ticks / rules.ticks_per_second)} s ({counted(ticks, 'tick')})"
