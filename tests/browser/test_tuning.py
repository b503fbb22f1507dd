"""A modder's loop in the browser: see what broke, make a fight even, and save that."""

import re
from math import log

import pytest
from playwright.sync_api import expect

from expecting_game import GAME
from support import edit, matchups, start, write_files


@pytest.fixture
def game(tmp_path):
    return write_files(tmp_path / "game", {"game.yaml": GAME})


def test_a_tap_makes_it_even_and_the_patch_gives_those_stats_or_stops(page, game, tmp_path):
    site = tmp_path / "site"
    matchups("build", game, "-o", site)
    page.goto(f"{site.as_uri()}/index.html?units=sword,pike")
    page.get_by_text("What would make it even?").click()
    # The sword does twice the pike's damage, and they are otherwise alike.
    choice = page.locator("#make-even li", has_text="Pike: damage 10 → 20")
    expect(choice).to_contain_text("Turns no other fight")
    expect(page.locator("#make-even li", has_text="Pike: hit points")).to_contain_text("Breaks: ")
    expect(page.locator("#make-even")).to_contain_text(re.compile("to 10 times it. Sword: .*speed"))
    choice.get_by_role("button").click()
    expect(page).to_have_url(re.compile("edit=pike:damage:20"))
    expect(page.locator(".verdict").first).to_contain_text("is even")
    expect(page.locator("#turned")).to_contain_text("No other fight turns.")

    with page.expect_download() as download:
        page.get_by_text("Save as a patch").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert str(tmp_path) not in text
    patch = write_files(tmp_path / "patch", {"game.yaml": re.sub("extends: .*", "extends: ../game", text)})
    assert "is even" in matchups("compare", "sword", "pike", "--data", patch).output
    edit(game / "game.yaml", "damage: 20", "damage: 21")
    assert "saved from other stats" in matchups("check", patch, status=1).output


def test_the_preview_shows_a_broken_expectation_on_the_next_save(new_page, game):
    with start("serve", game, "--port", "0") as process:
        try:
            page = new_page(allow="Failed to load resource")
            page.goto(process.stdout.readline().split()[2] + "index.html?units=pike,rider")
            expect(page.locator(".verdict").first).to_contain_text("Pikes")
            expect(page.locator("pre[role=alert]")).to_have_count(0)
            edit(game / "game.yaml", "horse: 15", "horse: 0")
            expect(page.locator("pre[role=alert]")).to_contain_text("Spears stop horses")
        finally:
            process.kill()


def opened_fold(page, address):
    # A reload would bring the fold back open.
    page.goto("about:blank")
    page.goto(address)
    page.get_by_text("What would make it even?").click()
    expect(page.locator("#make-even > div")).to_have_attribute("aria-busy", "false", timeout=60_000)
    return page.locator("#make-even li")


def test_every_offer_is_a_real_change_that_ends_in_even_and_turns_what_it_says(page, disk):
    address = f"{disk}index.html?units=armflash,armpw"
    offers = opened_fold(page, address)
    texts = offers.get_by_role("button").all_inner_texts()
    assert {text.split(":")[0] for text in texts} == {"Flash", "Peewee"}
    values = [re.search(r"([\d.]+) → ([\d.]+)", text).groups() for text in texts]
    sizes = [abs(log(float(new) / float(old))) for old, new in values]
    assert sizes == sorted(sizes)
    assert sizes[0] > 0
    for place in (0, len(texts) - 1):
        offer = opened_fold(page, address).nth(place)
        turns_none = "Turns no other fight" in offer.inner_text()
        offer.get_by_role("button").click()
        expect(page.locator(".verdict").first).to_contain_text("is even")
        expect(page.locator("#turned")).to_contain_text("What else this turns")
        assert (page.locator("#turned a").count() == 0) == turns_none


def test_a_stat_that_jumps_past_even_is_not_called_hopeless(page, disk):
    opened_fold(page, f"{disk}index.html?units=armflash,armpw")
    fold = page.locator("#make-even")
    expect(fold.get_by_text("No value will do")).not_to_contain_text("damage")
    jumps = fold.get_by_text("jump past even").inner_text()
    damage = re.search(r"Peewee: .*?damage \d+ → ([\d.]+)", jumps)[1]
    page.get_by_label("Damage of Peewee", exact=True).fill(damage)
    expect(page.locator(".verdict").first).to_contain_text(re.compile(r"Peewees \(what-if\) (have|.*beat)"))


def test_the_open_fold_keeps_its_height_and_is_never_blank_while_a_stat_is_typed(page, disk):
    opened_fold(page, f"{disk}index.html?units=armflash,armpw")
    fold = page.locator("#make-even")
    height = fold.bounding_box()["height"]
    page.get_by_label("Hit points of Flash", exact=True).fill("900")
    assert page.locator("#make-even > div").inner_text()
    assert fold.bounding_box()["height"] == pytest.approx(height, abs=1)
    expect(fold).to_contain_text("hit points 900 →", timeout=60_000)
    assert fold.bounding_box()["height"] == pytest.approx(height, abs=1)
