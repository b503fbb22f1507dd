"""A unit's own figures in words."""

from matchups.roster import ANY_TYPE, Roster, Unit
from matchups.wording.caveats import marks
from matchups.wording.figures import as_listed, points
from matchups.wording.plurals import plural, sentence_case
from matchups.wording.weapons import mounted, summary

NO_FIGURE = "–"
WHEREABOUTS = {"land": "on land", "air": "in the air", "surface": "on the water", "underwater": "under water"}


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


def costs_text(unit: Unit) -> str:
    return ", ".join(f"{as_listed(amount)} {cost_name(cost)}" for cost, amount in unit.cost.items() if amount)


def facts(unit: Unit, roster: Roster) -> dict[str, str]:
    """A unit's figures by label. Every unit has the same labels: those that some unit of the game uses."""
    defense = [
        as_listed(n) + ("" if key == ANY_TYPE else f" {cost_name(key)}") for key, n in unit.defense.items()
    ]
    optional = {
        "side": ("Side", unit.side),
        "build_time": ("Build time", unit.build_time is not None and as_listed(unit.build_time)),
        "hit_points": ("Hit points", points(unit.hit_points)),
        "regeneration": ("Heals a second", unit.regeneration and as_listed(unit.regeneration)),
        "shield": ("Shield", unit.shield and points(unit.shield)),
        "shield_regeneration": (
            "Shield a second",
            unit.shield_regeneration and as_listed(unit.shield_regeneration),
        ),
        "defense": ("Armor", ", ".join(defense)),
        "tags": ("Counts as", ", ".join(map(cost_name, unit.tags))),
        "speed": ("Top speed", as_listed(unit.speed)),
        "sight": ("Sight", unit.sight is not None and as_listed(unit.sight)),
    }
    shown = [(label, text or NO_FIGURE) for key, (label, text) in optional.items() if key in roster.keys_used]
    costs = [(sentence_case(cost_name(cost)), as_listed(unit.cost[cost])) for cost in roster.costs]
    after_side = int("side" in roster.keys_used)
    return {label: str(text) for label, text in (*shown[:after_side], *costs, *shown[after_side:])}


def weapon_lines(unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    return [(heading, summary(weapon, unit, roster) + marks([weapon])) for heading, weapon in mounted(unit)]


def role(unit: Unit) -> str:
    """Side, level and kind, such as "Arm level 1 kbot"."""
    level = "" if unit.level is None else f"level {unit.level}"
    return sentence_case(" ".join(filter(None, (unit.side, level, unit.kind or "unit"))))


def search_words(unit: Unit) -> str:
    """What players call its job, beyond its role."""
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
    jobs = {"bomber": any(w.dropped for w in weapons), "antiair": any(w.targets == ("air",) for w in weapons)}
    jobs["tank"] = bool(weapons) and unit.kind == "vehicle"
    return " ".join([*(job for job, applies in jobs.items() if applies), *unit.tags])


def group_name(kind: str, level: int | None) -> str:
    """A heading such as "Level 1 kbots"."""
    return sentence_case(("" if level is None else f"level {level} ") + plural(kind or "unit"))


def side_name(side: str, roster: Roster) -> str:
    return side or ("All units" if len(roster.sides) == 1 else "No side")


def measure_name(measure: str) -> str:
    if measure.endswith("_ratio"):
        cost = cost_name(measure.removesuffix("_ratio"))
        return sentence_case(f"{cost} for {cost}")
    return {"forecast": "Forecast", "time": "Time to kill", "duel": "One on one"}[measure]
