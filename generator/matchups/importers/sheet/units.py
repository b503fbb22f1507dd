"""Turns a table's rows into units and weapons."""

from typing import Any, NamedTuple
from unicodedata import normalize

from pydantic import ValidationError

from matchups.errors import Place
from matchups.importers.questions import TODO, Question
from matchups.importers.records import Records
from matchups.importers.sheet.abilities import with_nested_abilities
from matchups.importers.sheet.cells import CellReader, SheetRow
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.layout import has_numbers
from matchups.importers.sheet.naming import ask_about_sums, grouped, ids_by_name, resolved
from matchups.importers.sheet.numbers import without_exponents
from matchups.importers.sheet.table import SheetTable
from matchups.notation import Notation
from matchups.roster import ABILITIES, ANY_TYPE
from matchups.schema.records import Record, UnitRecord, WeaponRecord
from matchups.schema.values import BadValueError


class ReadUnits(NamedTuple):
    units: Records
    weapons: Records
    places: dict[tuple[str, str], Place]
    notations: dict[tuple[str, str], dict[str, Notation]]
    rows: dict[tuple[str, str], SheetRow]
    """The row of each unit and weapon."""
    ids: dict[str, str]
    """Each unit's id, by its name in lower case and by the id itself."""
    sides: dict[str, str]
    """Each side as the sheet spells it, by its name in lower case."""


def read_units(table: SheetTable) -> ReadUnits:
    _ask_about_rows_of_text(table)
    ask_about_sums(table)
    rows = list(CellReader(table).rows())
    _refuse_lookalike_sides(table, rows)
    groups = grouped(table, rows, _is_further_weapon) if _has_what_a_unit_needs(table) else {}
    sides = {row.unit["side"].lower(): row.unit["side"] for row in rows if "side" in row.unit}
    read = ReadUnits({}, {}, {}, {}, {}, ids_by_name(groups), sides)
    for name, unit_rows in groups.items():
        if "hit_points" in unit_rows[0].unit:
            _add_unit(table, read, name, unit_rows)
        else:
            table.layout.ask_about_row(unit_rows[0].number, "has no hit points, so it is no unit")
    return read


def _ask_about_rows_of_text(table: SheetTable) -> None:
    """Asks about rows with no number, such as a section's title, a footnote or the columns' measures."""
    layout = table.layout
    words = {word for column in table.columns for word in column.rule.words}
    for number, cells in list(layout.rows.items()):
        if not has_numbers(cells) and words.isdisjoint(str(cell).lower() for cell in cells.values()):
            layout.ask_about_row(number, "holds no number, so it is no unit")


def _refuse_lookalike_sides(table: SheetTable, rows: list[SheetRow]) -> None:
    """A slip such as "Red." would put a unit on a side of its own."""
    column = table.column_for(Column("side"))
    first_spellings: dict[str, str] = {}
    for row in rows:
        side = row.unit.get("side", "")
        first = first_spellings.setdefault(normalize("NFKC", side).casefold().strip(".,;: "), side)
        if column and first.lower() != side.lower():
            what = f"is {side[:40]!r}, which is nearly {first[:40]!r}"
            table.fault(row.number, column, what, "Spell each side in one way.")


def _has_what_a_unit_needs(table: SheetTable) -> bool:
    """What is missing may be in a column that is still open, so it is reported only once none is."""
    missing = []
    if not (table.column_for(Column("name")) or table.column_for(Column("id"))):
        missing.append("name")
    if not (table.column_for(Column("hit_points")) or _has_value(table, "hit_points")):
        missing.append("hit_points")
    if not table.has_open_columns:
        for key in missing:
            remedy = "Add one, or say which it is."
            table.layout.fault(table.layout.top, "the table", f"has no column '{key}'", remedy)
    return not missing


def _has_value(table: SheetTable, key: str) -> bool:
    """Whether game.yaml gives this key one value for every row."""
    return any(
        rule.value and key in (heading, *(rule.keys or ())) for heading, rule in table.request.columns.items()
    )


def _is_further_weapon(first: SheetRow, row: SheetRow) -> bool:
    is_same = all(first.unit.get(key) == value for key, value in row.unit.items() if key != "name")
    return bool(row.weapon) and "hit_points" not in row.unit and is_same


def _add_unit(table: SheetTable, read: ReadUnits, name: str, rows: list[SheetRow]) -> None:
    first = rows[0]
    place = table.layout.place(first.number)
    carried: list[str] = []
    for row in filter(_is_armed, rows):
        if carried:
            _refuse_a_rank(table, first, row)
        weapon_id = f"{name}.{len(carried) + 1}" if carried else name
        stats = {key: value for key, value in row.weapon.items() if key != "weapon"}
        stats = with_nested_abilities(table, stats, read.ids)
        read.weapons[weapon_id] = _checked(
            table, row, WeaponRecord, {"name": row.weapon.get("weapon", "Attack")} | stats
        )
        read.places["weapons", weapon_id] = place
        read.notations["weapons", weapon_id] = _notations(row, of_weapon=True)
        read.rows["weapons", weapon_id] = row
        carried.append(weapon_id)

    values: dict[str, Any] = {"cost": {}} | {key: value for key, value in first.unit.items() if key != "id"}
    for key, known in {"built_by": read.ids, "replaces": read.ids, "fielded_by": read.sides}.items():
        if key in values:
            values[key] = resolved(values[key], known)
    values = with_nested_abilities(table, values, read.ids)
    read.units[name] = _checked(table, first, UnitRecord, values) | {"weapons": carried or None}
    read.places["units", name] = place
    read.notations["units", name] = _notations(first, of_weapon=False)
    read.rows["units", name] = first


def _is_armed(row: SheetRow) -> bool:
    """A sheet often gives an unarmed unit a row of zeros, or a range and nothing else."""
    stats = [
        value for key, value in row.weapon.items() if key not in ("range", "damage_type", "first_hit_factor")
    ]
    amounts = [amount for stat in stats for amount in (stat.values() if isinstance(stat, dict) else [stat])]
    return any(amount != "0" for amount in amounts)


def _refuse_a_rank(table: SheetTable, first: SheetRow, row: SheetRow) -> None:
    """A further row that differs only in a column that is left out may be a rank, and not a second weapon."""
    if "weapon" in row.weapon:
        return
    cells = table.layout.rows[row.number]
    first_cells = table.layout.rows[first.number]
    for column in table.columns:
        is_left_out = column.rule.keys == []
        if is_left_out and column.place in cells and cells[column.place] != first_cells.get(column.place):
            what = f"differs from row {first.number}, so this row may be a rank and not a further weapon"
            remedy = (
                "For a weapon, name it in a column 'weapon'. For a rank, give it a name and stats of its own."
            )
            table.fault(row.number, column, what, remedy)


def _notations(row: SheetRow, *, of_weapon: bool) -> dict[str, Notation]:
    return {
        column.key if column.entry in ("", ANY_TYPE) else f"{column.key}.{column.entry}": notation
        for column, notation in row.notations.items()
        if column.is_weapons == of_weapon
    }


def _checked(table: SheetTable, row: SheetRow, model: type[Record], values: dict[str, Any]) -> dict[str, Any]:
    """The values as the schema reads them, in their shortest form. Empty after reporting any fault."""
    try:
        record = model.model_validate(values).model_dump(exclude_unset=True)
    except ValidationError as failure:
        for error in failure.errors():
            _report(table, row, _column_at(error["loc"]), error.get("ctx", {}).get("error"))
        return {}
    for key, value in record.items():
        if isinstance(value, dict) and list(value) == [ANY_TYPE]:
            record[key] = value[ANY_TYPE]
    return {key: _whole(value) for key, value in record.items()}


def _column_at(path: tuple[int | str, ...]) -> Column:
    """The key that a path in a record leads to."""
    key, *steps = path
    if key not in ABILITIES:
        return Column(*(step for step in path[:2] if isinstance(step, str) and step != ANY_TYPE))
    # The first aura has no number in its headings.
    entry = [str(step + 1) if isinstance(step, int) else step for step in steps if step != 0]
    return Column(str(key), ".".join(entry))


def _report(table: SheetTable, row: SheetRow, wanted: Column, cause: object) -> None:
    """Reports a value that the schema refused or missed, at the cell or column that should hold it."""
    column = table.column_for(wanted)
    layout = table.layout
    if isinstance(cause, BadValueError) and column:
        table.fault(row.number, column, without_exponents(cause.fault), cause.remedy)
    elif isinstance(cause, BadValueError):
        layout.fault(
            layout.top, f"the value for '{wanted.written}' under 'columns'", cause.fault, cause.remedy
        )
    elif column and (wanted.key not in ABILITIES or wanted in column.keys):
        melee = " For melee, write its reach, such as 0.5." if wanted.key == "range" else ""
        table.fault(row.number, column, "is empty", f"Fill it in.{melee}")
    elif not table.has_open_columns:
        remedy = "Add one, say which column it is, or give one value for every row."
        owner = "the ability" if wanted.key in ABILITIES else "a weapon"
        layout.fault(layout.top, f"column '{wanted.written}'", f"is missing, and {owner} needs it", remedy)
        question = Question("columns", wanted.written, {"value": TODO}, "One value for every row")
        layout.open_questions.ask(question)


def _whole(value: Any) -> Any:
    """The value with each whole number as an int, so that YAML shows 5 and not 5.0."""
    if isinstance(value, dict):
        return {key: _whole(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_whole(entry) for entry in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
