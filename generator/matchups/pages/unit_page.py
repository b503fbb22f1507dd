"""The page of one unit."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from markupsafe import Markup, escape

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.cells import HELPLESS, UNOPPOSED, Cell
from matchups.pages.context import Context
from matchups.pages.counter_tables import counter_tables
from matchups.pages.counters import counters
from matchups.roster import Unit, Weapon
from matchups.wording import weapons
from matchups.wording.caveats import ESTIMATE, caveats
from matchups.wording.units import WHEREABOUTS, facts, role

_ROOT = "../"


class UnitPages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._links = {unit.id: str(context.markup.link(unit, _ROOT)) for unit in context.roster.in_order}
        self._unopposed, self._helpless = (
            _shaded(c) * len(context.roster.costs) for c in (UNOPPOSED, HELPLESS)
        )

    @cached_property
    def _row_starts(self) -> dict[str, str]:
        filters = self._context.markup.filters
        return {
            unit.id: f'<tr {filters[unit.id]}><th scope="row">{self._links[unit.id]} '
            f"<small>{escape(role(unit))}</small></th>"
            for unit in self._context.roster.in_order
        }

    def page(self, unit: Unit, matchups: Mapping[str, Matchup]) -> bytes:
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
            answers=counter_tables(context, unit, answers, "Answers that it cannot hit back", self._links),
            targets=counter_tables(context, unit, targets, "Targets that cannot hit back", self._links),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            rows=Markup("\n".join([self._row(matchup) for matchup in fights])),
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights if matchup.rates) else ESTIMATE,
        )

    def _link_list(self, units: list[Unit]) -> list[Markup]:
        return [Markup(self._links[unit.id]) for unit in sorted(units, key=lambda unit: unit.name.lower())]

    def _weapon(self, heading: str, weapon: Weapon) -> dict[str, Any]:
        roster = self._context.roster
        special: dict[int, list[str]] = defaultdict(list)
        for target, amount in weapon.damage_against.items():
            special[amount].append(
                Markup(self._links[target]) if target in roster.units else f"{target} armor"
            )
        return {
            "heading": heading,
            "details": weapons.details(weapon, roster.rules),
            "special": [
                (f"{amount:,}", targets) for amount, targets in sorted(special.items(), reverse=True)
            ],
            "caveats": caveats([weapon]),
        }

    def _row(self, matchup: Matchup) -> str:
        cells = self._context.cells
        text, shade, order = cells.duel(matchup)
        ratios = self._unopposed if matchup.kill else self._helpless
        if matchup.rates:
            ratios = "".join([_shaded(cells.ratio(cost, matchup)) for cost in self._context.roster.costs])
        return (
            f'{self._row_starts[matchup.other.id]}<td class="{shade}" data-v="{order}">'
            f'<a href="{_ROOT}{addresses.comparison(matchup.unit, matchup.other)}">{text}</a></td>{ratios}'
            f"{_plain(cells.time(matchup))}{_plain(cells.time_to_die(matchup))}</tr>"
        )


def _shaded(cell: Cell) -> str:
    text, shade, order = cell
    return f'<td class="{shade}" data-v="{order}">{text}</td>' if order else f'<td class="no">{text}</td>'


def _plain(cell: Cell) -> str:
    text, _, order = cell
    return f'<td data-v="{order}">{text}</td>' if order else f'<td class="no">{text}</td>'
