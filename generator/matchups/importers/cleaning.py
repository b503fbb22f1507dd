"""Brings a game's values within what the data format allows, and reports each change."""

import re
from typing import TypeVar

from matchups import limits
from matchups.importers.report import Note, Report
from matchups.names import id_fault, slug

_N = TypeVar("_N", int, float)


def bounded(value: _N, what: str, report: Report, *, least: float = 0, most: float = limits.AMOUNT) -> _N:
    kept = 0 if 0 < value < limits.SMALLEST else min(max(value, least), most)
    if kept != value:
        report.note(Note.OUT_OF_RANGE, f"{what} is {value}, taken as {kept}")
    return int(kept) if isinstance(value, int) or kept == int(kept) else kept


def tidy(text: str) -> str:
    """The first line, without control characters. A missing ';' lets a value run on."""
    line = text.strip().partition("\n")[0]
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", line).split())[
        : limits.TEXT_LENGTH
    ].strip()


def assign_ids(names: list[str], report: Report) -> dict[str, str]:
    """An id for each lower-case name: itself wherever that is allowed."""
    ids = {name: name for name in names if not id_fault(name)}
    taken = set(ids)
    for name in sorted(set(names) - taken):
        new = slug(name)
        while new in taken:
            new += "_"
        taken.add(new)
        ids[name] = new
        report.note(Note.RENAMED, f"{name!r} becomes {new}")
    return ids
