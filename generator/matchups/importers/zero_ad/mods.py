"""Finds the mod that a path means, and lays its files over those of the mods that it depends on."""

import json
import re
from collections.abc import Iterator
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
_GAME = "0ad"
_STEERING = "UnitAI", "Formation"
_INSIDE = "garrison", "garrisonedUnits", "turretedUnits"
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
        found = json.loads(content_of(file), strict=False)
    except (ValueError, RecursionError) as error:
        line, fault = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise MatchupsError(f"{file.shown}:{line}: this is not JSON ({fault}). Fix it.") from None
    if not isinstance(found, dict):
        raise MatchupsError(f"{file.shown}:1: this is not a JSON object. Put it in {{ and }}.")
    return found


class Mod(NamedTuple):
    path: Path
    name: str
    title: str
    version: str
    dependencies: list[str]


def open_game(request: Request, report: Report) -> tuple[Mod, dict[str, File]]:
    """The mod, and the files that the game would see. Of the scripts, only those that mods add."""
    path, home = request.path, request.home or request.path
    places = (path / inside for inside in _WITHIN_AN_INSTALL) if path.is_dir() else [path]
    if not (mod := next(filter(None, map(_mod_at, places)), None)):
        raise MatchupsError(f"{path} has no mod.json. Name a mod of 0 A.D., or the game's own folder.")
    files: dict[str, File] = {}
    for layer in _with_dependencies(mod, home / mod.path.relative_to(path), set(), report.warnings):
        report.dependencies += [layer.path] * (layer is not mod)
        for name, file in _files(layer.path if layer is mod else request.as_it_was(layer.path)):
            if name.endswith(".DELETED"):
                gone = name.removesuffix(".DELETED")
                files = {n: f for n, f in files.items() if n != gone and not n.startswith(f"{gone}/")}
            elif layer.name != _GAME or not name.startswith(_SCRIPTS):
                files[name] = file
    return mod, files


def json_files(files: Files, folder: str) -> dict[str, File]:
    """Those under the folder, in order, by their path from it without the suffix."""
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
    name, needs = str(info.get("name", path.stem)), info.get("dependencies")
    # Its label is often a whole sentence.
    title = "0 A.D." if name == _GAME else tidy(re.sub("[-_]", " ", name.title() if name.islower() else name))
    version = tidy(str(info.get("version", "")))
    return Mod(path, name, title, version, list(map(str, needs)) if isinstance(needs, list) else [])


def _with_dependencies(mod: Mod, home: Path, seen: set[str], warnings: list[str]) -> Iterator[Mod]:
    seen.add(mod.name)
    for written in mod.dependencies:
        name, _, version = re.split("([<>=]+|$)", written.replace(" ", ""), maxsplit=1)
        if name in seen:
            continue
        if not (found := next(_named(name, home), None)):
            raise MatchupsError(
                f"{mod.title} depends on {tidy(written)!r}, which is neither beside it nor installed. "
                f"Install it, or put its folder in {home.resolve().parent}."
            )
        if re.search("[^<>]=", written) and version != found.version:
            warnings.append(f"{mod.title} is for {tidy(written)}, but {found.path} is {found.version}.")
        yield from _with_dependencies(found, home, seen, warnings)
    yield mod


def _named(name: str, home: Path) -> Iterator[Mod]:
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


def extra_rules(files: Files) -> set[str]:
    """The components that mods' scripts may change, and the auras that can act in the open."""
    scripts = {w for name in files if name.startswith(_SCRIPTS) for w in re.findall(r"[A-Z][^\W_]*", name)}
    auras = json_files(files, "simulation/data/auras/")
    outside = {name for name, file in auras.items() if json_of(file).get("type") not in _INSIDE}
    return scripts.difference(_STEERING) | outside
