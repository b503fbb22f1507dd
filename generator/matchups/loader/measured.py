"""Reads measured.csv, the record of the fights that `matchups measure` played in the engine."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import cast

from matchups import limits
from matchups.decoding import decode
from matchups.errors import Place, Problems
from matchups.files import File
from matchups.loader.folder import DataFolder
from matchups.plays import COLUMNS, FILE, Kiter, Play, Setup, Squads

_ARMY = r"[^,:]+:[1-9][0-9]{0,3}(,[^,:]+:[1-9][0-9]{0,3})*"
_PERCENTAGE = r"100|[0-9]{1,2}"
_PATTERNS = {
    "left": _ARMY,
    "right": _ARMY,
    "kites": "left|right|",
    "left_health": _PERCENTAGE,
    "right_health": _PERCENTAGE,
    "engine": ".*",
    "fingerprint": "[0-9a-f]+(-[0-9a-f]+)+",
}
# The marks of a conflict in git, and a second header.
_NO_FIGHT_AT_ALL = "<<<<<<<", "|||||||", "=======", ">>>>>>>", "left"
_REPLAY = "Delete this line, and 'matchups measure' will play that fight again."


def read_plays(folders: list[DataFolder], problems: Problems) -> tuple[Play, ...]:
    """The plays in every layer's file, the oldest first. A patch inherits those of its base."""
    files = [file for folder in folders for name, file in folder.files.items() if name.lower() == FILE]
    return tuple(play for file in files for play in _plays_in(file, problems))


def _plays_in(file: File, problems: Problems) -> Iterator[Play]:
    reader = csv.DictReader(StringIO(decode(file.read()).text, newline=""))
    try:
        if not set(COLUMNS) <= set(reader.fieldnames or COLUMNS):
            message = f"this is not the file that 'matchups measure' writes, which starts {','.join(COLUMNS)}"
            remedy = "Restore it from git, or save it with commas. If it is a file of your own, rename it."
            problems.error(Place(file.shown), message, remedy)
            return
        for row in reader:
            place = Place(file.shown, reader.line_num)
            if reader.line_num > limits.MEASURED_FIGHTS:
                problems.error(place, f"it has over {limits.MEASURED_FIGHTS:,} fights", "Delete the oldest.")
                return
            yield from _play_in({key: (row[key] or "").strip() for key in COLUMNS}, place, problems)
    except csv.Error as error:
        problems.error(Place(file.shown, reader.line_num), f"this line cannot be read ({error})", _REPLAY)


def _play_in(cells: dict[str, str], place: Place, problems: Problems) -> Iterator[Play]:
    """The row's play, unless the row is blank or has a fault."""
    if not any(cells.values()):
        return
    if cells["left"].startswith(_NO_FIGHT_AT_ALL) and not re.fullmatch(_ARMY, cells["left"]):
        problems.error(place, "this line is left over from a merge", "Delete it, and keep both sides' rows.")
        return
    for column, pattern in _PATTERNS.items():
        if not re.fullmatch(pattern, cells[column]):
            problems.error(place, f"'{column}' cannot be {cells[column][:40]!r}", _REPLAY)
            return
    setup = Setup(_squads(cells["left"]), _squads(cells["right"]), cast("Kiter", cells["kites"]))
    fingerprints = tuple(cells["fingerprint"].split("-"))
    if len(fingerprints) != len(setup.ids):
        problems.error(place, "'fingerprint' does not have a part for each unit", _REPLAY)
        return
    yield Play(setup, int(cells["left_health"]), int(cells["right_health"]), cells["engine"], fingerprints)


def _squads(written: str) -> Squads:
    squads = (squad.split(":") for squad in written.split(","))
    return tuple((name, int(count)) for name, count in squads)
