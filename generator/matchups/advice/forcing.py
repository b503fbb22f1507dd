"""Whether a unit can make an enemy stand and fight. js/model/forcing.js is its twin.

A forecast gives a kiting army only so much room, so slow spearmen catch mounted archers in the end. A player
with the whole map to ride in never lets them, and advice must not count on it.
"""

from matchups.combat.hit import mean_damage
from matchups.forecast.constants import MODEL
from matchups.roster import Roster, Unit, Weapon

# A smaller lead in range is lost in the time that it takes to turn and fire.
_SAFE_RANGE_RATIO = 1.2


def can_force(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """False if the enemy can kite it for ever: it is faster, and shoots from over a fifth further away."""
    if enemy.speed <= unit.speed or enemy.flies_past or enemy.fires_ahead_only:
        return True
    reach = max((weapon.range for weapon in weapons_against(roster, unit, enemy)), default=0)
    return not any(
        weapon.range > _SAFE_RANGE_RATIO * reach and not _is_melee(roster, enemy, weapon)
        for weapon in weapons_against(roster, enemy, unit)
    )


def weapons_against(roster: Roster, unit: Unit, target: Unit) -> list[Weapon]:
    """Those of the unit's weapons that harm the target."""
    return [w for w in unit.weapons if w.does_harm and mean_damage(w, target, roster.rules)]


def _is_melee(roster: Roster, unit: Unit, weapon: Weapon) -> bool:
    """As in the forecast. A shooter that is slow to turn can still ride off, and come back when it likes."""
    melee_range = MODEL.melee * roster.rules.ticks_per_second * unit.speed
    return weapon.melee or weapon.range <= melee_range
