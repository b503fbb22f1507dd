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
    """Puts one of pydantic's errors in our own words, at the line that it is about."""
    path = error["loc"]
    place = _follow(root, path).place
    dotted_key = _dotted_key(path)
    if error["type"] == "extra_forbidden":
        known = _keys_of(_model_at(model, path[:-1]))
        # Only a slip of the hand gets a suggestion. Any other key is one that we do not have.
        remedy = problems.suggest(str(path[-1]), known, f"Use one of: {', '.join(known)}.", cutoff=0.75)
        if path[-2:] == ("on_hit", "slow"):
            remedy = "To halve the target's speed, write multiply: {speed: 0.5}."
        within = _dotted_key(path[:-1])
        owner = f"'{within}' of {subject}" if within else subject
        problems.error(place, f"unknown key '{path[-1]}' in {owner}", remedy)
    elif error["type"] == "missing":
        problems.error(place, f"{subject} has no '{dotted_key}'", f"Add '{path[-1]}:' with a value.{hint}")
    else:
        owner = f"'{dotted_key}' of {subject}" if dotted_key else subject
        bad_value = _as_bad_value(error)
        problems.error(place, f"{owner} {bad_value.fault}", bad_value.remedy)


def _as_bad_value(error: ErrorDetails) -> BadValueError:
    """What is wrong with a value and how to fix it, whether our own reader or pydantic refused it."""
    context = error.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, BadValueError):
        return cause
    if error["type"] == "too_long":
        return BadValueError("has too many entries", f"List at most {context['max_length']}.")
    if error["type"] == "too_short":
        return BadValueError("is empty", f"List at least {context['min_length']}.")
    if error["type"] == "list_type":
        return BadValueError("is not a list", "Write [a, b], or start each entry with '- '.")
    remedy = "Write 'key: value' lines, indented under it, with a space after each colon."
    return BadValueError("is not a mapping of keys to values", remedy)


def _dotted_key(path: tuple[int | str, ...]) -> str:
    """A path as the user wrote it, such as `cost.metal`, without the steps that the schema adds."""
    added_steps = ("ids", ANY_TYPE, _KEY_ITSELF)
    return ".".join(step for step in path if isinstance(step, str) and step not in added_steps)


def _keys_of(model: type[Record]) -> list[str]:
    return [field.alias or key for key, field in model.model_fields.items()]


def _follow(node: Node, path: tuple[int | str, ...]) -> Node:
    """The deepest node on the path that exists."""
    for step in path:
        if isinstance(step, int) and isinstance(node.value, list):
            node = node.value[step]
        else:
            node = node.fields.get(str(step), node)
    return node


def _model_at(model: type[Record], path: tuple[int | str, ...]) -> type[Record]:
    """The kind of record that the schema expects at the end of a path."""
    for step in path:
        if field := model.model_fields.get("left_out" if step == "except" else str(step)):
            model = next(_records_in(field.annotation), model)
    return model


def _records_in(annotation: Any) -> Iterator[type[Record]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Record):
        yield annotation
    for argument in get_args(annotation):
        yield from _records_in(argument)
