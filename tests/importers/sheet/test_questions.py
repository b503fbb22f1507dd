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


def after_pasting(folder):
    """The roster, once the block that the error gives is in game.yaml."""
    said = matchups("check", folder, status=1).output
    with (folder / "game.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\n" + said.partition("that you import to:")[2])
    return load_game(folder).roster


def figure(roster, name, path):
    unit = roster.units[name]
    key, _, entry = path.partition(".")
    value = getattr(unit, key) if hasattr(unit, key) else getattr(unit.weapons[0], key)
    return value[entry] if entry else value


@pytest.mark.parametrize(
    ("name", "unit", "path", "value"),
    [
        ("two-reloads.csv", "brute", "reload", 1),
        ("plain-speed.csv", "bowman", "speed", 1),
        ("attacks-a-second.csv", "quick", "reload", 0.5),
        ("thousands.csv", "tank", "hit_points", 1200),
        ("repair-cost.csv", "tank", "cost", {"gold": 100}),
        ("no-range.csv", "otter", "range", 1),
    ],
)
def test_one_pasted_block_settles_it(tmp_path, name, unit, path, value):
    assert figure(after_pasting(with_source(tmp_path, name)), unit, path) == value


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
    assert figure(load_game(FAULTS / "sheets" / name).roster, unit, path) == value


def test_hidden_rows_are_asked_about(tmp_path):
    assert list(after_pasting(with_source(tmp_path, "hidden-rows.xlsx")).units) == ["pike", "sword"]
    edit(tmp_path / "game.yaml", "false", "true")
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
    files = {"u.csv": sheet, "game.yaml": "source: u.csv\ncolumns: {Radar: figures.Radar range}"}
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
        ("total-row", ["Forging", "Husbandry", "Iron Casting"]),
        ("title-row", ["Forging", "Husbandry", "Iron Casting"]),
    ],
)
def test_the_upgrades_that_a_table_holds(case, names):
    assert sorted(upgrade.name for upgrade in research(case).upgrades.values()) == names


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
    assert figure(upgraded(roster, roster.upgrades), unit, path) == pytest.approx(value)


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
    assert "column B ('Who') may bear" in matchups("check", tmp_path, status=1).output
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
        ("u.json", {"u.json": {"version": 2, "game": {"units": [ANT, BEE]}, "maps": [{"name": "Dune"}]}}),
        ("bugs", {"bugs/ant.json": ANT, "bugs/bee.json": BEE}),
    ],
)
def test_json_is_one_more_table(tmp_path, source, files):
    written = {name: json.dumps(content, indent=1).encode("utf-8-sig") for name, content in files.items()}
    roster = load_game(write_files(tmp_path, written | {"game.yaml": f"source: {source}"})).roster
    assert [figure(roster, "ant", key) for key in ("cost.gold", "reload", "tags")] == [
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
    assert figure(after_pasting(tmp_path), "tank", "reload") == 2
    edit(tmp_path / "u.json", "70", '"many"')
    assert (
        "u.json:3: error: 'Tank', key 'stats.maxHealth' is 'many'"
        in matchups("check", tmp_path, status=1).output
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"hp": 1,\n}]', "u.json:2: this is not JSON"),
        ('{"a": {"hp": 1}, "a": {"hp": 2}}', "'a' is there twice"),
        (json.dumps({"units": [ANT], "heroes": [BEE]}), "'units', 'heroes'. Choose one"),
        ("3", "has no table"),
    ],
)
def test_json_that_cannot_be_read(tmp_path, content, message):
    assert (
        message in matchups("check", write_files(tmp_path, {"u.json": content}) / "u.json", status=1).output
    )


@pytest.mark.parametrize(
    ("heading", "cells", "path", "value"),
    [
        ("armor", ["0.25", "0.1"], "damage_taken.default", 0.75),
        ("speed", ["270/350", "300"], "speed", 9),
    ],
)
def test_one_block_settles_a_doubt_about_the_cells(tmp_path, heading, cells, path, value):
    sheet = (
        f"name,hp,damage,reload,range,gold,{heading}\nAnt,9,5,1,9,9,{cells[0]}\nBee,9,None,1,9,9,{cells[1]}"
    )
    roster = after_pasting(write_files(tmp_path, {"u.csv": sheet, "game.yaml": "source: u.csv"}))
    assert figure(roster, "ant", path) == value
    assert figure(roster, "bee", "damage") == 0
