"""What a mod may do, and the game runs. Each case changes the small mod in faults/0ad/fourth-rank."""

import json
import shutil

import pytest

from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, edit, matchups, write_files

TEMPLATES = "simulation/templates/"
UNITS = f"{TEMPLATES}units/zed/"
RESEARCH = "simulation/data/technologies/"
CIVS = "simulation/data/civs/"


@pytest.fixture
def mod(tmp_path):
    return shutil.copytree(ROOT / "tests/importers/faults/0ad/fourth-rank", tmp_path / "mod")


def man(body, identity=""):
    return f'<Entity parent="man"><Identity>{identity}</Identity>{body}</Entity>'


def ranked(title, body="", becomes=""):
    promotion = f"<Promotion><Entity>units/zed/{becomes}</Entity></Promotion>" if becomes else ""
    return man(body + promotion, f"<Rank>{title}</Rank>")


def health(points):
    return f"<Health><Max>{points}</Max></Health>"


def automatic(path, affects="Unit", **change):
    return json.dumps(
        {"autoResearch": True, "affects": [affects], "modifications": [{"value": path, **change}]}
    )


def also_train(mod, *names):
    paths = " ".join(f"units/{{civ}}/{name}" for name in names)
    edit(mod / TEMPLATES / "structures/zed/hall.xml", "units/{civ}/pike", f"units/{{civ}}/pike {paths}")


def loaded(mod, files):
    """Its roster, which has no warning and is the same once it is imported."""
    game = load_game(write_files(mod, files))
    matchups("import", mod, "-o", mod.parent / "data")
    assert not game.warnings
    assert load_game(mod.parent / "data").roster == game.roster
    return game.roster


def unit(roster, name, *chosen):
    return upgraded(roster, chosen).units[f"zed.{name}"]


def test_a_rank_loses_the_research_of_the_rank_before_it(mod):
    roster = loaded(mod, {})
    elite = unit(roster, "rider", "unit_elite")
    master = unit(roster, "rider", "unit_master")
    assert (elite.hit_points, elite.resistance_levels, elite.weapons[0].damage) == (125, {"hack": 5}, 10)
    assert (master.hit_points, master.resistance_levels, master.weapons[0].damage) == (100, {"hack": 7}, 11)


def test_two_technologies_of_one_rank_are_one_upgrade(mod):
    roster = loaded(mod, {f"{RESEARCH}veterans.json": automatic("Health/Max", "Elite Unit", add=10)})
    assert list(roster.upgrades) == ["unit_elite", "unit_master"]
    assert unit(roster, "rider", "unit_elite").hit_points == 135


def test_a_rank_needs_no_technology_and_a_unit_stops_at_its_highest(mod):
    files = {
        f"{UNITS}pike.xml": ranked("Basic", becomes="pike_e"),
        f"{UNITS}pike_e.xml": ranked("Elite", health(200)),
        f"{UNITS}rider_m.xml": ranked("Master", becomes="rider_l"),
        f"{UNITS}rider_l.xml": ranked("Legend", health(300)),
    }
    roster = loaded(mod, files)
    rider = unit(roster, "rider", "rank-legend")
    assert (rider.hit_points, rider.resistance_levels, rider.weapons[0].damage) == (300, {"hack": 0}, 10)
    assert unit(roster, "pike", "rank-legend").hit_points == 250


def test_a_promotion_to_the_lowest_rank_is_another_unit(mod):
    roster = loaded(mod, {f"{UNITS}rider_m.xml": ranked("Basic", health(300), becomes="rider")})
    assert list(roster.upgrades) == ["unit_elite"]


def test_units_may_take_their_ranks_in_different_orders(mod):
    files = {
        f"{UNITS}pike.xml": ranked("Basic", becomes="pike_m"),
        f"{UNITS}pike_m.xml": ranked("Master", health(150), becomes="pike_e"),
        f"{UNITS}pike_e.xml": ranked("Elite", health(200)),
    }
    roster = loaded(mod, files)
    for rank, points in {"unit_elite": [125, 250], "unit_master": [100, 150]}.items():
        assert [unit(roster, name, rank).hit_points for name in ("rider", "pike")] == points


def test_a_rank_may_have_a_damage_type_or_a_bonus_that_nothing_else_has(mod):
    bonus = "<Bonuses><A><Classes>Dragon</Classes><Multiplier>2</Multiplier></A></Bonuses>"
    attack = f"<Attack><Melee><Damage><Hack>20</Hack><Fire>5</Fire></Damage>{bonus}</Melee></Attack>"
    roster = loaded(mod, {f"{UNITS}rider_m.xml": ranked("Master", attack)})
    assert unit(roster, "rider", "unit_master").weapons[0].damage_parts["hack"] == 22


def test_a_rank_that_drops_an_attack_does_not_leave_the_unit_unarmed(mod):
    roster = loaded(mod, {f"{UNITS}rider_e.xml": ranked("Elite", '<Attack><Melee disable=""/></Attack>')})
    assert unit(roster, "rider", "unit_elite").weapons == unit(roster, "rider").weapons


@pytest.mark.parametrize(
    ("path", "change", "stat", "value"),
    [
        ("Cost/Resources/food", {"add": -80}, "cost", {"food": 0}),
        ("UnitMotion/WalkSpeed", {"multiply": -1}, "speed", 0),
        ("UnitMotion/WalkSpeed", {"add": 0.0001}, "speed", 0.009),
        ("Health/Max", {"multiply": 1e30}, "hit_points", 10**12),
        ("Resistance/Entity/Damage/Hack", {"add": 1000}, "damage_taken", {"hack": 0}),
    ],
)
def test_research_that_passes_a_limit_stops_at_it(mod, path, change, stat, value):
    roster = loaded(mod, {f"{RESEARCH}odd.json": automatic(path, **change)})
    assert getattr(unit(roster, "pike"), stat) == value


def test_two_technologies_may_replace_one_stat(mod):
    files = {f"{RESEARCH}set_{n}.json": automatic("Health/Max", "Pike", replace=n) for n in (70, 80)}
    assert unit(loaded(mod, files), "pike").hit_points == 80


def test_technologies_may_require_each_other_if_a_third_stands_for_them(mod):
    more_health = json.loads(automatic("Health/Max", add=1))
    files = {
        f"{RESEARCH}hen.json": json.dumps(more_health | {"supersedes": "egg", "icon": None, "cost": None}),
        f"{RESEARCH}egg.json": json.dumps(more_health | {"supersedes": "hen"}),
        f"{RESEARCH}both.json": json.dumps({"autoResearch": True, "replaces": ["hen", "egg"]}),
    }
    assert unit(loaded(mod, files), "pike", "hen", "egg").hit_points == 102


def test_thirty_civilisations_one_of_which_has_nothing_to_fight_with(mod):
    files = {
        f"{CIVS}c{n}.json": json.dumps({"Name": "", "StartEntities": [{"Template": "units/zed/pike"}]})
        for n in range(28)
    }
    files[f"{CIVS}meek.json"] = json.dumps({"StartEntities": [{"Template": "hut"}]})
    files[f"{TEMPLATES}hut.xml"] = f"<Entity>{health(5)}</Entity>"
    not_for_zeds = json.loads(automatic("Health/Max", add=1)) | {"requirements": {"notciv": "zed"}}
    roster = loaded(mod, files | {f"{RESEARCH}hardy.json": json.dumps(not_for_zeds)})
    assert len(roster.sides) == 29
    assert (roster.units["c7.zed.pike"].hit_points, unit(roster, "pike").hit_points) == (101, 100)


def test_a_rank_that_changes_hundreds_of_units_each_in_its_own_way(mod):
    files = {}
    for n in range(210):
        files[f"{UNITS}u{n}.xml"] = ranked("Basic", becomes=f"u{n}_m")
        files[f"{UNITS}u{n}_m.xml"] = ranked("Master", health(200 + n))
    also_train(mod, *(f"u{n}" for n in range(210)))
    assert unit(load_game(write_files(mod, files)).roster, "u209", "unit_master").hit_points == 409


def test_a_bonus_against_a_long_list_of_classes(mod):
    classes = " ".join(["Rider", *(f"SomeOtherClass{n}" for n in range(30))])
    bonus = f"<Bonuses><A><Classes>{classes}</Classes><Multiplier>2</Multiplier></A></Bonuses>"
    roster = loaded(mod, {f"{UNITS}pike.xml": man(f"<Attack><Melee>{bonus}</Melee></Attack>")})
    (tag,) = unit(roster, "rider").tags
    assert unit(roster, "pike").weapons[0].multipliers == {tag: 2}


def test_a_resource_with_a_hyphen_in_its_name(mod):
    files = {
        f"{UNITS}pike.xml": man("<Cost><Resources><Olive-Oil>10</Olive-Oil></Resources></Cost>"),
        f"{RESEARCH}groves.json": automatic("Cost/Resources/Olive-Oil", multiply=0.5),
    }
    assert unit(loaded(mod, files), "pike").cost == {"food": 50, "olive_oil": 5}


def test_a_released_patch_of_damage_taken_replaces_what_resistance_gives(mod):
    write_files(mod, {f"{RESEARCH}mail.json": automatic("Resistance/Entity/Damage/Hack", add=1)})
    edit(mod / TEMPLATES / "man.xml", "<Hack>0</Hack>", "<Hack>4</Hack>")
    patch = {"game.yaml": "source: ../mod\nunits: {zed.pike: {damage_taken: {hack: 0.5}}}"}
    roster = load_game(write_files(mod.parent / "patch", patch)).roster
    assert unit(roster, "pike").damage_taken == {"hack": 0.45}


def test_a_hero_goes_by_its_own_name(mod):
    hero = '<Classes datatype="tokens">Hero</Classes><GenericName>Hero Swordsman</GenericName>'
    heir = '<Entity parent="{}"><Identity>{}</Identity></Entity>'
    files = {
        f"{TEMPLATES}hero.xml": man("", hero),
        f"{UNITS}caros.xml": heir.format("hero", "<SpecificName>Caros</SpecificName>"),
        f"{UNITS}queen.xml": heir.format(
            "hero", "<GenericName>Boudicca</GenericName><SpecificName>Boudica</SpecificName>"
        ),
        f"{UNITS}levy.xml": heir.format("units/zed/pike", "<SpecificName>Hoplites</SpecificName>"),
    }
    also_train(mod, "caros", "queen", "levy")
    roster = loaded(mod, files)
    assert [unit(roster, name).name for name in ("caros", "queen", "levy")] == ["Caros", "Boudicca", "Pike"]
    assert unit(roster, "caros").description == "Hero Swordsman."


def worker(rates, identity=""):
    listed = "".join(f"<{source}>{rate}</{source}>" for source, rate in rates.items())
    cost = "<Cost><Resources><wood>1</wood><stone>1</stone><metal>1</metal></Resources></Cost>"
    return man(f"{cost}<ResourceGatherer><Rates>{listed}</Rates></ResourceGatherer>", identity)


def test_a_resource_is_worth_the_best_ordinary_workers_time_at_a_source_that_lasts(mod):
    # The rates of Alpha 26, with a slow source of food that runs out.
    woman = {"food.fruit": 1, "food.grain": 0.5, "food.nuts": 0.1, "wood.tree": 0.7, "metal.ore": 0.35}
    soldier = {"food.grain": 0.25, "wood.tree": 0.75, "wood.ruins": 0.1, "stone.rock": 0.5, "metal.ore": 0.5}
    field = "<ResourceSupply><Max>Infinity</Max><Type>food.grain</Type></ResourceSupply>"
    files = {
        f"{UNITS}woman.xml": worker(woman),
        f"{UNITS}soldier.xml": worker(soldier),
        f"{UNITS}king.xml": worker({"stone.rock": 9}, '<Classes datatype="tokens">Hero</Classes>'),
        f"{UNITS}miner.xml": worker({"metal.ore": 2}),
        f"{UNITS}field.xml": f"<Entity>{field}</Entity>",
    }
    usual = ["woman", "soldier", "king", "field"]
    for civ, names in {"one": usual, "two": usual, "three": [*usual, "miner"]}.items():
        start = [{"Template": f"units/zed/{name}"} for name in names]
        files[f"{CIVS}{civ}.json"] = json.dumps({"StartEntities": start})
    assert loaded(mod, files).worth == {"food": 1, "wood": 0.67, "stone": 1, "metal": 1}


def test_units_that_need_the_two_choices_of_a_pair_exclude_each_other(tmp_path):
    mod = shutil.copytree(ROOT / "tests/importers/faults/0ad/pair", tmp_path / "mod")
    for name, research in {"pike": "hay", "rider": "oats"}.items():
        required = f"<RequiredTechnology>{research}</RequiredTechnology></Identity>"
        edit(mod / UNITS / f"{name}.xml", "</Identity>", required)
    roster = loaded(mod, {})
    assert roster.units["zed.pike"].replaces == ("zed.rider",)
    assert roster.units["zed.rider"].replaces == ("zed.pike",)
