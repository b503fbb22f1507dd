"""Brings a game's values within what the data format allows, and reports each change."""

import re
from collections.abc import Iterator
from itertools import count
from typing import TypeVar
from zlib import crc32

from matchups import limits
from matchups.importers.report import Note, Report
from matchups.names import id_fault, slug

_N = TypeVar("_N", int, float)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# This leaves room to add a number to a key that is already taken.
_LONGEST_KEY = limits.TEXT_LENGTH - 10


def bounded(value: _N, what: str, report: Report, *, least: float = 0, most: float = limits.AMOUNT) -> _N:
    """The nearest number within the limits. A positive one too small for the data format becomes `least`."""
    kept = least if 0 < value < limits.SMALLEST else min(max(value, least), most)
    if kept != value:
        report.note(Note.OUT_OF_RANGE, f"{what} is {value}, taken as {kept}")
    return int(kept) if isinstance(value, int) or kept == int(kept) else kept


def tidy(text: str) -> str:
    """The first line, without control characters. A missing ';' lets a value run on."""
    line = text.strip().partition("\n")[0]
    words = _UNPRINTABLE.sub(" ", line).split()
    return " ".join(words)[: limits.TEXT_LENGTH].strip()


def usable_key(name: str) -> str:
    """The key of a weapon, a category or an armor class: its name in lower case, if the format allows."""
    key = name.lower()
    # In YAML, a top-level key that starts with '_' only holds anchors, and '<<' merges them.
    is_reserved = key.startswith("_") or key == "<<"
    if key and key == tidy(key) and len(key) <= _LONGEST_KEY and not is_reserved:
        return key
    return f"{slug(name)}-{crc32(name.encode(errors='surrogatepass')):08x}"


def assign_ids(names: list[str], report: Report) -> dict[str, str]:
    """An id for each lower-case name: itself wherever that is allowed."""
    ids = {name: name for name in names if not id_fault(name)}
    taken = set(ids)
    for name in sorted(set(names) - taken):
        new = next(candidate for candidate in _ids_like(name) if candidate not in taken)
        taken.add(new)
        ids[name] = new
        report.note(Note.RENAMED, f"{name!r} becomes {new}")
    return ids


def _ids_like(name: str) -> Iterator[str]:
    """Ids to try for a name, without end, since all names that have no Latin letter share one slug."""
    stem = slug(name)
    for length in range(len(stem), limits.ID_LENGTH + 1):
        yield stem.ljust(length, "_")
    for number in count(2):
        yield f"{stem}-{number}"
