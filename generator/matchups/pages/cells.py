"""One figure of a matchup as a table cell: its text, its shade and the value that it sorts by."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from matchups.combat import Matchup
from matchups.roster import Roster
from matchups.wording import figures
from matchups.wording.matchups import Narrator
from matchups.wording.units import NO_FIGURE

# Text, shade, sort value. The text holds no user's words, so it needs no escaping.
Cell = tuple[str, str, str]

TIME_STEPS = (2, 5, 15, 60)
RATIO_STEPS = (1 / 3, 1 / 1.5, 1 / 1.1, 1.1, 1.5, 3)
_NONE: Cell = NO_FIGURE, "no", ""


class Cells:
    def __init__(self, roster: Roster, narrator: Narrator) -> None:
        self._narrator = narrator
        self._pace = roster.rules.ticks_per_second
        self._tick_steps = [seconds * self._pace for seconds in TIME_STEPS]
        self.by_measure: dict[str, Callable[[Matchup], Cell]] = {"time": self.time, "duel": self.duel}
        self.by_measure |= {f"{cost}_ratio": partial(self.ratio, cost) for cost in roster.costs}

    def time(self, matchup: Matchup) -> Cell:
        words, kill = self._narrator.armament(matchup.armament), matchup.kill
        if not kill:
            return words.why_not, "no", ""
        text = f"{figures.time(kill.tick, self._pace)}{words.marks} <small>{figures.hits(kill.hits)}</small>"
        return text, f"t{bisect_left(self._tick_steps, kill.tick)}", str(kill.tick)

    def duel(self, matchup: Matchup) -> Cell:
        if not matchup.duel:
            return "No fight", "no", ""
        tick, left, other_left = matchup.duel
        marks = self._narrator.marks(matchup)
        when = figures.time(tick, self._pace)
        if left == other_left:
            return f"Draw{marks} <small>{when}</small>", "r3", "0"
        full = matchup.unit.hit_points if left else matchup.other.hit_points
        share = (left + other_left) * 100 // full
        kept = "unhurt" if share == 100 else f"{share or '&lt;1'}% left"
        step = 1 + (share >= 25) + (share >= 60)
        if left:
            return f"Wins{marks} <small>{when}, {kept}</small>", f"r{3 + step}", str(share + 1)
        return f"Loses{marks} <small>{when}, {kept}</small>", f"r{3 - step}", str(-share - 1)

    def ratio(self, cost: str, matchup: Matchup) -> Cell:
        ratio = matchup.ratio(cost)
        if ratio is not None:
            return self._narrator.ratio(matchup, ratio), f"r{bisect_left(RATIO_STEPS, ratio)}", f"{ratio:.4g}"
        if not matchup.duel:
            return _NONE
        return "Free" if matchup.rates else "One-sided", "no", ""
