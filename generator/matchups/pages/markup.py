"""Pieces of HTML that are too numerous to go through a template. Users' text is escaped here."""

import json
import re
from typing import Any

from markupsafe import Markup, escape

from matchups.pages import addresses
from matchups.roster import Roster, Unit

_SIDE_COLOURS = 8
_ICONS = {
    "commander": "commander|hero|king|leader",
    "hover": "hover",
    "aircraft": "air|plane|fly|flier",
    "submarine": "submarine",
    "ship": "ship|boat|naval",
    "walker": "bot$|mech|walker|infantry|soldier|archer",
    "vehicle": "vehicle|tank|siege|cavalry|artillery",
    "defence": "defen[cs]e|turret|tower",
    "factory": "factory|barracks",
    "building": "building|structure",
    "mine": "mine",
}
_LAYER_ICONS = {"land": "other", "air": "aircraft", "surface": "ship", "underwater": "submarine"}


def script_data(value: Any) -> Markup:
    """JSON that no name can break out of, inside a script element or in a script file."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False, allow_nan=False)
    return Markup(text.replace("<", "\\u003c"))


class UnitMarkup:
    def __init__(self, roster: Roster) -> None:
        units = roster.units.values()
        self.side_class = {side: f"s{number % _SIDE_COLOURS}" for number, side in enumerate(roster.sides)}
        self.badge = {unit.id: f"u i-{_icon(unit)} {self.side_class[unit.side]}" for unit in units}
        self._labels = {name: str(escape(label)) for name, label in roster.labels.items()}
        self.filters = {unit.id: _filter_attributes(unit) for unit in units}

    def link(self, unit: Unit, root: str) -> Markup:
        address = root + addresses.unit_page(unit.id)
        return Markup(f'<a class="{self.badge[unit.id]}" href="{address}">{self._labels[unit.id]}</a>')


def _icon(unit: Unit) -> str:
    return next(
        (icon for icon, words in _ICONS.items() if re.search(words, unit.kind)), _LAYER_ICONS[unit.layer]
    )


def _filter_attributes(unit: Unit) -> Markup:
    level = "" if unit.level is None else unit.level
    return Markup('data-side="{}" data-kind="{}" data-level="{}"').format(unit.side.lower(), unit.kind, level)
