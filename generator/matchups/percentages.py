"""Tells which numbers were probably meant as percentages, but lack the sign.

A factor of 75 is valid, and would make every hit deadly. YAML and sheets each show in their own way that so
large a factor is meant, and both judge a bare number by this one rule.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from matchups.roster import DECLARED_STATS
from matchups.stats import Number

PROPORTIONS = frozenset(
    key
    for key, stat in DECLARED_STATS.items()
    if isinstance(stat.holds, Number) and stat.holds.is_proportion and stat.holds.most > 1
)
"""The stats that may be above 1. A bare percentage in any other, such as a chance, is past its limit."""

_ALWAYS_DOUBTED = 20
_DOUBTED_AMONG_PERCENTAGES = 5
"""A smaller number is taken as a factor, as 2 is in `multiply: {damage: 2, range: 150%}`."""
_DOUBTED_LIFESTEAL = 2
"""Few weapons heal by more than their damage."""
_MOST_DOUBTED = 400
"""A larger number is no likelier as a percentage than as a factor."""
_MAY_MEAN_MORE = "multiply", "multipliers", "_factor"
"""How the keys end under which 20 may stand for 20% more."""


class Proportion(NamedTuple):
    """A share or a factor, as its author wrote it."""

    key: str
    """Values with the same key, such as all multipliers, are judged together."""
    bare: float | None
    """The number, if nothing beside it shows what it means."""
    has_sign: bool
    is_change: bool
    """It stands under `add` or `set`, where the remedy is a decimal and not a percent sign."""

    def complaint(self) -> str:
        return f"is {self.bare:g}, which seems to be a percentage without its sign"

    def remedy(self, factor_form: str) -> str:
        """`factor_form` is how this kind of file marks a number as a factor, such as {}x."""
        percent = self.bare or 0
        if self.is_change:
            as_percent = f"Write {percent / 100:g}."
        elif percent < 100 and self.key.endswith(_MAY_MEAN_MORE):
            as_percent = f"Add the sign, or write {100 + percent:g}% if you mean {percent:g}% more."
        else:
            as_percent = "Add the sign."
        as_factor = f"If you do mean {percent:g} times, write {factor_form.format(f'{percent:g}')}."
        return f"Did you mean {percent:g}%? {as_percent} {as_factor}"


def lacking_the_sign(proportions: Iterable[Proportion]) -> set[Proportion]:
    by_key: dict[str, list[Proportion]] = defaultdict(list)
    for proportion in proportions:
        by_key[proportion.key].append(proportion)
    doubted: set[Proportion] = set()
    for key, alike in by_key.items():
        least = _least_doubted(key, alike)
        doubted.update(proportion for proportion in alike if _is_bare_from(least, proportion))
    return doubted


def _least_doubted(key: str, alike: list[Proportion]) -> float:
    if key == "lifesteal":
        return _DOUBTED_LIFESTEAL
    # Those that have their sign count too, or a table would pass when only a part of it is fixed.
    has_percentages = any(other.has_sign or _is_bare_from(_ALWAYS_DOUBTED, other) for other in alike)
    return _DOUBTED_AMONG_PERCENTAGES if has_percentages else _ALWAYS_DOUBTED


def _is_bare_from(least: float, proportion: Proportion) -> bool:
    return proportion.bare is not None and least <= abs(proportion.bare) <= _MOST_DOUBTED
