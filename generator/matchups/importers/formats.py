"""Recognises the format of a game, and loads the importer for that format alone."""

import json
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.importers.factors import with_bare_factors, with_certain_factors
from matchups.importers.filtered.shape import has_our_shape
from matchups.importers.json_text import read_json
from matchups.importers.records import SHEETS, Imported, Request
from matchups.importers.report import Note, Report
from matchups.repeats import sentences_once


class _Format(NamedTuple):
    suffixes: tuple[str, ...]
    """The endings of the files that are in this format."""
    marks: tuple[str, ...]
    """A folder is in this format if one of these patterns matches something in it."""


_MOST_FILES_SAMPLED = 20
_LARGEST_FILE_SAMPLED = 16 * 2**20
# The formats by the package of their importer. The first that fits a path reads it.
_FORMATS = {
    "sheet": _Format(suffixes=SHEETS, marks=()),
    "spring": _Format(
        suffixes=(".sdz", ".sd7", ".sdp"),
        marks=(
            "modinfo.lua",
            "*.sd[dz7p]",
            "games/*.sd?",
            "packages/*.sdp",
            "data/games/*.sd?",
            "data/packages/*.sdp",
            "json_export",
        ),
    ),
    "zero_ad": _Format(
        suffixes=(".pyromod", ".zip"),
        marks=(
            "mod.json",
            "public.zip",
            "public/*.zip",
            "public/mod.json",
            "mods/public",
            "data/mods/public",
            "binaries/data/mods/public",
        ),
    ),
    "ta": _Format(
        suffixes=(".hpi", ".ufo", ".ccx", ".gp3"),
        marks=("*.hpi", "*.ufo", "*.ccx", "*.gp3", "*.fbi", "*/*.fbi"),
    ),
}


def _importer_for(path: Path) -> str | None:
    """The importer that a file's ending, or a folder's content, calls for."""
    if path.name == "json_export":
        return "spring"
    if path.is_file():
        return next((name for name, form in _FORMATS.items() if path.suffix.lower() in form.suffixes), None)
    for name, form in _FORMATS.items():
        if any(next(path.glob(_in_any_case(mark)), None) for mark in form.marks):
            return name
    return _importer_for_json_in(path)


def _importer_for_json_in(folder: Path) -> str | None:
    """Looks into the first few JSON files of a folder that has no other mark."""
    files = sorted(folder.glob(_in_any_case("*.json")))[:_MOST_FILES_SAMPLED]
    contents = [
        file.read_bytes() for file in files if file.is_file() and file.stat().st_size < _LARGEST_FILE_SAMPLED
    ]
    # An export of Beyond All Reason may have been renamed.
    if contents and b'"wDefs"' in contents[0]:
        return "spring"
    return "sheet" if any(re.search(rb"(?i)hp|health|hit_?points", content) for content in contents) else None


def _in_any_case(pattern: str) -> str:
    """A glob pattern that ignores letter case. One that already has brackets stays as it is."""
    if "[" in pattern:
        return pattern
    return "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in pattern)


def is_game(path: Path) -> bool:
    return bool(_importer_for(path))


def not_a_game(path: Path) -> str:
    """The sentences that tell a user why this path cannot be imported, and what could be."""
    if not path.exists():
        return "It does not exist. Name a data folder, a game's folder or archive, or a spreadsheet."
    return (
        "It is no game that Matchups can read. It looked for:\n"
        f"  a table of units: {', '.join(SHEETS)}, or a folder of JSON files\n"
        "  Spring or Recoil: modinfo.lua, an .sdd, .sdz, .sd7 or .sdp, or a json_export folder\n"
        "  0 A.D.: mod.json, a .pyromod, or mods/public\n"
        "  Total Annihilation: an .hpi, .ufo, .ccx or .gp3, or a folder of .fbi files\n"
        "Name one of those, or start a game with 'matchups init'."
    )


def is_in_our_format(request: Request) -> bool:
    """Whether the source is JSON that has our shape, as it is or through a filter."""
    if request.filter:
        return True
    is_table = request.columns or request.chosen_set
    if is_table or request.path.suffix.lower() != ".json" or not request.path.is_file():
        return False
    return has_our_shape(read_json(request.path, Report(request.encoding)).value)


def _importer_for_request(request: Request) -> str | None:
    if is_in_our_format(request):
        return "filtered"
    is_table = request.columns and any(request.path.glob("*.json"))
    return _importer_for(request.path) or ("sheet" if is_table else None)


def read_game(request: Request, report: Report) -> Imported:
    name = _importer_for_request(request)
    if not name:
        raise MatchupsError(f"{request.path} cannot be read. {not_a_game(request.path)}")
    if request.options and name != "spring":
        raise MatchupsError(
            f"--option is for Spring games, and {request.path} has no modinfo.lua. Leave it out."
        )
    imported: Imported = import_module(f"matchups.importers.{name}.convert").read(request, report)
    _refuse_broken_files(report.notes.get(Note.UNREADABLE_FILE, ()), request.skip)
    if not imported.units:
        raise MatchupsError(
            "\n".join([*report.lines(details=True), f"{request.path} holds no readable unit."])
        )
    # What a filter gives is the user's own writing in our format, as YAML is.
    return with_bare_factors(imported) if name == "filtered" else with_certain_factors(imported)


def _refuse_broken_files(faults: Sequence[str], skip: Sequence[str]) -> None:
    """Stops at a broken file that `skip` does not name, since its unit would otherwise just vanish."""
    unskipped = [fault for fault in faults if not any(name.lower() in fault.lower() for name in skip)]
    if not unskipped:
        return
    remedy = (
        "The game cannot read that either. Fix it, or do without it, with 'import --skip' or with "
        "this line in the game.yaml that has the game as its 'source':"
    )
    names = [*skip, *map(_file_name_in, unskipped)]
    raise MatchupsError("\n".join([*sentences_once(unskipped), remedy, f"skip: {json.dumps(names)}"]))


def _file_name_in(fault: str) -> str:
    """The bare name of the file that a message such as "units/tank.lua:3: ..." starts with."""
    path = re.split(r":[ \d]", fault)[0]
    return re.split(r"[/\\]", path)[-1]
