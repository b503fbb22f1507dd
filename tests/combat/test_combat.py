"""The model against the plain simulation, and on numbers too large for that."""

import random
from dataclasses import replace
from math import prod, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulation
from matchups.combat import Arena
from matchups.combat.fighter import Fighter
from matchups.combat.long_duel import fight_in_leaps
from matchups.roster import Roster, Rules, Unit, Weapon
from matchups.wording.matchups import Narrator

often_not = st.sampled_from([False, False, False, True])
weapons = st.builds(
    Weapon,
    id=st.just("w"),
    name=st.just("W"),
    damage=st.integers(0, 40),
    reload=st.sampled_from([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.2]),
    range=st.just(1),
    burst=st.none() | st.integers(1, 6),
    burst_gap=st.sampled_from([0, 0.01, 0.1, 0.2, 0.5]),
    targets=st.sampled_from([("land",), ("land", "air"), ("land", "air"), ("air",)]),
    damage_against=st.dictionaries(st.sampled_from(["a", "b", "plate"]), st.integers(0, 60), max_size=2),
    command=often_not,
    stockpile=often_not,
    effect=st.sampled_from([None] * 8 + ["stun", "intercept"]),
)
rules = st.builds(
    Rules, ticks_per_second=st.just(10), hurt_slowdown_percent=st.sampled_from([0, 20, 77, 100])
)


def units(name, most_hit_points=400):
    return st.builds(
        Unit,
        id=st.just(name),
        name=st.just(name),
        hit_points=st.integers(1, most_hit_points),
        cost=st.fixed_dictionaries({"metal": st.integers(1, 99)}),
        layer=st.sampled_from(["land", "land", "air"]),
        armor=st.sampled_from([None, "plate"]),
        weapons=st.lists(weapons, min_size=1, max_size=4).map(tuple),
    )


def assert_agrees(unit, other, rules, command, *, ratio=True):
    found = Arena(rules, command=command).matchup(unit, other)
    assert (found.kill and found.kill[:2]) == simulation.time_to_kill(unit, other, rules, command)
    assert found.duel == simulation.duel(unit, other, rules, command)
    if found.rates and ratio:
        rates = simulation.kill_rate(unit, other, rules, command) / simulation.kill_rate(
            other, unit, rules, command
        )
        assert found.exact
        assert found.ratio("metal") == pytest.approx(
            sqrt(rates) * other.cost["metal"] / unit.cost["metal"], rel=1e-12
        )


@given(units("a"), units("b"), rules, st.booleans())
def test_random_units_agree_with_the_simulation(unit, other, rules, command):
    assert_agrees(unit, other, rules, command)


@given(units("a", 6000), units("b", 6000), rules)
def test_leaping_duels_agree_with_the_simulation(unit, other, rules):
    found = Arena(rules).matchup(unit, other)
    if found.rates:
        fighters = (
            Fighter(found.armament.guns, unit.hit_points),
            Fighter(found.other_armament.guns, other.hit_points),
        )
        assert fight_in_leaps(*fighters, rules.hurt_slowdown_percent) == simulation.duel(unit, other, rules)


def test_real_units_agree_with_the_simulation(ta):
    chance = random.Random(2)
    armed = [unit for unit in ta.roster.units.values() if unit.armed]
    for _ in range(250):
        assert_agrees(*chance.sample(armed, 2), ta.roster.rules, chance.random() < 0.7, ratio=False)


def plain_unit(name, hit_points, *weapons, metal=1):
    made = tuple(Weapon("w", "W", damage, reload, 1) for damage, reload in weapons)
    return Unit(name, name, hit_points, {"metal": metal}, weapons=made)


def test_a_billion_hit_points_against_one_damage():
    unit = plain_unit("a", 10**9, (1, 1))
    other = plain_unit("b", 10**9 + 5, (1, 1))
    found = Arena(Rules(1, hurt_slowdown_percent=20)).matchup(unit, other)
    # A reload of one tick stays one tick when slowed by a fifth.
    assert found.other_kill[:2] == (10**9 - 1, 10**9)
    assert found.duel == (10**9 - 1, 0, 5)


def test_a_long_duel_slows_down():
    unit = plain_unit("a", 10**9, (1, 100))
    # Each twentieth of its health is lost at a reload of 101, 102 … 120 ticks. No reload follows the last
    # hit, and the first is unhurt.
    assert Arena(Rules(1, 20)).matchup(unit, unit).duel == (
        sum(range(101, 121)) * 5 * 10**7 + 100 - 120 - 120,
        0,
        0,
    )


def test_reloads_that_share_no_factor_give_a_marked_estimate():
    reloads = (7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    unit = plain_unit("a", 100, *enumerate(reloads, 1))
    other = plain_unit("b", 10**6, (1, 1))
    roster = Roster({"a": unit, "b": other}, {}, ("metal",), Rules(1))
    found = Arena(roster.rules).matchup(unit, other)
    assert prod(reloads) > 10**12
    assert not found.exact
    # Overkill of under 10 in a million is all that parts the rate from plain damage a tick.
    assert found.rates[0].per_tick == pytest.approx(
        sum(d / r for d, r in enumerate(reloads, 1)) / 10**6, rel=1e-4
    )
    assert "≈×" in Narrator(roster).value(found, "metal").headline


@pytest.mark.parametrize(
    ("weapons", "hit_points"),
    [
        ([(30, 3), (40, 7), (25, 11), (10**9, 9001)], 40),
        ([(5, 1), (30_000, 3601), (6, 7), (7, 11)], 10),
        ([(30, 3), (40, 7), (25, 11), (9000, 97), (8, 101)], 55),
        ([(1, 1), (3000, 2003), (1, 499)], 3000),
    ],
)
def test_estimates_are_near_even_with_rare_huge_hits(weapons, hit_points):
    unit = plain_unit("a", 9, *weapons)
    target = plain_unit("b", hit_points, (1, 1))
    rules = Rules(1)
    shooter = simulation.Shooter(unit, target, rules)
    left = hit_points
    kills = []
    for tick in range(100_000):
        for landing in shooter.play(tick):
            left -= landing.weapon.damage
            if left <= 0:
                left = hit_points
                kills.append(tick)
    rate = Arena(rules).matchup(unit, target).rates[0]
    assert not rate.exact
    assert rate.per_tick == pytest.approx((len(kills) - 1) / (kills[-1] - kills[0]), rel=0.02)


def test_no_ratio_is_explained():
    free = plain_unit("a", 9, (1, 1), metal=0)
    paid = plain_unit("b", 9, (1, 1))
    wall = plain_unit("c", 9)
    roster = Roster({unit.id: unit for unit in (free, paid, wall)}, {}, ("metal",), Rules())
    arena = Arena(roster.rules)
    narrator = Narrator(roster)
    reasons = [
        narrator.value(arena.matchup(*p), "metal").sentence
        for p in [(paid, free), (paid, wall), (wall, wall)]
    ]
    assert reasons == ["a costs no metal.", "c cannot harm b.", "Neither can harm the other."]


def test_one_unit_may_fight_with_two_sets_of_stats():
    plain = plain_unit("a", 100, (10, 1))
    arena = Arena(Rules(1))
    sharper = plain_unit("a", 100, (25, 1))
    armored = replace(plain, defense={"default": 5})
    shielded = [replace(plain, shield=points) for points in (10, 30)]
    pairs = [(plain, plain), (sharper, plain), (plain, armored), *((plain, unit) for unit in shielded)]
    assert [arena.kill(*pair).hits for pair in pairs] == [10, 4, 20, 11, 13]
    assert arena.matchup(plain, sharper).duel == (3, 0, 60)
