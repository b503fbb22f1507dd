"""What a column's heading means."""

import re
from typing import NamedTuple, get_origin

from matchups.loader.schema import UnitRecord, WeaponRecord
from matchups.roster import ANY_TYPE

_SYNONYMS = {
    "name": "unit unit_name",
    "hit_points": "hp health hitpoints life max_hp max_health",
    "damage": "attack dmg attack_damage",
    "reload": "cooldown reload_time attack_cooldown",
    "range": "attack_range",
    "speed": "move_speed movement_speed",
    "defense": "defence armour",
    "shield": "shields",
    "regeneration": "regen hp_regen health_regen",
    "shield_regeneration": "shield_regen",
    "side": "faction race",
    "kind": "type class",
    "level": "tier",
    "tags": "tag",
    "sight": "line_of_sight vision",
    "weapon": "weapon_name",
    "damage_type": "attack_type",
    "cost": "price",
}
_KEYS = {synonym: key for key, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_RESOURCES = {"food", "wood", "gold", "stone", "metal", "energy", "minerals", "gas", "lumber", "credits"}
_UNIT = {key: field for key, field in UnitRecord.model_fields.items() if key != "weapons"}
_FIELDS = WeaponRecord.model_fields | _UNIT
_MAPPINGS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is dict}
LISTS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is list}
WORDS = {*LISTS, "id", "name", "weapon", "side", "kind", "layer", "armor", "damage_type", "effect"}


class Column(NamedTuple):
    key: str
    entry: str = ""
    """Within a mapping, as gold is in cost.gold."""

    @property
    def is_weapons(self) -> bool:
        return self.key not in _UNIT and self.key != "id"


def column_of(heading: str) -> Column | None:
    words = re.sub(r"[\s_-]+", "_", heading.strip().lower())
    key = _KEYS.get(words, words)
    if key in _RESOURCES or key.removesuffix("_cost") in _RESOURCES:
        return Column("cost", key.removesuffix("_cost"))
    if key in ("cost", "defense", "damage", "damage_taken"):
        return Column(key, "cost" if key == "cost" else ANY_TYPE)
    if key in ("id", "weapon") or (key in _FIELDS and key not in _MAPPINGS):
        return Column(key)
    parts = re.fullmatch(r"(damage_against|[a-z]+)(?:_?[.:]_?|_)(?:vs\.?_|against_)?(.+)", words)
    # "Bonus damage" and "Cost per hit" name no tag and no resource.
    if not parts or re.match(r"damage$|per_|type$", parts[2]):
        return None
    key = "defense" if parts[1] == "armor" else _KEYS.get(parts[1], parts[1])
    return Column(key, parts[2]) if key in _MAPPINGS else None
