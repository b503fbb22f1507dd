from benchmarks.fights import fight_roster

from matchups.loader import load_game
from matchups.roles import roles_of


def test_roles_that_players_agree_on():
    known = {
        "armpw": "raider",
        "armflea": "scout",
        "armrock": "skirmisher",
        "corlevlr": "riot",
        "armstump": "assault",
        "armsnipe": "sniper",
        "armmerl": "artillery",
        "armjeth": "anti-air",
        "armbrawl": "gunship",
        "armhawk": "fighter",
        "armthund": "bomber",
        "armllt": "defence",
        "armck": "builder",
        "armlab": "factory",
        "armcom": "commander",
    }
    roles = roles_of(fight_roster())
    assert {name: roles[name] for name in known} == known


def test_a_longer_weapon_for_buildings_does_not_make_a_swordsman_siege(tmp_path):
    (tmp_path / "game.yaml").write_text("""
title: Torches
costs: [gold]
weapons:
  sword: {name: Sword, damage: 9, reload: 1, range: 0.3, only_targets: [troops]}
  torch: {name: Torch, damage: 9, reload: 1, range: 1.25, only_targets: [building]}
  bow: {name: Bow, damage: 5, reload: 1, range: 5}
units:
  swordsman: &troop
    {name: Swordsman, hit_points: 9, cost: {gold: 1}, speed: 1, categories: [troops], weapons: [sword, torch]}
  archer: {<<: *troop, name: Archer, weapons: [bow]}
  house: {name: House, hit_points: 9, cost: {gold: 1}, categories: [building]}
""")
    assert roles_of(load_game(tmp_path).roster)["swordsman"] == "melee"
