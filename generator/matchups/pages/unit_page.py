"""The page of one unit."""

from functools import cached_property
from heapq import nsmallest
from statistics import median
from typing import Any

from markupsafe import Markup

from matchups.analysis.answers import Answer, SideAnswers, best_answers, best_targets, leading_answers
from matchups.analysis.breakpoints import Breakpoint, breakpoints
from matchups.analysis.fair_prices import FairPrice
from matchups.analysis.results import UnitResults
from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.history import History
from matchups.pages.rows import MatchupRows
from matchups.pages.unit_bars import UnitBars
from matchups.roster import WHEREABOUTS, Unit, Upgrade, Weapon
from matchups.wording import balance, figures, weapons
from matchups.wording.caveats import ESTIMATE, caveats, unit_caveats
from matchups.wording.forecasts import PHRASES
from matchups.wording.units import costs_text, facts, summary_line
from matchups.wording.upgrades import breakpoint_text, effects_on

_ROOT = "../"
_USUAL_ARMY = 20
_MOST_NAMED = 5


class UnitPages:
    def __init__(self, context: Context, history: History) -> None:
        self._history = history
        self._context = context
        self._rows, self._bars = MatchupRows(context), UnitBars(context.roster)
        self._last: tuple[UnitResults | None, list[SideAnswers]] = None, []

    def answers(self, row: UnitResults) -> list[SideAnswers]:
        """The last are kept, as the page and the export ask in turn."""
        if self._last[0] is not row:
            self._last = row, best_answers(self._context.arsenal, row)
        return self._last[1]

    def page(self, row: UnitResults, price: FairPrice | None) -> bytes:
        unit, matchups = row.unit, row.matchups
        context, roster = self._context, self._context.roster
        fights = [matchup for other in roster.in_order if (matchup := matchups[other.id]).duel]
        listed = nsmallest(context.game.listed_matchups, fights, key=self._usefulness)
        data = context.page_data | {"unit": unit.id}
        sides, (bars, peers) = self.answers(row), self._bars.of(unit)
        return context.render(
            "unit.html",
            addresses.unit_page(unit.id),
            section="units.html",
            unit=unit,
            name=roster.labels[unit.id],
            layer=WHEREABOUTS[unit.layer],
            facts=facts(unit, roster),
            bars=bars,
            peers=peers,
            image=context.preview_image(unit),
            leading=leading_answers(sides),
            caveats=unit_caveats([unit]),
            weapons=[self._weapon(heading, weapon, unit) for heading, weapon in weapons.mounted(unit)],
            upgrades=self._upgrades(unit),
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            sides=[
                (side, [self._advice(a, a.unit) for a in side.answers or side.promises or side.nearest])
                for side in sides
            ],
            advice=lambda answers: [self._advice(answer, answer.unit) for answer in answers],
            beaten=[self._advice(a, a.matchup.other) for a in best_targets(context.arsenal, row)],
            price=price if price and price.fair_price else None,
            words=balance,
            army_size=self._usual_count(unit),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            matchup_rows=self._rows.html(row, listed),
            static_rows=len(listed),
            fights=len(fights),
            data=data,
            history=self._history.of_unit(unit.id),
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights if matchup.rates) else ESTIMATE,
        )

    def _advice(self, answer: Answer, shown: Unit) -> dict[str, Any]:
        context, (matchup, found, factory) = self._context, answer
        return {
            "link": context.markup.link(shown, _ROOT),
            "source": factory.name if factory else summary_line(context.roster, shown),
            "costs": costs_text(shown),
            "side": shown.side if factory else "",
            "count": matchup.unit is shown and found.size,
            "other_count": found.other_size,
            "address": addresses.comparison(matchup.unit, matchup.other),
            "cell": context.cells.forecast(matchup, found),
            "wins": found.result.verdict == "left",
            "hidden": PHRASES.get(f"outOfReach_{shown.layer}"),
            "reason": "" if matchup.rates else "Cannot be hit back",
        }

    def _upgrades(self, unit: Unit) -> list[dict[str, Any]]:
        roster, found = self._context.roster, breakpoints(self._context.arsenal, unit)

        def linked(upgrade: Upgrade, point: Breakpoint) -> tuple[str, str]:
            address = f"{addresses.comparison(unit, point.other)}&left_upgrades={upgrade.id}"
            return breakpoint_text(roster, upgrade, point), address

        return [
            {
                "name": upgrade.name,
                "cost": costs_text(upgrade) if upgrade.id in found else "always on",
                "effects": effects_on(roster, upgrade, unit),
                "breakpoints": [linked(upgrade, point) for point in found.get(upgrade.id, ())],
            }
            for upgrade in sorted(roster.upgrades.values(), key=lambda u: (u.id in found, u.level or 100))
            if upgrade.touches(unit)
        ]

    def _usefulness(self, matchup: Matchup) -> tuple[bool, bool, bool, int]:
        """Least for an enemy that a player can get, that fights back, and that is of its level."""
        unit, other = matchup.unit, matchup.other
        is_playable = other.id in self._context.roster.playable
        return (
            other.side == unit.side,
            not is_playable,
            not matchup.rates,
            abs((unit.level or 0) - (other.level or 0)),
        )

    @cached_property
    def _usual_budget(self) -> float:
        roster = self._context.roster
        return _USUAL_ARMY * median([roster.prices[name] for name in roster.fighters] or [1])

    def _usual_count(self, unit: Unit) -> int:
        """How many of the unit an enemy is likely to bring."""
        price = self._context.roster.prices[unit.id]
        return 1 if unit.starting or not price else max(1, min(_USUAL_ARMY, int(self._usual_budget / price)))

    def _link_list(self, units: list[Unit]) -> list[Markup]:
        return [
            self._context.markup.link(unit, _ROOT)
            for unit in sorted(units, key=lambda unit: unit.name.lower())
        ]

    def _weapon(self, heading: str, weapon: Weapon, unit: Unit) -> dict[str, Any]:
        roster = self._context.roster
        special = [
            (
                figures.points(damage),
                [self._context.markup.link(target, _ROOT) for target in targets[:_MOST_NAMED]] + more,
            )
            for damage, targets in weapons.other_damage(weapon, roster).items()
            for more in [[f"and {len(targets) - _MOST_NAMED:,} more"] if targets[_MOST_NAMED:] else []]
        ]
        return {
            "heading": heading,
            "details": weapons.details(weapon, unit, roster),
            "special": special,
            "caveats": caveats([weapon]),
        }
