"""Tables of attackers against targets, in which every cell opens its pair."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.roster import Unit
from matchups.wording.caveats import ESTIMATE, Caveat


class Grid(NamedTuple):
    title: str
    measure: str
    head: Markup
    body: Markup

    @property
    def estimate(self) -> Caveat | None:
        """The note on estimates, if any cell is one."""
        return ESTIMATE if f">{ESTIMATE.mark}×" in self.body else None


def grid(
    context: Context, title: str, measure: str, columns: Sequence[Unit], rows: Iterable[str], root: str
) -> Grid:
    head = "".join(_heading(context, unit, "col", root) for unit in columns)
    return Grid(title, measure, Markup(head), Markup("\n".join(rows)))


def grid_rows(
    context: Context, measure: str, rows: Sequence[Unit], columns: Sequence[Unit], root: str
) -> Iterator[str]:
    for unit in rows:
        yield grid_row(context, measure, [context.arena.matchup(unit, other) for other in columns], root)


def grid_row(context: Context, measure: str, matchups: Sequence[Matchup], root: str) -> str:
    cell = context.cells.by_measure[measure]
    parts = ["<tr>", _heading(context, matchups[0].unit, "row", root)]
    for matchup in matchups:
        text, shade, _ = cell(matchup)
        address = addresses.comparison(matchup.unit, matchup.other)
        parts.append(f'<td class="{shade}"><a href="{root}{address}">{text}</a></td>')
    return "".join([*parts, "</tr>"])


def _heading(context: Context, unit: Unit, scope: str, root: str) -> str:
    filters = f'{context.markup.filters[unit.id]} data-factory="{escape(" ".join(unit.built_by))}"'
    return f'<th scope="{scope}" {filters}>{context.markup.link(unit, root)}</th>'
