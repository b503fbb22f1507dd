"""One figure of a matchup as a table cell: its text and its shade. js/words/cells.js is its twin."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from matchups.advice.results import UnitResults
from matchups.combat import Armament, Duel, Kill, Matchup
from matchups.combat.hit import exact
from matchups.combat.kill import attacks
from matchups.forecast.grades import grade
from matchups.forecast.result import Forecast
from matchups.game import ratio_costs
from matchups.roster import Roster, Unit
from matchups.wording import forecasts, numbers
from matchups.wording.forecasts import outcome, win_or_loss
from matchups.wording.matchups import PHRASES, Narrator, hits_text
from matchups.wording.units import NO_VALUE


class Cell(NamedTuple):
    """It holds no user's words."""

    text: str
    shade: str = "no"
    detail: str = ""


TIME_STEPS = (2, 5, 15, 60)
_HEALTH_STEPS = (25, 60)
RATIO_STEPS = (1 / 3, 1 / 1.5, 1 / 1.1, 1.1, 1.5, 3)
_UNOPPOSED, _HELPLESS = Cell(PHRASES["unopposed"]), Cell(PHRASES["helpless"])
_RATIO_SHADES = [f"r{step}" for step in range(len(RATIO_STEPS) + 1)]
STEPS = {"health": _HEALTH_STEPS, "ratio": RATIO_STEPS}
"""For the browser."""


class Cells:
    def __init__(self, roster: Roster, narrator: Narrator) -> None:
        self._narrator, self._roster = narrator, roster
        self._steps_per_second = roster.rules.steps_per_second
        self.by_measure: dict[str, Callable[[Matchup], Cell]] = {"time": self.time, "duel": self.duel}
        self.by_measure |= {f"{cost}_ratio": partial(self.ratio, cost) for cost in ratio_costs(roster.costs)}

    def time(self, matchup: Matchup) -> Cell:
        return self._time(matchup.armament, matchup.kill)

    def time_to_die(self, matchup: Matchup) -> Cell:
        return self._time(matchup.other_armament, matchup.other_kill)

    def _time(self, armament: Armament, kill: Kill | None) -> Cell:
        words = self._narrator.armament(armament)
        if not kill:
            return Cell(words.why_not)
        shots = attacks(armament.guns, kill) if words.has_volleys else kill.hits
        return _time(kill.tick, kill.hits, shots, words.marks, self._steps_per_second)

    def duel(self, matchup: Matchup) -> Cell:
        duel = matchup.duel
        if not duel:
            return Cell(PHRASES["noFightCell"])
        winner = matchup.unit if duel.left else matchup.other
        return _duel(duel, winner.hit_points, self._narrator.marks(matchup), self._steps_per_second)

    def forecast(self, matchup: Matchup, found: Forecast | None) -> Cell:
        if not found:
            return Cell(PHRASES["freeCell"] if matchup.duel else PHRASES["noFightCell"])
        return _forecast(found, self._narrator.marks(matchup))

    def of_row(self, measure: str, row: UnitResults, others: Iterable[Unit]) -> list[Cell]:
        if measure == "forecast":
            return [self.forecast(row.matchups[other.id], row.forecasts[other.id]) for other in others]
        stat = self.by_measure[measure]
        return [stat(row.matchups[other.id]) for other in others]

    def ratio(self, cost: str, matchup: Matchup) -> Cell:
        if not matchup.rates:
            return _UNOPPOSED if matchup.kill else _HELPLESS if matchup.duel else Cell(NO_VALUE)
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


@lru_cache(maxsize=1 << 14)
def _time(tick: int, hits: int, shots: int, marks: str, steps_per_second: int) -> Cell:
    shade = f"t{bisect_left(TIME_STEPS, tick / steps_per_second)}"
    return Cell(numbers.time(tick, steps_per_second) + marks, shade, hits_text(hits, shots))


@lru_cache(maxsize=1 << 10)
def _duel(duel: Duel, winner_hit_points: float, marks: str, steps_per_second: int) -> Cell:
    tick, left, other_left = duel
    when = numbers.time(tick, steps_per_second)
    if left == other_left:
        return Cell(PHRASES["drawCell"] + marks, "r3", when)
    share = exact(left + other_left) * 100 // exact(winner_hit_points)
    kept = (
        forecasts.PHRASES["unhurt"]
        if share == 100
        else PHRASES["keptShare"].format(share=share or PHRASES["underOne"])
    )
    word, kept = win_or_loss(kept, wins=left > 0)
    step = 1 + bisect_right(_HEALTH_STEPS, share)
    return Cell(word + marks, _RATIO_SHADES[3 + step if left else 3 - step], f"{when}, {kept}")


def _forecast(result: Forecast, marks: str) -> Cell:
    (word, detail), chance = outcome(result), result.chance
    return Cell(word) if chance is None else Cell(word + marks, _RATIO_SHADES[3 + grade(chance)], detail)
