"""A weapon in words, alone and against a target."""

from collections import Counter
from typing import NamedTuple

from matchups.combat import Armament, Exclusion, WeaponUse
from matchups.combat.damage_rate import best_rate, hits_a_firing
from matchups.combat.gun import flight_ticks, gun_of
from matchups.combat.hit import Hit, exact, falloff_share
from matchups.roster import Layer, Roster, Rules, Unit, Weapon
from matchups.wording.caveats import SELF_DESTRUCTS, Caveat, armament_caveats
from matchups.wording.figures import number, points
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
    Exclusion.WRONG_CATEGORY: "it cannot aim at this kind of target",
    Exclusion.OUT_OF_RANGE: "the target is out of its range",
}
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


class ArmamentWords(NamedTuple):
    lines: tuple[str, ...]
    """One for each weapon: how it counts, or why it does not."""
    caveats: tuple[Caveat, ...]
    marks: str
    why_not: str
    """Why no weapon counts, in a word or two. Empty if one does."""
    has_volleys: bool
    """Whether an attack may be several hits."""


def _listed_reload(weapon: Weapon, rules: Rules) -> float:
    """The reload in seconds, or one tick where none is listed."""
    return weapon.reload or 1 / rules.ticks_per_second


def summary(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    rate = "" if weapon.effect else f", {_rate_text(weapon, unit, roster)}"
    return _as_listed(weapon, roster.rules) + rate


def _as_listed(weapon: Weapon, rules: Rules) -> str:
    every = f"every {number(_listed_reload(weapon, rules))} s, range {number(weapon.range)}"
    if weapon.effect:
        return f"{'stuns' if weapon.effect == 'stun' else 'shoots down missiles'} {every}"
    burst = f" × {hits_a_firing(weapon)}" if hits_a_firing(weapon) > 1 else ""
    return f"{points(weapon.damage)}{burst} damage {every}"


def _rate_text(weapon: Weapon, unit: Unit, roster: Roster) -> str:
    count = unit.weapons.count(weapon)
    rate, layer = best_rate([weapon] * count, roster)
    return f"{'in all ' if count > 1 else ''}{number(rate, 1)} a second {against(layer, roster)}"


def against(layer: Layer, roster: Roster) -> str:
    return f"against {_TARGETS[layer]}" + (", before armor" if "defense" in roster.keys_used else "")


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
        "missiles" if weapon.effect == "intercept" else listed([_TARGETS[layer] for layer in weapon.targets])
    )
    if can_hit and weapon.only_targets:
        can_hit += f", if marked {' or '.join(weapon.only_targets)}"
    rows.append(("Can hit", can_hit or "nothing"))
    return [(label, sentence_case(text)) for label, text in rows]


def armament_words(armament: Armament, rules: Rules) -> ArmamentWords:
    reasons = {use.exclusion for use in armament.uses}
    why_not = next((words for reason, words in _NEAREST_FIRST.items() if reason in reasons), "Unarmed")
    notes = armament_caveats(armament)
    uses = zip(armament.uses, armament.listed, armament.hits, strict=True)
    lines = tuple(_use_line(*use, armament, rules) for use in uses) + _recovery_lines(armament)
    if armament.self_destructs:
        why_not = f"Blast only{SELF_DESTRUCTS.mark}"
        lines += ("Its self-destruction does not count.",)
    return ArmamentWords(
        lines=lines or ("It has no weapons.",),
        caveats=notes,
        marks="".join(caveat.mark for caveat in notes),
        why_not="Never killed" if armament.never_kills else "" if armament.guns else why_not,
        has_volleys=any(gun.projectiles > 1 for gun in armament.guns),
    )


def _recovery_lines(armament: Armament) -> tuple[str, ...]:
    if not armament.recovery:
        return ()
    target, lines = armament.recovery.target, []
    if target.shield:
        rate = target.shield_regeneration
        regains = f", and regains {number(rate)} a second" if rate else ""
        lines.append(
            f"A shield of {points(target.shield)} first takes each hit's listed damage in full{regains}."
        )
    if target.regeneration:
        lines.append(
            f"The target regains {number(target.regeneration)} of its {points(target.hit_points)} hit "
            f"points a second."
        )
    return (*lines, "It heals faster than it is hurt.") if armament.never_kills else tuple(lines)


def _use_line(use: WeaponUse, amount: float, hit: Hit, armament: Armament, rules: Rules) -> str:
    weapon = use.weapon
    if use.exclusion:
        reason = _EXCLUSIONS.get(use.exclusion) or f"it cannot hit {_TARGETS[armament.layer]}"
        return f"{weapon.name} does not count: {reason}."
    gun, flight = gun_of(weapon, rules), flight_ticks(weapon, rules, armament.length)
    manner = [f"{weapon.projectiles} at a time"] if weapon.projectiles > 1 else []
    if gun.burst > 1:
        burst = f"in a burst of {gun.burst} hits {_span(gun.gap, rules)} apart"
        manner.append(f"in a beam that lasts {_span(gun.burst, rules)}" if gun.is_beam else burst)
    how = f", {', '.join(manner)}," if manner else ""
    damage = f"{points(use.damage)} damage{_damage_sum(use, amount, hit, armament)}"
    sentences = [f"{weapon.name} counts: {damage}{how} every {_span(gun.reload, rules)}."]
    if gun.reload > max(1, rules.ticks(weapon.reload)):
        sentences.append(f"Though reloaded, it waits for each {'beam' if gun.is_beam else 'burst'} to end.")
    if gun.delay:
        sentences.append(f"The first hit lands after {_span(gun.delay, rules)}.")
    if flight:
        sentences.append(f"Each shot flies for {_span(flight, rules)}.")
    return " ".join(sentences)


def _damage_sum(use: WeaponUse, amount: float, hit: Hit, armament: Armament) -> str:
    """How a hit's damage comes from the listed amount, in brackets. Empty if it is just that amount."""
    steps = []
    if armament.flanking != 1:
        steps.append(f"× {number(armament.flanking)} for a hit from the front")
    if (share := falloff_share(use.weapon, armament.length)) != 1:
        steps.append(f"× {number(share, 3)} at this distance")
    if terms := _terms(hit):
        steps = [*steps, f"= {points(hit.amount)};", points(hit.amount), terms] if steps else [terms]
    if armament.is_closed and use.damage != exact(amount):
        steps.append("less what its armor always stops")
    notes = [" ".join([points(amount), *steps])] if steps else []
    if amount != use.weapon.damage:
        notes.append(f"special to this target; usually {points(use.weapon.damage)}")
    return f" ({', '.join(notes)})" if notes else ""


def _terms(hit: Hit) -> str:
    """Such as "− 2 armor + 32 against cavalry = 36". Empty if the hit is just its amount."""
    terms = []
    if hit.defense:
        stopped = ", which leaves 0," if hit.defense > hit.amount and hit.bonus else ""
        terms.append(f"{'−' if hit.defense > 0 else '+'} {points(abs(float(hit.defense)))} armor{stopped}")
    terms += [f"+ {points(bonus)} against {tag.replace('_', ' ')}" for tag, bonus in hit.bonuses]
    if terms and hit.factors:
        terms[-1] += ", then"
    terms += [f"× {number(float(factor), 3)} against {tag.replace('_', ' ')}" for tag, factor in hit.factors]
    if hit.damage() > hit._replace(least=0).damage():
        return " ".join([*terms, f"is raised to the least damage of {points(hit.least)}"])
    return " ".join([*terms, f"= {points(hit.damage())}"]) if terms else ""


def _span(ticks: int, rules: Rules) -> str:
    return f"{number(ticks / rules.ticks_per_second)} s ({counted(ticks, 'tick')})"
