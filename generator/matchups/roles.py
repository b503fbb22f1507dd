"""Each unit's role, worked out from how its stats stand among the game's."""

from collections import Counter
from math import inf
from statistics import median, quantiles
from typing import NamedTuple

from matchups.combat.hit import can_aim, listed_damage, mean_damage
from matchups.roster import Layer, Roster, Unit, Weapon, per_roster
from matchups.support_roles import support_roles_of

# These are multiples of the usual range, speed, reload and price among the ground troops of a unit's level.
_SHORT_RANGE = 0.85
_FAIR_RANGE = 1.2
_LONG_RANGE = 1.25
_TOWER_RANGE = 2.6
_FAST = 1.2
_SLOW_RELOAD = 2.5
_SCOUT_PRICE = 0.25
_RAIDER_PRICE = 1.1
# A riot unit's blast has a radius of at least this many times the unit's own width.
_RIOT_SPLASH = 1.5
# A level with fewer ground troops than this is compared with those of the whole game.
_FEWEST_OF_A_LEVEL = 8
# A weapon is for siege if it harms none of this many usual troops.
_USUAL_TROOPS = 5
# How many times its plain damage a weapon must do against a tag, for that to be its unit's role.
_SPECIALTY_FACTOR = 2
_SIEGE_FACTOR = 4


class _Usual(NamedTuple):
    """The median stats of some ground troops."""

    range: float
    """Of those that do not fight in melee."""
    speed: float
    reload: float
    price: float
    melee_range: float | None
    """A range up to this counts as melee. None where too few of the troops fight so."""


@per_roster
def fighters_of(roster: Roster) -> dict[str, Unit]:
    """The armed units that advice may name alone. Support is among them only in a game with nothing else."""
    armed = {unit.id: unit for unit in roster.in_order if unit.armed and _can_be_advised(roster, unit)}
    return {name: unit for name, unit in armed.items() if not is_support(roster, unit)} or armed


@per_roster
def supporters_of(roster: Roster) -> dict[str, Unit]:
    """The support units that the best army may add to its fighters."""
    return {
        unit.id: unit
        for unit in roster.in_order
        if is_support(roster, unit) and _can_be_advised(roster, unit) and unit.id not in fighters_of(roster)
    }


def is_support(roster: Roster, unit: Unit) -> bool:
    """Whether its main worth is healing, an aura, summoning, or stunning and weakening."""
    return unit.id in support_roles_of(roster)


def _can_be_advised(roster: Roster, unit: Unit) -> bool:
    """Whether it is priced and buildable, but no hero, bomber or missile silo."""
    return (
        unit.id in roster.buildable
        and bool(roster.prices[unit.id])
        and not unit.unique
        and not needs_orders(unit)
    )


def needs_orders(unit: Unit) -> bool:
    """Whether it is a bomber or a missile silo. Those need orders, which the forecast does not give."""
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm or weapon.on_hit]
    return any(weapon.dropped or weapon.stockpile for weapon in weapons)


@per_roster
def air_weapons(roster: Roster) -> set[Weapon]:
    """The weapons that are meant for aircraft."""
    aircraft = _typical(roster, "air")
    land_unit = _typical(roster, "land")
    if not aircraft:
        return set()

    def is_for_aircraft(weapon: Weapon) -> bool:
        in_air = _damage_before_armor(weapon, aircraft)
        on_land = _damage_before_armor(weapon, land_unit)
        return weapon.does_harm and (in_air > on_land or (in_air == on_land > 0 and weapon.homing))

    weapons = {weapon for unit in roster.units.values() for weapon in unit.weapons}
    return set(filter(is_for_aircraft, weapons))


@per_roster
def role_names_of(roster: Roster) -> dict[str, str]:
    """The role that a reader sees, by id: the one that the data gives, or else the one that we work out."""
    worked_out = roles_of(roster)
    return {unit.id: unit.role or worked_out[unit.id] for unit in roster.units.values()}


def with_role(roster: Roster, role: str) -> list[str]:
    """The ids of the units whose pages name this role. If none does, those for which we work it out."""
    named = [name for name, its_role in role_names_of(roster).items() if its_role == role]
    return named or [name for name, its_role in roles_of(roster).items() if its_role == role]


@per_roster
def roles_of(roster: Roster) -> dict[str, str]:
    """Such as raider or artillery, by id. Advice goes by these, which mean the same in every game."""
    # Armed support counts among the troops, so that giving one unit an ability changes no other's role.
    advised = [*fighters_of(roster).values(), *supporters_of(roster).values()]
    troops = [unit for unit in advised if unit.armed and unit.speed and unit.layer == "land"]
    overall = _usual(roster, troops)
    # In a game with melee, every unit is compared with all the troops.
    by_level = _usual_by_level(roster, troops) if overall.melee_range is None else {}
    roles = {}
    for unit in roster.units.values():
        usual = by_level.get(unit.level, overall) if unit.speed else overall
        roles[unit.id] = _job(roster, unit, overall) or _armed_role(roster, unit, usual, overall)
    return roles


def _usual_by_level(roster: Roster, troops: list[Unit]) -> dict[int | None, _Usual]:
    by_level = {}
    for level, count in Counter(unit.level for unit in troops).items():
        if count >= _FEWEST_OF_A_LEVEL:
            of_level = [unit for unit in troops if unit.level == level]
            by_level[level] = _usual(roster, of_level)._replace(melee_range=None)
    return by_level


def _armed_role(roster: Roster, unit: Unit, usual: _Usual, overall: _Usual) -> str:
    """The role of a unit that is there to shoot. `usual` is for its level, and `overall` for the game."""
    weapons = _harmful_weapons(unit)
    for_ground = [weapon for weapon in weapons if weapon not in air_weapons(roster)]
    blasts_ground = any("land" in weapon.targets and weapon.splash >= unit.size > 0 for weapon in weapons)
    if not for_ground and not (unit.speed and blasts_ground):
        return "fighter" if unit.layer == "air" else "anti-air"
    weapon = _main_weapon(roster, for_ground or weapons)
    if not unit.speed:
        return "artillery tower" if weapon.range >= _TOWER_RANGE * usual.range else "defence"
    if unit.layer == "air":
        return "strike aircraft" if unit.flies_past else "gunship"
    if unit.layer != "land":
        return "warship" if unit.layer == "surface" else "submarine"
    return _special_role(roster, weapon) or _troop_role(roster, unit, weapon, usual, overall)


def _harmful_weapons(unit: Unit) -> list[Weapon]:
    return [weapon for weapon in unit.weapons if weapon.does_harm]


def _damage_before_armor(weapon: Weapon, target: Unit | None) -> float:
    """A rifle is not anti-air just because the aircraft of its game have less armor."""
    if not (target and can_aim(weapon, target)):
        return 0
    return listed_damage(weapon, target) + _damage_over_time(weapon)


def _damage_over_time(weapon: Weapon) -> float:
    """All that one hit's poison or fire does."""
    return weapon.on_hit.damage_per_second * weapon.on_hit.seconds if weapon.on_hit else 0


def harms(roster: Roster, weapon: Weapon, target: Unit) -> bool:
    """Whether a weapon takes health from the target, at once or over time."""
    poisons = _damage_over_time(weapon) > 0 and can_aim(weapon, target)
    return poisons or bool(mean_damage(weapon, target, roster.rules))


def _typical(roster: Roster, layer: Layer) -> Unit | None:
    """A unit of the commonest kind of target in this layer."""
    units = roster.by_layer.get(layer, ())
    alike = Counter((unit.armor, unit.categories) for unit in units)
    return max(units, key=lambda unit: alike[unit.armor, unit.categories], default=None)


@per_roster
def _usual_troops(roster: Roster) -> list[Unit]:
    """A few of the commonest kind of target among the troops on land. One alone might have freak armor."""
    troops = [unit for unit in roster.by_layer.get("land", ()) if unit.speed]
    kinds = Counter((unit.armor, unit.categories) for unit in troops)
    commonest = [kind for kind, _ in kinds.most_common(1)]
    return [unit for unit in troops if (unit.armor, unit.categories) in commonest][:_USUAL_TROOPS]


def _main_weapon(roster: Roster, weapons: list[Weapon]) -> Weapon:
    """The weapon that decides a unit's role. One for troops comes before a torch for buildings."""

    def rank(weapon: Weapon) -> tuple[bool, bool, bool, float]:
        aims_at_troops = any(can_aim(weapon, troop) for troop in _usual_troops(roster))
        return "land" in weapon.targets, not weapon.command, aims_at_troops, weapon.range

    return max(weapons, key=rank)


def _usual(roster: Roster, troops: list[Unit]) -> _Usual:
    if len(troops) < 2:
        return _Usual(range=inf, speed=inf, reload=inf, price=0, melee_range=None)
    weapons = [_main_weapon(roster, _harmful_weapons(unit)) for unit in troops]
    ranges = [weapon.range for weapon in weapons]
    melee_range = _melee_range(ranges)
    if melee_range is not None:
        ranges = [reach for reach in ranges if reach > melee_range]
    return _Usual(
        range=median(ranges or [1]),
        speed=median(unit.speed for unit in troops),
        reload=median(weapon.reload for weapon in weapons),
        price=median(roster.prices[unit.id] for unit in troops),
        melee_range=melee_range,
    )


def _melee_range(ranges: list[float]) -> float | None:
    """The longest range that counts as melee. None unless a fifth of the ranges are very short.

    A pike may reach twice as far as the usual one of those short weapons, and still be melee.
    """
    far_shorter = quantiles(ranges, n=10, method="inclusive")[-1] / 5
    short_ranges = [reach for reach in ranges if reach <= far_shorter]
    if len(short_ranges) < len(ranges) / 5:
        return None
    return max(far_shorter, 2 * median(short_ranges))


def _job(roster: Roster, unit: Unit, usual: _Usual) -> str:
    """A role such as builder, mine or healer. Empty for a unit that is there to shoot."""
    if unit.id in roster.builds:
        if not unit.speed:
            return "factory"
        return "commander" if unit.starting and unit.armed else "builder"
    if unit.self_destructs:
        return "crawling bomb" if unit.speed else "mine"
    if is_support(roster, unit):
        return support_roles_of(roster)[unit.id]
    if not unit.armed:
        return _unarmed_job(roster, unit, usual)
    has_missiles = any(weapon.stockpile and "land" in weapon.targets for weapon in _harmful_weapons(unit))
    if has_missiles and not unit.speed:
        return "missile silo"
    return "bomber" if unit.is_bomber else ""


def _unarmed_job(roster: Roster, unit: Unit, usual: _Usual) -> str:
    if unit.harms_by:
        return "specialist" if unit.speed else "special weapon"
    if not unit.speed:
        return "building"
    is_fast_and_cheap = unit.speed > _FAST * usual.speed and roster.prices[unit.id] < usual.price
    return "scout" if is_fast_and_cheap and _sees_furthest(roster, unit) else "support"


def _sees_furthest(roster: Roster, unit: Unit) -> bool:
    """Whether nothing else that its first builder makes can see further."""
    if not unit.sight:
        return False
    made_with = roster.builds[unit.built_by[0]] if unit.built_by else ()
    return all(unit.sight >= (other.sight or 0) for other in made_with)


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
    damage = weapon.damage + _damage_over_time(weapon)
    tags = [tag for tag, bonus in weapon.bonus.items() if damage + bonus >= factor * damage]
    tags += [tag for tag, times in weapon.multipliers.items() if times >= factor]
    return {tag: [unit for unit in roster.units.values() if tag in unit.tags] for tag in tags}


def _special_role(roster: Roster, weapon: Weapon) -> str:
    """The role of a ground troop whose main weapon is meant for certain targets. Empty for any other."""
    if not any(harms(roster, weapon, troop) for troop in _usual_troops(roster)):
        return "siege"
    if weapon.least_range > weapon.range / 4 > 0:
        return "artillery"
    if _is_for_buildings(roster, weapon):
        return "siege"
    return _specialty(roster, weapon)


def _troop_role(roster: Roster, unit: Unit, weapon: Weapon, usual: _Usual, overall: _Usual) -> str:
    """The role of an ordinary ground troop, from its range, speed and price."""
    is_fast = unit.speed >= _FAST * usual.speed
    if usual.melee_range is None:
        return _role_among_guns(roster, unit, weapon, usual, overall)
    if weapon.range <= usual.melee_range:
        return "fast melee" if is_fast else "melee"
    if weapon.range >= _LONG_RANGE * usual.range and unit.speed < usual.speed / _FAST:
        return "artillery"
    return "fast ranged" if is_fast else "ranged"


def _role_among_guns(roster: Roster, unit: Unit, weapon: Weapon, usual: _Usual, overall: _Usual) -> str:
    """The role of an ordinary ground troop in a game without melee."""
    if weapon.range >= _LONG_RANGE * max(usual.range, overall.range):
        is_precise = weapon.splash < unit.size / 2 and not (weapon.climb_time or weapon.scatter)
        if not is_precise:
            return "artillery"
        return "sniper" if weapon.reload >= _SLOW_RELOAD * usual.reload else "skirmisher"
    price = roster.prices[unit.id]
    is_fast = unit.speed >= _FAST * usual.speed
    if is_fast and weapon.range <= _SHORT_RANGE * usual.range and price <= _RAIDER_PRICE * usual.price:
        return "scout" if price <= _SCOUT_PRICE * min(usual.price, overall.price) else "raider"
    if weapon.range >= _FAIR_RANGE * usual.range:
        return "skirmisher"
    return "riot" if weapon.splash >= _RIOT_SPLASH * unit.size > 0 else "assault"
