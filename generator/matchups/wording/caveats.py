"""Assumptions that flatter a weapon, each with the mark that stands beside its figures."""

from collections.abc import Iterable
from typing import NamedTuple

from matchups.roster import Weapon


class Caveat(NamedTuple):
    mark: str
    text: str

    def __str__(self) -> str:
        return f"{self.mark} {self.text}"


COMMAND = Caveat("*", "Counts a weapon that fires only on the player's order, as if ordered at every reload.")
BOMBER = Caveat(
    "†", "Assumes the bomber stays over its target. Real bombers turn between passes and take far longer."
)
STOCKPILE = Caveat(
    "‡", "Assumes a missile is ready and is not shot down. The cost of the missiles is left out."
)
ESTIMATE = Caveat("≈", "An estimate: these weapons' firing cycle is too long to follow to its end.")


def caveats(weapons: Iterable[Weapon]) -> tuple[Caveat, ...]:
    found = {
        STOCKPILE if w.stockpile else BOMBER if w.dropped else COMMAND if w.command else None for w in weapons
    }
    return tuple(caveat for caveat in (COMMAND, BOMBER, STOCKPILE) if caveat in found)


def marks(weapons: Iterable[Weapon]) -> str:
    return "".join(caveat.mark for caveat in caveats(weapons))
