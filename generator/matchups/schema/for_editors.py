"""JSON Schemas that give editors completion."""

import json
from typing import Any

from matchups.schema.records import (
    DEFINITIONS,
    DiceRecord,
    GameRecord,
    Record,
    UnitRecord,
    UpgradeRecord,
    WeaponRecord,
)

MODELS: dict[str, type[Record]] = {
    "game": GameRecord,
    "units": UnitRecord,
    "weapons": WeaponRecord,
    "upgrades": UpgradeRecord,
    "dice": DiceRecord,
}
_WEAPON_ID = {
    "type": ["string", "number"],
    "description": "By default its unit's id, a dot and its position in the list, such as tank.1.",
}
_REMOVE = {"type": "boolean", "description": "Takes it out of the base game."}


def json_schema(kind: str, *, patch: bool = False) -> str:
    """The schema of one kind of file. In a patch, no key is required."""
    record = _tidied(MODELS[kind].model_json_schema())
    if kind == "units":
        _allow_whole_weapons(record)
    if patch:
        del record["required"]
    schema = record
    if kind in DEFINITIONS:
        if patch:
            record["properties"]["remove"] = _REMOVE
        shared = {"$defs": record.pop("$defs")} if "$defs" in record else {}
        schema = {"type": "object", "additionalProperties": record} | shared
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Matchups: {kind}"}
    return json.dumps(header | schema | {"patternProperties": {"^_": {}}}, indent=1) + "\n"


def _allow_whole_weapons(unit: dict[str, Any]) -> None:
    """The loader takes these out of a unit before it checks the unit, so the model knows only ids."""
    weapon = _tidied(WeaponRecord.model_json_schema())
    weapon["required"].remove("name")
    weapon["properties"]["id"] = _WEAPON_ID
    if shared := weapon.pop("$defs", None):
        unit["$defs"] = unit.get("$defs", {}) | shared
    carried = unit["properties"]["weapons"]
    carried["items"] = {"anyOf": [carried["items"], weapon]}


def schema_files() -> dict[str, str]:
    """Each schema's text, by its path in a data folder."""
    return {f"schemas/{kind}.json": json_schema(kind) for kind in MODELS}


def editor_hint(kind: str) -> str:
    """The first line of a data file, which tells an editor where its schema is."""
    up = "../" if kind in DEFINITIONS else ""
    return f"# yaml-language-server: $schema={up}schemas/{kind}.json\n"


def _tidied(schema: Any) -> Any:
    """The schema without the titles that only repeat each key."""
    if isinstance(schema, dict):
        if schema.get("type") == "array" and "default" in schema and "$ref" not in schema["items"]:
            # A list of one needs no brackets.
            schema = schema | {"type": ["array", "string", "number"]}
        return {
            key: _tidied(item)
            for key, item in schema.items()
            if not (key == "title" and isinstance(item, str))
        }
    return [_tidied(item) for item in schema] if isinstance(schema, list) else schema
