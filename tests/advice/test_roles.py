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


MIXED_ARMS = """
title: Mixed arms
costs: [gold]
weapons:
  sword: {name: Sword, damage: 9, reload: 1, range: 0.3}
  rifle: {name: Rifle, damage: 6, reload: 1, range: 5, targets: [land, air]}
  tusks: {name: Tusks, damage: 15, reload: 1, range: 0.3, bonus: {building: 30}}
  log: {name: Log, damage: 2, reload: 1, range: 0.3, bonus: {building: 150}}
  bolt: {name: Bolt, damage: 9, reload: 1, range: 5, bonus: {naval_unit: 30}}
units:
  swordsman: &troop {name: Swordsman, hit_points: 9, cost: {gold: 1}, speed: 1, defense: 1, weapons: [sword]}
  marine: {<<: *troop, name: Marine, weapons: [rifle]}
  elephant: {<<: *troop, name: Elephant, weapons: [tusks]}
  ram: {<<: *troop, name: Ram, weapons: [log]}
  springald: {<<: *troop, name: Springald, weapons: [bolt]}
  wizard: {<<: *troop, name: Wizard, weapons: [], harms_by: spells}
  boat: {<<: *troop, name: Boat, layer: surface, tags: [naval_unit]}
  bird: {name: Bird, hit_points: 9, cost: {gold: 1}, speed: 1, layer: air}
  house: {name: House, hit_points: 9, cost: {gold: 1}, tags: [building]}
"""


def test_roles_that_a_player_would_not_laugh_at(tmp_path):
    (tmp_path / "game.yaml").write_text(MIXED_ARMS)
    known = {
        "marine": "ranged",
        "elephant": "melee",
        "ram": "siege",
        "springald": "anti-naval",
        "wizard": "specialist",
    }
    roles = roles_of(load_game(tmp_path).roster)
    assert {name: roles[name] for name in known} == known


def test_a_pike_is_melee_and_a_bow_is_no_artillery_where_ranges_are_short(tmp_path):
    ranges = {"Footman": 1, "Ghoul": 1, "Wolf": 1, "Pikeman": 1.5, "Cleric": 5, "Huntress": 5.5, "Archer": 6}
    rows = "".join(f"{name},100,10,1,{reach},2.7,100\n" for name, reach in ranges.items())
    (tmp_path / "u.csv").write_text(f"name,hp,damage,reload,range,speed_per_second,gold\n{rows}")
    roles = roles_of(load_game(tmp_path / "u.csv").roster)
    assert [roles[name] for name in ("footman", "pikeman", "archer")] == ["melee", "melee", "ranged"]
