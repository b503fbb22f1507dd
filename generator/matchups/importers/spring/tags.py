"""Reads a table as the engine does: any value may be written as text, and the first name given wins."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from matchups.importers.tdf import leading_number

_NUMBER_WITH_TAIL = re.compile(r"[+-]?[0-9.]+[^0-9.eE].*")
# Past every limit of the data format, and still a 32-bit float.
HUGE = 1e30


class Tags:
    """A table of a game's definitions. Where a method takes `names`, they are one key's spellings, with
    spaces between them, such as "health maxdamage".
    """

    def __init__(self, table: object, on_misread: Callable[[str, str, float], None] | None = None) -> None:
        """`on_misread` is told the key, text and value of a number that is read only in part."""
        self._on_misread = on_misread
        if isinstance(table, list):
            # Lua counts from 1.
            table = dict(enumerate(table, 1))
        self.raw: Mapping[Any, Any] = table if isinstance(table, dict) else {}

    def _first(self, names: str) -> Any:
        """The first of these keys' values that is no table, or None."""
        values = (self.raw.get(name) for name in names.split())
        return next((value for value in values if isinstance(value, str | int | float)), None)

    def has(self, names: str) -> bool:
        return self._first(names) is not None

    def number(self, names: str, default: float = 0) -> float:
        value = self._first(names)
        if value is None:
            return default
        number = leading_number(value.strip()) if isinstance(value, str) else value
        if self._on_misread and isinstance(value, str) and _NUMBER_WITH_TAIL.fullmatch(value.strip()):
            self._on_misread(next(name for name in names.split() if name in self.raw), value, number)
        return float(number) if abs(number) < HUGE and math.isfinite(number) else math.copysign(HUGE, number)

    def flag(self, names: str, default: bool = False) -> bool:
        return str(self._first(names)).lower() == "true" or bool(self.number(names, default))

    def text(self, names: str, default: str = "") -> str:
        value = self._first(names)
        return default if value is None else str(value)

    def table(self, name: str | int) -> "Tags":
        return Tags(self.raw.get(name), None if name == "customparams" else self._on_misread)

    def tables(self) -> dict[Any, "Tags"]:
        return {key: Tags(value) for key, value in self.raw.items() if isinstance(value, dict | list)}

    def texts(self, name: str) -> list[str]:
        """The entries of a list, in order."""
        listed = self.table(name).raw
        positions = sorted(key for key in listed if isinstance(key, int))
        return [listed[position] for position in positions if isinstance(listed[position], str)]
