"""Puts a unit's counters into words, for its page and for the guide."""

from matchups.advice.answers import Answer
from matchups.roster import Roster, Unit
from matchups.wording.levels import level_name
from matchups.wording.numbers import number

UNPROVEN_HEADING = "These kill it soonest for their price, though no win is sure:"
CHEAPEST_WIN_HEADING = "The cheapest win is:"
_ASIDE_HEADINGS = {
    "air": "From the air:",
    "land": "From the ground, if it comes within reach:",
    "surface": "On the water:",
    "underwater": "From under water:",
}
_KITING = {"answer": "if you kite", "unit": "even if the enemy kites"}
_SHORTFALLS = {
    "chase": "only if the enemy stays to fight",
    "size": "but may lose a larger or smaller fight",
    "time": "but takes too long",
}
# A difference in price is rounded to a multiple of this many percent.
_PERCENT_STEP = 5


def price_words(multiple: float) -> str:
    """Such as "for 30% less", of an army that costs this multiple of its enemy's price."""
    if multiple >= 2:
        times = number(multiple, 1)
        return "for twice the price" if times == "2" else f"for {times} times the price"
    percent = min(100 - _PERCENT_STEP, _PERCENT_STEP * round(100 * abs(multiple - 1) / _PERCENT_STEP))
    if not percent:
        return "for the same price"
    return f"for {percent}% {'less' if multiple < 1 else 'more'}"


def condition(answer: Answer) -> str:
    """What the win rests on or falls short in, if it is more than two armies standing to fight."""
    if not answer.win:
        return "no sure win" if answer.has_forecast else "no forecast"
    if answer.shortfall == "chase":
        return _SHORTFALLS["chase"]
    rests_on = "the enemy cannot hit back" if answer.is_unopposed else _KITING.get(answer.win.kites, "")
    falls_short = _SHORTFALLS.get(answer.shortfall or "", "")
    return ", ".join(part for part in (rests_on, falls_short) if part)


def no_counter(side: str) -> str:
    return f"For {side}, nothing is a clear counter." if side else "Nothing is a clear counter."


def no_usual_counter(roster: Roster, enemy: Unit) -> str:
    """Said where a side's only counters fly, or come later than the enemy does."""
    level = roster.levels[enemy.id]
    troops = "Ground troops" if enemy.layer == "land" else "The usual troops"
    if 0 < level < max(roster.levels.values()):
        troops += f" up to {level_name(roster, level)}"
    return f"{troops} have no clear counter."


def counters_heading(roster: Roster, answer: Answer) -> str:
    """The heading over an unusual counter, such as "From the air:". The usual troops have none."""
    if answer.rank.is_aside:
        return _ASIDE_HEADINGS[roster.units[answer.unit].layer]
    return f"Later, at {level_name(roster, roster.levels[answer.unit])}:" if answer.rank.levels_later else ""
