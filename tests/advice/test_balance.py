"""Best mixes and fair prices, on games whose answers are plain."""

import json
import random
import re

import pytest

from support import edit, matchups, parsed, text_of, write_files
from tiny_games import circle, failures, troop, write_roster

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


def test_the_side_with_the_best_unit_is_ahead(tmp_path):
    # For one price, both of Red's units beat Blue's first two and lose to its third.
    reds = dict.fromkeys("ab", ("Red", 400, 50))
    game = write(tmp_path, reds | {"c": ("Blue", 100, 50), "d": ("Blue", 150, 50), "e": ("Blue", 990, 50)})
    found = balance(game)
    assert found["sides"] == [{"level": 1, "sides": ["Blue", "Red"], "wins": [2, 4]}]
    # Blue loses most of those fights, but it need only build its third.
    (standing,) = found["mixes"]
    assert standing["sides"][0] == {"side": "Blue", "shares": {"e": 1}, "nearly_as_good": []}
    # That is worth 990 / 400 by Lanchester's linear law, and the root of it by his square law.
    assert 1.57 < standing["worth"] < 2.48
    assert not standing["even"]
    matchups("build", game, "-o", tmp_path / "site")
    mixes = text_of(parsed(tmp_path / "site/balance.html").get_element_by_id("mixes"))
    assert re.search(r"Blue \d\d% ahead of Red Blue E 100%", mixes)


@pytest.mark.parametrize(
    ("unit", "was", "planted", "has_worth"),
    [
        ("boulder_cart", "gold: 150,", "gold: 15000,", True),
        ("boulder_cart", "gold: 150,", "gold: 15000,", False),
        ("shieldbearer", "timber: 10}", "timber: 5000}", True),
    ],
)
def test_a_planted_fault_comes_first(tmp_path, unit, was, planted, has_worth):
    matchups("init", game := tmp_path / "game")
    edit(game / "units/crag.yaml", was, planted)
    if not has_worth:
        edit(game / "game.yaml", "worth:", "# worth:")
    priced = [found for found in balance(game)["units"] if found["fair_price"]]
    assert priced[-1]["id"] == unit
    assert priced[-1]["price"] > 10 * priced[-1]["fair_price"]


def test_only_a_unit_that_is_clearly_worse_than_another_of_its_side_is_outclassed(tmp_path):
    # All fight worse than the first, but the third is nearly as good, and the fourth's side has no choice.
    units = {"a": ("Red", 400, 50), "b": ("Red", 200, 50), "c": ("Red", 380, 50), "d": ("Blue", 201, 50)}
    found = balance(write(tmp_path, units))
    assert found["outclassed"] == [{"id": "b", "by": "a"}]
    assert found["mixes"][0]["sides"][1] == {"side": "Red", "shares": {"a": 1}, "nearly_as_good": ["c"]}


def test_rock_paper_and_scissors_are_even_and_all_fair(tmp_path):
    found = balance(write_roster(tmp_path, circle() | circle("Blue", "blue-")))
    (standing,) = found["mixes"]
    assert (standing["worth"], standing["even"]) == (pytest.approx(1), True)
    for side in standing["sides"]:
        assert list(side["shares"].values()) == pytest.approx([1 / 3] * 3, abs=1e-4)
    assert [unit["fair_price"] for unit in found["units"]] == pytest.approx([100] * 6, rel=0.05)
    assert [found[key] for key in ("dominant", "useless", "unanswered")] == [[], [], []]


def random_units(seed):
    chance = random.Random(seed)
    units = {}
    for number in range(12):
        weapon = {"range": chance.choice([10, 40]), "bonus": {chance.choice("ab"): chance.randint(1, 20)}}
        units[f"u{number}"] = troop(
            ["Red", "Blue", "Green"][number % 3],
            gold=chance.randint(50, 200),
            hit_points=chance.randint(400, 1500),
            weapon=weapon,
            tags=[chance.choice("ab")],
            level=1 + number // 6,
        )
    return units


@pytest.mark.parametrize("seed", range(4))
def test_the_page_agrees_with_what_check_finds(tmp_path, seed):
    units = random_units(seed)
    everyone = ", ".join(units)

    def failing(expectation):
        return failures(write_roster(tmp_path, units, expectation))

    found = balance(write_roster(tmp_path, units))
    uneven = failing("{sides: [Blue, Green, Red], level: [1, 2]}")
    assert {(case["level"], *case["sides"]): case["worth"] for case in uneven} == pytest.approx(
        {
            (one["level"], *(mix["side"] for mix in one["sides"])): one["worth"]
            for one in found["mixes"]
            if not one["even"]
        }
    )
    useless = failing(f"{{units: [{everyone}], have: use}}")
    assert {case["unit"] for case in useless} == set(found["useless"])
    cases = failing(f"{{units: [{everyone}], have: counter, sides: [Blue, Green, Red]}}")
    lacking = {(case["unit"], *case["sides"]) for case in cases}
    from_enemies = {(name, side) for name, side in lacking if side != units[name]["side"]}
    assert from_enemies == {(one["id"], one["side"]) for one in found["unanswered"]}
    assert all([uneven, useless, from_enemies])


def test_a_unit_at_twice_the_price_of_its_twins(tmp_path):
    game = write(
        tmp_path, {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")} | {"f": ("Red", 999, 140)}
    )
    said = matchups("balance", game).stdout
    times, fair = re.search(r"F: (\S+) times too expensive at 140 metal. Fair: (\d+) metal", said).groups()
    assert (float(times), int(fair)) == pytest.approx((2, 70), rel=0.06)
    matchups("build", game, "-o", tmp_path / "site")
    said = text_of(parsed(tmp_path / "site/unit/f.html").get_element_by_id("targets"))
    assert f"fair price is {fair} metal, so it is {times} times too expensive, and never worth" in said


def test_a_cheap_unit_dominates_and_a_shared_one_is_listed_once(tmp_path):
    units = {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")}
    game = write(tmp_path, units | {"f": ("Red", 999, 20), "g": ("Blue", 999, 20)})
    assert sorted(balance(game)["dominant"]) == ["f", "g"]
    assert matchups("balance", game).stdout.count("too cheap") == 1


def test_a_fair_price_leaves_out_supply_and_a_level_has_its_name(tmp_path):
    twins = {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")}
    game = write(tmp_path, twins | {"f": ("Red", 999, 140)})
    settings = "title: T\ncosts: [metal, supply]\nlevel_names: {1: Dark Age}\n"
    write_files(game, {"game.yaml": settings})
    edit(game / "units/u.yaml", '"metal": 140', '"metal": 140, "supply": 2')
    said = matchups("balance", game).stdout
    assert re.search(r"at 140 metal, 2 supply. Fair: \d+ metal\.", said)
    assert "Best mixes: Dark Age" in said


def test_the_leveler_is_in_a_best_army_and_so_is_worth_building():
    useless = set(balance("bundled")["useless"])
    question = "armflash:20", "--built-by", "corvp", "--data", "bundled", "--json"
    armies = json.loads(matchups("counter", *question).stdout)["armies"]
    advised = {name for army in armies for name in army["units"]}
    assert "corlevlr" in advised
    assert useless
    assert not advised & useless


def test_the_only_unit_of_a_side_is_too_expensive_but_still_what_it_builds(tmp_path):
    twins = {n: ("Red", 991 + at, 70) for at, n in enumerate("abcde")}
    found = balance(write(tmp_path, twins | {"f": ("Blue", 999, 140)}))
    assert found["mixes"][0]["sides"][0]["shares"] == {"f": 1}
    assert found["units"][-1]["fair_price"] == pytest.approx(70, rel=0.05)
    assert found["useless"] == []
