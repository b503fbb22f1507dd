"""Finds the installed engine, and checks that it is of the same release as the game's data."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from matchups.engines.process import without_network
from matchups.engines.staging import EngineError
from matchups.importers.cleaning import tidy
from matchups.importers.zero_ad.mods import GAME, Mod

_NAME = "pyrogenesis"
_WITHIN_AN_INSTALL = "", "system", "binaries/system"
_USUAL_FOLDERS = "/usr/games", "/usr/local/games"
_PATIENCE_SECONDS = 30


class Program(NamedTuple):
    path: Path
    version: str


def find_program(layers: Sequence[Mod], given: Path | None) -> Program:
    """The first engine that fits the game. `given` is the program, or a folder that holds it."""
    if sys.platform != "linux":
        raise EngineError(
            "0 A.D. can be measured only on Linux, as elsewhere its engine would write to your own settings. "
            "Run this command on Linux, and copy measured.csv back."
        )
    paths = _at(given) if given else _installed(layers)
    if not paths:
        where = f"at {given}" if given else "installed"
        raise EngineError(
            f"The engine of 0 A.D., {_NAME}, is not {where}. "
            "Install 0 A.D., or give the program or its folder with --engine."
        )
    data = next((layer for layer in layers if layer.name == GAME), None)
    if data is None:
        return Program(paths[0], _version_of(paths[0]))
    for path in paths:
        program = Program(path, _version_of(path))
        if data.version == program.version:
            return program
    raise EngineError(
        f"{program.path} is the engine of 0 A.D. {program.version}, but {data.path} is {data.version}. "
        "Install the engine of that release, or give it with --engine."
    )


def _at(place: Path) -> list[Path]:
    paths = [place / inside / _NAME for inside in _WITHIN_AN_INSTALL] if place.is_dir() else [place]
    return [path.absolute() for path in paths if path.is_file()]


def _installed(layers: Sequence[Mod]) -> list[Path]:
    """The engines beside the game's data come first, as they are the likeliest to fit it."""
    # In a build from source, the data is in binaries/data/mods/public and the engine in binaries/system.
    beside = [layer.path.resolve().parent.parent.parent / "system" for layer in layers if layer.name == GAME]
    folders = [*map(str, beside), *os.get_exec_path(), *_USUAL_FOLDERS]
    found = (shutil.which(_NAME, path=folder) for folder in folders)
    return list(dict.fromkeys(Path(path).absolute() for path in found if path))


def _version_of(path: Path) -> str:
    try:
        with TemporaryDirectory() as home:
            answer = subprocess.run(
                [*without_network(), path, "-version"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=environment_in(Path(home)),
                timeout=_PATIENCE_SECONDS,
                check=False,
            )
    except subprocess.TimeoutExpired:
        raise EngineError(
            f"{path} does not say its version. Give the program {_NAME} with --engine."
        ) from None
    version = re.search(rb"Pyrogenesis (\d[\w.]*)", answer.stdout)
    if not version:
        said = tidy(answer.stderr.decode(errors="replace")) or "it gives no version"
        raise EngineError(
            f"{path} does not run as the engine of 0 A.D. ({said}). Give {_NAME} with --engine."
        )
    return version[1].decode()


def environment_in(home: Path) -> dict[str, str]:
    """The engine keeps its settings, cache, logs and replays under this folder."""
    return {"HOME": str(home), "PATH": os.defpath}
