"""Declares what every importer is given, and what it hands back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from matchups.errors import Place
from matchups.game import Playable
from matchups.notation import Notations, StatFinder

Records = dict[str, dict[str, Any]]
"""Units or weapons by id, with the keys of the data format. The writer leaves out a value of None."""

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
UPGRADES = "upgrades"
"""The name of the tab, or of the separate sheet, that holds a game's upgrades."""
METAL_AND_ENERGY = {"costs": ["metal", "energy"], "worth": {"metal": 1, "energy": 0.0167}}


class ColumnRule(NamedTuple):
    """What game.yaml says of one column of a sheet."""

    keys: list[str] | None
    """The keys that the column fills. None leaves that to its heading, and an empty list leaves it out."""
    scale: float
    """What its numbers are multiplied by."""
    words: Mapping[str, str]
    """What each word in its cells stands for."""
    value: str | None = None
    """The value for every row that has none of its own."""
    value_place: Place | None = None


@dataclass(frozen=True)
class Request:
    """Which game to import, and what game.yaml or the command line says about how to read it."""

    path: Path
    chosen_set: str | None = None
    portraits: bool = False
    options: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    columns: Mapping[str, ColumnRule] = field(default_factory=dict)
    decimal_mark: str | None = None
    ticks_per_second: int = 30
    """The tick rate for a sheet, which has no rules of its own."""
    hidden_rows: bool | None = None
    hidden_columns: bool | None = None
    skip: Sequence[str] = ()
    skip_rows: Sequence[str] = ()
    home: Path | None = None
    """Where the game really is, beside its dependencies, if `path` is a copy of an earlier revision."""
    as_it_was: Callable[[Path], Path] = Path
    """Gives a dependency as it was in that revision."""
    filter: Path | None = None
    """A jq program that turns the JSON at `path` into our data format."""
    has_own_tick_rate: bool = False
    """Whether `ticks_per_second` is the user's, and not our default."""


@dataclass(frozen=True)
class Imported:
    """A game as plain records in the data format, which the loader has yet to check."""

    settings: dict[str, Any]
    """The keys of game.yaml."""
    units: Records
    weapons: Records
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Pages and portraits, by their path in the data folder."""
    upgrades: Records = field(default_factory=dict)
    places: Mapping[tuple[str, str], Place] = field(default_factory=dict)
    """Where the game's own files have a record, by its subfolder and id."""
    definitions: Records = field(default_factory=dict)
    """Each unit's values under the game's own names, so that patch notes miss no change."""
    notations: Notations = field(default_factory=dict)
    key_places: Mapping[str, Place] = field(default_factory=dict)
    """Where a filter writes a key, for every record."""
    has_own_worth: bool = False
    """Whether `worth` is the user's, and not our default."""
    find_stat: StatFinder | None = None
    """It runs only when a place is asked for, so it may take its time."""
    playable: Playable | None = None


def weapon_id(unit_id: str, position: int) -> str:
    """The id of a weapon that is written out in its unit's list. The first has position 1."""
    return f"{unit_id}.{position}"


def is_upgrades_of(sheet: Path, file: Path) -> bool:
    """Whether the file is the sheet of upgrades beside a sheet of units."""
    return file.parent == sheet.parent and file.stem.lower() == UPGRADES and file.suffix.lower() in SHEETS
