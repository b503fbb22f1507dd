"""Files, wherever they lie: in a folder, an archive or a git revision."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

MANIFEST = ".matchups-site"
"""In a built site, it lists the files that the build made."""


class File(NamedTuple):
    shown: str
    """Its name in messages."""
    size: int
    read: Callable[[], bytes]

    @property
    def stem(self) -> str:
        return PurePath(self.shown).stem.lower()


Files = Mapping[str, File]
"""By their path within what holds them, with forward slashes."""


def on_disk(path: Path, shown: str = "") -> File:
    """A broken link has no size, and fails when it is read."""
    return File(shown or str(path), path.stat().st_size if path.exists() else 0, path.read_bytes)


def in_memory(shown: str, content: bytes) -> File:
    return File(shown, len(content), partial(bytes, content))
