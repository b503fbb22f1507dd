"""Asks about columns whose heading is known, but whose numbers cannot be what the heading says."""

from statistics import median

from matchups.importers.records import Records
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.table import SheetColumn, SheetTable
from matchups.roster import ANY_TYPE

# No game lets its troops cross a shooter's range in fewer seconds. A melee range may take half as long.
_LEAST_SECONDS_TO_CLOSE = 0.6
_SPEEDS = ["speed_per_second", "speed"]


def check_armor(table: SheetTable, units: Records, weapons: Records) -> None:
    """Asks about armor that would do nothing, or next to nothing."""
    known = {ANY_TYPE, *(tag for unit in units.values() for tag in unit.get("tags", ()))}
    for weapon in weapons.values():
        known.add(weapon.get("damage_type", ANY_TYPE))
        known.update(weapon["damage"] if isinstance(weapon.get("damage"), dict) else ())
    defenses = [unit.get("defense", 0) for unit in units.values()]
    for column in table.columns:
        if not column.keys or column.keys[0].key != "defense":
            continue
        armor = column.keys[0]
        if column.has_given_keys:
            _ask_for_damage_types(table, column, known, weapons)
            continue
        amounts = [
            defense.get(armor.entry, 0) if isinstance(defense, dict) else defense for defense in defenses
        ]
        if armor.entry not in known and "." not in column.heading:
            table.ask_what_it_is(column, "is armor against a damage type that no weapon has", ["defense"])
        elif 0 < max(amounts, default=0) < 1:
            as_share = armor._replace(key="resistance").written
            table.ask_what_it_is(column, "is always under 1, like a share", [as_share, armor.written])


def _ask_for_damage_types(table: SheetTable, column: SheetColumn, known: set[str], weapons: Records) -> None:
    """Armor by damage type does nothing until the weapons say which type they deal."""
    types = [key.entry for key in column.keys if key.key == "defense"]
    has_typed_weapons = any(
        weapon.get("damage_type") or isinstance(weapon.get("damage"), dict) for weapon in weapons.values()
    )
    if weapons and not has_typed_weapons and not table.has_open_columns and known.isdisjoint(types):
        remedy = (
            f"Add a column 'damage_type' with {' or '.join(types)} for each weapon, or read it as defense."
        )
        table.fault(table.layout.top, column, "is armor by damage type, and no weapon has a type", remedy)


def check_speed(table: SheetTable, units: Records, weapons: Records) -> None:
    """Our `speed` is a distance a tick, and most sheets mean a distance a second."""
    column = table.column_for(Column("speed"))
    speeds = [unit["speed"] for unit in units.values() if unit.get("speed")]
    if not column or not speeds or column.keys != [Column("speed")]:
        return
    if column.has_given_keys or column.rule.scale != 1:
        # The user has already said what the column means.
        return
    tick_rate = table.request.ticks_per_second
    if not table.request.has_own_tick_rate:
        table.ask_what_it_is(column, "would be a distance a tick, but game.yaml gives no tick rate", _SPEEDS)
        return
    ranges = [weapon["range"] for weapon in weapons.values() if weapon.get("range")]
    shooting = [reach for reach in ranges if reach > 3 * min(ranges)]
    least_seconds = _LEAST_SECONDS_TO_CLOSE if shooting else _LEAST_SECONDS_TO_CLOSE / 2
    if ranges and median(shooting or ranges) / (median(speeds) * tick_rate) < least_seconds:
        table.ask_what_it_is(column, "is too fast to be a distance a tick", _SPEEDS)
