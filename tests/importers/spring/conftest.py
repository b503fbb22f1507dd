"""An invented Spring game."""

import pytest

from matchups.loader import load_game
from support import matchups, write_files

UNITS = """
local function unit(keys)
  keys.objectName, keys.maxDamage = "x", keys.maxDamage or 100
  keys.buildCostMetal = keys.buildCostMetal or 50
  if keys.movementClass then keys.canMove, keys.maxVelocity = true, 2 end
  keys.category = keys.category or "ALL GROUND"
  return lowerkeys(keys)
end
local function gun(damage, keys)
  keys = keys or {}
  keys.damage, keys.range = type(damage) == "table" and damage or { default = damage }, keys.range or 300
  return keys
end
return {
  redcom = unit { name = "Red Chief", movementClass = "BOT2", buildOptions = { "redlab", "ghost" }, canManualFire = true,
    weaponDefs = { dry = gun(10), wet = gun(20, { waterWeapon = true }), big = gun(999, { weaponType = "DGun", waterWeapon = true, commandFire = true }) },
    weapons = { { def = "DRY" }, { def = "WET" }, { def = "BIG" } } },
  redlab = unit { name = "Lab", footprintX = 5, footprintZ = 6, buildOptions = { "redbot", "redarty", "redsub", "redjet", "redbomb", "redlost" } },
  redbot = unit { name = "Bot", movementClass = "bot2", maxDamage = 100.125, damageModifier = 0.5,
    weaponDefs = {
      laser = gun({ default = 7.5, redjet = 2 }, { weaponType = "BeamLaser", beamTime = 0.2, reloadTime = 3.5999999046326, burst = 5, minIntensity = 0.6, impactOnly = true }),
      aim = gun(0), flak = gun(30, { weaponVelocity = 600, areaOfEffect = 96, edgeEffectiveness = 0.5, projectiles = 2, burst = 3 }),
    },
    weapons = { [1] = { def = "LASER" }, [3] = { def = "AIM" }, [4] = { def = "FLAK", onlyTargetCategory = "VTOL" }, [6] = { def = "FLAK" } } },
  redarty = unit { name = "Arty", movementClass = "TANK3", flankingBonusMode = 0,
    weaponDefs = {
      low = gun(100, { customParams = { smart_priority = true } }), high = gun(200, { customParams = { smart_backup = true } }),
      emp = gun(500, { paralyzer = true }), marker = gun(9, { customParams = { bogus = 1 } }),
      spark = gun(5, { weaponType = "LightningCannon", weaponVelocity = 400, customParams = { spark_forkdamage = 0.3 } }),
    },
    weapons = { { def = "LOW", onlyTargetCategory = "GROUND" }, { def = "HIGH" }, { def = "EMP" }, { def = "MARKER" }, { def = "SPARK" } } },
  redsub = unit { name = "Sub", movementClass = "UBOAT", category = "ALL", weapons = { "torpedo" } },
  redjet = unit { name = "Jet", canFly = true, canMove = true, maxVelocity = 9, category = "ALL VTOL" },
  redbomb = unit { name = "Bomb", movementClass = "BOT2", kamikaze = true, weaponDefs = { t = gun(1, { range = 5 }) }, weapons = { { def = "T" } } },
  redlost = unit { name = "Lost", movementClass = "NONE" },
  critter_duck = unit { name = "Duck" },
}"""
FILES = {
    "modinfo.lua": 'return { name = "Toy Wars", version = "1.10", modtype = 1, depend = { "Spring content v1" } }',
    "ModOptions.lua": 'return { { key = "hp", type = "number", def = 1 }, { key = "cheap", type = "bool", def = true } }',
    "Units/Red.lua": UNITS,
    "units/old/BLUECOM.fbi": "[UNITINFO]{unitname=other;name=Blue Chief;objectname=x;maxdamage=900;weapon2=nuke;onlytargetcategory2=GROUND;}",
    "units/old/bluewall.fbi": "[UNITINFO]{name=Wall;objectname=x;maxdamage=50;minwaterdepth=9;}",
    "units/old/blueraft.fbi": "[UNITINFO]{name=Raft;objectname=x;maxdamage=50;minwaterdepth=9;waterline=2;}",
    "download/raft.tdf": "[E]{unitmenu=BLUECOM;unitname=BLUERAFT;}",
    "weapons/old.tdf": "[TORPEDO]{waterweapon=1;range=500;[DAMAGE]{default=80;}}"
    "[NUKE]{vlaunch=1;stockpile=1;reloadtime=90;range=9000;[DAMAGE]{default=5000;}}",
    "armor.txt": "[Planes]{redjet=1;}",
    "gamedata/sidedata.tdf": "[CANBUILD]{[bluecom]{canbuild1=bluewall;}}",
    "gamedata/sidedata.lua": 'return { { name = "RED", startunit = "redcom" }, { name = "Blue", startunit = "bluecom" } }',
    "gamedata/movedefs.lua": 'return { { name = "BOT2" }, { name = "TANK3" }, { name = "UBOAT", subMarine = 1, minWaterDepth = 15 } }',
    "gamedata/unitdefs_post.lua": """
local options = Spring.GetModOptions()
for _, unit in pairs(UnitDefs) do
  unit.maxdamage = unit.maxdamage * tonumber(options.hp)
  if options.cheap == "0" then unit.buildcostmetal = 70 end
end""",
    "language/en/units.json": '{"units": {"names": {"redbot": "Jäger"}}}',
}


@pytest.fixture
def in_this_process(monkeypatch):
    """So that a test can lower a limit."""
    monkeypatch.setattr("matchups.importers.spring.convert.isolated", lambda _, read, *given: read(*given))


@pytest.fixture
def files():
    return dict(FILES)


@pytest.fixture
def toy(tmp_path):
    return write_files(tmp_path / "toy.sdd", FILES)


@pytest.fixture
def imported(tmp_path):
    def run(source, *options):
        matchups("import", source, "-o", tmp_path / "data", *options)
        return load_game(tmp_path / "data")

    return run


@pytest.fixture
def refused(tmp_path):
    def run(source, *options):
        output = matchups("import", source, "-o", tmp_path / "data", *options, status=1).output
        assert not (tmp_path / "data").exists()
        return output.replace("\\", "/")

    return run
