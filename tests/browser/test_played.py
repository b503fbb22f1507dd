"""Fights that the engine played, on a unit's page, in the guide and beside a battle's forecast."""

from playwright.sync_api import expect

from stand_in_engine import UNITS, StandIn
from support import matchups
from tiny_games import write_roster

LINE = "Played in the game: won 3 of 3"


def test_a_played_counter_leads_to_a_battle_with_the_same_line(page, monkeypatch, tmp_path):
    engine = StandIn().install(monkeypatch)
    engine.leads["spear", "horse"] = lambda _: 0.2
    upgrades = {"steel": {"name": "Steel", "effects": [{"add": {"damage": 1}}]}}
    game = write_roster(tmp_path, UNITS, upgrades=upgrades)
    matchups("measure", game)
    matchups("build", game, "-o", tmp_path / "site")
    site = (tmp_path / "site").as_uri()

    page.goto(f"{site}/guide.html?side=red&enemy=blue")
    expect(page.locator("#guide")).to_contain_text("Played: won 3 of 3")
    page.goto(f"{site}/unit/horse.html")
    page.locator("#answers li:visible", has_text=LINE).locator("a[href*=battle]").click()
    expect(page.locator("#army-result .played")).to_have_text(f"{LINE} for the left army.")

    address = page.url
    count = engine.counts_of("spear", "horse")[0]
    page.goto(f"{site}/battle.html?left=horse:12&right=spear:{count}&model=forecast")
    expect(page.locator("#army-result .played")).to_contain_text("won 0 of 3 for the left army")
    others = "&edit=spear:hit_points:1001", "&left_upgrades=steel", "&distance=5"
    for other_fight in (*(address + more for more in others), address.replace("horse:12", "horse:11")):
        page.goto(other_fight)
        expect(page.locator("#army-result .verdict")).to_be_visible()
        expect(page.locator("#army-result .played")).to_have_count(0)
