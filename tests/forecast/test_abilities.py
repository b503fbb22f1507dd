"""Each ability in the forecast, in a fight that is small enough to work out by hand.

Nobody here has a speed unless a test gives one, so all start in range. A gun lands 0.47 of a volley in
its first 0.18 s and then one a second, so n hits take n - 0.29 s.
"""

from dataclasses import replace

import numpy as np
import pytest
from benchmarks.abilities import plan, scores_by_ability
from benchmarks.accuracy import right
from benchmarks.fights import rows

from matchups.advice.results import Results
from matchups.forecast import forecast
from matchups.forecast.fights import Forecaster
from matchups.forecast.table import ForecastTable
from matchups.roster import Aura, Healing, OnHit, Roster, Rules, Summoning, Unit, Weapon

SECOND = 100
RULES = Rules(ticks_per_second=SECOND, fractional_damage=True)
HEAD_START = 0.29


def gun(damage=10, **stats):
    return Weapon("gun", "Gun", **{"damage": damage, "reload": 1, "range": 10} | stats)


def unit(name, *weapons, hit_points=1000, **stats):
    return Unit(name, name, hit_points, {"gold": 10}, weapons=weapons, **stats)


def roster_of(*units, rules=RULES):
    return Roster(units={one.id: one for one in units}, weapons={}, costs=("gold",), rules=rules)


def fight(left, right, *others, **conditions):
    """One of each unit."""
    armies = [{one.id: 1 for one in army} for army in (left, right)]
    return forecast(roster_of(*left, *right, *others), *armies, **conditions)


def seconds(result):
    return result.ticks / SECOND


DUMMY = unit("dummy")
SOLDIER = unit("soldier", gun())
ENEMY = unit("enemy", gun())


def test_a_healer_takes_its_rate_off_the_damage():
    # The healer flies, so the enemy can hit only the dummy, which loses 10 - 6 a second.
    healer = unit("healer", layer="air", heals=Healing(rate=6, range=50))
    result = fight([DUMMY, healer], [ENEMY])
    assert result.survivors == ((0, 1), (1,))
    # The fading dummy does not change the rate, and the opening is 4.7 less 0.18 s of healing.
    assert seconds(result) == pytest.approx(0.18 + (1000 - 4.7 + 6 * 0.18) / 4)


@pytest.mark.parametrize(
    ("patient", "heals"),
    [("healer", Healing(50, 50)), ("dummy", Healing(50, 50, units=frozenset({"soldier"})))],
)
def test_a_healer_heals_neither_itself_nor_those_that_it_does_not_name(patient, heals):
    healer = unit("healer", heals=heals, layer="land" if patient == "healer" else "air")
    army = [healer] if patient == "healer" else [DUMMY, healer]
    assert seconds(fight(army, [ENEMY])) == pytest.approx(100 - HEAD_START)


def test_no_healer_saves_a_unit_from_a_hit_that_kills():
    healer = unit("healer", layer="air", heals=Healing(rate=5000, range=50))
    assert fight([DUMMY, healer], [unit("enemy", gun(1000))]).survivors == ((0, 1), (1,))


def test_healing_that_outruns_all_damage_ends_the_fight_and_is_reported():
    healer = unit("healer", layer="air", heals=Healing(rate=30, range=50))
    result = fight([DUMMY, healer], [ENEMY])
    assert result.outheals == ("left",)
    assert result.reversed().outheals == ("right",)
    assert seconds(result) < 1
    assert fight([SOLDIER, healer], [ENEMY]).outheals == ()


def test_a_pair_at_equal_price_reports_that_both_outheal():
    paladin = unit("paladin", gun(), heals=Healing(rate=100, range=50))
    (pair,) = Results(roster_of(paladin)).pairs([(paladin, paladin)])
    assert pair.forecast.outheals == ("left", "right")


def test_an_unarmed_healer_moves_up_with_its_army():
    # The tower hits from 10 away, and the armies start 500 apart, far beyond the healer's range.
    soldier = unit("soldier", gun(), speed=1)
    healer = unit("healer", layer="air", speed=0.99, heals=Healing(rate=30, range=20))
    assert fight([soldier, healer], [ENEMY], distance=500).health == (1, 0)
    assert fight([soldier, replace(healer, speed=0)], [unit("enemy", gun(11))], distance=500).survivors[
        0
    ] == (0, 1)


def test_an_aura_acts_on_its_bearer_and_like_auras_do_not_stack():
    aura = Aura(range=50, multiply={"damage": 2})
    bearer = unit("bearer", gun(), auras=(aura,))
    assert seconds(fight([bearer], [DUMMY])) == pytest.approx(50 - HEAD_START)
    banners = [unit(name, auras=(aura,)) for name in ("one", "other")]
    # Overkill wastes a little once there is more than one unit in the army.
    assert seconds(fight([SOLDIER, *banners], [DUMMY])) == pytest.approx(50, rel=0.03)
    for_others = replace(bearer, auras=(replace(aura, units=frozenset({"soldier"})),))
    assert seconds(fight([for_others], [DUMMY])) == pytest.approx(100 - HEAD_START)


def test_an_aura_on_enemies_needs_them_in_range():
    def seconds_to_die(reach):
        cursed = Aura(range=reach, add={"damage": -6}, affects="enemies")
        return seconds(fight([unit("witch", auras=(cursed,))], [ENEMY], distance=9))

    assert seconds_to_die(20) == pytest.approx(250 - HEAD_START)
    assert seconds_to_die(5) == pytest.approx(100 - HEAD_START)


def test_an_aura_of_armor_takes_from_each_hit():
    guard = unit("guard", auras=(Aura(range=5, add={"defense": 5}),))
    assert seconds(fight([guard], [ENEMY])) == pytest.approx(200 - HEAD_START)


def test_an_aura_of_range_lets_a_gun_reach():
    spotter = unit("spotter", gun(), auras=(Aura(range=5, multiply={"range": 2}),))
    assert fight([spotter], [ENEMY], distance=15).health == (1, 0)


@pytest.mark.parametrize(
    ("stacks", "expected"),
    # Renewed, it does 5 a second. Stacked, four are on at a time, and half of the first 4 s is lost.
    [(False, 1000 / 5), (True, 1000 / 20 + 2)],
)
def test_damage_over_time_ignores_defense(stacks, expected):
    poisoner = unit("poisoner", gun(0, on_hit=OnHit(seconds=4, damage_per_second=5, stacks=stacks)))
    armored = unit("armored", defense={"default": 50})
    assert seconds(fight([poisoner], [armored])) == pytest.approx(expected, abs=0.6)
    table = ForecastTable(roster_of(poisoner, armored), [poisoner, armored])
    assert table.harms(np.array([0]), np.array([1]))
    assert table.kill_rate(np.array([0]), np.array([1])) * SECOND == pytest.approx(0.02 if stacks else 0.005)


def test_a_stun_stops_fire_for_its_share_of_the_time():
    # The enemy is stunned for half of the 100 s that it lasts.
    stunner = unit("stunner", gun(on_hit=OnHit(seconds=0.5, stun=True)))
    assert fight([stunner], [ENEMY]).health == pytest.approx((0.5, 0), abs=0.01)


def test_a_hit_that_weakens():
    weakener = unit("weakener", gun(on_hit=OnHit(seconds=3, multiply={"damage": 0.25})))
    assert fight([weakener], [ENEMY]).health == pytest.approx((0.75, 0), abs=0.01)


def test_a_hit_that_slows_gives_more_time_to_shoot():
    # The runner has 90 to go at 10 a second, or 5 when slowed, and loses 1% a second on its way.
    runner = unit("runner", gun(10_000, range=1, reload=0.01), speed=0.1)
    tower = unit("tower", gun(range=200, on_hit=OnHit(seconds=3, multiply={"speed": 0.5})))
    assert fight([tower], [runner], distance=91).health == pytest.approx((0, 0.82), abs=0.01)


@pytest.mark.parametrize(
    ("damage", "health"),
    # It builds up by 125 less the drain of 25 a second, so the enemy fires for 10 s. At 20 it never stuns.
    [(125, 0.9), (20, 0.5)],
)
def test_a_paralyser_stuns_once_it_has_built_up(damage, health):
    ray = gun(damage, effect="stun", on_hit=OnHit(seconds=5, stun=True))
    result = fight([unit("spider", ray, gun(20))], [ENEMY])
    assert result.health == pytest.approx((health, 0), abs=0.02)
    assert fight([unit("spider", ray)], [DUMMY]).is_no_fight


def test_paralysers_leave_a_tenth_of_a_squad_awake():
    ray = gun(10**6, effect="stun", on_hit=OnHit(seconds=5, stun=True))
    roster = roster_of(unit("spider", ray, gun(1)), unit("giant", gun(), hit_points=10**6))
    # Two of the giants fire, and need about 1,000 s for 20,000 hit points. The spiders would need 10^6 s.
    assert forecast(roster, {"spider": 20}, {"giant": 20}).winner == "right"


def test_lifesteal_gives_back_a_share_of_the_damage_done():
    assert fight([unit("leech", gun(lifesteal=0.3))], [ENEMY]).health == pytest.approx((0.3, 0))


def test_only_the_first_hit_is_multiplied():
    # The first hit does the work of 21, so 80 hits kill.
    lancer = unit("lancer", gun(first_hit_factor=21))
    assert seconds(fight([lancer], [DUMMY])) == pytest.approx(80 - HEAD_START)


def summoner(**stats):
    return unit("caller", layer="air", summons=Summoning(**{"unit": "soldier", "count": 1} | stats))


def test_summons_come_at_intervals_up_to_their_limit():
    # One fires for 20 s and does 200. Then two do the other 800 in 40 s, and no third comes.
    result = fight([summoner(every=20, most=2)], [DUMMY], SOLDIER)
    assert seconds(result) == pytest.approx(60, rel=0.03)
    assert (result.counts, result.survivors, result.health) == ((1, 1), ((1,), (0,)), (1, 0))


def test_lost_summons_are_replaced_and_cost_no_health():
    # Each soldier lasts 50 s and does 500, so the second kills the enemy, which has 800.
    enemy = unit("enemy", gun(20), hit_points=800)
    result = fight([summoner(every=60, most=1)], [enemy], SOLDIER)
    assert result.health == (1, 0)
    assert seconds(result) == pytest.approx(60 + 30, rel=0.03)


def test_a_win_that_is_paid_for_in_summons_is_less_sure():
    # One soldier dies, and the second loses 600 in 30 s. The caller and its first soldier have 2,000.
    enemy = unit("enemy", gun(20), hit_points=800)
    result = fight([summoner(every=60, most=1)], [enemy], SOLDIER)
    # Without that toll, the spread is that of a mixed fight between two units and one.
    plain = np.hypot(0.21 * (1 - 0.55 / 2), 0.12)
    assert result.spread == pytest.approx(np.hypot(plain, 1.5 * (1600 / 3600) ** 2), rel=0.05)


def test_a_fight_that_only_kills_summons_ends():
    result = fight([summoner(unit="dummy", every=1, most=3)], [ENEMY], DUMMY)
    assert result.is_no_fight
    assert seconds(result) < 400


def test_a_summoner_fights_at_equal_price_without_its_summon_in_the_table():
    caller = replace(summoner(every=20, most=2), layer="land")
    roster = roster_of(caller, SOLDIER, ENEMY)
    assert Forecaster(roster).play([([(caller, 24)], [(ENEMY, 24)])])[0].verdict == "left"
    # The summons come on top of an army that is as large as its enemy.
    pairs = Results(roster).pairs([(caller, ENEMY), (SOLDIER, ENEMY)])
    assert [pair.forecast.lead for pair in pairs] == [pytest.approx(0.75, abs=0.2), 0]


@pytest.mark.parametrize("kiting", [True, False])
def test_the_rules_decide_whether_anyone_kites_by_default(kiting):
    archer = unit("archer", gun(range=50), speed=0.1, hit_points=200)
    brute = unit("brute", gun(30, range=1, melee=True), speed=0.08, hit_points=200)
    roster = roster_of(archer, brute, rules=replace(RULES, kiting=kiting))
    (played,) = Forecaster(roster).play([([(archer, 24)], [(brute, 24)])])
    (pair,) = Results(roster).pairs([(archer, brute)])
    assert played.kites == pair.forecast.kites == ("left" if kiting else None)
    assert forecast(roster, {"archer": 24}, {"brute": 24}, kites="left").kites == "left"


def test_accuracy_on_fights_with_abilities_that_it_was_not_tuned_on():
    by_ability = scores_by_ability("held-out")
    assert [len(scores) for scores in by_ability.values()] == [50] * 4
    assert min(map(right, by_ability.values())) >= 0.84
    assert right([score for scores in by_ability.values() for score in scores]) >= 0.88


def test_the_held_out_fights_are_those_of_the_seeded_plan():
    played = [(row["left"], row["right"]) for row in rows("abilities/held-out")]
    assert played == [(row["left"], row["right"]) for row in plan(1, 200)]
