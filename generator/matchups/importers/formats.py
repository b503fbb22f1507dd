"""Recognises the format of a game, and hands it to the importer for that format."""

from matchups.errors import MatchupsError
from matchups.importers.records import Imported, Request
from matchups.importers.report import Report
from matchups.importers.sheet import convert as sheet
from matchups.importers.spring import convert as spring
from matchups.importers.ta import convert as ta

# Each has `recognises(path)` and `read(request, report)`. The first to recognise a path reads it.
_IMPORTERS = (sheet, spring, ta)


def read_game(request: Request, report: Report) -> Imported:
    if not request.path.exists():
        raise MatchupsError(f"{request.path} does not exist. Name the game's folder, archive or spreadsheet.")
    importer = next(importer for importer in _IMPORTERS if importer.recognises(request.path))
    imported: Imported = importer.read(request, report)
    if not imported.units:
        raise MatchupsError(
            "\n".join([*report.lines(details=True), f"{request.path} holds no readable unit."])
        )
    return imported
