"""The steps in which a forecast's odds are told."""

from matchups.forecast.result import Forecast

GRADES = -3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3
"""By the odds in tenths."""


def tenths(chance: float) -> int:
    """As many digits as the odds were measured to. A half goes to the favourite."""
    return int(10 * chance + 0.5) if chance >= 0.5 else 10 - tenths(1 - chance)


def grade(chance: float) -> int:
    """From -3 to 3, with 0 for even."""
    return GRADES[tenths(chance)]


def standing(forecast: Forecast | None) -> int | None:
    """1 if the left army is favoured, 0 if it is even, and -1 if it is behind.

    A fight turns when this changes.
    """
    if not forecast or forecast.chance is None:
        return None
    found = grade(forecast.chance)
    return (found > 0) - (found < 0)
