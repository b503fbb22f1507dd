"""Small calculations that exist in both languages, on the same cases."""

import random
from fractions import Fraction
from itertools import combinations
from math import ceil

import pytest

import node
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice
from matchups.advice.trials import rank
from matchups.cli.lookup import find_unit
from matchups.combat import Arena
from matchups.errors import MatchupsError
from matchups.forecast.fights import troops_of
from matchups.loader import load_game
from matchups.wording import numbers
from matchups.wording.matchups import Narrator
from matchups.wording.search import search
from matchups.wording.units import weapon_lines
from support import ROOT, SECOND_RELEASE, write_game


def test_durations():
    chance = random.Random(1)
    cases = [
        [chance.randint(1, 10 ** chance.randint(1, 7)), chance.choice([7, 20, 30, 3000])] for _ in range(2000)
    ]
    assert node.call("durationText", cases) == [numbers.duration(*c) for c in cases]


def test_a_typed_name_finds_the_same_unit(ta):
    def in_python(typed):
        try:
            return find_unit(ta.roster, typed).id
        except MatchupsError:
            return None

    typed = [text for unit in ta.roster.units.values() for text in (unit.id.upper(), unit.name)]
    typed += ["a.k.", "AK", " the can ", "Commander (Core)", "nothing", ""]
    function = (
        "(typed) => { const [one, more] = unitsCalled(roster.units, typed); return more ? null : one?.id }"
    )
    found = node.call(function, [[text] for text in typed], ta)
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
    assert node.call(function, cases) == [
        ceil(enemies * Fraction(health) / (count * Fraction(attack)))
        for count, attack, enemies, health in cases
    ]


@pytest.mark.parametrize("command", [True, False])
def test_a_pair_in_words(ta, command):
    chance = random.Random(3)
    roster = ta.roster
    narrator = Narrator(ta.roster)
    names = [*chance.sample(list(roster.units), 30), "armcom", "corroach", "armthund", "armfus"]
    pairs = list(combinations(dict.fromkeys(names), 2))
    arena = Arena(roster.rules, command=command)
    function = """(one, other, command) => {
      const words = new PairWords(new Matchup(roster, [unit(one), unit(other)], command));
      const { headline, sentence } = words.value(roster.costs[0]);
      return [words.verdict(), words.rangeNote(), headline, sentence];
    }"""
    found = node.call(function, [[*pair, command] for pair in pairs], ta)
    matchups = [arena.matchup(*(roster.units[name] for name in sorted(pair))) for pair in pairs]
    assert found == [
        [narrator.verdict(m), narrator.range_note(m), *narrator.value(m, "metal")] for m in matchups
    ]


@pytest.mark.parametrize(
    ("data", "side", "enemies"),
    [
        ("data", "Core", [{"armflash": 20, "armpt": 3, "armvader": 1}, {"armsam": 8, "armbrawl": 3}]),
        ("data", "", [{"corak": 2, "corsub": 1}]),
        ("examples/age-of-empires-2", "", [{"knight": 8, "crossbowman": 12}]),
    ],
)
def test_the_best_armies(data, side, enemies):
    game = load_game(ROOT / data)
    roster = game.roster
    function = """async (army, side, budget, usual) => {
      const choice = { side, level: Infinity, builtBy: [], without: [], towers: false, ships: false };
      const spending = { costOf: (unit) => unit.price, budget, usual };
      const progress = { pause: async () => {} };
      const { fronts, threats } = await planAgainst(roster, troops(army), choice, spending, progress);
      const armies = fronts.flatMap(({ advice }) => Object.values(advice).flat());
      return [armies.flatMap((one) => one?.key ?? []), threats.map((one) => one.killers.map(({ id }) => id))];
    }"""
    costs = [sum(roster.prices[name] * count for name, count in enemy.items()) for enemy in enemies]
    cases = [[enemy, side.lower(), 1.1 * cost, cost] for enemy, cost in zip(enemies, costs, strict=True)]
    found = node.call(function, cases, game)
    for (enemy, _, budget, usual), in_page in zip(cases, found, strict=True):
        plan = plan_against(roster, troops_of(roster, enemy), Choice(side), roster.prices, budget, usual)
        assert in_page == [advised_armies(plan), killers_of(plan)]


def advised_armies(plan):
    armies = []
    for front in plan.fronts:
        advice = front.advice
        armies += [*advice.armies, *advice.nearest, advice.cheapest, advice.out_of_reach]
    return [rank(army).key for army in armies if army]


def killers_of(plan):
    return [[unit.id for unit in threat.killers] for threat in plan.threats]


def test_breakpoints_by_hand():
    # 4 hits of 30 on 100: 34 a hit kills in 3, and 121 hit points take 5.
    cases = [[[30], {"hits": 4, "lastGun": 0}, 120, 100], [[30], {"hits": 1, "lastGun": 0}, 30, 30]]
    assert node.call("hitSteps", cases) == [
        "4 more damage a hit would save a hit, and 21 more hit points would cost a hit.",
        "1 more hit point would cost a hit.",
    ]


def test_the_search_finds_what_players_type(ta):
    firsts = {
        "can": "corcan",
        "ak": "corak",
        "flash tank": "armflash",
        "arm comander": "armcom",
        "com": "armcom",
        "corkrg": "corkrog",
    }
    cases = [[typed] for typed in (*firsts, "kbots", "bomber", "level 1")]
    function = "(typed) => searchUnits(roster.units, typed).map(({ id, summary }) => [id, summary])"
    *found, kbots, bombers, early = node.call(function, cases, ta)
    assert [units[0][0] for units in found] == list(firsts.values())
    assert "armpw" in dict(kbots)
    assert "armthund" in dict(bombers)
    assert {role.split()[1] for _, role in early} == {"T1"}


def test_a_units_weapons_in_words(ta):
    for game in (ta, load_game(SECOND_RELEASE / "game")):
        found = node.call(
            "(id) => weaponLines(roster, unit(id))", [[name] for name in game.roster.units], game
        )
        for unit, lines in zip(game.roster.units.values(), found, strict=True):
            assert [(heading, text.rstrip("*")) for heading, text in lines] == [
                (heading, text.rstrip("*†‡¶")) for heading, text in weapon_lines(unit, game.roster)
            ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("flashes", {"armflash"}),
        ("the cans", {"corcan"}),
        ("gunship", {"armbrawl", "corape"}),
        ("nuke", {"armsilo", "corsilo", "cortron"}),
        ("commander", {"armcom", "corcom"}),
        ("zzz", set()),
    ],
)
def test_the_page_and_the_command_line_find_what_is_typed(ta, typed, expected):
    found = [match.unit_id for match in search(ta.roster, typed)]
    (in_page,) = node.call("(typed) => searchUnits(roster.units, typed).map(({ id }) => id)", [[typed]], ta)
    assert set(in_page) == set(found)
    assert set(found[: len(expected) or None]) == set(in_page[: len(expected) or None]) == expected


def test_a_unit_of_the_typed_name_comes_before_one_that_only_has_the_word(tmp_path):
    units = """
rider: {name: Noble Cavalry, side: Gauls, tags: [spearman], hit_points: 9, cost: {metal: 1}}
veteran: {name: Old Spearman, side: Gauls, hit_points: 9, cost: {metal: 1}}
levy: {name: Spearman, side: Gauls, hit_points: 9, cost: {metal: 1}}
"""
    game = load_game(write_game(tmp_path, {"units/gauls.yaml": units}))
    function = "(typed) => searchUnits(roster.units, typed).map(({ id }) => id)"
    (in_page,) = node.call(function, [["gaul spearman"]], game)
    found = [match.unit_id for match in search(game.roster, "gaul spearman")]
    assert in_page == found == ["levy", "veteran", "rider"]
