"""Checks and makes the tables that game.yaml declares for the home page."""

from collections.abc import Iterator

from matchups import limits
from matchups.errors import Problems
from matchups.game import Table, measures
from matchups.loader.definitions import Definitions
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection, select
from matchups.loader.tree import Node
from matchups.roster import Roster
from matchups.schema.records import GameRecord


def check_tables(
    game: Node, units: Definitions, ids: UnitIds, costs: list[str] | None, problems: Problems
) -> None:
    shown = game.names("heat_maps")
    for table in game.entries("tables"):
        shown += table.names("show")
    for show, place in shown:
        if costs is not None and show not in (known := measures(tuple(costs))):
            remedy = problems.suggest(show, known, f"Use one of: {', '.join(known)}.")
            problems.error(place, f"a table cannot show '{show}'", remedy)
    for table in game.entries("tables"):
        for axis in ("rows", "columns"):
            check_selection(table, axis, f"a table's '{axis}'", units, ids, problems)


def make_tables(
    game: GameRecord, node: Node, roster: Roster, ids: UnitIds, problems: Problems
) -> Iterator[Table]:
    cells = 0
    for record, written in zip(game.tables, node.entries("tables"), strict=True):
        rows = select(record.rows, roster, ids)
        columns = select(record.columns, roster, ids)
        cells += len(rows) * len(columns)
        if cells > limits.TABLE_CELLS:
            message = f"the home page's tables pass {limits.TABLE_CELLS:,} cells here"
            problems.error(written.place, message, "Select fewer units. The site has full tables anyway.")
            return
        if rows and columns:
            yield Table(record.title, record.show, rows, columns)
        else:
            problems.warn(
                written.place, f"table '{record.title}' selects no units", "Widen it, or delete it."
            )
