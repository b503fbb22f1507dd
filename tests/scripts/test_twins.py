"""Small calculations that exist in both languages, on the same cases."""

import random
from fractions import Fraction
from itertools import combinations
from math import ceil

import pytest

import node
from matchups.analysis.best_army import best_armies
from matchups.analysis.candidates import Choice, candidates
from matchups.combat import Arena
from matchups.errors import MatchupsError
from matchups.forecast.figures import Table
from matchups.lookup import find_unit
from matchups.wording import figures
from matchups.wording.matchups import Narrator


def test_durations():
    chance = random.Random(1)
    cases = [[chance.randint(1, 10 ** chance.randint(1, 7)), chance.choice([7, 20, 30])] for _ in range(2000)]
    assert node.call(["page"], "durationText", cases) == [figures.duration(*c) for c in cases]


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


@pytest.mark.parametrize("command", [True, False])
def test_a_pair_in_words(ta, ta_site, command):
    chance, roster, narrator = random.Random(3), ta.roster, Narrator(ta.roster)
    names = [*chance.sample(list(roster.units), 30), "armcom", "corroach", "armthund", "armfus"]
    pairs, arena = list(combinations(dict.fromkeys(names), 2)), Arena(roster.rules, command=command)
    data = node.page_data(ta_site / "index.html")
    data["scripts"] = [
        (ta_site / u["shard"].split("?")[0]).read_text("utf-8") for u in data["units"] if u["id"] in names
    ]
    function = """(...[one, other, command]) => {
      if (!shards.size) data.scripts.forEach((script) => eval(script));
      const entry = (id) => ({ unit: data.units.find((unit) => unit.id === id), shard: shards.get(id) });
      const words = new PairWords(data, entry(one), entry(other), command);
      const { headline, sentence } = words.value(0, "metal");
      return [words.verdict(), words.rangeNote(), headline, sentence];
    }"""
    found = node.call(
        ["page", "forecast-words", "shards", "pair-words"],
        function,
        [[*pair, command] for pair in pairs],
        data,
    )
    matchups = [arena.matchup(*(roster.units[name] for name in sorted(pair))) for pair in pairs]
    assert found == [
        [narrator.verdict(m), narrator.range_note(m), *narrator.value(m, "metal")] for m in matchups
    ]


def test_the_best_armies(ta, ta_site):
    roster, enemies = ta.roster, [{"armflash": 20}, {"armsam": 8, "armbrawl": 3}, {"corak": 2}]
    function = """async (army) => {
      const find = (id) => data.units.find((unit) => unit.id === id);
      const troops = Object.entries(army).map(([id, count]) => ({ unit: find(id), count }));
      const choice = { side: "core", level: Infinity, builtBy: [], without: [], towers: false, ships: false };
      const budget = troops.reduce((sum, { unit, count }) => sum + unit.price * count, 0);
      const chosen = candidates(data, troops, choice, (unit) => unit.price);
      const options = { budget, shore: false, pause: async () => {} };
      const found = await new ArmySearch(data, chosen, troops, options).run();
      return [...found.armies, found.cheapest].map(({ key }) => key);
    }"""
    data, table = node.page_data(ta_site / "counter.html"), Table(roster, list(roster.units.values()))
    found = node.call(
        ["page", "hit", "forecast", "best-army"], function, [[enemy] for enemy in enemies], data
    )
    for enemy, keys in zip(enemies, found, strict=True):
        budget = sum(roster.prices[name] * count for name, count in enemy.items())
        advice = best_armies(table, candidates(roster, enemy, Choice("Core"), roster.prices), enemy, budget)
        assert keys == [",".join(f"{n}:{c}" for n, c in s.squads) for s in (*advice.armies, advice.cheapest)]


def test_breakpoints_by_hand():
    # 4 hits of 30 on 100: 34 a hit kills in 3, and 121 hit points take 5.
    cases = [[[30], {"hits": 4, "lastGun": 0}, 120, 100], [[30], {"hits": 1, "lastGun": 0}, 30, 30]]
    assert node.call(["page", "army", "pair-words", "working"], "breakpoints", cases) == [
        "4 more damage a hit would save a hit, and 21 more hit points would cost a hit.",
        "1 more hit point would cost a hit.",
    ]


def test_the_search_finds_what_players_type(ta_site):
    firsts = {
        "can": "corcan",
        "ak": "corak",
        "flash tank": "armflash",
        "arm comander": "armcom",
        "corkrg": "corkrog",
    }
    cases = [[typed] for typed in (*firsts, "kbots", "bomber", "level 1")]
    function = "(typed) => searchUnits(data.units, typed).map(({ id, role }) => [id, role])"
    *found, kbots, bombers, early = node.call(
        ["page", "search"], function, cases, node.page_data(ta_site / "index.html")
    )
    assert [units[0][0] for units in found] == list(firsts.values())
    assert "armpw" in dict(kbots)
    assert "armthund" in dict(bombers)
    assert {role.split()[2] for _, role in early} == {"1"}
