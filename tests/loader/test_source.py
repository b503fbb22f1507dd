"""A data folder over a game's own files."""

import subprocess
import sys

import pytest

from matchups.loader import load_game
from support import edit, git, matchups, write_files

UNITS = """return {
  com = { name = "Chief", objectname = "x", maxdamage = 900, buildoptions = { "a", "b" } },
  a = { name = "Ant", objectname = "x", maxdamage = 100, buildcostmetal = 50, weapons = { { def = "G" } },
    weapondefs = { g = { range = 300, reloadtime = 1, damage = { default = 10 } } } },
  b = { name = "Bee", objectname = "x", maxdamage = 200, buildcostmetal = 50 },
}"""
LUA = {
    "modinfo.lua": 'return { name = "Toy", version = "1", modtype = 1 }',
    "gamedata/sidedata.lua": 'return { { name = "Red", startunit = "com" } }',
    "units/all.lua": UNITS,
}
SHEET = "name,hp,damage,reload,range,gold\nAnt,100,10,1,5,50\nBee,200,5,1,5,50\n"


@pytest.fixture
def checkout(tmp_path):
    folder = write_files(tmp_path / "toy", LUA | {"site/game.yaml": "source: ..\n"})
    for command in (["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "v1"]):
        git(folder, *command)
    return folder


def test_a_data_folder_is_a_patch_over_its_source(checkout):
    write_files(checkout, {"site/game.yaml": "source: ..\ntitle: Mine\nunits: {a: {hit_points: 7}}"})
    game = load_game(checkout / "site")
    assert (game.title, game.roster.units["a"].hit_points, game.roster.units["b"].hit_points) == (
        "Mine",
        7,
        200,
    )


@pytest.mark.parametrize("data", [".", "site"])
def test_diff_reads_the_source_from_git(checkout, data):
    edit(checkout / "units/all.lua", "maxdamage = 200", "maxdamage = 250")
    said = matchups("diff", "HEAD", checkout / data).output
    assert "Bee" in said
    assert "200" in said and "250" in said


def test_keep_reads_the_source_from_git(checkout, tmp_path):
    edit(checkout / "units/all.lua", "maxdamage = 200", "maxdamage = 250")
    write_files(checkout, {"site/game.yaml": "source: ..\nversion: v2\nkeep: [v1]"})
    matchups("build", checkout / "site", "-o", tmp_path / "out")
    notes = " ".join(path.read_text(encoding="utf-8") for path in (tmp_path / "out").rglob("*changes*.html"))
    assert "200" in notes and "250" in notes


def test_an_error_names_the_games_own_file(checkout):
    edit(checkout / "units/all.lua", "maxdamage = 200,", "maxdamage = = 200,")
    assert "all.lua:5" in matchups("check", checkout / "site", status=1).output


@pytest.mark.parametrize(
    "command",
    [["compare", "ant", "bee"], ["battle", "ant:3", "bee:3"], ["counter", "bee:3"]],
    ids=lambda c: c[0],
)
def test_commands_take_a_sheet_as_it_is(tmp_path, command):
    write_files(tmp_path, {"units.csv": SHEET})
    assert "Ant" in matchups(*command, "--data", tmp_path / "units.csv").output


def test_the_workflow_goes_to_the_top_and_names_the_data(checkout):
    matchups("init", checkout / "site", "--workflow")
    assert 'DATA: "site"' in (checkout / ".github/workflows/pages.yml").read_text(encoding="utf-8")


def test_a_folder_that_is_no_game_says_what_was_looked_for(tmp_path):
    said = matchups(
        "import", write_files(tmp_path / "a", {"x.md": ""}), "-o", tmp_path / "b", status=1
    ).output
    assert all(mark in said for mark in ("modinfo.lua", "mod.json", ".xlsx", ".hpi"))


def test_yaml_loads_no_importers_library(game):
    program = "import sys, matchups.cli as c; c.main(standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", program, "build", game, "-o", game.parent / "site"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "jinja2" in loaded
    assert not {"lupa", "openpyxl", "xlrd", "py7zr", "PIL", "bs4"}.intersection(loaded)


def test_options_reach_the_games_code(checkout):
    files = {
        "gamedata/unitdefs_post.lua": "UnitDefs.a.maxdamage = tonumber(Spring.GetModOptions().hp) or 1",
        "site/game.yaml": "source: ..\nsource_options: {hp: 42}",
    }
    assert load_game(write_files(checkout, files) / "site").roster.units["a"].hit_points == 42


def test_a_revision_has_the_upgrades_beside_its_sheet_in_any_case(tmp_path):
    write_files(tmp_path, {"units.csv": SHEET, "Upgrades.csv": "name,add.damage\nForging,1\n"})
    for command in (["init"], ["add", "."], ["commit", "-m", "First"]):
        git(tmp_path, *command)
    assert "No stat changed" in matchups("diff", "HEAD", tmp_path / "units.csv").output
