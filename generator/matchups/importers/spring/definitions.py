"""A game as the engine holds it once loaded. Both a game's Lua and an export are read into these."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from matchups import limits
from matchups.files import Files
from matchups.importers.spring.tags import Tags

FRAMES = 30
_MOST_PICTURE_BYTES = 2**21


@dataclass(frozen=True)
class EngineWeapon:
    id: str
    name: str
    type: str
    """In lower case."""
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
    edge: float
    scatter: float
    spray: float
    """Both are the largest error, over the distance."""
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
    """A missile that is launched upwards climbs first, and then loses time gathering speed.

    All by the second.
    """
    if kind != "starburstlauncher":
        return 0
    if acceleration <= 0 or speed <= 0:
        return upward
    return upward + max(0, speed - start) ** 2 / acceleration / speed / 2


class Direction(NamedTuple):
    """As seen from the unit, and of any length."""

    sideways: float
    up: float
    forward: float


AHEAD = Direction(0, 0, 1)


class Mount(NamedTuple):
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
    figures: dict[str, float]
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
    files: dict[str, str]
    """Both are by unit."""


def shown_figures(unit: Tags) -> dict[str, float]:
    """A game's Lua and an export spell their keys differently."""
    values = {key.lower(): value for key, value in unit.raw.items() if isinstance(key, str)}
    number = Tags(values).number
    found = {
        "Build power": number("workertime buildspeed"),
        "Radar range": number("radardistance radarradius"),
        "Sonar range": number("sonardistance sonarradius"),
        "Cloak cost": number("cloakcost"),
    }
    found["Metal income"] = number("metalmake") + number("makesmetal")
    found["Energy income"] = number("energymake") + max(0, -number("energyupkeep energyuse"))
    return {label: round(value, 3) for label, value in found.items() if 0 < value < limits.AMOUNT}


def picture_of(unit: EngineUnit, files: Files) -> bytes:
    names = [unit.picture.lower(), *(f"{unit.id}.{suffix}" for suffix in ("dds", "png", "pcx", "bmp"))]
    found = (files.get(f"unitpics/{name}") for name in names)
    return next((file.read() for file in found if file and file.size <= _MOST_PICTURE_BYTES), b"")
