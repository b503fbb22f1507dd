"""What Spring is given and what is read from it.

The last test starts the real engine. It needs a checkout of balanced-annihilation under SPRING_GAMES.
"""

import csv
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from benchmarks.referee import result_columns, staged
from lupa.lua51 import LuaRuntime

from matchups.engines.finding import find_engine
from matchups.engines.spring.mod import as_lua, start_script
from matchups.engines.staging import Ending, EngineError, Reported, Staged
from matchups.loader import load_game
from support import ROOT, contents, write_files

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or subprocess.run(["unshare", "--user", "--net", "true"]).returncode != 0,
    reason="the stand-in needs Linux and a user namespace",
)

UNITS = """
local function unit(name, class, ...)
  local keys = { name = name, objectname = "x", maxdamage = 100, buildcostmetal = 50, footprintx = 2,
    category = "ground", movementclass = class, canmove = class ~= nil, maxvelocity = class and 2,
    weapondefs = {}, weapons = {} }
  for slot, gun in ipairs({ ... }) do
    gun.damage = { default = 10 }
    keys.weapondefs["gun" .. slot] = gun
    keys.weapons[slot] = { def = "gun" .. slot, onlytargetcategory = gun.only }
  end
  return keys
end
return {
  ['o"dd]]'] = unit("Odd", "tank", { range = 200 }),
  tank = unit("Tank", "tank", { range = 300 }, { range = 900, only = "vtol" }),
  tower = unit("Tower", nil, { range = 400 }),
  truck = unit("Truck", "tank"),
  ship = unit("Ship", "boat", { range = 500 }),
  cannon = unit("Cannon", nil, { range = 2000 }),
  bertha = unit("Bertha", nil, { range = 5000 }),
  silo = unit("Silo", nil, { range = 1000, stockpile = true }),
  jet = { name = "Jet", objectname = "x", maxdamage = 9, canfly = true, maxvelocity = 9, category = "vtol",
    hoverattack = true },
  fighter = { name = "Fighter", objectname = "x", maxdamage = 9, canfly = true, maxvelocity = 9,
    weapondefs = { gun = { range = 300, damage = { default = 10 } } }, weapons = { { def = "gun" } } },
}"""
INSTALL = {
    "games/base/modinfo.lua": 'return { name = "Base", version = "2", modtype = 0 }',
    "games/base/units/all.lua": UNITS,
    "games/base/objects3d/x.s3o": "",
    "games/base/LuaRules/main.lua": "-- The game's own rules.",
    "games/base/gamedata/movedefs.lua": 'return { { name = "tank" }, { name = "boat" } }',
    "games/mine.sdd/modinfo.lua": 'return { name = "Mine", version = "1", depend = { "Base 2" } }',
    "games/mine.sdd/modoptions.lua": 'return { { key = "fog", type = "bool", def = true } }',
    "games/other.sdd/modinfo.lua": 'return { name = "Other", version = "1" }',
    "engine/104/spring-headless": "#!/bin/sh\necho 'spring-headless version 104.0 (Headless)'",
    "engine/104/spring": "",
    "engine/104/base/springcontent.sdz": "",
    "data/game.yaml": "source: ..\nsource_set: Mine\nsource_options: {motto: 'a; b}'}",
}


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("install"), INSTALL)
    (folder / "engine/104/spring-headless").chmod(0o755)
    return folder


@pytest.fixture(scope="module")
def toy(install):
    return load_game(install / "data")


@pytest.fixture(scope="module")
def engine(toy):
    return find_engine(toy, None)


def test_the_engine_is_found_beside_the_game_or_where_it_is_said_to_be(install, toy, engine):
    assert engine.name == "Spring 104.0"
    for path in ("", "engine/104", "engine/104/spring", "engine/104/spring-headless"):
        assert find_engine(toy, install / path).name == "Spring 104.0"


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("nowhere", "which does not exist"),
        ("games", "has no spring-headless. Make --engine name"),
        ("data/game.yaml", "is not a whole Spring engine"),
    ],
)
def test_a_wrong_engine_is_refused(install, toy, path, message):
    with pytest.raises(EngineError, match=message):
        find_engine(toy, install / path)


def test_a_missing_engine_and_missing_models_are_told_apart(install, toy, tmp_path, monkeypatch):
    bare = replace(
        toy, playable=toy.playable._replace(archives=(write_files(tmp_path, {"modinfo.lua": ""}),))
    )
    with pytest.raises(EngineError, match="has no models in objects3d/"):
        find_engine(bare, install)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(EngineError, match="The Spring engine is not installed"):
        find_engine(bare, None)


def test_a_game_with_no_engine_is_told_what_to_do(game, tmp_path):
    with pytest.raises(EngineError, match=r"Test has no engine to play it, because its game\.yaml names no"):
        find_engine(load_game(game), None)
    sheet = {"game.yaml": "source: units.csv", "units.csv": "Name,HP,Cost,Damage,Reload,Range\nA,9,9,1,1,1"}
    with pytest.raises(EngineError, match=r"units\.csv is neither"):
        find_engine(load_game(write_files(tmp_path / "sheet", sheet)), None)


@pytest.mark.parametrize(
    ("left", "right", "reason"),
    [
        ({"tank": 100}, {"tower": 9}, ""),
        ({"ship": 1}, {"jet": 1}, ""),
        ({"tank": 1}, {"ship": 1}, "land against sea"),
        ({"tank": 1}, {"bertha": 1}, "a range is too long for an arena"),
        ({"tank": 601}, {"tower": 1}, "an army is too large for an arena"),
        ({"tank": 1}, {"silo": 1}, "Silo needs a player's orders to attack"),
        ({"tower": 1}, {"cannon": 1}, "neither army can move"),
        ({"truck": 1}, {"jet": 1}, "neither army can hit the other"),
        ({"tank": 1}, {"mine": 1}, "mine is not in the game's own files"),
    ],
)
def test_why_a_fight_cannot_be_staged(engine, left, right, reason):
    assert engine.why_not(Staged(left, right)) == reason


def test_ships_get_water_and_long_ranges_fast_aircraft_or_deep_armies_get_wide_arenas(engine):
    assert engine.setting_of(Staged({"tank": 9}, {"tower": 1})) == (False, 2560)
    assert engine.setting_of(Staged({"ship": 1}, {"jet": 1})) == (True, 2560)
    assert engine.setting_of(Staged({"tank": 1}, {"cannon": 1})) == (False, 5120)
    assert engine.setting_of(Staged({"fighter": 1}, {"tank": 1})) == (False, 5120)
    # Thirty rows, 48 apart, are 1,440 deep.
    assert engine.setting_of(Staged({"tank": 30}, {"tower": 1}, row=1)) == (False, 5120)


def test_a_launch_links_the_game_as_it_was_read_and_leaves_it_alone(install, toy, engine, tmp_path):
    before = contents(install)
    odd = next(unit.id for unit in toy.roster.units.values() if unit.name == "Odd")
    launch = engine.prepare(tmp_path, [Staged({"tank": 2}, {odd: 3}, kites="left")])
    assert contents(install) == before
    links = {path.name: path.readlink() for path in (tmp_path / "games").iterdir() if path.is_symlink()}
    assert links == {"mine.sdd": install / "games/mine.sdd", "base.sdd": install / "games/base"}
    assert launch.environment["HOME"] == str(tmp_path)
    assert f"--write-dir={tmp_path}" in launch.command
    assert {'fog="1";', 'motto="a; b}";'} < set((tmp_path / "script.txt").read_text().splitlines())

    mod = tmp_path / "games/matchups-referee.sdd"
    assert (mod / "matchups/game_rules.lua").read_text() == "-- The game's own rules."
    lua = LuaRuntime()
    for path in mod.rglob("*.lua"):
        lua.compile(path.read_text())
    assert lua.execute((mod / "modinfo.lua").read_text()).depend[1] == "mine.sdd"
    fight = lua.execute((mod / "matchups/plan.lua").read_text()).fights[1]
    assert (fight.right.squads[1].name, fight.right.squads[1].count) == ('o"dd]]', 3)
    assert (fight.left.kites, fight.right.kites) == (True, False)
    # The tank's longer gun is for aircraft alone.
    assert fight.left.squads[1].reach[odd] == 300
    assert fight.distance == 500


def test_text_stays_text():
    text = '"..os.exit()--\\\n\0001]]é'
    assert LuaRuntime().eval(as_lua({text: [text]}))[text][1] == text
    with pytest.raises(EngineError, match="cannot be given the game's option 'motto'"):
        start_script({"motto": '";}\nHostIP=x'})


def test_the_referees_lines_are_read(engine):
    start = "[t=00:00:09.1][f=0000900] MATCHUPS "
    ended = engine.read(start + "ended 7 health 0.250 1.000 survivors 2 3 frames 45 none")
    assert ended == Reported(7, Ending(0.25, 1, 2, 3, 1.5, None))
    assert engine.read(start + "unplayed 2 no model") == Reported(2, "no model")
    assert engine.read("[f=-000001] Error: Failed to load: their_gadget.lua") is None
    with pytest.raises(EngineError, match=r"Lua failed in Spring 104\.0"):
        engine.read("[f=-000001] Error: Failed to load: matchups_referee.lua  (bad)")


def test_the_benchmark_reads_a_plan_and_writes_each_engines_columns():
    row = {"kind": "kill", "left": "a:1,b:2", "right": "c:3", "distance": "50"}
    assert staged(row, is_spring=True) == Staged({"a": 1, "b": 2}, {"c": 3}, "", 50, 8, is_kill=True)
    ending = Ending(0.5, 1, 2, 3, 1.4, None)
    rest = {"last_death": "", "left_survivors": "2", "right_survivors": "3"}
    rest |= {"left_health": "0.500", "right_health": "1.000"}
    assert result_columns(ending, is_spring=True) == {"first_shot": "42"} | rest
    assert result_columns(ending, is_spring=False) == {"first_hit": "1.4"} | rest


MODDED_UNITS = """
local function peewee() return select(2, next(VFS.Include("units/armpw.lua"))) end
local giant, ghost = peewee(), peewee()
giant.maxdamage = tonumber(Spring.GetModOptions().giant_health) or 1
giant.script = "armpw.cob"
-- Only the engine has this option, so the importer sees the model.
ghost.objectname = Spring.GetModOptions().maxspeed and "missing" or ghost.objectname
return { giant = giant, ghost = ghost }
"""
PLAN = """kind,left,right,distance
kill,armst:1,armpincer:1,137
fight,giant:1,armpw:3,
fight,cormart:12,corhlt:7,
fight,armbull:8,corcom:1,
fight,ghost:1,armpw:1,
"""


def test_the_real_engine_plays_a_packed_mod_with_its_options(tmp_path):
    base = Path(os.environ.get("SPRING_GAMES", "nowhere"), "balanced-annihilation").resolve()
    if not (base.is_dir() and Path("/usr/games/spring-headless").exists()):
        pytest.skip("needs Spring, and a checkout of balanced-annihilation under SPRING_GAMES")
    (tmp_path / "base.sdd").symlink_to(base)
    mod = {
        "modinfo.lua": 'return { name = "Giants", modtype = 1, depend = { "base.sdd" } }',
        "modoptions.lua": 'return { { key = "giant_health", type = "number", def = 1 } }',
        "units/giants.lua": MODDED_UNITS,
    }
    packed = shutil.make_archive(tmp_path / "giants", "zip", write_files(tmp_path / "source/mod", mod))
    Path(packed).rename(tmp_path / "giants.sdz")
    settings = "source: ../giants.sdz\nsource_options: {giant_health: 90000}"
    write_files(tmp_path, {"data/game.yaml": settings, "plan.csv": PLAN})
    paths = [tmp_path / name for name in ("data", "plan.csv", "results.csv")]
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks.referee", *paths], cwd=ROOT, capture_output=True, text=True
    )
    assert "plan.csv:6: not played: the engine did not load ghost, whose model may be missing" in run.stderr
    kill, giant, artillery, commander = csv.DictReader(paths[2].read_text().splitlines())
    # This is the first fight of benchmarks/fights/kills.csv.
    assert (kill["first_shot"], kill["last_death"]) == ("3", "461")
    assert (giant["left_survivors"], giant["right_survivors"]) == ("1", "0")
    assert commander["right_survivors"] == "0"
    # It neither drives into range, nor wins at once because the towers' team lost a commander elsewhere.
    assert (artillery["left_survivors"], artillery["right_survivors"]) == ("12", "0")
    assert int(artillery["last_death"]) > 2 * int(commander["last_death"])
