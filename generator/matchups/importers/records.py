"""What every importer is given, and what it hands to the writer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Records = dict[str, dict[str, Any]]
"""Units or weapons by id, with the keys of the data format. The writer leaves out a value of None."""


@dataclass(frozen=True)
class Request:
    path: Path
    chosen_set: str | None = None
    portraits: bool = False


@dataclass(frozen=True)
class Imported:
    settings: dict[str, Any]
    """The keys of game.yaml."""
    units: Records
    weapons: Records
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Pages and portraits, by their path in the data folder."""
