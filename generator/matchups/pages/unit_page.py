"""The page of one unit."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from markupsafe import Markup

from matchups.analysis.counters import counters
from matchups.analysis.results import Row
from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.counter_tables import counter_tables
from matchups.pages.markup import Later
from matchups.pages.rows import forecast_cell, matchup_row
from matchups.roster import Unit, Weapon
from matchups.wording import figures, weapons
from matchups.wording.caveats import ESTIMATE, caveats
from matchups.wording.units import WHEREABOUTS, facts

_ROOT = "../"


class UnitPages:
    def __init__(self, context: Context) -> None:
        self._context = context

    @cached_property
    def _headings(self) -> dict[str, str]:
        heading = self._context.macros("rows.html").unit_heading
        return {unit.id: str(heading(unit)) for unit in self._context.roster.in_order}

    def page(self, row: Row) -> bytes:
        unit, matchups = row.unit, row.matchups
        context, roster = self._context, self._context.roster
        fights = [matchup for other in roster.in_order if (matchup := matchups[other.id]).duel]
        fights.sort(key=lambda matchup: matchup.other.side == unit.side)
        answers, targets = counters(roster, unit, fights)
        return context.render(
            "unit.html",
            addresses.unit_page(unit.id),
            section="units.html",
            unit=unit,
            name=roster.labels[unit.id],
            layer=WHEREABOUTS[unit.layer],
            has_stockpiles=any(weapon.stockpile for weapon in roster.weapons.values()),
            facts=facts(unit, roster),
            weapons=[self._weapon(heading, weapon) for heading, weapon in weapons.mounted(unit)],
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            answers=counter_tables(context, unit, answers, "Answers that it cannot hit back"),
            targets=counter_tables(context, unit, targets, "Targets that cannot hit back"),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            rows=Later(lambda: self._rows(row, fights, with_forecast=False)),
            matchup_rows=Later(lambda: self._rows(row, fights, with_forecast=True)),
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights if matchup.rates) else ESTIMATE,
        )

    def _rows(self, row: Row, fights: list[Matchup], *, with_forecast: bool) -> str:
        context, lines = self._context, []
        for matchup in fights:
            cell = with_forecast and context.cells.forecast(matchup, row.forecasts[matchup.other.id])
            lines.append(
                matchup_row(
                    context, self._headings[matchup.other.id], matchup, forecast_cell(cell) if cell else ""
                )
            )
        return "\n".join(lines)

    def _link_list(self, units: list[Unit]) -> list[Markup]:
        return [
            self._context.markup.link(unit, _ROOT)
            for unit in sorted(units, key=lambda unit: unit.name.lower())
        ]

    def _weapon(self, heading: str, weapon: Weapon) -> dict[str, Any]:
        roster = self._context.roster
        special: dict[float, list[str]] = defaultdict(list)
        for target, amount in weapon.damage_against.items():
            special[amount].append(
                self._context.markup.link(roster.units[target], _ROOT)
                if target in roster.units
                else f"{target} armor"
            )
        return {
            "heading": heading,
            "details": weapons.details(weapon, roster.rules),
            "special": [
                (figures.points(amount), targets) for amount, targets in sorted(special.items(), reverse=True)
            ],
            "caveats": caveats([weapon]),
        }
