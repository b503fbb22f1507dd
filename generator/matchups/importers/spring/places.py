"""Says under which key, in which file and on which line a game gives a stat.

The game's code may change any value after it is written. So a key or a line is named only if the number there
is the one that Matchups uses.
"""

from collections.abc import Iterator, Mapping
from math import isclose
from typing import Any, NamedTuple

from matchups.importers.records import Records
from matchups.importers.spring.definitions import FRAMES, EngineUnit
from matchups.importers.spring.literals import Literal, literals_in
from matchups.importers.spring.tags import Tags
from matchups.notation import Notation, Notations, StatPlace

# The keys that may give each stat, the one that the engine prefers first.
_KEYS = {
    "hit_points": [Notation("health"), Notation("maxdamage")],
    "cost.metal": [Notation("metalcost"), Notation("buildcostmetal")],
    "cost.energy": [Notation("energycost"), Notation("buildcostenergy")],
    "speed": [Notation("speed", 1 / FRAMES), Notation("maxvelocity")],
    "build_time": [Notation("buildtime")],
    "sight": [Notation("sightdistance")],
    "regeneration": [Notation("autoheal")],
    "reload": [Notation("reloadtime"), Notation("stockpiletime")],
    "range": [Notation("range")],
    "burst": [Notation("burst")],
    "burst_gap": [Notation("burstrate")],
    "projectiles": [Notation("projectiles")],
    "shot_speed": [Notation("weaponvelocity", 1 / FRAMES)],
    "splash": [Notation("areaofeffect", 0.5)],
    "on_hit.seconds": [Notation("paralyzetime")],
}
_NAMED_OF_A_UNIT = ["hit_points", "cost.metal", "cost.energy"]
# The engine holds 32-bit floats, and some stats are rounded as they are read.
_PRECISION = 1e-4


class _Table(NamedTuple):
    """The definition of one unit or weapon."""

    file: str
    literals: list[Literal]
    """Their keys start from within the definition."""


class WeaponOrigin(NamedTuple):
    name: str
    """The game's id."""
    carrier: EngineUnit


class Origins(NamedTuple):
    """What the records were made from. Units and weapons go by our ids."""

    records: Mapping[str, Records]
    """By kind: "units" or "weapons"."""
    units: Mapping[str, EngineUnit]
    weapons: Mapping[str, WeaponOrigin]
    unit_files: Mapping[str, str]
    """The files under units/, by their names without the ending. Most are named after their one unit."""
    weapon_files: list[str] | None
    """The files under weapons/. It is None for an export, which has each weapon in its carrier's file."""

    @property
    def notations(self) -> Notations:
        notations = {}
        for name, unit in self.units.items():
            keys = _keys_used(self.records["units"][name], unit.written, _NAMED_OF_A_UNIT)
            notations["units", name] = keys | {"speed": _speed_notation(unit)}
        for name, weapon in self.weapons.items():
            written = weapon.carrier.written.get("weapondefs", {}).get(weapon.name, {})
            notations["weapons", name] = _keys_used(self.records["weapons"][name], written, ["reload"])
        return notations

    def find_stat(self, kind: str, record_id: str, stat: str) -> StatPlace | None:
        is_unit = kind == "units"
        table = self._unit_table(self.units[record_id].id) if is_unit else self._weapon_table(record_id)
        if table is None:
            return None
        value = _value_of(self.records[kind][record_id], stat)
        lines = [
            literal.line
            for keys, scale in _ways_to_write(stat).items()
            for literal in table.literals
            if literal.keys == keys and _is_same(literal.value * scale, value)
        ]
        return StatPlace(table.file, lines[0] if len(lines) == 1 else None)

    def _unit_table(self, name: str) -> _Table | None:
        own_file = self.unit_files.get(name)
        if own_file is None:
            return _only(_tables_called(name, list(self.unit_files.values())))
        literals = literals_in(own_file)
        if named := _named(name, literals):
            return _Table(own_file, named)
        # In a file of its own, a unit's table may have any name, such as UNITINFO.
        return _Table(own_file, [literal._replace(keys=literal.keys[1:]) for literal in literals])

    def _weapon_table(self, weapon_id: str) -> _Table | None:
        name, carrier = self.weapons[weapon_id]
        if self.weapon_files is None:
            return _Table(self.unit_files[carrier.id], [])
        # The game puts a unit's id before the name of a weapon that the unit's own table defines.
        own_name = name.removeprefix(f"{carrier.id}_")
        unit = self._unit_table(carrier.id) if own_name != name else None
        in_unit = _Table(unit.file, _within(own_name, _within("weapondefs", unit.literals))) if unit else None
        if in_unit and in_unit.literals:
            return in_unit
        return _only(_tables_called(name, self.weapon_files)) or in_unit


def _tables_called(name: str, files: list[str]) -> Iterator[_Table]:
    for file in files:
        if literals := _named(name, literals_in(file)):
            yield _Table(file, literals)


def _only(tables: Iterator[_Table]) -> _Table | None:
    found = list(tables)
    return found[0] if len(found) == 1 else None


def _named(name: str, literals: list[Literal]) -> list[Literal]:
    """The literals of the definition with this name. A table of that name deep within another is not one."""
    return _within(name, [literal for literal in literals if name in literal.keys[:2]])


def _within(name: str, literals: list[Literal]) -> list[Literal]:
    """The literals in any table of this name, with their keys from there on."""
    return [
        literal._replace(keys=literal.keys[literal.keys.index(name) + 1 :])
        for literal in literals
        if name in literal.keys[:-1]
    ]


def _ways_to_write(stat: str) -> dict[tuple[str, ...], float]:
    """By the keys that may lead to a stat within a definition, what the number there is multiplied by."""
    key, _, armor = stat.partition(".")
    if key in ("damage", "damage_against"):
        return {("damage", armor or "default"): 1}
    return {(notation.label,): notation.scale for notation in _KEYS.get(stat, ())}


def _keys_used(
    record: Mapping[str, Any], written: Mapping[Any, Any], stats: list[str]
) -> dict[str, Notation]:
    """For each of the stats, the first key of the definition that has its value."""
    # An export spells its keys with capitals, and a game in the older format writes numbers as text.
    in_lower_case = Tags({str(key).lower(): value for key, value in written.items()})
    used: dict[str, Notation] = {}
    for stat in stats:
        for notation in _KEYS[stat]:
            if _is_same(in_lower_case.number(notation.label, -1), _value_of(record, stat)):
                used.setdefault(stat, notation)
    return used


def _speed_notation(unit: EngineUnit) -> Notation:
    """How the game writes a speed: older games as a distance a frame, and newer ones a distance a second."""
    newer, older = _KEYS["speed"]
    return older if "maxvelocity" in unit.written and "speed" not in unit.written else newer


def _value_of(record: Mapping[str, Any], stat: str) -> float | None:
    key, _, entry = stat.partition(".")
    value = (record.get(key) or {}).get(entry) if entry else record.get(key)
    return value if isinstance(value, int | float) else None


def _is_same(written: float, value: float | None) -> bool:
    return value is not None and isclose(written, value, rel_tol=_PRECISION)
