"""A roster with a what-if. js/words/edits.js is its twin."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches

from matchups.errors import MatchupsError
from matchups.frozen import FrozenDict
from matchups.resistance import with_levels_counted
from matchups.roster import ANY_TYPE, Roster, Unit, UpgradeEffect, Weapon, per_roster
from matchups.upgrading import (
    BY_TYPE,
    STATS,
    UNIT_STATS,
    WEAPON_STATS,
    changed,
    upgraded,
    upgraded_unit,
    weapon_fault,
)

Edits = Mapping[str, float]
"""By figure, such as hit_points, cost.metal or weapons.2.reload. A weapon's bare key means every weapon."""


def different_weapons(unit: Unit) -> list[Weapon]:
    return list(dict.fromkeys(unit.weapons))


def written(unit: Unit, edits: Edits) -> str:
    """As --edit and an address take them."""
    return ",".join(
        f"{unit.id}:{name}:{f'{value:.6f}'.rstrip('0').rstrip('.')}" for name, value in edits.items()
    )


def edited_unit(unit: Unit, edits: Edits) -> Unit:
    """Of a unit as it is stated. Raises MatchupsError."""
    weapons = different_weapons(unit)
    slots = [weapons.index(weapon) for weapon in unit.weapons]
    for name, value in edits.items():
        place, stat = re.findall(r"(?s)(?:weapons\.(\d{1,3})\.)?(.*)", name)[0]
        stat += f".{ANY_TYPE}" if stat in BY_TYPE else ""
        key, effects = stat.partition(".")[0], [UpgradeEffect(frozenset(), {stat: value}, {}, {})]
        owners = [at for at, w in enumerate(weapons) if int(place or at + 1) == at + 1 and _has(w, stat)]
        if key in UNIT_STATS and not place and _has(unit, stat):
            unit = changed(unit, UNIT_STATS, effects)
        elif key in WEAPON_STATS and owners:
            weapons = [
                changed(w, WEAPON_STATS, effects) if at in owners else w for at, w in enumerate(weapons)
            ]
        else:
            known = [*STATS.keys() - {"cost"}, *(f"cost.{cost}" for cost in unit.cost)]
            known += [f"damage.{part}" for weapon in weapons for part in weapon.damage_parts]
            near = " or ".join(one for one in get_close_matches(name, known) if one != name)
            remedy = f"Did you mean {near}?" if near else "Name one like hit_points or weapons.1.reload."
            raise MatchupsError(f"{unit.name} has no stat called {name[:60]!r}. {remedy}")
        least, most, is_whole = STATS[key]
        if not least <= value <= most or (is_whole and value % 1):
            raise MatchupsError(
                f"{name} cannot be {value:g}. Give a {'whole ' * is_whole}number from {least:,} to {most:,}."
            )
    if fault := next(filter(None, map(weapon_fault, weapons)), ""):
        raise MatchupsError(f"With that change, a weapon of {unit.name} {fault}.")
    return replace(unit, weapons=tuple(weapons[slot] for slot in slots))


def _has(item: Unit | Weapon, stat: str) -> bool:
    key, _, entry = stat.partition(".")
    value = (key == "damage" and getattr(item, "damage_parts", None)) or getattr(item, key, None)
    is_open = key not in ("cost", "damage")
    return bool(entry) and (is_open or entry in value) if isinstance(value, Mapping) else not entry


def edited(roster: Roster, edits: Mapping[str, Edits]) -> Roster:
    """By unit. Automatic upgrades come on top of the new figures."""
    for name in (name for of_unit in edits.values() for name in of_unit):
        _check_entry(roster, name)
    units = {}
    for name, unit in roster.units.items():
        stated = roster.base_of(unit)
        units[name] = with_levels_counted(edited_unit(stated, edits.get(name, {})), stated, roster.rules)
    return upgraded(replace(roster, units=FrozenDict(units), before_upgrades=FrozenDict()))


@per_roster
def known_entries(roster: Roster) -> dict[str, list[str]]:
    """For each stat that is a mapping, the words that may follow its dot. Any other would change nothing."""
    units = roster.units.values()
    with_every_upgrade = [upgraded_unit(roster, roster.base_of(unit), roster.upgrades) for unit in units]
    weapons = [weapon for unit in with_every_upgrade for weapon in unit.weapons]
    tags = {tag for unit in units for tag in unit.tags}
    damage_types = {ANY_TYPE, *(kind for w in weapons for kind in (w.damage_type, *w.damage_parts) if kind)}
    targets = {name for unit in units for name in (unit.id, unit.armor) if name}
    words = dict.fromkeys(BY_TYPE, damage_types) | {
        "defense": damage_types | tags,
        "bonus": tags,
        "multipliers": tags,
        "damage_against": targets,
    }
    # An entry that the data already has stays open to an edit.
    for key in words:
        owners = units if key in UNIT_STATS else weapons
        words[key] = words[key] | {entry for owner in owners for entry in getattr(owner, key)}
    return {key: sorted(entries) for key, entries in words.items()}


def _check_entry(roster: Roster, name: str) -> None:
    key, _, entry = re.sub(r"^weapons\.\d+\.", "", name).partition(".")
    known = known_entries(roster).get(key)
    if entry and known is not None and entry not in known:
        near = get_close_matches(entry, known, 1)
        remedy = (
            f"Did you mean {key}.{near[0]}?" if near else "Use a damage type, tag or id that the game has."
        )
        raise MatchupsError(
            f"{name[:60]!r} would change nothing, as no unit or weapon has {entry[:40]!r}. {remedy}"
        )
