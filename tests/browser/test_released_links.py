"""Links made with a release open on the results that it showed."""

import re

from playwright.sync_api import expect

LINKS = {
    "index.html?units=armpw,corak": "Peewee wins in 4.6 s with 70 hit points left.",
    "pair/armpw/corak.html": "Peewee ×1.36",
    "index.html?units=corkrog,armcom&command=0": "Krogoth wins on the first shot with 29,858 hit points",
    "battle.html?a=2,5,10&d=2,5,10&ties=attacker": "Attacker wins the tie in 2 rounds",
    "battle.html?left=armpw:10,armrock:4&right=corak:12": "in 6.7 s, with 9 of 14 surviving.",
    "battle.html?left=armpw:9&right=corak:12&left_fire=spread&right_fire=spread&distance=600": (
        "in 9.3 s, with 12 of 12 surviving."
    ),
    "battle.html?left=armcom:1&right=corvipe:2&left_level=3&right_level=1&closed=1&command=0": (
        "in 10.3 s, with 2 of 2 surviving."
    ),
    "dice.html?attack=10&defend=10&dice=balanced&seed=7": "60.28%",
    "units.html?q=commander&side=core&kind=commander&sort=-hit-points": "2 of 272",
    "unit/armpw.html?side=core&kind=kbot&level=1&sort=-metal_ratio": "5 of 236",
    "tables/arm.core.time.html?row_factory=armlab&row_level=1&column_kind=kbot&column_level=1": "5 × 4 units",
    "battle.html?left=armpw:30&right=corak:2&model=forecast&distance=900&shore=1": "easily beat 2 A.K.s",
    "counter.html?enemy=armpw:5&budget=777&cost=metal&side=core&level=1&built_by=corlab&without=corak&towers=1"
    "&ships=1": "for up to 777 in metal",
    "tables/arm.core.forecast.html?row_factory=armlab&row_level=1&column_kind=kbot&column_level=1": "5 × 4",
}


def test_links(page, disk):
    for link, text in LINKS.items():
        page.goto(disk + link)
        expect(page.locator("main")).to_contain_text(text)
    page.goto(disk + "pair/armpw/corak.html?swap=1&command=0")
    expect(page).to_have_title(re.compile("^A.K. vs Peewee"))
