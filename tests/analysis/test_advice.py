"""The best army and fair prices, through the commands."""

import json
from itertools import permutations, product

import pytest

from matchups.forecast.fights import Field, troops_of
from support import ROOT, matchups, write_files, write_sea_game

DATA = ROOT / "data"


def counter(*arguments):
    return json.loads(matchups("counter", *arguments, "--data", DATA, "--json").stdout)


@pytest.mark.parametrize(("enemy", "budget"), [({"armflash": 4}, 480), ({"armpw": 5, "armrock": 3}, 700)])
def test_a_small_case_finds_what_brute_force_finds(ta, enemy, budget):
    roster = ta.roster
    names = [unit.id for unit in roster.builds["corlab"] if unit.id in roster.fighters]
    armies = [
        dict(zip(types, counts, strict=True))
        for size in (1, 2, 3)
        for types in permutations(names, size)
        for counts in product(range(1, 13), repeat=size)
        if sum(roster.prices[name] * count for name, count in zip(types, counts, strict=True)) <= budget
    ]
    results = Field(roster).play([(troops_of(roster, army), troops_of(roster, enemy)) for army in armies])
    typed = ",".join(f"{name}:{count}" for name, count in enemy.items())
    best = counter(typed, "--built-by", "corlab", "--budget", budget)["armies"][0]
    assert best["left_health"] - best["right_health"] == pytest.approx(max(r.lead for r in results), abs=1e-4)


def test_suggestions_keep_to_the_question(ta):
    roster, found = ta.roster, counter("armflash:20", "--side", "core", "--level", 1, "--without", "corveng")
    assert found["budget"] == pytest.approx(20 * (106 + 870 * 0.0167))
    assert len({frozenset(army["units"]) for army in found["armies"]}) > 2
    for army in found["armies"]:
        assert sum(roster.prices[name] * count for name, count in army["units"].items()) <= found["budget"]
        assert len(army["units"]) <= 3
        for unit in map(roster.units.get, army["units"]):
            assert (unit.side, unit.level, unit.layer != "surface") == ("Core", 1, True)
            assert unit.speed
            assert unit.id != "corveng"


def test_towers_come_on_request(ta):
    found = counter("armbrawl:10", "--side", "core", "--towers", "--built-by", "corck")
    assert not ta.roster.units[next(iter(found["armies"][0]["units"]))].speed


def test_where_nothing_wins_the_nearest_is_named():
    said = matchups("counter", "corkrog", "--data", DATA, "--built-by", "armlab", "--budget", 500).stdout
    assert "Nothing wins" in said
    assert "The enemy wins" in said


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
        said = matchups("counter", enemy, "--side", "red", "--data", write_sea_game(tmp_path), "--json")
        return json.loads(said.stdout)["armies"][0]["units"]

    assert best("boat:6") == {"ship": 6}
    assert best("scout:10") == {"tank": 4}
