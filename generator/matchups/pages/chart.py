"""The lines of a duel's chart, as SVG paths on a square of 100 with full health at the top."""

from functools import lru_cache

from matchups.combat import Matchup
from matchups.combat.fighter import Course
from matchups.pages.context import Context

_UNHURT = "M0 0H100"


def duel_paths(context: Context, matchup: Matchup) -> tuple[str, str]:
    assert matchup.duel
    ours, theirs = context.arena.courses(matchup)
    end = matchup.duel.tick
    return _path(ours, matchup.unit.hit_points, end), _path(theirs, matchup.other.hit_points, end)


@lru_cache(maxsize=1 << 12)
def _path(course: Course, full: int, end: int) -> str:
    if not course.points:
        return _UNHURT
    # Every hit is a step where all are known. Samples are joined by slopes.
    shape = "H%dV%d" if course.complete else "L%d %d"
    across, down = 100 / (end or 1), 100 / full
    # A duel that the first shot ends has its one step at the right edge.
    left_edge = 0.5 if end else 100
    steps = [shape % (tick * across + left_edge, (full - left) * down + 0.5) for tick, left in course.points]
    return f"M0 0{''.join(steps)}H100"
