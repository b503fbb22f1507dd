"""Finds the records in a JSON value, and writes the way to them as jq does."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

Steps = tuple[str | int, ...]
"""The keys and positions that lead to a value."""


class Collection(NamedTuple):
    """A list or a mapping that holds records."""

    steps: Steps
    entries: list[Any] | dict[str, Any]


def entries_of(value: Any) -> list[tuple[str | int, Any]]:
    """The entries of a mapping or a list, each with its key or position. Any other value has none."""
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list) else []


def collections_in(whole: Any) -> Iterator[Collection]:
    """Every list or mapping that holds a record, the outermost first."""
    waiting: deque[tuple[Steps, Any]] = deque([((), whole)])
    while waiting:
        steps, value = waiting.popleft()
        inner = [(step, entry) for step, entry in entries_of(value) if isinstance(entry, dict | list)]
        if any(isinstance(entry, dict) for _, entry in inner):
            yield Collection(steps, value)
        waiting.extend(((*steps, step), entry) for step, entry in inner)


def jq_step(step: str | int) -> str:
    if isinstance(step, str) and re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", step):
        return f".{step}"
    return f"[{json.dumps(step)}]"


def jq_path(steps: Steps) -> str:
    return "." + "".join(map(jq_step, steps)).removeprefix(".")
