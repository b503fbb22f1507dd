"""Names a technology level as players do. js/words/levels.js is its twin."""

from matchups.roster import Roster


def level_name(roster: Roster, level: int) -> str:
    """Such as "Castle Age" or "T3", or else "level 3". It is written as in the middle of a sentence."""
    return roster.level_names.get(level, f"level {level}")
