"""Recognises the format of a game, and loads the importer for that format alone."""

import json
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from matchups.errors import MatchupsError
from matchups.importers.filtered.shape import has_our_shape
from matchups.importers.json_text import read_json
from matchups.importers.records import SHEETS, Imported, Request
from matchups.importers.report import Note, Report
from matchups.repeats import sentences_once

_MOST_FILES_SAMPLED = 20
# Each importer, with the suffixes of its files and what marks its folders. The first that fits reads a path.
_FORMATS = {
    "sheet": (SHEETS, ()),
    "spring": (
        (".sdz", ".sd7", ".sdp"),
        (
            "modinfo.lua",
            "*.sd[dz7p]",
            "games/*.sd?",
            "packages/*.sdp",
            "data/games/*.sd?",
            "data/packages/*.sdp",
            "json_export",
        ),
    ),
    "zero_ad": (
        (".pyromod", ".zip"),
        (
            "mod.json",
            "public.zip",
            "public/*.zip",
            "public/mod.json",
            "mods/public",
            "data/mods/public",
            "binaries/data/mods/public",
        ),
    ),
    "ta": ((".hpi", ".ufo", ".ccx", ".gp3"), ("*.hpi", "*.ufo", "*.ccx", "*.gp3", "*.fbi", "*/*.fbi")),
}


def _importer_for(path: Path) -> str | None:
    if path.name == "json_export":
        return "spring"
    if path.is_file():
        return next(
            (name for name, (suffixes, _) in _FORMATS.items() if path.suffix.lower() in suffixes), None
        )
    for name, (_, marks) in _FORMATS.items():
        if any(next(path.glob(_in_any_case(mark)), None) for mark in marks):
            return name
    files = sorted(path.glob(_in_any_case("*.json")))[:_MOST_FILES_SAMPLED]
    contents = [file.read_bytes() for file in files if file.is_file() and file.stat().st_size < 2**24]
    # An export of Beyond All Reason may have been renamed.
    if contents and b'"wDefs"' in contents[0]:
        return "spring"
    return "sheet" if any(re.search(rb"(?i)hp|health|hit_?points", content) for content in contents) else None


def _in_any_case(pattern: str) -> str:
    return "".join(f"[{c}{c.upper()}]" if c.isalpha() and "[" not in pattern else c for c in pattern)


def is_game(path: Path) -> bool:
    return bool(_importer_for(path))


def not_a_game(path: Path) -> str:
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


def _importer_of(request: Request) -> str | None:
    if is_in_our_format(request):
        return "filtered"
    is_table = request.columns and any(request.path.glob("*.json"))
    return _importer_for(request.path) or ("sheet" if is_table else None)


def read_game(request: Request, report: Report) -> Imported:
    name = _importer_of(request)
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
    return imported


def _refuse_broken_files(faults: Sequence[str], skip: Sequence[str]) -> None:
    """A unit whose file is broken would otherwise just vanish."""
    if new := [fault for fault in faults if not any(name.lower() in fault.lower() for name in skip)]:
        names = [re.split(r"[/\\]", re.split(r":[ \d]", fault)[0])[-1] for fault in new]
        remedy = (
            "The game cannot read that either. Fix it, or do without it, with 'import --skip' or with "
            "this line in the game.yaml that has the game as its 'source':"
        )
        raise MatchupsError("\n".join([*sentences_once(new), remedy, f"skip: {json.dumps([*skip, *names])}"]))
