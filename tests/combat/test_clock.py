"""Times as written, the question about the tick rate, and the least share of a hit."""

import json
from itertools import combinations

import pytest

import node
import simulation
from matchups.combat import Arena
from matchups.combat.damage_rate import best_rate
from matchups.forecast.fights import Forecaster, troops_of
from matchups.game import fingerprint
from matchups.loader import load_game
from matchups.loader.revision import load_earlier
from random_games import write_random_game
from support import edit, exported, git, matchups, write_files

EXACT = "exact_times: true"
GAME = """\
title: T
costs: [gold]
rules: {{{rules}}}
units:
  sprayer: {{name: Sprayer, hit_points: 600, cost: {{gold: 100}}, speed: 0.5, weapons: [spray]}}
  thumper: {{name: Thumper, hit_points: 600, cost: {{gold: 100}}, weapons: [thump], {thumper}}}
weapons:
  spray: {{name: Spray, damage: 5, reload: {reload}, range: 5, {spray}}}
  thump: {{name: Thump, damage: 100, reload: 1, range: 5}}
"""
PAIR = """(one, other, distance) => {
  const { kill } = new Armament(roster.rules, unit(one), unit(other), true, distance);
  const { duel } = new Matchup(roster, [unit(one), unit(other)]);
  const armies = [one, other].map((id) => ({ troops: troops({ [id]: 1 }), level: 0 }));
  const battle = new Battle(roster, armies, { distance: null, closed: false, command: true });
  battle.advance();
  return [kill && [Number(kill.tick), kill.hits], duel && duel.tick, duel && battle.lastHitTick];
}"""
WORKING = """() => {
  const armament = new Armament(roster.rules, unit("sprayer"), unit("thumper"));
  return killWorking(roster, armament, true).join(" ");
}"""


def write(folder, rules=EXACT, reload=0.06, spray="", thumper=""):
    text = GAME.format(rules=rules, reload=reload, spray=spray, thumper=thumper)
    return write_files(folder, {"game.yaml": text})


def compared(folder, *options):
    return json.loads(matchups("compare", "sprayer", "thumper", "--data", folder, "--json", *options).stdout)


def sprayers_kill(folder, *options):
    kills = compared(folder, *options)["time_to_kill"]
    return next(row for row in kills if (row["attacker"], row["target"]) == ("sprayer", "thumper"))


def test_a_reload_counts_as_written_and_outputs_keep_their_thirtieths(tmp_path):
    game = load_game(write(tmp_path / "game"))
    assert best_rate(game.roster.units["sprayer"].weapons, game.roster)[0] == pytest.approx(5 / 0.06)

    # The 120th hit lands after 119 reloads: 7.14 s, or 214.2 thirtieths. The Thumper's 6th lands after 5 s.
    found = compared(tmp_path / "game")
    kill = sprayers_kill(tmp_path / "game")
    assert (kill["seconds"], kill["ticks"], kill["hits"]) == (7.14, 215, 120)
    assert "7.1 s" in kill["text"]
    assert (found["ticks_per_second"], found["units"][0]["speed"]) == (30, 0.5)
    duel = found["head_to_head"][0]
    assert (duel["duel_winner"], duel["duel_ticks"]) == ("thumper", 150)

    matchups("build", tmp_path / "game", "-o", tmp_path / "site")
    row = exported(tmp_path / "site")["sprayer", "thumper"]
    assert (row["seconds"], row["ticks"], row["duel_ticks"]) == ("7.14", "215", "150")
    (working,) = node.call(WORKING, [[]], game)
    assert "every 0.06 s." in working
    assert "The last hit lands after 7.14 s." in working


@pytest.mark.parametrize(
    ("stats", "seconds"),
    [
        ({"reload": 0.333333}, 119 / 3),
        ({"reload": 0.333334}, 119 / 3),
        ({"reload": 1.001, "spray": "wind_up: 0.007"}, 119 * 1.001 + 0.007),
        ({"reload": 1, "spray": "burst: 2, burst_gap: 0.011"}, 59 + 2 * 0.011),
        ({"reload": 0}, 119 / 30),
        # Each beam waits 0.05 s for the last to end.
        ({"reload": 0.01, "spray": "beam_time: 0.05"}, 119 * 0.05),
        # 134 hits of 5 undo 600 hit points and 8.5 a second for 133 reloads, which 133 hits do not.
        ({"thumper": "regeneration: 8.5"}, 133 * 0.06),
    ],
)
def test_each_kind_of_time(tmp_path, stats, seconds):
    assert sprayers_kill(write(tmp_path, **stats))["seconds"] == pytest.approx(seconds, abs=1e-9)


def test_speeds_stay_a_distance_in_a_thirtieth_of_a_second(tmp_path):
    game = load_game(write(tmp_path, spray="shot_speed: 0.1"))
    # A shot flies 3 in 30 ticks.
    assert sprayers_kill(tmp_path, "--distance", 3)["seconds"] == pytest.approx(7.14 + 1)
    walk = """() => {
      const armies = ["sprayer", "thumper"].map((id) => ({ troops: troops({ [id]: 1 }), level: 0 }));
      const battle = new Battle(roster, armies, { distance: 35, closed: false, command: true });
      battle.advance();
      return [battle.lastHitTick / roster.rules.steps_per_second, battle.health[1]];
    }"""
    # The Sprayer walks 30 in 60 ticks. It falls 5 s later, by when it has landed 84 hits.
    assert node.call(walk, [[]], game) == [[2 + 5, 600 - 84 * 5]]

    # Shots that land between two ticks of the walk do not hasten it.
    edit(tmp_path / "game.yaml", "damage: 100, reload: 1, range: 5", "damage: 1, reload: 0.07, range: 50")
    assert node.call(walk, [[]], load_game(tmp_path)) == [[pytest.approx(2 + 7.14), 0]]


def test_the_forecast_is_the_same_where_every_time_is_whole_ticks(tmp_path):
    results = []
    for name, rules in {"exact": EXACT, "cut": "ticks_per_second: 30"}.items():
        game = load_game(write(tmp_path / name, rules, reload=0.1, spray="shot_speed: 0.1"))
        fight = (troops_of(game.roster, {"sprayer": 14}), troops_of(game.roster, {"thumper": 10}))
        (result,) = Forecaster(game.roster, distance=40).play([fight])
        results.append([*result.health, result.ticks, result.chance, result.spread])
        in_browser = """() => {
          const armies = [troops({ sprayer: 14 }), troops({ thumper: 10 })];
          const result = forecast(roster, armies, { distance: 40 });
          return [...result.health, result.ticks, result.chance, result.spread];
        }"""
        results.extend(node.call(in_browser, [[]], game))
    assert results[1:] == [pytest.approx(results[0], rel=1e-4)] * 3


@pytest.mark.parametrize("seed", range(3))
def test_the_browser_agrees_with_every_rule(tmp_path, seed):
    more_rules = {"exact_times": True, "least_damage_share": 0.4}
    game = load_game(write_random_game(tmp_path, seed, 7, defenses=True, more_rules=more_rules))
    rules = game.roster.rules
    pairs = list(combinations(game.roster.units.values(), 2))
    found = node.call(PAIR, [[one.id, other.id, 53] for one, other in pairs], game)
    for pair, in_browser in zip(pairs, found, strict=True):
        kill = Arena(rules, distance=53).kill(*pair)
        duel = Arena(rules).matchup(*pair).duel
        assert in_browser == [kill and [kill.tick, kill.hits], duel and duel.tick, duel and duel.tick]


@pytest.mark.parametrize(
    ("patch", "seconds"),
    [
        ("least_damage: 0", 7.14),
        ("ticks_per_second: 20", 119 / 20),
        (f"ticks_per_second: 20, {EXACT}", 7.14),
    ],
)
def test_a_later_tick_rate_means_whole_ticks(tmp_path, patch, seconds):
    write(tmp_path / "base")
    write_files(tmp_path / "patch", {"game.yaml": f"extends: ../base\nrules: {{{patch}}}"})
    assert sprayers_kill(tmp_path / "patch")["seconds"] == pytest.approx(seconds)


def test_a_game_is_asked_for_its_rate_and_each_answer_works(tmp_path):
    said = matchups("check", write(tmp_path, rules=""), status=1).output
    assert "game.yaml:8" in said
    assert "is 0.06 s, which would become 0.0333 s" in " ".join(said.split())
    for answer, seconds in {EXACT: 7.14, "ticks_per_second: 30": 119 / 30}.items():
        assert f"'{answer}'" in " ".join(said.split())
        assert sprayers_kill(write(tmp_path, answer))["seconds"] == pytest.approx(seconds)


@pytest.mark.parametrize(("reload", "status"), [(0.25, 0), (0.11, 0), (0, 0), (0.15, 1), (0.01, 1)])
def test_only_a_move_of_over_a_tenth_is_asked_about(tmp_path, reload, status):
    matchups("check", write(tmp_path, rules="", reload=reload), status=status)


@pytest.mark.parametrize("answer", [EXACT, "ticks_per_second: 30"])
@pytest.mark.parametrize("answered_in", ["base", "patch"])
def test_a_saved_what_if_opens_once_the_rate_is_given(tmp_path, answer, answered_in):
    mark = fingerprint(load_game(write(tmp_path / "base", "ticks_per_second: 30")).roster)
    write(tmp_path / "base", rules="")
    write_files(tmp_path / "patch", {"game.yaml": f"extends: ../base\nmade_from: '{mark}'\nrules: {{}}"})
    matchups("check", tmp_path / "patch", status=1)
    edit(tmp_path / answered_in / "game.yaml", "rules: {}", f"rules: {{{answer}}}")
    matchups("check", tmp_path / "patch")


@pytest.mark.parametrize("today", [EXACT, "ticks_per_second: 50", ""])
def test_an_old_revision_that_lacks_the_rate_takes_todays(tmp_path, today):
    git(write(tmp_path, rules=""), "init")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "First")
    write(tmp_path, today, reload=0.1)
    assert load_earlier("HEAD", tmp_path).roster.rules == load_game(tmp_path).roster.rules


@pytest.mark.parametrize(
    ("rules", "thumper", "hits"),
    [
        ("least_damage: 10%", "defense: 30", 1200),
        ("least_damage_share: 0.1", "defense: 30", 1200),
        ("least_damage_share: 10 %, least_damage: 1", "defense: 30", 600),
        ("least_damage_share: 0.5, least_damage: 1", "defense: 30", 240),
        ("least_damage: 10%", "defense: 1", 150),
        # The shield takes one hit and 3 of the next, whose other 2 do 0.2. Then 1,200 hits do 0.5 each.
        ("least_damage: 10%", "defense: 30, shield: 8", 1202),
    ],
)
def test_a_share_of_each_hit_always_lands(tmp_path, rules, thumper, hits):
    game = load_game(write(tmp_path, rules, reload=1, thumper=thumper))
    assert sprayers_kill(tmp_path)["hits"] == hits
    assert node.call(PAIR, [["sprayer", "thumper", 0]], game)[0][0] == [30 * (hits - 1), hits]


def test_the_page_explains_the_least_share(tmp_path):
    game = load_game(write(tmp_path, "least_damage: 10%", reload=1, thumper="defense: 30"))
    (working,) = node.call(WORKING, [[]], game)
    assert "(5 − 30 armor is raised to the least damage of 0.5, which is 10% of the hit)" in working


def test_the_judge_agrees_on_the_least_share(tmp_path):
    more_rules = {"least_damage_share": 0.4}
    roster = load_game(write_random_game(tmp_path, 2, 7, defenses=True, more_rules=more_rules)).roster
    for pair in combinations(roster.units.values(), 2):
        kill = Arena(roster.rules).kill(*pair)
        if kill and kill.tick < 1000:
            assert (kill.tick, kill.hits) == simulation.time_to_kill(*pair, roster.rules, most_ticks=1000)


@pytest.mark.parametrize("rules", ["least_damage: 150%", "least_damage: x%", "least_damage_share: 10"])
def test_a_bad_share_is_refused(tmp_path, rules):
    assert "game.yaml:3" in matchups("check", write(tmp_path, rules, reload=1), status=1).output
