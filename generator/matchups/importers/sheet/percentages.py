"""What the percent sign, a plus or minus, and an x mean in a cell, and which cells are unclear without them.

A spreadsheet drops the point of 50.0, so here an x shows that a factor is meant: 50x.
"""

import re
from typing import NamedTuple

from matchups.importers.sheet.columns import PERCENT, Amount, Column, Meaning
from matchups.importers.sheet.numbers import split_measure
from matchups.importers.sheet.table import SheetColumn, SheetTable
from matchups.percentages import PROPORTIONS, Proportion, lacking_the_percent_sign
from matchups.schema.values import BadValueError

_MAY_LACK_THE_PERCENT_SIGN = PROPORTIONS | {"multiply", "first_hit_bonus", "resistance"}
_TIMES = re.compile(r"[x×] ?(.+)|(.+?) ?[x×]", re.IGNORECASE)


class ProportionCell(NamedTuple):
    row: int
    column: SheetColumn
    proportion: Proportion


def read_percentage(digits: str, target: Column) -> Amount | None:
    """What a percentage means in this column, or None if it has no meaning there."""
    if target.key == "figures":
        label = target.entry if "%" in target.entry else f"{target.entry} (%)"
        return Amount(digits, Meaning(Column("figures", label)))
    if target.is_proportion:
        is_change = target.is_multiplier and _has_plus_or_minus(digits)
        return Amount(digits, Meaning(target, PERCENT), offset=1 if is_change else 0)
    if target.is_addition:
        # To add 20% to the damage is to multiply it by 1.2.
        is_of_upgrade = target.key == "add"
        of_ability = Column(target.key, target.entry.replace("add.", "multiply.", 1))
        multiplied = Column("multiply", target.entry) if is_of_upgrade else of_ability
        return Amount(digits, Meaning(multiplied, PERCENT), offset=1)
    return None


def read_times(text: str, target: Column) -> Amount | None:
    """A multiplier that is written as 3x or x3."""
    times = _TIMES.fullmatch(text)
    if not (times and target.is_multiplier):
        return None
    digits, measure = split_measure(times[1] or times[2])
    return (
        Amount(digits, Meaning(target)) if digits and not measure and not _has_plus_or_minus(digits) else None
    )


def _has_plus_or_minus(digits: str) -> bool:
    return digits.startswith(("+", "-"))


def _refuse_if_unclear(amount: Amount, value: float) -> None:
    """Refuses a share or a multiplier that is unclear whatever the other cells hold."""
    target = amount.meaning.column
    shown = f"{100 * value:g}%" if amount.meaning.scale == PERCENT else f"{value:g}"
    if target.is_multiplier and amount.is_bare and _has_plus_or_minus(amount.digits):
        remedy = "For a fifth more, write +20% or 1.2. For a fifth less, write -20% or 0.8."
        raise BadValueError(f"is {value:+g}, which may be a percentage or a multiplier", remedy)
    if target.declared in ("resistance", "on_hit.slow") and value > 1:
        raise BadValueError(f"is {shown}, which is more than all of it", "Write a share, such as 40% or 0.4.")
    if target.declared == "on_hit.slow" and value < 0:
        remedy = "Leave the minus out. To speed the target up, use on_hit.multiply.speed."
        raise BadValueError(f"is {shown}, which would make the target faster", remedy)


def checked_proportion(amount: Amount, value: float) -> Proportion | None:
    """How a share or a multiplier was written, if it must still be judged beside the other cells."""
    _refuse_if_unclear(amount, value)
    target = amount.meaning.column
    if target.measured_like not in _MAY_LACK_THE_PERCENT_SIGN:
        return None
    return Proportion(
        target.measured_like,
        bare=value if amount.is_bare else None,
        has_percent_sign=amount.meaning.scale == PERCENT,
        needs_a_decimal=False,
        is_multiplier=target.is_multiplier,
    )


def refuse_bare_percentages(table: SheetTable, cells: list[ProportionCell]) -> None:
    doubted = lacking_the_percent_sign(cell.proportion for cell in cells)
    for row, column, proportion in cells:
        if proportion in doubted:
            table.fault(row, column, proportion.complaint(), proportion.remedy(lambda number: f"{number}x"))
