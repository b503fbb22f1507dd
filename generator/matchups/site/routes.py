"""Lists every file of a site, and how it is made. Builds and the preview both follow these routes."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from matchups.advice.answers import Answers
from matchups.advice.fair_prices import FairPrice
from matchups.advice.results import UnitResults
from matchups.game import Game
from matchups.roster import Roster, Unit
from matchups.site import addresses
from matchups.site.assets import Assets
from matchups.site.budget import ChosenPairs, choose_pairs
from matchups.site.context import Context
from matchups.site.export import export_answers, export_lines, export_units, packed_lines
from matchups.site.pages.balance import balance_page
from matchups.site.pages.calculators import battle_page, counter_page, method_page, quick_page
from matchups.site.pages.changes import History
from matchups.site.pages.dice import dice_page
from matchups.site.pages.guide import guide_page
from matchups.site.pages.heat_maps import HeatMaps
from matchups.site.pages.home import home_page
from matchups.site.pages.pair import pair_page
from matchups.site.pages.text import text_page
from matchups.site.pages.unit import UnitPages
from matchups.site.pages.units import unit_list

HOME = "index.html"
NOT_FOUND = "404.html"
# The most addresses that the sitemap protocol allows in one file.
_SITEMAP_ADDRESSES = 50_000


class InParts(NamedTuple):
    """A file to which each of these units adds a part, so that a build reads each unit's results once."""

    units: Sequence[Unit]
    part: Callable[[UnitResults], Any]
    join: Callable[[list[Any]], bytes] | None = None
    """None if the parts are bytes that just follow one another."""
    against: Sequence[Unit] = ()
    """The only units whose results a part reads, if not all."""


Route = Callable[[], bytes] | InParts


class Site:
    def __init__(self, game: Game, *, earlier: Roster | None = None, assets: Assets | None = None) -> None:
        """With an `earlier` roster, the site has a page of changes since then.

        Joining the scripts takes time, so a worker is given the `assets` that its build already has.
        """
        self.game = game
        self.earlier = earlier
        self.context = Context(game, has_changes=bool(earlier or game.kept), assets=assets)
        self.results = self.context.results
        self._history = History(self.context, earlier)
        self._unit_pages = UnitPages(self.context, self._history)

    @cached_property
    def routes(self) -> dict[str, Route]:
        """The files that belong to no one unit, by path."""
        return {
            **self._page_routes(),
            **self._heat_map_routes(),
            **self._export_routes(),
            **self._alias_routes(),
            **self._asset_routes(),
        }

    @cached_property
    def _heat_maps(self) -> HeatMaps:
        return HeatMaps(self.context)

    def _page_routes(self) -> dict[str, Route]:
        context = self.context
        game = self.game
        routes: dict[str, Route] = {
            HOME: self._home_page,
            "battle.html": partial(battle_page, context),
            context.addresses["counter"]: partial(counter_page, context),
            context.addresses["balance"]: partial(balance_page, context),
            context.addresses["quick"]: partial(quick_page, context),
            context.addresses["forecast"]: partial(method_page, context),
            context.addresses["guide"]: partial(guide_page, context),
            "units.html": partial(unit_list, context),
            "tables.html": self._heat_maps.index,
            NOT_FOUND: partial(context.render, NOT_FOUND, NOT_FOUND, context.assets.forwarder),
        }
        if game.dice:
            routes["dice.html"] = partial(dice_page, context, game.dice)
        if self.earlier or game.kept:
            routes["changes.html"] = self._history.page
        if game.url:
            routes["sitemap.xml"] = self._sitemap
        for name in game.pages:
            routes[f"{name}.html"] = partial(text_page, context, name)
        return routes

    def _heat_map_routes(self) -> dict[str, Route]:
        heat_maps = self._heat_maps
        routes: dict[str, Route] = {path: partial(heat_maps.view_page, path) for path in heat_maps.views}
        for path, heat_map in heat_maps.maps.items():
            routes[path] = InParts(
                units=heat_map.rows,
                part=partial(heat_maps.row, heat_map),
                join=partial(heat_maps.page, heat_map),
                against=heat_map.columns,
            )
        return routes

    def _export_routes(self) -> dict[str, Route]:
        roster = self.game.roster
        routes: dict[str, Route] = {}
        if paths := addresses.exports(self.game.exports):
            with_command, without_command = paths
            lines = packed_lines if self.game.exports == "gzip" else export_lines
            routes[with_command] = InParts(roster.in_order, partial(lines, roster, command=True))
            routes[without_command] = InParts(roster.in_order, partial(lines, roster, command=False))
        routes["export/answers.csv"] = lambda: export_answers(self.context.answers)
        routes["export/units.csv"] = partial(export_units, roster)
        return routes

    def _alias_routes(self) -> dict[str, Route]:
        """A page for each former id of a unit, which leads to its present page."""
        return {
            path: partial(self.context.render, "moved.html", path, unit)
            for unit in self.game.roster.units.values()
            for path in map(addresses.unit_page, unit.aliases)
        }

    def _asset_routes(self) -> dict[str, Route]:
        files = self.context.assets.files | self.context.browser_roster.files
        return {path: partial(bytes, content) for path, content in files.items()}

    def unit_routes(
        self, results: UnitResults, partners: Sequence[str], price: FairPrice | None, answers: Answers
    ) -> dict[str, Callable[[], bytes]]:
        """One unit's page, and the pages of its pairs with `partners`."""
        unit_id = results.unit.id
        routes: dict[str, Callable[[], bytes]] = {
            addresses.unit_page(unit_id): partial(self._unit_pages.page, results, price, answers)
        }
        for other_id in partners:
            routes[addresses.pair_page(unit_id, other_id)] = partial(
                pair_page, self.context, results, other_id
            )
        return routes

    @cached_property
    def chosen_pairs(self) -> ChosenPairs:
        # One more file lists the site's own, and the total must stay under the budget.
        room = self.game.file_budget - len(self.routes) - len(self.game.roster.units) - 2
        return choose_pairs(self.game, self.results, room)

    def file(self, path: str) -> bytes | None:
        """One file alone, with no file budget. None if the site has no such file."""
        route = self.routes.get(path)
        if isinstance(route, InParts):
            parts = [route.part(results) for results in self.results.of_units(route.units, route.against)]
            return route.join(parts) if route.join else b"".join(parts)
        if not route:
            route = self._route_of_unit(path)
        return route() if route else None

    def _route_of_unit(self, path: str) -> Callable[[], bytes] | None:
        """The route of a unit page or pair page, for which only that unit's results are worked out."""
        unit = self.game.roster.units.get(addresses.owner(path))
        if not unit:
            return None
        (results,) = self.results.of_units([unit])
        partners = [name for name, matchup in results.matchups.items() if matchup.rates and name >= unit.id]
        price = self.context.balance.prices.get(unit.id)
        (answers,) = self.context.answers_to([unit])
        return self.unit_routes(results, partners, price, answers).get(path)

    def _home_page(self) -> bytes:
        is_preview = self.results.kept_outcomes is None
        has_every_pair = is_preview or self.chosen_pairs.chosen == self.chosen_pairs.wanted
        return home_page(self.context, None if has_every_pair else self.chosen_pairs.partners)

    def _sitemap(self) -> bytes:
        shared = [path for path in self.routes if path.endswith(".html") and not path.startswith("unit/")]
        pairs = self.chosen_pairs.partners.items()
        pages = [
            *("" if path == HOME else path for path in shared if path != NOT_FOUND),
            *map(addresses.unit_page, self.game.roster.units),
            *sorted(addresses.pair_page(name, other) for name, others in pairs for other in others),
        ]
        return self.context.render("sitemap.xml", "sitemap.xml", pages[:_SITEMAP_ADDRESSES])
