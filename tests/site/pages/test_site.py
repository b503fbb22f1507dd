"""What a built site holds."""

import csv
import html
import io
import posixpath
import re
from xml.etree import ElementTree

import pytest

from support import (
    HOSTILE_NAMES,
    contents,
    edit,
    exported,
    matchups,
    parsed,
    text_of,
    write_files,
    write_game,
    write_hostile_game,
)

LINK = re.compile(r'\b(?:href|src)="([^"]*)"')
ANCHOR = re.compile(r'\sid="([^"]*)"')


def build(game):
    matchups("build", game, "-o", game.parent / "site")
    return {name: data.decode(errors="replace") for name, data in contents(game.parent / "site").items()}


def assert_no_broken_link(files):
    ids = {name[5:-5] for name in files if name.startswith("unit/")}
    anchors = {name: set(ANCHOR.findall(text)) for name, text in files.items() if name.endswith(".html")}
    links = set()
    for name in anchors:
        folder = posixpath.dirname(name)
        links |= {(name if link.startswith("#") else folder, link) for link in LINK.findall(files[name])}
    for source, link in links:
        if not link.startswith(("https://", "data:")):
            address, _, anchor = link.partition("#")
            path, _, query = address.partition("?")
            target = posixpath.normpath(posixpath.join(source, path)) if path else source
            assert target in files, (source, link)
            assert not anchor or anchor in anchors[target], (source, link)
            assert not query.startswith("units=") or ids.issuperset(query[6:].split(",")), (source, link)
    assert set(re.findall(r'"roster":"(.*?)"', files["index.html"])) == {
        n for n in files if n.startswith("data/")
    }


@pytest.fixture(scope="module")
def ta_files(ta_site):
    return {name: data.decode() for name, data in contents(ta_site).items()}


def meta(page, name):
    return html.unescape(
        re.search(
            f'<meta property="og:{name}" content="(.*?)">', page.encode()[:1024].decode(errors="ignore")
        )[1]
    )


def test_no_link_or_anchor_is_broken(ta_files):
    assert_no_broken_link(ta_files)


def test_every_pair_that_can_harm_each_other_has_a_preview(ta_site, ta_files):
    harms = exported(ta_site)
    pages = {name for name in ta_files if name.startswith("pair/")}
    assert pages == {f"pair/{a}/{b}.html" for a, b in harms if a <= b and (b, a) in harms}
    assert max(len(meta(ta_files[name], "title").encode()) for name in pages) <= 70
    assert max(len(meta(ta_files[name], "description").encode()) for name in pages) <= 350
    page = ta_files["pair/armpw/corak.html"]
    assert meta(page, "title") == "Peewee vs A.K.: Peewee has the edge"
    assert meta(page, "description").startswith(
        "For the same price, 24 Peewees have the edge over 23 A.K.s (8 in 10)."
    )
    assert "Peewee wins in 4.6 s with 70 hit points left." in meta(page, "description")


def test_answers_are_ones_a_player_can_act_on(ta, ta_site):
    cards = parsed(ta_site / "unit/corraid.html").get_element_by_id("answers").findall(".//section")[1:]
    assert [card.get("data-side") for card in cards] == ["arm", "core"]
    names = [link.get("href").split("/")[-1][:-5] for link in cards[0].findall(".//a[@class]")]
    assert not {*names} & {"armcom", "armsilo", "armemp", "armscorp", "armthund"}
    assert re.search(r"From the air: ?\d+ Freedom Fighters .* · Aircraft Plant", text_of(cards[0]))
    assert "A player cannot build it" in text_of(parsed(ta_site / "unit/armscorp.html"))


def test_flattered_figures_are_marked(ta_files):
    assert re.search(r"×[\d.]+\*", ta_files["tables/core.arm.metal_ratio.html"])
    assert "Real bombers turn between passes" in ta_files["pair/armthund/corcrash.html"]
    assert "fires only on the player" in ta_files["pair/armcom/corkrog.html"]


def test_users_text_stays_text(tmp_path):
    files = build(write_hostile_game(tmp_path / "game"))
    assert_no_broken_link(files)
    sheets = files.pop("export/units.csv") + files.pop("export/answers.csv")
    cells = [cell for row in csv.reader(io.StringIO(sheets)) for cell in row]
    assert HOSTILE_NAMES[1] in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    for name, text in files.items():
        assert "<script>window" not in text, name
        assert not re.search("<img[^>]*onerror|href=.javascript", text), name
    assert not re.search("[=<\"']", files["export/matchups.csv"])
    assert meta(files["unit/u1.html"], "title") == HOSTILE_NAMES[1]
    assert len(ElementTree.fromstring(files["sitemap.xml"])) > 10


def test_long_names_fit_a_preview(game):
    edit(game / "units/all.yaml", "Tank", "戦" * 200)
    page = build(game)["pair/scout/tank.html"]
    title, description = (
        re.search(f'og:{key}" content="(.*?)"', page)[1] for key in ("title", "description")
    )
    assert (title.startswith("Scout vs 戦"), len(title.encode()) <= 70, len(description.encode()) <= 350) == (
        True,
    ) * 3


def test_sitemap_and_canonical_addresses_need_a_url(game):
    plain = build(game)
    assert "sitemap.xml" not in plain
    assert "canonical" not in plain["unit/tank.html"]
    edit(game / "game.yaml", "Test", "Test\nurl: https://example.org/t")
    files = build(game)
    addresses = {entry[0].text for entry in ElementTree.fromstring(files["sitemap.xml"])}
    pages = {name for name in files if name.endswith(".html")} - {"404.html"}
    assert addresses == {"https://example.org/t/" + name.replace("index.html", "") for name in pages}
    assert (
        '<link rel="canonical" href="https://example.org/t/pair/scout/tank.html">'
        in files["pair/scout/tank.html"]
    )


def test_over_the_budget_the_most_useful_pairs_get_pages(game):
    full = build(game)
    edit(game / "game.yaml", "Test", f"Test\nfile_budget: {len(full) - 1}")
    assert "room for 1 of 3 pair pages" in matchups("build", game, "-o", game.parent / "site").output
    files = build(game)
    assert [name for name in files if name.startswith("pair/")] == ["pair/scout/tank.html"]
    assert len(files) == len(full) - 2
    assert_no_broken_link(files)


def test_a_large_heat_map_comes_in_parts(game, monkeypatch):
    monkeypatch.setattr("matchups.limits.TABLE_CELLS", 2)
    edit(game / "units/all.yaml", "Blue", "Red")
    files = build(game)
    assert [files[f"tables/red.red.time{part}.html"].count('<th scope="row"') for part in ("", ".2")] == [
        1,
        1,
    ]
    assert_no_broken_link(files)


@pytest.mark.parametrize("costs", ["", "\ncosts: []"])
def test_the_least_game_builds(tmp_path, costs):
    files = {"game.yaml": f"title: T{costs}", "units/u.yaml": "a: {name: A, hit_points: 1, cost: {}}"}
    assert_no_broken_link(build(write_files(tmp_path / "game", files)))


def test_a_page_may_show_a_picture(game):
    files = build(write_files(game, {"pages/My Notes.md": "![A map](Map.png)", "pages/Map.png": "x"}))
    assert '<img alt="A map" src="Map.png">' in files["my-notes.html"]
    assert_no_broken_link(files)


def test_templates_and_styles_can_be_overridden(game):
    plain = build(game)
    overrides = {
        "templates/unit.html": '{% extends "default/unit.html" %}'
        "{% block footer %}Mine: {{ page.unit.name }}{% endblock %}",
        "templates/custom.css": "body { color: teal }",
    }
    files = build(write_game(game, overrides))
    assert "Mine: Tank" in files["unit/tank.html"]
    assert files["assets/site.css"] == plain["assets/site.css"] + "body { color: teal }"
    # With templates of its own a game renders in the sandbox, which must change nothing else.
    one, other = (re.sub(r"site.css\?v=\w+", "", site["tables.html"]) for site in (plain, files))
    assert one == other
    assert files["index.html"] != plain["index.html"], "a new stylesheet needs a new address"


@pytest.mark.parametrize(
    "mistake", ["{{ nothing }}", "{% if %}", "{{ 1 / 0 }}", "{{ ''.__class__.__mro__ }}", '{% include "x" %}']
)
def test_a_template_mistake_has_its_line(game, mistake):
    write_files(game, {"templates/pair.html": f"fine\n{mistake}"})
    assert (
        f"{game / 'templates/pair.html'}:2: error: cannot make pair/"
        in matchups("check", game, status=1).output
    )


def test_a_stylesheet_alone_changes_no_page_but_for_its_address(game):
    plain = build(game)
    styled = build(write_files(game, {"templates/custom.css": "body { color: teal }"}))
    for name in ("unit/tank.html", "pair/scout/tank.html"):
        assert len(styled[name]) == len(plain[name])
