"""The browser's forecast equals Python's."""

import json
import random

import pytest
from benchmarks.fights import FIGHTS

import node
from matchups.advice.reasons import reasons
from matchups.combat import Arena
from matchups.combat.volley import one_volley
from matchups.forecast import forecast
from matchups.forecast.fights import Forecaster, troops_of
from matchups.loader import load_game
from matchups.wording.forecasts import fight_verdict, kiting_text
from matchups.wording.reasons import reason_lines
from random_games import write_random_game
from support import ROOT, write_files

FORECAST = """(left, right, distance, command, kites) => {
  const [armies, field] = [[left, right].map(troops), { distance, command, kites }];
  const result = forecast(roster, armies, field);
  const survivors = result.survivors.map((army) => army.map(({ count }) => count));
  const volley = Number(oneVolley(roster.rules, armies[0][0].unit, armies[1][0].unit, true));
  const why = reasonsFor(roster, result, field);
  return [result.health, [headline(roster, result), kitingText(roster, result)], survivors, why, volley];
}"""


GAMES = {"bundled": ROOT / "data", "measured": FIGHTS / "game", "ages": ROOT / "examples/age-of-empires-2"}
# The page lists the sides that may kite, and Python names them.
KITES = {(): None, (0,): "left", (1,): "right", (0, 1): "either"}


def random_fights(roster, count):
    """Each is two armies, the distance, whether command weapons fire, and the sides that may kite."""
    chance = random.Random(7)
    armed = [unit.id for unit in roster.units.values() if unit.armed]

    def army():
        return {name: chance.randint(1, 30) for name in chance.sample(armed, chance.choice([1, 1, 2, 3, 8]))}

    return [
        (
            army(),
            army(),
            chance.choice([None, None, 0, 700]),
            chance.random() < 0.7,
            chance.choice([[], [0], [1], [0, 1], [0, 1]]),
        )
        for _ in range(count)
    ]


@pytest.mark.parametrize("name", [*GAMES, 0, 1, 2])
def test_random_armies(tmp_path, name):
    game = load_game(GAMES.get(name) or write_random_game(tmp_path, name, defenses=name == 2))
    cases = random_fights(game.roster, 25)
    for (*armies, distance, command, kites), found in zip(
        cases, node.call(FORECAST, cases, game), strict=True
    ):
        roster = game.roster
        field = Forecaster(game.roster, distance=distance, command=command)
        field.kites = KITES[tuple(kites)]
        fight = tuple(troops_of(roster, counts) for counts in armies)
        (result,) = field.play([fight])
        assert found == [
            pytest.approx(result.health, abs=2e-6),
            [fight_verdict(roster, fight, result), kiting_text(roster, fight, result)],
            list(map(list, result.survivors)),
            reason_lines(roster, reasons(field, fight, result)),
            one_volley(Arena(roster.rules), fight[0][0][0], fight[1][0][0]) or 0,
        ], armies


def test_random_armies_that_regenerate_fast(tmp_path):
    chance = random.Random(3)
    units = {
        f"u{number}": {
            "name": f"Unit {number}",
            "cost": {"gold": 10},
            "hit_points": chance.choice([53, 107, 411]),
            "regeneration": chance.choice([0, 2, 11, 43]),
            "shield": chance.choice([3, 19, 101]),
            "shield_regeneration": chance.choice([0, 7, 97]),
            "weapons": [
                {"damage": chance.choice([7, 41, 223]), "reload": chance.choice([0.5, 3]), "range": 9}
            ],
        }
        for number in range(12)
    }
    settings = {"title": "Trolls", "costs": ["gold"], "rules": {"ticks_per_second": 20}, "units": units}
    game = load_game(write_files(tmp_path, {"game.yaml": json.dumps(settings)}))
    fights = [
        [{name: chance.randint(1, 4) for name in chance.sample(list(units), 2)} for _ in range(2)]
        for _ in range(60)
    ]
    in_the_page = node.call(
        "(...armies) => forecast(roster, armies.map(troops), {kites: []}).health", fights, game
    )
    for armies, health in zip(fights, in_the_page, strict=True):
        assert health == pytest.approx(forecast(game.roster, *armies).health, abs=2e-6), armies
