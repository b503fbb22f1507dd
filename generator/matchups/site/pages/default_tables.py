"""Tables for the home page of a game that declares none."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from matchups.advice.results import Results
from matchups.english import class_plural, sentence_case
from matchups.game import Table
from matchups.roster import Roster, Unit
from matchups.site.sides import sides_share_most_units

# The home page must stay light. The heat maps have the rest.
_MOST_UNITS = 10
_MOST_TABLES = 24
_MOST_CELLS = 1_600


def default_tables(results: Results) -> Iterator[Table]:
    """A table for each pairing of kinds, or of factories in a game without kinds. Like on like leads."""
    groups = _groups(results.roster)
    has_enemies = len({side for side, _ in groups}) > 1
    pairings = [
        (ours, theirs) for ours, theirs in product(groups, groups) if ours[0] != theirs[0] or not has_enemies
    ]
    pairings.sort(key=lambda pair: (pair[0][1] != pair[1][1], -len(groups[pair[0]]) * len(groups[pair[1]])))
    tables = cells = 0
    for ours, theirs in pairings:
        rows, columns = groups[ours][:_MOST_UNITS], groups[theirs][:_MOST_UNITS]
        if any(results.arena.armament(unit, other).guns for unit in rows for other in columns):
            tables, cells = tables + 1, cells + len(rows) * len(columns)
            if tables > _MOST_TABLES or cells > _MOST_CELLS:
                return
            title = " attacking ".join(" ".join(filter(None, group)) for group in (ours, theirs))
            if max(len(groups[ours]), len(groups[theirs])) > _MOST_UNITS:
                title += ", the earliest"
            yield Table(sentence_case(title), "time", tuple(rows), tuple(columns))


def _groups(roster: Roster) -> dict[tuple[str, str], list[Unit]]:
    """Armed units by side and by the name of their group. Sides that share most units count as one."""
    armed = [unit for unit in roster.in_order if unit.armed]
    has_kinds = any(unit.kind for unit in armed)
    groups = defaultdict(list)
    for unit in [unit for unit in armed if unit.id in roster.buildable] or armed:
        side = "" if sides_share_most_units(roster) else unit.side
        if has_kinds or not unit.built_by:
            groups[side, class_plural(unit.kind or "unit")].append(unit)
        else:
            groups[side, f"{roster.units[unit.built_by[0]].name} units"].append(unit)
    return groups
