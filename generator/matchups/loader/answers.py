"""Lets what today's game.yaml says about a sheet serve an earlier version of that sheet.

The keys that say how to read a source are called answers, since `init --from` gets them by asking questions.
"""

from matchups.errors import Place
from matchups.importers.sheet.columns import meaning_of
from matchups.loader.todos import without_todos
from matchups.loader.tree import Node

TABLE_ANSWERS = ("columns", "hidden_rows", "hidden_columns", "skip_rows")
"""The keys of game.yaml that say what a table's rows and columns are, and which are left out."""
_FILE_ANSWERS = ("decimal_mark", "encoding", "source_set", "skip")
"""The keys that say how a file is written, which may have been otherwise in an earlier version."""

NO_ANSWERS = Node(Place(""), {})


def answers_in(game: Node, hidden_headings: list[str]) -> Node:
    """The answers in a game.yaml.

    A column that is hidden today counts as left out, as it may have been in sight in an earlier version.
    """
    keys = (*TABLE_ANSWERS, *_FILE_ANSWERS)
    answers = {key: node for key, node in game.fields.items() if key in keys}
    if hidden_headings:
        left_out = {heading.lower(): Node(game.place, None) for heading in hidden_headings}
        answers["columns"] = Node(game.place, answers.get("columns", NO_ANSWERS).fields | left_out)
    return Node(game.place, answers)


def leaving_out(answers: Node) -> Node:
    """Only the answers that say what is left out. They hold even for a version that loads without them."""
    fields = {key: node for key, node in answers.fields.items() if key in TABLE_ANSWERS}
    if columns := fields.pop("columns", None):
        left_out = {
            heading: rule
            for heading, rule in columns.fields.items()
            if _is_left_out(rule) and not _is_replaced(heading, columns)
        }
        if left_out:
            fields["columns"] = Node(columns.place, left_out)
    return Node(answers.place, fields)


def with_answers(earlier: Node, today: Node) -> Node:
    """An earlier game.yaml, with today's answers wherever it has none.

    Its own come first, since a column may have been in seconds then and in milliseconds today. But a column
    that it merely showed is left out if today's leaves it out: it may be private, and no fight uses it.
    """
    earlier = without_todos(earlier) if today.fields else earlier
    own = {key: node for key, node in earlier.fields.items() if node.value is not None}
    fields = earlier.fields | today.fields | own
    if "columns" in own and "columns" in today.fields:
        columns = dict(own["columns"].fields)
        for heading, rule in today.fields["columns"].fields.items():
            if heading not in columns or (_is_left_out(rule) and _is_only_shown(columns[heading])):
                columns[heading] = rule
        fields["columns"] = Node(own["columns"].place, columns)
    for key in ("skip_rows", "skip"):
        if key in own and key in today.fields:
            fields[key] = Node(own[key].place, _items(own[key]) + _items(today.fields[key]))
    return Node(earlier.place, fields)


def _items(node: Node) -> list[Node]:
    """The entries of a key that may hold a list, a single value or nothing."""
    if isinstance(node.value, list):
        return node.value
    return [node] if node.value else []


def _is_left_out(rule: Node) -> bool:
    return rule.value is None or rule.plain() in ([], {"key": []})


def _is_replaced(heading: str, columns: Node) -> bool:
    """Whether another column holds the stat that this heading names. An earlier version used this one."""
    stats = [key for rule in columns.fields.values() if not _is_only_shown(rule) for key in _keys_of(rule)]
    meaning = meaning_of(heading)
    return bool(meaning) and meaning in map(meaning_of, stats)


def _is_only_shown(rule: Node) -> bool:
    """Whether a column's rule makes it something that pages show and no fight uses."""
    keys = _keys_of(rule)
    return bool(keys) and all(key == "description" or key.startswith("figures.") for key in keys)


def _keys_of(rule: Node) -> list[str]:
    """The data keys that a column fills, whether its rule is a key, a list of keys or a mapping."""
    as_mapping = rule if rule.fields else Node(rule.place, {"key": rule})
    return as_mapping.words("key")
