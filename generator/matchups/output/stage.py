"""The next site, written beside the present one. An unchanged file is linked, and keeps its date."""

import filecmp
import os
import shutil
from pathlib import Path
from typing import NamedTuple


class Written(NamedTuple):
    path: str
    size: int
    changed: bool


class Stage:
    def __init__(self, folder: Path, site: Path) -> None:
        self.folder = folder
        self.site = site
        self._made: set[str] = set()

    def target(self, path: str) -> str:
        """Where a file of the site goes, with its folder made."""
        # Plain strings, because pathlib would take longer than the writing does.
        parent = path.rpartition("/")[0]
        if parent not in self._made:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            self._made.add(parent)
        return f"{self.folder}/{path}"

    def write(self, path: str, content: bytes) -> Written:
        present, target = f"{self.site}/{path}", self.target(path)
        try:
            with open(present, "rb") as file:  # noqa: PTH123
                changed = file.read(len(content) + 1) != content
        except OSError:
            changed = True
        if changed:
            with open(target, "xb") as file:  # noqa: PTH123
                file.write(content)
        else:
            link(present, target)
        return Written(path, len(content), changed)

    def adopt(self, path: str) -> Written:
        """The same for a file too large for memory, which the caller has written to its target."""
        present, target = self.site / path, self.folder / path
        changed = not (present.is_file() and filecmp.cmp(present, target, shallow=False))
        if not changed:
            target.unlink()
            link(str(present), str(target))
        return Written(path, target.stat().st_size, changed)


def link(source: str, target: str) -> None:
    """A second name for the file, or a copy on a disk that has no such thing."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)
