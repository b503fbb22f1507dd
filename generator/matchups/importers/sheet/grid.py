"""Holds a spreadsheet as tabs of cells, and reads CSV and its relatives into one."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from matchups import limits
from matchups.errors import MatchupsError, Place
from matchups.importers.report import Report


class Unusable(NamedTuple):
    """A cell that holds no value that we can read, such as a date or a formula's error."""

    fault: str
    remedy: str


Cell = str | float | Unusable
NESTED = Unusable("holds a list of records", "Read it with a filter.")


class RecordPlace(NamedTuple):
    """Where the JSON record behind a row is."""

    place: Place
    name: str
    """Its key, id or name."""


class Tab(NamedTuple):
    name: str
    rows: dict[int, dict[int, Cell]]
    """The filled cells, by row from 1 and column from 0."""
    is_hidden: bool = False
    separator: str = ""
    """What parts the cells, if the tab is a text file."""
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    records: Mapping[int, RecordPlace] | None = None
    """The record behind each row, if the tab was made from JSON."""
    beside: Sequence[str] = ()
    """The other tabs, keys or files of the source."""


def text_of(cell: Cell) -> str:
    if isinstance(cell, Unusable):
        return f"({cell.fault})"
    return f"{cell:.15g}" if isinstance(cell, float) else cell


def too_large(path: Path, limit: str = "") -> MatchupsError:
    limit = limit or f"{limits.SHEET_ROWS:,} rows or {limits.SHEET_COLUMNS} columns"
    return MatchupsError(f"{path} is over the limit of {limit}. Save just the table of units in a new file.")


def put(tab: Tab, path: Path, row: int, column: int, cell: Cell) -> None:
    """Stores a cell with its spacing tidied, unless it is empty. Raises if the tab grows too large."""
    if isinstance(cell, str):
        cell = " ".join(cell.split())
    if cell == "":
        return
    tab.rows.setdefault(row, {})[column] = cell
    if len(tab.rows) > limits.SHEET_ROWS or column >= limits.SHEET_COLUMNS:
        raise too_large(path)


def column_letters(place: int) -> str:
    before, last = divmod(place, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def read_text_tab(path: Path, report: Report) -> Tab:
    text = report.text(path.read_bytes(), str(path))
    tab = Tab("", {}, separator=max(",;\t", key=lambda mark: _usual_width(text, mark)))
    # Tabs need no quotes, so programs that write them leave a quote in a cell as it is.
    is_plain = tab.separator == "\t" and bool(re.search(r'(?m)(^|\t)"[^"\t\n]*"[^"\t\r\n]', text))
    reader = csv.reader(
        StringIO(text, None),
        delimiter=tab.separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL,
    )
    line = 0
    try:
        for number, row in enumerate(reader, 1):
            for column, cell in enumerate(row):
                if cell.partition("\n")[2].count(tab.separator) >= max(2, len(row) - 1):
                    raise csv.Error("it swallows the next row")
                put(tab, path, number, column, cell)
            line = reader.line_num
    except csv.Error as error:
        raise MatchupsError(
            f"{path}:{line + 1}: a quote in this row is not closed at the end of its cell ({error}). "
            'Close it, and write a quote within a cell as "".'
        ) from None
    return tab


def _usual_width(text: str, separator: str) -> int:
    """How many cells the first rows agree on, weighted by how many do."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(map(len, islice(csv.reader(StringIO(text, None), delimiter=separator), 100)))
    return max(((width - 1) * rows**2 for width, rows in widths.items()), default=0)
