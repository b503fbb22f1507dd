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

UNIT_KEYS = {"health": "health", "metal": "metalCost", "energy": "energyCost"}
UNIT_KEYS |= {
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
}
WEAPON_KEYS |= {"least_intensity": "minIntensity", "is_stun": "paralyzer", "is_manual": "manualFire"}
WEAPON_KEYS |= {"is_water_weapon": "waterWeapon", "burst_gap": "salvoDelay"}


def near(value):
    return pytest.approx(value, rel=1e-4, abs=1e-4) if isinstance(value, float | int) else value


def weapon_differences(ours, theirs, classes):
    figures = {key: (getattr(ours, key), theirs[name]) for key, name in WEAPON_KEYS.items()}
    figures["type"] = ours.type, theirs["type"].lower()
    figures["speed"] = max(ours.speed, 0.01), theirs["projectilespeed"]
    figures["reload"] = ours.reload, theirs["reload"]
    figures["splash"] = ours.splash, 0 if theirs["impactOnly"] else theirs["damageAreaOfEffect"]
    figures["beam"] = ours.beam_time, 0 if theirs["beamburst"] else theirs["beamtime"]
    figures["stockpile"] = ours.stockpile_time is not None, theirs["stockpile"]
    for armor in classes:
        written = (
            ours.damage[armor] if armor in ours.damage and armor != "default" else ours.damage["default"] or 1
        )
        figures[armor] = max(written, 0), max(theirs["damage"].get(armor, theirs["damage"]["default"]), 0)
    return [(ours.id, key, *pair) for key, pair in figures.items() if pair[0] != near(pair[1])]


@pytest.mark.parametrize("name", ["balanced-annihilation", "metal-factions", "zero-k-2017", "tap"])
def test_every_figure_equals_the_engines(name, monkeypatch):
    # The engine was given no options, where an import takes the lobby's defaults.
    monkeypatch.setattr("matchups.importers.spring.from_lua._options", lambda *_: {})
    folder = Path(os.environ.get("SPRING_GAMES", "nowhere"), name)
    reading = SHARED_GAMES.parent / "referee" / "definitions" / f"{name}.json"
    if not (folder.is_dir() and reading.is_file()):
        pytest.skip("needs a checkout of the game under SPRING_GAMES, and the engine's reading of it")
    engine, units = json.loads(reading.read_bytes()), read_lua_game(Request(folder), Report()).units
    assert units.keys() == engine["units"].keys()
    classes, wrong = {unit.armor for unit in units.values()}, []
    for unit in units.values():
        theirs = engine["units"][unit.id]
        mounts = [mount for mount in theirs["weapons"] if mount["weaponDef"] != "noweapon"]
        ours = [mount for mount in unit.mounts if mount.weapon.id != "noweapon"]
        figures = {key: (getattr(unit, key), theirs[other]) for key, other in UNIT_KEYS.items()}
        figures["name"] = unit.name.strip(), theirs["humanName"].strip()
        if "xsize" in theirs:
            figures["size"] = unit.size, 8 * max(theirs["xsize"], theirs["zsize"])
        figures["builds"] = set(unit.builds) & units.keys(), set(theirs["buildOptions"])
        figures["weapons"] = [mount.weapon.id for mount in ours], [mount["weaponDef"] for mount in mounts]
        wrong += [(unit.id, key, *pair) for key, pair in figures.items() if pair[0] != near(pair[1])]
        for mount, its in zip(ours, mounts, strict=False):
            wrong += weapon_differences(mount.weapon, engine["weapons"][its["weaponDef"]], classes)
            aims_at = [
                u.id for u in units.values() if not mount.only_targets or mount.only_targets & u.categories
            ]
            words = set(its.get("onlyTargets", ()))
            if mount.only_targets and aims_at != [
                u for u in units if words & set(engine["units"][u]["modCategories"])
            ]:
                wrong.append((unit.id, "targets", mount.only_targets, words))
    assert not wrong, (len(wrong), list({w[1]: w for w in wrong}.values()))
