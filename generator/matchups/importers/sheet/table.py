"""Settles what each column of a table holds: from its heading, from game.yaml, or by asking the user."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from matchups.importers.questions import TODO, Question
from matchups.importers.records import ColumnRule, Request
from matchups.importers.sheet.columns import (
    LISTS,
    RESOURCES,
    Column,
    Meaning,
    in_measure,
    is_ignored,
    split_heading,
    with_measure_of,
)
from matchups.importers.sheet.grid import NESTED, Cell, column_letters, text_of
from matchups.importers.sheet.layout import Layout
from matchups.importers.sheet.suggestions import may_be_an_effect, suggested_keys, suggestion_text
from matchups.roster import ANY_TYPE

EMPTY = "", "-", "–", "—", "n/a", "none"
_NO_RULE = ColumnRule(None, 1, {})
_SAMPLES = 3
_NESTED_REMEDY = (
    "A table has one value in each cell, so this file needs a 'source_filter': a short jq program that turns "
    "it into our format. 'matchups init DATA --from FILE' writes one to start from"
)
Meanings = Callable[[str], Meaning | None]


class SheetColumn(NamedTuple):
    place: int
    heading: str
    name: str
    """What `columns` in game.yaml knows it by: its heading, or "column H" if that is missing or repeated."""
    rule: ColumnRule
    meanings: list[Meaning | None]
    """One for each part of a cell such as 0/3. Empty if the column is left out or is being asked about."""

    @property
    def keys(self) -> list[Column]:
        return [meaning.column for meaning in self.meanings if meaning]

    @property
    def has_given_keys(self) -> bool:
        """Whether game.yaml says what the column holds, so that its heading does not decide."""
        return self.rule.keys is not None


def columns_of(headings: dict[int, Cell], request: Request, meaning_of: Meanings) -> list[SheetColumn]:
    columns = []
    seen = {""}
    for place, cell in sorted(headings.items()):
        heading = text_of(cell)
        name = f"column {column_letters(place)}" if heading.lower() in seen else heading
        seen.add(heading.lower())
        rule = request.columns.get(name.lower()) or request.columns.get(heading.lower(), _NO_RULE)
        meanings = list(map(meaning_of, [heading] if rule.keys is None else rule.keys))
        if rule.keys and rule.scale == 1:
            meanings = [meaning and with_measure_of(heading, meaning) for meaning in meanings]
        columns.append(SheetColumn(place, heading, name, rule, meanings))
    return columns


class SheetTable:
    def __init__(
        self, layout: Layout, request: Request, meaning_of: Meanings, *, is_one_of_two: bool = False
    ) -> None:
        """If there are tables of both units and upgrades, each question says which one it is about."""
        self._where = f"In {layout.title}" if is_one_of_two else ""
        self.layout = layout
        self.request = request
        self.meaning_of = meaning_of
        self.has_open_columns = False
        unheaded: dict[int, Cell] = {place: "" for cells in layout.rows.values() for place in cells}
        self.columns = columns_of(unheaded | layout.headings, request, meaning_of)
        self._read_numbers_under_armor_as_defense()
        self._take_measures_from_below()
        rivals = self._rivals()
        reasons = [self._reason_to_ask(column, rivals) for column in self.columns]
        for column, reason in zip(self.columns, reasons, strict=True):
            self._settle(column, reason)

    def cells(self, column: SheetColumn) -> list[Cell]:
        return [cells[column.place] for cells in self.layout.rows.values() if column.place in cells]

    def texts(self, column: SheetColumn) -> list[str]:
        return [text for text in map(text_of, self.cells(column)) if text.lower() not in EMPTY]

    def column_for(self, wanted: Column) -> SheetColumn | None:
        """The column that holds this stat, or else one that holds another entry of the same mapping."""
        fitting = [
            column for column in self.columns if any(key.stat.key == wanted.key for key in column.keys)
        ]
        exact = [
            column
            for column in fitting
            if any(wanted.entry in (key.entry, key.stat.entry) for key in column.keys)
        ]
        return next(iter(exact or fitting), None)

    @property
    def reading(self) -> list[str]:
        """How each column was read, for --details."""
        return [
            f"{column.name} as {' and '.join(key.written for key in column.keys)}"
            if column.keys
            else f"{column.name} is left out"
            for column in self.columns
        ]

    def fault(self, row: int, column: SheetColumn, what: str, remedy: str) -> None:
        heading = repr(column.heading[:60]) if column.heading else "no heading"
        subject = (
            f"key {heading}" if self.layout.is_json else f"column {column_letters(column.place)} ({heading})"
        )
        self.layout.fault(row, subject, what, remedy)

    def ask_what_it_is(self, column: SheetColumn, what: str, offers: Sequence[str] | None = None) -> None:
        keys = self._offers(column) if offers is None else list(offers)
        self.fault(self.layout.top, column, what, "Say what it holds, or leave it out.")
        samples = ", ".join(text[:30] for text in list(dict.fromkeys(self.texts(column)))[:_SAMPLES])
        hint = ". ".join(filter(None, [self._where, samples, self._advice(column, keys)]))
        # One answer serves a heading that both tables have, so it is asked once, with the later table's.
        self.layout.open_questions.questions.pop(("columns", column.name.lower()), None)
        self.layout.open_questions.ask(
            Question("columns", column.name, _with_rule(column, {"key": TODO}), hint, keys)
        )
        self._leave_open(column)

    def _advice(self, column: SheetColumn, keys: list[str]) -> str:
        holds_upgrades = self.meaning_of("add.damage")
        if holds_upgrades and not keys and may_be_an_effect(column.heading):
            return "Each stat that an upgrade changes needs a column such as add.damage or multiply.speed"
        return suggestion_text(column.heading, keys)

    def _leave_open(self, column: SheetColumn) -> None:
        """Stops reading a column until the user says what it holds, so that it causes no more messages."""
        column.meanings.clear()
        self.has_open_columns = True

    def ask_what_a_word_is(
        self, column: SheetColumn, word: str, hint: str, offers: Sequence[str] = ()
    ) -> None:
        asked = self.layout.open_questions.questions.get(("columns", column.name.lower()))
        if asked and not (isinstance(asked.answer, dict) and asked.answer.get("key") != TODO):
            return
        known = asked.answer["words"] if asked else column.rule.words
        # Words are matched in any case, so two spellings would be one key given twice.
        words = {other: meaning for other, meaning in known.items() if other.lower() != word[:200].lower()}
        words[word[:200]] = TODO
        if earlier_answer := column.rule.words.get(word.lower()):
            hint = f"{earlier_answer[:30]!r} cannot be read. {hint}"
        hint = ". ".join(filter(None, [self._where, hint]))
        self.layout.open_questions.ask(
            Question("columns", column.name, _with_rule(column, {"words": words}), hint, offers)
        )

    def _offers(self, column: SheetColumn) -> list[str]:
        return [key for key in suggested_keys(column.heading) if self.meaning_of(key)]

    def _read_numbers_under_armor_as_defense(self) -> None:
        """Our key `armor` is a class, but in most games armor is a number."""
        for column in self.columns:
            is_armor = not column.has_given_keys and column.keys == [Column("armor")]
            if is_armor and any(text.lstrip("-−")[:1].isdigit() for text in self.texts(column)):
                column.meanings[:] = [Meaning(Column("defense", ANY_TYPE))]

    def _take_measures_from_below(self) -> None:
        for column in self.columns:
            if (measure := self.layout.below(column.place)) and column.rule.scale == 1:
                heading = f"column ({measure})"
                column.meanings[:] = [
                    meaning and with_measure_of(heading, meaning) for meaning in column.meanings
                ]

    def _rivals(self) -> dict[int, SheetColumn]:
        """For each column that competes with another for one stat, that other one."""
        holding = defaultdict(list)
        filled = [column for column in self.columns if column.keys and self.texts(column)]
        for column in filled:
            for key in column.keys:
                if key.key not in LISTS:
                    holding[key.stat].append(column)
        competing = [pair for columns in holding.values() for pair in permutations(columns, 2)]
        # Beside Gold, a Cost may be the total. And beside any cost, Gold may be a bounty.
        costs = [column for column in filled if not column.has_given_keys and column.keys[0].key == "cost"]
        for column, other in permutations(costs, 2):
            is_total = column.keys == [Column("cost", "cost")]
            is_bare = split_heading(column.heading).words in RESOURCES
            if is_total or (is_bare and split_heading(other.heading).words not in RESOURCES):
                competing.append((column, other))
        return {column.place: other for column, other in competing}

    def _reason_to_ask(self, column: SheetColumn, rivals: dict[int, SheetColumn]) -> str:
        """Why the column's heading cannot be trusted, as the rest of a sentence. Empty if it can."""
        if column.has_given_keys or not self.texts(column) or is_ignored(column.heading):
            return ""
        if not column.keys:
            return "is not a heading that we know"
        if column.place in rivals:
            return f"may hold the same as {rivals[column.place].name[:60]!r}"
        (key,) = column.keys
        if self.layout.is_json and key.key == "cost" and key.entry not in (*RESOURCES, "cost"):
            return "may be no resource"
        if group := self.layout.above(column.place):
            return f"has {group[:40]!r} above its heading"
        if (measure := self.layout.below(column.place)) and not in_measure(key, measure.lower()):
            return f"has {measure[:40]!r} below its heading"
        return ""

    def _settle(self, column: SheetColumn, reason_to_ask: str) -> None:
        """Leaves the column out, reports what is wrong with it, asks about it, or lets it stand."""
        layout = self.layout
        is_left_out = column.rule.keys == [] or (is_ignored(column.heading) and not column.has_given_keys)
        given_keys = [key for key in column.rule.keys or () if key != "null"]
        if is_left_out:
            column.meanings.clear()
        elif NESTED in self.cells(column):
            self.fault(layout.top, column, "holds a list of records", f"{_NESTED_REMEDY}. Or set it to null.")
            layout.open_questions.nested.append(column.name)
            self._leave_open(column)
        elif (
            layout.tab.separator
            and column.place > max(layout.headings, default=0)
            and not column.has_given_keys
        ):
            for number in (number for number, cells in layout.rows.items() if column.place in cells):
                remedy = f"Put quotes round a cell that holds a comma, or give {column.name} a heading."
                layout.fault(number, "a cell", "is past the last heading", remedy)
        elif unknown := [key for key in given_keys if not self.meaning_of(key)]:
            remedy = "The data format lists the keys. To only show the column, write figures.LABEL."
            self.fault(
                layout.top, column, f"is given the key {unknown[0][:40]!r}, which we do not have", remedy
            )
            self._leave_open(column)
        elif reason_to_ask:
            self.ask_what_it_is(column, reason_to_ask)
        elif twin := self._earlier_with_same_key(column):
            self.fault(layout.top, column, f"is given the same key as {twin.name[:60]!r}", "Set one to null.")

    def _earlier_with_same_key(self, column: SheetColumn) -> SheetColumn | None:
        """The first column to the left to which game.yaml gives one of the same stats as to this one."""
        if not column.has_given_keys:
            return None
        stats = {key.stat for key in column.keys if key.key not in LISTS}
        for other in self.columns:
            is_rival = other.place < column.place and other.has_given_keys
            if is_rival and any(key.stat in stats for key in other.keys):
                return other
        return None


def _with_rule(column: SheetColumn, changes: dict[str, Any]) -> Any:
    """The column's entry for game.yaml: what it already says, and these changes."""
    rule = column.rule
    entry: dict[str, Any] = {}
    if rule.keys:
        entry["key"] = rule.keys[0] if len(rule.keys) == 1 else list(rule.keys)
    if rule.scale != 1:
        entry["scale"] = rule.scale
    if rule.words:
        entry["words"] = dict(rule.words)
    if rule.value:
        entry["value"] = rule.value
    entry |= changes
    return entry["key"] if list(entry) == ["key"] else entry
