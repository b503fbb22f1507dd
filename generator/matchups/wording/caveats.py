"""Assumptions that flatter or slight a unit, each with the mark that stands beside its figures."""

from collections.abc import Iterable
from typing import NamedTuple

from matchups.roster import Unit, Weapon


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
SELF_DESTRUCTS = Caveat(
    "§", "Leaves out that the unit can blow itself up, which may well decide a real fight."
)
ESTIMATE = Caveat("≈", "An estimate: these weapons' firing cycle is too long to follow to its end.")


def caveats(weapons: Iterable[Weapon]) -> tuple[Caveat, ...]:
    found = {
        STOCKPILE if w.stockpile else BOMBER if w.dropped else COMMAND if w.command else None for w in weapons
    }
    return tuple(caveat for caveat in (COMMAND, BOMBER, STOCKPILE) if caveat in found)


def unit_caveats(units: Iterable[Unit]) -> tuple[Caveat, ...]:
    """Every caveat that a figure of one of these units can carry."""
    units = list(units)
    of_weapons = caveats(weapon for unit in units for weapon in unit.weapons)
    return (*of_weapons, SELF_DESTRUCTS) if any(unit.self_destructs for unit in units) else of_weapons


def marks(weapons: Iterable[Weapon]) -> str:
    return "".join(caveat.mark for caveat in caveats(weapons))
