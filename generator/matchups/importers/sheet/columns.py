"""Knows the headings that are read without asking, and their measures. The manual prints these lists."""

import re
from functools import cache
from typing import NamedTuple, get_origin

from matchups.ability_stats import split_stat
from matchups.roster import ABILITIES, ANY_TYPE, DECLARED_ABILITY_STATS, DECLARED_STATS, keys_measured_in
from matchups.schema.records import UnitRecord, WeaponRecord
from matchups.stats import FACTOR, Measure

SYNONYMS = {
    "name": ("unit", "unit name"),
    "hit_points": ("hp", "health", "hitpoints", "max hp", "max health"),
    "damage": ("attack", "dmg", "attack damage"),
    "reload": ("cooldown", "reload time", "attack cooldown"),
    "range": ("attack range",),
    "defense": ("defence",),
    "armor": ("armour",),
    "shield": ("shields",),
    "side": ("faction", "race"),
    "level": ("tier",),
    "sight": ("line of sight",),
    "cost": ("price",),
}
RESOURCES = "credits", "energy", "food", "gas", "gold", "lumber", "metal", "minerals", "stone", "wood"
DAMAGE_TYPES = "blunt", "crush", "fire", "hack", "magic", "melee", "physical", "pierce", "slash"
IGNORED = "comment", "icon", "image", "link", "note", "portrait", "remark", "url", "version"
PERCENT = 0.01
_IN_PERCENT = "%", "percent"
CHANGE = re.compile(r"(add|multiply|set)[.: ]+(.+)")
"""A heading in a table of upgrades, such as add.damage: an operation and a stat."""

_KEY_OF_SYNONYM = {word.replace(" ", "_"): key for key, words in SYNONYMS.items() for word in words}
_UNIT_FIELDS = {key: field for key, field in UnitRecord.model_fields.items() if key != "weapons"}
_FIELDS = WeaponRecord.model_fields | _UNIT_FIELDS
_MAPPINGS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is dict} | {"resistance"}
# These mappings may also be one number, for every damage type.
_ONE_OR_BY_TYPE = "damage", "defense", "damage_taken", "resistance", "resistance_levels"
_ONLY_IN_SHEETS = "id", "weapon", "bonus", "speed_per_second", "attacks_per_second", "first_hit_bonus"
_ABILITY_KEYS = (*DECLARED_ABILITY_STATS, "on_hit.slow", "on_hit.stun_seconds")
_ABILITY_HEADING = re.compile(r"(heals|auras?|summons|on_hit)(?:_?[.:]_?|_)((?<=[.:])\d\d?\.)?(.+)")
_SAME_STAT = {
    "first_hit_bonus": "first_hit_factor",
    "speed_per_second": "speed",
    "attacks_per_second": "reload",
    "resistance": "damage_taken",
}

LISTS = {key for key, field in _FIELDS.items() if get_origin(field.annotation) is list} - {"auras"}
FLAGS = {key for key, field in _FIELDS.items() if field.annotation is bool} | {"on_hit.stun", "on_hit.stacks"}
TEXTS = {key for key, field in _FIELDS.items() if field.annotation is str} | {
    "id",
    "weapon",
    "layer",
    "armor",
    "effect",
    "summons.unit",
    "auras.affects",
}

_TIMES = ("on_hit.stun_seconds", *keys_measured_in(Measure.TIME))
_DISTANCES = keys_measured_in(Measure.DISTANCE)
_POINTS = keys_measured_in(Measure.POINTS, Measure.ARMOR)
_RATES = ("speed_per_second", "attacks_per_second", *keys_measured_in(Measure.PER_SECOND))
_SHARES = ("resistance", "on_hit.slow", "first_hit_bonus", *keys_measured_in(Measure.SHARE))
_FACTORS = [key for key, stat in DECLARED_STATS.items() if stat.holds == FACTOR]
_MULTIPLIERS = "multiply", "damage_taken", *_FACTORS
_SHARES_AND_MULTIPLIERS = frozenset({*_SHARES, *_MULTIPLIERS})
_SECONDS_IN = {"s|secs?|seconds?": 1, "ms|msecs?|milliseconds?": 0.001, "mins?|minutes?": 60}
_SECONDS_PER = {r"\w* ?(/|per )(s|sec|second)|mps": 1, r"\w* ?(/|per )(min|minute)|rpm": 60}


class Column(NamedTuple):
    """A key of the data format, which a column can hold."""

    key: str
    entry: str = ""
    """The entry within a mapping, as gold is in cost.gold, or within an ability, as rate is in heals.rate."""

    @property
    def stat_name(self) -> str:
        """As an upgrade names it."""
        return self.key if self.entry in ("", ANY_TYPE, self.key) else f"{self.key}.{self.entry}"

    @property
    def written(self) -> str:
        """As a heading. A row mostly has one aura, so that is in the singular."""
        return re.sub(r"^auras\b", "aura", self.stat_name)

    @property
    def declared(self) -> str:
        """The key that says what kind of value it holds, such as cost or heals.rate."""
        return split_stat(self.stat_name)[0] if self.key in ABILITIES else self.key

    @property
    def is_addition(self) -> bool:
        return self.declared in ("add", "auras.add", "on_hit.add")

    @property
    def measured_like(self) -> str:
        """The key in whose measure its numbers are. That of add.cost.gold is cost."""
        if self.is_addition or self.key == "set":
            key, _ = split_stat(self.entry.rpartition("add.")[2])
            return key
        return self.declared

    @property
    def is_multiplier(self) -> bool:
        """Whether a 1 in it changes nothing, so that +20% is 1.2."""
        return self.measured_like in _MULTIPLIERS and not self.is_addition

    @property
    def is_proportion(self) -> bool:
        """Whether it holds shares or multipliers, or amounts that are added to those."""
        return self.measured_like in _SHARES_AND_MULTIPLIERS

    @property
    def is_weapons(self) -> bool:
        return self.key not in (*_UNIT_FIELDS, "id", "resistance", "speed_per_second")

    @property
    def stat(self) -> "Column":
        """The stat that this key gives. For example, attacks_per_second gives the reload."""
        if self == Column("on_hit", "slow"):
            return Column("on_hit", "multiply.speed")
        return self._replace(key=_SAME_STAT.get(self.key, self.key))


class Meaning(NamedTuple):
    """The key that a column fills, and what its numbers are multiplied by on the way."""

    column: Column
    scale: float = 1
    is_in_ticks: bool = False
    """Its times count the game's ticks, and not seconds."""


class Amount(NamedTuple):
    """A number as a cell writes it, and what it means."""

    digits: str
    meaning: Meaning
    offset: float = 0
    """Added after scaling, as +20% is a multiplier of 1.2."""
    is_bare: bool = False
    """Neither its cell nor its column gives it a measure."""


class Heading(NamedTuple):
    words: str
    """In lower case, with underscores between them."""
    measure: str
    """Such as ms, in "Cooldown (ms)"."""


def split_heading(heading: str) -> Heading:
    name = heading.strip()
    measure = ""
    if match := re.fullmatch(r"(.+?) *[(\[](?:in )?(.+)[)\]]", name):
        name, measure = match.groups()
    elif match := re.fullmatch(r"(?i)(.+?)(?:[ _]per[ _]|/)(s|sec|second|min|minute)", name):
        name = match[1]
        measure = f"/{match[2]}"
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return Heading(re.sub(r"[\s_-]+", "_", parted.lower()), measure.lower())


@cache
def says_percent(heading: str) -> bool:
    return split_heading(heading).measure in _IN_PERCENT


def is_ignored(heading: str) -> bool:
    return heading.lower().strip("_$").removesuffix("s") in IGNORED


def meaning_of(heading: str) -> Meaning | None:
    """What a heading means, or a key that game.yaml gives to one. None if it is not known for certain."""
    if heading.lower().startswith("figures."):
        return Meaning(Column("figures", heading.partition(".")[2].strip().lower()))
    words, measure = split_heading(heading)
    if words in ("attacks", "shots") and measure:
        words = "attacks_per_second"
    if (
        measure in ("/s", "/sec", "/second")
        and (rate := _column_called(f"{words}_per_second"))
        and rate.key in ABILITIES
    ):
        # These words are part of the key, as in on_hit.damage_per_second.
        return Meaning(rate)
    column = _column_called(words)
    if not column or not measure:
        return column and Meaning(column)
    if column == Column("cost", "cost") and measure in RESOURCES:
        return Meaning(Column("cost", measure))
    return in_measure(column, measure)


def _column_called(words: str) -> Column | None:
    key = _KEY_OF_SYNONYM.get(words, words)
    if key == "cost":
        return Column("cost", "cost")
    if key in ("aura", "auras", "summons"):
        # Its cells say all in a few words, such as "+15% damage".
        return Column("summons" if key == "summons" else "auras")
    if ability := _ABILITY_HEADING.fullmatch(words):
        return _column_of_ability(*ability.groups(""))
    if key in _ONE_OR_BY_TYPE:
        return Column(key, ANY_TYPE)
    if key in _ONLY_IN_SHEETS or key in _FIELDS.keys() - _MAPPINGS - ABILITIES.keys():
        return Column(key)
    if dotted := re.fullmatch(r"(\w+?)_?[.:]_?([^.]+)", words):
        key = "defense" if dotted[1] in ("armor", "armour", "defence") else dotted[1]
        return Column(key, dotted[2]) if key in _MAPPINGS else None
    return _column_in_words(words)


def _column_of_ability(ability: str, aura_number: str, rest: str) -> Column | None:
    """The key for a heading such as heals.rate, aura.2.range or on_hit.multiply.speed."""
    key = "auras" if ability == "aura" else ability
    if aura_number and key != "auras":
        return None
    number = "" if aura_number == "1." else aura_number
    change = re.fullmatch(r"(add|multiply)[.:_]+(.+)", rest)
    if change and f"{key}.{change[1]}" in _ABILITY_KEYS:
        stat = changed_stat(change[2])
        return Column(key, f"{number}{change[1]}.{stat}") if stat else None
    is_known = f"{key}.{rest}" in _ABILITY_KEYS and rest not in ("add", "multiply")
    return Column(key, number + rest) if is_known else None


def changed_stat(words: str) -> str:
    """The stat that an aura or a hit changes, for words such as armor or hp. Empty if they are not known."""
    column = _column_called(re.sub("armou?r", "defense", words))
    return column.stat_name if column else ""


def _column_in_words(words: str) -> Column | None:
    """The key for a heading such as "Gold cost", "Pierce armor" or "Bonus vs cavalry"."""
    resource = words.removesuffix("_cost").removeprefix("cost_")
    if resource in RESOURCES:
        return Column("cost", resource)
    if bonus := re.fullmatch(r"bonus_(?:vs\.?|against)_([^.]+)", words):
        return Column("bonus", bonus[1])
    damage_type, _, stat = words.partition("_")
    if damage_type in DAMAGE_TYPES and stat == "damage":
        return Column("damage", damage_type)
    if damage_type in DAMAGE_TYPES and stat in ("armor", "armour", "defense", "defence"):
        return Column("defense", damage_type)
    return None


def in_measure(column: Column, measure: str) -> Meaning | None:
    """What a number in this measure means. None for a measure that does not fit the column."""
    key = column.declared
    if column.is_proportion:
        return Meaning(column, PERCENT) if measure in _IN_PERCENT else None
    if column.is_addition and measure in _IN_PERCENT:
        # Its cells are read as percentages, which multiply.
        return Meaning(column)
    if key in ("auras.add", "on_hit.add"):
        return _added_in_measure(column, measure)
    if key in ("speed", *_RATES):
        rate = Column("speed_per_second") if column.key == "speed" else column
        seconds = _matching(_SECONDS_PER, measure)
        return Meaning(rate, 1 / seconds) if seconds else None
    if key in _TIMES and re.fullmatch("ticks?|frames?", measure):
        return Meaning(column, is_in_ticks=True)
    if key in _TIMES:
        seconds = _matching(_SECONDS_IN, measure)
        return Meaning(column, seconds) if seconds else None
    is_distance = key in _DISTANCES and re.fullmatch("tiles?|m|metres|meters|elmos|px|cells", measure)
    is_points = key in _POINTS and measure in ("hp", "points", "pts", "dmg")
    return Meaning(column) if is_distance or is_points or measure == column.entry else None


def _added_in_measure(column: Column, measure: str) -> Meaning | None:
    """What an ability adds to a stat is in a measure of that stat."""
    path, _, stat = column.entry.partition("add.")
    changed = _column_called(stat)
    meaning = in_measure(changed, measure) if changed else None
    if not meaning:
        return None
    return meaning._replace(column=Column(column.key, f"{path}add.{meaning.column.stat_name}"))


def _matching(values: dict[str, float] | dict[str, int], measure: str) -> float | None:
    return next((value for pattern, value in values.items() if re.fullmatch(pattern, measure)), None)


def with_measure_of(heading: str, meaning: Meaning) -> Meaning:
    """A heading such as "Delay (ms)" or delay_ms keeps its measure when game.yaml says what it holds."""
    words, measure = split_heading(heading)
    if meaning != Meaning(meaning.column):
        return meaning
    return in_measure(meaning.column, measure or words.rpartition("_")[2]) or meaning
