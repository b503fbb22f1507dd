"""Holds the results, words and templates that every page is made from."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, partial

from matchups.advice.answers import Answers, find_answers
from matchups.advice.balance import Balance, find_balance
from matchups.advice.forecasts import Outcomes
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.english import listed, sentence_case
from matchups.game import Game, Table, measures, ratio_costs
from matchups.names import unique_slugs
from matchups.roster import Unit
from matchups.site.addresses import exports
from matchups.site.assets import Assets
from matchups.site.browser_roster import BrowserRoster
from matchups.site.cells import RATIO_STEPS, TIME_STEPS, Cells
from matchups.site.markup import UnitMarkup, script_data
from matchups.site.pages.default_tables import default_tables
from matchups.site.rendering import Renderer
from matchups.wording import balance as balance_words
from matchups.wording import numbers
from matchups.wording.caveats import unit_caveats
from matchups.wording.forecasts import SHORT_NOTE
from matchups.wording.labels import labels_of
from matchups.wording.levels import level_name
from matchups.wording.matchups import RATIO_NOTE, Narrator
from matchups.wording.units import (
    cost_name,
    costs_text,
    measure_name,
    price_name,
    price_note,
    side_name,
    summary_line,
)
from matchups.wording.upgrades import UPGRADES_NOTE

Choices = dict[str, dict[str, str]]
"""For each filter, its values and their labels."""
TITLE = re.compile(r"^# +(.+?)[ #]*$", re.MULTILINE)


def page_title(name: str, text: str) -> str:
    """The first heading of a Markdown page, or else its file's name in words."""
    heading = TITLE.search(text)
    return heading[1] if heading else name.replace("-", " ").capitalize()


class Context:
    def __init__(self, game: Game, *, has_changes: bool, assets: Assets | None = None) -> None:
        self.game = game
        roster = game.roster
        self.roster = roster
        self.results = Results(roster)
        self.narrator = Narrator(roster)
        self.cells = Cells(roster, self.narrator)
        self.assets = assets or Assets(game)
        self.markup = UnitMarkup(roster, self.assets.portraits)
        self.measures = [name for name in measures(roster.costs) if name in (game.heat_maps or [name])]

        # A modder's page may have had one of these addresses first, and keeps it.
        slugs = unique_slugs(("counter", "balance", "forecast", "quick", "guide"), taken=game.pages)
        self.addresses = {name: f"{slug}.html" for name, slug in slugs.items()}

        self.browser_roster = BrowserRoster(game, self.assets.portraits)
        self.page_data = self.browser_roster.page_data | {
            "counter": self.addresses["counter"],
            "quick": self.addresses["quick"],
            "method": self.addresses["forecast"],
        }
        renderer = Renderer(game.templates, self._template_globals(has_changes=has_changes))
        self.render = renderer.render
        self.macros = renderer.macros

    def _main_menu(self) -> dict[str, str]:
        """The titles of the pages that the header always shows, by address."""
        return {
            "index.html": "Compare",
            self.addresses["guide"]: "Guide",
            "units.html": "Units",
            self.addresses["counter"]: "Counter",
            "battle.html": "Battle",
        }

    def _more_menu(self, *, has_changes: bool) -> dict[str, str]:
        """The titles of the pages under "More", by address."""
        menu = {
            "tables.html": "Tables",
            self.addresses["balance"]: "Balance",
            self.addresses["quick"]: "Quick battle",
        }
        if has_changes:
            menu["changes.html"] = "Changes"
        if self.game.dice:
            menu["dice.html"] = "Dice"
        menu[self.addresses["forecast"]] = "How forecasts are made"
        return menu | {f"{name}.html": page_title(name, text) for name, text in self.game.pages.items()}

    def _template_globals(self, *, has_changes: bool) -> dict[str, object]:
        """The values and functions that every template can use."""
        game = self.game
        roster = self.roster
        units = roster.units.values()
        main_menu = self._main_menu()
        more_menu = self._more_menu(has_changes=has_changes)
        has_chosen_upgrades = any(not upgrade.automatic for upgrade in roster.upgrades.values())

        @cache
        def navigation(root: str, section: str) -> object:
            return self.macros("rows.html").navigation(main_menu, more_menu, root, section)

        return {
            "game": game,
            "roster": roster,
            "labels": labels_of(roster),
            "navigation": navigation,
            "assets": self.assets.addresses,
            "portraits": self.assets.portraits,
            "markup": self.markup,
            "all_caveats": unit_caveats(units),
            "time_steps": TIME_STEPS,
            "ratio_steps": [numbers.ratio(step) for step in RATIO_STEPS],
            "ratio_note": RATIO_NOTE,
            "forecast_note": SHORT_NOTE,
            "price_name": price_name(roster),
            "has_sea": any(unit.layer in ("surface", "underwater") for unit in units),
            "has_command_weapons": any(
                weapon.command and weapon.does_harm for unit in units for weapon in unit.weapons
            ),
            "exports": exports(game.exports),
            "addresses": self.addresses,
            "price_note": price_note(roster),
            "upgrades_note": UPGRADES_NOTE if has_chosen_upgrades else "",
            "role": partial(summary_line, roster),
            "ratio_costs": ratio_costs(roster.costs),
            "cost_name": cost_name,
            "costs_text": costs_text,
            "measure_name": measure_name,
            "side_name": side_name,
            "balance_words": balance_words,
            "script_data": script_data,
            "listed": listed,
        }

    @cached_property
    def balance(self) -> Balance:
        return find_balance(self.results)

    @cached_property
    def answers(self) -> dict[str, Answers]:
        """What beats each unit, by its id. A build shares this work out, and puts the result here."""
        units = self.roster.in_order
        return dict(zip((unit.id for unit in units), self.answers_to(units), strict=True))

    def answers_to(self, units: Sequence[Unit], outcomes: Outcomes | None = None) -> list[Answers]:
        """`outcomes` has the forecasts of all troops against these units, if the caller has them already."""
        if outcomes is None:
            outcomes = self.results.grid(troops_of_advice(self.roster), units)
        return find_answers(self.roster, self.results.table(True), units, outcomes)

    @cached_property
    def home_tables(self) -> tuple[Table, ...]:
        return self.game.tables or tuple(default_tables(self.results))

    def preview_image(self, unit: Unit) -> str:
        """The unit's portrait for a link's preview. That needs a whole address, so it may be empty."""
        portrait = self.assets.portraits.get(unit.id)
        return self.game.url + portrait if self.game.url and portrait else ""

    def filter_choices(self, units: Sequence[Unit]) -> Choices:
        """The filters that can narrow these units, which are those with more than one value."""
        labels = labels_of(self.roster)
        builders = {name for unit in units for name in unit.built_by}
        factories = sorted(builders, key=lambda name: (labels[name], name))
        levels = sorted({unit.level for unit in units if unit.level is not None})
        choices = {
            "side": {side.lower(): side for side in sorted({unit.side for unit in units} - {""})},
            "kind": {kind: kind.capitalize() for kind in sorted({unit.kind for unit in units} - {""})},
            "level": {str(level): sentence_case(level_name(self.roster, level)) for level in levels},
            "factory": {name: labels[name] for name in factories},
        }
        return {key: values for key, values in choices.items() if len(values) > 1}
