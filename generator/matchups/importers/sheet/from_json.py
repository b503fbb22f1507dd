"""Reads JSON as tabs. Each list or mapping of records is one, with nested keys as dotted headings."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from matchups import limits
from matchups.errors import Place
from matchups.importers.json_text import read_json
from matchups.importers.records import SHEETS, UPGRADES, Request
from matchups.importers.report import Report
from matchups.importers.sheet.grid import NESTED, Cell, RecordPlace, Tab, put, too_large

_DEEPEST = 6
# A mapping with more keys than this is a table itself, and no group of tables.
_MOST_TABLES_IN_A_GROUP = 100


class Record(NamedTuple):
    place: Place
    key: str
    """Its key in a mapping of records. It is empty for a record in a list."""
    values: dict[str, Any]


class Collection(NamedTuple):
    name: str
    """Its path, with dots. Empty for the whole file."""
    records: list[tuple[str, dict[str, Any]]]
    beside: list[str]
    """The paths of all else that the file holds."""


def json_tabs(path: Path, request: Request, report: Report) -> list[Tab]:
    if path.is_dir():
        return [_folder_tab(path, request, report)]
    text, value = read_json(path, report)
    tabs = []
    for collection in _collections(value, "", []):
        if len(collection.records) > limits.SHEET_ROWS:
            raise too_large(path)
        tab = _tab(collection.name, path, _with_lines(path, text, collection), request)
        tabs.append(tab._replace(beside=collection.beside))
    return tabs


def _folder_tab(folder: Path, request: Request, report: Report) -> Tab:
    """Reads a folder as one table, in which each JSON file is a record."""
    skipped = {name.lower().replace("\\", "/").strip("/") for name in request.skip}
    entries = [
        entry
        for entry in sorted(folder.iterdir())
        if entry.name.lower() not in skipped and not entry.name.startswith(".")
    ]
    if len(entries) > limits.SHEET_ROWS:
        raise too_large(folder)
    records = []
    unread = []
    for entry in entries:
        if entry.stem.lower() == UPGRADES:
            continue
        is_json = entry.suffix.lower() == ".json" and entry.is_file()
        values = read_json(entry, report).value if is_json else None
        if isinstance(values, dict):
            records.append(Record(Place(str(entry)), entry.stem, values))
        elif _may_hold_a_table(entry):
            unread.append(entry.name)
    return _tab("", folder, records, request)._replace(beside=unread)


def _may_hold_a_table(path: Path) -> bool:
    files = path.rglob("*") if path.is_dir() else [path]
    return any(file.suffix.lower() in SHEETS for file in files)


def _collections(value: Any, name: str, beside: list[str]) -> Iterator[Collection]:
    """Every list or mapping of records in a value, itself included. `name` is the path to the value."""
    if not isinstance(value, dict | list):
        return
    entries = list(value.items()) if isinstance(value, dict) else [("", item) for item in value]
    filled = _filled_by_path(entries, name)
    records = [(key, item) for key, item in entries if isinstance(item, dict)]
    if any(_is_record(item) for _, item in records):
        other_values = [path for path, item in filled.items() if not isinstance(item, dict)]
        yield Collection(name, records, beside + other_values)
    if isinstance(value, dict) and len(value) <= _MOST_TABLES_IN_A_GROUP and name.count(".") < _DEEPEST:
        for path, item in filled.items():
            # Below the top of the file, what lies within one record is never a table of its own.
            if not (name and _is_record(item)):
                yield from _collections(item, path, beside + [other for other in filled if other != path])


def _filled_by_path(entries: list[tuple[str, Any]], parent: str) -> dict[str, Any]:
    """The entries that are not empty, by their dotted paths. One in a list goes by its position from 1."""
    return {
        f"{parent}.{key or position}".lstrip("."): item
        for position, (key, item) in enumerate(entries, 1)
        if item not in (None, "", [], {})
    }


def _is_record(value: Any) -> bool:
    """Whether it is a mapping with a plain value of its own, and not just a group of lists and mappings."""
    return isinstance(value, dict) and any(not isinstance(inner, dict | list) for inner in value.values())


def _tab(name: str, path: Path, records: list[Record], request: Request) -> Tab:
    """Lays records out as a sheet would: headings in row 1, and a record in each row below."""
    places: dict[int, RecordPlace] = {}
    tab = Tab(name, {}, records=places)
    column_of: dict[str, int] = {}
    for row, record in enumerate(records, 2):
        cells: dict[str, Cell] = {}
        for key, value in record.values.items():
            cells.update(_cells(key, value, request))
        places[row] = RecordPlace(record.place, _name_of(record, cells, position=row - 1))
        for heading, cell in ({"id": record.key} | cells).items():
            if cell != "":
                put(tab, path, row, column_of.setdefault(heading, len(column_of)), cell)
    if column_of:
        tab.rows[1] = {column: heading for heading, column in column_of.items()}
    return tab


def _name_of(record: Record, cells: dict[str, Cell], position: int) -> str:
    """What messages and `skip_rows` call a record."""
    name = record.key or cells.get("id") or cells.get("name") or f"record {position}"
    return f"{name:.15g}" if isinstance(name, float) else str(name)


def _plain_cell(value: object) -> Cell:
    """A whole number that is too long for a float, as an id may be, stays text."""
    if isinstance(value, float) or (type(value) is int and abs(value) < 10**15):
        return float(value)
    return str(value)[: limits.PARAGRAPH_LENGTH]


def _with_lines(path: Path, text: str, collection: Collection) -> list[Record]:
    """The parser keeps no lines, so a record is found again by its first key."""
    records = []
    position = 0
    line = 1
    is_lost = False
    for key, values in collection.records:
        first_key = json.dumps(key or next(iter(values), ""), ensure_ascii=False)
        start = -1 if is_lost else text.find(first_key, position + 1)
        # One search of the whole file in vain is enough.
        is_lost = start < 0
        if not is_lost:
            line += text.count("\n", position, start)
            position = start
        records.append(Record(Place(str(path), line), key, values))
    return records


def _cells(heading: str, value: Any, request: Request) -> Iterator[tuple[str, Cell]]:
    """The cells that one value of a record fills, by heading. A nested value fills one for each part."""
    if value in (None, [], {}):
        return
    if not isinstance(value, dict | list):
        yield heading, _plain_cell(value)
        return
    items = value.values() if isinstance(value, dict) else value
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in items):
        yield heading, ", ".join(str(item) for item in value if item is not None)
        return
    rule = request.columns.get(heading.lower())
    holds_records = isinstance(value, list) or all(isinstance(item, dict) for item in items)
    is_picked_apart = any(other.startswith(f"{heading.lower()}.") for other in request.columns)
    is_left_out = rule is not None and rule.keys == []
    if is_left_out or (holds_records and not is_picked_apart) or heading.count(".") >= _DEEPEST:
        yield heading, NESTED
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
        yield from _cells(f"{heading}.{key}", item, request)
