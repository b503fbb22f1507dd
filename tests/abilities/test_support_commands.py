"""`tune` and `diff` judge a support unit in an army, and not alone."""

import json

import pytest

import node
from matchups.loader import load_game
from support import matchups, write_files

GAME = """title: T
costs: [gold]
rules: {kiting: false}
units:
  guard: {name: Guard, hit_points: 300, cost: {gold: 100}, speed: 0.15, size: 1, weapons: [sword]}
  medic: {name: Medic, hit_points: 150, cost: {gold: 120}, speed: 0.15, size: 1, heals: {rate: 15, range: 6}}
  witch:
    name: Witch
    hit_points: 160
    cost: {gold: 200}
    speed: 0.12
    summons: {unit: guard, count: 2, every: 8, most: 4}
weapons:
  sword: {name: Sword, damage: 20, reload: 1, range: 1, melee: true}
"""


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "data", {"game.yaml": GAME})


@pytest.mark.parametrize("pair", [("medic", "guard"), ("guard", "medic")])
def test_an_unarmed_healer_is_not_tuned_alone(folder, pair):
    said = matchups("tune", *pair, "--data", folder, status=1).output
    assert "Medic is a support unit that does no damage, so it is not judged alone." in said
    assert "matchups battle guard:12,medic:2 guard:14" in said


def test_tuning_names_no_stat_that_a_summoner_lacks(folder):
    found = json.loads(matchups("tune", "witch", "guard", "--data", folder, "--json").stdout)
    in_page = "() => statGroups(roster, unit('witch'), unit('guard')).map(({ name }) => name)"
    (names,) = node.call(in_page, [[]], load_game(folder))
    assert "speed" in found["no_value"]
    assert {"damage", "reload", "range"}.isdisjoint(found["no_value"] + names)


def test_patch_notes_give_what_a_healer_adds_to_an_army(folder, tmp_path):
    patch = {"game.yaml": "extends: ../data\nunits: {medic: {heals: {rate: 0.001}}}\n"}
    weakened = write_files(tmp_path / "patch", patch)
    said = matchups("diff", folder, weakened).stdout
    assert "Two Medics add next to nothing to twelve Guards (was " in said
    assert "uncommon" not in said
    assert "more Guard" in matchups("diff", weakened, folder).stdout


def test_patch_notes_call_a_stalemate_no_win(folder, tmp_path):
    patch = {"game.yaml": "extends: ../data\nunits: {medic: {heals: {rate: 500}}}\n"}
    said = matchups("diff", folder, write_files(tmp_path / "patch", patch), "--all").stdout
    assert "it now has no winner against Guard (was behind)." in said
