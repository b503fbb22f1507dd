"""JSON of any shape, through a jq filter."""

import json

import pytest

from matchups import limits
from matchups.importers import isolation
from matchups.loader import load_game
from matchups.loader.revision import load_earlier
from matchups.site.preview.state import Preview
from support import edit, git, matchups, write_files

SETTINGS = "title: Test\nsource: data.json\nsource_filter: units.jq\n"
TROOPS = [
    {"code": "Tank", "name": "Tank", "hp": 100, "price": 90, "pace": 3, "guns": [[40, 2000], [5, 500]]},
    {"code": "jeep", "name": "Jeep", "hp": 50, "price": 30, "pace": 6, "guns": [[10, 1000]]},
]
FILTER = """{units: [.troops[] | {key: .code, value: {
  name, side: .faction,
  hit_points: (.hp * 1),
  cost: {supply: 2, gold: .price},
  speed_per_second: .pace,
  weapons: [.guns[] | {damage: .[0], range: 5, reload: (.[1] / 1000)}]
}}] | from_entries}
"""


def game_with(folder, program=FILTER, settings="", troops=TROOPS):
    data = json.dumps({"troops": troops})
    return write_files(folder, {"game.yaml": SETTINGS + settings, "units.jq": program, "data.json": data})


def refusal(folder):
    return matchups("check", folder, status=1).output


def test_a_filter_gives_units_weapons_and_costs(tmp_path):
    game = load_game(game_with(tmp_path))
    tank = game.roster.units["tank"]
    assert [(w.id, w.damage, w.reload) for w in tank.weapons] == [("tank.1", 40, 2), ("tank.2", 5, 0.5)]
    assert (tank.hit_points, tank.side) == (100, "")
    assert game.roster.costs == ("gold", "supply")
    assert game.roster.worth == {"gold": 1}
    assert tank.speed * game.roster.rules.ticks_per_second == pytest.approx(3)
    assert game.roster.notations["units", "tank"]["speed"].to_file(tank.speed) == 3
    assert not game.warnings


@pytest.mark.parametrize(("settings", "speed"), [("", 0.3), ("rules: {ticks_per_second: 20}", 0.15)])
def test_a_speed_a_second_follows_the_tick_rate_in_force(tmp_path, settings, speed):
    more = """ + {rules: {ticks_per_second: 10}, upgrades: {oil: {name: "Oil", effects: [
        {add: {speed_per_second: 3}, multiply: {speed_per_second: 2}}]}}}"""
    roster = load_game(game_with(tmp_path, FILTER + more, settings)).roster
    assert roster.units["tank"].speed == pytest.approx(speed)
    written = tmp_path / "yaml"
    matchups("import", tmp_path / "data.json", "--filter", tmp_path / "units.jq", "-o", written)
    assert "add: {speed: 0.3}" in (written / "upgrades/upgrades.yaml").read_text()
    assert "multiply: {speed: 2}" in (written / "upgrades/upgrades.yaml").read_text()


def test_game_yaml_is_a_patch_and_need_not_repeat_the_filters_weights(tmp_path):
    settings = "worth: {supply: 5}\nweapons: {tank.2: {damage: 7}}\nunits: {jeep: {remove: true}}"
    roster = load_game(game_with(tmp_path, FILTER + "+ {worth: {gold: 2}}", settings)).roster
    assert roster.worth == {"gold": 2, "supply": 5}
    assert {name: weapon.damage for name, weapon in roster.weapons.items()} == {"tank.1": 40, "tank.2": 7}


def test_a_folder_is_a_mapping_by_path(tmp_path):
    program = '{units: {a: {name: (keys | join(" ")), hit_points: .["sub/B.JSON"].hp, cost: {gold: 1}}}}'
    files = {
        "game.yaml": "title: T\nsource: raw\nsource_filter: units.jq\nskip: [old, '*.draft.json']",
        "units.jq": "\ufeff# Saved on Windows\r\n" + program,
        "raw/a.json": "[]",
        "raw/sub/B.JSON": '{"hp": 12, /* buffed */}',
        "raw/sub/c.draft.json": "{",
        "raw/old/a.json": "{",
        "raw/.git/a.json": "{",
    }
    unit = load_game(write_files(tmp_path, files)).roster.units["a"]
    assert (unit.name, unit.hit_points) == ("a.json sub/B.JSON", 12)


def test_a_file_of_our_shape_needs_no_filter_but_a_table_stays_one(tmp_path):
    ours = {
        "name": "A",
        "hit_points": 9,
        "cost": {"gold": 1},
        "weapons": [{"damage": 3, "reload": 1, "range": 1}],
    }
    row = {"name": "A", "hp": 9, "cost": 1, "damage": 3, "reload": 1, "range": 1}
    for unit, weapon in ((ours, "a.1"), (row, "a")):
        write_files(tmp_path, {"u.json": json.dumps({"units": {"a": unit}})})
        assert list(load_game(tmp_path / "u.json").roster.weapons) == [weapon]


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("{units:\n  {a: 1 2}}", "units.jq:2: error: syntax error"),
        ("{units:\n\n TODO}", "units.jq:3: error: this TODO is still open"),
        ("# Nothing", "the filter is empty"),
        ("empty", "gave no result"),
        ("repeat({})", "gave several results"),
        (".troops", "the result is a list"),
        ("{units: .troops}", ".units of the result is a list"),
        (FILTER + "+ {rule: {}}", ".rule of the result is an unknown key. Did you mean 'rules'?"),
        (FILTER + "| .units.tank = .units.jeep", "is there twice"),
        (FILTER + "| .units.jeep.tags = [null]", ".units.jeep.tags[0] of the result is null"),
        (FILTER + "| .units.jeep.dodge = nan", ".units.jeep.dodge of the filter's result is NaN"),
        (FILTER.replace("* 1", "- 50.5"), "units.jq:3: error: 'hit_points' of unit 'jeep' is '-0.5'"),
        (FILTER.replace("range: 5, ", ""), "weapon 'tank.2' has no 'range'"),
        (FILTER.replace("* 1", "/ (.price - 30)"), 'It fails on .troops[1] of its input: {"code": "jeep"'),
        ('error("\\u001b[2J")', "failed: \\x1b[2J"),
        ('import "data" as $data; $data', "units.jq:1: error: a filter cannot load another file"),
        ('include "other"; .', "a filter cannot load another file"),
        ('"other" | modulemeta', "modulemeta is not allowed"),
        ("env", "env is not allowed"),
        ("input", "input is not allowed"),
    ],
    ids=range(20),
)
def test_a_fault_is_named(tmp_path, program, message):
    assert message in refusal(game_with(tmp_path, program))


def test_a_filter_sees_no_environment_and_no_home_folder(tmp_path, monkeypatch):
    write_files(tmp_path, {"home/.jq": 'def from_home: "seen";'})
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert "from_home/0 is not defined" in refusal(game_with(tmp_path, "from_home"))
    assert "failed: {}\n" in refusal(game_with(tmp_path, "$ENV | tojson | error"))


def test_an_endless_filter_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILTER_SECONDS", 1)
    assert "units.jq takes over 1 s" in refusal(game_with(tmp_path, "until(false; .)"))


def test_memory_is_limited_by_the_system_or_by_watching(tmp_path, monkeypatch):
    assert "needs over 1,024 MB" in refusal(game_with(tmp_path, '"a" * 2000000000'))
    monkeypatch.setattr(isolation, "MOST_MEMORY", 50 * 2**20)
    assert "needs over 50 MB" in refusal(game_with(tmp_path, '"a" * 60000000 | until(false; .)'))


def test_an_earlier_revision_has_its_own_filter_and_data(tmp_path):
    game_with(tmp_path)
    git(tmp_path, "init")
    git(tmp_path, "add", "data.json")
    git(tmp_path, "commit", "-m", "Only the data")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "A filter")
    edit(tmp_path / "units.jq", "* 1", "* 2")
    edit(tmp_path / "data.json", '"hp": 100', '"hp": 110')
    assert load_game(tmp_path).roster.units["tank"].hit_points == 220
    assert load_earlier("HEAD", tmp_path).roster.units["tank"].hit_points == 100
    # That revision had no filter yet, so today's serves.
    assert load_earlier("HEAD~", tmp_path).roster.units["tank"].hit_points == 200


def test_todays_filter_serves_a_version_that_had_none(tmp_path):
    old = write_files(game_with(tmp_path / "old"), {"game.yaml": "title: T\nsource: data.json"})
    present = game_with(tmp_path / "new", FILTER.replace("* 1", "* 3"))
    assert load_earlier(str(old), present).roster.units["tank"].hit_points == 300


@pytest.mark.parametrize(
    ("more", "settings", "is_exact"),
    [
        ("", "", True),
        ("+ {rules: {ticks_per_second: 8}}", "", False),
        ("", "rules: {ticks_per_second: 8}", False),
    ],
)
def test_times_are_as_written_unless_a_tick_rate_is_given(tmp_path, more, settings, is_exact):
    assert load_game(game_with(tmp_path, FILTER + more, settings)).roster.rules.exact_times == is_exact


def test_the_preview_follows_a_filter_that_fails_from_the_start(tmp_path):
    preview = Preview(game_with(tmp_path, "TODO"), lambda _: None)
    preview.reload()
    assert preview.sources == {tmp_path / "units.jq", tmp_path / "data.json"}


def test_import_writes_the_same_game(tmp_path):
    game = game_with(tmp_path / "game", FILTER.replace(".faction", "1"))
    matchups("import", game / "data.json", "--filter", game / "units.jq", "-o", tmp_path / "yaml")
    assert load_game(tmp_path / "yaml").roster == load_game(game).roster
