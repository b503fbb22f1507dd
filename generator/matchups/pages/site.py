"""Every file of a site. A build takes them unit by unit, and the preview one at a time."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from matchups.changes.report import Section
from matchups.combat import Matchup
from matchups.game import Game
from matchups.pages import addresses, export
from matchups.pages.assets import version
from matchups.pages.battle import battle_page
from matchups.pages.budget import ChosenPairs, choose_pairs
from matchups.pages.context import Context
from matchups.pages.dice import dice_page
from matchups.pages.heat_maps import HeatMaps
from matchups.pages.home import home_page
from matchups.pages.markdown import page_body, page_title
from matchups.pages.pair_page import PairPages
from matchups.pages.pairs import pair
from matchups.pages.shard import own_pairs, shard
from matchups.pages.unit_list import unit_list
from matchups.pages.unit_page import UnitPages
from matchups.roster import Unit

HOME = "index.html"
NOT_FOUND = "404.html"
EXPORTS = export.WITH_COMMAND, export.WITHOUT_COMMAND
# Pages that name the shards, and so wait for all of them.
SHARD_READERS = {HOME: home_page, "battle.html": battle_page}
_SITEMAP_ADDRESSES = 50_000
_PREVIEW_VERSION = "preview"


class UnitShare(NamedTuple):
    """What one unit adds to files that all units share."""

    shard_version: str
    export_rows: tuple[str, str]
    heat_rows: dict[str, str]


class Site:
    def __init__(self, game: Game, *, changes: list[Section] | None = None) -> None:
        self.game = game
        self.changes = changes
        self._context = Context(game, has_changes=changes is not None)
        self._unit_pages = UnitPages(self._context)
        self._pair_pages = PairPages(self._context)
        self.heat_maps = HeatMaps(self._context)

    @cached_property
    def standalone(self) -> dict[str, Callable[[], bytes]]:
        """The files that wait for no unit's figures, each with the function that makes it."""
        context, game = self._context, self.game
        files: dict[str, Callable[[], bytes]] = {
            "units.html": partial(unit_list, context),
            "tables.html": self.heat_maps.index,
            NOT_FOUND: partial(context.render, NOT_FOUND, NOT_FOUND, inline_script=context.assets.forwarder),
        }
        if game.dice:
            files["dice.html"] = partial(dice_page, context, game.dice)
        if self.changes is not None:
            files["changes.html"] = partial(
                context.render, "changes.html", "changes.html", sections=self.changes
            )
        if game.url:
            files["sitemap.xml"] = self._sitemap
        files |= {f"{name}.html": partial(self._text_page, name) for name in game.pages}
        for unit in game.roster.units.values():
            for path in map(addresses.unit_page, unit.aliases):
                files[path] = partial(context.render, "moved.html", path, unit=unit)
        return files | {path: partial(bytes, content) for path, content in context.assets.files.items()}

    @cached_property
    def chosen_pairs(self) -> ChosenPairs:
        shared = len([*self.standalone, *SHARD_READERS, *EXPORTS, *self.heat_maps.maps])
        # One more file lists the site's own, and the total must stay under the budget.
        return choose_pairs(
            self._context, room=self.game.file_budget - shared - 2 * len(self.game.roster.units) - 2
        )

    def unit_files(self, unit: Unit, partners: frozenset[str]) -> tuple[dict[str, bytes], UnitShare]:
        """Its page, its shard, and the pages of its pairs with `partners`."""
        context = self._context
        matchups = context.matchups(unit)
        switched_off = self._switched_off(matchups)
        pairs = own_pairs(context, unit, matchups)
        script = shard(context, unit, matchups, switched_off, pairs, partners)
        share = UnitShare(
            version(script), self._export_rows(matchups, switched_off), self.heat_maps.rows_of(unit, matchups)
        )
        files = {
            addresses.unit_page(unit.id): self._unit_pages.page(unit, matchups),
            addresses.shard(unit.id, share.shard_version): script,
        }
        for name in sorted(partners):
            files[addresses.pair_page(unit.id, name)] = self._pair_pages.page(matchups[name], pairs[name])
        return files, share

    def shard_reader(self, path: str, shard_versions: Mapping[str, str]) -> bytes:
        return SHARD_READERS[path](self._context, shard_versions)

    def export_header(self) -> bytes:
        return export.header(self.game.roster).encode()

    def file(self, path: str) -> bytes | None:
        """One file, with as little else worked out as can be. None if the site has no such file."""
        context, units = self._context, self.game.roster.units
        if path in SHARD_READERS:
            return self.shard_reader(path, dict.fromkeys(units, _PREVIEW_VERSION))
        if path in self.standalone:
            return self.standalone[path]()
        if path in self.heat_maps.maps:
            return self.heat_maps.page(path)
        if path in EXPORTS:
            every = map(context.matchups, self.game.roster.in_order)
            rows = [self._export_rows(m, self._switched_off(m))[EXPORTS.index(path)] for m in every]
            return self.export_header() + "".join(rows).encode()
        names = [
            part.removesuffix(".html").removesuffix(f".{_PREVIEW_VERSION}.js") for part in path.split("/")[1:]
        ]
        if not names or not all(name in units for name in names):
            return None
        unit, other = units[names[0]], units[names[-1]]
        if path == addresses.unit_page(unit.id):
            return self._unit_pages.page(unit, context.matchups(unit))
        if path == addresses.shard(unit.id, _PREVIEW_VERSION):
            matchups = context.matchups(unit)
            partners = [name for name, m in matchups.items() if m.rates and name >= unit.id]
            pairs = own_pairs(context, unit, matchups)
            return shard(context, unit, matchups, self._switched_off(matchups), pairs, partners)
        if (
            path == addresses.pair_page(unit.id, other.id)
            and (matchup := context.arena.matchup(unit, other)).rates
        ):
            return self._pair_pages.page(matchup, pair(context, matchup))
        return None

    def _switched_off(self, matchups: Mapping[str, Matchup]) -> dict[str, Matchup]:
        """Those that differ with command weapons off."""
        arena = self._context.arena_without_command
        return {
            name: arena.matchup(m.unit, m.other)
            for name, m in matchups.items()
            if m.armament.on_command or m.other_armament.on_command
        }

    def _export_rows(
        self, matchups: Mapping[str, Matchup], switched_off: Mapping[str, Matchup]
    ) -> tuple[str, str]:
        roster = self.game.roster
        rows = {name: export.row(matchup, roster) for name, matchup in matchups.items() if matchup.kill}
        rows_off = rows | {name: export.row(matchup, roster) for name, matchup in switched_off.items()}
        return "".join(rows.values()), "".join(rows_off.values())

    def _text_page(self, name: str) -> bytes:
        text = self.game.pages[name]
        return self._context.render(
            "page.html", f"{name}.html", title=page_title(name, text), body=page_body(name, text)
        )

    def _sitemap(self) -> bytes:
        pages = [
            "",
            *(SHARD_READERS.keys() - {HOME}),
            *(
                path
                for path in self.standalone
                if path.endswith(".html") and "/" not in path and path != NOT_FOUND
            ),
            *map(addresses.unit_page, self.game.roster.units),
            *self.heat_maps.maps,
            *sorted(
                addresses.pair_page(a, b) for a, others in self.chosen_pairs.partners.items() for b in others
            ),
        ]
        return self._context.render("sitemap.xml", "sitemap.xml", pages=pages[:_SITEMAP_ADDRESSES])
