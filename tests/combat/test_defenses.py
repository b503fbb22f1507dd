"""Armor, bonuses, shields and regeneration."""

from itertools import combinations

import pytest

import node
import simulation
from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roster import Rules, Unit, Weapon
from random_games import write_random_game
from support import edit, matchups, write_files

HORIZON = 1_500


@pytest.mark.parametrize("seed", range(6))
def test_random_games_agree_with_the_judge(tmp_path, seed):
    roster = load_game(write_random_game(tmp_path, seed, units=9, defenses=True)).roster
    distance = 50 * (seed % 2)
    arena = Arena(roster.rules, distance=distance)
    for unit, other in combinations(roster.units.values(), 2):
        found = arena.matchup(unit, other)
        about = (roster.rules, True, distance)
        for seen in (found, found.reversed()):
            kill = seen.kill[:2] if seen.kill and seen.kill.tick <= HORIZON else None
            assert kill == simulation.time_to_kill(seen.unit, seen.other, *about, HORIZON)
            if kill and kill[0] < 100 and seen.rates and seen.exact:
                rate = simulation.kill_rate(seen.unit, seen.other, *about)
                assert seen.rates[0].per_tick == pytest.approx(float(rate))
        duel = found.duel if found.duel and found.duel.tick <= HORIZON else None
        assert duel == pytest.approx(simulation.duel(unit, other, *about, HORIZON))


def fight(damage, **target):
    attacker = Unit("a", "A", 1, {}, weapons=(Weapon("w", "W", damage, 1, 1),))
    return Arena(Rules(10)).matchup(attacker, Unit("b", "B", cost={}, **target))


def test_a_long_fight_by_hand():
    # Each second nets 1 point, and the last hit needs no healing after it.
    assert fight(10, hit_points=10**12, regeneration=9).kill[:2] == (10 * (10**12 - 10), 10**12 - 9)
    assert fight(10, hit_points=5, shield=10**9).kill.hits == 10**8 + 1


def test_shield_defense_by_hand():
    # Two hits of 10 - 3 leave 1 of the shield. The third takes 7 - 1 - 2 = 4 hit points, and later ones 8.
    target = {"shield": 15, "shield_defense": 3, "defense": {"default": 2}}
    assert fight(10, hit_points=12, **target).kill.hits == 4
    assert fight(10, hit_points=13, **target).kill.hits == 5
    assert fight(3, hit_points=12, **target).kill is None


@pytest.mark.parametrize("target", [{"regeneration": 10}, {"shield": 10, "shield_regeneration": 10}])
def test_what_heals_as_fast_is_never_killed(target):
    found = fight(10, hit_points=10**12, **target)
    assert (found.kill, found.duel, found.armament.never_kills) == (None, None, True)


def test_never_killed_in_words(game):
    edit(game / "units/all.yaml", "speed: 1", "regeneration: 500")
    said = matchups("compare", "tank", "scout", "--data", game).stdout
    assert "Never killed" in said
    assert "Tank heals faster than Scout hurts it." in said
    matchups("build", game, "-o", game.parent / "site")


def test_armor_as_a_number_is_refused(game):
    edit(game / "units/all.yaml", "speed: 1", "armor: 3")
    said = matchups("check", game, status=1).output
    assert "error: 'armor' names a class" in said
    assert "Write 'defense: 3'." in said


def test_several_types_shares_multipliers_and_a_wind_up(tmp_path):
    files = {
        "game.yaml": "title: T\nrules: {ticks_per_second: 1000, fractional_damage: true}",
        "units/all.yaml": "spear: {name: Spear, hit_points: 100, cost: {}, weapons: [pike]}\n"
        "horse: {name: Horse, hit_points: 160, cost: {}, tags: [cavalry],"
        " damage_taken: {hack: 0.5, pierce: 0.8}}",
        "weapons/all.yaml": "pike: {name: Pike, damage: {hack: 3, pierce: 2.5}, multipliers: {cavalry: 3},"
        " wind_up: 0.5, reload: 1, range: 4}",
    }
    game = load_game(write_files(tmp_path, files))
    spear, horse = (game.roster.units[name] for name in ("spear", "horse"))
    # (3 × 0.5 + 2.5 × 0.8) × 3 is 10.5, so the 16th hit kills, 15 s after the first.
    assert Arena(game.roster.rules).kill(spear, horse)[:2] == (15_500, 16)
    assert simulation.time_to_kill(spear, horse, game.roster.rules) == (15_500, 16)
    working = "() => killWorking(roster, new Armament(roster.rules, unit('spear'), unit('horse')), true)"
    ((weapon, total, *_),) = node.call(working, [[]], game)
    assert "10.5 damage (5.5 × 0.636 for its types [3 hack × 0.5 through armor + 2.5 pierce × 0.8" in weapon
    assert "× 3 against cavalry = 10.5) every 1 s" in weapon
    assert "first hit lands after 0.5 s" in weapon
    assert "16 × 10.5 = 168 damage" in total
