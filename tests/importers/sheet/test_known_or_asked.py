"""Every column, row, table and file is read rightly, or is asked about. The inputs are in faults/tables."""

import json
import re
import shutil

import pytest
import yaml

from matchups.combat import Arena
from matchups.forecast import forecast
from matchups.importers.sheet.columns import DAMAGE_TYPES, IGNORED, RESOURCES, SYNONYMS
from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, matchups, write_files

TABLES = ROOT / "tests/importers/faults/tables"
CLEAN = "name,hp,damage,reload,range,gold\nAnt,120,10,1.5,5,50\nBee,200,5,2,0.5,80\n"


def game_from(folder, case, settings=""):
    """`case` is a folder with a game.yaml, or a table that is given one."""
    name, _, source = case.partition("/")
    shutil.copytree(TABLES / name, folder, dirs_exist_ok=True)
    present = f"source: {source}\n" if source else (folder / "game.yaml").read_text(encoding="utf-8")
    return write_files(folder, {"game.yaml": f"{present}\n{settings}"})


def sheet_game(folder, sheet, settings=""):
    return write_files(folder, {"u.csv": sheet, "game.yaml": f"source: u.csv\n{settings}"})


def block_of(folder):
    said = matchups("check", folder, status=1).output
    return yaml.safe_load(said.partition("or null to leave it out.")[2])


def stat(roster, name, key):
    unit = roster.units[name]
    return getattr(unit, key) if hasattr(unit, key) else getattr(unit.weapons[0], key)


def open_columns(*headings):
    return {"columns": dict.fromkeys(headings, "TODO")}


ROWS = {"skip_rows": ["TODO"]}
TICK_RATE = {"rules": {"ticks_per_second": "TODO"}}
DAMAGES = ["12-13", "18-24", "8x2", "2d6", "1,200 (x2)"]


@pytest.mark.parametrize(
    ("case", "block"),
    [
        ("derived-cost/u.csv", open_columns("Old cost", "HP per cost")),
        ("two-headers", open_columns("Food", "Wood") | ROWS),
        ("flying", open_columns("Type", "Movement", "Hits", "Status")),
        ("json-extends", open_columns("extends")),
        ("ranks", open_columns("Rank")),
        ("ms-row", ROWS),
        ("matrix-beside/units.json", {"skip": ["TODO"]}),
        ("json-faction-dropped", {"skip": ["TODO"]}),
        ("json-folder", {"skip": ["TODO"]}),
        ("paste-frames", TICK_RATE),
        ("plain-headings/units.csv", open_columns("atk", "attack_interval_s", "range_m")),
        ("dps-only", open_columns("DPS")),
        ("paste-rpm", open_columns("Rate of fire (rpm)")),
        ("paste-rate-inverted", open_columns("Rate of Fire", "DPS")),
        (
            "paste-words",
            {
                "columns": {
                    "Damage": {"words": dict.fromkeys(DAMAGES, "TODO")},
                    "Range": {"words": {"Melee": "TODO"}},
                }
            },
        ),
        ("typed-armour/units.csv", open_columns("pierceArmor")),
        ("crash-no-name/u.csv", open_columns("Troop")),
        ("crash-keyerror", ROWS),
        ("note-row/units.csv", ROWS),
        ("first-file/units", ROWS),
        (
            "paste-loop",
            open_columns("Damage per hit", "Range (km)", "Speed (km/h)", "Accuracy (%)") | TICK_RATE,
        ),
    ],
)
def test_the_block_holds_nothing_but_todos(tmp_path, case, block):
    assert block_of(game_from(tmp_path, case)) == block


LOOP = """rules: {ticks_per_second: 20}
columns: {Damage per hit: damage, Range (km): range, Speed (km/h): null, Accuracy (%): hit_chance}"""
FLYING = """columns:
  Type: kind
  Status: null
  Movement: {key: layer, words: {Ground: land, Flying: air}}
  Hits: {key: targets, words: {Ground: land}}"""


@pytest.mark.parametrize(
    ("case", "answers", "unit", "key", "value"),
    [
        ("derived-cost/u.csv", "columns: {Old cost: null, HP per cost: null}", "pike", "cost", {"cost": 35}),
        (
            "two-headers",
            "columns: {Food: null, Wood: null}\nskip_rows: Upgrade cost",
            "bow",
            "cost",
            {"gold": 25},
        ),
        ("flying", FLYING, "jet", "layer", "air"),
        ("flying", FLYING, "tank", "targets", ("land",)),
        ("ms-row", "skip_rows: [ms]", "pike", "reload", 2),
        ("workbooks/msec.xlsx", "", "knight", "reload", 1.5),
        ("workbooks/scaled.xlsx", "", "pike", "reload", 1.5),
        ("json-folder", "skip: [sub]", "d", "hit_points", 5),
        ("fielded-by-space", "", "merc", "fielded_by", ("High Elves",)),
        ("paste-frames", "rules: {ticks_per_second: 24}", "marine", "reload", 0.625),
        ("paste-rpm", "columns: {Rate of fire (rpm): attacks_per_minute}", "pike", "reload", 0.1),
        ("paste-rpm", "columns: {Rate of fire (rpm): attacks_per_second}", "bow", "reload", 2),
        ("paste-rate-inverted", "columns: {Rate of Fire: reload, DPS: null}", "pike", "reload", 3),
        ("dps-only", "columns: {DPS: damage, reload: {value: 1}}", "pike", "damage", 2.5),
        ("paste-k", "", "tank", "hit_points", 1200),
        ("paste-k", "", "mammoth", "cost", {"cost": 1500}),
        ("paste-loop", LOOP, "pike", "reload", 3),
        ("paste-loop", LOOP, "pike", "hit_chance", 0.8),
        ("paste-loop", LOOP, "pike", "dodge", 0.1),
        ("typed-armour/units.csv", "columns: {pierceArmor: defense}", "turtle", "defense", {"default": 4}),
        ("note-row/units.csv", "skip_rows: [Remarks]", "toad", "hit_points", 150),
        ("first-file/units", "skip: [ant.json]", "newt", "hit_points", 100),
        ("first-file/units", "skip_rows: [ant]", "newt", "hit_points", 100),
        ("comments/units.json", "", "toad", "damage", 12),
        ("supply-cost", "", "footman", "cost", {"gold": 100, "supply": 2}),
        ("percent-figure", "", "ghoul", "figures", {"lifesteal (%)": 20}),
        ("json-numeric-id", "", "2", "built_by", ("1234567",)),
    ],
)
def test_it_is_read_rightly(tmp_path, case, answers, unit, key, value):
    assert stat(load_game(game_from(tmp_path, case, answers)).roster, unit, key) == value


@pytest.mark.parametrize(
    ("case", "answers", "message"),
    [
        ("workbooks/zero-formula.xlsx", "", "column D ('defense') is a formula with no value"),
        ("transposed", "", "needs a row for each"),
        ("crash-no-name/header-only.csv", "", "has headings, but no unit"),
        ("crash-no-name/u.csv", "columns: {Troop: null}", "has no column 'name'"),
        ("ranks", "columns: {Rank: null}", "may be a rank and not a further weapon"),
        ("ranks", "columns: {Rank: rnak}", "is given the key 'rnak', which we do not have"),
        ("ranks", "columns:\n  Rank: TODO", "game.yaml:5: error: 'rank' is still TODO"),
        ("dps-only", "columns: {DPS: damage}", "reload: {value: TODO}"),
        *(
            (case, "", "needs a 'source_filter'")
            for case in ("json-weapons", "json-weapons-map", "json-factions")
        ),
        ("bonus-list/units.json", "", "needs a 'source_filter'"),
    ],
)
def test_it_gets_its_message(tmp_path, case, answers, message):
    assert message in matchups("check", game_from(tmp_path, case, answers), status=1).output


def test_supply_is_a_cost_but_no_part_of_the_price(tmp_path):
    assert load_game(game_from(tmp_path, "supply-cost")).roster.prices == {"ghoul": 70, "footman": 100}


def test_an_upgrade_of_attacks_a_second(tmp_path):
    roster = load_game(game_from(tmp_path, "haste-upgrade/units.csv")).roster
    assert stat(upgraded(roster, ["drill"]), "slinger", "reload") == 1.6


def test_times_are_taken_as_written(tmp_path):
    # 120 hits of 5 kill 600 points, and the last comes 119 reloads of 0.06 s after the first.
    game = game_from(tmp_path, "tick-rounding/units.csv")
    assert "7.1 s" in matchups("compare", "sprayer", "thumper", "--data", game).stdout


@pytest.mark.parametrize("ticks", [1, 7, 246, 251])
def test_a_time_in_ticks_is_that_many_ticks(tmp_path, ticks):
    sheet = f"name,hp,damage,reload (ticks),range\nAnt,2,1,{ticks},1"
    roster = load_game(sheet_game(tmp_path, sheet, "rules: {ticks_per_second: 30}")).roster
    assert Arena(roster.rules).kill(roster.units["ant"], roster.units["ant"]).tick == ticks


@pytest.mark.parametrize(
    ("headings", "cells", "asked"),
    [
        ("Notes,Icon,Empty", "x,y,", []),
        ("Cost", "5", ["gold", "Cost"]),
        ("Health", "5", ["hp", "Health"]),
        ("gold", "5", ["gold", "column G"]),
        ("Speed", "2", ["Speed"]),
        ("No.,Year,Supply", "1,1999,2", ["No.", "Year", "Supply"]),
    ],
)
def test_which_columns_are_asked_about(tmp_path, headings, cells, asked):
    sheet = f"name,hp,damage,reload,range,gold,{headings}\nAnt,120,10,1.5,5,50,{cells}\n"
    game = sheet_game(tmp_path, sheet)
    assert (list(block_of(game)["columns"]) if asked else list(load_game(game).roster.units)) == (
        asked or ["ant"]
    )


def test_skipping_a_title_keeps_the_units_that_start_with_its_word(tmp_path):
    sheet = "kind,name,hp\nInfantry,,\nInfantry,Pike,60\nCut,Dragon,900\nCut,Giant,500\n"
    assert list(load_game(sheet_game(tmp_path, sheet, "skip_rows: [Infantry, Cut]")).roster.units) == ["pike"]


def test_a_cell_cannot_break_out_of_the_block(tmp_path):
    sheet = CLEAN.replace("gold", '"a: #b"').replace(",50", ',"1\nskip: [x]\x1b\x85"')
    assert block_of(sheet_game(tmp_path, sheet)) == open_columns("a: #b")


def test_a_clean_run_is_one_line_and_details_give_every_heading(tmp_path):
    game = sheet_game(tmp_path, CLEAN)
    assert matchups("check", game).stderr.splitlines()[1:] == [f"Read {game / 'u.csv'}: 2 units."]
    assert "hp as hit_points" in matchups("check", game, "--details").stderr


def test_too_many_records_are_refused(tmp_path):
    write_files(tmp_path, {"u.json": json.dumps([{"name": "a", "hp": 1}] * 150_000)})
    assert "over the limit" in matchups("check", tmp_path / "u.json", status=1).output


def test_the_manual_prints_the_lists():
    manual = (ROOT / "docs/spreadsheets.md").read_text(encoding="utf-8").lower()
    words = [*(word for words in SYNONYMS.values() for word in words), *RESOURCES, *DAMAGE_TYPES, *IGNORED]
    assert [word for word in words if not re.search(rf"`{word}s?`", manual)] == []


def test_in_a_sheet_without_speeds_the_longer_range_does_not_win_unhurt(tmp_path):
    # In range, the Bee kills in 2 hits and the Ant in 20.
    sheet = "name,hp,damage,reload,range,gold\nAnt,100,10,1,8,50\nBee,200,50,1,1,50\n"
    roster = load_game(sheet_game(tmp_path, sheet)).roster
    assert forecast(roster, {"ant": 5}, {"bee": 5}).verdict == "right"


def test_a_unit_with_a_dash_for_damage_is_named(tmp_path):
    said = matchups("check", sheet_game(tmp_path, f"{CLEAN}Monk,30,n/a,2,9,100\n")).output
    assert "3 units. No damage is given for Monk." in said


@pytest.mark.parametrize("slip", ["Red.", "\N{FULLWIDTH LATIN CAPITAL LETTER R}ed"])
def test_a_side_that_is_nearly_another_stops(tmp_path, slip):
    sheet = f"name,side,hp,gold\nAnt,Red,120,50\nBee,{slip},200,80\n"
    assert "which is nearly 'Red'" in matchups("check", sheet_game(tmp_path, sheet), status=1).output


def test_armor_by_type_says_that_the_weapons_need_types(tmp_path):
    sheet = "name,hp,damage,reload,range,gold,Armor\nAnt,120,10,1.5,5,50,0/3\n"
    game = sheet_game(tmp_path, sheet, "columns: {Armor: [defense.melee, defense.pierce]}")
    assert "Add a column 'damage_type' with melee or pierce" in matchups("check", game, status=1).output
