"""Draws what a built site claims about fights, follows each claim's link, and compares what it finds there.

To run it on any site:

    PYTHONPATH=tests python tests/browser/claims.py SITE --seed 1 --claims 200
"""

import argparse
import re
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from browser.waiting import wait_for_answer
from chromium import launch

EVEN, EDGE, WINS, WINS_EASILY = range(4)
ANY_WIN = (WINS, WINS_EASILY)
# In the order in which they are tried. Headlines, cards and cells all use these words.
GRADE_WORDS = {
    WINS_EASILY: r" easily beats? |^Wins easily",
    WINS: r" beats? |^Wins",
    EDGE: r" the edge| should do better ",
    EVEN: r" is even",
}
MOST_FROM_ONE_PAGE = 4
MOST_PAGES_FOR_A_CLAIM = 3
PATIENCE_MS = 60_000

# These run in the page, as one call costs far less than a locator for each part.
READ_ROWS = """(selector) => {
  const read = (link) => {
    // A link takes on the reader's choices when it is pointed at.
    link.dispatchEvent(new Event("pointerover"));
    return { href: link.href, text: link.textContent };
  };
  return [...document.querySelectorAll(selector)].map((row) => ({
    text: row.textContent,
    links: [...row.querySelectorAll("a")].map(read),
    heading: [...(row.closest("tr")?.querySelectorAll("th a") ?? [])].map(read),
  }));
}"""
READ_FIGHT = """async (patience) => {
  const find = () => document.querySelector(":is(#army-result, #comparison)[aria-busy=false]");
  while (!find() && performance.now() < patience) await new Promise((resolve) => setTimeout(resolve, 10));
  const troops = (selector) => [...document.querySelectorAll(selector)].map((row) => ({
    href: row.querySelector("a").href,
    count: row.querySelector("input")?.value,
  }));
  const [first, ...others] = troops("#chosen li");
  return {
    armies: first ? [[first], others] : [troops("#left-groups li"), troops("#right-groups li")],
    headline: find()?.querySelector(".verdict")?.textContent ?? "None is shown.",
    chance: find()?.querySelector("meter")?.value,
  };
}"""


class Troop(NamedTuple):
    unit: str
    count: int | None
    """None where a claim is about groups of the same price."""


class Outcome(NamedTuple):
    """What a battle or a comparison shows."""

    ours: list[Troop]
    theirs: list[Troop]
    headline: str
    grade: int | None
    """Negative if theirs are favoured, and None if there are no odds."""


class Claim(NamedTuple):
    kind: str
    source: str
    link: str
    ours: list[Troop]
    theirs: list[Troop]
    grades: tuple[int, ...]
    """Those that bear the claim out."""
    is_counter: bool = False
    button: str = ""
    """The offer to press, under "What would make it even?"."""


class Checked(NamedTuple):
    claim: Claim
    fault: str
    """Empty if the claim holds."""

    def __str__(self):
        claim = self.claim
        return f"{claim.kind} on {claim.source}\n  {claim.link} {claim.button}\n  {self.fault}"


def unit_of(address):
    return Path(urlsplit(address).path).stem


def count_in(text):
    return int(re.search(r"\d[\d,]*", text)[0].replace(",", ""))


def troop_of(link):
    return Troop(unit_of(link["href"]), count_in(link["text"]))


def grade_in(text):
    return next((grade for grade, words in GRADE_WORDS.items() if re.search(words, text)), None)


class Reader:
    """Reads a site in one tab, by chance but always alike for one seed."""

    def __init__(self, page, site, seed):
        self.page = page
        self.root = site.resolve().as_uri() + "/"
        self.random = Random(seed)
        self.unit_pages = sorted(site.resolve().glob("unit/*.html"))
        page.set_default_timeout(PATIENCE_MS)

    def rows(self, selector):
        return self.page.evaluate(READ_ROWS, selector)

    def open_any_unit(self, holding=""):
        """Opens a page with this in its source, if there is one. Gives the group that it has counters to."""
        shuffled = self.random.sample(self.unit_pages, len(self.unit_pages))
        file = next((one for one in shuffled if holding in one.read_text(encoding="utf-8")), shuffled[0])
        self.page.goto(file.as_uri())
        return Troop(file.stem, count_in(self.rows("#answers h2")[0]["text"]))

    def choose_any(self, selector):
        """A game with one side or one level has no such choice."""
        options = self.page.locator(f"{selector} option").count()
        if options:
            self.page.select_option(selector, index=self.random.randrange(options))

    def counters(self):
        return self._answers("counter", 'data-kind="counters"')

    def cheapest_wins(self):
        return self._answers("cheapest win", 'data-kind="wins"')

    def _answers(self, kind, attribute):
        enemy = self.open_any_unit(holding=attribute)
        return [
            Claim(
                kind=kind,
                source=self.page.url,
                link=row["links"][1]["href"],
                ours=[troop_of(row["links"][0])],
                theirs=[enemy],
                grades=ANY_WIN,
                is_counter=kind == "counter",
            )
            for row in self.rows(f"#answers [{attribute}] li")
        ]

    def victims(self):
        unit = self.open_any_unit(holding='<p class="hint">For the same').unit
        return [
            Claim(
                kind="what it beats",
                source=self.page.url,
                link=row["links"][1]["href"],
                ours=[Troop(unit, None)],
                theirs=[Troop(unit_of(row["links"][0]["href"]), None)],
                grades=(grade_in(row["links"][1]["text"]),),
            )
            for row in self.rows("#targets > .advice li")
        ]

    def guide(self):
        self.page.goto(f"{self.root}guide.html")
        for choice in ("#side", "#enemy", "#level"):
            self.choose_any(choice)
        return [
            Claim(
                kind="guide",
                source=self.page.url,
                link=row["links"][0]["href"],
                ours=[self._named_in_guide(row["links"][0])],
                theirs=[troop_of(row["heading"][0])],
                grades=ANY_WIN,
                is_counter="No usual counter" not in row["text"],
            )
            for row in self.rows(".guide td > div")
        ]

    @staticmethod
    def _named_in_guide(link):
        """Its only link is the battle's, so its text gives the number and its address the unit."""
        return Troop(re.search(r"left=(.+?)(:|%3A)", link["href"])[1], count_in(link["text"]))

    def best_armies(self):
        enemy = self.open_any_unit()
        self.choose_any("#my-side")
        self.page.get_by_role("link", name="Best army against").click()
        wait_for_answer(self.page, "#advice")
        return [self._best_army(card, enemy) for card in self.rows(".suggestion")]

    def _best_army(self, card, enemy):
        *troops, watch = card["links"]
        grade = grade_in(card["text"])
        is_behind = re.search("The enemy (easily|beats|has|should)", card["text"])
        return Claim(
            kind="best army",
            source=self.page.url,
            link=watch["href"],
            ours=[troop_of(link) for link in troops],
            theirs=[enemy],
            grades=(-grade if is_behind else grade,),
        )

    def even_offers(self):
        """For a unit and one of those that it beats."""
        victims = self.victims()
        if not victims:
            return []
        pair = self.random.choice(victims)
        self.page.goto(pair.link)
        offers = self._open_offers().all_text_contents()
        return [
            pair._replace(kind="make it even", source=pair.link, grades=(EVEN,), button=offer)
            for offer in offers
        ]

    def _open_offers(self):
        fold = self.page.locator("#make-even")
        fold.evaluate("(fold) => (fold.open = true)")
        fold.locator("ul").wait_for(state="attached")
        return fold.get_by_role("button")

    def draw(self, claims_of_a_page, wanted):
        """Gives up on a kind of claim that the site hardly makes."""

        def some():
            claims = claims_of_a_page()
            return self.random.sample(claims, min(len(claims), MOST_FROM_ONE_PAGE, max(2, wanted // 3)))

        drawn = (claim for _ in range(wanted * MOST_PAGES_FOR_A_CLAIM) for claim in some())
        return list(islice(drawn, wanted))

    def follow(self, link, button=""):
        """The headline gives the grade, and the odds bar says whose it is."""
        self.page.goto(link)
        if button:
            self._open_offers().get_by_text(button, exact=True).click()
        shown = self.page.evaluate(READ_FIGHT, PATIENCE_MS)
        ours, theirs = (
            [Troop(unit_of(row["href"]), row["count"] and int(row["count"])) for row in army]
            for army in shown["armies"]
        )
        grade = None if shown["chance"] is None else grade_in(shown["headline"])
        if grade and shown["chance"] < 0.5:
            grade = -grade
        return Outcome(ours, theirs, shown["headline"], grade)

    def fault_in(self, claim):
        fight = self.follow(claim.link, claim.button)
        if (fight.ours, fight.theirs) != (claim.ours, claim.theirs):
            return (
                f"Another fight: {fight.ours} against {fight.theirs}, not {claim.ours} against {claim.theirs}"
            )
        if fight.grade not in claim.grades:
            return f"Another verdict: {fight.headline}"
        if claim.is_counter:
            compared = self.follow(f"{self.root}index.html?units={claim.ours[0].unit},{claim.theirs[0].unit}")
            if compared.grade not in ANY_WIN:
                return f"No win in the comparison: {compared.headline}"
        return ""


def check_claims(page, site, seed, count):
    """Best armies and offers to make a fight even are slow, so each is a tenth of the claims."""
    reader = Reader(page, site, seed)
    tenth = max(1, count // 10)
    shares = {
        reader.counters: count - 7 * tenth,
        reader.cheapest_wins: tenth,
        reader.victims: 2 * tenth,
        reader.guide: 2 * tenth,
        reader.even_offers: tenth,
        reader.best_armies: tenth,
    }
    for claims_of_a_page, wanted in shares.items():
        for claim in reader.draw(claims_of_a_page, wanted):
            yield Checked(claim, reader.fault_in(claim))


def main():
    parser = argparse.ArgumentParser(description="Follow the links of a built site's claims.")
    parser.add_argument("site", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--claims", type=int, default=200)
    options = parser.parse_args()
    drawn = Counter()
    failed = Counter()
    with sync_playwright() as playwright, launch(playwright) as browser:
        for checked in check_claims(browser.new_page(), options.site, options.seed, options.claims):
            drawn[checked.claim.kind] += 1
            if checked.fault:
                failed[checked.claim.kind] += 1
                print(checked, flush=True)
    for kind, count in drawn.items():
        print(f"{kind}: {count - failed[kind]} of {count} hold")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
