"""The rows of heat maps and of a unit's matchups: the only markup outside the templates.

docs/architecture.md has the measurement that keeps them here. Users' text arrives escaped, from UnitMarkup.
"""

from collections.abc import Iterable

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.cells import Cell
from matchups.pages.context import Context
from matchups.roster import Unit


def grid_row(heading: str, unit: Unit, cells: Iterable[tuple[Unit, Cell]], root: str) -> str:
    parts = []
    for other, cell in cells:
        address = addresses.comparison(unit, other)
        parts.append(f'<td class="{cell.shade}"><a href="{root}{address}">{_content(cell)}</a></td>')
    return "".join(["<tr>", heading, *parts, "</tr>"])


def matchup_row(context: Context, heading: str, matchup: Matchup, forecast: str) -> str:
    """`forecast` is the cell from `forecast_cell`, or nothing for a template that has no such column."""
    cells = context.cells
    duel = cells.duel(matchup)
    ratios = "".join([_sortable(cells.ratio(cost, matchup), shaded=True) for cost in context.roster.costs])
    return (
        f"<tr {context.markup.filters[matchup.other.id]}>{heading}{forecast}"
        f'<td class="{duel.shade}" data-v="{duel.order}">'
        f'<a href="../{addresses.comparison(matchup.unit, matchup.other)}">{_content(duel)}</a></td>{ratios}'
        f"{_sortable(cells.time(matchup))}{_sortable(cells.time_to_die(matchup))}</tr>"
    )


def forecast_cell(cell: Cell) -> str:
    return _sortable(cell, shaded=True)


def _content(cell: Cell) -> str:
    return f"{cell.text} <small>{cell.detail.replace('<', '&lt;')}</small>" if cell.detail else cell.text


def _sortable(cell: Cell, *, shaded: bool = False) -> str:
    if not cell.order:
        return f'<td class="no">{cell.text}</td>'
    shade = f' class="{cell.shade}"' if shaded else ""
    return f'<td{shade} data-v="{cell.order}">{_content(cell)}</td>'
