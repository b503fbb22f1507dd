"""Each of the importer's rules, on a unit or a weapon made for it."""

import struct

import pytest

from matchups.combat import Arena
from matchups.loader import load_game
from support import matchups, write_files
from ta_files import MOBILE, fbi, weapon

SEA = {"MinWaterDepth": 5}
TARGETS = {
    "plain": ({}, "land surface"),
    "guided": ({"guidance": 1}, "land surface"),
    "homing": ({"guidance": 1, "tracks": 1}, "land air surface"),
    "notair": ({"guidance": 1, "tracks": 1, "notairweapon": 1}, "land surface"),
    "nottoair": ({"guidance": 1, "tracks": 1, "nottoair": 1}, "land surface"),
    "flak": ({"toairweapon": 1}, "air"),
    "torpedo": ({"waterweapon": 1}, "surface underwater"),
    "shallow": ({"waterweapon": 1, "nottounderwater": 1}, "surface"),
    "amphibious": ({"waterweapon": 1, "surfacefire": 1}, "land surface underwater"),
    "fixed": ({"turret": 0}, ""),
    **{
        way: ({"turret": 0, way: 1}, "land surface")
        for way in ("vlaunch", "lineofsight", "selfprop", "dropped")
    },
}
PLACES = {
    "skimmer": ({"canhover": 1, **SEA, **MOBILE}, "land hovercraft"),
    "tank": (MOBILE, "land vehicle"),
    "walker": ({"Category": "RED KBOT", **MOBILE}, "land kbot"),
    "mason": ({"TEDClass": "CNSTR", "Upright": 1, **MOBILE}, "land kbot"),
    "crane": ({"TEDClass": "CNSTR", **MOBILE}, "land vehicle"),
    "diver": (SEA | MOBILE, "underwater submarine"),
    "barge": ({"Floater": 1, **MOBILE}, "surface ship"),
    "buoy": ({"YardMap": "wCw", **SEA}, "surface building"),
    "well": ({"YardMap": "oo", **SEA}, "underwater building"),
    "armatl": ({"YardMap": "ww", "Weapon1": "TORPEDO", **SEA}, "underwater defence"),
    "trap": ({"DefaultMissionType": "Standby_Mine"}, "land mine"),
}
STATS = {"BuildCostEnergy": 70, "BuildTime": 900, "SightDistance": 280, "MaxVelocity": 1.25, "BMcode": 1}


@pytest.fixture(scope="module")
def roster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    weapons = {name: keys for name, (keys, _) in TARGETS.items()} | {
        "bomb": {"dropped": 1, "burst": 4, "burstrate": 0.2},
        "nuke": {"stockpile": 1, "range": 32000, "reloadtime": 180},
        "shield": {"interceptor": 1},
    }
    units = {name: keys for name, (keys, _) in PLACES.items()} | {f"has{n}": {"Weapon1": n} for n in weapons}
    units |= {
        "crawler": {"kamikaze": 1, "DamageModifier": 0.5, "Category": "LEVEL2", **STATS},
        "chief": {"Builder": 1, **MOBILE},
        "corbuild": {},
        "statue": {"MaxVelocity": 3},
    }
    files = {f"units/{name}.fbi": fbi(name, **keys) for name, keys in units.items()} | {
        "weapons/all.tdf": "".join(
            weapon(name, n, **keys) for n, (name, keys) in enumerate(weapons.items(), 1)
        ),
        "gamedata/sidedata.tdf": "[SIDE0]{commander=CHIEF;}",
        "guis/chief1.gui": "[G0]{[COMMON]{name=CORBUILD;}}[G1]{[COMMON]{name=TANK;}}",
        "guis/chief0.gui": "[G0]{[COMMON]{name=BARGE;}}",
        "guis/chief12.gui": "[G0]{[COMMON]{name=WELL;}}",
    }
    matchups("import", write_files(folder / "mod", files), "-o", folder / "data")
    return load_game(folder / "data").roster


def test_targets(roster):
    assert {name: " ".join(roster.weapons[name].targets) for name in TARGETS} == {
        name: layers for name, (_, layers) in TARGETS.items()
    }


def test_layers_and_kinds(roster):
    assert {name: f"{roster.units[name].layer} {roster.units[name].kind}" for name in PLACES} == {
        name: place for name, (_, place) in PLACES.items()
    }


def test_special_weapons(roster):
    bomb, nuke, shield = (roster.weapons[name] for name in ("bomb", "nuke", "shield"))
    assert (bomb.dropped, bomb.burst, bomb.stockpile) == (True, None, False)
    assert (nuke.stockpile, nuke.range, nuke.reload, shield.effect) == (True, 32000, 180, "intercept")


def test_stats(roster):
    unit = roster.units["crawler"]
    assert (dict(unit.cost), unit.build_time, unit.sight, unit.speed) == (
        {"metal": 10, "energy": 70},
        900,
        280,
        1.25,
    )
    assert (unit.side, unit.level, unit.closed_damage, roster.units["statue"].speed) == ("Red", 2, None, 0)
    assert {unit.id for unit in roster.units.values() if unit.self_destructs} == {"crawler", "trap"}


def test_menus(roster):
    assert (roster.units["chief"].starting, roster.buildable) == (True, {"tank", "well"})


def script(**functions):
    """A compiled script whose functions each set the armored state to these values."""
    code = []
    starts = []
    for values in functions.values():
        starts.append(len(code))
        code += [word for value in values for word in (0x10021001, 20, 0x10021001, value, 0x10082000)] + [0]
    count = len(starts)
    names = [name.encode() + b"\0" for name in functions]
    code_at = 44 + 8 * count
    names_at = [code_at + 4 * len(code) + len(b"".join(names[:n])) for n in range(count)]
    words = [4, count, 0, len(code), 0, 0, 44, 44 + 4 * count, 0, code_at, 0, *starts, *names_at, *code]
    return struct.pack(f"<{len(words)}I", *words) + b"".join(names)


def test_armor_that_is_never_off_and_what_the_forecast_needs(tmp_path):
    scripts = {
        "always": script(Aim=[], Create=[1]),
        "popup": script(Create=[1], Activate=[0]),
        "later": script(Create=[], Deactivate=[1]),
        "damaged": script(Create=[1])[:50],
    }
    keys = {"DamageModifier": 0.25, "Weapon1": "GUN", "FootprintX": 2, "FootprintZ": 3, **MOBILE}
    files = {f"units/{name}.fbi": fbi(name, **keys) for name in [*scripts, "absent"]}
    files |= {f"scripts/{name}.COB": content for name, content in scripts.items()}
    files["weapons/w.tdf"] = weapon("GUN", 1, areaofeffect=49, edgeeffectiveness=0.5, weaponvelocity=300)
    files["download/stray.fbi"] = fbi("STRAY")
    output = matchups("import", write_files(tmp_path / "mod", files), "-o", tmp_path / "data").output
    assert "Armor could not be checked for 2 units" in output
    assert "stray.fbi is not in the units folder" in output
    roster = load_game(tmp_path / "data").roster
    arena = Arena(roster.rules)
    gun = roster.weapons["gun"]
    hits = {unit.id: arena.matchup(unit, unit).kill.hits for unit in roster.units.values()}
    # A quarter of 10 is cut down to 2.
    assert hits == {"always": 50, "popup": 10, "later": 10, "damaged": 10, "absent": 10}
    assert (gun.splash, gun.splash_edge, gun.shot_speed, roster.units["popup"].size) == (24, 0.5, 10, 48)
