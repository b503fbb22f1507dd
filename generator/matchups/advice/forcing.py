"""Judges whether a unit can make an enemy stand and fight. js/model/forcing.js is its twin.

A forecast gives a kiting army only so much room, so slow spearmen catch mounted archers in the end. A player
with the whole map to ride in never lets them, and advice must not count on it.
"""

from matchups.roles import harms
from matchups.roster import Roster, Unit, Weapon

# A smaller lead in range is lost in the time that it takes to turn and fire.
SAFE_RANGE_RATIO = 1.2
# A weapon counts as melee if its unit walks its whole range in this many seconds.
_MELEE_SECONDS = 0.5


def can_force(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """False if the enemy can kite it for ever: it is faster, and shoots from over a fifth further away."""
    if not roster.rules.kiting:
        return True
    if enemy.speed <= unit.speed or enemy.flies_past or enemy.fires_ahead_only:
        return True
    reach = reach_against(roster, unit, enemy)
    return not any(
        weapon.range > SAFE_RANGE_RATIO * reach and not _is_melee(roster, enemy, weapon)
        for weapon in weapons_against(roster, enemy, unit)
    )


def reach_against(roster: Roster, unit: Unit, target: Unit) -> float:
    """The range of its longest weapon that harms the target, or 0."""
    return max((weapon.range for weapon in weapons_against(roster, unit, target)), default=0)


def weapons_against(roster: Roster, unit: Unit, target: Unit) -> list[Weapon]:
    """Those of the unit's weapons that harm the target."""
    return [weapon for weapon in unit.weapons if weapon.does_harm and harms(roster, weapon, target)]


def _is_melee(roster: Roster, unit: Unit, weapon: Weapon) -> bool:
    """Whether a weapon is too short to kite with. A shooter that is slow to turn can still ride off and
    return.
    """
    melee_range = _MELEE_SECONDS * roster.rules.ticks_per_second * unit.speed
    return weapon.melee or weapon.range <= melee_range
