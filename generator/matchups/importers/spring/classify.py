"""What players know of a unit and the engine does not: its side, level, kind and layer."""

import re
from collections.abc import Mapping

from matchups.importers.levels import levels
from matchups.importers.spring.definitions import Definitions, EngineUnit
from matchups.roster import Layer

_NOT_FOR_PLAYERS = re.compile(r"scav|raptor|critter_|chicken|boss|^lootbox|^dbg_")
_KINDS = {"air": "aircraft", "hover": "hovercraft", "tank": "vehicle", "bot": "bot"}


def starting_units(game: Definitions) -> dict[str, str]:
    """The side of each.

    Where the listed ones are placeholders, the commanders that the game's files define.
    """
    units = game.units
    listed = {name: side for name, side in game.sides.items() if name in units and side.lower() != "random"}
    if any(units[name].builds for name in listed):
        return {
            name: side.capitalize() if side.isupper() or side.islower() else side
            for name, side in listed.items()
        }
    builders = [unit for unit in units.values() if unit.builds and is_commander(unit)]
    # Zero-K's modular commanders mount every weapon that they could buy, and its code enables the chosen.
    builders = [unit for unit in builders if not unit.custom.has("dynamic_comm")] or builders
    first = min((unit.metal for unit in builders), default=0)
    side = next(iter(game.sides.values())) if len(game.sides) == 1 else ""
    by_model = {
        unit.custom.text("commtype", unit.id): unit.id for unit in reversed(builders) if unit.metal == first
    }
    return dict.fromkeys(sorted(by_model.values()), side)


def is_commander(unit: EngineUnit) -> bool:
    return unit.custom.has("iscommander commtype commander")


def is_for_players(unit: EngineUnit) -> bool:
    """Asked of a unit that nothing builds: scenery, the computer's factions and generated commanders are
    not.
    """
    is_scenery = unit.custom.has("decoration objectify") or unit.custom.text("subfolder").startswith("other")
    return not (_NOT_FOR_PLAYERS.search(unit.id) or is_scenery or is_commander(unit) or not unit.name)


def sides_of(units: Mapping[str, EngineUnit], starts: Mapping[str, str]) -> dict[str, str]:
    """The side of each unit that can be built.

    Where several can, it is the one whose starting unit's id begins alike, else the one with fewest steps.
    """
    menus = {name: set(unit.builds) & units.keys() for name, unit in units.items()}
    steps = {side: levels({s for s in starts if starts[s] == side}, menus) for side in set(starts.values())}
    found = {}
    prefixes = {(name[:3], side) for name, side in starts.items()}
    for name in units:
        ranks = [
            ((name[:3], side) not in prefixes, at[name], side) for side, at in steps.items() if name in at
        ]
        if ranks:
            found[name] = min(ranks)[2]
    return found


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
    """The game names a decoy after what it imitates, to fool the enemy."""
    imitated = units.get(unit.decoy_for)
    if imitated and imitated.id != unit.id and unit.name and unit.name in imitated.name:
        return f"Decoy {unit.name}"
    return unit.name
