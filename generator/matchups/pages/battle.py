"""The battle page, with the figures that its simulator needs."""

from matchups.combat.damage_rate import best_rate
from matchups.pages.context import Context
from matchups.pages.home import example, listed_unit
from matchups.roster import Roster, Unit
from matchups.wording import figures
from matchups.wording.units import cost_name


def fight_data(context: Context) -> dict[str, object]:
    """All the units and weapons, for a page that fights any army."""
    roster, compiled = context.roster, context.compiled
    return {
        **compiled.shared(context.game),
        "costs": [{"id": cost, "name": cost_name(cost)} for cost in roster.costs],
        "weapons": {name: compiled.weapon(name) for name in compiled.weapons},
        "units": [
            listed_unit(context, unit) | compiled.unit(unit) | {"rate": _rate(unit, roster)}
            for unit in roster.units.values()
        ],
        "example": [unit.id for unit in example(context)[:2]],
    }


def battle_page(context: Context, versions: dict[str, object]) -> bytes:
    roster = context.roster
    return context.render(
        "battle.html",
        "battle.html",
        data=fight_data(context) | versions,
        can_close=any(u.closed_damage is not None and not u.always_closed for u in roster.units.values()),
    )


def _rate(unit: Unit, roster: Roster) -> float:
    return float(figures.number(best_rate(unit.weapons, roster)[0]).replace(",", ""))
