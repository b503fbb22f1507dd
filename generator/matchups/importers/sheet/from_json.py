"""JSON as tabs: each list or mapping of records is one, with nested keys as dotted headings."""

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
    """Empty in a list."""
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
    """Each JSON file is a record."""
    skipped = {name.lower().replace("\\", "/").strip("/") for name in request.skip}
    entries = [e for e in sorted(folder.iterdir()) if e.name.lower() not in skipped and e.name[0] != "."]
    if len(entries) > limits.SHEET_ROWS:
        raise too_large(folder)
    records = []
    unread = []
    for entry in (entry for entry in entries if entry.stem.lower() != UPGRADES):
        is_json = entry.suffix.lower() == ".json" and entry.is_file()
        if is_json and isinstance(values := read_json(entry, report).value, dict):
            records.append(Record(Place(str(entry)), entry.stem, values))
        elif any(file.suffix.lower() in SHEETS for file in (entry.rglob("*") if entry.is_dir() else [entry])):
            unread.append(entry.name)
    return _tab("", folder, records, request)._replace(beside=unread)


def _collections(value: Any, name: str, beside: list[str]) -> Iterator[Collection]:
    if not isinstance(value, dict | list):
        return
    entries = list(value.items()) if isinstance(value, dict) else [("", item) for item in value]
    paths = [f"{name}.{key or place}".lstrip(".") for place, (key, _) in enumerate(entries, 1)]
    filled = {
        path: item for path, (_, item) in zip(paths, entries, strict=True) if item not in (None, "", [], {})
    }
    records = [(key, item) for key, item in entries if isinstance(item, dict)]
    if any(not isinstance(inner, dict | list) for _, record in records for inner in record.values()):
        no_records = [path for path, item in filled.items() if not isinstance(item, dict)]
        yield Collection(name, records, beside + no_records)
    if isinstance(value, dict) and len(value) <= _MOST_TABLES_IN_A_GROUP and name.count(".") < _DEEPEST:
        for path, item in filled.items():
            is_one_record = (
                name and isinstance(item, dict) and not all(isinstance(v, dict | list) for v in item.values())
            )
            if not is_one_record:
                yield from _collections(item, path, beside + [other for other in filled if other != path])


def _with_lines(path: Path, text: str, collection: Collection) -> list[Record]:
    """The parser keeps no lines, so a record is found again by its first key."""
    records = []
    position = 0
    line = 1
    is_lost = False
    for key, values in collection.records:
        first_key = json.dumps(key or next(iter(values), ""), ensure_ascii=False)
        found = -1 if is_lost else text.find(first_key, position + 1)
        # One search of the whole file in vain is enough.
        is_lost = found < 0
        if not is_lost:
            line += text.count("\n", position, found)
            position = found
        records.append(Record(Place(str(path), line), key, values))
    return records


def _tab(name: str, path: Path, records: list[Record], request: Request) -> Tab:
    places: dict[int, RecordPlace] = {}
    tab = Tab(name, {}, records=places)
    headings: dict[str, int] = {}
    for row, record in enumerate(records, 2):
        cells = {
            heading: cell
            for key, value in record.values.items()
            for heading, cell in _cells(key, value, request)
        }
        known_by = record.key or cells.get("id") or cells.get("name") or f"record {row - 1}"
        places[row] = RecordPlace(
            record.place, f"{known_by:.15g}" if isinstance(known_by, float) else str(known_by)
        )
        for heading, cell in ({"id": record.key} | cells).items():
            if cell != "":
                put(tab, path, row, headings.setdefault(heading, len(headings)), cell)
    if headings:
        tab.rows[1] = {column: heading for heading, column in headings.items()}
    return tab


def _cells(heading: str, value: Any, request: Request) -> Iterator[tuple[str, Cell]]:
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


def _plain_cell(value: object) -> Cell:
    """A whole number that is too long for a float, as an id may be, stays text."""
    is_number = isinstance(value, float) or (type(value) is int and abs(value) < 10**15)
    return (
        float(value)
        if is_number and isinstance(value, int | float)
        else str(value)[: limits.PARAGRAPH_LENGTH]
    )
