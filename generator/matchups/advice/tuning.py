"""Finds the value of a figure at which a fight turns. js/words/tuning.js is its twin, for an even fight."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import ceil, floor, log, log10
from typing import NamedTuple

import numpy as np

from matchups.advice.expectations import Case, Finding, at_equal_price, broken, cases_of, findings
from matchups.combat.hit import can_aim
from matchups.editing import Edits, different_weapons, edited_unit
from matchups.errors import MatchupsError
from matchups.game import Expectation, Game
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit

FARTHEST = 10
"""A figure is tried from this many times less to this many times more."""
EVEN = 0.4, 0.6
_STEPS = 12, 8, 8
# Rounding goes to these shares of a value's first digit, the roundest first.
_ROUNDINGS = 0.5, 0.1, 0.05, 0.01, 0.001
Measure = Callable[[list[Unit]], Sequence[float | None]]
"""Gives a number for each variant of a unit."""


class Dial(NamedTuple):
    """One of the figures that a designer turns, which may be several in the data."""

    name: str
    unit: Unit
    values: Edits
    scale: float = 1
    """From the data's measure to the reader's."""

    def edits(self, times: float, rounding: float = 0, way: Callable[[float], int] = round) -> Edits:
        def turned(value: float) -> float:
            shown = value * self.scale * times
            step = rounding * 10 ** floor(log10(shown))
            # Whole points stay whole.
            step = max(1, step) if self.name in ("price", "hit_points", "damage") and value % 1 == 0 else step
            return round(max(1, way(shown / step)) * step / self.scale if rounding else value * times, 6)

        return {name: turned(value) for name, value in self.values.items()}

    def variant(self, edits: Edits) -> Unit:
        """As it is, if the data could not state that."""
        try:
            return edited_unit(self.unit, edits)
        except MatchupsError:
            return self.unit


class Setting(NamedTuple):
    dial: Dial
    edits: Edits
    value: float
    """What it measures."""

    @property
    def size(self) -> float:
        return max(abs(log(value / self.dial.values[name])) for name, value in self.edits.items())


def dials(roster: Roster, unit: Unit, targets: Sequence[Unit]) -> list[Dial]:
    """Of a unit as it is stated, and of the weapons that aim at these."""
    weapons, of_weapons = (
        different_weapons(unit),
        {key: dict[str, float]() for key in ("damage", "reload", "range")},
    )
    for slot, weapon in enumerate(weapons, 1):
        at = f"weapons.{slot}." if weapons[1:] else ""
        for target in (t for t in targets if can_aim(weapon, t) and not weapon.effect):
            named = [key for key in (target.id, target.armor or "") if key in weapon.damage_against][:1]
            of_weapons["damage"] |= (
                {f"{at}damage_against.{key}": weapon.damage_against[key] for key in named}
                or {f"{at}damage.{kind}": part for kind, part in weapon.damage_parts.items()}
                or {f"{at}damage": weapon.damage}
            )
            of_weapons["damage"] |= {
                f"{at}bonus.{tag}": weapon.bonus[tag] for tag in target.tags if tag in weapon.bonus
            }
            of_weapons["reload"][f"{at}reload"], of_weapons["range"][f"{at}range"] = (
                weapon.reload,
                weapon.range,
            )
    figures = {
        "price": {f"cost.{cost}": unit.cost[cost] for cost in roster.weights},
        "hit_points": {"hit_points": unit.hit_points},
        **of_weapons,
        "speed": {"speed": unit.speed},
    }
    return [
        Dial(
            name,
            unit,
            {key: n for key, n in values.items() if n},
            roster.rules.ticks_per_second if name == "speed" else 1,
        )
        for name, values in figures.items()
    ]


def _flips(
    dials: Sequence[Dial], passes: Callable[[list[Unit]], list[bool]]
) -> list[tuple[Dial, float, float]]:
    """Down and up from each value, the last multiple at which a test fails and the first that passes."""
    spans = [(dial, 1.0, end) for dial in dials if dial.values for end in (1 / FARTHEST, float(FARTHEST))]
    for steps in _STEPS:
        grids = [np.geomspace(start, end, steps + 1).tolist() for _, start, end in spans]
        tried = [
            dial.variant(dial.edits(times))
            for (dial, *_), grid in zip(spans, grids, strict=True)
            for times in grid[1:]
        ]
        passed = np.reshape(passes(tried), (-1, steps))
        spans = [
            (dial, grid[row.argmax()], grid[row.argmax() + 1])
            for (dial, *_), grid, row in zip(spans, grids, passed, strict=True)
            if row.any()
        ]
    return spans


def _round_values(spans: Sequence[tuple[Dial, float, float]], measure: Measure) -> Iterator[list[Setting]]:
    """For each span, those on both sides of it, the roundest first."""
    tried = [
        [dial.edits(times, step, way) for step in _ROUNDINGS for way in (floor, ceil)]
        for dial, _, times in spans
    ]
    values = iter(
        measure([dial.variant(edits) for (dial, *_), row in zip(spans, tried, strict=True) for edits in row])
    )
    for (dial, *_), row in zip(spans, tried, strict=True):
        yield [
            Setting(dial, e, v) for e, v in zip(row, islice(values, len(row)), strict=True) if v is not None
        ]


def even_settings(roster: Roster, unit: Unit, other: Unit) -> list[tuple[Dial, Setting | None]]:
    """For each dial, where the fight at equal price is even, or else where it jumps from a loss to a win."""

    def chances(variants: list[Unit]) -> list[float | None]:
        pairs = [(upgraded_unit(roster, variant, ()), other) for variant in variants]
        return [result.chance if result else None for result in at_equal_price(roster, pairs)]

    turned, is_ahead = (
        dials(roster, roster.stated(unit), [other]),
        (chances([roster.stated(unit)])[0] or 0) > 0.5,
    )
    # Whole hits may hold the chance at a half over a range of values, whose nearer end is wanted.
    spans = _flips(
        turned, lambda units: [c is not None and (c < 0.51 if is_ahead else c > 0.49) for c in chances(units)]
    )
    found: dict[str, Setting] = {}
    for settings in filter(None, _round_values(spans, chances)):
        best = min(settings, key=lambda setting: max(0.05, abs(setting.value - 0.5)))
        found[best.dial.name] = min(best, found.get(best.dial.name, best), key=lambda setting: setting.size)
    return [(dial, found.get(dial.name)) for dial in turned]


def smallest_mend(roster: Roster, finding: Finding) -> Setting | None:
    """The least change to one figure of either unit with which a pair does as expected."""
    case, low, high = finding.case, finding.case.expectation.low, finding.case.expectation.high
    is_low = case.expectation.verb != "kill" if finding.value is None else finding.value < low

    def values(variants: list[Unit]) -> list[float | None]:
        return [found.value for found in findings(roster, [case.having(variant) for variant in variants])]

    turned = dials(roster, case.unit, [case.other]) + dials(roster, case.other, [case.unit])
    spans = _flips(
        turned, lambda units: [v is not None and (v >= low if is_low else v <= high) for v in values(units)]
    )
    mends = [[s for s in settings if low <= s.value <= high] for settings in _round_values(spans, values)]
    return min(map(_round_and_near, filter(None, mends)), key=lambda setting: setting.size, default=None)


def _round_and_near(settings: list[Setting]) -> Setting:
    least = min(setting.size for setting in settings)
    return next(setting for setting in settings if setting.size <= 1.2 * least)


def safe_ranges(
    roster: Roster, unit: Unit, cases: Sequence[Case]
) -> list[tuple[Dial, Edits | None, Edits | None]]:
    """The least and the most of each dial with which all these hold. None where none breaks that way."""

    def failures(variants: list[Unit]) -> list[float]:
        found = findings(roster, [case.having(variant) for variant in variants for case in cases])
        return list(np.reshape([not one.holds for one in found], (-1, len(cases))).sum(1).tolist())

    others = [other for case in cases for other in case[1:] if other.id != unit.id]
    turned = dials(roster, roster.stated(unit), others)
    spans = _flips(turned, lambda variants: list(map(bool, failures(variants))))
    ends = {}
    for (dial, _, first), settings in zip(spans, _round_values(spans, failures), strict=True):
        inside = [s for s in settings if not s.value and s.size <= abs(log(first))] or [
            Setting(dial, dial.values, 0)
        ]
        widest = max(setting.size for setting in inside)
        ends[dial.name, first > 1] = next(setting.edits for setting in inside if setting.size >= 0.9 * widest)
    return [
        (dial, ends.get((dial.name, False)), ends.get((dial.name, True))) for dial in turned if dial.values
    ]


class Disturbance(NamedTuple):
    turns: list[Unit]
    breaks: list[Expectation]


def disturbances(game: Game, other: Unit, settings: Sequence[Setting]) -> list[Disturbance]:
    """For one unit's settings, the other fights whose favourite changes, and what they break."""
    roster, unit = game.roster, settings[0].dial.unit
    variants = [unit, *(setting.dial.variant(setting.edits) for setting in settings)]
    enemies = [enemy for enemy in fighters_of(roster).values() if enemy.id not in (unit.id, other.id)]
    pairs = [
        (ours, enemy)
        for variant in variants
        for ours in [upgraded_unit(roster, variant, ())]
        for enemy in enemies
    ]
    winners = [
        result.winner if result and result.chance is not None else None
        for result in at_equal_price(roster, pairs)
    ]
    cases = cases_about(game, unit)
    failures = [broken(findings(roster, [case.having(variant) for case in cases])) for variant in variants]

    def failing(at: int, expectation: Expectation) -> set[tuple[str, str]]:
        return {(found.case.unit.id, found.case.other.id) for found in failures[at].get(expectation, ())}

    return [
        Disturbance(
            [
                e
                for e, was, now in zip(enemies, winners, winners[at * len(enemies) :], strict=False)
                if was and now and was != now
            ],
            [
                expectation
                for expectation in failures[at]
                if failing(at, expectation) - failing(0, expectation)
            ],
        )
        for at in range(1, len(variants))
    ]


def cases_about(game: Game, unit: Unit) -> list[Case]:
    return [
        case for case in cases_of(game.roster, game.expectations) if unit.id in (case.unit.id, case.other.id)
    ]
