"""A unit's link, icon and filter attributes, escaped once for the many rows that repeat them."""

import json
import re
from typing import Any

from markupsafe import Markup

from matchups.pages import addresses
from matchups.roster import Roster, Unit
from matchups.wording.units import search_words

_SIDE_COLOURS = 8
_ICONS = {
    "commander": "commander|hero|king|leader",
    "hover": "hover",
    "aircraft": "air|plane|fly|flier",
    "submarine": "submarine",
    "ship": "ship|boat|naval",
    "walker": "bot$|mech|walker|infantry|soldier|archer",
    "vehicle": "vehicle|tank|siege|artillery",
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
        self.badge = {}
        for unit in units:
            mark = "" if unit.id in roster.playable else " no-build"
            self.badge[unit.id] = f"u{mark} i-{_icon(unit)} {self.side_class[unit.side]}"
        self._labels = roster.labels
        self.filters = {unit.id: _filter_attributes(unit) for unit in units}
        self._links: dict[tuple[str, str], Markup] = {}

    def link(self, unit: Unit, root: str) -> Markup:
        if (unit.id, root) not in self._links:
            parts = self.badge[unit.id], root + addresses.unit_page(unit.id), self._labels[unit.id]
            self._links[unit.id, root] = Markup('<a class="{}" href="{}">{}</a>').format(*parts)
        return self._links[unit.id, root]


def _icon(unit: Unit) -> str:
    return next(
        (icon for icon, words in _ICONS.items() if re.search(words, unit.kind)), _LAYER_ICONS[unit.layer]
    )


def _filter_attributes(unit: Unit) -> Markup:
    level = "" if unit.level is None else unit.level
    words = Markup(' data-words="{}"').format(found) if (found := search_words(unit)) else ""
    return Markup('data-side="{}" data-kind="{}" data-level="{}"{}').format(
        unit.side.lower(), unit.kind, level, words
    )
