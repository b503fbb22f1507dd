"""Everything that a data folder holds: the roster, and what its site shows besides."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from matchups.errors import Place, Problem
from matchups.roster import Roster, Unit

# Pages that every site may have, so that a Markdown page cannot take their names.
BUILT_IN_PAGES = frozenset({"index", "units", "tables", "battle", "dice", "changes", "404"})
Exports = Literal["csv", "gzip", "none"]
Verb = Literal["beat", "match", "kill"]
LISTED_MATCHUPS = 12
WHOLE_PRICE = "price"
# Words and estimates may get better with any release, and a saved what-if must still open.
# So must one of a sheet, whether or not the release that saved it took the sheet's times as written.
_NOT_IN_FINGERPRINT = (
    "name",
    "plural",
    "role",
    "description",
    "figures",
    "aliases",
    "bombs_per_pass",
    "exact_times",
)
PAGE_TEMPLATES = (".html", ".xml")


def ratio_costs(costs: tuple[str, ...]) -> tuple[str, ...]:
    """With many resources no one of them says much, so the whole price leads."""
    return (WHOLE_PRICE, *costs) if len(costs) > 2 and WHOLE_PRICE not in costs else costs


def measures(costs: tuple[str, ...]) -> tuple[str, ...]:
    """What a table can show."""
    return ("forecast", "time", "duel", *(f"{cost}_ratio" for cost in ratio_costs(costs)))


def fingerprint(roster: Roster) -> str:
    """Of the figures that differ from the defaults, so that a new key in the format leaves it as it is."""

    def plain(item: object) -> object:
        if not is_dataclass(item):
            return sorted(item) if isinstance(item, frozenset) else repr(item)
        values = {
            spec.name: getattr(item, spec.name)
            for spec in fields(item)
            if spec.name not in _NOT_IN_FINGERPRINT
        }
        return {s.name: values[s.name] for s in fields(item) if values.get(s.name, {}) not in (s.default, {})}

    figures = [roster.rules, roster.weights, roster.units, roster.upgrades]
    return sha256(json.dumps(figures, default=plain, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Table:
    title: str
    show: str
    rows: tuple[Unit, ...]
    columns: tuple[Unit, ...]


class Expectation(NamedTuple):
    place: Place
    verb: Verb
    pairs: tuple[tuple[str, str], ...]
    low: float
    high: float
    """Both are of the chance, or of the hits to kill."""
    upgrades: tuple[tuple[str, ...], tuple[str, ...]]
    is_filtered: bool
    why: str
    written: str
    """What game.yaml asks for, by which it is known in another version of the game."""


class Roll(NamedTuple):
    """The sides of each die that the attacker and the defender throw."""

    attack: tuple[int, ...]
    defend: tuple[int, ...]


@dataclass(frozen=True)
class DiceSet:
    id: str
    name: str
    ties: Literal["attacker", "defender"]
    rolls: Mapping[tuple[int, int], Roll]
    """By the number of attacking and defending dice."""


@dataclass(frozen=True)
class Dice:
    troops: int
    sets: tuple[DiceSet, ...]


class TextFile(NamedTuple):
    path: str
    text: str


class Picture(NamedTuple):
    suffix: str
    content: bytes


@dataclass(frozen=True)
class Game:
    title: str
    roster: Roster
    url: str | None
    credit: str | None
    example: tuple[Unit, ...]
    file_budget: int
    tables: tuple[Table, ...]
    dice: Dice | None
    pages: Mapping[str, str]
    """Markdown by page name."""
    templates: Mapping[str, TextFile]
    portraits: Mapping[str, Picture]
    pictures: Mapping[str, bytes]
    """The pictures beside the Markdown pages, by file name."""
    folders: tuple[Path, ...]
    """The data folder and its bases."""
    warnings: tuple[Problem, ...]
    version: str | None = None
    forecast_note: str | None = None
    exports: Exports = "csv"
    listed_matchups: int = LISTED_MATCHUPS
    source: Path | None = None
    dependencies: tuple[Path, ...] = ()
    """What the source is laid over."""
    reading: tuple[str, ...] = ()
    """How the source was read."""
    reading_in_full: tuple[str, ...] = ()
    heat_maps: tuple[str, ...] = ()
    """The measures that get them, if not all."""
    expectations: tuple[Expectation, ...] = ()
    keep: tuple[tuple[str, Place], ...] = ()
    """As game.yaml names them."""
    kept: tuple["Game", ...] = ()
    """Earlier versions, once they are loaded, in the order given. Each has a version."""
