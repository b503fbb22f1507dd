"""Finds the game that a path means, and lays its files over those of the archives that it depends on."""

import gzip
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files import File
from matchups.files.archive import MOST_FILE_BYTES, TEXT, archive_files, damage_named
from matchups.importers.cleaning import tidy
from matchups.importers.records import Request
from matchups.importers.report import Note, Report
from matchups.importers.spring.sandbox import Sandbox
from matchups.importers.spring.tags import Tags

_INSTALL_FOLDERS = ("", "games", "packages", "data/games", "data/packages")
_ENGINES_OWN = ("spring content", "spring bitmaps", "spring cursors", "map helper", "cursors.sdz")

_PACKED_SUFFIXES = (".sdz", ".sd7", ".sdp")
SUFFIXES = (".sdd", *_PACKED_SUFFIXES)
MOST_ENTRIES = 200_000
MOST_TEXT_BYTES = 256 * 2**20


class GameArchive(NamedTuple):
    path: Path
    info: Tags

    @property
    def full_path(self) -> Path:
        """A link keeps its own name, by which another archive may depend on it."""
        return self.path.parent.resolve() / self.path.name if self.path.is_symlink() else self.path.resolve()

    @property
    def label(self) -> str:
        """Its name and version, as another archive names it among its dependencies."""
        name = self.info.text("name")
        version = self.info.text("version")
        return tidy(name if version in name else f"{name} {version}") or self.path.name


def is_archive(path: Path) -> bool:
    if path.is_dir():
        return any(entry.name.lower() == "modinfo.lua" for entry in path.iterdir())
    return path.suffix.lower() in _PACKED_SUFFIXES


def archives_in(folder: Path) -> list[Path]:
    folders = [folder / name for name in _INSTALL_FOLDERS if (folder / name).is_dir()]
    return [
        path for inside in folders for path in sorted(inside.iterdir()) if path.suffix.lower() in SUFFIXES
    ]


def open_game(request: Request, report: Report) -> tuple[list[GameArchive], dict[str, File]]:
    """The game followed by all that it depends on, and every file that its code can see."""
    path = request.path
    game = _open(path) if is_archive(path) else _choose(path, request.chosen_set, report)
    chain = _with_dependencies(game, request, report)
    report.read.append(", on top of ".join(archive.label for archive in chain))
    files: dict[str, File] = {}
    for archive in reversed(chain):
        files |= list_files(archive.path)
    return chain, files


def _with_dependencies(game: GameArchive, request: Request, report: Report) -> list[GameArchive]:
    """The game and then all that it depends on, depth first. An earlier archive's files hide a later's."""
    home = request.home if request.home and game.path == request.path else game.path
    chain = [game]
    waiting = [(game, name) for name in game.info.texts("depend")]
    while waiting:
        owner, name = waiting.pop(0)
        if name.lower().startswith(_ENGINES_OWN):
            continue
        installed = _dependency(name, home, report)
        if not installed:
            raise _missing_dependency(owner, name, home)
        report.dependencies.append(installed.path)
        needed = _open(request.as_it_was(installed.path))
        if all(needed.path.resolve() != archive.path.resolve() for archive in chain):
            chain.append(needed)
            waiting = [(needed, name) for name in needed.info.texts("depend")] + waiting
    return chain


def _missing_dependency(owner: GameArchive, name: str, home: Path) -> MatchupsError:
    if name.startswith("rapid://"):
        remedy = "Download it with the game's launcher, or write its name and version in modinfo.lua."
    else:
        remedy = f"Put that archive in {home.resolve().parent}."
    return MatchupsError(f"{owner.path} depends on '{tidy(name)}', which is not beside it. {remedy}")


def _dependency(name: str, home: Path, report: Report) -> GameArchive | None:
    """The archive with this name or rapid tag, looked for around the game at `home`."""
    parent = home.resolve().parent
    top = parent.parent if parent.name in ("games", "packages") else parent
    if package := _rapid(top, name):
        return _open(package)
    checkouts = [entry for entry in sorted(parent.iterdir()) if (entry / "modinfo.lua").is_file()]
    for archive in _open_all(list(dict.fromkeys([*archives_in(top), *checkouts])), report):
        if name.lower() in (archive.label.lower(), archive.path.name.lower()):
            return archive
    return None


def _rapid(install: Path, wanted: str) -> Path | None:
    """The installed package with this tag or name, according to the lists that the downloader keeps."""
    wanted = wanted.lower().removeprefix("rapid://")
    indexes = [
        *sorted(install.glob("rapid/*/*/versions.gz")),
        *sorted(install.glob("data/rapid/*/*/versions.gz")),
    ]
    for index in indexes:
        with damage_named(index), gzip.open(index, "rt", encoding="utf-8", errors="replace") as lines:
            for line in lines:
                # A line has a tag, a hash, a dependency and a name, which may itself hold commas.
                tag, _, rest = line.strip().lower().partition(",")
                digest, _, rest = rest.partition(",")
                name = rest.partition(",")[2]
                package = index.parents[3] / "packages" / f"{digest}.sdp"
                if wanted in (tag, name) and digest.isalnum() and package.is_file():
                    return package
    return None


def _open(path: Path) -> GameArchive:
    info = _modinfo(path)
    if not info:
        # The listing refuses an archive that is unsound, which is the likelier cause.
        list_files(path)
        raise MatchupsError(f"{path} has no modinfo.lua at its top, so it is not a game. It may be a map.")
    # Listing a large archive is slow, so do that only if its modinfo.lua may read other files.
    reads_other_files = info.size < MOST_FILE_BYTES and b"VFS" in info.read()
    files = list_files(path) if reads_other_files else {"modinfo.lua": info}
    return GameArchive(path, Tags(Sandbox(files, {}, Report()).run("modinfo.lua")))


def _open_all(paths: list[Path], report: Report) -> Iterator[GameArchive]:
    """The archives that can be opened. The others are reported and passed over."""
    for path in paths:
        try:
            yield _open(path)
        except MatchupsError as error:
            report.note(Note.IGNORED_BY_GAME, str(error))


def _choose(folder: Path, wanted: str | None, report: Report) -> GameArchive:
    """The game in an install that `wanted` names by its file, tag, name or part of its name."""
    sought = (wanted or "").lower()
    paths = archives_in(folder)
    if sought:
        by_file = next((path for path in paths if path.name.lower() == sought), None)
        if chosen := by_file or _rapid(folder, sought):
            return _open(chosen)
    # Maps, menus and shared content have another modtype.
    games = [archive for archive in _open_all(paths, report) if archive.info.number("modtype", 1) == 1]
    named = [game for game in games if sought in (game.label.lower(), game.path.name.lower())]
    fitting = named or [game for game in games if sought in game.label.lower()]
    if len(fitting) == 1:
        return fitting[0]
    if not games:
        raise MatchupsError("\n".join([*report.lines(details=True), f"{folder} holds no playable game."]))
    fault = "holds several games" if fitting else f"has no game named '{wanted}'"
    listing = "".join(f'\n  --set "{game.label}"  ({game.path.name})' for game in fitting or games)
    raise MatchupsError(f"{folder} {fault}. Choose one, by its name or its file's:{listing}")


def _modinfo(archive: Path) -> File | None:
    """The archive's modinfo.lua, found without listing the files after it."""
    files = islice(archive_files(archive), MOST_ENTRIES)
    return next((file for name, file in files if name.lower() == "modinfo.lua"), None)


def list_files(archive: Path) -> dict[str, File]:
    """The archive's files, by their paths in lower case."""
    files = {}
    text_bytes = 0
    for name, file in archive_files(archive):
        path = name.replace("\\", "/").lower()
        if path.startswith("/") or ".." in path.split("/") or path[1:2] == ":":
            raise MatchupsError(f"{archive} holds a path that leads out of it, {name!r}. Get a sound copy.")
        files[path] = file
        text_bytes += file.size if path.endswith(TEXT) else 0
        if len(files) > MOST_ENTRIES or text_bytes > MOST_TEXT_BYTES:
            raise MatchupsError(
                f"{archive} is past the limits of {MOST_ENTRIES:,} files and {MOST_TEXT_BYTES // 2**20} MB "
                "of text. Unpack it, and import a folder with only the game's definitions."
            )
    return files
