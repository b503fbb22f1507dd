"""More factories, or a higher level, never make the best army or the cheapest win worse."""

import json
import random
from itertools import pairwise
from math import inf

import pytest

from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice, price_of
from matchups.forecast.fights import troops_of
from matchups.grades import WINS_EASILY
from matchups.loader import load_game
from support import write_files

FACTORIES = "barracks", "stable", "workshop"


def advise(roster, enemy, choice, budget_share=1):
    troops = troops_of(roster, enemy)
    usual = price_of(roster, troops)
    return plan_against(roster, troops, choice, roster.prices, budget_share * usual, usual).fronts[0].advice


def test_the_kbot_lab_does_not_make_flashes_dearer_to_beat(ta):
    one, both = (
        advise(ta.roster, {"armflash": 20}, Choice("Core", 1, factories))
        for factories in (["corvp"], ["corvp", "corlab"])
    )
    assert both.cheapest.cost <= one.cheapest.cost < 2719
    assert both.armies[0].chance >= one.armies[0].chance


def random_game(folder, chance):
    """So many units to a factory that the search cannot mix them all."""
    units = {
        name: {"name": name, "cost": {"gold": 500}, "hit_points": 999, "starting": True} for name in FACTORIES
    }
    weapons = {}
    for name in (f"u{number}" for number in range(27)):
        weapons[name] = {
            "name": name,
            "damage": chance.randint(8, 16),
            "bonus": {chance.choice("abc"): chance.randint(0, 25)},
            "reload": 1,
            "range": chance.choice([10, 10, 100, 160]),
        }
        units[name] = {
            "name": name,
            "cost": {"gold": chance.randint(80, 130)},
            "hit_points": chance.randint(130, 190) * (2 if weapons[name]["range"] == 10 else 1),
            "speed": chance.choice([1, 1, 1.3]),
            "level": chance.randint(1, 2),
            "tags": [chance.choice("abc")],
            "built_by": [chance.choice(FACTORIES)],
            "weapons": [name],
        }
    text = json.dumps({"title": "Random", "costs": ["gold"], "units": units, "weapons": weapons})
    return load_game(write_files(folder, {"game.yaml": text}))


@pytest.mark.parametrize("seed", range(6))
def test_each_step_up_is_no_worse(tmp_path, seed):
    chance = random.Random(seed)
    roster = random_game(tmp_path, chance).roster
    enemy = {f"u{number}": chance.randint(4, 12) for number in chance.sample(range(27), 2)}
    factories = chance.sample(FACTORIES, 3)
    steps = [(1, factories[:1]), (1, factories[:2]), (2, factories[:2]), (2, factories)]
    budget_share = chance.choice([0.8, 1])
    advised = [advise(roster, enemy, Choice(None, *step), budget_share) for step in steps]

    chances = [min(advice.armies[0].chance, WINS_EASILY) if advice.armies else 0 for advice in advised]
    costs = [advice.cheapest.cost if advice.cheapest else inf for advice in advised]
    assert all(later > earlier - 0.001 for earlier, later in pairwise(chances)), chances
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] < inf
