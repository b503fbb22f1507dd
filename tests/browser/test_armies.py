"""The army battle on its page."""

import re

import pytest
from playwright.sync_api import expect

from matchups.forecast import forecast
from support import change_query, edit, matchups, write_game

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
        ("left=tank:2&right=scout:2", "On paper, 2 Tanks beat 2 Scouts in 3 s, with 2 of 2 surviving."),
        # Focused, one scout dies at 1 s and the tanks take 3 + 7 hits. Spread, both fire to the end.
        ("left=tank:2&right=scout:2", "Left: 400 → 300"),
        ("left=tank:2&right=scout:2&left_fire=spread", "Left: 400 → 260"),
        # The scout walks 100 at 2 a tick, and fires from tick 50: at 50, 65 and 80.
        ("left=tower:1&right=scout:1&distance=300", "Left: 200 → 170"),
        # The tank walks 60 at 1 a tick, and then needs three hits.
        ("left=tank:1&right=wall:1&distance=360", "1 Tank beats 1 Wall in 4 s"),
        ("left=tower:1&right=wall:1&distance=301", "Stalemate: neither army can finish the other."),
        ("left=tank:1&right=wall:1,bird:1", "Stalemate after 2 s"),
        # Closed, it takes 9 of 30.
        ("left=tank:1&right=wall:1&closed=1", "1 Tank beats 1 Wall in 9 s"),
        # 39 damage every 21 ticks.
        ("left=tank:1&right=wall:1&left_level=5", "1 Tank beats 1 Wall in 1.4 s"),
        # 24 damage.
        ("left=tank:1&right=wall:1&right_level=5", "1 Tank beats 1 Wall in 3 s"),
        ("left=tank:9,scout:5&right=tank:9,scout:5&distance=999", "a draw: both armies are destroyed"),
        ("left=scout:500&right=giant:1", "too long to fight out"),
    ]:
        change_query(page, query)
        expect(page.locator("#army-result")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#army-result")).to_contain_text(verdict)


def test_matching_cost_and_finding_the_fewest(page, arena):
    page.goto(f"{arena}?left=scout:1&right=tank:4")
    page.locator("#left-match-metal").click()
    expect(page).to_have_url(re.compile("left=scout:10&right=tank:4$"))
    expect(page.locator("#army-result tr.group").last.locator("td")).to_have_text(["0 of 4", "400", "2,000"])

    page.goto(f"{arena}?left=scout:50&right=tank:1")
    page.locator("#left-fewest").click()
    # Two scouts land 7 + 15 hits by tick 210, and the 20th on tick 180, before the second falls.
    expect(page.locator("#left-status")).to_have_text("The fewest that win on paper: 2.")
    page.locator("#right-search").fill("bird")
    page.keyboard.press("Enter")
    page.locator("#left-fewest").click()
    expect(page.locator("#left-status")).to_contain_text("nothing in this army can harm the enemy's Bird")


def test_mistakes_in_an_army(page, arena):
    page.goto(f"{arena}?left=tank:300,nope:2,scout:201&right=tank:1,000&left_level=9")
    expect(page.locator("#left-error")).to_contain_text("at most 500 units, and this one has 501")
    expect(page.locator("#right-count-0-error")).to_have_text("The most is 500.")
    expect(page.locator("#army-notices p")).to_contain_text(["“nope”", "“9”"])


def test_resizing_keeps_the_typed_mix_and_spares_no_unit(page, disk):
    page.goto(disk + "battle.html?left=armpw:10,armrock:4&right=corak:12")
    for _ in range(2):
        page.locator("#left-match-metal").click()
        expect(page).to_have_url(re.compile("left=armpw:6,armrock:3&"))
    page.locator("#left-fewest").click()
    expect(page.locator("#left-status")).to_contain_text("The fewest that win")
    counts = dict(re.findall(r"(arm\w+):(\d+)", page.url))
    assert list(counts) == ["armpw", "armrock"]
    for spared in (name for name, count in counts.items() if count != "1"):
        fewer = {name: int(count) - (name == spared) for name, count in counts.items()}
        change_query(page, f"left={','.join(f'{name}:{n}' for name, n in fewer.items() if n)}&right=corak:12")
        expect(page.locator("#army-result .verdict")).to_have_text(
            re.compile("^On paper, (12 A.K.s beat|a draw)")
        )
    change_query(page, "left=armpw:1&right=corkrog:9")
    page.locator("#left-match-metal").click()
    expect(page.locator("#left-status")).to_contain_text("at most 500 units: 26,500 metal against 265,401")


def test_the_comparison_leads_with_the_forecast_and_links_here(page, disk, ta):
    page.goto(disk + "index.html?units=corlevlr,armpw")
    lead = page.locator(".forecast")
    expect(lead).to_contain_text(re.compile(r"For the same price, .*\b5 Levelers.*Levelers"))
    page.get_by_role("link", name="Watch the fight").click()
    # 5 × (292 + 1,887 ÷ 60) is 25 × (53 + 697 ÷ 60).
    expect(page).to_have_url(disk + "battle.html?left=corlevlr:5&right=armpw:25&model=forecast")
    expect(page.locator("#army-result .verdict")).to_have_text(
        "25 Peewees have the edge over 5 Levelers (8 in 10)."
    )

    page.locator("#left-fewest").click()
    fewest = next(
        n
        for n in range(1, 99)
        if forecast(ta.roster, {"corlevlr": n}, {"armpw": 25}, kites="either").verdict == "left"
    )
    expect(page.locator("#left-status")).to_have_text(f"The fewest that win 9 times in 10: {fewest}.")
    expect(page.locator("#army-result .verdict")).to_contain_text(f"{fewest} Levelers beat 25 Peewees")
    page.locator("#model").select_option("shots")
    expect(page).to_have_url(disk + f"battle.html?left=corlevlr:{fewest}&right=armpw:25")
    expect(page.locator("#army-result .verdict")).to_contain_text("surviving")


def test_a_new_visit_draws_the_fight(page, disk):
    page.goto(disk + "battle.html")

    def standing():
        return [
            page.locator(f'.ground .{side} .portrait:not([style="opacity: 0;"])').count()
            for side in ("one", "other")
        ]

    page.wait_for_selector(".ground")
    assert standing() == [10, 10]
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_label("Time in the fight")).not_to_have_value("0")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Time in the fight").fill("1000")
    left, right = standing()
    assert (0 < left < 10, right) == (True, 0)


def test_each_calculator_copies_its_own_link(new_page, served):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    for button, field, link in [
        ("army", "#left-count-0", "battle.html?left=armpw:7&right=corak:10&model=forecast"),
        ("quick", "#a-count", "quick.html?a=7,5,35&d=50,16,150"),
    ]:
        page.goto(served + link.partition("?")[0])
        page.wait_for_selector(".verdict")
        page.locator(field).fill("7")
        page.locator(f"#{button}-copy").click()
        expect(page.locator(f"#{button}-copy-status")).to_have_text("Link copied.")
        assert page.evaluate("navigator.clipboard.readText()") == served + link
        page.locator(field).evaluate("(e) => { e.value = 8; e.dispatchEvent(new Event('input')); }")
        expect(page.locator(f"#{button}-copy-status")).to_be_empty()


def test_rows_can_be_reordered_and_matched_by_the_whole_price(page, disk):
    page.goto(disk + "battle.html?left=armpw:1,armrock:1&right=corkrog:1&model=forecast")
    page.get_by_label("Move Rocko forward").click()
    expect(page).to_have_url(re.compile("left=armrock:1,armpw:1&"))
    page.get_by_label("Remove Rocko").click()
    change_query(page, "left=armpw:1&right=corlevlr:10&model=forecast")
    page.locator("#left-match-price").click()
    # 10 × (292 + 1,887 ÷ 60) is 50 × (53 + 697 ÷ 60). By metal alone it would be 55.
    expect(page).to_have_url(re.compile("left=armpw:50&"))


def test_one_model_at_a_time_with_only_its_own_controls(page, disk):
    page.goto(disk + "battle.html?left=armpw:10,armrock:4&right=corak:12&left_level=2&closed=1")
    paper = [page.locator(name) for name in ("#left_level", "#right_fire", "#closed", "p.shots-only")]
    for model, shown, hidden in [("forecast", [], paper), ("shots", paper, [page.locator("#kites")])]:
        page.locator("#model").select_option(model)
        expect(page.locator(".verdict")).to_have_count(1)
        expect(page.locator(".verdict")).to_have_text(re.compile("^On paper" if shown else "^10 Peewees"))
        assert [control.is_visible() for control in shown + hidden] == [c in shown for c in shown + hidden]
        assert ("left_level=2" in page.url) == bool(shown)


def test_kiting_is_told_and_can_be_asked_for(page, game):
    edit(game / "units/all.yaml", "speed: 1", "speed: 9")
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    page.goto(f"{site.as_uri()}/battle.html?left=tank:2&right=scout:40&model=forecast")
    result = page.locator("#army-result")
    expect(result).to_contain_text(
        re.compile("2 Tanks have the edge over 40 Scouts.*Tanks kite the Scouts.*If they stand")
    )
    page.locator("#kites").select_option("none")
    expect(page).to_have_url(re.compile("kites=none"))
    page.reload()
    expect(result.locator(".verdict")).to_contain_text(re.compile("^40 Scouts .* 2 Tanks"))
