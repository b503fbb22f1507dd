"""Support units: their roles, what they add to an army, and their place in the best army."""

import json

import pytest

import node
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice, price_of
from matchups.advice.fronts import fronts_of
from matchups.advice.pace import seconds_allowed
from matchups.advice.support import Contribution, companions_of
from matchups.forecast.fights import troops_of
from matchups.loader import load_game
from matchups.roles import fighters_of, roles_of, supporters_of
from matchups.wording.support import contribution_text, price_text
from support import write_files

SWORD = {"name": "Sword", "damage": 10, "reload": 1, "range": 1, "melee": True}
BOW = {"name": "Bow", "damage": 10, "reload": 1, "range": 20}
HEALS = {"rate": 20, "range": 100}


def troop(*weapons, gold=100, **stats):
    return {"cost": {"gold": gold}, "hit_points": 200, "speed": 0.1, "weapons": list(weapons)} | stats


def aura(damage, **more):
    return [{"range": 100, "multiply": {"damage": damage}} | more]


def summons(unit):
    return {"unit": unit, "count": 2, "every": 10, "most": 2}


def game_of(folder, **units):
    """A game of these units and a Footman, who has 200 hit points and 10 DPS for 100 gold."""
    named = {
        name: {"name": name.title()} | unit for name, unit in ({"footman": troop(SWORD)} | units).items()
    }
    text = json.dumps({"title": "Support", "costs": ["gold"], "units": named})
    return load_game(write_files(folder, {"game.yaml": text}))


def plan(roster, army, budget, choice=None):
    enemy = troops_of(roster, army)
    return plan_against(roster, enemy, choice or Choice(), roster.prices, budget, price_of(roster, enemy))


def hitting(damage, **effect):
    return BOW | {"damage": damage, "on_hit": effect}


@pytest.mark.parametrize(
    ("unit", "role"),
    [
        (troop(heals=HEALS), "healer"),
        (troop(heals=HEALS, speed=0), "healer"),
        # It heals 20 or 5 a second, beside its own 10 DPS.
        (troop(BOW, heals=HEALS), "healer"),
        (troop(BOW, heals=HEALS | {"rate": 5}), "ranged"),
        (troop(BOW, heals=HEALS | {"rate": 5}, role="healer"), "healer"),
        # Eight Footmen gain 12 or 8 DPS.
        (troop(SWORD, auras=aura(1.15)), "support"),
        (troop(SWORD, auras=aura(1.1)), "melee"),
        # With 2 armor they take 8 for 10, and last a quarter longer, which is worth 20 DPS.
        (troop(SWORD, auras=[{"range": 9, "add": {"defense": 2}}]), "support"),
        (troop(SWORD, auras=aura(0.8, affects="enemies")), "disabler"),
        # Two Footmen have 20 DPS.
        (troop(BOW, summons=summons("footman")), "summoner"),
        # A stun for half of the time takes 5 DPS from a Footman, and so does halving his damage.
        (troop(hitting(4, seconds=0.5, stun=True)), "disabler"),
        (troop(hitting(6, seconds=0.5, stun=True)), "ranged"),
        (troop(hitting(4, seconds=3, multiply={"damage": 0.5})), "disabler"),
        (troop(hitting(500, seconds=5, stun=True) | {"effect": "stun"}), "disabler"),
        # Its poison does 8 a second, which outweighs the 5 that it heals.
        (troop(hitting(1, seconds=4, damage_per_second=8), heals=HEALS | {"rate": 5}), "ranged"),
        (troop(hitting(0, seconds=4, damage_per_second=8)), "ranged"),
        (troop(SWORD | {"lifesteal": 1}), "melee"),
    ],
)
def test_a_unit_is_support_if_its_help_outweighs_its_weapons(tmp_path, unit, role):
    roster = game_of(tmp_path, archer=troop(BOW), guard=troop(SWORD), tested=unit).roster
    assert roles_of(roster)["tested"] == role
    is_fighter = role in ("melee", "ranged")
    assert ("tested" in fighters_of(roster)) == is_fighter
    assert ("tested" in supporters_of(roster)) != is_fighter


def test_a_game_of_nothing_but_support_still_has_fighters(tmp_path):
    roster = game_of(tmp_path, footman=troop(SWORD, heals=HEALS)).roster
    assert list(fighters_of(roster)) == ["footman"]
    assert not supporters_of(roster)


def test_the_pace_of_a_game_counts_poison(tmp_path):
    # 2 + 8 DPS take 200 hit points in 20 seconds, and a player waits three times as long.
    roster = game_of(tmp_path, footman=troop(hitting(2, seconds=4, damage_per_second=8))).roster
    assert seconds_allowed(roster, roster.units["footman"]) == pytest.approx(60)


def test_companions_are_of_its_side_and_level_and_gain_from_it(tmp_path):
    roster = game_of(
        tmp_path,
        footman=troop(SWORD, side="Us", level=1, gold=90),
        archer=troop(BOW, side="Us", level=1, gold=60),
        golem=troop(SWORD, side="Us", level=1),
        knight=troop(SWORD, side="Us", level=2),
        orc=troop(SWORD, side="Foe", level=1),
        cleric=troop(side="Us", level=1, heals=HEALS | {"units": ["footman", "archer", "knight", "orc"]}),
    ).roster
    assert [unit.id for unit in companions_of(roster, roster.units["cleric"])] == ["footman", "archer"]


@pytest.mark.parametrize(
    ("number", "extra", "is_lower_bound", "text"),
    [
        (2, 4, False, "Two Clerics with twelve Footmen are worth about four more Footmen."),
        (1, 1, False, "One Cleric with twelve Footmen is worth about one more Footman."),
        (2, 31, True, "Two Clerics with twelve Footmen are worth at least 31 more Footmen."),
        (2, 0, False, "Two Clerics add next to nothing to twelve Footmen."),
    ],
)
def test_what_it_adds_is_a_plain_sentence(tmp_path, number, extra, is_lower_bound, text):
    roster = game_of(tmp_path, cleric=troop(heals=HEALS, gold=140)).roster
    contribution = Contribution(
        roster.units["cleric"], number, roster.units["footman"], 12, extra, is_lower_bound
    )
    assert contribution_text(roster, contribution) == text
    prices = {1: "It costs as much as 1.4 Footmen.", 2: "They cost as much as 2.8 Footmen."}
    assert price_text(roster, contribution) == prices[number]


def test_harmless_support_is_no_front_of_its_own(tmp_path):
    ship = troop(BOW, layer="surface")
    game = game_of(tmp_path, ship=ship, cleric=troop(heals=HEALS), witch=troop(summons=summons("footman")))
    armies = [{"ship": 3, "cleric": 1}, {"ship": 3, "witch": 1}, {"cleric": 1}]
    expected = [[[["ship"], 1]], [[["ship"], 0.75], [["witch"], 0.25]], [[["cleric"], 1]]]

    def in_python(army):
        fronts = fronts_of(game.roster, troops_of(game.roster, army), shore=False)
        return [[[unit.id for unit, _ in front.enemy], front.share] for front in fronts]

    in_page = """(army) => frontsOf(troops(army), false)
      .map(({ enemy, share }) => [enemy.map(({ unit }) => unit.id), share])"""
    assert list(map(in_python, armies)) == expected
    assert node.call(in_page, [[army] for army in armies], game) == expected
