"""Reads a table of upgrades. Each row is an effect, and the rows that share a name are one upgrade."""

import re
from typing import Any, NamedTuple

from matchups.errors import Place
from matchups.importers.records import Records
from matchups.importers.sheet.cells import CellReader, SheetRow
from matchups.importers.sheet.columns import (
    CHANGE,
    Column,
    Meaning,
    in_measure,
    meaning_of,
    says_percent,
)
from matchups.importers.sheet.effects import put_speed_in_ticks
from matchups.importers.sheet.naming import ask_about_sums, grouped, ids_by_name, resolved
from matchups.importers.sheet.suggestions import suggested_keys
from matchups.importers.sheet.table import SheetTable
from matchups.importers.sheet.units import ReadUnits
from matchups.roster import without_noise

_OF_THE_UPGRADE = "level", "requires", "excludes", "sides", "automatic", "cost"
_FILTERS = "units", "tags", "kind", "built_by"
_OPERATIONS = "add", "multiply", "set"
UPGRADE_SYNONYMS = {
    "upgrade": "name",
    "unit": "units",
    "applies to": "units",
    "affects": "units",
    "side": "sides",
}


class ReadUpgrades(NamedTuple):
    upgrades: Records
    places: dict[tuple[str, str], Place]


def upgrade_meaning(heading: str) -> Meaning | None:
    """What a heading means in a table of upgrades, or None if it is not known for certain."""
    words = heading.strip().lower()
    if change := CHANGE.fullmatch(words):
        operation, stat = change.groups()
        if says_percent(words):
            plain = upgrade_meaning(re.split(r"[(\[]", words)[0])
            return in_measure(plain.column, "%") if plain else None
        known = meaning_of(re.sub("armou?r", "defense", stat))
        if not known:
            # A word that we have a suggestion for is asked about. The loader reports any other.
            return None if suggested_keys(stat) else Meaning(Column(operation, stat.replace(" ", "_")))
        column = Column(operation, known.column.stat_name)
        return Meaning(column) if operation == "multiply" else known._replace(column=column)
    meaning = meaning_of(heading)
    key = meaning.column.key if meaning and words not in UPGRADE_SYNONYMS else words
    key = UPGRADE_SYNONYMS.get(key, key)
    if key == "cost":
        return meaning
    return Meaning(Column(key)) if key in ("id", "name", *_OF_THE_UPGRADE, *_FILTERS) else None


def read_upgrades(table: SheetTable, unit_table: SheetTable, units: ReadUnits) -> ReadUpgrades:
    """The upgrades as plain records, which the loader checks later."""
    for number, cells in list(table.layout.rows.items()):
        if len(set(cells.values())) == 1:
            table.layout.ask_about_row(number, "holds only one thing, so it is no upgrade")
    ask_about_sums(table)
    rows = list(CellReader(table).rows())
    if not (table.column_for(Column("name")) or table.column_for(Column("id"))):
        if not table.has_open_columns:
            table.layout.fault(table.layout.top, "the table", "has no column 'name'", "Add one.")
        return ReadUpgrades({}, {})
    groups = grouped(table, rows, _is_further_effect)
    upgrade_ids = ids_by_name(groups)
    known = {"requires": upgrade_ids, "excludes": upgrade_ids, "sides": units.sides}
    read = ReadUpgrades({}, {})
    for name, upgrade_rows in groups.items():
        effects = [_effect(table, row, unit_table, units.ids) for row in upgrade_rows]
        read.upgrades[name] = {
            "name": upgrade_rows[0].unit["name"],
            **({"effects": list(filter(None, effects))} if any(effects) else {}),
            **_own_values(table, upgrade_rows, known),
        }
        read.places["upgrades", name] = table.layout.place(upgrade_rows[0].number)
    return read


def _values(row: SheetRow) -> dict[str, Any]:
    return row.unit | row.weapon


def _is_further_effect(first: SheetRow, row: SheetRow) -> bool:
    return all(_values(row).get(key) in (None, _values(first).get(key)) for key in ("id", "sides"))


def _own_values(table: SheetTable, rows: list[SheetRow], known: dict[str, dict[str, str]]) -> dict[str, Any]:
    """The values that belong to the whole upgrade, such as its cost. Any of its rows may give them."""
    own_values: dict[str, Any] = {}
    for row in rows:
        values = _values(row)
        for key in (key for key in _OF_THE_UPGRADE if key in values):
            value = resolved(values[key], known[key]) if key in known else _numbers(values[key])
            if own_values.setdefault(key, value) != value and (column := table.column_for(Column(key))):
                remedy = "Give it once, or rename one upgrade."
                table.fault(row.number, column, f"differs from row {rows[0].number}", remedy)
    return own_values


def _effect(
    table: SheetTable, row: SheetRow, unit_table: SheetTable, unit_ids: dict[str, str]
) -> dict[str, Any]:
    """The effect that one row describes. It is empty if the row changes nothing."""
    values = _values(row)
    changes = {operation: _numbers(values[operation]) for operation in _OPERATIONS if operation in values}
    for operation, amounts in changes.items():
        put_speed_in_ticks(operation, amounts, unit_table)
        if "attacks_per_second" in amounts:
            rate = amounts.pop("attacks_per_second")
            if operation != "add" and rate:
                amounts["reload"] = without_noise(1 / rate)
            elif column := table.column_for(Column(operation, "attacks_per_second")):
                remedy = "Give a multiplier above 0, in a column multiply.attacks_per_second."
                table.fault(row.number, column, "cannot be turned into a change of the reload", remedy)
    filters = {
        "ids": resolved(values.get("units", []), unit_ids),
        "built_by": resolved(values.get("built_by", []), unit_ids),
        "tags": values.get("tags"),
        "kind": re.split(" *[,;|] *", values["kind"]) if "kind" in values else None,
    }
    if not changes:
        return {}
    return {"units": {key: words for key, words in filters.items() if words}, **changes}


def _numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _numbers(entry) for key, entry in value.items()}
    return without_noise(float(value)) if isinstance(value, str) and not value.isalpha() else value
