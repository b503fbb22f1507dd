"""Gathers a row's columns such as heals.rate and aura.multiply.damage into the abilities of the data format.

While a row is read, an ability is a flat mapping of text by the rest of its heading, such as multiply.damage.
"""

from collections import defaultdict
from typing import Any

from matchups.importers.sheet.effects import put_speed_in_ticks
from matchups.importers.sheet.naming import resolved
from matchups.importers.sheet.table import SheetTable
from matchups.roster import ABILITIES


def with_nested_abilities(table: SheetTable, values: dict[str, Any], ids: dict[str, str]) -> dict[str, Any]:
    """The values of a unit or a weapon, with its abilities as a data file gives them."""
    nested = dict(values)
    for key in values.keys() & ABILITIES.keys():
        if key == "auras":
            nested[key] = [_nested(table, aura, ids) for aura in _each_aura(values[key])]
        else:
            nested[key] = _nested(table, values[key], ids)
    return nested


def _each_aura(entries: dict[str, Any]) -> list[dict[str, Any]]:
    """The entries of each aura. A further aura has its number in its headings, as in aura.2.range."""
    by_number: dict[int, dict[str, Any]] = defaultdict(dict)
    for entry, value in entries.items():
        number, rest = split_aura_number(entry)
        by_number[number][rest] = value
    return [by_number[number] for number in aura_numbers(entries)]


def split_aura_number(entry: str) -> tuple[int, str]:
    number, _, rest = entry.partition(".")
    return (int(number), rest) if number.isdecimal() else (1, entry)


def aura_numbers(entries: dict[str, Any]) -> list[int]:
    """The numbers in the headings of a row's auras, in order. A row may leave some out."""
    return sorted({split_aura_number(entry)[0] for entry in entries})


def _nested(table: SheetTable, entries: dict[str, Any], ids: dict[str, str]) -> dict[str, Any]:
    ability: dict[str, Any] = {}
    for entry, value in entries.items():
        key, _, stat = entry.partition(".")
        if stat:
            ability.setdefault(key, {})[stat] = float(value)
        elif key == "units":
            ability[key] = resolved(value, ids)
        elif key == "unit":
            ability[key] = ids.get(value.lower(), value)
        else:
            ability[key] = value
    for operation in ability.keys() & {"add", "multiply"}:
        amounts = ability[operation]
        put_speed_in_ticks(operation, amounts, table)
        if operation == "multiply" and amounts.get("attacks_per_second"):
            amounts["reload"] = 1 / amounts.pop("attacks_per_second")
        ability[operation] = {stat: f"{amount:.12e}" for stat, amount in amounts.items()}
    return ability
