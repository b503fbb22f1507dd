"""The page of one unit."""

from collections import defaultdict
from functools import cached_property
from statistics import median
from typing import Any

from markupsafe import Markup

from matchups.analysis.answers import Answer, best_answers, best_targets
from matchups.analysis.results import Row
from matchups.pages import addresses, released
from matchups.pages.context import Context
from matchups.pages.history import History
from matchups.pages.rows import MatchupRows
from matchups.roster import Unit, Weapon
from matchups.wording import figures, weapons
from matchups.wording.answers import reason
from matchups.wording.caveats import ESTIMATE, caveats
from matchups.wording.units import WHEREABOUTS, costs_text, facts, role

_ROOT = "../"
_USUAL_ARMY = 20
_MOST_UNITS_UNPACKED = 1_000
_PLAIN_ROWS = 100


class UnitPages:
    def __init__(self, context: Context, history: History) -> None:
        self._history = history
        self._context = context
        self._rows = MatchupRows(context)

    def page(self, row: Row) -> bytes:
        unit, matchups = row.unit, row.matchups
        context, roster = self._context, self._context.roster
        fights = [matchup for other in roster.in_order if (matchup := matchups[other.id]).duel]
        fights.sort(key=lambda matchup: matchup.other.side == unit.side)
        listed = fights[: context.game.listed_matchups]
        # A modder's copy of the template may know nothing of packed rows.
        is_packed = len(roster.units) > _MOST_UNITS_UNPACKED and not context.game.templates
        plain = listed[:_PLAIN_ROWS] if is_packed else listed
        sides = best_answers(roster, row)
        return context.render(
            "unit.html",
            addresses.unit_page(unit.id),
            section="units.html",
            unit=unit,
            name=roster.labels[unit.id],
            layer=WHEREABOUTS[unit.layer],
            facts=facts(unit, roster),
            weapons=[self._weapon(heading, weapon, unit) for heading, weapon in weapons.mounted(unit)],
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            sides=[(side, [self._advice(a, a.matchup.unit) for a in side.answers]) for side in sides],
            beaten=[self._advice(answer, answer.matchup.other) for answer in best_targets(roster, row)],
            army_size=self._usual_count(unit),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            matchup_rows=self._rows.html(row, plain),
            packed_rows=self._rows.packed(row, listed[len(plain) :]),
            unlisted=len(fights) - len(listed),
            history=self._history.of_unit(unit.id),
            **(released.unit_values(context, self._rows, row, fights) if context.game.templates else {}),
            roles=self._roles,
            no_fight=len(matchups) - len(fights),
            estimate=None if all(matchup.exact for matchup in fights if matchup.rates) else ESTIMATE,
        )

    def _advice(self, answer: Answer, shown: Unit) -> dict[str, Any]:
        context, (matchup, found, factory) = self._context, answer
        return {
            "link": context.markup.link(shown, _ROOT),
            "source": factory.name if factory else role(shown),
            "costs": costs_text(shown),
            "address": addresses.comparison(matchup.unit, matchup.other),
            "cell": context.cells.forecast(matchup, found),
            "reason": reason(context.roster, matchup) if found.left_health else "",
        }

    @cached_property
    def _roles(self) -> dict[str, tuple[str, str, str]]:
        """What the filters need, once for each role, as that is far less than once for each row."""
        return {
            role(u): (u.side.lower(), u.kind, "" if u.level is None else str(u.level))
            for u in self._context.roster.in_order
        }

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
        special: dict[float, list[str]] = defaultdict(list)
        for target, amount in weapon.damage_against.items():
            special[amount].append(
                self._context.markup.link(roster.units[target], _ROOT)
                if target in roster.units
                else f"{target} armor"
            )
        return {
            "heading": heading,
            "details": weapons.details(weapon, unit, roster),
            "special": [
                (figures.points(amount), targets) for amount, targets in sorted(special.items(), reverse=True)
            ],
            "caveats": caveats([weapon]),
        }
