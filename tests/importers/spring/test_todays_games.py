"""What Beyond All Reason and Zero-K ask of Recoil, each as a small invented game."""

import pytest

from matchups.loader import load_game
from support import matchups, write_files

POST = "gamedata/unitdefs_post.lua"
GUN = "range = 300, reloadtime = 1, damage = { default = 10 }"


def small_game(folder, unit="", guns=(GUN,), files=None):
    defs = ", ".join(f"g{n} = {{ {gun} }}" for n, gun in enumerate(guns))
    mounts = ", ".join(f'{{ def = "G{n}" }}' for n in range(len(guns)))
    units = f"""return {{
      com = {{ objectname = "x", maxdamage = 900, buildcostmetal = 500, buildoptions = {{ "a", "b" }} }},
      a = {{ objectname = "x", maxdamage = 100, buildcostmetal = 50, weapondefs = {{ {defs} }}, weapons = {{ {mounts} }}, {unit} }},
      b = {{ objectname = "x", maxdamage = 200, buildcostmetal = 50 }},
    }}"""
    base = {
        "modinfo.lua": 'return { name = "Toy", version = "1", modtype = 1 }',
        "gamedata/sidedata.lua": 'return { { name = "Red", startunit = "com" } }',
        "units/all.lua": units,
    }
    return write_files(folder / "toy.sdd", base | (files or {}))


def units_of(*given, **named):
    return load_game(small_game(*given, **named)).roster.units


def test_recoils_tables_and_modes(tmp_path):
    code = """
      assert(Game.textColorCodes.Reset and Game.speedModClasses.KBot and not modrules_ran)
      UnitDefs.a.maxdamage = 100 + #VFS.DirList("units", "*.lua", VFS.MAP) + 10 * #VFS.DirList("units", "*.lua", VFS.MOD)"""
    files = {POST: code, "gamedata/modrules.lua": "modrules_ran = true return {}"}
    assert units_of(tmp_path, files=files)["a"].hit_points == 110


@pytest.mark.parametrize(
    ("custom", "is_marked"),
    [
        ("stats_damage = 10", False),
        ("stats_damage = 40", True),
        ("reammoseconds = 5", True),
        ("is_capture = 1", True),
    ],
)
def test_only_what_a_script_changes_is_marked(tmp_path, custom, is_marked):
    (gun,) = units_of(tmp_path, guns=[f"{GUN}, customparams = {{ {custom} }}"])["a"].weapons
    assert (gun.scripted, gun.does_harm) == (is_marked, "capture" not in custom)


def test_one_group_of_weapons_fires(tmp_path):
    guns = [f"{GUN}, customparams = {{ weapons_group = {group} }}" for group in (1, 2, 0)]
    assert [gun.id for gun in units_of(tmp_path, guns=guns)["a"].weapons] == ["a_g0", "a_g2"]


def test_a_blocked_unit_is_left_out(tmp_path):
    assert sorted(units_of(tmp_path, "customparams = { modoption_blocked = true }")) == ["b", "com"]


def test_a_shot_costs_energy(tmp_path):
    assert units_of(tmp_path, guns=[f"{GUN}, energypershot = 25"])["a"].weapons[0].shot_cost == {"energy": 25}


def test_a_stray_file_is_not_a_set_of_models(tmp_path):
    assert len(units_of(tmp_path, files={"objects3d/readme.txt": ""})) == 3


def test_a_modular_commander_is_not_the_first(tmp_path):
    code = """
      UnitDefs.com.customparams = { iscommander = true }
      UnitDefs.dyn = { objectname = "x", maxdamage = 9, buildcostmetal = 1, buildoptions = { "a" },
        customparams = { iscommander = true, dynamic_comm = 1 } }"""
    units = units_of(tmp_path, files={POST: code, "gamedata/sidedata.lua": "return {}"})
    assert [name for name, unit in units.items() if unit.starting] == ["com"]


def test_the_games_own_error_is_shown_as_text(tmp_path):
    game = small_game(tmp_path, files={POST: 'Spring.Echo("Error: the tweak failed \\27[2J")'})
    said = matchups("check", game).output
    assert "the tweak failed" in said
    assert "[2J" in said and "\x1b" not in said


def test_a_crash_becomes_a_message(tmp_path):
    code = 'string.find(("a"):rep(3e5), ("a?"):rep(3e5))'
    assert (
        "unitdefs_post.lua: reading it crashed"
        in matchups("check", small_game(tmp_path, files={POST: code}), status=1).output
    )


def test_a_sweeping_beam_fires_for_its_whole_sweep(tmp_path):
    # 75 frames hold 25 beams of 3 frames.
    gun = f'{GUN}, weapontype = "BeamLaser", beamtime = 0.1, reloadtime = 3, customparams = {{ sweepfire_firetime = 2.5 }}'
    (beam,) = units_of(tmp_path, guns=[gun])["a"].weapons
    assert (beam.damage, beam.reload) == (250, 3)
