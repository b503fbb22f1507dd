"""The Age of Empires IV recipe, on an invented game, and on the real data where a user has added it."""

import json
import shutil
from fractions import Fraction
from math import ceil

import pytest

import invented_empires
from matchups.combat import Arena
from matchups.combat.hit import hit_damage
from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT

RECIPE = ROOT / "examples/age-of-empires-4"
REAL_UNITS = RECIPE / "data/units/all.json"


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empires")
    shutil.copy(RECIPE / "units.jq", folder)
    # The expectations name real units.
    settings = (RECIPE / "game.yaml").read_text(encoding="utf-8").partition("\nexpect:")[0]
    (folder / "game.yaml").write_text(settings, encoding="utf-8")
    invented_empires.write(folder / "data")
    return load_game(folder).roster


@pytest.mark.parametrize(
    ("attacker", "target", "damage"),
    [
        ("bowman-2", "pikeman-2", 5 + 7),
        ("bowman-2", "guard-2", 1),  # It is melee infantry, but not light, and its armor is 9.
        ("bowman-2", "mangonel-3", 2),  # It resists 60% of 5.
        ("pikeman-2", "rider-2", 6 + 20 - 8),
        ("pikeman-2", "elephant-3", 6 + 20 + 4),
        ("rider-2", "bowman-2", 9 + 9),  # Ranged armor is no defense against a bonus for ranged units.
        ("pikeman-2", "barracks", 10),  # By its torch alone.
    ],
)
def test_one_hit(invented, attacker, target, damage):
    weapons = invented.units[attacker].weapons
    hits = [hit_damage(weapon, invented.units[target], invented.rules) for weapon in weapons]
    assert [hit for hit in hits if hit is not None] == [damage]


def test_a_shared_unit_appears_once_and_a_different_copy_apart(invented):
    units = invented.units
    assert set(units["pikeman-2"].fielded_by) == {"North", "South", "East", "West"}
    assert set(units["bowman-2"].fielded_by) == {"North", "South"}
    assert units["bowman-2-east"].name == "East Bowman"
    assert units["bowman-2-east"].cost["olive_oil"] == 90


def test_the_words_of_its_players(invented):
    assert invented.level_names[2] == "Feudal Age"
    assert [invented.units[name].role for name in ("bowman-2", "mangonel-3")] == ["archer", "siege"]


def test_ages_and_factories(invented):
    pikeman = invented.units["pikeman-2"]
    assert (pikeman.level, pikeman.replaces, pikeman.built_by) == (2, ("pikeman-1",), ("barracks",))
    assert "pikeman-2" in invented.buildable
    assert not {"monk-3", "house"} & invented.units.keys()


def test_harm_that_the_data_lacks_is_marked(invented):
    assert invented.units["mangonel-3"].harms_by == "area damage"
    assert invented.units["demolition-ship-2"].self_destructs


def test_technologies_need_their_earlier_steps_and_reach_only_their_classes(invented):
    units = upgraded(invented, ["decarbonization", "drill"]).units
    assert [weapon.damage for weapon in units["pikeman-2"].weapons] == [6 + 1 + 1, 10]
    assert [units[name].hit_points for name in ("pikeman-2", "bowman-2", "rider-2")] == [144, 100, 100]
    assert "misprint" not in invented.upgrades


@pytest.fixture(scope="module")
def real():
    if not REAL_UNITS.exists():
        pytest.skip("needs the files of aoe4world/data: see examples/age-of-empires-4/README.md")
    return load_game(RECIPE).roster


@pytest.fixture(scope="module")
def source(real):
    """Of each unit, the copy of the last civilisation that does not hire it as a mercenary."""
    records = json.loads(REAL_UNITS.read_text(encoding="utf-8"))["data"]
    return {record["id"]: record for record in records if "mercenary_byz" not in record["classes"]}


def kill_by_hand(attacker, target):
    """One hit's damage, the hits to kill and the seconds, from two of the source's records alone."""
    weapon = attacker["weapons"][0]
    damage = Fraction(weapon["damage"])
    for modifier in weapon["modifiers"]:
        # The source cuts the game's name for a class, such as light_melee_infantry, into words.
        if "_".join(modifier["target"]["class"][0]) in target["classes"]:
            damage += modifier["value"]
    for armor in target["armor"]:
        if armor["type"] == weapon["type"]:
            damage -= armor["value"]
    for resistance in target.get("resistance", []):
        if resistance["type"] == weapon["type"]:
            damage *= Fraction(100 - resistance["value"], 100)
    damage = max(1, damage)

    hits = ceil(target["hitpoints"] / damage)
    attacks = ceil(hits / weapon.get("burst", {"count": 1})["count"])
    first_hit = weapon["durations"]["aim"] + weapon["durations"]["windup"]
    return damage, hits, first_hit + (attacks - 1) * weapon["speed"]


@pytest.mark.parametrize(
    ("attacker", "target"),
    [
        ("spearman-2", "horseman-2"),
        ("spearman-3", "knight-3"),
        ("spearman-4", "war-elephant-3"),  # Two bonuses add up.
        ("archer-2", "spearman-2"),  # Light melee infantry.
        ("archer-2", "man-at-arms-3"),  # Melee infantry, but not light.
        ("archer-3", "crossbowman-3"),  # Light infantry, but not melee.
        ("archer-3", "janissary-3"),  # Light gunpowder infantry.
        ("longbowman-4", "handcannoneer-4"),
        ("crossbowman-3", "man-at-arms-3"),
        ("crossbowman-4", "mangonel-3"),  # Resistance.
        ("archer-2", "battering-ram-2"),  # The least damage.
        ("horseman-3", "javelin-thrower-3"),  # A bonus against ranged units, on one with ranged armor.
        ("horseman-2", "springald-3"),
        ("scout-1", "ballista-elephant-3"),  # More armor than damage, which reduces the bonus.
        ("knight-4", "man-at-arms-4"),
        ("camel-rider-3", "royal-knight-3"),
        ("zhuge-nu-3", "palace-guard-3"),  # Armor counts against each of three bolts.
        ("handcannoneer-4", "knight-4"),
        ("springald-3", "landsknecht-3"),
        ("bombard-4", "man-at-arms-4"),  # Siege damage passes armor.
        ("musofadi-warrior-2", "teutonic-knight-4"),
        ("galley-2", "demolition-ship-2"),
        ("hulk-2", "galley-2"),
    ],
)
def test_real_pairs_agree_with_a_hand_calculation(real, source, attacker, target):
    damage, hits, seconds = kill_by_hand(source[attacker], source[target])

    kill = Arena(real.rules).kill(real.units[attacker], real.units[target])
    assert hit_damage(real.units[attacker].weapons[0], real.units[target], real.rules) == damage
    assert kill.hits == hits
    assert kill.tick / real.rules.steps_per_second == pytest.approx(seconds)
