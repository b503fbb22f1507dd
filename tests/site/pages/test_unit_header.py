"""What a unit's page says of its own stats."""

import pytest

from support import matchups, parsed, text_of, write_files

GAME = """\
title: Header
costs: [gold]
level_names: {2: Feudal Age}
weapons:
  sword: {name: Sword, damage: 9, reload: 2, range: 0.3, only_targets: [troops]}
  torch: {name: Torch, damage: 20, reload: 1, range: 1.25, only_targets: [building]}
  toy: {name: Toy, damage: 0, reload: 1, range: 9}
units:
  a: &guard
    name: Guard
    level: 2
    role: swordsman
    hit_points: 90
    shield: 40
    cost: {gold: 9}
    speed: 0.1
    categories: [troops]
    weapons: [sword, torch, toy]
  b: *guard
  c: *guard
  d: *guard
  house: {name: House, level: 1, hit_points: 900, cost: {gold: 5}, categories: [building]}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("header")
    matchups("build", write_files(folder / "game", {"game.yaml": GAME}), "--output", folder / "site")
    return folder / "site"


def test_the_header_has_the_shield_and_the_range_against_troops(site):
    bars = parsed(site / "unit/a.html").get_element_by_id("bars")
    shown = {text_of(label): text_of(label.getnext()) for label in bars.iter("dt")}
    stats = {"Cost": "9 gold", "Hit points": "90", "Shield": "40", "DPS": "4.5", "Range": "0.3", "Speed": "3"}
    assert shown == stats
    assert "for Feudal Age swordsmen." in text_of(bars)


def test_a_weapon_that_does_nothing_is_not_listed(site):
    weapons = parsed(site / "unit/a.html").get_element_by_id("weapons")
    assert [text_of(heading) for heading in weapons.iter("h3")] == ["Sword", "Torch"]


def test_a_filter_offers_each_level_by_its_name(site):
    options = parsed(site / "units.html").xpath("//select[@name='level']/option")
    assert [text_of(option) for option in options[1:]] == ["Level 1", "Feudal Age"]
