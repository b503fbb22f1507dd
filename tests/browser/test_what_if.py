"""Upgrades and changed stats in the page. tests/upgrades has the sums."""

import re

import pytest
from playwright.sync_api import expect

from matchups.loader import load_game
from support import edit, matchups, write_files
from upgraded_game import write_upgraded_game


@pytest.fixture(scope="module")
def levy(tmp_path_factory):
    """In the kept version, a Knight has 80 hit points and Forging adds 6."""
    folder = tmp_path_factory.mktemp("levy")
    edit(write_upgraded_game(folder / "1.0") / "units/all.yaml", "hit_points: 100", "hit_points: 80")
    edit(folder / "1.0/upgrades/all.yaml", "damage: 1}", "damage: 6}")
    matchups("build", write_upgraded_game(folder / "data"), "--keep", folder / "1.0", "-o", folder / "site")
    return folder


@pytest.fixture
def visit(new_page, levy):
    page = new_page(viewport={"width": 360, "height": 640})

    def go(address):
        page.goto(f"{(levy / 'site').as_uri()}/{address}")
        return page

    return go


def test_a_knight_with_upgrades_fights_one_without(visit):
    page = visit("index.html?units=knight,knight")
    page.locator("#left_upgrades summary").press("Enter")
    expect(page.locator("#left_upgrades label")).to_contain_text(
        ["Forging", "Iron Casting", "Barding", "Hardy"]
    )
    page.locator("#left_upgrades").get_by_label("Iron Casting").press("Space")
    expect(page).to_have_url(re.compile("left_upgrades=forging,casting$"))
    expect(page.locator("#left_upgrades").get_by_label("Iron Casting")).to_be_focused()
    expect(page.locator(".pair")).to_contain_text("Upgraded Knight wins in 14 s with 46 hit points left")
    page.get_by_text("Watch the fight").click()
    expect(page.locator("#army-result .verdict")).to_contain_text("24 Upgraded Knights beat 22")
    page.locator("#right_upgrades summary").click()
    page.locator("#right_upgrades").get_by_text("All up to level 2").click()
    expect(page).to_have_url(re.compile("right_upgrades=forging,casting$"))
    page.locator("#right_upgrades").get_by_label("Forging").uncheck()
    expect(page).to_have_url(re.compile("left_upgrades=forging,casting$"))


def test_the_working_names_a_sides_bonus(visit):
    page = visit("index.html?units=peasant,guard&right_upgrades=nope")
    page.get_by_text("Peasant kills Guard").click()
    expect(page.locator(".paper")).to_contain_text("Guard always has Hardy Folk: +20% hit points.")
    expect(page.locator("#notices")).to_contain_text("No upgrade is called “nope”")


def test_the_best_army_has_both_sides_upgrades(visit):
    page = visit("counter.html?enemy=knight:10&without=archer,guard&upgrades=casting&enemy_upgrades=barding")
    expect(page.locator(".suggestion .verdict").first).to_contain_text("Upgraded Knights")
    page.get_by_text("Watch the fight").first.click()
    expect(page).to_have_url(re.compile("left_upgrades=forging,casting&right_upgrades=barding"))


def test_a_stat_is_changed_shared_saved_and_undone(visit, levy):
    page = visit("index.html?units=archer,peasant")
    field = page.get_by_label("Damage of Archer", exact=True)
    field.scroll_into_view_if_needed()
    field.select_text()
    top = field.bounding_box()["y"]
    page.keyboard.type("25")
    assert field.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(page).to_have_url(re.compile("edit=archer:damage:25$"))
    expect(page.locator(".pair")).to_contain_text("Archer (what-if) kills Peasant First shot 1 hit")
    expect(page.locator("td.edited")).to_contain_text("↺ 4")
    expect(page.locator("#turned")).to_contain_text("One on one, it now draws against Guard, Knight")
    page.reload()
    expect(page).to_have_title(re.compile("^What if: "))
    expect(page.locator("#what-if")).to_contain_text("not the real game.Archer: damage 25, not 4")
    with page.expect_download() as download:
        page.get_by_text("Save as a patch").click()
    patch = write_files(levy / "patch", {"game.yaml": download.value.path().read_bytes()})
    units = load_game(patch).roster.units
    assert (units["archer"].weapons[0].damage, units["guard"].weapons[1].damage) == (25, 4)
    page.get_by_text("Watch the fight").click()
    expect(page.locator("#army-result .verdict")).to_contain_text("Archers (what-if) easily beat")
    page.get_by_role("link", name="Counter").click()
    expect(page.locator("#what-if")).to_contain_text("damage 25, not 4")
    page.get_by_text("Undo all").click()
    expect(page.locator("#what-if")).to_be_empty()
    assert "edit" not in page.url


def test_a_bad_value_gets_a_message_and_the_rest_shows(visit):
    page = visit(
        "index.html?units=knight,archer&edit=knight:hit_points:-5,archer:hit_points:10,archer:charm:1,elf:speed:1"
    )
    expect(page.get_by_label("Hit points of Knight", exact=True)).to_have_accessible_description(
        "It cannot be negative."
    )
    expect(page.locator("#what-if")).to_contain_text(
        re.compile("no stat called “charm”.*No unit is called “elf”")
    )
    expect(page.locator(".pair")).to_contain_text("Knight kills Archer (what-if) First shot")
    page.get_by_label("Speed of Knight", exact=True).fill("5")
    expect(page).to_have_url(re.compile("knight:speed:0.5$"))
    page.get_by_label("Undo Hit points of Archer: back").click()
    expect(page.locator(".pair")).to_contain_text("kills Archer 4 s 3 hits")


def test_both_work_with_a_pinned_version(visit):
    page = visit("index.html?units=knight,knight&right_upgrades=forging&edit=knight:defense:0&v=1.0&both=1")
    # 80 by 16s then, and 100 by 11s now.
    expect(page.locator("#comparison .paper summary").nth(1)).to_contain_text("5 hits")
    expect(page.locator("#latest .paper summary").nth(1)).to_contain_text("10 hits")
