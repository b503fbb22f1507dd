"""Runs a game's definition code, and applies the engine's defaults to what it returns."""

import json
import re
from collections.abc import Mapping
from functools import partial
from math import pi, sin
from pathlib import PurePosixPath
from typing import NamedTuple

from matchups.decoding import decode
from matchups.errors import MatchupsError
from matchups.files import Files
from matchups.files.archive import MOST_FILE_BYTES
from matchups.importers import tdf
from matchups.importers.records import Request
from matchups.importers.report import Note, Report
from matchups.importers.spring.definitions import (
    AHEAD,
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
from matchups.importers.spring.install import open_game
from matchups.importers.spring.sandbox import Sandbox
from matchups.importers.spring.tags import Tags

# Half a turn, in the units of `accuracy` and `sprayangle`.
_HALF_TURN = 45_055
_MOST_MOUNTS = 32
# An empty mount among this many is passed over. A later one ends the list.
_SLOTS_THAT_MAY_BE_EMPTY = 4
# The distance that one step of a footprint covers.
_FOOTPRINT = 16


class _Tables(NamedTuple):
    """What the whole game defines, and each unit's definition refers to."""

    armor_classes: dict[str, str]
    weapons: dict[str, EngineWeapon]
    written_weapons: Tags
    movement_classes: dict[str, Tags]
    translations: Tags
    flanking_rules: Tags
    is_recoil: bool


class _Reader:
    """Runs one game's files with one choice of options."""

    def __init__(self, files: Files, options: Mapping[str, str], report: Report) -> None:
        self._files = files
        self._options = options
        self._report = report
        self.unit_files = {
            PurePosixPath(path).stem: file.shown for path, file in files.items() if path.startswith("units/")
        }

    def definitions(self) -> Tags:
        """Runs the game's definition code, and reports the errors that it logged and carried on from."""
        sandbox = Sandbox(self._files, self._options, self._report)
        definitions = Tags(sandbox.run("gamedata/defs.lua"))
        for message in dict.fromkeys(sandbox.messages):
            if re.search(r"(?i)\.(lua|fbi|tdf)\b.*:", message):
                self._report.note(Note.UNREADABLE_FILE, message)
            elif ":" in message:
                self._report.warnings.append(f"The game says: {message}")
            else:
                self._report.note(Note.IGNORED_BY_GAME, message)
        return definitions

    def settings(self, name: str) -> Tags:
        """A file of gamedata/, in Lua or the legacy format. As in the engine, it gets a fresh Lua state."""
        path = f"gamedata/{name}.lua"
        if path not in self._files:
            return _tdf(self._files, name)
        return Tags(Sandbox(self._files, self._options, self._report).run(path))

    def checked(self, definitions: Tags) -> dict[str, Tags]:
        """Each definition by its name, set to warn of any number in it that is read only in part."""
        return {
            str(name): Tags(table.raw, partial(self._warn_of_misread, str(name)))
            for name, table in definitions.tables().items()
        }

    def _warn_of_misread(self, name: str, key: str, text: str, number: float) -> None:
        self._report.warnings.append(tdf.partly_read(self.unit_files.get(name, name), key, text, number))


def read_lua_game(request: Request, report: Report) -> Definitions:
    archives, files = open_game(request, report)
    game = archives[0]
    options = _options(files, request.options, report)
    reader = _Reader(files, options, report)
    definitions = reader.definitions()
    written = reader.checked(definitions.table("unitdefs"))
    is_recoil = any(unit.has("metalcost health") for unit in written.values())
    tables = _tables(reader, definitions, files, is_recoil=is_recoil)
    units = _units(written, tables, report)
    sides = reader.settings("sidedata").tables().values()
    return Definitions(
        title=game.info.text("name"),
        version=game.info.text("version"),
        units=units,
        sides={side.text("startunit commander").lower(): side.text("name") for side in sides},
        is_recoil=is_recoil,
        pictures={name: picture_of(unit, files) for name, unit in units.items() if request.portraits},
        files=reader.unit_files,
        weapon_files=[file.shown for path, file in files.items() if path.startswith("weapons/")],
        archives=tuple(archive.full_path for archive in archives),
        options=options,
    )


def _tables(reader: _Reader, definitions: Tags, files: Files, *, is_recoil: bool) -> _Tables:
    classes = _armor_classes(definitions.table("armordefs"))
    weapons = definitions.table("weapondefs")
    moves = definitions.table("movedefs").tables().values()
    return _Tables(
        flanking_rules=reader.settings("modrules").table("flankingbonus"),
        armor_classes=classes,
        weapons={name: _weapon(name, weapon, classes) for name, weapon in reader.checked(weapons).items()},
        written_weapons=weapons,
        movement_classes={move.text("name").lower(): move for move in moves},
        translations=_translations(files),
        is_recoil=is_recoil,
    )


def _units(written: Mapping[str, Tags], tables: _Tables, report: Report) -> dict[str, EngineUnit]:
    """The units that the engine would load, by id."""
    units = {}
    for name, unit in sorted(written.items()):
        needs_class = bool(_speed(unit)) and unit.flag("canmove") and not unit.flag("canfly")
        move = tables.movement_classes.get(unit.text("movementclass").lower()) if needs_class else None
        if needs_class and not move:
            report.note(Note.IGNORED_BY_GAME, f"{name}: its movement class does not exist")
        else:
            units[name] = _unit(name, unit, move, tables, report)
    return units


def _speed(unit: Tags) -> float:
    """The distance that it moves in a second."""
    return abs(unit.number("speed", unit.number("maxvelocity") * FRAMES))


def _unit(name: str, unit: Tags, move: Tags | None, tables: _Tables, report: Report) -> EngineUnit:
    """`move` is its movement class, which aircraft and buildings lack."""
    mounts = _mounts(name, unit.table("weapons"), tables.weapons, report)
    custom = unit.table("customparams")
    named_after = custom.text("i18nfromunit", name)
    texts = tables.translations
    written_weapons = {mount.weapon.id: tables.written_weapons.raw[mount.weapon.id] for mount in mounts}
    return EngineUnit(
        id=name,
        name=texts.table("names").text(named_after) or unit.text("humanname name"),
        description=texts.table("descriptions").text(named_after) or unit.text("description"),
        decoy_for=(unit.text("decoyfor") or custom.text("decoyfor")).lower(),
        picture=unit.text("buildpic"),
        # Two words are two spellings of one key, of which the first that the unit has counts.
        health=unit.number("health maxdamage", 100 if tables.is_recoil else 0.1),
        metal=max(unit.number("metalcost buildcostmetal"), 0 if tables.is_recoil else 1),
        energy=unit.number("energycost buildcostenergy"),
        build_time=unit.number("buildtime", 100 if tables.is_recoil else 0.1),
        speed=_speed(unit),
        sight=unit.number("sightdistance"),
        size=_FOOTPRINT * max(1, int(unit.number("footprintx")), int(unit.number("footprintz"))),
        armor=tables.armor_classes.get(name, "default"),
        armored_share=unit.number("damagemodifier", 1),
        flanking=_flanking(unit, tables.flanking_rules),
        categories=frozenset(unit.text("category").lower().split()),
        builds=[product.lower() for product in unit.texts("buildoptions")],
        mounts=mounts,
        movement=_movement(unit, move),
        needs_water=(move or unit).number("minwaterdepth") > 0,
        floats=unit.flag("floater", unit.has("waterline")),
        is_kamikaze=unit.flag("kamikaze"),
        hovers=unit.flag("hoverattack"),
        can_switch=unit.flag("onoffable") or unit.number("hightrajectory") == 2,
        fires_high=unit.number("hightrajectory") == 1,
        custom=custom,
        regeneration=unit.number("autoheal"),
        shown_stats=shown_stats(unit),
        written={**unit.raw, "weapondefs": written_weapons},
    )


def _options(files: Files, chosen: Mapping[str, str], report: Report) -> dict[str, str]:
    """The game's defaults as a lobby would send them, and then the user's choices."""
    defaults = {}
    flags = set()
    try:
        # Its labels hold colour codes, which say nothing of the game's encoding.
        listed = Tags(Sandbox(files, {}, Report()).run("modoptions.lua")).tables().values()
    except MatchupsError as error:
        report.note(Note.UNREADABLE_FILE if "modoptions.lua" in files else Note.IGNORED_BY_GAME, str(error))
        return dict(chosen)
    for option in listed:
        key = option.text("key").lower()
        if option.text("type") == "bool":
            flags.add(key)
        defaults[key] = str(int(option.flag("def"))) if key in flags else option.text("def")
    for key in chosen.keys() - defaults.keys():
        report.warnings.append(f"The game lists no option '{key}', so it may have no effect.")
    as_sent = {"true": "1", "false": "0"}
    return {key: value for key, value in defaults.items() if value} | {
        key: as_sent.get(value.lower(), value) if key in flags else value for key, value in chosen.items()
    }


def _text(files: Files, path: str) -> str:
    return decode(files[path].read()).text if path in files and files[path].size <= MOST_FILE_BYTES else ""


def _tdf(files: Files, name: str) -> Tags:
    path = f"gamedata/{name}.tdf"
    try:
        return Tags(tdf.parse(_text(files, path))[0].as_dict())
    except tdf.TdfError as error:
        raise MatchupsError(f"{files[path].shown}:{error}. Fix the file.") from None


def _translations(files: Files) -> Tags:
    path = "language/en/units.json"
    try:
        return Tags(json.loads(_text(files, path) or "{}")).table("units")
    except (ValueError, RecursionError) as error:
        raise MatchupsError(f"{files[path].shown} is not JSON ({error}). Fix the file.") from None


def _armor_classes(armor: Tags) -> dict[str, str]:
    """The class of each listed unit, and of each class's own name."""
    names = sorted(name for name in armor.raw if isinstance(name, str))
    classes = {name: name for name in ("default", *names)}
    for name in names:
        members = [*armor.texts(name), *(key for key in armor.table(name).raw if isinstance(key, str))]
        for member in members:
            classes.setdefault(member.lower(), name)
    return classes


def _flanking(unit: Tags, rules: Tags) -> float:
    """The share of a hit's damage that the unit takes from the front."""
    if not unit.number("flankingbonusmode", rules.number("defaultmode", 1)):
        return 1
    return unit.number("flankingbonusmin", rules.number("defaultmin", 0.9))


def _movement(unit: Tags, move: Tags | None) -> str:
    if unit.flag("canfly") and _speed(unit):
        return "air"
    if not move:
        return ""
    if move.has("speedmodclass"):
        kind = MOVEMENTS.get(int(move.number("speedmodclass")), "bot")
    else:
        kind = _movement_by_name(move.text("name").lower())
    return "submarine" if kind == "ship" and move.flag("submarine") else kind


def _movement_by_name(name: str) -> str:
    """The engine goes by the name of a movement class that does not give its kind."""
    if "boat" in name or "ship" in name:
        return "ship"
    if "hover" in name:
        return "hover"
    return "tank" if "tank" in name else "bot"


def _mounts(name: str, listed: Tags, weapons: Mapping[str, EngineWeapon], report: Report) -> list[Mount]:
    mounts = []
    for slot in range(1, _MOST_MOUNTS + 1):
        written = listed.raw.get(slot)
        mount = listed.table(slot)
        weapon = (written if isinstance(written, str) else mount.text("name")).lower()
        if weapon in weapons:
            words = frozenset(mount.text("onlytargetcategory").lower().split())
            arc = mount.number("maxangledif") or 360
            mounts.append(Mount(weapons[weapon], words or None, arc, _direction(mount)))
        elif weapon and weapon != "noweapon":
            report.note(Note.UNKNOWN_WEAPON, f"{name} carries {weapon}")
        if weapon not in weapons and slot > _SLOTS_THAT_MAY_BE_EMPTY:
            break
    return mounts


def _direction(mount: Tags) -> Direction:
    """The engine takes three numbers, in a list or in one string."""
    parts = mount.table("maindir") if mount.table("maindir").raw else Tags(mount.text("maindir").split())
    numbers = Tags({str(place): part for place, part in parts.raw.items()})
    if not all(map(numbers.has, "123")):
        return AHEAD
    return Direction(*map(numbers.number, "123"))


def _aiming_error(angle: float) -> float:
    """The largest miss as a share of the distance, for an angle in the engine's units."""
    return abs(sin(min(abs(angle), _HALF_TURN / 2) * pi / _HALF_TURN))


def _weapon(name: str, weapon: Tags, classes: Mapping[str, str]) -> EngineWeapon:
    kind = weapon.text("weapontype", "cannon").lower()
    table = weapon.table("damage")
    # A key that names a unit sets the damage for that unit's whole class.
    keys = sorted(key for key in table.raw if key in classes and table.has(key))
    is_water_weapon = kind == "torpedolauncher" or weapon.flag("waterweapon")
    return EngineWeapon(
        id=name,
        name=weapon.text("name", "Weapon"),
        type="shield" if weapon.flag("isshield") else kind,
        # The game's own `default` is one of the classes, so the engine's 1 holds only where that is missing.
        damage={"default": 1} | {classes[key]: table.number(key) for key in keys},
        reload=weapon.number("reloadtime", 1),
        burst=int(weapon.number("burst", 1)),
        burst_gap=weapon.number("burstrate", 0.1),
        projectiles=int(weapon.number("projectiles", 1)),
        range=weapon.number("range", 10),
        speed=max(weapon.number("weaponvelocity") / FRAMES, 0),
        splash=0 if weapon.flag("impactonly") else weapon.number("areaofeffect", 8) / 2,
        edge=min(weapon.number("edgeeffectiveness"), 0.999),
        scatter=_aiming_error(weapon.number("accuracy")),
        spray=_aiming_error(weapon.number("sprayangle")),
        is_homing=weapon.flag("tracks"),
        is_high_arc={0: False, 1: True}.get(int(weapon.number("hightrajectory", 2))),
        launch_time=launch_time(
            kind,
            upward=weapon.number("weapontimer"),
            speed=weapon.number("weaponvelocity"),
            start=weapon.number("startvelocity"),
            acceleration=weapon.number("weaponacceleration"),
        ),
        beam_time=0 if weapon.flag("beamburst") else weapon.number("beamtime", 1),
        least_intensity=weapon.number("minintensity"),
        falloff_power=weapon.number("dyndamageexp"),
        stockpile_time=weapon.number("stockpiletime", 1) if weapon.flag("stockpile") else None,
        is_stun=weapon.flag("paralyzer"),
        stun_time=int(weapon.number("paralyzetime", 10)),
        is_manual=weapon.flag("commandfire"),
        is_interceptor=weapon.flag("interceptor"),
        is_water_weapon=is_water_weapon,
        fires_submerged=weapon.flag("firesubmersed", is_water_weapon),
        leaves_water=weapon.flag("submissile"),
        has_odd_damage=weapon.flag("noexplode") or weapon.flag("dyndamageinverted"),
        custom=weapon.table("customparams"),
        shot_cost={cost: weapon.number(f"{cost}pershot") for cost in ("metal", "energy")},
    )
