"""Finds the value of a stat at which a result turns.

Every search here has the same three steps. It multiplies a group of stats by a ladder of factors, to find the
first with which a test passes. It narrows that step with finer ladders. Then it tries the round values on
both sides of the turning point. Halving would not do, as whole hits and units make results go up and down.

js/model/tuning.js is the twin of `even_changes`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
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
# The end of a safe range is a rounder value if that goes at least this share of the way to the farthest.
_NEARLY_AS_FAR = 0.9
ResultsOf = Callable[[list[Unit]], Sequence[float | None]]
"""Gives a number, such as its chance to win, for each variant of a unit."""


class Change(NamedTuple):
    """New values for one group of stats, and what comes of them."""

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
    groups: Sequence[StatGroup], results: ResultsOf, passes: Callable[[float], bool]
) -> list[TurningPoint]:
    """For each group, the nearest turning point below its present values and the nearest above, if any."""
    ends = (1 / FARTHEST, FARTHEST)
    points = [TurningPoint(group, 1, end) for group in groups if group.stats for end in ends]
    for steps in _STEPS:
        points = _narrowed(points, steps, results, passes)
    return points


def _narrowed(
    points: list[TurningPoint], steps: int, results: ResultsOf, passes: Callable[[float], bool]
) -> list[TurningPoint]:
    """Cuts each span into steps, and keeps the first at whose end the test passes, if there is one."""
    cuts = [_cut(point, steps) for point in points]
    variants = [step.group.variant(step.group.multiplied(step.first_passing)) for cut in cuts for step in cut]
    # All variants are played in one batch, which is far quicker than one by one.
    passed = iter([result is not None and passes(result) for result in results(variants)])
    narrowed = []
    for cut in cuts:
        passing = [step for step in cut if next(passed)]
        narrowed += passing[:1]
    return narrowed


def _cut(point: TurningPoint, steps: int) -> list[TurningPoint]:
    """Divides the span of a turning point into steps of equal ratio."""
    ratio = point.first_passing / point.last_failing
    ladder = [point.last_failing * ratio ** (step / steps) for step in range(steps)]
    ladder.append(point.first_passing)
    return [TurningPoint(point.group, start, end) for start, end in pairwise(ladder)]


def _changes_near(roster: Roster, points: Sequence[TurningPoint], results: ResultsOf) -> list[list[Change]]:
    """For each turning point, the values on both sides that a designer could type, the roundest first."""
    tried = {
        place: list(typeable_edits(roster.rules, point.group, (point.first_passing, point.last_failing)))
        for place, point in enumerate(points)
    }
    variants = [points[place].group.variant(edits) for place in tried for edits in tried[place]]
    values = iter(results(variants))
    changes: list[list[Change]] = [[] for _ in points]
    for place, point in enumerate(points):
        for edits in tried[place]:
            value = next(values)
            if value is not None:
                changes[place].append(Change(point.group, edits, value))
    return changes


def even_changes(roster: Roster, unit: Unit, other: Unit) -> dict[str, Change | None]:
    """For each group of stats, finds the nearest round value at which the fight at equal price is even.

    Where whole hits or units make it jump from a loss to a win, it is the first value past the jump.
    A fight that is even already needs no change, and gives an empty mapping.
    """

    def chances(variants: list[Unit]) -> list[float | None]:
        pairs = [(upgraded_unit(roster, variant, ()), other) for variant in variants]
        return [result.chance if result else None for result in at_equal_price(roster, pairs)]

    present = standing(chances([roster.base_of(unit)])[0])
    if present == 0:
        return {}
    if present is None:
        # A fight with no odds counts as lost.
        present = -1

    def has_turned(chance: float) -> bool:
        return standing(chance) != present

    groups = stat_groups(roster, roster.base_of(unit), [other])
    points = _turning_points(groups, chances, has_turned)
    return _best_of_each_group(groups, _changes_near(roster, points, chances), has_turned)


def _best_of_each_group(
    groups: list[StatGroup], near_each_point: list[list[Change]], has_turned: Callable[[float], bool]
) -> dict[str, Change | None]:
    """Each turning point offers its roundest even value, or else its jumps. Even wins, and then small."""
    offers: list[Change] = []
    for changes in near_each_point:
        even = [change for change in changes if is_even(change)]
        jumps = [change for change in changes if has_turned(change.value)]
        offers += even[:1] or jumps
    offers.sort(key=lambda change: (not is_even(change), change.size))
    return {group.name: next((offer for offer in offers if offer.group is group), None) for group in groups}


def is_even(change: Change) -> bool:
    return standing(change.value) == 0


def smallest_fix(roster: Roster, finding: Finding) -> Change | None:
    """The least change to one group of stats, of either unit, with which a pair does as expected."""
    case = finding.case
    expectation = case.expectation
    # With no result, a kill takes too many hits, and a fight has too low a chance.
    is_too_low = expectation.verb != "kill" if finding.value is None else finding.value < expectation.low

    def values(variants: list[Unit]) -> list[float | None]:
        return [tried.value for tried in findings(roster, [case.having(variant) for variant in variants])]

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
    """How far a group of stats may move. An end is None if nothing breaks in that direction."""

    group: StatGroup
    least: Edits | None
    most: Edits | None


def safe_ranges(roster: Roster, unit: Unit, cases: Sequence[Case]) -> list[SafeRange]:
    """For each group of stats, how far it may move while all these cases hold."""
    failures = partial(_count_failures, roster, cases)
    opponents = [case.other if case.unit.id == unit.id else case.unit for case in cases]
    groups = [group for group in stat_groups(roster, roster.base_of(unit), opponents) if group.stats]
    points = _turning_points(groups, failures, lambda count: count > 0)
    least: dict[str, Edits] = {}
    most: dict[str, Edits] = {}
    for point, changes in zip(points, _changes_near(roster, points, failures), strict=True):
        ends = most if point.first_passing > 1 else least
        ends[point.group.name] = _farthest_safe(point, changes)
    return [SafeRange(group, least.get(group.name), most.get(group.name)) for group in groups]


def _count_failures(roster: Roster, cases: Sequence[Case], variants: list[Unit]) -> list[float]:
    """For each variant of a unit, how many of the cases do not hold."""
    in_order = iter(findings(roster, [case.having(variant) for variant in variants for case in cases]))
    return [sum(not next(in_order).holds for _ in cases) for _ in variants]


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
    return next(
        (change.edits for change in safe if change.size >= _NEARLY_AS_FAR * farthest), point.group.values
    )


class SideEffects(NamedTuple):
    turns: list[Unit]
    """The other opponents against which a fight turns, in groups or one on one."""
    breaks: list[Expectation]


def side_effects(game: Game, other: Unit, changes: Sequence[Change]) -> list[SideEffects]:
    """What each of these changes to one unit does beyond its fight with `other`."""
    if not changes:
        return []
    roster = game.roster
    unit = changes[0].group.unit
    enemies = [enemy for enemy in fighters_of(roster).values() if enemy.id not in (unit.id, other.id)]
    before = _standings(roster, unit, enemies)
    holding = [finding.case for finding in findings(roster, cases_about(game, unit)) if finding.holds]
    effects = []
    for change in changes:
        variant = change.group.variant(change.edits)
        after = _standings(roster, variant, enemies)
        turns = [enemy for enemy in enemies if before[enemy.id] != after[enemy.id]]
        effects.append(SideEffects(turns, _broken_by(roster, variant, holding)))
    return effects


def _standings(roster: Roster, variant: Unit, enemies: list[Unit]) -> dict[str, tuple[float | None, ...]]:
    """How a unit does against each enemy, in groups and one on one, by the enemy's id."""
    arena = Arena(roster.rules)
    unit = upgraded_unit(roster, variant, ())
    forecasts = at_equal_price(roster, [(unit, enemy) for enemy in enemies])
    return {
        enemy.id: turning_results(PairResult(arena.matchup(unit, enemy), forecast))
        for enemy, forecast in zip(enemies, forecasts, strict=True)
    }


def _broken_by(roster: Roster, variant: Unit, holding: list[Case]) -> list[Expectation]:
    retested = findings(roster, [case.having(variant) for case in holding])
    return list(dict.fromkeys(finding.case.expectation for finding in retested if not finding.holds))


def cases_about(game: Game, unit: Unit) -> list[Case]:
    return [case for case in cases_of(game.roster, game.expectations) if unit.id in case.ids]
