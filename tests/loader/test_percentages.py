"""A factor that was meant as a percentage stops the build, and both of the remedies work."""

import re

import pytest

import node
from matchups.errors import DataError
from matchups.loader import load_game
from support import write_files

GAME = """\
title: Percent
costs: [gold]
rules: {{ticks_per_second: 30, {rules}}}
units:
  knight: {{name: Knight, hit_points: 100, cost: {{gold: 1}}, tags: [horse], weapons: [lance], {unit}}}
weapons:
  lance: {{name: Lance, damage: 10, damage_type: pierce, reload: 1, range: 1, {weapon}}}
upgrades:
  ale: {{name: Ale, effects: [{{add: {{hit_points: 1}}, {effect}}}]}}
"""
LINES = {"rules": 3, "unit": 5, "weapon": 7, "effect": 9}
FACTORS = [
    ("rules", "damage_factors: {pierce: {horse: N}}", lambda r: r.rules.damage_factors["pierce"]["horse"]),
    ("rules", "flanking_minimum: N", lambda r: r.rules.flanking_minimum),
    ("unit", "flanking_minimum: N", lambda r: r.units["knight"].flanking_minimum),
    ("unit", "damage_taken: {pierce: N}", lambda r: r.units["knight"].damage_taken["pierce"]),
    (
        "unit",
        "auras: [{range: 1, multiply: {damage: N}}]",
        lambda r: r.units["knight"].auras[0].multiply["damage"],
    ),
    ("weapon", "multipliers: {horse: N}", lambda r: r.weapons["lance"].multipliers["horse"]),
    ("weapon", "critical_chance: 0.1, critical_factor: N", lambda r: r.weapons["lance"].critical_factor),
    ("weapon", "first_hit_factor: N", lambda r: r.weapons["lance"].first_hit_factor),
    ("weapon", "lifesteal: N", lambda r: r.weapons["lance"].lifesteal),
    (
        "weapon",
        "on_hit: {seconds: 1, multiply: {damage: N}}",
        lambda r: r.weapons["lance"].on_hit.multiply["damage"],
    ),
    ("effect", "multiply: {damage: N}", lambda r: r.upgrades["ale"].effects[0].multiply["damage"]),
]


def roster_with(folder, owner, text):
    given = dict.fromkeys(LINES, "") | {owner: text}
    return load_game(write_files(folder, {"game.yaml": GAME.format(**given)})).roster


@pytest.mark.parametrize(("owner", "text", "read"), FACTORS, ids=[text for _, text, _ in FACTORS])
def test_a_bare_percentage_stops_at_its_line_and_both_remedies_work(tmp_path, owner, text, read):
    with pytest.raises(DataError, match=rf"game\.yaml:{LINES[owner]}:.*Did you mean 50%\?"):
        roster_with(tmp_path, owner, text.replace("N", "50"))
    assert read(roster_with(tmp_path, owner, text.replace("N", "50%"))) == 0.5
    assert read(roster_with(tmp_path, owner, text.replace("N", "50.0"))) == 50


def test_a_small_lifesteal_in_percent_stops(tmp_path):
    with pytest.raises(DataError, match=r"Did you mean 3%\?"):
        roster_with(tmp_path, "weapon", "lifesteal: 3")
    assert roster_with(tmp_path, "weapon", "lifesteal: 1").weapons["lance"].lifesteal == 1


@pytest.mark.parametrize("operation", ["set: {lifesteal: N}", "set: {critical_factor: N}"])
def test_a_change_to_a_share_or_factor_is_told_to_use_a_decimal(tmp_path, operation):
    with pytest.raises(DataError, match=r"Did you mean 30%\? Write 0\.3\."):
        roster_with(tmp_path, "effect", operation.replace("N", "30"))
    (effect,) = roster_with(tmp_path, "effect", operation.replace("N", "0.3")).upgrades["ale"].effects
    assert list(effect.set.values()) == [0.3]


def test_an_aura_that_adds_a_bare_share_stops(tmp_path):
    with pytest.raises(DataError, match=r"Did you mean 15%\? Write 0\.15\."):
        roster_with(tmp_path, "unit", "auras: [{range: 1, add: {lifesteal: 15, damage: 30}}]")


def test_small_factors_among_plain_ones_are_meant(tmp_path):
    roster = roster_with(tmp_path, "effect", "multiply: {damage: 2, range: 19, reload: 0.5}")
    assert roster.upgrades["ale"].effects[0].multiply["range"] == 19


def test_a_multiplier_may_have_meant_that_much_more(tmp_path):
    with pytest.raises(DataError, match="Write 120% for 20% more, or 20% for 80% less"):
        roster_with(tmp_path, "effect", "multiply: {damage: 20}")


def test_a_percentage_with_decimals_stops_too(tmp_path):
    with pytest.raises(DataError, match=r'Did you mean 62\.5%\?.*write "62\.50"'):
        roster_with(tmp_path, "weapon", "multipliers: {horse: 62.5}")
    roster = roster_with(tmp_path, "weapon", 'multipliers: {horse: "62.50"}')
    assert roster.weapons["lance"].multipliers == {"horse": 62.5}


@pytest.mark.parametrize(
    ("effect", "remedy"),
    [
        ("multiply: {damage: +10}", "with no sign"),
        ("multiply: {damage: +0.2}", "with no sign"),
        ("set: {damage: 10%}", "put 110% under 'multiply'"),
    ],
)
def test_a_change_in_the_wrong_form_leads_to_the_right_one(tmp_path, effect, remedy):
    with pytest.raises(DataError, match=remedy):
        roster_with(tmp_path, "effect", effect)


def test_no_remedy_offers_a_factor_that_is_over_the_limit(tmp_path):
    with pytest.raises(DataError, match="Write 150%") as caught:
        roster_with(tmp_path, "weapon", "multipliers: {horse: 150}")
    assert "150.0" not in str(caught.value)


def test_the_remedy_works_in_a_filter(tmp_path):
    program = """{units: {ram: {name: "Ram", hit_points: 60, cost: {gold: 5}, tags: ["wall"],
      weapons: [{damage: 8, reload: 1, range: 1, multipliers: {wall: N}}]}}}"""
    files = {"game.yaml": "source: data.json\nsource_filter: units.jq\n", "data.json": '{"wall": 50.0}'}
    game = write_files(tmp_path, files | {"units.jq": program.replace("N", ".wall")})
    with pytest.raises(DataError, match=r'units\.jq:2:.*write "50\.0"'):
        load_game(game)
    write_files(game, {"units.jq": program.replace("N", '"50.0"')})
    assert load_game(game).roster.units["ram"].weapons[0].multipliers == {"wall": 50}


def test_a_saved_what_if_opens_whatever_its_factors(tmp_path):
    data = write_files(tmp_path / "data", {"game.yaml": GAME.format(**dict.fromkeys(LINES, ""))})
    edits = "knight:first_hit_factor:50,knight:lifesteal:3"
    (saved,) = node.call("(edits) => patchText(roster, edits)", [[edits]], load_game(data))
    lance = load_game(write_files(tmp_path / "patch", {"game.yaml": saved})).roster.weapons["lance"]
    assert (lance.first_hit_factor, lance.lifesteal) == (50, 3)


@pytest.mark.parametrize(
    ("values", "doubted"),
    [
        (("100%", "10", "0"), ["10"]),
        (("100", "75", "10"), ["10", "100", "75"]),
        (("100%", "75%", "10"), ["10"]),
        (("100%", "50", "2"), ["50"]),
        (("1", "0.75", "50"), ["50"]),
    ],
)
def test_every_bare_percentage_is_named_until_the_last_is_mended(tmp_path, values, doubted):
    text = "multiply: {{damage: {}, range: {}, sight: {}}}".format(*values)
    with pytest.raises(DataError) as caught:
        roster_with(tmp_path, "effect", text)
    assert sorted(re.findall(r"Did you mean (\d+)%", str(caught.value))) == doubted
