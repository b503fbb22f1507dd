"""The guide to a whole side."""

from pathlib import Path

from playwright.sync_api import expect

from matchups.roles import roles_of
from support import matchups, read_csv, write_files


def test_a_side_against_another_at_one_level(new_page, disk, ta, ta_site):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto(f"{disk}index.html")
    page.get_by_role("link", name="guide", exact=True).click()
    page.select_option("#side", "core")
    page.select_option("#enemy", "arm")
    page.select_option("#level", "1")
    assert page.url.endswith("guide.html?side=core&enemy=arm&level=1")
    rows = page.eval_on_selector_all(
        ".guide td a[href^=battle]", "(all) => all.map((a) => a.search.split('&my_side')[0])"
    )
    named = {
        f"?left={row['answer']}:{row['answer_count']}&right={row['unit']}:{row['unit_count']}&model=forecast"
        for row in read_csv(ta_site / "export/answers.csv")
        if row["side"] == "Core" and ta.roster.units[row["unit"]].side == "Arm"
        if max(ta.roster.levels[row[key]] for key in ("unit", "answer")) <= 1
    }
    assert len(rows) > 10
    assert {row.removesuffix("&kites=none") for row in rows} <= named
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.go_back()
    expect(page.locator(".guide")).to_have_count(3)
    page.locator(".guide td a").first.click()
    expect(page.locator(".verdict")).to_contain_text(" beat")


def test_a_game_with_no_sides_has_one_guide_and_its_roles(page, tmp_path):
    sheet = "name,hp,damage,reload,range,speed_per_second,gold,tags,bonus.horse\n"
    sheet += (
        "Pike,100,5,1,1,1,10,,30\nRider,200,10,1,1,3,10,horse,\nSword,100,12,1,1,1,10,,\nBow,50,5,1,9,1,10,,"
    )
    matchups("build", write_files(tmp_path, {"u.csv": sheet}) / "u.csv", "-o", tmp_path / "site")
    page.goto((tmp_path / "site/guide.html").as_uri())
    expect(page.locator("select")).to_have_count(0)
    expect(page.locator("#overview")).to_contain_text(
        "Against fast melee units such as their Rider, build anti-horse units such as your Pike."
    )
    expect(
        page.locator(".guide tr", has=page.locator("th", has_text="Rider")).locator("td a")
    ).to_contain_text(["Pike"])


def test_the_opening_lines_and_the_rows_are_of_the_chosen_sides(page, disk, ta):
    units = ta.roster.units
    for ours, theirs in [("Core", "Arm"), ("Arm", "Core")]:
        page.goto(f"{disk}guide.html?side={ours}&enemy={theirs}")
        links = page.eval_on_selector_all("#overview a", "(all) => all.map((a) => a.pathname)")
        sides = [units[Path(link).stem].side for link in links]
        assert sides
        assert sides == [theirs, ours] * (len(sides) // 2)
        rows = page.eval_on_selector_all(".guide th a", "(all) => all.map((a) => a.pathname)")
        assert "anti-air" not in {roles_of(ta.roster)[Path(link).stem] for link in rows}


def test_the_key_comes_first_and_print_stays_put_after_copying(page, disk):
    page.goto(f"{disk}guide.html")
    assert page.locator("#key").bounding_box()["y"] < page.locator("#guide").bounding_box()["y"]
    page.locator("#print").scroll_into_view_if_needed()
    before = page.locator("#print").evaluate("(button) => [button.offsetLeft, button.offsetTop]")
    page.click("#copy")
    expect(page.locator("#copy-status")).not_to_be_empty()
    assert page.locator("#print").evaluate("(button) => [button.offsetLeft, button.offsetTop]") == before


def test_a_long_heading_of_counters_fits_a_phone(new_page, tmp_path):
    sheet = "name,hp,damage,reload,range,gold\nRoyal Mounted Crossbowman,100,5,1,1,10\nPike,100,9,1,1,10\n"
    matchups("build", write_files(tmp_path, {"u.csv": sheet}) / "u.csv", "-o", tmp_path / "site")
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto((tmp_path / "site/unit/royal-mounted-crossbowman.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
