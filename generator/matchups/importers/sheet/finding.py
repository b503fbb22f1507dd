"""Finds the table of units in a file, and that of upgrades beside it."""

from pathlib import Path

from matchups import limits
from matchups.errors import MatchupsError
from matchups.files import refuse_lfs_pointer
from matchups.importers.isolation import isolated
from matchups.importers.records import UPGRADES, Request, is_upgrades_of
from matchups.importers.report import Report
from matchups.importers.sheet.books import read_book
from matchups.importers.sheet.columns import guess_at, meaning_of
from matchups.importers.sheet.from_json import read_json
from matchups.importers.sheet.grid import Tab, read_text_tab, too_large
from matchups.importers.sheet.table import Meanings, SheetTable, columns_of
from matchups.importers.sheet.upgrades import upgrade_meaning

_MOST_ROWS_ABOVE = 100


def find_tables(request: Request, report: Report) -> tuple[SheetTable, SheetTable | None]:
    """Of units, and of upgrades: a tab of that name, or else a file."""
    path, wanted = request.path, (request.chosen_set or "").lower()
    tabs = _tabs(path, report, wanted)
    research = [tab for tab in tabs if tab.name.lower() == UPGRADES]
    units = _table(path, [tab for tab in tabs if tab not in research], wanted, request, meaning_of)
    beside = sorted((path if path.is_dir() else path.parent).iterdir())
    files = [
        file
        for file in beside
        if is_upgrades_of(path / "*" if path.is_dir() else path, file) and file != path
    ]
    if len(files) + len(research) > 1:
        raise MatchupsError(f"{path} has upgrades in two places, such as {files[-1]}. Rename or delete one.")
    path, research = (files[0], _tabs(files[0], report, "")) if files else (path, research)
    return units, _table(path, research, "", request, upgrade_meaning) if research else None


def hidden_headings(request: Request) -> list[str]:
    """Those of the hidden columns that are left out, unless a column in sight holds the same stat."""
    found = []
    for table in filter(None, find_tables(request, Report(request.encoding))):
        in_sight = [meaning for column in table.columns for meaning in column.meanings if meaning]
        found += [heading for heading in table.hidden_headings if meaning_of(heading) not in in_sight]
    return found


def _tabs(path: Path, report: Report, wanted: str) -> list[Tab]:
    refuse_lfs_pointer(path)
    if path.is_dir() or path.suffix.lower() == ".json":
        return read_json(path, report)
    if path.stat().st_size > limits.SHEET_BYTES:
        raise too_large(path, f"{limits.SHEET_BYTES // 2**20} MB")
    is_text = path.suffix.lower() in (".csv", ".tsv", ".txt")
    tabs = [read_text_tab(path, report)] if is_text else isolated(str(path), read_book, path)
    if hidden := [tab for tab in tabs if tab.is_hidden and tab.name.lower() != wanted]:
        report.warnings.append(f"Hidden, and not read: tab {', '.join(repr(tab.name) for tab in hidden)}.")
    return [tab for tab in tabs if tab.rows and tab not in hidden]


def _table(path: Path, tabs: list[Tab], wanted: str, request: Request, meanings: Meanings) -> SheetTable:
    """The tab and the row whose headings are likeliest. One that is only likely gets its questions."""
    needed = {"hit_points"} if meanings is meaning_of else {"add", "multiply", "set"}

    def likelihood(tab: Tab, top: int) -> tuple[int, int]:
        columns = columns_of(tab.rows[top], request, meanings)
        keys = {m.column.key for column in columns for m in column.meanings if m}
        guessed = {m.column.key for column in columns if (m := meanings(guess_at(column.heading)))}
        words = sum(isinstance(cell, str) and not cell[0].isdigit() for cell in tab.rows[top].values())
        return (
            (2, 0) if keys & needed and keys & {"name", "id"} else (1, 0) if guessed & needed else (0, words)
        )

    tops = [
        (tab, max(sorted(tab.rows)[:_MOST_ROWS_ABOVE], key=lambda top: likelihood(tab, top))) for tab in tabs
    ]
    best = max((likelihood(*entry) for entry in tops), default=None)
    likely = [(tab, top) for tab, top in tops if likelihood(tab, top) == best]
    chosen = [(tab, top) for tab, top in tops if tab.name.lower() == wanted] if wanted else likely
    if not tops:
        raise MatchupsError(f"{path} has no table. For an example, run: matchups init my-game --sheet")
    if len(chosen) != 1:
        names = ", ".join(repr(tab.name) for tab, _ in likely)
        remedy = (
            "Choose one with --set, or 'source_set' in game.yaml"
            if "hit_points" in needed
            else "Hide all but one"
        )
        raise MatchupsError(f"{path} has a table under each of these: {names}. {remedy}.")
    return SheetTable(str(path), *chosen[0], request, meanings)
