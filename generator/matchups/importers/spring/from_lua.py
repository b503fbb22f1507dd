"""Runs a game's definition code, and applies the engine's defaults to what it returns."""

import json
import re
from collections.abc import Mapping
from math import pi, sin
from pathlib import PurePosixPath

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
    Definitions,
    Direction,
    EngineUnit,
    EngineWeapon,
    Mount,
    launch_time,
    picture_of,
    shown_figures,
)
from matchups.importers.spring.install import open_game
from matchups.importers.spring.sandbox import Sandbox
from matchups.importers.spring.tags import Tags

_HALF_TURN = 45_055
_MOUNTS = 32
# An empty mount among this many is passed over. A later one ends the list.
_HOLES = 4
_FOOTPRINT = 16


def read_lua_game(request: Request, report: Report) -> Definitions:
    game, files = open_game(request, report)
    options = _options(files, request.options, report)
    sandbox = Sandbox(files, options, report)
    defs = Tags(sandbox.run("gamedata/defs.lua"))
    for message in dict.fromkeys(sandbox.messages):
        if re.search(r"(?i)\.(lua|fbi|tdf)\b.*:", message):
            report.note(Note.UNREADABLE_FILE, message)
        elif ":" in message:
            report.warnings.append(f"The game says: {message}")
        else:
            report.note(Note.IGNORED_BY_GAME, message)

    def settings(name: str) -> Tags:
        """Each has a Lua state of its own, as in the engine."""
        path = f"gamedata/{name}.lua"
        return Tags(Sandbox(files, options, report).run(path)) if path in files else _tdf(files, name)

    places = {
        PurePosixPath(path).stem: file.shown for path, file in files.items() if path.startswith("units/")
    }

    def checked(name: object, table: Tags) -> Tags:
        shown = places.get(str(name), str(name))
        return Tags(table.raw, lambda *found: report.warnings.append(tdf.partly_read(shown, *found)))

    flanking = settings("modrules").table("flankingbonus")
    written = {str(name): checked(name, unit) for name, unit in defs.table("unitdefs").tables().items()}
    is_recoil = any(unit.has("metalcost health") for unit in written.values())
    classes = _armor_classes(defs.table("armordefs"))
    weapons = {
        name: _weapon(str(name), checked(name, w), classes)
        for name, w in defs.table("weapondefs").tables().items()
    }
    moves = {move.text("name").lower(): move for move in defs.table("movedefs").tables().values()}
    texts, units = _translations(files), {}
    for name, unit in sorted(written.items()):
        speed = abs(unit.number("speed", unit.number("maxvelocity") * FRAMES))
        is_walking = bool(speed) and unit.flag("canmove") and not unit.flag("canfly")
        move = moves.get(unit.text("movementclass").lower()) if is_walking else None
        if is_walking and not move:
            report.note(Note.IGNORED_BY_GAME, f"{name}: its movement class does not exist")
            continue
        mounts = _mounts(name, unit.table("weapons"), weapons, report)
        named_after = unit.table("customparams").text("i18nfromunit", name)
        units[name] = EngineUnit(
            id=name,
            name=texts.table("names").text(named_after) or unit.text("humanname name"),
            description=texts.table("descriptions").text(named_after) or unit.text("description"),
            decoy_for=(unit.text("decoyfor") or unit.table("customparams").text("decoyfor")).lower(),
            picture=unit.text("buildpic"),
            health=unit.number("health maxdamage", 100 if is_recoil else 0.1),
            metal=max(unit.number("metalcost buildcostmetal"), 0 if is_recoil else 1),
            energy=unit.number("energycost buildcostenergy"),
            build_time=unit.number("buildtime", 100 if is_recoil else 0.1),
            speed=speed,
            sight=unit.number("sightdistance"),
            size=_FOOTPRINT * max(1, int(unit.number("footprintx")), int(unit.number("footprintz"))),
            armor=classes.get(name, "default"),
            armored_share=unit.number("damagemodifier", 1),
            flanking=_flanking(unit, flanking),
            categories=frozenset(unit.text("category").lower().split()),
            builds=[product.lower() for product in unit.texts("buildoptions")],
            mounts=mounts,
            movement="air" if unit.flag("canfly") and speed else _movement(move) if move else "",
            needs_water=(move or unit).number("minwaterdepth") > 0,
            floats=unit.flag("floater", unit.has("waterline")),
            is_kamikaze=unit.flag("kamikaze"),
            hovers=unit.flag("hoverattack"),
            can_switch=unit.flag("onoffable") or unit.number("hightrajectory") == 2,
            fires_high=unit.number("hightrajectory") == 1,
            custom=unit.table("customparams"),
            regeneration=unit.number("autoheal"),
            figures=shown_figures(unit),
            written={
                **unit.raw,
                "weapondefs": {m.weapon.id: defs.table("weapondefs").raw[m.weapon.id] for m in mounts},
            },
        )
    sides = settings("sidedata").tables().values()
    starts = {side.text("startunit commander").lower(): side.text("name") for side in sides}
    pictures = {name: picture_of(unit, files) for name, unit in units.items()} if request.portraits else {}
    return Definitions(
        game.info.text("name"), game.info.text("version"), units, starts, is_recoil, pictures, places
    )


def _options(files: Files, chosen: Mapping[str, str], report: Report) -> dict[str, str]:
    """The game's defaults as a lobby would send them, and then the user's choices."""
    defaults, flags = {}, set()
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
    if not unit.number("flankingbonusmode", rules.number("defaultmode", 1)):
        return 1
    return unit.number("flankingbonusmin", rules.number("defaultmin", 0.9))


def _movement(move: Tags) -> str:
    name = move.text("name").lower()
    by_name = 3 if "boat" in name or "ship" in name else 2 if "hover" in name else 0 if "tank" in name else 1
    kind = {0: "tank", 2: "hover", 3: "ship"}.get(int(move.number("speedmodclass", by_name)), "bot")
    return "submarine" if kind == "ship" and move.flag("submarine") else kind


def _mounts(name: str, listed: Tags, weapons: Mapping[str, EngineWeapon], report: Report) -> list[Mount]:
    mounts = []
    for slot in range(1, _MOUNTS + 1):
        written, mount = listed.raw.get(slot), listed.table(slot)
        weapon = (written if isinstance(written, str) else mount.text("name")).lower()
        if weapon in weapons:
            words = frozenset(mount.text("onlytargetcategory").lower().split())
            arc = mount.number("maxangledif") or 360
            mounts.append(Mount(weapons[weapon], words or None, arc, _direction(mount)))
        elif weapon and weapon != "noweapon":
            report.note(Note.UNKNOWN_WEAPON, f"{name} carries {weapon}")
        if weapon not in weapons and slot > _HOLES:
            break
    return mounts


def _direction(mount: Tags) -> Direction:
    """The engine takes three numbers, in a list or in one string."""
    parts = mount.table("maindir") if mount.table("maindir").raw else Tags(mount.text("maindir").split())
    numbers = Tags({str(place): part for place, part in parts.raw.items()})
    if not all(map(numbers.has, "123")):
        return AHEAD
    return Direction(*map(numbers.number, "123"))


def _error(angle: float) -> float:
    return abs(sin(min(abs(angle), _HALF_TURN / 2) * pi / _HALF_TURN))


def _weapon(name: str, weapon: Tags, classes: Mapping[str, str]) -> EngineWeapon:
    kind, table = weapon.text("weapontype", "cannon").lower(), weapon.table("damage")
    # A key that names a unit sets the damage for that unit's whole class.
    keys = sorted(key for key in table.raw if key in classes and table.has(key))
    is_water_weapon = kind == "torpedolauncher" or weapon.flag("waterweapon")
    return EngineWeapon(
        id=name,
        name=weapon.text("name", "Weapon"),
        type="shield" if weapon.flag("isshield") else kind,
        damage={"default": 1} | {classes[key]: table.number(key) for key in keys},
        reload=weapon.number("reloadtime", 1),
        burst=int(weapon.number("burst", 1)),
        burst_gap=weapon.number("burstrate", 0.1),
        projectiles=int(weapon.number("projectiles", 1)),
        range=weapon.number("range", 10),
        speed=max(weapon.number("weaponvelocity") / FRAMES, 0),
        splash=0 if weapon.flag("impactonly") else weapon.number("areaofeffect", 8) / 2,
        edge=min(weapon.number("edgeeffectiveness"), 0.999),
        scatter=_error(weapon.number("accuracy")),
        spray=_error(weapon.number("sprayangle")),
        is_homing=weapon.flag("tracks"),
        is_high_arc={0: False, 1: True}.get(int(weapon.number("hightrajectory", 2))),
        launch_time=launch_time(
            kind,
            *map(weapon.number, ("weapontimer", "weaponvelocity", "startvelocity", "weaponacceleration")),
        ),
        beam_time=0 if weapon.flag("beamburst") else weapon.number("beamtime", 1),
        least_intensity=weapon.number("minintensity"),
        falloff_power=weapon.number("dyndamageexp"),
        stockpile_time=weapon.number("stockpiletime", 1) if weapon.flag("stockpile") else None,
        is_stun=weapon.flag("paralyzer"),
        is_manual=weapon.flag("commandfire"),
        is_interceptor=weapon.flag("interceptor"),
        is_water_weapon=is_water_weapon,
        fires_submerged=weapon.flag("firesubmersed", is_water_weapon),
        leaves_water=weapon.flag("submissile"),
        has_odd_damage=weapon.flag("noexplode") or weapon.flag("dyndamageinverted"),
        custom=weapon.table("customparams"),
        shot_cost={cost: weapon.number(f"{cost}pershot") for cost in ("metal", "energy")},
    )
