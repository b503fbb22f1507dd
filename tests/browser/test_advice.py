"""A player's questions, on a phone."""

import pytest
from playwright.sync_api import expect

from browser.waiting import wait_for_answer
from support import matchups, write_sea_game

QUESTIONS = "armflash armsam corrl armbrawl corkrog armcom corcan armllt armroy armfido"


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True)


def test_ten_questions_take_at_most_three_taps(phone, served):
    for unit in QUESTIONS.split():
        phone.goto(f"{served}unit/{unit}.html")
        expect(phone.locator("#bars")).to_be_in_viewport(ratio=1)
        phone.get_by_text("Best army against").tap()
        wait_for_answer(phone, "#advice")
        expect(phone.locator(".suggestion").first).to_be_in_viewport()
        army = phone.locator(".suggestion .verdict a").first.inner_text()
        phone.get_by_text("Watch the fight").first.tap()
        wait_for_answer(phone, "#army-result")
        expect(phone.locator("#army-result .verdict")).to_contain_text(army)
        expect(phone.locator("#army-result .verdict")).to_be_in_viewport(ratio=1)


def test_my_side_is_remembered_but_does_not_change_a_shared_link(phone, served):
    phone.goto(f"{served}unit/armflash.html")
    phone.select_option("#my-side", "core")
    phone.goto(f"{served}unit/armsam.html")
    expect(phone.locator("#answers section:visible")).to_have_attribute("data-side", "core")
    phone.get_by_text("Best army against").tap()
    expect(phone.locator("#side")).to_have_value("core")
    assert phone.url.endswith("side=core")
    phone.goto(f"{served}counter.html?enemy=armsam:20")
    expect(phone.locator("#side")).to_have_value("")


def test_the_address_holds_the_question(page, served):
    page.goto(f"{served}counter.html?enemy=armflash:10&side=core&built_by=corlab&without=corak&budget=900")
    expect(page.locator("#advice")).to_contain_text("for up to 900")
    names = page.locator(".suggestion .verdict a").evaluate_all(
        "all => all.map((a) => a.getAttribute('href'))"
    )
    assert {name[5:-5] for name in names} <= {"corstorm", "corthud", "corcrash"}
    page.fill("#budget", "soon")
    expect(page.locator(".suggestion")).to_have_count(0)


def test_ships_answer_ships(page, tmp_path):
    matchups("build", write_sea_game(tmp_path / "game"), "-o", tmp_path / "site")
    page.goto(f"{(tmp_path / 'site').as_uri()}/counter.html?enemy=boat:6&side=red")
    expect(page.locator(".suggestion .verdict").first).to_have_text("6 Ships")
