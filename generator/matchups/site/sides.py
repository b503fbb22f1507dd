"""Decides which units the site's tables and lists show for each side."""

from matchups.advice.availability import fielders_of
from matchups.roster import Roster, Unit, per_roster

# Past this, a table for each pair of sides would mostly repeat the others, and swell the site.
_MOST_SIDES_FOR_A_UNIT = 2


def sides_listing(roster: Roster, unit: Unit) -> list[str]:
    """Its own side, which may be empty, and every other that can field it."""
    fielders = fielders_of(roster)[unit.id] if unit.id in roster.playable else ()
    return list(dict.fromkeys((unit.side, *fielders)))


@per_roster
def sides_share_most_units(roster: Roster) -> bool:
    """Whether most units belong to many sides, as they do among the civilisations of Age of Empires."""
    armed = [unit for unit in roster.units.values() if unit.armed]
    listings = [side for unit in armed for side in sides_listing(roster, unit) if side]
    return len(listings) > _MOST_SIDES_FOR_A_UNIT * len(armed)
