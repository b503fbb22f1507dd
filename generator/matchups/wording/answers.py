"""The words of a unit's counters, on its page and in the guide."""

from matchups.advice.answers import Answer
from matchups.wording.figures import number

_PERCENT_STEP = 5


def price_words(multiple: float) -> str:
    """Such as "for 30% less", of an army that costs this multiple of its enemy's price."""
    if multiple >= 2:
        return f"for {number(multiple, 1)} times the price"
    percent = min(100 - _PERCENT_STEP, _PERCENT_STEP * round(100 * abs(multiple - 1) / _PERCENT_STEP))
    if not percent:
        return "for the same price"
    return f"for {percent}% {'less' if multiple < 1 else 'more'}"


def condition(answer: Answer) -> str:
    """What the win rests on, if that is more than the two armies standing to fight."""
    win = answer.win
    if not win:
        return "no odds"
    if answer.is_unopposed:
        return "the enemy cannot hit back"
    if win.kites == "answer":
        return "if you kite"
    return "even if the enemy kites" if win.kites else ""


def stand_in_heading(side: str, *, has_counters: bool) -> str:
    """Comes before the wins that are no counters."""
    if has_counters:
        return "Without those, the cheapest win is:"
    nothing = f"For {side}, nothing" if side else "Nothing"
    return f"{nothing} is a clear counter. The cheapest win is:"


UNPROVEN_HEADING = "These kill it soonest for their price, though no win is sure:"
