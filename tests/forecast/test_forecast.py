"""The forecast: against the engine, by hand, and its promised properties."""

import json
import random
from dataclasses import replace

import pytest
from benchmarks.accuracy import FIGHTS, score

from matchups.analysis.results import Results
from matchups.forecast import forecast
from matchups.forecast.fights import equal_counts, forecast_all
from matchups.forecast.figures import ForecastTable
from matchups.loader import load_game
from matchups.roster import Roster, Rules, Unit, Weapon
from support import ROOT, matchups, read_csv


@pytest.fixture(scope="module")
def measured():
    return load_game(FIGHTS / "game").roster


@pytest.mark.parametrize(
    ("kind", "least"),
    [("groups", 0.86), ("mixed", 0.82), ("towers", 0.9), ("aircraft", 0.85), ("duels", 0.88)],
)
def test_accuracy_on_fights_that_it_was_not_tuned_on(kind, least):
    found = score("given", kind)
    assert found.right >= least
    if kind == "groups":
        assert (found.error <= 0.22, found.right_when_called >= 0.92) == (True, True)


def test_splash_beats_the_square_law(measured):
    # In the engine the Levelers keep 84%.
    result = forecast(measured, {"corlevlr": 5}, {"armpw": 24})
    assert (result.winner, result.left_health, result.right_health) == (
        "left",
        pytest.approx(0.84, abs=0.15),
        0,
    )


def test_it_is_symmetric(measured):
    for row in read_csv(FIGHTS / "given/mixed.csv")[:40]:
        left, right = (
            {s.split(":")[0]: int(s.split(":")[1]) for s in row[side].split(",")}
            for side in ("left", "right")
        )
        assert forecast(measured, left, right) == forecast(measured, right, left)[::-1]
        assert forecast(measured, left, left).winner is None


@pytest.mark.parametrize("types", [1, 3])
def test_more_of_the_same_never_turns_a_win_into_a_loss(measured, types):
    chance, turns = random.Random(types), 0
    table = ForecastTable(measured, list(measured.units.values()))
    names = [unit.id for unit in measured.units.values() if unit.armed and unit.speed]
    for _ in range(40):
        enemy, mix = (
            {name: chance.randint(1, most) for name in chance.sample(names, types)} for most in (20, 3)
        )
        fights = [({name: count * times for name, count in mix.items()}, enemy) for times in range(1, 50)]
        wins = [result.winner == "left" for result in forecast_all(table, fights)]
        assert wins == sorted(wins), (mix, enemy)
        turns += len(set(wins)) > 1
    assert turns > 10


def toy(**changes):
    """Two alike: ten hits to kill, one a second. `changes` are to the second, or to its weapon."""
    gun = Weapon("w", "W", 10, 1, 100, targets=("land", "surface"))
    one = Unit("a", "A", 100, {"gold": 1}, weapons=(gun,), speed=changes.pop("both_speeds", 1))
    other_gun = replace(
        gun, id="x", **{key: changes.pop(key) for key in ("range", "damage") if key in changes}
    )
    return Roster(
        {"a": one, "b": replace(one, id="b", weapons=(other_gun,), **changes)}, {}, ("gold",), Rules(10)
    )


def test_a_head_start_by_hand():
    # A walks 40 at 10 a second, and takes 4 hits meanwhile. Then the two fire alike, so B keeps that lead.
    result = forecast(toy(range=140, speed=0), {"a": 1}, {"b": 1})
    assert result == (0, pytest.approx(0.4, abs=0.05))
    assert forecast(toy(range=140, speed=0), {"a": 1}, {"b": 1}, distance=50).winner is None


def test_a_game_with_no_speed_size_or_splash():
    # Twice the damage kills in half the time.
    assert forecast(toy(both_speeds=0, damage=20), {"a": 1}, {"b": 1}) == (0, pytest.approx(0.5, abs=0.01))
    assert forecast(toy(range=0, damage=50), {"a": 1}, {"b": 5}).winner == "right"


def test_land_and_sea_do_not_meet():
    roster = toy(layer="surface", damage=20)
    assert (result := forecast(roster, {"a": 9}, {"b": 1}), result.winner) == ((1, 1), None)
    assert forecast(roster, {"a": 1}, {"b": 1}, distance=50).winner == "right"


def test_the_short_cut_for_one_sided_pairs_is_the_model(ta):
    roster, chance = ta.roster, random.Random(4)
    results = Results(roster)
    pairs = results.pairs([chance.sample(list(roster.units.values()), 2) for _ in range(1500)])
    found = [(m, f) for m, f in pairs if f and not m.rates]
    fights = [({m.unit.id: f.size}, {m.other.id: f.other_size}) for m, f in found]
    assert [f.result for _, f in found] == forecast_all(results.forecaster.table(True), fights)
    assert {f.result for _, f in found} == {(1, 0), (0, 1), (1, 1)}


def test_equal_counts():
    assert [equal_counts(*prices) for prices in [(50, 50), (47, 220), (5000, 50)]] == [
        (24, 24),
        (23, 5),
        (1, 100),
    ]


def test_the_command(ta):
    data = "--data", ROOT / "data"
    found = json.loads(
        matchups("battle", "Peewee:6,armrock:4,armpw:4", "ak:12", "--distance", 675, "--json", *data).stdout
    )
    expected = forecast(ta.roster, {"armpw": 10, "armrock": 4}, {"corak": 12}, distance=675)
    assert (found["winner"], found["left_health"], found["right_health"]) == ("left", *expected)
    text = matchups("battle", "armflash:9", "corroy", *data).stdout
    assert "9 Flashes (954 metal" in text
    assert "they cannot get at each other" in text
    assert "never checked on a fight of this kind" in text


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
