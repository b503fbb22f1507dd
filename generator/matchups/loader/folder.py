"""Finds the files of a data folder, whatever their letter case, and passes over editors' leftovers."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files import File, Files, on_disk
from matchups.loader.tree import Node
from matchups.resources import BUNDLED_GAME
from matchups.schema.records import DEFINITIONS

SUBFOLDERS = frozenset({*DEFINITIONS, "pages", "templates", "portraits"})
MISSPELT_SUBFOLDERS = frozenset({"unit", "weapon"})
YAML = (".yaml", ".yml")
IMPORTED = ".imported.json"


@dataclass(frozen=True)
class DataFolder:
    path: Path
    files: Files
    passed_over: tuple[str, ...] = ()
    """YAML files that are taken for an editor's leftovers, though a person may have named them so."""
    locate: Callable[[Path], Path] = Path
    """Where to read a file that its game.yaml names, such as a filter, in the same version as that."""

    def named(self, stem: str) -> list[File]:
        """The top-level YAML files of this name: more than one if it is spelt in several ways."""
        names = {stem + suffix for suffix in YAML}
        return [file for name, file in sorted(self.files.items()) if name.lower() in names]

    def imported(self) -> dict[str, str]:
        """The digest of each file that the last import wrote or read here."""
        try:
            return dict(json.loads(self.files[IMPORTED].read()))
        except (KeyError, OSError, ValueError, TypeError):
            return {}

    def under(self, subfolder: str, suffixes: tuple[str, ...]) -> Iterator[tuple[PurePosixPath, File]]:
        """The files of these types anywhere in a subfolder, in order of name, with their paths within it."""
        for name in sorted(self.files, key=lambda name: (name.lower(), name)):
            top, _, rest = name.partition("/")
            if top.lower() == subfolder and rest.lower().endswith(suffixes):
                yield PurePosixPath(rest), self.files[name]


class Layer(NamedTuple):
    """One of the folders that a game is made of: its base, or a patch over that."""

    folder: DataFolder
    settings: Node
    """The folder's game.yaml."""


FolderReader = Callable[[Path], DataFolder]


def is_data(name: str) -> bool:
    """Whether the loader has any use for this path within a data folder."""
    parts = name.split("/")
    if name != IMPORTED and any(part.startswith((".", "~", "#")) for part in parts):
        return False
    return len(parts) == 1 or parts[0].lower() in SUBFOLDERS | MISSPELT_SUBFOLDERS


def digest(content: bytes) -> str:
    # Git on Windows changes line ends, which is no edit.
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def is_settings(name: str) -> bool:
    return name.lower() in ("game.yaml", "game.yml")


def game_folder(given: Path) -> Path:
    """The data folder that a person means, who may have named its game.yaml, or the bundled game."""
    if given.is_file() and is_settings(given.name):
        return given.parent
    return BUNDLED_GAME if str(given) == "bundled" and not given.exists() else given


def holds_game(folder: Path) -> bool:
    try:
        return any(is_settings(path.name) for path in folder.iterdir())
    except OSError:
        return False


def read_folder(folder: Path) -> DataFolder:
    """Lists the files that the loader has a use for. A folder that does not exist has none."""
    files = {}
    passed_over = []
    for path in _walk(folder):
        name = path.relative_to(folder).as_posix()
        # A broken link is kept, so that reading it reports the fault.
        if is_data(name) and (path.is_file() or not path.exists()):
            files[name] = on_disk(path, os.path.normpath(path))
        elif _may_be_meant_as_data(path.name):
            passed_over.append(os.path.normpath(path))
    return DataFolder(folder, files, tuple(passed_over))


def _walk(folder: Path) -> Iterator[Path]:
    """Every file in the folder and its data subfolders. It follows links, but enters no folder twice."""
    visited = set()
    for parent, subfolders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        real_path = Path(parent).resolve()
        if real_path in visited:
            subfolders.clear()
            continue
        visited.add(real_path)
        within = Path(parent).relative_to(folder)
        subfolders[:] = sorted(name for name in subfolders if is_data((within / name / "file").as_posix()))
        for name in names:
            yield Path(parent, name)


def _may_be_meant_as_data(name: str) -> bool:
    """Whether a YAML file is named like an editor's backup. Office's '~$' files are never a person's."""
    return name.startswith(("#", "~")) and not name.startswith("~$") and name.lower().endswith(YAML)


def _unreadable(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        raise MatchupsError(f"{error.filename} cannot be read ({error.strerror}). Check its permissions.")
