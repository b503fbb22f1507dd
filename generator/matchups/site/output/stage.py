"""Holds the files of the next site that differ from the present one, in a folder away from it."""

import filecmp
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
        self._made_folders: set[str] = set()

    def append(self, path: str, content: bytes) -> None:
        # Plain strings, because pathlib would take longer than the writing does.
        parent = path.rpartition("/")[0]
        if parent not in self._made_folders:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            self._made_folders.add(parent)
        with open(f"{self.folder}/{path}", "ab") as file:  # noqa: PTH123
            file.write(content)

    def write(self, path: str, content: bytes) -> Written:
        """Stages the file, unless the present site has the very same."""
        try:
            with open(f"{self.site}/{path}", "rb") as file:  # noqa: PTH123
                changed = file.read(len(content) + 1) != content
        except OSError:
            changed = True
        if changed:
            self.append(path, content)
        return Written(path, len(content), changed)

    def finish(self, path: str) -> Written:
        """Ends a file that was written with `append`, as it is too large for memory."""
        present = self.site / path
        staged = self.folder / path
        is_same = present.is_file() and filecmp.cmp(present, staged, shallow=False)
        return Written(path, staged.stat().st_size, not is_same)
