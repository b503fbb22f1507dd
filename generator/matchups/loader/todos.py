"""Finds the TODOs that `init --from` leaves in game.yaml for the questions that are still open."""

from collections.abc import Iterator

from matchups.errors import Problems
from matchups.importers.questions import TODO
from matchups.loader.tree import Node

_KEYS = "columns", "skip_rows", "skip", "hidden_rows", "hidden_columns", "decimal_mark", "source_set", "rules"


def refuse_todos(game: Node, problems: Problems) -> None:
    """Raises DataError if any question is still open."""
    remedy = (
        "Replace it, as the comment beside it says, or run 'matchups init DATA --from FILE' in a terminal."
    )
    todos = [todo for key in _KEYS if key in game.fields for todo in _todos(key, game.fields[key])]
    for key, node in todos:
        problems.error(node.place, f"'{key}' is still {TODO}", remedy)
    if todos:
        problems.raise_errors()


def without_todos(game: Node) -> Node:
    """The game.yaml as it would be if the open questions had no entry yet."""
    fields = {key: _answered(node) if key in _KEYS else node for key, node in game.fields.items()}
    return Node(game.place, {key: node for key, node in fields.items() if node})


def _todos(key: str, node: Node) -> Iterator[tuple[str, Node]]:
    """Each TODO within a node, with the key by which a message names it."""
    if node.value == TODO:
        yield key, node
    for item in node.value if isinstance(node.value, list) else ():
        yield from _todos(key, item)
    for inner_key, inner in node.fields.items():
        yield from _todos(key if inner_key in ("key", "value") else inner_key, inner)


def _answered(node: Node) -> Node | None:
    """The node without its TODOs, or None if it holds nothing else."""
    if isinstance(node.value, list) and node.value:
        items = list(filter(None, map(_answered, node.value)))
        return node._replace(value=items) if items else None
    if node.fields:
        fields = {key: kept for key, inner in node.fields.items() if (kept := _answered(inner))}
        return node._replace(value=fields) if fields else None
    return None if node.value == TODO else node
