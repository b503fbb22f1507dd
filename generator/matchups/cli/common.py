"""Holds what several commands do: finding the game, loading it, and applying edits and upgrades."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import click

from matchups.cli.lookup import find_edits, find_upgrades
from matchups.decoding import printable
from matchups.editing import edited
from matchups.english import counted
from matchups.errors import MatchupsError, problem_lines
from matchups.frozen import FrozenDict
from matchups.game import Game
from matchups.loader import load_game
from matchups.loader.folder import game_folder, holds_game
from matchups.resources import BUNDLED_GAME
from matchups.roster import Roster
from matchups.upgrading import upgraded

_SIGNS_OF_A_GAME = ("game.yaml", "game.yml", "modinfo.lua", "mod.json")


def data_folder(given: Path | None) -> Path:
    """The folder given, or the default. It is named on standard error, to keep out of piped results."""
    if given:
        folder = game_folder(given)
    elif holds_game(Path("data")):
        folder = Path("data")
    else:
        folder = BUNDLED_GAME
    click.echo("Data: the bundled game" if folder is BUNDLED_GAME else f"Data: {folder}", err=True)
    if not given and any(Path(name).is_file() for name in _SIGNS_OF_A_GAME):
        click.echo("This folder has a game of its own. To use that, give '.' as the data folder.", err=True)
    return folder


def load_quietly(folder: Path) -> Game:
    """Loads the game without printing its warnings, which are left to `check`."""
    return load_game(folder, portraits=False)


def load_and_warn(folder: Path, *, strict: bool, details: bool, portraits: bool = False) -> Game:
    game = load_game(folder, portraits=portraits)
    for line in game.reading_in_full if details else game.reading:
        click.echo(line, err=True)
    for line in problem_lines(game.warnings):
        click.echo(printable(line), err=True)
    if strict and game.warnings:
        raise MatchupsError(f"{counted(len(game.warnings), 'warning')} found, and --strict allows none.")
    return game


def with_edits(game: Game, typed: Sequence[str]) -> Game:
    """The game with the changes that were typed after each --edit."""
    edits = find_edits(game.roster, ",".join(typed))
    return replace(game, roster=edited(game.roster, edits)) if edits else game


def quoted(path: Path) -> str:
    """The path as it must be typed in a command."""
    return f'"{path}"' if " " in str(path) else str(path)


def upgraded_sides(
    real: Roster, roster: Roster, typed: Sequence[str], ids: Sequence[Collection[str]]
) -> list[Roster]:
    """A roster for each side of a fight, given its upgrades as typed and the ids of its units.

    Against its own kind, only the left has the edits in `roster`, so that it can fight the original.
    """
    left_upgrades, right_upgrades = (find_upgrades(roster, text) for text in typed)
    left_ids, right_ids = map(set, ids)
    is_mirror = left_ids == right_ids and len(left_ids) == 1
    left_word = "Upgraded"
    right_word = "Upgraded"
    if left_upgrades and right_upgrades and left_upgrades != right_upgrades and left_ids & right_ids:
        # One unit fights with two sets of upgrades, so "Upgraded" would not tell them apart.
        left_word = "Left"
        right_word = "Right"

    left = upgraded(roster, left_upgrades, left_word) if left_upgrades else roster
    right = real if is_mirror else roster
    if right_upgrades:
        right = upgraded(right, right_upgrades, right_word)
    if is_mirror:
        left = _marked_if_edited(left, real, min(left_ids))
    return [left, right]


def _marked_if_edited(roster: Roster, real: Roster, unit_id: str) -> Roster:
    """Calls the unit "Edited" if it differs from the real one, and no other word says so."""
    unit = roster.units[unit_id]
    if unit == real.units[unit_id] or unit.variant:
        return roster
    return replace(roster, units=FrozenDict({**roster.units, unit_id: replace(unit, variant="Edited")}))
