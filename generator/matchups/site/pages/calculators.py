"""Makes the pages of battles, of the best army and of the forecast's method. Their scripts do the rest."""

from typing import NamedTuple

from matchups.advice.availability import fielders_of, sides_of
from matchups.measured import tallies_of
from matchups.plays import written_squads
from matchups.roles import fighters_of
from matchups.roster import Roster
from matchups.site.context import Choices, Context
from matchups.site.pages.home import example
from matchups.wording.forecasts import forecast_note


class BattlePage(NamedTuple):
    data: dict[str, object]
    can_close: bool


class MethodPage(NamedTuple):
    note: str
    can_close: bool


class CounterPage(NamedTuple):
    data: dict[str, object]
    choices: Choices
    factories: dict[str, list[str]]
    """By the id of each factory, the sides that have it."""
    has_flattered: bool
    """Whether there are bombs or stockpiled weapons, which look better on paper than they are."""
    has_towers: bool


def _page_data(context: Context) -> dict[str, object]:
    return context.page_data | {"example": [unit.id for unit in example(context)[:2]]}


def _can_close(context: Context) -> bool:
    """Whether any unit can close up, as a pop-up turret does, to take less damage."""
    units = context.roster.units.values()
    return any(unit.closed_damage is not None and not unit.always_closed for unit in units)


def battle_page(context: Context) -> bytes:
    played = {kept.version: _played(kept.roster) for kept in context.game.kept} | {
        "": _played(context.roster)
    }
    data = _page_data(context) | {"played": played}
    return context.render("battle.html", "battle.html", BattlePage(data, _can_close(context)))


def _played(roster: Roster) -> dict[str, list[int]]:
    """By "LEFT RIGHT KITES", each fight's wins for the left army, its wins for the right, and its plays."""
    return {
        f"{written_squads(left)} {written_squads(right)} {kites}": [tally.won, tally.lost, tally.played]
        for (left, right, kites), tally in tallies_of(roster).items()
    }


def quick_page(context: Context) -> bytes:
    return context.render("quick.html", context.addresses["quick"], context.page_data)


def method_page(context: Context) -> bytes:
    page = MethodPage(forecast_note(context.game), _can_close(context))
    return context.render("forecast.html", context.addresses["forecast"], page)


def counter_page(context: Context) -> bytes:
    roster = context.roster
    fighters = list(fighters_of(roster).values())
    sides = {side.lower(): side for side in sides_of(roster)}
    choices = context.filter_choices(fighters)
    if len(sides) > 1:
        choices["side"] = sides
    factories = [roster.units[name] for name in choices.get("factory", ()) if name in roster.playable]
    page = CounterPage(
        data=_page_data(context),
        choices=choices,
        factories={
            unit.id: [side.lower() for side in fielders_of(roster)[unit.id]]
            for unit in sorted(factories, key=lambda unit: (bool(unit.speed), unit.level or 0))
        },
        has_flattered=any(weapon.dropped or weapon.stockpile for weapon in roster.weapons.values()),
        has_towers=len({bool(unit.speed) for unit in fighters}) > 1,
    )
    return context.render("counter.html", context.addresses["counter"], page)
