"""Pages say what is so, and can be read."""

import re

import pytest
from playwright.sync_api import expect

from support import edit, matchups, parsed, text_of


def test_what_has_no_forecast_is_still_answered_and_says_so(page, disk, ta_site):
    for name in ("corsilo", "corroach"):
        assert "Can kill it" in text_of(parsed(ta_site / f"unit/{name}.html"))
    page.goto(f"{disk}battle.html?left=armroy:5&right=corsub:2&model=forecast")
    page.locator("#left-fewest").click()
    expect(page.locator("#left-status")).to_contain_text("No forecast")
    page.goto(f"{disk}index.html?units=armsub,corsub,corshark")
    expect(page.locator(".verdict").first).to_have_text("None of these fights has a forecast.")


def test_the_fewest_keep_the_typed_mix(page, disk):
    page.goto(f"{disk}battle.html?left=armjeth:10,armpw:10&right=corape:10&model=forecast")
    page.locator("#left-fewest").click()
    expect(page.locator("#left-status")).to_contain_text("The fewest that win")
    counts = [int(page.locator(f"#left-count-{at}").input_value()) for at in (0, 1)]
    assert abs(counts[0] - counts[1]) <= 1


def drawn(page, disk, armies):
    """At the start and at the end: for each army, its edge, and how much of it stands."""
    page.goto(f"{disk}battle.html?{armies}&model=forecast")
    script = """(all) => all.map((group) => [
      parseFloat(group.style.getPropertyValue("--from-middle")),
      [...group.firstChild.children].reduce((sum, icon) => sum + Number(icon.style.opacity), 0),
      group.style.opacity,
    ])"""
    page.wait_for_selector(".ground")
    start = page.eval_on_selector_all(".ground > div > div", script)
    page.get_by_label("Time in the fight").fill("1000")
    return start, page.eval_on_selector_all(".ground > div > div", script)


def test_the_drawing_agrees_with_the_text(page, disk):
    _, (ours, theirs) = drawn(page, disk, "left=armpw:20&right=corak:12&kites=none")
    expect(page.locator("#army-result")).to_contain_text(f"About {round(ours[1])} Peewees left")
    assert theirs[1:] == [0, "0"]
    (giant, _), _ = drawn(page, disk, "left=corkrog:1&right=armpw:100")
    assert giant[1] == 1
    (start, _), (end, _) = drawn(page, disk, "left=armrock:16&right=corthud:14&kites=left")
    expect(page.locator("#army-result")).to_contain_text(" kite")
    assert end[0] > start[0] + 5


def test_a_bombers_pass_is_in_view(page, disk):
    page.goto(f"{disk}index.html?units=armthund,corllt")
    expect(page.locator(".forecast")).to_contain_text(
        "in a single pass. Each drops 3 bombs a pass, by our estimate."
    )


def test_a_stat_says_what_a_fight_makes_of_it(page, disk):
    page.goto(f"{disk}index.html?units=corak,armpw&edit=armpw:speed:-0.166667")
    expect(page.get_by_role("row", name=re.compile("^Reload time"))).to_contain_text("0.833 in whole ticks")
    expect(page.get_by_label("Speed of Peewee", exact=True)).to_have_value("-5")


def test_a_damage_that_cannot_count_is_not_offered(page, game):
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 30\n  damage_against: {light: 90}")
    edit(game / "units/all.yaml", "speed: 2", "speed: 2\n  armor: light")
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    page.goto(f"{site.as_uri()}/index.html?units=tank,scout")
    expect(page.get_by_role("row", name=re.compile("^Damage against Scout"))).to_be_visible()
    expect(page.locator("td", has=page.get_by_label("Damage of Tank", exact=True))).to_contain_text(
        "Not against"
    )


@pytest.mark.parametrize(("typed", "first"), [("llt", "L.L.T."), ("subs", "submarine")])
def test_search_leads_with_what_players_mean(page, disk, typed, first):
    page.goto(f"{disk}index.html")
    page.locator("#search").fill(typed)
    expect(page.get_by_role("option").first).to_contain_text(first, ignore_case=True)
    expect(page.get_by_role("option").first).not_to_contain_text("builder")


def test_the_quick_battle_stays_still_while_a_field_is_empty(page, disk):
    page.goto(f"{disk}quick.html")
    height = page.locator("#quick-result").bounding_box()["height"]
    page.locator("#a-count").fill("")
    assert page.locator("#quick-result").bounding_box()["height"] == pytest.approx(height, abs=1)


def test_fair_units_sort_together(page, disk):
    page.goto(f"{disk}balance.html?sort=difference")
    expect(page.locator("th[aria-sort]")).to_have_count(1)
    verdicts = page.locator("#sortable td:last-child").all_inner_texts()
    steps = [("too expensive" in verdict) - ("too cheap" in verdict) for verdict in verdicts]
    assert steps == sorted(steps) and len(set(steps)) == 3


@pytest.mark.parametrize(
    ("width", "address", "part"),
    [
        (1280, "balance.html", "section .scroll"),
        (1280, "battle.html?left=armpw:30,armrock:9&right=corak:12&model=forecast", "#army-result .scroll"),
        (1280, "battle.html?left=armpw:30,armrock:9&right=corak:12", "#army-result .scroll"),
        (360, "index.html?units=armpw&edit=armpw:hit_points:900", "#turned[aria-busy=false]"),
    ],
)
def test_nothing_is_cut_off(new_page, disk, width, address, part):
    page = new_page(viewport={"width": width, "height": 800})
    page.goto(disk + address)
    page.wait_for_selector(part, state="attached")
    page.evaluate("document.querySelectorAll('#army-result details').forEach((fold) => (fold.open = true))")
    assert (
        page.eval_on_selector_all(part, "(all) => all.filter((e) => e.scrollWidth > e.clientWidth + 1)") == []
    )


def test_a_heat_map_shows_four_columns_on_a_phone(new_page, disk):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{disk}tables/arm.core.forecast.html")
    box = page.locator("#heat-map thead th").nth(3).bounding_box()
    assert box["x"] + box["width"] <= 362


def test_hit_points_left_have_two_decimals_at_most(page, game):
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 200.066")
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    page.goto(f"{site.as_uri()}/index.html?units=tank,scout")
    expect(page.locator(".pair")).to_contain_text("Tank wins in 3 s with 130.07 hit points left.")


def test_the_odds_bar_shows_the_left_sides_chance(page, disk):
    page.goto(f"{disk}battle.html?left=armpw:1&right=corak:30&model=forecast")
    expect(page.get_by_label("Odds of a win for 1 Peewee: under 1 in 10")).to_have_attribute(
        "value", re.compile(r"0\.0")
    )


def test_the_fewest_that_win_are_the_first_that_the_headline_says_win(page, disk):
    address = f"{disk}battle.html?model=forecast&right=armpw:10,armrock:4&left=corak:"
    page.goto(f"{address}1")
    page.locator("#left-fewest").click()
    status = page.locator("#left-status")
    expect(status).to_contain_text("The fewest that win 9 times in 10: ")
    fewest = int(re.search(r": (\d+)", status.inner_text())[1])
    expect(page.locator("#army-result .verdict")).to_contain_text(f"{fewest} A.K.s beat ")
    page.goto(f"{address}{fewest - 1}")
    expect(page.locator("#army-result .verdict")).to_contain_text(f"{fewest - 1} A.K.s have the edge")
