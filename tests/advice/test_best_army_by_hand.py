"""Best armies that can be worked out by hand, which the command and the page must both give."""

import json

import pytest

import node
from matchups.forecast import forecast
from matchups.loader import load_game
from support import matchups, write_files

# All cost 100 and have 100 hit points. Only the pike hurts riders much, and only the sling hits hawks.
GAME = """
title: By hand
costs: [gold]
_body: &body {cost: {gold: 100}, hit_points: 100, speed: 1}
units:
  rider: {<<: *body, name: Rider, side: Foe, tags: [mounted], weapons: [club]}
  hawk: {<<: *body, name: Hawk, side: Foe, layer: air, weapons: [club]}
  pike: {<<: *body, name: Pike, side: Us, weapons: [pike]}
  sword: {<<: *body, name: Sword, side: Us, weapons: [stick]}
  sling: {<<: *body, name: Sling, side: Us, weapons: [sling]}
weapons:
  club: {name: Club, damage: 5, reload: 1, range: 10}
  stick: {name: Stick, damage: 1, reload: 1, range: 10}
  pike: {name: Pike, damage: 1, bonus: {mounted: 49}, reload: 1, range: 10}
  sling: {name: Sling, damage: 50, reload: 1, range: 10, targets: [air]}
"""
IN_PAGE = """async (army, budget) => {
  const choice = { side: "us", level: Infinity, builtBy: [], without: [], towers: false, ships: false };
  const spending = { costOf: (unit) => unit.price, budget, usual: armyCost(troops(army), "") };
  const plan = await planAgainst(roster, troops(army), choice, spending, { pause: async () => {} });
  const counts = (army) => Object.fromEntries(army.map(({ unit, count }) => [unit.id, count]));
  return {
    armies: plan.fronts.map(({ advice, ruledOutBy }) => ruledOutBy || counts(advice.armies[0].armies[0])),
    killers: plan.threats.map(({ killers }) => killers.map(({ id }) => id)),
  };
}"""


def game_with(units, weapons=""):
    return GAME.replace("weapons:\n", f"{units}\nweapons:\n") + weapons


def advice(folder, text, enemy, budget):
    """The best army on each front, and the killers of what has no forecast. Both languages must agree."""
    game = write_files(folder, {"game.yaml": text})
    typed = ",".join(f"{name}:{count}" for name, count in enemy.items())
    said = matchups("counter", typed, "--side", "us", "--budget", budget, "--data", game, "--json").stdout
    data = json.loads(said)
    fronts = [front for front in (data, data["second_front"]) if front and front["against"]]
    found = {
        "armies": [front["ruled_out_by"] or front["armies"][0]["units"] for front in fronts],
        "killers": [threat["killers"] for threat in data["no_forecast"]],
    }
    assert node.call(IN_PAGE, [[enemy, budget]], load_game(game)) == [found]
    return found


@pytest.mark.parametrize(
    ("enemy", "budget", "best"),
    [
        ({"rider": 4}, 450, {"pike": 4}),
        ({"hawk": 3}, 300, {"sling": 3}),
        ({"rider": 1, "hawk": 1}, 200, {"pike": 1, "sling": 1}),
    ],
)
def test_the_best_army(tmp_path, enemy, budget, best):
    assert advice(tmp_path, GAME, enemy, budget)["armies"] == [best]


@pytest.mark.parametrize(
    ("keys", "best"),
    [
        ("limit: 2", {"pike": 2, "lance": 2}),
        ("limit: 2, replaces: [lance, sword]", {"lance": 4}),
        ("fielded_by: [Foe]", {"lance": 4}),
    ],
)
def test_only_what_the_game_allows(tmp_path, keys, best):
    # Against six riders, two pikes are better than two lances, but too few alone.
    text = GAME.replace(
        "Us, weapons: [pike]}",
        f"Us, weapons: [pike], {keys}}}\n  lance: {{<<: *body, name: Lance, side: Us, weapons: [lance]}}",
    )
    text += "  lance: {name: Lance, damage: 15, reload: 1, range: 10}\n"
    assert advice(tmp_path, text, {"rider": 6}, 400)["armies"] == [best]


# Pikes kill a horse archer in two blows and win the forecast, but a player would never let them get near.
HORSE_ARCHER = "  horse: {<<: *body, name: Horse, side: Foe, speed: 1.05, tags: [mounted], weapons: [bow]}"
BOWS = """\
  bow: {name: Bow, damage: 0.5, reload: 1, range: 100}
  longbow: {name: Longbow, damage: 8, reload: 1, range: 100}
"""


def test_no_army_rests_on_units_that_can_be_kited(tmp_path):
    text = game_with(HORSE_ARCHER, BOWS)
    assert advice(tmp_path, text, {"horse": 6}, 600)["armies"] == ["kiting"]
    assert forecast(load_game(tmp_path).roster, {"pike": 6}, {"horse": 6}, kites="either").verdict == "left"

    text = game_with(
        HORSE_ARCHER + "\n  archer: {<<: *body, name: Archer, side: Us, weapons: [longbow]}", BOWS
    )
    assert advice(tmp_path, text, {"horse": 6}, 600)["armies"] == [{"archer": 6}]
    (half_kiters,) = advice(tmp_path, text, {"rider": 6, "horse": 6}, 1200)["armies"]
    assert 0 < half_kiters["pike"] <= 6
    assert advice(tmp_path, text, {"rider": 11, "horse": 1}, 1200)["armies"] == [{"pike": 12}]


AT_SEA = """\
  bomb: {<<: *body, name: Bomb, side: Foe, self_destructs: true}
  sub: {<<: *body, name: Sub, side: Foe, layer: underwater, weapons: [club]}
  raft: {<<: *body, name: Raft, side: Foe, layer: surface, weapons: [club]}
  galley: {<<: *body, name: Galley, side: Us, layer: surface, weapons: [ram]}"""
RAM = "  ram: {name: Ram, damage: 30, reload: 1, range: 10, targets: [surface, underwater]}\n"


@pytest.mark.parametrize(
    ("enemy", "armies", "killers"),
    [
        ({"sub": 1}, [], [["galley"]]),
        ({"rider": 4, "sub": 1}, [{"pike": 4}], [["galley"]]),
        ({"rider": 4, "bomb": 1}, [{"pike": 4}], [["pike", "sword"]]),
        ({"raft": 2, "rider": 4}, [{"pike": 4}, {"galley": 2}], []),
    ],
)
def test_each_part_of_the_enemy_gets_its_own_advice(tmp_path, enemy, armies, killers):
    budget = 100 * sum(enemy.values())
    assert advice(tmp_path, game_with(AT_SEA, RAM), enemy, budget) == {"armies": armies, "killers": killers}


def test_the_terminal_names_each_part(tmp_path):
    game = write_files(tmp_path, {"game.yaml": game_with(AT_SEA, RAM)})
    said = matchups("counter", "rider:4,raft:2,sub:1", "--side", "us", "--data", game).stdout
    assert "This leaves out 1 Sub," in said
    assert "Against 4 Riders (400 gold), for up to 400" in said
    assert "Against 2 Rafts (200 gold), for up to 200" in said
    assert "The cheapest army that wins 9 times in 10" in said
    assert "What kills Subs\n  Galleys." in said
