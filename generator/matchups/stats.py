"""The terms in which roster.py declares each stat of a unit and of a weapon.

The schema, the loader, upgrades, what-ifs, sheet headings, labels and the browser's data all read those
declarations. "Adding a stat" in docs/architecture.md walks through one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any, get_args

from matchups import limits


class Measure(Enum):
    """What a number counts. It decides how a sheet may write the number, and how a page shows it."""

    PLAIN = auto()
    POINTS = auto()
    """Hit points or damage."""
    ARMOR = auto()
    """Points that are taken off a hit."""
    TIME = auto()
    DISTANCE = auto()
    SHARE = auto()
    """A part of a whole, in which 1 is all of it."""
    PER_TICK = auto()
    """The data gives it for one tick, and readers see it for one second."""
    PER_SECOND = auto()


@dataclass(frozen=True)
class Number:
    """A kind of number, with the limits that data files, upgrades and what-ifs all obey."""

    measure: Measure = Measure.PLAIN
    least: float = 0
    most: float = limits.AMOUNT
    whole: bool = False

    @property
    def is_proportion(self) -> bool:
        """Whether it is a share or a factor, and so may be written as a percentage."""
        return self.measure is Measure.SHARE or self == FACTOR


AMOUNT = Number()
SIGNED = Number(least=-limits.AMOUNT)
FACTOR = Number(most=limits.FACTOR)
POINTS = Number(Measure.POINTS)
SECONDS = Number(Measure.TIME, most=limits.SECONDS)
DISTANCE = Number(Measure.DISTANCE)
SHARE = Number(Measure.SHARE, most=1)
PER_TICK = Number(Measure.PER_TICK)
PER_SECOND = Number(Measure.PER_SECOND)


def count_up_to(most: int) -> Number:
    return Number(least=1, most=most, whole=True)


class Words(Enum):
    """A kind of text."""

    KEY = auto()
    """A word that other data refers to, so it is read in lower case."""
    NAME = auto()
    """A few words for readers, kept as they are written."""
    PARAGRAPH = auto()


@dataclass(frozen=True)
class Stat:
    """Marks a field as a key of the data format. The field itself gives the type and the default."""

    holds: Number | Words | None = None
    """What its value is, or each value of its list or mapping. A flag or a choice needs nothing here."""
    label: str = ""
    """Its name in a sentence, if that is not its key. Braces stand for an entry of a mapping."""
    heading: str = ""
    """The heading of its own row on a unit's page. Without one, it gets no such row."""
    upgradable: bool = True
    """Whether upgrades and what-ifs can change it. They change only numbers."""
    by_type: bool = False
    """A data file may give it as one number, or as one for each damage type."""

    @property
    def measure(self) -> Measure | None:
        return self.holds.measure if isinstance(self.holds, Number) else None


def stats_of(owner: type[Any]) -> dict[str, Stat]:
    """The stats that a dataclass declares, by key and in its order."""
    return {
        field.name: note for field in fields(owner) for note in get_args(field.type) if isinstance(note, Stat)
    }


def in_order(stats: Mapping[str, Stat], first: Sequence[str]) -> dict[str, Stat]:
    """The stats with these keys first. The others follow in the order of their declarations."""
    return {key: stats[key] for key in (*first, *stats) if key in stats}
