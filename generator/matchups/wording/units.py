"""A unit's own figures in words."""

from matchups.english import class_plural, sentence_case
from matchups.roles import role_names_of
from matchups.roster import ANY_TYPE, Roster, Unit, Upgrade, per_roster
from matchups.upgrading import BY_TYPE
from matchups.wording.caveats import caveats
from matchups.wording.levels import level_name
from matchups.wording.numbers import as_listed, number
from matchups.wording.weapons import mounted, summary

NO_VALUE = "–"
_RECOVERY = {
    "regeneration": "Heals a second",
    "shield": "Shield",
    "shield_defense": "Shield armor",
    "shield_regeneration": "Shield a second",
}
_FACTS = {
    "side": "Side",
    "build_time": "Build time",
    "hit_points": "Hit points",
    **_RECOVERY,
    "defense": "Armor",
    "resistance_levels": "Resistance",
    "damage_taken": "Damage taken",
    "dodge": "Dodges",
    "tags": "Counts as",
    "limit": "Most a player may have",
    "squad": "Bought in squads of",
    "speed": "Top speed",
    "sight": "Sight",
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


def costs_text(unit: Unit | Upgrade) -> str:
    """A game's one cost may be called just "cost", which is no measure."""
    amounts = [(as_listed(amount), cost) for cost, amount in unit.cost.items() if amount]
    return ", ".join(amount if cost == "cost" else f"{amount} {cost_name(cost)}" for amount, cost in amounts)


def fact_labels(roster: Roster) -> dict[str, str]:
    """By key, the figures that some unit of the game has."""
    used = {key: label for key, label in _FACTS.items() if key in roster.keys_used}
    costs = {f"cost.{cost}": sentence_case(cost_name(cost)) for cost in roster.costs}
    return ({"side": used["side"]} if "side" in used else {}) | costs | used | shown_figures(roster)


@per_roster
def shown_figures(roster: Roster) -> dict[str, str]:
    """The label of each of the units' `figures`."""
    names = sorted({name for unit in roster.units.values() for name in unit.figures})
    return {f"figures.{name}": sentence_case(name) for name in names}


def facts(unit: Unit, roster: Roster) -> dict[str, str]:
    """A unit's figures by label."""
    return {label: _fact(unit, key, roster) or NO_VALUE for key, label in fact_labels(roster).items()}


def _fact(unit: Unit, key: str, roster: Roster) -> str:
    if key == "side":
        return unit.side
    if key == "tags":
        return ", ".join(map(cost_name, unit.tags))
    if key == "dodge":
        return f"{number(100 * unit.dodge)}%" if unit.dodge else ""
    if key == "speed":
        return number(unit.speed * roster.rules.ticks_per_second)
    if key in BY_TYPE:
        return ", ".join(
            (f"{number(100 * n, 0)}%" if key == "damage_taken" else as_listed(n))
            + ("" if of == ANY_TYPE else f" {cost_name(of)}")
            for of, n in getattr(unit, key).items()
        )
    key, _, entry = key.partition(".")
    value = getattr(unit, key).get(entry) if entry else getattr(unit, key)
    return "" if value is None or (not value and key in _RECOVERY) else as_listed(value)


def weapon_lines(unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    return [
        (heading, summary(weapon, unit, roster) + "".join(c.sign for c in caveats([weapon])))
        for heading, weapon in mounted(unit)
    ]


def summary_line(roster: Roster, unit: Unit) -> str:
    """Such as "Arm T1 kbot, raider"."""
    level = "" if unit.level is None else level_name(roster, unit.level)
    role = role_names_of(roster)[unit.id]
    is_said = not unit.kind or unit.kind in role
    what = role if is_said else unit.kind if role in ("building", "support") else f"{unit.kind}, {role}"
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
