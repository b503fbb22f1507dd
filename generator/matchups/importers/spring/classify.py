"""Works out what players know of a unit and the engine does not: its side, kind, layer and name."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from matchups.importers.levels import levels
from matchups.importers.spring.definitions import Definitions, EngineUnit
from matchups.roster import Layer

_NOT_FOR_PLAYERS = re.compile(r"scav|raptor|critter_|chicken|boss|^lootbox|^dbg_")
_KINDS = {"air": "aircraft", "hover": "hovercraft", "tank": "vehicle", "bot": "bot"}


def starting_units(game: Definitions) -> dict[str, str]:
    """The side of each unit that a player starts with, by the unit's id."""
    listed = {
        name: side for name, side in game.sides.items() if name in game.units and side.lower() != "random"
    }
    if not any(game.units[name].builds for name in listed):
        # The listed units are placeholders, which the game's code exchanges for a commander.
        only_side = next(iter(game.sides.values())) if len(game.sides) == 1 else ""
        return dict.fromkeys(_cheapest_commanders(game.units), only_side)
    return {
        name: side.capitalize() if side.isupper() or side.islower() else side for name, side in listed.items()
    }


def _cheapest_commanders(units: Mapping[str, EngineUnit]) -> list[str]:
    """The ids of the commanders that cost the least metal, one of each type."""
    commanders = [unit for unit in units.values() if unit.builds and is_commander(unit)]
    # Zero-K's modular commanders mount every weapon that they could buy, and its code enables the chosen.
    commanders = [unit for unit in commanders if not unit.custom.has("dynamic_comm")] or commanders
    lowest_cost = min((unit.metal for unit in commanders), default=0)
    by_type: dict[str, str] = {}
    for unit in commanders:
        if unit.metal == lowest_cost:
            by_type.setdefault(unit.custom.text("commtype", unit.id), unit.id)
    return sorted(by_type.values())


def is_commander(unit: EngineUnit) -> bool:
    return unit.custom.has("iscommander commtype commander")


def is_for_players(unit: EngineUnit) -> bool:
    """Whether a unit that nothing builds still belongs on the site.

    Scenery, the computer's factions and spare commanders do not.
    """
    is_scenery = unit.custom.has("decoration objectify") or unit.custom.text("subfolder").startswith("other")
    return not (_NOT_FOR_PLAYERS.search(unit.id) or is_scenery or is_commander(unit) or not unit.name)


class _Claim(NamedTuple):
    """How good a side's claim is to a unit that it can build. The lowest wins."""

    has_other_prefix: bool
    level: int
    side: str


def sides_of(units: Mapping[str, EngineUnit], starts: Mapping[str, str]) -> dict[str, str]:
    """The side of each unit that can be built.

    A unit that several sides can build goes to the one whose starting unit's id begins like its own, and
    otherwise to the one that reaches it at the lowest level.
    """
    menus = {name: set(unit.builds) & units.keys() for name, unit in units.items()}
    claims = defaultdict[str, list[_Claim]](list)
    for side in set(starts.values()):
        own_starts = {name for name in starts if starts[name] == side}
        prefixes = {id_prefix(name) for name in own_starts}
        for name, level in levels(own_starts, menus).items():
            claims[name].append(_Claim(id_prefix(name) not in prefixes, level, side))
    return {name: min(claims[name]).side for name in units if name in claims}


def id_prefix(name: str) -> str:
    """The start of a unit's id, which by custom names its side, as in armpw and corak."""
    return name[:3]


def layer_of(unit: EngineUnit) -> Layer:
    if unit.movement == "air":
        return "air"
    is_marked_deep = bool(unit.categories & {"underwater", "sub"}) and "notsub" not in unit.categories
    if unit.movement in ("ship", "submarine"):
        return "underwater" if unit.movement == "submarine" or is_marked_deep else "surface"
    if unit.movement or not unit.needs_water:
        return "land"
    is_below = is_marked_deep or "underwater" in unit.categories or not unit.floats
    return "underwater" if is_below else "surface"


def blows_itself_up(unit: EngineUnit) -> bool:
    has_trigger = any("detonator" in mount.weapon.id for mount in unit.mounts)
    return unit.is_kamikaze or has_trigger or unit.custom.has("detonaterange")


def kind_of(unit: EngineUnit, *, is_starting: bool, is_armed: bool) -> str:
    if is_starting:
        return "commander"
    if unit.movement:
        return _KINDS.get(unit.movement) or ("submarine" if layer_of(unit) == "underwater" else "ship")
    if blows_itself_up(unit):
        return "mine"
    if is_armed:
        return "defence"
    return "factory" if unit.builds else "building"


def name_of(unit: EngineUnit, units: Mapping[str, EngineUnit]) -> str:
    """The name to show. The game names a decoy after what it imitates, so we put "Decoy" before that."""
    imitated = units.get(unit.decoy_for)
    if imitated and imitated.id != unit.id and unit.name and unit.name in imitated.name:
        return f"Decoy {unit.name}"
    return unit.name
