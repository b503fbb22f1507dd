"""Keys that say which units are alike, so that work done for one can serve for the others.

Each key holds every field of a unit except those that are listed here as making no difference. A new stat
therefore tells units apart from the day it is added. Leaving it off these lists can cost some time, but
never gives a wrong result.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import fields
from functools import cache

from matchups.roster import Aura, OnHit, Rules, Unit, Weapon

# What a unit is called, and who can have it when. None of this changes a fight.
OUTSIDE_A_FIGHT = frozenset(
    {"name", "plural", "aliases", "description", "variant", "role", "kind", "side", "fielded_by"}
    | {"level", "build_time", "built_by", "starting", "unique", "limit", "replaces", "squad"}
    # These are shown to the reader. What upgrades and resistance levels do is already in the other stats.
    | {"sight", "figures", "scripted", "upgrades", "resistance_levels"}
)
# These change a fight, but not what one hit does to the unit.
_OUTSIDE_A_HIT = frozenset(
    {"cost", "hit_points", "regeneration", "shield_regeneration", "dodge", "size"}
    | {"speed", "turn_time", "makes_passes", "fires_ahead_only", "weapons", "self_destructs", "harms_by"}
)
# These change a hit only on some condition, so `target_class` adds them itself.
_CONDITIONAL = frozenset({"id", "tags", "closed_damage"})
_LEFT_OUT_OF_A_CLASS = OUTSIDE_A_FIGHT | _OUTSIDE_A_HIT | _CONDITIONAL
_WEAPON_NAMES = frozenset({"id", "name"})


def named_by(weapons: Iterable[Weapon], rules: Rules) -> set[str]:
    """Every key of every table in these weapons and rules, which includes the ids and tags that they name."""
    names: set[str] = set()
    for record in (rules, *weapons):
        record_type: type = type(record)
        for table in _table_fields(record_type):
            for key, value in getattr(record, table).items():
                names.add(key)
                if isinstance(value, dict):
                    names.update(value)
    return names


def named_by_effects(units: Iterable[Unit]) -> set[str]:
    """The ids and tags that these units' auras and effects name, as an addition to bonus.cavalry does."""
    effects: list[Aura | OnHit] = []
    for unit in units:
        effects += unit.auras
        effects += [weapon.on_hit for weapon in unit.weapons if weapon.on_hit]
    return {stat.partition(".")[2] for effect in effects for stat in (*effect.add, *effect.multiply)}


def favoured_sets(units: Iterable[Unit]) -> set[frozenset[str]]:
    """Each set of ids to which some aura or healer is limited. Alike units are in the same ones."""
    abilities = [ability for unit in units for ability in (unit.heals, *unit.auras) if ability]
    return {ability.units for ability in abilities if ability.units is not None}


def target_class(target: Unit, named: Collection[str]) -> Hashable:
    """Units of one class take the same hits from all weapons that name no ids or tags but `named`."""
    return (
        _values_except(target, _LEFT_OUT_OF_A_CLASS),
        target.id if target.id in named else None,
        frozenset(tag for tag in target.tags if tag in named),
        target.closed_damage if target.always_closed else None,
        # The mean hit on a shielded unit depends on how much of it is shield.
        target.hit_points if target.shield else None,
    )


def fighter_class(unit: Unit, named: Collection[str]) -> Hashable:
    """Units of one class cost the same and fight alike, in a game that names no ids or tags but `named`."""
    return (
        target_class(unit, named),
        tuple(_hashable(getattr(unit, name)) for name in _OUTSIDE_A_HIT if name != "weapons"),
        tuple(_values_except(weapon, _WEAPON_NAMES) for weapon in unit.weapons),
    )


def _values_except(record: Unit | Weapon, left_out: frozenset[str]) -> Hashable:
    record_type: type = type(record)
    return tuple([_hashable(getattr(record, name)) for name in _fields_except(record_type, left_out)])


def _hashable(value: object) -> object:
    return tuple(value.items()) if isinstance(value, dict) else value


@cache
def _fields_except(record_type: type, left_out: frozenset[str]) -> list[str]:
    return [field.name for field in fields(record_type) if field.name not in left_out]


@cache
def _table_fields(record_type: type) -> list[str]:
    """The fields that hold a mapping."""
    return [
        field.name
        for field in fields(record_type)
        if callable(field.default_factory) and isinstance(field.default_factory(), Mapping)
    ]
