"""Assumptions that flatter or slight a unit, and the one mark that stands for them."""

from collections.abc import Iterable
from typing import NamedTuple

from matchups.combat import Armament
from matchups.roster import Unit, Weapon


class Caveat(NamedTuple):
    sign: str
    """Its own mark, for plain text, where no mark can open a note."""
    text: str

    @property
    def mark(self) -> str:
        return self.sign if self is ESTIMATE else "*"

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
SCRIPTED = Caveat(
    "¶", "Leaves out what the game's own code adds, such as an aura, capture, drones, ammunition or a shield."
)
CHANCE = Caveat(
    "°",
    "Exact results assume plain hits. Only the forecast counts misses, dodges and critical hits.",
)
ESTIMATE = Caveat("≈", "An estimate: these weapons' firing cycle is too long to follow to its end.")
NAMES = {
    COMMAND: "command",
    BOMBER: "bomber",
    STOCKPILE: "stockpile",
    SELF_DESTRUCTS: "self_destructs",
    SCRIPTED: "scripted",
    CHANCE: "chance",
    ESTIMATE: "estimate",
}
"""What the exports call each caveat."""


def armament_caveats(armament: Armament) -> tuple[Caveat, ...]:
    """The caveats of the weapons that count, then of the target, then of an attack that is left out."""
    applying = list(caveats(armament.weapons))
    if armament.guns and armament.is_scripted:
        applying.append(SCRIPTED)
    if armament.guns and armament.is_dodged:
        applying.append(CHANCE)
    if armament.uncounted:
        applying.append(SELF_DESTRUCTS if armament.uncounted == "blast" else SCRIPTED)
    return tuple(dict.fromkeys(applying))


def caveats(weapons: Iterable[Weapon]) -> tuple[Caveat, ...]:
    """The caveats of these weapons, each once and in a fixed order."""
    applying = set()
    for weapon in weapons:
        if weapon.stockpile:
            applying.add(STOCKPILE)
        elif weapon.dropped:
            applying.add(BOMBER)
        elif weapon.command:
            applying.add(COMMAND)
        if weapon.scripted:
            applying.add(SCRIPTED)
        if weapon.is_chancy:
            applying.add(CHANCE)
    return tuple(caveat for caveat in (COMMAND, BOMBER, STOCKPILE, SCRIPTED, CHANCE) if caveat in applying)


def unit_caveats(units: Iterable[Unit]) -> tuple[Caveat, ...]:
    """Every caveat that a result of one of these units can carry."""
    units = list(units)
    applying = list(caveats(weapon for unit in units for weapon in unit.weapons))
    for unit in units:
        applying += own_caveats(unit)
    return tuple(dict.fromkeys(applying))


def own_caveats(unit: Unit) -> list[Caveat]:
    """The caveats that come from the unit and not from its weapons."""
    applying = []
    if unit.self_destructs:
        applying.append(SELF_DESTRUCTS)
    if unit.scripted or unit.harms_by:
        applying.append(SCRIPTED)
    if unit.dodge:
        applying.append(CHANCE)
    return applying


def marks(weapons: Iterable[Weapon]) -> str:
    return "*" if caveats(weapons) else ""
