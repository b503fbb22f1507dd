"""The keys that put a game's own words on its pages: level_names, role and plural."""

import pytest

from matchups.game import fingerprint
from matchups.loader import load_game
from matchups.roles import role_names_of
from matchups.wording.labels import several
from matchups.wording.units import summary_line
from node import call
from support import matchups, write_files

GAME = """\
title: Ages
costs: [gold]
weapons:
  sword: {name: Sword, damage: 9, reload: 1, range: 0.3}
  bow: {name: Bow, damage: 5, reload: 1, range: 5}
units:
  guard: {name: Guard, level: 3, hit_points: 90, cost: {gold: 9}, speed: 1, weapons: [sword]}
  archer: {name: Archer, level: 2, hit_points: 30, cost: {gold: 5}, speed: 1, weapons: [bow]}
"""
WORDS = """\
extends: ../base
level_names: {3: Castle Age}
units:
  guard: {role: Swordsman, plural: Guardsmen}
"""
SHEET = "Name,Tier,Role,Plural,HP,Gold\nGuard,3,Swordsman,Guardsmen,90,9\n"
FILTER = """{level_names: {"3": "Castle Age"}, units: {guard:
  {name: "Guard", level: 3, role: "swordsman", plural: "Guardsmen", hit_points: 90, cost: {gold: 9}}}}"""
SOURCES = {
    "yaml": {"game.yaml": WORDS},
    "sheet": {"game.yaml": "source: units.csv\nlevel_names: {3: Castle Age}\n", "units.csv": SHEET},
    "filter": {"game.yaml": "source: a.json\nsource_filter: a.jq\n", "a.json": "{}", "a.jq": FILTER},
}


def game_with(tmp_path, files):
    write_files(tmp_path / "base", {"game.yaml": GAME})
    return write_files(tmp_path / "words", files)


@pytest.mark.parametrize("source", SOURCES)
def test_every_source_can_give_the_words(tmp_path, source):
    roster = load_game(game_with(tmp_path, SOURCES[source])).roster
    guard = roster.units["guard"]
    assert summary_line(roster, guard) == "Castle Age swordsman"
    assert several(roster, guard) == "Guardsmen"


def test_what_is_not_given_is_worked_out_in_both_languages(tmp_path):
    game = load_game(game_with(tmp_path, SOURCES["yaml"]))
    assert summary_line(game.roster, game.roster.units["archer"]) == "Level 2 ranged"
    assert role_names_of(game.roster) == {"archer": "ranged", "guard": "swordsman"}
    assert call("(level) => levelName(roster, level)", [[2], [3]], game) == ["level 2", "Castle Age"]


def test_words_leave_the_fingerprint_as_it_is(tmp_path):
    with_words = load_game(game_with(tmp_path, SOURCES["yaml"])).roster
    assert fingerprint(with_words) == fingerprint(load_game(tmp_path / "base").roster)


@pytest.mark.parametrize("role", ["swordsman", "melee"])
def test_a_filter_takes_the_given_role_and_the_one_that_we_work_out(tmp_path, role):
    table = f"tables: [{{title: Table, rows: {{role: {role}}}, columns: [archer]}}]\n"
    game = load_game(game_with(tmp_path, {"game.yaml": WORDS + table}))
    assert [unit.id for unit in game.tables[0].rows] == ["guard"]


def test_a_level_name_needs_a_number(tmp_path):
    folder = game_with(tmp_path, {"game.yaml": "extends: ../base\nlevel_names:\n  dark: Dark Age\n"})
    said = matchups("check", folder, status=1).output
    assert "game.yaml:3" in said
    assert "'level_names.dark' of the game is 'dark', which is not a number" in said


def test_a_renamed_unit_does_not_keep_its_old_plural(tmp_path):
    game_with(tmp_path, SOURCES["yaml"])
    patch = write_files(
        tmp_path / "patch", {"game.yaml": "extends: ../words\nunits: {guard: {name: Sentry}}\n"}
    )
    roster = load_game(patch).roster
    assert several(roster, roster.units["guard"]) == "Sentries"
