"""Finds data that is valid, but probably not what its author meant.

A mistake that may make a result wrong is an error, and any other is a warning.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from matchups.errors import Place, Problems
from matchups.importers.records import SHEETS
from matchups.loader.definitions import Definitions
from matchups.loader.folder import MISSPELT_SUBFOLDERS, YAML, DataFolder, digest
from matchups.loader.merge import Merged
from matchups.loader.percentages import check_percentages
from matchups.loader.references import UnitIds
from matchups.loader.tree import Node
from matchups.roster import ANY_TYPE

_USUALLY_WHOLE = frozenset({"hit_points", "shield", "damage", "damage_against", "bonus", "cost"})
"""The stats in which a small number with decimals stands out among large whole ones."""
_MAY_BE_THOUSANDS = _USUALLY_WHOLE | {"build_time", "sight", "range"}
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_FAR_BELOW = 30
"""A number that is this many times smaller than the median of its stat was probably meant as thousands."""


def warn_of_mistakes(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    for folder in merged.folders:
        _check_unread_files(folder, problems)
        _check_stale_sheets(folder, problems)
    _check_weapons_are_carried(merged, problems)
    _check_burst_gaps(merged.weapons, problems)
    _check_damage_tables(merged, ids, problems)
    _check_armor_classes(merged, ids, problems)
    _check_limits_of_squads(merged.units, problems)
    _check_tags_and_damage_types(merged, problems)
    check_percentages(merged, problems)
    _check_upgrades_have_effects(merged.upgrades, problems)
    _check_points_for_thousands(merged, problems)
    _check_signs_in_patches(merged, problems)


def _words_under(key: str, definitions: Definitions) -> set[str]:
    """Every word that any of the units or weapons lists under a key."""
    return {word for node in definitions.nodes.values() for word in node.words(key)}


def _keys_under(key: str, definitions: Definitions) -> set[str]:
    """Every key of the mappings that the units or weapons have under a key."""
    return {word for node in definitions.nodes.values() for word in node.child(key).fields}


def _check_weapons_are_carried(merged: Merged, problems: Problems) -> None:
    carried = _words_under("weapons", merged.units)
    for name, weapon in merged.weapons.nodes.items():
        # A patch that takes a weapon's last carrier away need not remove the weapon too.
        is_inherited = len(merged.layers) > 1 and name not in merged.weapons.new_in_patch
        if merged.units.complete and name not in carried and not is_inherited:
            remedy = "Add it to a unit's 'weapons', or delete it."
            problems.warn(weapon.place, f"no unit carries weapon '{name}'", remedy)


def _check_burst_gaps(weapons: Definitions, problems: Problems) -> None:
    for name, weapon in weapons.nodes.items():
        if weapon.names("burst_gap") and not weapon.names("burst"):
            message = f"'burst_gap' of weapon '{name}' does nothing without 'burst'"
            problems.warn(weapon.fields["burst_gap"].place, message, "Add 'burst', or delete it.")


def _check_damage_tables(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    """Each entry of `damage_against` should name a unit or an armor class."""
    armor_classes = _words_under("armor", merged.units)
    for name, weapon in merged.weapons.nodes.items():
        for target, amount in weapon.child("damage_against").fields.items():
            if amount.value is not None and ids.is_unknown(target) and target not in armor_classes:
                message = f"weapon '{name}' has damage against '{target}', which is no unit or armor class"
                remedy = problems.suggest(target, [*ids.present, *armor_classes], "Delete it.")
                problems.warn(amount.place, message, remedy)


def _check_armor_classes(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    """An armor class that no weapon names may be misspelt, or be a number that was meant as `defense`."""
    targets = _keys_under("damage_against", merged.weapons)
    named_classes = sorted(targets - ids.present.keys())
    for unit in merged.units.nodes.values():
        for armor, place in unit.names("armor"):
            if armor in targets:
                continue
            if armor.lstrip("-").replace(".", "", 1).isdigit():
                message = f"'armor' names a class, so 'armor: {armor}' takes nothing off a hit"
                problems.error(place, message, f"Write 'defense: {armor}'.")
            if near := get_close_matches(armor, named_classes, n=1, cutoff=0.85):
                problems.warn(
                    place, f"no weapon names the armor class '{armor}'", f"Did you mean '{near[0]}'?"
                )


def _check_limits_of_squads(units: Definitions, problems: Problems) -> None:
    """A `limit` below the size of a squad was probably meant as a number of squads."""
    for name, unit in units.nodes.items():
        for (limit, place), squad in zip(unit.names("limit"), unit.words("squad"), strict=False):
            if limit.isdecimal() and squad.isdecimal() and 0 < float(limit) < float(squad):
                single_units = float(limit) * float(squad)
                message = f"'limit' of unit '{name}' is less than its squad, so advice allows one squad"
                remedy = f"'limit' counts single units. For {limit} squads, write {single_units:g}."
                problems.warn(place, message, remedy)


class _Lookup(NamedTuple):
    """A mapping whose keys must be words that the game uses elsewhere."""

    owner: Node
    key: str
    known: set[str]
    noun: str
    """What a message calls one of the known words."""


def _check_tags_and_damage_types(merged: Merged, problems: Problems) -> None:
    """A bonus, a defense or a factor does nothing unless it names a tag or damage type that the game has."""
    tags = _words_under("tags", merged.units)
    types = _words_under("damage_type", merged.weapons) | _keys_under("damage", merged.weapons)
    for lookup in _lookups(merged, tags, types):
        for word, entry in lookup.owner.child(lookup.key).fields.items():
            if word in lookup.known:
                continue
            message = f"'{lookup.key}' names '{word}', which is no {lookup.noun}, so it does nothing"
            suggestion = problems.suggest(word, lookup.known, "", cutoff=0.8)
            remedy = suggestion or f"Add that {lookup.noun}, or delete this."
            # A slip of the hand, or typed armor in a game with no damage types, makes every result wrong.
            is_surely_wrong = suggestion or (ANY_TYPE in lookup.known and not types)
            if is_surely_wrong and not merged.units.removed:
                problems.error(entry.place, message, remedy)
            else:
                problems.warn(entry.place, message, remedy)


def _lookups(merged: Merged, tags: set[str], types: set[str]) -> Iterator[_Lookup]:
    """Every mapping in the game that goes by tag or by damage type."""
    for weapon in merged.weapons.nodes.values():
        yield _Lookup(weapon, "bonus", tags, "unit's tag")
        yield _Lookup(weapon, "multipliers", tags, "unit's tag")
    for unit in merged.units.nodes.values():
        yield _Lookup(unit, "defense", {*tags, *types, ANY_TYPE}, "damage type or tag")
        yield _Lookup(unit, "damage_taken", {*types, ANY_TYPE}, "damage type")
        yield _Lookup(unit, "resistance_levels", {*types, ANY_TYPE}, "damage type")
    rules = merged.game.child("rules")
    yield _Lookup(rules, "damage_factors", types, "weapon's damage type")
    factors = rules.child("damage_factors")
    for damage_type in factors.fields:
        yield _Lookup(factors, damage_type, tags, "unit's tag")


def _check_upgrades_have_effects(upgrades: Definitions, problems: Problems) -> None:
    """An upgrade with no effect is of use only as a step to another, as an age is."""
    required = _words_under("requires", upgrades)
    for name, upgrade in upgrades.nodes.items():
        if upgrades.complete and "effects" not in upgrade.fields and name not in required:
            remedy = "Give it 'effects', or in a sheet fill in a column such as add.damage or multiply.speed."
            problems.warn(upgrade.place, f"upgrade '{name}' changes nothing", remedy)


def _check_points_for_thousands(merged: Merged, problems: Problems) -> None:
    """Three decimals may be thousands, as in 1.500. The game's other values of the same stat tell which."""
    amounts_by_stat: dict[str, list[Node]] = defaultdict(list)
    for node in (*merged.units.nodes.values(), *merged.weapons.nodes.values()):
        for stat in node.fields.keys() & _MAY_BE_THOUSANDS:
            amount = node.fields[stat]
            amounts_by_stat[stat] += amount.fields.values() or [amount]
    for stat, amounts in amounts_by_stat.items():
        texts = [amount.value for amount in amounts if isinstance(amount.value, str)]
        for amount in amounts:
            text = amount.value
            if isinstance(text, str) and _THOUSANDS.fullmatch(text) and _seems_thousands(text, stat, texts):
                remedy = f"Write {text.replace('.', '')} if you meant that, or else {text}0."
                problems.error(amount.place, f"'{stat}' is '{text}', and that point is ambiguous", remedy)


def _seems_thousands(text: str, stat: str, all_texts: list[str]) -> bool:
    """Whether a number such as 1.500 is out of place as a decimal among all the values of its stat."""
    has_plain_decimals = any("." in other and not _THOUSANDS.fullmatch(other) for other in all_texts)
    if text.endswith("0") and not has_plain_decimals:
        return True
    whole_numbers = [float(other) for other in all_texts if other.isdecimal() and float(other)]
    if stat not in _USUALLY_WHOLE or not whole_numbers:
        return False
    return float(text) < median(whole_numbers) / _FAR_BELOW


def _check_signs_in_patches(merged: Merged, problems: Problems) -> None:
    """A patch that says `damage: +5` means to add 5, but would set the damage to 5."""
    base_files = {file.shown for file in merged.folders[0].files.values()}
    for definitions in (merged.units, merged.weapons):
        for name, node in definitions.nodes.items():
            if name not in definitions.new_in_patch:
                _check_signs(node, base_files, problems)


def _check_signs(owner: Node, base_files: set[str], problems: Problems) -> None:
    for key, node in owner.fields.items():
        if not isinstance(node.value, str):
            _check_signs(node, base_files, problems)
            continue
        is_patched_stat = key not in ("name", "description") and node.place.file not in base_files
        if is_patched_stat and re.fullmatch(r"\+[0-9.]+", node.value):
            number = node.value.removeprefix("+")
            message = f"'{key}: {node.value}' would set it to {number}, and not add to it"
            problems.error(node.place, message, "Write the new value, with no sign.")


def _check_stale_sheets(folder: DataFolder, problems: Problems) -> None:
    """Reports a sheet that was imported into its own folder, and has been saved since."""
    for name, imported_digest in folder.imported().items():
        is_sheet_here = name.lower().endswith(SHEETS) and "/" not in name and name in folder.files
        if is_sheet_here and digest(folder.files[name].read()) != imported_digest:
            message = "this sheet has changed since it was imported, so the stats beside it are old"
            remedy = "Import it again, or make it the 'source' of a new folder."
            problems.error(Place(folder.files[name].shown), message, remedy)


def _check_unread_files(folder: DataFolder, problems: Problems) -> None:
    """Warns of files that look like data, but whose name or folder keeps them from being read."""
    for shown in folder.passed_over:
        problems.warn(Place(shown), "the file is not read, as its name starts like a backup's", "Rename it.")
    for name, file in folder.files.items():
        path = PurePosixPath(name.lower())
        if path.suffix == ".txt" and path.stem.endswith(YAML):
            remedy = "Take '.txt' off its name."
        elif path.suffix in YAML and len(path.parts) == 1 and path.stem not in ("game", "dice"):
            remedy = "Move it into a folder named 'units', 'weapons' or 'upgrades'."
        elif len(path.parts) > 1 and path.parts[0] in MISSPELT_SUBFOLDERS and path.suffix in YAML:
            remedy = f"Name its folder '{path.parts[0]}s'."
        else:
            continue
        problems.warn(Place(file.shown), "the file is not read", remedy)
