"""Each unit's role, worked out from how its stats stand among the game's."""

from collections import Counter
from heapq import nlargest
from statistics import median, quantiles
from typing import NamedTuple

from matchups.combat.hit import can_aim, listed_damage, mean_damage
from matchups.roster import Layer, Roster, Unit, Weapon, per_roster

# Each is a multiple of the usual stat among the ground troops of the unit's level.
_SHORT_RANGE, _FAIR_RANGE, _LONG_RANGE, _TOWER_RANGE = 0.85, 1.2, 1.25, 2.6
_FAST, _SLOW_RELOAD, _SCOUT_PRICE, _RAIDER_PRICE = 1.2, 2.5, 0.25, 1.1
_FEWEST_OF_A_LEVEL = 8
# How many times its plain damage a weapon must do against a tag, for that to be its unit's role.
_SPECIALTY_FACTOR = 2
_SIEGE_FACTOR = 4


class _Usual(NamedTuple):
    range: float
    speed: float
    reload: float
    price: float
    melee: float
    """No longer range is melee. Below 0 in a game without it."""


@per_roster
def fighters_of(roster: Roster) -> dict[str, Unit]:
    """The units that advice may name: armed, priced and buildable, but no hero, bomber or missile silo.

    The last two need orders, which the forecast does not give.
    """
    return {
        unit.id: unit
        for unit in roster.in_order
        if unit.armed
        and unit.id in roster.buildable
        and roster.prices[unit.id]
        and not unit.unique
        and not any(weapon.dropped or weapon.stockpile for weapon in unit.weapons if weapon.does_harm)
    }


@per_roster
def air_weapons(roster: Roster) -> set[Weapon]:
    """Those that are meant for aircraft."""
    air, land = (_typical(roster, layer) for layer in ("air", "land"))

    def is_for_aircraft(weapon: Weapon) -> bool:
        in_air = _damage_before_armor(weapon, air)
        on_land = _damage_before_armor(weapon, land)
        return weapon.does_harm and (in_air > on_land or (in_air == on_land > 0 and weapon.homing))

    return set(
        filter(is_for_aircraft, {w for unit in roster.units.values() for w in unit.weapons} if air else ())
    )


@per_roster
def role_names_of(roster: Roster) -> dict[str, str]:
    """The role that a reader sees, by id: the one that the data gives, or else the one that we work out."""
    worked_out = roles_of(roster)
    return {unit.id: unit.role or worked_out[unit.id] for unit in roster.units.values()}


@per_roster
def roles_of(roster: Roster) -> dict[str, str]:
    """Such as raider or artillery, by id. Advice goes by these, which mean the same in every game."""
    troops = [unit for unit in fighters_of(roster).values() if unit.speed and unit.layer == "land"]
    overall, roles, for_aircraft = _usual(roster, troops), {}, air_weapons(roster)
    of_level = {
        level: _usual(roster, [unit for unit in troops if unit.level == level])._replace(melee=-1)
        for level, count in Counter(unit.level for unit in troops).items()
        if count >= _FEWEST_OF_A_LEVEL and overall.melee < 0
    }
    for unit in roster.units.values():
        usual = of_level.get(unit.level, overall) if unit.speed else overall
        weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
        others = [weapon for weapon in weapons if weapon not in for_aircraft]
        if job := _job(roster, unit, overall):
            roles[unit.id] = job
        elif others or any("land" in w.targets and w.splash >= unit.size > 0 for w in weapons if unit.speed):
            roles[unit.id] = _fighting_role(roster, unit, _main(roster, others or weapons), usual, overall)
        else:
            roles[unit.id] = "fighter" if unit.layer == "air" else "anti-air"
    return roles


def _damage_before_armor(weapon: Weapon, target: Unit | None) -> float:
    """A rifle is not anti-air just because the aircraft of its game have less armor."""
    return listed_damage(weapon, target) if target and can_aim(weapon, target) else 0


def _typical(roster: Roster, layer: Layer) -> Unit | None:
    units = roster.by_layer.get(layer, ())
    alike = Counter((unit.armor, unit.categories) for unit in units)
    return max(units, key=lambda unit: alike[unit.armor, unit.categories], default=None)


@per_roster
def _usual_troops(roster: Roster) -> list[Unit]:
    """One of the commonest kind of target among the troops on land."""
    troops = [unit for unit in roster.by_layer.get("land", ()) if unit.speed]
    alike = Counter((unit.armor, unit.categories) for unit in troops)
    return nlargest(1, troops, lambda unit: alike[unit.armor, unit.categories])


def _main(roster: Roster, weapons: list[Weapon]) -> Weapon:
    """The weapon that decides a unit's role. One for troops comes before a torch for buildings."""

    def rank(weapon: Weapon) -> tuple[bool, bool, bool, float]:
        aims_at_troops = any(can_aim(weapon, troop) for troop in _usual_troops(roster))
        return "land" in weapon.targets, not weapon.command, aims_at_troops, weapon.range

    return max(weapons, key=rank)


def _usual(roster: Roster, troops: list[Unit]) -> _Usual:
    weapons = [_main(roster, [w for w in unit.weapons if w.does_harm]) for unit in troops]
    if len(troops) < 2:
        return _Usual(float("inf"), float("inf"), float("inf"), 0, -1)
    ranges = [weapon.range for weapon in weapons]
    melee = quantiles(ranges, n=10, method="inclusive")[-1] / 6
    if sum(reach <= melee for reach in ranges) < len(ranges) / 5:
        melee = -1
    return _Usual(
        median([reach for reach in ranges if reach > melee] or [1]),
        median(unit.speed for unit in troops),
        median(weapon.reload for weapon in weapons),
        median(roster.prices[unit.id] for unit in troops),
        melee,
    )


def _job(roster: Roster, unit: Unit, usual: _Usual) -> str:
    """Empty for a unit that is there to shoot."""
    if unit.id in roster.builds:
        return ("commander" if unit.starting and unit.armed else "builder") if unit.speed else "factory"
    if unit.self_destructs:
        return "crawling bomb" if unit.speed else "mine"
    if unit.harms_by and not unit.armed:
        return "specialist" if unit.speed else "special weapon"
    if not unit.armed:
        is_quick = unit.speed > _FAST * usual.speed and unit.sight and roster.prices[unit.id] < usual.price
        is_scout = is_quick and unit.sight == max(u.sight or 0 for u in _made_with(roster, unit))
        return "scout" if is_scout else "support" if unit.speed else "building"
    if any(w.stockpile and w.does_harm and "land" in w.targets for w in unit.weapons) and not unit.speed:
        return "missile silo"
    return "bomber" if unit.is_bomber else ""


def _made_with(roster: Roster, unit: Unit) -> list[Unit]:
    return [unit, *(other for builder in unit.built_by[:1] for other in roster.builds[builder])]


def _specialty(roster: Roster, weapon: Weapon) -> str:
    """Such as "anti-cavalry", for the commonest tag of troops against which a bonus doubles the damage."""
    targets = _bonus_targets(roster, weapon, _SPECIALTY_FACTOR)
    of_troops = [tag for tag, units in targets.items() if any(unit.speed for unit in units)]
    if not of_troops:
        return ""
    commonest = max(of_troops, key=lambda tag: len(targets[tag]))
    return f"anti-{commonest.replace('_', ' ').removesuffix(' unit')}"


def _is_for_buildings(roster: Roster, weapon: Weapon) -> bool:
    targets = _bonus_targets(roster, weapon, _SIEGE_FACTOR)
    return any(units and not any(unit.speed for unit in units) for units in targets.values())


def _bonus_targets(roster: Roster, weapon: Weapon, factor: float) -> dict[str, list[Unit]]:
    """By tag, the units against which it does at least so many times its damage."""
    tags = [tag for tag, bonus in weapon.bonus.items() if weapon.damage + bonus >= factor * weapon.damage]
    tags += [tag for tag, times in weapon.multipliers.items() if times >= factor]
    return {tag: [unit for unit in roster.units.values() if tag in unit.tags] for tag in tags}


def _fighting_role(roster: Roster, unit: Unit, weapon: Weapon, usual: _Usual, overall: _Usual) -> str:
    if not unit.speed:
        return "artillery tower" if weapon.range >= _TOWER_RANGE * usual.range else "defence"
    if unit.layer != "land":
        in_air = "strike aircraft" if unit.flies_past else "gunship"
        return {"air": in_air, "surface": "warship", "underwater": "submarine"}[unit.layer]
    if not any(mean_damage(weapon, other, roster.rules) for other in _usual_troops(roster)):
        return "siege"
    if weapon.least_range > weapon.range / 4 > 0:
        return "artillery"
    if _is_for_buildings(roster, weapon):
        return "siege"
    if specialty := _specialty(roster, weapon):
        return specialty
    is_fast = unit.speed >= _FAST * usual.speed
    if weapon.range <= usual.melee:
        return "fast melee" if is_fast else "melee"
    if usual.melee >= 0:
        is_siege = weapon.range >= _LONG_RANGE * usual.range and unit.speed < usual.speed / _FAST
        return "artillery" if is_siege else "fast ranged" if is_fast else "ranged"
    if weapon.range >= _LONG_RANGE * max(usual.range, overall.range):
        is_precise = weapon.splash < unit.size / 2 and not (weapon.climb_time or weapon.scatter)
        is_slow = weapon.reload >= _SLOW_RELOAD * usual.reload
        return ("sniper" if is_slow else "skirmisher") if is_precise else "artillery"
    price = roster.prices[unit.id]
    if is_fast and weapon.range <= _SHORT_RANGE * usual.range and price <= _RAIDER_PRICE * usual.price:
        return "scout" if price <= _SCOUT_PRICE * min(usual.price, overall.price) else "raider"
    if weapon.range >= _FAIR_RANGE * usual.range:
        return "skirmisher"
    return "riot" if weapon.splash >= 1.5 * unit.size > 0 else "assault"
