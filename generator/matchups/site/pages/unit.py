"""Makes the page of one unit: its stats, its weapons, its counters and its matchups."""

from heapq import nsmallest
from typing import NamedTuple

from markupsafe import Markup

from matchups.advice.answers import Answers, leading_answers
from matchups.advice.availability import usual_count
from matchups.advice.breakpoints import Breakpoint, breakpoints
from matchups.advice.fair_prices import FairPrice
from matchups.advice.results import UnitResults
from matchups.advice.support import Contribution, contributions_of
from matchups.advice.victims import victims
from matchups.combat import Matchup
from matchups.english import counted
from matchups.roles import is_support
from matchups.roster import Roster, Unit, Upgrade, Weapon
from matchups.site import addresses
from matchups.site.cells import Cell
from matchups.site.context import Choices, Context
from matchups.site.pages.answer_rows import AnswerGroup, answer_groups
from matchups.site.pages.changes import History
from matchups.site.pages.unit_bars import Bar, UnitBars
from matchups.site.pages.unit_weapons import details, other_damage
from matchups.site.rows import MatchupRows
from matchups.wording import numbers, weapons
from matchups.wording.abilities import ability_lines
from matchups.wording.caveats import ESTIMATE, Caveat, caveats, unit_caveats
from matchups.wording.labels import WHEREABOUTS, labels_of, squad
from matchups.wording.support import contribution_text, price_text
from matchups.wording.units import costs_text, facts
from matchups.wording.upgrades import effects_on

_ROOT = "../"
_MOST_NAMED = 5
_AFTER_EVERY_LEVEL = 100


class WeaponCard(NamedTuple):
    heading: str
    details: list[tuple[str, str]]
    special: list[tuple[str, list[str]]]
    """Each damage other than the usual, with links to the units that take it."""
    caveats: tuple[Caveat, ...]


class UpgradeCard(NamedTuple):
    name: str
    cost: str
    effects: str
    breakpoints: list[tuple[str, str]]
    """Each sentence about a changed number of hits, with the address of the comparison that shows it."""


class ContributionRow(NamedTuple):
    text: str
    price: str
    address: str
    """That of the battle which shows it."""


class UnitPage(NamedTuple):
    unit: Unit
    name: str
    layer: str
    abilities: list[str]
    facts: dict[str, str]
    bars: list[Bar]
    peers: str
    image: str
    leading: list[AnswerGroup]
    caveats: tuple[Caveat, ...]
    weapons: list[WeaponCard]
    upgrades: list[UpgradeCard]
    built_by: list[Markup]
    builds: list[Markup]
    sides: dict[str, list[AnswerGroup]]
    beaten: list[tuple[Unit, Cell]]
    summoned_by: list[Markup]
    is_support: bool
    contributions: list[ContributionRow]
    price: FairPrice | None
    army_size: int
    army: str
    filters: Choices
    matchup_rows: Markup
    static_rows: int
    """How many matchups are in the HTML. The page's script adds the others."""
    fights: int
    data: dict[str, object]
    history: list[dict[str, object]]
    no_fight: int
    """How many units neither harm this one nor can be harmed by it."""
    estimate: Caveat | None


class UnitPages:
    def __init__(self, context: Context, history: History) -> None:
        self._history = history
        self._context = context
        self._rows = MatchupRows(context)
        self._bars = UnitBars(context.roster)

    def page(self, results: UnitResults, price: FairPrice | None, answers: Answers) -> bytes:
        context = self._context
        roster = context.roster
        unit = results.unit
        fights = [results.matchups[other.id] for other in roster.in_order if results.matchups[other.id].duel]
        listed = nsmallest(context.game.listed_matchups, fights, key=self._usefulness)
        bars, peers = self._bars.of(unit)
        page = UnitPage(
            unit=unit,
            name=labels_of(roster)[unit.id],
            layer=WHEREABOUTS[unit.layer],
            abilities=ability_lines(roster, unit),
            facts=facts(unit, roster),
            bars=bars,
            peers=peers,
            image=context.preview_image(unit),
            leading=answer_groups(roster, unit, "", leading_answers(roster, unit, answers)),
            caveats=unit_caveats([unit]),
            weapons=self._weapons(unit),
            upgrades=self._upgrades(unit),
            built_by=self._link_list([roster.units[name] for name in unit.built_by]),
            builds=self._link_list(list(roster.builds.get(unit.id, ()))),
            sides=self._answers_by_side(unit, answers),
            beaten=self._beaten(results, answers),
            summoned_by=self._link_list(_summoners_of(roster, unit)),
            is_support=is_support(roster, unit),
            contributions=[
                _contribution_row(roster, one) for one in contributions_of(roster).get(unit.id, ())
            ],
            price=price if price and price.fair_price else None,
            army_size=usual_count(roster, unit),
            filters=context.filter_choices([matchup.other for matchup in fights]),
            matchup_rows=self._rows.html(results, listed),
            static_rows=len(listed),
            fights=len(fights),
            army=squad(roster, unit, usual_count(roster, unit)),
            data=context.page_data | {"unit": unit.id},
            history=self._history.of_unit(unit.id),
            no_fight=len(results.matchups) - len(fights),
            estimate=_estimate_note(fights),
        )
        return context.render("unit.html", addresses.unit_page(unit.id), page, section="units.html")

    def _answers_by_side(self, unit: Unit, answers: Answers) -> dict[str, list[AnswerGroup]]:
        """What each side can build against the unit. Its own side comes last."""
        sides = sorted(answers, key=lambda side: side == unit.side)
        return {side: answer_groups(self._context.roster, unit, side, answers[side]) for side in sides}

    def _beaten(self, results: UnitResults, answers: Answers) -> list[tuple[Unit, Cell]]:
        """The units that this one is good against, each with its forecast."""
        answer_ids = {answer.unit for of_side in answers.values() for answer in of_side}
        return [
            (other, self._context.cells.forecast(results.matchups[other.id], results.forecasts[other.id]))
            for other in victims(self._context.roster, results, answer_ids)
        ]

    def _upgrades(self, unit: Unit) -> list[UpgradeCard]:
        """The upgrades that are always on come first, and then those that a player chooses, by level."""
        roster = self._context.roster
        breakpoints_by_id = breakpoints(roster, unit)

        def order(upgrade: Upgrade) -> tuple[bool, int]:
            return upgrade.id in breakpoints_by_id, upgrade.level or _AFTER_EVERY_LEVEL

        def linked(upgrade: Upgrade, point: Breakpoint) -> tuple[str, str]:
            address = f"{addresses.comparison(unit, point.other)}&left_upgrades={upgrade.id}"
            return breakpoint_text(roster, upgrade, point), address

        return [
            UpgradeCard(
                name=upgrade.name,
                cost=costs_text(upgrade) if upgrade.id in breakpoints_by_id else "always on",
                effects=effects_on(roster, upgrade, unit),
                breakpoints=[linked(upgrade, point) for point in breakpoints_by_id.get(upgrade.id, ())],
            )
            for upgrade in sorted(roster.upgrades.values(), key=order)
            if upgrade.touches(unit)
        ]

    def _usefulness(self, matchup: Matchup) -> tuple[bool, bool, bool, int]:
        """A sort key. First is an enemy that a player can get, that fights back, and of the same level."""
        unit = matchup.unit
        other = matchup.other
        is_playable = other.id in self._context.roster.playable
        return (
            other.side == unit.side,
            not is_playable,
            not matchup.rates,
            abs((unit.level or 0) - (other.level or 0)),
        )

    def _link_list(self, units: list[Unit]) -> list[Markup]:
        return [
            self._context.markup.link(unit, _ROOT)
            for unit in sorted(units, key=lambda unit: unit.name.lower())
        ]

    def _weapons(self, unit: Unit) -> list[WeaponCard]:
        return [
            WeaponCard(
                heading=heading,
                details=details(weapon, unit, self._context.roster),
                special=self._special_damage(weapon),
                caveats=caveats([weapon]),
            )
            for heading, weapon in weapons.mounted(unit)
        ]

    def _special_damage(self, weapon: Weapon) -> list[tuple[str, list[str]]]:
        rows = []
        for damage, targets in other_damage(weapon, self._context.roster).items():
            names: list[str] = [self._context.markup.link(target, _ROOT) for target in targets[:_MOST_NAMED]]
            if len(targets) > _MOST_NAMED:
                names.append(f"and {len(targets) - _MOST_NAMED:,} more")
            rows.append((numbers.points(damage), names))
        return rows


def _summoners_of(roster: Roster, unit: Unit) -> list[Unit]:
    return [other for other in roster.units.values() if other.summons and other.summons.unit == unit.id]


def _contribution_row(roster: Roster, contribution: Contribution) -> ContributionRow:
    left, right = (",".join(f"{unit.id}:{count}" for unit, count in army) for army in contribution.fight)
    return ContributionRow(
        text=contribution_text(roster, contribution),
        price=price_text(roster, contribution),
        address=addresses.battle(left, right, without_kiting=True),
    )


def _estimate_note(fights: list[Matchup]) -> Caveat | None:
    is_exact = all(matchup.exact for matchup in fights if matchup.rates)
    return None if is_exact else ESTIMATE


def breakpoint_text(roster: Roster, upgrade: Upgrade, point: Breakpoint) -> str:
    label = labels_of(roster)[point.other.id]
    other = f"{'an' if label[0].lower() in 'aeio' else 'a'} {label}"
    kills = f"it kills {other}" if point.is_attack else f"{other} kills it"
    return f"With {upgrade.name}, {kills} in {counted(point.hits, 'hit')}, not {point.hits_before:,}."
