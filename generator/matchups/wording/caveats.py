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
"""For the exports."""


def armament_caveats(armament: Armament) -> tuple[Caveat, ...]:
    found = caveats(armament.weapons)
    of_target = {SCRIPTED: armament.is_scripted, CHANCE: armament.is_dodged}
    found += tuple(
        caveat for caveat, holds in of_target.items() if holds and armament.guns and caveat not in found
    )
    left_out = SELF_DESTRUCTS if armament.uncounted == "blast" else SCRIPTED
    return (*found, left_out) if armament.uncounted and left_out not in found else found


def caveats(weapons: Iterable[Weapon]) -> tuple[Caveat, ...]:
    found = set()
    for w in weapons:
        found.add(STOCKPILE if w.stockpile else BOMBER if w.dropped else COMMAND if w.command else None)
        found.add(SCRIPTED if w.scripted else None)
        found.add(CHANCE if w.is_chancy else None)
    return tuple(caveat for caveat in (COMMAND, BOMBER, STOCKPILE, SCRIPTED, CHANCE) if caveat in found)


def unit_caveats(units: Iterable[Unit]) -> tuple[Caveat, ...]:
    """Every caveat that a figure of one of these units can carry."""
    units = list(units)
    found = caveats(weapon for unit in units for weapon in unit.weapons)
    return tuple(dict.fromkeys([*found, *(caveat for unit in units for caveat in own_caveats(unit))]))


def own_caveats(unit: Unit) -> list[Caveat]:
    """The caveats that come from the unit and not from its weapons."""
    return [
        caveat
        for caveat, applies in [
            (SELF_DESTRUCTS, unit.self_destructs),
            (SCRIPTED, unit.scripted or unit.harms_by),
            (CHANCE, unit.dodge),
        ]
        if applies
    ]


def marks(weapons: Iterable[Weapon]) -> str:
    return "*" if caveats(weapons) else ""
