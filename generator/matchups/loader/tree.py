"""YAML as a tree that remembers where each value stands.

Every scalar stays text until the schema says what it is, so `No`, `1.10` and `010` can be names.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from matchups import limits
from matchups.errors import Place, Problem

_NULLS = frozenset({"~", "null", "Null", "NULL"})
_NEVER_NULL = frozenset({"name", "title"})
_PLAIN_TAGS = frozenset(
    [None, "!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "seq", "map"))]
)
_DIGITS = re.compile(r"[0-9][0-9.]*")
_CRAMPED_KEY = re.compile(r" *\w+:\S")
_QUOTE = "If it is part of a name, put the name in quotes."


class Node(NamedTuple):
    """A value in a mapping has the place of its key. Keys are in lower case."""

    place: Place
    value: "str | list[Node] | dict[str, Node] | None"
    is_blank: bool = False
    """Nothing at all follows its key, not even `null`."""

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def names(self, key: str) -> "list[tuple[str, Place]]":
        """The lower-case names under a key, whether it holds one or a list."""
        node = self.fields.get(key)
        items = [] if node is None else node.value if isinstance(node.value, list) else [node]
        return [(item.value.strip().lower(), item.place) for item in items if isinstance(item.value, str)]

    def entries(self, key: str) -> "list[Node]":
        """Those of the list under a key."""
        node = self.fields.get(key)
        return node.value if node and isinstance(node.value, list) else []

    def plain(self) -> Any:
        """The value as plain lists and dicts, without the keys that have no value."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items() if node.value is not None}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def no_value(key: str, place: Place) -> Problem:
    if ":" in key:
        return Problem(place, f"'{key}' has no space after its colon", "Add one.")
    return Problem(
        place, f"'{key}' has no value", "Write one. If it is the end of a name, put the name in quotes."
    )


_NAMES = ("name", "title", "side", "version", "credit")
_CUT_OFF = re.compile(r" +(#\S.*)")


class _BrokenError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


@lru_cache(maxsize=256)
def parse(text: str, file: str) -> tuple[Node | None, tuple[Problem, ...]]:
    """The tree, or None if the file is past reading, and its problems. Callers must not change the tree."""
    builder = _Builder(text, file)
    try:
        return builder.document(), tuple(builder.problems)
    except _BrokenError as broken:
        return None, (*builder.problems, broken.problem)
    except yaml.MarkedYAMLError as error:
        return None, (*builder.problems, _syntax_problem(error, text, file))


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self.problems: list[Problem] = []
        self._file, self._text = file, text
        self._events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CSafeLoader))
        # Each anchor's value, with how many values and levels it adds wherever it is used.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        root = Node(Place(self._file), None)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if node.value and root.value:
                    remedy = "Delete the '---' line above it, or move it to a file of its own."
                    raise _BrokenError(Problem(node.place, "a second YAML document starts here", remedy))
                root = node if node.value else root
        return root

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                remedy = f"Define '&{event.anchor}' above it in this file. {_QUOTE}"
                raise _BrokenError(Problem(place, f"'*{event.anchor}' refers to no anchor", remedy))
            node, values, levels = self._anchors[event.anchor]
            self._count(place, values, depth + levels)
            return Node(place, node.value)
        if event.tag not in _PLAIN_TAGS:
            raise _BrokenError(
                Problem(place, f"YAML tag '{event.tag}' is not allowed", f"Delete it. {_QUOTE}")
            )
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(place, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(place, event.value if event.value or event.style else None)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(place, [self._node(item, depth + 1) for item in self._children()])
        else:
            node = Node(place, self._mapping(depth + 1, in_braces=bool(event.flow_style)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.YAML_DEPTH:
            message = f"values are nested more than {limits.YAML_DEPTH} deep"
            raise _BrokenError(Problem(place, message, "Check the indentation and the brackets."))
        if self._values > limits.YAML_VALUES:
            message = f"the file holds over {limits.YAML_VALUES:,} values, with its aliases written out"
            raise _BrokenError(Problem(place, message, "Use fewer aliases, or split the file."))

    def _mapping(self, depth: int, *, in_braces: bool) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        last_key, last_end = "", -2
        for key_event in self._children():
            place, written, _ = self._node(key_event, depth)
            event = next(self._events)
            value = self._node(event, depth).value
            if not isinstance(written, str):
                raise _BrokenError(
                    Problem(place, "a key is missing or is not plain text", "Write 'key: value'.")
                )
            key = written.strip().lower()
            if value is None and key_event.start_mark.index == last_end + 1 and _DIGITS.fullmatch(key):
                # {metal: 1,452} is two entries to YAML. Join them, for the schema to name the cause.
                before = fields[last_key]
                fields[last_key] = Node(before.place, f"{before.value},{key}")
                last_end = key_event.end_mark.index
                continue
            if key == "<<":
                merged = self._merge_sources(Node(place, value)) | merged
                continue
            if key in fields:
                message = f"'{written}' is given twice, first on line {fields[key].place.line}"
                self.problems.append(Problem(place, message, "Delete or rename one. Letter case is ignored."))
                continue
            if value is None and in_braces:
                self.problems.append(no_value(written, place))
                continue
            if key in _NAMES and isinstance(event, yaml.ScalarEvent) and not event.style:
                self._warn_of_cut_name(key, event)
            is_null = isinstance(event, yaml.ScalarEvent) and not event.style and event.value in _NULLS
            fields[key] = Node(
                place, None if is_null and key not in _NEVER_NULL else value, is_blank=value is None
            )
            last_key, last_end = key, event.end_mark.index if isinstance(value, str) else -2
        return merged | fields

    def _warn_of_cut_name(self, key: str, event: Any) -> None:
        end, place = event.end_mark.index, self._place(event)
        if cut := _CUT_OFF.match(self._text, end):
            message = f"'#' starts a comment, so '{key}' ends before '{cut[1][:40]}'"
            self.problems.append(
                Problem(place, message, "If that is part of it, put it all in quotes.", "warning")
            )

    def _merge_sources(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                self.problems.append(Problem(node.place, "'<<' needs a mapping", "Write '<<: *anchor'."))
            merged = source.fields | merged
        return merged


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.split("\n")
    # An unclosed bracket or quote, or a line with no colon, is noticed only further down.
    began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if began_earlier else error.problem_mark) or error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    place, line = Place(file, number + 1), lines[number]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return Problem(place, "this line is indented with a tab, which YAML forbids", "Indent with spaces.")
    # A first key with no space after it reads as text, which breaks the line below.
    for at in (number, max(number - 1, 0)):
        if "\xa0" in lines[at]:
            return Problem(Place(file, at + 1), "this line holds a no-break space", "Use an ordinary one.")
        if _CRAMPED_KEY.match(lines[at]):
            return Problem(Place(file, at + 1), "this key has no space after its colon", "Add one.")
    if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        remedy = "In double quotes a backslash starts an escape. Use single quotes, or forward slashes."
    elif began_earlier:
        remedy = "Check that brackets and quotes are closed, and that each key ends in a colon and a space."
    else:
        remedy = "Check the indentation, and put quotes round text that holds ': ' or starts with a symbol."
    return Problem(place, f"broken YAML: {error.problem}", remedy)
