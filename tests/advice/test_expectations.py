"""Balance as tests: expectations, tuning and edits, through the commands."""

import json
import random
import re
from math import log

import pytest

from expecting_game import GAME
from matchups.loader import load_game
from matchups.roles import fighters_of
from support import ROOT, edit, matchups, parsed, text_of, write_files


@pytest.fixture
def game(tmp_path):
    return write_files(tmp_path / "game", {"game.yaml": GAME})


def printed(*arguments, status=0):
    return json.loads(matchups(*arguments, "--json", status=status).stdout)


def test_check_fails_with_the_line_the_pair_and_a_fix_that_works(game):
    assert "3 of 3 expectations hold" in matchups("check", game).stdout
    edit(game / "game.yaml", "horse: 15", "horse: 0")
    said = matchups("check", game, status=1).output
    assert "game.yaml:17: broken: Spears stop horses" in said
    assert "Pike against Knight: a chance of 0" in said
    assert "3 of its 3 pairs fail" in said
    (failure,) = printed("check", game, status=1)["broken"]
    after = json.loads(
        matchups("compare", "pike", "knight", "--data", game, "--edit", failure["edit"], "--json").stdout
    )
    assert 0.7 <= after["head_to_head"][0]["forecast"]["chance"] < 0.9


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("pike:damage:0,pike:bonus.horse:0", [17]),
        ("rider:hit_points:140", [18]),
        ("sword:damage:19", [19]),
        ("sword:damage:29", [19]),
    ],
)
def test_each_kind_can_be_broken(game, change, lines):
    assert [one["line"] for one in printed("check", game, "--edit", change, status=1)["broken"]] == lines


def test_a_build_goes_on_unless_it_is_strict_and_lists_them(game):
    edit(game / "game.yaml", "horse: 15", "horse: 0")
    assert "broken" in matchups("build", game, "-o", game / "site").output
    listed = text_of(parsed(game / "site/balance.html").get_element_by_id("expectations"))
    assert "Broken Spears stop horses" in listed
    assert "Holds Sword with Edge must kill Pike in 4 hits" in listed
    matchups("build", game, "-o", game / "site", "--strict", status=1)


def test_a_patch_inherits_and_diff_leads_with_what_it_broke(game, patch):
    folder = patch(
        {
            "game.yaml": (
                "extends: ../game\nweapons: {pike: {bonus: {horse: 0}}}\nexpect: [{units: sword, beat: pike}]"
            )
        }
    )
    assert printed("check", folder, status=1)["expectations"] == 4
    assert matchups("diff", game, folder).stdout.startswith("Broken: Spears stop horses")
    assert matchups("diff", folder, game).stdout.startswith("Fixed: Spears stop horses")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{units: [pike], beat: {level: 3}}", "matches no pair"),
        ("{units: [pike], beat: {tags: horse}, except: [rider, lancer, knight]}", "matches no pair"),
        ("{units: [pike], beat: {role: melle}}", "The roles are"),
        ("{units: [pkie], beat: [rider]}", "Did you mean 'pike'?"),
        ("{units: [pike]}", "needs one of"),
        ("{units: [pike], kill: [rider]}", "'kill' needs 'hits'"),
        ("{units: [pike], match: [rider], chance: [0.6, 0.4]}", "backwards"),
        ("{units: [pike], beat: [rider], upgrades: [egde]}", "Did you mean 'edge'?"),
        ("{units: [pike], beats: [rider]}", "Did you mean 'beat'?"),
    ],
)
def test_a_bad_expectation(game, written, message):
    said = matchups("check", write_files(game, {"game.yaml": f"{GAME}  - {written}"}), status=1).output
    assert "game.yaml:20: error" in said
    assert message in said


def test_tuning_by_hand(game):
    # The sword does twice the pike's damage, and they are otherwise alike.
    found = printed("tune", "sword", "pike", "--data", game)
    changes = {change["figure"]: change for change in found["changes"] if change["unit"] == "sword"}
    assert changes["damage"]["edit"] == "sword:damage:10"
    assert [one["line"] for one in changes["damage"]["breaks"]] == [19]
    # From 41 to 50, the pike needs 5 hits too.
    assert 41 <= int(changes["hit_points"]["edit"].removeprefix("sword:hit_points:")) <= 50
    assert changes["hit_points"]["breaks"] == []
    assert "pike:damage:20" in [change["edit"] for change in found["changes"]]
    assert "speed" in found["no_value"]


def test_the_range_in_which_its_expectations_hold(game):
    # With 5 more, 4 hits kill 100 points from 20 to 28.
    ranges = {one["figure"]: one for one in printed("tune", "sword", "--data", game)["ranges"]}
    assert (ranges["damage"]["least"], ranges["damage"]["most"]) == ("sword:damage:20", "sword:damage:28")
    assert (ranges["speed"]["least"], ranges["speed"]["most"]) == (None, None)


def test_tuning_offers_real_changes_to_either_unit_with_the_smallest_first():
    said = matchups("tune", "armflash", "armpw", "--data", ROOT / "data").stdout
    offers = re.findall(r"(?m)^  (\w+): \D+([\d.]+) (?:->|→) ([\d.]+).*for a chance of ([\d.]+)", said)
    sizes = [abs(log(float(new) / float(old))) for _, old, new, _ in offers]
    assert {name for name, *_ in offers} == {"Flash", "Peewee"}
    assert sizes == sorted(sizes)
    assert sizes[0] > 0
    assert all(0.45 <= float(chance) <= 0.55 for *_, chance in offers)
    assert "No value will do for these, from a 10th of the present value to 10 times it" in said


def test_a_tuned_value_makes_a_real_fight_even():
    data, chance = ROOT / "examples/age-of-empires-2", random.Random(3)
    troops, tried = [name for name, unit in fighters_of(load_game(data).roster).items() if unit.speed], 0
    for pair in (chance.sample(troops, 2) for _ in range(2)):
        for change in printed("tune", *pair, "--data", data)["changes"]:
            (after,) = printed("compare", *pair, "--data", data, "--edit", change["edit"])["head_to_head"]
            assert 0.45 < after["forecast"]["chance"] < 0.55
            assert change["chance"] == pytest.approx(after["forecast"]["chance"], abs=2e-4)
            tried += 1
    assert tried > 3


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("pike:hitpoints:5", "Did you mean hit_points"),
        ("pike:cost.wood:5", "no stat"),
        ("pike:weapons.2.reload:5", "no stat"),
        ("pike:hit_points:+5", "is no change"),
        ("pike:hit_points:1,500", "is no change"),
        ("pike:hit_points:0", "cannot be 0"),
        ("pike:burst:1.5", "whole number"),
    ],
)
def test_a_bad_edit(game, typed, message):
    assert message in matchups("battle", "pike", "rider", "--data", game, "--edit", typed, status=1).output


def test_the_starter_and_the_example_state_what_holds(tmp_path):
    matchups("init", tmp_path / "new")
    assert "2 of 2 expectations hold" in matchups("check", tmp_path / "new", "--strict").stdout
    assert (
        "9 of 9 expectations hold" in matchups("check", ROOT / "examples/age-of-empires-2", "--strict").stdout
    )


def test_a_change_to_many_is_stated_for_each_and_figures_are_shown(game, patch):
    units = {
        name: {"hit_points": 150, "figures": {"Build power": 80}}
        for name in ("pike", "rider", "lancer", "sword")
    }
    folder = patch({"units/more.yaml": json.dumps(units)})
    said = " ".join(matchups("diff", game, folder).stdout.split())
    assert said.count("hit points 100 → 150") == said.count("build power none → 80") == 4
    matchups("build", folder, "-o", folder / "site")
    assert "Build power80" in text_of(parsed(folder / "site/unit/pike.html"))
    assert "Build power" in text_of(parsed(folder / "site/units.html").find(".//thead"))


def test_one_chance_for_a_match_holds_on_both_sides_of_even(game):
    edit(game / "game.yaml", "match: [lancer]", "match: [lancer], chance: 0.4")
    matchups("check", game)
    for name in ("rider", "lancer"):
        assert printed("check", game, "--edit", f"{name}:hit_points:120", status=1)["broken"][0]["line"] == 18


def test_a_diff_calls_fixed_only_what_holds_for_every_pair(game, patch):
    edit(game / "game.yaml", "horse: 15", "horse: 0")
    folder = patch({"units/u.yaml": "rider: {hit_points: 50}"})
    assert "Fixed" not in matchups("diff", game, folder).output
    patch({"units/u.yaml": "rider: {hit_points: 50}\nlancer: {hit_points: 50}\nknight: {hit_points: 50}"})
    assert "Fixed: Spears stop horses" in matchups("diff", game, folder).output


def test_only_a_unit_that_was_edited_is_called_so(game):
    options = "--right-upgrades", "edge", "--data", game
    assert "Edited Pike" in matchups("compare", "pike", "pike", "--edit", "pike:speed:2", *options).output
    assert "Edited" not in matchups("compare", "pike", "pike", "--edit", "sword:speed:2", *options).output
