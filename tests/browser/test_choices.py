"""The reader's choices belong to units, and every link between pages keeps them or says that it does not."""

import re

import pytest
from playwright.sync_api import expect

from support import matchups
from upgraded_game import write_upgraded_game


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("choices")
    matchups("build", write_upgraded_game(folder / "data"), "-o", folder / "site")
    return f"{(folder / 'site').as_uri()}/"


def add(page, name):
    page.locator("#search").fill(name)
    page.keyboard.press("Enter")


def test_upgrades_stay_with_their_unit_and_clear_takes_all(page, site):
    page.goto(f"{site}index.html?units=archer,knight&right_upgrades=forging&edit=knight:hit_points:150")
    page.get_by_label("Remove Archer").click()
    add(page, "peasant")
    expect(page).to_have_url(re.compile(r"units=knight,peasant&edit=[^&]*&left_upgrades=forging$"))
    page.locator("#search").fill("knight")
    expect(page.get_by_role("option").first).to_contain_text("Already chosen")
    page.keyboard.press("Escape")
    page.locator("#clear").click()
    expect(page).to_have_url(f"{site}index.html?units=")


def test_the_menu_carries_them_from_page_to_page(page, site):
    page.goto(f"{site}index.html?units=knight,archer&left_upgrades=forging&edit=archer:hit_points:90")
    expect(page.locator("#what-if")).to_contain_text("Other pages show the game as it is.")
    page.locator("nav").get_by_role("link", name="Battle").click()
    expect(page.locator("#army-result .verdict")).to_contain_text(
        re.compile(r"25 Archers \(what-if\) .* 10 Upgraded Knights")
    )
    page.locator("nav").get_by_role("link", name="Counter").click()
    expect(page.locator("#advice")).to_contain_text("Against 25 Archers (what-if)")
    expect(page.locator("#upgrades summary")).to_have_text("Your upgrades: 1")


def test_what_beats_an_edited_unit(page, site):
    page.goto(f"{site}index.html?units=knight&left_upgrades=forging&edit=knight:hit_points:150")
    page.get_by_role("link", name="What beats Knight?").click()
    expect(page.locator("#advice")).to_contain_text("Against 10 Upgraded Knights (what-if)")


def test_what_an_edit_turns_counts_the_upgrades(page, site):
    page.goto(f"{site}index.html?units=knight&left_upgrades=forging&edit=knight:hit_points:1")
    expect(page.locator("#turned a").first).to_have_attribute("href", re.compile("left_upgrades=forging"))


def test_an_edited_unit_fights_the_original(page, disk):
    page.goto(f"{disk}index.html?units=armpw,armpw&edit=armpw:hit_points:500")
    expect(page.locator(".verdict")).to_contain_text("Peewees (what-if) beat 24 Peewees")
    expect(page.get_by_role("row", name=re.compile("^Hit points")).locator("td").last).to_have_text("250")
    said = matchups("compare", "armpw", "armpw", "--edit", "armpw:hit_points:500").output
    assert "24 Edited Peewees beat 24 Peewees" in said


def test_back_keeps_the_tab_and_a_double_click_adds_once(page, disk):
    page.goto(f"{disk}index.html")
    page.locator(".tabs").get_by_role("button", name="Core").click()
    page.locator("#gallery a[href$='corak.html']").click()
    page.go_back()
    page.get_by_label("vs: compare A.K.").dblclick()
    expect(page).to_have_url(re.compile("units=corak$"))


@pytest.mark.parametrize(
    ("address", "part"),
    [
        ("units.html?side=core&sort=-top-range", "th[aria-sort]"),
        ("unit/armpw.html?side=core&sort=-dies", "th[aria-sort]"),
        ("tables/arm.core.forecast.html?row_kind=kbot&column_kind=kbot", "#heat-map tbody tr:visible th"),
    ],
)
def test_a_shared_view_opens_on_its_table_on_a_phone(new_page, disk, address, part):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(disk + address)
    expect(page.locator(part).first).to_be_in_viewport(ratio=0.9)


def test_a_choice_of_side_clears_the_other_sides_factories(page, disk):
    page.goto(f"{disk}counter.html?enemy=armflash:20&side=arm&built_by=corvp")
    expect(page.locator(".suggestion").first).to_contain_text("Arm")


def test_the_menu_carries_a_plain_pair_at_equal_price(page, disk):
    page.goto(f"{disk}index.html?units=armpw,corlevlr")
    page.locator("nav").get_by_role("link", name="Battle").click()
    expect(page.locator("#army-result .verdict")).to_contain_text("25 Peewees have the edge over 5 Levelers")
