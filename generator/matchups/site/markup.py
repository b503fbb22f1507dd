"""Makes each unit's link, icon and filter attributes, escaped once for the many rows that repeat them."""

import json
import re
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from matchups.roles import roles_of
from matchups.roster import Roster, Unit
from matchups.site import addresses
from matchups.site.sides import sides_listing
from matchups.wording.labels import NOT_BUILDABLE, labels_of
from matchups.wording.search import job_words

_SIDE_COLOURS = 8
_LINK = Markup('<a class="{badge}" href="{address}">{picture}{label}</a>')
# For each icon, the words in a unit's kind that call for it. The first that fits is taken.
_ICONS = {
    "commander": "commander|hero|king|leader",
    "cavalry": "cavalry|horse",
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
_ROLE_ICONS = {
    **{role: role for role in ("commander", "factory", "defence", "mine", "builder", "scout", "raider")},
    **{role: role for role in ("artillery", "sniper", "anti-air", "bomber", "gunship", "melee", "ranged")},
    "artillery tower": "artillery",
    "siege": "artillery",
    "missile silo": "bomber",
    "crawling bomb": "mine",
    "fast melee": "melee",
    "fast ranged": "ranged",
}
_LAYER_ICONS = {"land": "other", "air": "aircraft", "surface": "ship", "underwater": "submarine"}


def script_data(value: Any) -> Markup:
    """JSON that no name can break out of, inside a script element or in a script file."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False, allow_nan=False)
    return Markup(text.replace("<", "\\u003c"))


class UnitMarkup:
    def __init__(self, roster: Roster, portraits: Mapping[str, str]) -> None:
        units = roster.units.values()
        self.side_class = {side: f"s{number % _SIDE_COLOURS}" for number, side in enumerate(roster.sides)}
        self.badge = {
            unit.id: f"{_badge_classes(roster, unit)} {self.side_class[unit.side]}" for unit in units
        }
        """The CSS classes that draw each unit's icon in its side's colour."""
        self._labels = labels_of(roster)
        self._portraits = portraits
        self.filters = {unit.id: _filter_attributes(roster, unit) for unit in units}
        self._links: dict[tuple[str, str], Markup] = {}

    def link(self, unit: Unit, root: str) -> Markup:
        if (unit.id, root) not in self._links:
            self._links[unit.id, root] = _LINK.format(
                badge=self.badge[unit.id],
                address=root + addresses.unit_page(unit.id),
                picture=self.thumbnail(unit, root),
                label=self._labels[unit.id],
            )
        return self._links[unit.id, root]

    def thumbnail(self, unit: Unit, root: str) -> Markup:
        source = self._portraits.get(unit.id)
        return Markup('<img src="{}" alt="" loading=lazy>').format(root + source) if source else Markup()


def _badge_classes(roster: Roster, unit: Unit) -> str:
    icon = _icon(unit, roles_of(roster)[unit.id])
    # A unit that no player can get is marked, unless its label says so already.
    if unit.id in roster.playable or NOT_BUILDABLE in labels_of(roster)[unit.id]:
        return f"u i-{icon}"
    return f"u no-build i-{icon}"


def _icon(unit: Unit, role: str) -> str:
    """The icon of its role where that says more than its kind, and else that of its kind or layer."""
    by_kind = next((icon for icon, words in _ICONS.items() if re.search(words, unit.kind)), None)
    if by_kind == "cavalry" or unit.layer != "land":
        if role in ("bomber", "gunship", "builder"):
            return _ROLE_ICONS[role]
        return by_kind or _LAYER_ICONS[unit.layer]
    by_role = _ROLE_ICONS.get(role, "spear" if role.startswith("anti-") else None)
    return by_role or by_kind or "other"


def _filter_attributes(roster: Roster, unit: Unit) -> Markup:
    # A side's name may hold a space or a comma, so each side has a line.
    sides = "\n".join(filter(None, sides_listing(roster, unit))).lower()
    level = "" if unit.level is None else unit.level
    return Markup('data-side="{}" data-kind="{}" data-level="{}" data-words="{}"').format(
        sides, unit.kind, level, job_words(roster, unit)
    )
