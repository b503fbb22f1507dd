"""Reads the fights that the engines played, and the units of Spring that were in them."""

import csv
from functools import cache
from pathlib import Path

from matchups.loader import load_game
from matchups.roster import Roster

FIGHTS = Path(__file__).parent
Row = dict[str, str]
"""One fight, as a line of a CSV file."""


@cache
def fight_roster() -> Roster:
    return load_game(FIGHTS / "game").roster


def rows(name: str) -> list[Row]:
    with (FIGHTS / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def army(text: str) -> dict[str, int]:
    """Reads an army that is written like "armpw:10,armrock:4"."""
    return {name: int(count) for name, count in (squad.split(":") for squad in text.split(","))}


def written(army: dict[str, int]) -> str:
    return ",".join(f"{name}:{count}" for name, count in army.items())


def lead(row: Row) -> float:
    """How much more of its health the left army kept than the right."""
    return float(row["left_health"]) - float(row["right_health"])
