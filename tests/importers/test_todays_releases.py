"""Invented games with what today's Beyond All Reason, 0 A.D. and their mods do."""

import json
import shutil

import pytest

from matchups.combat import Arena
from matchups.forecast import forecast
from matchups.importers.zero_ad.technologies import Modification, ways_to_meet, with_tokens
from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, edit, matchups, write_files

FAULTS = ROOT / "tests/importers/faults"


def roster_of(game, *upgrades):
    return upgraded(load_game(FAULTS / game).roster, upgrades)


def kill(roster, attacker, target):
    return Arena(roster.rules).matchup(roster.units[attacker], roster.units[target]).kill


@pytest.fixture
def copy_of(tmp_path):
    return lambda game: shutil.copytree(FAULTS / game, tmp_path / "game")


@pytest.mark.parametrize(
    ("game", "pair", "upgrades", "hits"),
    [
        ("spring/weapon-groups", "truck walker", [], 8),
        ("spring/weapon-groups", "truck kite", [], 3),
        ("spring/weapon-groups", "newt walker", [], 4),
        ("spring/weapon-groups", "newt diver", [], 3),
        ("spring/weapon-groups", "toad diver", [], 3),
        ("spring/weapon-groups", "newt raft", [], 6),
        ("0ad/second-attack", "moor.raider moor.guard", [], 5),
        ("0ad/rank-template", "moor.levy_b moor.guard", [], 10),
        ("0ad/rank-template", "moor.levy_b moor.guard", ["unit_advanced"], 4),
        ("0ad/bonus-tech", "zed.pike zed.rider", [], 2),
        # Two technologies double 5 levels to 20, and 100 / (10 × 0.9²⁰) is 82.3.
        ("0ad/resistance-twice", "zed.pike zed.rider", [], 83),
        ("0ad/fourth-rank", "zed.pike zed.rider", [], 10),
        # 125 / (10 × 0.9⁵) is 21.2.
        ("0ad/fourth-rank", "zed.pike zed.rider", ["unit_elite"], 22),
        # A Master is not of the class Elite, so it has 100 hit points again: 100 / (10 × 0.9⁷) is 20.9.
        ("0ad/fourth-rank", "zed.pike zed.rider", ["unit_master"], 21),
    ],
)
def test_hits(game, pair, upgrades, hits):
    assert kill(roster_of(game, *upgrades), *pair.split()).hits == hits


def test_a_later_group_fires_only_at_what_the_first_cannot_hit(copy_of):
    (units,) = (game := copy_of("spring/weapon-groups")).glob("units/*")
    edit(units, 'onlytargetcategory = "SKY"', 'onlytargetcategory = "SKY BOSS"')
    edit(units, "chief = unit { health = 3000,", 'chief = unit { health = 3000, category = "GROUND BOSS",')
    roster = load_game(game).roster
    assert [kill(roster, "truck", target).hits for target in ("chief", "walker")] == [30, 8]


def test_what_fires_on_an_order_is_at_hand_whatever_its_group(copy_of):
    (units,) = (game := copy_of("spring/weapon-groups")).glob("units/*")
    edit(units, 'name = "Ground rocket",', 'name = "Ground rocket", commandfire = true,')
    edit(units, 'onlytargetcategory = "SKY"', 'onlytargetcategory = "SKY GROUND"')
    # Both fire every 2 s, for 100 and 50, so the third volley's first rocket kills 400.
    assert kill(load_game(game).roster, "truck", "walker").hits == 5


def test_the_damage_shown_is_what_fighters_take():
    assert "36 damage" in matchups("compare", "pot", "pan", "--data", FAULTS / "spring/shown-damage").output


def test_autoheal_is_regeneration():
    assert kill(roster_of("spring/autoheal"), "pot", "pan").tick / 30 == pytest.approx(57, abs=1)


def test_colour_codes_in_options_are_no_encoding(copy_of):
    options = b'return {{key="a", name="\xff\x01\x80\x90Red", type="bool", def=true}}'
    game = write_files(copy_of("spring/autoheal"), {"modoptions.lua": options})
    assert "Unicode" not in matchups("check", game).output


def test_a_carrier_of_drones_gets_no_forecast_and_is_not_unarmed(copy_of, tmp_path):
    hive = """return {hive = {name="Hive", objectname="x", health=500, metalcost=300, weapons={{def="bay"}},
      weapondefs={bay={weapontype="Cannon", damage={default=0},
        customparams={carried_unit="pot", maxunits=4}}}}}"""
    game = write_files(copy_of("spring/autoheal"), {"units/hive.lua": hive})
    roster = load_game(game).roster
    assert forecast(roster, {"pot": 1}, {"hive": 5}).chance is None
    said = matchups("compare", "pot", "hive", "--data", game).output
    assert "Drones only" in said and "Unarmed" not in said and "No forecast" in said
    assert "With no forecast for that reason: 1." in matchups("build", game, "-o", tmp_path / "site").output


def gunner(copy_of, gun):
    unit = f"""return {{gunner = {{name="Gunner", objectname="x", health=500, metalcost=300,
      weapons={{{{def="gun"}}}}, weapondefs={{gun={{weapontype="Cannon", range=400, {gun}}}}}}}}}"""
    return load_game(write_files(copy_of("spring/autoheal"), {"units/gunner.lua": unit})).roster.units[
        "gunner"
    ]


@pytest.mark.parametrize(
    ("gun", "means"),
    [
        ('damage={default=900}, customparams={speceffect="split"}', "fragments"),
        ('damage={default=0}, customparams={spawns_name="pot"}', "payload"),
        ('damage={default=50}, customparams={spawns_name="pot"}', ""),
        # 900 every 60 s of stockpiling is 15 a second, and the fire does 120 for a quarter of that time.
        (
            "damage={default=900}, stockpile=true, stockpiletime=60,"
            "customparams={area_onhit_damage=120, area_onhit_time=15}",
            "fire",
        ),
        ("damage={default=900}, customparams={area_onhit_damage=120, area_onhit_time=15}", ""),
    ],
)
def test_the_main_means_of_harm_is_named_if_it_is_left_out(copy_of, gun, means):
    assert gunner(copy_of, gun).harms_by == means


def test_fire_over_a_sector_scatters(copy_of):
    (weapon,) = gunner(copy_of, 'damage={default=9}, customparams={spread_angle="22"}').weapons
    assert weapon.scatter == pytest.approx(0.192, abs=1e-3)


@pytest.mark.parametrize(
    ("game", "unit", "level", "food"),
    [
        ("own-phase", "moor.warden", 4, 50),
        ("upgrade-phase", "zed.rider", 3, 450),
        ("reform", "zed.guard", 1, 50),
        ("token-tech", "zed.rider", 1, 50),
        ("unused-damage-type", "moor.guard", 1, 50),
    ],
)
def test_when_a_unit_can_be_had_and_for_how_much(game, unit, level, food):
    found = roster_of(f"0ad/{game}").units[unit]
    assert (found.level, found.cost["food"]) == (level, food)


def test_a_phase_has_the_name_of_its_technology():
    assert roster_of("0ad/own-phase").level_names == {4: "Realm Phase"}


def test_a_role_comes_from_the_classes_of_a_template(copy_of):
    game = copy_of("0ad/own-phase")
    edit(game / "simulation/templates/units/moor/guard.xml", "Human Infantry", "Human Cavalry Javelineer")
    units = load_game(game).roster.units
    assert (units["moor.guard"].role, units["moor.warden"].role) == ("javelin cavalry", "")


def test_what_a_mods_script_or_an_unknown_key_may_change_is_marked(copy_of):
    game = copy_of("0ad/own-component")
    assert [u.id for u in load_game(game).roster.units.values() if u.scripted] == ["moor.zealot"]
    edit(game / "simulation/templates/units/moor/guard.xml", "<Melee>", "<Melee><Ammo>3</Ammo>")
    assert load_game(game).roster.weapons["moor.guard"].scripted


def test_a_civilisation_that_is_barred_gets_nothing():
    roster = roster_of("0ad/notciv")
    assert upgraded(roster, roster.upgrades).units["zed.rider"].hit_points == 100


def test_the_halves_of_a_pair_exclude_each_other():
    assert roster_of("0ad/pair").upgrades["oats"].excludes == ("hay",)
    arguments = "compare", "zed.rider", "zed.pike", "--data", FAULTS / "0ad/pair", "--left-upgrades"
    assert "200" in matchups(*arguments, "oats").output
    assert "never both" in matchups(*arguments, "oats,hay", status=1).output


def test_research_on_one_attack_leaves_the_other(copy_of):
    change = {"value": "Attack/Melee/MaxRange", "add": 2}
    technology = json.dumps({"autoResearch": True, "affects": ["Unit"], "modifications": [change]})
    game = copy_of("0ad/second-attack")
    before = [weapon.range for weapon in load_game(game).roster.units["moor.raider"].weapons]
    roster = load_game(write_files(game, {"simulation/data/technologies/reach.json": technology})).roster
    assert [weapon.range for weapon in roster.units["moor.raider"].weapons] == [before[0], before[1] + 2]


def test_a_misspelt_reload_is_an_error(copy_of):
    guard = (game := copy_of("0ad/second-attack")) / "simulation/templates/units/moor/guard.xml"
    guard.write_text(guard.read_text().replace("RepeatTime", "RepeatTme"))
    assert "guard.xml: Attack/Melee has no RepeatTime" in matchups("check", game, status=1).output


def test_a_siege_tower_fights_by_its_garrison(copy_of):
    raider = (game := copy_of("0ad/second-attack")) / "simulation/templates/units/moor/raider.xml"
    arrows = "<DefaultArrowCount>0</DefaultArrowCount><GarrisonArrowMultiplier>1</GarrisonArrowMultiplier>"
    edit(raider, "<Attack>", f"<BuildingAI>{arrows}</BuildingAI><Attack>")
    write_files(game, {"mod.json": '{"name": "moor-wars", "label": "A fine mod, with much in it."}'})
    found = load_game(game)
    assert (found.title, found.roster.units["moor.raider"].harms_by) == ("Moor Wars", "garrison")


@pytest.mark.parametrize(
    ("requirement", "ways"),
    [
        ({"all": [{"civ": "a"}, {"civ": "b"}, {"tech": "x"}]}, [{"x"}]),
        ({"all": [{"civ": "b"}, {"tech": "x"}]}, None),
        ({"any": [{"notciv": "b"}, {"notciv": "a"}]}, None),
        ({"all": [{"tech": "x"}, {"any": [{"tech": "y"}, {"tech": "z"}]}]}, [{"x", "y"}, {"x", "z"}]),
        ({"tech": "x", "civ": "b"}, [{"x"}]),
    ],
)
def test_requirements_are_read_as_the_game_reads_them(requirement, ways):
    assert ways_to_meet(requirement, "a") == ways


def test_research_changes_a_list():
    change = Modification(value="", tokens="a>d -b e")
    assert with_tokens(["a", "b", "c"], [change]) == ["d", "c", "e"]
