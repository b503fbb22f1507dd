"""The forecast: against the engine, by hand, and its promised properties."""

import json
import random
from dataclasses import replace
from math import exp, hypot

import pytest
from benchmarks.accuracy import brier, kinds_in, right, scored
from benchmarks.fights import fight_roster
from benchmarks.zero_ad import without_bonuses

from matchups.advice.results import Results
from matchups.errors import MatchupsError
from matchups.forecast import forecast
from matchups.forecast.fights import Forecaster, equal_counts
from matchups.loader import load_game
from matchups.roster import Roster, Rules, Unit, Weapon
from support import ROOT, matchups


@pytest.fixture(scope="module")
def measured():
    return fight_roster()


# For each kind of fight, the least share that the favourite must win, and the worst Brier score.
# They are about three points and 0.01 short of the scores in the docs.
FLOORS = {
    "held-out/aircraft": (0.82, 0.133),
    "held-out/artillery": (0.79, 0.143),
    "held-out/bombers": (0.93, 0.042),
    "held-out/duels": (0.91, 0.058),
    "held-out/ground": (0.80, 0.120),
    "held-out/kiting": (0.80, 0.138),
    "held-out/line": (0.84, 0.119),
    "held-out/mixed": (0.78, 0.157),
    "held-out/ships": (0.87, 0.109),
    "held-out/towers": (0.80, 0.154),
    "0ad/held-out/groups": (0.90, 0.060),
    "0ad/held-out/kiting": (0.86, 0.091),
    "0ad/held-out/mixed": (0.84, 0.087),
    "0ad/held-out/shooters": (0.86, 0.106),
}


@pytest.fixture(scope="module")
def zero_ad(installed_zero_ad):
    return without_bonuses(load_game(installed_zero_ad, portraits=False).roster)


@pytest.mark.parametrize("kind", kinds_in("held-out") + kinds_in("0ad/held-out"))
def test_accuracy_on_fights_that_it_was_not_tuned_on(request, kind):
    least_right, worst_brier = FLOORS[kind]
    scores = scored(kind, request.getfixturevalue("zero_ad" if kind.startswith("0ad") else "measured"))
    assert right(scores) >= least_right
    assert brier(scores) <= worst_brier


def test_splash_beats_the_square_law(measured):
    # As in the engine, though the square law has it the other way.
    assert forecast(measured, {"corlevlr": 5}, {"armpw": 24}).winner == "left"


WEAPON_KEYS = "range", "damage", "scatter", "least_range", "dropped", "stockpile", "wind_up", "melee"
WEAPON_KEYS += "hit_chance", "critical_chance", "critical_factor"


def toy(**changes):
    """Two alike: ten hits to kill, one a second. `changes` are to the second, or to its weapon."""
    gun = Weapon("w", "W", 10, 1, 100, targets=("land", "surface", "air", "underwater"))
    one = Unit("a", "A", 100, {"gold": 1}, weapons=(gun,), speed=changes.pop("both_speeds", 1))
    other_gun = replace(gun, id="x", **{key: changes.pop(key) for key in WEAPON_KEYS if key in changes})
    return Roster(
        {"a": one, "b": replace(one, id="b", weapons=(other_gun,), **changes)}, {}, ("gold",), Rules(10)
    )


def test_a_head_start_by_hand():
    # A walks 40 at 10 a second, and takes 4 hits meanwhile. Then the two fire alike, so B keeps that lead.
    result = forecast(toy(range=140, speed=0), {"a": 1}, {"b": 1})
    assert result.health == (0, pytest.approx(0.4, abs=0.05))
    assert forecast(toy(range=140, speed=0), {"a": 1}, {"b": 1}, distance=50).winner is None


def test_a_game_with_no_speed_size_or_splash():
    # Twice the damage kills in half the time.
    assert forecast(toy(both_speeds=0, damage=20), {"a": 1}, {"b": 1}).health == (
        0,
        pytest.approx(0.5, abs=0.04),
    )
    assert forecast(toy(range=0, damage=50), {"a": 1}, {"b": 5}).winner == "right"


def test_land_and_sea_do_not_meet():
    roster = toy(layer="surface", damage=20)
    assert (result := forecast(roster, {"a": 9}, {"b": 1})).health == (1, 1)
    assert result.winner is None
    assert forecast(roster, {"a": 1}, {"b": 1}, distance=50).winner == "right"


def test_the_table_of_pairs_is_the_model(ta):
    roster = ta.roster
    chance = random.Random(4)
    pairs = Results(roster).pairs([chance.sample(list(roster.units.values()), 2) for _ in range(1500)])
    found = [(m, f) for m, f in pairs if f]
    fights = [([(m.unit, f.counts[0])], [(m.other, f.counts[1])]) for m, f in found]
    for (_, f), end in zip(found, Forecaster(roster).play(fights), strict=True):
        assert (f.health, f.blind_spot, f.kites) == (end.health, end.blind_spot, end.kites)
        assert (f.chance, f.standing_lead) == pytest.approx((end.chance, end.standing_lead), abs=3e-4)
    assert len(found) > 500


def test_equal_counts():
    assert [equal_counts(*prices) for prices in [(50, 50), (47, 220), (5000, 50)]] == [
        (24, 24),
        (23, 5),
        (1, 100),
    ]


def test_the_command(ta):
    data = "--data", ROOT / "data"
    found = json.loads(
        matchups(
            "battle",
            "Peewee:6,armrock:4,armpw:4",
            "ak:12",
            "--distance",
            675,
            "--kites",
            "none",
            "--json",
            *data,
        ).stdout
    )
    expected = forecast(ta.roster, {"armpw": 10, "armrock": 4}, {"corak": 12}, distance=675)
    assert (found["winner"], found["left_health"], found["right_health"]) == ("left", *expected.health)
    text = matchups("battle", "armflash:9", "corroy", *data).stdout
    assert "9 Flashes (954 metal" in text
    assert "9 Flashes and 1 Enforcer cannot get at each other" in text
    assert "If they meet at the shore, 9 Flashes beat 1 Enforcer" in text


@pytest.mark.parametrize(
    ("army", "message"),
    [
        ("tonk:3", "Did you mean"),
        *(
            (f"tank:{count}", "has no count of 1 to 500")
            for count in ("0", "-1", "2.5", "", "x", "1,000", "9" * 5000)
        ),
        ("tank:300,scout:201", "this one has 501"),
        (",", "this one has 0"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_army(game, army, message):
    assert message in matchups("battle", army, "scout", "--data", game, status=1).output


def test_a_change_of_range_has_a_consequence(game, patch):
    folder = patch({"weapons/p.yaml": "gun: {range: 900}"})
    found = json.loads(matchups("diff", game, folder, "--json").stdout)
    ((moved),) = found["forecasts"]
    assert (found["duels"], found["hits"], moved["attacker"], moved["new"]["winner"]) == (
        [],
        [],
        "scout",
        "left",
    )
    assert moved["new"]["left_health"] - moved["new"]["right_health"] > moved["old"]["left_health"]


def test_a_squared_blast_needs_twice_the_area():
    # Over its circle, a blast that fades in a straight line does 1/3 of full damage, and a squared one 1/6.
    def lead(curve, radius):
        roster = toy(size=20)
        plain = roster.units["b"]
        mortar = replace(plain, id="a", weapons=(replace(plain.weapons[0], id="m", splash=radius),))
        roster = replace(roster, units={"a": mortar, "b": plain}, rules=Rules(10, splash_curve=curve))
        return forecast(roster, {"a": 8}, {"b": 8}).lead

    assert lead("squared", 30 * 2**0.5) == pytest.approx(lead("straight", 30), abs=0.002)
    assert 0 < lead("squared", 30) < lead("straight", 30) - 0.05


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ({"armthund": 1}, {"corrl": 500}),
        ({"armthund": 1}, {"corrl": 10}),
        ({"trem": 1}, {"armpw": 40}),
        ({"armllt": 17}, {"armbrtha": 1}),
    ],
)
def test_what_no_player_would_question(measured, loser, winner):
    assert forecast(measured, loser, winner).verdict == "right"


def test_of_two_that_cannot_move_the_longer_range_wins_unless_they_are_placed_in_range():
    towers = toy(both_speeds=0, range=700)
    scout = Unit("c", "Scout", hit_points=1, cost=towers.units["a"].cost, speed=1)
    roster = replace(towers, units={**towers.units, "c": scout})
    assert forecast(roster, {"a": 10}, {"b": 1}).health == (0, 1)
    assert forecast(roster, {"a": 10}, {"b": 1}, distance=90).verdict == "left"


def test_scatter_wastes_shots_and_a_least_range_leaves_a_gap():
    def lead(**changes):
        roster = toy(both_speeds=0, **changes)
        sized = {name: replace(unit, size=10) for name, unit in roster.units.items()}
        return forecast(replace(roster, units=sized), {"a": 1}, {"b": 1}, distance=90).lead

    # An aim that is off by 45 at a target 10 wide seldom hits.
    assert (lead(), lead(scatter=0.5) > 0.9, lead(least_range=95)) == (0, True, 1)


def test_a_faster_unit_of_longer_range_that_kites_is_never_reached():
    roster = toy(range=150, speed=3)
    armies = {"a": 6}, {"b": 2}
    assert forecast(roster, *armies).verdict == "left"
    result = forecast(roster, *armies, kites="right")
    assert (result.health, result.kites) == ((0, 1), "right")
    # So much of that lead rests on steering that it is no sure win.
    own = hypot(0.21 * (1 - 0.55 / 6), 0.2, 0.4 * (1 + result.standing_lead))
    assert result.chance == pytest.approx(1 / (1 + exp(1 / own)), abs=0.02)
    assert forecast(roster, *armies, kites="left") == forecast(roster, *armies)
    assert forecast(toy(range=150, speed=3, fires_ahead_only=True), *armies, kites="right").verdict == "left"
    with pytest.raises(MatchupsError, match="no side"):
        forecast(roster, *armies, kites="both")


@pytest.mark.parametrize(
    ("changes", "blind_spot"),
    [
        ({"self_destructs": True}, "selfDestructs"),
        ({"stockpile": True}, "stockpile"),
        ({"layer": "underwater"}, "submarines"),
        ({"layer": "air", "makes_passes": True}, "strafing"),
        ({"layer": "air"}, ""),
    ],
)
def test_some_kinds_of_fight_get_no_verdict(changes, blind_spot):
    result = forecast(toy(**changes), {"a": 1}, {"b": 60}, shore=True)
    assert (result.winner, result.blind_spot, result.verdict) == (
        "right",
        blind_spot,
        None if blind_spot else "right",
    )


def test_a_few_inside_the_least_range_do_not_silence_an_army():
    roster = toy(both_speeds=0, least_range=95)
    assert forecast(roster, {"a": 5}, {"b": 5}, distance=90).health == (1, 0)
    assert forecast(roster, {"a": 5}, {"b": 50}, distance=90).verdict == "right"


def test_a_guided_rocket_does_not_miss_for_climbing(ta):
    # Three of the Krogoth's rockets kill a Rapier, and two Rapiers need two minutes for it.
    assert forecast(ta.roster, {"corape": 2}, {"corkrog": 1}).verdict == "right"


def test_the_odds_by_hand():
    # Twice the damage leaves about half. For single units, each 0.21 × 0.45 of that multiplies the odds by e.
    roster = toy(both_speeds=0, damage=12)
    result = forecast(roster, {"a": 1}, {"b": 1})
    assert result.chance == pytest.approx(1 / (1 + exp(result.right_health / 0.0945)), rel=0.01)
    assert 0.1 < result.chance < 0.3
    assert result.reversed().chance == pytest.approx(1 - result.chance)
    assert forecast(roster, {"a": 9}, {"a": 9}).chance == 0.5
    steady = replace(roster, rules=Rules(10, decisiveness=2))
    odds = result.chance / (1 - result.chance)
    assert forecast(steady, {"a": 1}, {"b": 1}).chance == pytest.approx(odds**2 / (1 + odds**2))


def test_a_win_that_takes_many_minutes_is_a_slow_win():
    def result(hit_points):
        return forecast(toy(hit_points=hit_points, damage=0, speed=0), {"a": 1}, {"b": 1}, distance=9000)

    # At 10 a second these take 170 s and 190 s, after a walk of a quarter of an hour.
    assert (result(1700).verdict, result(1700).is_slow) == ("left", False)
    assert (result(1900).verdict, result(1900).is_slow) == ("left", True)


def test_rockos_that_kite_beat_thuds(measured):
    armies = {"armrock": 16}, {"corthud": 14}
    assert forecast(measured, *armies).winner == "right"
    result = forecast(measured, *armies, kites="either")
    assert (result.chance > 0.75, result.kites) == (True, "left")


def test_what_must_stop_to_fire_gains_only_what_is_left_of_its_reload():
    def gain(**changes):
        roster = toy(range=150, **changes)
        armies = {"a": 12}, {"b": 8}
        return forecast(roster, *armies).lead - forecast(roster, *armies, kites="either").lead

    assert gain() > gain(wind_up=0.3) > gain(wind_up=0.3, turn_time=0.3) > 0.02
    assert gain(wind_up=0.8, turn_time=0.2) == gain(melee=True) == 0


def test_a_longer_sword_is_no_reason_to_kite():
    roster = toy(range=4, speed=2)
    short = replace(roster.units["a"], weapons=(replace(roster.units["a"].weapons[0], range=3),))
    roster = replace(roster, units={**roster.units, "a": short})
    assert forecast(roster, {"a": 12}, {"b": 8}, kites="either").kites is None


@pytest.mark.parametrize(
    ("changes", "left"),
    [
        ({"damage": 40, "hit_chance": 0.5}, 0.4),
        ({"critical_chance": 0.5, "critical_factor": 3}, 0.5),
        ({"dodge": 0.5}, 0.5),
    ],
)
def test_chance_counts_by_its_mean(changes, left):
    # B needs 6 attacks to land 3, or does 20 in the mean, or takes 5 in the mean. A needs 10 plain hits.
    result = forecast(toy(both_speeds=0, **changes), {"a": 1}, {"b": 1})
    assert result.health == (0, pytest.approx(left, abs=0.05))


def test_hits_that_kill_leave_no_wounded():
    result = forecast(toy(both_speeds=0, damage=500), {"a": 26}, {"b": 2})
    assert result.survivors[0] == (int(26 * result.left_health),)
    assert result.survivors[0] < (26,)
