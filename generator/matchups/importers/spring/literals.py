"""Lists the numbers that a Lua or TDF file writes out in its tables, each with its line. No code is run."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from matchups.decoding import decode
from matchups.files.archive import MOST_FILE_BYTES
from matchups.importers import tdf

_LUA_TOKEN = re.compile(
    r"""--\[(?P<comment>=*)\[.*?(?:\](?P=comment)\]|\Z) | --[^\n]*
    | \[(?P<text>=*)\[.*?(?:\](?P=text)\]|\Z)
    | (?: \[\s*["'](?P<quoted>[\w.-]+)["']\s*\] | (?P<key>[A-Za-z_]\w*) ) \s*=(?!=)\s*
      (?: (?P<number>-?(?:\d+\.?\d*|\.\d+)) (?=\s*(?:[,;}]|--)) )?
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | \w+
    | (?P<mark>[{},;])""",
    re.DOTALL | re.VERBOSE,
)


class Literal(NamedTuple):
    keys: tuple[str, ...]
    """In lower case, those of the tables around it and then its own. A table with no key has an empty one."""
    value: float
    line: int


def literals_in(file: str) -> list[Literal]:
    """There are none in a file that cannot be read by its name, as one within an archive cannot."""
    path = Path(file)
    try:
        if path.suffix.lower() not in (".lua", ".fbi", ".tdf") or path.stat().st_size > MOST_FILE_BYTES:
            return []
        text = decode(path.read_bytes()).text
        if path.suffix.lower() == ".lua":
            return list(_in_lua(text.replace("\r\n", "\n").replace("\r", "\n")))
        return list(_in_section(tdf.parse(text)[0], ()))
    except (OSError, tdf.TdfError):
        return []


def _in_lua(text: str) -> Iterator[Literal]:
    tables: list[str] = []
    key = ""
    line = 1
    counted_to = 0
    for token in _LUA_TOKEN.finditer(text):
        key = (token["key"] or token["quoted"] or key).lower()
        if token["number"] and tables:
            line += text.count("\n", counted_to, token.start("number"))
            counted_to = token.start("number")
            yield Literal((*tables, key), float(token["number"]), line)
        if token["mark"] == "{":
            tables.append(key)
        elif token["mark"] == "}":
            del tables[-1:]
        if token["mark"]:
            key = ""


def _in_section(section: tdf.Section, outer: tuple[str, ...]) -> Iterator[Literal]:
    for key, text in section.values.items():
        yield Literal((*outer, key), tdf.leading_number(text), section.lines[key])
    for inner in section.sections:
        yield from _in_section(inner, (*outer, inner.name))
