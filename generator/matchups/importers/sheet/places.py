"""Finds the cell that a stat was read from."""

import re
from collections.abc import Mapping

from matchups.errors import Place
from matchups.importers.sheet.abilities import aura_numbers, split_aura_number
from matchups.importers.sheet.cells import SheetRow
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.grid import column_letters
from matchups.importers.sheet.layout import Layout
from matchups.notation import StatPlace
from matchups.roster import ANY_TYPE

# What an aura or a hit changes may be written in another measure than ours.
_IN_OUR_MEASURE = {"speed_per_second": "speed", "attacks_per_second": "reload"}


def find_stat(
    layout: Layout, rows: Mapping[tuple[str, str], SheetRow], kind: str, record_id: str, stat: str
) -> StatPlace:
    """The stat's cell, or else the whole row of its unit or weapon."""
    row = rows[kind, record_id]
    origins = {_stat_name(row, target): origin for target, origin in row.origins.items()}
    origin = origins.get(stat)
    if isinstance(origin, Place):
        return StatPlace(origin.file, origin.line)
    if layout.is_json:
        # The line of a record in JSON is only a good guess.
        return StatPlace(layout.place(row.number).file)
    columns = [min(layout.headings), max(layout.headings)] if origin is None else [origin]
    cells = ":".join(f"{column_letters(column)}{row.number}" for column in columns)
    return StatPlace(layout.file, cell=_tab_prefix(layout.tab.name) + cells)


def _stat_name(row: SheetRow, target: Column) -> str:
    """The name in the data format of what a column gave. It is empty for an aura that the row leaves idle."""
    entry = target.entry
    if target.key in ("auras", "on_hit"):
        operation, dot, changed = entry.rpartition(".")
        entry = operation + dot + _IN_OUR_MEASURE.get(changed, changed)
    if target.key == "auras":
        number, rest = split_aura_number(entry)
        numbers = aura_numbers(row.unit.get("auras", {}))
        return f"auras.{numbers.index(number) + 1}.{rest}" if number in numbers else ""
    return target.key if entry in ("", ANY_TYPE) else f"{target.key}.{entry}"


def _tab_prefix(name: str) -> str:
    """A tab as a formula names it. A text file has none."""
    if not name:
        return ""
    quoted = name if re.fullmatch(r"\w+", name) else "'" + name.replace("'", "''") + "'"
    return f"{quoted}!"
