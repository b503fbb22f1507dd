"""The Forged Alliance recipe, on a small invented game and, where it is present, on the real data.

source_dps.csv holds what the code of FAForever/spooky-db gives for each weapon, at commit 06a153a.
"""

import hashlib
import json
import math
import shutil
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest

from matchups.combat import Arena
from matchups.combat.gun import gun_of
from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, read_csv

RECIPE = ROOT / "examples/forged-alliance"
FIXTURES = Path(__file__).parent / "forged_alliance"
REAL_DATA = RECIPE / "index.json"
REAL_DATA_SHA256 = "86b7c0742d8726daebaa1c362b93961cd2e26483d7c247e63b2eb7f049739949"


def tick_of_kill(roster, attacker, target):
    kill = Arena(roster.rules).kill(roster.units[attacker], roster.units[target])
    return kill.tick if kill else None


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forged-alliance")
    shutil.copy(RECIPE / "game.yaml", folder)
    shutil.copy(RECIPE / "units.jq", folder)
    shutil.copy(FIXTURES / "invented.json", folder / "index.json")
    return load_game(folder).roster


@pytest.mark.parametrize(
    ("attacker", "tick"),
    [
        ("twin", 8 * 17),  # 2 racks of 2 muzzles do 120, every 1 / 0.6 s, which is nearest to 17 ticks
        ("gatling", 2 * 40 + 2 * 2),  # 15 hits of 70, in salvos of 6; 1 s to charge, 1 to fire, 2 to reload
        ("racks", 2 * 40 + 2 * 5),  # 9 racks of 120, three in turn and 5 ticks apart, then 3 s to reload
        ("lance", 40 + 4),  # 12 pulses of 90, and a beam of 0.6 s has 7
        ("torch", 9 * 2),  # two endless beams of 50, on every other tick
        ("mortar", 2 * 50),  # 5 pieces of 60 + 4 * 5
        ("eel", 3 * 20),  # 4 torpedoes of 250, and no deck gun
        ("url0001", 24 * 10),  # 25 hits of 40, with no Overcharge and no laser
        ("flak", None),
        ("tick", None),
        ("silo", None),
    ],
)
def test_time_to_kill_a_dock_of_1000_hit_points(invented, attacker, tick):
    assert tick_of_kill(invented, attacker, "dock") == tick


def test_only_torpedoes_from_the_water_reach_a_submarine(invented):
    assert [name for name in invented.units if tick_of_kill(invented, name, "eel") is not None] == ["eel"]


def test_a_factory_keeps_to_its_side_and_domain_but_any_builds_engineers(invented):
    assert set(invented.units["twin"].built_by) == {"yard"}
    assert set(invented.units["eel"].built_by) == {"dock"}
    assert set(invented.units["worker"].built_by) == {"yard", "dock"}
    assert set(invented.units) - set(invented.playable) == {"stranger"}


def test_harm_that_the_data_lacks_is_marked(invented):
    marked = {unit.id: unit.uncounted for unit in invented.units.values() if unit.uncounted}
    assert marked == {"tick": "blast", "silo": "tactical missiles"}
    assert invented.units["url0001"].weapons[0].scripted


def test_the_words_of_its_players(invented):
    assert invented.level_names[4] == "Experimental"
    assert invented.units["worker"].role == "engineer"


def test_enhancements(invented):
    assert upgraded(invented, ["url0001-t3engineering"]).units["url0001"].hit_points == 5000 + 2500
    assert set(invented.upgrades["url0001-cooler"].excludes) == {
        "url0001-advancedengineering",
        "url0001-t3engineering",
    }
    assert "url0001-teleporter" not in invented.upgrades

    armed = upgraded(invented, ["url0001-cooler", "url0001-microwavelasergenerator"])
    assert [weapon.range for weapon in armed.units["url0001"].weapons] == [28, 28]
    # By tick 64 the rifle has done 13 * 40, and the laser 65 * 7, which is 975. Tick 65 adds 47.
    assert tick_of_kill(armed, "url0001", "dock") == 65


@pytest.fixture(scope="module")
def blueprints():
    if not REAL_DATA.exists():
        pytest.skip("examples/forged-alliance/index.json is absent; the README there says where to get it")
    content = REAL_DATA.read_bytes().replace(b"\r\n", b"\n")
    if hashlib.sha256(content).hexdigest() != REAL_DATA_SHA256:
        pytest.skip("examples/forged-alliance/index.json is not from commit 06a153a")
    return {unit["Id"].lower(): unit for unit in json.loads(content)["units"]}


@pytest.fixture(scope="module")
def real(blueprints):
    return load_game(RECIPE).roster


class Fire(NamedTuple):
    """One weapon, worked out by hand from its blueprint: `damage` lands on these ticks of each cycle."""

    damage: float
    cycle: int
    ticks: range = range(1)


def tick_of_kill_by_hand(weapons, blueprint):
    defense = blueprint["Defense"]
    health = defense["Health"]
    shield = defense.get("Shield", {}).get("ShieldMaxHealth", 0)
    tick = -1
    while health > 0:
        tick += 1
        health = min(defense["Health"], health + Fraction(str(defense["RegenRate"])) / 10)
        damage = sum(Fraction(weapon.damage) for weapon in weapons if tick % weapon.cycle in weapon.ticks)
        absorbed = min(shield, damage)
        shield -= absorbed
        health -= damage - absorbed
    return tick


PAIRS = {
    "Striker on Mantis": ("uel0201", "url0107", [Fire(24, 10)]),
    "Mantis on Striker: racks take turns": ("url0107", "uel0201", [Fire(8, 3)]),
    "Aurora on Thaam: 16.7 ticks are 17": ("ual0201", "xsl0201", [Fire(40, 17)]),
    "Hunter on Flare: a salvo": ("url0106", "ual0106", [Fire(7, 10, range(3))]),
    "Pillar on Obsidian: two muzzles, and a shield": ("uel0202", "ual0202", [Fire(2 * 35, 13)]),
    "Lobo on a point defense: fragments": ("uel0103", "urb2101", [Fire(5 * 100, 83)]),
    "Mongoose on Rhino: charge and reload": (
        "del0204",
        "url0202",
        [Fire(15, 10 + 28 + 20, range(0, 30, 2)), Fire(50, 67, range(0, 12, 3))],
    ),
    "Wagner on a frigate: no torpedoes ashore": ("url0203", "ues0103", [Fire(200, 40), Fire(2 * 50, 20)]),
    "Percival on Brick": ("xel0305", "xrl0305", [Fire(1450, 43)]),
    "Usha-Ah on Titan: one mode": ("xsl0305", "uel0303", [Fire(580, 38)]),
    "Ravager on Harbinger": ("xeb2306", "ual0303", [Fire(175, 20 + 46 + 30, range(0, 45, 3))]),
    "Uttaushala on Pillar: a beam of a second": ("xsb2301", "uel0202", [Fire(55, 40, range(11))]),
    "Neptune on Salem: two turrets of two beams": (
        "xes0307",
        "urs0201",
        [Fire(2 * 2 * 105, 67, range(11)), Fire(50, 100, range(0, 32, 8))],
    ),
    "Monkeylord on Colossus: an endless beam": ("url0402", "ual0401", [Fire(400, 1), Fire(2 * 150, 7)]),
    "Fatboy on Megalith: four turrets of three racks": (
        "uel0401",
        "xrl0403",
        [Fire(4 * 3 * 250, 10), Fire(2 * 150, 3)],
    ),
    "A commander on another": ("uel0001", "url0001", [Fire(100, 10)]),
    "Prowler on Cyclone: two guns": ("ura0102", "uea0102", [Fire(2 * 8, 10, range(3))]),
    "Flayer on Revenant": ("ueb2304", "ura0304", [Fire(200, 36, range(0, 12, 2))]),
    "Scorcher on an extractor: napalm": ("uea0103", "urb1103", [Fire(42.5 + 10 * 4.5, 50, range(0, 8, 2))]),
    "Sliver on Tigershark: no deck gun": ("urs0203", "ues0203", [Fire(5 * 10, 40, range(0, 24, 8))]),
}


@pytest.mark.parametrize(("attacker", "target", "weapons"), PAIRS.values(), ids=PAIRS)
def test_time_to_kill_agrees_with_a_hand_calculation(real, blueprints, attacker, target, weapons):
    assert tick_of_kill(real, attacker, target) == tick_of_kill_by_hand(weapons, blueprints[target])


# For the Lobo and the Zthuee, the source has a formula of their own, which takes the nearest tick.
ROUNDED_BY_THE_SOURCE = {"uel0103", "xsl0103"}
# The README explains each of these.
DPS_UNLIKE_THE_SOURCE = {
    "dra0202-2": 2 * 4 * 150 / 10,  # Corsair
    "drlk001-2": 6 * 2 * 30 / (5 * 0.6 + 3.5),  # Bouncer, on land
    "drlk001-3": 6 * 2 * 100 / (5 * 0.6 + 2),  # Bouncer, on aircraft
    "dslk004-2": 7 * 200 / 5,  # Uyanah
    "xaa0306-1": 5 * 2 * 400 / 10,  # Solace
    "xab2307-1": 36 * 220 / 3.1,  # Salvation
    "xeb2306-1": 15 * 175 / 9.6,  # Ravager
    "xnl0402-1": 700 / 0.2,  # Beamer
    "xsl0401-4": 3 * 25 / 1.2,  # Ythotha
}


def test_every_weapons_dps_agrees_with_the_sources_own(real, blueprints):
    armed = upgraded(real, ["url0001-microwavelasergenerator", "url0301-nanitemissilesystem"])
    ours = {
        weapon.id: weapon.damage
        * weapon.projectiles
        * (weapon.burst or 1)
        * 10
        / gun_of(weapon, real.rules).reload
        for unit in armed.units.values()
        for weapon in unit.weapons
    }

    expected = {}
    for row in read_csv(FIXTURES / "source_dps.csv"):
        unit, place = row["weapon"].split("-")
        ticks = 10 / blueprints[unit]["Weapon"][int(place) - 1]["RateOfFire"]
        # The source cuts a reload short, where the game takes the nearest tick.
        source_ticks = round(ticks) if unit in ROUNDED_BY_THE_SOURCE else math.floor(ticks)
        expected[row["weapon"]] = float(row["dps"]) * source_ticks / round(ticks)

    assert ours == pytest.approx(expected | DPS_UNLIKE_THE_SOURCE, rel=1e-4)


def test_each_side_starts_with_a_commander_that_leads_to_every_unit_that_moves(real):
    assert sorted(unit.side for unit in real.units.values() if unit.starting) == list(real.sides)
    assert [unit.id for unit in real.units.values() if unit.speed and unit.id not in real.playable] == []
