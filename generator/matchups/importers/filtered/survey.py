"""Looks through JSON of an unknown shape for its units, and for the keys that they have."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from matchups.importers.filtered.paths import entries_of

_HEALTH = re.compile(r"(max_?)?(hp|health|hit_?points|life)(_?max)?", re.IGNORECASE)
_DEEPEST = 6
_DEEPEST_KEY = 4
# A mapping with more keys than this holds records by id, and is no set of named tables.
_MOST_TABLES = 50

Fields = dict[tuple[str, ...], list[Any]]
"""The values that some records have, by the keys that lead to them."""


class Step(NamedTuple):
    """One step of the way to the records."""

    key: str | None
    """None for a step to every entry."""
    containers: list[Any]
    """The lists or mappings that the step starts from."""


class Table(NamedTuple):
    way: tuple[Step, ...]
    records: list[dict[str, Any]]


def likeliest_units(whole: Any) -> Table | None:
    return max(_tables_in([whole], ()), key=_likeness_to_units, default=None)


def _tables_in(values: list[Any], way: tuple[Step, ...]) -> Iterator[Table]:
    """Every set of records that can be reached from these values, which `way` has led to."""
    containers = [value for value in values if isinstance(value, dict | list)]
    if not containers or len(way) == _DEEPEST:
        return
    entries = [entry for container in containers for _, entry in entries_of(container)]
    to_entries = (*way, Step(None, containers))
    if records := [entry for entry in entries if isinstance(entry, dict)]:
        yield Table(to_entries, records)
    yield from _tables_in(entries, to_entries)
    mappings = [container for container in containers if isinstance(container, dict)]
    keys = dict.fromkeys(key for mapping in mappings for key in mapping)
    for key in keys if len(keys) <= _MOST_TABLES else ():
        yield from _tables_in([mapping.get(key) for mapping in mappings], (*way, Step(key, mappings)))


class _Likeness(NamedTuple):
    """How much a table looks like the units. Earlier fields count first, and the greatest wins."""

    records_with_health: int
    records_with_health_at_top: int
    share_with_health: float
    plain_values: int
    named_steps: int


def _likeness_to_units(table: Table) -> _Likeness:
    health = {keys: len(values) for keys, values in fields_of(table.records).items() if is_health(keys[-1])}
    with_health = max(health.values(), default=0)
    return _Likeness(
        records_with_health=with_health,
        records_with_health_at_top=sum(count for keys, count in health.items() if len(keys) == 1),
        share_with_health=with_health / len(table.records),
        plain_values=sum(
            not isinstance(value, dict | list) for record in table.records for value in record.values()
        ),
        named_steps=sum(step.key is not None for step in table.way),
    )


def is_health(key: str) -> bool:
    return bool(_HEALTH.fullmatch(key))


def fields_of(records: list[dict[str, Any]]) -> Fields:
    fields: Fields = defaultdict(list)

    def add(value: Any, keys: tuple[str, ...]) -> None:
        is_group = isinstance(value, dict) and not records_in([value]) and len(keys) < _DEEPEST_KEY
        if is_group or not keys:
            for key, inner in value.items():
                add(inner, (*keys, key))
        elif value not in (None, []):
            fields[keys].append(value)

    for record in records:
        add(record, ())
    return dict(fields)


def records_in(values: list[Any]) -> list[dict[str, Any]]:
    """The entries of these values, if they are lists or mappings of nothing but records."""
    entries = [entry for value in values for _, entry in entries_of(value)]
    return entries if all(isinstance(entry, dict) for entry in entries) else []
