"""Workbooks of Excel and LibreOffice. A merged cell's value is in each of its cells, and 25% stays "25%"."""

import os
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

from matchups import limits
from matchups.errors import MatchupsError
from matchups.importers.sheet.grid import Cell, Tab, Unusable, put, too_large

_ERROR = Unusable("is an error", "Fix its formula.")
_NO_VALUE = Unusable("is a formula with no value", "Recalculate the sheet and save it.")
_SCALED = Unusable(
    "is shown in thousands, so it could be either number", "Format the cell as a plain number."
)
_DATE = Unusable("is a date or a time", "Format the cell as a number, and type it again.")
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style")
)


def read_book(path: Path) -> list[Tab]:
    try:
        if path.suffix.lower() == ".xls":
            return list(_xls(path))
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
                raise too_large(path, f"{limits.SHEET_UNPACKED_BYTES // 2**20} MB unpacked")
            if path.suffix.lower() == ".ods":
                return list(_ods(path, ElementTree.fromstring(archive.read("content.xml"))))
            calculation = ElementTree.fromstring(archive.read("xl/workbook.xml")).find("{*}calcPr")
        is_stale = calculation is not None and calculation.get("fullCalcOnLoad") in ("1", "true")
        with warnings.catch_warnings(action="ignore"):
            return list(_xlsx(path, is_stale=is_stale))
    except (MatchupsError, MemoryError):
        raise
    except Exception as error:
        # For a damaged file the libraries raise whatever their parsers run into.
        raise MatchupsError(
            f"{path} cannot be read ({error}). Open it, and save it again as .xlsx or .csv."
        ) from None


def _number(value: float, form: str) -> Cell:
    """With the measure that its format shows, such as 1500 ms."""
    form = form.partition(";")[0]
    literals = r'"[^"]*"|\\.'
    pattern = re.sub(literals, "", form)
    if "%" in pattern:
        return f"{100 * value:.15g}%" if 100 * value % 1 == 0 else f"{100 * value:.12e}%"
    shown = re.sub(r'["\\]', "", "".join(re.findall(literals, form))).strip().lower()
    has_measure = bool(re.fullmatch(r"%|[^\W\d][^\d]*|/s", shown))
    # Each comma after the digits shows the number in thousands.
    if thousands := re.search(r"[0#](,+)(?![0#,])", pattern):
        if not has_measure:
            return _SCALED
        value /= 1000 ** len(thousands[1])
    if not has_measure:
        return float(value)
    # With an exponent, no decimals can be taken for thousands.
    return f"{value:.15g} {shown}" if value == int(value) else f"{value:.12e} {shown}"


def _spread(tab: Tab, path: Path, rows: range, columns: range) -> None:
    cell = tab.rows.get(rows[0], {}).get(columns[0], "")
    for row, column in product(rows, columns) if cell != "" else ():
        put(tab, path, row, column, cell)


def _xlsx(path: Path, *, is_stale: bool) -> Iterator[Tab]:
    """A program that cannot calculate marks its workbook as stale, and stores 0 for each formula."""
    import openpyxl

    values, formulas = (openpyxl.load_workbook(path, data_only=stored) for stored in (True, False))
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        hidden_rows = {
            number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0
        }
        # One entry stands for a run of like columns, and counts from 1.
        hidden_columns = {
            place
            for run in sheet.column_dimensions.values()
            if run.min and run.max and (run.hidden or run.width == 0)
            for place in range(run.min - 1, min(run.max, limits.SHEET_COLUMNS))
        }
        tab = Tab(sheet.title, {}, sheet.sheet_state != "visible", "", hidden_rows, hidden_columns)
        # The library's own rows would make every cell up to the farthest.
        for (row, column), cell in vars(sheet)["_cells"].items():
            value = cell.value
            if is_stale and value == 0 and written.cell(row, column).data_type == "f":
                value = _NO_VALUE
            elif value is None:
                is_lost = cell.data_type == "n" and written.cell(row, column).data_type == "f"
                value = _NO_VALUE if is_lost else ""
            elif cell.data_type == "e":
                value = _ERROR
            elif isinstance(value, bool | str):
                value = str(value)
            else:
                is_number = isinstance(value, int | float)
                value = _number(value, cell.number_format) if is_number else _DATE
            put(tab, path, row, column - 1, value)
        for merged in sheet.merged_cells.ranges:
            _spread(
                tab,
                path,
                range(merged.min_row, merged.max_row + 1),
                range(merged.min_col - 1, merged.max_col),
            )
        yield tab


def _xls(path: Path) -> Iterator[Tab]:
    import xlrd

    # Its remarks would otherwise go where the result does.
    with open(os.devnull, "w") as quiet:  # noqa: PTH123
        book = xlrd.open_workbook(str(path), formatting_info=True, ragged_rows=True, logfile=quiet)
    for sheet in book.sheets():
        hidden_rows = {number + 1 for number, row in sheet.rowinfo_map.items() if row.hidden}
        hidden_columns = {place for place, column in sheet.colinfo_map.items() if column.hidden}
        tab = Tab(sheet.name, {}, bool(sheet.visibility), "", hidden_rows, hidden_columns)
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                value: Cell = {xlrd.XL_CELL_ERROR: _ERROR, xlrd.XL_CELL_DATE: _DATE}.get(
                    cell.ctype, str(cell.value)
                )
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    form = book.format_map[book.xf_list[sheet.cell_xf_index(row, column)].format_key]
                    value = _number(float(cell.value), form.format_str)
                put(tab, path, row + 1, column, value)
        for top, bottom, left, right in sheet.merged_cells:
            _spread(tab, path, range(top + 1, bottom + 1), range(left, right))
        yield tab


def _ods(path: Path, content: ElementTree.Element) -> Iterator[Tab]:
    """A run of like cells or rows is written once, and may reach to the end of the tab."""
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in content.iter(f"{_TABLE}table"):
        hidden_rows: set[int] = set()
        is_hidden = table.get(f"{_TABLE}style-name") in hidden_styles
        tab = Tab(table.get(f"{_TABLE}name", ""), {}, is_hidden, "", hidden_rows, _ods_hidden_columns(table))
        top = 1
        for row in table.iter(f"{_TABLE}table-row"):
            left = 0
            high = _ods_count(row, "rows-repeated")
            for cell in row:
                wide = _ods_count(cell, "columns-repeated")
                rows = range(top, top + max(high, _ods_count(cell, "rows-spanned")))
                columns = range(left, left + max(wide, _ods_count(cell, "columns-spanned")))
                if cell.tag == f"{_TABLE}table-cell" and (value := _ods_cell(cell)) != "":
                    if len(rows) > limits.SHEET_ROWS or len(columns) > limits.SHEET_COLUMNS:
                        raise too_large(path)
                    put(tab, path, top, left, value)
                    _spread(tab, path, rows, columns)
                    if _ods_is_hidden(row):
                        hidden_rows.update(range(top, top + high))
                left += wide
            top += high
        yield tab


def _ods_count(element: ElementTree.Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _ods_is_hidden(element: ElementTree.Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _ods_hidden_columns(table: ElementTree.Element) -> set[int]:
    hidden: set[int] = set()
    left = 0
    for run in table.iter(f"{_TABLE}table-column"):
        right = left + _ods_count(run, "columns-repeated")
        if _ods_is_hidden(run):
            hidden.update(range(left, min(right, limits.SHEET_COLUMNS)))
        left = right
    return hidden


def _ods_cell(cell: ElementTree.Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    if any(name.endswith("}value-type") and value == "error" for name, value in cell.items()):
        return _ERROR
    if kind in ("float", "currency", "percentage"):
        shown = "".join(cell.itertext()).strip().lstrip("+-−0123456789., ")
        return _number(
            float(cell.get(f"{_OFFICE}value", 0)),
            "%" if kind == "percentage" else f'"{shown if kind == "float" else ""}"',
        )
    if kind in ("date", "time"):
        return _DATE
    if kind is None and cell.get(f"{_TABLE}formula"):
        return _NO_VALUE
    return cell.get(f"{_OFFICE}boolean-value") or " ".join(
        "".join(p.itertext()) for p in cell.findall(f"{_TEXT}p")
    )
