"""The records of fights that were played in a game's real engine, as measured.csv holds them."""

from statistics import fmean
from typing import Literal, NamedTuple

FILE = "measured.csv"
COLUMNS = "left", "right", "kites", "left_health", "right_health", "engine", "fingerprint"
MOST_PLAYS = 3
"""A close fight is played this many times."""
# In Spring and 0 A.D., a fight that was won with this lead was won again 97 times in 100.
_CLEAR_LEAD = 0.6

Squads = tuple[tuple[str, int], ...]
"""An army as each unit's id and count, the front squad first."""
Kiter = Literal["left", "right", ""]
_OTHER_KITER: dict[Kiter, Kiter] = {"left": "right", "right": "left", "": ""}


class Setup(NamedTuple):
    """Two armies, and the one that is steered to kite, if either is."""

    left: Squads
    right: Squads
    kites: Kiter

    @property
    def ids(self) -> list[str]:
        return [name for name, _ in self.left + self.right]

    def swapped(self) -> "Setup":
        """The same fight, written from the other side."""
        return Setup(self.right, self.left, _OTHER_KITER[self.kites])


class Play(NamedTuple):
    """One time that the engine played a fight."""

    setup: Setup
    left_health: int
    right_health: int
    """The percentage of each army's health that was left."""
    engine: str
    fingerprints: tuple[str, ...]
    """For each of `setup.ids`, that of the unit and the rules as they were then."""

    @property
    def lead(self) -> float:
        return (self.left_health - self.right_health) / 100


class Tally(NamedTuple):
    """All the plays of one fight."""

    leads: tuple[float, ...] = ()
    """The left army's lead in health in each."""

    @property
    def played(self) -> int:
        return len(self.leads)

    @property
    def won(self) -> int:
        return sum(lead > 0 for lead in self.leads)

    @property
    def lost(self) -> int:
        return sum(lead < 0 for lead in self.leads)

    @property
    def is_unbeaten(self) -> bool:
        return self.won == self.played

    @property
    def lead(self) -> float:
        return fmean(self.leads)

    @property
    def plays_wanted(self) -> int:
        """How many more times to play it. One clear result is enough, and so are two that add up to one."""
        if not self.leads:
            return 1
        is_clear = self.won in (0, self.played) and abs(sum(self.leads)) >= _CLEAR_LEAD
        return 0 if is_clear else max(0, MOST_PLAYS - self.played)


def written_squads(squads: Squads) -> str:
    """An army as a command, an address and an expectation take it, such as "knight:6,archer:10"."""
    return ",".join(f"{name}:{count}" for name, count in squads)
