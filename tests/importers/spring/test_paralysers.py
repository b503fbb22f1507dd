"""A paralyser's stun, from each kind of file, and the units that resist it."""

import json

import pytest

from matchups.loader import load_game
from matchups.roster import OnHit
from support import write_files

UNITS = """
local function unit(keys)
  keys.objectname, keys.maxdamage = "x", 99
  return keys
end
return {
  spider = unit { weapons = { "web" } },
  tank = unit { weapons = { "web" } },
  truck = unit { weapons = { "web" } },
  chief = unit { customparams = { paralyzemultiplier = 0.25 } },
  titan = unit { customparams = { paralyzemultiplier = 0 } },
}"""
FILES = {
    "modinfo.lua": 'return { name = "Toy", modtype = 1 }',
    "units/all.lua": UNITS,
    "armor.txt": "[Heavy]{chief=1;}",
}


def web(folder, path, text):
    return load_game(write_files(folder, FILES | {path: text})).roster.weapons["web"]


def lua_web(folder, keys):
    text = f"return {{ web = {{ damage = {{ default = 800, heavy = 400 }}, {keys} }} }}"
    return web(folder, "weapons/web.lua", text)


@pytest.mark.parametrize(
    ("keys", "stun"),
    [
        ("paralyzer = true, paralyzetime = 7", OnHit(7, stun=True)),
        ("paralyzer = true", OnHit(10, stun=True)),
        ("paralyzer = true, paralyzetime = 0", None),
        ("paralyzetime = 7", None),
        ("customparams = { timeslow_onlyslow = 1 }", None),
    ],
)
def test_the_stun_lasts_for_paralyzetime(tmp_path, keys, stun):
    assert lua_web(tmp_path, keys).on_hit == stun


def test_a_legacy_file(tmp_path):
    weapon = web(tmp_path, "weapons/web.tdf", "[WEB]{paralyzer=1;paralyzetime=6;[DAMAGE]{default=80;}}")
    assert (weapon.effect, weapon.on_hit, weapon.damage) == ("stun", OnHit(6, stun=True), 80)


def test_a_units_multiplier_applies_to_the_damage_for_its_class(tmp_path):
    weapon = lua_web(tmp_path, "paralyzer = true")
    assert (weapon.damage, weapon.damage_against) == (800, {"heavy": 400, "chief": 100, "titan": 0})


def test_the_multiplier_leaves_other_weapons_alone(tmp_path):
    assert lua_web(tmp_path, "").damage_against == {"heavy": 400}


def test_an_export(tmp_path):
    gun = {"name": "web", "type": "Cannon", "paralyzer": True, "damages": {"0": 50, "paralyzeDamageTime": 8}}
    units = {
        "wasp": {"id": 1, "canFly": True, "speed": 90, "wDefs": [gun], "weapons": [{"weaponDef": 1}]},
        "titan": {"id": 2, "customParams": {"paralyzemultiplier": "0.1"}},
    }
    files = {
        f"json_export/{name}.json": json.dumps({"name": name, "health": 99} | keys)
        for name, keys in units.items()
    }
    wasp = load_game(write_files(tmp_path, files)).roster.units["wasp"]
    (weapon,) = wasp.weapons
    assert (weapon.on_hit, weapon.damage_against) == (OnHit(8, stun=True), {"titan": 5})
    assert wasp.makes_passes
