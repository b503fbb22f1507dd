"""The command line and the page give the same advice on seeded random games."""

import random
from dataclasses import replace

import pytest

import node
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice, price_of
from matchups.advice.consequences import turning_results
from matchups.advice.expectations import Judge, cases_of
from matchups.advice.results import Results
from matchups.advice.trials import rank
from matchups.advice.tuning import even_changes, is_even
from matchups.editing import written
from matchups.forecast.fights import troops_of
from matchups.loader import load_game
from matchups.notation import Notation
from matchups.roles import fighters_of
from random_games import write_random_game
from support import write_files

SUGGESTIONS = """(ours, theirs) => {
  const chanceIn = (from) => {
    const units = from && [ours, theirs].map((id) => from.units.find((one) => one.id === id));
    return units && (pairForecast(from, units)?.chance ?? null);
  };
  const fight = {
    chance: chanceIn(roster),
    chanceWith: (group, values) => chanceIn(withChange(roster, "", group, values)),
  };
  return statGroups(roster, unit(ours), unit(theirs))
    .flatMap((group) => evenChange(roster, group, fight) ?? [])
    .map(({ group, values, isEven }) => [group.name, editOf(group, values), isEven]);
}"""
BEST_ARMIES = """async (army, budget, usual) => {
  const choice = { side: "", level: Infinity, builtBy: [], without: [], towers: false, ships: false };
  const spending = { costOf: (unit) => unit.price, budget, usual };
  const plan = await planAgainst(roster, troops(army), choice, spending, { pause: async () => {} });
  const armies = plan.fronts.flatMap(({ advice }) => Object.values(advice).flat());
  return {
    armies: armies.flatMap((army) => army?.key ?? []),
    killers: plan.threats.map(({ killers }) => killers.map(({ id }) => id)),
  };
}"""


def game_with_every_rule(folder, seed):
    return load_game(write_random_game(folder, seed, defenses=seed % 2 == 1))


def game_of_squads(folder, seed):
    chance = random.Random(seed)
    rows = ["name,hit_points,speed_per_second,cost.gold,squad,damage,reload,range,cost.supply"]
    rows += [
        f"u{n},{chance.randint(50, 400)},{chance.randint(2, 5)},{chance.randint(60, 200)},"
        f"{chance.choice([1, 3])},{chance.randint(5, 90)},{chance.randint(3, 25) / 10},"
        f"{chance.randint(5, 40)},{1 + n % 4}"
        for n in range(8)
    ]
    settings = """\
source: units.csv
rules: {ticks_per_second: 30}
expect:
  - {units: [u0, u1, u2], beat: [u3, u4, u5]}
  - {units: [u0, u1, u2], beat: [u3, u4, u5], cost: supply}
  - {units: [u0, u1, u2], kill: [u6, u7], hits: [2, 5]}
"""
    return load_game(write_files(folder, {"game.yaml": settings, "units.csv": "\n".join(rows)}))


def random_pairs(roster, seed, count):
    chance = random.Random(seed)
    on_land = [unit.id for unit in fighters_of(roster).values() if unit.layer == "land"]
    return [chance.sample(on_land, 2) for _ in range(count)]


def with_speeds_per_second(roster):
    """A value is round where it is typed, and the page's field takes a speed per second."""
    per_second = {"speed": Notation(scale=1 / roster.rules.ticks_per_second)}
    return replace(roster, notations={("units", name): per_second for name in roster.units})


GAMES = pytest.mark.parametrize(
    ("make_game", "seed"), [(game_with_every_rule, 0), (game_with_every_rule, 3), (game_of_squads, 5)]
)


@GAMES
def test_the_same_changes_make_a_fight_even_or_jump_past_it(tmp_path, make_game, seed):
    game = make_game(tmp_path, seed)
    roster = with_speeds_per_second(game.roster)
    pairs = random_pairs(roster, seed, 6)

    def suggestions(ours, theirs):
        changes = even_changes(roster, roster.units[ours], roster.units[theirs])
        return [
            [name, written(change.group.unit, change.edits), is_even(change)]
            for name, change in changes.items()
            if change
        ]

    in_python = [suggestions(*pair) for pair in pairs]
    assert {ends_even for changes in in_python for _, _, ends_even in changes} == {True, False}
    assert node.call(SUGGESTIONS, pairs, game) == in_python


@GAMES
def test_the_same_results_decide_whether_a_fight_turns(tmp_path, make_game, seed):
    game = make_game(tmp_path, seed)
    units = game.roster.units
    pairs = random_pairs(game.roster, seed, 30)
    results = Results(game.roster).pairs([(units[ours], units[theirs]) for ours, theirs in pairs])
    function = """(...ids) => {
      const { groups, duel } = turningResults(new Matchup(roster, ids.map(unit)));
      return [groups, duel];
    }"""
    assert node.call(function, pairs, game) == [list(turning_results(result)) for result in results]


def test_the_same_expectations_hold(tmp_path):
    game = game_of_squads(tmp_path, 5)
    in_python = [finding.holds for finding in Judge(game.roster, cases_of(game.expectations)).findings()]
    function = """() => roster.expectations.flatMap((expectation) =>
      expectation.pairs.map((pair) => caseHolds(roster, { expectation, pair })))"""
    at_equal_price = in_python[:9]
    at_equal_supply = in_python[9:18]
    assert set(at_equal_supply) == {True, False}
    assert at_equal_supply != at_equal_price
    assert node.call(function, [[]], game) == [in_python]


@GAMES
def test_the_same_armies_are_best(tmp_path, make_game, seed):
    game = make_game(tmp_path, seed)
    roster = game.roster
    chance = random.Random(seed)
    cases = []
    in_python = []
    for pair in random_pairs(roster, seed, 2):
        army = {name: 3 * chance.randint(1, 4) for name in pair}
        enemy = troops_of(roster, army)
        price = price_of(roster, enemy)
        budget = price * chance.uniform(0.7, 1.3)
        cases.append([army, budget, price])
        in_python.append(summary_of(plan_against(roster, enemy, Choice(), roster.prices, budget, price)))
    assert any(summary["armies"] for summary in in_python)
    assert node.call(BEST_ARMIES, cases, game) == in_python


def summary_of(plan):
    armies = []
    for front in plan.fronts:
        advice = front.advice
        armies += [*advice.armies, *advice.nearest, advice.cheapest, advice.out_of_reach]
    return {
        "armies": [rank(army).key for army in armies if army],
        "killers": [[unit.id for unit in threat.killers] for threat in plan.threats],
    }
