"""Everything that a data folder holds: the roster, and what its site shows besides."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from matchups.as_written import AsWritten
from matchups.errors import Place, Problem
from matchups.frozen import FrozenDict
from matchups.roster import Roster, Unit

# Pages that every site may have, so that a Markdown page cannot take their names.
BUILT_IN_PAGES = frozenset({"index", "units", "tables", "battle", "dice", "changes", "404"})
Exports = Literal["csv", "gzip", "none"]
Verb = Literal["beat", "match", "kill", "counter", "use", "even"]
"""What is expected: of a fight, that a unit has a counter or a use, or that sides are even."""
NEARLY_AS_GOOD = 0.85
"""A price is about right down to this share of another. So a unit that is worth that much still has a use."""
EVEN_WITHIN = 0.05
"""Two sides are even if neither is a match for over this share more than it spends."""
LISTED_MATCHUPS = 12
WHOLE_PRICE = "price"
# Words and estimates may get better with any release, and a saved what-if must still open.
# `exact_times` is left out because releases differ on whether they take a sheet's times as written.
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
    """A short hash of a roster's stats, by which a saved what-if knows its base.

    Only values that differ from their defaults count, so a new key in the format leaves the hash as it is.
    """
    parts = [roster.rules, roster.weights, roster.units, roster.upgrades]
    text = json.dumps(parts, default=for_fingerprint, sort_keys=True)
    return sha256(text.encode()).hexdigest()[:12]


def for_fingerprint(item: object) -> object:
    """What stands in JSON for a value that JSON has no form for."""
    if not is_dataclass(item):
        return sorted(item) if isinstance(item, frozenset) else repr(item)
    values = {}
    for declared in fields(item):
        value = getattr(item, declared.name)
        if declared.name not in _NOT_IN_FINGERPRINT and value not in (declared.default, {}):
            values[declared.name] = value
    return values


@dataclass(frozen=True)
class Table:
    """A table for the home page, with attackers in its rows and targets in its columns."""

    title: str
    show: str
    rows: tuple[Unit, ...]
    columns: tuple[Unit, ...]


class Subject(NamedTuple):
    """One of the things that an expectation is about: a pair, two armies, one unit or two sides."""

    ours: tuple[str, ...] = ()
    """The id of the unit of which something is expected, or those of an army's units."""
    theirs: tuple[str, ...] = ()
    """The same for its opponent, if it names one."""
    sides: tuple[str, ...] = ()
    """The two sides that must be even, or the one that must have a counter."""
    level: int | None = None
    """The highest level that those two sides have reached."""

    @property
    def ids(self) -> tuple[str, ...]:
        return self.ours + self.theirs


class Expectation(NamedTuple):
    """Something that must hold of the balance, such as that pikemen beat knights."""

    place: Place
    verb: Verb
    subjects: tuple[Subject, ...]
    low: float
    high: float
    """`low` and `high` bound the result. `Finding.value` says what that is for each verb."""
    counts: tuple[tuple[int, ...], ...]
    """For two armies, how many of each unit they have. It is empty for any other expectation."""
    cost: str | None
    """The one cost of which both sides spend the same. By default that is the whole price."""
    upgrades: tuple[tuple[str, ...], tuple[str, ...]]
    """The upgrades of our units, and those of their opponents."""
    is_filtered: bool
    """Whether filters chose its units, in place of lists of ids."""
    roles: tuple[str, ...]
    """The roles that its filters name. A change to a unit's stats can move it into or out of one."""
    why: str
    written: str
    """What game.yaml asks for, by which it is known in another version of the game."""

    @property
    def is_of_pairs(self) -> bool:
        return self.verb in ("beat", "match", "kill") and not self.counts

    @property
    def pairs(self) -> tuple[tuple[str, ...], ...]:
        """The ids of the two units in each of its pairs, if it is about pairs."""
        return tuple(subject.ids for subject in self.subjects) if self.is_of_pairs else ()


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


class Playable(NamedTuple):
    """What an engine needs in order to play a game's source as it was read."""

    engine: Literal["spring", "zero_ad"]
    names: Mapping[str, str]
    """The game's own name for each unit, by our id."""
    archives: tuple[Path, ...] = ()
    """The folders and archives that hold the game. An earlier one's files hide a later one's."""
    options: Mapping[str, str] = FrozenDict()
    """The game's options, as a lobby would send them."""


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
    playable: Playable | None = None
    """None if it has no source that an engine can play."""
    reading: tuple[str, ...] = ()
    """How the source was read."""
    reading_in_full: tuple[str, ...] = ()
    heat_maps: tuple[str, ...] = ()
    """The measures that get a heat map. All of them do if this is empty."""
    expectations: tuple[Expectation, ...] = ()
    keep: tuple[tuple[str, Place], ...] = ()
    """The earlier versions to keep, as game.yaml names them."""
    kept: tuple["Game", ...] = ()
    """Earlier versions, once they are loaded, in the order given. Each has a version."""
    as_written: AsWritten | None = field(default=None, compare=False, repr=False)
    """Only the process that loaded the game has this."""
