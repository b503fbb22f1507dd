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
    """Never with an exponent, nor with three decimals, which the loader may take for thousands."""
    text = f"{value:.9f}".rstrip("0") if abs(value) < 0.001 else repr(value)
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        text += "0"
    return dumper.represent_scalar("tag:yaml.org,2002:float", text)


_Dumper.add_representer(float, _number)


def data_files(game: Imported, title: str | None) -> dict[str, bytes]:
    """The content of each file, by its path in the data folder."""
    units, weapons = _without_none(game.units), _without_none(game.weapons)
    sides = unique_slugs(sorted(str(unit.get("side", "")) for unit in units.values()), taken=["shared"])
    groups: dict[str, Records] = defaultdict(dict)
    carriers = defaultdict(set)
    for name, unit in sorted(units.items(), key=lambda item: (float(item[1].get("level", 0)), item[0])):
        side = sides[str(unit.get("side", ""))]
        kinds = slug(plural(str(unit.get("kind") or "unit")))
        groups[f"units/{side}-{kinds}.yaml" if any(sides) else f"units/{kinds}.yaml"][name] = unit
        for weapon in unit.get("weapons", ()):
            if isinstance(weapon, str):
                carriers[weapon].add(side)
    for name, weapon in sorted(weapons.items()):
        groups[f"weapons/{carriers[name].pop() if len(carriers[name]) == 1 else 'shared'}.yaml"][name] = (
            weapon
        )

    if game.upgrades:
        groups["upgrades/upgrades.yaml"] = _without_none(game.upgrades)
    files = schema_files()
    for path, records in groups.items():
        for number, entries in enumerate(_in_parts(records), 1):
            part = path if number == 1 else path.replace(".yaml", f".{number}.yaml")
            files[part] = "\n".join([editor_hint(path.partition("/")[0]), *entries])
    settings = {"format": FORMAT} | game.settings | ({"title": title} if title else {})
    files["game.yaml"] = (
        f"{editor_hint('game')}\n{_dump({k: v for k, v in settings.items() if v is not None})}"
    )
    return {path: text.encode() for path, text in sorted(files.items())} | dict(game.files)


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
    return {name: {k: v for k, v in record.items() if v is not None} for name, record in records.items()}


def _dump(value: dict[str, Any]) -> str:
    return yaml.dump(
        value, Dumper=_Dumper, default_flow_style=None, sort_keys=False, allow_unicode=True, width=100
    )
