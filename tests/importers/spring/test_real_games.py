"""Real games against what the engine itself reports for them.

Set SPRING_GAMES to a folder with a checkout of each, named as below. docs/spring.md lists the commits.
"""

import json
import os
from pathlib import Path

import pytest

from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.importers.spring.from_lua import read_lua_game
from support import SHARED_GAMES

UNIT_KEYS = {
    "health": "health",
    "metal": "metalCost",
    "energy": "energyCost",
    "build_time": "buildTime",
    "speed": "speed",
    "armor": "armorClass",
    "armored_share": "armoredMultiple",
}
WEAPON_KEYS = {
    "burst": "salvoSize",
    "projectiles": "projectiles",
    "range": "range",
    "edge": "edgeEffectiveness",
    "least_intensity": "minIntensity",
    "is_stun": "paralyzer",
    "is_manual": "manualFire",
    "is_water_weapon": "waterWeapon",
    "burst_gap": "salvoDelay",
}


def near(value):
    return pytest.approx(value, rel=1e-4, abs=1e-4) if isinstance(value, float | int) else value


def weapon_differences(ours, theirs, classes):
    stats = {key: (getattr(ours, key), theirs[name]) for key, name in WEAPON_KEYS.items()}
    stats["type"] = ours.type, theirs["type"].lower()
    stats["speed"] = max(ours.speed, 0.01), theirs["projectilespeed"]
    stats["reload"] = ours.reload, theirs["reload"]
    stats["splash"] = ours.splash, 0 if theirs["impactOnly"] else theirs["damageAreaOfEffect"]
    stats["beam"] = ours.beam_time, 0 if theirs["beamburst"] else theirs["beamtime"]
    stats["stockpile"] = ours.stockpile_time is not None, theirs["stockpile"]
    for armor in classes:
        written = (
            ours.damage[armor] if armor in ours.damage and armor != "default" else ours.damage["default"] or 1
        )
        stats[armor] = max(written, 0), max(theirs["damage"].get(armor, theirs["damage"]["default"]), 0)
    return [(ours.id, key, *pair) for key, pair in stats.items() if pair[0] != near(pair[1])]


def unit_differences(ours, theirs, units):
    stats = {key: (getattr(ours, key), theirs[name]) for key, name in UNIT_KEYS.items()}
    stats["name"] = ours.name.strip(), theirs["humanName"].strip()
    if "xsize" in theirs:
        stats["size"] = ours.size, 8 * max(theirs["xsize"], theirs["zsize"])
    stats["builds"] = set(ours.builds) & units.keys(), set(theirs["buildOptions"])
    return [(ours.id, key, *pair) for key, pair in stats.items() if pair[0] != near(pair[1])]


def mount_differences(unit, units, engine, classes):
    ours = [mount for mount in unit.mounts if mount.weapon.id != "noweapon"]
    theirs = [mount for mount in engine["units"][unit.id]["weapons"] if mount["weaponDef"] != "noweapon"]
    if [mount.weapon.id for mount in ours] != [mount["weaponDef"] for mount in theirs]:
        return [(unit.id, "weapons", ours, theirs)]
    wrong = []
    for mount, their_mount in zip(ours, theirs, strict=True):
        wrong += weapon_differences(mount.weapon, engine["weapons"][mount.weapon.id], classes)
        if mount.only_targets:
            words = set(their_mount.get("onlyTargets", ()))
            our_targets = [name for name in units if mount.only_targets & units[name].categories]
            their_targets = [name for name in units if words & set(engine["units"][name]["modCategories"])]
            if our_targets != their_targets:
                wrong.append((unit.id, "targets", mount.only_targets, words))
    return wrong


@pytest.mark.parametrize("name", ["balanced-annihilation", "metal-factions", "zero-k-2017", "tap"])
def test_every_stat_equals_the_engines(name, monkeypatch):
    # The engine was given no options, where an import takes the lobby's defaults.
    monkeypatch.setattr("matchups.importers.spring.from_lua._options", lambda *_: {})
    folder = Path(os.environ.get("SPRING_GAMES", "nowhere"), name)
    reading = SHARED_GAMES.parent / "referee" / "definitions" / f"{name}.json"
    if not (folder.is_dir() and reading.is_file()):
        pytest.skip("needs a checkout of the game under SPRING_GAMES, and the engine's reading of it")
    engine = json.loads(reading.read_bytes())
    units = read_lua_game(Request(folder), Report()).units
    assert units.keys() == engine["units"].keys()
    classes = {unit.armor for unit in units.values()}
    wrong = []
    for unit in units.values():
        wrong += unit_differences(unit, engine["units"][unit.id], units)
        wrong += mount_differences(unit, units, engine, classes)
    one_for_each_stat = {difference[1]: difference for difference in wrong}
    assert not wrong, (len(wrong), list(one_for_each_stat.values()))
