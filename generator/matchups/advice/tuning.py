"""Finds the value of a stat at which a fight turns. js/words/tuning.js is its twin, for an even fight."""

from collections.abc import Callable, Sequence
from math import log
from typing import NamedTuple

from matchups.advice.consequences import turning_results
from matchups.advice.expectations import Case, Finding, at_equal_price, cases_of, findings
from matchups.advice.results import PairResult
from matchups.advice.stat_groups import StatGroup, stat_groups, typeable_edits
from matchups.combat import Arena
from matchups.editing import Edits
from matchups.forecast.grades import standing
from matchups.game import Expectation, Game
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit

FARTHEST = 10
"""A stat is tried from this many times less to this many times more."""
# Each round of the search cuts what is left into so many steps.
_STEPS = 12, 8, 8
# A rounder value is chosen over the smallest change if it is at most so many times as large.
_ROUNDER_MAY_COST = 1.2
Results = Callable[[list[Unit]], Sequence[float | None]]
"""Gives a number, such as its chance to win, for each variant of a unit."""


class Change(NamedTuple):
    group: StatGroup
    edits: Edits
    value: float
    """The result with these edits: a chance, hits to kill, or a count of failures."""

    @property
    def size(self) -> float:
        return self.group.size_of(self.edits)


class TurningPoint(NamedTuple):
    """Between these two multiples of a group's stats, a test starts to pass."""

    group: StatGroup
    last_failing: float
    first_passing: float


def _turning_points(
    groups: Sequence[StatGroup], results: Results, passes: Callable[[float], bool]
) -> list[TurningPoint]:
    """The nearest below and the nearest above each group's present values, where there is one."""
    points = [TurningPoint(g, 1, end) for g in groups if g.stats for end in (1 / FARTHEST, FARTHEST)]
    for steps in _STEPS:
        ladders = [_ladder(point.last_failing, point.first_passing, steps) for point in points]
        variants = [
            point.group.variant(point.group.multiplied(factor))
            for point, ladder in zip(points, ladders, strict=True)
            for factor in ladder[1:]
        ]
        passed = [value is not None and passes(value) for value in results(variants)]
        narrowed = []
        for place, (point, ladder) in enumerate(zip(points, ladders, strict=True)):
            rungs = passed[place * steps : (place + 1) * steps]
            if any(rungs):
                first = rungs.index(True)
                narrowed.append(TurningPoint(point.group, ladder[first], ladder[first + 1]))
        points = narrowed
    return points


def _ladder(start: float, end: float, steps: int) -> list[float]:
    """Both ends, and the values between at equal ratios."""
    return [start * (end / start) ** (step / steps) for step in range(steps)] + [end]


def _changes_near(roster: Roster, points: Sequence[TurningPoint], results: Results) -> list[list[Change]]:
    """For each turning point, the values on both sides that a designer could type, the roundest first."""
    tried = [
        (place, point.group, edits)
        for place, point in enumerate(points)
        for edits in typeable_edits(roster.rules, point.group, (point.first_passing, point.last_failing))
    ]
    values = results([group.variant(edits) for _, group, edits in tried])
    changes: list[list[Change]] = [[] for _ in points]
    for (place, group, edits), value in zip(tried, values, strict=True):
        if value is not None:
            changes[place].append(Change(group, edits, value))
    return changes


def even_changes(roster: Roster, unit: Unit, other: Unit) -> dict[str, Change | None]:
    """By group of stats: the nearest round value at which the fight at equal price is even.

    Where whole hits or units make it jump from a loss to a win, it is the first value past the jump.
    """

    def chances(variants: list[Unit]) -> list[float | None]:
        pairs = [(upgraded_unit(roster, variant, ()), other) for variant in variants]
        return [result.chance if result else None for result in at_equal_price(roster, pairs)]

    groups = stat_groups(roster, roster.base_of(unit), [other])
    present = standing(chances([roster.base_of(unit)])[0])
    if present == 0:
        return {}

    def has_turned(chance: float) -> bool:
        return standing(chance) != (present or -1)

    found = []
    for changes in _changes_near(roster, _turning_points(groups, chances, has_turned), chances):
        even = [change for change in changes if is_even(change)]
        jumps = sorted((one for one in changes if has_turned(one.value)), key=lambda one: one.size)
        found += (even or jumps)[:1]
    found.sort(key=lambda change: (not is_even(change), change.size))
    return {group.name: next((c for c in found if c.group is group), None) for group in groups}


def is_even(change: Change) -> bool:
    return standing(change.value) == 0


def smallest_fix(roster: Roster, finding: Finding) -> Change | None:
    """The least change to one group of stats, of either unit, with which a pair does as expected."""
    case = finding.case
    expectation = case.expectation
    is_too_low = expectation.verb != "kill" if finding.value is None else finding.value < expectation.low

    def values(variants: list[Unit]) -> list[float | None]:
        return [found.value for found in findings(roster, [case.having(variant) for variant in variants])]

    def is_far_enough(value: float) -> bool:
        return value >= expectation.low if is_too_low else value <= expectation.high

    groups = stat_groups(roster, case.unit, [case.other]) + stat_groups(roster, case.other, [case.unit])
    fixes = []
    for changes in _changes_near(roster, _turning_points(groups, values, is_far_enough), values):
        if holding := [change for change in changes if expectation.low <= change.value <= expectation.high]:
            least = min(change.size for change in holding)
            fixes.append(next(change for change in holding if change.size <= _ROUNDER_MAY_COST * least))
    return min(fixes, key=lambda change: change.size, default=None)


class SafeRange(NamedTuple):
    group: StatGroup
    least: Edits | None
    most: Edits | None
    """Either is None if nothing breaks in that direction."""


def safe_ranges(roster: Roster, unit: Unit, cases: Sequence[Case]) -> list[SafeRange]:
    """For each group of stats, how far it may move while all these cases hold."""

    def failures(variants: list[Unit]) -> list[float]:
        found = iter(findings(roster, [case.having(variant) for variant in variants for case in cases]))
        return [sum(not next(found).holds for _ in cases) for _ in variants]

    opponents = [case.other if case.unit.id == unit.id else case.unit for case in cases]
    groups = [group for group in stat_groups(roster, roster.base_of(unit), opponents) if group.stats]
    points = _turning_points(groups, failures, bool)
    least: dict[str, Edits] = {}
    most: dict[str, Edits] = {}
    for point, changes in zip(points, _changes_near(roster, points, failures), strict=True):
        ends = most if point.first_passing > 1 else least
        ends[point.group.name] = _farthest_safe(point, changes)
    return [SafeRange(group, least.get(group.name), most.get(group.name)) for group in groups]


def _farthest_safe(point: TurningPoint, changes: list[Change]) -> Edits:
    """The roundest value that is nearly as far as any, between the present one and the first failure."""
    stat = point.group.stats[0]
    breaking = log(point.first_passing)
    safe = [
        change
        for change in changes
        if not change.value and 0 < log(change.edits[stat.name] / stat.value) / breaking <= 1
    ]
    farthest = max((change.size for change in safe), default=0)
    return next((change.edits for change in safe if change.size >= 0.9 * farthest), point.group.values)


class SideEffects(NamedTuple):
    turns: list[Unit]
    """The other opponents against which a fight turns, in groups or one on one."""
    breaks: list[Expectation]


def side_effects(game: Game, other: Unit, changes: Sequence[Change]) -> list[SideEffects]:
    """Of each of these changes to one unit, beyond its fight with `other`."""
    if not changes:
        return []
    roster = game.roster
    unit = changes[0].group.unit
    enemies = [enemy for enemy in fighters_of(roster).values() if enemy.id not in (unit.id, other.id)]
    cases = cases_about(game, unit)

    arena = Arena(roster.rules)

    def standings(variant: Unit) -> list[tuple[float | None, ...]]:
        ours = upgraded_unit(roster, variant, ())
        forecasts = at_equal_price(roster, [(ours, enemy) for enemy in enemies])
        return [
            turning_results(PairResult(arena.matchup(ours, enemy), forecast))
            for enemy, forecast in zip(enemies, forecasts, strict=True)
        ]

    standings_before = standings(unit)
    holding = [finding.case for finding in findings(roster, cases) if finding.holds]
    effects = []
    for change in changes:
        variant = change.group.variant(change.edits)
        compared = zip(enemies, standings_before, standings(variant), strict=True)
        turns = [enemy for enemy, before, after in compared if before != after]
        found = findings(roster, [case.having(variant) for case in holding])
        breaks = dict.fromkeys(finding.case.expectation for finding in found if not finding.holds)
        effects.append(SideEffects(turns, list(breaks)))
    return effects


def cases_about(game: Game, unit: Unit) -> list[Case]:
    return [case for case in cases_of(game.roster, game.expectations) if unit.id in case.ids]
