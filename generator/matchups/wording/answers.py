"""The words of a unit's counters, on its page and in the guide."""

from matchups.advice.answers import Answer
from matchups.wording.figures import number

UNPROVEN_HEADING = "These kill it soonest for their price, though no win is sure:"
LATER_HEADING = "Counters of a later level:"
ASIDE_HEADINGS = {
    "air": "From the air:",
    "land": "From the ground, if it comes within reach:",
    "surface": "From the sea:",
    "underwater": "From under water:",
}
_KITING = {"answer": "if you kite", "unit": "even if the enemy kites"}
_SHORTFALLS = {"size": "but not in groups of every size", "time": "but slowly"}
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
    """What the win rests on or falls short in, if it is more than two armies standing to fight."""
    if not answer.win:
        return "no forecast" if not answer.has_forecast else "no sure win"
    parts = [
        "the enemy cannot hit back" if answer.is_unopposed else _KITING.get(answer.win.kites, ""),
        _SHORTFALLS.get(answer.shortfall or "", ""),
    ]
    return ", ".join(filter(None, parts))


def stand_in_heading(side: str, *, has_counters: bool) -> str:
    """Comes before a win that is no counter."""
    if has_counters:
        return "Your usual troops of its level have no clear counter. Their cheapest win is:"
    nothing = f"For {side}, nothing" if side else "Nothing"
    return f"{nothing} is a clear counter. The cheapest win is:"
