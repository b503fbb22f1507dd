"""Small calculations that exist in both languages, on the same cases."""

import random
from fractions import Fraction
from math import ceil

import node
from matchups.errors import MatchupsError
from matchups.lookup import find_unit
from matchups.wording import figures


def test_durations():
    chance = random.Random(1)
    cases = [[chance.randint(1, 10 ** chance.randint(1, 7)), chance.choice([7, 20, 30])] for _ in range(2000)]
    assert node.call(["page", "army-result"], "durationText", cases) == [figures.duration(*c) for c in cases]


def test_a_typed_name_finds_the_same_unit(ta, ta_site):
    def in_python(typed):
        try:
            return find_unit(ta.roster, typed).id
        except MatchupsError:
            return None

    typed = [text for unit in ta.roster.units.values() for text in (unit.id.upper(), unit.name)]
    typed += ["a.k.", "AK", " the can ", "Commander (Core)", "nothing", ""]
    function = (
        "(typed) => { const [one, more] = unitsCalled(data.units, typed); return more ? null : one?.id }"
    )
    found = node.call(
        ["page", "search"], function, [[text] for text in typed], node.page_data(ta_site / "index.html")
    )
    assert found == list(map(in_python, typed))


def test_rounds_of_the_quick_battle():
    chance = random.Random(2)
    cases = [
        [
            chance.randint(1, 99),
            f"{chance.randint(1, 999) / 10}",
            chance.randint(1, 99),
            f"{chance.randint(1, 999) / 100}",
        ]
        for _ in range(500)
    ]
    function = """(count, attack, enemies, health) => Number(roundsToWin(
      { count: BigInt(count), attack: toMillionths(attack) },
      { count: BigInt(enemies), health: toMillionths(health) }))"""
    assert node.call(["quick"], function, cases) == [
        ceil(enemies * Fraction(health) / (count * Fraction(attack)))
        for count, attack, enemies, health in cases
    ]
