"""Describes a weapon in full, for its unit's page."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields

from matchups.combat.damage_rate import best_rate, usual_damage
from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, falloff_share, listed_damage
from matchups.english import counted, listed, sentence_case
from matchups.roster import DECLARED_WEAPON_STATS, Roster, Rules, Unit, Weapon
from matchups.stats import Measure
from matchups.wording.numbers import number, points
from matchups.wording.units import stat_text
from matchups.wording.weapons import PHRASES, summary

# A weapon that can aim at a smaller share of a layer's units is said to hit "some" of them.
_NEARLY_ALL = 0.9

Row = tuple[str, str]
"""A heading and its text."""


def details(weapon: Weapon, unit: Unit, roster: Roster) -> list[Row]:
    """The rows that describe a weapon. A stat that is at its default gets none."""
    rules = roster.rules
    rows = [("Does", summary(weapon, unit, roster))]
    if rules.flanking_minimum != 1 and weapon.does_harm:
        rows.append(("From the front", f"{number(100 * rules.flanking_minimum)}% of the listed damage"))
    rows += _timing_rows(weapon, rules)
    rows += _chance_rows(weapon)
    rows += _declared_rows(weapon, roster)
    rows += _damage_rows(weapon)
    rows += _shot_rows(weapon, roster)
    return [(heading, sentence_case(text)) for heading, text in rows]


def _timing_rows(weapon: Weapon, rules: Rules) -> Iterator[Row]:
    gun = gun_of(weapon, rules)
    if _is_other_than_listed(gun.reload, weapon.reload, rules):
        yield "Reload", f"listed as {number(weapon.reload)} s, which is {_span(gun.reload, rules)} in a fight"
    if gun.is_beam:
        duration = max(1, rules.steps(weapon.beam_time))
        yield "Beam", f"spreads its damage over {_span(duration, rules)}"
    elif gun.burst > 1:
        yield "Burst", f"{counted(gun.burst, 'shot')}, {_span(gun.gap, rules)} apart"
    if weapon.bombs_per_pass > 1:
        yield "Bombs a pass", f"{weapon.bombs_per_pass}, by our estimate"
    if gun.delay:
        yield "First hit", f"after {_span(gun.delay, rules)}"


def _chance_rows(weapon: Weapon) -> Iterator[Row]:
    if weapon.hit_chance < 1:
        yield "Accuracy", f"{number(100 * weapon.hit_chance)}%"
    if weapon.critical_chance:
        yield (
            "Critical hits",
            f"{number(100 * weapon.critical_chance)}%, for ×{number(weapon.critical_factor)}",
        )


def _declared_rows(weapon: Weapon, roster: Roster) -> Iterator[Row]:
    """A row for each stat whose declaration gives it a heading."""
    for field in fields(weapon):
        stat = DECLARED_WEAPON_STATS.get(field.name)
        value = getattr(weapon, field.name)
        if stat and stat.heading and value not in (field.default, {}):
            text = stat_text(value, stat.measure, roster)
            yield stat.heading, f"{text} s" if stat.measure is Measure.TIME else text


def _damage_rows(weapon: Weapon) -> Iterator[Row]:
    if weapon.falloff:
        yield "At full range", f"{number(100 * falloff_share(weapon, weapon.range), 0)}% of its damage"
    parts = " + ".join(f"{points(amount)} {kind}" for kind, amount in weapon.damage_parts.items())
    if parts or weapon.damage_type:
        yield "Damage type", parts or weapon.damage_type
    bonuses = [f"+{points(amount)} against {tag}" for tag, amount in weapon.bonus.items()]
    bonuses += [f"×{points(factor)} against {tag}" for tag, factor in weapon.multipliers.items()]
    if bonuses:
        yield "Bonus", ", ".join(bonuses).replace("_", " ")


def _shot_rows(weapon: Weapon, roster: Roster) -> Iterator[Row]:
    if weapon.shot_speed:
        yield "Shot speed", f"{number(weapon.shot_speed * roster.rules.ticks_per_second, 0)} a second"
    if weapon.splash:
        yield "Splash", f"reaches {number(weapon.splash)} from the hit"
    if len(roster.by_layer) > 1 or weapon.only_targets:
        yield "Can hit", "missiles" if weapon.effect == "intercept" else _can_hit(weapon, roster)


def _can_hit(weapon: Weapon, roster: Roster) -> str:
    """Such as "land units and some aircraft"."""
    words = []
    for layer, units in roster.by_layer.items():
        targets = [unit for unit in units if can_aim(weapon, unit)]
        if len(targets) >= _NEARLY_ALL * len(units):
            words.append(PHRASES[layer])
        elif targets:
            words.append(f"some {PHRASES[layer]}")
    return listed(words) or "nothing"


def other_damage(weapon: Weapon, roster: Roster) -> dict[float, list[Unit]]:
    """The units that take other damage than its summary gives, by that damage, the highest first."""
    if not (weapon.damage_against and weapon.does_harm):
        return {}
    _, layer = best_rate([weapon], roster)
    usual = usual_damage(weapon, layer, roster)
    by_damage = defaultdict(list)
    for unit in roster.in_order:
        damage = listed_damage(weapon, unit) * roster.rules.flanking_minimum
        if damage != usual and can_aim(weapon, unit) and unit.id in roster.playable:
            by_damage[damage].append(unit)
    return dict(sorted(by_damage.items(), reverse=True))


def _is_other_than_listed(steps: int, seconds: float, rules: Rules) -> bool:
    """Whether the game's clock makes a time differ visibly from the seconds that the data lists."""
    if rules.exact_times:
        return steps != rules.steps(seconds)
    return number(seconds) != number(steps / rules.steps_per_second)


def _span(steps: int, rules: Rules) -> str:
    """Such as "0.5 s (15 ticks)"."""
    seconds = steps / rules.steps_per_second
    if rules.exact_times:
        return f"{number(seconds, 3)} s"
    return f"{number(seconds)} s ({counted(steps, 'tick')})"
