"""A table of upgrades. A row is an effect, and rows of one name are one upgrade."""

import re
from typing import Any

from matchups.errors import Place
from matchups.importers.records import Records
from matchups.importers.sheet.columns import Column, Meaning, meaning_of
from matchups.importers.sheet.naming import grouped, ids_by_name, resolved
from matchups.importers.sheet.table import SheetRow, SheetTable
from matchups.roster import without_noise

_OWN = "id", "name", "level", "requires", "excludes", "sides", "automatic", "cost"
_FILTERS = "units", "tags", "kind", "built_by"
_OPERATIONS = "add", "multiply", "set"
_SYNONYMS = {"upgrade": "name", "unit": "units", "applies to": "units", "affects": "units", "side": "sides"}


def upgrade_meaning(heading: str) -> Meaning | None:
    words = heading.strip().lower()
    if found := re.fullmatch(r"(add|multiply|set)[.: ]+(.+)", words):
        figure = meaning_of(found[2].replace("armor", "defense").replace("armour", "defense"))
        entry = figure.column.written if figure else found[2].replace(" ", "_")
        return Meaning(Column(found[1], entry), figure.scale if figure and found[1] != "multiply" else 1)
    meaning = meaning_of(heading)
    key = _SYNONYMS.get(words) or (
        _SYNONYMS.get(meaning.column.key, meaning.column.key) if meaning else words
    )
    return meaning if key == "cost" else Meaning(Column(key)) if key in (*_OWN, *_FILTERS) else None


def read_upgrades(
    table: SheetTable, unit_ids: dict[str, str], speed_scale: float, second: int
) -> tuple[Records, dict[tuple[str, str], Place]]:
    """The loader checks the records.

    A plain speed is in the measure of the units' own, which `speed_scale` gives.
    """

    def continues(first: SheetRow, row: SheetRow) -> bool:
        ours, theirs = row.unit | row.weapon, first.unit | first.weapon
        return all(ours.get(key, theirs.get(key)) == theirs.get(key) for key in ("id", "sides"))

    groups, upgrades = grouped(table, continues), Records()
    known = ids_by_name(groups)
    for name, rows in groups.items():
        upgrade: dict[str, Any] = upgrades.setdefault(name, {"effects": []})
        for row in rows:
            values = row.unit | row.weapon
            for key in (key for key in _OWN[2:] if key in values):
                value = (
                    resolved(values[key], known) if key in ("requires", "excludes") else _numbers(values[key])
                )
                if upgrade.setdefault(key, value) != value:
                    table.fault(
                        row.number,
                        Column(key),
                        f"differs from row {rows[0].number}",
                        "Give it once, or rename one upgrade.",
                    )
            filters: dict[str, Any] = {
                key: resolved(values[key], unit_ids) for key in ("units", "built_by") if key in values
            }
            filters |= {
                "tags": values.get("tags"),
                "kind": re.split(" *[,;|] *", values["kind"]) if "kind" in values else None,
            }
            changes = {key: _numbers(values[key]) for key in _OPERATIONS if key in values}
            for operation, amounts in changes.items():
                for key, scale in {"speed": speed_scale, "speed_per_second": 1 / second}.items():
                    if isinstance(amounts.get(key), int | float):
                        amounts["speed"] = without_noise(
                            amounts.pop(key) * (1 if operation == "multiply" else scale)
                        )
            if changes:
                units = {"ids" if key == "units" else key: words for key, words in filters.items() if words}
                upgrade["effects"].append({"units": units} | changes)
        upgrades[name] = {"name": rows[0].unit["name"]} | upgrade
    return upgrades, {("upgrades", name): table.place(rows[0].number) for name, rows in groups.items()}


def _numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _numbers(entry) for key, entry in value.items()}
    return without_noise(float(value)) if isinstance(value, str) and not value.isalpha() else value
