"""A unit's counters as table rows."""

from typing import NamedTuple

from markupsafe import Markup

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.released.counters import Counters, Group
from matchups.roster import Unit
from matchups.wording import figures
from matchups.wording.units import NO_FIGURE, cost_name, group_name, measure_name


class CounterTable(NamedTuple):
    title: str
    figure: str
    groups: list[tuple[str, Markup]]
    """Each group's name, and its rows."""
    is_duel: bool
    falls_short: bool


def counter_tables(context: Context, unit: Unit, found: Counters, one_sided_title: str) -> list[CounterTable]:
    rows = context.macros("rows.html").counters

    def row(measure: str, matchup: Matchup) -> tuple[object, ...]:
        seen = matchup if matchup.unit is unit else matchup.reversed()
        address = addresses.comparison(matchup.unit, matchup.other)
        cell = context.cells.by_measure[measure](matchup)
        return context.markup.link(seen.other, "../"), address, cell, *_reach(seen)

    def table(title: str, measure: str, groups: list[Group]) -> CounterTable:
        named = [
            (
                "None is the better value. The nearest:"
                if group.falls_short
                else group_name(group.kind, group.level),
                rows([row(measure, matchup) for matchup in group.matchups]),
            )
            for group in groups
        ]
        return CounterTable(
            title, measure_name(measure), named, measure == "duel", any(group.falls_short for group in groups)
        )

    tables = [
        table(f"By {cost_name(measure.removesuffix('_ratio'))}", measure, groups)
        for measure, groups in found.by_measure.items()
    ]
    return [found for found in (*tables, table(one_sided_title, "time", found.one_sided)) if found.groups]


def _reach(matchup: Matchup) -> tuple[str, str]:
    """How far the other unit's range differs from this one's, if at all, and that range."""
    if not matchup.other_kill:
        return "", NO_FIGURE
    reach, gap = matchup.other_armament.range, matchup.other_armament.range - matchup.armament.range
    difference = f"{'+' if gap > 0 else '−'}{figures.number(abs(gap))}" if matchup.kill and gap else ""
    return difference, figures.number(reach)
