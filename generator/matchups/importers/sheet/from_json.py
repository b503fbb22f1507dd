"""JSON as tabs: each list or mapping of records is one, with nested keys as dotted headings."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from matchups import limits
from matchups.errors import MatchupsError, Place
from matchups.importers.report import Report
from matchups.importers.sheet.grid import Cell, Tab, put, too_large

_DEEPEST = 6
Record = tuple[Place, str, dict[str, Any]]
"""Its place, its key, which is empty in a list, and its values."""


def read_json(path: Path, report: Report) -> list[Tab]:
    """A folder has one record in each file."""
    if path.is_dir():
        files = (file for file in sorted(path.glob("*.json")) if file.stem.lower() != "upgrades")
        return [_tab("", path, [(Place(str(f)), f.stem, _parsed(f, report)[1]) for f in files])]
    text, whole = _parsed(path, report)
    tabs = []
    for name, entries in _collections(whole, "", 0):
        records, at = [], 0
        for key, values in entries:
            # The parser keeps no lines, so a record is found again by its first key.
            at = max(at, text.find(json.dumps(key or next(iter(values), ""), ensure_ascii=False), at + 1))
            records.append((Place(str(path), text.count("\n", 0, at) + 1), key, values))
        tabs.append(_tab(name, path, records))
    return tabs


def _parsed(file: Path, report: Report) -> tuple[str, Any]:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise MatchupsError(f"{file}: the key {twice[:40]!r} is there twice. Delete or rename one.")
        return found

    if file.stat().st_size > limits.SHEET_BYTES:
        raise too_large(file, f"{limits.SHEET_BYTES // 2**20} MB")
    text = report.text(file.read_bytes(), str(file))
    try:
        return text, json.loads(text, object_pairs_hook=once_each, parse_int=float)
    except (ValueError, RecursionError) as error:
        line, fault = getattr(error, "lineno", 1), getattr(error, "msg", "it is nested too deeply")
        raise MatchupsError(
            f"{file}:{line}: this is not JSON ({fault}). Mend it: JSON has no comments, "
            "and no comma at a list's end."
        ) from None


def _collections(value: Any, name: str, depth: int) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    entries = (
        list(value.items())
        if isinstance(value, dict)
        else [("", v) for v in value]
        if isinstance(value, list)
        else []
    )
    records = [(key, v) for key, v in entries if isinstance(v, dict)]
    if any(not isinstance(v, dict | list) for _, record in records for v in record.values()):
        yield name, records
    for key, inner in entries if depth < _DEEPEST and isinstance(value, dict) else ():
        if name == "" or not isinstance(inner, dict) or all(isinstance(v, dict) for v in inner.values()):
            yield from _collections(inner, f"{name}.{key}".lstrip("."), depth + 1)


def _cells(value: Any, heading: str = "") -> Iterator[tuple[str, Cell]]:
    if isinstance(value, list) and not any(isinstance(v, dict | list) for v in value):
        yield heading, ", ".join(f"{v:g}" if isinstance(v, float) else str(v) for v in value)
    elif isinstance(value, dict | list) and heading.count(".") < _DEEPEST:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _cells(inner, f"{heading}.{key}".lstrip("."))
    elif value is not None:
        yield heading, value if isinstance(value, float) else str(value)[: limits.PARAGRAPH_LENGTH]


def _tab(name: str, path: Path, records: list[Record]) -> Tab:
    places: dict[int, tuple[Place, str]] = {}
    tab, headings = Tab(name, {}, records=places), dict[str, int]()
    for place, key, values in records:
        cells = dict(_cells(values))
        places[len(places) + 2] = place, key or str(cells.get("id", cells.get("name", len(places) + 1)))
        for heading, cell in ({"id": key} | cells).items():
            if cell != "":
                put(tab, path, len(places) + 1, headings.setdefault(heading, len(headings)), cell)
    tab.rows[1] = {column: heading for heading, column in headings.items()}
    return tab
