import gzip
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import contents, edit, matchups

PEEWEE_WINS = "Peewee wins in 4.6 s with 70 hit points left."


def opened(page, label):
    """The working of this row of the first pair."""
    row = page.locator(".paper > details", has=page.get_by_text(label, exact=True)).first
    row.locator("summary").click()
    return row


def chosen(page):
    return page.locator("#chosen a")


@pytest.mark.parametrize("where", ["disk", "served"])
def test_a_whole_visit(page, request, where):
    base = request.getfixturevalue(where)
    page.goto(base + "index.html?units=armpw,corak")
    for text in (
        PEEWEE_WINS,
        "Peewee ×1.36",
        "Peewee ×1.28",
        "kills A.K. 4.5 s 34 hits",
        "Peewee 6.7 s 9 hits",
    ):
        expect(page.locator("#head-to-head")).to_contain_text(text)
    expect(opened(page, "One on one")).to_contain_text(re.compile("Both reach 180.*Peewee: 250 → 70"))
    expect(page.locator("#comparison .verdict")).to_have_count(1)
    expect(page.get_by_label("Build time of A.K.", exact=True)).to_have_value("1,523")

    page.get_by_label("Add a unit", exact=True).fill("commander")
    expect(page.get_by_role("option").nth(1)).to_contain_text("Commander (Core)")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(base + "index.html?units=armpw,corak,corcom")
    expect(page.locator(".pair")).to_have_count(3)
    page.get_by_label("Remove A.K.").click()
    page.reload()
    expect(chosen(page)).to_have_text(["Peewee", "Commander (Core)"])
    page.go_back()
    expect(page.locator(".pair")).to_have_count(3)
    page.go_back()
    expect(page.locator(".pair")).to_have_count(1)
    page.go_forward()
    expect(chosen(page)).to_have_count(3)

    expect(page.locator("#time-to-kill tbody tr").first).to_contain_text("4.2 s 32 hits")

    page.locator("#tables summary").first.click()
    page.locator("#tables tbody td").nth(1).click()
    expect(chosen(page)).to_have_text(["Peewee", "Storm"])


def test_by_touch_on_a_phone(new_page, disk):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(disk + "index.html")
    for name in ("Peewee", "A.K."):
        page.get_by_role("button", name="Core" if name == "A.K." else "Arm", exact=True).tap()
        page.get_by_label(f"vs: compare {name}").tap()
    expect(page.locator("#head-to-head")).to_contain_text(PEEWEE_WINS)
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    assert page.locator("#side-by-side .scroll").evaluate("(e) => e.scrollWidth - e.clientWidth") == 0
    page.locator("#search").fill("half a nam")
    page.get_by_role("button", name="Clear").tap()
    expect(page.locator("#search")).to_have_value("")
    for name in ("krog", "zeuss", "peewee", "ak", "flash"):
        page.locator("#search").tap()
        page.keyboard.type(name)
        page.get_by_role("option").first.tap()
    expect(chosen(page)).to_have_text(["Krogoth", "Zeus", "Peewee", "A.K."])
    expect(page.locator("#notices")).to_contain_text("Remove one to add Flash")


def test_command_weapons_and_the_working(page, disk):
    page.goto(disk + "index.html?units=corkrog,armcom")
    expect(page.locator("#head-to-head")).to_contain_text("Draw: both are destroyed on the first shot.*")
    expect(opened(page, "One on one")).to_contain_text("fires only on the player's order")
    page.get_by_label("fired on command").uncheck()
    expect(page).to_have_url(re.compile("units=corkrog,armcom&command=0$"))
    page.reload()
    expect(page.locator("#head-to-head")).to_contain_text(
        "Krogoth wins on the first shot with 29,858 hit points left."
    )
    working = opened(page, "6 min 55 s")
    expect(working).to_contain_text("499 × 60 = 29,940 damage, against 29,918 hit points")
    expect(working).to_contain_text(
        "Disintegrator does not count: weapons fired on command are switched off."
    )


def test_pairs_without_a_ratio_say_why(page, disk):
    page.goto(disk + "index.html?units=armspid,corak,armsolar")
    expect(page.locator(".pair").nth(0)).to_contain_text("No ratio Spider cannot harm A.K.")
    expect(page.locator(".pair").nth(1)).to_contain_text("No fight")
    expect(page.locator(".pair").nth(1).get_by_text("Watch the fight")).to_have_count(0)
    expect(page.locator("#time-to-kill tbody tr").first).to_contain_text("Stuns only")


def test_a_crawling_bomb_is_not_called_harmless(page, disk):
    page.goto(disk + "index.html?units=armvader,corak")
    expect(page.locator(".pair")).to_contain_text("it turns on harm that we do not model, such as a blast")
    expect(page.locator(".pair .hint").first).to_contain_text("Leaves out that the unit can blow itself up")


def test_an_address_may_hold_names_and_mistakes(page, disk):
    page.goto(disk + "index.html?units=PEEWEE,<b>nope,commander,constructor,krogtoh,a.k.")
    expect(page.locator("#head-to-head")).to_contain_text(PEEWEE_WINS)
    expect(page.locator(".notice")).to_contain_text(
        ["“<b>nope”", "Commander (Arm), Commander (Core)", "“constructor”", "Did you mean Krogoth?"]
    )


def test_copied_links_lead_back(new_page, served):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    for query, link in [
        ("corak,armpw", "pair/armpw/corak.html?swap=1"),
        ("armpw,corveng", "index.html?units=armpw,corveng"),
        ("armpw,corak&command=0", "pair/armpw/corak.html?command=0"),
    ]:
        page.goto(f"{served}index.html?units={query}")
        page.wait_for_selector(".pair")
        page.get_by_role("button", name="Copy link").click()
        expect(page.locator("#copy-status")).to_have_text("Link copied.")
        assert page.evaluate("navigator.clipboard.readText()") == served + link
    page.goto(served + "pair/armpw/corak.html")
    expect(page).to_have_url(served + "index.html?units=armpw,corak")


def test_no_shared_link_dies(new_page, host, game):
    edit(game / "units/all.yaml", "speed: 1", "aliases: [panzer]")
    edit(game / "game.yaml", "Test", "Test\nfile_budget: 1")
    matchups("build", game, "-o", game.parent / "site")
    page = new_page(allow="404")
    base = host(game.parent / "site")
    for path in (
        "pair/scout/tank.html",
        "pair/panzer/scout.html",
        "pair/TANK/scout",
        "index.html?units=Panzer,scout",
    ):
        page.goto(base + path)
        expect(page.locator("#head-to-head")).to_contain_text("Tank wins in 3 s with 130 hit points left.")
    page.goto(base + "unit/panzer.html")
    expect(page).to_have_url(base + "unit/tank.html")


def test_a_host_that_serves_404_for_a_reversed_pair(new_page, served):
    page = new_page(allow="404")
    page.goto(served + "pair/corak/armpw.html?command=0")
    expect(page).to_have_url(served + "index.html?units=corak,armpw&command=0")
    expect(chosen(page)).to_have_text(["A.K.", "Peewee"])


def test_a_menu_closes_on_a_tap_outside(page, disk):
    page.goto(disk + "tables.html")
    page.get_by_text("More", exact=True).click()
    expect(page.get_by_role("link", name="Balance")).to_be_visible()
    page.mouse.click(2, 500)
    expect(page.get_by_role("link", name="Balance")).to_be_hidden()


def test_an_old_page_never_shows_new_stats(new_page, host, game):
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    page = new_page(allow="404")
    address = host(site) + "index.html?units=tank,scout"
    old = (site / "index.html").read_bytes()
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 50")
    matchups("build", game, "-o", site)
    page.route(address, lambda route: route.fulfill(body=old, content_type="text/html"), times=1)
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("may have been updated")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("#head-to-head")).to_contain_text("Tank wins in 1 s with 170 hit points left.")


def test_a_comparison_stays_light(page, ta_site, served):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(f"{served}index.html?units=armcom,corkrog")
    page.wait_for_selector(".pair")
    assert all(address.startswith(served) for address in addresses)
    files = [ta_site / urlsplit(address.removeprefix(served)).path for address in addresses]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 130_000


def test_back_returns_to_the_same_place_with_the_working_open(new_page, served):
    page = new_page(viewport={"width": 390, "height": 640})
    page.goto(served + "index.html?units=armpw,corak")
    working = opened(page, "Peewee kills A.K.")
    link = page.locator("#side-by-side a").first
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    link.click()
    page.wait_for_url("**/unit/armpw.html?*")
    page.go_back()
    expect(working).to_have_attribute("open", "")
    page.wait_for_function(f"Math.abs(scrollY - {top}) < 5")


def test_a_shared_link_shows_its_verdict_on_a_small_screen(new_page, disk):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(disk + "index.html?units=armacsub,coracsub,armdecom,cordecom")
    expect(page.locator("#comparison :is(.verdict, strong)").first).to_be_in_viewport(ratio=1)


def test_a_mistyped_link_and_a_double_click(page, disk):
    page.goto(disk + "index.html?units=armpw,corak,corkrg")
    page.get_by_role("link", name="Did you mean Krogoth?").click()
    expect(chosen(page)).to_have_count(3)
    page.get_by_label("Remove A.K.").dblclick()
    expect(chosen(page)).to_have_text(["Peewee", "Krogoth"])


def test_an_empty_list_offers_a_reset(page, disk):
    page.goto(disk + "units.html?q=zzzz&side=core")
    page.get_by_role("button", name="Show all").click()
    expect(page.locator("#shown")).to_have_text("272 of 272")


@pytest.mark.parametrize("units", ["tank,scout", "scout,tank"])
def test_the_longer_range_fires_first(page, game, units):
    edit(game / "weapons/all.yaml", "range: 300", "range: 600")
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    page.goto(f"{site.as_uri()}/index.html?units={units}")
    expect(page.locator(".reasons")).to_contain_text("Tanks have the longer range, 600 against 200.")


def test_a_copied_link_names_a_pairs_page_only_if_it_has_one(new_page, host, game):
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    edit(game / "game.yaml", "Test", f"Test\nfile_budget: {len(contents(site)) - 1}")
    matchups("build", game, "-o", site)
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    base = host(site)
    for units, link in [("scout,tank", "pair/scout/tank.html"), ("tank,tank", "index.html?units=tank,tank")]:
        page.goto(f"{base}index.html?units={units}")
        page.wait_for_selector(".pair")
        page.get_by_role("button", name="Copy link").click()
        expect(page.locator("#copy-status")).to_have_text("Link copied.")
        assert page.evaluate("navigator.clipboard.readText()") == base + link
