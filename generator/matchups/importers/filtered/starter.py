"""Writes a filter to start from. Wherever it would have to guess, it has a TODO, which jq refuses."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from matchups.decoding import printable
from matchups.importers.filtered.paths import entries_of, jq_path, jq_step
from matchups.importers.filtered.survey import Fields, Table, fields_of, likeliest_units, records_in

_INTRODUCTION = """\
# This jq program turns your JSON into the data format of Matchups. See "JSON of any shape" in the manual.
#
# Matchups stops at each TODO until you settle it:
#   key: TODO       Replace TODO with the value, such as .cooldown or (.cooldown_ms / 1000).
#   (TODO): .key    Replace (TODO) with our key for this value, or delete the line if no fight needs it.

def as_id: tostring | ascii_downcase | gsub("[^a-z0-9_]+"; "-") | ltrimstr("-") | rtrimstr("-");

# As from_entries, but a unit never replaces another that has the same id.
def by_id: reduce .[] as $unit ({};
  if has($unit.key) then error("two units have the id \\($unit.key)") else .[$unit.key] = $unit.value end);
"""
_KNOWN_KEYS = {
    "name": ("name",),
    "hit_points": ("hit_points", "hitpoints", "hp", "health"),
    "damage": ("damage",),
    "range": ("range",),
}
"""The keys of the input that certainly mean one of ours."""
_SUGGESTIVE = {
    "name": "name|title|label",
    "hit_points": "hp|health|hit_?points|life",
    "cost": "cost|price",
    "damage": "damage|dmg|^attack$",
    "reload": "reload|cooldown|interval|rate|delay",
    "range": "range|reach",
}
"""Patterns of the keys that are worth suggesting for one of ours."""
_HINTS = {
    "extends|inherits?|parent|base": "For inheritance, see the manual.",
    ".*bonus.*": "Perhaps a weapon's 'bonus', which maps tags to damage.",
    "(move_?)?speed": "Perhaps speed_per_second.",
}
_SAMPLES = 3
_LONGEST_SAMPLE = 60


def starter_filter(value: Any) -> str:
    """The text of a filter for the parsed JSON of a file, or for a mapping of such values by path."""
    table = likeliest_units(value)
    if not table:
        return f"{_INTRODUCTION}\n# No records were found in {_samples([value])}\n{{units: TODO}}\n"
    way, around = _way_to(table)
    fields = fields_of(table.records)
    unit_id = _id_of(table, fields)
    unit = [*_unit_lines(fields, len(table.records)), *around]
    lines = [
        f"# Records found this way: {len(table.records):,}.",
        *way,
        f"| {{key: ({unit_id} | as_id), value: {{",
        *_indented(unit),
        "}}",
    ]
    return "\n".join([_INTRODUCTION, "{units: [", *_indented(lines), "] | by_id}", ""])


def _way_to(table: Table) -> tuple[list[str], list[str]]:
    """The lines that lead to each record, and a TODO for all that they pass by."""
    way = [". as $all"]
    around: list[str] = []
    variable = "$all"
    for depth, step in enumerate(table.way, 1):
        is_last = depth == len(table.way)
        if step.key is not None:
            if depth > 1:
                variable = f"$level{depth}"
                way.append(f"| . as {variable}")
            way.append(f"| {jq_path((step.key,))}")
            around += _open_lines(_beside(step.key, step.containers), variable)
        elif all(isinstance(container, list) for container in step.containers):
            way.append("| .[]")
        elif is_last:
            way.append("| to_entries[] | .key as $id | .value")
        else:
            way.append(f"| to_entries[] | .key as $key{depth} | .value")
            keys = [key for container in step.containers for key, _ in entries_of(container)]
            around.append(f"(TODO): $key{depth},  # {_samples(keys)}.")
    if sum(map(len, table.way[-1].containers)) > len(table.records):
        way.append("| TODO  # Some entries are not records. Write 'objects' to leave them out.")
    if around:
        around.insert(0, "# These lie outside the unit's own record.")
    return way, around


def _beside(key: str, mappings: list[dict[str, Any]]) -> Fields:
    fields: Fields = {}
    for mapping in mappings:
        for other, value in mapping.items():
            if other != key:
                fields.setdefault((other,), []).append(value)
    return fields


def _id_of(table: Table, fields: Fields) -> str:
    """The jq expression for a unit's id. It takes the key `id` out of `fields`, if it uses that."""
    if any(isinstance(container, dict) for container in table.way[-1].containers):
        return "$id"
    for key in ("id", "name"):
        if len(set(map(str, fields.get((key,), ())))) == len(table.records):
            if key == "id":
                del fields[key,]
            return jq_step(key)
    return "TODO"


def _unit_lines(fields: Fields, count: int) -> list[str]:
    """The lines that make a unit from one of `count` records.

    Each step takes the fields that it accounts for out of `fields`, and the rest become TODOs at the end.
    """
    lines = [_required("name", fields, count), _required("hit_points", fields, count), _cost(fields)]
    weapon_keys = next((keys for keys, values in fields.items() if _are_weapons(values)), None)
    if weapon_keys is None:
        weapon = ["{", *_indented(_weapon_lines(fields, count)), "}"]
    else:
        weapon = _listed_weapon_lines(weapon_keys, records_in(fields.pop(weapon_keys)))
    return [*lines, "weapons: [", *_indented(weapon), "],", *_open_lines(fields)]


def _listed_weapon_lines(keys: tuple[str, ...], weapons: list[dict[str, Any]]) -> list[str]:
    """The lines that make a weapon from each record in the list that these keys lead to."""
    fields = fields_of(weapons)
    lines = ["name: .name,"] if fields.pop(("name",), None) else []
    lines += _weapon_lines(fields, len(weapons))
    lines += _open_lines(fields)
    if keys[-1].lower() == "weapons":
        start = f"({jq_path(keys)} // [])[] | {{"
    else:
        start = f"TODO | {{  # Each of the unit's weapons. Perhaps ({jq_path(keys)} // [])[]"
    return [start, *_indented(lines), "}"]


def _are_weapons(values: list[Any]) -> bool:
    keys = {key for record in records_in(values) for key in record}
    return sum(any(_suggests(stat, key) for key in keys) for stat in ("damage", "reload", "range")) > 1


def _weapon_lines(fields: Fields, count: int) -> list[str]:
    # Nothing says whether a time is in seconds, milliseconds or ticks.
    reload = f"reload: TODO,  # In seconds.{_suggestions('reload', fields)}"
    fields.pop(("reload",), None)
    return [_required("damage", fields, count), reload, _required("range", fields, count)]


def _required(stat: str, fields: Fields, count: int) -> str:
    """The line for a stat that every record must have: its key if that is certain, or else a TODO."""
    known = [keys for keys in fields if len(keys) == 1 and keys[0].lower() in _KNOWN_KEYS[stat]]
    if len(known) != 1:
        return f"{stat}: TODO,  # Required.{_suggestions(stat, fields)}"
    values = fields.pop(known[0])
    if len(values) < count:
        remark = f"{jq_path(known[0])} is in only {len(values):,} of {count:,} records"
        return f"{stat}: TODO,  # {remark}: {_samples(values)}"
    return f"{stat}: {jq_path(known[0])},  # {_samples(values)}"


def _cost(fields: Fields) -> str:
    line = f"cost: TODO,  # By resource, such as {{gold: .price}}.{_suggestions('cost', fields)}"
    fields.pop(("cost",), None)
    return line


def _suggests(stat: str, key: str) -> bool:
    return bool(re.search(_SUGGESTIVE[stat], key, re.IGNORECASE))


def _suggestions(stat: str, fields: Fields) -> str:
    likely = (keys for keys in fields if any(_suggests(stat, key) for key in keys))
    return "".join(f" Perhaps {jq_path(keys)}: {_samples(fields[keys])}." for keys in islice(likely, 2))


def _open_lines(fields: Fields, variable: str = "") -> Iterator[str]:
    """A TODO for each field that no other line accounts for."""
    for keys, values in fields.items():
        path = variable + "".join(map(jq_step, keys)) if variable else jq_path(keys)
        hints = [hint for pattern, hint in _HINTS.items() if re.fullmatch(pattern, keys[-1], re.IGNORECASE)]
        yield " ".join([f"(TODO): {path},  # {_samples(values)}.", *hints])


def _samples(values: list[Any]) -> str:
    """A few of the values on one line, which never ends in the backslash that would continue a comment."""
    texts = dict.fromkeys(json.dumps(value, ensure_ascii=False) for value in values[:100])
    shortened = [
        text if len(text) <= _LONGEST_SAMPLE else f"{text[:_LONGEST_SAMPLE]}..."
        for text in islice(texts, _SAMPLES)
    ]
    return printable(", ".join(shortened))


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
