"""Puts into words what a unit adds to an army."""

from matchups.advice.support import Contribution
from matchups.english import sentence_case
from matchups.roster import Roster, Unit
from matchups.wording.labels import has_plural, label_of, several, squad
from matchups.wording.numbers import number

_SMALL_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def contribution_text(roster: Roster, contribution: Contribution) -> str:
    """Such as "Two Clerics with twelve Footmen are worth about four more Footmen."."""
    unit = contribution.unit
    subject = label_of(roster, unit) if unit.unique else _group(roster, unit, contribution.number)
    companions = _group(roster, contribution.companion, contribution.companions)
    is_one = contribution.number == 1
    if not contribution.extra:
        return sentence_case(f"{subject} {'adds' if is_one else 'add'} next to nothing to {companions}.")
    roughly = "at least" if contribution.is_lower_bound else "about"
    more = _more(roster, contribution.companion, contribution.extra)
    return sentence_case(f"{subject} with {companions} {'is' if is_one else 'are'} worth {roughly} {more}.")


def changed_contribution_text(roster: Roster, was: Contribution, now: Contribution) -> str:
    """Such as "Two Clerics with twelve Footmen are worth about four more Footmen (was three)."."""
    if (was.extra, was.is_lower_bound) == (now.extra, now.is_lower_bound):
        before = "as before"
    elif was.extra:
        before = f"was {'at least ' if was.is_lower_bound else ''}{_spelled(was.extra)}"
    else:
        before = "was next to nothing"
    return f"{contribution_text(roster, now).removesuffix('.')} ({before})."


def price_text(roster: Roster, contribution: Contribution) -> str:
    """Such as "They cost as much as 2.8 Footmen." Empty for a unit that has no price."""
    price = contribution.number * roster.prices[contribution.unit.id]
    if not price:
        return ""
    companion = contribution.companion
    count = number(max(0.1, price / roster.prices[companion.id]), 1)
    if count.isdigit():
        equal = _group(roster, companion, int(count))
    else:
        equal = f"{count} {several(roster, companion) if has_plural(companion) else 'of those'}"
    return f"{'It costs' if contribution.number == 1 else 'They cost'} as much as {equal}."


def _spelled(count: int) -> str:
    return _SMALL_NUMBERS[count] if count < len(_SMALL_NUMBERS) else f"{count:,}"


def _group(roster: Roster, unit: Unit, count: int) -> str:
    """Such as "one Wolf", "two Wolves" or "2 × Barracks"."""
    if count == 1:
        return f"one {label_of(roster, unit)}"
    return f"{_spelled(count)} {several(roster, unit)}" if has_plural(unit) else squad(roster, unit, count)


def _more(roster: Roster, unit: Unit, count: int) -> str:
    """Such as "four more Footmen"."""
    if count == 1:
        return f"one more {label_of(roster, unit)}"
    return f"{_spelled(count)} more {several(roster, unit) if has_plural(unit) else 'of those'}"
