"""Support units: their roles, what they add to an army, and their place in the best army."""

import json
import random
from itertools import pairwise

import lxml.html
import pytest

import node
from matchups.advice.best_army import plan_against
from matchups.advice.candidates import Choice, price_of
from matchups.advice.fronts import fronts_of
from matchups.advice.pace import seconds_allowed
from matchups.advice.support import Contribution, companions_of, contributions_of
from matchups.advice.trials import rank
from matchups.forecast.fights import troops_of
from matchups.grades import WINS_EASILY
from matchups.loader import load_game
from matchups.roles import fighters_of, is_support, roles_of, supporters_of
from matchups.wording.support import contribution_text, price_text
from support import matchups, write_files

SWORD = {"name": "Sword", "damage": 10, "reload": 1, "range": 1, "melee": True}
BOW = {"name": "Bow", "damage": 10, "reload": 1, "range": 20}
HEALS = {"rate": 20, "range": 100}
IN_PAGE = """async (army, budget) => {
  const choice = { side: "", level: Infinity, builtBy: [], without: [], towers: false, ships: false };
  const spending = { costOf: (unit) => unit.price, budget, usual: armyCost(troops(army), "") };
  const plan = await planAgainst(roster, troops(army), choice, spending, { pause: async () => {} });
  return plan.fronts.map(({ advice }) => [...advice.armies, advice.cheapest].map((army) => army?.key));
}"""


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
    rules = {"shots_pass_friends": True}
    text = json.dumps({"title": "Support", "costs": ["gold"], "rules": rules, "units": named})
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


def test_a_factory_with_an_aura_goes_with_no_army(tmp_path):
    temple = troop(speed=0, auras=aura(2))
    roster = game_of(tmp_path, footman=troop(SWORD, built_by=["temple"]), temple=temple).roster
    assert roles_of(roster)["temple"] == "factory"
    assert not is_support(roster, roster.units["temple"])
    assert not contributions_of(roster)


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
        (2, 24, True, "Two Clerics with twelve Footmen are worth at least 24 more Footmen."),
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


def test_what_an_aura_adds_follows_the_square_law(tmp_path):
    # All can shoot at once, so twelve with 2.25 times the damage match 12 × √2.25 = 18.
    flag = troop(auras=aura(2.25), hit_points=1, gold=1)
    idle = troop(auras=aura(1), hit_points=1, gold=1)
    roster = game_of(tmp_path, footman=troop(BOW | {"damage": 1}), flag=flag, idle=idle).roster
    (of_flag,) = contributions_of(roster)["flag"]
    (of_idle,) = contributions_of(roster)["idle"]
    assert (of_flag.number, of_flag.companions) == (1, 12)
    assert of_flag.extra == 6
    assert of_idle.extra == 0


def test_the_best_army_has_one_banner_and_no_useless_support(tmp_path):
    # Nine Footmen with four times the damage beat twelve. Ten plain ones lose, and one banner is enough.
    game = game_of(tmp_path, banner=troop(auras=aura(4)), idle=troop(auras=aura(1)))
    (front,) = plan(game.roster, {"footman": 12}, 1000).fronts
    assert [army.army for army in front.advice.armies] == [{"footman": 9, "banner": 1}]
    keys = [rank(army).key for army in (*front.advice.armies, front.advice.cheapest)]
    assert node.call(IN_PAGE, [[{"footman": 12}, 1000]], game) == [[keys]]
    (without,) = plan(game.roster, {"footman": 12}, 1000, Choice(without=["banner"])).fronts
    assert not without.advice.armies


def test_summons_are_fought_and_never_advised(tmp_path):
    game = game_of(
        tmp_path,
        hawk=troop(BOW, layer="air"),
        imp=troop(BOW | {"targets": ["land", "air"]}, gold=0),
        witch=troop(summons=summons("imp")),
    )
    (front,) = plan(game.roster, {"witch": 2}, 3000).fronts
    # The imps shoot at hawks, though the witches cannot.
    assert front.advice.out_of_reach is None
    assert front.advice.armies
    for army in (*front.advice.armies, front.advice.cheapest):
        assert "imp" not in army.army
        assert set(army.army) != {"witch"}
    keys = [rank(army).key for army in (*front.advice.armies, front.advice.cheapest)]
    assert node.call(IN_PAGE, [[{"witch": 2}, 3000]], game) == [[keys]]


def test_more_factories_are_no_worse_with_support(tmp_path):
    chance = random.Random(1)
    factories = ["barracks", "range", "temple"]
    units = {name: troop(speed=0, starting=True) for name in factories}
    for number in range(9):
        weapon = SWORD | {"damage": chance.randint(8, 12)}
        units[f"u{number}"] = troop(weapon, gold=chance.randint(80, 120), built_by=[factories[number % 3]])
    units["cleric"] = troop(heals=HEALS, built_by=["range"])
    units["banner"] = troop(auras=aura(2), built_by=["temple"])
    roster = game_of(tmp_path, **units).roster
    choices = [Choice(built_by=factories[:count]) for count in (1, 2, 3)]
    advised = [plan(roster, {"u0": 12}, 1200, choice).fronts[0].advice for choice in choices]

    chances = [min(advice.armies[0].chance, WINS_EASILY) if advice.armies else 0 for advice in advised]
    costs = [advice.cheapest.cost for advice in advised]
    assert all(later > earlier - 0.001 for earlier, later in pairwise(chances)), chances
    assert costs == sorted(costs, reverse=True)
    assert ["banner" in advice.cheapest.army for advice in advised] == [False, False, True]


def test_its_page_says_what_it_adds_and_does_not_judge_it_alone(tmp_path):
    others = {f"guard{number}": troop(SWORD, gold=110 + number) for number in range(3)}
    # On its own stats, a Footman betters it in every respect.
    banner = troop(SWORD | {"damage": 5}, auras=aura(2))
    witch = troop(summons=summons("imp"))
    game_of(tmp_path / "game", banner=banner, witch=witch, imp=troop(SWORD, gold=0), **others)
    matchups("build", tmp_path / "game", "-o", tmp_path / "site", "-j", "1")

    def page(name):
        return lxml.html.parse(tmp_path / "site" / name).getroot()

    (link,) = page("unit/banner.html").xpath("//*[@id='adds']//a")
    assert link.getparent().text_content().startswith("One Banner with twelve Footmen is worth about")
    assert link.get("href").startswith("../battle.html?left=footman:12,banner:1&right=footman:")
    assert not page("unit/banner.html").xpath("//*[@id='fair-price' or @id='targets']")
    assert "unarmed" not in page("unit/witch.html").get_element_by_id("bars").text_content()
    assert "cannot hit back" not in page("unit/witch.html").get_element_by_id("answers").text_content()
    for section in "answers", "targets":
        assert "Banner" not in page("unit/footman.html").get_element_by_id(section).text_content()
    balance = page("balance.html").find(".//main").text_content()
    assert "Banner" not in balance
    assert "A support unit counts only" in balance
    assert page("unit/imp.html").xpath("//*[@id='summoned-by']/a/@href") == ["../unit/witch.html"]
    assert not page("unit/imp.html").xpath("//*[@id='targets']")


def test_a_weapon_that_only_poisons_is_advised(tmp_path):
    # For the same price, its 15 DPS kill a submarine sooner than the 10 of a Footman's bow.
    targets = {"targets": ["underwater"]}
    game = game_of(
        tmp_path,
        footman=troop(BOW | targets, layer="surface"),
        viper=troop(hitting(0, seconds=4, damage_per_second=15) | targets, layer="surface"),
        diver=troop(BOW, layer="underwater"),
    )
    (threat,) = plan(game.roster, {"diver": 1}, 100).threats
    assert [unit.id for unit in threat.killers] == ["viper", "footman"]
    in_page = """() => {
      const choice = { side: "", level: Infinity, builtBy: [], without: [], towers: false, ships: false };
      return threatsOf(roster, troops({ diver: 1 }), choice)[0].killers.map(({ id }) => id);
    }"""
    assert node.call(in_page, [[]], game) == [["viper", "footman"]]
