"""Turns a table's cells into values of the data format, and asks about those that it cannot read."""

import re
from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple

from matchups.errors import Place
from matchups.importers.questions import TODO, Question
from matchups.importers.sheet.ability_cells import drop_idle_abilities, settle_stun, spelled_out
from matchups.importers.sheet.columns import (
    FLAGS,
    LISTS,
    PERCENT,
    TEXTS,
    Amount,
    Column,
    Meaning,
    in_measure,
    says_percent,
)
from matchups.importers.sheet.grid import Cell, Unusable, text_of
from matchups.importers.sheet.numbers import (
    AmbiguousError,
    decimal_marks,
    pairs_in,
    read_number,
    split_measure,
    unambiguous,
)
from matchups.importers.sheet.percentages import (
    ProportionCell,
    checked_proportion,
    read_percentage,
    read_times,
    refuse_bare_percentages,
)
from matchups.importers.sheet.table import EMPTY, SheetColumn, SheetTable, columns_of
from matchups.notation import Notation
from matchups.percentages import Proportion
from matchups.roster import ABILITIES, ANY_TYPE, LAYERS, Rules
from matchups.schema.values import BadValueError, read_flag

# These lists hold names, which may have spaces in them.
_LISTS_OF_NAMES = (
    "built_by",
    "replaces",
    "fielded_by",
    "requires",
    "excludes",
    "sides",
    "units",
    "heals.units",
    "auras.units",
)
# These are often over a thousand, so that 1.125 could be one.
_LARGE = "hit_points", "shield", "cost", "damage", "bonus", "build_time"
_SEVERAL_NUMBERS = r"[\d.,+ -]+(/[\d.,+ -]+)+"


class SheetRow(NamedTuple):
    number: int
    unit: dict[str, Any]
    weapon: dict[str, Any]
    """Both hold text, as the loader would find it in YAML."""
    notations: dict[Column, Notation]
    origins: dict[Column, int | Place | None]
    """The column that gave each value, or the place in game.yaml of a value for every row."""


class Reading(NamedTuple):
    """One value that a cell gives."""

    target: Column
    value: str | list[str]
    notation: Notation | None = None
    proportion: Proportion | None = None
    """How it was written, if it is a share or a factor."""


class CellReader:
    def __init__(self, table: SheetTable) -> None:
        self._table = table
        self._request = table.request
        self._separator = table.layout.tab.separator
        self._marks = self._decimal_marks()
        self._proportions: list[ProportionCell] = []

    def rows(self) -> Iterator[SheetRow]:
        table = self._table
        values = {heading: rule.value for heading, rule in self._request.columns.items() if rule.value}
        constants = columns_of(dict(enumerate(values)), self._request, table.meaning_of)
        for number, cells in table.layout.rows.items():
            row = SheetRow(number, {}, {}, {}, {})
            for column in table.columns:
                if column.keys and column.place in cells:
                    self._read(row, column, cells[column.place], column.place)
            self._settle_abilities(row)
            for column in constants:
                if _lacks(row, column):
                    self._read(row, column, values[column.heading], column.rule.value_place)
            yield row
        refuse_bare_percentages(table, self._proportions)

    def _settle_abilities(self, row: SheetRow) -> None:
        drop_idle_abilities(row.unit)
        drop_idle_abilities(row.weapon)
        if "stun_seconds" in row.weapon.get("on_hit", {}):
            row.origins[Column("on_hit", "seconds")] = row.origins[Column("on_hit", "stun_seconds")]
        try:
            settle_stun(row.weapon)
        except BadValueError as error:
            if column := self._table.column_for(Column("on_hit", "stun_seconds")):
                self._table.fault(row.number, column, error.fault, error.remedy)

    def _decimal_marks(self) -> dict[str, bool]:
        if given_mark := self._request.decimal_mark:
            return {mark: mark == given_mark for mark in ".,"}
        columns = [column for column in self._table.columns if any(map(_is_number, column.keys))]
        cells = [cell for column in columns for cell in self._table.cells(column) if isinstance(cell, str)]
        return decimal_marks((split_measure(cell)[0] for cell in cells), self._separator)

    def _read(self, row: SheetRow, column: SheetColumn, cell: Cell, origin: int | Place | None) -> None:
        try:
            readings = list(self._readings(column, cell))
        except BadValueError as error:
            self._table.fault(row.number, column, error.fault, error.remedy)
            if isinstance(error, AmbiguousError):
                hint = 'Which of "." and "," comes before the decimals'
                self._table.layout.open_questions.ask(Question("", "decimal_mark", TODO, hint, [".", ","]))
            # A placeholder, so that the cell is not also reported as empty.
            readings = [
                Reading(key.stat, "1") for key in column.keys if _is_number(key) and key.key != "bonus"
            ]
        for target, value, notation, proportion in readings:
            record = row.weapon if target.is_weapons else row.unit
            if target.entry:
                record.setdefault(target.key, {})[target.entry] = value
            elif isinstance(value, list):
                record[target.key] = record.get(target.key, []) + value
            else:
                record[target.key] = value
            row.origins[target] = origin
            if notation:
                row.notations[target] = notation
            if proportion:
                self._proportions.append(ProportionCell(row.number, column, proportion))

    def _readings(self, column: SheetColumn, cell: Cell) -> Iterator[Reading]:
        """The values that one cell gives. Raises BadValueError if it cannot be read."""
        if isinstance(cell, Unusable):
            raise BadValueError(cell.fault, cell.remedy)
        text = text_of(cell)
        words = column.rule.words
        is_whole = len(column.meanings) == 1 or text.lower() in (*EMPTY, *words)
        parts = [text] if is_whole else [part.strip() for part in text.split("/")]
        if len(parts) > len(column.meanings):
            raise self._no_number(column, text)
        for meaning, written in zip(column.meanings, parts, strict=False):
            part = words.get(written.lower(), written)
            if not meaning:
                continue
            if part.lower() in EMPTY:
                # A dash for damage is a weapon that does none. For any other stat it means the default.
                if meaning.column == Column("damage", ANY_TYPE):
                    yield Reading(meaning.column, "0")
            elif meaning.column.stat_name in ABILITIES:
                for target, value in spelled_out(meaning.column, part):
                    yield from self._values(column, Meaning(target), value, written, is_exact=False)
            else:
                is_exact = isinstance(cell, float) or written.lower() in words
                yield from self._values(column, meaning, part, written, is_exact=is_exact)

    def _values(
        self, column: SheetColumn, meaning: Meaning, text: str, written: str, *, is_exact: bool
    ) -> Iterator[Reading]:
        """The values of one key. `written` is the cell, and `text` what it stands for."""
        if _is_number(meaning.column):
            for amount in self._amounts(column, meaning, text, written):
                yield self._number(column, amount, is_exact=is_exact)
        else:
            yield Reading(meaning.column, self._words(column, meaning.column.declared, text, written))

    def _words(self, column: SheetColumn, key: str, text: str, written: str) -> str | list[str]:
        """`written` is the cell, and `text` what game.yaml says that it stands for."""
        has_separators = re.search("[,;|]", text)
        separators = "[,;|]" if key in _LISTS_OF_NAMES and has_separators else r"[\s,;|]"
        words = [word.strip() for word in re.split(separators, text) if word.strip()]
        if key in ("layer", "targets") and not set(map(str.lower, words)) <= set(LAYERS):
            offers = LAYERS if key == "layer" else ("land surface", "air", "land surface air")
            hint = f"{'One' if key == 'layer' else 'Any'} of {', '.join(LAYERS)}"
            self._table.ask_what_a_word_is(column, written, hint, offers)
            raise BadValueError(f"is {written[:40]!r}, which is no layer", "Say what it stands for.")
        if key in (*FLAGS, "automatic"):
            try:
                read_flag(text)
            except BadValueError:
                self._table.ask_what_a_word_is(column, written, "true or false", ["true", "false"])
                raise
        return words if key in (*LISTS, *_LISTS_OF_NAMES) else text

    def _amounts(self, column: SheetColumn, meaning: Meaning, text: str, written: str) -> list[Amount]:
        """The numbers in a cell. There is one, except in cells such as "25 wood, 45 gold" or "2-7"."""
        meaning = meaning._replace(scale=meaning.scale * column.rule.scale)
        target = meaning.column
        digits, measure = split_measure(text)
        if digits and measure == "k":
            return [Amount(digits, meaning._replace(scale=1000 * meaning.scale))]
        is_in_percent = _is_in_percent(column, meaning)
        takes_names = target in (Column("cost", "cost"), Column("bonus"))
        if takes_names and (named := _named_amounts(text, meaning, is_in_percent=is_in_percent)):
            return named
        if target.key == "range" and (span := re.fullmatch(r"([\d.,]+) ?[-–] ?([\d.,]+)", text)):
            return [Amount(span[1], meaning._replace(column=Column("least_range"))), Amount(span[2], meaning)]
        if times := read_times(text, target):
            return [times]
        if digits and not measure and is_in_percent:
            return [_percentage_under_heading(digits, target)]
        if digits and target != Column("bonus"):
            if not measure:
                return [Amount(digits, meaning, is_bare=meaning.scale == 1)]
            if measure == "%" and (percentage := read_percentage(digits, target)):
                return [percentage]
            if measured := in_measure(target, measure):
                # A time or a rate in the cell replaces the column's scale. A word such as "tiles" does not.
                is_mere_word = measured == Meaning(target) and not measure.startswith("s")
                return [Amount(digits, meaning if is_mere_word else measured)]
        raise self._no_number(column, written)

    def _number(self, column: SheetColumn, amount: Amount, *, is_exact: bool) -> Reading:
        """Converts an amount to the data format's measure. If `is_exact`, a point is a decimal one."""
        target, scale, is_in_ticks = amount.meaning
        marks = {".": True} if is_exact or self._has_plain_point(amount) else self._marks
        if is_in_ticks:
            scale /= self._given_tick_rate()
        if target.key == "speed_per_second":
            scale /= self._request.ticks_per_second
        value = read_number(amount.digits, marks) * scale + amount.offset
        proportion = checked_proportion(amount, value) if target.is_proportion else None
        is_rate = target.key == "attacks_per_second"
        # A time made from a rate or from ticks is rounded up, or a third of a second would lose a tick.
        if is_rate and value:
            value = ceil(1e9 / value) / 1e9
        elif is_in_ticks:
            value = _not_cut_short(value, self._request.ticks_per_second)
        if target.declared in ("resistance", "on_hit.slow"):
            value = 1 - value
        elif target.key == "first_hit_bonus":
            value = 1 + value
        label = column.heading if len(column.meanings) == 1 and target in column.keys else ""
        notation = Notation(label, scale, is_rate) if (scale != 1 and not amount.offset) or is_rate else None
        if target.declared in ("on_hit.slow", "first_hit_bonus"):
            # No scale turns the file's number into ours, so tuning gives ours.
            notation = None
        return Reading(target.stat, unambiguous(value), notation, proportion)

    def _has_plain_point(self, amount: Amount) -> bool:
        """Whether a point is a decimal one, though nothing says which mark the sheet uses.

        Thousands are round or belong to a large stat, so a reload of 1.125 is not ambiguous.
        """
        if self._marks or self._separator == ";":
            return False
        return amount.meaning.column.key not in _LARGE and not amount.digits.endswith("0")

    def _given_tick_rate(self) -> int:
        if not self._request.has_own_tick_rate:
            hint = "How many ticks or frames the game has in a second"
            self._table.layout.open_questions.ask(Question("rules", "ticks_per_second", TODO, hint))
            raise BadValueError("counts ticks, and game.yaml gives no tick rate", "Add 'ticks_per_second'.")
        return self._request.ticks_per_second

    def _no_number(self, column: SheetColumn, text: str) -> BadValueError:
        """Asks what the cell or its column means, and gives the error to raise."""
        open_questions = self._table.layout.open_questions
        key = column.keys[0].written
        if column.keys[0].key == "bonus" and "%" in text:
            remedy = (
                "A bonus is in points. For half as much again, write '+50% vs Building' in a column 'bonus', "
                "or 1.5 in a column 'multipliers.building'."
            )
            return BadValueError(f"is {text[:40]!r}, a percentage", remedy)
        if text.endswith("%"):
            offers = ["resistance"] if key == "defense" else []
            hint = f"{text[:30]}. A resistance is the share of a hit that is stopped" if offers else text[:30]
            open_questions.ask(Question("columns", column.name, TODO, hint, offers))
            return BadValueError(f"is {text[:40]!r}, a percentage", "Say what it is a share of.")
        if re.fullmatch(_SEVERAL_NUMBERS, text):
            example = "[defense.melee, defense.pierce]" if key == "defense" else f"[{key}, figures.LABEL]"
            hint = f"{text[:30]}. A list with a key for each part, such as {example}"
            open_questions.ask(Question("columns", column.name, TODO, hint))
            return BadValueError(f"is {text[:40]!r}, which is several numbers", "Say what each part is.")
        self._table.ask_what_a_word_is(column, text, f"The {key} that each stands for, or - for none")
        return BadValueError(
            f"is {text[:40]!r}, which is not a number", "Write one, or say what it stands for."
        )


def _not_cut_short(seconds: float, tick_rate: int) -> float:
    """The time to nine decimals, rounded up if rounding down would cost it a whole tick."""
    written = round(seconds, 9)
    is_short = Rules(tick_rate).ticks(written) < int(round(seconds * tick_rate, 6))
    return written + 1e-9 if is_short else written


def _is_number(column: Column) -> bool:
    return column.declared not in (*TEXTS, *LISTS, *FLAGS, *_LISTS_OF_NAMES, *ABILITIES, "automatic")


def _lacks(row: SheetRow, constant: SheetColumn) -> bool:
    """Whether the row has the unit or the weapon that a value for every row is about, but not that value."""
    for key in constant.keys:
        record = row.weapon if key.is_weapons else row.unit
        own = record.get(key.stat.key)
        has_own = key.entry in own if isinstance(own, dict) else own is not None
        lacks_the_ability = key.key in ABILITIES and own is None
        if has_own or lacks_the_ability or not record.keys() & {"damage", "hit_points"}:
            return False
    return bool(constant.keys)


def _is_in_percent(column: SheetColumn, meaning: Meaning) -> bool:
    """Whether its heading, or a scale of a hundredth for a proportion, stands for a % in each cell."""
    if meaning.scale == PERCENT:
        return meaning.column.is_proportion
    return meaning.scale == 1 and meaning.column.key != "figures" and says_percent(column.heading)


def _percentage_under_heading(digits: str, target: Column) -> Amount:
    if percentage := read_percentage(digits, target):
        return percentage
    remedy = (
        "Read it as a share or a multiplier, such as resistance or multipliers.building. "
        "If these are plain numbers, take the % out of the heading."
    )
    raise BadValueError(f"is in percent, which '{target.written}' cannot be", remedy)


def _named_amounts(text: str, meaning: Meaning, *, is_in_percent: bool) -> list[Amount]:
    """The amounts in a cell such as "25 wood, 45 gold" or "+6 vs Heavy, +50% vs Building", if it is one."""
    key = meaning.column.key
    amounts = []
    for name, number in pairs_in(text):
        if not (is_in_percent or number.endswith("%")):
            amounts.append(Amount(number, meaning._replace(column=Column(key, name))))
        elif key == "bonus" and number[0] in "+-":
            multiplier = Meaning(Column("multipliers", name), PERCENT)
            amounts.append(Amount(number.removesuffix("%"), multiplier, offset=1))
        else:
            # With no sign, 50% may be half or half as much again.
            return []
    return amounts
