"""Fair prices and the sides' standing, on games whose answers are plain."""

import json

import pytest

from support import matchups, parsed, text_of, write_files

WEAPONS = "gun: {name: Gun, damage: 10, reload: 1, range: 100}"


def write(folder, units):
    """Each unit is its side, hit points and metal."""
    records = {
        name: {"name": name.title(), "side": side, "hit_points": points, "cost": {"metal": metal}}
        | {"level": 1, "speed": 1, "weapons": ["gun"]}
        for name, (side, points, metal) in units.items()
    }
    files = {"game.yaml": "title: T", "units/u.yaml": json.dumps(records), "weapons/w.yaml": WEAPONS}
    return write_files(folder / "game", files)


def balance(game):
    return json.loads(matchups("balance", game, "--json").stdout)


def test_units_that_are_alike_are_worth_their_price(tmp_path):
    found = balance(write(tmp_path, dict.fromkeys("abcd", ("Red", 100, 70))))
    assert [unit["fair_price"] for unit in found["units"]] == pytest.approx([70] * 4, rel=0.01)


def test_the_side_with_the_tougher_units_wins(tmp_path):
    # For one price, both of Red's units beat Blue's first two and lose to its third.
    reds = dict.fromkeys("ab", ("Red", 400, 50))
    game = write(tmp_path, reds | {"c": ("Blue", 100, 50), "d": ("Blue", 150, 50), "e": ("Blue", 990, 50)})
    assert balance(game)["sides"] == [{"level": 1, "sides": ["Blue", "Red"], "wins": [2, 4]}]
    matchups("build", game, "-o", tmp_path / "site")
    assert "Blue wins 33% of 6 fights against Red" in text_of(parsed(tmp_path / "site/balance.html"))
