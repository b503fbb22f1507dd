"""Makes the record of a unit or a weapon, which checks a data file, from the stats in roster.py."""

import ast
import inspect
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import MISSING, fields
from dataclasses import Field as DataclassField
from functools import partial
from itertools import pairwise
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, Field, create_model

from matchups import limits
from matchups.roster import ANY_TYPE
from matchups.schema.values import Flag, Health, Key, Paragraph, Points, Several, Text, factor, number, one_of
from matchups.stats import POINTS, Number, Stat, Words, stats_of

_ONE_OR_BY_TYPE = BeforeValidator(
    lambda value: value if isinstance(value, dict) else {ANY_TYPE: value}, float | dict[str, float]
)
_WORDS = {Words.KEY: Key, Words.NAME: Text, Words.PARAGRAPH: Paragraph}
# The few keys whose form in a data file does not follow from their declaration.
_SPECIAL_FORMS: dict[str, Any] = {
    "hit_points": Health,
    "damage": Annotated[dict[str, Points], _ONE_OR_BY_TYPE, Field(min_length=1)],
    "weapons": Annotated[Several[Key], Field(max_length=limits.WEAPONS_PER_UNIT)],
    "figures": dict[Key, Annotated[float, number(-limits.AMOUNT, limits.AMOUNT)]],
}


def record_of(owner: type[Any], base: type[BaseModel], **forms: Any) -> type[BaseModel]:
    """A subclass of `base` with a key for each stat of the dataclass. `forms` gives some keys' own types."""
    forms = _SPECIAL_FORMS | forms
    stats = stats_of(owner)
    keys: dict[str, Any] = {}
    for field in fields(owner):
        if field.name in stats:
            form = forms.get(field.name) or _form(plain_type(field), stats[field.name])
            keys[field.name] = (form, Field(_default(field)))
    settings = {"json_schema_extra": partial(explain_keys, owner=owner)}
    return create_model(f"{owner.__name__}Stats", __base__=base, __cls_kwargs__=settings, **keys)


def explain_keys(schema: dict[str, Any], record: type[BaseModel], owner: type[Any] | None = None) -> None:
    """Adds each key's docstring to a record's JSON Schema. `owner` declares the keys, if the record does not.

    Reading the source is slow, so it waits until a schema is asked for.
    """
    declarers = [owner] if owner else [base for base in record.__mro__ if BaseModel in base.__mro__[1:]]
    explanations = ChainMap(*map(explanations_of, declarers))
    for name, field in record.model_fields.items():
        if name in explanations:
            schema["properties"][field.alias or name]["description"] = explanations[name]


def plain_type(field: DataclassField[Any]) -> Any:
    """The type of a field, without its `Stat`."""
    return get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type


def explanations_of(owner: type[Any]) -> dict[str, str]:
    """The docstring under each field. Python does not keep those, so they are read from the source."""
    definition = ast.parse(inspect.getsource(owner)).body[0]
    assert isinstance(definition, ast.ClassDef)
    explanations = {}
    for statement, following in pairwise(definition.body):
        if isinstance(statement, ast.AnnAssign) and isinstance(following, ast.Expr):
            explanations[ast.unparse(statement.target)] = inspect.cleandoc(ast.literal_eval(following.value))
    return explanations


def _form(kind: Any, stat: Stat) -> Any:
    """The type that reads and checks a value of this Python type in a data file."""
    arguments = get_args(kind)
    if NoneType in arguments:
        return _form(arguments[0], stat) | None
    if get_origin(kind) is tuple:
        return Several[_form(arguments[0], stat)]  # type: ignore[misc]
    if get_origin(kind) is Mapping:
        mapping: Any = dict[str, _form(arguments[1], stat)]  # type: ignore[misc]
        return Annotated[mapping, _ONE_OR_BY_TYPE] if stat.by_type else mapping
    return _single_form(kind, stat)


def _single_form(kind: Any, stat: Stat) -> Any:
    holds = stat.holds
    if kind is bool:
        return Flag
    if get_origin(kind) is Literal:
        return Annotated[kind, one_of(*get_args(kind))]
    if holds == POINTS:
        return Points
    if isinstance(holds, Number) and holds.is_proportion:
        return Annotated[kind, factor(holds.most)]
    if isinstance(holds, Number):
        return Annotated[kind, number(holds.least, holds.most, whole=holds.whole)]
    if isinstance(holds, Words):
        return _WORDS[holds]
    raise TypeError(f"A stat of type {kind} must say what it holds, as in Stat(AMOUNT) or Stat(Words.KEY).")


def _default(field: DataclassField[Any]) -> Any:
    """The default as a data file would write it. Pydantic takes an ellipsis for a key that is required."""
    if field.default_factory is not MISSING:
        return {}
    if field.default is MISSING:
        return ...
    return list(field.default) if isinstance(field.default, tuple) else field.default
