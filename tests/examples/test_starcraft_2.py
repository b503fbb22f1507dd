"""The StarCraft II recipe: its filter on an invented game, and the whole of it against the real data.

invented-techtree.json has the shape of data/data.json in BurnySc2/sc2-techtree, and none of its stats.
"""

import json
import shutil
from pathlib import Path

import pytest

from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roles import fighters_of, roles_of
from matchups.upgrading import upgraded
from matchups.wording.labels import several
from matchups.wording.units import summary_line
from support import ROOT

RECIPE = ROOT / "examples/starcraft-2"
FASTER = 1.4
ZERG_REGENERATION = 0.38


def kill(roster, attacker, target):
    return Arena(roster.rules).kill(roster.units[attacker], roster.units[target])


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented")
    shutil.copy(RECIPE / "units.jq", folder)
    shutil.copy(Path(__file__).parent / "invented-techtree.json", folder / "data.json")
    (folder / "game.yaml").write_text("title: Invented\nsource: data.json\nsource_filter: units.jq\n")
    return load_game(folder).roster


def test_the_tech_tree_gives_the_units_their_levels_and_factories(invented):
    # The lifted-off and burrowed forms, the Larva and the hero that nothing builds are left out.
    assert {unit.id: (unit.level, *unit.built_by) for unit in invented.units.values()} == {
        "outpost": (1, "digger"),
        "digger": (1, "outpost"),
        "factory": (2, "digger"),
        "mortar-cart": (2, "factory"),
        "mortar-cart-deployed": (2, "factory"),
        "sky-dart": (2, "factory"),
        "hatchery": (1,),
        "lair": (2, "hatchery"),
        "nipper": (1, "hatchery"),
        "great-nipper": (2, "hatchery"),
    }
    assert {unit.id for unit in invented.units.values() if unit.starting} == {"outpost", "hatchery"}
    assert invented.units["great-nipper"].description == "Morphs from Nipper. Needs Lair."


def test_times_are_real_seconds_and_supply_is_no_part_of_the_price(invented):
    cart = invented.units["mortar-cart"]
    assert (cart.weapons[0].reload, cart.build_time) == (2, 20)  # 2.8 / 1.4, and 448 / 16 / 1.4
    assert cart.speed * invented.rules.ticks_per_second == pytest.approx(3.5)
    assert (cart.cost["supply"], invented.price(cart)) == (2, 110 + 30)
    assert invented.units["outpost"].cost["supply"] == 0


def test_a_deployed_unit_gets_to_the_fight_in_its_normal_mode(invented):
    cart = invented.units["mortar-cart"]
    deployed = invented.units["mortar-cart-deployed"]
    assert (deployed.speed, deployed.build_time, deployed.fires_ahead_only) == (cart.speed, 20, True)


def test_hits_in_the_invented_game(invented):
    # Four hits of 4 + 2 leave 1 of the shield. The fifth does 6 - 1 - 1, and 12 more of 5 take the other 56.
    assert kill(invented, "nipper", "mortar-cart").hits == 17
    # Three attacks of two hits of 7 + 3 - 1 do 54, against 50 and the 1.52 regained in 4 seconds.
    assert kill(invented, "mortar-cart", "nipper")[:2] == (4 * invented.rules.steps_per_second, 6)
    assert kill(invented, "great-nipper", "sky-dart").hits == 9  # 70, at 8
    assert kill(invented, "sky-dart", "sky-dart").hits == 8  # 70, at 9
    assert kill(invented, "sky-dart", "nipper") is None
    assert kill(invented, "nipper", "sky-dart") is None


def test_upgrades_that_can_be_researched_are_listed(invented):
    assert set(invented.upgrades) == {"cart-armor-1", "cart-armor-2"}
    second = invented.upgrades["cart-armor-2"]
    assert (second.level, second.requires, second.cost["gas"]) == (2, ("cart-armor-1",), 80)


@pytest.fixture(scope="module")
def source():
    if not (RECIPE / "data.json").exists():
        pytest.skip("examples/starcraft-2/data.json is absent. The README there says where to get it.")
    return {unit["name"]: unit for unit in json.loads((RECIPE / "data.json").read_bytes())["Unit"]}


@pytest.fixture(scope="module")
def real(source):
    return load_game(RECIPE).roster


def kill_by_hand(attacker, target):
    """The hits and real seconds to kill, by the game's rules, from the source's own records."""
    layers = ["Air"] if target["is_flying"] else ["Ground"]
    if target["name"] == "Colossus":
        layers.append("Air")
    (weapon,) = (each for each in attacker["weapons"] if each["target_type"] in ("Any", *layers))
    bonus = sum(each["damage"] for each in weapon["bonuses"] if each["against"] in target["attributes"])
    damage = weapon["damage_per_hit"] + bonus
    period = weapon["cooldown"] / FASTER
    regeneration = ZERG_REGENERATION if target["race"] == "Zerg" else 0

    shield = target.get("max_shield", 0)
    health = target["max_health"]
    hits = 0
    seconds = 0
    while True:
        for _ in range(weapon["attacks"]):
            hits += 1
            absorbed = min(shield, damage)
            shield -= absorbed
            if damage > absorbed:
                health -= max(0.5, damage - absorbed - target["armor"])
            if health <= 0:
                return hits, seconds
        seconds += period
        health = min(target["max_health"], health + regeneration * period)


OUR_IDS = {
    "DarkTemplar": "dark-templar",
    "HellionTank": "hellbat",
    "LiberatorAG": "sieged-liberator",
    "LurkerMPBurrowed": "lurker",
    "SiegeTankSieged": "sieged-tank",
    "SporeCrawler": "spore-crawler",
    "VikingFighter": "viking",
    "VoidRay": "void-ray",
}


@pytest.mark.parametrize(
    ("attacker", "target", "hits"),
    [
        ("Marine", "Marine", 8),  # 45, at 6
        ("Marine", "Zergling", 7),  # six hits do 36, but it has 35 and regains 1.2
        ("Marine", "Ultralisk", 133),  # 500, at 4, less 0.23 regained after each
        ("Marauder", "Stalker", 9),  # 80 shield at 20, and 80 at 19
        ("SiegeTankSieged", "Roach", 3),  # 145, at 69
        ("SiegeTankSieged", "Zergling", 1),
        ("HellionTank", "Drone", 3),  # 40, at 18
        ("Thor", "Phoenix", 15),  # 180, at 12
        ("VikingFighter", "Colossus", 27),  # 150 shield at 14, with 4 - 1 over, and 197 at 13
        ("LiberatorAG", "Stalker", 3),  # 160, at 75
        ("Banshee", "Probe", 4),  # 40, at 12
        ("Zealot", "Zergling", 5),  # 35, at 8
        ("Stalker", "Marauder", 8),  # 125, at 17
        ("Adept", "SCV", 3),  # 45, at 22
        ("Immortal", "Roach", 3),  # three hits of 49 do 147, against 145 and 0.8 regained
        ("DarkTemplar", "SCV", 1),
        ("Archon", "Zealot", 5),  # 150, at 35 or 34
        ("Tempest", "Battlecruiser", 12),  # 550, at 49
        ("Zergling", "Marine", 9),  # 45, at 5
        ("Roach", "Zergling", 3),  # 35, at 16
        ("Hydralisk", "VoidRay", 21),  # 250, at 12
        ("Corruptor", "Carrier", 25),  # 150 shield at 20, with 10 - 2 over, and 292 at 18
        ("LurkerMPBurrowed", "Marauder", 5),  # 125, at 29
        ("SporeCrawler", "Medivac", 11),  # 150, at 14
    ],
)
def test_real_pairs_agree_with_a_hand_calculation(source, real, attacker, target, hits):
    by_hand, seconds = kill_by_hand(source[attacker], source[target])
    ours = kill(real, OUR_IDS.get(attacker, attacker.lower()), OUR_IDS.get(target, target.lower()))
    assert ours.hits == by_hand == hits
    # The recipe rounds each reload to a millisecond.
    assert ours.tick / real.rules.steps_per_second == pytest.approx(seconds, rel=0.002)


@pytest.mark.parametrize(
    ("upgrades", "attacker", "target", "hits"),
    [
        (["protoss-ground-weapons-1"], "zealot", "zergling", 4),  # two attacks, in place of three
        (["protoss-ground-weapons-1", "zerg-ground-armor-1"], "zealot", "zergling", 5),
        (["zerg-missile-weapons-1"], "roach", "zergling", 2),  # 35, at 18
        (["protoss-shields-3"], "marine", "archon", 119),  # 350 shield at 3, with 1 over, and 9 at 6
    ],
)
def test_well_known_upgrades(real, upgrades, attacker, target, hits):
    assert kill(upgraded(real, upgrades), attacker, target).hits == hits


def test_every_real_upgrade_has_an_effect(real):
    assert [upgrade.id for upgrade in real.upgrades.values() if not upgrade.effects] == []


def test_a_unit_that_morphs_is_no_builder(real):
    assert {"zergling", "roach", "ravager", "lurker", "archon"} <= set(fighters_of(real))
    assert {name for name, role in roles_of(real).items() if role == "builder"} == {"scv", "probe", "drone"}


def test_the_words_of_its_players(real):
    assert summary_line(real, real.units["marine"]) == "Terran T1 ground unit, ranged"
    assert several(real, real.units["colossus"]) == "Colossi"
