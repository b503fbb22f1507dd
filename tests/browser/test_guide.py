"""The guide to a whole side."""

from playwright.sync_api import expect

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
    assert len(rows) > 20
    assert set(rows) <= named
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
    expect(page.locator("#overview")).to_contain_text("Anti-horse, like Pike, mostly beats fast melee")
    expect(
        page.locator(".guide tr", has=page.locator("th", has_text="Rider")).locator("td a")
    ).to_contain_text(["Pike"])
