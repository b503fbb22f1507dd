"""Follows `extends`, and lays each folder's values over those of its base."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from matchups import limits
from matchups.errors import DataError, MatchupsError, Place, Problems
from matchups.files import File
from matchups.importers.formats import is_game, not_a_game
from matchups.loader.answers import NO_ANSWERS, answers_in, with_answers
from matchups.loader.folder import YAML, DataFolder, FolderReader, holds_game, read_folder
from matchups.loader.source import Source, SourceOpener, read_source, request_for
from matchups.loader.text import read_text
from matchups.loader.tree import Node, parse
from matchups.loader.whole_weapons import WholeWeapon, take_weapons_out
from matchups.resources import BUNDLED_GAME
from matchups.schema.records import DEFINITIONS
from matchups.schema.values import BadValueError, read_flag


@dataclass
class Definitions:
    """The units, weapons or upgrades of a game, by id."""

    noun: str
    limit: int
    nodes: dict[str, Node] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    new_in_patch: set[str] = field(default_factory=set)
    written_in_units: set[str] = field(default_factory=set)
    """The weapons that are written out in a unit's list."""
    complete: bool = True
    """False if a file was past reading, so that an id which seems unknown may be in it."""


@dataclass
class Merged:
    layers: list[tuple[DataFolder, Node]]
    """Each folder and its game.yaml, the furthest base first."""
    game: Node
    dice: Node | None
    units: Definitions
    weapons: Definitions
    upgrades: Definitions
    source: Source | None

    @property
    def folders(self) -> list[DataFolder]:
        return [data for data, _ in self.layers]


def merge_folders(
    folder: Path,
    read: FolderReader,
    opener: SourceOpener,
    problems: Problems,
    *,
    portraits: bool,
    answers: Node,
) -> Merged:
    layers = _chain(folder, read, problems)
    source = None
    base, game = layers[0]
    if (named := game.fields.get("source")) and isinstance(named.value, str):
        path = _base_folder(base.path, named.value)
        request = request_for(path, with_answers(game, answers), problems, portraits=portraits)
        source_filter = _filter_of(base, game, problems) or _later_filter(answers, path)
        request = replace(request, filter=source_filter)
        source = read_source(request, named.place, opener, problems)
        layers.insert(0, (source.folder, source.game))
    for _, settings in layers:
        if settings.names("source_filter") and not settings.names("source"):
            message = "'source_filter' has no 'source' beside it"
            problems.error(settings.fields["source_filter"].place, message, "Name the JSON file or folder.")
    return merge_layers(layers, source, problems)


def _filter_of(data: DataFolder, game: Node, problems: Problems) -> Path | None:
    named = game.fields.get("source_filter")
    if not named or not isinstance(named.value, str):
        return None
    for key in ("columns", "source_set"):
        if key in game.fields and game.fields[key].value:
            message = f"'{key}' does nothing beside 'source_filter'"
            problems.error(game.fields[key].place, message, "Delete it, and let the filter do that.")
    written = _base_folder(data.path, named.value)
    path = data.locate(written)
    if not os.path.isfile(path):  # noqa: PTH113 - too long a name is no file
        remedy = "Put the jq program in a file such as units.jq, and give its path from this file."
        problems.error(named.place, f"'source_filter' names {written}, which is not a file", remedy)
        problems.raise_errors()
    return path


def _later_filter(answers: Node, source: Path) -> Path | None:
    """Today's filter serves an earlier version that has none, if its source was JSON too."""
    named = answers.fields.get("source_filter")
    is_json = source.suffix.lower() == ".json" or source.is_dir()
    return Path(str(named.value)) if named and is_json else None


def merge_layers(layers: list[tuple[DataFolder, Node]], source: Source | None, problems: Problems) -> Merged:
    merged = Merged(
        layers=layers,
        game=Node(layers[0][1].place, {}),
        dice=None,
        units=Definitions("unit", limits.UNITS),
        weapons=Definitions("weapon", limits.WEAPONS),
        upgrades=Definitions("upgrade", limits.UPGRADES),
        source=source,
    )
    for depth, (data, game) in enumerate(layers):
        # A patch is another site, so the base's address and history are not its own.
        inherited = {
            key: node for key, node in merged.game.fields.items() if key not in ("url", "keep", "made_from")
        }
        settings = {key: node for key, node in game.fields.items() if key not in (*DEFINITIONS, "columns")}
        if expected := game.entries("expect"):
            settings["expect"] = Node(game.fields["expect"].place, merged.game.entries("expect") + expected)
        merged.game = _overlaid(Node(game.place, inherited), Node(game.place, settings), problems)
        dice = _single(data.named("dice"), problems)
        if dice and dice.value:
            merged.dice = _overlaid(merged.dice, dice, problems)
        _add_layer(merged, data, game, problems, is_patch=depth > 0)
    _drop_weapons_left_behind(merged)
    return merged


def _chain(folder: Path, read: FolderReader, problems: Problems) -> list[tuple[DataFolder, Node]]:
    layers: list[tuple[DataFolder, Node]] = []
    data = read(folder)
    if not data.named("game"):
        if not is_game(folder):
            raise MatchupsError(f"{folder} holds no game.yaml. {not_a_game(folder)}")
        return [_bare_source(folder)]
    while True:
        game = _single(data.named("game"), problems)
        if game is None:
            _check_syntax(data, problems)
            raise DataError(problems.in_order())
        layers.insert(0, (data, game))
        extends = game.fields.get("extends")
        if not extends or not extends.value:
            return layers
        if game.names("source"):
            problems.error(extends.place, "a folder has 'extends' or 'source', not both", "Delete one.")
            raise DataError(problems.in_order())
        if not isinstance(extends.value, str):
            problems.error(extends.place, "'extends' is not one folder", "Write it like: extends: ../base")
            raise DataError(problems.in_order())
        if extends.value.strip().lower() == "bundled":
            data = read_folder(BUNDLED_GAME)
        else:
            data = read(_base_folder(data.path, extends.value))
            if not data.named("game") and is_game(data.path):
                return [_bare_source(data.path), *layers]
        if fault := _fault_of_base(data, [earlier.path for earlier, _ in reversed(layers)]):
            problems.error(extends.place, *fault)
            problems.raise_errors()


def _bare_source(path: Path) -> tuple[DataFolder, Node]:
    """A game's own folder, or a sheet, is a source with nothing over it."""
    return DataFolder(path, {}), Node(Place(str(path)), {"source": Node(Place(str(path)), ".")})


def _check_syntax(data: DataFolder, problems: Problems) -> None:
    """All that can be checked of a folder whose base and costs are unknown."""
    for subfolder in DEFINITIONS:
        for _, file in data.under(subfolder, YAML):
            _mapping(file, problems)


def _base_folder(folder: Path, written: str) -> Path:
    base = folder / written.strip().replace("\\", "/").replace("\0", "")
    short = Path(os.path.normpath(base))
    return short if short.resolve() == base.resolve() else base


def _fault_of_base(base: DataFolder, patches: list[Path]) -> tuple[str, str] | None:
    if base.path.resolve() in {path.resolve() for path in patches}:
        cycle = " -> ".join(str(path) for path in [*patches, base.path])
        return f"'extends' goes round in a cycle: {cycle}", "Delete one of those 'extends' lines."
    if not base.named("game"):
        remedy = "Give the base's folder, relative to this file, or 'bundled' for the bundled game."
        return f"'extends' names {base.path}, which holds no game.yaml", remedy
    if len(patches) > limits.EXTENDS_DEPTH:
        return f"'extends' goes more than {limits.EXTENDS_DEPTH} folders deep", "Merge some of the patches."
    return None


def settings_of(folder: Path) -> Node:
    """Its own game.yaml, unchecked. Empty if it has none that can be read."""
    files = read_folder(folder).named("game") if holds_game(folder) else []
    return _single(files, Problems()) or Node(Place(str(folder)), {})


def answers_of(folder: Path) -> Node:
    """What it, or the base that it extends, says about its source. Nothing if it cannot be read."""
    try:
        base, game = _chain(folder, read_folder, Problems())[0]
        hidden = []
        if game.names("source") and game.names("hidden_columns"):
            # The sheet's reader is slow to load, and few games need it here.
            from matchups.importers.sheet.finding import hidden_headings

            path = _base_folder(base.path, str(game.fields["source"].value))
            hidden = hidden_headings(request_for(path, game, Problems(), portraits=False))
    except (MatchupsError, OSError):
        return NO_ANSWERS
    answers = answers_in(game, hidden)
    if (named := game.fields.get("source_filter")) and isinstance(named.value, str):
        # An earlier version may lie in another folder, from which the written path leads nowhere.
        located = Node(named.place, str(_base_folder(base.path, named.value)))
        return Node(answers.place, answers.fields | {"source_filter": located})
    return answers


def source_of(folder: Path) -> Path | None:
    """What its own game.yaml names, or itself if it is a game's folder or a sheet."""
    if not holds_game(folder):
        return folder if is_game(folder) else None
    named = settings_of(folder).fields.get("source")
    return _base_folder(folder, named.value) if named and isinstance(named.value, str) else None


def _single(files: list[File], problems: Problems) -> Node | None:
    for extra in files[1:]:
        problems.error(Place(extra.shown), f"{files[0].shown} has the same name", "Keep one of the two.")
    return _mapping(files[0], problems) if files else None


def _mapping(file: File, problems: Problems) -> Node | None:
    text = read_text(file, problems)
    root, found = (None, ()) if text is None else parse(text, file.shown)
    for problem in found:
        problems.add(problem)
    return root and _as_mapping(root, problems)


def _as_mapping(root: Node, problems: Problems) -> Node | None:
    if root.value and not isinstance(root.value, dict):
        remedy = "Start each entry with 'key:' at the margin, with no dash, and indent what belongs to it."
        problems.error(root.place, "this is not a mapping of keys to values", remedy)
        return None
    # A top-level key that starts with '_' only holds anchors.
    return Node(root.place, {key: node for key, node in root.fields.items() if not key.startswith("_")})


def _overlaid(base: Node | None, patch: Node, problems: Problems) -> Node:
    """Mappings merge key by key. Anything else is replaced."""
    if base and base.value and patch.is_blank:
        remedy = "Write one, or null to go back to the default, or delete the line."
        problems.error(patch.place, "this key has no value, which would wipe out the base's", remedy)
        return base
    if base is None or not (isinstance(base.value, dict) and isinstance(patch.value, dict)):
        return patch
    changed = {key: _overlaid(base.value.get(key), node, problems) for key, node in patch.value.items()}
    return Node(patch.place, base.value | changed)


def _add_layer(merged: Merged, data: DataFolder, game: Node, problems: Problems, *, is_patch: bool) -> None:
    """Adds the units, weapons and upgrades of one folder."""
    weapon_places: dict[str, Place] = {}
    for name, node in _definitions_in(merged.units, data, game, {}, problems):
        unit, whole_weapons = take_weapons_out(name, node)
        for weapon in whole_weapons:
            if _claim_id(merged.weapons, weapon.id, weapon.node, weapon_places, problems):
                _add_whole_weapon(merged, name, weapon, problems)
        _apply(merged.units, name, unit, problems, is_patch=is_patch)
    for name, node in _definitions_in(merged.weapons, data, game, weapon_places, problems):
        _apply(merged.weapons, name, node, problems, is_patch=is_patch)
    for name, node in _definitions_in(merged.upgrades, data, game, {}, problems):
        _apply(merged.upgrades, name, node, problems, is_patch=is_patch)


def _definitions_in(
    known: Definitions, data: DataFolder, game: Node, seen: dict[str, Place], problems: Problems
) -> Iterator[tuple[str, Node]]:
    subfolder = f"{known.noun}s"
    roots = [_as_mapping(game.fields[subfolder], problems)] if subfolder in game.fields else []
    for root in chain(roots, (_mapping(file, problems) for _, file in data.under(subfolder, YAML))):
        known.complete &= root is not None
        for name, node in root.fields.items() if root else ():
            if _claim_id(known, name, node, seen, problems):
                yield name, node


def _claim_id(known: Definitions, name: str, node: Node, seen: dict[str, Place], problems: Problems) -> bool:
    """Whether the id was still free in this folder."""
    if name in seen:
        message = f"{known.noun} id '{name}' is already used at {seen[name]}"
        problems.error(node.place, message, "Delete or rename one. Letter case is ignored.")
        return False
    seen[name] = node.place
    return True


def _add_whole_weapon(merged: Merged, unit_id: str, weapon: WholeWeapon, problems: Problems) -> None:
    """It takes the place of one that the base gave this unit under the same id, and inherits nothing."""
    weapons = merged.weapons
    if weapon.id in weapons.nodes:
        carriers = {
            name for name, unit in merged.units.nodes.items() if weapon.id in dict(unit.names("weapons"))
        }
        if carriers - {unit_id}:
            message = f"weapon id '{weapon.id}' is already used at {weapons.nodes[weapon.id].place}"
            problems.error(weapon.node.place, message, "Give this weapon another 'id'.")
            return
    weapons.nodes[weapon.id] = weapon.node
    weapons.written_in_units.add(weapon.id)
    weapons.removed.discard(weapon.id)
    _check_count(weapons, weapon.node, problems)


def _drop_weapons_left_behind(merged: Merged) -> None:
    """A weapon that was written out in a list goes when a patch replaces that list."""
    carried = {weapon for unit in merged.units.nodes.values() for weapon, _ in unit.names("weapons")}
    for name in merged.weapons.written_in_units - carried:
        merged.weapons.nodes.pop(name, None)
        merged.weapons.removed.add(name)


def _check_count(known: Definitions, node: Node, problems: Problems) -> None:
    if len(known.nodes) > known.limit:
        message = f"the game has over {known.limit:,} {known.noun}s"
        problems.error(node.place, message, "Split it into several games.")
        problems.raise_errors()


def _is_removal(node: Node, problems: Problems) -> bool:
    flag = node.fields.get("remove")
    try:
        return flag is not None and read_flag(flag.value)
    except BadValueError as error:
        problems.error(node.fields["remove"].place, f"'remove' {error.fault}", error.remedy)
        return False


def _without_stale_plural(base: Node | None, patch: Node) -> Node | None:
    """The base's plural is that of its own name, so a patch that renames the unit does not inherit it."""
    if base is None or "plural" not in base.fields or "name" not in patch.fields:
        return base
    if "name" in base.fields and base.fields["name"].value == patch.fields["name"].value:
        return base
    return base._replace(value={key: node for key, node in base.fields.items() if key != "plural"})


def _apply(known: Definitions, name: str, node: Node, problems: Problems, *, is_patch: bool) -> None:
    if not _is_removal(node, problems):
        if node.value is None or isinstance(node.value, dict):
            node = node._replace(value={key: item for key, item in node.fields.items() if key != "remove"})
        if is_patch and name not in known.nodes:
            known.new_in_patch.add(name)
        base = _without_stale_plural(known.nodes.get(name), node)
        known.nodes[name] = _overlaid(base, node, problems)
        known.removed.discard(name)
        _check_count(known, node, problems)
    elif known.nodes.pop(name, None):
        known.removed.add(name)
    elif known.complete:
        remedy = problems.suggest(name, known.nodes, "Delete this entry.")
        problems.error(node.place, f"there is no {known.noun} '{name}' to remove", remedy)
