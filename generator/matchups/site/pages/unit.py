"""The page of one unit."""

from heapq import nsmallest
from typing import Any, NamedTuple

from markupsafe import Markup

from matchups.advice.answers import Answers, leading_answers
from matchups.advice.availability import usual_count
from matchups.advice.breakpoints import Breakpoint, breakpoints
from matchups.advice.fair_prices import FairPrice
from matchups.advice.results import UnitResults
from matchups.advice.victims import victims
from matchups.combat import Matchup
from matchups.english import counted
from matchups.roster import Roster, Unit, Upgrade, Weapon
from matchups.site import addresses
from matchups.site.cells import Cell
from matchups.site.context import Choices, Context
from matchups.site.pages.answer_rows import AnswerGroup, answer_groups
from matchups.site.pages.changes import History
from matchups.site.pages.unit_bars import Bar, UnitBars
from matchups.site.pages.unit_weapons import details, other_damage
from matchups.site.rows import MatchupRows
from matchups.wording import numbers, weapons
from matchups.wording.caveats import ESTIMATE, Caveat, caveats, unit_caveats
from matchups.wording.labels import WHEREABOUTS, labels_of, squad
from matchups.wording.units import costs_text, facts
from matchups.wording.upgrades import effects_on

_ROOT = "../"
_MOST_NAMED = 5


class UnitPage(NamedTuple):
    unit: Unit
    name: str
    layer: str
    facts: dict[str, str]
    bars: list[Bar]
    peers: str
    image: str
    leading: list[AnswerGroup]
    caveats: tuple[Caveat, ...]
    weapons: list[dict[str, Any]]
    upgrades: list[dict[str, Any]]
    built_by: list[Markup]
    builds: list[Markup]
    sides: dict[str, list[AnswerGroup]]
    beaten: list[tuple[Unit, Cell]]
    price: FairPrice | None
    army_size: int
    army: str
    filters: Choices
    matchup_rows: Markup
    static_rows: int
    fights: int
    data: dict[str, object]
    history: list[dict[str, object]]
    no_fight: int
    estimate: Caveat | None


class UnitPages:
    def __init__(self, context: Context, history: History) -> None:
        self._history = history
        self._context = context
        self._rows, self._bars = MatchupRows(context), UnitBars(context.roster)

    def page(self, results: UnitResults, price: FairPrice | None, answers: Answers) -> bytes:
        unit, matchups = results.unit, results.matchups
        context, roster = self._context, self._context.roster
        fights = [matchup for other in roster.in_order if (matchup := matchups[other.id]).duel]
        listed = nsmallest(context.game.listed_matchups, fights, key=self._usefulness)
        data = context.page_data | {"unit": unit.id}
        bars, peers = self._bars.of(unit)
        named = {answer.unit for of_side in answers.values() for answer in of_side}
        page = UnitPage(
            unit=unit,
            name=labels_of(roster)[unit.id],
            layer=WHEREABOUTS[unit.layer],
            facts=facts(unit, roster),
            bars=bars,
            peers=peers,
            image=context.preview_image(unit),
            leading=answer_groups(roster, unit, "", leading_answers(roster, unit, answers)),
            caveats=unit_caveats([unit]),
            weapons=[self._weapon(heading, weapon, unit) for heading, weapon in weapons.mounted(unit)],
            upgrades=self._upgrades(unit),
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            sides={
                side: answer_groups(roster, unit, side, answers[side])
                for side in sorted(answers, key=lambda s: s == unit.side)
            },
            beaten=[
                (other, context.cells.forecast(matchups[other.id], results.forecasts[other.id]))
                for other in victims(roster, results, named)
            ],
            price=price if price and price.fair_price else None,
            army_size=usual_count(roster, unit),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            matchup_rows=self._rows.html(results, listed),
            static_rows=len(listed),
            fights=len(fights),
            army=squad(roster, unit, usual_count(roster, unit)),
            data=data,
            history=self._history.of_unit(unit.id),
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights if matchup.rates) else ESTIMATE,
        )
        return context.render("unit.html", addresses.unit_page(unit.id), page, section="units.html")

    def _upgrades(self, unit: Unit) -> list[dict[str, Any]]:
        roster, found = self._context.roster, breakpoints(self._context.roster, unit)

        def linked(upgrade: Upgrade, point: Breakpoint) -> tuple[str, str]:
            address = f"{addresses.comparison(unit, point.other)}&left_upgrades={upgrade.id}"
            return breakpoint_text(roster, upgrade, point), address

        return [
            {
                "name": upgrade.name,
                "cost": costs_text(upgrade) if upgrade.id in found else "always on",
                "effects": effects_on(roster, upgrade, unit),
                "breakpoints": [linked(upgrade, point) for point in found.get(upgrade.id, ())],
            }
            for upgrade in sorted(roster.upgrades.values(), key=lambda u: (u.id in found, u.level or 100))
            if upgrade.touches(unit)
        ]

    def _usefulness(self, matchup: Matchup) -> tuple[bool, bool, bool, int]:
        """Least for an enemy that a player can get, that fights back, and that is of its level."""
        unit, other = matchup.unit, matchup.other
        is_playable = other.id in self._context.roster.playable
        return (
            other.side == unit.side,
            not is_playable,
            not matchup.rates,
            abs((unit.level or 0) - (other.level or 0)),
        )

    def _link_list(self, units: list[Unit]) -> list[Markup]:
        return [
            self._context.markup.link(unit, _ROOT)
            for unit in sorted(units, key=lambda unit: unit.name.lower())
        ]

    def _weapon(self, heading: str, weapon: Weapon, unit: Unit) -> dict[str, Any]:
        roster = self._context.roster
        special = [
            (
                numbers.points(damage),
                [self._context.markup.link(target, _ROOT) for target in targets[:_MOST_NAMED]] + more,
            )
            for damage, targets in other_damage(weapon, roster).items()
            for more in [[f"and {len(targets) - _MOST_NAMED:,} more"] if targets[_MOST_NAMED:] else []]
        ]
        return {
            "heading": heading,
            "details": details(weapon, unit, roster),
            "special": special,
            "caveats": caveats([weapon]),
        }


def breakpoint_text(roster: Roster, upgrade: Upgrade, found: Breakpoint) -> str:
    label = labels_of(roster)[found.other.id]
    other = f"{'an' if label[0].lower() in 'aeio' else 'a'} {label}"
    kills = f"it kills {other}" if found.is_attack else f"{other} kills it"
    return f"With {upgrade.name}, {kills} in {counted(found.hits, 'hit')}, not {found.hits_before:,}."
