"""rules.defense_reduces_bonus, in Python and in JavaScript, against sums worked by hand."""

import pytest

from matchups.combat.hit import hit_damage
from matchups.loader import load_game
from node import call

GAME = """
title: Pikes
costs: [gold]
rules: {least_damage: 1, defense_reduces_bonus: RULE}
weapons:
  pike: {name: Pike, damage: 5, bonus: {horse: 10}, reload: 1, range: 1}
units:
  pikeman: {name: Pikeman, hit_points: 50, cost: {gold: 1}, weapons: [pike]}
  light: {name: Light, hit_points: 50, cost: {gold: 1}, tags: [horse], defense: 2}
  heavy: {name: Heavy, hit_points: 50, cost: {gold: 1}, tags: [horse], defense: 8}
  iron: {name: Iron, hit_points: 50, cost: {gold: 1}, tags: [horse], defense: 20}
  blessed: {name: Blessed, hit_points: 50, cost: {gold: 1}, tags: [horse], defense: 8, damage_taken: 0.5}
"""
IN_JAVASCRIPT = '(id) => new Hit(roster.rules, unit("pikeman").weapons[0], unit(id)).damage().number'


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("true", {"light": 13, "heavy": 7, "iron": 1, "blessed": 3.5}),
        ("false", {"light": 13, "heavy": 10, "iron": 10, "blessed": 5}),
    ],
)
def test_defense_beyond_the_damage_comes_off_the_bonus_only_by_the_rule(tmp_path, rule, expected):
    (tmp_path / "game.yaml").write_text(GAME.replace("RULE", rule))
    game = load_game(tmp_path)
    units = game.roster.units
    pike = units["pikeman"].weapons[0]

    assert {name: hit_damage(pike, units[name], game.roster.rules) for name in expected} == expected
    assert call(IN_JAVASCRIPT, [[name] for name in expected], game) == list(expected.values())
