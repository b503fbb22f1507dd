"""Finds the mod that a path means, and lays its files over those of the mods that it depends on."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matchups.errors import MatchupsError
from matchups.files import File, Files, on_disk
from matchups.files.archive import archive_files
from matchups.importers.cleaning import tidy
from matchups.importers.records import Request
from matchups.importers.report import Report

PORTRAITS = "art/textures/ui/session/portraits/"
_SCRIPTS = "simulation/components/"
_WANTED = "simulation/templates/", "simulation/data/", _SCRIPTS, PORTRAITS
GAME = "0ad"
# A mod's changes to these components only steer units, so they mark no unit as scripted.
_STEERING = "UnitAI", "Formation"
_MOST_FILE_BYTES = 2 * 2**20
_WITHIN_AN_INSTALL = "", "public", "mods/public", "data/mods/public", "binaries/data/mods/public"
_INSTALLS = (
    "~/.local/share/0ad/mods",
    "~/Library/Application Support/0ad/mods",
    "~/Documents/My Games/0ad/mods",
    "~/snap/0ad/current/.local/share/0ad/mods",
    "~/.var/app/com.play0ad.zeroad/data/0ad/mods",
    "~/AppData/Local/0 A.D. alpha/binaries/data/mods",
    "~/AppData/Local/0 A.D. Empires Ascendant/binaries/data/mods",
    "/usr/share/games/0ad/mods",
    "/usr/share/0ad/data/mods",
    "/usr/share/0ad/mods",
    "/snap/0ad/current/binaries/data/mods",
    "/var/lib/flatpak/app/com.play0ad.zeroad/current/active/files/share/games/0ad/mods",
    "/Applications/0 A.D..app/Contents/Resources/data/mods",
)


def content_of(file: File) -> bytes:
    if file.size > _MOST_FILE_BYTES:
        raise MatchupsError(f"{file.shown} is over the limit of {_MOST_FILE_BYTES // 2**20} MB. Shorten it.")
    return file.read()


def json_of(file: File) -> dict[str, Any]:
    try:
        content = json.loads(content_of(file), strict=False)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        fault = getattr(error, "msg", error)
        raise MatchupsError(f"{file.shown}:{line}: this is not JSON ({fault}). Fix it.") from None
    if not isinstance(content, dict):
        raise MatchupsError(f"{file.shown}:1: this is not a JSON object. Put it in {{ and }}.")
    return content


class Mod(NamedTuple):
    path: Path
    name: str
    title: str
    version: str
    dependencies: list[str]


def open_game(request: Request, report: Report) -> tuple[Mod, dict[str, File]]:
    """The mod, and the files that the game would see. Of the scripts, only those that mods add."""
    mod = find_mod(request.path)
    home = (request.home or request.path) / mod.path.relative_to(request.path)
    *below, _ = _with_dependencies(mod, home, set(), report.warnings)
    report.dependencies.extend(layer.path for layer in below)
    as_they_were = [layer._replace(path=request.as_it_was(layer.path)) for layer in below]
    return mod, files_of([*as_they_were, mod])


def files_of(layers: Sequence[Mod]) -> dict[str, File]:
    """The files of these mods, each laid over those before it."""
    files: dict[str, File] = {}
    for layer in layers:
        for name, file in _files(layer.path):
            if name.endswith(".DELETED"):
                files = _without(files, name.removesuffix(".DELETED"))
            elif layer.name != GAME or not name.startswith(_SCRIPTS):
                files[name] = file
    return files


def find_mod(path: Path) -> Mod:
    """The mod at this path, or the game's own mod if the path is an install."""
    places = [path / inside for inside in _WITHIN_AN_INSTALL] if path.is_dir() else [path]
    for place in places:
        if mod := _mod_at(place):
            return mod
    raise MatchupsError(f"{path} has no mod.json. Name a mod of 0 A.D., or the game's own folder.")


def _without(files: Files, deleted: str) -> dict[str, File]:
    """The files that are left once a mod has deleted a file or a folder of a mod below it."""
    return {
        name: file for name, file in files.items() if name != deleted and not name.startswith(f"{deleted}/")
    }


def json_files(files: Files, folder: str) -> dict[str, File]:
    """The JSON files under the folder, in order, by their path from it without the suffix."""
    paths = sorted(path for path in files if path.startswith(folder) and path.endswith(".json"))
    return {path.removeprefix(folder).removesuffix(".json"): files[path] for path in paths}


def _archives(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(path.glob("*.zip"))


def _mod_at(path: Path) -> Mod | None:
    if (loose := path / "mod.json").is_file():
        return _mod(path, on_disk(loose))
    packed = (
        file for archive in _archives(path) for name, file in archive_files(archive) if name == "mod.json"
    )
    return next((_mod(path, file) for file in packed), None)


def _mod(path: Path, file: File) -> Mod:
    info = json_of(file)
    name = str(info.get("name", path.stem))
    needs = info.get("dependencies")
    # The title comes from its name, as its label is often a whole sentence.
    capitalised = name.title() if name.islower() else name
    title = "0 A.D." if name == GAME else tidy(re.sub("[-_]", " ", capitalised))
    version = tidy(str(info.get("version", "")))
    return Mod(path, name, title, version, list(map(str, needs)) if isinstance(needs, list) else [])


def _with_dependencies(mod: Mod, home: Path, seen: set[str], warnings: list[str]) -> Iterator[Mod]:
    """All that the mod depends on and then the mod itself, in the order in which the game loads them."""
    seen.add(mod.name)
    for written in mod.dependencies:
        name, _, version = re.split("([<>=]+|$)", written.replace(" ", ""), maxsplit=1)
        if name in seen:
            continue
        dependency = next(_named(name, home), None)
        if not dependency:
            raise MatchupsError(
                f"{mod.title} depends on {tidy(written)!r}, which is neither beside it nor installed. "
                f"Install it, or put its folder in {home.resolve().parent}."
            )
        if re.search("[^<>]=", written) and version != dependency.version:
            warnings.append(
                f"{mod.title} is for {tidy(written)}, but {dependency.path} is {dependency.version}."
            )
        yield from _with_dependencies(dependency, home, seen, warnings)
    yield mod


def _named(name: str, home: Path) -> Iterator[Mod]:
    """The mods with this name: first those beside `home`, and then those where the game is installed."""
    for folder in (home.resolve().parent, *(Path(place).expanduser() for place in _INSTALLS)):
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            try:
                is_likely = path.suffix == ".pyromod" or (path / "mod.json").is_file()
                mod = _mod_at(path) if is_likely or (path / f"{path.name}.zip").is_file() else None
            except (MatchupsError, OSError):
                continue  # A neighbour's faults are not this mod's.
            if mod and mod.name == name:
                yield mod


def _files(path: Path) -> Iterator[tuple[str, File]]:
    for archive in _archives(path):
        yield from (entry for entry in archive_files(archive) if entry[0].startswith(_WANTED))
    for folder in _WANTED if path.is_dir() else ():
        for file in filter(Path.is_file, sorted((path / folder).rglob("*"))):
            yield file.relative_to(path).as_posix(), on_disk(file)


def scripted_components(files: Files) -> set[str]:
    """The components that mods' scripts may change."""
    scripts = {
        word for name in files if name.startswith(_SCRIPTS) for word in re.findall(r"[A-Z][^\W_]*", name)
    }
    return scripts.difference(_STEERING)
