"""A table in a sheet: what each column means, and each row's figures."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from matchups.importers.records import ColumnRule, Request
from matchups.importers.sheet.columns import (
    LISTS,
    WORDS,
    Column,
    Meaning,
    in_measure,
    is_bare_resource,
    looks_important,
)
from matchups.importers.sheet.grid import Cell, Tab, Unusable, column_letters
from matchups.importers.sheet.numbers import (
    AmbiguousError,
    decimal_marks,
    pairs_in,
    read_number,
    split_measure,
)
from matchups.importers.sheet.questions import Questions
from matchups.roster import ANY_TYPE
from matchups.schema.values import BadValueError

EMPTY = ("-", "–", "—", "n/a", "none")
_SHARES = (
    "resistance",
    "damage_taken",
    "closed_damage",
    "splash_edge",
    "scatter",
    "spray",
    "falloff",
    "least_share",
    "hit_chance",
    "critical_chance",
    "dodge",
)
_LIST_KEYS = {*LISTS, "requires", "sides", "units"}
_NO_RULE = ColumnRule(None, 1, {})
Meanings = Callable[[str], Meaning | None]


class SheetColumn(NamedTuple):
    place: int
    heading: str
    meanings: list[Meaning | None]
    """Several for cells such as 0/3."""
    rule: ColumnRule

    @property
    def named(self) -> str:
        heading = repr(self.heading[:40]) if self.heading else "no heading"
        return f"column {column_letters(self.place)} ({heading})".replace("{", "(").replace("}", ")")


class SheetRow(NamedTuple):
    number: int
    unit: dict[str, Any]
    weapon: dict[str, Any]
    """Both hold text, as the loader would find it in YAML."""


def columns_of(headings: dict[int, Cell], request: Request, meaning_of: Meanings) -> list[SheetColumn]:
    columns = []
    for place, cell in sorted(headings.items()):
        heading = f"{cell:.15g}" if isinstance(cell, float) else str(cell)
        rule = request.columns.get(heading.lower(), _NO_RULE)
        if rule.keys is None:
            meanings = [meaning_of(heading)]
        else:
            meanings = [(found := meaning_of(key)) and found._replace(is_guess=False) for key in rule.keys]
        columns.append(SheetColumn(place, heading, meanings, rule))
    return columns


class SheetTable:
    def __init__(self, file: str, tab: Tab, top: int, request: Request, meaning_of: Meanings) -> None:
        self.questions, self._request, self._top = Questions(file), request, top
        self._rows = {number: cells for number, cells in sorted(tab.rows.items()) if number > top}
        self.remarks: list[str] = []
        self._drop_notes()
        headings: dict[int, Cell] = {place: "" for cells in self._rows.values() for place in cells}
        self.columns = [self._settled(c) for c in columns_of(headings | tab.rows[top], request, meaning_of)]
        self._check_columns(tab, max(tab.rows[top]))
        texts = (
            split_measure(str(cell))[0]
            for column in self.columns
            if _has_figures(column)
            for cell in self._cells(column)
            if isinstance(cell, str)
        )
        mark = request.decimal_mark
        self._marks = {one: one == mark for one in ".,"} if mark else decimal_marks(texts, tab.separator)
        keys = ", ".join(
            f"{column.heading} as {' and '.join(_key(m.column) for m in column.meanings if m)}"
            for column in self.columns
            if any(column.meanings)
        )
        self.reading = f"{file}{f', tab {tab.name!r}' if tab.name else ''}: {keys}"

    def _cells(self, column: SheetColumn) -> list[Cell]:
        return [cells[column.place] for cells in self._rows.values() if column.place in cells]

    def _drop_notes(self) -> None:
        """A row that says one thing, where others say more, is a section's title or a footnote."""
        notes = {
            n: cells
            for n, cells in self._rows.items()
            if len(set(cells.values())) == 1 and isinstance(cells[min(cells)], str)
        }
        if notes and len(notes) < len(self._rows):
            self._rows = {number: cells for number, cells in self._rows.items() if number not in notes}
            said = [f"{number} ({str(cells[min(cells)])[:30]!r})" for number, cells in notes.items()]
            self.remarks.append(f"Taken for titles or notes, and left out: row {', '.join(said[:8])}.")

    def _settled(self, column: SheetColumn) -> SheetColumn:
        # Our armor is a class, but in most games it is a number.
        is_armor = column.meanings == [Meaning(Column("armor"))] and column.rule.keys is None
        if is_armor and any(re.match(r"[-−]?\d", str(cell)) for cell in self._cells(column)):
            return column._replace(meanings=[Meaning(Column("defense", ANY_TYPE))])
        return column

    def _check_columns(self, tab: Tab, last: int) -> None:
        ask, seen, unknown = self.questions.ask, dict[Column, SheetColumn](), []
        has_stated_costs = any(
            c.heading.lower().endswith("cost") and c.heading.lower() != "cost" and any(c.meanings)
            for c in self.columns
        )
        # Of "Unit" and "Name", the second is the name.
        for column in sorted(self.columns, key=lambda c: (c.rule.keys is None, c.heading.lower() != "name")):
            is_stated, known = column.rule.keys is not None, [m.column for m in column.meanings if m]
            twin = next((seen[found] for found in known if found in seen and found.key not in LISTS), None)
            if column.place > last and tab.separator:
                for number in (number for number, cells in self._rows.items() if column.place in cells):
                    ask(
                        number,
                        "row {row}",
                        "has a cell past the last heading",
                        "Put quotes round a cell that holds a comma.",
                    )
            elif is_stated and len(known) < len([key for key in column.rule.keys or () if key != "null"]):
                ask(
                    self._top,
                    column.named,
                    "is given a key that we do not have",
                    "The data format lists the keys.",
                )
            elif twin and known == [Column("name")] and not is_stated:
                column.meanings.clear()
                unknown.append(column)
            elif twin:
                ask(self._top, column.named, f"means the same as {twin.named}", "Leave one out.")
                self.questions.suggest(column.heading, "null")
            elif (
                not is_stated
                and looks_important(column.heading)
                and self._cells(column)
                and (not known or (has_stated_costs and is_bare_resource(column.heading)))
            ):
                ask(
                    self._top,
                    column.named,
                    "may be a cost or armor, and we cannot tell which",
                    "Say what it is.",
                )
                self.questions.suggest(
                    column.heading, "null  # to leave it out, or a key such as cost.gold or defense"
                )
            elif not (known or is_stated):
                unknown.append(column)
            seen = dict.fromkeys(known, column) | seen
        self._unknown = sorted(unknown)
        if unknown:
            self.remarks.append(f"Not understood, and left out: {', '.join(c.named for c in self._unknown)}.")
        if unused := self._request.columns.keys() - {column.heading.lower() for column in self.columns}:
            self.remarks.append(
                f"'columns' names headings that the table lacks: {', '.join(sorted(unused))}."
            )

    def column_for(self, wanted: Column) -> SheetColumn | None:
        def fits(found: Column) -> bool:
            return found.key.removesuffix("_per_second") == wanted.key and wanted.entry in (found.entry, "")

        fitting = [c for c in self.columns if any(m and fits(m.column) for m in c.meanings)]
        return next(iter(fitting), None) or (self.column_for(Column(wanted.key)) if wanted.entry else None)

    def fault(self, row: int, wanted: Column, fault: str, remedy: str) -> None:
        if not (column := self.column_for(wanted)):
            self.questions.ask(
                self._top, f"there is no column '{wanted.key}'", "", "Add one, or say which it is."
            )
            for unknown in self._unknown:
                self.questions.suggest(unknown.heading, "null  # or the key that it holds")
        elif not (fault == "is empty" and self.questions.was_asked(f"row {{row}}, {column.named}")):
            self.questions.ask(row, f"row {{row}}, {column.named}", fault, remedy)
            if fault == "is empty" and (cell := self._rows[row].get(column.place)):
                self.questions.suggest_word(column.heading, str(cell))

    def rows(self) -> Iterator[SheetRow]:
        for number, cells in self._rows.items():
            row = SheetRow(number, {}, {})
            for column in (
                column for column in self.columns if column.place in cells and any(column.meanings)
            ):
                try:
                    for target, value in self._values(column, cells[column.place]):
                        _add(row.weapon if target.is_weapons else row.unit, target, value)
                except BadValueError as error:
                    self.questions.ask(number, f"row {{row}}, {column.named}", error.fault, error.remedy)
                    self.questions.needs_mark |= isinstance(error, AmbiguousError)
            if row.unit or row.weapon:
                yield row

    def _values(self, column: SheetColumn, cell: Cell) -> Iterator[tuple[Column, str | list[str]]]:
        if isinstance(cell, Unusable):
            raise BadValueError(cell.fault, cell.remedy)
        text = f"{cell:.15g}" if isinstance(cell, float) else cell
        parts = (
            [part.strip() for part in text.split("/")]
            if column.meanings[1:] and text.lower() not in EMPTY
            else [text]
        )
        if len(parts) > len(column.meanings):
            raise BadValueError(
                f"is '{text[:40]}', which has more parts than keys", "Give it a key for each."
            )
        for meaning, part in zip(column.meanings, parts, strict=False):
            is_exact = isinstance(cell, float) or part.lower() in column.rule.words
            part = column.rule.words.get(part.lower(), part)
            if not meaning or part.lower() in EMPTY:
                continue
            if _has_figures(column) and part.lower() not in ("true", "false", "yes", "no"):
                yield from self._figures(column, meaning, part, {".": True} if is_exact else self._marks)
            else:
                yield (
                    meaning.column,
                    _as_list(meaning.column, part) if meaning.column.key in _LIST_KEYS else part,
                )

    def _figures(
        self, column: SheetColumn, meaning: Meaning, text: str, marks: dict[str, bool]
    ) -> Iterator[tuple[Column, str]]:
        target, scale, (digits, measure) = (
            meaning.column,
            meaning.scale * column.rule.scale,
            split_measure(text),
        )
        pairs = pairs_in(text) if target in (Column("cost", "cost"), Column("bonus")) else []
        figures = [(Column(target.key, name), amount) for name, amount in pairs]
        if target.key == "range" and (span := re.fullmatch(r"([\d.,]+) ?[-–] ?([\d.,]+)", text)):
            figures = [(Column("least_range"), span[1]), (target, span[2])]
        elif measure == "%" and target.key in _SHARES:
            scale /= 100
        elif measure and (measured := in_measure(target, measure)):
            target, scale = measured[0], measured[1] * column.rule.scale
        elif not pairs and (measure or not digits or target == Column("bonus")):
            raise self._no_number(column, target, text, measure)
        for target, amount in figures or [(target, digits)]:  # noqa: B020
            value = read_number(amount, marks) * scale
            if target.key == "speed_per_second":
                target, value = Column("speed"), value / self._request.ticks_per_second
            elif target.key == "resistance":
                target, value = Column("damage_taken", target.entry), 1 - value
            # With an exponent, no decimals can be taken for thousands.
            yield target, f"{value:.13g}" if value.is_integer() else f"{value:.12e}"

    def _no_number(self, column: SheetColumn, target: Column, text: str, measure: str) -> BadValueError:
        if measure == "%":
            self.questions.suggest(column.heading, "resistance  # the share of damage that it stops, or null")
            return BadValueError(f"is '{text[:40]}', a percentage", "Say what it is a share of.")
        if re.fullmatch(r"[\d.,+ -]+(/[\d.,+ -]+)+", text):
            keys = ", ".join([_key(target), *["null"] * text.count("/")])
            example = ", such as [defense.melee, defense.pierce]" if target.key == "defense" else ""
            self.questions.suggest(column.heading, f"[{keys}]  # a key for each part{example}")
            return BadValueError(f"is '{text[:40]}', which is several figures", "Say what each part is.")
        self.questions.suggest_word(column.heading, text[:200])
        return BadValueError(
            f"is '{text[:40]}', which is not a number", "Write one, or say what it stands for: - is nothing."
        )


def _key(column: Column) -> str:
    return column.key if column.entry in ("", ANY_TYPE, column.key) else f"{column.key}.{column.entry}"


def _has_figures(column: SheetColumn) -> bool:
    return any(meaning and meaning.column.key not in (*WORDS, *_LIST_KEYS) for meaning in column.meanings)


def _as_list(column: Column, text: str) -> list[str]:
    """Names may hold spaces, and other words may not."""
    if column.key in ("built_by", "replaces", "fielded_by", "requires", "sides", "units") and re.search(
        "[,;]", text
    ):
        return [name.strip() for name in re.split("[,;]", text) if name.strip()]
    return re.findall(r"[^\s,;]+", text)


def _add(record: dict[str, Any], column: Column, value: str | list[str]) -> None:
    if column.entry:
        record.setdefault(column.key, {})[column.entry] = value
    else:
        record[column.key] = record.get(column.key, []) + value if isinstance(value, list) else value
