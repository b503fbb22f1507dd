"""Finds the template that gave a stat its value, which is often one of a unit's parents."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from matchups.importers.zero_ad.ability_stats import status_path
from matchups.importers.zero_ad.components import stats_of
from matchups.importers.zero_ad.templates import Template
from matchups.notation import StatPlace

_OF_HEALING = {"heals.rate": "Heal/Health", "heals.range": "Heal/Range"}
_OF_A_STATUS = {"seconds": "Duration", "damage_per_second": "Damage"}


class Origins(NamedTuple):
    """What each unit was made from, by its id."""

    templates: Mapping[str, Template]
    weapons: Mapping[str, Mapping[str, str]]
    """Our ids of its weapons, by the path of each attack."""
    aura_files: Mapping[str, list[str]]
    """The file behind each of its auras, in order."""

    def find_stat(self, kind: str, record_id: str, stat: str) -> StatPlace:
        if stat.startswith("auras."):
            number = int(stat.split(".")[1])
            return StatPlace(self.aura_files[record_id][number - 1])
        if kind == "units":
            template = self.templates[record_id]
            attack = ""
        else:
            template, attack = self._attack(record_id)
        path = _path_of(template, attack, stat)
        part = template[path]
        if not part:
            return StatPlace(template.file)
        return StatPlace(part.file, _line_of(part, path))

    def _attack(self, weapon_id: str) -> tuple[Template, str]:
        """The template that has this weapon, and the weapon's path in it."""
        return next(
            (self.templates[unit_id], attack)
            for unit_id, weapons in self.weapons.items()
            for attack, name in weapons.items()
            if weapon_id in (name, f"{name}.plain")
        )


def _path_of(template: Template, attack: str, stat: str) -> str:
    """The path of the element that holds a stat of the unit, or of this attack. Empty if there is none."""
    key, _, entry = stat.partition(".")
    if key == "on_hit":
        return f"{status_path(template, attack)}/{_OF_A_STATUS.get(entry, 'Modifiers')}"
    paths = {found.key: path for path, found in stats_of(template).items() if found.attack == attack}
    return (paths | _OF_HEALING).get(stat, "")


def _line_of(part: Template, path: str) -> int | None:
    """The element's line, if its file is a loose one that has the value itself, and no sum that gives it."""
    try:
        elements = _elements_at(Path(part.file).read_bytes(), path)
    except (OSError, ValueError, LookupError, expat.ExpatError):
        return None
    if len(elements) != 1:
        return None
    (element,) = elements
    return element.line if "".join(element.texts).strip() == part.text else None


class _Element(NamedTuple):
    line: int
    texts: list[str]


def _elements_at(content: bytes, path: str) -> list[_Element]:
    parser = expat.ParserCreate()
    open_tags: list[str] = []
    elements = []

    def is_there() -> bool:
        return "/".join(open_tags[1:]) == path

    def start(tag: str, _: object) -> None:
        open_tags.append(tag)
        if is_there():
            elements.append(_Element(parser.CurrentLineNumber, []))

    def text(characters: str) -> None:
        if is_there():
            elements[-1].texts.append(characters)

    parser.StartElementHandler = start
    parser.CharacterDataHandler = text
    parser.EndElementHandler = lambda _: open_tags.pop()
    parser.Parse(content, True)
    return elements
