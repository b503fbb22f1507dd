"""The page of one unit."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.cells import Cell
from matchups.pages.context import Context
from matchups.pages.counters import Counters, Group, counters
from matchups.roster import Unit, Weapon
from matchups.wording import figures, weapons
from matchups.wording.caveats import ESTIMATE, caveats
from matchups.wording.units import WHEREABOUTS, cost_name, facts, group_name, measure_name, role

_ROOT = "../"


class CounterList(NamedTuple):
    title: str
    figure: str
    groups: list[tuple[str, Markup]]
    """Each group's name, and its table rows."""


class UnitPages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._links = {unit.id: str(context.markup.link(unit, _ROOT)) for unit in context.roster.in_order}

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
        answers, targets = counters(roster, unit, fights)
        return context.render(
            "unit.html",
            addresses.unit_page(unit.id),
            unit=unit,
            name=roster.labels[unit.id],
            layer=WHEREABOUTS[unit.layer],
            has_stockpiles=any(weapon.stockpile for weapon in roster.weapons.values()),
            facts=facts(unit, roster),
            weapons=[self._weapon(heading, weapon) for heading, weapon in weapons.mounted(unit)],
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            answers=self._lists(unit, answers, "Answers that it cannot hit back"),
            targets=self._lists(unit, targets, "Targets that cannot hit back"),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            rows=Markup("\n".join([self._row(matchup) for matchup in fights])),
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights) else ESTIMATE,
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
        address = addresses.comparison(matchup.unit, matchup.other)
        ratios = [_cell(cells.ratio(cost, matchup)) for cost in self._context.roster.costs]
        return (
            f"{self._row_starts[matchup.other.id]}"
            f'<td class="{shade}" data-v="{order}"><a href="{_ROOT}{address}">{text}</a></td>{"".join(ratios)}'
            f"{_plain_cell(cells.time(matchup))}{_plain_cell(cells.time(matchup.reversed()))}</tr>"
        )

    def _lists(self, unit: Unit, found: Counters, one_sided_title: str) -> list[CounterList]:
        def listing(title: str, measure: str, groups: list[Group]) -> CounterList:
            rows = [(group_name(g.kind, g.level), self._counter_rows(unit, measure, g)) for g in groups]
            return CounterList(title, measure_name(measure), rows)

        lists = [
            listing(f"By {cost_name(measure.removesuffix('_ratio'))}", measure, groups)
            for measure, groups in found.by_measure.items()
        ]
        lists.append(listing(one_sided_title, "time", found.one_sided))
        return [counter_list for counter_list in lists if counter_list.groups]

    def _counter_rows(self, unit: Unit, measure: str, group: Group) -> Markup:
        cell = self._context.cells.by_measure[measure]
        rows = []
        for matchup in group.matchups:
            seen = matchup if matchup.unit is unit else matchup.reversed()
            reach = figures.number(seen.other_armament.range) if seen.other_kill else "–"
            if seen.rates and seen.other_armament.range != seen.armament.range:
                gap = seen.other_armament.range - seen.armament.range
                reach += f" <small>{figures.number(abs(gap))} {'longer' if gap > 0 else 'shorter'}</small>"
            address = _ROOT + addresses.comparison(matchup.unit, matchup.other)
            rows.append(
                f'<tr><th scope="row">{self._links[seen.other.id]}</th>'
                f'<td><a href="{address}">{cell(matchup)[0]}</a></td><td>{reach}</td></tr>'
            )
        return Markup("\n".join(rows))


def _cell(cell: Cell) -> str:
    text, shade, order = cell
    return f'<td class="{shade}" data-v="{order}">{text}</td>' if order else f'<td class="no">{text}</td>'


def _plain_cell(cell: Cell) -> str:
    text, _, order = cell
    return f'<td data-v="{order}">{text}</td>' if order else f'<td class="no">{text}</td>'
