"""Checks a tree against the schema, and words each fault with its place and a remedy."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from matchups.errors import Problems
from matchups.loader.tree import Node
from matchups.roster import ANY_TYPE
from matchups.schema.records import Record
from matchups.schema.values import BadValueError

_R = TypeVar("_R", bound=Record)
# Pydantic ends a path with this where the fault is in a mapping's key, and not in its value.
_KEY_ITSELF = "[key]"


def validate(model: type[_R], node: Node, subject: str, problems: Problems, *, hint: str = "") -> _R | None:
    """The record, or None after reporting its faults. `hint` is added to the remedy for a missing key."""
    try:
        return model.model_validate({} if node.value is None else node.plain())
    except ValidationError as failure:
        for error in failure.errors():
            _report(error, model, node, subject, problems, hint)
    return None


def _report(
    error: ErrorDetails, model: type[Record], root: Node, subject: str, problems: Problems, hint: str
) -> None:
    path, kind, context = error["loc"], error["type"], error.get("ctx", {})
    node = _follow(root, path)
    keys = [step for step in path if isinstance(step, str) and step not in ("ids", ANY_TYPE, _KEY_ITSELF)]
    what = f"'{'.'.join(keys)}' of {subject}" if keys else subject
    if isinstance(cause := context.get("error"), BadValueError):
        problems.error(node.place, f"{what} {cause.fault}", cause.remedy)
    elif kind == "extra_forbidden":
        known = [field.alias or key for key, field in _model_at(model, path[:-1]).model_fields.items()]
        # Only a slip of the hand gets a suggestion. Any other key is one that we do not have.
        remedy = problems.suggest(str(path[-1]), known, f"Use one of: {', '.join(known)}.", cutoff=0.75)
        problems.error(node.place, f"unknown key '{path[-1]}' in {subject}", remedy)
    elif kind == "missing":
        remedy = f"Add '{path[-1]}:' with a value.{hint}"
        problems.error(node.place, f"{subject} has no '{'.'.join(keys)}'", remedy)
    elif kind == "too_long":
        problems.error(node.place, f"{what} has too many entries", f"List at most {context['max_length']}.")
    elif kind == "too_short":
        problems.error(node.place, f"{what} is empty", f"List at least {context['min_length']}.")
    elif kind == "list_type":
        problems.error(node.place, f"{what} is not a list", "Write [a, b], or start each entry with '- '.")
    else:
        remedy = "Write 'key: value' lines, indented under it, with a space after each colon."
        problems.error(node.place, f"{what} is not a mapping of keys to values", remedy)


def _follow(node: Node, path: tuple[int | str, ...]) -> Node:
    """The deepest node on the path that exists."""
    for step in path:
        if isinstance(step, int) and isinstance(node.value, list):
            node = node.value[step]
        else:
            node = node.fields.get(str(step), node)
    return node


def _model_at(model: type[Record], path: tuple[int | str, ...]) -> type[Record]:
    for step in path:
        if field := model.model_fields.get("left_out" if step == "except" else str(step)):
            model = next(_records_in(field.annotation), model)
    return model


def _records_in(annotation: Any) -> Iterator[type[Record]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Record):
        yield annotation
    for argument in get_args(annotation):
        yield from _records_in(argument)
