"""Every kind of page: accessible, usable on a phone, and readable without scripts."""

import re

import lxml.html
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from matchups.loader import load_game
from matchups.site.routes import Site
from support import HOSTILE_NAMES, matchups, text_of, write_files, write_hostile_game

KINDS = [
    "index.html?units=shieldbearer,reedbow,cairn,nope",
    "unit/reedbow.html",
    "pair/reedbow/slinger.html#main",
    "units.html",
    "tables.html",
    "tables/crag.fen.gold_ratio.html",
    "battle.html?left=slinger:4&right=bogspear:3,reedbow:1&a=x,1,1",
    "counter.html?enemy=slinger:4,nope:1",
    "balance.html",
    "dice.html",
    "method.html",
    "changes.html",
    "404.html",
]
TA_KINDS = [
    "index.html?units=armcom,corkrog,armacsub,armthund",
    "unit/corkrog.html",
    "pair/armdecom/cordecom.html#main",
    "battle.html?distance=500",
    "method.html",
]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (runOnly) =>
  (await axe.run({ resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) })).violations
  .map((violation) => [violation.id, violation.nodes[0].html])"""
OVERFLOWING = """() => [...document.querySelectorAll("body *")]
  .filter((element) => !element.closest(".scroll"))
  .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5)
  .map((element) => element.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    """Every kind of page at a size that axe gets through quickly."""
    folder = tmp_path_factory.mktemp("small")
    matchups("init", folder / "base")
    patch = {
        "game.yaml": "extends: ../base\nrules: {veterancy: {levels: 2}}",
        "units/p.yaml": "slinger: {hit_points: 160, closed_damage: 0.5}",
        "weapons/p.yaml": "boulder: {command: true}",
        "dice.yaml": "troops: 10\nsets: {normal: {name: Normal}}",
    }
    matchups("build", write_files(folder / "patch", patch), "--since", folder / "base", "-o", folder / "site")
    return (folder / "site").as_uri() + "/"


def visit(page, address):
    page.goto(address)
    page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")


def test_axe_finds_nothing(page, small_site):
    for address in KINDS:
        visit(page, small_site + address)
        if "index" in address:
            page.locator("#search").fill("r")
        page.add_script_tag(content=Axe().axe_script)
        # Only the rules on colour can depend on the theme.
        for theme, width, rules in [("light", 360, None), ("dark", 1280, COLOUR_RULES)]:
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(VIOLATIONS, rules) == [], (address, theme)


def test_only_tables_scroll_sideways(new_page, disk, small_site):
    page = new_page(viewport={"width": 360, "height": 640})
    wide_tables = ["units.html", "tables/crag.fen.duel.html", "dice.html", "changes.html"]
    for kind in [*(disk + kind for kind in TA_KINDS), *(small_site + kind for kind in wide_tables)]:
        visit(page, kind)
        page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
        assert page.evaluate(OVERFLOWING) == [], kind


def test_pages_read_without_scripts(new_page, disk):
    page = new_page(java_script_enabled=False)
    for path, text in [
        ("pair/armpw/corak.html", "Peewee wins in 4.6 s with 70 hit points left."),
        ("unit/corak.html", "DPS"),
        ("tables/arm.core.metal_ratio.html", "×1.36"),
        ("index.html", "Arm attacking Core"),
        ("method.html", "Lanchester"),
    ]:
        page.goto(disk + path)
        expect(page.get_by_text(text).first).to_be_visible()
        expect(page.locator("input:visible, select:visible, button:visible")).to_have_count(0)


def test_the_theme_switch_is_remembered(page, served):
    page.goto(served + "method.html")
    page.get_by_label("Switch between light and dark").click()
    page.goto(served + "about.html")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_unit_list_filters_and_sorts(page, disk):
    page.goto(disk + "units.html")
    names = page.locator("tbody tr:visible th a")
    page.locator("#side").select_option("Core")
    page.locator("#kind").select_option("Kbot")
    page.locator("thead button", has_text="Hit points").first.click()
    page.reload()
    expect(names.first).to_have_text("Krogoth")
    page.locator("thead button", has_text="Range").first.click()
    page.locator("thead button", has_text="Range").first.click()
    expect(page.locator("tbody tr:visible").last.locator("td").nth(4)).to_have_text("–")
    page.locator("#q").fill("the can")
    expect(names).to_have_text(["The Can"])


def test_a_units_matchups_filter_and_sort(page, disk):
    page.goto(disk + "unit/armpw.html?side=core&level=1&kind=kbot&sort=-metal_ratio")
    expect(page.locator("#sortable tbody tr:visible th a")).to_contain_text(
        ["Crasher", "Storm", "Thud", "A.K."]
    )
    page.locator("#sortable tbody tr:visible", has_text="Crasher").locator("td").first.click()
    expect(page.locator("#head-to-head")).to_contain_text("Peewee ×3.85")


def test_a_heat_map_keeps_its_view_and_its_headers(page, disk):
    page.goto(disk + "tables/arm.core.energy_ratio.html")
    page.locator("#heat-map .scroll").evaluate("(frame) => frame.scrollTo(2000, 1500)")
    frame, row, column = (
        page.locator(f"#heat-map {s}").last.bounding_box() for s in (".scroll", "tbody th", "thead th")
    )
    assert (round(row["x"] - frame["x"]), round(column["y"] - frame["y"])) == (1, 1)

    page.locator("#row_factory").select_option("armlab")
    page.locator("#column_kind").select_option("kbot")
    page.locator("#column_level").select_option("1")
    page.locator(".tabs a", has_text="Metal for metal").click()
    expect(page).to_have_url(
        re.compile(r"metal_ratio.html\?row_factory=armlab&column_kind=kbot&column_level=1$")
    )
    expect(page.locator("#heat-map thead th:visible")).to_have_text(["A.K.", "Storm", "Crasher", "Thud"])
    expect(page.locator("tbody tr:not([hidden])").first.locator("td:visible")).to_have_text(
        ["×1.36 the value", "×2.3 the value", "×3.85 the value", "×2.09 the value"]
    )
    expect(page.locator("#shown")).to_have_text("5 × 4 units · Kbot Lab (Arm) · Kbot · T1")
    swapped = "core.arm.metal_ratio.html?column_factory=armlab&row_kind=kbot&row_level=1"
    expect(page.locator(".tabs a", has_text="Swap sides")).to_have_attribute(
        "href", f"{disk}tables/{swapped}"
    )


def test_hostile_names_stay_text(new_page, tmp_path):
    # The sanitised picture in the Markdown page points at no file.
    page = new_page(allow="ERR_FILE_NOT_FOUND")
    matchups("build", write_hostile_game(tmp_path / "game"), "-o", tmp_path / "site")
    paths = ["index.html?units=u0,u1,u2,u3", "battle.html?left=u0:1,u1:1&right=u2:1,u3:1", "units.html"]
    for path in [*paths, "unit/u3.html", "pair/u0/u3.html#main", "dice.html", "notes.html", "404.html"]:
        visit(page, f"{(tmp_path / 'site').as_uri()}/{path}")
        for name in HOSTILE_NAMES if path in paths else ():
            expect(page.locator("main")).to_contain_text(name)
        assert page.evaluate("window.hit") is None


def test_a_large_heat_map_lays_out_its_rows_as_they_are_scrolled_to(page, game):
    units = "".join(
        f"u{n}: {{name: U{n}, hit_points: {100 + n}, cost: {{metal: 9}}, weapons: [w]}}\n" for n in range(101)
    )
    data = write_files(
        game.parent / "large",
        {
            "game.yaml": "title: Large\nfile_budget: 300\n",
            "units/all.yaml": units,
            "weapons/all.yaml": "w: {name: W, damage: 10, reload: 1, range: 9}\n",
        },
    )
    matchups("build", data, "-o", game.parent / "site")
    page.goto((game.parent / "site/tables/units.units.time.html").as_uri())
    expect(page.locator("#shown")).to_have_text("101 × 101 units")
    last = page.locator("#heat-map tbody tr").last
    expect(last).to_be_hidden()
    scroll = "document.querySelector('#heat-map .scroll').scrollBy(0, 5000)"
    page.wait_for_function(f"({scroll}, !document.querySelector('.later'))", timeout=60_000)
    expect(last).to_be_visible()


def test_the_browser_adds_the_rest_of_a_units_matchups(page, tmp_path):
    walls = "".join(
        f"w{n}: {{name: Wall {n}, hit_points: {10 + n}, cost: {{metal: 1}}}}\n" for n in range(1000)
    )
    files = {
        "game.yaml": "title: Large",
        "units/all.yaml": walls + "gun: {name: Gun, hit_points: 9, cost: {metal: 1}, weapons: [g]}",
        "weapons/all.yaml": "g: {name: G, damage: 100, reload: 1, range: 9}",
    }
    site = Site(load_game(write_files(tmp_path / "game", files)))
    assets = [path for path in site.routes if path.startswith(("assets/", "data/"))]
    write_files(tmp_path, {path: site.file(path) for path in ("unit/gun.html", *assets)})
    assert "Wall 990" not in (tmp_path / "unit/gun.html").read_text(encoding="utf-8")
    page.goto((tmp_path / "unit/gun.html").as_uri() + "?sort=-kills")
    expect(page.locator("#shown")).to_contain_text("1,001 of 1,001")
    # Only those of over 1,000 hit points take an eleventh hit.
    expect(page.locator("#sortable tbody tr").first).to_contain_text(re.compile(r"Wall 99\d.*10 s 11 hits"))


@pytest.mark.parametrize("name", ["raider", "chief", "kite", "mine", "bunker"])
def test_the_browsers_rows_are_the_builds(new_page, sample_site, name):
    def rows(**options):
        page = new_page(**options)
        page.goto((sample_site / f"unit/{name}.html").as_uri())
        page.locator("#matchups > summary").click()
        page.wait_for_selector("#sortable" if options else "#shown:not(:empty)")
        found = lxml.html.fromstring(page.content()).findall(".//*[@id='sortable']/tbody/tr")
        cells = [[cell for cell in row for _ in range(int(cell.get("colspan", 1)))] for row in found]
        return sorted([(text_of(cell), cell.get("class") or "") for cell in row] for row in cells)

    assert rows() == rows(java_script_enabled=False) != []
