"""Tells which numbers were probably meant as percentages, but lack the sign.

A factor of 75 is valid, and would make every hit deadly. YAML and sheets each show in their own way that so
large a factor is meant, and both judge a bare number by this one rule.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from matchups import limits
from matchups.roster import DECLARED_STATS
from matchups.stats import Number

PROPORTIONS = frozenset(
    key
    for key, stat in DECLARED_STATS.items()
    if isinstance(stat.holds, Number) and stat.holds.is_proportion and stat.holds.most > 1
)
"""The stats that may be above 1. A bare percentage in any other, such as a chance, is past its limit."""

_SHARES = "lifesteal", "first_hit_bonus", "resistance"
_DOUBTED_SHARE = 2
"""A share is seldom over 1. Few weapons heal by more than their damage, for example."""
_ALWAYS_DOUBTED = 20
_DOUBTED_AMONG_PERCENTAGES = 5
"""A smaller number is taken as a factor, as 2 is in `multiply: {damage: 2, range: 150%}`."""
_MOST_DOUBTED = 400
"""A larger number is no likelier as a percentage than as a factor."""


class Proportion(NamedTuple):
    """A share or a factor, as its author wrote it."""

    key: str
    """Values with the same key, such as all multipliers, are judged together."""
    bare: float | None
    """The number, if nothing beside it shows what it means."""
    has_percent_sign: bool
    needs_a_decimal: bool
    """It stands where no percent sign is read, as under `add` in YAML."""
    is_multiplier: bool

    def complaint(self) -> str:
        return f"is {self.bare:g}, which seems to be a percentage without its %"

    def remedy(self, as_factor: Callable[[str], str]) -> str:
        """`as_factor` marks a number as a factor, in the way that this kind of file does."""
        number = self.bare or 0
        written = f"{number / 100:g}" if self.needs_a_decimal else f"{number:g}%"
        sentences = [f"Did you mean {number:g}%?"]
        if self.is_multiplier and number < 100 and not self.needs_a_decimal:
            sentences += [
                f"Write {100 + number:g}% for {written} more, or {written} for {100 - number:g}% less."
            ]
        else:
            sentences += [f"Write {written}."]
        # Only an upgrade may multiply by more than the limit of a factor.
        if self.is_multiplier and (number <= limits.FACTOR or self.key == "multiply"):
            times = f"{number:g}"
            sentences += [f"If you do mean {times} times as much, write {as_factor(times)}."]
        return " ".join(sentences)


def lacking_the_percent_sign(proportions: Iterable[Proportion]) -> set[Proportion]:
    by_key: dict[str, list[Proportion]] = defaultdict(list)
    for proportion in proportions:
        by_key[proportion.key].append(proportion)
    doubted: set[Proportion] = set()
    for key, alike in by_key.items():
        # Those that have their sign count too, or a table would pass when only a part of it is fixed.
        has_percentages = any(
            one.has_percent_sign or is_doubted(key, one.bare, among_percentages=False) for one in alike
        )
        doubted.update(one for one in alike if is_doubted(key, one.bare, among_percentages=has_percentages))
    return doubted


def is_doubted(key: str, bare: float | None, *, among_percentages: bool) -> bool:
    least_factor = _DOUBTED_AMONG_PERCENTAGES if among_percentages else _ALWAYS_DOUBTED
    least = _DOUBTED_SHARE if key in _SHARES else least_factor
    return bare is not None and least <= abs(bare) <= _MOST_DOUBTED


def with_final_zero(number: str) -> str:
    """How YAML shows that a large factor is meant: 50 becomes 50.0, and 62.5 becomes 62.50."""
    return f"{number}0" if "." in number else f"{number}.0"
