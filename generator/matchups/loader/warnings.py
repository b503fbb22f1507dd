"""Data that is valid, but probably not what its author meant. What may make a figure wrong is an error."""

import re
from collections import defaultdict
from difflib import get_close_matches
from pathlib import PurePosixPath
from statistics import median

from matchups.errors import Place, Problems
from matchups.importers.records import SHEETS
from matchups.loader.folder import MISSPELT_SUBFOLDERS, YAML, DataFolder, digest
from matchups.loader.layers import Merged
from matchups.loader.references import UnitIds
from matchups.loader.tree import Node
from matchups.roster import ANY_TYPE

_POINTS = "hit_points", "shield", "damage", "damage_against", "bonus"
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_FAR_BELOW = 30


def warn_of_mistakes(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    for folder in merged.folders:
        _unread_files(folder, problems)
        _stale_sheets(folder, problems)
    units = merged.units.nodes.values()
    carried = {weapon for node in units for weapon, _ in node.names("weapons")}
    for name, node in merged.weapons.nodes.items():
        # A patch that takes a weapon's last carrier away need not remove the weapon too.
        is_inherited = len(merged.folders) > 1 and name not in merged.weapons.new_in_patch
        if merged.units.complete and name not in carried and not is_inherited:
            problems.warn(
                node.place, f"no unit carries weapon '{name}'", "Add it to a unit's 'weapons', or delete it."
            )
        if node.names("burst_gap") and not node.names("burst"):
            message = f"'burst_gap' of weapon '{name}' does nothing without 'burst'"
            problems.warn(node.fields["burst_gap"].place, message, "Add 'burst', or delete it.")
    _damage_tables(merged, ids, problems)
    _limits_of_squads(merged, problems)
    _tags(merged, problems)
    _points_for_thousands(merged, problems)
    _signs_in_patches(merged, problems)


def _limits_of_squads(merged: Merged, problems: Problems) -> None:
    for name, node in merged.units.nodes.items():
        for (limit, place), (squad, _) in zip(node.names("limit"), node.names("squad"), strict=False):
            if limit.isdecimal() and squad.isdecimal() and 0 < float(limit) < float(squad):
                units = float(limit) * float(squad)
                problems.warn(
                    place,
                    f"'limit' of unit '{name}' is less than its squad, so advice allows one squad",
                    f"'limit' counts single units. For {limit} squads, write {units:g}.",
                )


def _points_for_thousands(merged: Merged, problems: Problems) -> None:
    """Three decimals may be thousands, as in 1.500. The game's other figures of that kind tell."""
    by_key: dict[str, list[Node]] = defaultdict(list)
    for node in (*merged.units.nodes.values(), *merged.weapons.nodes.values()):
        for key in node.fields.keys() & {*_POINTS, "cost", "build_time", "sight", "range"}:
            by_key[key] += node.fields[key].fields.values() or [node.fields[key]]
    for key, amounts in by_key.items():
        texts = [(a.value, a.place) for a in amounts if isinstance(a.value, str)]
        doubtful = [(text, place) for text, place in texts if _THOUSANDS.fullmatch(text)]
        whole = [float(text) for text, _ in texts if text.isdecimal() and float(text)]
        for text, place in doubtful:
            is_round = text.endswith("0") and not any(
                "." in t and not _THOUSANDS.fullmatch(t) for t, _ in texts
            )
            remedy = f"Write {text.replace('.', '')} if you meant that, or else {text}0."
            if is_round or (key in (*_POINTS, "cost") and whole and float(text) < median(whole) / _FAR_BELOW):
                problems.error(place, f"'{key}' is '{text}', and that point is ambiguous", remedy)


def _signs_in_patches(merged: Merged, problems: Problems) -> None:
    bases = {file.shown for file in merged.folders[0].files.values()}

    def check(key: str, node: Node) -> None:
        if (
            key not in ("name", "description")
            and isinstance(node.value, str)
            and node.place.file not in bases
            and re.fullmatch(r"\+[0-9.]+", node.value)
        ):
            message = f"'{key}: {node.value}' would set it to {node.value[1:]}, and not add to it"
            problems.error(node.place, message, "Write the new value, with no sign.")
        for entry, inner in node.fields.items():
            check(entry, inner)

    for known in (merged.units, merged.weapons):
        for node in (node for name, node in known.nodes.items() if name not in known.new_in_patch):
            check("", node)


def _tags(merged: Merged, problems: Problems) -> None:
    units, weapons = merged.units.nodes.values(), merged.weapons.nodes.values()
    tags = {tag for node in units for tag, _ in node.names("tags")}
    types = {kind for node in weapons for kind, _ in node.names("damage_type")}
    types |= {kind for node in weapons if "damage" in node.fields for kind in node.fields["damage"].fields}

    def check(node: Node, key: str, known: set[str], what: str) -> None:
        for word, entry in node.fields[key].fields.items() if key in node.fields else ():
            if word not in known:
                # A slip of the hand, or armor in a game with no types, makes every figure wrong.
                near = problems.suggest(word, known, "", cutoff=0.8)
                is_wrong = not merged.units.removed and (near or (ANY_TYPE in known and not types))
                message = f"'{key}' names '{word}', which is no {what}, so it does nothing"
                (problems.error if is_wrong else problems.warn)(
                    entry.place, message, near or f"Add that {what}, or delete this."
                )

    for node in weapons:
        check(node, "bonus", tags, "unit's tag")
        check(node, "multipliers", tags, "unit's tag")
    for node in units:
        check(node, "defense", {*tags, *types, ANY_TYPE}, "damage type or tag")
        check(node, "damage_taken", {*types, ANY_TYPE}, "damage type")
        check(node, "resistance_levels", {*types, ANY_TYPE}, "damage type")
    if rules := merged.game.fields.get("rules"):
        check(rules, "damage_factors", types, "weapon's damage type")
        factors = rules.fields.get("damage_factors")
        for kind in factors.fields if factors else ():
            check(factors or rules, kind, tags, "unit's tag")


def _stale_sheets(folder: DataFolder, problems: Problems) -> None:
    """A sheet that was imported into its own folder, and saved since."""
    for name, mark in folder.imported().items():
        if (
            name.lower().endswith(SHEETS)
            and "/" not in name
            and name in folder.files
            and digest(folder.files[name].read()) != mark
        ):
            message = "this sheet has changed since it was imported, so the stats beside it are old"
            problems.error(
                Place(folder.files[name].shown),
                message,
                "Import it again, or make it the 'source' of a new folder.",
            )


def _unread_files(folder: DataFolder, problems: Problems) -> None:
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


def _damage_tables(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    worn = [entry for node in merged.units.nodes.values() for entry in node.names("armor")]
    armors = {armor for armor, _ in worn}
    named = set()
    for name, node in merged.weapons.nodes.items():
        for target, amount in node.fields.get("damage_against", Node(node.place, None)).fields.items():
            named.add(target)
            if amount.value is not None and ids.is_unknown(target) and target not in armors:
                message = f"weapon '{name}' has damage against '{target}', which is no unit or armor class"
                problems.warn(
                    amount.place, message, problems.suggest(target, [*ids.present, *armors], "Delete it.")
                )
    classes = sorted(named - ids.present.keys())
    for armor, place in worn:
        if armor not in named and armor.lstrip("-").replace(".", "", 1).isdigit():
            message = f"'armor' names a class, so 'armor: {armor}' takes nothing off a hit"
            problems.error(place, message, f"Write 'defense: {armor}'.")
        if armor not in named and (near := get_close_matches(armor, classes, n=1, cutoff=0.85)):
            problems.warn(place, f"no weapon names the armor class '{armor}'", f"Did you mean '{near[0]}'?")
