"""Writes the rows of heat maps and of a unit's matchups, for which Jinja would take twice as long.

They omit the closing tags that HTML allows. Users' text arrives escaped, from a template.
"""

from collections.abc import Iterable
from functools import cached_property

from markupsafe import Markup

from matchups.advice.results import UnitResults
from matchups.combat import Matchup
from matchups.game import ratio_costs
from matchups.site.cells import Cell
from matchups.site.context import Context


def grid_row(heading: str, cells: Iterable[Cell]) -> str:
    return "".join(["<tr>", heading, *map(_shaded, cells)])


def _shaded(cell: Cell) -> str:
    if cell.detail:
        return f"<td class={cell.shade}>{cell.text} <small>{cell.detail}</small>"
    return f"<td class={cell.shade}>{cell.text}"


def _plain(cell: Cell) -> str:
    return f"<td>{cell.text} <small>{cell.detail}</small>" if cell.detail else f"<td class=no>{cell.text}"


class MatchupRows:
    def __init__(self, context: Context) -> None:
        self._context = context

    @cached_property
    def _starts(self) -> dict[str, str]:
        """The start of each opponent's row, up to its first result. It is the same on every unit's page."""
        start = self._context.macros("rows.html").row_start
        return {unit.id: str(start(unit)) for unit in self._context.roster.in_order}

    def html(self, row: UnitResults, fights: list[Matchup]) -> Markup:
        cells = self._context.cells
        costs = ratio_costs(self._context.roster.costs)
        parts = []
        for matchup in fights:
            parts.append(self._starts[matchup.other.id])
            parts.append(_shaded(cells.forecast(matchup, row.forecasts[matchup.other.id])))
            parts.append(_shaded(cells.duel(matchup)))
            if matchup.rates:
                parts += [_shaded(cells.ratio(cost, matchup)) for cost in costs]
            elif costs:
                parts.append(f"<td class=no colspan={len(costs)}>{cells.ratio(costs[0], matchup).text}")
            parts.append(_plain(cells.time(matchup)))
            parts.append(_plain(cells.time_to_die(matchup)))
        return Markup("".join(parts))
