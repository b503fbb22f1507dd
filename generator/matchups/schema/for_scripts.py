"""Writes the stats of a unit and of a weapon as TypeScript, against which the site's scripts are checked."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import NoneType
from typing import Any, get_args, get_origin

from matchups.roster import Aura, Healing, OnHit, Summoning, Unit, Weapon
from matchups.schema.from_stats import explanations_of, plain_type

_HEADER = "// `make schemas` writes this file from generator/matchups/roster.py. Do not edit it.\n"
_SINGLE_TYPES = {bool: "boolean", int: "number", float: "number"}


def script_types() -> str:
    """The text of templates/js/stats.d.ts."""
    abilities = [_interface(ability, ability.__name__) for ability in (Healing, Aura, Summoning, OnHit)]
    return "\n".join([_HEADER, *abilities, _interface(Weapon, "WeaponStats"), _interface(Unit, "UnitStats")])


def _interface(owner: type[Any], name: str) -> str:
    explanations = explanations_of(owner)
    lines = [f"interface {name} {{"]
    for field in fields(owner):
        if field.name in explanations:
            lines.append(f"  /** {' '.join(explanations[field.name].split())} */")
        lines.append(f"  {field.name}: {_script_type(plain_type(field))};")
    return "\n".join([*lines, "}\n"])


def _script_type(kind: Any) -> str:
    arguments = get_args(kind)
    if NoneType in arguments:
        return f"{_script_type(arguments[0])} | null"
    if get_origin(kind) in (tuple, frozenset):
        return f"{_script_type(arguments[0])}[]"
    if get_origin(kind) is Mapping:
        return f"Record<string, {_script_type(arguments[1])}>"
    if is_dataclass(kind) and kind is not Weapon:
        return str(kind.__name__)  # type: ignore[union-attr]
    # All else is text: a word, one of several choices, or a weapon, which the browser gets by its id.
    return _SINGLE_TYPES.get(kind, "string")
