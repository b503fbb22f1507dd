"""A table of upgrades. A row is an effect, and rows of one name are one upgrade."""

import re
from collections.abc import Callable
from typing import Any

from matchups.errors import Place
from matchups.importers.records import Records
from matchups.importers.sheet.columns import Column, Meaning, meaning_of
from matchups.importers.sheet.table import SheetTable
from matchups.roster import without_noise

_OWN = "id", "name", "level", "requires", "sides", "automatic", "cost"
_FILTERS = "units", "tags", "kind", "built_by"


def upgrade_meaning(heading: str) -> Meaning | None:
    words = heading.strip().lower()
    if found := re.fullmatch(r"(add|multiply|set)[.: ]+(.+)", words):
        return Meaning(Column(found[1], found[2].replace(" ", "_")))
    if words in (*_OWN[:-1], *_FILTERS, "upgrade"):
        return Meaning(Column("name" if words == "upgrade" else words))
    meaning = meaning_of(heading)
    return meaning if meaning and meaning.column.key in _OWN else None


def read_upgrades(
    table: SheetTable, id_from: Callable[[str], str], unit_ids: dict[str, str]
) -> tuple[Records, dict[tuple[str, str], Place]]:
    """The records, and their rows. The loader checks them. `unit_ids` is by name."""
    upgrades: Records = {}
    ids, places = dict[str, str](), dict[tuple[str, str], Place]()

    def resolved(words: list[str], known: dict[str, str]) -> list[str]:
        names = [" ".join(words)] if " ".join(words).lower() in known else words
        return [known.get(name.lower(), name) for name in names]

    for row in table.rows():
        values = row.unit | row.weapon
        if "kind" in values:
            values["kind"] = re.split(" *[,;] *", values["kind"])
        if "name" not in values:
            table.fault(
                row.number, Column("name"), "is empty", "Name the upgrade, on a row for a further effect too."
            )
            continue
        name = ids.setdefault(values["name"].lower(), values.pop("id", "").lower() or id_from(values["name"]))
        places.setdefault(("upgrades", name), Place(table.questions.file, row.number))
        upgrade = upgrades.setdefault(
            name, {key: values[key] for key in _OWN if key in values} | {"effects": []}
        )
        filters = {
            key: resolved(values[key], unit_ids) if key in ("units", "built_by") else values[key]
            for key in _FILTERS
            if key in values
        }
        if changes := {key: values[key] for key in ("add", "multiply", "set") if key in values}:
            upgrade["effects"].append(
                {"units": {"ids" if key == "units" else key: v for key, v in filters.items()}} | changes
            )
    for upgrade in upgrades.values():
        if "requires" in upgrade:
            upgrade["requires"] = resolved(upgrade["requires"], ids)
    return {name: _with_numbers(upgrade) for name, upgrade in upgrades.items()}, places


def _with_numbers(record: dict[str, Any]) -> dict[str, Any]:
    def number(text: str) -> float | str:
        return text if text.isalpha() else without_noise(float(text))

    for key, value in record.items():
        if key in ("cost", "add", "multiply", "set"):
            record[key] = {entry: number(text) for entry, text in value.items()}
        elif key == "effects":
            record[key] = list(map(_with_numbers, value))
        elif key == "level":
            record[key] = number(value)
    return record
