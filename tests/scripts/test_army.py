"""The army simulator. Its duels must equal the Python model's, which lets the rules exist twice."""

import json
import random
from itertools import product
from math import dist

import pytest

import node
from matchups.combat import Arena
from matchups.loader import load_game
from random_games import write_random_game
from support import write_files

DUEL = """(one, other, command) => {
  const armies = [one, other].map((at) => ({ troops: [{ unit: roster.units[at], count: 1 }], level: 0 }));
  const battle = startBattle(roster, armies, { distance: null, closed: false, command });
  return battle.advance() === "stalemate" ? null : [battle.lastHitTick, ...battle.health];
}"""
FIRST_BLOW = """(attacker, target, level, targetLevel, closed) => {
  const army = (id, level) => ({ troops: [{ unit: unit(id), count: 1 }], level });
  const armies = [army(attacker, level), army(target, targetLevel)];
  const battle = new Battle(roster, armies, { distance: null, closed, command: true });
  battle.advance(1);
  return battle.fullHealth[1] - battle.health[1];
}"""


def is_same(found, duel):
    return found is duel or (found[0] == duel.tick and dist(found[1:], duel[1:]) < 1e-6)


def assert_same_duels(game):
    roster = game.roster
    units = list(roster.units.values())
    arenas = {command: Arena(roster.rules, command=command) for command in (True, False)}
    cases = [case for case in product(range(len(units)), range(len(units)), arenas) if case[0] <= case[1]]
    found = node.call(DUEL, cases, game)
    wrong = [
        (units[one].id, units[other].id, result)
        for (one, other, command), result in zip(cases, found, strict=True)
        if not is_same(result, arenas[command].matchup(units[one], units[other]).duel)
    ]
    assert wrong == []


def test_every_duel_of_the_bundled_game(ta):
    assert_same_duels(ta)


@pytest.mark.parametrize("seed", range(3))
def test_every_duel_of_a_random_roster(tmp_path, seed):
    chance = random.Random(seed)
    weapons = {
        f"w{n}": {
            "name": "W",
            "damage": chance.randint(0, 60),
            "reload": chance.choice([0.01, 0.1, 0.35, 0.5, 1.2, 3]),
            "range": 1,
            "targets": chance.sample(["land", "air", "surface"], 2),
            "damage_against": {key: chance.randint(0, 90) for key in chance.sample(["u1", "u2", "plate"], 2)},
            "command": chance.random() < 0.2,
            "stockpile": chance.random() < 0.2,
        }
        | chance.choice([{}, {"burst": chance.randint(1, 8), "burst_gap": chance.choice([0, 0.1, 0.4])}])
        | chance.choice([{}] * 9 + [{"effect": "stun"}])
        for n in range(20)
    }
    units = {
        f"u{n}": {
            "name": "U",
            "hit_points": chance.randint(1, chance.choice([100, 2000, 90_000])),
            "cost": {},
            "layer": chance.choice(["land", "land", "air"]),
            "armor": chance.choice(["plate", "hide"]),
            "weapons": chance.choices(list(weapons), k=chance.randint(0, 4)),
        }
        for n in range(24)
    }
    rules = {"ticks_per_second": [30, 20, 7][seed], "hurt_slowdown_percent": [20, 0, 100][seed]}
    files = {"game.yaml": {"title": "R", "rules": rules}, "units/u.yaml": units, "weapons/w.yaml": weapons}
    game = write_files(tmp_path / "game", {name: json.dumps(value) for name, value in files.items()})
    assert_same_duels(load_game(game))


@pytest.mark.parametrize("seed", range(8))
def test_every_duel_with_every_rule(tmp_path, seed):
    game = write_random_game(tmp_path / "game", seed, 16 if seed < 4 else 8, defenses=seed >= 4)
    assert_same_duels(load_game(game))


def test_veterans_and_closed_defences(sample):
    cases = {
        ("archer", "bunker", 0, 0, False): 20 + 35,
        # A quarter of each, rounded down.
        ("archer", "bunker", 0, 0, True): 5 + 8,
        # The Smite's 500 pierces.
        ("chief", "bunker", 0, 0, True): 5 + 500,
        ("archer", "bunker", 2, 0, False): 24 + 42,
        ("archer", "bunker", 0, 2, False): 18 + 31,
        ("archer", "bunker", 2, 2, True): 5 + 9,
        ("archer", "kite", 0, 0, True): 50,
    }
    found = node.call(FIRST_BLOW, list(cases), sample)
    assert found == list(cases.values())
