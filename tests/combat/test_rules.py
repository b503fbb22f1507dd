"""Fractions, beams, projectiles, categories and distance: against the judge, by hand and against the
engine.
"""

import json
from itertools import combinations
from statistics import median

import pytest

import simulation
from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roster import Rules, Unit, Weapon
from matchups.wording.matchups import Narrator
from random_games import write_random_game
from support import ROOT, matchups, read_csv, write_game

SPRING = """rules: {ticks_per_second: 30, float32_ticks: true, instant_bursts: true, fractional_damage: true,
  flanking_minimum: 0.9}"""


@pytest.mark.parametrize("seed", range(6))
def test_random_games_agree_with_the_judge(tmp_path, seed):
    roster = load_game(write_random_game(tmp_path, seed)).roster
    distance = [0, 50, 90][seed // 2]
    command = seed != 3
    rated = 0
    arena = Arena(roster.rules, command=command, distance=distance or None)
    for unit, other in combinations(roster.units.values(), 2):
        found = arena.matchup(unit, other)
        given = (roster.rules, command, distance)
        assert (found.kill and found.kill[:2]) == simulation.time_to_kill(unit, other, *given)
        assert (found.other_kill and found.other_kill[:2]) == simulation.time_to_kill(other, unit, *given)
        assert found.duel == simulation.duel(unit, other, *given)
        if found.rates and len(unit.weapons) < 3:
            rated += 1
            assert found.rates[0].per_tick == pytest.approx(
                simulation.kill_rate(unit, other, *given), rel=1e-12
            )
    assert rated > 3


@pytest.mark.parametrize(("seconds", "ticks"), [(2.1, 62), (8.2, 246), (3.5999999046326, 108), (0.31, 9)])
def test_reloads_in_single_precision(seconds, ticks):
    assert Rules(float32_ticks=True).ticks(seconds) == ticks


def test_tenths_add_up_exactly():
    # In floating point, ten times 0.1 falls short of 1.
    unit = Unit("a", "A", 1, {}, weapons=(Weapon("w", "W", 0.1, 1, 1),))
    assert Arena(Rules(1)).matchup(unit, unit).kill[:2] == (9, 10)


def test_beams_and_volleys_by_hand(tmp_path):
    weapons = """
cannon: {name: Beam, damage: 50, reload: 0.05, beam_time: 0.1, range: 200, falloff: 0.5}
gun: {name: Gun, damage: 10, reload: 1, projectiles: 3, burst: 2, burst_gap: 0.2, range: 200, shot_speed: 10,
      scripted: true}"""
    game = write_game(tmp_path, {"game.yaml": f"title: T\n{SPRING}", "weapons/all.yaml": weapons})
    roster = load_game(game).roster
    narrator = Narrator(roster)
    units = (roster.units["tank"], roster.units["scout"])
    near, far = (Arena(roster.rules, distance=distance).matchup(*units) for distance in (None, 200))
    # 15 a tick takes seven ticks, and 7.5 takes fourteen.
    assert narrator.attack(near)[:2] == ("0.2 s", "3 hits")
    assert far.kill[:2] == (13, 5)
    # The 23rd hit of 9 is in the second shot of the fourth burst.
    assert narrator.attack(near.reversed())[:2] == ("3.2 s*", "23 hits in 8 attacks")

    found = json.loads(
        matchups("compare", "tank", "scout", "--data", game, "--distance", 100, "--json").stdout
    )
    assert [attack["ticks"] for attack in found["time_to_kill"][1:3]] == [8, 106]
    assert "Out of range" in matchups("compare", "tank", "scout", "--data", game, "--distance", 201).stdout
    assert (
        "from 0 to"
        in matchups("compare", "tank", "scout", "--distance", "nan", "--data", game, status=1).output
    )


def test_times_at_a_distance_are_near_the_engines():
    roster = load_game(ROOT / "benchmarks/fights/game").roster
    errors = []
    for row in read_csv(ROOT / "benchmarks/fights/kills.csv"):
        if row["last_death"]:
            units = (roster.units[row[side].removesuffix(":1")] for side in ("left", "right"))
            measured = int(row["last_death"]) - int(row["first_shot"])
            kill = Arena(roster.rules, distance=int(row["distance"])).matchup(*units).kill
            errors.append(abs(kill.tick - measured) / max(measured, 1))
    assert len(errors) > 400
    assert median(errors) <= 0.06
