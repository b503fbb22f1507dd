"""Makes heat maps of one side's armed units against another's, in parts if one page would be too large.

Where the sides share most units there is one heat map of them all, and a pair of sides is a view of it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from matchups import limits
from matchups.advice.results import UnitResults
from matchups.names import lasting_slugs
from matchups.roster import Roster, Unit
from matchups.site.context import Choices, Context
from matchups.site.grids import Grid, GridRow, grid, grid_row
from matchups.site.sides import sides_listing, sides_share_most_units
from matchups.wording.caveats import Caveat, unit_caveats
from matchups.wording.units import measure_name, side_name

_ROOT = "../"
_MANY_CELLS = 10_000


class Sides(NamedTuple):
    attacker: str
    target: str


class HeatMap(NamedTuple):
    path: str
    measure: str
    rows: tuple[Unit, ...]
    columns: tuple[Unit, ...]
    part: int
    sides: Sides


class View(NamedTuple):
    """The heat map of all units, narrowed to a pair of sides."""

    title: str
    address: str


class HeatMapPage(NamedTuple):
    grid: Grid
    measures: list[HeatMap]
    parts: list[HeatMap]
    reverse: HeatMap | None
    caveats: tuple[Caveat, ...]
    row_filters: Choices
    column_filters: Choices
    has_side_filters: bool
    is_large: bool


class TablesPage(NamedTuple):
    by_sides: dict[str, list[HeatMap]]
    firsts: dict[str, list[tuple[str, str]]]
    """For each attacking side, the name of each target side and the address of their first heat map."""


class HeatMaps:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._is_shared = sides_share_most_units(context.roster)
        self._armed = _armed_by_side(context.roster)
        self._filters = {side: context.filter_choices(units) for side, units in self._armed.items()}
        self.maps: dict[str, HeatMap] = {}
        self.views: dict[str, View] = {}
        self._by_sides: dict[Sides, list[HeatMap]] = defaultdict(list)
        self._slugs = lasting_slugs([side or "units" for side in self._armed])
        for attacker, target in product(self._armed, self._armed):
            sides = Sides(attacker, target)
            if self._is_shared and any(sides):
                self._add_views(sides)
            else:
                self._add_maps(sides)

    def _add_maps(self, sides: Sides) -> None:
        attackers = tuple(self._armed[sides.attacker])
        targets = tuple(self._armed[sides.target])
        height = max(1, limits.TABLE_CELLS // len(targets))
        for part, top in enumerate(range(0, len(attackers), height), 1):
            for measure in self._context.measures:
                path = _path(self._slugs, sides, measure, part)
                self.maps[path] = HeatMap(path, measure, attackers[top : top + height], targets, part, sides)
                self._by_sides[sides].append(self.maps[path])

    def _add_views(self, sides: Sides) -> None:
        for measure in self._context.measures:
            view = View(self._title(sides), self._view_address(sides, measure))
            self.views[_path(self._slugs, sides, measure, 1)] = view

    def _view_address(self, sides: Sides, measure: str) -> str:
        query = urlencode({"row_side": sides.attacker.lower(), "column_side": sides.target.lower()})
        return f"{_path(self._slugs, Sides('', ''), measure, 1)}?{query}"

    def row(self, shown: HeatMap, row: UnitResults) -> GridRow:
        return grid_row(self._context, shown.measure, shown.columns, _ROOT, row)

    def page(self, shown: HeatMap, rows: Sequence[GridRow]) -> bytes:
        context = self._context
        alike = self._by_sides[shown.sides]
        title = f"{self._title(shown.sides)}: {measure_name(shown.measure).lower()}"
        page = HeatMapPage(
            grid=grid(context, title, shown.measure, shown.columns, rows, _ROOT),
            measures=[heat_map for heat_map in alike if heat_map.part == shown.part],
            parts=[heat_map for heat_map in alike if heat_map.measure == shown.measure],
            reverse=self._reverse(shown),
            caveats=unit_caveats((*shown.rows, *shown.columns)),
            row_filters=context.filter_choices(shown.rows) | self._side_filter(),
            column_filters=self._filters[shown.sides.target] | self._side_filter(),
            has_side_filters=self._is_shared,
            is_large=len(shown.rows) * len(shown.columns) > _MANY_CELLS,
        )
        return context.render("heat-map.html", shown.path, page, section="tables.html")

    def _reverse(self, shown: HeatMap) -> HeatMap | None:
        """The heat map with the sides swapped. A side against itself has none."""
        if shown.sides.attacker == shown.sides.target and not self._is_shared:
            return None
        swapped = self._by_sides[Sides(shown.sides.target, shown.sides.attacker)]
        return next(heat_map for heat_map in swapped if heat_map.measure == shown.measure)

    def view_page(self, path: str) -> bytes:
        return self._context.render("heat-map-view.html", path, self.views[path], section="tables.html")

    def _side_filter(self) -> Choices:
        """Every part offers all sides, so that a reader's choice holds from one part to the next."""
        return {"side": {side.lower(): side for side in self._armed if side}}

    def _name(self, side: str) -> str:
        return "All units" if self._is_shared and not side else side_name(side, self._context.roster)

    def _title(self, sides: Sides) -> str:
        return " against ".join(map(self._name, sides))

    def index(self) -> bytes:
        by_sides: dict[str, list[HeatMap]] = {}
        for heat_map in sorted(self.maps.values(), key=lambda one: one.sides.attacker == one.sides.target):
            if heat_map.part == 1:
                by_sides.setdefault(self._title(heat_map.sides), []).append(heat_map)
        firsts = defaultdict(list)
        for side, other in product(self._armed, self._armed):
            maps = self._by_sides.get(Sides(side, other))
            address = (
                maps[0].path if maps else self._view_address(Sides(side, other), self._context.measures[0])
            )
            firsts[self._name(side)].append((self._name(other), address))
        return self._context.render("tables.html", "tables.html", TablesPage(by_sides, firsts))


def _armed_by_side(roster: Roster) -> dict[str, list[Unit]]:
    """All that each side can field. The empty side has the units of no side, or all if most are shared."""
    armed = [unit for unit in roster.in_order if unit.armed]
    by_side = {side: [unit for unit in armed if side in sides_listing(roster, unit)] for side in roster.sides}
    if sides_share_most_units(roster):
        by_side[""] = armed
    return {side: units for side, units in by_side.items() if units}


def _path(slugs: Mapping[str, str], sides: Sides, measure: str, part: int) -> str:
    side, other_side = (slugs[name or "units"] for name in sides)
    if not measure.isascii():
        measure = f"{crc32(measure.encode()):08x}_ratio"
    part_suffix = f".{part}" if part > 1 else ""
    # A slug has no dot, so no two pairs of sides can share a name.
    return f"tables/{side}.{other_side}.{measure}{part_suffix}.html"
