"""Where a user's file writes a stat, and how, if that is not as the data format does."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple

_DECIMALS = 6


class Notation(NamedTuple):
    """A column "Cooldown (ms)" has a scale of 0.001, and "Attacks per second" is a rate."""

    label: str = ""
    """The file's own name for the stat."""
    scale: float = 1
    """What the file's number is multiplied by to give ours."""
    is_rate: bool = False
    """Our number is one divided by that product."""

    def to_file(self, value: float) -> float:
        """The number to type into the file for this value of ours."""
        unscaled = 1 / value if self.is_rate else value
        return float(f"{unscaled / self.scale:.{_DECIMALS + 1}g}")

    def from_file(self, written: float) -> float:
        """Our value for a number in the file, to as many decimals as an edit holds."""
        if self.is_rate:
            # Rounded up, or a third of a second would be cut a tick short.
            return float(ceil(round(10**_DECIMALS / (written * self.scale), 3)) / 10**_DECIMALS)
        return round(written * self.scale, _DECIMALS)


Notations = Mapping[tuple[str, str], Mapping[str, Notation]]
"""By the kind and id of a record, such as ("weapons", "bow"), and then by stat, such as cost.gold."""


class StatPlace(NamedTuple):
    """Where a stat is written. A line or a cell is given only if it is certain."""

    file: str
    line: int | None = None
    cell: str = ""
    """As a spreadsheet names it: H3, Units!H3 in a workbook, or A3:K3 for a whole row."""
    is_shared: bool = False
    """Other records take their value from the same place, through a YAML anchor."""

    def __str__(self) -> str:
        if self.cell:
            return f"{self.file}, {'cells' if ':' in self.cell else 'cell'} {self.cell}"
        return f"{self.file}:{self.line}" if self.line else self.file


StatFinder = Callable[[str, str, str], StatPlace | None]
"""Finds a stat in a source, given the kind and id of its record and its name, such as "units", "knight" and
"cost.gold". An aura's stat has its number, and one for every damage type has no entry, as in "defense".
It gives None if it knows no more than that the stat comes from the source.
"""
