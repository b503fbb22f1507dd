"""Finds the table of units in a file, and reads each of its rows."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from matchups.errors import MatchupsError, Place, Problems
from matchups.importers.records import BOOK_SUFFIXES, Request
from matchups.importers.report import Report
from matchups.importers.sheet.columns import LISTS, WORDS, Column, column_of
from matchups.importers.sheet.grid import (
    Cell,
    Grid,
    Unusable,
    check_size,
    column_letters,
    read_grids,
)
from matchups.importers.sheet.numbers import decimal_mark, plain_number
from matchups.loader.values import BadValueError
from matchups.roster import ANY_TYPE

_EMPTY = ("", "-", "–", "—", "n/a", "N/A")
_MOST_ROWS_ABOVE = 100


class SheetRow(NamedTuple):
    number: int
    unit: dict[str, Any]
    weapon: dict[str, Any]
    """Both hold text, as the loader would find it in YAML."""


class SheetTable:
    def __init__(self, request: Request, report: Report) -> None:
        self.problems, self._file = Problems(), str(request.path)
        self._faulty: set[tuple[int, str]] = set()
        grid, self._top = _find(request, report)
        self._headings = [str(cell).strip() for cell in grid[self._top]]
        numbered = enumerate(grid[self._top + 1 :], self._top + 2)
        self._rows = [(number, cells) for number, row in numbered if (cells := _filled(row))]
        check_size(request.path, len(self._rows), max((max(cells) + 1 for _, cells in self._rows), default=0))
        self.columns: dict[Column, int] = {}
        unknown = []
        for place in sorted(
            {*_filled(grid[self._top]), *(place for _, cells in self._rows for place in cells)}
        ):
            column = self._column(place)
            if column and self.columns.setdefault(column, place) != place:
                message = f"{self._named(place)} means the same as {self._named(self.columns[column])}"
                self.problems.error(Place(self._file, self._top + 1), message, "Delete or rename one.")
            elif not column:
                unknown.append(self._named(place))
            if place >= len(self._headings) and request.path.suffix.lower() not in BOOK_SUFFIXES:
                for number in (number for number, cells in self._rows if place in cells):
                    message = f"row {number}, {self._named(place)} lies past the last heading"
                    self.problems.error(
                        Place(self._file, number), message, "Put quotes round a cell that holds a comma."
                    )
        self._if_missing = f"Add one, or rename {' or '.join(unknown[:8])}." if unknown else "Add one."
        if unknown:
            report.warnings.append(f"Not understood, and left out: {', '.join(unknown)}.")

    def _column(self, place: int) -> Column | None:
        column = column_of(self._headings[place]) if place < len(self._headings) else None
        cells = [cells[place] for _, cells in self._rows if place in cells]
        # Our armor is a class, but in most games it is a number.
        if column == Column("armor") and any(re.fullmatch(r"-?[\d.,]+", str(cell)) for cell in cells):
            return Column("defense", ANY_TYPE)
        return column

    def _named(self, place: int) -> str:
        heading = self._headings[place] if place < len(self._headings) else ""
        return f"column {column_letters(place)} ({repr(heading[:40]) if heading else 'no heading'})"

    def fault(self, row: int, column: Column, fault: str, remedy: str) -> None:
        if (row, column.key) in self._faulty and fault == "is empty":
            return
        self._faulty.add((row, column.key))
        if column in self.columns:
            self.problems.error(
                Place(self._file, row), f"row {row}, {self._named(self.columns[column])} {fault}", remedy
            )
        else:
            self.problems.error(
                Place(self._file, self._top + 1), f"there is no column '{column.key}'", self._if_missing
            )

    def rows(self) -> Iterator[SheetRow]:
        figures = {place for column, place in self.columns.items() if column.key not in WORDS}
        texts = (
            cell
            for _, cells in self._rows
            for p, cell in cells.items()
            if p in figures and isinstance(cell, str)
        )
        mark = decimal_mark(texts)
        for number, cells in self._rows:
            row = SheetRow(number, {}, {})
            for column, place in self.columns.items():
                try:
                    if place in cells:
                        record = row.weapon if column.is_weapons else row.unit
                        target = record.setdefault(column.key, {}) if column.entry else record
                        target[column.entry or column.key] = _value(column, cells[place], mark)
                except BadValueError as error:
                    self.fault(number, column, error.fault, error.remedy)
            if row.unit or row.weapon:
                yield row


def _value(column: Column, cell: Cell, mark: str | None) -> str | list[str]:
    if isinstance(cell, Unusable):
        raise BadValueError(cell.fault, cell.remedy)
    if column.key not in WORDS:
        return plain_number(cell, mark)
    text = cell if isinstance(cell, str) else f"{cell:.15g}"
    if column.key == "built_by" and re.search("[,;]", text):
        return [name.strip() for name in re.split("[,;]", text) if name.strip()]
    return re.findall(r"[^\s,;]+", text) if column.key in LISTS else text


def _filled(row: list[Cell]) -> dict[int, Cell]:
    cells = (" ".join(cell.split()) if isinstance(cell, str) else cell for cell in row)
    return {place: cell for place, cell in enumerate(cells) if cell not in _EMPTY}


def _find(request: Request, report: Report) -> tuple[Grid, int]:
    """The grid that has a row of headings, and that row's place."""
    found = {}
    for name, grid in read_grids(request.path, report).items():
        for place, row in enumerate(grid[:_MOST_ROWS_ABOVE]):
            if {Column("name"), Column("hit_points")} <= {column_of(str(cell)) for cell in row}:
                found[name] = grid, place
                break
    if not found:
        raise MatchupsError(
            f"{request.path} has no row of headings with both 'name' and 'hit_points' (or 'HP'). "
            "For an example, run: matchups init my-game --sheet"
        )
    chosen = [name for name in found if (request.chosen_set or name).lower() == name.lower()]
    if len(chosen) != 1:
        raise MatchupsError(
            f"{request.path} has units on these sheets: {', '.join(map(repr, found))}. Choose one with --set."
        )
    return found[chosen[0]]
