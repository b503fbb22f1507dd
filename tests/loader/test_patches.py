"""Folders that extend another."""

import pytest

from matchups.loader import load_game
from support import edit, matchups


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
