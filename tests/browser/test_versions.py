"""A pinned link shows what that version's own site showed."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from support import SAMPLE, edit, git, matchups, parsed, text_of, write_files

PATCHES = {
    "1.1": "raider: {hit_points: 999}",
    "1.2": """
raider: {hit_points: 777, cost: {ore: 30}}
archer: {remove: true}
gunner: {remove: true}
shooter: {name: Shooter, hit_points: 55, cost: {ore: 9}, weapons: [rifle], aliases: [gunner]}""",
}
QUESTIONS = {
    "index.html?units=raider,gunner,archer,chief": "#comparison",
    "index.html?units=bunker,chief,raider,yard&command=0": "#comparison",
    "battle.html?left=raider:5,archer:2&right=gunner:7": "#army-result",
    "battle.html?left=raider:5&right=gunner:7&model=forecast": "#army-result",
    "counter-2.html?enemy=raider:6,archer:1": "#advice",
}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("versions")
    edit(shutil.copytree(SAMPLE, folder / "1.0") / "game.yaml", "title:", "version: 1.0\ntitle:")
    for label, units in PATCHES.items():
        write_files(
            folder / label, {"game.yaml": f"extends: ../1.0\nversion: {label}\n", "units/p.yaml": units}
        )
    edit(folder / "1.2/game.yaml", "version:", "keep: [../1.0]\nversion:")
    for label in ("1.0", "1.1"):
        matchups("build", folder / label, "-o", folder / f"site{label}")
    matchups("build", folder / "1.2", "--keep", folder / "1.1", "-o", folder / "site")
    return folder


def answer(page, site, question, part):
    page.goto(f"{site.as_uri()}/{question}")
    page.wait_for_selector(f"{part}[aria-busy=false]")
    return page.locator(part).text_content()


@pytest.mark.parametrize("label", ["1.0", "1.1"])
def test_a_pinned_link_keeps_its_results(page, sites, label):
    for question, part in QUESTIONS.items():
        then = answer(page, sites / f"site{label}", question, part)
        assert answer(page, sites / "site", f"{question}&v={label}", part) == then
        expect(page.locator("#versions")).to_contain_text("There is a newer one, 1.2")
        expect(page.locator("#version")).to_have_text(label)
        expect(page.locator("#tables")).to_have_count(0)


def test_both_side_by_side_and_the_switch(page, sites):
    now = answer(page, sites / "site", "index.html?units=raider,shooter", "#comparison")
    assert answer(page, sites / "site", "index.html?units=raider,gunner&v=1.0", "#comparison") != now
    page.get_by_role("button", name="Show both").click()
    expect(page.locator("#latest")).to_have_text(now.partition("What would make it even?")[0])
    page.get_by_label("Version").select_option("")
    expect(page.locator("#comparison")).to_have_text(now)
    for question, part in list(QUESTIONS.items())[2:]:
        answer(page, sites / "site", f"{question}&v=1.0&both=1", part)
        expect(page.locator("#latest")).to_contain_text(
            "Archer is no longer" if "archer" in question else re.compile("wins|beat")
        )


def test_a_copied_link_is_pinned(new_page, host, sites):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    then = host(sites / "site1.0")
    page.goto(f"{then}index.html?units=chief,raider")
    verdict = page.locator(".verdict").inner_text()
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()").removeprefix(then)
    assert link == "pair/chief/raider.html?v=1.0"
    page.goto(host(sites / "site") + link)
    expect(page.locator("#comparison .verdict")).to_have_text(verdict)


def test_a_version_that_was_not_kept(page, sites):
    answer(page, sites / "site", "index.html?units=raider,chief&v=<0.9>", "#comparison")
    expect(page.locator("#versions")).to_contain_text("Version <0.9> is not kept on this site")


def test_history_and_patch_notes(sites):
    history = text_of(parsed(sites / "site/unit/raider.html").get_element_by_id("history"))
    assert history.index("999 → 777 (−22%)") < history.index("→ 999")
    steps = list(map(text_of, parsed(sites / "site/changes.html").iter("h2")))
    assert steps == ["From 1.1 to 1.2", "From 1.0 to 1.1"]


def test_a_revision_goes_by_its_name_and_a_bad_one_leaves_the_site(game):
    for command in (["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "Old"]):
        git(game, *command)
    site = game.parent / "site"
    matchups("build", game, "--keep", "Old", "-o", site)
    home = (site / "index.html").read_text(encoding="utf-8")
    assert '"label":"Old"' in home
    assert "'v9' cannot be kept" in matchups("build", game, "--keep", "v9", "-o", site, status=1).output
    edit(game / "game.yaml", "title:", "version: Old\nkeep: [Old]\ntitle:")
    assert "are both version Old" in matchups("build", game, "-o", site, status=1).output
    assert (site / "index.html").read_text(encoding="utf-8") == home


def test_a_pinned_link_keeps_its_rules(page, game, patch):
    # The cannon's 30 kills the scout with its fourth hit. Halved by the new rule, it takes seven.
    edit(game / "game.yaml", "title:", "version: 1\ntitle:")
    newer = patch(
        {"game.yaml": "extends: ../game\nversion: 2\nkeep: [../game]\nrules: {flanking_minimum: 0.5}"}
    )
    site = game.parent / "site"
    matchups("build", newer, "-o", site)
    for version, text in [(1, "Tank wins in 3 s with 130 hit"), (2, "Tank wins in 6 s with 135 hit")]:
        assert text in answer(page, site, f"index.html?units=tank,scout&v={version}", "#comparison")


def test_pinned_links_to_a_renamed_and_a_removed_unit(new_page, host, sites):
    """In 1.2 the Gunner is the Shooter, and the Archer has gone. Neither has its pair's page any more."""
    page = new_page(allow="404")
    base = host(sites / "site")
    for label in ("1.0", "1.1"):
        for link, names in [
            ("pair/gunner/raider.html", ["Gunner", "Raider"]),
            ("pair/archer/raider.html", ["Archer", "Raider"]),
            ("index.html?units=shooter,archer", ["Gunner", "Archer"]),
        ]:
            page.goto(f"{base}{link}{'&' if '?' in link else '?'}v={label}")
            expect(page.locator("#chosen a")).to_have_text(names)
            expect(page.locator("#version")).to_have_text(label)
        expect(page.locator("#chosen a").first).to_have_attribute("href", "unit/shooter.html")
        page.get_by_role("button", name="Show both").click()
        expect(page.locator("#latest")).to_contain_text("Archer is no longer in the game")
        expect(page.locator("#latest")).to_be_in_viewport()
    page.goto(f"{base}index.html?units=gunner,archer")
    expect(page.locator("#chosen a")).to_have_text(["Shooter"])
    expect(page.locator("#notices")).to_contain_text(
        "Archer is not in this version of the game. Version 1.1 has it."
    )


def test_patch_notes_link_to_before_and_after(page, sites):
    page.goto(f"{(sites / 'site').as_uri()}/changes.html")
    expect(page.get_by_role("listitem").filter(has_text="it now").first).to_be_visible()
    page.get_by_role("link", name="999", exact=True).first.click()
    expect(page.locator("#version")).to_have_text("1.1")
    expect(page.get_by_label("Hit points of Raider", exact=True)).to_have_value("999")


def test_kept_versions_stay_in_the_order_given(game, patch):
    for label, points in ("1.05", 110), ("1.1", 120):
        write_files(
            game.parent / label,
            {"game.yaml": f"extends: ../game\nversion: {label}\nunits: {{scout: {{hit_points: {points}}}}}"},
        )
    matchups(
        "build", patch({"game.yaml": "extends: ../game\nkeep: [../1.05, ../1.1]"}), "-o", game.parent / "site"
    )
    notes = text_of(parsed(game.parent / "site/changes.html"))
    assert re.search(r"From 1.05 to 1.1.*110.*120 \(\+9%\)", notes)


def test_a_removed_unit_is_never_a_dead_end(page, sites):
    answer(page, sites / "site", "index.html?units=archer&v=1.0", "#comparison")
    expect(page.locator("#side-by-side h2")).to_have_text("Stats of version 1.0")
    page.get_by_role("link", name="What beats Archer?").click()
    expect(page.locator("#advice")).to_contain_text("Against 10 Archers")
    page.get_by_label("Version").select_option("")
    expect(page.locator("#notices")).to_contain_text(
        "Archer is not in this version of the game. Version 1.1 has it."
    )
