"""What the commands say of a forecast."""

import json
import re

import pytest
from benchmarks.fights import FIGHTS

from matchups.forecast import Forecast, forecast
from matchups.loader.load import load_game
from matchups.wording.forecasts import headline
from support import ROOT, edit, matchups


@pytest.fixture(scope="module")
def ages():
    return ROOT / "examples/age-of-empires-2"


def test_a_pikeman_beats_a_knight_by_its_bonus(ages):
    (pair,) = json.loads(matchups("compare", "knight", "pikeman", "--json", "--data", ages).stdout)[
        "head_to_head"
    ]
    # 4 less 2 for armor, and 22 more, is 24 of its 100 hit points.
    assert pair["reasons"][0] == "Pikemen do +22 damage against cavalry, so they kill one in 5 hits."
    assert pair["forecast"]["verdict"] == "right"


def test_the_side_that_gains_backs_away_unless_steering_is_off(ages):
    def battle(*options):
        return json.loads(
            matchups(
                "battle", "crossbowman:24", "long swordsman:24", "--data", ages, "--json", *options
            ).stdout
        )

    found = battle()
    assert (found["kites"], found["winner"], found["chance"] > 0.55) == ("left", "left", True)
    assert "The Crossbowmen kite the Long Swordsmen. If they stand, the Long Swordsmen" in found["text"]
    standing = battle("--kites", "none")
    assert (standing["kites"], standing["winner"]) == (None, "right")
    assert "kite" not in standing["text"]
    assert "Kiting does not help here." in battle("--kites", "right")["text"]


def test_the_number_that_wins_follows_the_rules_of_the_headline(ages):
    said = matchups("compare", "crossbowman", "long swordsman", "--data", ages).stdout
    count = int(re.search(r"It takes (\d+) Long Swordsmen to win 9 times in 10", said)[1])
    roster = load_game(ages).roster
    fewer, enough = (
        forecast(roster, {"long-swordsman": n}, {"crossbowman": 24}, kites="either").chance
        for n in (count - 1, count)
    )
    assert fewer < 0.85 <= enough


@pytest.mark.parametrize(
    ("lead", "words"),
    [
        (0.02, "A against B is even."),
        (-0.1, "B have the edge over A (6 in 10)."),
        (0.3, "A have the edge over B (8 in 10)."),
        (0.4, "A beat B (9 in 10)."),
        (0.9, "A easily beat B."),
    ],
)
def test_the_grades(lead, words):
    # The odds are e to the power of the lead over 0.21: 0.52, 0.62, 0.81, 0.87 and 0.99.
    assert headline(Forecast(max(0, lead), max(0, -lead), (2, 2)), "AB", (2, 2)) == words


def test_damage_in_a_reason_is_after_armor_and_bonus(game):
    edit(game / "units/all.yaml", "  speed: 2\n", "  speed: 2\n  defense: 10\n")
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 100")
    edit(game / "weapons/all.yaml", "  damage: 30\n", "  damage: 60\n")
    said = json.loads(
        matchups("battle", "tank:4", "scout:4", "--distance", 0, "--data", game, "--json").stdout
    )
    # A tank does 50 a second after armor, and a scout does 20.
    assert "Tanks give their side 2.5 times the total DPS." in said["reasons"]


def test_a_lone_unit_is_not_called_a_side(game):
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 100")
    edit(game / "weapons/all.yaml", "  damage: 30\n", "  damage: 60\n")
    said = json.loads(
        matchups("battle", "tank:1", "scout:1", "--distance", 0, "--data", game, "--json").stdout
    )
    # A tank does 60 a second, and a scout does 20.
    assert "1 Tank has 3 times the total DPS of the other side." in said["reasons"]


def test_knights_do_not_outdo_pikemen_in_damage(ages):
    # 12 × 10 / 1.8 against 10 × 24 / 3 is 0.83 times.
    said = json.loads(matchups("battle", "pikeman:10", "knight:12", "--data", ages, "--json").stdout)
    assert said["reasons"] == [
        "Knights give their side 2.2 times the total hit points.",
        "Knights have numbers on their side, 12 against 10.",
        "Knights come out ahead even though Pikemen do +22 damage against cavalry, "
        "so they kill one in 5 hits.",
    ]


def test_exact_results_assume_plain_hits_and_say_so(game):
    edit(game / "weapons/all.yaml", "  damage: 30\n", "  damage: 30\n  hit_chance: 0.5\n")
    found = json.loads(matchups("compare", "tank", "scout", "--data", game, "--json").stdout)
    assert found["time_to_kill"][1]["hits"] == 4
    assert "plain hits" in found["head_to_head"][0]["caveats"][0]


def test_survivors_and_losses_add_up(game):
    found = json.loads(
        matchups("battle", "tank:10", "scout:16", "--kites", "none", "--data", game, "--json").stdout
    )
    alive = found["survivors"]["left"]["tank"]
    health = found["left_health"]
    assert (found["verdict"], found["survivors"]["right"]) == ("left", {"scout": 0})
    assert 10 * health <= alive < 10
    assert found["losses"]["left"] == {"metal": 100 * (10 - alive), "energy": 500 * (10 - alive)}
    assert f"About {alive} Tanks left." in found["text"]


def test_towers_that_are_placed_in_range_say_so():
    towers = "battle", "armllt:17", "armbrtha", "--data", FIGHTS / "game"
    assert "placed in range" in matchups(*towers, "--distance", 300).stdout
    assert "placed in range" not in matchups(*towers).stdout


@pytest.mark.parametrize(("more", "count"), [("", 4), ("shield: 25", 5), ("regeneration: 500", 4)])
def test_how_many_kill_it_in_one_volley(game, more, count):
    # A tank's one hit is 30, and a scout has 100 hit points.
    edit(game / "units/all.yaml", "  speed: 2\n", f"  speed: 2\n  {more}\n")
    assert (
        f"{count} Tanks kill one Scout in a single volley."
        in matchups("compare", "tank", "scout", "--data", game).stdout
    )


def test_only_a_target_that_dodges_is_marked(game):
    twin = "elf: {name: Elf, cost: {metal: 40}, hit_points: 100, speed: 2, weapons: [gun], dodge: 0.5}\n"
    edit(game / "units/all.yaml", "scout:", f"{twin}scout:")
    said = json.loads(matchups("compare", "tank", "elf", "scout", "--data", game, "--json").stdout)
    assert [len(pair["caveats"]) for pair in said["head_to_head"]] == [1, 0, 1]
