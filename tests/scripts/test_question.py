"""A reader's choices survive every way from page to page."""

import re
from itertools import product
from urllib.parse import parse_qsl

import pytest

from node import call
from support import ROOT

PAGES = ["compare", "battle", "counter", "guide", "other"]
EVERY_CHOICE = {
    "left": "knight:6,archer:3",
    "right": "guard:1,000,peasant:2,archer:4,knight:1",
    "left_mix": "10:4",
    "right_mix": "9:2:4:1",
    "edit_both": "1",
    "model": "shots",
    "distance": "600",
    "shore": "1",
    "closed": "1",
    "left_fire": "spread",
    "right_fire": "spread",
    "left_level": "2",
    "right_level": "3",
    "command": "0",
    "kites": "left",
    "left_upgrades": "forging,casting",
    "right_upgrades": "barding",
    "edit": "knight:hit_points:150",
    "v": "1.0 β&x=+",
    "both": "1",
    "budget": "900",
    "cost": "gold",
    "my_side": "north & east",
    "enemy_side": "south",
    "max_level": "2",
    "built_by": "stable,range",
    "without": "guard",
    "towers": "1",
}
THROUGH_PAGES = """(question, pages) => pages.reduce((asked, page) => {
  const address = writeQuestion(page, followLink(asked, readQuestion(page, new URLSearchParams())));
  return readQuestion(page, new URLSearchParams(address.toString()));
}, question)"""
FOLLOW = """(from, query, to, link) => {
  const read = (page, text) => readQuestion(page, new URLSearchParams(text));
  return writeQuestion(to, followLink(read(from, query), read(to, link))).toString();
}"""


def test_every_choice_survives_every_pair_of_pages():
    assert call("() => CHOICE_KEYS", [[]]) == [list(EVERY_CHOICE)]
    armies = [{}, {"left": "knight:6"}, {"right": "guard:2,archer:1"}, {"left": "a:1", "right": "a:2"}]
    alone = [{key: value} for key, value in EVERY_CHOICE.items()]
    questions = [
        EVERY_CHOICE,
        *(army | choice for army in armies for choice in [{}, {"my_side": ""}, *alone]),
    ]
    cases = list(product(questions, product(PAGES, repeat=2)))
    for (question, pages), found in zip(cases, call(THROUGH_PAGES, cases), strict=True):
        assert found == question | {"view": {}}, pages


def test_the_manual_names_every_key():
    manual = (ROOT / "docs/addresses.md").read_text(encoding="utf-8")
    assert [key for key in EVERY_CHOICE if not re.search(rf"[`?&]{key}[`=]", manual)] == []


@pytest.mark.parametrize(
    ("page", "query", "next_page", "link", "expected"),
    [
        ("compare", "units=b,a&swap=1", "compare", "", "units=a,b"),
        (
            "battle",
            "left=a:2&right=b:1,c:1,d:1&model=forecast",
            "compare",
            "",
            "units=a,b,c,d&left=a:2&right=b:1,c:1,d:1",
        ),
        # Armies that are not of the compared units are stale.
        ("compare", "units=a,c&left=a:2&right=b:1&left_mix=1:2", "other", "", "left=a&right=c"),
        # The enemy stands alone in the comparison, as its first unit.
        (
            "counter",
            "enemy=a:5&upgrades=x&enemy_upgrades=y&side=red",
            "compare",
            "",
            "units=a&right=a:5&left_upgrades=y&right_upgrades=x&my_side=red",
        ),
        # A list's filters are not the reader's side and level.
        ("other", "side=red&level=1&sort=name&max_level=2", "guide", "", "level=2"),
        ("guide", "side=red&enemy=blue", "other", "sort=name", "sort=name&my_side=red&enemy_side=blue"),
        # A new enemy takes the place of both armies.
        (
            "other",
            "left=a:1&right=b:1&edit=e&my_side=red",
            "counter",
            "enemy=c:9&side=mine",
            "enemy=c:9&edit=e&side=red",
        ),
        # A link to a fight opens that fight.
        (
            "guide",
            "side=red&edit=e&kites=none&model=shots",
            "battle",
            "left=a:1&right=b:2&model=forecast",
            "left=a:1&right=b:2&model=forecast&my_side=red",
        ),
    ],
)
def test_links_worked_by_hand(page, query, next_page, link, expected):
    [found] = call(FOLLOW, [[page, query, next_page, link]])
    assert dict(parse_qsl(found)) == dict(parse_qsl(expected))
