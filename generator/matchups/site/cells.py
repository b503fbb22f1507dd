"""Turns one result of a matchup into a table cell, with a text and a shade.

js/words/cells.js is its twin.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from matchups.advice.results import UnitResults
from matchups.combat import Armament, Duel, Kill, Matchup
from matchups.combat.hit import exact
from matchups.combat.kill import attacks
from matchups.forecast.result import Forecast
from matchups.game import ratio_costs
from matchups.grades import grade
from matchups.roster import Roster, Unit
from matchups.wording import forecasts, numbers, weapons
from matchups.wording.forecasts import outcome, win_or_loss
from matchups.wording.matchups import PHRASES, Narrator, hits_text
from matchups.wording.units import NO_VALUE


class Cell(NamedTuple):
    """It holds no user's words, so it needs no escaping. `shade` is a CSS class."""

    text: str
    shade: str = "no"
    detail: str = ""


TIME_STEPS = (2, 5, 15, 60)
"""The seconds to kill at which a cell takes the next shade."""
RATIO_STEPS = (1 / 3, 1 / 1.5, 1 / 1.1, 1.1, 1.5, 3)
"""The cost ratios at which a cell takes the next shade."""
# The percentages of its hit points that a duel's winner must keep for the next shade.
_HEALTH_STEPS = (25, 60)
STEPS = {"health": _HEALTH_STEPS, "ratio": RATIO_STEPS}
"""The steps that the browser needs, to shade its own cells alike."""
# From the worst loss to the best win. The one at _EVEN is for a draw.
_RATIO_SHADES = [f"r{step}" for step in range(len(RATIO_STEPS) + 1)]
_EVEN = 3
_UNOPPOSED = Cell(PHRASES["unopposed"])
_HELPLESS = Cell(PHRASES["helpless"])


class Cells:
    def __init__(self, roster: Roster, narrator: Narrator) -> None:
        self._narrator = narrator
        self._roster = roster
        self._steps_per_second = roster.rules.steps_per_second
        self.by_measure: dict[str, Callable[[Matchup], Cell]] = {"time": self.time, "duel": self.duel}
        self.by_measure |= {f"{cost}_ratio": partial(self.ratio, cost) for cost in ratio_costs(roster.costs)}

    def time(self, matchup: Matchup) -> Cell:
        return self._time(matchup.unit, matchup.armament, matchup.kill)

    def time_to_die(self, matchup: Matchup) -> Cell:
        return self._time(matchup.other, matchup.other_armament, matchup.other_kill)

    def _time(self, attacker: Unit, armament: Armament, kill: Kill | None) -> Cell:
        words = self._narrator.armament(armament)
        if not kill:
            return Cell(weapons.why_no_kill(words, attacker))
        shots = attacks(armament.guns, kill) if words.has_volleys else kill.hits
        return _time(kill.tick, kill.hits, shots, words.marks, self._steps_per_second)

    def duel(self, matchup: Matchup) -> Cell:
        duel = matchup.duel
        if not duel:
            return Cell(PHRASES["noFightCell"])
        winner = matchup.unit if duel.left else matchup.other
        return _duel(duel, winner.hit_points, self._narrator.marks(matchup), self._steps_per_second)

    def forecast(self, matchup: Matchup, forecast: Forecast | None) -> Cell:
        if not forecast:
            return Cell(PHRASES["freeCell"] if matchup.duel else PHRASES["noFightCell"])
        return _forecast(forecast, self._narrator.marks(matchup))

    def of_row(self, measure: str, row: UnitResults, others: Iterable[Unit]) -> list[Cell]:
        if measure == "forecast":
            return [self.forecast(row.matchups[other.id], row.forecasts[other.id]) for other in others]
        cell_of = self.by_measure[measure]
        return [cell_of(row.matchups[other.id]) for other in others]

    def ratio(self, cost: str, matchup: Matchup) -> Cell:
        if not matchup.rates:
            return _without_ratio(matchup)
        ratio = matchup.ratio_at(
            self._roster.cost(matchup.unit, cost), self._roster.cost(matchup.other, cost)
        )
        if ratio is None:
            return Cell(PHRASES["freeCell"])
        return Cell(
            self._narrator.ratio(matchup, ratio),
            _RATIO_SHADES[bisect_left(RATIO_STEPS, ratio)],
            forecasts.PHRASES["ratioCell"],
        )


def _without_ratio(matchup: Matchup) -> Cell:
    if matchup.kill and (matchup.other_kill or not matchup.duel):
        return Cell(PHRASES["noRatio"])
    if matchup.kill:
        return _UNOPPOSED
    if not matchup.duel:
        return Cell(NO_VALUE)
    return Cell(weapons.PHRASES["summonsOnly"]) if matchup.unit.summons else _HELPLESS


@lru_cache(maxsize=1 << 14)
def _time(tick: int, hits: int, shots: int, marks: str, steps_per_second: int) -> Cell:
    shade = f"t{bisect_left(TIME_STEPS, tick / steps_per_second)}"
    return Cell(numbers.time(tick, steps_per_second) + marks, shade, hits_text(hits, shots))


@lru_cache(maxsize=1 << 10)
def _duel(duel: Duel, winner_hit_points: float, marks: str, steps_per_second: int) -> Cell:
    when = numbers.time(duel.tick, steps_per_second)
    if duel.left == duel.other_left:
        return Cell(PHRASES["drawCell"] + marks, _RATIO_SHADES[_EVEN], when)
    percent_kept = exact(duel.left or duel.other_left) * 100 // exact(winner_hit_points)
    if percent_kept == 100:
        kept = forecasts.PHRASES["unhurt"]
    else:
        kept = PHRASES["keptShare"].format(share=percent_kept or PHRASES["underOne"])
    word, detail = win_or_loss(kept, wins=duel.left > 0)
    margin = 1 + bisect_right(_HEALTH_STEPS, percent_kept)
    shade = _EVEN + margin if duel.left else _EVEN - margin
    return Cell(word + marks, _RATIO_SHADES[shade], f"{when}, {detail}")


def _forecast(forecast: Forecast, marks: str) -> Cell:
    word, detail = outcome(forecast)
    if forecast.chance is None:
        return Cell(word, detail=detail)
    return Cell(word + marks, _RATIO_SHADES[_EVEN + grade(forecast.chance)], detail)
