"""Which units can make an enemy stand and fight, in both languages."""

import node
from matchups.advice.forcing import can_force
from matchups.loader import load_game
from support import write_files

# Speeds are for each tick, so the riders cover 15 in a second.
GAME = """
title: Steppe
costs: [gold]
_foot: &foot {cost: {gold: 100}, hit_points: 100, speed: 0.3}
_horse: &horse {cost: {gold: 100}, hit_points: 100, speed: 0.5}
units:
  spearman: {<<: *foot, name: Spearman, weapons: [spear]}
  slinger: {<<: *foot, name: Slinger, weapons: [sling]}
  archer: {<<: *foot, name: Archer, weapons: [bow]}
  lancer: {<<: *horse, name: Lancer, weapons: [lance]}
  horse_archer: {<<: *horse, name: Horse Archer, weapons: [bow]}
  chariot: {<<: *horse, name: Chariot, weapons: [bow], fires_ahead_only: true}
  gun_cart: {<<: *horse, name: Gun Cart, weapons: [bow], turn_time: 2}
  falconer: {<<: *horse, name: Falconer, weapons: [falcon]}
weapons:
  spear: {name: Spear, damage: 10, reload: 1, range: 4}
  lance: {name: Lance, damage: 10, reload: 1, range: 7}
  sling: {name: Sling, damage: 10, reload: 1, range: 50}
  bow: {name: Bow, damage: 10, reload: 1, range: 60}
  falcon: {name: Falcon, damage: 10, reload: 1, range: 60, targets: [air]}
"""
CASES = {
    ("spearman", "horse_archer"): False,
    ("spearman", "archer"): True,  # It is no faster.
    ("lancer", "horse_archer"): True,
    ("slinger", "horse_archer"): True,  # 60 is just a fifth more than 50.
    ("spearman", "lancer"): True,  # A longer lance is still melee.
    ("spearman", "chariot"): True,
    ("spearman", "gun_cart"): False,  # It is slow to turn, but can still drive off.
    ("spearman", "falconer"): True,  # It does no harm on the ground.
}


def test_only_a_faster_shooter_with_clearly_more_range_cannot_be_forced_to_fight(tmp_path):
    game = load_game(write_files(tmp_path, {"game.yaml": GAME}))
    units = game.roster.units
    assert {pair: can_force(game.roster, units[pair[0]], units[pair[1]]) for pair in CASES} == CASES
    in_page = node.call("(one, other) => canForce(roster, unit(one), unit(other))", list(CASES), game)
    assert in_page == list(CASES.values())
