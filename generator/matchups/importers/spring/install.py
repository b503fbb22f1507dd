"""Finds the game that a path means, and lays its files over those of the archives that it depends on."""

from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.importers.figures import tidy
from matchups.importers.report import Note, Report
from matchups.importers.spring.archives import SUFFIXES, File, list_files
from matchups.importers.spring.sandbox import Sandbox
from matchups.importers.spring.tags import Tags

_INSTALL_FOLDERS = ("", "games", "packages", "data/games", "data/packages")
_ENGINES_OWN = ("spring content", "spring bitmaps", "spring cursors", "map helper", "cursors.sdz")


class GameArchive(NamedTuple):
    path: Path
    files: dict[str, File]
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


def open_game(path: Path, wanted: str | None, report: Report) -> tuple[GameArchive, dict[str, File]]:
    """The game, and every file that its code can see."""
    game = _open(path) if is_archive(path) else _choose(path, wanted, report)
    nearby: list[GameArchive] | None = None
    chain, waiting = [game], [(game, name) for name in game.info.texts("depend")]
    while waiting:
        owner, name = waiting.pop(0)
        if name.lower().startswith(_ENGINES_OWN):
            continue
        if nearby is None:
            nearby = _open_all(_beside(game.path), report)
        found = next((a for a in nearby if name.lower() in (a.label.lower(), a.path.name.lower())), None)
        if not found:
            raise MatchupsError(
                f"{owner.path} depends on '{tidy(name)}', which is not beside it. Put that archive in "
                f"{game.path.resolve().parent}. For a 'rapid://' tag, write the archive's name and "
                f"version in modinfo.lua."
            )
        if all(found.path.resolve() != archive.path.resolve() for archive in chain):
            chain.append(found)
            waiting[:0] = [(found, name) for name in found.info.texts("depend")]
    report.read.append(", on top of ".join(archive.label for archive in chain))
    return game, {path: file for archive in reversed(chain) for path, file in archive.files.items()}


def _open(path: Path) -> GameArchive:
    files = list_files(path)
    if "modinfo.lua" not in files:
        raise MatchupsError(f"{path} has no modinfo.lua at its top, so it is not a game. It may be a map.")
    return GameArchive(path, files, Tags(Sandbox(files, {}, Report()).run("modinfo.lua")))


def _open_all(paths: list[Path], report: Report) -> list[GameArchive]:
    archives = []
    for path in paths:
        try:
            archives.append(_open(path))
        except MatchupsError as error:
            report.note(Note.UNREADABLE_FILE, str(error))
    return archives


def _beside(path: Path) -> list[Path]:
    parent = path.resolve().parent
    checkouts = [entry for entry in sorted(parent.iterdir()) if (entry / "modinfo.lua").is_file()]
    top = parent.parent if parent.name in ("games", "packages") else parent
    return list(dict.fromkeys([*archives_in(top), *checkouts]))


def _choose(folder: Path, wanted: str | None, report: Report) -> GameArchive:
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
