"""What to build against one unit, and what it is good against, by the forecast at equal price."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from matchups.advice.arsenal import Arsenal, can_get_at
from matchups.advice.results import UnitResults
from matchups.advice.roles import fighters_of
from matchups.combat import Matchup
from matchups.forecast.constants import SEARCH
from matchups.forecast.result import Forecast
from matchups.forecast.table import GROUNDS, SEA
from matchups.roster import Unit

FIRST_SHOWN = 3
_MOST_ANSWERS, _MOST_TARGETS, _MOST_UNITS = 8, 6, 150
_SLOW_SECONDS = 75
"""A win that takes longer, as that of archers over rams, is named only for want of another."""


class Answer(NamedTuple):
    """As the unit that is meant to win sees it."""

    matchup: Matchup
    forecast: Forecast
    factory: Unit | None = None

    @property
    def unit(self) -> Unit:
        return self.matchup.unit

    @property
    def is_unopposed(self) -> bool:
        return not self.matchup.other_kill


class SideAnswers(NamedTuple):
    side: str
    """Empty for the answers of any side."""
    answers: list[Answer]
    """Safe wins, one from each factory, the likeliest to be at hand first."""
    out_of_reach: list[Answer]
    """The best aircraft, and the best submarine, that the unit cannot shoot at."""
    nearest: list[Answer]
    """The best of each early ground factory that has no safe win."""

    @property
    def promises(self) -> list[Answer]:
        return self.answers + self.out_of_reach


def best_answers(arsenal: Arsenal, results: UnitResults) -> list[SideAnswers]:
    """For every side, with the unit's own last. With many sides or none, those of any side come first."""
    ranked, sides = (
        _ranked(arsenal, results),
        sorted(arsenal.sides, key=lambda side: side == results.unit.side),
    )
    found = [
        _of_side(arsenal, results.unit, side, [a for a in ranked if a.unit.side in (side, "")])
        for side in sides
    ]
    if 0 < len(sides) < SEARCH.many_sides and all(unit.side for unit in fighters_of(arsenal.roster).values()):
        return found
    most = max((arsenal.sides_with(answer.unit) for answer in ranked), default=0)
    common = [answer for answer in ranked if 4 * arsenal.sides_with(answer.unit) > most]
    return [
        _of_side(arsenal, results.unit, "", _once_each(arsenal, common, lambda answer: answer.unit)),
        *found,
    ]


def leading_answers(sides: list[SideAnswers]) -> list[Answer]:
    """For a reader who has chosen no side: the best of each side in turn."""
    lists = [sides[0].answers] if not sides[0].side else [side.answers for side in sides]
    return [answer for turn in zip_longest(*lists) for answer in turn if answer][:FIRST_SHOWN]


def _ranked(arsenal: Arsenal, results: UnitResults) -> list[Answer]:
    """Every fighter that a player might send against it, the surest first."""
    roster, enemy, cap, scored = arsenal.roster, results.unit, arsenal.price_cap(results.unit), []
    for name, unit in fighters_of(roster).items():
        found, kill = results.forecasts[name], results.matchups[name].other_kill
        if not (found and kill) or found.doubt or found.left_health + found.right_health == 2:
            continue
        is_sensible = roster.prices[name] <= cap and found.counts[1] <= _MOST_UNITS
        # A tower cannot go to a tower.
        is_sensible = is_sensible and bool(unit.speed or enemy.speed or not arsenal.has_movers)
        is_suited = enemy.layer != "air" or name in arsenal.anti_air or not arsenal.anti_air
        if (
            is_sensible
            and is_suited
            and unit is not enemy
            and can_get_at(unit, enemy)
            and not arsenal.has_other_work(unit)
        ):
            # Of those that win unhurt, the quickest for its price is best.
            rank = (
                min(0, found.spare),
                found.left_health - found.right_health,
                kill.tick * roster.prices[name],
            )
            scored.append((rank, name, found))
    return [
        Answer(results.matchups[name].reversed(), found.reversed(), next(iter(arsenal.factories[name]), None))
        for _, name, found in sorted(scored)
    ]


def _once_each(arsenal: Arsenal, answers: Iterable[Answer], shown: Callable[[Answer], Unit]) -> list[Answer]:
    firsts: dict[str, Answer] = {}
    for answer in answers:
        firsts.setdefault(arsenal.alike[shown(answer).id][0].id, answer)
    return list(firsts.values())


def _seconds_taken(answer: Answer, arsenal: Arsenal) -> float:
    """On paper, for the whole group."""
    kill, found = answer.matchup.kill, answer.forecast
    return (
        (kill.tick if kill else 0) * found.counts[1] / found.counts[0] / arsenal.roster.rules.ticks_per_second
    )


def _of_side(arsenal: Arsenal, enemy: Unit, side: str, ranked: list[Answer]) -> SideAnswers:
    levels = arsenal.roster.levels
    enemy_level = max(levels[enemy.id], min((levels[answer.unit.id] for answer in ranked), default=0))

    def remoteness(answer: Answer) -> tuple[bool, int, bool]:
        """Least for ground troops that a player of the enemy's level can build."""
        unit = answer.unit
        is_aside = (
            not unit.speed
            or arsenal.roles[unit.id] == "siege"
            or (unit.layer == "air" and enemy.layer != "air")
        )
        is_at_sea = GROUNDS[unit.layer] == SEA and GROUNDS[enemy.layer] != SEA
        return is_at_sea, max(0, levels[unit.id] - enemy_level), is_aside

    by_source: dict[tuple[str, Hashable], list[Answer]] = defaultdict(list)
    hidden: dict[str, list[Answer]] = defaultdict(list)
    for answer in ranked:
        unit = answer.unit
        if answer.is_unopposed and unit.layer in ("air", "underwater") and unit.layer != enemy.layer:
            hidden[unit.layer].append(answer)
        else:
            by_source[answer.factory.name if answer.factory else unit.kind, remoteness(answer)].append(answer)

    # Where few sources make everything, the best of each alone would be a poor list.
    each = 1 if len({source for source, _ in by_source}) > FIRST_SHOWN else 2
    winners = [a for answers in by_source.values() for a in answers[:each] if a.forecast.spare > 0]
    winners = [a for a in winners if _seconds_taken(a, arsenal) <= _SLOW_SECONDS] or winners
    winners.sort(key=lambda answer: (remoteness(answer), -answer.forecast.spare))
    losers = [best for best, *_ in by_source.values() if best.forecast.spare <= 0]
    early = [answer for answer in losers if not any(remoteness(answer))]
    out_of_reach = [
        min(answers, key=lambda a: (a.unit.flies_past, remoteness(a)))
        for answers in hidden.values()
        if answers[0].forecast.spare > 0
    ]
    nearest = early if winners or early else losers
    # Many sides must not swamp the page.
    is_brief = side and len(arsenal.sides) >= SEARCH.many_sides
    most, most_near = (FIRST_SHOWN, 1) if is_brief else (_MOST_ANSWERS, FIRST_SHOWN)
    return SideAnswers(side, winners[:most], out_of_reach, nearest[:most_near])


def best_targets(arsenal: Arsenal, results: UnitResults) -> list[Answer]:
    """The enemy's fighters that it beats safely: those that fire back, and of its level, first."""
    roster, levels = arsenal.roster, arsenal.roster.levels
    has_enemies = len(arsenal.sides) > 1 and bool(results.unit.side)
    beaten = [
        Answer(results.matchups[name], found)
        for name, unit in fighters_of(roster).items()
        if (found := results.forecasts[name])
        and found.spare > 0
        and can_get_at(unit, results.unit)
        and not (has_enemies and unit.side == results.unit.side)
    ]

    def rank(answer: Answer) -> tuple[bool, bool, int, int]:
        other = answer.matchup.other
        gap = abs(levels[other.id] - levels[results.unit.id])
        return (
            answer.is_unopposed,
            not other.speed or arsenal.has_other_work(other),
            gap,
            -answer.forecast.spare,
        )

    return _once_each(arsenal, sorted(beaten, key=rank), lambda answer: answer.matchup.other)[:_MOST_TARGETS]
