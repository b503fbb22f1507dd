"""A table in a sheet: what each column means, and each row's figures."""

import re
from collections.abc import Callable, Iterator
from math import ceil
from typing import Any, NamedTuple

from matchups.errors import Place
from matchups.importers.records import ColumnRule, Request
from matchups.importers.sheet.columns import (
    LISTS,
    WORDS,
    Column,
    Meaning,
    guess_at,
    in_measure,
    is_bare_resource,
    may_matter,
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
from matchups.notation import Notation
from matchups.roster import ANY_TYPE
from matchups.schema.values import BadValueError

EMPTY = ("-", "–", "—", "n/a", "none")
_SHARES = re.compile(
    "resistance|damage_taken|closed_damage|splash_edge|scatter|spray|falloff|.*_share|.*_chance|dodge"
)
_SUMMARIES = re.compile("(grand |sub)?totals?:?|(sum|average|avg|mean|median):?", re.IGNORECASE)
_NAMES = "built_by", "replaces", "fielded_by", "requires", "excludes", "sides", "units"
_LIST_KEYS = {*LISTS, *_NAMES}
_LARGE = "hit_points", "shield", "cost", "damage", "bonus", "build_time"
# Of two headings that compete, these give way.
_VAGUE = "cooldown", "unit", "type", "class", "attack", "price"
_NO_RULE = ColumnRule(None, 1, {})
Meanings = Callable[[str], Meaning | None]


class SheetColumn(NamedTuple):
    place: int
    heading: str
    meanings: list[Meaning | None]
    """Several for cells such as 0/3."""
    rule: ColumnRule


class SheetRow(NamedTuple):
    number: int
    unit: dict[str, Any]
    weapon: dict[str, Any]
    """Both hold text, as the loader would find it in YAML."""
    notations: dict[Column, Notation]


class Reading(NamedTuple):
    """One value that a cell gives."""

    target: Column
    value: str | list[str]
    notation: Notation | None = None


def columns_of(headings: dict[int, Cell], request: Request, meaning_of: Meanings) -> list[SheetColumn]:
    columns = []
    for place, cell in sorted(headings.items()):
        rule = request.columns.get(_text(cell).lower(), _NO_RULE)
        columns.append(
            SheetColumn(place, _text(cell), list(map(meaning_of, rule.keys or [_text(cell)])), rule)
        )
        if rule.keys == []:
            columns[-1].meanings.clear()
    return columns


class SheetTable:
    def __init__(self, file: str, tab: Tab, top: int, request: Request, meaning_of: Meanings) -> None:
        self.questions, self.remarks = Questions(), list[str]()
        self._file, self._tab, self._top, self._request, self._meaning_of = (
            file,
            tab,
            top,
            request,
            meaning_of,
        )
        self._tab = tab = self._without_hidden_columns()
        self._rows = self._rows_to_read()
        headings: dict[int, Cell] = {place: "" for cells in self._rows.values() for place in cells}
        self.columns = columns_of(headings | tab.rows[top], request, meaning_of)
        self._settle_columns()
        texts = (
            split_measure(c)[0]
            for column in filter(_has_figures, self.columns)
            for c in self.cells(column)
            if isinstance(c, str)
        )
        mark = request.decimal_mark
        self._marks = {one: one == mark for one in ".,"} if mark else decimal_marks(texts, tab.separator)
        keys = (
            f"{c.heading} as {' and '.join(m.column.written for m in c.meanings if m)}"
            for c in self.columns
            if any(c.meanings)
        )
        self.reading = f"{file}{f', under {tab.name!r}' if tab.name else ''}: {', '.join(keys)}"

    def cells(self, column: SheetColumn) -> list[Cell]:
        return [cells[column.place] for cells in self._rows.values() if column.place in cells]

    def place(self, row: int) -> Place:
        return self._tab.records[row][0] if self._tab.records and row > 1 else Place(self._file, row)

    def ask(self, row: int, column: SheetColumn | str, fault: str, remedy: str) -> None:
        records, about = self._tab.records, column
        if isinstance(column, SheetColumn):
            heading = repr(column.heading[:60]) if column.heading else "no heading"
            about = f"key {heading}" if records else f"column {column_letters(column.place)} ({heading})"
        name = "" if row == self._top else repr(records[row][1][:40]) if records else f"row {row}"
        self.questions.ask(self.place(row), name, str(about), fault, remedy)

    def decide(self, column: SheetColumn, fault: str, key: str = "", other: str = "") -> None:
        """Asks what a column is, and reads it as the key on offer, so that one run finds every fault."""
        self.ask(self._top, column, fault, "Say what it is, or leave it out.")
        usual = f"or {{key: {key}, scale: 0.1}}, or null" if key else "or a key, or figures.LABEL to show it"
        rule = self.questions.columns[column.heading]
        parts = rule["key"][1:] if isinstance(rule.get("key"), list) else []
        rule |= {"key": [key or None, *parts] if parts else key or None, "comment": other or usual}
        column.meanings[:] = [self._meaning_of(key)]

    def _without_hidden_columns(self) -> Tab:
        """Asks about each hidden column, unless game.yaml has answered for all of them, or for that one."""
        tab = self._tab
        answer = self._request.hidden_columns
        filled = {place for cells in tab.rows.values() for place in cells}
        hidden = filled.intersection(() if answer else tab.hidden_columns)
        if answer is None:
            headings = tab.rows[self._top]
            hidden = {p for p in hidden if _text(headings.get(p, "")).lower() not in self._request.columns}
        if answer is None and hidden:
            letters = ", ".join(map(column_letters, sorted(hidden)))
            self.ask(self._top, f"column {letters}", "is hidden", "Say whether hidden columns are read.")
            self.questions.settings["hidden_columns: false  # or true"] = None
        self.hidden_headings = [_text(cell) for place, cell in tab.rows[self._top].items() if place in hidden]
        rows = {n: {p: cell for p, cell in cells.items() if p not in hidden} for n, cells in tab.rows.items()}
        return tab._replace(rows={n: cells for n, cells in rows.items() if cells or n == self._top})

    def _rows_to_read(self) -> dict[int, dict[int, Cell]]:
        rows = {number: cells for number, cells in sorted(self._tab.rows.items()) if number > self._top}
        hidden = [number for number in rows if number in self._tab.hidden_rows]
        for number in hidden if self._request.hidden_rows is None else ():
            self.ask(number, "the whole of it", "is hidden", "Say whether hidden rows are read.")
            self.questions.settings["hidden_rows: false  # or true"] = None
        # A row that says one thing, where others say more, is a section's title or a footnote.
        notes = [
            n
            for n, cells in rows.items()
            if len(set(cells.values())) == 1 and isinstance(cells[min(cells)], str)
        ]
        notes = notes if len(notes) < len(rows) and not self._tab.records else []
        if notes:
            self.remarks.append(
                f"Taken for titles or notes, and left out: row {', '.join(map(str, notes[:8]))}."
            )
        left_out = {*notes, *(() if self._request.hidden_rows else hidden)}
        return {number: cells for number, cells in rows.items() if number not in left_out}

    def _settle_columns(self) -> None:
        """A heading is taken if it means one thing, and no other competes. What may matter is asked about."""
        seen, left_out = dict[Column, SheetColumn](), []
        has_costs = any(re.search(".cost$", c.heading.lower()) and any(c.meanings) for c in self.columns)
        for column in sorted(
            self.columns,
            key=lambda c: (c.rule.keys is None, not any(c.meanings), c.heading.lower() in _VAGUE),
        ):
            texts = [text for cell in self.cells(column) if (text := _text(cell)).lower() not in EMPTY]
            has_numbers = 2 * sum(bool(split_measure(text)[0]) for text in texts) > len(texts)
            is_stated = column.rule.keys is not None
            # Our armor is a class, but in most games it is a number.
            if (
                column.meanings == [Meaning(Column("armor"))]
                and not is_stated
                and any(re.match(r"[-−]?\d", t) for t in texts)
            ):
                column.meanings[:] = [Meaning(Column("defense", ANY_TYPE))]
            known = [m.column for m in column.meanings if m]
            twin = next(
                (seen[_sense(one)] for one in known if _sense(one) in seen and one.key not in LISTS), None
            )
            if column.place > max(self._tab.rows[self._top], default=0) and self._tab.separator:
                for number in (number for number, cells in self._rows.items() if column.place in cells):
                    self.ask(
                        number,
                        "a cell",
                        "is past the last heading",
                        "Put quotes round a cell that holds a comma.",
                    )
            elif is_stated and len(known) < len([key for key in column.rule.keys or () if key != "null"]):
                self.ask(
                    self._top, column, "is given a key that we do not have", "The data format lists the keys."
                )
            elif twin and known != [Column("name")]:
                self.decide(
                    column,
                    f"means the same as {twin.heading!r}",
                    other=f"or leave out {twin.heading[:40]} instead",
                )
            elif (
                is_stated
                or not texts
                or (known and not twin and not (has_costs and is_bare_resource(column.heading)))
            ):
                pass
            elif not twin and self._may_matter(column, texts, has_numbers=has_numbers):
                guess = self._meaning_of(key := guess_at(column.heading))
                self.decide(
                    column,
                    "may bear on a fight or a price",
                    key if guess and not known and _sense(guess.column) not in seen else "",
                )
            else:
                column.meanings.clear()
                left_out.append(column.heading or f"column {column_letters(column.place)}")
            seen = {_sense(m.column): column for m in column.meanings if m} | seen
        if left_out:
            self.remarks.append(f"Left out, as no fight or price can turn on them: {', '.join(left_out)}.")

    def _may_matter(self, column: SheetColumn, texts: list[str], *, has_numbers: bool) -> bool:
        if self._meaning_of("units"):
            # Any word in a table of upgrades may say whom one touches.
            return not re.search("(?i)note|remark|descr|comment|icon|image|time|source", column.heading)
        is_name = (
            guess_at(column.heading) == "name" and not self.column_for(Column("name")) and len(set(texts)) > 1
        )
        return is_name or may_matter(column.heading, has_numbers=has_numbers)

    def column_for(self, wanted: Column) -> SheetColumn | None:
        fitting = (
            c
            for c in self.columns
            for m in c.meanings
            if m and _sense(m.column).key == wanted.key and wanted.entry in (m.column.entry, "")
        )
        return next(fitting, None) or (self.column_for(Column(wanted.key)) if wanted.entry else None)

    def fault(self, row: int, wanted: Column, fault: str, remedy: str) -> None:
        if not (column := self.column_for(wanted)):
            self.ask(self._top, f"there is no column '{wanted.key}'", "", "Add one, or say which it is.")
            if wanted.key in ("range", "reload"):
                self.questions.columns[wanted.key] = {"value": 1, "comment": "one figure for every row"}
        elif (
            fault != "is empty"
            or column.place not in self._rows[row]
            or _text(self._rows[row][column.place]).lower() in EMPTY
        ):
            self.ask(row, column, fault, remedy)

    def rows(self) -> Iterator[SheetRow]:
        stated = {heading: rule.value for heading, rule in self._request.columns.items() if rule.value}
        constants = [
            (c, stated[c.heading])
            for c in columns_of(dict(enumerate(stated)), self._request, self._meaning_of)
        ]
        for number, cells in self._rows.items():
            row = SheetRow(number, {}, {}, {})
            for column in (
                column for column in self.columns if column.place in cells and any(column.meanings)
            ):
                self._read(row, column, cells[column.place])
            for column, value in constants:
                own = [row.weapon if m.column.is_weapons else row.unit for m in column.meanings if m]
                if all(
                    values.keys() & {"damage", "hit_points"} and column.heading not in values
                    for values in own
                ):
                    self._read(row, column, value)
            if (
                _SUMMARIES.fullmatch(name := row.unit.get("name", row.unit.get("id", "")))
                and not self._tab.records
            ):
                self.remarks.append(f"Row {number} ({name}) is taken for a sum, and left out.")
            elif row.unit or row.weapon:
                yield row

    def _read(self, row: SheetRow, column: SheetColumn, cell: Cell) -> None:
        try:
            for target, value, notation in self._values(column, cell):
                if notation:
                    row.notations[target] = notation
                record = row.weapon if target.is_weapons else row.unit
                if target.entry:
                    record.setdefault(target.key, {})[target.entry] = value
                else:
                    record[target.key] = (
                        record.get(target.key, []) + value if isinstance(value, list) else value
                    )
        except BadValueError as error:
            self.ask(row.number, column, error.fault, error.remedy)
            if isinstance(error, AmbiguousError):
                self.questions.settings[
                    f'decimal_mark: "{"," if "." in error.fault else "."}"  # or the other'
                ] = None

    def _values(self, column: SheetColumn, cell: Cell) -> Iterator[Reading]:
        if isinstance(cell, Unusable):
            raise BadValueError(cell.fault, cell.remedy)
        words, text = column.rule.words, _text(cell)
        is_whole = not column.meanings[1:] or text.lower() in (*EMPTY, *words)
        parts = [text] if is_whole else [part.strip() for part in text.split("/")]
        if len(parts) > len(column.meanings):
            raise self._no_number(column, text)
        for meaning, part in zip(column.meanings, parts, strict=False):
            is_exact = isinstance(cell, float) or part.lower() in words
            part = words.get(part.lower(), part)
            if meaning and meaning.column == Column("damage", ANY_TYPE) and part.lower() in EMPTY:
                part = "0"
            if not meaning or part.lower() in EMPTY:
                continue
            if _has_figures(column) and part.lower() not in ("true", "false", "yes", "no"):
                yield from self._figures(column, meaning, part, text, is_exact=is_exact)
            else:
                # Names may hold spaces, and other words may not.
                are_names = meaning.column.key in _NAMES and re.search("[,;|]", part)
                listed = [
                    word.strip()
                    for word in re.split("[,;|]" if are_names else r"[\s,;|]", part)
                    if word.strip()
                ]
                yield Reading(meaning.column, listed if meaning.column.key in _LIST_KEYS else part)

    def _figures(
        self, column: SheetColumn, meaning: Meaning, text: str, whole: str, *, is_exact: bool
    ) -> Iterator[Reading]:
        target, scale, (digits, measure) = (
            meaning.column,
            meaning.scale * column.rule.scale,
            split_measure(text),
        )
        pairs = pairs_in(text) if target in (Column("cost", "cost"), Column("bonus")) else []
        figures, more = [(Column(target.key, name), amount) for name, amount in pairs], 0
        if target.key == "range" and (span := re.fullmatch(r"([\d.,]+) ?[-–] ?([\d.,]+)", text)):
            figures = [(Column("least_range"), span[1]), (target, span[2])]
        elif measure == "%" and target.key in ("add", "multiply") and not _SHARES.fullmatch(target.entry):
            target, scale, more = (
                Column("multiply", target.entry),
                0.01,
                target.key == "add" or text[0] in "+-−",
            )
        elif measure == "%" and _SHARES.fullmatch(
            target.entry if target.key in ("add", "set") else target.key
        ):
            scale = 0.01
        elif measure and (measured := in_measure(target, measure)):
            target, scale = (
                measured if measured != (target, 1) or measure.startswith("s") else (target, scale)
            )
        elif not pairs and (measure or not digits or target == Column("bonus")):
            raise self._no_number(column, whole)
        for target, amount in figures or [(target, digits)]:  # noqa: B020
            # Thousands are round or large, so a reload of 1.125 is no doubt.
            is_plain = self._tab.separator != ";" and target.key not in _LARGE and not amount.endswith("0")
            value = (
                read_number(
                    amount, {".": True} if is_exact or (is_plain and not self._marks) else self._marks
                )
                * scale
                + more
            )
            label = "" if pairs or column.meanings[1:] else column.heading
            notation = Notation(label, scale, is_rate=target.key == "attacks_per_second")
            if target.key == "speed_per_second":
                notation = Notation(label, scale / self._request.ticks_per_second)
                target, value = Column("speed"), value / self._request.ticks_per_second
            elif target.key == "resistance":
                target, value = Column("damage_taken", target.entry), 1 - value
            elif target.key == "attacks_per_second":
                # Rounded up, as a third of a second would else be cut a tick short.
                target, value = Column("reload"), value and ceil(1e9 / value) / 1e9
            # With an exponent, no decimals can be taken for thousands.
            written = f"{value:.13g}" if float(value).is_integer() else f"{value:.12e}"
            yield Reading(target, written, notation if notation.scale != 1 or notation.is_rate else None)

    def _no_number(self, column: SheetColumn, text: str) -> BadValueError:
        rule, key = (
            self.questions.columns[column.heading],
            next(m.column.written for m in column.meanings if m),
        )
        if column.rule.keys is not None:
            rule |= {
                "key": column.rule.keys,
                "scale": column.rule.scale,
                "words": dict(column.rule.words),
            } | rule
        if text.endswith("%"):
            rule |= {
                "key": "resistance" if key == "defense" else None,
                "comment": "resistance is the share that is stopped",
            }
            return BadValueError(f"is '{text[:40]}', a percentage", "Say what it is a share of.")
        if re.fullmatch(r"[\d.,+ -]+(/[\d.,+ -]+)+", text):
            parts = max(_text(cell).count("/") for cell in self.cells(column))
            rule |= {
                "key": [key, *[None] * parts],
                "comment": "a key for each part, such as [defense.melee, defense.pierce]",
            }
            return BadValueError(f"is '{text[:40]}', which is several figures", "Say what each part is.")
        plain = [
            float(found[0])
            for cell in self.cells(column)
            if (found := re.fullmatch(r"[0-9]+(\.[0-9]+)?", _text(cell)))
        ]
        own = [float(number) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)]
        offered = (
            (max(own) if key == "range" else own[0])
            if own
            else min(plain, default=2) / 2
            if key == "range"
            else "-"
        )
        rule.setdefault("words", {})[text[:200]] = offered
        rule["comment"] = "put the number that each stands for; - is nothing"
        return BadValueError(
            f"is '{text[:40]}', which is not a number", "Write one, or say what it stands for."
        )


def _text(cell: Cell) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _sense(column: Column) -> Column:
    """One for all the keys that state one figure."""
    key = {"speed_per_second": "speed", "attacks_per_second": "reload", "resistance": "damage_taken"}
    return column._replace(key=key.get(column.key, column.key))


def _has_figures(column: SheetColumn) -> bool:
    return any(meaning and meaning.column.key not in (*WORDS, *_LIST_KEYS) for meaning in column.meanings)
