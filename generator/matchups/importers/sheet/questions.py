"""What a table does not tell: one message for each column, and a block that would settle all."""

import json
from collections import defaultdict
from typing import Any

from matchups.errors import DataError, MatchupsError, Place, Problem


class Questions:
    def __init__(self) -> None:
        self.faults: dict[str, list[tuple[Place, str, str, str]]] = defaultdict(list)
        self.columns: dict[str, dict[str, Any]] = defaultdict(dict)
        """By heading, its rule, and a comment."""
        self.settings: dict[str, None] = {}
        """Other lines."""

    def ask(self, place: Place, row: str, about: str, fault: str, remedy: str) -> None:
        """`about` names a column, or the table."""
        self.faults[about].append((place, row, fault, remedy))


def raise_any(asked: list[Questions], readings: list[str]) -> None:
    problems = []
    for about, ((place, row, fault, remedy), *others) in (
        entry for one in asked for entry in one.faults.items()
    ):
        rows = list(dict.fromkeys(other for _, other, _, _ in others if other not in (row, "")))
        more = f"; also {', '.join(rows[:5])}" * bool(rows) + f" and {len(rows) - 5:,} more" * bool(rows[5:])
        problems.append(Problem(place, f"{row and row + ', '}{about} {fault}".strip() + more, remedy))
    lines = [_line(heading, **rule) for one in asked for heading, rule in one.columns.items()]
    lines = ["columns:"] * bool(lines) + lines + list({line: None for one in asked for line in one.settings})
    intro = (
        "\nCheck this, and add it to the game.yaml that has the table as its 'source', "
        "or that you import to:\n"
    )
    if problems:
        raise MatchupsError("\n".join([*readings, str(DataError(problems)), *[intro] * bool(lines), *lines]))


def _line(heading: str, /, comment: str = "", **rule: Any) -> str:
    name, setting = (
        json.dumps(part, ensure_ascii=False)
        for part in (heading, rule["key"] if list(rule) == ["key"] else rule)
    )
    return f"  {name}: {setting}{comment and '  # '}{comment}"
