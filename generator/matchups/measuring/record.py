"""Adds plays to measured.csv, one line at a time, so that a run that is stopped loses none."""

import csv
import os
from io import StringIO
from pathlib import Path

from matchups.decoding import decode
from matchups.errors import MatchupsError
from matchups.plays import COLUMNS, FILE, Play, written_squads


class Record:
    """The measured.csv of a data folder. The loader has already checked one that exists."""

    def __init__(self, folder: Path) -> None:
        self.path = next((path for path in folder.iterdir() if path.name.lower() == FILE), folder / FILE)
        self._columns: list[str] = []

    def check_is_writable(self) -> None:
        if not os.access(self.path if self.path.exists() else self.path.parent, os.W_OK):
            raise MatchupsError(
                f"{self.path} cannot be written. Check its permissions, and those of its folder."
            )

    def add(self, play: Play) -> None:
        if not self._columns:
            self._make_ready()
        cells = {
            "left": written_squads(play.setup.left),
            "right": written_squads(play.setup.right),
            "kites": play.setup.kites,
            "left_health": play.left_health,
            "right_health": play.right_health,
            "engine": play.engine,
            "fingerprint": "-".join(play.fingerprints),
        }
        with self.path.open("a", encoding="utf-8", newline="") as file:
            csv.DictWriter(file, self._columns, lineterminator="\n").writerow(cells)

    def _make_ready(self) -> None:
        """Leaves the file in UTF-8 with a whole last line, however it was saved, and notes its columns."""
        old = self.path.read_bytes() if self.path.exists() else b""
        text = decode(old).text.rstrip("\r\n") or ",".join(COLUMNS)
        self._columns = next(csv.reader(StringIO(text, newline="")))
        new = f"{text}\n".encode()
        if new != old:
            draft = self.path.with_name(f".{FILE}.new")
            draft.write_bytes(new)
            draft.replace(self.path)
