"""The battle page and the page of the best army. Their scripts do the rest."""

from matchups.pages.context import Context
from matchups.pages.home import example


def _page_data(context: Context) -> dict[str, object]:
    return context.page_data | {"example": [unit.id for unit in example(context)[:2]]}


def battle_page(context: Context) -> bytes:
    units = context.roster.units.values()
    can_close = any(unit.closed_damage is not None and not unit.always_closed for unit in units)
    return context.render("battle.html", "battle.html", data=_page_data(context), can_close=can_close)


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
