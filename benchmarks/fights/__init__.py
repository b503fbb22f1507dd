"""Fights that the Spring engine played, and the units that were in them."""

import csv
from functools import cache
from pathlib import Path

from matchups.loader import load_game
from matchups.roster import Roster

FIGHTS = Path(__file__).parent


@cache
def fight_roster() -> Roster:
    return load_game(FIGHTS / "game").roster


def rows(name: str) -> list[dict[str, str]]:
    with (FIGHTS / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def army(text: str) -> dict[str, int]:
    return {name: int(count) for name, count in (squad.split(":") for squad in text.split(","))}


def written(army: dict[str, int]) -> str:
    return ",".join(f"{name}:{count}" for name, count in army.items())


def lead(row: dict[str, str]) -> float:
    return float(row["left_health"]) - float(row["right_health"])
