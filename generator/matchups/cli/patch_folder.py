"""Writes edits as a patch folder, without touching any file of the user's."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from matchups.cli.destination import write_all
from matchups.cli.patch_records import patch_records
from matchups.editing import Edits, edited
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.loader.folder import digest, game_folder, is_data
from matchups.resources import BUNDLED_GAME

_FILE = "game.yaml"
# A file manager leaves these in a folder that was only looked at.
_LEFT_BY_FILE_MANAGERS = frozenset({".DS_Store", "Thumbs.db", "desktop.ini"})
_NEEDS_NO_QUOTES = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|[Tt]rue|[Ff]alse")


def write_patch(game: Game, data: Path, edits: Mapping[str, Edits], folder: Path) -> None:
    """Writes a patch over `data`, from which `game` was loaded, that gives the game with these edits."""
    check_patch_folder(game, data, folder)
    assert game.as_written
    records = patch_records(game.as_written, edited(game.roster, edits))
    body = _as_yaml({"extends": _way_to(data, folder)} | records).encode()
    write_all(folder, {_FILE: _first_line(body) + b"\n" + body})


def check_patch_folder(game: Game, data: Path, folder: Path) -> None:
    """Raises MatchupsError unless a patch over `data` can be written to this folder."""
    try:
        _check_is_apart(game, folder)
        _check_is_writable(folder)
        _check_is_free(folder)
    except OSError as error:
        raise MatchupsError(
            f"{folder} cannot be used ({error.strerror}). Name another folder for the patch."
        ) from None
    way = _way_to(data, folder)
    if "\\" in way or way != way.strip() or not way.isprintable():
        raise MatchupsError(
            f"A patch cannot name {way!r} as its base. Rename it, with no backslash, "
            "no control character and no space at the end."
        )


def _check_is_apart(game: Game, folder: Path) -> None:
    real = _real(folder)
    for base in game.folders:
        if real == _real(base):
            raise MatchupsError(
                f"{folder} holds the data that the patch would extend. Name a new folder for the patch."
            )
        if _is_read_with(base, real):
            raise MatchupsError(
                f"A patch in {folder} would be read as part of the data in {base}. "
                "Name a folder beside the data."
            )


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, this raises nothing for links that go round in a circle."""
    return Path(os.path.realpath(path))


def _is_read_with(base: Path, real: Path) -> bool:
    """Whether a folder lies in one of the base's subfolders of data, which may be links to elsewhere."""
    if real.is_relative_to(_real(base)) and is_data((real.relative_to(_real(base)) / _FILE).as_posix()):
        return True
    subfolders = [path for path in base.glob("*") if is_data(f"{path.name}/{_FILE}")]
    return any(real.is_relative_to(_real(subfolder)) for subfolder in subfolders)


def _check_is_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise MatchupsError(f"{nearest} is not a folder. Name a new folder for the patch.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise MatchupsError(f"You may not write to {nearest}. Name another folder for the patch.")


def _check_is_free(folder: Path) -> None:
    if not folder.exists():
        return
    for path in sorted(folder.iterdir()):
        if path.name not in _LEFT_BY_FILE_MANAGERS and not _is_untouched_patch(path):
            raise MatchupsError(
                f"{folder} holds {path.name}, which 'tune' did not write or which has been edited since. "
                "Name a new or empty folder for the patch."
            )


def _is_untouched_patch(path: Path) -> bool:
    if path.name != _FILE or not path.is_file():
        return False
    first_line, _, body = path.read_bytes().partition(b"\n")
    return first_line.rstrip(b"\r") == _first_line(body)


def _first_line(body: bytes) -> bytes:
    """A comment with a checksum of the rest of the file, by which a later run sees any edit."""
    return f"# Written by 'matchups tune', which replaces it unless you edit it. {digest(body)[:12]}".encode()


def _way_to(data: Path, folder: Path) -> str:
    """What `extends` must say in the folder's game.yaml."""
    base = game_folder(data).absolute()
    if _real(base) == _real(BUNDLED_GAME):
        return "bundled"
    # The last step keeps its name even if it is a link, as a sheet's title and upgrades go by that name.
    base = _real(base.parent) / base.name
    try:
        return Path(os.path.relpath(base, _real(folder))).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return base.as_posix()


class _Unquoted(str):
    """A number or a flag, which is text like any other value, but reads better without quotes."""


class _Dumper(yaml.SafeDumper):
    def represent_unquoted(self, text: _Unquoted) -> yaml.Node:
        tag = self.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
        return self.represent_scalar(tag, str(text))


_Dumper.add_representer(_Unquoted, _Dumper.represent_unquoted)


def _as_yaml(settings: dict[str, Any]) -> str:
    # A file with nothing but `extends` would otherwise be put in braces.
    style = None if len(settings) > 1 else False
    return yaml.dump(
        _with_unquoted(settings),
        Dumper=_Dumper,
        default_flow_style=style,
        sort_keys=False,
        allow_unicode=True,
        width=100,
    )


def _with_unquoted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_unquoted(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_with_unquoted(entry) for entry in value]
    return _Unquoted(value) if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value) else value
