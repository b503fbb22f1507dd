"""The quick battle and the dice page."""

import re

import pytest
from playwright.sync_api import expect

from support import change_query


def quick_rows(page):
    return page.locator("#quick-result tbody td")


def test_quick_battles(page, disk):
    page.goto(disk + "quick.html")
    for query, verdict, cells in [
        (
            "a=200,5,35&d=50,16,150",
            "Attacker wins in 8 rounds, with 17 survivors and 600 health left.",
            "7,000 7,500 1,000 800 8 9",
        ),
        (
            "a=100,12,40&d=80,8,120",
            "Defender wins in 7 rounds, with 10 survivors and 1,200 health left.",
            "4,000 9,600 1,200 640 8 7",
        ),
        # In floating point, 3 × 0.1 over 0.1 is a little more than 3.
        (
            "a=1,0.1,9&d=3,0,0.1",
            "Attacker wins in 3 rounds, with 1 survivor and 9 health left.",
            "9 0.3 0.1 0 3 Never",
        ),
        (
            "a=1,5,10&d=1,3,10",
            "Attacker wins in 2 rounds, with 1 survivor and 4 health left.",
            "10 10 5 3 2 4",
        ),
        ("a=2,5,10&d=2,5,10", "A draw: both fall in 2 rounds.", "20 20 10 10 2 2"),
        (
            "a=2,5,10&d=2,5,10&ties=attacker",
            "Attacker wins the tie in 2 rounds, with 0 survivors and 0 health left.",
            "20 20 10 10 2 2",
        ),
        ("a=1,0,1&d=1,0,1&ties=attacker", "A draw: neither does any damage.", "1 1 0 0 Never Never"),
    ]:
        change_query(page, query)
        expect(page.locator("#quick-result .verdict")).to_have_text(verdict)
        expect(quick_rows(page)).to_have_text(cells.split())


def test_the_quick_battle_follows_typing(page, disk):
    page.goto(disk + "battle.html?a=200,5,35&d=50,16,150")
    # 54 take 9 rounds and fall in 9. 55 take 8 and fall in 9.
    expect(page.locator("#quick-result")).to_contain_text("Defender needs 5 more units to win.")
    page.locator("#a-count").fill("1,000")
    expect(quick_rows(page).first).to_have_text("35,000")
    page.locator("#d-search").fill("peewee")
    page.keyboard.press("Enter")
    expect(page).to_have_url(disk + "quick.html?a=1000,5,35&d=50,60,250")


@pytest.mark.parametrize(
    ("address", "field", "other", "kept"),
    [
        ("battle.html?a={},5,35", "a-count", "a-health", "35"),
        ("battle.html?left=armpw:{}&right=corak:7", "left-count-0", "right-count-0", "7"),
        ("dice.html?attack={}&defend=7", "attack", "defend", "7"),
    ],
)
def test_a_bad_value_is_marked_at_its_field(page, disk, address, field, other, kept):
    page.goto(disk + address.format("-4"))
    expect(page.locator(f"#{field}-error")).to_have_text("It cannot be negative.")
    for typed, message in [
        ("", "Enter a number"),
        ("1e9x", "not a number"),
        ("9" * 400, "The most is"),
        ("2.5", "whole"),
        ("1,5", "like 1,000"),
    ]:
        page.locator(f"#{field}").fill(typed)
        expect(page.locator(f"#{field}-error")).to_contain_text(message)
        assert not re.search("NaN|Infinity|undefined", page.locator("main").text_content())
    page.reload()
    expect(page.locator(f"#{field}-error")).to_contain_text("like 1,000")
    expect(page.locator(f"#{other}")).to_have_value(kept)
    page.locator(f"#{field}").fill("3")
    expect(page.locator(f"#{field}-error")).to_be_empty()


def test_dice_odds(page, disk):
    page.goto(disk + "dice.html?attack=10&defend=10&dice=balanced")
    expect(page.locator("#fight .verdict")).to_contain_text("60.28%")
    expect(page.locator("#fight tbody tr").first.locator("td")).to_have_text(["56.76%", "60.28%"])
    expect(page.locator("#chances .chosen")).to_have_text(["57", "60"])
    page.locator("#attack").fill("3")
    page.locator("#defend").fill("3")
    expect(page.locator("#fight tbody tr").first.locator("td")).to_have_text(["47.03%", "43.39%"])
    expect(page).to_have_url(disk + "dice.html?attack=3&defend=3&dice=balanced")
    expect(page.locator("#rolls td")).to_contain_text(
        [
            *("37.17% 1445/3888", "20.31% 4139/20384", "33.58% 2611/7776", "67.42% 274871/407680"),
            *("29.26% 2275/7776", "12.27% 1021/8320", "65.97% 95/144", "65.97% 95/144"),
        ]
    )


def test_the_experiment_is_seeded_and_settles_on_the_theory(page, disk):
    def rolled():
        return page.locator("#trials").text_content()

    page.goto(disk + "dice.html?dice=balanced")
    first = rolled()
    for table, theory in enumerate([[20.31, 67.42, 12.27], [65.97, 34.03]]):
        many = page.locator("#trials tbody").nth(table).locator("tr").nth(3).locator("td").all_text_contents()
        # Four standard deviations of 100,000 rolls.
        assert [float(text[:-1]) for text in many] == pytest.approx(theory, abs=0.6)
    page.locator("#roll").click()
    second = rolled()
    page.reload()
    assert rolled() == second != first


def test_dice_odds_are_shaded_on_the_scale_of_every_other_page(page, disk):
    page.goto(disk + "dice.html")
    shades = dict(
        page.eval_on_selector_all(
            "#chances td[class]", "(all) => all.map((td) => [td.textContent, td.classList[0]])"
        )
    )
    # Even, the edge, a win and an easy win start at 45%, 55%, 85% and 95%.
    for shade, percents in {"r2": range(16, 45), "r3": range(46, 55), "r4": range(56, 85)}.items():
        assert {shades.get(str(percent), shade) for percent in percents} == {shade}
    assert {shades.get(str(percent)) for percent in range(86, 95)} - {None} == {"r5"}
