"""Refuses factors that were meant as percentages, but lack the sign.

A factor of 75 is valid, and would make every hit deadly. A number with a point or a percent sign shows what
its author meant, so only bare whole numbers are doubted.
"""

from collections.abc import Iterable, Iterator
from statistics import median

from matchups.errors import Problems
from matchups.loader.merge import Merged
from matchups.loader.tree import Node

_UNIT_FACTORS = "damage_taken", "auras.multiply"
_WEAPON_FACTORS = "multipliers", "critical_factor", "first_hit_factor", "on_hit.multiply"
_SURELY_PERCENT = 20
"""If the median of a game's values for one factor is this or more, they were written in percent."""
_MOST_PERCENT = 400
"""A larger number is no likelier as a percentage than as a factor."""
_LEAST_PERCENT = 5
"""Among percentages, a bare number of this or more is doubted. A smaller one may be a factor, such as 2."""
_LIFESTEAL_IN_PERCENT = 2
"""Few weapons heal by more than their damage, so a single lifesteal of this or more is doubted."""


def check_percentages(merged: Merged, problems: Problems) -> None:
    # The reader who saved a what-if has seen what its numbers do.
    what_ifs = {place.file for layer in merged.layers for _, place in layer.settings.names("made_from")}
    for key, number in _doubted(merged):
        if number.place.file not in what_ifs:
            _refuse(key, number, problems)


def _doubted(merged: Merged) -> Iterator[tuple[str, Node]]:
    """Each value that seems to be a percentage without its sign, with the key that it stands under."""
    weapons = merged.weapons.nodes.values()
    owners_by_factor: dict[str, Iterable[Node]] = {
        "damage_factors": [merged.game.child("rules")],
        "effects.multiply": merged.upgrades.nodes.values(),
        **dict.fromkeys(_UNIT_FACTORS, merged.units.nodes.values()),
        **dict.fromkeys(_WEAPON_FACTORS, weapons),
    }
    for key, owners in owners_by_factor.items():
        # A 0 is the same in percent.
        numbers = [number for number in _numbers_under(key, owners) if number.value != "0"]
        if numbers and median(map(_size_in_percent, numbers)) >= _SURELY_PERCENT:
            yield from ((key, number) for number in numbers if _bare_size(number) >= _LEAST_PERCENT)
    for number in _numbers_under("lifesteal", weapons):
        if _bare_size(number) >= _LIFESTEAL_IN_PERCENT:
            yield "lifesteal", number


def _refuse(key: str, number: Node, problems: Problems) -> None:
    message = f"'{key}' seems to be in percent, but would mean {number.value} times as much"
    remedy = (
        f"Did you mean {number.value}%? Add the percent sign. If you do mean so many times, write "
        f"{number.value}.0 in YAML. A sheet drops that point, so give the value in game.yaml."
    )
    problems.error(number.place, message, remedy)


def _size_in_percent(number: Node) -> float:
    """Those that have their sign count too, or a table would pass when only half of it is mended."""
    return _MOST_PERCENT if str(number.value).endswith("%") else _bare_size(number)


def _bare_size(number: Node) -> float:
    """The number, if it could be a percentage without its sign. Any other counts as a plain factor."""
    text = str(number.value)
    return float(text) if text.isdecimal() and float(text) <= _MOST_PERCENT else 1


def _numbers_under(key: str, owners: Iterable[Node]) -> list[Node]:
    """Every value that these owners have under a key such as auras.multiply, through lists and tables."""
    nodes = list(owners)
    for step in key.split("."):
        entries = [entry for node in nodes for entry in _entries_of(node)]
        nodes = [entry.fields[step] for entry in entries if step in entry.fields]
    return [number for node in nodes for number in _values_in(node)]


def _entries_of(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _values_in(node: Node) -> list[Node]:
    if isinstance(node.value, str):
        return [node]
    return [value for child in node.fields.values() for value in _values_in(child)]
