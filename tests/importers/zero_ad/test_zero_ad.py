"""An invented mod in 0 A.D.'s format. Expected numbers are worked out by hand from its rules."""

import json
import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from matchups.combat import Arena
from matchups.forecast import forecast
from matchups.loader import load_game
from matchups.roles import fighters_of
from matchups.upgrading import upgraded
from support import matchups, write_files

T = "simulation/templates/"
R = "simulation/data/technologies/"


def entity(body, parent=""):
    return f"<Entity{f' parent={parent!r}' if parent else ''}>{body}</Entity>"


def tokens(tag, words):
    return f'<{tag} datatype="tokens">{words}</{tag}>'


def named(name, classes="", more=""):
    return f"<Identity><GenericName>{name}</GenericName>{tokens('VisibleClasses', classes)}{more}</Identity>"


def tech(affects=(), *changes, **keys):
    return json.dumps({"affects": affects, "modifications": changes, **keys})


SOLDIER = """
<Cost><Resources><food>50</food><wood>50</wood></Resources></Cost><Health><Max>100</Max></Health>
<Footprint><Circle radius="1.5"/></Footprint><UnitMotion><WalkSpeed>9</WalkSpeed></UnitMotion>
<Resistance><Entity><Damage><Hack>2</Hack><Pierce>1</Pierce></Damage></Entity></Resistance>
<Identity><Classes datatype="tokens">Unit Organic</Classes><Rank>Basic</Rank>
<VisibleClasses datatype="tokens">Soldier Infantry</VisibleClasses></Identity>
<Attack><Melee><AttackName>Spear</AttackName><Damage><Hack>10</Hack><Pierce>5</Pierce></Damage>
<MaxRange>4</MaxRange><PrepareTime>500</PrepareTime><RepeatTime>1000</RepeatTime></Melee></Attack>"""
BOW = """<Attack><Melee disable=""/><Ranged><Damage><Pierce>8</Pierce></Damage><MaxRange>60</MaxRange>
<MinRange>5</MinRange><RepeatTime>2000</RepeatTime><Projectile><Speed>100</Speed><Spread>2</Spread></Projectile>
<RestrictedClasses datatype="tokens">Structure</RestrictedClasses></Ranged></Attack>"""
BONUS = "<Bonuses><A><Classes>Cavalry+!Hero</Classes><Multiplier>3</Multiplier></A></Bonuses>"
TRAINED = " ".join(
    "units/{civ}/" + name for name in ("spear_b", "rider", "archer", "hired_b", "hero", "locked", "absent")
)
FILES = {
    "mod.json": '{"name": "toy", "label": "Toy Ages", "version": "1.0", "dependencies": []}',
    **{
        f"simulation/data/civs/{civ}.json": '{"StartEntities": [{"Template": "structures/hall"}]}'
        for civ in ("red", "blue")
    },
    f"{T}special/players/red.xml": entity(named("Reds") + tokens("Auras", "team")),
    f"{T}special/players/blue.xml": entity(named("Blues")),
    "simulation/data/auras/team.json": tech(
        ["Cavalry"], {"value": "Cost/Resources/food", "multiply": 0.5}, type="global"
    ),
    f"{T}soldier.xml": entity(SOLDIER),
    f"{T}mixins/hired.xml": entity(
        named("Hireling", "Mercenary") + '<Health><Max op="mul">1.1</Max></Health>'
    ),
    f"{T}structures/hall.xml": entity(
        named("Hall", "Structure")
        + "<Health><Max>900</Max></Health><Capturable/>"
        + f"<Trainer>{tokens('Entities', TRAINED)}</Trainer>"
        + f"<Researcher>{tokens('Technologies', 'pair iron')}</Researcher>"
    ),
    f"{T}units/red/spear_b.xml": entity(
        named("Spearman", "", "<Icon>spear.png</Icon><Tooltip>Stops [b]horses[/b]</Tooltip>")
        + f"<Attack><Melee>{BONUS}</Melee></Attack><Promotion><Entity>units/red/spear_a</Entity></Promotion>",
        "soldier",
    ),
    f"{T}units/red/spear_a.xml": entity(
        "<Identity><Rank>Advanced</Rank></Identity><Promotion><Entity>units/red/spear_e</Entity></Promotion>",
        "units/red/spear_b",
    ),
    f"{T}units/red/spear_e.xml": entity(
        '<Identity><Rank>Elite</Rank></Identity><Promotion disable=""/>', "units/red/spear_a"
    ),
    f"{T}units/red/hired_b.xml": entity(
        "<Promotion><Entity>units/red/hired_a</Entity></Promotion>", "hired|soldier"
    ),
    f"{T}units/red/hired_a.xml": entity(
        '<Identity><Rank>Advanced</Rank></Identity><Promotion disable=""/>', "units/red/hired_b"
    ),
    **{
        f"{T}units/{civ}/rider.xml": entity(
            named("Rider", "-Infantry Cavalry", "<RequiredTechnology>phase_town</RequiredTechnology>")
            + '<UnitMotion><WalkSpeed op="mul">1.8</WalkSpeed></UnitMotion>',
            "soldier",
        )
        for civ in ("red", "blue")
    },
    f"{T}units/blue/archer.xml": entity(
        named("Archer", "", f"<Requirements>{tokens('Techs', 'phase_city')}</Requirements>") + BOW, "soldier"
    ),
    f"{T}units/blue/hero.xml": entity(named("King", "Hero"), "units/blue/rider"),
    f"{T}units/blue/locked.xml": entity(
        named("Guard", "", "<RequiredTechnology>nowhere</RequiredTechnology>"), "soldier"
    ),
    f"{R}pair.json": '{"top": "bronze", "bottom": "aim"}',
    f"{R}bronze.json": tech(
        ["Soldier !Cavalry"],
        {"value": "Attack/Melee/Damage/Hack", "multiply": 1.5},
        {"value": "Resistance/Entity/Damage/Hack", "add": 1},
        genericName="Bronze",
        cost={"food": 200},
    ),
    f"{R}iron.json": tech(
        ["Soldier"],
        {"value": "Attack/Melee/Damage/Hack", "add": 2},
        supersedes="bronze",
        requirements={"all": [{"tech": "phase_city"}, {"notciv": "blue"}]},
    ),
    f"{R}aim.json": tech([], {"value": "Attack/Ranged/Spread", "multiply": 0.5}),
    f"{R}civbonuses/hardy.json": tech(
        ["Cavalry"], {"value": "Health/Max", "add": 20}, autoResearch=True, requirements={"civ": "blue"}
    ),
    f"{R}unit_advanced.json": tech(
        ["Advanced Unit", "Elite Unit"], {"value": "Health/Max", "multiply": 1.25}, autoResearch=True
    ),
    f"{R}unit_elite.json": tech(["Elite Unit"], {"value": "Health/Max", "multiply": 2}, autoResearch=True),
    f"{R}hire.json": tech(
        ["Mercenary Basic"], {"value": "Promotion/RequiredXp", "replace": 0}, autoResearch=True
    ),
}


@pytest.fixture
def mod(tmp_path):
    return write_files(tmp_path / "mods/public", FILES)


@pytest.fixture(scope="module")
def roster(tmp_path_factory):
    return load_game(write_files(tmp_path_factory.mktemp("toy"), FILES)).roster


def zipped(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_side_has_what_its_player_can_get(roster):
    levels = {name: unit.level for name, unit in roster.units.items() if unit.side == "Blues"}
    assert levels == {"blue.hall": 1, "blue.rider": 2, "blue.hero": 2, "blue.archer": 3}
    assert roster.units["red.spear_b"].built_by == ("red.hall",)
    assert roster.units["red.spear_b"].description == "Stops horses"


def test_a_hit_is_summed_by_type_and_then_multiplied(roster):
    # (10 x 0.81 + 5 x 0.9) x 3 = 37.8, so 120 points take 4 hits, and the last lands at 0.5 + 3 s.
    kill = Arena(roster.rules).kill(roster.units["red.spear_b"], roster.units["blue.rider"])
    assert (kill.hits, kill.tick) == (4, 3500)
    # The bonus spares heroes: 120 / 12.6.
    assert Arena(roster.rules).kill(roster.units["red.spear_b"], roster.units["blue.hero"]).hits == 10


def test_a_ranged_attack(roster):
    archer = roster.units["blue.archer"]
    (bow,) = archer.weapons
    assert (bow.range, bow.least_range, bow.scatter, bow.shot_speed, archer.size) == (60, 5, 0.02, 0.1, 3)
    assert Arena(roster.rules).kill(archer, roster.units["red.hall"]) is None


def test_arithmetic_is_the_engines(roster):
    # 1.8 is 117,964 / 65,536 there. The engine gives the game's own riders 16.19989.
    assert roster.units["red.rider"].speed == 0.0161999


def test_bonuses_of_a_civilisation_are_automatic(roster):
    red = roster.units["red.rider"]
    blue = roster.units["blue.rider"]
    assert (red.hit_points, red.cost["food"], blue.hit_points, blue.cost["food"]) == (100, 25, 120, 50)


def test_research_becomes_upgrades(roster):
    iron = roster.upgrades["iron"]
    assert (iron.level, iron.requires, iron.sides) == (3, ("bronze",), ("Reds",))
    units = upgraded(roster, ["iron", "aim"]).units
    assert units["red.spear_b"].weapons[0].damage_parts == {"hack": 17, "pierce": 5}
    assert units["red.spear_b"].damage_taken["hack"] == pytest.approx(0.729)
    assert units["red.rider"].weapons[0].damage_parts["hack"] == 12
    assert units["blue.archer"].weapons[0].scatter == 0.01


def test_ranks_are_upgrades_and_a_mercenary_starts_with_one(roster):
    def points(name, *chosen):
        return upgraded(roster, chosen).units[name].hit_points

    assert [points("red.spear_b", *ranks) for ranks in ([], ["unit_advanced"], ["unit_elite"])] == [
        100,
        125,
        250,
    ]
    assert points("red.hired_b") == points("red.hired_b", "unit_elite") == pytest.approx(137.5, abs=0.01)


def test_heroes_are_never_advised_and_capture_is_marked(roster):
    assert "blue.hero" not in fighters_of(roster)
    assert "blue.rider" in fighters_of(roster)
    assert {name for name, unit in roster.units.items() if unit.scripted} == {"blue.hall", "red.hall"}


def test_every_way_to_hold_a_mod(mod, roster, tmp_path):
    zipped(tmp_path / "install/binaries/data/mods/public/public.zip", FILES)
    for path in (tmp_path, tmp_path / "install", zipped(tmp_path / "a/toy.pyromod", FILES)):
        assert load_game(path).roster == roster


def test_a_mod_lies_over_what_it_depends_on(mod):
    files = {
        "mod.json": '{"name": "patch", "dependencies": ["toy=0.9"]}',
        f"{T}soldier.xml": entity(SOLDIER.replace("100", "70")),
        f"{T}units/blue/archer.xml.DELETED": "",
    }
    patch = write_files(mod.parent / "patch", files)
    units = load_game(patch).roster.units
    assert units["red.spear_b"].hit_points == 70
    assert "blue.archer" not in units
    assert "is for toy=0.9" in matchups("check", patch).output
    write_files(patch, {f"{T}soldier.xml": entity("", "newer")})
    assert "is for toy=0.9" in matchups("check", patch, status=1).output
    write_files(patch, {"mod.json": '{"name": "patch", "dependencies": ["other>=2"]}'})
    assert "depends on 'other>=2'" in matchups("check", patch, status=1).output


def test_a_site_with_portraits(mod, tmp_path):
    picture = BytesIO()
    Image.new("RGBA", (8, 8), "teal").save(picture, "DDS")
    write_files(mod, {"art/textures/ui/session/portraits/spear.png.cached.dds": picture.getvalue()})
    matchups("build", mod, "-o", tmp_path / "site")
    assert (tmp_path / "site/portraits/red.spear_b.webp").is_file()
    plain = write_files(tmp_path / "plain", {"game.yaml": "source: ../mods/public\nportraits: false"})
    assert "1 portraits" not in matchups("build", plain, "-o", tmp_path / "site").output
    assert not (tmp_path / "site/portraits/red.spear_b.webp").exists()
    matchups("import", mod, "-o", tmp_path / "data")
    assert load_game(tmp_path / "data").roster == load_game(mod).roster


BOMB = '<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><Entity>&b;</Entity>'


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (f"{T}soldier.xml", "<Entity>\n<Health></Entity>", "soldier.xml:2: this is not XML"),
        (f"{T}soldier.xml", entity("", "gone"), "soldier.xml: its parent 'gone' has no file"),
        (f"{T}soldier.xml", entity("", "soldier"), "soldier.xml: its parent 'soldier' leads back"),
        (f"{T}soldier.xml", BOMB, "soldier.xml declares an XML entity"),
        (f"{T}soldier.xml", BOMB.encode("utf-16"), "soldier.xml declares an XML entity"),
        (f"{T}soldier.xml", entity("<a>" * 5000 + "</a>" * 5000), "soldier.xml is nested too deeply"),
        (
            f"{T}soldier.xml",
            entity(SOLDIER.replace(">4<", ">4,5<")),
            "MaxRange is '4,5', which is not a number",
        ),
        (f"{R}aim.json", '{\n"affects": [,]}', "aim.json:2: this is not JSON"),
        (
            f"{R}aim.json",
            tech([], {"value": "Health/Max", "add": "x"}),
            "aim.json: modifications/0/add is wrong",
        ),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named(mod, file, content, message):
    assert message in matchups("check", write_files(mod, {file: content}), status=1).output


def test_the_gauls_have_the_engines_stats(installed_zero_ad):
    measured = Path(__file__).parents[4] / "shared/referee-0ad/definitions/gaul-researched.json"
    if not measured.is_file():
        pytest.skip("the engine's stats are not beside this checkout, in ../shared/referee-0ad")
    research = ["soldier_attack_melee_02", "soldier_resistance_hack_01", "cavalry_health"]
    units = upgraded(load_game(installed_zero_ad, portraits=False).roster, research).units
    known = {name: unit for name, unit in json.loads(measured.read_bytes()).items() if name in units}
    assert len(known) > 10
    for name, unit in known.items():
        if units[name].weapons and not units[name].unique:
            attack = unit["attacks"].get("Ranged") or unit["attacks"]["Melee"]
            assert units[name].hit_points == pytest.approx(unit["health"])
            assert units[name].weapons[0].damage == pytest.approx(sum(attack["damage"].values()))
            assert units[name].damage_taken["hack"] == pytest.approx(0.9 ** unit["resistance"]["Hack"])


def test_shots_that_pass_friends_help_the_larger_army(roster):
    armies = {"blue.archer": 40}, {"red.rider": 25}
    blocked = replace(roster, rules=replace(roster.rules, shots_pass_friends=False))
    assert forecast(roster, *armies).right_health < forecast(blocked, *armies).right_health


def test_an_army_that_two_sides_have_is_listed_once(tmp_path):
    sheet = "name,side,hp,damage,reload,range,speed_per_second,gold\n"
    sheet += "Hoplite,A,99,9,1,1,1,9\nSpear,B,99,9,1,1,1,9\nMob,C,20,2,1,1,1,9\nHerd,D,20,1,1,1,1,9"
    said = matchups("counter", "mob:9", "--data", write_files(tmp_path, {"u.csv": sheet}) / "u.csv").output
    best = said.partition("Best armies")[2].partition("The cheapest")[0]
    assert "9 Hoplites" in best and "Spear" not in best


def test_merge_replace_and_a_towers_arrows(mod):
    tower = (
        '<Identity replace=""><GenericName>Hall</GenericName></Identity><BuildingAI>'
        '<DefaultArrowCount>3</DefaultArrowCount></BuildingAI><Vision merge=""><Range>80</Range></Vision>'
        '<Health merge=""><Max>500</Max></Health>'
        "<BuildRestrictions><Distance><MinDistance>60</MinDistance></Distance></BuildRestrictions>"
    )
    files = {
        f"{T}hall.xml": FILES[f"{T}structures/hall.xml"],
        f"{T}structures/hall.xml": entity(tower + BOW, "hall"),
    }
    hall = load_game(write_files(mod, files)).roster.units["red.hall"]
    assert (hall.tags, hall.sight, hall.hit_points, hall.weapons[0].projectiles) == ((), None, 500, 3)
    assert hall.unique


def test_limits_gathering_and_the_kind_of_each_unit(tmp_path):
    rates = "<food.grain>1</food.grain><wood.tree>0.4</wood.tree><wood.ruins>5</wood.ruins>"
    more = f"<ResourceGatherer><Rates>{rates}</Rates></ResourceGatherer>"
    more += "<Position><TurnRate>6.2832</TurnRate></Position>"
    more += "<TrainingRestrictions><Category>Few</Category></TrainingRestrictions>"
    limits = "<Limits><Few>4</Few></Limits><LimitChangers><Few><Structure>2</Structure></Few></LimitChangers>"
    files = {
        f"{T}soldier.xml": entity(SOLDIER + more),
        f"{T}special/players/blue.xml": entity(f"{named('Blues')}<EntityLimits>{limits}</EntityLimits>"),
    }
    roster = load_game(write_files(tmp_path, FILES | files)).roster
    archer = roster.units["blue.archer"]
    rider = roster.units["red.rider"]
    assert (archer.limit, rider.limit, roster.worth) == (6, None, {"food": 1, "wood": 2.5})
    # Two half turns take a second, and an order 1.1.
    assert (archer.turn_time, archer.weapons[0].melee, rider.weapons[0].melee) == (2.1, False, True)


@pytest.mark.parametrize(("state", "seconds"), [("packed", 10.5), ("unpacked", 0.5)])
def test_a_packed_engine_unpacks_before_its_first_shot(tmp_path, state, seconds):
    pack = f"<Pack><Time>10000</Time><State>{state}</State></Pack>"
    files = FILES | {f"{T}units/red/spear_b.xml": entity(named("Engine") + pack, "soldier")}
    (weapon,) = load_game(write_files(tmp_path / "toy", files)).roster.units["red.spear_b"].weapons
    assert weapon.wind_up == seconds
