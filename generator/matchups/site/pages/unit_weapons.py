"""A weapon in full, for its unit's page."""

from collections import defaultdict

from matchups.combat.damage_rate import best_rate, usual_damage
from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, falloff_share, listed_damage
from matchups.english import counted, listed, sentence_case
from matchups.roster import Roster, Rules, Unit, Weapon
from matchups.wording.numbers import number, points
from matchups.wording.weapons import PHRASES, summary

_NEARLY_ALL = 0.9


def details(weapon: Weapon, unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    rules = roster.rules
    gun = gun_of(weapon, rules)
    rows = [("Does", summary(weapon, unit, roster))]
    if rules.flanking_minimum != 1 and weapon.does_harm:
        rows.append(("From the front", f"{number(100 * rules.flanking_minimum)}% of the listed damage"))
    if _is_other_than_listed(gun.reload, weapon.reload, rules):
        rows.append(
            ("Reload", f"listed as {number(weapon.reload)} s, which is {_span(gun.reload, rules)} in a fight")
        )
    if gun.is_beam:
        duration = max(1, rules.steps(weapon.beam_time))
        rows.append(("Beam", f"spreads its damage over {_span(duration, rules)}"))
    elif gun.burst > 1:
        rows.append(("Burst", f"{counted(gun.burst, 'shot')}, {_span(gun.gap, rules)} apart"))
    if weapon.bombs_per_pass > 1:
        rows.append(("Bombs a pass", f"{weapon.bombs_per_pass}, by our estimate"))
    if gun.delay:
        rows.append(("First hit", f"after {_span(gun.delay, rules)}"))
    if weapon.hit_chance < 1:
        rows.append(("Accuracy", f"{number(100 * weapon.hit_chance)}%"))
    if weapon.critical_chance:
        rows.append(
            (
                "Critical hits",
                f"{number(100 * weapon.critical_chance)}%, for ×{number(weapon.critical_factor)}",
            )
        )
    if weapon.least_range:
        rows.append(("Minimum range", number(weapon.least_range)))
    if weapon.falloff:
        rows.append(
            ("At full range", f"{number(100 * falloff_share(weapon, weapon.range), 0)}% of its damage")
        )
    if (
        types := " + ".join(f"{points(n)} {kind}" for kind, n in weapon.damage_parts.items())
        or weapon.damage_type
    ):
        rows.append(("Damage type", types))
    bonuses = [f"+{points(n)} against {tag}" for tag, n in weapon.bonus.items()]
    if bonuses := bonuses + [f"×{points(n)} against {tag}" for tag, n in weapon.multipliers.items()]:
        rows.append(("Bonus", ", ".join(bonuses).replace("_", " ")))
    if weapon.shot_speed:
        rows.append(("Shot speed", f"{number(weapon.shot_speed * rules.ticks_per_second, 0)} a second"))
    if weapon.splash:
        rows.append(("Splash", f"reaches {number(weapon.splash)} from the hit"))
    if len(roster.by_layer) > 1 or weapon.only_targets:
        rows.append(("Can hit", "missiles" if weapon.effect == "intercept" else _can_hit(weapon, roster)))
    return [(label, sentence_case(text)) for label, text in rows]


def _can_hit(weapon: Weapon, roster: Roster) -> str:
    words = []
    for layer, units in roster.by_layer.items():
        if aimed := sum(can_aim(weapon, unit) for unit in units):
            words.append(f"{'some ' if aimed < _NEARLY_ALL * len(units) else ''}{PHRASES[layer]}")
    return listed(words) or "nothing"


def other_damage(weapon: Weapon, roster: Roster) -> dict[float, list[Unit]]:
    """The units that take other damage than its line gives, by that damage, the highest first."""
    found = defaultdict(list)
    usual = usual_damage(weapon, best_rate([weapon], roster)[1], roster)
    for unit in roster.in_order if weapon.damage_against and weapon.does_harm else ():
        damage = listed_damage(weapon, unit) * roster.rules.flanking_minimum
        if damage != usual and can_aim(weapon, unit) and unit.id in roster.playable:
            found[damage].append(unit)
    return dict(sorted(found.items(), reverse=True))


def _is_other_than_listed(steps: int, seconds: float, rules: Rules) -> bool:
    if rules.exact_times:
        return steps != rules.steps(seconds)
    return number(seconds) != number(steps / rules.steps_per_second)


def _span(steps: int, rules: Rules) -> str:
    seconds = steps / rules.steps_per_second
    if rules.exact_times:
        return f"{number(seconds, 3)} s"
    return f"{number(seconds)} s ({counted(steps, 'tick')})"
