"""Nothing gets in the reader's way: what they look at stays in sight, and what they type in stays still."""

import re

import pytest
from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 720}
TABLET = {"width": 900, "height": 720}
PHONE = {"width": 360, "height": 640}
THREE_A_SIDE = "battle.html?left=armpw:10,armrock:4,armham:5&right=corak:4,corstorm:2,corthud:1"
AFTER_NEXT_PAINT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def top_of(page, field):
    page.evaluate(AFTER_NEXT_PAINT)
    return field.bounding_box()["y"]


@pytest.mark.parametrize(
    ("screen", "verdict"),
    [(LAPTOP, "#army-result .verdict"), (TABLET, "#army-glance"), (PHONE, "#army-glance")],
)
def test_a_battles_verdict_stays_in_sight_and_its_fields_stay_still(new_page, disk, screen, verdict):
    page = new_page(viewport=screen)
    page.goto(f"{disk}{THREE_A_SIDE}&model=forecast")
    page.wait_for_selector(".verdict")
    field = page.locator("#left-count-0")
    field.click()
    # Low on the screen, the page has too little scroll to make up for a result that shrinks.
    field.evaluate("(field) => field.scrollIntoView({ block: 'end' })")
    top = top_of(page, field)
    for count in ("", "9"):
        field.fill(count)
        expect(page.locator(".verdict")).to_have_count(len(count))
        assert top_of(page, field) == pytest.approx(top, abs=2)
    for control in ("#right-count-2", "#kites"):
        page.locator(control).focus()
        expect(page.locator(verdict)).to_be_in_viewport(ratio=0.99)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(verdict)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_stat_stays_still_under_an_open_list_of_changes(new_page, disk, screen):
    page = new_page(viewport=screen)
    page.goto(f"{disk}index.html?units=armpw,corlevlr")
    page.locator("#make-even > summary").click()
    page.wait_for_selector("#make-even button")
    field = page.get_by_label("Hit points of Peewee", exact=True)
    field.click()
    top = top_of(page, field)
    for points in ("2", "251"):
        field.fill(points)
        assert top_of(page, field) == pytest.approx(top, abs=2)
    page.wait_for_selector("#make-even button")
    assert top_of(page, field) == pytest.approx(top, abs=2)


@pytest.mark.parametrize("model", ["forecast", "shots"])
def test_a_headline_of_many_types_names_the_armies(page, disk, model):
    page.goto(f"{disk}{THREE_A_SIDE}&model={model}")
    expect(page.locator(".verdict")).to_have_text(
        re.compile("^(On paper, t|T)he left army .*beats the right army")
    )


def test_the_vs_prompt_shows_while_one_unit_is_chosen(new_page, disk):
    page = new_page(viewport=PHONE)
    page.goto(f"{disk}index.html")
    prompt = page.locator("#gallery .glance")
    page.get_by_label("vs: compare Peewee").click()
    page.locator(".tabs").get_by_role("button", name="Core").click()
    expect(prompt).to_contain_text("Peewee vs …")
    expect(prompt).to_be_in_viewport()
    page.go_back()
    expect(prompt).to_be_hidden()


def test_a_search_takes_a_whole_matchup_and_no_unit_twice(page, disk):
    page.goto(f"{disk}index.html?units=armflash")
    page.get_by_role("button", name="Against itself").click()
    expect(page.locator("#chosen a")).to_have_text(["Flash", "Flash"])
    for typed, option in [("peewee vs ak", "Peewee vs A.K."), ("peewee", "Already chosen")]:
        page.locator("#search").fill(typed)
        expect(page.get_by_role("option").first).to_contain_text(option)
        page.keyboard.press("Enter")
        expect(page.locator("#chosen a")).to_have_text(["Peewee", "A.K."])
    expect(page.locator("#search-status")).to_have_text("Peewee is already chosen.")


def test_the_list_of_units_can_leave_out_buildings(page, disk):
    names = ["armpw", "armpeep", "armllt"]  # A soldier, an unarmed scout and a tower.
    for show, kept in [("mobile", ["armpw", "armpeep"]), ("fighters", ["armpw"]), ("buildings", ["armllt"])]:
        page.goto(f"{disk}units.html?show={show}")
        assert [name for name in names if page.locator(f"a[href='unit/{name}.html']").is_visible()] == kept
    page.goto(f"{disk}units.html?q=level 1 peewee")
    expect(page.locator("tbody tr:visible th a")).to_have_text(["Peewee"])


@pytest.mark.parametrize(
    ("system", "chosen", "background"),
    [
        ("light", "", "rgb(244, 245, 247)"),
        ("dark", "", "rgb(16, 19, 24)"),
        ("light", "dark", "rgb(16, 19, 24)"),
        ("dark", "light", "rgb(244, 245, 247)"),
    ],
)
def test_every_theme_prints_black_on_white_with_icons_and_no_menu(page, disk, system, chosen, background):
    page.emulate_media(color_scheme=system)
    page.goto(f"{disk}guide.html")
    page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", chosen)
    expect(page.locator("body")).to_have_css("background-color", background)
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("nav")).to_be_hidden()
    name = page.locator("#guide .u").first
    expect(name).to_have_css("color", "rgb(0, 0, 0)")
    expect(name).to_have_css("print-color-adjust", "exact")


def test_colours_need_no_recent_safari(ta_site):
    assert "light-dark(" not in (ta_site / "assets/site.css").read_text(encoding="utf-8")
