"""Gives one view of a file, whether it lies in a folder, an archive or a git revision."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from matchups.errors import MatchupsError

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"

MANIFEST = ".matchups-site"
"""In a built site, it lists the files that the build made."""


class File(NamedTuple):
    """A file whose content is read only when it is asked for."""

    shown: str
    """Its name in messages."""
    size: int
    read: Callable[[], bytes]

    @property
    def stem(self) -> str:
        return PurePath(self.shown).stem.lower()


Files = Mapping[str, File]
"""Files by their path within the folder or archive that holds them, with forward slashes."""


def on_disk(path: Path, shown: str = "") -> File:
    """A broken link has no size, and fails when it is read."""
    size = path.stat().st_size if path.exists() else 0
    return File(shown or str(path), size, partial(_content_of, path))


def _content_of(path: Path) -> bytes:
    refuse_lfs_pointer(path)
    return path.read_bytes()


def refuse_lfs_pointer(path: Path) -> None:
    """A clone without Git LFS has a few lines of text in place of each large file."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
            raise MatchupsError(
                f"{path} is kept in Git LFS, and only a pointer to it is here. "
                "Install Git LFS, then run 'git lfs install' and 'git lfs pull'."
            )


def in_memory(shown: str, content: bytes) -> File:
    return File(shown, len(content), partial(bytes, content))
