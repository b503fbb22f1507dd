"""Reads the workbooks of Excel and LibreOffice as tabs of cells.

A merged cell's value is put in each of its cells, and a percentage such as 25% stays the text "25%".
"""

import os
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from matchups import limits
from matchups.errors import MatchupsError
from matchups.importers.sheet.grid import Cell, Tab, Unusable, put, too_large
from matchups.importers.sheet.numbers import unambiguous

_ERROR = Unusable("is an error", "Fix its formula.")
_NO_VALUE = Unusable("is a formula with no value", "Recalculate the sheet and save it.")
_SCALED = Unusable(
    "is shown in thousands, so it could be either number", "Format the cell as a plain number."
)
_DATE = Unusable("is a date or a time", "Format the cell as a number, and type it again.")
# The XML namespaces of an .ods file, as ElementTree writes them before a name.
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"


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
    """A number as a cell, with the measure that its number format shows, such as "1500 ms"."""
    form = form.partition(";")[0]
    literals = r'"[^"]*"|\\.'
    pattern = re.sub(literals, "", form)
    # A sign that only the format shows is part of the cell, as +20% is not 20%.
    signed = re.match(r'(?:\[[^]]*\])*["\\]?([+-])', form)
    sign = signed[1] if signed and value >= 0 else ""
    if "%" in pattern:
        return f"{sign}{unambiguous(100 * value)}%"
    shown = re.sub(r'["\\]', "", "".join(re.findall(literals, form))).strip("+- ").lower()
    has_measure = bool(re.fullmatch(r"%|[^\W\d][^\d]*|/s", shown))
    # Each comma after the digits shows the number in thousands.
    if thousands := re.search(r"[0#](,+)(?![0#,])", pattern):
        if not has_measure:
            return _SCALED
        value /= 1000 ** len(thousands[1])
    if has_measure:
        return f"{sign}{unambiguous(value)} {shown}"
    return f"{sign}{unambiguous(value)}" if sign else float(value)


def _spread(tab: Tab, path: Path, rows: range, columns: range) -> None:
    """Copies the top left cell of a block into all of its cells."""
    cell = tab.rows.get(rows[0], {}).get(columns[0], "")
    if cell == "":
        return
    for row, column in product(rows, columns):
        put(tab, path, row, column, cell)


def _xlsx(path: Path, *, is_stale: bool) -> Iterator[Tab]:
    """A program that cannot calculate marks its workbook as stale, and stores 0 for each formula."""
    import openpyxl

    values = openpyxl.load_workbook(path, data_only=True)
    formulas = openpyxl.load_workbook(path, data_only=False)
    for sheet, formula_sheet in zip(values.worksheets, formulas.worksheets, strict=True):
        tab = _empty_xlsx_tab(sheet)
        # The library's own rows would make every cell up to the farthest.
        for (row, column), cell in vars(sheet)["_cells"].items():
            put(tab, path, row, column - 1, _xlsx_cell(cell, formula_sheet, is_stale=is_stale))
        for block in sheet.merged_cells.ranges:
            rows = range(block.min_row, block.max_row + 1)
            columns = range(block.min_col - 1, block.max_col)
            _spread(tab, path, rows, columns)
        yield tab


def _empty_xlsx_tab(sheet: Any) -> Tab:
    """A tab that knows what is hidden in the sheet, but has no cells yet."""
    hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
    # One entry stands for a run of like columns, and counts from 1.
    hidden_columns = {
        place
        for run in sheet.column_dimensions.values()
        if run.min and run.max and (run.hidden or run.width == 0)
        for place in range(run.min - 1, min(run.max, limits.SHEET_COLUMNS))
    }
    is_hidden = sheet.sheet_state != "visible"
    return Tab(sheet.title, {}, is_hidden, hidden_rows=hidden_rows, hidden_columns=hidden_columns)


def _xlsx_cell(cell: Any, formula_sheet: Any, *, is_stale: bool) -> Cell:
    value = cell.value
    may_lack_result = (is_stale and value == 0) or (value is None and cell.data_type == "n")
    if may_lack_result and formula_sheet.cell(cell.row, cell.column).data_type == "f":
        return _NO_VALUE
    if value is None:
        return ""
    if cell.data_type == "e":
        return _ERROR
    if isinstance(value, bool | str):
        return str(value)
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    return _DATE


def _xls(path: Path) -> Iterator[Tab]:
    import xlrd

    # The library's remarks would otherwise go to standard output, where the worker writes its result.
    with open(os.devnull, "w") as quiet:  # noqa: PTH123
        book = xlrd.open_workbook(str(path), formatting_info=True, ragged_rows=True, logfile=quiet)
    for sheet in book.sheets():
        tab = _empty_xls_tab(sheet)
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                put(tab, path, row + 1, column, _xls_cell(cell, book))
        for top, bottom, left, right in sheet.merged_cells:
            _spread(tab, path, range(top + 1, bottom + 1), range(left, right))
        yield tab


def _empty_xls_tab(sheet: Any) -> Tab:
    """A tab that knows what is hidden in the sheet, but has no cells yet."""
    hidden_rows = {number + 1 for number, row in sheet.rowinfo_map.items() if row.hidden}
    hidden_columns = {place for place, column in sheet.colinfo_map.items() if column.hidden}
    return Tab(sheet.name, {}, bool(sheet.visibility), hidden_rows=hidden_rows, hidden_columns=hidden_columns)


def _xls_cell(cell: Any, book: Any) -> Cell:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_ERROR:
        return _ERROR
    if cell.ctype == xlrd.XL_CELL_DATE:
        return _DATE
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        number_format = book.format_map[book.xf_list[cell.xf_index].format_key]
        return _number(float(cell.value), number_format.format_str)
    return str(cell.value)


def _ods(path: Path, content: ElementTree.Element) -> Iterator[Tab]:
    """A run of like cells or rows is written once, and may reach to the end of the tab."""
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in content.iter(f"{_TABLE}table"):
        hidden_rows: set[int] = set()
        tab = Tab(
            name=table.get(f"{_TABLE}name", ""),
            rows={},
            is_hidden=table.get(f"{_TABLE}style-name") in hidden_styles,
            hidden_rows=hidden_rows,
            hidden_columns=_ods_hidden_columns(table),
        )
        top = 1
        for row in table.iter(f"{_TABLE}table-row"):
            height = _ods_count(row, "rows-repeated")
            is_filled = _put_ods_row(tab, path, row, top, height)
            if is_filled and _ods_is_hidden(row):
                hidden_rows.update(range(top, top + height))
            top += height
        yield tab


def _put_ods_row(tab: Tab, path: Path, row: ElementTree.Element, top: int, height: int) -> bool:
    """Puts a row's cells in the tab `height` times, from row `top` down. Returns whether it had any."""
    is_filled = False
    left = 0
    for cell in row:
        width = _ods_count(cell, "columns-repeated")
        rows = range(top, top + max(height, _ods_count(cell, "rows-spanned")))
        columns = range(left, left + max(width, _ods_count(cell, "columns-spanned")))
        value = _ods_cell(cell) if cell.tag == f"{_TABLE}table-cell" else ""
        if value != "":
            if len(rows) > limits.SHEET_ROWS or len(columns) > limits.SHEET_COLUMNS:
                raise too_large(path)
            put(tab, path, top, left, value)
            _spread(tab, path, rows, columns)
            is_filled = True
        left += width
    return is_filled


def _ods_cell(cell: ElementTree.Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    if any(name.endswith("}value-type") and value == "error" for name, value in cell.items()):
        return _ERROR
    if kind in ("float", "currency", "percentage"):
        return _number(float(cell.get(f"{_OFFICE}value", 0)), _ods_number_format(cell, kind))
    if kind in ("date", "time"):
        return _DATE
    if kind is None and cell.get(f"{_TABLE}formula"):
        return _NO_VALUE
    paragraphs = ("".join(paragraph.itertext()) for paragraph in cell.findall(f"{_TEXT}p"))
    return cell.get(f"{_OFFICE}boolean-value") or " ".join(paragraphs)


def _ods_number_format(cell: ElementTree.Element, kind: str) -> str:
    """An Excel number format with the same measure as the cell shows. A currency's sign is no measure."""
    shown = "".join(cell.itertext()).strip()
    sign = shown[0] if re.match(r"[+-]\d", shown) else ""
    if kind == "percentage":
        return f"{sign}%"
    if kind == "currency":
        return ""
    measure = shown.lstrip("+-−0123456789., ")
    return f'{sign}"{measure}"'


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
