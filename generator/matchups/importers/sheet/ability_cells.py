"""Reads the cells in which a designer writes an ability in a few words, and drops those that say "none"."""

import re
from typing import Any

from matchups.ability_stats import split_stat
from matchups.importers.sheet.columns import Column, changed_stat
from matchups.importers.sheet.numbers import pairs_in
from matchups.roster import ABILITIES
from matchups.schema.values import BadValueError, read_flag

_SUMMONS = re.compile(r"(?:(\d+) ?[x×]? +)?(.+?)(?: *(?:/| every | per ) *(\d.*))?", re.IGNORECASE)
# These only say how an ability works, so a row that has nothing else has no such ability.
_DETAILS = "range", "units", "affects", "seconds", "stacks"


def spelled_out(column: Column, text: str) -> list[tuple[Column, str]]:
    """The columns and cells that a cell such as "+15% damage" or "2 Skeleton / 10s" stands for."""
    if text.lower() in ("0", "no"):
        return []
    if column.key == "summons" and (parts := _SUMMONS.fullmatch(text)):
        cells = zip(("count", "unit", "every"), parts.groups(), strict=True)
        return [(Column("summons", entry), cell) for entry, cell in cells if cell]
    pairs = pairs_in(text)
    # With no sign, 50% may be half or half as much again.
    if not pairs or not all(amount[0] in "+-" for _, amount in pairs):
        remedy = "Write changes with their signs, like '+15% damage, +2 armor', or use aura.multiply.damage."
        raise BadValueError(f"is {text[:40]!r}, which is no change to a stat", remedy)
    changes: dict[Column, str] = {}
    for words, amount in pairs:
        stat = changed_stat(words)
        if not stat:
            remedy = "Name a stat as a heading would, such as damage, armor, speed or attacks per second."
            raise BadValueError(f"is {text[:40]!r}, and {words[:40]!r} is no stat", remedy)
        target = _column_of_change(column.key, stat, amount)
        if target in changes:
            raise BadValueError(f"is {text[:40]!r}, which changes {stat} twice", "Give one change for it.")
        changes[target] = amount
    return list(changes.items())


def _column_of_change(ability: str, stat: str, amount: str) -> Column:
    """In words, "-20% damage taken" multiplies, whereas "+10% dodge" and "+2 armor" add."""
    key, _ = split_stat(stat)
    multiplies = amount.endswith("%") and Column(key).is_multiplier
    return Column(ability, f"{'multiply' if multiplies else 'add'}.{stat}")


def drop_idle_abilities(values: dict[str, Any]) -> None:
    """A sheet often gives a unit with no such ability a row of zeros, or a multiplier of 1."""
    for key in values.keys() & ABILITIES.keys():
        entries = values[key]
        if all(value == "0" for value in entries.values()):
            entries.clear()
        kept = {entry: value for entry, value in entries.items() if not _is_neutral(entry, value)}
        acting = {
            _aura_number(entry)
            for entry in kept
            if entry.rpartition(".")[2] not in _DETAILS or _is_change(entry)
        }
        values[key] = {entry: value for entry, value in kept.items() if _aura_number(entry) in acting}
        if not values[key]:
            del values[key]


def _aura_number(entry: str) -> str:
    """The number with which an entry starts. The first aura, and any other ability, needs none."""
    number = entry.partition(".")[0]
    return number if number.isdecimal() else "1"


def _is_change(entry: str) -> bool:
    return "add." in entry or "multiply." in entry


def _is_neutral(entry: str, value: Any) -> bool:
    if entry == "stun":
        return not read_flag(value)
    if "multiply." in entry:
        return bool(value == "1")
    return value == "0" and (
        "add." in entry or entry in ("rate", "damage_per_second", "stun_seconds", "unit")
    )


def settle_stun(weapon: dict[str, Any]) -> None:
    """Turns a stun's seconds into the keys of the data format. Raises BadValueError if two times differ."""
    on_hit = weapon.get("on_hit", {})
    if seconds := on_hit.pop("stun_seconds", None):
        on_hit["stun"] = "true"
        if on_hit.get("seconds", "0") not in ("0", seconds):
            raise BadValueError(
                "differs from on_hit.seconds", "All that a hit does lasts equally long. Give one time."
            )
        on_hit["seconds"] = seconds
