"""Weapons that are written out in their unit's list."""

import json

import jsonschema
import pytest
import yaml

from matchups.loader import load_game
from matchups.schema.for_editors import json_schema
from support import matchups, write_files

UNITS = """tank:
  name: Tank
  hit_points: 100
  cost: {metal: 1}
  weapons:
    - {damage: 40, reload: 2, range: 5, splash: 3}
    - {id: Flak, name: Flak gun, damage: 5, reload: 1, range: 5}
    - {damage: 1, reload: 1, range: 1}
jeep: {name: Jeep, hit_points: 50, cost: {metal: 1}, weapons: [flak]}
"""


def write(folder, patch=""):
    upgrade = "upgrades: {aim: {name: Aim, effects: [{weapons: [tank.3], add: {damage: 1}}]}}"
    files = {
        "base/game.yaml": f"title: T\n{upgrade}",
        "base/units/all.yaml": UNITS,
        "patch/game.yaml": f"extends: ../base\n{patch}",
    }
    return write_files(folder, files) / "patch"


def test_each_gets_an_id_and_a_name_that_a_patch_can_use(tmp_path):
    tank = load_game(write(tmp_path, "weapons: {tank.3: {damage: 2}}")).roster.units["tank"]
    assert [(weapon.id, weapon.name, weapon.damage) for weapon in tank.weapons] == [
        ("tank.1", "Attack", 40),
        ("flak", "Flak gun", 5),
        ("tank.3", "Attack 3", 2),
    ]


def test_a_new_list_inherits_nothing_and_leaves_nothing_behind(tmp_path):
    roster = load_game(write(tmp_path, "units: {tank: {weapons: [{damage: 9, reload: 1, range: 2}]}}")).roster
    assert set(roster.weapons) == {"tank.1", "flak"}
    assert (roster.weapons["tank.1"].damage, roster.weapons["tank.1"].splash) == (9, 0)


@pytest.mark.parametrize(
    ("weapon", "message"),
    [
        ("{id: flak, damage: 1, reload: 1, range: 1}", "weapon id 'flak' is already used at"),
        ("{damage: 1, reload: 1}", "game.yaml:2: error: weapon 'tank.1' has no 'range'"),
    ],
)
def test_faults(tmp_path, weapon, message):
    patch = write(tmp_path, f"units: {{tank: {{weapons: [{weapon}]}}}}")
    assert message in matchups("check", patch, status=1).output


def test_editors_know_them():
    schema = json.loads(json_schema("units"))
    jsonschema.validate(yaml.safe_load(UNITS), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(UNITS.replace("splash", "splish")), schema)
