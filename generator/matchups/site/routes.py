"""The route table: every file of a site, and how it is made. Builds and the preview both follow it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from matchups.advice.answers import Answers
from matchups.advice.fair_prices import FairPrice
from matchups.advice.results import UnitResults
from matchups.game import Game
from matchups.roster import Roster, Unit
from matchups.site import addresses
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
_SITEMAP_ADDRESSES = 50_000


class InParts(NamedTuple):
    """A file to which each of these units adds a part, so that a build reads each unit's results once."""

    units: Sequence[Unit]
    part: Callable[[UnitResults], Any]
    join: Callable[[list[Any]], bytes] | None = None
    """None if the parts are bytes that just follow one another."""
    against: Sequence[Unit] = ()
    """The only units whose results a part reads, if not all."""


class Site:
    def __init__(self, game: Game, *, earlier: Roster | None = None) -> None:
        """With an `earlier` roster, the site has a page of changes since then."""
        self.game = game
        self.earlier = earlier
        self.context = Context(game, has_changes=bool(earlier or game.kept))
        self.results = self.context.results
        self._history = History(self.context, earlier)
        self._unit_pages = UnitPages(self.context, self._history)

    @cached_property
    def routes(self) -> dict[str, Callable[[], bytes] | InParts]:
        """The files that belong to no one unit, by path."""
        context, game, heat_maps = self.context, self.game, HeatMaps(self.context)
        routes: dict[str, Callable[[], bytes] | InParts] = {
            HOME: self._home_page,
            "battle.html": partial(battle_page, context),
            context.addresses["counter"]: partial(counter_page, context),
            context.addresses["balance"]: partial(balance_page, context),
            context.addresses["quick"]: partial(quick_page, context),
            context.addresses["forecast"]: partial(method_page, context),
            context.addresses["guide"]: partial(guide_page, context),
            "units.html": partial(unit_list, context),
            "tables.html": heat_maps.index,
            NOT_FOUND: partial(context.render, NOT_FOUND, NOT_FOUND, context.assets.forwarder),
        }
        if game.dice:
            routes["dice.html"] = partial(dice_page, context, game.dice)
        if self.earlier or game.kept:
            routes["changes.html"] = self._history.page
        if game.url:
            routes["sitemap.xml"] = self._sitemap
        routes |= {f"{name}.html": partial(text_page, context, name) for name in game.pages}
        routes |= {path: partial(heat_maps.view_page, path) for path in heat_maps.views}
        for path, table in heat_maps.maps.items():
            part, join = partial(heat_maps.row, table), partial(heat_maps.page, table)
            routes[path] = InParts(table.rows, part, join, table.columns)
        for path, command in zip(addresses.exports(game.exports), (True, False), strict=False):
            lines = packed_lines if game.exports == "gzip" else export_lines
            routes[path] = InParts(game.roster.in_order, partial(lines, game.roster, command=command))
        routes["export/answers.csv"] = lambda: export_answers(context.answers)
        routes["export/units.csv"] = partial(export_units, game.roster)
        for unit in game.roster.units.values():
            for path in map(addresses.unit_page, unit.aliases):
                routes[path] = partial(context.render, "moved.html", path, unit)
        files = context.assets.files | context.browser_roster.files
        return routes | {path: partial(bytes, content) for path, content in files.items()}

    def unit_routes(
        self, results: UnitResults, partners: Sequence[str], price: FairPrice | None, answers: Answers
    ) -> dict[str, Callable[[], bytes]]:
        """One unit's page, and the pages of its pairs with `partners`."""
        context, name = self.context, results.unit.id
        return {
            addresses.unit_page(name): partial(self._unit_pages.page, results, price, answers),
            **{
                addresses.pair_page(name, other): partial(pair_page, context, results, other)
                for other in partners
            },
        }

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
            return (route.join or b"".join)(parts)
        if not route and (unit := self.game.roster.units.get(addresses.owner(path))):
            (results,) = self.results.of_units([unit])
            partners = [
                name for name, matchup in results.matchups.items() if matchup.rates and name >= unit.id
            ]
            price, (answers,) = self.context.fair_prices.get(unit.id), self.context.answers_to([unit])
            route = self.unit_routes(results, partners, price, answers).get(path)
        return route() if route else None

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
