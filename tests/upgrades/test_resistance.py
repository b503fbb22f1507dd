"""Levels of resistance, worked by hand, in Python and in the browser's scripts."""

import pytest

import node
from matchups.editing import edited
from matchups.loader import load_game
from matchups.upgrading import upgraded
from matchups.wording.units import facts
from support import matchups, write_files

GAME = """
title: Levels
costs: [food]
rules: {resistance_percent: 50}
weapons:
  axe: {name: Axe, damage: {hack: 8, pierce: 8}, reload: 1, range: 1}
units:
  rider: {name: Rider, hit_points: 96, cost: {food: 1}, weapons: [axe], resistance_levels: {hack: 1}}
  ram: {name: Ram, hit_points: 96, cost: {food: 1}, resistance_levels: 2}
  monk: {name: Monk, hit_points: 96, cost: {food: 1}}
  golem: {name: Golem, hit_points: 96, cost: {food: 1}, resistance_levels: 1, damage_taken: {hack: 0.8}}
upgrades:
  mail: {name: Mail, effects: [{multiply: {resistance_levels.hack: 2}}]}
  plate: {name: Plate, effects: [{multiply: {resistance_levels.hack: 2}}]}
  hide: {name: Hide, effects: [{add: {resistance_levels: 1}}]}
  ward: {name: Ward, effects: [{multiply: {damage_taken.hack: 0.1}}]}
"""
# A unit, its edits and its upgrades, and then the shares of hack and of pierce damage that it takes.
BY_HAND = [
    ("rider", {}, [], [0.5, 1]),
    ("rider", {}, ["mail"], [0.25, 1]),
    ("rider", {}, ["mail", "plate"], [0.0625, 1]),  # 1 × 2 × 2 levels
    ("rider", {}, ["mail", "plate", "hide"], [0.03125, 0.5]),  # multipliers come before additions
    ("rider", {}, ["mail", "ward"], [0.025, 1]),
    ("ram", {}, ["mail"], [0.0625, 0.25]),
    ("monk", {}, ["mail", "hide"], [0.5, 0.5]),
    ("golem", {}, [], [0.8, 0.5]),
    ("golem", {}, ["hide"], [0.4, 0.25]),
    ("rider", {"resistance_levels.hack": 2}, ["mail"], [0.0625, 1]),
    ("rider", {"resistance_levels.pierce": -1}, [], [0.5, 2]),
    ("rider", {"damage_taken.hack": 0.6}, [], [0.6, 1]),
    ("rider", {"damage_taken.hack": 0.6}, ["hide"], [0.3, 0.5]),
    ("golem", {"resistance_levels": 2}, [], [0.4, 0.25]),
]
IN_THE_PAGE = """(id, written, chosen) => {
  const changed = withEdits(roster, written).edited.units.find((unit) => unit.id === id);
  const hit = new Hit(roster.rules, unit("rider").weapons[0], upgradedUnit(roster, changed, chosen));
  return [hit.types.map(({ taken }) => taken.number), patchText(roster, written)];
}"""


@pytest.fixture
def game(tmp_path):
    return load_game(write_files(tmp_path / "data", {"game.yaml": GAME}))


def shares_of(unit):
    otherwise = unit.damage_taken.get("default", 1)
    return [unit.damage_taken.get(kind, otherwise) for kind in ("hack", "pierce")]


def test_in_python(game):
    for name, edits, chosen, shares in BY_HAND:
        roster = upgraded(edited(game.roster, {name: edits}), chosen)
        assert shares_of(roster.units[name]) == shares, (name, edits, chosen)


def test_in_the_page_and_in_the_patch_that_it_saves(game, tmp_path):
    cases = [
        [name, ",".join(f"{name}:{stat}:{value}" for stat, value in edits.items()), chosen]
        for name, edits, chosen, _ in BY_HAND
    ]
    answers = node.call(IN_THE_PAGE, cases, game)
    for (name, edits, chosen, shares), (found, patch) in zip(BY_HAND, answers, strict=True):
        assert found == shares, (name, edits, chosen)
        patched = load_game(write_files(tmp_path / "patch", {"game.yaml": patch})).roster
        assert shares_of(upgraded(patched, chosen).units[name]) == shares, patch


def test_one_share_for_every_type_overrides_all_levels(game, tmp_path):
    patch = {"game.yaml": "extends: ../data\nunits: {rider: {damage_taken: 0.7}}"}
    assert shares_of(load_game(write_files(tmp_path / "patch", patch)).roster.units["rider"]) == [0.7, 0.7]


def test_a_units_page_has_its_levels_and_what_they_let_through(game):
    shown = facts(game.roster.units["rider"], game.roster)
    assert (shown["Resistance"], shown["Damage taken"]) == ("1 hack", "50% hack")


def test_patch_notes_name_the_share_only_if_the_levels_do_not_explain_it(game, tmp_path):
    units = "rider: {resistance_levels: {hack: 2}}, golem: {resistance_levels: 2, damage_taken: {hack: 0.9}}"
    patch = write_files(tmp_path / "patch", {"game.yaml": f"extends: ../data\nunits: {{{units}}}"})
    lines = matchups("diff", tmp_path / "data", patch).output.splitlines()
    (rider,) = [line for line in lines if line.startswith("Rider:")]
    (golem,) = [line for line in lines if line.startswith("Golem:")]
    assert "hack resistance 1 → 2" in rider
    assert "damage taken" not in rider
    assert "hack damage taken 0.8 → 0.9" in golem
