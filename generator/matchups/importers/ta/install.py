"""An installed game as one set of files, in the game's order of precedence."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.importers import tdf
from matchups.importers.report import Note, Report
from matchups.importers.ta.hpi import Archive

ARCHIVE_SUFFIXES = (".gp3", ".ccx", ".ufo", ".hpi")
MOST_FILE_BYTES = 8 * 2**20
MOST_TOTAL_BYTES = 256 * 2**20
_PATCH = "rev31.gp3"


class GameFile(NamedTuple):
    folder: str
    name: str
    source: Path
    """The game folder for a loose file, else its archive."""
    size: int
    read: Callable[[], bytes]

    @property
    def shown(self) -> str:
        return str(self.source / self.folder / self.name)

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0].lower()


class Install:
    """The game reads definitions only from files that are one folder deep."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self._report = report
        self._bytes_read = 0
        self.archives = [path]
        self._files: list[GameFile] = []
        if path.is_dir():
            found = [file for file in path.iterdir() if file.suffix.lower() in ARCHIVE_SUFFIXES]
            self.archives = [file for file in found if file.is_file() and not file.name.startswith("._")]
            self._files += _loose_files(path)
        for archive in sorted(self.archives):
            self._files += _packed_files(Archive(archive))
        self.order_for(renamed=False)

    def order_for(self, *, renamed: bool) -> None:
        """The official patch leads the .gp3 files, unless a mod has patched the game to load its own."""

        def precedence(archive: Path) -> tuple[int, bool, str]:
            suffix = archive.suffix.lower()
            group = ARCHIVE_SUFFIXES.index(suffix) if suffix in ARCHIVE_SUFFIXES else 0
            return group, (archive.name.lower() == _PATCH) == renamed, archive.name.upper()

        self._rank = {archive: rank for rank, archive in enumerate(sorted(self.archives, key=precedence), 1)}
        self._files.sort(key=lambda file: (self.rank(file), file.name.upper(), file.folder, file.name))

    def rank(self, file: GameFile) -> int:
        """0 for a loose file, and higher for each archive of lower precedence."""
        return self._rank.get(file.source, 0)

    def folders(self, suffix: str = "") -> dict[str, str]:
        """The folders that hold such files: from lower case to their own spelling."""
        files = (file for file in reversed(self._files) if "/" not in file.folder)
        return {file.folder.lower(): file.folder for file in files if file.name.lower().endswith(suffix)}

    def count(self, folder: str, suffix: str) -> int:
        return len({file.name.lower() for file in self._copies(folder, suffix)})

    def files(self, folder: str | None, suffix: str) -> list[GameFile]:
        """The winning copy of each, highest precedence first and then by name."""
        winners: dict[str, GameFile] = {}
        for file in self._copies(folder, suffix):
            if (winner := winners.setdefault(file.name.lower(), file)) is not file:
                self._report.note(Note.OVERRIDDEN_FILE, f"{file.shown}, by {winner.shown}")
        return list(winners.values())

    def nested(self, folder: str, suffix: str) -> list[str]:
        """The files in its subfolders, which the game does not read."""
        below = (file for file in self._files if file.folder.lower().startswith(f"{folder}/"))
        return [file.shown for file in below if file.name.lower().endswith(suffix)]

    def _copies(self, folder: str | None, suffix: str) -> Iterator[GameFile]:
        return (f for f in self._files if f.folder.lower() == folder and f.name.lower().endswith(suffix))

    def content(self, file: GameFile) -> bytes:
        self._bytes_read += file.size
        if file.size > MOST_FILE_BYTES or self._bytes_read > MOST_TOTAL_BYTES:
            raise MatchupsError(
                f"{file.shown} takes the import past its limits of {MOST_FILE_BYTES // 2**20} MB a file and "
                f"{MOST_TOTAL_BYTES // 2**20} MB in all. It is probably damaged: replace or remove it."
            )
        return file.read()

    def definitions(self, file: GameFile) -> tdf.Section | None:
        """None, with a note, for a file that is past reading."""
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
        """An empty section if there is no such file."""
        files = [file for file in self.files(folder, name) if file.name.lower() == name]
        return (self.definitions(files[0]) if files else None) or tdf.Section("")


def _loose_files(game: Path) -> Iterator[GameFile]:
    for folder in game.iterdir():
        if folder.is_dir() and not folder.name.startswith("."):
            for path in (*folder.iterdir(), *folder.glob("*/*.[fF][bB][iI]")):
                if path.is_file() and not path.name.startswith("."):
                    yield GameFile(
                        path.parent.relative_to(game).as_posix(),
                        path.name,
                        game,
                        path.stat().st_size,
                        path.read_bytes,
                    )


def _packed_files(archive: Archive) -> Iterator[GameFile]:
    for path, entry in archive.entries.items():
        folder, _, name = path.rpartition("/")
        if folder:
            yield GameFile(folder, name, archive.path, entry.size, partial(archive.read, path))
