"""Makes the home page, which has the comparison, every unit to choose from, and static tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matchups.advice.results import UnitResults
from matchups.game import Table
from matchups.roster import Unit
from matchups.site.context import Context
from matchups.site.grids import Grid, grid, grid_row
from matchups.site.pages.gallery import Shelf, gallery
from matchups.wording.caveats import Caveat, unit_caveats


class HomePage(NamedTuple):
    data: dict[str, object]
    gallery: dict[str, list[Shelf]]
    example: tuple[Unit, ...]
    grids: list[Grid]
    caveats: tuple[Caveat, ...]


def example(context: Context) -> tuple[Unit, ...]:
    """The game's own choice, else the first pair of its tables that makes a real fight."""
    if len(context.game.example) > 1:
        return context.game.example
    pairs = ((unit, other) for table in context.home_tables for unit in table.rows for other in table.columns)
    troops_first = sorted(pairs, key=lambda pair: not (pair[0].speed and pair[1].speed))
    for unit, other in troops_first:
        if unit is not other and context.results.arena.matchup(unit, other).rates:
            return unit, other
    return context.roster.in_order[:2]


def home_page(context: Context, pair_pages: Mapping[str, Sequence[str]] | None) -> bytes:
    """`pair_pages` has the second ids by the first, unless every pair that can harm each other has a page."""
    tables = context.home_tables
    opening = example(context)
    rows = _rows(context, tables)
    data = {
        "url": context.game.url,
        "example": [unit.id for unit in opening],
        "pair_pages": pair_pages and _as_bit_sets(context, pair_pages),
    }
    page = HomePage(
        data=context.page_data | data,
        gallery=gallery(context.roster),
        example=opening,
        grids=[_grid(context, table, rows) for table in tables],
        caveats=unit_caveats(unit for table in tables for unit in (*table.rows, *table.columns)),
    )
    return context.render("index.html", "index.html", page)


def _as_bit_sets(context: Context, pair_pages: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Each unit's partners as one hexadecimal number, with a bit for each unit. Ids would weigh far more."""
    bits = {unit_id: 1 << place for place, unit_id in enumerate(context.roster.units)}
    return {unit_id: hex(sum(bits[other] for other in partners)) for unit_id, partners in pair_pages.items()}


def _rows(context: Context, tables: Sequence[Table]) -> dict[str, UnitResults]:
    """Only the tables' own pairs, and all at once, since the preview waits for them after every save."""
    pairs = [(unit, other) for table in tables for unit in table.rows for other in table.columns]
    rows = {unit.id: UnitResults(unit, {}, {}, {}, {}) for table in tables for unit in table.rows}
    for matchup, forecast in context.results.pairs(pairs):
        row = rows[matchup.unit.id]
        row.matchups[matchup.other.id] = matchup
        row.forecasts[matchup.other.id] = forecast
    return rows


def _grid(context: Context, table: Table, rows: dict[str, UnitResults]) -> Grid:
    body = [grid_row(context, table.show, table.columns, "", rows[unit.id]) for unit in table.rows]
    return grid(context, table.title, table.show, table.columns, body, "")
