"""A reader changes an ability in the table of stats, and turns kiting on in a game that has none."""

import re

import pytest
from playwright.sync_api import expect

from support import ROOT, matchups


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("abilities") / "site"
    matchups("build", ROOT / "tests/abilities", "-o", folder)
    return folder.as_uri()


def test_an_abilitys_number_is_a_field_of_the_table(page, site):
    page.goto(f"{site}/index.html?units=banner,venom&edit=banner:auras.multiply.damage:2")
    expect(page.get_by_role("textbox", name="Aura's damage multiplier of Banner")).to_have_value("2")
    poison = page.get_by_role("textbox", name="Poison DPS of Venom")
    expect(poison).to_have_value("16")
    poison.fill("3")
    expect(page).to_have_url(re.compile(r"venom:on_hit\.damage_per_second:3"))


def test_kiting_is_off_until_the_reader_asks_for_it(page, site):
    page.goto(f"{site}/index.html?units=bow,foot")
    expect(page.locator("#kites")).not_to_be_checked()
    page.locator("#kites").check()
    expect(page).to_have_url(re.compile("kites=either"))
    for query, choice in (("", "none"), ("&kites=either", "either")):
        page.goto(f"{site}/battle.html?left=bow:5&right=foot:5&model=forecast{query}")
        expect(page.locator("#kites")).to_have_value(choice)


def test_the_sentences_on_abilities_follow_a_what_if(page, site):
    page.goto(f"{site}/index.html?units=banner,venom")
    lines = page.locator("#abilities li")
    aura = "Banner: Friends within 60 do 50% more damage."
    expect(lines).to_have_text([aura, "Venom: Each hit poisons for 16 DPS for 4 seconds."])
    page.get_by_role("textbox", name="Poison DPS of Venom").fill("3")
    expect(lines.last).to_contain_text("Each hit poisons for 3 DPS for 4 seconds.")
