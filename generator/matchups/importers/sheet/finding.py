"""Finds the table of units in a file, and that of upgrades beside it."""

from pathlib import Path
from typing import NamedTuple

from matchups import limits
from matchups.english import counted
from matchups.errors import MatchupsError, Place
from matchups.files import refuse_lfs_pointer
from matchups.importers.isolation import isolated
from matchups.importers.questions import TODO, Question, Unread, in_yaml
from matchups.importers.records import UPGRADES, Request, is_upgrades_of
from matchups.importers.report import Report
from matchups.importers.sheet.books import read_book
from matchups.importers.sheet.columns import is_ignored, meaning_of
from matchups.importers.sheet.from_json import json_tabs
from matchups.importers.sheet.grid import Tab, read_text_tab, text_of, too_large
from matchups.importers.sheet.layout import Layout
from matchups.importers.sheet.questions import Fault, OpenQuestions
from matchups.importers.sheet.suggestions import suggested_keys
from matchups.importers.sheet.table import Meanings, SheetTable, columns_of
from matchups.importers.sheet.upgrades import upgrade_meaning

_MOST_ROWS_ABOVE = 100
_MOST_NAMED = 8


class Tables(NamedTuple):
    units: SheetTable
    upgrades: SheetTable | None


class Kind(NamedTuple):
    """What a table is of."""

    meaning_of: Meanings
    telling_keys: frozenset[str]
    """A row of headings has one of these."""


class Likelihood(NamedTuple):
    """That a row is the headings of the table that we want. The greatest is the likeliest."""

    has_name_and_stat: bool
    may_have_stat: bool
    words: int
    """It decides only between rows that have neither."""


class Candidate(NamedTuple):
    likelihood: Likelihood
    tab: Tab
    top: int


_UNITS = Kind(meaning_of, frozenset({"hit_points"}))
_UPGRADES = Kind(upgrade_meaning, frozenset({"add", "multiply", "set"}))


def find_tables(request: Request, report: Report, open_questions: OpenQuestions) -> Tables:
    """The upgrades are in a tab of that name, or else in a file of that name."""
    path = request.path
    tabs = _tabs(path, request, report)
    own_upgrades = [tab for tab in tabs if tab.name.lower() == UPGRADES]
    units = _likeliest(
        path, [tab for tab in tabs if tab not in own_upgrades], request, _UNITS, open_questions
    )
    _refuse_units_in_columns(path, units)
    _ask_about_the_rest(path, units.tab, request, open_questions)

    files = _upgrade_files(path)
    if len(files) + len(own_upgrades) > 1:
        raise MatchupsError(f"{path} has upgrades in two places, such as {files[-1]}. Rename or delete one.")
    upgrades = None
    if files or own_upgrades:
        file = files[0] if files else path
        found = _likeliest(
            file, own_upgrades or _tabs(file, request, report), request, _UPGRADES, open_questions
        )
        if files:
            _ask_about_the_rest(file, found.tab, request, open_questions)
        upgrades = SheetTable(
            Layout(str(file), found.tab, found.top, request, open_questions), request, upgrade_meaning
        )
    return Tables(
        SheetTable(Layout(str(path), units.tab, units.top, request, open_questions), request, meaning_of),
        upgrades,
    )


def hidden_headings(request: Request) -> list[str]:
    """Those of the hidden columns that are left out, unless a column in sight holds the same stat."""
    found = []
    for table in filter(None, find_tables(request, Report(request.encoding), OpenQuestions())):
        in_sight = [meaning for column in table.columns for meaning in column.meanings if meaning]
        found += [heading for heading in table.layout.hidden_headings if meaning_of(heading) not in in_sight]
    return found


def _upgrade_files(path: Path) -> list[Path]:
    sheet = path / "*" if path.is_dir() else path
    return [file for file in sorted(sheet.parent.iterdir()) if is_upgrades_of(sheet, file) and file != path]


def _tabs(path: Path, request: Request, report: Report) -> list[Tab]:
    refuse_lfs_pointer(path)
    if path.is_dir() or path.suffix.lower() == ".json":
        return [tab for tab in json_tabs(path, request, report) if tab.rows]
    if path.stat().st_size > limits.SHEET_BYTES:
        raise too_large(path, f"{limits.SHEET_BYTES // 2**20} MB")
    is_text = path.suffix.lower() in (".csv", ".tsv", ".txt")
    book = [read_text_tab(path, report)] if is_text else isolated(str(path), read_book, path)
    filled = [tab for tab in book if tab.rows]
    tabs = [
        tab for tab in filled if not tab.is_hidden or tab.name.lower() == (request.chosen_set or "").lower()
    ]
    if hidden := len(filled) - len(tabs):
        report.warnings.append(f"{path} has {counted(hidden, 'hidden tab')}, which Matchups never reads.")
    return [tab._replace(beside=[other.name for other in tabs if other is not tab]) for tab in tabs]


def _likeliest(
    path: Path, tabs: list[Tab], request: Request, kind: Kind, open_questions: OpenQuestions
) -> Candidate:
    """The tab and the row of the headings. A table that is only likely gets its questions."""
    if not tabs:
        raise MatchupsError(f"{path} has no table. For an example, run: matchups init my-game --sheet")
    skipped = {name.lower() for name in request.skip}
    candidates = [_best_row(tab, request, kind) for tab in tabs]
    wanted = (request.chosen_set or "").lower() if kind is _UNITS else ""
    if chosen := [one for one in candidates if wanted and one.tab.name.lower() == wanted]:
        return chosen[0]
    candidates = [one for one in candidates if one.tab.name.lower() not in skipped] or candidates
    best = max(one.likelihood for one in candidates)
    likely = [one for one in candidates if one.likelihood == best]
    if len(likely) > 1 or wanted:
        names = [one.tab.name for one in likely]
        what = f"has no table called {wanted[:40]!r}" if wanted else "has several tables"
        remedy = (
            f"Choose one of {in_yaml(names[:_MOST_NAMED])} with 'source_set' in game.yaml, or with --set."
        )
        if kind is _UNITS:
            open_questions.ask(
                Question("", "source_set", TODO, f"One of {in_yaml(names[:_MOST_NAMED])}", names)
            )
        else:
            remedy = f"Of {in_yaml(names[:_MOST_NAMED])}, name all but one under 'skip'."
        open_questions.fault("it", Fault(Place(str(path)), "", what, remedy))
        open_questions.raise_any()
    return likely[0]


def _best_row(tab: Tab, request: Request, kind: Kind) -> Candidate:
    tops = [1] if tab.records is not None else sorted(tab.rows)[:_MOST_ROWS_ABOVE]
    candidates = (Candidate(_likelihood(tab, top, request, kind), tab, top) for top in tops)
    return max(candidates, key=lambda one: one.likelihood)


def _likelihood(tab: Tab, top: int, request: Request, kind: Kind) -> Likelihood:
    columns = columns_of(tab.rows[top], request, kind.meaning_of)
    keys = {key.key for column in columns for key in column.keys}
    if keys & kind.telling_keys and keys & {"name", "id"}:
        return Likelihood(has_name_and_stat=True, may_have_stat=True, words=0)
    suggested = {key for column in columns for key in suggested_keys(column.heading)}
    if (keys | suggested) & kind.telling_keys:
        return Likelihood(has_name_and_stat=False, may_have_stat=True, words=0)
    words = sum(isinstance(cell, str) and not cell[:1].isdigit() for cell in tab.rows[top].values())
    return Likelihood(has_name_and_stat=False, may_have_stat=False, words=words)


def _refuse_units_in_columns(path: Path, found: Candidate) -> None:
    """In such a sheet, our keys run down the first column."""
    rows = found.tab.rows
    left = min(place for cells in rows.values() for place in cells)
    down_the_side = [meaning_of(text_of(cells.get(left, ""))) for cells in rows.values()]
    keys = {meaning.column.key for meaning in down_the_side if meaning}
    if not found.likelihood.has_name_and_stat and "hit_points" in keys and len(keys) > 1:
        raise MatchupsError(
            f"{path}:{min(rows)}: this table has a column for each unit, and Matchups needs a row for each. "
            "Copy the table, and paste it into a new sheet with 'Paste special' and 'Transpose'."
        )


def _ask_about_the_rest(path: Path, tab: Tab, request: Request, open_questions: OpenQuestions) -> None:
    """The other tabs of a workbook, the other keys of JSON, or the other files of a folder."""
    skipped = {name.lower().replace("\\", "/").strip("/") for name in request.skip} | {UPGRADES}
    for name in tab.beside:
        if name.lower().strip("/") not in skipped and not is_ignored(name.rpartition(".")[2]):
            remedy = "If it can be left out, name it under 'skip'."
            if tab.records is not None:
                remedy += " To read it too, write a 'source_filter'."
            open_questions.fault(
                repr(name[:60]), Fault(Place(str(path)), "", "is not read", remedy), str(path)
            )
            open_questions.unread.append(Unread("skip", name))
