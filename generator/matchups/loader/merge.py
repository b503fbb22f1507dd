"""Joins a game's layers into one set of trees, by laying each layer's values over those of its base."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from matchups import limits
from matchups.errors import Place, Problems
from matchups.loader.definitions import Definitions, overlaid
from matchups.loader.folder import YAML, DataFolder, FolderReader, Layer
from matchups.loader.layers import check_filters_have_sources, follow_extends, read_source_under
from matchups.loader.source import Source, SourceOpener
from matchups.loader.tree import Node
from matchups.loader.whole_weapons import WholeWeapon, take_weapons_out
from matchups.loader.yaml_files import as_mapping, read_mapping, read_only_spelling
from matchups.schema.records import DEFINITIONS

_NOT_INHERITED = ("url", "keep", "made_from")
"""A patch is another site, so its base's address and history are not its own."""


@dataclass
class Merged:
    """A whole game as trees of text, which have not yet been checked against the schema."""

    layers: list[Layer]
    """The layers that it was made from, the furthest base first."""
    game: Node
    """The settings of every game.yaml, merged."""
    dice: Node | None
    units: Definitions
    weapons: Definitions
    upgrades: Definitions
    source: Source | None

    @property
    def folders(self) -> list[DataFolder]:
        return [layer.folder for layer in self.layers]


def merge_folders(
    folder: Path,
    read: FolderReader,
    opener: SourceOpener,
    problems: Problems,
    *,
    portraits: bool,
    answers: Node,
) -> Merged:
    """Reads a data folder, the folders that it extends and the source under them all, and merges them."""
    layers = follow_extends(folder, read, problems)
    source = read_source_under(layers[0], opener, problems, portraits=portraits, answers=answers)
    if source:
        layers.insert(0, Layer(source.folder, source.game))
    check_filters_have_sources(layers, problems)
    return merge_layers(layers, source, problems)


def merge_layers(layers: list[Layer], source: Source | None, problems: Problems) -> Merged:
    merged = Merged(
        layers=layers,
        game=Node(layers[0].settings.place, {}),
        dice=None,
        units=Definitions("unit", limits.UNITS),
        weapons=Definitions("weapon", limits.WEAPONS),
        upgrades=Definitions("upgrade", limits.UPGRADES),
        source=source,
    )
    for depth, layer in enumerate(layers):
        merged.game = _merged_settings(merged.game, layer.settings, problems)
        dice = read_only_spelling(layer.folder.named("dice"), problems)
        if dice and dice.value:
            merged.dice = overlaid(merged.dice, dice, problems)
        _add_definitions(merged, layer, problems, is_patch=depth > 0)
    _drop_weapons_left_behind(merged)
    return merged


def _merged_settings(base: Node, patch: Node, problems: Problems) -> Node:
    """Lays one game.yaml over another. Its expectations are added to the base's, and replace none."""
    settings = patch.without(*DEFINITIONS, "columns").fields
    if expectations := patch.entries("expect"):
        settings["expect"] = Node(patch.fields["expect"].place, base.entries("expect") + expectations)
    return overlaid(base.without(*_NOT_INHERITED), Node(patch.place, settings), problems)


def _add_definitions(merged: Merged, layer: Layer, problems: Problems, *, is_patch: bool) -> None:
    """Adds the units, weapons and upgrades of one layer."""
    # Weapons in units' lists and those in the weapons folder share one set of ids.
    weapon_places: dict[str, Place] = {}
    for name, node in _entries_in(layer, merged.units, {}, problems):
        unit, whole_weapons = take_weapons_out(name, node)
        for weapon in whole_weapons:
            if _claim_id(merged.weapons, weapon.id, weapon.node, weapon_places, problems):
                _add_whole_weapon(merged, name, weapon, problems)
        merged.units.apply(name, unit, problems, is_patch=is_patch)
    for name, node in _entries_in(layer, merged.weapons, weapon_places, problems):
        merged.weapons.apply(name, node, problems, is_patch=is_patch)
    for name, node in _entries_in(layer, merged.upgrades, {}, problems):
        merged.upgrades.apply(name, node, problems, is_patch=is_patch)


def _entries_in(
    layer: Layer, known: Definitions, claimed: dict[str, Place], problems: Problems
) -> Iterator[tuple[str, Node]]:
    """The id and entry of each unit, weapon or upgrade in a layer. An id that comes again is an error."""
    for mapping in _mappings_in(layer, f"{known.noun}s", problems):
        if mapping is None:
            known.complete = False
            continue
        for name, node in mapping.fields.items():
            if _claim_id(known, name, node, claimed, problems):
                yield name, node


def _mappings_in(layer: Layer, section: str, problems: Problems) -> Iterator[Node | None]:
    """A section of game.yaml, then each file in the subfolder of that name. None stands for a broken one."""
    if section in layer.settings.fields:
        yield as_mapping(layer.settings.fields[section], problems)
    for _, file in layer.folder.under(section, YAML):
        yield read_mapping(file, problems)


def _claim_id(
    known: Definitions, name: str, node: Node, claimed: dict[str, Place], problems: Problems
) -> bool:
    """Notes that a layer uses an id, and returns whether the id was still free in that layer."""
    if name in claimed:
        message = f"{known.noun} id '{name}' is already used at {claimed[name]}"
        problems.error(node.place, message, "Delete or rename one. Letter case is ignored.")
        return False
    claimed[name] = node.place
    return True


def _add_whole_weapon(merged: Merged, unit_id: str, weapon: WholeWeapon, problems: Problems) -> None:
    """Adds a weapon that is written out in a unit's list.

    It takes the place of one that the base gave this unit under the same id, and inherits nothing.
    """
    weapons = merged.weapons
    if weapon.id in weapons.nodes and _carriers_of(weapon.id, merged.units) - {unit_id}:
        message = f"weapon id '{weapon.id}' is already used at {weapons.nodes[weapon.id].place}"
        problems.error(weapon.node.place, message, "Give this weapon another 'id'.")
        return
    weapons.written_in_units.add(weapon.id)
    weapons.put(weapon.id, weapon.node, problems)


def _carriers_of(weapon_id: str, units: Definitions) -> set[str]:
    return {name for name, unit in units.nodes.items() if weapon_id in unit.words("weapons")}


def _drop_weapons_left_behind(merged: Merged) -> None:
    """A weapon that was written out in a list goes when a patch replaces that list."""
    carried = {weapon for unit in merged.units.nodes.values() for weapon in unit.words("weapons")}
    for name in merged.weapons.written_in_units - carried:
        merged.weapons.nodes.pop(name, None)
        merged.weapons.removed.add(name)
