"""The page that finds the best army against another."""

from matchups.forecast.constants import SEARCH
from matchups.pages.battle import fight_data
from matchups.pages.compiled import camel_case
from matchups.pages.context import Context


def counter_data(context: Context) -> dict[str, object]:
    fighters = context.roster.fighters.values()
    return fight_data(context) | {
        "search": camel_case(SEARCH._asdict()),
        "fighters": {unit.id: [unit.side.lower(), unit.level or 0, unit.built_by] for unit in fighters},
    }


def counter_page(context: Context, versions: dict[str, object]) -> bytes:
    roster = context.roster
    fighters = list(roster.fighters.values())
    choices = context.filter_choices(fighters)
    factories = [roster.units[name] for name in choices.get("factory", ()) if name in roster.playable]
    return context.render(
        "counter.html",
        context.addresses["counter"],
        data=counter_data(context) | versions,
        choices=choices,
        factories=sorted(factories, key=lambda unit: (bool(unit.speed), unit.level or 0)),
        has_flattered=any(weapon.dropped or weapon.stockpile for weapon in roster.weapons.values()),
        has_towers=len({bool(unit.speed) for unit in fighters}) > 1,
    )
