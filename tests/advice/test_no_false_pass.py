"""A check that passes has tested every unit that its expectations name."""

import json

import pytest

import node
from expecting_game import GAME
from matchups.loader import load_game
from support import edit, matchups, parsed, text_of, write_files

SPEARS = (
    "source: units.csv\nexpect:\n  - {units: {tags: spear}, beat: {tags: horse}, why: Spears stop horses}\n"
)
HEADINGS = "name,level,tags,hit_points,speed_per_second,cost.gold,damage,reload,range,bonus.horse,layer\n"
SPEAR = "Spear,1,spear,60,1,35,5,2,1,20,\n"
SCOUT = "Scout,1,horse,60,1.5,80,5,2,1,,\n"
KNIGHT = "Knight,2,horse,9000,1.5,80,90,1,1,,\n"


def sheet_game(folder, *rows):
    return write_files(folder, {"game.yaml": SPEARS, "units.csv": HEADINGS + "".join(rows)})


def checked(*arguments, status=0):
    return json.loads(matchups("check", *arguments, "--json", status=status).stdout)


def failing_pairs(*arguments):
    return [(p["unit"], p["other"]) for one in checked(*arguments, status=1)["broken"] for p in one["pairs"]]


@pytest.fixture
def game(tmp_path):
    return write_files(tmp_path / "game", {"game.yaml": GAME})


def test_a_unit_with_no_opponent_of_its_level_meets_the_nearest(tmp_path):
    assert failing_pairs(sheet_game(tmp_path, SPEAR, SCOUT, KNIGHT)) == [("spear", "knight")]


def test_a_unit_with_an_opponent_of_its_level_meets_no_other(tmp_path):
    halberd = "Halberd,2,spear,9000,1,35,900,1,1,20,\n"
    assert checked(sheet_game(tmp_path, SPEAR, SCOUT, KNIGHT, halberd))["tested"] == 2
    assert "1 of 1 expectation hold. Tested 2 fights." in matchups("check", tmp_path).stdout


def test_an_opponent_that_it_cannot_hit_back_is_a_loss(tmp_path):
    pegasus = "Pegasus,1,horse,60,1.5,80,5,2,1,,air\n"
    assert failing_pairs(sheet_game(tmp_path, SPEAR, SCOUT, pegasus)) == [("spear", "pegasus")]


@pytest.mark.parametrize(
    "change",
    [
        "pike:cost.gold:0",
        "pike:damage:0,pike:bonus.horse:0",
        "pike:cost.gold:0,pike:damage:0",
        "knight:cost.gold:0",
    ],
)
def test_a_lost_price_or_weapon_breaks_it(game, change):
    assert ("pike", "knight") in failing_pairs(game, "--edit", change)


def test_a_deleted_weapon_breaks_it_even_against_units_with_no_forecast(game):
    edit(game / "game.yaml", "weapons: [pike]", "weapons: []")
    edit(game / "game.yaml", "name: Knight,", "name: Knight, self_destructs: true,")
    assert {other for _, other in failing_pairs(game)} == {"rider", "lancer", "knight"}


def test_what_has_no_forecast_is_named_and_counted(game):
    edit(game / "game.yaml", "name: Knight,", "name: Knight, harms_by: fire,")
    found = checked(game)
    assert found["tested"] == 4
    assert [(one["line"], one["unit"], one["other"]) for one in found["untested"]] == [(17, "pike", "knight")]
    said = matchups("check", game).output
    assert "game.yaml:17: not tested: Pike against Knight, as the forecast leaves out" in said
    assert "Tested 4 fights, and could not test 1." in said
    matchups("build", game, "-o", game / "site")
    assert "Not tested: Pike against Knight" in text_of(parsed(game / "site/balance.html"))


def test_an_expectation_with_nothing_tested_fails(game):
    edit(game / "game.yaml", "name: Pike, tags", "name: Pike, harms_by: fire, tags")
    (failure,) = checked(game, status=1)["broken"]
    assert failure["line"] == 17
    assert "None of its fights could be tested" in failure["text"]


def test_a_patch_that_removes_all_its_units_fails_until_it_drops_the_expectation(game, patch):
    folder = patch({"game.yaml": "extends: ../game\nunits: {lancer: {remove: true}}\n"})
    assert [one["line"] for one in checked(folder, status=1)["broken"]] == [18]
    assert matchups("diff", game, folder).stdout.startswith("Broken: An expectation about units that")
    edit(folder / "game.yaml", "units:", "expect: null\nunits:")
    assert checked(folder)["expectations"] == 0


def test_diff_names_a_unit_that_slips_out_of_a_filter(game, patch):
    folder = patch({"units/u.yaml": "knight: {tags: [giant]}"})
    said = matchups("diff", game, folder).stdout
    assert said.startswith("No longer tested: Spears stop horses")
    assert "Pike against Knight" in said


def test_diff_reports_a_pair_that_a_change_of_level_brings_in(tmp_path):
    halberd = "Halberd,2,spear,9000,1,35,900,1,1,20,\n"
    old = sheet_game(tmp_path / "old", SPEAR, SCOUT, KNIGHT, halberd)
    new = sheet_game(tmp_path / "new", SPEAR, SCOUT, KNIGHT.replace(",2,", ",1,"), halberd)
    assert matchups("diff", old, new).stdout.startswith("Broken: Spears stop horses")


@pytest.mark.parametrize("harms_by", ["", "fire"])
@pytest.mark.parametrize(
    "change", ["pike:speed:1", "pike:cost.gold:0", "pike:bonus.horse:0", "sword:damage:19"]
)
def test_the_page_finds_that_the_same_pairs_hold(game, harms_by, change):
    edit(
        game / "game.yaml",
        "name: Knight,",
        f"name: Knight, harms_by: '{harms_by}'," if harms_by else "name: Knight,",
    )
    found = checked(game, "--edit", change, status=0 if change == "pike:speed:1" else 1)
    not_holding = found["untested"] + [pair for one in found["broken"] for pair in one["pairs"]]
    function = """(change) => {
      const { edited } = withEdits(roster, change);
      return casesAbout(edited, "pike").filter((one) => !caseHolds(edited, one)).map(({ pair }) => pair);
    }"""
    (on_page,) = node.call(function, [[change]], load_game(game))
    assert sorted(map(tuple, on_page)) == sorted((pair["unit"], pair["other"]) for pair in not_holding)


def test_too_many_pairs_are_refused_before_they_are_all_made(tmp_path):
    rows = [f"Unit {n},1,spear horse,60,1,35,5,2,1,20,\n" for n in range(300)]
    assert "pass 50,000 pairs" in matchups("check", sheet_game(tmp_path, *rows), status=1).output


def test_diff_names_an_expectation_that_was_deleted(game, tmp_path):
    new = write_files(
        tmp_path / "new", {"game.yaml": GAME.replace("  - {units: [rider], match: [lancer]}\n", "")}
    )
    assert matchups("diff", game, new).stdout.startswith("Deleted or rewritten: Rider must match Lancer")
