"""Finds the Spring engine that is installed."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from matchups.engines.process import without_network
from matchups.engines.staging import EngineError

_HEADLESS = "spring-headless.exe" if os.name == "nt" else "spring-headless"
_SYSTEM_FOLDERS = ("/usr/games", "/usr/local/games", "/usr/local/bin")
# Lobbies keep each version of the engine in a folder of its own, under `engine` in one of these.
_PLAYERS_FOLDERS = ("~/.spring", "~/.config/spring", "~/Documents/My Games/Spring")
# Where the engine's own archives may be, from the folder of its program.
_DATA_FOLDERS = (".", "../share/games/spring", "../share/spring")
_VERSION_SECONDS = 30


class Program(NamedTuple):
    path: Path
    data: Path
    """The folder that holds the engine's own archives, under base/."""
    version: str


def find_program(given: Path | None, game: Path) -> Program:
    """The engine at `given`, or else the one that is installed beside the game or on this system."""
    path = _program_at(given) if given else next(_installed(game), None)
    if not path:
        raise EngineError(
            f"The Spring engine is not installed, or its {_HEADLESS} was not found. Install it, on Debian "
            "with 'apt install spring', or name its folder with --engine."
        )
    path = path.resolve()
    folders = [(path.parent / name).resolve() for name in _DATA_FOLDERS]
    data = next((folder for folder in folders if (folder / "base/springcontent.sdz").is_file()), None)
    if not data:
        raise EngineError(
            f"{path} is not a whole Spring engine, as it has no base/springcontent.sdz. "
            "Install the engine again, or name another with --engine."
        )
    return Program(path, data, _version_of(path))


def environment_in(folder: Path) -> dict[str, str]:
    """An environment in which the folder is the engine's home."""
    needed = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    return needed | {"HOME": str(folder), "USERPROFILE": str(folder)}


def _program_at(given: Path) -> Path:
    """Only the headless program runs with no window, so it stands in for the usual one beside it."""
    is_usual_program = given.is_file() and given.stem.lower() == "spring"
    if given.is_file() and not is_usual_program:
        return given
    folder = given.parent if is_usual_program else given
    for path in (folder / _HEADLESS, folder / "bin" / _HEADLESS, *_in_lobby_folder(folder)):
        if path.is_file():
            return path
    raise EngineError(f"{folder} has no {_HEADLESS}. Make --engine name that program, or its folder.")


def _installed(game: Path) -> Iterator[Path]:
    # A game that a lobby installed was made for the engine that came with it.
    if game.parent.name in ("games", "packages"):
        yield from _in_lobby_folder(game.parent.parent)
    if found := shutil.which(_HEADLESS, path=os.pathsep.join([*os.get_exec_path(), *_SYSTEM_FOLDERS])):
        yield Path(found)
    for folder in _PLAYERS_FOLDERS:
        yield from _in_lobby_folder(Path(os.path.expanduser(folder)))  # noqa: PTH111 - There may be no home.


def _in_lobby_folder(folder: Path) -> list[Path]:
    """The engines that a lobby has downloaded, the latest first."""
    programs = [*folder.glob(f"engine/*/{_HEADLESS}"), *folder.glob(f"engine/*/*/{_HEADLESS}")]
    return sorted(programs, key=lambda path: path.stat().st_mtime, reverse=True)


def _version_of(path: Path) -> str:
    remedy = f"Make --engine name a {_HEADLESS} that runs on this system."
    with TemporaryDirectory(prefix="matchups-engine-") as folder:
        try:
            answer = subprocess.run(
                [*without_network(), str(path), "--version"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                cwd=folder,
                env=environment_in(Path(folder)),
                timeout=_VERSION_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise EngineError(f"{path} does not run ({error}). {remedy}") from None
    version = re.search(rb"(?i)(?:spring|recoil).* version ([\w.-]+)", answer.stdout)
    if not version:
        raise EngineError(f"{path} does not answer --version as the Spring engine does. {remedy}")
    return version[1].decode()
