"""Finds the cells that seem to be percentages without their sign, while a cell's own text is still known.

A spreadsheet drops the point of 50.0, so here an x shows that a factor is meant: 50x.
"""

from typing import NamedTuple

from matchups.ability_stats import split_stat
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.table import SheetColumn, SheetTable
from matchups.percentages import PROPORTIONS, Proportion, lacking_the_sign

TIMES_MARKS = "x", "×"
_CHANGES = "add", "set", "auras.add", "on_hit.add"


class ProportionCell(NamedTuple):
    row: int
    column: SheetColumn
    proportion: Proportion


def is_change(column: Column) -> bool:
    return column.declared in _CHANGES


def proportion_key(column: Column) -> str | None:
    """The key under which a column's values are judged, or None if it holds no share or factor."""
    if column.key in ("multiply", "first_hit_bonus", "resistance"):
        return column.key
    key = column.declared
    if is_change(column):
        changed_stat = column.entry.rpartition("add.")[2]
        key, _ = split_stat(changed_stat)
    return key if key in PROPORTIONS else None


def refuse_bare_percentages(table: SheetTable, cells: list[ProportionCell]) -> None:
    doubted = lacking_the_sign(cell.proportion for cell in cells)
    for row, column, proportion in cells:
        if proportion in doubted:
            table.fault(row, column, proportion.complaint(), proportion.remedy("{}x"))
