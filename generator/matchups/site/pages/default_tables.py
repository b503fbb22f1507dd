"""Chooses tables for the home page of a game that declares none."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from matchups.advice.results import Results
from matchups.english import class_plural, sentence_case
from matchups.game import Table
from matchups.roster import Roster, Unit
from matchups.site.sides import sides_share_most_units

# The home page must stay light. The heat maps have the rest.
_MOST_UNITS = 10
_MOST_TABLES = 24
_MOST_CELLS = 1_600


class _Group(NamedTuple):
    side: str
    name: str

    @property
    def title(self) -> str:
        return f"{self.side} {self.name}" if self.side else self.name


def default_tables(results: Results) -> Iterator[Table]:
    """A table for each pairing of kinds, or of factories in a game without kinds."""
    groups = _groups(results.roster)
    tables = 0
    cells = 0
    for attackers, targets in _pairings(groups):
        rows = groups[attackers][:_MOST_UNITS]
        columns = groups[targets][:_MOST_UNITS]
        if not any(results.arena.armament(unit, other).guns for unit in rows for other in columns):
            continue
        tables += 1
        cells += len(rows) * len(columns)
        if tables > _MOST_TABLES or cells > _MOST_CELLS:
            return
        title = f"{attackers.title} attacking {targets.title}"
        if max(len(groups[attackers]), len(groups[targets])) > _MOST_UNITS:
            title += ", the earliest"
        yield Table(sentence_case(title), "time", tuple(rows), tuple(columns))


def _pairings(groups: dict[_Group, list[Unit]]) -> list[tuple[_Group, _Group]]:
    """Each group against each of its enemies. Groups of one name come first, and then the larger ones."""

    def order(pairing: tuple[_Group, _Group]) -> tuple[bool, int]:
        attackers, targets = pairing
        return attackers.name != targets.name, -len(groups[attackers]) * len(groups[targets])

    pairings = list(product(groups, groups))
    between_sides = [
        (attackers, targets) for attackers, targets in pairings if attackers.side != targets.side
    ]
    return sorted(between_sides or pairings, key=order)


def _groups(roster: Roster) -> dict[_Group, list[Unit]]:
    """Armed units by side and by the name of their group. Sides that share most units count as one."""
    armed = [unit for unit in roster.in_order if unit.armed]
    has_kinds = any(unit.kind for unit in armed)
    groups = defaultdict(list)
    for unit in [unit for unit in armed if unit.id in roster.buildable] or armed:
        side = "" if sides_share_most_units(roster) else unit.side
        if has_kinds or not unit.built_by:
            name = class_plural(unit.kind or "unit")
        else:
            name = f"{roster.units[unit.built_by[0]].name} units"
        groups[_Group(side, name)].append(unit)
    return groups
