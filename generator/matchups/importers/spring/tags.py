"""Reads a table as the engine does: any value may be written as text, and the first name given wins."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from matchups.importers.tdf import leading_number


class Tags:
    def __init__(self, table: object, on_misread: Callable[[str, str, float], None] | None = None) -> None:
        """`on_misread` is told the key, text and value of a number that is read only in part."""
        self._on_misread = on_misread
        self.raw: Mapping[Any, Any] = (
            dict(enumerate(table, 1)) if isinstance(table, list) else table if isinstance(table, dict) else {}
        )

    def _first(self, names: str) -> Any:
        """`names` are separated by spaces."""
        values = (self.raw.get(name) for name in names.split())
        return next((value for value in values if isinstance(value, str | int | float)), None)

    def has(self, names: str) -> bool:
        return self._first(names) is not None

    def number(self, names: str, default: float = 0) -> float:
        value = self._first(names)
        if value is None:
            return default
        number = leading_number(value.strip()) if isinstance(value, str) else value
        if (
            self._on_misread
            and isinstance(value, str)
            and re.fullmatch(r"[+-]?[0-9.]+[^0-9.eE].*", value.strip())
        ):
            self._on_misread(next(name for name in names.split() if name in self.raw), value, number)
        return float(number) if abs(number) < 1e30 and math.isfinite(number) else math.copysign(1e30, number)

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
        return [
            listed[key]
            for key in sorted(k for k in listed if isinstance(k, int))
            if isinstance(listed[key], str)
        ]
