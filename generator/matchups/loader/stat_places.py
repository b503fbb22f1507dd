"""Finds the line or the cell that decides a stat, so that a designer can go there and change it."""

from collections.abc import Iterator

from matchups.ability_stats import ability_numbers, is_of_ability, keys_to, names_for
from matchups.editing import OwnedStat, owned_stat
from matchups.game import Game
from matchups.loader.tree import Node
from matchups.notation import StatPlace
from matchups.roster import ANY_TYPE, Roster, Unit
from matchups.upgrading import BY_TYPE

__all__ = ["StatPlace", "place_of_stat"]


def place_of_stat(game: Game, unit: Unit, stat_name: str) -> StatPlace | None:
    """Where a stat is written, by its name for --edit. One that is left at its default gives its record.

    A name that means several weapons or auras gives the first. It is None if the unit has no such stat.
    """
    written = game.as_written
    stat = owned_stat(game.roster.base_of(unit), stat_name)
    if written is None or stat is None:
        return None
    kind = "units" if isinstance(stat.owner, Unit) else "weapons"
    name, node = _deciding(written.trees[kind][stat.owner.id], stat, game.roster)
    if node.place.file in written.data_files:
        place = node.anchor or node.place
        others = [record for owner, record in written.trees[kind].items() if owner != stat.owner.id]
        is_merged = any(_node_at(record, keys_to(name)) is node for record in others)
        return StatPlace(place.file, place.line, is_shared=is_merged or bool(node.anchor))
    find = written.find_in_source
    found = find(kind, stat.owner.id, name.removesuffix(f".{ANY_TYPE}")) if find else None
    return found or StatPlace(str(game.source))


def _deciding(record: Node, stat: OwnedStat, roster: Roster) -> tuple[str, Node]:
    """The name and the node of the value that decides a stat. The record stands in for a default."""
    for name in _names_that_decide(stat, roster):
        if node := _node_at(record, keys_to(name)):
            return name, node
    return stat.name, record


def _names_that_decide(stat: OwnedStat, roster: Roster) -> Iterator[str]:
    """The names under which a file may give this stat its value, the one that wins first."""
    if is_of_ability(stat.name):
        yield from (name for name in ability_numbers(stat.owner) if stat.name in names_for(name))
        return
    yield stat.name
    key, _, entry = stat.name.partition(".")
    if key == "damage_against" and entry in roster.units:
        yield from (f"{key}.{alias}" for alias in roster.units[entry].aliases)
    # The usual defense does not count against a tag.
    if key in BY_TYPE and isinstance(stat.owner, Unit) and entry not in stat.owner.tags:
        yield f"{key}.{ANY_TYPE}"
    if key == "damage_taken":
        yield f"resistance_levels.{entry}"
        yield f"resistance_levels.{ANY_TYPE}"


def _node_at(node: Node, keys: list[str]) -> Node | None:
    for key in keys:
        if isinstance(node.value, list):
            node = node.value[int(key) - 1]
        elif key in node.fields:
            node = node.fields[key]
        elif key != ANY_TYPE or isinstance(node.value, dict):
            # Only one number for every damage type needs no key of its own.
            return None
    return node
