"""Finds the table of units in a file, and that of upgrades beside it."""

import json
from pathlib import Path

from matchups import limits
from matchups.errors import MatchupsError
from matchups.importers.isolation import isolated
from matchups.importers.records import UPGRADES, Request, is_upgrades_of
from matchups.importers.report import Report
from matchups.importers.sheet.books import read_book
from matchups.importers.sheet.columns import meaning_of
from matchups.importers.sheet.grid import Tab, read_text_tab, too_large
from matchups.importers.sheet.table import SheetTable, columns_of

_MOST_ROWS_ABOVE = 100


def read_tabs(path: Path, report: Report) -> list[Tab]:
    if path.stat().st_size > limits.SHEET_BYTES:
        raise too_large(path, f"{limits.SHEET_BYTES // 2**20} MB")
    is_text = path.suffix.lower() in (".csv", ".tsv", ".txt")
    return [read_text_tab(path, report)] if is_text else isolated(str(path), read_book, path)


def units_table(tabs: list[Tab], request: Request, report: Report) -> SheetTable:
    wanted = (request.chosen_set or "").lower()
    hidden = [tab for tab in tabs if tab.is_hidden and tab.name.lower() != wanted]
    if hidden:
        report.warnings.append(f"Hidden, and not read: tab {', '.join(repr(tab.name) for tab in hidden)}.")
    tabs = [tab for tab in tabs if tab not in hidden and tab.rows and tab.name.lower() != UPGRADES]
    found = [(tab, top) for tab in tabs if (top := _top(tab, request))]
    if not found:
        raise MatchupsError(_no_headings(tabs, request))
    chosen = [(tab, top) for tab, top in found if wanted in ("", tab.name.lower())]
    if len(chosen) != 1:
        names = ", ".join(repr(tab.name) for tab, _ in found)
        raise MatchupsError(
            f"{request.path} has units on these tabs: {names}. "
            "Choose one with --set, or 'source_set' in game.yaml."
        )
    return SheetTable(str(request.path), *chosen[0], request, meaning_of)


def upgrades_tab(tabs: list[Tab], path: Path, report: Report) -> tuple[Path, Tab] | None:
    """A tab of that name, or else a file."""
    beside = (file for file in sorted(path.parent.iterdir()) if is_upgrades_of(path, file) and file != path)
    found = next(((path, tab) for tab in tabs if tab.name.lower() == UPGRADES and not tab.is_hidden), None)
    if not found and (file := next(beside, None)):
        found = next(((file, tab) for tab in read_tabs(file, report)), None)
    return found if found and found[1].rows else None


def _top(tab: Tab, request: Request) -> int | None:
    for number in sorted(tab.rows)[:_MOST_ROWS_ABOVE]:
        keys = {
            m.column.key
            for column in columns_of(tab.rows[number], request, meaning_of)
            for m in column.meanings
            if m
        }
        if "hit_points" in keys and keys & {"name", "id"}:
            return number
    return None


def _no_headings(tabs: list[Tab], request: Request) -> str:
    lines = [f"{request.path} has no row of headings with both 'name' and 'hit_points' (or 'HP')."]
    rows = [tab.rows[number] for tab in tabs for number in sorted(tab.rows)[:10]]
    likely = max(
        rows,
        key=lambda cells: sum(isinstance(c, str) and not c[0].isdigit() for c in cells.values()),
        default={},
    )
    columns = [
        c
        for c in columns_of(likely, request, meaning_of)
        if isinstance(likely[c.place], str) and not any(c.meanings)
    ]
    if not columns:
        return f"{lines[0]} For an example, run: matchups init my-game --sheet"
    lines.append(
        "Say in game.yaml which is name, hit_points, damage, reload, range and a cost such as cost.gold:"
        "\n\ncolumns:"
    )
    return "\n".join(
        [*lines, *(f"  {json.dumps(column.heading, ensure_ascii=False)}: null" for column in columns)]
    )
