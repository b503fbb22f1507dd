"""`extends`, and the diff that shows what a patch moves."""

import json
from itertools import product

import pytest

import simulation
from matchups.loader import load_game
from support import edit, git, matchups, write_files


@pytest.fixture
def patch(game):
    def write(files):
        return write_files(game.parent / "patch", {"game.yaml": "extends: ../game\n"} | files)

    return write


def test_a_patch_changes_adds_resets_and_removes(game, patch):
    edit(
        game / "game.yaml",
        "Test",
        "Test\nurl: https://example.org/\ntables: [{title: T, rows: [tank], columns: [tank, scout]}]",
    )
    units = "tank: {cost: {metal: 7}, speed: null}\nscout: {remove: true}\n"
    units += "wall: {name: Wall, hit_points: 9, cost: {metal: 1}}"
    patched = load_game(patch({"units/p.yaml": units, "weapons/p.yaml": "cannon: {damage: 31}"}))
    tank = patched.roster.units["tank"]
    assert list(patched.roster.units) == ["tank", "wall"]
    assert (dict(tank.cost), tank.speed, tank.hit_points) == ({"metal": 7, "energy": 500}, 0, 200)
    assert (tank.weapons[0].damage, tank.weapons[0].range) == (31, 300)
    assert (patched.title, patched.url, patched.tables[0].columns, patched.warnings) == (
        "Test",
        None,
        (tank,),
        (),
    )


def test_errors_point_at_the_file_that_holds_the_value(game, patch):
    edit(game / "units/all.yaml", "speed: 1", "speed: -1")
    folder = patch({"units/p.yaml": "\ntank:\n  hit_points: 0\nscoot: {speed: 1}\nghost: {remove: true}"})
    output = matchups("check", folder, status=1).output
    assert f"{game / 'units/all.yaml'}:7: error: 'speed'" in output
    assert f"{folder / 'units/p.yaml'}:3: error: 'hit_points'" in output
    assert "The base has no such unit. Did you mean 'scout'?" in output
    assert "p.yaml:5: error: there is no unit 'ghost' to remove" in output


@pytest.mark.parametrize("text", ["tank:\n  weapons:", "\ntank:", "tank:\n  cost:"])
def test_an_unfinished_line_wipes_nothing_out(patch, text):
    assert (
        "p.yaml:2: error: this key has no value"
        in matchups("check", patch({"units/p.yaml": text}), status=1).output
    )


def test_a_cycle_or_a_missing_base_is_refused(game, patch):
    edit(game / "game.yaml", "Test", "Test\nextends: ..\\patch")
    assert (
        "game.yaml:2: error: 'extends' goes round in a cycle" in matchups("check", patch({}), status=1).output
    )
    assert "holds no game.yaml" in matchups("check", patch({"game.yaml": "extends: ../x"}), status=1).output


def test_a_tougher_peewee_moves_the_right_matchups(tmp_path, ta):
    folder = write_files(
        tmp_path, {"game.yaml": "extends: bundled", "units/p.yaml": "armpw: {hit_points: 300}"}
    )
    found = json.loads(matchups("diff", "bundled", folder, "--json").stdout)
    assert found["figures"] == [{"of": "unit", "id": "armpw", "key": "hit_points", "old": 250, "new": 300}]
    # The A.K. does 30 a hit.
    assert {"attacker": "corak", "target": "armpw", "old": 9, "new": 10} in found["hits"]

    rosters = ta.roster, load_game(folder).roster
    hits, flips = set(), set()
    for name in (unit.id for unit in ta.roster.units.values() if unit.armed):
        kills = [simulation.time_to_kill(r.units[name], r.units["armpw"], r.rules) for r in rosters]
        duels = [simulation.duel(r.units[name], r.units["armpw"], r.rules) for r in rosters]
        if kills[0] and kills[0][1] != kills[1][1]:
            hits.add(name)
        if duels[0] and [left > 0 for left in duels[0][1:]] != [left > 0 for left in duels[1][1:]]:
            flips.add(name)
    assert flips
    assert {(row["attacker"], row["target"]) for row in found["hits"]} == set(product(hits, ["armpw"]))
    assert {(row["attacker"], row["target"]) for row in found["duels"]} == set(product(["armpw"], flips))
    assert found["ratios"]
    assert all(row["old"] <= 1 < row["new"] for row in found["ratios"])
    growth = [row["new"] / row["old"] for row in found["hits"]]
    assert growth == sorted(growth, reverse=True)


def test_text_markdown_and_the_changes_page(game, patch):
    units = "scout: {hit_points: 400}\nx: {name: '<b>|*', hit_points: 1, cost: {}}"
    folder = patch({"units/p.yaml": units})
    text = matchups("diff", game, folder).output
    assert "Scout: hit_points  100  ->  400" in text
    assert (
        "Scout vs Tank  Tank wins in 3 s with 130 hit points left."
        "  ->  Scout wins in 9.5 s with 100 hit points left." in text
    )
    assert "Tank on Scout   4 hits (3 s)  ->  14 hits (13 s)" in text
    assert "| &lt;b&gt;\\|\\* | Unit |" in matchups("diff", game, folder, "--markdown").output
    assert "Removed units (1)" in matchups("diff", folder, game).output
    assert matchups("diff", game, game).output == "No figure changed.\n"

    matchups("build", folder, "--since", game, "-o", game.parent / "site")
    page = (game.parent / "site/changes.html").read_text(encoding="utf-8")
    assert '<a href="index.html?units=scout,tank">Scout vs Tank</a>' in page
    assert "<b>" not in page


def test_a_renamed_unit_is_followed(game, patch):
    new = "car: {name: Scout, side: Blue, cost: {metal: 40, energy: 100}, hit_points: 121,"
    folder = patch({"units/p.yaml": f"scout: {{remove: true}}\n{new} weapons: [gun], aliases: [scout]}}"})
    found = json.loads(matchups("diff", game, folder, "--json").stdout)
    assert (found["added"], found["removed"]) == ([], [])
    assert {"attacker": "tank", "target": "car", "old": 4, "new": 5} in found["hits"]


def test_old_may_be_a_git_revision_with_its_base(game, patch):
    folder = patch({"units/p.yaml": "tank: {speed: 5}"})
    git(game.parent, "init")
    git(game.parent, "add", ".")
    git(game.parent, "commit", "-m", "First")
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 50")
    assert "Cannon (cannon): damage  30  ->  50" in matchups("diff", "HEAD", folder).output
    assert "Tank: speed" in matchups("diff", "HEAD:game", folder).output
    assert "neither a folder nor a git revision" in matchups("diff", "v9", folder, status=1).output
