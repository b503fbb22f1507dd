"""Each expected line and cell is counted by hand in the files that the test writes."""

import json
import pickle
import zipfile

import openpyxl
import pytest

from importers.spring.conftest import FILES as SPRING_FILES
from importers.zero_ad import test_abilities as zero_ad_abilities
from importers.zero_ad import test_zero_ad as zero_ad
from matchups.loader import load_game
from matchups.loader.stat_places import place_of_stat
from support import write_files
from ta_files import MOBILE, fbi, weapon

UNITS = """\
_common: &common
  speed: 2
  sight: &far 90
knight:
  <<: *common
  name: Knight
  hit_points: 100
  cost:
    gold: 60
    wood: 5
  defense: 2
  resistance_levels: {cut: 1}
  tags: [horse]
  aliases: [rider]
  weapons:
    - sword
    - sword
    - reload: 3
      damage: 4
      range: *far
  auras:
    - {range: 5, add: {defense: 1}}
    - range: 6
      multiply:
        damage: 1.1
"""
WEAPONS = """\
sword:
  name: Sword
  damage:
    cut: 8
    burn: 1
  reload: 2
  range: 1
  damage_against:
    rider: 3
  on_hit:
    seconds: 2
    damage_per_second: 1
"""
FILES = {"game.yaml": "title: T\ncosts: [gold, wood]\n", "units/u.yaml": UNITS, "weapons/w.yaml": WEAPONS}


def places(folder, data, unit_id, names):
    """By name, each place as it prints, without the folder."""
    game = load_game(folder / data)
    found = {name: str(place_of_stat(game, game.roster.units[unit_id], name)) for name in names}
    return {
        name: place.replace(str(folder), "").replace("\\", "/").lstrip("/") for name, place in found.items()
    }


def expect(folder, data, unit_id, wanted):
    assert places(folder, data, unit_id, wanted) == wanted


def test_lines_of_yaml(tmp_path):
    wanted = {
        "hit_points": "units/u.yaml:7",
        "cost.wood": "units/u.yaml:10",
        "speed": "units/u.yaml:2",
        "defense": "units/u.yaml:11",
        "defense.cut": "units/u.yaml:11",
        "defense.horse": "units/u.yaml:4",
        "damage_taken.cut": "units/u.yaml:12",
        "shield": "units/u.yaml:4",
        "weapons.2.damage": "units/u.yaml:19",
        "weapons.2.range": "units/u.yaml:3",
        "weapons.2.lifesteal": "units/u.yaml:18",
        "auras.range": "units/u.yaml:22",
        "auras.2.range": "units/u.yaml:23",
        "auras.multiply.damage": "units/u.yaml:25",
        "damage.burn": "weapons/w.yaml:5",
        "reload": "weapons/w.yaml:6",
        "damage_against.knight": "weapons/w.yaml:9",
        "on_hit.seconds": "weapons/w.yaml:11",
        "heals.rate": "None",
        "weapons.3.reload": "None",
    }
    expect(write_files(tmp_path, FILES), "", "knight", wanted)


def test_the_last_layer_that_sets_a_stat_wins(tmp_path):
    write_files(tmp_path / "base", FILES)
    patch = """\
extends: ../base
units:
  knight:
    cost: {gold: 1}
    speed: null
weapons: {knight.3: {range: 2}}
"""
    wanted = {
        "cost.gold": "patch/game.yaml:4",
        "cost.wood": "base/units/u.yaml:10",
        "speed": "patch/game.yaml:5",
        "weapons.2.range": "patch/game.yaml:6",
        "weapons.2.reload": "base/units/u.yaml:18",
    }
    expect(write_files(tmp_path, {"patch/game.yaml": patch}), "patch", "knight", wanted)


def test_workers_do_not_get_the_places(tmp_path):
    game = load_game(write_files(tmp_path, FILES))
    assert b"u.yaml" not in pickle.dumps(game)
    assert pickle.loads(pickle.dumps(game)) == game


def test_cells_of_a_sheet(tmp_path):
    sheet = """\
Name,Notes,HP,Cost,Armor,Damage,Attacks per second,Range,Stun seconds,\
aura.range,aura.add.defense,aura.2.range,aura.2.multiply.attacks_per_second
Pike,"two
lines",60,"5 wood, 35 gold",0/3,5,1,1,,,,,

Bow,,35,50 gold,1/2,6,2,2-7,1.5,0,0,8,1.25
Bow,,,,,3,1,1,,,,,
"""
    settings = """\
source: u.csv
columns:
  Armor: [defense.melee, defense.pierce]
  Stun seconds: on_hit.stun_seconds
  damage_type: {value: melee}
  sight:
    value: 9
units: {pike: {hit_points: 70}}
weapons: {pike: {damage_type: pierce}}
"""
    write_files(tmp_path, {"u.csv": sheet, "game.yaml": settings})
    expect(tmp_path, "", "pike", {"hit_points": "game.yaml:8", "cost.wood": "u.csv, cell D2"})
    wanted = {
        "hit_points": "u.csv, cell C4",
        "defense.pierce": "u.csv, cell E4",
        "weapons.1.reload": "u.csv, cell G4",
        "weapons.1.least_range": "u.csv, cell H4",
        "weapons.2.damage": "u.csv, cell F5",
        "on_hit.seconds": "u.csv, cell I4",
        "auras.range": "u.csv, cell L4",
        "auras.multiply.reload": "u.csv, cell M4",
        "sight": "game.yaml:7",
        "shield": "u.csv, cells A4:M4",
    }
    expect(tmp_path, "", "bow", wanted)


@pytest.mark.parametrize(("tab", "cell"), [("Units", "Units!C4"), ("Bob's army", "'Bob''s army'!C4")])
def test_cells_of_a_workbook(tmp_path, tab, cell):
    book = openpyxl.Workbook()
    book.active.title = tab
    for row in ([], [None, "Name", "HP", "Gold"], [None, "Pike", 60, 5], [None, "Bow", 35, 5]):
        book.active.append(row)
    book.save(tmp_path / "u.xlsx")
    expect(tmp_path, "u.xlsx", "bow", {"hit_points": f"u.xlsx, cell {cell}"})


def test_json_gives_its_file_and_no_line(tmp_path):
    unit = {"name": "Pike", "hit_points": 60, "cost": {"gold": 5}}
    files = {
        "table.json": json.dumps([unit], indent=1),
        "folder/pike.json": json.dumps(unit),
        "game.yaml": "source: table.json\nsource_filter: u.jq",
        "u.jq": "{units: {pike: (.[0] + {\nweapons: [{damage: .[0].hit_points, reload: 1, range: 1}]})}}",
    }
    write_files(tmp_path, files)
    expect(tmp_path, "table.json", "pike", {"hit_points": "table.json"})
    expect(tmp_path, "folder", "pike", {"hit_points": "folder/pike.json"})
    expect(tmp_path, "", "pike", {"hit_points": "table.json", "damage": "table.json"})


def labels(game, kind, name):
    return {stat: notation.label for stat, notation in game.roster.notations[kind, name].items()}


def test_total_annihilation(tmp_path):
    files = {
        "units/a.fbi": fbi("tank", Weapon1="gun", **MOBILE),
        "weapons/a.tdf": "\n" + weapon("old", 1, "default=5;\ntank=7;"),
        "weapons/b.tdf": "/* two\nlines */\n[gun]\n{ID=1; turret=1; range=9;\n"
        "reloadtime=2;\n[DAMAGE]{\ndefault=3;}}",
    }
    wanted = {
        "hit_points": "units/a.fbi:6",
        "speed": "units/a.fbi:10",
        "cost.energy": "units/a.fbi:1",
        "reload": "weapons/b.tdf:5",
        "damage": "weapons/b.tdf:7",
        "damage_against.tank": "weapons/a.tdf:3",
    }
    expect(write_files(tmp_path, files), "", "tank", wanted)
    assert labels(load_game(tmp_path), "units", "tank")["cost.metal"] == "BuildCostMetal"


LUA_UNIT = """\
return { redtank = {
  name = "Tank {", objectName = "x", -- maxDamage = 300,
  featureDefs = { dead = { maxDamage = 300 } },
  --[[ maxDamage = 300,
  ]] ["maxDamage"] = 300,
  buildCostMetal = 50,
  buildCostEnergy = 2 * 10,
  weaponDefs = {
    big = { range = 100, reloadTime = 2, damage = { default = 9 } },
    small = { range = 100,
      reloadTime = 2,
      damage = { default = 9 } },
  },
  weapons = { { def = "BIG" }, { def = "SMALL" }, { name = "nuke" } },
} }"""
SPRING = SPRING_FILES | {
    "units/redtank.lua": LUA_UNIT,
    "gamedata/unitdefs_post.lua": "UnitDefs.redtank.buildcostmetal = 70",
    "download/tank.tdf": "[E]{unitmenu=BLUECOM;unitname=REDTANK;}",
    "weapons/old.tdf": SPRING_FILES["weapons/old.tdf"].replace("[NUKE]", "\n[NUKE]"),
}


def test_spring_gives_a_line_only_where_the_number_in_use_is_written(tmp_path):
    wanted = {
        "hit_points": "units/redtank.lua:5",
        "cost.metal": "units/redtank.lua",
        "cost.energy": "units/redtank.lua",
        "weapons.1.reload": "units/redtank.lua:9",
        "weapons.2.reload": "units/redtank.lua:11",
        "weapons.2.damage": "units/redtank.lua:12",
        "weapons.3.range": "weapons/old.tdf:2",
    }
    expect(write_files(tmp_path, SPRING), "", "redtank", wanted)
    game = load_game(tmp_path)
    assert str(place_of_stat(game, game.roster.units["redbot"], "hit_points")).endswith("Red.lua:19")
    assert str(place_of_stat(game, game.roster.units["bluecom"], "hit_points")).endswith("BLUECOM.fbi:1")
    assert labels(game, "units", "redtank")["hit_points"] == "maxdamage"
    assert labels(game, "weapons", "redtank_big") == {"reload": "reloadtime"}


def test_a_spring_archive_gives_the_file_alone(tmp_path):
    with zipfile.ZipFile(tmp_path / "toy.sdz", "w") as archive:
        for name, text in SPRING.items():
            archive.writestr(name, text)
    found = places(tmp_path, "toy.sdz", "redtank", ["hit_points", "reload"])
    assert all(place.endswith("units/redtank.lua") for place in found.values())


def test_zero_ad_gives_the_template_that_wrote_the_stat_last(tmp_path):
    write_files(tmp_path, zero_ad.FILES)
    wanted = {
        "hit_points": f"{zero_ad.T}soldier.xml:2",
        "damage.pierce": f"{zero_ad.T}soldier.xml:7",
        "reload": f"{zero_ad.T}soldier.xml:8",
        # Its own file multiplies the parent's speed, so no line holds the value.
        "speed": f"{zero_ad.T}units/blue/rider.xml",
        "shield": f"{zero_ad.T}units/blue/rider.xml",
    }
    expect(tmp_path, "", "blue.rider", wanted)
    expect(tmp_path, "", "blue.archer", {"reload": f"{zero_ad.T}units/blue/archer.xml:2"})


def test_zero_ad_abilities(tmp_path):
    changes = zero_ad_abilities.EVERY_DAMAGE
    aura = json.dumps({"type": "range", "radius": 9, "affects": ["Soldier"], "modifications": changes})
    write_files(tmp_path, zero_ad_abilities.FILES | {"simulation/data/auras/rally.json": aura})
    expect(tmp_path, "", "red.king", {"auras.range": "simulation/data/auras/rally.json"})
    assert "priest.xml:" in places(tmp_path, "", "red.priest", ["heals.rate"])["heals.rate"]
