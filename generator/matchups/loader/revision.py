"""Reads a data folder, and its source, as they were in a git revision."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from matchups.errors import MatchupsError
from matchups.files.git import Revision, find_revision
from matchups.game import Game
from matchups.importers.records import SHEETS, is_upgrades_of
from matchups.loader.folder import DataFolder, game_folder, holds_game, is_data
from matchups.loader.layers import settings_of, source_of
from matchups.loader.load import load_game
from matchups.loader.source import Opened


def load_earlier(old: str, present: Path) -> Game:
    """`old` is a folder or a sheet, a git revision of `present`, or REVISION:PATH."""
    if (folder := game_folder(Path(old))).is_dir() or (folder.is_file() and source_of(folder)):
        return load_game(folder, portraits=False)
    name, _, path = old.partition(":")
    source = source_of(present)
    try:
        revision = next(
            filter(None, (find_revision(name, within) for within in (present, source) if within)), None
        )
    except FileNotFoundError:
        raise MatchupsError(f"'{old}' is not a folder, and git is not installed to look it up.") from None
    if not revision:
        raise MatchupsError(
            f"'{old}' is neither a folder nor a git revision of {present}. "
            "Name the older data folder, 'bundled', or a revision such as HEAD or v1.0."
        )
    read, opener = partial(_read_revision, revision), partial(_copy_source, revision)
    folder = revision.top / path if path else present
    if holds_game(folder) or not source_of(folder):
        if revision.holds(folder) and read(folder).named("game"):
            return load_game(folder, read=read, opener=opener, portraits=False)
        if path or not source:
            raise MatchupsError(
                f"Revision {name} has no game.yaml in {path or present}. If it was elsewhere then, "
                f"write {name}:FOLDER."
            )
    # The game is older than its data folder, or has none.
    earlier = load_game(folder, opener=opener, portraits=False)
    return replace(earlier, version=None) if settings_of(folder).names("version") else earlier


def _read_revision(revision: Revision, folder: Path) -> DataFolder:
    files = revision.files(folder, is_data)
    return DataFolder(
        folder, {name: file for name, file in files.items() if not name.lower().startswith("portraits/")}
    )


@contextmanager
def _copy_source(revision: Revision, source: Path) -> Iterator[Opened]:
    with TemporaryDirectory() as temporary:
        copy = partial(_copied, revision, Path(temporary, revision.top.name))
        if source.suffix.lower() in SHEETS and revision.holds(source):
            copy(source.parent, lambda name: is_upgrades_of(Path(source.name), Path(name)))
        path = copy(source)
        if not path.exists():
            raise MatchupsError(
                f"Revision {revision.name} does not hold {source}. Commit it, or name an older copy."
            )
        within = source.resolve().relative_to(revision.top).as_posix() if revision.holds(source) else ""
        yield Opened(path, f"{revision.name}:{within}" if within else str(source), copy)


def _copied(revision: Revision, top: Path, path: Path, wanted: Callable[[str], bool] = bool) -> Path:
    """As it was. An importer needs real files, as it may look beside them and run in another process."""
    if not revision.holds(path):
        revision.check_unchanged(path)
        return path
    copy = top / path.resolve().relative_to(revision.top)
    for name, file in revision.files(path, wanted).items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_bytes(file.read())
    return copy
