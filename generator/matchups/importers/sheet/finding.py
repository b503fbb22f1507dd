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
    """Whether a table holds units or upgrades, and so how its headings are read."""

    meaning_of: Meanings
    telling_keys: frozenset[str]
    """A row of headings has one of these."""


class Likelihood(NamedTuple):
    """How likely a row is to be the headings of the table that we want. The greatest is the likeliest."""

    has_name_and_stat: bool
    may_have_stat: bool
    words: int
    """How many cells hold words. It decides only between rows that name no stat."""


class Candidate(NamedTuple):
    """The row of a tab that is likeliest to hold its headings. `top` is that row's number."""

    likelihood: Likelihood
    tab: Tab
    top: int


_UNITS = Kind(meaning_of, frozenset({"hit_points"}))
_UPGRADES = Kind(upgrade_meaning, frozenset({"add", "multiply", "set"}))


def find_tables(request: Request, report: Report, open_questions: OpenQuestions) -> Tables:
    path = request.path
    tabs = _tabs(path, request, report)
    upgrade_tabs = [tab for tab in tabs if tab.name.lower() == UPGRADES]
    other_tabs = [tab for tab in tabs if tab.name.lower() != UPGRADES]
    units = _likeliest(path, other_tabs, request, _UNITS, open_questions)
    _refuse_units_in_columns(path, units)
    _ask_about_the_rest(path, units.tab, request, open_questions)
    upgrades = _find_upgrades(upgrade_tabs, request, report, open_questions)
    layout = Layout(str(path), units.tab, units.top, request, open_questions)
    return Tables(SheetTable(layout, request, meaning_of, is_one_of_two=bool(upgrades)), upgrades)


def _find_upgrades(
    own_tabs: list[Tab], request: Request, report: Report, open_questions: OpenQuestions
) -> SheetTable | None:
    """The upgrades are in a tab of that name, or else in a file of that name beside the units."""
    path = request.path
    files = _upgrade_files(path)
    if len(files) + len(own_tabs) > 1:
        raise MatchupsError(f"{path} has upgrades in two places, such as {files[-1]}. Rename or delete one.")
    if own_tabs:
        upgrades = _likeliest(path, own_tabs, request, _UPGRADES, open_questions)
    elif files:
        path = files[0]
        upgrades = _likeliest(path, _tabs(path, request, report), request, _UPGRADES, open_questions)
        _ask_about_the_rest(path, upgrades.tab, request, open_questions)
    else:
        return None
    layout = Layout(str(path), upgrades.tab, upgrades.top, request, open_questions)
    return SheetTable(layout, request, upgrade_meaning, is_one_of_two=True)


def hidden_headings(request: Request) -> list[str]:
    """The headings of the hidden columns that are left out, unless a column in sight holds the same stat."""
    headings = []
    for table in filter(None, find_tables(request, Report(request.encoding), OpenQuestions())):
        in_sight = [meaning for column in table.columns for meaning in column.meanings if meaning]
        headings += [
            heading for heading in table.layout.hidden_headings if meaning_of(heading) not in in_sight
        ]
    return headings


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
    """The tab that holds the table, and the row of its headings. It asks if several are equally likely."""
    if not tabs:
        raise MatchupsError(f"{path} has no table. For an example, run: matchups init my-game --sheet")
    candidates = [_best_row(tab, request, kind) for tab in tabs]
    wanted = (request.chosen_set or "").lower() if kind is _UNITS else ""
    for candidate in candidates:
        if wanted and candidate.tab.name.lower() == wanted:
            return candidate
    skipped = {name.lower() for name in request.skip}
    unskipped = [candidate for candidate in candidates if candidate.tab.name.lower() not in skipped]
    candidates = unskipped or candidates
    best = max(candidate.likelihood for candidate in candidates)
    likely = [candidate for candidate in candidates if candidate.likelihood == best]
    if len(likely) > 1 or wanted:
        _ask_which_table(path, [candidate.tab.name for candidate in likely], wanted, kind, open_questions)
    return likely[0]


def _ask_which_table(
    path: Path, names: list[str], wanted: str, kind: Kind, open_questions: OpenQuestions
) -> None:
    """Raises OpenQuestionsError. `wanted` is the name that the user gave and no table has, if any."""
    choices = in_yaml(names[:_MOST_NAMED])
    if kind is _UNITS:
        remedy = f"Choose one of {choices} with 'source_set' in game.yaml, or with --set."
        open_questions.ask(Question("", "source_set", TODO, f"One of {choices}", names))
    else:
        remedy = f"Of {choices}, name all but one under 'skip'."
    complaint = f"has no table called {wanted[:40]!r}" if wanted else "has several tables"
    open_questions.fault("it", Fault(Place(str(path)), "", complaint, remedy))
    open_questions.raise_any()


def _best_row(tab: Tab, request: Request, kind: Kind) -> Candidate:
    tops = [1] if tab.records is not None else sorted(tab.rows)[:_MOST_ROWS_ABOVE]
    candidates = (Candidate(_likelihood(tab, top, request, kind), tab, top) for top in tops)
    return max(candidates, key=lambda candidate: candidate.likelihood)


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


def _refuse_units_in_columns(path: Path, candidate: Candidate) -> None:
    """Refuses a sheet that has a column for each unit, which shows in our keys running down its side."""
    rows = candidate.tab.rows
    left = min(place for cells in rows.values() for place in cells)
    down_the_side = [meaning_of(text_of(cells.get(left, ""))) for cells in rows.values()]
    keys = {meaning.column.key for meaning in down_the_side if meaning}
    if not candidate.likelihood.has_name_and_stat and "hit_points" in keys and len(keys) > 1:
        raise MatchupsError(
            f"{path}:{min(rows)}: this table has a column for each unit, and Matchups needs a row for each. "
            "Copy the table, and paste it into a new sheet with 'Paste special' and 'Transpose'."
        )


def _ask_about_the_rest(path: Path, tab: Tab, request: Request, open_questions: OpenQuestions) -> None:
    """Asks whether the other tabs of a workbook, keys of JSON or files of a folder can be left out."""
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
