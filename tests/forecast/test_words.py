"""What the commands say of a forecast."""

import json

import pytest
from benchmarks.fights import FIGHTS

from support import ROOT, edit, matchups


@pytest.fixture(scope="module")
def ages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ages") / "data"
    matchups("import", ROOT / "examples/age-of-empires-2/units.csv", "-o", folder)
    return folder


def test_a_pikeman_beats_a_knight_by_its_bonus(ages):
    (pair,) = json.loads(matchups("compare", "knight", "pikeman", "--json", "--data", ages).stdout)[
        "head_to_head"
    ]
    # 4 less 2 for armor, and 22 more, is 24 of its 100 hit points.
    assert pair["reasons"][0] == "Pikemen do +22 damage against cavalry, so they kill one in 5 hits."
    assert pair["forecast"]["verdict"] == "right"


def test_kiting_is_told_unasked(ages):
    said = matchups("compare", "elite teutonic knight", "elite mangudai", "--data", ages).stdout
    assert "But if Elite Mangudai kite, backing away as they fire, they should win." in said
    armies = "elite teutonic knight:10", "elite mangudai:10", "--data", ages
    assert "But if the 10 Elite Mangudai kite" in matchups("battle", *armies).stdout
    assert json.loads(matchups("battle", *armies, "--kites", "right", "--json").stdout)["verdict"] == "right"
    assert "Kiting does not help here." in matchups("battle", *armies, "--kites", "left").stdout


def test_survivors_and_losses_add_up(game):
    found = json.loads(matchups("battle", "tank:10", "scout:16", "--data", game, "--json").stdout)
    alive, health = found["survivors"]["left"]["tank"], found["left_health"]
    assert (found["verdict"], found["survivors"]["right"]) == ("left", {"scout": 0})
    assert 10 * health <= alive < 10
    assert found["losses"]["left"] == {"metal": 100 * (10 - alive), "energy": 500 * (10 - alive)}
    assert f"About {alive} Tanks left." in found["text"]


def test_towers_that_are_placed_in_range_say_so():
    towers = "battle", "armllt:17", "armbrtha", "--data", FIGHTS / "game"
    assert "placed in range" in matchups(*towers, "--distance", 300).stdout
    assert "placed in range" not in matchups(*towers).stdout


@pytest.mark.parametrize(("more", "count"), [("", 4), ("shield: 25", 5), ("regeneration: 500", 4)])
def test_how_many_kill_it_in_one_volley(game, more, count):
    # A tank's one hit is 30, and a scout has 100 hit points.
    edit(game / "units/all.yaml", "  speed: 2\n", f"  speed: 2\n  {more}\n")
    assert (
        f"{count} Tanks kill one Scout in a single volley."
        in matchups("compare", "tank", "scout", "--data", game).stdout
    )
