"""Staging fights in 0 A.D., on the invented mod. Only the last test starts the real engine."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from importers.zero_ad.test_zero_ad import FILES, T, entity, named, tech, zipped
from matchups.engines.finding import find_engine
from matchups.engines.running import play
from matchups.engines.staging import Ending, EngineError, Reported, Staged
from matchups.engines.zero_ad import program
from matchups.loader import load_game
from support import write_files

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or subprocess.run(["unshare", "--user", "--net", "true"]).returncode != 0,
    reason="0 A.D. is run only on Linux, in a user namespace",
)

MODS = ".local/share/0ad/mods"
TOWER = """<Health><Max>500</Max></Health><Footprint><Square width="92" depth="10"/></Footprint>
<Attack><Ranged><Damage><Pierce>9</Pierce></Damage><MaxRange>70</MaxRange><RepeatTime>2000</RepeatTime></Ranged>
</Attack>"""
ODD_NAME = "units/red/o'dd`${x}"
MORE = f"structures/tower units/boat {ODD_NAME} units/{{civ}}/rider"
GAME = FILES | {
    "mod.json": '{"name": "0ad", "version": "0.0.26"}',
    f"{T}structures/hall.xml": FILES[f"{T}structures/hall.xml"].replace("units/{civ}/rider", MORE),
    f"{T}structures/tower.xml": entity(named("Tower", "Structure") + TOWER),
    f"{T}units/boat.xml": entity(named("Boat", "Ship"), "soldier"),
    f"{T}{ODD_NAME}.xml": entity(named("Oddity"), "soldier"),
}
DUEL = Staged({"red.spear_b": 1}, {"blue.rider": 1})


def stand_in(folder, answer="Pyrogenesis 0.0.26"):
    path = write_files(folder, {"pyrogenesis": f"#!/bin/sh\necho {answer}\n"}) / "pyrogenesis"
    path.chmod(0o755)
    return path


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """It is laid out as a build from source is."""
    folder = tmp_path_factory.mktemp("install")
    write_files(folder / "binaries/data/mods/public", GAME)
    stand_in(folder / "binaries/system")
    return folder


@pytest.fixture(scope="module")
def game(install):
    return load_game(install)


@pytest.fixture(scope="module")
def engine(game):
    return find_engine(game, None)


def planned(engine, folder, fight):
    engine.prepare(folder, [fight])
    return json.loads((folder / MODS / "matchups/simulation/data/matchups.json").read_text())["fights"][0]


def places(squad):
    return [(place["back"], place["across"]) for place in squad["places"]]


def test_the_engine_beside_the_data_is_found_first(engine, install, tmp_path):
    assert engine.name == "0 A.D. 0.0.26"
    assert engine.prepare(tmp_path, [DUEL]).command[0] == str(install / "binaries/system/pyrogenesis")


def test_an_engine_is_given_as_a_program_or_its_folder(game, tmp_path):
    path = stand_in(tmp_path / "bin")
    for index, given in enumerate([path, path.parent]):
        assert find_engine(game, given).prepare(tmp_path / str(index), [DUEL]).command[0] == str(path)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "pyrogenesis, is not at .* Install 0 A.D., or give"),
        ("Pyrogenesis 0.27.0", r"engine of 0 A.D. 0.27.0, but .*public is 0.0.26. Install"),
        ("Hello", "does not run as the engine of 0 A.D."),
    ],
)
def test_a_missing_or_wrong_engine(game, tmp_path, answer, message):
    if answer:
        stand_in(tmp_path, answer)
    with pytest.raises(EngineError, match=message):
        find_engine(game, tmp_path)


def test_other_systems_are_refused(game, monkeypatch):
    monkeypatch.setattr(program.sys, "platform", "win32")
    with pytest.raises(EngineError, match="only on Linux"):
        find_engine(game, None)


@pytest.mark.parametrize(
    ("left", "right", "reason"),
    [
        ({"red.spear_b": 30}, {"blue.tower": 2}, ""),
        ({"red.boat": 3}, {"blue.boat": 3}, ""),
        ({"red.boat": 1}, {"blue.rider": 1}, "land against sea"),
        ({"red.tower": 1}, {"blue.tower": 1}, "neither side can move"),
        ({"red.spear_b": 1}, {"blue.rider": 900}, "too large for an arena"),
        ({"red.spear_b": 1}, {"invented": 1}, "a unit that is not in the game's files"),
    ],
)
def test_why_not(engine, left, right, reason):
    assert engine.why_not(Staged(left, right)) == reason


def test_ships_get_a_flooded_map(engine, tmp_path):
    at_sea = Staged({"red.boat": 1}, {"blue.boat": 1})
    assert engine.setting_of(at_sea) != engine.setting_of(DUEL)
    engine.prepare(tmp_path, [at_sea])
    assert "RandomMap(-" in (tmp_path / MODS / "matchups/maps/random/matchups.js").read_text()


def test_squads_stand_in_rows_beyond_the_longest_range(engine, tmp_path):
    fight = Staged({"red.spear_b": 3, "blue.archer": 1}, {"blue.rider": 1}, kites="left", row=2)
    left, right = planned(engine, tmp_path, fight)["armies"]
    spearmen, archers = left["squads"]
    # The bow reaches 60, so the front rows are 80 apart. Soldiers stand 3 apart.
    assert places(spearmen) == [(40, -1.5), (40, 1.5), (43, 0)]
    assert places(archers) == [(46, 0)]
    assert (left["kites"], right["kites"]) == (True, False)
    assert (spearmen["template"], spearmen["civ"], archers["civ"]) == ("units/red/spear_b", "red", "blue")


def test_a_shared_template_has_its_owners_civilisation_and_fits_the_arena(engine, tmp_path):
    fight = Staged({"red.spear_b": 1}, {"blue.tower": 5}, distance=100)
    (towers,) = planned(engine, tmp_path, fight)["armies"][1]["squads"]
    assert (towers["template"], towers["civ"]) == ("structures/tower", "blue")
    # Each takes 92 + 8 across and 10 + 8 in depth, and its wall stands on the line.
    assert places(towers) == [(55, -150), (55, -50), (55, 50), (55, 150), (73, 0)]


def test_a_name_stays_text(engine, game, tmp_path):
    (odd,) = (unit.id for unit in game.roster.units.values() if (unit.name, unit.side) == ("Oddity", "Reds"))
    fight = planned(engine, tmp_path, Staged({odd: 1}, {"blue.rider": 1}))
    assert fight["armies"][0]["squads"][0]["template"] == ODD_NAME
    assert not any("o'dd" in script.read_text() for script in (tmp_path / MODS / "matchups").rglob("*.js"))


def test_a_packed_mod_is_linked_over_its_dependency(install, tmp_path):
    public = shutil.copytree(install / "binaries/data/mods/public", tmp_path / "mods/public")
    mod = zipped(tmp_path / "mods/mine.pyromod", {"mod.json": '{"name": "mine", "dependencies": ["0ad"]}'})
    home = tmp_path / "home"
    launch = find_engine(load_game(mod), install).prepare(home, [DUEL])
    below, above, _ = (home / MODS / word[5:] for word in launch.command if word.startswith("-mod="))
    assert (below / "simulation").resolve() == public / "simulation"
    assert [archive.resolve() for archive in above.glob("*.zip")] == [mod]
    # The engine writes into a mod's folder, so that must not be the user's.
    assert (below / "mod.json").resolve().is_relative_to(home)
    assert launch.environment["HOME"] == str(home)


def test_each_launch_has_its_own_seed(engine, tmp_path):
    first, second = (set(engine.prepare(tmp_path / name, [DUEL]).command) for name in "ab")
    assert [word.partition("=")[0] for word in first - second] == ["-autostart-seed"]


def test_reading_the_output(engine):
    ending = Ending(0.5, 0, 3, 0, 1.4, None)
    assert engine.read("MATCHUPS " + json.dumps({"place": 2, "ending": ending._asdict()})) == Reported(
        2, ending
    )
    assert engine.read('MATCHUPS {"place": 1, "fault": "No\\u001b model."}') == Reported(1, "No model.")
    assert engine.read("Turn 7 (200)...") is None
    assert engine.read("ERROR: JavaScript error: simulation/components/Mine.js line 3") is None
    with pytest.raises(EngineError, match=r"could not stage fights.*line 9"):
        engine.read("ERROR: JavaScript error: maps/random/matchups_referee.js line 9")


@pytest.mark.skipif(not Path("/usr/games/pyrogenesis").exists(), reason="0 A.D. is not installed")
@pytest.mark.usefixtures("installed_zero_ad")
def test_the_real_engine_plays_a_mod(tmp_path):
    """The mod gives the Gauls alone ten times the health, and spoils the Britons' ram.

    Every player starts as Athenian, and their team bonus here would undo the Gauls' if it lingered.
    """
    levelling = tech(["Unit"], {"value": "Health/Max", "replace": 100}, type="global")
    bonus = tech(
        ["Unit"], {"value": "Health/Max", "multiply": 10}, autoResearch=True, requirements={"civ": "gaul"}
    )
    files = {
        "mod.json": '{"name": "giants", "version": "1", "dependencies": ["0ad"]}',
        "simulation/data/technologies/giants.json": bonus,
        "simulation/data/auras/teambonuses/athen_player_teambonus.json": levelling,
        f"{T}units/brit/siege_ram.xml": entity("<Health><Typo/></Health>", "units/gaul/siege_ram"),
    }
    engine = find_engine(load_game(write_files(tmp_path / "giants", files), portraits=False), None)
    gauls = {"gaul.infantry_spearman_b": 2}
    britons = {"brit.infantry_spearman_b": 4}
    fights = [Staged({"brit.siege_ram": 1}, gauls), Staged(gauls, britons), Staged(britons, gauls)]
    results = dict(play(engine, fights, 1))
    assert results[0] == "0 A.D. could not play it: it cannot create units/brit/siege_ram."
    assert (results[1].left_survivors, results[1].right_survivors) == (2, 0)
    assert (results[2].left_survivors, results[2].right_survivors) == (0, 2)
