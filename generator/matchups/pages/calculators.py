"""The pages of battles and of the best army. Their scripts do the rest."""

from matchups.pages.context import Context
from matchups.pages.home import example
from matchups.wording.forecasts import forecast_note


def _page_data(context: Context) -> dict[str, object]:
    return context.page_data | {"example": [unit.id for unit in example(context)[:2]]}


def _can_close(context: Context) -> bool:
    return any(u.closed_damage is not None and not u.always_closed for u in context.roster.units.values())


def battle_page(context: Context) -> bytes:
    return context.render(
        "battle.html", "battle.html", data=_page_data(context), can_close=_can_close(context)
    )


def quick_page(context: Context) -> bytes:
    return context.render("quick.html", context.addresses["quick"], data=context.page_data)


def method_page(context: Context) -> bytes:
    note, path = forecast_note(context.game), context.addresses["forecast"]
    return context.render("forecast.html", path, note=note, can_close=_can_close(context))


def counter_page(context: Context) -> bytes:
    roster = context.roster
    fighters = list(roster.fighters.values())
    choices = context.filter_choices(fighters)
    factories = [roster.units[name] for name in choices.get("factory", ()) if name in roster.playable]
    return context.render(
        "counter.html",
        context.addresses["counter"],
        data=_page_data(context),
        choices=choices,
        factories=sorted(factories, key=lambda unit: (bool(unit.speed), unit.level or 0)),
        has_flattered=any(weapon.dropped or weapon.stockpile for weapon in roster.weapons.values()),
        has_towers=len({bool(unit.speed) for unit in fighters}) > 1,
    )
