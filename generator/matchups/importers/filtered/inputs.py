"""Reads what a filter is given: one JSON file, or all those of a folder."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from matchups import limits
from matchups.errors import MatchupsError
from matchups.files import MANIFEST, on_disk
from matchups.importers.json_text import read_json
from matchups.importers.report import Report


def read_input(source: Path, skip: Sequence[str], report: Report) -> Any:
    """A file's value, or a mapping from each file's path within the folder to its value."""
    if not source.is_dir():
        return read_json(source, report, limits.FILTER_BYTES).value
    names = [name for name in sorted(_json_files(source, skip)) if not _is_skipped(name, skip)]
    if not names:
        raise MatchupsError(f"{source} holds no .json file for the filter. Correct 'source' or 'skip'.")
    if sum(on_disk(source / name).size for name in names) > limits.FILTER_BYTES:
        raise MatchupsError(
            f"The JSON files of {source} are over the limit of {limits.FILTER_BYTES // 2**20} MB together. "
            "List those that the filter does not need under 'skip' in game.yaml."
        )
    return {name: _value_of(source / name, report) for name in names}


def _value_of(file: Path, report: Report) -> Any:
    try:
        return read_json(file, report, limits.FILTER_BYTES).value
    except MatchupsError as error:
        raise MatchupsError(
            f"{error}\nIf the filter does not need this file, list it under 'skip' in game.yaml."
        ) from None


def _json_files(source: Path, skip: Sequence[str]) -> Iterator[str]:
    """Passes over what is hidden, and over a site that was built in the folder."""
    visited = set()
    for parent, folders, files in os.walk(source, onerror=_refuse_unreadable, followlinks=True):
        real = Path(parent).resolve()
        if real in visited or MANIFEST in files:
            folders.clear()
            continue
        visited.add(real)
        within = Path(parent).relative_to(source)
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".") and not _is_skipped((within / name).as_posix(), skip)
        ]
        for name in files:
            if name.lower().endswith(".json") and not name.startswith("."):
                yield (within / name).as_posix()


def _is_skipped(name: str, skip: Sequence[str]) -> bool:
    """An entry of `skip` is a path or a bare name, of a file or a folder, and may hold wildcards."""
    path = PurePosixPath(name.lower())
    patterns = [PurePosixPath(entry.lower().replace("\\", "/")).as_posix() for entry in skip]
    return any(
        spelling == pattern or fnmatchcase(spelling, pattern)
        for pattern in patterns
        for spelling in (path.as_posix(), path.name)
    )


def _refuse_unreadable(error: OSError) -> None:
    raise MatchupsError(
        f"{error.filename} cannot be read ({error.strerror}). "
        "Check its permissions, or list it under 'skip' in game.yaml."
    )
