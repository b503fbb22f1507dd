"""Reads a data folder as it was in a git revision."""

import subprocess
from functools import partial
from pathlib import Path

from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.loader.folder import DataFile, DataFolder, game_folder, is_data, read_folder
from matchups.loader.load import load_game


def load_earlier(old: str, present: Path) -> Game:
    """`old` is a folder, a git revision of the folder `present`, or REVISION:PATH."""
    if (folder := game_folder(Path(old))).is_dir():
        return load_game(folder)
    revision, _, path = old.partition(":")
    try:
        top = Path(_git(present, "rev-parse", "--show-toplevel").decode().strip()).resolve()
        tree = _git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    except FileNotFoundError:
        raise MatchupsError(f"'{old}' is not a folder, and git is not installed to look it up.") from None
    except subprocess.CalledProcessError:
        raise MatchupsError(
            f"'{old}' is neither a folder nor a git revision of {present}. "
            "Name the older data folder, 'bundled', or a revision such as HEAD or v1.0."
        ) from None
    read = partial(_read_revision, top, tree, revision)
    folder = top / path if path else present
    if not read(folder).named("game"):
        raise MatchupsError(
            f"Revision {revision} has no game.yaml in {path or present}. If it was elsewhere then, "
            f"write {revision}:FOLDER."
        )
    return load_game(folder, read=read)


def _read_revision(top: Path, tree: str, revision: str, folder: Path) -> DataFolder:
    if not folder.resolve().is_relative_to(top):
        return read_folder(folder)
    within = folder.resolve().relative_to(top)
    files = {}
    listing = _git(top, "--literal-pathspecs", "ls-tree", "-r", "-z", tree, "--", within.as_posix())
    for entry in filter(None, listing.decode(errors="replace").split("\0")):
        about, _, path = entry.partition("\t")
        _, kind, blob = about.split()
        name = Path(path).relative_to(within).as_posix()
        if kind == "blob" and is_data(name):
            files[name] = DataFile(
                top / path, f"{revision}:{path}", partial(_git, top, "cat-file", "blob", blob)
            )
    return DataFolder(folder, files)


def _git(folder: Path, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True, check=True).stdout
