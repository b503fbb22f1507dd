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

SUFFIXES = (".sdd", ".sdz", ".sd7", ".sdp")
MOST_ENTRIES = 200_000
MOST_TEXT_BYTES = 256 * 2**20


class GameArchive(NamedTuple):
    path: Path
    info: Tags

    @property
    def label(self) -> str:
        """As another archive names it."""
        name, version = self.info.text("name"), self.info.text("version")
        return tidy(name if version in name else f"{name} {version}") or self.path.name


def is_archive(path: Path) -> bool:
    if path.is_dir():
        return any(entry.name.lower() == "modinfo.lua" for entry in path.iterdir())
    return path.suffix.lower() in SUFFIXES[1:]


def archives_in(folder: Path) -> list[Path]:
    folders = [folder / name for name in _INSTALL_FOLDERS if (folder / name).is_dir()]
    return [
        path for inside in folders for path in sorted(inside.iterdir()) if path.suffix.lower() in SUFFIXES
    ]


def open_game(request: Request, report: Report) -> tuple[GameArchive, dict[str, File]]:
    """The game, and every file that its code can see."""
    path, wanted, home = request.path, request.chosen_set, request.home
    game = _open(path) if is_archive(path) else _choose(path, wanted, report)
    home = home if home and game.path == path else game.path
    chain, waiting = [game], [(game, name) for name in game.info.texts("depend")]
    while waiting:
        owner, name = waiting.pop(0)
        if name.lower().startswith(_ENGINES_OWN):
            continue
        found = _dependency(name, home, report)
        if not found:
            remedy = "Download it with the game's launcher, or write its name and version in modinfo.lua."
            raise MatchupsError(
                f"{owner.path} depends on '{tidy(name)}', which is not beside it. "
                + (remedy if name.startswith("rapid://") else f"Put that archive in {home.resolve().parent}.")
            )
        report.dependencies.append(found.path)
        found = _open(request.as_it_was(found.path))
        if all(found.path.resolve() != archive.path.resolve() for archive in chain):
            chain.append(found)
            waiting[:0] = [(found, name) for name in found.info.texts("depend")]
    report.read.append(", on top of ".join(archive.label for archive in chain))
    return game, {
        path: file for archive in reversed(chain) for path, file in list_files(archive.path).items()
    }


def _dependency(name: str, home: Path, report: Report) -> GameArchive | None:
    parent = home.resolve().parent
    top = parent.parent if parent.name in ("games", "packages") else parent
    if package := _rapid(top, name):
        return _open(package)
    checkouts = [entry for entry in sorted(parent.iterdir()) if (entry / "modinfo.lua").is_file()]
    nearby = _open_all(list(dict.fromkeys([*archives_in(top), *checkouts])), report)
    return next((a for a in nearby if name.lower() in (a.label.lower(), a.path.name.lower())), None)


def _rapid(install: Path, wanted: str) -> Path | None:
    """The installed package with this tag or name, by the downloader's lists: tag, hash, needs, name."""
    wanted = wanted.lower().removeprefix("rapid://")
    for index in (
        found for top in ("", "data/") for found in sorted(install.glob(f"{top}rapid/*/*/versions.gz"))
    ):
        with damage_named(index), gzip.open(index, "rt", encoding="utf-8", errors="replace") as lines:
            for tag, digest, *rest in (f"{line.strip()},".lower().split(",") for line in lines):
                package = index.parents[3] / "packages" / f"{digest}.sdp"
                if wanted in (tag, ",".join(rest[1:-1])) and digest.isalnum() and package.is_file():
                    return package
    return None


def _open(path: Path) -> GameArchive:
    if not (info := _modinfo(path)):
        # The listing refuses an archive that is unsound, which is the likelier cause.
        list_files(path)
        raise MatchupsError(f"{path} has no modinfo.lua at its top, so it is not a game. It may be a map.")
    files = (
        list_files(path) if info.size < MOST_FILE_BYTES and b"VFS" in info.read() else {"modinfo.lua": info}
    )
    return GameArchive(path, Tags(Sandbox(files, {}, Report()).run("modinfo.lua")))


def _open_all(paths: list[Path], report: Report) -> Iterator[GameArchive]:
    for path in paths:
        try:
            yield _open(path)
        except MatchupsError as error:
            report.note(Note.IGNORED_BY_GAME, str(error))


def _choose(folder: Path, wanted: str | None, report: Report) -> GameArchive:
    by_file = next(
        (path for path in archives_in(folder) if path.name.lower() == (wanted or "").lower()), None
    )
    if wanted and (path := by_file or _rapid(folder, wanted)):
        return _open(path)
    games = [
        archive
        for archive in _open_all(archives_in(folder), report)
        if archive.info.number("modtype", 1) == 1
    ]
    named = [game for game in games if (wanted or "").lower() in (game.label.lower(), game.path.name.lower())]
    fitting = named or [game for game in games if (wanted or "").lower() in game.label.lower()]
    if len(fitting) == 1:
        return fitting[0]
    if not games:
        raise MatchupsError("\n".join([*report.lines(details=True), f"{folder} holds no playable game."]))
    fault = "holds several games" if fitting else f"has no game named '{wanted}'"
    listing = "".join(f'\n  --set "{game.label}"  ({game.path.name})' for game in fitting or games)
    raise MatchupsError(f"{folder} {fault}. Choose one, by its name or its file's:{listing}")


def _modinfo(archive: Path) -> File | None:
    """Without listing the rest."""
    files = islice(archive_files(archive), MOST_ENTRIES)
    return next((file for name, file in files if name.lower() == "modinfo.lua"), None)


def list_files(archive: Path) -> dict[str, File]:
    """By lower-case path."""
    files, text_bytes = {}, 0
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
