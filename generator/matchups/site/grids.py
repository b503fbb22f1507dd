"""Makes the tables of attackers against targets, in which every cell opens its pair."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from matchups.advice.results import UnitResults
from matchups.roster import Unit
from matchups.site import rows
from matchups.site.context import Context
from matchups.wording.caveats import ESTIMATE, Caveat


class GridRow(NamedTuple):
    html: str
    has_estimate: bool


class Grid(NamedTuple):
    title: str
    measure: str
    head: Markup
    body: Markup
    estimate: Caveat | None
    """The note on estimates, if any cell is one."""


def grid(
    context: Context, title: str, measure: str, columns: Sequence[Unit], body: Sequence[GridRow], root: str
) -> Grid:
    heading = context.macros("rows.html").grid_heading
    head = Markup().join(heading(unit, "col", root) for unit in columns)
    estimate = ESTIMATE if any(row.has_estimate for row in body) else None
    return Grid(title, measure, head, Markup("\n".join(row.html for row in body)), estimate)


def grid_row(context: Context, measure: str, columns: Sequence[Unit], root: str, row: UnitResults) -> GridRow:
    matchups = [row.matchups[other.id] for other in columns]
    heading = context.macros("rows.html").grid_heading(row.unit, "row", root)
    has_estimate = measure.endswith("_ratio") and not all(matchup.exact for matchup in matchups)
    return GridRow(rows.grid_row(heading, context.cells.of_row(measure, row, columns)), has_estimate)
