"""What a column's heading means."""

import re
from typing import NamedTuple, get_origin

from matchups.roster import ANY_TYPE
from matchups.schema.records import UnitRecord, WeaponRecord

_SYNONYMS = {
    "name": "unit unit_name",
    "hit_points": "hp health hitpoints hit_pts life max_hp max_health",
    "damage": "attack dmg attack_damage",
    "reload": "cooldown reload_time attack_cooldown repeat_time attack_interval",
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
    "critical_chance": "crit_chance",
    "critical_factor": "crit_mult crit_multiplier",
    "squad": "squad_size",
}
_KEYS = {synonym: key for key, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_RESOURCES = {"food", "wood", "gold", "stone", "metal", "energy", "minerals", "gas", "lumber", "credits"}
# What a heading may hold that bears on a fight or a price, and the numbers that plainly do not.
_BEARING = re.compile(
    r"attack|atk|damage|dmg|dps|reload|cooldown|interval|rate\b|speed|range|reach|armou?r|defen[cs]e|resist|bonus"
    r"|\bhp|health|shield|regen|heal|crit|accura|dodge|evas|splash|aoe|target|\bair\b|fly|weapon|cost|price|mineral"
    r"|\bvs\b|against|squad|appl|affect|" + "|".join(_RESOURCES)
)
_HARMLESS = re.compile(
    r"(#|no|nr|row|index|year|page|pop|population|supply|xp|score|sort order|order|version)\.?"
)
# "Repair cost" and "Cost total" name no resource, and "Bonus damage" no tag.
_NO_ENTRY = re.compile(
    r"damage|type|class|total|sum|upgrades?|bonus|vs|max|min|supply|pop|population|repair|research|upkeep|maintenance"
    r"|ability|spell|mana|sell|shot|ammo|move|movement|time|per_.*"
)
# Keys that a heading may well mean. They are offered, and never taken unasked.
_GUESSES = {
    r"attack speed|fire rate|rate of fire": "attacks_per_second",
    r"^(rate|attack time)$": "reload",
    r"^(display name|title|label|key)$": "name",
    r"^(ground|melee|base) (attack|damage)$": "damage",
    r"accuracy": "hit_chance",
    r"^min (attack )?range$": "least_range",
    r"^splash radius$": "splash",
    r"^(train|build) time": "build_time",
}
_DAMAGE_TYPES = "melee", "pierce", "hack", "crush", "slash", "blunt", "magic", "physical", "fire"
_TIMES = "reload", "build_time", "wind_up", "burst_gap", "beam_time", "climb_time"
_SECONDS = dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1.0) | {
    "ms": 0.001,
    "milliseconds": 0.001,
}
_PLAIN_MEASURES = re.compile("tiles?|m|metres|meters|elmos|px|cells|hp|points|pts|dmg")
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
    "harms_by",
}


class Column(NamedTuple):
    key: str
    entry: str = ""
    """Within a mapping, as gold is in cost.gold."""

    @property
    def written(self) -> str:
        return self.key if self.entry in ("", ANY_TYPE, self.key) else f"{self.key}.{self.entry}"

    @property
    def is_weapons(self) -> bool:
        return self.key not in (*_UNIT, "id", "resistance", "speed_per_second")


class Meaning(NamedTuple):
    column: Column
    scale: float = 1


def _words(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", heading.strip()).lower())


def may_matter(heading: str, *, has_numbers: bool) -> bool:
    """Whether a column that is not understood may bear on a fight or a price."""
    words = re.sub(r"[_.]", " ", _words(heading))
    return bool(_BEARING.search(words) or (has_numbers and not _HARMLESS.fullmatch(words)))


def guess_at(heading: str) -> str:
    """A key to offer for it: that of its last part, as of stats.maxHealth or speed16. Empty if none."""
    last = re.sub(r"\d+$", "", _words(heading.rpartition(".")[2]))
    offered = (key for pattern, key in _GUESSES.items() if re.search(pattern, last.replace("_", " ")))
    plain = found.column.written if (found := meaning_of(last)) else ""
    return next(offered, "" if plain in ("kind", "targets", "bonus") else plain)


def is_bare_resource(heading: str) -> bool:
    return _words(heading) in _RESOURCES


def meaning_of(heading: str) -> Meaning | None:
    """A measure in brackets counts too, as in "Cooldown (ms)" and "Cost (gold)"."""
    name, measure = heading, ""
    if heading.lower().startswith("figures."):
        return Meaning(Column("figures", heading.partition(".")[2].strip().lower()))
    if found := re.fullmatch(
        r"(.+?) *[(\[](?:in )?(.+)[)\]]|(.+?)(?:[ _]per[ _]|/)(s|sec|second)", heading.strip(), re.IGNORECASE
    ):
        name, measure = found[1] or found[3], (found[2] or "/s").lower()
    if _words(name) in ("attacks", "shots", "hits") and measure == "/s":
        return Meaning(Column("attacks_per_second"))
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
    fits = (
        _PLAIN_MEASURES.fullmatch(measure)
        or measure == column.entry
        or (is_rate and column.key.endswith("regeneration"))
    )
    return (column, 1) if fits else None


def _plain_meaning(words: str) -> Meaning | None:
    key = _KEYS.get(words, _KEYS.get(words.replace("_", ""), words))
    if key in _RESOURCES:
        return Meaning(Column("cost", key))
    if key in ("cost", "defense", "damage", "damage_taken", "resistance"):
        return Meaning(Column(key, "cost" if key == "cost" else ANY_TYPE))
    if key in ("id", "weapon", "bonus", "speed_per_second", "attacks_per_second") or (
        key in _FIELDS and key not in _MAPPINGS
    ):
        return Meaning(Column(key))
    entry, _, last = words.rpartition("_")
    if last == "cost" and entry and not _NO_ENTRY.fullmatch(entry):
        return Meaning(Column("cost", entry))
    if last == "damage" and entry in _DAMAGE_TYPES:
        return Meaning(Column("damage", entry))
    if last in ("armor", "armour", "defense", "defence") and entry and "." not in entry:
        return Meaning(Column("defense", entry))
    parts = re.fullmatch(
        r"(damage_against|damage_taken|shot_cost|[a-z]+)(_?[.:]_?|_)(?:vs\.?_|against_)?(.+)", words
    )
    if not parts or _NO_ENTRY.fullmatch(parts[3]):
        return None
    key = "defense" if parts[1] in ("armor", "armour") else _KEYS.get(parts[1], parts[1])
    if key == "damage" and parts[2] == "_" and parts[3] not in _DAMAGE_TYPES:
        return None
    return Meaning(Column(key, parts[3])) if key in (*_MAPPINGS, "resistance") else None
