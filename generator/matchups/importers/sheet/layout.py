"""Settles which rows and columns of a tab make its table, and asks about whatever else the tab holds."""

import re
from collections import defaultdict
from pathlib import Path

from matchups.errors import Place
from matchups.importers.questions import TODO, Question, Unread
from matchups.importers.records import Request
from matchups.importers.sheet.grid import Cell, Tab, column_letters, text_of
from matchups.importers.sheet.questions import Fault, OpenQuestions

Cells = dict[int, Cell]
"""The filled cells of one row, by column."""


class Layout:
    def __init__(
        self, file: str, tab: Tab, top: int, request: Request, open_questions: OpenQuestions
    ) -> None:
        """`top` is the number of the row with the headings."""
        self.file = file
        self.tab = tab
        self.top = top
        self.open_questions = open_questions
        self._request = request

        hidden = self._hidden_columns()
        self.hidden_headings = [text_of(cell) for place, cell in tab.rows[top].items() if place in hidden]
        self.headings: Cells = {place: cell for place, cell in tab.rows[top].items() if place not in hidden}
        self._in_sight = self._rows_in_sight(hidden)
        kept = self._without_skipped(self._in_sight)
        self.rows = {number: cells for number, cells in kept.items() if number > top}
        for number in kept.keys() - self.rows.keys():
            self.ask_about_row(number, "is above the headings")

    @property
    def is_json(self) -> bool:
        return self.tab.records is not None

    @property
    def title(self) -> str:
        """What a question calls the table: its tab, or else its file."""
        return self.tab.name or Path(self.file).name

    def place(self, row: int) -> Place:
        records = self.tab.records
        return records[row].place if records and row in records else Place(self.file, row)

    def row_name(self, row: int) -> str:
        """What a message calls the row. It is empty for the row of headings."""
        if row == self.top:
            return ""
        return repr(self.tab.records[row].name[:40]) if self.tab.records else f"row {row}"

    def fault(self, row: int, subject: str, what: str, remedy: str) -> None:
        fault = Fault(self.place(row), self.row_name(row), what, remedy)
        self.open_questions.fault(subject, fault, self.file + self.tab.name)

    def ask_about_row(self, row: int, what: str, *, how_to_keep: str = "") -> None:
        """Takes the row out of the table, so that its cells cause no further messages.

        A row that seems to belong comes with `how_to_keep`, and `init` does not offer to drop it.
        """
        self.rows.pop(row, None)
        name = self._skip_name(row, self._in_sight[row])
        subject = self.row_name(row) if self.is_json else f"row {row} ({name[:40]!r})"
        remedy = f"{how_to_keep} If it can be left out, name it under 'skip_rows'.".lstrip()
        self.open_questions.fault(
            subject, Fault(self.place(row), "", what, remedy), self.file + self.tab.name
        )
        if not how_to_keep:
            self.open_questions.unread.append(Unread("skip_rows", name))

    def above(self, place: int) -> str:
        """The heading of the group that a column is in, such as "Upgrade cost". A title is none."""
        first = min(self.headings, default=0)
        cells = self._in_sight.get(self.top - 1, {})
        # A group's heading stands over its first column, and a title starts at the left edge.
        starts = [start for start in cells if first < start <= place and cells[start] != cells.get(first)]
        return text_of(cells[max(starts)]) if starts else ""

    def below(self, place: int) -> str:
        """A column's measure, such as "ms", if the row below the headings gives those."""
        cells = self._in_sight.get(self.top + 1, {})
        is_of_measures = (
            not self.is_json and min(self.headings, default=0) not in cells and not has_numbers(cells)
        )
        return text_of(cells.get(place, "")).strip("()[]") if is_of_measures else ""

    def _hidden_columns(self) -> set[int]:
        """The hidden columns to leave out. It asks, unless game.yaml has answered for all, or for each."""
        if self._request.hidden_columns:
            return set()
        hidden = {place for cells in self.tab.rows.values() for place in cells} & set(self.tab.hidden_columns)
        if self._request.hidden_columns is False:
            return hidden
        headings = self.tab.rows[self.top]
        hidden = {
            place for place in hidden if text_of(headings.get(place, "")).lower() not in self._request.columns
        }
        if hidden:
            letters = ", ".join(map(column_letters, sorted(hidden)))
            self._ask_if_read("columns", f"column {letters}", self.top)
        return hidden

    def _rows_in_sight(self, hidden_columns: set[int]) -> dict[int, Cells]:
        rows = {}
        hidden_rows = []
        for number, cells in sorted(self.tab.rows.items()):
            in_sight = {place: cell for place, cell in cells.items() if place not in hidden_columns}
            if number == self.top or not in_sight:
                continue
            if number in self.tab.hidden_rows and not self._request.hidden_rows:
                hidden_rows.append(number)
            else:
                rows[number] = in_sight
        if hidden_rows and self._request.hidden_rows is None:
            more = f" and {len(hidden_rows) - 5:,} more" if len(hidden_rows) > 5 else ""
            self._ask_if_read("rows", f"row {', '.join(map(str, hidden_rows[:5]))}{more}", hidden_rows[0])
        return rows

    def _ask_if_read(self, kind: str, subject: str, row: int) -> None:
        fault = Fault(self.place(row), "", "is hidden", f"Say whether hidden {kind} are read.")
        self.open_questions.fault(subject, fault, self.file + self.tab.name)
        hint = f"true to read and publish hidden {kind}, or false to leave them out"
        self.open_questions.ask(Question("", f"hidden_{kind}", TODO, hint, ["false", "true"]))

    def _without_skipped(self, rows: dict[int, Cells]) -> dict[int, Cells]:
        wanted = {text.lower() for text in self._request.skip_rows}
        named = defaultdict(list)
        for number, cells in rows.items():
            if (name := self._skip_name(number, cells).lower()) in wanted:
                named[name].append(number)
        skipped = set()
        for numbers in named.values():
            # A section's title, such as Infantry, must not take with it the units that start so too.
            titles = [number for number in numbers if not has_numbers(rows[number])]
            skipped.update(titles or numbers)
        return {number: cells for number, cells in rows.items() if number not in skipped}

    def _skip_name(self, row: int, cells: Cells) -> str:
        """The name by which `skip_rows` knows a row: its first cell, or its record's name in JSON."""
        name = self.tab.records[row].name if self.tab.records else text_of(cells[min(cells)])
        printable = "".join(letter if letter.isprintable() else " " for letter in name[:200])
        return " ".join(printable.split())


def has_numbers(cells: Cells) -> bool:
    return any(not isinstance(cell, str) or re.match(r"\W?\d", cell) for cell in cells.values())
