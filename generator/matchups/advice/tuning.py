"""Finds the value of a stat at which a result turns.

Every search here has the same three steps. It multiplies a group of stats by a ladder of factors, to find the
first with which a test passes. It narrows that step with finer ladders. Then it tries the round values on
both sides of the turning point. Halving would not do, as whole hits and units make results go up and down.

js/model/tuning.js is the twin of `even_changes`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, pairwise
from math import log
from typing import NamedTuple

from matchups.advice.consequences import turning_results
from matchups.advice.expectations import Judge, Trial
from matchups.advice.fight_book import PairBook
from matchups.advice.findings import Finding
from matchups.advice.results import PairResult
from matchups.advice.stat_groups import FARTHEST, StatGroup, stat_groups, typeable_edits
from matchups.combat import Arena
from matchups.editing import Edits
from matchups.forecast.result import Forecast
from matchups.game import Expectation
from matchups.grades import standing
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit

# Each round of the search cuts what is left into so many steps.
_STEPS = 12, 8, 8
# A single fix is looked for among so many of the units that decide a case.
_MOST_DECIDERS = 3
# A rounder value is chosen over the smallest change if it is at most so many times as large.
_ROUNDER_MAY_COST = 1.2
# The end of a safe range is a rounder value if that goes at least this share of the way to the farthest.
_NEARLY_AS_FAR = 0.9


class Variant(NamedTuple):
    """A unit with other values for one group of its stats."""

    group: StatGroup
    unit: Unit


ResultsOf = Callable[[list[Variant]], Sequence[float | None]]
"""Gives a number, such as its chance to win, for each variant."""
Passes = Callable[[StatGroup, float], bool]
"""Says whether such a number is what the search for a group's values looks for."""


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


def _turning_points(groups: Sequence[StatGroup], results: ResultsOf, passes: Passes) -> list[TurningPoint]:
    """For each group, the nearest turning point below its present values and the nearest above, if any."""
    ends = (1 / FARTHEST, FARTHEST)
    points = [TurningPoint(group, 1, end) for group in groups if group.stats for end in ends]
    for steps in _STEPS:
        points = _narrowed(points, steps, results, passes)
    return points


def _narrowed(
    points: list[TurningPoint], steps: int, results: ResultsOf, passes: Passes
) -> list[TurningPoint]:
    """Cuts each span into steps, and keeps the first at whose end the test passes, if there is one."""
    cuts = [_cut(point, steps) for point in points]
    variants = [_variant(step.group, step.group.multiplied(step.first_passing)) for step in chain(*cuts)]
    # All variants are played in one batch, which is far quicker than one by one.
    tried = zip(variants, results(variants), strict=True)
    passed = iter([result is not None and passes(variant.group, result) for variant, result in tried])
    narrowed = []
    for cut in cuts:
        passing = [step for step in cut if next(passed)]
        narrowed += passing[:1]
    return narrowed


def _variant(group: StatGroup, edits: Edits) -> Variant:
    return Variant(group, group.variant(edits))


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
    variants = [_variant(points[place].group, edits) for place in tried for edits in tried[place]]
    values = iter(results(variants))
    changes: list[list[Change]] = [[] for _ in points]
    for place, point in enumerate(points):
        for edits in tried[place]:
            value = next(values)
            if value is not None:
                changes[place].append(Change(point.group, edits, value))
    return changes


def at_equal_price(roster: Roster, pairs: Sequence[tuple[Unit, Unit]]) -> list[Forecast | None]:
    """Forecasts each pair with groups of the same price. A pair in which one has no price gets None."""
    book = PairBook()
    for unit, other in pairs:
        book.want([unit], [other])
    book.play(roster)
    return [book.fought(unit, other).forecast for unit, other in pairs]


def even_changes(roster: Roster, unit: Unit, other: Unit) -> dict[str, Change | None]:
    """For each group of stats, finds the nearest round value at which the fight at equal price is even.

    Where whole hits or units make it jump from a loss to a win, it is the first value past the jump.
    A fight that is even already needs no change, and gives an empty mapping.
    """

    def chances(variants: list[Variant]) -> list[float | None]:
        pairs = [(upgraded_unit(roster, variant.unit, ()), other) for variant in variants]
        return [result.chance if result else None for result in at_equal_price(roster, pairs)]

    (now,) = at_equal_price(roster, [(unit, other)])
    present = standing(now.chance if now else None)
    if present == 0:
        return {}
    if present is None:
        # A fight with no odds counts as lost.
        present = -1

    def has_turned(chance: float) -> bool:
        return standing(chance) != present

    groups = stat_groups(roster, roster.base_of(unit), [other])
    points = _turning_points(groups, chances, lambda _, chance: has_turned(chance))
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


class Fix(NamedTuple):
    change: Change | None
    """The least change to one group of stats that fixes a case and breaks no other, if there is one."""
    would_break: list[Expectation]
    """If there is none, what the least change that fixes the case would break."""


def smallest_fixes(judge: Judge, findings: Sequence[Finding], places: Sequence[int]) -> list[Fix]:
    """A fix for the case at each of these places. `findings` are those of all the judge's cases."""
    groups = {place: _deciding_groups(judge, findings[place], place) for place in places}
    place_of = {id(group): place for place in places for group in groups[place]}

    def values(variants: list[Variant]) -> list[float | None]:
        trials = [Trial(place_of[id(variant.group)], variant.unit) for variant in variants]
        return [tried.value for tried in judge.try_out(trials)]

    def is_far_enough(group: StatGroup, value: float) -> bool:
        return _is_far_enough(findings[place_of[id(group)]], value)

    points = _turning_points(list(chain(*groups.values())), values, is_far_enough)
    fixing: dict[int, list[list[Change]]] = {place: [] for place in places}
    for point, near in zip(points, _changes_near(judge.roster, points, values), strict=True):
        place = place_of[id(point.group)]
        expectation = judge.cases[place].expectation
        fixing[place].append([one for one in near if expectation.low <= one.value <= expectation.high])
    changes = [change for of_place in fixing.values() for near in of_place for change in near]
    broken = dict(zip(map(id, changes), _broken_by(judge, findings, changes), strict=True))
    return [_least_harmless(fixing[place], broken) for place in places]


def _deciding_groups(judge: Judge, finding: Finding, place: int) -> list[StatGroup]:
    roster = judge.roster
    groups = []
    for name in list(dict.fromkeys(finding.deciders))[:_MOST_DECIDERS]:
        groups += stat_groups(roster, roster.base_of(roster.units[name]), judge.opponents_of(name, [place]))
    return groups


def _is_far_enough(broken: Finding, value: float) -> bool:
    """Whether a value has reached the expected range from where it was, or has gone past."""
    expectation = broken.case.expectation
    # With no result, a kill takes too many hits, and anything else is too low.
    was_too_low = expectation.verb != "kill" if broken.value is None else broken.value < expectation.low
    return value >= expectation.low if was_too_low else value <= expectation.high


def _least_harmless(near_each_point: list[list[Change]], broken: dict[int, list[Expectation]]) -> Fix:
    """Chooses among the changes that fix a case. `broken` has what each breaks, by its identity."""
    harmless = [[change for change in near if not broken[id(change)]] for near in near_each_point]
    offers = [_small_and_round(near) for near in harmless if near]
    if offers:
        return Fix(min(offers, key=lambda change: change.size), [])
    least = min(chain(*near_each_point), key=lambda change: change.size, default=None)
    return Fix(None, broken[id(least)] if least else [])


def _small_and_round(changes: list[Change]) -> Change:
    """The roundest that is nearly as small as any. `changes` has the roundest first."""
    least = min(change.size for change in changes)
    return next(change for change in changes if change.size <= _ROUNDER_MAY_COST * least)


def _broken_by(
    judge: Judge, findings: Sequence[Finding], changes: Sequence[Change]
) -> list[list[Expectation]]:
    """For each change, the expectations of which it breaks a case that holds now."""
    trials = []
    for change in changes:
        variant = change.group.variant(change.edits)
        places = [place for place in judge.places_about(variant.id) if findings[place].holds]
        trials.append([Trial(place, variant) for place in places])
    in_order = iter(judge.try_out([trial for of_change in trials for trial in of_change]))
    retested = [[next(in_order) for _ in of_change] for of_change in trials]
    broken = [[one.case.expectation for one in of_change if not one.holds] for of_change in retested]
    return [list({id(one): one for one in of_change}.values()) for of_change in broken]


class SafeRange(NamedTuple):
    """How far a group of stats may move. An end is None if nothing breaks in that direction."""

    group: StatGroup
    least: Edits | None
    most: Edits | None


def safe_ranges(judge: Judge, unit: Unit, places: Sequence[int]) -> list[SafeRange]:
    """For each group of stats, how far it may move while the cases at these places hold."""
    roster = judge.roster
    failures = partial(_count_failures, judge, places)
    opponents = judge.opponents_of(unit.id, places)
    groups = [group for group in stat_groups(roster, roster.base_of(unit), opponents) if group.stats]
    points = _turning_points(groups, failures, lambda _, count: count > 0)
    least: dict[str, Edits] = {}
    most: dict[str, Edits] = {}
    for point, changes in zip(points, _changes_near(roster, points, failures), strict=True):
        ends = most if point.first_passing > 1 else least
        ends[point.group.name] = _farthest_safe(point, changes)
    return [SafeRange(group, least.get(group.name), most.get(group.name)) for group in groups]


def _count_failures(judge: Judge, places: Sequence[int], variants: list[Variant]) -> list[float]:
    """For each variant of a unit, how many of the cases at these places do not hold."""
    in_order = iter(judge.try_out([Trial(place, one.unit) for one in variants for place in places]))
    return [sum(not next(in_order).holds for _ in places) for _ in variants]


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


def side_effects(judge: Judge, other: Unit, changes: Sequence[Change]) -> list[SideEffects]:
    """What each of these changes to one unit does beyond its fight with `other`."""
    if not changes:
        return []
    roster = judge.roster
    unit = changes[0].group.unit
    enemies = [enemy for enemy in fighters_of(roster).values() if enemy.id not in (unit.id, other.id)]
    before = _standings(roster, unit, enemies)
    effects = []
    for change, broken in zip(changes, _broken_by(judge, judge.findings(), changes), strict=True):
        after = _standings(roster, change.group.variant(change.edits), enemies)
        turns = [enemy for enemy in enemies if before[enemy.id] != after[enemy.id]]
        effects.append(SideEffects(turns, broken))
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
