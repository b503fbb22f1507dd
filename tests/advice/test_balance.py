"""Fair prices and the sides' standing, on games whose answers are plain."""

import json
import re

import pytest

from support import edit, matchups, parsed, text_of, write_files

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
    found = balance(write(tmp_path, {name: ("Red", 991 + at, 70) for at, name in enumerate("abcd")}))
    assert [unit["fair_price"] for unit in found["units"]] == pytest.approx([70] * 4, rel=0.01)


def test_the_side_with_the_tougher_units_wins(tmp_path):
    # For one price, both of Red's units beat Blue's first two and lose to its third.
    reds = dict.fromkeys("ab", ("Red", 400, 50))
    game = write(tmp_path, reds | {"c": ("Blue", 100, 50), "d": ("Blue", 150, 50), "e": ("Blue", 990, 50)})
    assert balance(game)["sides"] == [{"level": 1, "sides": ["Blue", "Red"], "wins": [2, 4]}]
    matchups("build", game, "-o", tmp_path / "site")
    assert "Blue wins 33% of 6 fights against Red" in text_of(parsed(tmp_path / "site/balance.html"))


@pytest.mark.parametrize("has_worth", [True, False])
@pytest.mark.parametrize(
    ("unit", "was", "planted"),
    [("boulder_cart", "gold: 150,", "gold: 15000,"), ("shieldbearer", "timber: 10}", "timber: 5000}")],
)
def test_a_planted_fault_comes_first(tmp_path, unit, was, planted, has_worth):
    matchups("init", game := tmp_path / "game")
    edit(game / "units/crag.yaml", was, planted)
    if not has_worth:
        edit(game / "game.yaml", "worth:", "# worth:")
    priced = [found for found in balance(game)["units"] if found["fair_price"]]
    assert priced[-1]["id"] == unit
    assert priced[-1]["price"] > 10 * priced[-1]["fair_price"]


def test_only_a_unit_that_is_worse_in_every_respect_is_outclassed(tmp_path):
    # All fight worse than the first for their price, but the third is cheaper, and the fourth has no choice.
    units = {"a": ("Red", 400, 50), "b": ("Red", 200, 50), "c": ("Red", 100, 40), "d": ("Blue", 200, 50)}
    assert balance(write(tmp_path, units))["outclassed"] == [{"id": "b", "by": "a"}]


def test_a_unit_at_twice_the_price_of_its_twins(tmp_path):
    game = write(
        tmp_path, {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")} | {"f": ("Red", 999, 140)}
    )
    assert "F: 2 times too expensive at 140 metal. Fair: 70 metal" in matchups("balance", game).stdout
    matchups("build", game, "-o", tmp_path / "site")
    said = text_of(parsed(tmp_path / "site/unit/f.html").get_element_by_id("targets"))
    assert "fair price is 70 metal: it is 2 times too expensive" in said
    # A peer's only value on the site is its own fair price.
    assert "A costs 70 metal B costs" in said.replace("metalB", "metal B")


def test_a_giant_is_not_judged_by_dwarfs_and_a_shared_unit_is_listed_once(tmp_path):
    units = {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")} | {"giant": ("Red", 90_000, 300)}
    game = write(tmp_path, units | {"f": ("Red", 999, 20), "g": ("Blue", 999, 20)})
    assert {unit["id"] for unit in balance(game)["units"] if not unit["fair_price"]} == {"giant"}
    assert matchups("balance", game).stdout.count("too cheap") == 1


def test_a_fair_price_leaves_out_supply_and_a_level_has_its_name(tmp_path):
    twins = {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")}
    game = write(tmp_path, twins | {"f": ("Blue", 999, 140)})
    settings = "title: T\ncosts: [metal, supply]\nlevel_names: {1: Dark Age}\n"
    write_files(game, {"game.yaml": settings})
    edit(game / "units/u.yaml", '"metal": 140', '"metal": 140, "supply": 2')
    said = matchups("balance", game).stdout
    assert re.search(r"at 140 metal, 2 supply. Fair: \d+ metal\n", said)
    assert "Dark Age: " in said


def test_no_best_army_against_flashes_has_an_outclassed_unit():
    outclassed = {unit["id"] for unit in balance("bundled")["outclassed"]}
    question = "armflash:20", "--built-by", "corvp", "--data", "bundled", "--json"
    armies = json.loads(matchups("counter", *question).stdout)["armies"]
    advised = {name for army in armies for name in army["units"]}
    assert "corlevlr" in advised
    assert outclassed
    assert not advised & outclassed
