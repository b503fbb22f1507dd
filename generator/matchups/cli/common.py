"""What several commands do."""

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


def data_folder(given: Path | None) -> Path:
    """The folder given, or the default. It is named on standard error, to keep out of piped results."""
    folder = game_folder(given) if given else Path("data") if holds_game(Path("data")) else BUNDLED_GAME
    click.echo("Data: the bundled game" if folder is BUNDLED_GAME else f"Data: {folder}", err=True)
    if not given and any(
        Path(name).is_file() for name in ("game.yaml", "game.yml", "modinfo.lua", "mod.json")
    ):
        click.echo("This folder has a game of its own. To use that, give '.' as the data folder.", err=True)
    return folder


def load_quietly(folder: Path) -> Game:
    """Leaves warnings to `check`."""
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
    chosen, shared = [find_upgrades(roster, text) for text in typed], set(ids[0]) & set(ids[1])
    are_twins = all(chosen) and chosen[0] != chosen[1] and shared
    variants = ("Left", "Right") if are_twins else ("Upgraded", "Upgraded")
    is_mirror = len(shared) == len({*ids[0], *ids[1]}) == 1
    left, right = (
        upgraded(base, names, word) if names else base
        for base, names, word in zip((roster, real if is_mirror else roster), chosen, variants, strict=True)
    )
    if is_mirror and (unit := left.units[min(shared)]) != real.units[unit.id] and not unit.variant:
        left = replace(left, units=FrozenDict({**left.units, unit.id: replace(unit, variant="Edited")}))
    return [left, right]
