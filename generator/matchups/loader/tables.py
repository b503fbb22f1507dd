"""The tables that game.yaml declares."""

from collections.abc import Iterator

from matchups import limits
from matchups.errors import Problems
from matchups.game import Table, measures
from matchups.loader.layers import Definitions
from matchups.loader.references import UnitIds
from matchups.loader.schema import GameRecord, Selection
from matchups.loader.tree import Node
from matchups.roster import Roster, Unit


def check_tables(
    game: Node, units: Definitions, ids: UnitIds, costs: list[str] | None, problems: Problems
) -> None:
    for table in _table_nodes(game):
        for show, place in table.names("show"):
            if costs is not None and show not in (known := measures(tuple(costs))):
                remedy = problems.suggest(show, known, f"Use one of: {', '.join(known)}.")
                problems.error(place, f"a table cannot show '{show}'", remedy)
        for axis in ("rows", "columns"):
            filters = table.fields.get(axis, Node(table.place, None))
            named = table.names(axis) + filters.names("ids") + filters.names("built_by")
            ids.check(named, f"a table's '{axis}'")
            for key in ("side", "kind") if units.complete and not units.removed else ():
                values = {value for unit in units.nodes.values() for value, _ in unit.names(key)}
                for value, place in filters.names(key):
                    if value not in values:
                        remedy = problems.suggest(value, values, "Delete it.")
                        problems.error(place, f"no unit has {key} '{value}'", remedy)


def make_tables(
    game: GameRecord, node: Node, roster: Roster, ids: UnitIds, problems: Problems
) -> Iterator[Table]:
    cells = 0
    for record, written in zip(game.tables, _table_nodes(node), strict=True):
        rows, columns = _select(record.rows, roster, ids), _select(record.columns, roster, ids)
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


def _table_nodes(game: Node) -> list[Node]:
    tables = game.fields.get("tables")
    return tables.value if tables and isinstance(tables.value, list) else []


def _select(selection: Selection, roster: Roster, ids: UnitIds) -> tuple[Unit, ...]:
    if "ids" in selection.model_fields_set:
        units = [roster.units[name] for name in ids.resolve(selection.ids)]
    else:
        units = list(roster.in_order)
    builders = set(ids.resolve(selection.built_by))
    return tuple(
        unit
        for unit in units
        if (not selection.side or unit.side.lower() in selection.side)
        and (not selection.kind or unit.kind in selection.kind)
        and (not selection.level or unit.level in selection.level)
        and (not selection.built_by or builders.intersection(unit.built_by))
        and selection.armed in (None, unit.armed)
    )
