"""Works out how soon a kill must come to satisfy a player, which depends on the pace of the game's fights."""

from statistics import median

from matchups.roles import fighters_of
from matchups.roster import Roster, Unit, per_roster
from matchups.support_roles import dps_of

# A player waits this many times as long as a usual fighter needs to kill its own like.
_PATIENCE = 3
# Buildings are made to last, and nobody expects them to fall as fast as troops.
_LONGER_FOR_BUILDINGS = 4


def seconds_allowed(roster: Roster, enemy: Unit) -> float:
    """The time within which a counter must kill a group of this enemy."""
    is_building = not enemy.speed and "speed" in roster.keys_used
    return _PATIENCE * _usual_seconds_to_kill(roster) * (_LONGER_FOR_BUILDINGS if is_building else 1)


@per_roster
def _usual_seconds_to_kill(roster: Roster) -> float:
    """The median, over the game's troops, of a fighter's health divided by its own DPS."""
    fighters = list(fighters_of(roster).values())
    troops = [unit for unit in fighters if unit.speed] or fighters
    rates = [dps_of(roster, unit) for unit in troops]
    times = [(unit.hit_points + unit.shield) / rate for unit, rate in zip(troops, rates, strict=True) if rate]
    return median(times) if times else float("inf")
