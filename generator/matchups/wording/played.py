"""Puts the fights that were played in the real engine into words."""

from matchups.plays import Tally


def played_text(tally: Tally) -> str:
    """Such as "Played in the game: won 3 of 3". It is empty for a fight that was not played."""
    return f"Played in the game: won {tally.won} of {tally.played}" if tally.played else ""
