"""Describes a game as the engine holds it once loaded. A game's Lua and an export are both read into this."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from matchups import limits
from matchups.files import Files
from matchups.frozen import FrozenDict
from matchups.importers.spring.tags import Tags

FRAMES = 30
"""The engine's frames in a second."""
MOVEMENTS = {0: "tank", 1: "bot", 2: "hover", 3: "ship"}
"""The kinds of movement class, by the engine's numbers for them."""
_MOST_PICTURE_BYTES = 2**21


@dataclass(frozen=True)
class EngineWeapon:
    id: str
    name: str
    type: str
    """The engine's weapon type, in lower case."""
    damage: dict[str, float]
    """By armor class, as written."""
    reload: float
    burst: int
    burst_gap: float
    projectiles: int
    range: float
    speed: float
    """Distance a frame."""
    splash: float
    """The radius of the blast."""
    edge: float
    """The share of the damage that is left at the edge of the blast."""
    scatter: float
    """The largest error in aiming a burst, as a share of the distance."""
    spray: float
    """The largest further error of each shot, as a share of the distance."""
    is_homing: bool
    is_high_arc: bool | None
    """None where the unit decides."""
    launch_time: float
    """The seconds that a vertical launch adds."""
    beam_time: float
    least_intensity: float
    falloff_power: float
    stockpile_time: float | None
    is_stun: bool
    stun_time: int
    """The most seconds by which a paralyser's stun outlasts its last hit."""
    is_manual: bool
    is_interceptor: bool
    is_water_weapon: bool
    fires_submerged: bool
    leaves_water: bool
    has_odd_damage: bool
    """Its damage follows a rule that the data format lacks."""
    custom: Tags
    shot_cost: dict[str, float]


def launch_time(kind: str, upward: float, speed: float, start: float, acceleration: float) -> float:
    """The seconds that a vertical launch adds: the missile climbs first, and then has to gather speed.

    `upward` is the seconds of the climb, and `start` the speed at launch. Speeds are distances a second.
    """
    if kind != "starburstlauncher":
        return 0
    if acceleration <= 0 or speed <= 0:
        return upward
    return upward + max(0, speed - start) ** 2 / acceleration / speed / 2


class Direction(NamedTuple):
    """A direction as seen from the unit. It may have any length."""

    sideways: float
    up: float
    forward: float


AHEAD = Direction(0, 0, 1)


class Mount(NamedTuple):
    """A weapon as one unit carries it."""

    weapon: EngineWeapon
    only_targets: frozenset[str] | None
    arc: float = 360
    """The width, in degrees, of the cone within which it can aim."""
    direction: Direction = AHEAD
    """The middle of that cone."""


@dataclass(frozen=True)
class EngineUnit:
    id: str
    name: str
    health: float
    metal: float
    energy: float
    build_time: float
    speed: float
    """Distance a second."""
    sight: float
    size: float
    armor: str
    armored_share: float
    flanking: float
    categories: frozenset[str]
    builds: list[str]
    mounts: list[Mount]
    movement: str
    """air, ship, submarine, hover, tank or bot; empty for a building."""
    needs_water: bool
    floats: bool
    is_kamikaze: bool
    hovers: bool
    can_switch: bool
    """The player has a button for on and off, or for a high and a low arc."""
    fires_high: bool
    description: str
    decoy_for: str
    """The id of the unit that the enemy takes it for, if any."""
    picture: str
    """Its file under unitpics/, if that is not named after it."""
    regeneration: float
    shown_stats: dict[str, float]
    """Stats that its page shows and no fight uses, by label."""
    written: dict[str, Any]
    """Its definition, with those of its weapons."""
    custom: Tags


class Definitions(NamedTuple):
    title: str
    version: str
    units: dict[str, EngineUnit]
    sides: dict[str, str]
    """Each side's name, by the id of the unit that it starts with."""
    is_recoil: bool
    pictures: dict[str, bytes]
    """Each unit's portrait, by its id."""
    files: dict[str, str]
    """The file that defines each unit, by its id."""
    weapon_files: list[str] | None = None
    """The files that may define weapons apart from any unit. An export has no such thing."""
    archives: tuple[Path, ...] = ()
    """The game's own folder or archive, and then those that it depends on. An export has none."""
    options: Mapping[str, str] = FrozenDict()
    """The options that its code ran with."""


def shown_stats(unit: Tags) -> dict[str, float]:
    """The stats that are only shown, by label. A game's Lua and an export spell their keys differently."""
    values = {key.lower(): value for key, value in unit.raw.items() if isinstance(key, str)}
    number = Tags(values).number
    stats = {
        "Build power": number("workertime buildspeed"),
        "Radar range": number("radardistance radarradius"),
        "Sonar range": number("sonardistance sonarradius"),
        "Cloak cost": number("cloakcost"),
    }
    stats["Metal income"] = number("metalmake") + number("makesmetal")
    stats["Energy income"] = number("energymake") + max(0, -number("energyupkeep energyuse"))
    return {label: round(value, 3) for label, value in stats.items() if 0 < value < limits.AMOUNT}


def picture_of(unit: EngineUnit, files: Files) -> bytes:
    names = [unit.picture.lower(), *(f"{unit.id}.{suffix}" for suffix in ("dds", "png", "pcx", "bmp"))]
    candidates = (files.get(f"unitpics/{name}") for name in names)
    return next((file.read() for file in candidates if file and file.size <= _MOST_PICTURE_BYTES), b"")
