"""Which way a unit's guns point, which of them fire together, and what a decoy is called."""

import json
from math import cos, radians

import pytest

from matchups.loader import load_game
from support import write_files

BASE = {
    "modinfo.lua": 'return { name = "Toy", modtype = 1 }',
    "gamedata/movedefs.lua": 'return { { name = "BOAT" } }',
}
# Each gun's damage, direction and arc, and whether the unit then fires only ahead.
SHIPS = {
    "turret": ([(10, (0, 0, 1), 360)], False),
    "bow": ([(10, (0, 0, 1), 270)], True),
    "wide": ([(10, (0, 0, 1), 310)], False),
    "stern": ([(10, (0, 0, -1), 90)], False),
    "broadside": ([(10, (1, 0, 0), 180)], False),
    "depthcharge": ([(10, (0, 0, 1), 360), (50, (0, -1, 0), 179)], False),
    "mortar": ([(10, (0, 2, 2), 60)], True),
    "smallbow": ([(50, (0, 0, 1), 360), (10, (0, 0, 1), 90)], False),
    "bigbow": ([(10, (0, 0, 1), 360), (50, (0, 0, 1), 90)], True),
    "aimingaid": ([(10, (0, 0, 1), 360), (0, (0, 0, 1), 90)], False),
}
AHEAD_ONLY = {name: is_ahead_only for name, (_, is_ahead_only) in SHIPS.items()}


def lua_units(folder, **units):
    listed = ", ".join(
        f'{name} = {{ objectname = "x", maxdamage = 99, {keys} }}' for name, keys in units.items()
    )
    return load_game(write_files(folder, BASE | {"units/all.lua": f"return {{ {listed} }}"})).roster.units


def exported_units(folder, **units):
    files = {
        f"json_export/{name}.json": json.dumps({"name": name, "id": number, "health": 99} | keys)
        for number, (name, keys) in enumerate(units.items(), 1)
    }
    return load_game(write_files(folder, files)).roster.units


@pytest.mark.parametrize("written", ['"{} {} {}"', "{{ {}, {}, {} }}"])
def test_a_guns_direction_counts_with_its_arc(tmp_path, written):
    def ship(guns):
        weapons = []
        mounts = []
        for slot, (damage, direction, arc) in enumerate(guns):
            weapons.append(f"g{slot} = {{ range = {300 + slot}, damage = {{ default = {damage} }} }}")
            mounts.append(
                f'{{ def = "G{slot}", maindir = {written.format(*direction)}, maxangledif = {arc} }}'
            )
        armed = f"weapondefs = {{ {', '.join(weapons)} }}, weapons = {{ {', '.join(mounts)} }}"
        return f'canmove = true, maxvelocity = 2, movementclass = "BOAT", {armed}'

    units = lua_units(tmp_path, **{name: ship(guns) for name, (guns, _) in SHIPS.items()})
    assert {name: unit.fires_ahead_only for name, unit in units.items()} == AHEAD_ONLY


def test_an_export_gives_a_guns_direction_too(tmp_path):
    def ship(name, guns):
        weapons = []
        mounts = []
        for slot, (damage, direction, arc) in enumerate(guns, 1):
            weapons.append(
                {"name": f"{name}{slot}", "type": "Cannon", "range": slot, "damages": {"0": damage}}
            )
            aim = dict(zip(("mainDirX", "mainDirY", "mainDirZ"), direction, strict=True))
            mounts.append({"weaponDef": slot, "maxAngleDif": cos(radians(arc / 2)), **aim})
        return {"speed": 60, "moveDef": {"smClass": 3}, "wDefs": weapons, "weapons": mounts}

    units = exported_units(tmp_path, **{name: ship(name, guns) for name, (guns, _) in SHIPS.items()})
    assert {name: unit.fires_ahead_only for name, unit in units.items()} == AHEAD_ONLY


def test_a_named_switch_chooses_one_of_two_guns(tmp_path):
    guns = """onoffable = true, category = "GROUND", weapondefs = {
      focus = { range = 1275, damage = { default = 150 } },
      spread = { range = 1470, weapontype = "LaserCannon", damage = { default = 150 } },
      flak = { range = 500, damage = { default = 20 } },
    }, weapons = { { def = "FOCUS" }, { def = "SPREAD" }, { def = "FLAK", onlytargetcategory = "VTOL" } }"""
    units = lua_units(tmp_path, tremor=f'{guns}, customparams = {{ onoffname = "siege" }}', tower=guns)
    assert [gun.range for gun in units["tremor"].weapons] == [1275, 500]
    assert [gun.range for gun in units["tower"].weapons] == [1275, 1470, 500]
    assert units["tremor"].weapons[0].scripted


def test_a_decoy_is_called_one(tmp_path):
    units = lua_units(
        tmp_path,
        com='name = "Red Commander"',
        fake='name = "Commander", decoyfor = "COM"',
        custom='name = "Red Commander", customparams = { decoyfor = "com" }',
        claw='name = "Claw", decoyfor = "com"',
        maw='name = "Maw", decoyfor = "maw"',
    )
    assert {name: unit.name for name, unit in units.items()} == {
        "com": "Red Commander",
        "fake": "Decoy Commander",
        "custom": "Decoy Red Commander",
        "claw": "Claw",
        "maw": "Maw",
    }


def test_an_export_names_its_decoys_too(tmp_path):
    units = exported_units(
        tmp_path,
        real={"translatedHumanName": "Armada Commander"},
        fake={"translatedHumanName": "Commander", "decoyDef": 1},
    )
    assert (units["real"].name, units["fake"].name) == ("Armada Commander", "Decoy Commander")
