"""Parses YAML into a tree that remembers the file and line of each value.

Every scalar stays text until the schema says what it is, so `No`, `1.10` and `010` can be names.
"""

import re
from collections.abc import Collection, Iterator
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
_QUOTING_ADVICE = "If it is part of a name, put the name in quotes."


class Node(NamedTuple):
    """One value and its place. A value in a mapping has the place of its key, and keys are in lower case."""

    place: Place
    value: "str | list[Node] | dict[str, Node] | None"
    is_blank: bool = False
    """Nothing at all follows its key, not even `null`."""
    anchor: Place | None = None
    """Where the value itself is written, if its key has only an alias."""

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def child(self, key: str) -> "Node":
        """The node under a key. If the key is missing, a node with no value stands in for it."""
        return self.fields.get(key) or Node(self.place, None)

    def without(self, *keys: str) -> "Node":
        """A copy of this mapping that lacks the given keys."""
        return self._replace(value={key: node for key, node in self.fields.items() if key not in keys})

    def names(self, key: str) -> "list[tuple[str, Place]]":
        """The lower-case names under a key, each with its place, whether the key holds one or a list."""
        node = self.fields.get(key)
        if node is None:
            return []
        items = node.value if isinstance(node.value, list) else [node]
        return [(item.value.strip().lower(), item.place) for item in items if isinstance(item.value, str)]

    def has_value_from(self, files: Collection[str]) -> bool:
        """Whether any plain value within it was written in one of these files."""
        if isinstance(self.value, dict | list):
            children = self.value if isinstance(self.value, list) else self.value.values()
            return any(child.has_value_from(files) for child in children)
        return self.place.file in files

    def words(self, key: str) -> list[str]:
        """The lower-case names under a key, without their places."""
        return [name for name, _ in self.names(key)]

    def entries(self, key: str) -> "list[Node]":
        """The entries of the list under a key. There are none if the key holds no list."""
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
    """The error for a key that has nothing after it."""
    if ":" in key:
        return Problem(place, f"'{key}' has no space after its colon", "Add one.")
    return Problem(
        place, f"'{key}' has no value", "Write one. If it is the end of a name, put the name in quotes."
    )


_NAME_KEYS = ("name", "title", "side", "version", "credit")
_COMMENT_WITHOUT_SPACE = re.compile(r" +(#\S.*)")


class _Anchor(NamedTuple):
    """A value marked with '&', and how much it adds to the file wherever an alias repeats it."""

    node: Node
    values: int
    levels: int


class _TextEntry(NamedTuple):
    """An entry of a mapping whose value is text."""

    key: str
    end: int
    """The index in the file of the character after the value."""


class _BrokenError(Exception):
    """A fault after which the rest of the file cannot be read."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


@lru_cache(maxsize=256)
def parse(text: str, file: str) -> tuple[Node | None, tuple[Problem, ...]]:
    """The tree, or None if it cannot be read, and its problems. The tree is cached: do not change it."""
    builder = _Builder(text, file)
    try:
        return builder.document(), tuple(builder.problems)
    except _BrokenError as broken:
        return None, (*builder.problems, broken.problem)
    except yaml.MarkedYAMLError as error:
        return None, (*builder.problems, _syntax_problem(error, text, file))


class _Builder:
    """Builds the tree from the YAML parser's events, within the limits on its depth and size."""

    def __init__(self, text: str, file: str) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._text = text
        self._events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CSafeLoader))
        self._anchors: dict[str, _Anchor] = {}
        # How many values there are so far, with every alias written out.
        self._values = 0
        # The greatest depth reached within the value that is being read.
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
        """Reads the whole value that starts with this event."""
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if event.tag not in _PLAIN_TAGS:
            remedy = f"Delete it. {_QUOTING_ADVICE}"
            raise _BrokenError(Problem(place, f"YAML tag '{event.tag}' is not allowed", remedy))
        values_before = self._values
        deepest_before = self._deepest
        self._deepest = depth
        self._count(place, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(place, event.value if event.value or event.style else None)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(place, [self._node(item, depth + 1) for item in self._children()])
        else:
            node = Node(place, self._mapping(depth + 1, in_braces=bool(event.flow_style)))
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        anchor = self._anchors.get(name)
        if anchor is None:
            remedy = f"Define '&{name}' above it in this file. {_QUOTING_ADVICE}"
            raise _BrokenError(Problem(place, f"'*{name}' refers to no anchor", remedy))
        self._count(place, anchor.values, depth + anchor.levels)
        return Node(place, anchor.node.value, anchor=anchor.node.place)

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
        inherited: dict[str, Node] = {}
        previous: _TextEntry | None = None
        for key_event in self._children():
            key_node = self._node(key_event, depth)
            value_event = next(self._events)
            value_node = self._node(value_event, depth)
            value = value_node.value
            place = key_node.place
            written = _text_of_key(key_node)
            key = written.strip().lower()
            if value is None and previous and _continues_number(previous, key, key_event):
                # {metal: 1,452} is two entries to YAML. Join them, for the schema to name the cause.
                number = fields[previous.key]
                fields[previous.key] = Node(number.place, f"{number.value},{key}")
                previous = _TextEntry(previous.key, key_event.end_mark.index)
            elif key == "<<":
                inherited = self._merge_sources(Node(place, value)) | inherited
            elif key in fields:
                message = f"'{written}' is given twice, first on line {fields[key].place.line}"
                self.problems.append(Problem(place, message, "Delete or rename one. Letter case is ignored."))
            elif value is None and in_braces:
                self.problems.append(no_value(written, place))
            else:
                entry = Node(place, value, is_blank=value is None, anchor=value_node.anchor)
                fields[key] = self._field(key, entry, value_event)
                previous = _TextEntry(key, value_event.end_mark.index) if isinstance(value, str) else None
        return inherited | fields

    def _field(self, key: str, node: Node, event: Any) -> Node:
        """The node to keep under a key. Text without quotes may mean null, or be cut short by a '#'."""
        if not isinstance(event, yaml.ScalarEvent) or event.style:
            return node
        if key in _NAME_KEYS:
            self._warn_of_cut_name(key, event)
        if event.value in _NULLS and key not in _NEVER_NULL:
            return Node(node.place, None)
        return node

    def _warn_of_cut_name(self, key: str, event: Any) -> None:
        if comment := _COMMENT_WITHOUT_SPACE.match(self._text, event.end_mark.index):
            message = f"'#' starts a comment, so '{key}' ends before '{comment[1][:40]}'"
            remedy = "If that is part of it, put it all in quotes."
            self.problems.append(Problem(self._place(event), message, remedy, "warning"))

    def _merge_sources(self, node: Node) -> dict[str, Node]:
        """The entries that '<<' brings in. Of several mappings that have a key, the first wins."""
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                self.problems.append(Problem(node.place, "'<<' needs a mapping", "Write '<<: *anchor'."))
            merged = source.fields | merged
        return merged


def _text_of_key(key: Node) -> str:
    if not isinstance(key.value, str):
        raise _BrokenError(Problem(key.place, "a key is missing or is not plain text", "Write 'key: value'."))
    return key.value


def _continues_number(previous: _TextEntry, key: str, key_event: Any) -> bool:
    """Whether this key is digits that only a comma parts from the previous value."""
    return key_event.start_mark.index == previous.end + 1 and bool(_DIGITS.fullmatch(key))


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    """Turns the parser's complaint into the line that is likeliest to be at fault, and a remedy."""
    lines = text.split("\n")
    # An unclosed bracket or quote, or a line with no colon, is noticed only further down.
    began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if began_earlier and error.context_mark else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if problem := _spacing_problem(lines, index, file):
        return problem
    if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        remedy = "In double quotes a backslash starts an escape. Use single quotes, or forward slashes."
    elif began_earlier:
        remedy = "Check that brackets and quotes are closed, and that each key ends in a colon and a space."
    else:
        remedy = "Check the indentation, and put quotes round text that holds ': ' or starts with a symbol."
    return Problem(Place(file, index + 1), f"broken YAML: {error.problem}", remedy)


def _spacing_problem(lines: list[str], index: int, file: str) -> Problem | None:
    """A tab, a no-break space or a missing space that explains why the parser stopped at this line."""
    indentation = lines[index].removesuffix(lines[index].lstrip())
    if "\t" in indentation:
        message = "this line is indented with a tab, which YAML forbids"
        return Problem(Place(file, index + 1), message, "Indent with spaces.")
    # A first key with no space after it reads as text, which breaks the line below.
    for suspect in (index, max(index - 1, 0)):
        place = Place(file, suspect + 1)
        if "\xa0" in lines[suspect]:
            return Problem(place, "this line holds a no-break space", "Use an ordinary one.")
        if _CRAMPED_KEY.match(lines[suspect]):
            return Problem(place, "this key has no space after its colon", "Add one.")
    return None
