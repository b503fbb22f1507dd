"""The reader's choices belong to units, and every link between pages keeps them or says that it does not."""

import re
from itertools import pairwise, permutations
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from browser.waiting import wait_for_answer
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


def follow_menu(page, file):
    link = page.locator(f"nav a[href*='{file}']")
    if not link.is_visible():
        page.locator("nav summary").click()
    link.click()
    page.wait_for_url(f"**/{file}*")
    # Compare adds the sizes of its armies once it has their stats.
    if file == "index.html":
        wait_for_answer(page, "#comparison")


def keys_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_every_choice_survives_the_menu_between_every_pair_of_pages(page, site):
    query = (
        "left=knight:6,archer:3&right=guard:5,peasant:2&left_mix=10:4&distance=9&shore=1&closed=1&left_fire=spread"
        "&command=0&kites=right&left_upgrades=forging&right_upgrades=fletching&edit=archer:hit_points:90&v=7"
        "&budget=900&cost=gold&my_side=north&enemy_side=south&max_level=2&without=peasant&towers=1"
    )
    page.goto(f"{site}battle.html?{query}")
    # Each of these has an address of its own kind. All other pages are like the list of units.
    kinds = ["battle.html", "index.html", "counter.html", "guide.html", "units.html"]
    route = [kinds[(step * stride) % 5] for stride in range(1, 5) for step in range(1, 6)]
    assert set(pairwise([kinds[0], *route])) == set(permutations(kinds, 2))
    for file in [*route, "tables.html", "balance.html", "quick.html", "forecast.html", "units.html"]:
        follow_menu(page, file)
        if file == "battle.html":
            assert keys_of(page) == dict(parse_qsl(query))
    page.get_by_role("link", name="Knight").click()
    expect(page.locator("#my-side")).to_have_value("north")
    expect(page.locator("#matchups")).not_to_have_attribute("open", "")
    follow_menu(page, "battle.html")
    assert keys_of(page) == dict(parse_qsl(query))


def test_kiting_and_command_weapons_go_from_compare_to_battle(page, disk):
    page.goto(f"{disk}index.html?units=armcom,corak")
    page.locator("#kites").uncheck()
    page.locator("#command").uncheck()
    follow_menu(page, "battle.html")
    expect(page.locator("#kites")).to_have_value("none")
    expect(page.locator("#command")).not_to_be_checked()


def test_your_upgrades_and_a_shared_side_go_from_counter_to_compare_and_back(page, site):
    page.goto(f"{site}counter.html?enemy=archer:7&side=south&upgrades=forging&enemy_upgrades=fletching")
    follow_menu(page, "index.html")
    expect(page.locator("#left_upgrades summary")).to_have_text("Archer upgrades: 1")
    add(page, "knight")
    expect(page.locator("#right_upgrades summary")).to_have_text("Knight upgrades: 1")
    follow_menu(page, "counter.html")
    expect(page.locator("#side")).to_have_value("south")


def test_four_units_come_back_from_the_battle(page, site):
    page.goto(f"{site}index.html?units=knight,archer,guard,peasant")
    page.wait_for_selector("#head-to-head")
    follow_menu(page, "battle.html")
    follow_menu(page, "index.html")
    expect(page.locator("#chosen a")).to_have_text(["Knight", "Archer", "Guard", "Peasant"])


def test_a_mix_survives_a_reload(page, disk):
    page.goto(f"{disk}battle.html?left=armpw:10,armrock:4&right=corak:2&model=forecast")
    page.locator("#left-match-price").click()
    expect(page).to_have_url(re.compile("left=armpw:1,armrock:1&"))
    page.reload()
    page.locator("#right-count-0").fill("200")
    page.locator("#left-match-price").click()
    peewees, rockos = (int(page.locator(f"#left-count-{at}").input_value()) for at in range(2))
    assert peewees / rockos == pytest.approx(10 / 4, abs=0.1)


def test_what_beats_a_unit_follows_each_edit(page, site):
    page.goto(f"{site}index.html?units=knight")
    for points in ("150", "175"):
        page.get_by_label("Hit points of Knight", exact=True).fill(points)
    page.get_by_role("link", name="What beats Knight?").click()
    expect(page.locator("#what-if")).to_contain_text("175, not 100")


def test_the_best_armys_fight_has_both_armies_edited(page, site):
    page.goto(f"{site}counter.html?enemy=knight:20&without=archer,guard,peasant&edit=knight:hit_points:1000")
    page.get_by_text("Watch the fight").first.click()
    expect(page.locator("#army-result .verdict")).to_have_text(re.compile(r"(Knights \(what-if\).*){2}"))


@pytest.mark.parametrize("file", ["guide.html", "balance.html", "unit/knight.html"])
def test_a_page_of_the_latest_version_says_so(page, site, file):
    page.goto(f"{site}{file}?v=1.0&edit=knight:speed:1")
    expect(page.locator("#unused-choices")).to_contain_text(
        "shows the latest version, not version 1.0. The results here leave out your what-if."
    )
    page.goto(site + file)
    expect(page.locator("#unused-choices")).to_have_count(0)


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


def test_an_even_fight_of_many_types_names_neither_army(page, site):
    army = "knight:5,guard:3,peasant:2"
    page.goto(f"{site}battle.html?left={army}&right={army}&model=forecast")
    expect(page.locator("#army-result .verdict")).to_have_text("The fight is even.")
