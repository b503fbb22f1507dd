"""Presents an installed game as one set of files, in the game's order of precedence."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files import File, Files, on_disk
from matchups.importers import tdf
from matchups.importers.report import Note, Report
from matchups.importers.ta.hpi import Archive

ARCHIVE_SUFFIXES = (".gp3", ".ccx", ".ufo", ".hpi")
MOST_FILE_BYTES = 8 * 2**20
MOST_TOTAL_BYTES = 256 * 2**20
_PATCH = "rev31.gp3"


class _Place(NamedTuple):
    source: Path
    """The game folder for a loose file, else its archive."""
    folder: str
    name: str


class Install:
    """The loose files and archives of a game. It reads definitions only from files one folder deep."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self._report = report
        self._bytes_read = 0
        self.archives = [path]
        self._places: dict[File, _Place] = {}
        if path.is_dir():
            candidates = [file for file in path.iterdir() if file.suffix.lower() in ARCHIVE_SUFFIXES]
            self.archives = [file for file in candidates if file.is_file() and not file.name.startswith("._")]
            self._add(path, _loose_files(path))
        for archive in sorted(self.archives):
            self._add(archive, _packed_files(Archive(archive)))
        self.order_for(renamed=False)

    def _add(self, source: Path, files: Files) -> None:
        for path, file in files.items():
            folder, _, name = path.rpartition("/")
            if folder:
                self._places[file] = _Place(source, folder, name)

    def order_for(self, *, renamed: bool) -> None:
        """Sorts the files by precedence. `renamed` says whether the units folder is a mod's renamed one.

        The official patch leads the .gp3 files, unless a mod has patched the game to load its own.
        """

        def precedence(archive: Path) -> tuple[int, bool, str]:
            suffix = archive.suffix.lower()
            group = ARCHIVE_SUFFIXES.index(suffix) if suffix in ARCHIVE_SUFFIXES else 0
            is_patch = archive.name.lower() == _PATCH
            comes_later = is_patch if renamed else not is_patch
            return group, comes_later, archive.name.upper()

        self._rank = {archive: rank for rank, archive in enumerate(sorted(self.archives, key=precedence), 1)}

        def order(file: File) -> tuple[int, str, str, str]:
            _, folder, name = self._places[file]
            return self.rank(file), name.upper(), folder, name

        self._places = {file: self._places[file] for file in sorted(self._places, key=order)}

    def rank(self, file: File) -> int:
        """0 for a loose file, and higher for each archive of lower precedence."""
        return self._rank.get(self._places[file].source, 0)

    def folders(self, suffix: str = "") -> dict[str, str]:
        """The folders that hold such files: from lower case to their own spelling."""
        places = (place for place in reversed(self._places.values()) if "/" not in place.folder)
        return {folder.lower(): folder for _, folder, name in places if name.lower().endswith(suffix)}

    def count(self, folder: str, suffix: str) -> int:
        return len({file.stem for file in self._copies(folder, suffix)})

    def files(self, folder: str | None, suffix: str) -> list[File]:
        """The winning copy of each such file in the folder, highest precedence first and then by name."""
        winners: dict[str, File] = {}
        for file in self._copies(folder, suffix):
            winner = winners.setdefault(file.stem, file)
            if winner is not file:
                self._report.note(Note.OVERRIDDEN_FILE, f"{file.shown}, by {winner.shown}")
        return list(winners.values())

    def nested(self, folder: str, suffix: str) -> list[str]:
        """The files in its subfolders, which the game does not read."""
        below = (
            file for file, place in self._places.items() if place.folder.lower().startswith(f"{folder}/")
        )
        return [file.shown for file in below if file.shown.lower().endswith(suffix)]

    def _copies(self, folder: str | None, suffix: str) -> Iterator[File]:
        there = (file for file, place in self._places.items() if place.folder.lower() == folder)
        return (file for file in there if file.shown.lower().endswith(suffix))

    def content(self, file: File) -> bytes:
        self._bytes_read += file.size
        if file.size > MOST_FILE_BYTES or self._bytes_read > MOST_TOTAL_BYTES:
            raise MatchupsError(
                f"{file.shown} takes the import past its limits of {MOST_FILE_BYTES // 2**20} MB a file and "
                f"{MOST_TOTAL_BYTES // 2**20} MB in all. It is probably damaged: replace or remove it."
            )
        return file.read()

    def definitions(self, file: File) -> tdf.Section | None:
        """The parsed file. One that cannot be parsed is reported, and gives None."""
        try:
            root, unended = tdf.parse(self._report.text(self.content(file), file.shown))
        except tdf.TdfError as error:
            self._report.note(Note.UNREADABLE_FILE, f"{file.shown}:{error}")
            return None
        root.report_to(file.shown, self._report.warnings)
        for line in unended:
            self._report.note(
                Note.LOOSE_SYNTAX, f"{file.shown}:{line}: runs on to the next line, as in the game"
            )
        return root

    def named(self, folder: str | None, name: str) -> tdf.Section:
        """The parsed file of this name, or an empty section if there is none."""
        files = [file for file in self.files(folder, name) if self._places[file].name.lower() == name]
        return (self.definitions(files[0]) if files else None) or tdf.Section("")


def _loose_files(game: Path) -> Files:
    return {
        path.relative_to(game).as_posix(): on_disk(path)
        for folder in game.iterdir()
        if folder.is_dir() and not folder.name.startswith(".")
        for path in (*folder.iterdir(), *folder.glob("*/*.[fF][bB][iI]"))
        if path.is_file() and not path.name.startswith(".")
    }


def _packed_files(archive: Archive) -> Files:
    return {
        path: File(str(archive.path / path), entry.size, partial(archive.read, path))
        for path, entry in archive.entries.items()
    }
