"""Checks the shape that a filter's result must have, which a JSON file may also have as it is."""

from typing import Any

from matchups import limits
from matchups.decoding import printable
from matchups.errors import MatchupsError, Problems
from matchups.importers.filtered.paths import Steps, jq_path
from matchups.schema.records import DEFINITIONS, UnitRecord

TOP_KEYS = (*DEFINITIONS, "costs", "worth", "level_names", "rules")
_MOST_RECORDS = {"units": limits.UNITS, "weapons": limits.WEAPONS, "upgrades": limits.UPGRADES}


def has_our_shape(value: Any) -> bool:
    """Whether it uses only our keys, and has a unit that lists its weapons, as no row of a table can."""
    if not isinstance(value, dict) or not value.keys() <= set(TOP_KEYS):
        return False
    units = value.get("units")
    unit_keys = {*UnitRecord.model_fields, "speed_per_second"}
    if not isinstance(units, dict):
        return False
    if not all(isinstance(unit, dict) and unit.keys() <= unit_keys for unit in units.values()):
        return False
    return any(_lists_its_weapons(unit, value.get("weapons")) for unit in units.values())


def _lists_its_weapons(unit: dict[str, Any], weapons_by_id: Any) -> bool:
    carried = unit.get("weapons")
    if not (carried and isinstance(carried, list) and "hit_points" in unit):
        return False
    first = carried[0]
    if isinstance(first, str) and isinstance(weapons_by_id, dict):
        first = weapons_by_id.get(first)
    return isinstance(first, dict) and "damage" in first


def checked(result: Any, shown: str) -> dict[str, Any]:
    """The result with its keys in lower case and its nulls left out. The schema checks the records later."""
    if not isinstance(result, dict):
        raise _fault(shown, (), f"is {_kind_of(result)}. It must be an object, such as {{units: ...}}.")
    for kind, most in _MOST_RECORDS.items():
        if isinstance(result.get(kind), dict) and len(result[kind]) > most:
            raise _fault(shown, (kind,), f"has over {most:,} {kind}. Select fewer.")
    game: dict[str, Any] = _cleaned(result, (), shown)
    for key in game:
        if key not in TOP_KEYS:
            otherwise = f"Use only {', '.join(TOP_KEYS)}. Other settings belong in game.yaml."
            remedy = Problems().suggest(key, TOP_KEYS, otherwise, cutoff=0.75)
            raise _fault(shown, (key,), f"is an unknown key. {remedy}")
    for kind in DEFINITIONS:
        _check_records(game.setdefault(kind, {}), kind, shown)
    if not game["units"]:
        raise _fault(shown, (), "has no units. Check the path to them, and each select.")
    if not isinstance(game.setdefault("rules", {}), dict):
        raise _fault(shown, ("rules",), f"is {_kind_of(game['rules'])}. It must be an object.")
    return game


def _check_records(records: Any, kind: str, shown: str) -> None:
    if not isinstance(records, dict):
        remedy = "It must be an object by id, such as from_entries makes of a list of {key, value}."
        raise _fault(shown, (kind,), f"is {_kind_of(records)}. {remedy}")
    for name, record in records.items():
        if not isinstance(record, dict):
            raise _fault(shown, (kind, name), f"is {_kind_of(record)}. It must be an object.")


def _cleaned(value: Any, steps: Steps, shown: str) -> Any:
    if len(steps) > limits.YAML_DEPTH:
        raise _fault(shown, steps, "is nested too deeply. Give only the keys of the data format.")
    if value is None:
        raise _fault(shown, steps, "is null, in a list. Leave it out, as [.a, .b | values] does.")
    if isinstance(value, list):
        return [_cleaned(entry, (*steps, index), shown) for index, entry in enumerate(value)]
    if not isinstance(value, dict):
        return value
    cleaned = {}
    for written, entry in value.items():
        key = written.strip().lower()
        if entry is None:
            continue
        if not key.isprintable():
            raise _fault(shown, (*steps, written), "has a control character in its key. Delete it.")
        if key in cleaned:
            raise _fault(shown, (*steps, written), "is there twice, as letter case is ignored. Rename one.")
        cleaned[key] = _cleaned(entry, (*steps, written), shown)
    return cleaned


def _kind_of(value: Any) -> str:
    kinds = {list: "a list", str: "text", bool: "true or false", type(None): "null"}
    return kinds.get(type(value), "a number")


def _fault(shown: str, steps: Steps, fault: str) -> MatchupsError:
    subject = f"{jq_path(steps)[:200]} of the result" if steps else "the result"
    return MatchupsError(printable(f"{shown}: {subject} {fault}"))
