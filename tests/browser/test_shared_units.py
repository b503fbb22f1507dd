"""A side's tables and lists have all that it can field, and not only its unique units."""

import pytest
from playwright.sync_api import expect

from support import matchups, parsed, text_of, write_files

HEADINGS = "name,side,kind,hit_points,speed_per_second,cost.gold,damage,reload,range,fielded_by\n"
UNIQUE = """\
Longbowman,Britons,archer,35,1,60,6,2,6,
Huskarl,Goths,infantry,60,1,70,10,2,1,
Samurai,Japanese,infantry,60,1,80,8,2,1,
"""
SHARED = """\
Militia,,infantry,40,1,20,4,2,1,
Spearman,,infantry,45,1,25,3,2,1,
Archer,,archer,30,1,45,4,2,4,
Arbalester,,archer,40,1,45,6,2,5,Britons Japanese
"""
MOSTLY_SHARED = UNIQUE + SHARED + "Knight,,cavalry,100,1,75,10,2,1,\n"


def build(folder, rows):
    game = write_files(folder, {"units.csv": HEADINGS + rows})
    matchups("build", game / "units.csv", "-o", folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("shared"), MOSTLY_SHARED)


def test_britons_against_goths_has_all_that_each_can_field(page, site):
    page.goto(f"{site.as_uri()}/tables/britons.goths.time.html")
    expect(page.locator("#shown")).to_have_text("6 × 5 units · Britons · Goths")
    page.get_by_text("Swap sides").click()
    expect(page.locator("#shown")).to_have_text("5 × 6 units · Goths · Britons")
    page.goto(f"{site.as_uri()}/tables/britons.goths.time.html?row_kind=archer")
    expect(page.locator("#shown")).to_contain_text("3 × 5 units")


def test_the_list_of_units_by_side(page, site):
    page.goto(f"{site.as_uri()}/units.html?side=goths")
    names = page.locator("#sortable tbody tr:visible th a")
    expect(names).to_have_count(5)
    assert set(names.all_inner_texts()) == {"Huskarl", "Militia", "Spearman", "Archer", "Knight"}


def test_the_home_page_sets_kind_against_kind(site):
    assert "Infantry attacking archers" in text_of(parsed(site / "index.html"))


def test_a_few_shared_units_join_each_sides_own_table(tmp_path):
    table = parsed(build(tmp_path, UNIQUE + SHARED.splitlines()[0]) / "tables/britons.goths.time.html")
    assert {text_of(link) for link in table.xpath("//th[@scope='row']/a")} == {"Longbowman", "Militia"}
    assert {text_of(link) for link in table.xpath("//th[@scope='col']/a")} == {"Huskarl", "Militia"}
