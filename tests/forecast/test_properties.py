"""What must hold of any forecast, on the units of two real games."""

import random
from dataclasses import replace

import pytest
from benchmarks.fights import army, fight_roster, rows

from matchups.forecast import forecast
from matchups.forecast.fights import Forecaster
from matchups.roles import fighters_of


@pytest.fixture(scope="module", params=["bundled", "measured"])
def roster(request, ta):
    return ta.roster if request.param == "bundled" else fight_roster()


def improved(unit, key, times):
    if key == "hit_points":
        return replace(unit, hit_points=unit.hit_points * times)

    def changes(weapon):
        special = {"damage_against": {name: n * times for name, n in weapon.damage_against.items()}}
        return {key: getattr(weapon, key) * times} | (special if key == "damage" else {})

    return replace(unit, weapons=tuple(replace(weapon, **changes(weapon)) for weapon in unit.weapons))


@pytest.mark.parametrize("key", ["range", "damage", "hit_points", "shot_speed"])
def test_more_of_a_good_thing_never_loses_to_the_twin(roster, key):
    chance = random.Random(key)
    fights = [
        ([(improved(unit, key, chance.choice([1.01, 1.1, 1.5, 3])), count)], [(unit, count)])
        for unit in roster.units.values()
        if unit.armed
        for count in (1, chance.randint(2, 40))
    ]
    leads = [result.lead for result in Forecaster(roster).play(fights)]
    assert [
        (fight[1][0][0].id, lead) for fight, lead in zip(fights, leads, strict=True) if lead < -0.005
    ] == []
    assert sum(lead > 0 for lead in leads) > len(leads) / 4


def test_splitting_an_army_among_twins_decides_nothing(roster):
    chance = random.Random(2)
    fights = []
    for unit in fighters_of(roster).values():
        counts = [chance.randint(1, 5) for _ in range(chance.choice([2, 8]))]
        fights.append(([(replace(unit), count) for count in counts], [(unit, sum(counts))]))
    assert max(abs(result.lead) for result in Forecaster(roster).play(fights)) < 0.01


def verdicts_as_an_army_grows(roster, chance, types):
    """For each of 40 random fights, the verdicts with 1 to 29 times the left army."""
    units = list(fighters_of(roster).values())
    sizes = range(1, 30)
    fights = []
    for _ in range(40):
        enemy = [(unit, chance.randint(1, 20)) for unit in chance.sample(units, types)]
        mix = [(unit, chance.randint(1, 3)) for unit in chance.sample(units, types)]
        fights += [([(unit, count * times) for unit, count in mix], enemy) for times in sizes]
    verdicts = [result.verdict for result in Forecaster(roster).play(fights)]
    return [verdicts[start : start + len(sizes)] for start in range(0, len(verdicts), len(sizes))]


@pytest.mark.parametrize("types", [1, 3])
def test_more_of_the_same_never_turns_a_win_into_a_loss(roster, types):
    sweeps = verdicts_as_an_army_grows(roster, random.Random(types), types)
    assert [sweep for sweep in sweeps if "left" in sweep and "right" in sweep[sweep.index("left") :]] == []
    assert sum(len(set(sweep)) > 1 for sweep in sweeps) > 5


def test_it_is_symmetric():
    for row in rows("tuning/mixed")[:20]:
        left = army(row["left"])
        right = army(row["right"])
        assert forecast(fight_roster(), left, right) == forecast(fight_roster(), right, left).reversed()
        assert forecast(fight_roster(), left, left).winner is None
