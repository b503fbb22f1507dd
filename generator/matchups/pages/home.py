"""The home page: the comparison, and static tables below it."""

from collections.abc import Sequence

from matchups.analysis.results import Row
from matchups.game import Table
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.grids import Grid, grid, grid_row
from matchups.roster import Unit
from matchups.wording.caveats import unit_caveats
from matchups.wording.forecasts import several
from matchups.wording.matchups import RATIO_NOTE, duel_note
from matchups.wording.units import cost_name, facts, measure_name, role, search_words


def example(context: Context) -> tuple[Unit, ...]:
    """The game's own choice, else the first pair of its tables that makes a real fight."""
    if len(context.game.example) > 1:
        return context.game.example
    pairs = ((unit, other) for table in context.home_tables for unit in table.rows for other in table.columns)
    fights = (pair for pair in pairs if pair[0] is not pair[1] and context.results.pairs([pair])[0][0].rates)
    return next(fights, context.roster.in_order[:2])


def listed_unit(context: Context, unit: Unit) -> dict[str, object]:
    """What a page's script knows of a unit before it loads the unit's shard."""
    entry: dict[str, object] = {
        "id": unit.id,
        "name": unit.name,
        "label": context.roster.labels[unit.id],
        "plural": several(context.roster, unit),
        "role": role(unit),
        "badge": context.markup.badge[unit.id],
        "shard": addresses.shard(unit.id, context.shard_version),
    }
    optional = {
        "aliases": unit.aliases,
        "words": search_words(unit),
        "portrait": context.assets.portraits.get(unit.id),
    }
    return entry | {key: value for key, value in optional.items() if value}


def home_data(context: Context) -> dict[str, object]:
    roster = context.roster
    return {
        "units": [listed_unit(context, unit) for unit in roster.units.values()],
        "example": [unit.id for unit in example(context)],
        "facts": list(facts(roster.in_order[0], roster)),
        "ratios": [measure_name(f"{cost}_ratio") for cost in roster.costs],
        **context.compiled.shared(context.game),
        "costs": [cost_name(cost) for cost in roster.costs],
        "duelNote": duel_note(roster.rules),
        "ratioNote": RATIO_NOTE,
    }


def home_page(context: Context, versions: dict[str, object]) -> bytes:
    tables = context.home_tables
    rows = _rows(context, tables)
    return context.render(
        "index.html",
        "index.html",
        data=home_data(context) | versions | {"url": context.game.url},
        grids=[_grid(context, table, rows) for table in tables],
        caveats=unit_caveats(unit for table in tables for unit in (*table.rows, *table.columns)),
    )


def _rows(context: Context, tables: Sequence[Table]) -> dict[str, Row]:
    """Only the tables' own pairs, and all at once, since the preview waits for them after every save."""
    pairs = [(unit, other) for table in tables for unit in table.rows for other in table.columns]
    rows = {unit.id: Row(unit, {}, {}, {}) for table in tables for unit in table.rows}
    for matchup, forecast in context.results.pairs(sorted(pairs, key=lambda pair: pair[0].id)):
        rows[matchup.unit.id].add(True, matchup, forecast)
    return rows


def _grid(context: Context, table: Table, rows: dict[str, Row]) -> Grid:
    body = [grid_row(context, table.show, table.columns, "", rows[unit.id]) for unit in table.rows]
    return grid(context, table.title, table.show, table.columns, body, "")
