"""The one scale on which every page, search and command tells a forecast's odds.

The browser gets THRESHOLDS from here. Each grade starts where the odds round to another tenth.
"""

from bisect import bisect_right

EDGE = 0.55
"""From this chance a side has the edge, at 6 to 8 in 10. A fight in which neither has it is even."""
WINS = 0.85
"""From this chance a side wins, at 9 in 10. A verdict, a counter and the fewest that win all need it."""
WINS_EASILY = 0.95
"""From this chance a side wins easily, at over 9 in 10."""

THRESHOLDS = {"edge": EDGE, "wins": WINS, "wins_easily": WINS_EASILY}


def tenths(chance: float) -> int:
    """The wins in ten, which is as finely as the odds were measured. A half goes to the favourite."""
    return int(10 * chance + 0.5) if chance >= 0.5 else 10 - tenths(1 - chance)


def grade(chance: float) -> int:
    """0 for even, 1 for the edge, 2 for a win and 3 for an easy one. The other side's are negative."""
    if chance < 0.5:
        return -grade(1 - chance)
    return bisect_right((EDGE, WINS, WINS_EASILY), chance)


def standing(chance: float | None) -> int | None:
    """1 if a side with this chance is favoured, 0 if it is even, -1 if it is behind, and None with no odds.

    A fight between groups turns when this changes.
    """
    if chance is None:
        return None
    if grade(chance) == 0:
        return 0
    return 1 if chance > 0.5 else -1
