"""A table is read with certainty, or the user is asked once, with a block to paste."""

import json
import shutil

import pytest

import node
from matchups.combat import Arena
from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, edit, matchups, write_files

FAULTS = ROOT / "tests/importers/faults"


def with_source(folder, name, settings=""):
    shutil.copy(FAULTS / "sheets" / name, folder)
    return write_files(folder, {"game.yaml": f"source: {name}\n{settings}"})


def after_answering(folder, answers):
    """The roster, once the block that the error gives is in game.yaml, with each TODO replaced in turn."""
    said = matchups("check", folder, status=1).output
    block = said.partition("or null to leave it out.")[2]
    assert block.count("TODO") == len(answers), said
    for answer in answers:
        block = block.replace("TODO", answer, 1)
    with (folder / "game.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\n" + block)
    return load_game(folder).roster


def stat_of(roster, name, path):
    unit = roster.units[name]
    key, _, entry = path.partition(".")
    value = getattr(unit, key) if hasattr(unit, key) else getattr(unit.weapons[0], key)
    return value[entry] if entry else value


@pytest.mark.parametrize(
    ("name", "answers", "unit", "path", "value"),
    [
        ("plain-speed.csv", ["speed_per_second"], "bowman", "speed", 1),
        ("attacks-a-second.csv", ["attacks_per_second"], "quick", "reload", 0.5),
        ("thousands.csv", ["','"], "tank", "hit_points", 1200),
        ("repair-cost.csv", ["null", "null"], "tank", "cost", {"gold": 100}),
        ("no-range.csv", ["2"], "otter", "range", 2),
    ],
)
def test_one_answered_block_settles_it(tmp_path, name, answers, unit, path, value):
    assert stat_of(after_answering(with_source(tmp_path, name), answers), unit, path) == value


@pytest.mark.parametrize(
    ("name", "unit", "path", "value"),
    [
        ("format-ms.xlsx", "ant", "reload", 1.5),
        ("format-percent.xlsx", "bee", "damage_taken.default", 0.5),
        ("columns-scale", "b", "reload", 1.5),
        ("columns-scale", "a", "reload", 2),
        ("ticks-float", "pike", "speed", 0.045),
        ("piped-tags.csv", "rider", "tags", ("fast", "mounted")),
        ("piped-costs.csv", "piker", "cost.wood", 15),
        ("unarmed.csv", "jammer", "weapons", ()),
        ("quote.tsv", "ant", "description", '"Tiny" but fierce'),
    ],
)
def test_it_is_read_as_it_is_shown(name, unit, path, value):
    assert stat_of(load_game(FAULTS / "sheets" / name).roster, unit, path) == value


def test_an_answer_may_raise_a_question_about_a_known_column(tmp_path):
    folder = with_source(tmp_path, "two-reloads.csv", "columns: {attack_interval: reload}")
    assert "may hold the same as 'attack_interval'" in matchups("check", folder, status=1).output


def test_hidden_rows_are_asked_about(tmp_path):
    assert list(after_answering(with_source(tmp_path, "hidden-rows.xlsx"), ["false"]).units) == [
        "pike",
        "sword",
    ]
    edit(tmp_path / "game.yaml", "rows: false", "rows: true")
    assert len(load_game(tmp_path).roster.units) == 3


def test_a_row_between_ditto_marks_does_not_vanish():
    assert "ditto.csv:3: a quote" in matchups("check", FAULTS / "sheets/ditto.csv", status=1).output


@pytest.mark.parametrize(("rule", "hits"), [("false", 12), ("true", 4)])
def test_a_bonus_may_count_against_a_shield(tmp_path, rule, hits):
    game = load_game(with_source(tmp_path, "shield-and-bonus.csv", f"rules: {{shields_take_bonus: {rule}}}"))
    assert (
        Arena(game.roster.rules).kill(game.roster.units["cracker"], game.roster.units["beetle"]).hits == hits
    )
    in_page = '() => new Matchup(roster, [unit("cracker"), unit("beetle")]).sides[0].kill.hits'
    assert node.call(in_page, [[]], game) == [hits]


def test_three_attacks_a_second_are_ten_ticks_apart_and_a_column_may_be_shown(tmp_path):
    sheet = "name,hp,damage,attacks per second,range,gold,Radar,squad\nAnt,9,1,3,1,60,700,4"
    files = {
        "u.csv": sheet,
        "game.yaml": "source: u.csv\nrules: {ticks_per_second: 30}\ncolumns: {Radar: figures.Radar range}",
    }
    roster = load_game(write_files(tmp_path, files)).roster
    ant = roster.units["ant"]
    assert (Arena(roster.rules).kill(ant, ant).tick, ant.figures, ant.cost) == (
        80,
        {"radar range": 700},
        {"gold": 15},
    )


def research(case):
    return load_game(FAULTS / "upgrades" / case / "units.csv").roster


@pytest.mark.parametrize(
    ("case", "names"),
    [
        ("hidden-tab", ["Forging"]),
        ("same-name", ["Weapons", "Weapons"]),
        ("same-slug", ["Blades+", "Blades++"]),
    ],
)
def test_the_upgrades_that_a_table_holds(case, names):
    assert sorted(upgrade.name for upgrade in research(case).upgrades.values()) == names


@pytest.mark.parametrize(
    ("case", "row"), [("total-row", "Total"), ("title-row", "Upgrades for the spring patch")]
)
def test_a_row_that_is_no_upgrade_is_asked_about(tmp_path, case, row):
    shutil.copytree(FAULTS / "upgrades" / case, tmp_path, dirs_exist_ok=True)
    roster = after_answering(write_files(tmp_path, {"game.yaml": "source: units.csv"}), [row])
    assert sorted(roster.upgrades) == ["forging", "husbandry", "iron-casting"]


@pytest.mark.parametrize(
    ("case", "unit", "path", "value"),
    [
        ("filter-column", "pike", "damage", 15),
        ("filter-column", "sword", "damage", 11),
        ("speed", "pike", "speed", 1 / 30),
        ("percent", "pike", "speed", 0.99 / 30),
        ("percent", "pike", "hit_points", 66),
    ],
)
def test_what_an_upgrade_does(case, unit, path, value):
    roster = research(case)
    assert stat_of(upgraded(roster, roster.upgrades), unit, path) == pytest.approx(value)


def test_a_later_row_keeps_its_cost_and_what_it_requires():
    upgrade = research("second-row").upgrades["a"]
    assert (upgrade.cost, upgrade.requires, upgrade.automatic) == ({"gold": 500}, ("b",), True)


@pytest.mark.parametrize(
    ("case", "messages"),
    [
        ("two-sets/units.csv", ["upgrades.csv:2", "both set 'range'"]),
        (
            "impossible/units.csv",
            ["unit 'lancer' with 'hit_points' of -370", "unit 'pike' with 'reload' of 0"],
        ),
        ("burst", ["game.yaml:10", "is a beam"]),
    ],
)
def test_an_upgrade_that_cannot_be(case, messages):
    said = matchups("check", FAULTS / "upgrades" / case, status=1).output
    assert [message for message in messages if message not in said] == []


def test_a_column_that_may_say_whom_an_upgrade_touches_is_asked_about(tmp_path):
    shutil.copy(FAULTS / "upgrades/speed/units.csv", tmp_path)
    write_files(
        tmp_path, {"upgrades.csv": "name,Who,add.damage\nEdge,Pike,1", "game.yaml": "source: units.csv"}
    )
    assert "column B ('Who') is not a heading" in matchups("check", tmp_path, status=1).output
    write_files(tmp_path, {"game.yaml": "source: units.csv\ncolumns: {Who: units}"})
    assert load_game(tmp_path).roster.upgrades["edge"].effects[0].units == {"pike"}


ANT = {
    "name": "Ant",
    "cost": {"gold": 5},
    "hp": 60,
    "damage": 4,
    "reload": 1.5,
    "range": 2,
    "tags": ["small", "foot"],
}
BEE = ANT | {"name": "Bee", "hp": 30, "tags": None}


@pytest.mark.parametrize(
    ("source", "files"),
    [
        ("u.json", {"u.json": [ANT, BEE]}),
        ("u.json", {"u.json": {"ant": ANT, "bee": BEE}}),
        ("u.json", {"u.json": {"version": 2, "game": {"units": [ANT, BEE]}, "maps": []}}),
        ("bugs", {"bugs/ant.json": ANT, "bugs/bee.json": BEE}),
    ],
)
def test_json_is_one_more_table(tmp_path, source, files):
    written = {name: json.dumps(content, indent=1).encode("utf-8-sig") for name, content in files.items()}
    roster = load_game(write_files(tmp_path, written | {"game.yaml": f"source: {source}"})).roster
    assert [stat_of(roster, "ant", key) for key in ("cost.gold", "reload", "tags")] == [
        5,
        1.5,
        ("foot", "small"),
    ]
    assert {name: unit.hit_points for name, unit in roster.units.items()} == {"ant": 60, "bee": 30}


def test_nested_keys_are_offered_and_a_fault_names_its_file_and_key(tmp_path):
    units = {
        "Tank": {
            "cost": 9,
            "stats": {"maxHealth": 70, "attackDamage": 9, "attackRange": 5, "attackCooldown": 2},
        }
    }
    write_files(tmp_path, {"u.json": json.dumps({"units": units}, indent=1), "game.yaml": "source: u.json"})
    assert (
        stat_of(after_answering(tmp_path, ["hit_points", "damage", "range", "reload"]), "tank", "reload") == 2
    )
    edit(tmp_path / "u.json", "70", '"many"')
    assert (
        "u.json:3: error: 'Tank', key 'stats.maxHealth' is 'many'"
        in matchups("check", tmp_path, status=1).output
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"hp": 1,\n,}]', "u.json:2: this is not JSON"),
        ('{"a": {"hp": 1}, "a": {"hp": 2}}', "'a' is there twice"),
        (json.dumps({"units": [ANT], "heroes": [BEE]}), "Choose one of [units, heroes]"),
        ("3", "has no table"),
    ],
)
def test_json_that_cannot_be_read(tmp_path, content, message):
    assert (
        message in matchups("check", write_files(tmp_path, {"u.json": content}) / "u.json", status=1).output
    )


@pytest.mark.parametrize(
    ("heading", "cells", "answer", "path", "value"),
    [
        ("armor", ["0.25", "0.1"], "resistance", "damage_taken.default", 0.75),
        ("speed per second", ["270/350", "300"], "[speed_per_second, null]", "speed", 9),
    ],
)
def test_one_block_settles_a_question_about_the_cells(tmp_path, heading, cells, answer, path, value):
    sheet = (
        f"name,hp,damage,reload,range,gold,{heading}\nAnt,9,5,1,9,9,{cells[0]}\nBee,9,None,1,9,9,{cells[1]}"
    )
    roster = after_answering(write_files(tmp_path, {"u.csv": sheet, "game.yaml": "source: u.csv"}), [answer])
    assert stat_of(roster, "ant", path) == value
    assert stat_of(roster, "bee", "damage") == 0
