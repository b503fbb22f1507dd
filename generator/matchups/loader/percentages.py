"""Refuses shares and factors in YAML that seem to be percentages. A last decimal of 0 marks a factor."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from matchups.ability_stats import split_stat
from matchups.errors import Place, Problems
from matchups.loader.merge import Merged
from matchups.loader.tree import Node
from matchups.percentages import PROPORTIONS, Proportion, lacking_the_percent_sign, with_final_zero

_BARE = re.compile(r"\+?[0-9]+(\.[0-9]*[1-9])?")


class _Found(NamedTuple):
    place: Place
    proportion: Proportion


def check_percentages(merged: Merged, problems: Problems) -> None:
    # The reader who saved a what-if has seen what its numbers do.
    what_ifs = {place.file for layer in merged.layers for _, place in layer.settings.names("made_from")}
    found = list(_proportions(merged))
    doubted = lacking_the_percent_sign(proportion for _, proportion in found)
    for place, proportion in found:
        if proportion in doubted and place.file not in what_ifs:
            problems.error(
                place, f"'{proportion.key}' {proportion.complaint()}", proportion.remedy(_as_factor)
            )


def _as_factor(number: str) -> str:
    """YAML needs no quotes, but JSON and a filter would lose the zero without them."""
    return f'"{with_final_zero(number)}"'


def _proportions(merged: Merged) -> Iterator[_Found]:
    rules = merged.game.child("rules")
    owners = [rules, *merged.units.nodes.values(), *merged.weapons.nodes.values()]
    upgrades = merged.upgrades.nodes.values()
    for key in ("damage_factors", *sorted(PROPORTIONS)):
        for node in _nodes_under(key, owners):
            yield from _values_in(node, key)
    for node in _nodes_under("effects.multiply", upgrades):
        yield from _values_in(node, "multiply")

    for path in ("effects.add", "effects.set", "auras.add", "on_hit.add"):
        for changes in _nodes_under(path, [*owners, *upgrades]):
            for stat_name, node in changes.fields.items():
                key, _ = split_stat(stat_name)
                if key in PROPORTIONS:
                    yield from _values_in(node, key, needs_a_decimal=True)


def _nodes_under(path: str, owners: Iterable[Node]) -> list[Node]:
    """What these owners have under a path such as auras.multiply, which may lead through lists."""
    nodes = list(owners)
    for step in path.split("."):
        entries = [entry for node in nodes for entry in _entries_of(node)]
        nodes = [entry.fields[step] for entry in entries if step in entry.fields]
    return nodes


def _entries_of(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _values_in(node: Node, key: str, *, needs_a_decimal: bool = False) -> Iterator[_Found]:
    """The node's own value, or every value in its table."""
    if isinstance(node.value, str):
        text = node.value.strip()
        proportion = Proportion(
            key,
            bare=float(text) if _BARE.fullmatch(text) else None,
            has_percent_sign=text.endswith("%"),
            needs_a_decimal=needs_a_decimal,
            is_multiplier=key != "lifesteal",
        )
        yield _Found(node.place, proportion)
    for child in node.fields.values():
        yield from _values_in(child, key, needs_a_decimal=needs_a_decimal)
