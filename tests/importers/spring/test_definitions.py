"""What an import makes of a game's definitions."""

import base64
import json

from matchups.combat import Arena
from support import matchups, skipping_broken_files, write_files


def test_players_would_recognise_the_units(toy, imported):
    game = imported(toy)
    assert (game.title, game.version, game.warnings) == ("Toy Wars", "1.10", ())
    assert "Toy Wars" in game.credit
    assert {
        u.id: (u.name, u.side, u.kind, u.layer, u.level, *u.built_by) for u in game.roster.units.values()
    } == {
        "redcom": ("Red Chief", "Red", "commander", "land", None),
        "redlab": ("Lab", "Red", "factory", "land", 1, "redcom"),
        "redbot": ("Jäger", "Red", "bot", "land", 1, "redlab"),
        "redarty": ("Arty", "Red", "vehicle", "land", 1, "redlab"),
        "redsub": ("Sub", "Red", "submarine", "underwater", 1, "redlab"),
        "redjet": ("Jet", "Red", "aircraft", "air", 1, "redlab"),
        "redbomb": ("Bomb", "Red", "bot", "land", 1, "redlab"),
        "bluecom": ("Blue Chief", "Blue", "commander", "land", None),
        "bluewall": ("Wall", "Blue", "building", "underwater", 1, "bluecom"),
        "blueraft": ("Raft", "Blue", "building", "surface", 1, "bluecom"),
    }


def test_stats(toy, imported):
    roster = imported(toy).roster
    bot = roster.units["redbot"]
    (laser, flak) = roster.units["redbot"].weapons
    assert (bot.hit_points, bot.speed, bot.size, bot.closed_damage) == (100.125, 2, 16, 0.5)
    assert (roster.units["redlab"].size, roster.units["bluewall"].cost["metal"]) == (96, 1)
    assert (laser.damage, laser.reload, laser.burst, laser.beam_time, laser.splash) == (
        7.5,
        3.6,
        None,
        0.2,
        0,
    )
    assert (laser.falloff, laser.least_share, laser.damage_against) == (0.5, 0.6, {"planes": 2})
    assert (flak.targets, flak.shot_speed, flak.splash, flak.splash_edge) == (("air",), 20, 48, 0.5)
    assert (flak.projectiles, flak.burst, flak.burst_gap) == (2, 3, 0.1)
    assert (roster.rules.flanking_minimum, roster.units["redarty"].flanking_minimum) == (0.9, 1)
    nuke = roster.weapons["nuke"]
    assert (nuke.stockpile, nuke.reload, nuke.only_targets) == (True, 90, ("ground",))


def test_nothing_is_counted_twice_or_wrongly(toy, imported):
    roster = imported(toy).roster

    def counted(attacker, target):
        armament = Arena(roster.rules).armament(roster.units[attacker], roster.units[target])
        return [weapon.id.partition("_")[2] or weapon.id for weapon in armament.weapons]

    assert counted("redcom", "redbot") == ["dry", "big"]
    assert counted("redcom", "redsub") == ["wet", "big"]
    assert counted("redarty", "redbot") == ["low", "spark"]
    assert counted("redarty", "redjet") == ["spark"]
    assert [counted("redsub", target) for target in ("redbot", "blueraft")] == [[], ["torpedo"]]
    assert counted("bluecom", "bluecom") == []
    assert (roster.units["redbomb"].weapons, roster.units["redbomb"].self_destructs) == ((), True)
    assert (roster.weapons["redarty_spark"].scripted, roster.weapons["redarty_spark"].shot_speed) == (True, 0)
    assert (roster.weapons["redarty_emp"].effect, roster.weapons["redcom_big"].command) == ("stun", True)


def test_options(toy, imported, tmp_path):
    unit = imported(toy, "--option", "HP=3", "--option", "cheap=false").roster.units["redlab"]
    assert (unit.hit_points, unit.cost["metal"]) == (300, 70)
    assert "no option 'hq'" in matchups("import", toy, "-o", tmp_path / "data", "--option", "hq=1").output
    assert "KEY=VALUE" in matchups("import", toy, "-o", tmp_path / "data", "--option", "hp", status=2).output


def test_the_calls_that_a_recoil_game_makes(toy, imported):
    post = """
function require(name) return VFS.Include(name .. ".lua", getfenv(2)) end
assert(Script.GetName == nil and Spring.GetSpectatingState == nil and Engine.FeatureSupport.nothing == nil)
assert(#Spring.GetTeamList() == 3 and #Spring.GetAllyTeamList() == 3 and #Spring.GetPlayerList(0) == 1)
assert(select(6, Spring.GetTeamInfo(Spring.GetGaiaTeamID(), false)) == 2)
assert(not select(4, Spring.GetTeamInfo(0)))
assert(not Spring.GetTeamLuaAI(0):find("Raptors") and Spring.GetTeamList(1)[1] == 1)
assert(math.clamp(7, 0, 5) == 5 and math.round(2.5) == 3 and math.diag(3, 4) == 5 and math.bit_xor(6, 3) == 5)
assert(VFS.SubDirs("Units")[1] == "units/old/" and #VFS.DirList("units/", "*.FBI", nil, true) == 3)
local own = setmetatable({ seen = 4 }, { __index = _G })
assert(setfenv(function() local found = require("common/seen") return found end, own)() == 4)
local tweaks = Encoding.DecodeBase64(Spring.GetModOption("tweakunits"))
for id, changes in pairs(loadstring("return " .. tweaks)()) do
  for key, value in pairs(changes) do UnitDefs[id][key] = value end
end"""
    files = {"gamedata/unitdefs_post.lua": post, "common/seen.lua": "return seen"}
    files["gamedata/modrules.lua"] = "return { flankingBonus = { defaultMin = 1.0 } }"
    tweak = base64.b64encode(
        b"{redbot = {health = 7, metalcost = 0, speed = 90, customparams = {techlevel = 2}}}"
    )
    roster = imported(write_files(toy, files), "--option", f"tweakunits={tweak.decode()}").roster
    bot = roster.units["redbot"]
    assert (bot.hit_points, bot.cost["metal"], bot.speed, bot.level, roster.rules.flanking_minimum) == (
        7,
        0,
        3,
        2,
        1,
    )


def test_a_factory_that_takes_a_builder_is_a_level_up(toy, imported):
    # As a seaplane platform is, though the game calls it level 1.
    post = """for _, unit in pairs(UnitDefs) do unit.customparams = { techlevel = 1 } end
        UnitDefs.redbot.buildoptions, UnitDefs.bluewall.buildoptions = { "bluewall", "blueraft" }, { "redjet" }
        UnitDefs.redlab.buildoptions = { "redbot" }"""
    files = {"gamedata/unitdefs_post.lua": post, "gamedata/sidedata.tdf": "", "download/raft.tdf": ""}
    roster = imported(write_files(toy, files)).roster
    assert [roster.units[name].level for name in ("redbot", "blueraft", "bluewall", "redjet")] == [1, 1, 2, 2]
    assert roster.level_names == {1: "T1", 2: "T2"}


def test_a_unit_needs_its_model_where_the_game_has_models(toy, imported):
    files = {
        "objects3d/X.s3o": "",
        "units/new.lua": 'return { rednew = { name = "N", objectname = "y", maxdamage = 1 } }',
    }
    units = imported(write_files(toy, files)).roster.units
    assert ("redbot" in units, "rednew" in units) == (True, False)


def test_a_failing_unit_file_stops_the_import_until_it_is_skipped(toy, tmp_path):
    write_files(
        toy, {"units/bad.lua": "\nreturn { x = nothing.at.all }", "units/cut.fbi": "[UNITINFO]{name=x;"}
    )
    skipping = skipping_broken_files(toy)
    assert skipping == ["--skip=cut.fbi", "--skip=bad.lua"]
    output = matchups("import", toy, "-o", tmp_path / "data", "--details", *skipping).output
    for detail in (
        "units/bad.lua:2: attempt to index",
        "units/cut.fbi:1",
        "redlost: its movement",
        "critter_duck",
    ):
        assert detail in output
    matchups("build", tmp_path / "data", "--strict", "-o", tmp_path / "site")


def test_damage_out_of_line_with_cost_is_pointed_out(toy, tmp_path):
    write_files(
        toy,
        {"weapons/z.lua": "return { torpedo = { waterweapon = 1, damage = { default = 9000 } } }"},
    )
    output = matchups("import", toy, "-o", tmp_path / "data").output
    assert "Sub: " in output.partition("Worth a look")[2]
    assert "{reload: SECONDS}" in output
    assert "'extends: ../data'" in output


def test_an_export(tmp_path, imported):
    gun = {"name": "armpw_emg", "description": "Gun", "type": "Cannon", "reload": 0.30000001, "range": 180}
    gun |= {"damages": {"0": 9, "3": 2, "5": 9, "impulseBoost": 1}, "salvoSize": 3, "salvoDelay": 0.1}
    common = {
        "health": 335,
        "metalCost": 48,
        "speed": 87,
        "xsize": 4,
        "moveDef": {"smClass": 1},
        "armorType": 5,
    }
    units = {
        "armcom": {"id": 1, "translatedHumanName": "Chief", "buildOptions": [2, 3]},
        "armpw": {
            "id": 2,
            "translatedHumanName": "Pawn",
            "wDefs": [None, gun],
            "modCategories": {"all": True},
        }
        | {"weapons": [{"weaponDef": 2, "onlyTargets": {"all": True}}], "customParams": {"techlevel": "2"}},
        "armfig": {
            "id": 3,
            "translatedHumanName": "Falcon",
            "canFly": True,
            "armorType": 3,
            "modCategories": {"all": True},
        },
        "raptor1": {"id": 4, "translatedHumanName": "Raptor"},
    }
    files = {
        f"json_export/{name}.json": json.dumps(common | unit | {"name": name}) for name, unit in units.items()
    }
    write_files(tmp_path / "bar", files | {"json_export/cut.json": "{"})
    assert skipping_broken_files(tmp_path / "bar") == ["--skip=cut.json"]
    roster = imported(tmp_path / "bar", "--skip=cut.json").roster
    pawn = roster.units["armpw"]
    falcon = roster.units["armfig"]
    assert list(roster.units) == ["armcom", "armfig", "armpw"]
    assert (pawn.name, pawn.side, pawn.level, pawn.size, pawn.speed) == ("Pawn", "Armada", 2, 32, 2.9)
    # 168 hits of 2 end the 56th burst.
    assert (falcon.armor, Arena(roster.rules).matchup(pawn, falcon).kill[:2]) == (
        "falcon-class",
        (55 * 9 + 6, 168),
    )


def test_several_beams_at_once_are_one_stronger_beam(tmp_path, files, imported):
    files["Units/Red.lua"] = files["Units/Red.lua"].replace("burst = 5,", "projectiles = 4,")
    laser = imported(write_files(tmp_path / "beams.sdd", files)).roster.units["redbot"].weapons[0]
    assert (laser.damage, dict(laser.damage_against), laser.projectiles) == (4 * 7.5, {"planes": 4 * 2}, 1)


def test_a_tower_with_a_low_and_a_high_gun_fires_one(toy, imported):
    tower = """return { redtower = { name = "Tower", objectname = "x", maxdamage = 9, weapondefs = {
      low = { range = 900, accuracy = 1000, sprayangle = 2000, damage = { default = 100 } },
      high = { range = 900, damage = { default = 250 } },
      dart = { range = 900, weapontype = "MissileLauncher", tracks = true, turnrate = 9000, damage = { default = 5 } },
    }, weapons = { { def = "LOW" }, { def = "HIGH" }, { def = "DART" } } } }"""
    low, dart = imported(write_files(toy, {"units/tower.lua": tower})).roster.units["redtower"].weapons
    # The engine's error is the sine of this many 45,055ths of a half turn.
    assert (low.damage, low.scatter, low.spray, low.homing, dart.homing) == (100, 0.0697, 0.139, False, True)
