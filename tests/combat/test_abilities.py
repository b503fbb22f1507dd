"""Abilities one on one: by hand, against the judge, and in the browser."""

import json
from itertools import combinations_with_replacement, pairwise

import pytest

import node
import simulation
from matchups.advice.availability import alike_of
from matchups.combat import Arena
from matchups.combat.bout import bout_rate
from matchups.loader import load_game
from matchups.wording.matchups import Narrator
from random_games import write_random_game
from support import write_files

HORIZON = 250
IN_BROWSER = """(one, other) => {
  const units = [unit(one), unit(other)];
  const { sides, duel, rates } = new Matchup(roster, units);
  const alone = units.map((unit) => ({ ...unit, summons: null }));
  const armies = alone.map((unit) => ({ troops: [{ unit, count: 1 }], level: 0 }));
  if (duel?.tick > 1e6) armies.forEach((army) => (army.troops = []));
  const battle = startBattle(roster, armies, { distance: null, closed: false, command: true });
  return {
    kills: sides.map(({ kill }) => kill && [Number(kill.tick), kill.hits]),
    duel: duel && [duel.tick, ...duel.left],
    rates,
    battle: battle.advance() === "stalemate" ? null : [battle.lastHitTick, ...battle.health],
  };
}"""


def assert_same_in_browser(game, pairs):
    """Holds the browser's results, and its battle of one against one, to Python's."""
    arena = Arena(game.roster.rules)
    for pair, found in zip(pairs, node.call(IN_BROWSER, pairs, game), strict=True):
        matchup = arena.matchup(*map(game.roster.units.get, pair))
        assert found["kills"] == [kill and list(kill[:2]) for kill in (matchup.kill, matchup.other_kill)], (
            pair
        )
        assert found["duel"] == pytest.approx(matchup.duel and list(matchup.duel)), pair
        assert found["rates"] == pytest.approx(matchup.rates and [rate.per_tick for rate in matchup.rates]), (
            pair
        )
        if not matchup.duel or matchup.duel.tick < 10**6:
            assert found["battle"] == pytest.approx(found["duel"], abs=1e-6), pair


def within_horizon(result):
    return result if result and result[0] <= HORIZON else None


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_the_judge_and_the_browser(tmp_path, seed):
    game = load_game(write_random_game(tmp_path, seed, units=8, defenses=seed >= 2, abilities=True))
    rules = game.roster.rules
    distance = 50 * (seed % 2)
    arena = Arena(rules, distance=distance)
    pairs = list(combinations_with_replacement(game.roster.units, 2))
    for pair in pairs:
        unit, other = map(game.roster.units.get, pair)
        found = arena.matchup(unit, other)
        for seen in (found, found.reversed()):
            judged = simulation.time_to_kill(seen.unit, seen.other, rules, True, distance, HORIZON)
            assert within_horizon(seen.kill and seen.kill[:2]) == judged, pair
        judged = simulation.duel(unit, other, rules, True, distance, HORIZON)
        assert within_horizon(found.duel) == pytest.approx(judged), pair
    assert_same_in_browser(game, pairs)


@pytest.mark.parametrize("seed", range(2))
def test_rates_agree_with_the_judge(tmp_path, seed):
    roster = load_game(
        write_random_game(tmp_path, seed + 1, units=7, defenses=seed > 0, abilities=True)
    ).roster
    arena = Arena(roster.rules)
    checked = 0
    for unit, other in combinations_with_replacement(roster.units.values(), 2):
        kill = arena.kill(unit, other)
        rate = kill and kill.tick < 25 and bout_rate(arena.pairing(unit, other), 0)
        if not (rate and rate.exact):
            continue
        kills = simulation.kill_ticks_in_a_line(unit, other, roster.rules, HORIZON)
        gaps = [later - earlier for earlier, later in pairwise(kills[len(kills) // 2 :])]
        # The gaps between kills settle into a loop, and only a whole loop has the long-run mean.
        loops = [
            size for size in range(1, len(gaps) // 3 + 1) if gaps[size:] == gaps[:-size] and any(gaps[:size])
        ]
        if loops:
            assert rate.per_tick == pytest.approx(loops[0] / sum(gaps[: loops[0]])), (unit.id, other.id)
            checked += 1
    assert checked >= 3


def two_units(folder, ours, theirs, rules=None):
    """Each has 100 hit points and hits for 10 a second, but for the given keys. A second is 10 ticks."""
    units = {}
    for name, keys in {"a": ours, "b": theirs}.items():
        weapon = {"name": "Gun", "damage": 10, "reload": 1, "range": 5} | keys.get("weapon", {})
        units[name] = {"name": name.upper(), "hit_points": 100, "cost": {"metal": 1}, "weapons": [weapon]}
        units[name] |= {key: value for key, value in keys.items() if key != "weapon"}
    game = {"title": "T", "rules": rules or {"ticks_per_second": 10}, "units": units}
    return load_game(write_files(folder, {"game.yaml": json.dumps(game)}))


def matchup_of(game):
    return Arena(game.roster.rules).matchup(*game.roster.units.values())


def on_hit(seconds, **keys):
    return {"on_hit": {"seconds": seconds, **keys}}


POISON = on_hit(2, damage_per_second=10)
# The keys of A and of B, A's kill as its tick and hits, the duel, and the ticks that each takes for a kill.
BY_HAND = {
    # Five hits and five seconds of poison. B dies before its sixth shot, and A's goes to the next target.
    "poison": ({"weapon": POISON}, {}, (50, 5), (50, 50, 0), (50, 100)),
    # Armor stops every hit, and 100 points of poison take ten seconds.
    "poison alone": ({"weapon": POISON}, {"defense": 50}, (100, 10), (90, 0, 10), (100, 100)),
    # The first second has 10 of poison and each later one 20. Four hits and 50 leave 10, for half a second.
    "stacks": ({"weapon": on_hit(2, damage_per_second=10, stacks=True)}, {}, (35, 4), (35, 60, 0), (40, 100)),
    # B fires on ticks 0, 10, 20 and so on, which a stun of 5 ticks misses.
    "short stun": ({"weapon": on_hit(0.5, stun=True)}, {}, (90, 10), (90, 0, 0), (100, 100)),
    "stun lock": ({"weapon": on_hit(1, stun=True)}, {}, (90, 10), (90, 90, 0), None),
    # B's first hit does 10, and its nine others 5. In a line, a fresh A weakens it before it reloads.
    "weakening": ({"weapon": on_hit(2, multiply={"damage": 0.5})}, {}, (90, 10), (90, 45, 0), (100, 200)),
    # The hits do 0, 5 and then 10, and the twelfth passes 100. B needs only ten.
    "armor worn down": (
        {"weapon": on_hit(2, add={"defense": -5}, stacks=True)},
        {"defense": 10},
        (110, 12),
        (90, 0, 15),
        (120, 100),
    ),
    # A nets a loss of 5 a second, so B needs 19 hits.
    "lifesteal": ({"weapon": {"lifesteal": 0.5}}, {}, (90, 10), (90, 50, 0), (100, 190)),
    "charge": ({"weapon": {"first_hit_factor": 4}}, {}, (60, 7), (60, 30, 0), (70, 100)),
    "aura on its bearer": (
        {"auras": [{"range": 1, "multiply": {"damage": 2}}] * 2},
        {},
        (40, 5),
        (40, 50, 0),
        (50, 100),
    ),
    "aura on its enemy": (
        {"auras": [{"range": 1, "add": {"damage": -5}, "affects": "enemies"}]},
        {},
        (90, 10),
        (90, 50, 0),
        (100, 200),
    ),
    # A has 100 of its 200 left, which is half of its usual 100.
    "aura of health": (
        {"auras": [{"range": 1, "multiply": {"hit_points": 2}}]},
        {},
        (90, 10),
        (90, 50, 0),
        (100, 200),
    ),
    "healing and summons": (
        {"heals": {"rate": 50, "range": 9}, "summons": {"unit": "b", "count": 1, "every": 1, "most": 1}},
        {},
        (90, 10),
        (90, 0, 0),
        (100, 100),
    ),
}


@pytest.mark.parametrize("case", BY_HAND)
def test_each_ability_by_hand(tmp_path, case):
    ours, theirs, kill, duel, ticks_a_kill = BY_HAND[case]
    game = two_units(tmp_path, ours, theirs)
    found = matchup_of(game)
    assert (found.kill[:2], found.duel) == (kill, duel)
    assert (found.rates and [1 / rate.per_tick for rate in found.rates]) == pytest.approx(ticks_a_kill)
    assert simulation.duel(*game.roster.units.values(), game.roster.rules) == duel
    assert_same_in_browser(game, [["a", "b"]])


def test_a_paralyser_by_hand(tmp_path):
    paralyser = {"damage": 60, "effect": "stun", **on_hit(3, stun=True)}
    # Two hits build up 117.5, which is capped at 107.5. That stuns B after its second shot, for good.
    game = two_units(tmp_path / "lock", {"weapon": paralyser}, {})
    found = matchup_of(game)
    assert (found.kill, found.other_kill[:2], found.duel) == (None, (90, 10), None)
    assert Narrator(game.roster).verdict(found) == "No winner: neither can finish the other."
    assert_same_in_browser(game, [["a", "b"]])
    # With a hit every 5 s, B fires on ticks 0 to 50 and is stunned to 80. It fires on 81 and 91, is stunned
    # from 101 to 130, and fires on 131 and 141.
    game = two_units(tmp_path / "gaps", {"weapon": paralyser | {"reload": 5}}, {})
    assert matchup_of(game).duel == (141, 0, 100)
    assert_same_in_browser(game, [["a", "b"]])


def test_an_aura_lasts_through_the_tick_of_its_bearers_death(tmp_path):
    curse = {"range": 1, "multiply": {"damage_taken": 2}, "affects": "enemies"}
    # B dies of poison on tick 50, as its fifth hit lands. All five are doubled.
    game = two_units(
        tmp_path, {"weapon": POISON, "hit_points": 200}, {"weapon": {"wind_up": 1}, "auras": [curse]}
    )
    assert matchup_of(game).duel == (50, 100, 0)
    assert_same_in_browser(game, [["a", "b"]])


def test_one_that_is_held_off_has_no_ratio(tmp_path):
    game = two_units(tmp_path, {"weapon": {"lifesteal": 1}}, {})
    found = matchup_of(game)
    assert (found.duel, found.rates) == ((90, 100, 0), None)
    said = Narrator(game.roster).value(found, "metal").sentence
    assert said.startswith(f"{found.unit.name} holds {found.other.name} off for good")
    assert node.call("() => new PairWords(new Matchup(roster, roster.units)).rangeNote()", [[]], game) == [
        said
    ]


@pytest.mark.parametrize("rules", [{"ticks_per_second": 1000}, {"exact_times": True}])
def test_endless_and_very_long_fights_are_settled(tmp_path, rules):
    # These reloads come round together only after years.
    guns = [
        {"name": "Gun", "damage": 10, "reload": reload, "range": 5, "lifesteal": 1}
        for reload in (0.997, 1.009, 1.013, 1.019)
    ]
    game = two_units(tmp_path / "endless", {"weapons": guns}, {"weapons": guns}, rules)
    assert matchup_of(game).kill
    assert matchup_of(game).duel is None
    assert_same_in_browser(game, [["a", "b"]])
    game = two_units(tmp_path / "long", {"weapon": POISON}, {"hit_points": 10**9}, rules)
    assert matchup_of(game).kill[:2] == (5 * 10**7 * game.roster.rules.steps_per_second, 5 * 10**7)
    assert_same_in_browser(game, [["a", "b"]])


def test_poison_that_is_outhealed_never_kills(tmp_path):
    found = matchup_of(two_units(tmp_path, {"weapon": POISON}, {"regeneration": 20}))
    assert (found.kill, found.armament.never_kills) == (None, True)


def test_the_working_claims_no_sum_of_hits(tmp_path):
    game = two_units(tmp_path, {"weapon": POISON, "auras": [{"range": 1, "multiply": {"damage": 3}}]}, {})
    (lines,) = node.call("() => killWorking(roster, armamentOf(roster, ...roster.units), true)", [[]], game)
    assert [line for line in lines if line] == [
        "Gun counts: 30 damage every 1 s (10 ticks).",
        "The attacker's stats here are those that it has under an aura.",
        "For 2 s (20 ticks) after a hit of Gun, the target loses 10 hit points a second, whatever its armor "
        "or shield. A new hit renews that time.",
        "The target dies after 2 s (20 ticks).",
    ]


def test_units_that_a_healer_tells_apart_are_not_alike(tmp_path):
    body = {"hit_points": 9, "cost": {"metal": 1}}
    units = {name: body | {"name": name} for name in ("man", "twin", "golem")}
    units["cleric"] = body | {"name": "Cleric", "heals": {"rate": 1, "range": 1, "units": ["man", "twin"]}}
    game = load_game(write_files(tmp_path, {"game.yaml": json.dumps({"title": "T", "units": units})}))
    alike = alike_of(game.roster)
    assert alike["man"] is alike["twin"]
    assert alike["man"] is not alike["golem"]
