"""The army battle on its page."""

import re

import pytest
from playwright.sync_api import expect

from support import change_query, matchups, write_game

MORE_UNITS = """
wall: {name: Wall, hit_points: 90, cost: {metal: 10}, closed_damage: 0.33333}
bird: {name: Bird, hit_points: 10, cost: {metal: 1}, layer: air}
tower: {name: Tower, hit_points: 200, cost: {metal: 50}, weapons: [cannon]}
giant: {name: Giant, hit_points: 1e12, cost: {metal: 1}}
"""
RULES = "rules: {veterancy: {levels: 5, damage_percent: 6, armor_percent: 4, reload_percent: 6}}"


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arena")
    game = write_game(folder / "game", {"units/more.yaml": MORE_UNITS, "game.yaml": f"title: T\n{RULES}"})
    matchups("build", game, "-o", folder / "site")
    return (folder / "site/battle.html").as_uri()


def test_battles_worked_by_hand(page, arena):
    page.goto(arena)
    for query, verdict in [
        # Eight hits kill two scouts, two hits a second. A scout's 100 takes four of 30: overkill is lost.
        ("left=tank:2&right=scout:2", "Left wins in 3 s, with 2 of 2 surviving."),
        # Focused, one scout dies at 1 s and the tanks take 3 + 7 hits. Spread, both fire to the end.
        ("left=tank:2&right=scout:2", "Left: 400 → 300"),
        ("left=tank:2&right=scout:2&left_fire=spread", "Left: 400 → 260"),
        # The scout walks 100 at 2 a tick, and fires from tick 50: at 50, 65 and 80.
        ("left=tower:1&right=scout:1&distance=300", "Left: 200 → 170"),
        # The tank walks 60 at 1 a tick, and then needs three hits.
        ("left=tank:1&right=wall:1&distance=360", "Left wins in 4 s"),
        ("left=tower:1&right=wall:1&distance=301", "Stalemate: neither army can finish the other."),
        ("left=tank:1&right=wall:1,bird:1", "Stalemate after 2 s"),
        # Closed, it takes 9 of 30.
        ("left=tank:1&right=wall:1&closed=1", "Left wins in 9 s"),
        # 39 damage every 21 ticks.
        ("left=tank:1&right=wall:1&left_level=5", "Left wins in 1.4 s"),
        # 24 damage.
        ("left=tank:1&right=wall:1&right_level=5", "Left wins in 3 s"),
        ("left=tank:9,scout:5&right=tank:9,scout:5&distance=999", "Draw: both armies are destroyed"),
        ("left=scout:500&right=giant:1", "too long to fight out"),
    ]:
        change_query(page, query)
        expect(page.locator("#army-result")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#army-result")).to_contain_text(verdict)


def test_matching_cost_and_finding_the_fewest(page, arena):
    page.goto(f"{arena}?left=scout:1&right=tank:4")
    page.locator("#left-match-metal").click()
    expect(page).to_have_url(re.compile("left=scout:10&right=tank:4$"))
    # 10² scouts at 1/300 against 4² tanks at 1/120 leaves the root of 60.
    expect(page.locator("#square-law")).to_contain_text("Left wins with 7.7 surviving")
    expect(page.locator("#army-result tr.group").last.locator("td")).to_have_text(["0 of 4", "400", "2,000"])

    page.goto(f"{arena}?left=scout:50&right=tank:1")
    page.locator("#left-fewest").click()
    # Two scouts land 7 + 15 hits by tick 210, and the 20th on tick 180, before the second falls.
    expect(page.locator("#left-status")).to_have_text("The fewest that win: 2.")
    page.locator("#right-search").fill("bird")
    page.keyboard.press("Enter")
    page.locator("#left-fewest").click()
    expect(page.locator("#left-status")).to_contain_text("nothing in this army can harm the enemy's Bird")


def test_mistakes_in_an_army(page, arena):
    page.goto(f"{arena}?left=tank:300,nope:2,scout:201&right=tank:1,000&left_level=9")
    expect(page.locator("#left-error")).to_contain_text("at most 500 units, and this one has 501")
    expect(page.locator("#right-count-0-error")).to_have_text("The most is 500.")
    expect(page.locator("#army-notices p")).to_contain_text(["“nope”", "“9”"])


def test_the_comparison_links_here_at_equal_metal(page, disk):
    page.goto(disk + "index.html?units=armpw,corak")
    page.get_by_role("link", name="Fight as armies").click()
    # 19 × 53 is 1,007, and 18 × 56 is 1,008.
    expect(page).to_have_url(disk + "battle.html?left=armpw:19&right=corak:18")
    expect(page.locator("#army-result .verdict")).to_contain_text("Left wins")
    page.goto(disk + "index.html?units=armpw,corkrog")
    expect(page.get_by_role("link", name="Fight as armies")).to_contain_text("500 against 1")
