"""The best army and fair prices, through the commands."""

import json

import pytest

from matchups.forecast import forecast
from matchups.roles import fighters_of
from support import ROOT, matchups, write_files, write_sea_game

DATA = ROOT / "data"


def counter(*arguments):
    return json.loads(matchups("counter", *arguments, "--data", DATA, "--json").stdout)


def is_sure(roster, army, enemy):
    return (forecast(roster, army, enemy, kites="either").chance or 0) >= 0.85


def test_the_cheapest_win_is_what_brute_force_finds_whatever_the_budget(ta):
    roster, enemy = ta.roster, {"armflash": 20}
    question = "armflash:20", "--built-by", "corvp", "--budget"
    found = [counter(*question, budget) for budget in (100, 2400, 5000, 90_000)]
    assert all(one["cheapest"] == found[0]["cheapest"] for one in found)
    cost = found[0]["cheapest"]["cost"]
    assert is_sure(roster, found[0]["cheapest"]["units"], enemy)
    for unit in (unit for unit in roster.builds["corvp"] if unit.id in fighters_of(roster)):
        assert not is_sure(roster, {unit.id: int((cost - 0.01) / roster.prices[unit.id])}, enemy)
    assert [bool(one["armies"]) for one in found] == [False, True, True, True]
    assert all(army["chance"] > 0.5 for one in found for army in one["armies"])


def test_with_no_side_chosen_each_side_gets_its_own_army(ta):
    found = counter("armpw:20,armrock:6", "--budget", 3000)["armies"]
    assert {army["side"] for army in found} == {"Arm", "Core"}
    assert all({ta.roster.units[name].side for name in army["units"]} == {army["side"]} for army in found)


def test_suggestions_keep_to_the_question(ta):
    roster, found = (
        ta.roster,
        counter("armsam:20", "--side", "core", "--level", 1, "--without", "corgator", "--budget", 4000),
    )
    assert counter("armflash:20")["budget"] == pytest.approx(20 * (106 + 870 * 0.0167))
    assert len({frozenset(army["units"]) for army in found["armies"]}) > 1
    for army in found["armies"]:
        assert sum(roster.prices[name] * count for name, count in army["units"].items()) <= found["budget"]
        assert len(army["units"]) <= 3
        for unit in map(roster.units.get, army["units"]):
            assert (unit.side, unit.level, unit.layer != "surface") == ("Core", 1, True)
            assert unit.speed
            assert unit.id != "corgator"


def test_a_builder_brings_its_towers(ta):
    found = counter("armbrawl:10", "--side", "core", "--built-by", "corck")
    assert not ta.roster.units[next(iter(found["armies"][0]["units"]))].speed


def test_where_nothing_wins_the_nearest_is_named():
    said = matchups("counter", "corkrog", "--data", DATA, "--built-by", "armlab", "--budget", 500).stdout
    assert "The best for this budget" in said
    assert "over the budget" in said
    assert "The enemy easily beats your army" in said


@pytest.mark.parametrize(
    ("question", "choice"),
    [
        (["armhawk", "--built-by", "corgant", "--without", "corkrog"], "without"),
        (["armsub", "--built-by", "corlab"], "built_by"),
        (["armpw", "--built-by", "coravp", "--level", 1], "level"),
        (["armpw", "--built-by", "corsy"], "ships"),
    ],
)
def test_the_choice_that_rules_everything_out_is_named(question, choice):
    assert counter(*question)["ruled_out_by"] == choice


@pytest.mark.parametrize(
    ("option", "message"),
    [("--side=x", "no side 'x'"), ("--cost=gold", "no cost 'gold'"), ("--budget=nan", "budget")],
)
def test_a_bad_question(option, message):
    assert message in matchups("counter", "armpw", "--data", DATA, option, status=1).output


def test_half_the_cost_stands_out_and_leaves_the_fair_price(tmp_path):
    files = {"game.yaml": "extends: bundled\n", "units/a.yaml": "corak: {cost: {metal: 28, energy: 348}}\n"}
    patch = write_files(tmp_path / "patch", files)
    before, after = (
        {unit["id"]: unit for unit in json.loads(matchups("balance", data, "--json").stdout)["units"]}
        for data in (DATA, patch)
    )
    assert after["corak"]["price"] == pytest.approx(before["corak"]["price"] / 2)
    assert after["corak"]["fair_price"] == pytest.approx(before["corak"]["fair_price"], rel=0.15)
    peers = [after[name] for name in ("corak", "armpw", "armflash", "corgator", "armrock", "corstorm")]
    assert min(peers, key=lambda unit: unit["price"] / unit["fair_price"])["id"] == "corak"


def test_ships_answer_ships_and_nothing_on_land(tmp_path):
    def best(enemy):
        said = matchups(
            "counter", enemy, "--side", "red", "--data", write_sea_game(tmp_path), "--budget", 800, "--json"
        )
        return json.loads(said.stdout)["armies"][0]["units"]

    assert best("boat:6") == {"ship": 8}
    assert best("scout:10") == {"tank": 8}


def test_a_side_has_its_own_tech_tree_and_gold_keeps_what_costs_none():
    def named(*options):
        data = ROOT / "examples/age-of-empires-2"
        found = json.loads(matchups("counter", *options, "--data", data, "--json").stdout)
        return {name for army in found["armies"] for name in army["units"]}, found["cheapest"]

    assert "knight" in named("scorpion:12", "--side", "teutons", "--built-by", "stable", "--level", 3)[0]
    assert not {"knight", "cavalier", "light-cavalry"} & named("scorpion:12", "--side", "aztecs")[0]
    cheapest = named("paladin:20", "--side", "goths", "--cost", "gold")[1]
    assert (list(cheapest["units"]), cheapest["cost"]) == (["halberdier"], 0)
