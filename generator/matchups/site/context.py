"""The results, words and templates that every page is made from."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, partial

from matchups.advice.answers import Answers, find_answers
from matchups.advice.fair_prices import FairPrice, fair_prices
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
from matchups.wording import balance, numbers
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
    found = TITLE.search(text)
    return found[1] if found else name.replace("-", " ").capitalize()


class Context:
    def __init__(self, game: Game, *, has_changes: bool) -> None:
        self.game = game
        self.roster = roster = game.roster
        self.results = Results(roster)
        self.roster = roster
        self.narrator = Narrator(roster)
        self.cells = Cells(roster, self.narrator)
        self.assets = Assets(game)
        self.markup = UnitMarkup(roster, self.assets.portraits)
        self.measures = [name for name in measures(roster.costs) if name in (game.heat_maps or [name])]

        # A modder's page may have had one of these addresses first, and keeps it.
        free = unique_slugs(("counter", "balance", "forecast", "quick", "guide"), taken=game.pages)
        self.addresses = {name: f"{slug}.html" for name, slug in free.items()}

        self.browser_roster = BrowserRoster(game, self.assets.portraits)
        self.page_data = self.browser_roster.page_data | {
            "counter": self.addresses["counter"],
            "quick": self.addresses["quick"],
            "method": self.addresses["forecast"],
        }
        menu = {
            "index.html": "Compare",
            self.addresses["guide"]: "Guide",
            "units.html": "Units",
            self.addresses["counter"]: "Counter",
            "battle.html": "Battle",
        }
        more = {
            "tables.html": "Tables",
            self.addresses["balance"]: "Balance",
            self.addresses["quick"]: "Quick battle",
        }
        more |= {"changes.html": "Changes"} if has_changes else {}
        more |= {"dice.html": "Dice"} if game.dice else {}
        more |= {self.addresses["forecast"]: "How forecasts are made"}
        more |= {f"{name}.html": page_title(name, text) for name, text in game.pages.items()}
        shared = {
            "game": game,
            "roster": roster,
            "labels": labels_of(roster),
            "navigation": cache(
                lambda root, section: self.macros("rows.html").navigation(menu, more, root, section)
            ),
            "assets": self.assets.addresses,
            "portraits": self.assets.portraits,
            "markup": self.markup,
            "all_caveats": unit_caveats(roster.units.values()),
            "time_steps": TIME_STEPS,
            "ratio_steps": [numbers.ratio(step) for step in RATIO_STEPS],
            "ratio_note": RATIO_NOTE,
            "forecast_note": SHORT_NOTE,
            "price_name": price_name(roster),
            "has_sea": any(unit.layer in ("surface", "underwater") for unit in roster.units.values()),
            "has_command_weapons": any(
                w.command and w.does_harm for u in roster.units.values() for w in u.weapons
            ),
            "exports": exports(game.exports),
            "addresses": self.addresses,
            "price_note": price_note(roster),
            "upgrades_note": UPGRADES_NOTE if any(not u.automatic for u in roster.upgrades.values()) else "",
            "role": partial(summary_line, roster),
            "ratio_costs": ratio_costs(roster.costs),
            "cost_name": cost_name,
            "costs_text": costs_text,
            "measure_name": measure_name,
            "side_name": side_name,
            "balance_words": balance,
            "script_data": script_data,
            "listed": listed,
        }
        renderer = Renderer(game.templates, shared)
        self.render = renderer.render
        self.macros = renderer.macros

    @cached_property
    def fair_prices(self) -> dict[str, FairPrice]:
        return fair_prices(self.roster, self.results.table(True))

    @cached_property
    def answers(self) -> dict[str, Answers]:
        """To every unit. A build shares this work out, and puts its result here."""
        units = self.roster.in_order
        return dict(zip((unit.id for unit in units), self.answers_to(units), strict=True))

    def answers_to(self, units: Sequence[Unit], outcomes: Outcomes | None = None) -> list[Answers]:
        outcomes = self.results.grid(troops_of_advice(self.roster), units) if outcomes is None else outcomes
        return find_answers(self.roster, self.results.table(True), units, outcomes)

    @cached_property
    def home_tables(self) -> tuple[Table, ...]:
        return self.game.tables or tuple(default_tables(self.results))

    def preview_image(self, unit: Unit) -> str:
        """For a link's preview, which needs a whole address."""
        portrait = self.assets.portraits.get(unit.id)
        return self.game.url + portrait if self.game.url and portrait else ""

    def filter_choices(self, units: Sequence[Unit]) -> Choices:
        """Of the filters that can narrow these units."""
        builders = {name for unit in units for name in unit.built_by}
        levels = sorted({unit.level for unit in units if unit.level is not None})
        choices = {
            "side": {side.lower(): side for side in sorted({unit.side for unit in units} - {""})},
            "kind": {kind: kind.capitalize() for kind in sorted({unit.kind for unit in units} - {""})},
            "level": {str(level): sentence_case(level_name(self.roster, level)) for level in levels},
            "factory": dict(
                sorted(((name, labels_of(self.roster)[name]) for name in builders), key=lambda b: b[::-1])
            ),
        }
        return {key: values for key, values in choices.items() if len(values) > 1}
