"""Finds the files of a data folder, whatever their letter case, and passes over editors' leftovers."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from matchups import limits
from matchups.errors import MatchupsError
from matchups.resources import BUNDLED_GAME

DEFINITIONS = ("units", "weapons", "upgrades")
SUBFOLDERS = frozenset({*DEFINITIONS, "pages", "templates", "portraits"})
MISSPELT_SUBFOLDERS = frozenset({"unit", "weapon"})
YAML = (".yaml", ".yml")


class DataFile(NamedTuple):
    path: Path
    shown: str
    """Its name in messages."""
    read: Callable[[], bytes]
    is_on_disk: bool = True


@dataclass(frozen=True)
class DataFolder:
    path: Path
    files: Mapping[str, DataFile]
    """By their path within the folder, with forward slashes."""
    passed_over: tuple[str, ...] = ()
    """YAML files that are taken for an editor's leftovers, though a person may have named them so."""

    def named(self, stem: str) -> list[DataFile]:
        """The top-level YAML files of this name: more than one if it is spelt in several ways."""
        names = {stem + suffix for suffix in YAML}
        return [file for name, file in sorted(self.files.items()) if name.lower() in names]

    def under(self, subfolder: str, suffixes: tuple[str, ...]) -> Iterator[tuple[PurePosixPath, DataFile]]:
        for name in sorted(self.files, key=lambda name: (name.lower(), name)):
            top, _, rest = name.partition("/")
            if top.lower() == subfolder and rest.lower().endswith(suffixes):
                yield PurePosixPath(rest), self.files[name]


FolderReader = Callable[[Path], DataFolder]


def is_data(name: str) -> bool:
    """Whether the loader has any use for this path within a data folder."""
    parts = name.split("/")
    if any(part.startswith((".", "~", "#")) for part in parts):
        return False
    return len(parts) == 1 or parts[0].lower() in SUBFOLDERS | MISSPELT_SUBFOLDERS


def game_folder(given: Path) -> Path:
    """The data folder that a person means, who may have named its game.yaml, or the bundled game."""
    if given.is_file() and given.name.lower() in ("game.yaml", "game.yml"):
        return given.parent
    return BUNDLED_GAME if str(given) == "bundled" and not given.exists() else given


def holds_game(folder: Path) -> bool:
    try:
        return any(path.name.lower() in ("game.yaml", "game.yml") for path in folder.iterdir())
    except OSError:
        return False


def read_folder(folder: Path) -> DataFolder:
    """A folder that does not exist has no files."""
    files, passed_over = {}, []
    visited = set()
    for parent, subfolders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        within = Path(parent).relative_to(folder)
        real = Path(parent).resolve()
        if real in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if is_data(f"{(within / name).as_posix()}/x"))
        for name in names:
            path = Path(parent, name)
            if is_data(key := (within / name).as_posix()):
                files[key] = DataFile(path, os.path.normpath(path), partial(_read_bounded, path))
            elif name.startswith(("#", "~")) and not name.startswith("~$") and name.lower().endswith(YAML):
                passed_over.append(os.path.normpath(path))
    return DataFolder(folder, files, tuple(passed_over))


def _unreadable(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        raise MatchupsError(f"{error.filename} cannot be read ({error.strerror}). Check its permissions.")


def _read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)
