"""Lays records out as YAML that a person would like to edit: by side and kind, in a stable order."""

import re
from collections import defaultdict
from typing import Any

import yaml

from matchups import limits
from matchups.english import plural
from matchups.importers.records import Imported, Records
from matchups.names import slug, unique_slugs
from matchups.schema.for_editors import editor_hint, schema_files
from matchups.schema.records import FORMAT

# A value takes three bytes or more, so a file of this size is within the limits on both.
_MOST_BYTES = min(limits.FILE_BYTES, 3 * limits.YAML_VALUES) - 1_000


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _number(dumper: _Dumper, value: float) -> yaml.Node:
    """Writes a number with no exponent, and not with three decimals, which could be read as thousands."""
    text = f"{value:.9f}".rstrip("0") if abs(value) < 0.001 else repr(value)
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        text += "0"
    return dumper.represent_scalar("tag:yaml.org,2002:float", text)


_Dumper.add_representer(float, _number)


def data_files(game: Imported, title: str | None) -> dict[str, bytes]:
    """The content of each file, by its path in the data folder."""
    files = schema_files()
    for path, records in _records_by_file(game).items():
        hint = editor_hint(path.partition("/")[0])
        for number, entries in enumerate(_in_parts(records), 1):
            part_path = path if number == 1 else path.replace(".yaml", f".{number}.yaml")
            files[part_path] = "\n".join([hint, *entries])
    files["game.yaml"] = _settings_text(game, title)
    return {path: text.encode() for path, text in sorted(files.items())} | dict(game.files)


def _records_by_file(game: Imported) -> dict[str, Records]:
    """Units go in a file for their side and kind, and weapons in one for the side that carries them."""
    units = _without_none(game.units)
    sides = unique_slugs(sorted(map(_side, units.values())), taken=["shared"])
    by_file: dict[str, Records] = defaultdict(dict)
    for name in sorted(units, key=lambda name: (float(units[name].get("level", 0)), name)):
        by_file[_unit_file(units[name], sides)][name] = units[name]
    carriers = _sides_by_weapon(units, sides)
    for name, weapon in sorted(_without_none(game.weapons).items()):
        side = carriers[name].pop() if len(carriers[name]) == 1 else "shared"
        by_file[f"weapons/{side}.yaml"][name] = weapon
    if game.upgrades:
        by_file["upgrades/upgrades.yaml"] = _without_none(game.upgrades)
    return by_file


def _side(unit: dict[str, Any]) -> str:
    return str(unit.get("side", ""))


def _unit_file(unit: dict[str, Any], side_slugs: dict[str, str]) -> str:
    kinds = slug(plural(str(unit.get("kind") or "unit")))
    has_sides = any(side_slugs)
    return f"units/{side_slugs[_side(unit)]}-{kinds}.yaml" if has_sides else f"units/{kinds}.yaml"


def _sides_by_weapon(units: Records, side_slugs: dict[str, str]) -> dict[str, set[str]]:
    carriers = defaultdict(set)
    for unit in units.values():
        for weapon in unit.get("weapons", ()):
            # A weapon that is written out in its unit, and not named by id, stays there.
            if isinstance(weapon, str):
                carriers[weapon].add(side_slugs[_side(unit)])
    return carriers


def _settings_text(game: Imported, title: str | None) -> str:
    settings = {"format": FORMAT} | game.settings
    if title:
        settings["title"] = title
    return f"{editor_hint('game')}\n{_dump(_given(settings))}"


def _in_parts(records: Records) -> list[list[str]]:
    """The text of each record, in as many files as the loader's limits call for."""
    parts: list[list[str]] = [[]]
    size = 0
    for name, record in records.items():
        entry = _dump({name: record})
        length = len(entry.encode()) + 1
        if parts[-1] and size + length > _MOST_BYTES:
            parts.append([])
            size = 0
        parts[-1].append(entry)
        size += length
    return parts


def _without_none(records: Records) -> Records:
    return {name: _given(record) for name, record in records.items()}


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _dump(value: dict[str, Any]) -> str:
    return yaml.dump(
        value, Dumper=_Dumper, default_flow_style=None, sort_keys=False, allow_unicode=True, width=100
    )
