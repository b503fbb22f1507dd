"""The steps in which a forecast's odds are told."""

GRADES = -3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3
"""By the odds in tenths."""


def tenths(chance: float) -> int:
    """As many digits as the odds were measured to. A half goes to the favourite."""
    return int(10 * chance + 0.5) if chance >= 0.5 else 10 - tenths(1 - chance)


def grade(chance: float) -> int:
    """From -3 to 3, with 0 for even."""
    return GRADES[tenths(chance)]
