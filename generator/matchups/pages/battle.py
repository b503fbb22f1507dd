"""The battle page, with the figures that its simulator needs."""

from matchups.pages.context import Context
from matchups.pages.home import example, listed_unit
from matchups.roster import Rules, Unit
from matchups.wording import figures
from matchups.wording.units import cost_name
from matchups.wording.weapons import best_rate


def battle_page(context: Context) -> bytes:
    roster, compiled = context.roster, context.compiled
    data = {
        **compiled.shared(context.game),
        "costs": [{"id": cost, "name": cost_name(cost)} for cost in roster.costs],
        "weapons": [compiled.weapon(weapon) for weapon in compiled.weapons.values()],
        "units": [
            listed_unit(context, unit) | compiled.unit(unit) | {"rate": _rate(unit, roster.rules)}
            for unit in roster.units.values()
        ],
        "example": [unit.id for unit in example(context)[:2]],
    }
    return context.render(
        "battle.html",
        "battle.html",
        data=data,
        can_close=any(u.closed_damage is not None and not u.always_closed for u in roster.units.values()),
        has_command_weapons=any(weapon.command for weapon in compiled.weapons.values()),
    )


def _rate(unit: Unit, rules: Rules) -> float:
    return float(figures.number(best_rate(unit, rules)).replace(",", ""))
