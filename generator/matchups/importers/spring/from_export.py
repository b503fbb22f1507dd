"""Reads the json_export folder that Beyond All Reason writes, which has a file for each loaded unit."""

import json
from collections.abc import Iterator
from math import acos, degrees
from pathlib import Path
from typing import Any

from matchups.errors import MatchupsError
from matchups.files.archive import MOST_FILE_BYTES
from matchups.importers.report import Note, Report
from matchups.importers.spring.definitions import (
    FRAMES,
    MOVEMENTS,
    Definitions,
    Direction,
    EngineUnit,
    EngineWeapon,
    Mount,
    launch_time,
    picture_of,
    shown_stats,
)
from matchups.importers.spring.install import list_files
from matchups.importers.spring.tags import Tags
from matchups.names import slug

# The distance that one step of `xsize` or `zsize` covers.
_STEP = 8
# An export holds no list of sides.
_SIDES = {"armcom": "Armada", "corcom": "Cortex", "legcom": "Legion"}


def export_folder(path: Path) -> Path | None:
    """The path, or the folder in it, if that is an export."""
    for folder in (path, path / "json_export"):
        first = min(folder.glob("*.json"), default=None) if folder.is_dir() else None
        if first and (folder.name == "json_export" or b'"wDefs"' in _content(first)):
            return folder
    return None


def read_export(folder: Path, report: Report, *, portraits: bool) -> Definitions:
    written = list(_files(folder, report))
    # A build menu lists units by their numbers.
    ids = {unit.number("id"): unit.text("name").lower() for unit in written}
    classes = _class_names(written)
    units = {unit.text("name").lower(): _unit(unit, ids, classes) for unit in written}
    report.read.append(f"an export of {len(units):,} units")
    beside = folder.resolve().parent / "unitpics"
    files = {}
    if portraits and beside.is_dir():
        files = {f"unitpics/{path}": file for path, file in list_files(beside).items()}
    pictures = {name: picture_of(unit, files) for name, unit in units.items()}
    places = {name: str(folder / f"{name}.json") for name in units}
    return Definitions("Beyond All Reason", "", units, _SIDES, True, pictures, places)


def _content(path: Path) -> bytes:
    if path.stat().st_size > MOST_FILE_BYTES:
        raise MatchupsError(f"{path} is over {MOST_FILE_BYTES // 2**20} MB, so it is no unit. Move it away.")
    return path.read_bytes()


def _files(folder: Path, report: Report) -> Iterator[Tags]:
    for path in sorted(folder.glob("*.json")):
        try:
            unit = Tags(json.loads(_content(path)))
        except (ValueError, RecursionError) as error:
            report.note(Note.UNREADABLE_FILE, f"{path}: {error}")
            continue
        if unit.has("name") and unit.has("health"):
            yield unit
        else:
            report.note(Note.UNNAMED_UNIT, str(path))


def _mounts(unit: Tags, classes: dict[str, str]) -> Iterator[Mount]:
    weapons = unit.table("wDefs")
    for mount in unit.table("weapons").tables().values():
        number = int(mount.number("weaponDef"))
        weapon = weapons.table(number if number in weapons.raw else str(number))
        if not weapon.raw:
            continue
        only_targets = frozenset(map(str, mount.table("onlyTargets").raw))
        # The export has the cosine of half the arc.
        arc = 2 * degrees(acos(max(-1, min(1, mount.number("maxAngleDif", -1)))))
        direction = Direction(mount.number("mainDirX"), mount.number("mainDirY"), mount.number("mainDirZ", 1))
        yield Mount(_weapon(weapon, classes), only_targets, arc, direction)


def _unit(unit: Tags, ids: dict[Any, str], classes: dict[str, str]) -> EngineUnit:
    move = unit.table("moveDef")
    movement = MOVEMENTS.get(int(move.number("smClass", -1)), "") if unit.number("speed") else ""
    if movement == "ship" and move.flag("isSubmarine"):
        movement = "submarine"
    return EngineUnit(
        id=unit.text("name").lower(),
        name=_translated(unit, "translatedHumanName") or unit.text("humanName"),
        description=_translated(unit, "translatedTooltip"),
        decoy_for=ids.get(unit.number("decoyDef", -1)) or unit.table("customParams").text("decoyfor").lower(),
        picture=unit.text("buildpicname"),
        health=unit.number("health"),
        metal=unit.number("metalCost"),
        energy=unit.number("energyCost"),
        build_time=unit.number("buildTime"),
        speed=unit.number("speed"),
        sight=unit.number("sightDistance losRadius"),
        size=_STEP * max(unit.number("xsize"), unit.number("zsize")),
        armor=classes[unit.text("armorType", "0")],
        armored_share=unit.number("armoredMultiple", 1),
        flanking=unit.number("flankingBonusMin", 1) if unit.number("flankingBonusMode") else 1,
        categories=frozenset(map(str, unit.table("modCategories").raw)),
        builds=[ids.get(product, str(product)) for product in _products(unit)],
        mounts=list(_mounts(unit, classes)),
        movement="air" if unit.flag("canFly") and unit.number("speed") else movement,
        needs_water=unit.number("minWaterDepth") > 0,
        floats=unit.flag("floatOnWater"),
        is_kamikaze=unit.flag("canKamikaze"),
        hovers=unit.flag("hoverAttack"),
        can_switch=unit.flag("onOffable") or unit.number("highTrajectoryType") == 2,
        fires_high=unit.number("highTrajectoryType") == 1,
        custom=unit.table("customParams"),
        # The engine holds it for each slow update, of which a second has two.
        regeneration=2 * unit.number("autoHeal"),
        shown_stats=shown_stats(unit),
        written=_own_values(unit)
        | {weapon.text("name"): _own_values(weapon) for weapon in unit.table("wDefs").tables().values()},
    )


def _products(unit: Tags) -> list[int | str]:
    """The unit's build menu, which may give each unit by its number or by its name."""
    return [product for product in unit.table("buildOptions").raw.values() if isinstance(product, int | str)]


def _own_values(table: Tags) -> dict[str, Any]:
    """A definition's plain values, without the engine's numbering, which shifts with each new unit."""
    plain = {
        key: value for key, value in table.raw.items() if key != "id" and not isinstance(value, dict | list)
    }
    return plain | {"customParams": table.table("customParams").raw}


def _translated(unit: Tags, key: str) -> str:
    """The text, or nothing if the game had none and exported the key that it looked up."""
    return "" if unit.text(key).startswith("units.") else unit.text(key)


def _class_names(units: list[Tags]) -> dict[str, str]:
    """An export only numbers its armor classes, so each is named after a cheap member that can be built."""
    built = {product for unit in units for product in _products(unit)}

    def preference(unit: Tags) -> tuple[bool, float]:
        is_built = unit.number("id") in built or unit.text("name") in built
        return not is_built, unit.number("metalCost")

    names = {"0": "default"}
    for unit in sorted(units, key=preference):
        name = f"{slug(_translated(unit, 'translatedHumanName') or unit.text('name'))}-class"
        number = unit.text("armorType", "0")
        names.setdefault(number, f"{name}-{number}" if name in names.values() else name)
    return names


def _weapon(weapon: Tags, classes: dict[str, str]) -> EngineWeapon:
    damages = weapon.table("damages")
    return EngineWeapon(
        id=weapon.text("name").lower(),
        name=weapon.text("description"),
        type=weapon.text("type").lower(),
        damage={name: damages.number(number) for number, name in classes.items()},
        reload=weapon.number("reload", 1),
        burst=int(weapon.number("salvoSize", 1)),
        burst_gap=weapon.number("salvoDelay"),
        projectiles=int(weapon.number("projectiles", 1)),
        range=weapon.number("range"),
        speed=weapon.number("projectilespeed"),
        splash=0 if weapon.flag("impactOnly") else weapon.number("damageAreaOfEffect"),
        edge=weapon.number("edgeEffectiveness"),
        scatter=weapon.number("accuracy"),
        spray=weapon.number("sprayAngle"),
        is_homing=weapon.flag("tracks"),
        is_high_arc={0: False, 1: True}.get(int(weapon.number("highTrajectory", 2))),
        launch_time=launch_time(
            weapon.text("type").lower(),
            weapon.number("uptime"),
            weapon.number("projectilespeed") * FRAMES,
            weapon.number("startvelocity") * FRAMES,
            weapon.number("weaponAcceleration") * FRAMES**2,
        ),
        beam_time=0 if weapon.flag("beamburst") else weapon.number("beamtime"),
        least_intensity=weapon.number("minIntensity"),
        falloff_power=weapon.number("dynDamageExp"),
        stockpile_time=weapon.number("stockpileTime") / FRAMES if weapon.flag("stockpile") else None,
        is_stun=weapon.flag("paralyzer"),
        stun_time=int(damages.number("paralyzeDamageTime")),
        is_manual=weapon.flag("manualFire"),
        is_interceptor=weapon.flag("interceptor"),
        is_water_weapon=weapon.flag("waterWeapon"),
        fires_submerged=weapon.flag("waterWeapon") or weapon.text("type") == "StarburstLauncher",
        leaves_water=False,
        has_odd_damage=weapon.flag("noExplode") or weapon.flag("dynDamageInverted"),
        custom=weapon.table("customParams"),
        shot_cost={cost: weapon.number(f"{cost}Cost") for cost in ("metal", "energy")},
    )
