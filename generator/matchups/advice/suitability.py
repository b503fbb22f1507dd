"""Judges whether a good player would send one unit against another, whatever the forecast says."""

from statistics import median

from matchups.advice.availability import anti_air_of, can_get_at, has_movers, usual_count
from matchups.advice.forcing import SAFE_RANGE_RATIO, reach_against, weapons_against
from matchups.forecast.table import GROUNDS, SEA
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit, per_roster

# A bonus shows what a unit is meant for if it adds at least this share of the damage.
_TELLING_BONUS = 0.3
# A unit is fast from this multiple of the usual speed of the game's ground troops.
_FAST = 1.15
# Advice counts on kiting only from a unit with at least this share of its enemy's speed. In Spring, slower
# ones won three fights in four that way, where the forecast said nine in ten.
_SPEED_TO_KITE = 0.9
# An enemy that comes in no larger groups than this is too few for artillery, which is made for crowds.
_GIANTS = 2
# A unit with less than this share of its enemy's speed only fights when the enemy chooses to.
_FAR_SLOWER = 0.65
# A minimum range marks a siege engine if the unit takes this many seconds to walk as far.
_SIEGE_MINIMUM_SECONDS = 1.5


def can_be_sent(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether it is a kind of unit that can meet this kind of enemy, and hit it."""
    can_meet = can_get_at(unit, enemy) and bool(unit.speed or enemy.speed or not has_movers(roster))
    if enemy.layer == "air" and _has_specialists_for_aircraft(roster):
        return can_meet and unit.id in anti_air_of(roster)
    return can_meet


def is_ordinary_troop(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """False for aircraft, submarines, towers, ships away from the sea, and siege against troops."""
    if unit.layer in ("air", "underwater") or (has_movers(roster) and not unit.speed):
        return False
    if unit.layer == "surface" and GROUNDS[enemy.layer] != SEA:
        return False
    return roles_of(roster)[unit.id] != "siege" or besieges(roster, unit, enemy)


def besieges(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether the enemy is a building, and the unit is made to knock buildings down."""
    return has_movers(roster) and not enemy.speed and roles_of(roster)[unit.id] in ("siege", "artillery")


def is_meant_for(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether it has a bonus against this enemy, meets it in the air, or can run it down as artillery."""
    runs_it_down = _is_artillery(roster, enemy) and _is_fast(roster, unit)
    return has_bonus(roster, unit, enemy) or unit.layer == enemy.layer == "air" or runs_it_down


def is_prey_of(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether the enemy has a bonus against it, and it has none in return."""
    return has_bonus(roster, enemy, unit) and not has_bonus(roster, unit, enemy)


def is_makeshift(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether only a player with nothing else would use it against this enemy."""
    if not enemy.speed:
        return False
    if not unit.speed:
        # A tower waits to be attacked. That does answer aircraft, which must come near to do harm.
        return enemy.layer != "air"
    is_for_buildings = roles_of(roster)[unit.id] == "siege"
    is_ship_against_aircraft = unit.layer == "surface" and enemy.layer == "air"
    return (
        is_for_buildings
        or is_ship_against_aircraft
        or _is_left_behind(roster, unit, enemy)
        or _is_wrong_around_artillery(roster, unit, enemy)
    )


def can_rely_on_kiting(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether a player can count on kiting: the unit is about as fast, and clearly outranges its enemy."""
    is_fast_enough = unit.speed >= _SPEED_TO_KITE * enemy.speed
    their_reach = reach_against(roster, enemy, unit)
    return is_fast_enough and reach_against(roster, unit, enemy) > SAFE_RANGE_RATIO * their_reach


def _is_left_behind(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether it is far slower than an enemy that outshoots it, or than another aircraft."""
    if not roster.rules.kiting or unit.speed >= _FAR_SLOWER * enemy.speed:
        return False
    reach = reach_against(roster, unit, enemy)
    is_outshot = any(
        not weapon.melee and weapon.range > reach for weapon in weapons_against(roster, enemy, unit)
    )
    return unit.layer == enemy.layer == "air" or (is_outshot and enemy.layer != "air")


def _is_wrong_around_artillery(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    """Whether it is artillery against the wrong target, or the wrong unit to send against artillery.

    Fast units dodge its shells and run it down. Slow ones are shelled all the way in.
    """
    if _is_artillery(roster, unit):
        return _is_fast(roster, enemy) or usual_count(roster, enemy) <= _GIANTS
    if _is_artillery(roster, enemy) and not _is_fast(roster, unit):
        return reach_against(roster, enemy, unit) > SAFE_RANGE_RATIO * reach_against(roster, unit, enemy)
    return False


def has_bonus(roster: Roster, unit: Unit, enemy: Unit) -> bool:
    return not _favoured_tags(roster)[unit.id].isdisjoint(enemy.tags)


@per_roster
def _favoured_tags(roster: Roster) -> dict[str, set[str]]:
    """For each unit, the tags of the enemies against which it has a telling bonus."""

    def tags(unit: Unit) -> set[str]:
        favoured = set()
        for weapon in unit.weapons:
            favoured |= {
                tag for tag, bonus in weapon.bonus.items() if bonus >= _TELLING_BONUS * weapon.damage
            }
            favoured |= {tag for tag, times in weapon.multipliers.items() if times >= 1 + _TELLING_BONUS}
        return favoured

    return {unit.id: tags(unit) for unit in roster.units.values()}


def _is_artillery(roster: Roster, unit: Unit) -> bool:
    """Whether its long shots can be dodged, or it cannot fire at an enemy that gets close."""
    if not unit.speed:
        return False
    if roles_of(roster)[unit.id] == "artillery" and any(weapon.shot_speed for weapon in unit.weapons):
        return True
    far_minimum = _SIEGE_MINIMUM_SECONDS * roster.rules.ticks_per_second * unit.speed
    return any(weapon.least_range >= far_minimum for weapon in unit.weapons)


def _is_fast(roster: Roster, unit: Unit) -> bool:
    return unit.speed >= _FAST * _usual_speed(roster)


@per_roster
def _usual_speed(roster: Roster) -> float:
    speeds = [unit.speed for unit in fighters_of(roster).values() if unit.speed and unit.layer == "land"]
    return median(speeds or [0])


@per_roster
def _has_specialists_for_aircraft(roster: Roster) -> bool:
    """Where shots take time to arrive, a gun that is not made for aircraft seldom hits one."""
    shots_can_miss = any(weapon.shot_speed for weapon in roster.weapons.values())
    return shots_can_miss and bool(anti_air_of(roster))
