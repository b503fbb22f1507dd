"""Reads JSON as games write it: perhaps with comments, and with a comma at the end of a list."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import rapidjson

from matchups import limits
from matchups.errors import MatchupsError, Place
from matchups.files import on_disk
from matchups.importers.report import Report

_PARSE_MODE = rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS
_POSITION = re.compile(r"Parse error at offset \d+: ")


class JsonFile(NamedTuple):
    text: str
    value: Any
    """A whole number is an int, however long it is."""


def read_json(file: Path, report: Report, most_bytes: int = limits.SHEET_BYTES) -> JsonFile:
    """Raises MatchupsError with the file and the line of a fault."""
    content = on_disk(file)
    if content.size > most_bytes:
        raise MatchupsError(
            f"{file} is over the limit of {most_bytes // 2**20} MB. Save just the units in a new file."
        )
    text = report.text(content.read(), str(file))
    lines = _Lines(text)
    try:
        return JsonFile(text, _Decoder(parse_mode=_PARSE_MODE)(lines))  # type: ignore[arg-type]
    except _RepeatedKeyError as error:
        fault = f"the key {error.key[:40]!r} is there twice. Delete or rename one."
    except RecursionError:
        fault = "this JSON is nested too deeply. Check its brackets."
    except ValueError as error:
        cause = _POSITION.sub("", str(error))
        fault = f"this is not JSON. {cause} Check the commas, quotes and brackets here and on the line above."
    raise MatchupsError(f"{Place(str(file), lines.number)}: {fault}")


class _Lines:
    """Hands the parser one line at a time, so that we know where it stopped."""

    def __init__(self, text: str) -> None:
        self._lines = iter(text.rstrip().encode(errors="replace").splitlines())
        self._count = 0

    @property
    def number(self) -> int:
        return max(self._count, 1)

    def read(self, _size: int) -> bytes:
        line = next(self._lines, None)
        if line is None:
            return b""
        self._count += 1
        return line + b"\n"


class _RepeatedKeyError(Exception):
    def __init__(self, key: str) -> None:
        self.key = key


class _EachKeyOnce(dict[str, Any]):
    def __setitem__(self, key: str, value: Any) -> None:
        if key in self:
            raise _RepeatedKeyError(key)
        super().__setitem__(key, value)


class _Decoder(rapidjson.Decoder):
    def start_object(self) -> _EachKeyOnce:
        return _EachKeyOnce()
