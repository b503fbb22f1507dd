"""Puts the fights that were played in the real engine into words."""

from matchups.plays import Tally
from matchups.wording.numbers import number


def played_text(tally: Tally) -> str:
    """Such as "Played in the game: won 3 of 3". It is empty for a fight that was not played."""
    return f"Played in the game: won {tally.won} of {tally.played}" if tally.played else ""


def played_in_full(tally: Tally) -> str:
    """Such as "Played in the game: won 3 of 3, and ended 40% of an army's health ahead"."""
    if not tally.played:
        return ""
    way = "ahead" if tally.lead >= 0 else "behind"
    return f"{played_text(tally)}, and ended {number(100 * abs(tally.lead), 0)}% of an army's health {way}"
