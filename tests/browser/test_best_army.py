"""The best-army page says what the battles that it links to say."""

import re

import pytest
from playwright.sync_api import expect

ODDS = re.compile(r"easily|is even|\(\d in 10\)")


def open_advice(page, address):
    page.goto(address)
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false", timeout=60_000)


@pytest.mark.parametrize(
    "query",
    [
        "enemy=armflash:20,armpt:3,armvader:1&side=core&level=1",
        "enemy=armroy:2&side=core&ships=1&built_by=coravp",
        "enemy=armpw:20&side=arm&built_by=armlab&budget=1400&edit=armpw:hit_points:1000",
    ],
)
def test_each_army_has_the_odds_of_its_battle(page, disk, query):
    open_advice(page, f"{disk}counter.html?{query}")
    claims = page.locator(".suggestion").evaluate_all(
        """(cards) => cards.map((card) => ({
          first: card.querySelector("a").textContent,
          text: card.children[1].textContent,
          link: card.children[1].querySelector("a").href,
        }))"""
    )
    assert claims
    for claim in {claim["link"]: claim for claim in claims}.values():
        page.goto(claim["link"])
        verdict = page.locator("#army-result .verdict")
        expect(verdict).to_contain_text(ODDS.search(claim["text"])[0])
        if "is even" not in claim["text"]:
            we_lead = verdict.inner_text().startswith(claim["first"])
            assert we_lead == claim["text"].startswith("Your army")


def test_a_submarine_and_a_boat_leave_the_advice_against_tanks(page, disk):
    open_advice(page, f"{disk}counter.html?enemy=armflash:20,armpt:3,armsub:1&side=core")
    advice = page.locator("#advice")
    expect(advice).to_contain_text("Against 20 Flashes,")
    expect(advice).to_contain_text("Against 3 Skeeters,")
    expect(advice).to_contain_text("The cheapest army that wins 9 times in 10 (at sea)")
    expect(advice.locator(".suggestion").first).to_contain_text("5 Cans")
    expect(advice.get_by_role("heading", name="What kills Lurkers")).to_be_visible()
    expect(advice.locator(".killers")).to_contain_text("Enforcers")


def test_a_long_search_shows_single_types_first_and_ends_with_its_whole_answer(page, disk):
    # No timer waits, so the search counts as long on any machine.
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (task) => later(task);
        window.previews = [];
        new MutationObserver(() => {
          const armies = [...document.querySelectorAll(".partial .suggestion .verdict")];
          if (armies.length) previews.push(armies.map((army) => army.querySelectorAll("a").length));
        }).observe(document, { childList: true, subtree: true });"""
    )
    open_advice(page, f"{disk}counter.html?enemy=armflash:20,armsam:10,armbrawl:4&side=core")
    types_in_each_army = page.evaluate("previews")
    assert set(types_in_each_army[0]) == {1}
    assert max(types_in_each_army[-1]) > 1
    expect(page.locator("#advice")).not_to_contain_text("Still searching")


def test_a_phones_floating_answer_is_never_early_or_stale_without_saying_so(page, disk):
    page.set_viewport_size({"width": 375, "height": 740})
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (task) => later(task);
        window.early = [];
        new MutationObserver(() => {
          if (document.querySelector(".partial")) early.push(document.querySelector("#glance").textContent);
        }).observe(document, { childList: true, subtree: true });"""
    )
    open_advice(page, f"{disk}counter.html?enemy=armflash:20,armsam:10,armbrawl:4&side=core")
    assert {text.partition(":")[0] for text in page.evaluate("early")} == {"Best so far"}
    expect(page.locator("#glance")).to_have_text(page.locator("#advice .verdict").first.text_content())
    page.locator("#enemy-groups input[inputmode]").first.fill("abc")
    expect(page.locator("#glance")).to_have_text("Fix the marked fields to see the result.")
