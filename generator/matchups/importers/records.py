"""What every importer is given, and what it hands to the writer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Records = dict[str, dict[str, Any]]
"""Units or weapons by id, with the keys of the data format. The writer leaves out a value of None."""

TEXT_SUFFIXES = (".csv", ".tsv")
BOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
SHEETS = (*TEXT_SUFFIXES, *BOOK_SUFFIXES)
METAL_AND_ENERGY = {"costs": ["metal", "energy"], "worth": {"metal": 1, "energy": 0.0167}}


@dataclass(frozen=True)
class Request:
    path: Path
    chosen_set: str | None = None
    portraits: bool = False
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Imported:
    settings: dict[str, Any]
    """The keys of game.yaml."""
    units: Records
    weapons: Records
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Pages and portraits, by their path in the data folder."""
    keeps_settings: bool = False
    """The source has no rules of its own, so game.yaml is the user's from the first import on."""
