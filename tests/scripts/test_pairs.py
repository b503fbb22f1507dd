"""The browser works out a pair from the roster: as the export has it, as the judge does, and by hand."""

import json
from dataclasses import replace
from itertools import combinations, product

import pytest

import node
import simulation
from matchups.combat import Arena
from matchups.loader import load_game
from random_games import write_random_game
from support import exported, matchups, write_files, write_game

AS_EXPORTED = """(one, other, command) => {
  const matchup = new Matchup(roster, [unit(one), unit(other)], command);
  const { duel, sides, isExact } = matchup, result = matchup.forecast();
  return [0, 1].map((at) => sides[at].kill && {
    ticks: Number(sides[at].kill.tick),
    hits: sides[at].kill.hits,
    duel_winner: duel && ([one, other][duel.left.findIndex(Boolean)] ?? "draw"),
    duel_ticks: duel && duel.tick,
    duel_hit_points: duel && Math.max(...duel.left),
    ...Object.fromEntries(
      roster.costs.map(({ id }) => [`${id}_ratio`, matchup.ratio(id) && matchup.ratio(id) ** (at ? -1 : 1)])),
    attacker_count: result && result.armies[at][0].count,
    attacker_health: result && result.health[at],
    target_health: result && result.health[1 - at],
    verdict: result && (result.blindSpot ? "unknown" : [one, other][result.verdict] ?? ""),
    isExact,
  });
}"""
FIGHT = """(one, other) => {
  const { sides: [{ kill }], duel, rates, isExact } = new Matchup(roster, [unit(one), unit(other)]);
  const end = duel && [duel.tick, ...duel.left];
  return { kill: kill && [Number(kill.tick), kill.hits], duel: end, rates, isExact };
}"""
# The export has nine digits of a ratio and three of a share of health.
TOLERANCES = {"ratio": 1e-8, "health": 0.0051, "points": 1e-12}


def assert_equals_the_export(game, site):
    exports = {True: exported(site), False: exported(site, "matchups-no-command")}
    cases = [(a, b, True) for a, b in product(game.roster.units, repeat=2) if a <= b]
    cases += [
        (a, b, False)
        for a, b, _ in cases
        if any(exports[True].get(p) != exports[False].get(p) for p in [(a, b), (b, a)])
    ]
    for (a, b, command), sides in zip(cases, node.call(AS_EXPORTED, cases, game), strict=True):
        for pair, found in zip([(a, b), (b, a)], sides, strict=True):
            row = exports[command].get(pair)
            assert bool(found) == bool(row), pair
            if row:
                assert_equals_the_row(found, row, pair)


def assert_equals_the_row(in_page, row, pair):
    assert in_page.pop("isExact") == ("estimate" not in row["caveats"])
    for column, value in in_page.items():
        if isinstance(value, str | None):
            assert (value or "") == row[column], (pair, column)
        else:
            tolerance = TOLERANCES.get(column.rpartition("_")[2], 0)
            assert abs(value - float(row[column])) <= tolerance * value, (pair, column)


def test_every_pair_of_the_bundled_game(ta, ta_site):
    assert_equals_the_export(ta, ta_site)


@pytest.mark.parametrize("seed", range(8))
def test_every_pair_with_every_rule(tmp_path, seed):
    folder = write_random_game(tmp_path / "game", seed, 16 if seed < 4 else 10, defenses=seed >= 4)
    matchups("build", folder, "-o", tmp_path / "site")
    assert_equals_the_export(load_game(folder), tmp_path / "site")


@pytest.mark.parametrize("seed", range(4))
def test_the_judge_agrees_near_and_at_full_range(tmp_path, seed):
    game = load_game(write_random_game(tmp_path, seed, 8, defenses=seed >= 2))
    horizon = 1_000
    pairs = list(combinations(game.roster.units.values(), 2))
    rules = game.roster.rules
    far = """(one, other) => {
      const { kill } = new Armament(roster.rules, unit(one), unit(other), true, 53);
      return kill && [Number(kill.tick), kill.hits];
    }"""
    cases = [[unit.id for unit in pair] for pair in pairs]
    for pair, near, kill in zip(
        pairs, node.call(FIGHT, cases, game), node.call(far, cases, game), strict=True
    ):
        for found, judged in [
            (near["kill"], simulation.time_to_kill(*pair, rules, most_ticks=horizon)),
            (near["duel"], simulation.duel(*pair, rules, most_ticks=horizon)),
            (kill, simulation.time_to_kill(*pair, rules, distance=53, most_ticks=horizon)),
        ]:
            assert (tuple(found) if found and found[0] <= horizon else None) == pytest.approx(judged)


def plain_game(folder, rules, **units):
    """Each unit is its keys, and then each weapon's damage and reload."""
    weapons = {
        f"{name}{n}": {"name": "W", "damage": damage, "reload": reload, "range": 1}
        for name, (_, *guns) in units.items()
        for n, (damage, reload) in enumerate(guns)
    }
    records = {
        name: {"name": name, "cost": {"metal": 1}, "weapons": [f"{name}{n}" for n in range(len(guns))]} | keys
        for name, (keys, *guns) in units.items()
    }
    files = {"game.yaml": {"title": "T", "rules": rules}, "units/u.yaml": records, "weapons/w.yaml": weapons}
    return load_game(write_files(folder, {name: json.dumps(value) for name, value in files.items()}))


def test_long_fights_by_hand(tmp_path):
    game = plain_game(
        tmp_path,
        {"ticks_per_second": 1, "hurt_slowdown_percent": 20},
        giant=({"hit_points": 10**9}, (1, 100)),
        gunner=({"hit_points": 1}, (10, 1)),
        troll=({"hit_points": 10**12, "regeneration": 9},),
        wisp=({"hit_points": 1}, (0.1, 1)),
    )
    giants, troll, wisps = node.call(FIGHT, [["giant"] * 2, ["gunner", "troll"], ["wisp"] * 2], game)
    # Each twentieth of its health is lost at a reload of 101, 102 … 120 ticks. The last hit has none.
    assert giants["duel"] == [sum(range(101, 121)) * 5 * 10**7 + 100 - 120 - 120, 0, 0]
    # Each tick nets 1 point, and the last hit needs no healing after it.
    assert troll["kill"] == [10**12 - 10, 10**12 - 9]
    assert wisps["kill"] == [9, 10]


def test_estimates_equal_pythons(tmp_path):
    game = plain_game(
        tmp_path,
        {"ticks_per_second": 1},
        a=({"hit_points": 55}, *enumerate((7, 11, 13, 17, 19, 23, 29, 31, 37, 41), 1)),
        b=({"hit_points": 40}, (30, 3), (40, 7), (25, 11), (10**9, 9001)),
        c=({"hit_points": 3000}, (1, 1), (3000, 2003), (1, 499)),
        d=({"hit_points": 90, "regeneration": 0.1}, (1, 1)),
    )
    pairs = list(combinations(game.roster.units, 2))
    for pair, found in zip(pairs, node.call(FIGHT, pairs, game), strict=True):
        rates = Arena(game.roster.rules).matchup(*map(game.roster.units.get, pair)).rates
        assert (found["rates"], found["isExact"]) == (pytest.approx([rate.per_tick for rate in rates]), False)


def test_one_unit_may_fight_with_two_sets_of_stats(game):
    function = """() => {
      const tank = unit("tank"), armored = { ...tank, defense: { default: 10 } };
      return [tank, armored].map((other) => {
        const matchup = new Matchup(roster, [tank, other]);
        return [matchup.sides[0].kill.hits, Math.sign(matchup.forecast().lead)];
      });
    }"""
    assert node.call(function, [[]], load_game(game)) == [[[7, 0], [10, -1]]]


def working(game, attacker, target):
    function = "(one, other) => killWorking(roster, new Armament(roster.rules, unit(one), unit(other)), true)"
    return node.call(function, [[attacker, target]], game)[0]


def test_the_working_explains_each_rule(tmp_path):
    weapons = """
cannon: {name: Beam, damage: 50, reload: 0.05, beam_time: 0.1, range: 200, falloff: 0.5}
gun: {name: Gun, damage: 10, reload: 1, projectiles: 3, burst: 2, burst_gap: 0.2, range: 200}"""
    rules = "title: T\nrules: {ticks_per_second: 30, instant_bursts: true, flanking_minimum: 0.9}"
    game = load_game(write_game(tmp_path, {"game.yaml": rules, "weapons/all.yaml": weapons}))
    # 15 a tick takes seven ticks, and at full range 7.5 takes fourteen.
    assert working(game, "tank", "scout") == [
        "Beam counts: 45 damage (50 × 0.9 for a hit from the front), in a beam that lasts 0.1 s (3 ticks), "
        "every 0.1 s (3 ticks). Though reloaded, it waits for each beam to end.",
        "3 × 45 = 135 damage, against 100 hit points. The last hit lands on tick 6, at 30 ticks a second.",
        "5 more damage a hit would save a hit, and 36 more hit points would cost a hit.",
        "At its full range of 200, it takes 0.4 s (5 hits).",
    ]
    assert working(game, "scout", "tank")[0] == (
        "Gun counts: 9 damage (10 × 0.9 for a hit from the front), 3 at a time, in a burst of 2 hits 0.2 s "
        "(6 ticks) apart, every 1 s (30 ticks)."
    )


def test_the_working_of_armor_and_a_bonus(game):
    found = load_game(game)
    tank = found.roster.units["tank"]
    scout = found.roster.units["scout"]
    units = {
        "tank": replace(tank, weapons=(replace(tank.weapons[0], damage=6, bonus={"cavalry": 32}),)),
        "scout": replace(scout, defense={"default": 2}, tags=("cavalry",)),
    }
    said = working(replace(found, roster=replace(found.roster, units=units)), "tank", "scout")
    assert "36 damage (6 − 2 armor + 32 against cavalry = 36)" in said[0]
