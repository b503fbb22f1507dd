"""Works out the units, weapons and upgrades that a patch must hold, to turn a game into an edited one."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from decimal import Decimal
from math import isclose
from typing import Any, NamedTuple

from matchups import limits
from matchups.ability_stats import ability_numbers, is_of_ability, keys_to, split_stat
from matchups.as_written import AsWritten
from matchups.loader.tree import Node
from matchups.percentages import PROPORTIONS, is_doubted, with_final_zero
from matchups.resistance import base_shares
from matchups.roster import ANY_TYPE, Roster, Rules, Unit, Weapon
from matchups.upgrading import UNIT_STATS, WEAPON_STATS, given_value

Values = dict[str, Any]
"""Keys of the data format. Each single value is text, as the loader finds it in YAML."""

# The loader would ask whether these three decimals are thousands.
_LIKE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
# This leaves room for the number that makes an id unique.
_LONGEST_COPY_ID = limits.TEXT_LENGTH - 10


class _Copy(NamedTuple):
    """A unit's own copy of a weapon that others carry too."""

    id: str
    unit_id: str
    weapon: Weapon
    """As edited, and still with the id of the original."""


def patch_records(written: AsWritten, wanted: Roster) -> dict[str, Values]:
    """By section of game.yaml and then by id, the values in which `wanted` differs from the game's files."""
    units = {name: wanted.base_of(unit) for name, unit in wanted.units.items()}
    in_place = _weapons_in_place(written.roster, units.values())
    copies = _copies(written.roster, units.values(), in_place)
    weapons = {name: _weapon_changes(written, weapon) for name, weapon in sorted(in_place.items())}
    for copy in copies:
        original = written.trees["weapons"][copy.weapon.id].plain()
        weapons[copy.id] = _overlaid(original, _weapon_changes(written, copy.weapon))
    sections = {
        "units": {name: _unit_changes(written, unit, copies) for name, unit in units.items()},
        "weapons": weapons,
        "upgrades": {name: _upgrade_changes(written, name, copies) for name in written.trees["upgrades"]},
    }
    return _without_empty({section: _without_empty(records) for section, records in sections.items()})


def _without_empty(values: Values) -> Values:
    return {key: value for key, value in values.items() if value}


def _overlaid(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _overlaid(base.get(key), value) for key, value in changes.items()}


def _weapons_in_place(before: Roster, units: Collection[Unit]) -> dict[str, Weapon]:
    """What each weapon's own record is to say. It changes only if no unit keeps the weapon as it was."""
    versions = defaultdict(list)
    for unit in units:
        for weapon in unit.weapons:
            versions[weapon.id].append(weapon)
    in_place = {}
    for name, carried in versions.items():
        # A key that starts with '_' only holds anchors, so a patch cannot name such a weapon.
        stays = before.weapons[name] in carried or name.startswith("_")
        in_place[name] = before.weapons[name] if stays else carried[0]
    return in_place


def _copies(before: Roster, units: Collection[Unit], in_place: Mapping[str, Weapon]) -> list[_Copy]:
    copies = []
    taken = set(before.weapons)
    for unit in units:
        for weapon in dict.fromkeys(unit.weapons):
            if weapon != in_place[weapon.id]:
                name = _free_id(f"{weapon.id}.{unit.id}", taken)
                taken.add(name)
                copies.append(_Copy(name, unit.id, weapon))
    return copies


def _free_id(wanted: str, taken: Collection[str]) -> str:
    stem = wanted.lstrip("_ ")[:_LONGEST_COPY_ID]
    name = stem
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def _weapon_changes(written: AsWritten, weapon: Weapon) -> Values:
    before = written.roster.weapons[weapon.id]
    return _changes(written.trees["weapons"][weapon.id], before, weapon)


def _unit_changes(written: AsWritten, unit: Unit, copies: list[_Copy]) -> Values:
    before = written.roster.base_of(written.roster.units[unit.id])
    tree = written.trees["units"][unit.id]
    changes = _changes(tree, before, unit)
    if "cost" in changes:
        changes["cost"] = {cost: _number("cost", _cost_of_squad(unit, cost)) for cost in changes["cost"]}
    if changes.pop("damage_taken", None) or "resistance_levels" in changes:
        changes |= _damage_taken(tree, before, unit, written.roster.rules)
    own_ids = {copy.weapon.id: copy.id for copy in copies if copy.unit_id == unit.id}
    if own_ids:
        changes["weapons"] = [own_ids.get(weapon.id, weapon.id) for weapon in unit.weapons]
    return changes


def _cost_of_squad(unit: Unit, cost: str) -> float:
    """A data file gives the cost of a whole squad. Three times a third of 100 must come out as 100."""
    whole = unit.cost[cost] * unit.squad
    # An edit holds only six decimals of one unit's cost.
    rounded = round(whole, 2)
    return rounded if round(rounded / unit.squad, 6) == round(unit.cost[cost], 6) else whole


def _changes(tree: Node, before: Unit | Weapon, after: Unit | Weapon) -> Values:
    """What must be laid over a record's tree to give it the stats of `after`."""
    if before == after:
        return {}
    changes: Values = {}
    for key in UNIT_STATS if isinstance(after, Unit) else WEAPON_STATS:
        if is_of_ability(key):
            continue
        old = given_value(before, key)
        new = given_value(after, key)
        if old != new:
            changes[key] = _entries(tree, key, old, new) if isinstance(new, Mapping) else _number(key, new)
    return changes | _ability_changes(tree, before, after)


def _entries(tree: Node, key: str, old: Mapping[str, float], new: Mapping[str, float]) -> Values | str:
    """A mapping merges with a mapping, so it needs only the changed entries. It replaces one number whole."""
    if list(new) == [ANY_TYPE]:
        return _number(key, new[ANY_TYPE])
    is_replaced = isinstance(tree.child(key).value, str)
    return {
        entry: _number(key, amount)
        for entry, amount in new.items()
        if is_replaced or amount != old.get(entry)
    }


def _ability_changes(tree: Node, before: Unit | Weapon, after: Unit | Weapon) -> Values:
    changes: Values = {}
    old = ability_numbers(before)
    for name, value in ability_numbers(after).items():
        if value == old[name]:
            continue
        *path, last = keys_to(name)
        holder = changes
        if path[0] == "auras":
            # A patch replaces a list whole, so it repeats every aura.
            changes.setdefault("auras", tree.fields["auras"].plain())
            holder = changes["auras"][int(path[1]) - 1]
            path = path[2:]
        for key in path:
            holder = holder.setdefault(key, {})
        holder[last] = _number(name, value)
    return changes


def _damage_taken(tree: Node, before: Unit, after: Unit, rules: Rules) -> Values:
    """The unit's `damage_taken`, unless that follows from its new levels and what the files already say."""
    node = tree.child("damage_taken")
    given_types = [ANY_TYPE] if isinstance(node.value, str) else node.plain() or []
    given = {kind: before.damage_taken[kind] for kind in given_types}
    following = base_shares(after.resistance_levels, given, rules)
    if following.keys() == after.damage_taken.keys() and all(
        isclose(share, after.damage_taken[kind], rel_tol=1e-11) for kind, share in following.items()
    ):
        return {}
    return {"damage_taken": _entries(tree, "damage_taken", {}, after.damage_taken)}


def _upgrade_changes(written: AsWritten, name: str, copies: list[_Copy]) -> Values:
    """The upgrade's effects again, if one of them names a weapon that one of its units now has a copy of."""
    reached = [
        [copy.id for copy in copies if copy.weapon.id in effect.weapons and copy.unit_id in effect.units]
        for effect in written.roster.upgrades[name].effects
    ]
    if not any(reached):
        return {}
    effects = []
    for node, copy_ids in zip(written.trees["upgrades"][name].entries("effects"), reached, strict=True):
        weapons = {"weapons": node.words("weapons") + copy_ids} if copy_ids else {}
        effects.append(node.plain() | weapons)
    return {"effects": effects}


def _number(stat_name: str, value: float) -> str:
    """A stat's value with no exponent and no binary noise."""
    text = f"{Decimal(f'{value:.15g}'):f}"
    # What an aura or a hit adds to a stat is judged as that stat is.
    key, _ = split_stat(stat_name.rpartition(".add.")[2])
    if key in PROPORTIONS and is_doubted(key, value, among_percentages=True):
        return with_final_zero(text)
    return f"{text}0" if _LIKE_THOUSANDS.fullmatch(text) else text
