"""One figure of a matchup as a table cell: its text, its shade and the value that it sorts by."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache, partial

from matchups.combat import Duel, Matchup
from matchups.roster import Roster
from matchups.wording import figures
from matchups.wording.matchups import Narrator
from matchups.wording.plurals import counted
from matchups.wording.units import NO_FIGURE

# Text, shade, sort value. The text holds no user's words, so it needs no escaping.
Cell = tuple[str, str, str]

TIME_STEPS = (2, 5, 15, 60)
RATIO_STEPS = (1 / 3, 1 / 1.5, 1 / 1.1, 1.1, 1.5, 3)
UNOPPOSED: Cell = "Unopposed", "no", ""
HELPLESS: Cell = "Cannot harm", "no", ""
_RATIO_SHADES = [f"r{step}" for step in range(len(RATIO_STEPS) + 1)]


class Cells:
    def __init__(self, roster: Roster, narrator: Narrator) -> None:
        self._narrator = narrator
        self._pace = roster.rules.ticks_per_second
        self.by_measure: dict[str, Callable[[Matchup], Cell]] = {"time": self.time, "duel": self.duel}
        self.by_measure |= {f"{cost}_ratio": partial(self.ratio, cost) for cost in roster.costs}

    def time(self, matchup: Matchup) -> Cell:
        words, kill = self._narrator.armament(matchup.armament), matchup.kill
        return _time(kill.tick, kill.hits, words.marks, self._pace) if kill else (words.why_not, "no", "")

    def time_to_die(self, matchup: Matchup) -> Cell:
        words, kill = self._narrator.armament(matchup.other_armament), matchup.other_kill
        return _time(kill.tick, kill.hits, words.marks, self._pace) if kill else (words.why_not, "no", "")

    def duel(self, matchup: Matchup) -> Cell:
        duel = matchup.duel
        if not duel:
            return "No fight", "no", ""
        winner = matchup.unit if duel.left else matchup.other
        return _duel(duel, winner.hit_points, self._narrator.marks(matchup), self._pace)

    def ratio(self, cost: str, matchup: Matchup) -> Cell:
        if not matchup.rates:
            return UNOPPOSED if matchup.kill else HELPLESS if matchup.duel else (NO_FIGURE, "no", "")
        ratio = matchup.ratio(cost)
        if ratio is None:
            return "Free", "no", ""
        return (
            self._narrator.ratio(matchup, ratio),
            _RATIO_SHADES[bisect_left(RATIO_STEPS, ratio)],
            f"{ratio:.4g}",
        )


@lru_cache(maxsize=1 << 14)
def _time(tick: int, hits: int, marks: str, pace: int) -> Cell:
    text = f"{figures.time(tick, pace)}{marks} <small>{counted(hits, 'hit')}</small>"
    return text, f"t{bisect_left(TIME_STEPS, tick / pace)}", str(tick)


@lru_cache(maxsize=1 << 10)
def _duel(duel: Duel, winner_hit_points: int, marks: str, pace: int) -> Cell:
    tick, left, other_left = duel
    when = figures.time(tick, pace)
    if left == other_left:
        return f"Draw{marks} <small>{when}</small>", "r3", "0"
    share = (left + other_left) * 100 // winner_hit_points
    kept = "unhurt" if share == 100 else f"at {share or '&lt;1'}%"
    step = 1 + (share >= 25) + (share >= 60)
    if left:
        return f"Wins{marks} <small>{when}, {kept}</small>", _RATIO_SHADES[3 + step], str(share + 1)
    return f"Loses{marks} <small>{when}, foe {kept}</small>", _RATIO_SHADES[3 - step], str(-share - 1)
