"""What a column's heading means."""

import re
from typing import NamedTuple, get_origin

from matchups.roster import ANY_TYPE
from matchups.schema.records import UnitRecord, WeaponRecord

_SYNONYMS = {
    "name": "unit unit_name",
    "hit_points": "hp health hitpoints hit_pts life max_hp max_health",
    "damage": "attack dmg attack_damage",
    "reload": "cooldown reload_time attack_cooldown repeat_time",
    "range": "attack_range",
    "speed": "move_speed movement_speed movement_rate walk_speed",
    "defense": "defence",
    "armor": "armour",
    "shield": "shields max_shields",
    "regeneration": "regen hp_regen health_regen",
    "shield_regeneration": "shield_regen shield_regen_rate",
    "side": "faction race",
    "kind": "type class",
    "level": "tier",
    "tags": "tag armor_type armour_type",
    "sight": "line_of_sight vision",
    "weapon": "weapon_name",
    "damage_type": "attack_type",
    "cost": "price",
    "bonus": "attack_bonus",
    "wind_up": "attack_delay prepare_time",
}
_KEYS = {synonym: key for key, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_RESOURCES = {"food", "wood", "gold", "stone", "metal", "energy", "minerals", "gas", "lumber", "credits"}
_IMPORTANT = (
    "cost",
    "costs",
    "price",
    "mineral",
    "armor",
    "armour",
    "defense",
    "defence",
    "resistance",
    "resist",
)
_NO_ENTRY = (
    "damage",
    "type",
    "class",
    "total",
    "sum",
    "upgrade",
    "upgrades",
    "bonus",
    "vs",
    "max",
    "min",
    "supply",
)
_DAMAGE_TYPES = "melee", "pierce", "hack", "crush", "slash", "blunt", "magic", "physical", "fire"
_TIMES = "reload", "build_time", "wind_up", "burst_gap", "beam_time", "climb_time"
_SECONDS = dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1.0) | {
    "ms": 0.001,
    "milliseconds": 0.001,
}
_PLAIN_MEASURES = (
    "tile",
    "tiles",
    "m",
    "metres",
    "meters",
    "elmos",
    "px",
    "cells",
    "hp",
    "points",
    "pts",
    "dmg",
)
_UNIT = {key: field for key, field in UnitRecord.model_fields.items() if key != "weapons"}
_FIELDS = WeaponRecord.model_fields | _UNIT
_MAPPINGS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is dict}
LISTS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is list}
WORDS = {
    *LISTS,
    "id",
    "name",
    "weapon",
    "side",
    "kind",
    "description",
    "layer",
    "armor",
    "damage_type",
    "effect",
}


class Column(NamedTuple):
    key: str
    entry: str = ""
    """Within a mapping, as gold is in cost.gold."""

    @property
    def is_weapons(self) -> bool:
        return self.key not in (*_UNIT, "id", "resistance", "speed_per_second")


class Meaning(NamedTuple):
    column: Column
    scale: float = 1
    is_guess: bool = False
    """It is right only if the sheet has that damage type or tag."""


def _words(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", heading.strip()).lower())


def looks_important(heading: str) -> bool:
    """Like a cost or armor, without which every answer would be wrong."""
    words = set(re.findall(r"[^\W_]+", _words(heading)))
    return bool(words & {*_RESOURCES, *_IMPORTANT})


def is_bare_resource(heading: str) -> bool:
    return _words(heading) in _RESOURCES


def meaning_of(heading: str) -> Meaning | None:
    """A measure in brackets counts too, as in "Cooldown (ms)" and "Cost (gold)"."""
    name, measure = heading, ""
    if found := re.fullmatch(
        r"(.+?) *[(\[](?:in )?(.+)[)\]]|(.+?)(?:[ _]per[ _]|/)(s|sec|second)", heading.strip(), re.IGNORECASE
    ):
        name, measure = found[1] or found[3], (found[2] or "/s").lower()
    meaning = _plain_meaning(_words(name))
    if not (meaning and measure):
        return meaning
    if meaning.column == Column("cost", "cost"):
        return _plain_meaning(f"cost.{_words(measure)}")
    if measured := in_measure(meaning.column, measure):
        return Meaning(*measured)
    return None


def in_measure(column: Column, measure: str) -> tuple[Column, float] | None:
    """Where a figure in this measure goes, and its scale. None for a measure that does not fit it."""
    is_rate = re.fullmatch(r"\w* ?(/|per )(s|sec|second)", measure)
    if column.key in ("speed", "speed_per_second"):
        return (Column("speed_per_second"), 1) if is_rate else None
    if column.key in _TIMES:
        return (column, _SECONDS[measure]) if measure in _SECONDS else None
    fits = measure in (*_PLAIN_MEASURES, column.entry) or (is_rate and column.key.endswith("regeneration"))
    return (column, 1) if fits else None


def _plain_meaning(words: str) -> Meaning | None:
    key = _KEYS.get(words, _KEYS.get(words.replace("_", ""), words))
    if key in _RESOURCES:
        return Meaning(Column("cost", key))
    if key in ("cost", "defense", "damage", "damage_taken", "resistance"):
        return Meaning(Column(key, "cost" if key == "cost" else ANY_TYPE))
    if key in ("id", "weapon", "bonus", "speed_per_second") or (key in _FIELDS and key not in _MAPPINGS):
        return Meaning(Column(key))
    entry, _, last = words.rpartition("_")
    if last == "cost" and entry and entry not in _NO_ENTRY:
        return Meaning(Column("cost", entry))
    if last == "damage" and entry in _DAMAGE_TYPES:
        return Meaning(Column("damage", entry))
    if last in ("armor", "armour", "defense", "defence") and entry and "." not in entry:
        return Meaning(Column("defense", entry), is_guess=True)
    parts = re.fullmatch(
        r"(damage_against|damage_taken|shot_cost|[a-z]+)(_?[.:]_?|_)(?:vs\.?_|against_)?(.+)", words
    )
    # "Bonus damage" and "Cost per hit" name no tag and no resource.
    if not parts or parts[3] in _NO_ENTRY or parts[3].startswith("per_"):
        return None
    key = "defense" if parts[1] in ("armor", "armour") else _KEYS.get(parts[1], parts[1])
    if key == "damage" and parts[2] == "_" and parts[3] not in _DAMAGE_TYPES:
        return None
    return Meaning(Column(key, parts[3])) if key in (*_MAPPINGS, "resistance") else None
