"""Refuses shares and factors in YAML that seem to be percentages. A point shows that a factor is meant."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from matchups.ability_stats import split_stat
from matchups.errors import Place, Problems
from matchups.loader.merge import Merged
from matchups.loader.tree import Node
from matchups.percentages import PROPORTIONS, Proportion, lacking_the_sign

_AS_FACTOR = '"{}.0"'
"""YAML needs no quotes, but a filter would lose the point without them."""


class _Found(NamedTuple):
    place: Place
    proportion: Proportion


def check_percentages(merged: Merged, problems: Problems) -> None:
    # The reader who saved a what-if has seen what its numbers do.
    what_ifs = {place.file for layer in merged.layers for _, place in layer.settings.names("made_from")}
    found = list(_proportions(merged))
    doubted = lacking_the_sign(proportion for _, proportion in found)
    for place, proportion in found:
        if proportion in doubted and place.file not in what_ifs:
            problems.error(
                place, f"'{proportion.key}' {proportion.complaint()}", proportion.remedy(_AS_FACTOR)
            )


def _proportions(merged: Merged) -> Iterator[_Found]:
    rules = merged.game.child("rules")
    owners = [rules, *merged.units.nodes.values(), *merged.weapons.nodes.values()]
    upgrades = merged.upgrades.nodes.values()
    for key in ("damage_factors", *sorted(PROPORTIONS)):
        for node in _nodes_under(key, owners):
            yield from _values_in(node, key, is_change=False)
    for node in _nodes_under("effects.multiply", upgrades):
        yield from _values_in(node, "effects.multiply", is_change=False)

    for path in ("effects.add", "effects.set", "auras.add", "on_hit.add"):
        for changes in _nodes_under(path, [*owners, *upgrades]):
            for stat_name, node in changes.fields.items():
                key, _ = split_stat(stat_name)
                if key in PROPORTIONS:
                    yield from _values_in(node, key, is_change=True)


def _nodes_under(path: str, owners: Iterable[Node]) -> list[Node]:
    """What these owners have under a path such as auras.multiply, which may lead through lists."""
    nodes = list(owners)
    for step in path.split("."):
        entries = [entry for node in nodes for entry in _entries_of(node)]
        nodes = [entry.fields[step] for entry in entries if step in entry.fields]
    return nodes


def _entries_of(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _values_in(node: Node, key: str, *, is_change: bool) -> Iterator[_Found]:
    """The node's own value, or every value in its table."""
    if isinstance(node.value, str):
        text = node.value.strip()
        digits = text.removeprefix("+")
        bare = float(digits) if digits.isdecimal() else None
        yield _Found(node.place, Proportion(key, bare, has_sign=text.endswith("%"), is_change=is_change))
    for child in node.fields.values():
        yield from _values_in(child, key, is_change=is_change)
