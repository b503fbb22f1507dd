"""Heat maps of one side's armed units against another's, in parts where one page would be too large."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from matchups import limits
from matchups.advice.results import UnitResults
from matchups.names import lasting_slugs, unique_slugs
from matchups.roster import Unit
from matchups.site.context import Choices, Context
from matchups.site.grids import Grid, GridRow, grid, grid_row
from matchups.wording.caveats import Caveat, unit_caveats
from matchups.wording.units import measure_name, side_name

_ROOT = "../"
_MANY_CELLS = 10_000


class HeatMap(NamedTuple):
    path: str
    measure: str
    rows: tuple[Unit, ...]
    columns: tuple[Unit, ...]
    part: int

    @property
    def sides(self) -> tuple[str, str]:
        return self.rows[0].side, self.columns[0].side


class HeatMapPage(NamedTuple):
    grid: Grid
    measures: list[HeatMap]
    parts: list[HeatMap]
    reverse: HeatMap | None
    caveats: tuple[Caveat, ...]
    row_filters: Choices
    column_filters: Choices
    is_large: bool


class TablesPage(NamedTuple):
    by_sides: dict[str, list[HeatMap]]
    firsts: dict[str, list[tuple[str, str]]]


class HeatMaps:
    def __init__(self, context: Context) -> None:
        self._context = context
        armed: dict[str, list[Unit]] = {}
        for unit in context.roster.in_order:
            if unit.armed:
                armed.setdefault(unit.side, []).append(unit)
        names = [side or "units" for side in armed]
        slugs, plain = lasting_slugs(names), unique_slugs(names)
        self.maps: dict[str, HeatMap] = {}
        self.unclear: list[str] = []
        """The addresses without a hash, which fit more than one pair of sides."""
        self._by_sides: dict[tuple[str, str], list[HeatMap]] = defaultdict(list)
        self._filters = {side: context.filter_choices(units) for side, units in armed.items()}
        for side, attackers in armed.items():
            for other_side, targets in armed.items():
                height = max(1, limits.TABLE_CELLS // len(targets))
                for part, top in enumerate(range(0, len(attackers), height), 1):
                    for measure in context.measures:
                        path, old = (
                            _path(of[side or "units"], of[other_side or "units"], measure, part)
                            for of in (slugs, plain)
                        )
                        self.unclear += [old] if old != path else []
                        rows = tuple(attackers[top : top + height])
                        self.maps[path] = HeatMap(path, measure, rows, tuple(targets), part)
                        self._by_sides[side, other_side].append(self.maps[path])

    def row(self, this: HeatMap, row: UnitResults) -> GridRow:
        return grid_row(self._context, this.measure, this.columns, _ROOT, row)

    def page(self, this: HeatMap, rows: Sequence[GridRow]) -> bytes:
        context = self._context
        alike = self._by_sides[this.sides]
        reverse = (m for m in self._by_sides[this.sides[1], this.sides[0]] if m.measure == this.measure)
        title = f"{self.title(this)}: {measure_name(this.measure).lower()}"
        page = HeatMapPage(
            grid=grid(context, title, this.measure, this.columns, rows, _ROOT),
            measures=[heat_map for heat_map in alike if heat_map.part == this.part],
            parts=[heat_map for heat_map in alike if heat_map.measure == this.measure],
            reverse=next(reverse) if this.sides[0] != this.sides[1] else None,
            caveats=unit_caveats((*this.rows, *this.columns)),
            row_filters=context.filter_choices(this.rows),
            column_filters=self._filters[this.sides[1]],
            is_large=len(this.rows) * len(this.columns) > _MANY_CELLS,
        )
        return context.render("heat-map.html", this.path, page, section="tables.html")

    def title(self, heat_map: HeatMap) -> str:
        return " against ".join(side_name(side, self._context.roster) for side in heat_map.sides)

    def index(self) -> bytes:
        by_sides: dict[str, list[HeatMap]] = {}
        for heat_map in sorted(self.maps.values(), key=lambda m: m.sides[0] == m.sides[1]):
            if heat_map.part == 1:
                by_sides.setdefault(self.title(heat_map), []).append(heat_map)
        firsts = defaultdict(list)
        for (side, other), maps in self._by_sides.items():
            firsts[side_name(side, self._context.roster)].append(
                (side_name(other, self._context.roster), maps[0].path)
            )
        return self._context.render("tables.html", "tables.html", TablesPage(by_sides, firsts))


def _path(side: str, other_side: str, measure: str, part: int) -> str:
    measure = measure if measure.isascii() else f"{crc32(measure.encode()):08x}_ratio"
    # A slug has no dot, so no two pairs of sides can share a name.
    return f"tables/{side}.{other_side}.{measure}{f'.{part}' if part > 1 else ''}.html"
