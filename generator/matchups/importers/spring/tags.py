"""Reads a table as the engine does: any value may be written as text, and the first name given wins."""

import math
from collections.abc import Mapping
from typing import Any

from matchups.importers.tdf import Section


class Tags:
    def __init__(self, table: object) -> None:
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
        number = Section("", {"": value.strip()}).decimal("") if isinstance(value, str) else value
        return float(number) if abs(number) < 1e30 and math.isfinite(number) else math.copysign(1e30, number)

    def flag(self, names: str, default: bool = False) -> bool:
        return str(self._first(names)).lower() == "true" or bool(self.number(names, default))

    def text(self, names: str, default: str = "") -> str:
        value = self._first(names)
        return default if value is None else str(value)

    def table(self, name: str | int) -> "Tags":
        return Tags(self.raw.get(name))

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
