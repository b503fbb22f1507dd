"""A unit's counters as table rows."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.counters import Counters, Group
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


def counter_tables(
    context: Context, unit: Unit, found: Counters, one_sided_title: str, links: Mapping[str, str]
) -> list[CounterTable]:
    def row(measure: str, matchup: Matchup) -> str:
        seen = matchup if matchup.unit is unit else matchup.reversed()
        address = addresses.comparison(matchup.unit, matchup.other)
        text = context.cells.by_measure[measure](matchup)[0]
        return (
            f'<tr><th scope="row">{links[seen.other.id]}</th>'
            f'<td><a href="../{address}">{text}</a></td><td>{_reach(seen)}</td></tr>'
        )

    def table(title: str, measure: str, groups: list[Group]) -> CounterTable:
        named = [
            (
                "None is the better value. The nearest:"
                if group.falls_short
                else group_name(group.kind, group.level),
                Markup("\n".join([row(measure, matchup) for matchup in group.matchups])),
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


def _reach(matchup: Matchup) -> str:
    """The other unit's range, and how it compares."""
    if not matchup.other_kill:
        return NO_FIGURE
    reach, gap = matchup.other_armament.range, matchup.other_armament.range - matchup.armament.range
    if not (matchup.kill and gap):
        return figures.number(reach)
    return f"<small>({'+' if gap > 0 else '−'}{figures.number(abs(gap))})</small> {figures.number(reach)}"
