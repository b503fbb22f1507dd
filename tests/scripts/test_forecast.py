"""The browser's forecast equals Python's."""

import random

import pytest
from benchmarks.accuracy import FIGHTS

import node
from matchups.forecast import forecast
from matchups.loader import load_game
from matchups.wording.forecasts import army_verdict
from random_games import write_random_game
from support import ROOT

FORECAST = """(left, right, distance, command) => {
  const armies = [left, right].map((army) =>
    army.map(([id, count]) => ({ unit: unit(id), count })));
  const result = forecast(roster, armies, { distance, command });
  return [result.health, forecastVerdict(roster, result)];
}"""


@pytest.mark.parametrize("name", ["bundled", "measured", 0, 1, 2])
def test_random_armies(tmp_path, name):
    game = load_game(
        {"bundled": ROOT / "data", "measured": FIGHTS / "game"}.get(name)
        or write_random_game(tmp_path, name, defenses=name == 2)
    )
    chance, names = random.Random(7), [unit.id for unit in game.roster.units.values() if unit.armed]

    def army():
        return [(n, chance.randint(1, 30)) for n in chance.sample(names, chance.choice([1, 1, 2, 3, 8]))]

    cases = [(army(), army(), chance.choice([None, None, 0, 700]), chance.random() < 0.7) for _ in range(60)]
    found = node.call(FORECAST, cases, game)
    for (left, right, distance, command), (health, words) in zip(cases, found, strict=True):
        expected = forecast(game.roster, dict(left), dict(right), distance=distance, command=command)
        assert (health, words) == (pytest.approx(expected, abs=2e-6), army_verdict(expected)), (left, right)
