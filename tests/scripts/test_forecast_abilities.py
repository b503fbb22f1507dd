"""The browser's forecast equals Python's in games with abilities."""

import random

import pytest

import node
from matchups.forecast.fights import Forecaster, troops_of
from matchups.forecast.result import SIDES
from matchups.loader import load_game
from random_games import write_random_game

FORECAST = """(left, right) => {
  const result = forecast(roster, [left, right].map(troops));
  const survivors = result.survivors.map((army) => army.map(({ count }) => count));
  const { health, ticks, spread, outheals, kites, chance } = result;
  return [health, ticks, spread, survivors, outheals, kites, chance === null];
}"""


@pytest.mark.parametrize("seed", [0, 3, 4])
def test_random_armies_with_abilities(tmp_path, seed):
    rules = {"kiting": seed != 4}
    folder = write_random_game(tmp_path, seed, defenses=seed == 3, abilities=True, more_rules=rules)
    game = load_game(folder)
    roster = game.roster
    chance = random.Random(seed)

    def army():
        ids = chance.sample(list(roster.units), chance.choice([1, 1, 2, 3]))
        return {name: chance.choice([1, 2, 5, 20]) for name in ids}

    cases = [(army(), army()) for _ in range(40)]
    results = Forecaster(roster).play(
        [(troops_of(roster, left), troops_of(roster, right)) for left, right in cases]
    )
    for case, result, found in zip(cases, results, node.call(FORECAST, cases, game), strict=True):
        assert found == [
            pytest.approx(result.health, abs=1e-5),
            pytest.approx(result.ticks, rel=1e-4),
            pytest.approx(result.spread, rel=1e-4),
            list(map(list, result.survivors)),
            [SIDES.index(side) for side in result.outheals],
            SIDES.index(result.kites) if result.kites else None,
            result.chance is None,
        ], case
