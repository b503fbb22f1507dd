"""A modder's loop in the browser: see what broke, make a fight even, and save that."""

import re

import pytest
from playwright.sync_api import expect

from expecting_game import GAME
from support import edit, matchups, start, write_files


@pytest.fixture
def game(tmp_path):
    return write_files(tmp_path / "game", {"game.yaml": GAME})


def test_a_tap_makes_it_even_and_the_patch_gives_those_figures_or_stops(page, game, tmp_path):
    matchups("build", game, "-o", site := tmp_path / "site")
    page.goto(f"{site.as_uri()}/index.html?units=sword,pike")
    page.get_by_text("What would make it even?").click()
    # The sword does twice the pike's damage, and they are otherwise alike.
    choice = page.locator("#make-even li", has_text="Damage 10 → 20")
    expect(choice).to_contain_text("Turns no other fight")
    expect(page.locator("#make-even li", has_text="Hit points")).to_contain_text("Breaks: ")
    expect(page.locator("#make-even")).to_contain_text("No value will do for: speed")
    choice.get_by_role("button").click()
    expect(page).to_have_url(re.compile("edit=pike:damage:20"))
    expect(page.locator(".verdict").first).to_contain_text("is even")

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
