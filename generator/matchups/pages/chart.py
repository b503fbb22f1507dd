"""The lines of a duel's chart, as SVG paths on a square of 100 with full health at the top."""

from functools import lru_cache

from matchups.combat.fighter import HealthCurve

_UNHURT = "M0 0H100"


@lru_cache(maxsize=1 << 12)
def health_path(curve: HealthCurve, full: float, end: int) -> str:
    if not curve.points:
        return _UNHURT
    # Every hit is a step where all are known. Samples are joined by slopes.
    shape = "H%dV%d" if curve.complete else "L%d %d"
    across, down = 100 / (end or 1), 100 / full
    # A duel that the first shot ends has its one step at the right edge.
    left_edge = 0.5 if end else 100
    steps = [shape % (tick * across + left_edge, (full - left) * down + 0.5) for tick, left in curve.points]
    return f"M0 0{''.join(steps)}H100"
