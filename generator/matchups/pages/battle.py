"""The battle page, with the figures that its simulator needs."""

from matchups.pages.context import Context
from matchups.pages.home import example, listed_unit
from matchups.roster import Rules, Unit
from matchups.wording import figures
from matchups.wording.units import cost_name
from matchups.wording.weapons import best_rate


def fight_data(context: Context) -> dict[str, object]:
    """All the units and weapons, for a page that fights any army."""
    roster, compiled = context.roster, context.compiled
    return {
        **compiled.shared(context.game),
        "costs": [{"id": cost, "name": cost_name(cost)} for cost in roster.costs],
        "weapons": {name: compiled.weapon(name) for name in compiled.weapons},
        "units": [
            listed_unit(context, unit) | compiled.unit(unit) | {"rate": _rate(unit, roster.rules)}
            for unit in roster.units.values()
        ],
        "example": [unit.id for unit in example(context)[:2]],
    }


def battle_page(context: Context) -> bytes:
    roster, compiled = context.roster, context.compiled
    return context.render(
        "battle.html",
        "battle.html",
        data=fight_data(context),
        can_close=any(u.closed_damage is not None and not u.always_closed for u in roster.units.values()),
        has_command_weapons=any(weapon.command for weapon in compiled.weapons.values()),
    )


def _rate(unit: Unit, rules: Rules) -> float:
    return float(figures.number(best_rate(unit, rules)).replace(",", ""))
