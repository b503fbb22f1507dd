"""Best armies that can be worked out by hand, which the command and the page must both give."""

import json

import pytest

import node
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
  const trials = new Trials(roster, troops(army), { shore: false, pause: async () => {} });
  const chosen = candidates(roster, troops(army), choice, (unit) => unit.price, budget);
  const { armies } = await bestArmies(trials, chosen, budget, budget);
  return Object.fromEntries(armies[0].squads.map(([{ unit }, count]) => [unit.id, count]));
}"""


@pytest.mark.parametrize(
    ("enemy", "budget", "best"),
    [
        ({"rider": 4}, 450, {"pike": 4}),
        ({"hawk": 3}, 300, {"sling": 3}),
        ({"rider": 1, "hawk": 1}, 200, {"pike": 1, "sling": 1}),
    ],
)
def test_the_best_army(tmp_path, enemy, budget, best):
    game, typed = write_files(tmp_path, {"game.yaml": GAME}), ",".join(f"{n}:{c}" for n, c in enemy.items())
    said = matchups("counter", typed, "--side", "us", "--budget", budget, "--data", game, "--json").stdout
    assert json.loads(said)["armies"][0]["units"] == best
    assert node.call(IN_PAGE, [[enemy, budget]], load_game(game)) == [best]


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
    game = write_files(
        tmp_path, {"game.yaml": text + "  lance: {name: Lance, damage: 15, reload: 1, range: 10}\n"}
    )
    said = matchups("counter", "rider:6", "--side", "us", "--budget", 400, "--data", game, "--json").stdout
    assert json.loads(said)["armies"][0]["units"] == best
    assert node.call(IN_PAGE, [[{"rider": 6}, 400]], load_game(game)) == [best]
