"""Declares what every engine is given, and what it hands back."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from matchups.errors import MatchupsError


class Staged(NamedTuple):
    """A fight for an engine to play."""

    left: Mapping[str, int]
    right: Mapping[str, int]
    """Each army's counts by our ids, the front squad first."""
    kites: Literal["left", "right", ""] = ""
    """The side that is steered to kite, if one is."""
    distance: float | None = None
    """How far apart they start. By default that is a little beyond the longest range."""
    row: int | None = None
    """How many stand abreast. Each engine has its own default."""
    is_kill: bool = False
    """The right army holds its fire, so that the time to kill it can be measured."""


class Ending(NamedTuple):
    """How a staged fight ended."""

    left_health: float
    right_health: float
    """The share of each army's health that is left, each unit weighted by its cost."""
    left_survivors: int
    right_survivors: int
    first_shot: float | None
    """Seconds from the order to the first shot or hit, or None if there was none."""
    last_death: float | None
    """Seconds from the order until one army was gone, or None if both outlived the time limit."""


class Launch(NamedTuple):
    """How to start an engine."""

    command: Sequence[str]
    environment: Mapping[str, str]
    """All of its environment, so that it finds none of the player's own folders."""


class Reported(NamedTuple):
    place: int
    """The fight's index among those of its launch."""
    result: Ending | str
    """How it ended, or a sentence on why the engine could not play it, such as a missing model."""


class EngineError(MatchupsError):
    """The engine is missing, cannot load the game, crashed or hung. The message says what to do."""


class Engine(ABC):
    """One game in one installed engine."""

    name: str
    """Such as "Spring 106.0"."""
    patience: float = 300
    """The seconds without a result, loading included, after which the engine counts as hung."""
    remedy = "Check that the game starts and plays in this engine, or name another with --engine."
    """What to do about an engine that keeps failing."""

    @abstractmethod
    def why_not(self, fight: Staged) -> str:
        """Why the fight cannot be staged, such as "land against sea". It is empty if it can."""

    @abstractmethod
    def setting_of(self, fight: Staged) -> Hashable:
        """Fights can share one launch only if this is equal, as those at sea need another map."""

    @abstractmethod
    def prepare(self, folder: Path, fights: Sequence[Staged]) -> Launch:
        """Writes all that a launch needs into an empty folder. Each launch has a random seed of its own."""

    @abstractmethod
    def read(self, line: str) -> Reported | None:
        """What a line of the engine's output reports. Raises EngineError if it shows that all is lost."""
