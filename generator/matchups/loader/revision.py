"""Reads a data folder, and its source, as they were in a git revision."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.importers.records import is_upgrades_of
from matchups.loader.folder import DataFile, DataFolder, game_folder, holds_game, is_data, read_folder
from matchups.loader.layers import settings_of, source_of
from matchups.loader.load import load_game
from matchups.loader.source import Opened

# No importer reads more of these than their names, and a game may have gigabytes of them.
_MEDIA = re.compile(
    r"\.(dds|png|tga|jpg|bmp|pcx|gaf|tnt|s3o|3do|dae|obj|pmd|psa|wav|ogg|mp3)$", re.IGNORECASE
)


class _Revision(NamedTuple):
    top: Path
    tree: str
    name: str


def load_earlier(old: str, present: Path) -> Game:
    """`old` is a folder or a sheet, a git revision of `present`, or REVISION:PATH."""
    if (folder := game_folder(Path(old))).is_dir() or (folder.is_file() and source_of(folder)):
        return load_game(folder, portraits=False)
    name, _, path = old.partition(":")
    source = source_of(present)
    try:
        revision = next(filter(None, (_find(name, within) for within in (present, source) if within)), None)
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
        if read(folder).named("game") and folder.resolve().is_relative_to(revision.top):
            return load_game(folder, read=read, opener=opener, portraits=False)
        if path or not source:
            raise MatchupsError(
                f"Revision {name} has no game.yaml in {path or present}. If it was elsewhere then, "
                f"write {name}:FOLDER."
            )
    # The game is older than its data folder, or has none.
    earlier = load_game(folder, opener=opener, portraits=False)
    return replace(earlier, version=None) if settings_of(folder).names("version") else earlier


def _find(name: str, within: Path) -> _Revision | None:
    try:
        folder = within if within.is_dir() else within.parent
        top = Path(_git(folder, "rev-parse", "--show-toplevel").decode().strip()).resolve()
        tree = _git(top, "rev-parse", "--verify", "--end-of-options", f"{name}^{{tree}}").decode().strip()
    except subprocess.CalledProcessError:
        return None
    return _Revision(top, tree, name)


def _blobs(revision: _Revision, within: Path) -> Iterator[tuple[str, str]]:
    """The path from the top, and the hash, of each file there."""
    listing = _git(
        revision.top, "--literal-pathspecs", "ls-tree", "-r", "-z", revision.tree, "--", within.as_posix()
    )
    for entry in filter(None, listing.decode(errors="replace").split("\0")):
        about, _, path = entry.partition("\t")
        _, kind, blob = about.split()
        if kind == "blob" and ".." not in path.split("/"):
            yield path, blob


@contextmanager
def _copy_source(revision: _Revision, source: Path) -> Iterator[Opened]:
    if not source.resolve().is_relative_to(revision.top):
        yield Opened(source, str(source))
        return
    within = source.resolve().relative_to(revision.top)
    # A sheet's upgrades lie beside it.
    blobs = dict(_blobs(revision, within.parent if source.is_file() else within))
    if source.is_file():
        blobs = {p: blob for p, blob in blobs.items() if Path(p) == within or is_upgrades_of(within, Path(p))}
    if not blobs:
        raise MatchupsError(
            f"Revision {revision.name} does not hold {source}. Commit it, or name an older copy."
        )
    wanted = "".join(f"{blob}\n" for path, blob in blobs.items() if not _MEDIA.search(path))
    contents = BytesIO(_git(revision.top, "cat-file", "--batch", given=wanted.encode()))
    with TemporaryDirectory() as folder:
        top = Path(folder, revision.top.name)
        for path in blobs:
            size = None if _MEDIA.search(path) else int(contents.readline().split()[2])
            (top / path).parent.mkdir(parents=True, exist_ok=True)
            (top / path).write_bytes(b"" if size is None else contents.read(size + 1)[:-1])
        yield Opened(top / within, f"{revision.name}:{within.as_posix()}")


def _read_revision(revision: _Revision, folder: Path) -> DataFolder:
    top = revision.top
    if not folder.resolve().is_relative_to(top):
        return read_folder(folder)
    within, files = folder.resolve().relative_to(top), {}
    for path, blob in _blobs(revision, within):
        if is_data(name := Path(path).relative_to(within).as_posix()):
            files[name] = DataFile(
                top / path, f"{revision.name}:{path}", partial(_git, top, "cat-file", "blob", blob)
            )
    return DataFolder(folder, files)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout
