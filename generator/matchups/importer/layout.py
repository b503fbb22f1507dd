"""Lays records out as YAML that a person would like to edit: by side and kind, in a stable order."""

from collections import defaultdict
from typing import Any

import yaml

from matchups.importer.convert import Converted, Records
from matchups.loader.json_schema import editor_hint, schema_files
from matchups.loader.schema import FORMAT
from matchups.names import unique_slugs
from matchups.resources import BUNDLED_GAME
from matchups.wording.plurals import plural

_CREDIT = "Total Annihilation is by Cavedog Entertainment. Figures and names come from the game's files."
_MOD_CREDIT = (
    "Figures and names come from the mod's files and are the work of its authors. "
    "Total Annihilation is by Cavedog Entertainment."
)
_RULES = """\
rules:
  ticks_per_second: 30
  hurt_slowdown_percent: 20
  veterancy: {levels: 5, damage_percent: 6, armor_percent: 4, reload_percent: 6}
  pierces_closed_from: 30000
"""


def data_files(game: Converted, title: str, *, is_mod: bool) -> dict[str, bytes]:
    """By their path in the data folder."""
    sides = unique_slugs(sorted(unit.get("side", "") for unit in game.units.values()), taken=["shared"])
    groups: dict[str, Records] = defaultdict(dict)
    carriers = defaultdict(set)
    for name, unit in sorted(game.units.items(), key=lambda item: (item[1].get("level", 0), item[0])):
        side = sides[unit.get("side", "")]
        groups[f"units/{side}-{plural(unit['kind'])}.yaml"][name] = unit
        for weapon in unit.get("weapons", ()):
            carriers[weapon].add(side)
    for name, weapon in sorted(game.weapons.items()):
        groups[f"weapons/{carriers[name].pop() if len(carriers[name]) == 1 else 'shared'}.yaml"][name] = (
            weapon
        )

    files = schema_files()
    for path, records in groups.items():
        entries = [_dump({name: record}, None) for name, record in records.items()]
        files[path] = "\n".join([editor_hint(path.partition("/")[0]), *entries])
    settings = {"format": FORMAT, "title": title, "credit": _MOD_CREDIT if is_mod else _CREDIT}
    files["game.yaml"] = f"{editor_hint('game')}\n{_dump(settings, False)}costs: [metal, energy]\n{_RULES}"
    files["pages/method.md"] = (BUNDLED_GAME / "pages" / "method.md").read_text(encoding="utf-8")
    return {path: text.encode() for path, text in sorted(files.items())}


def _dump(value: dict[str, Any], flow: bool | None) -> str:
    return yaml.safe_dump(value, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=100)
