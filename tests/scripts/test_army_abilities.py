"""Healers, auras and summons in the battle on paper, by hand. combat/test_abilities.py has its duels."""

import json
import random

import pytest

import node
from matchups.loader import load_game
from random_games import write_random_game
from support import write_files

BATTLE = """(left, right, distance, spread) => {
  const armies = [left, right].map((army) => ({ troops: troops(army), level: 0, spread }));
  const battle = startBattle(roster, armies, { distance, closed: false, command: true });
  const ending = battle.advance();
  const counted = battle.groups.map((groups) => groups.filter((group) => !group.summoners));
  return {
    ending: battle.isOuthealed ? "outhealed" : ending,
    tick: battle.lastHitTick,
    health: battle.health,
    living: battle.groups.map((groups) => groups.map((group) => group.living)),
    added: counted.map((groups) => sumOf(groups.flatMap((group) => group.queue), (one) => one.hitPoints)),
  };
}"""
SWORD = {"name": "Sword", "damage": 10, "reload": 1, "range": 10}
DOUBLE_DAMAGE = {"multiply": {"damage": 2}}
SLOWING = {"seconds": 2, "multiply": {"speed": 0.5}}
POISON = {"seconds": 9, "damage_per_second": 20}
UNITS = {
    "foot": {"weapons": [SWORD], "speed": 1},
    "tower": {"weapons": [SWORD]},
    "wall": {},
    "cleric": {"heals": {"rate": 4, "range": 20}, "speed": 1},
    "saint": {"heals": {"rate": 40, "range": 20}},
    "mason": {"heals": {"rate": 40, "range": 20, "units": ["wall"]}},
    "flag": {"auras": [{"range": 50, **DOUBLE_DAMAGE}], "hit_points": 20},
    "drummer": {"auras": [{"range": 50, **DOUBLE_DAMAGE}], "speed": 1},
    "witch": {"summons": {"unit": "foot", "count": 2, "every": 2, "most": 3}, "hit_points": 10},
    "frost": {"weapons": [SWORD | {"damage": 0, "range": 200, "on_hit": SLOWING}]},
    "viper": {
        "weapons": [SWORD | {"damage": 0, "on_hit": POISON}],
        "hit_points": 1,
    },
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    units = {name: {"name": name, "hit_points": 100, "cost": {}} | keys for name, keys in UNITS.items()}
    text = json.dumps({"title": "T", "rules": {"ticks_per_second": 20}, "units": units})
    return load_game(write_files(tmp_path_factory.mktemp("game"), {"game.yaml": text}))


def fight(game, left, right, distance=None):
    (found,) = node.call(BATTLE, [[left, right, distance, False]], game)
    return found["ending"], found["tick"] / 20, found["living"]


def test_a_healer_heals_others_and_not_itself(game):
    # The wall nets a loss of 6 a second and falls at 15 s. The cleric then takes ten hits.
    assert fight(game, {"wall": 1, "cleric": 1}, {"foot": 1}) == ("right", 25, [[0, 0], [1]])
    assert fight(game, {"tower": 1, "mason": 1}, {"foot": 1}) == ("left", 9, [[0, 1], [0]])


def test_healing_that_outruns_all_damage_is_a_stalemate(game):
    assert fight(game, {"saint": 2}, {"foot": 3})[0] == "outhealed"
    assert fight(game, {"saint": 2}, {"wall": 1})[0] == "stalemate"


def test_an_aura_acts_once_and_while_a_bearer_lives(game):
    assert fight(game, {"foot": 1, "flag": 2}, {"wall": 1})[:2] == ("left", 4)
    # The flag falls at 1 s, after two hits of 20. Six of 10 follow.
    assert fight(game, {"flag": 1, "foot": 1}, {"tower": 1})[:2] == ("left", 7)


def test_an_aura_has_a_range_and_its_bearer_follows(game):
    # The walk of 100 takes 5 s, and leaves the flag behind.
    assert fight(game, {"foot": 1, "flag": 1}, {"wall": 1}, 110)[:2] == ("left", 14)
    assert fight(game, {"foot": 1, "drummer": 1}, {"wall": 1}, 110)[:2] == ("left", 9)


def test_slowing_delays_a_walk(game):
    # The walk takes 10 s in place of 5, and then come ten hits.
    assert fight(game, {"foot": 1}, {"frost": 1}, 110)[:2] == ("left", 19)


def test_summons_come_up_to_their_most_and_fight_on(game):
    # Two hit at 0 s and 1 s, and three from 2 s on.
    assert fight(game, {"witch": 1}, {"wall": 2}) == ("left", 7, [[1, 3], [0]])
    # The witch falls to the first hit, and her two summons need five hits each.
    assert fight(game, {"witch": 1}, {"tower": 1}) == ("left", 4, [[0, 2], [0]])


def test_poison_outlives_the_poisoner(game):
    assert fight(game, {"wall": 1, "viper": 1}, {"tower": 1})[:2] == ("left", 5)
    assert fight(game, {"viper": 1, "wall": 1}, {"tower": 1}) == ("left", 5, [[0, 1], [0]])


@pytest.mark.parametrize("seed", range(2))
def test_random_armies_end_with_their_health_accounted_for(tmp_path, seed):
    game = load_game(write_random_game(tmp_path, seed + 1, units=12, defenses=seed > 0, abilities=True))
    chance = random.Random(seed)

    def army():
        return {name: chance.randint(1, 5) for name in chance.sample(list(game.roster.units), 3)}

    cases = [[army(), army(), chance.choice([None, 300]), chance.random() < 0.5] for _ in range(25)]
    for case, found in zip(cases, node.call(BATTLE, cases, game), strict=True):
        assert found["ending"] != "too long", case
        assert found["health"] == pytest.approx(found["added"], abs=1e-6), case
