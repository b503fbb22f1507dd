"""A spreadsheet file as rows of cells."""

import csv
import re
import zipfile
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook

from matchups import limits
from matchups.errors import MatchupsError
from matchups.importers.records import BOOK_SUFFIXES
from matchups.importers.report import Report

_ADDRESS = re.compile(rb'<c [^>]*?r="([A-Z]+)(\d+)"[^>]*[^/]>')
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?:[^>]*t="e"|(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>)'
)


class Unusable(NamedTuple):
    fault: str
    remedy: str


Cell = str | float | Unusable
Grid = list[list[Cell]]


def read_grids(path: Path, report: Report) -> dict[str, Grid]:
    """Each way to read the file: a workbook's sheets by name, or a text's rows by each separator."""
    if path.stat().st_size > limits.SHEET_BYTES:
        raise _too_large(path, f"{limits.SHEET_BYTES // 2**20} MB")
    try:
        if path.suffix.lower() in BOOK_SUFFIXES:
            return _book(path)
        text = report.text(path.read_bytes(), str(path))
        if text.count("\n") > 50 * limits.SHEET_ROWS:
            raise _too_large(path, f"{limits.SHEET_ROWS:,} rows")
        return {
            mark: [[*row] for row in csv.reader(StringIO(text, None), delimiter=mark, skipinitialspace=True)]
            for mark in ",;\t"
        }
    except (CalamineError, zipfile.BadZipFile, csv.Error) as error:
        raise MatchupsError(
            f"{path} cannot be read ({error}). Open it, and save it again as .xlsx or .csv."
        ) from None


def check_size(path: Path, rows: int, columns: int) -> None:
    if rows > limits.SHEET_ROWS or columns > limits.SHEET_COLUMNS:
        raise _too_large(path, f"{limits.SHEET_ROWS:,} rows or {limits.SHEET_COLUMNS} columns")


def column_letters(place: int) -> str:
    before, last = divmod(place, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _column_place(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _too_large(path: Path, limit: str) -> MatchupsError:
    return MatchupsError(f"{path} is over the limit of {limit}. Save just the table of units in a new file.")


def _book(path: Path) -> dict[str, Grid]:
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            raise _too_large(path, f"{limits.SHEET_UNPACKED_BYTES // 2**20} MB unpacked")
        sources = {n: archive.read(n) for n in archive.namelist() if n.startswith("xl/worksheets/sheet")}
    # The library would make room for every cell up to the farthest.
    for found in (found for source in sources.values() for found in _ADDRESS.finditer(source)):
        check_size(path, int(found[2]), _column_place(found[1]) + 1)
    grids = {}
    with CalamineWorkbook.from_path(path) as book:
        for number, name in enumerate(book.sheet_names, 1):
            sheet = book.get_sheet_by_name(name)
            check_size(path, *(sheet.end or (0, 0)))
            grid = grids[name] = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
            # The library gives these as empty, which would pass for a figure left out.
            for letters, row in _NO_VALUE.findall(sources.get(f"xl/worksheets/sheet{number}.xml", b"")):
                grid += [[] for _ in range(int(row) - len(grid))]
                cells, place = grid[int(row) - 1], _column_place(letters)
                cells += [""] * (place + 1 - len(cells))
                cells[place] = Unusable("is a formula with no value", "Recalculate the sheet and save it.")
    return grids


def _cell(value: object) -> Cell:
    if isinstance(value, bool | str):
        return str(value)
    if isinstance(value, int | float):
        return float(value)
    return Unusable("is a date or a time", "Format the cell as a number, and type it again.")
