"""A suggested value does what it promises when it is typed into the user's own file."""

import csv
import json
import re

import pytest

import node
from expecting_game import GAME
from matchups.loader import load_game
from support import edit, matchups, write_files

SQUADS = """\
name,side,hit_points,speed_per_second,cost.gold,squad,limit,damage,reload,range
Rifles,A,80,3,240,6,,10,2,35
Tank,B,640,4,350,,,60,4,35
Guards,A,100,3,300,5,12,30,2,35
"""


def sheet_game(folder, sheet, settings=""):
    return write_files(folder, {"game.yaml": f"source: units.csv\n{settings}", "units.csv": sheet})


def chance_of(folder, *pair):
    found = json.loads(matchups("compare", *pair, "--data", folder, "--json").stdout)
    return found["head_to_head"][0]["forecast"]["chance"]


@pytest.mark.parametrize(
    ("timing", "ours", "theirs"),
    [("reload", "0.3", "0.3"), ("Cooldown (ms)", "300", "300"), ("attacks_per_second", "3", "3")],
)
def test_each_suggestion_typed_into_its_cell_makes_the_fight_even(tmp_path, timing, ours, theirs):
    headings = ["name", "hit_points", "speed_per_second", "cost.gold", "squad", "damage", timing, "range"]
    rows = [
        ["Rifles", "800", "3", "240", "6", "10", ours, "35"],
        ["Tank", "900", "3", "60", "", "24", theirs, "35"],
    ]

    def game_with(column=None, value=None):
        first = [
            value if heading == column else cell for heading, cell in zip(headings, rows[0], strict=True)
        ]
        sheet = "".join(",".join(row) + "\n" for row in (headings, first, rows[1]))
        return sheet_game(tmp_path, sheet, "rules: {ticks_per_second: 30}")

    said = matchups("tune", "rifles", "tank", "--data", game_with()).stdout
    columns = {"gold cost": "cost.gold", "hit points": "hit_points", "reload time": "reload"}
    columns |= {heading.lower(): heading for heading in headings}
    offers = re.findall(r"(?m)^  Rifles: (\S.*) (\S+) (?:->|→) ([\d.]+).*, for a chance of", said)
    assert len(offers) >= 3
    for label, before, after in offers:
        column = columns[label.lower()]
        assert before == rows[0][headings.index(column)]
        assert 0.45 < chance_of(game_with(column, after), "rifles", "tank") < 0.55


def test_a_price_is_that_of_a_whole_squad(tmp_path):
    said = matchups("tune", "rifles", "tank", "--data", sheet_game(tmp_path, SQUADS)).stdout
    assert re.search(r"Rifles: gold cost 240 (->|→) \d+ for a squad of 6", said)


def test_a_speed_is_in_the_measure_of_the_file_that_states_it(tmp_path):
    expecting = "expect: [{units: [guards], beat: [tank]}]\n"
    assert (
        "Speed_per_second 3: "
        in matchups("tune", "guards", "--data", sheet_game(tmp_path, SQUADS, expecting)).stdout
    )
    corrected = sheet_game(tmp_path, SQUADS, expecting + "units: {guards: {speed: 0.2}}")
    assert "Speed 0.2 a tick: " in matchups("tune", "guards", "--data", corrected).stdout


def test_a_reload_is_never_a_hair_under_a_tick(tmp_path):
    # The two are alike, so 0.299 would break the tie: it is cut to 8 ticks, where 0.3 is 9.
    sheet = "name,hit_points,cost.gold,damage,reload,range\nA,1000,10,10,0.3,5\nB,1000,10,10,0.3,5\n"
    game = sheet_game(
        tmp_path, sheet, "rules: {ticks_per_second: 30}\nexpect: [{units: [a], match: [b], chance: 0.45}]"
    )
    ranges = json.loads(matchups("tune", "a", "--data", game, "--json").stdout)["ranges"]
    (reload,) = (one for one in ranges if one["figure"] == "reload")
    assert (reload["least"], reload["most"]) == ("a:reload:0.3", "a:reload:0.3")
    edit(game / "units.csv", "B,1000", "B,1100")
    changes = json.loads(matchups("tune", "a", "b", "--data", game, "--json").stdout)["changes"]
    assert "a:reload:0.267" in [change["edit"] for change in changes]


def test_a_shared_weapon_is_pointed_out(tmp_path):
    game = write_files(tmp_path, {"game.yaml": GAME})
    said = matchups("tune", "rider", "sword", "--data", game).stdout
    assert "20, in its own copy of the weapon that it shares with Knight and Lancer" in said


def test_advice_buys_whole_squads(tmp_path):
    game = sheet_game(tmp_path, SQUADS)
    squads = {"rifles": 6, "guards": 5}
    counts = []
    for enemies in (1, 2, 5):
        said = matchups("counter", f"tank:{enemies}", "--side", "A", "--data", game).stdout
        counts += [
            (name.lower(), int(count)) for count, name in re.findall(r"(\d+) (?:× )?(Rifles|Guards)", said)
        ]
    matchups("build", game, "-o", game / "site")
    with (game / "site/export/answers.csv").open(encoding="utf-8") as file:
        counts += [
            (row["answer"], int(row["answer_count"]))
            for row in csv.DictReader(file)
            if row["answer"] in squads
        ]
    assert {name for name, _ in counts} == set(squads)
    assert [(name, count) for name, count in counts if count % squads[name]] == []
    assert max(count for name, count in counts if name == "guards") <= 10


def test_a_limit_under_one_squad_gets_a_warning(tmp_path):
    said = matchups("check", sheet_game(tmp_path, SQUADS.replace(",5,12,", ",5,2,"))).output
    assert "For 2 squads, write 10." in said


@pytest.mark.parametrize(
    ("change", "message"),
    [("pike:defense.hrose:5", "Did you mean defense.horse?"), ("pike:weapons.1.bonus.x:5", "change nothing")],
)
def test_an_edit_that_could_change_nothing_is_refused(tmp_path, change, message):
    game = write_files(tmp_path, {"game.yaml": GAME})
    assert message in matchups("check", game, "--edit", change, status=1).output
    assert node.call("(change) => withEdits(roster, change).faults.length", [[change]], load_game(game)) == [
        1
    ]


def test_worth_over_a_sheet_must_name_every_cost(tmp_path):
    sheet = "name,hit_points,cost.gold,cost.food,damage,reload,range\nA,100,90,1,10,1,5\n"
    said = matchups("check", sheet_game(tmp_path, sheet, "worth: {food: 1}"), status=1).output
    assert "game.yaml:2: error: 'worth' does not say whether gold should count" in said
    assert load_game(sheet_game(tmp_path, sheet, "worth: {food: 1, gold: 0}")).roster.prices["a"] == 1
    assert load_game(sheet_game(tmp_path, sheet, "worth: {food: 1, gold: 1}")).roster.prices["a"] == 91


def test_tune_and_diff_agree_on_what_a_price_turns_and_on_the_price_of_a_squad(tmp_path):
    sheet = (
        "name,hp,cost.gold,squad,damage,reload,range,speed per second\n"
        "Archer,60,110,2,9,1.5,8,2\nSword,120,60,,12,1,1,2\nRider,160,100,,14,1,1,4\n"
    )
    old = sheet_game(tmp_path / "old", sheet)
    changes = json.loads(matchups("tune", "archer", "sword", "--data", old, "--json").stdout)["changes"]
    (change,) = (one for one in changes if (one["unit"], one["figure"]) == ("archer", "price"))
    price = round(2 * float(change["edit"].rpartition(":")[2]))
    notes = matchups("diff", old, sheet_game(tmp_path / "new", sheet.replace(",110,", f",{price},"))).stdout
    assert re.search(rf"Archer: gold cost 110 (->|→) {price} ", notes)
    assert "behind against Rider" in notes
    assert change["turns"] == ["rider"]
