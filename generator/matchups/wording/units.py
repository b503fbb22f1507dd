"""Puts a unit's own stats into words."""

from collections.abc import Mapping
from typing import Any

from matchups.english import class_plural, sentence_case
from matchups.roles import is_support, role_names_of
from matchups.roster import ANY_TYPE, DECLARED_UNIT_STATS, Roster, Unit, Upgrade, per_roster
from matchups.stats import Measure, in_order
from matchups.wording.caveats import caveats
from matchups.wording.levels import level_name
from matchups.wording.numbers import as_listed, number
from matchups.wording.weapons import mounted, summary

NO_VALUE = "–"
_RECOVERY = ("regeneration", "shield", "shield_defense", "shield_regeneration")
# A unit's page lists these stats first, and then any other that has a heading.
_FIRST_FACTS = (
    "side",
    "build_time",
    "hit_points",
    *_RECOVERY,
    "defense",
    "resistance_levels",
    "damage_taken",
    "dodge",
    "tags",
    "limit",
    "squad",
)
_FACTS = {
    key: stat.heading for key, stat in in_order(DECLARED_UNIT_STATS, _FIRST_FACTS).items() if stat.heading
}


def cost_name(cost: str) -> str:
    return cost.replace("_", " ")


def price_name(roster: Roster) -> str:
    """The name of the one cost that makes the price, or else just "price"."""
    return cost_name(next(iter(roster.weights))) if len(roster.weights) == 1 else "price"


def price_note(roster: Roster) -> str:
    """How several costs make one price. Empty where the price is just one of them."""
    terms = [
        cost_name(cost) if weight == 1 else f"{as_listed(weight)} × {cost_name(cost)}"
        for cost, weight in roster.weights.items()
    ]
    return f"Price is {' + '.join(terms)}." if len(terms) > 1 else ""


def costs_text(bought: Unit | Upgrade) -> str:
    """Such as "70 gold for 3" for a squad. A game's one cost may be called "cost", which is no measure."""
    squad = bought.squad if isinstance(bought, Unit) else 1
    amounts = [(as_listed(round(each * squad, 5)), cost) for cost, each in bought.cost.items() if each]
    text = ", ".join(amount if cost == "cost" else f"{amount} {cost_name(cost)}" for amount, cost in amounts)
    return f"{text} for {squad}" if text and squad > 1 else text


def fact_labels(roster: Roster) -> dict[str, str]:
    """The heading of each stat that some unit of the game has, by key. The side and the costs lead."""
    used = {key: label for key, label in _FACTS.items() if key in roster.keys_used}
    costs = {f"cost.{cost}": sentence_case(cost_name(cost)) for cost in roster.costs}
    side = {"side": used["side"]} if "side" in used else {}
    return side | costs | used | shown_figures(roster)


@per_roster
def shown_figures(roster: Roster) -> dict[str, str]:
    """The heading of each number that units have under the data key `figures`, which is only shown."""
    names = sorted({name for unit in roster.units.values() for name in unit.figures})
    return {f"figures.{name}": sentence_case(name) for name in names}


def facts(unit: Unit, roster: Roster) -> dict[str, str]:
    """A unit's stats in words, by heading."""
    return {label: _fact(unit, key, roster) or NO_VALUE for key, label in fact_labels(roster).items()}


def _fact(unit: Unit, name: str, roster: Roster) -> str:
    """One stat, such as speed or cost.gold, in words. Empty if the unit has none to speak of."""
    key, _, entry = name.partition(".")
    stat = DECLARED_UNIT_STATS[key]
    value = getattr(unit, key).get(entry) if entry else getattr(unit, key)
    if not value and (key in _RECOVERY or key == "dodge"):
        return ""
    if stat.by_type:
        return ", ".join(_of_damage_type(kind, amount, stat.measure) for kind, amount in value.items())
    return stat_text(value, stat.measure, roster)


def _of_damage_type(damage_type: str, amount: float, measure: Measure | None) -> str:
    text = f"{number(100 * amount, 0)}%" if measure is Measure.SHARE else as_listed(amount)
    return text if damage_type == ANY_TYPE else f"{text} {cost_name(damage_type)}"


def stat_text(value: Any, measure: Measure | None, roster: Roster) -> str:
    """The value of any stat of a unit or a weapon, as its row on a unit's page shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _number_text(value, measure, roster)
    if isinstance(value, tuple):
        return ", ".join(word.replace("_", " ") for word in value)
    if isinstance(value, Mapping):
        return ", ".join(
            f"{_number_text(amount, measure, roster)} {entry}" for entry, amount in value.items()
        )
    return value or ""


def _number_text(value: float, measure: Measure | None, roster: Roster) -> str:
    if measure is Measure.SHARE:
        return f"{number(100 * value)}%"
    if measure is Measure.PER_TICK:
        return number(value * roster.rules.ticks_per_second)
    return as_listed(value)


def weapon_lines(unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    """A heading and a summary for each different weapon. The summary ends in the signs of its caveats."""
    return [
        (heading, summary(weapon, unit, roster) + "".join(caveat.sign for caveat in caveats([weapon])))
        for heading, weapon in mounted(unit)
    ]


def summary_line(roster: Roster, unit: Unit) -> str:
    """Such as "Arm T1 kbot, raider"."""
    level = "" if unit.level is None else level_name(roster, unit.level)
    role = role_names_of(roster)[unit.id]
    if not unit.kind or unit.kind in role:
        what = role
    elif role in ("building", "support") and not is_support(roster, unit):
        what = unit.kind
    else:
        what = f"{unit.kind}, {role}"
    return sentence_case(" ".join(filter(None, (unit.side, level, what))))


def group_name(kind: str) -> str:
    """A heading such as "Kbots"."""
    return sentence_case(class_plural(kind or "unit"))


def side_name(side: str, roster: Roster) -> str:
    return side or ("All units" if len(roster.sides) == 1 else "No side")


def measure_name(measure: str) -> str:
    if measure.endswith("_ratio"):
        cost = cost_name(measure.removesuffix("_ratio"))
        return sentence_case(f"{cost} for {cost}")
    return {"forecast": "Forecast", "time": "Time to kill", "duel": "One on one"}[measure]
