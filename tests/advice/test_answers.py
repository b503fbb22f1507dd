"""The answers on a unit's page, in a game where each is plain to see."""

import random

import pytest

from matchups.advice.answers import troops_of_advice
from matchups.forecast.fights import Forecaster
from support import matchups, parsed, read_csv, text_of, write_files

UNITS = """
boss: {name: Boss, side: B, starting: true, hit_points: 900, cost: {metal: 900}, speed: 1}
lab: {name: Lab, side: B, level: 1, hit_points: 900, cost: {metal: 500}, built_by: [boss]}
plant: {name: Plant, side: B, level: 1, hit_points: 900, cost: {metal: 600}, built_by: [boss]}
dock: {name: Dock, side: B, level: 2, hit_points: 900, cost: {metal: 900}, built_by: [boss]}
chief: {name: Chief, side: A, starting: true, hit_points: 900, cost: {metal: 900}, speed: 1}
raider: {name: Raider, side: A, built_by: [chief], hit_points: 100, <<: &troop {level: 1, cost: {metal: 10}, speed: 1, weapons: [gun]}}
wasp: {name: Wasp, side: A, built_by: [chief], hit_points: 50, layer: air, <<: *troop}
guard: {name: Guard, side: B, built_by: [lab], hit_points: 300, <<: *troop}
edge: {name: Edge, side: B, built_by: [plant], hit_points: 135, <<: *troop}
brute: {name: Brute, side: B, built_by: [dock], hit_points: 900, <<: *troop}
gnat: {name: Gnat, side: B, built_by: [dock], hit_points: 10, layer: air, <<: *troop}
moth: {name: Moth, side: B, built_by: [dock], hit_points: 10, layer: air, <<: *troop, cost: {metal: 20}}
flak: {name: Flak, side: B, built_by: [plant], hit_points: 100, <<: *troop, weapons: [flak]}
oaf: {name: Oaf, side: B, built_by: [dock], hit_points: 800, <<: *troop, weapons: [rifle]}
doom: {name: Doom, side: B, built_by: [lab], hit_points: 900000, <<: *troop, cost: {metal: 1000}, weapons: [ray]}
"""  # noqa: E501
WEAPONS = """
gun: {name: Gun, damage: 10, reload: 1, range: 100}
rifle: {name: Rifle, damage: 10, reload: 1, range: 100, targets: [land, air]}
flak: {name: Flak, damage: 30, reload: 1, range: 100, targets: [air]}
ray: {name: Ray, damage: 100, reload: 0.1, range: 900}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    write_files(folder / "game", {"game.yaml": "title: T", "units/u.yaml": UNITS, "weapons/w.yaml": WEAPONS})
    matchups("build", folder / "game", "-o", folder / "site")
    return folder / "site"


def promised(site, unit):
    return [
        row for row in read_csv(site / "export/answers.csv") if row["unit"] == unit and row["side"] == "B"
    ]


def test_each_factory_names_what_wins_for_least_and_early_ground_troops_lead(site):
    # The Brute is the cheapest on the ground, but its dock is of level 2. One Doom costs 8 times their price.
    rows = promised(site, "raider")
    assert [(row["answer"], row["factory"]) for row in rows] == [
        ("guard", "lab"),
        ("edge", "plant"),
        ("brute", "dock"),
    ]
    # By the square law, 12 / √3 = 6.9 Guards draw with 12 Raiders, and 12 / √1.35 = 10.3 Edges.
    assert [(row["unit_count"], int(row["answer_count"])) for row in rows[:2]] == [
        ("12", 8),
        ("12", pytest.approx(12, abs=1)),
    ]


def test_the_page_gives_the_number_and_the_price(site):
    said = text_of(parsed(site / "unit/raider.html").get_element_by_id("answers"))
    assert "To beat 12 Raiders:" in said
    assert "8 Guards Lab · 10 metal each0.7 × their price" in said
    assert "Dock · level 2" in said


def test_aircraft_are_answered_with_anti_air(site):
    assert [row["answer"] for row in promised(site, "wasp")] == ["flak"]


def test_every_named_win_is_the_fewest_and_its_factory_has_none_cheaper(ta, ta_site):
    roster, rows = ta.roster, random.Random(1).sample(read_csv(ta_site / "export/answers.csv"), 120)

    def chances(armies):
        fights = [
            ([(roster.units[name], count)], [(roster.units[row["unit"]], int(row["unit_count"]))])
            for row, name, count in armies
        ]
        return [0 if one.is_slow else one.chance or 0 for one in Forecaster(roster).play(fights)]

    named = [(row, row["answer"], int(row["answer_count"])) for row in rows]
    assert chances(named) == [pytest.approx(float(row["chance"]), abs=0.001) for row in rows]
    assert min(chances(named)) >= 0.85 > max(chances([(row, name, n - 1) for row, name, n in named if n > 1]))
    cheaper = [
        (row, other.id, count)
        for row, name, size in named
        for other in roster.builds.get(row["factory"], ())
        if other in troops_of_advice(roster)
        and not other.flies_past
        and roster.units[row["unit"]].layer == other.layer == "land"
        if other.id != row["unit"]
        and roster.units[row["unit"]].speed
        and (count := int((size * roster.prices[name] - 0.01) / roster.prices[other.id]))
    ]
    assert len(cheaper) > 100
    # Only those that a rough guess puts near the least are fought out, so a few are missed.
    assert sum(chance >= 0.85 for chance in chances(cheaper)) < len(cheaper) / 50


def answers_to_a(tmp_path, rows):
    sheet = (
        f"name,side,kind,hp,damage,reload,range,speed_per_second,gold,limit\nA,A,a,100,10,1,9,1,10,\n{rows}"
    )
    matchups("build", write_files(tmp_path, {"u.csv": sheet}) / "u.csv", "-o", tmp_path / "site")
    return {row["answer"]: int(row["answer_count"]) for row in promised(tmp_path / "site", "a")}


def test_an_answer_is_done_in_three_minutes_and_keeps_to_its_limit(tmp_path):
    # A wall needs 100 s for each of the 12, so 7 are done in time.
    assert answers_to_a(tmp_path, "Wall,B,b,90000,1,1,9,1,10,") == {"wall": pytest.approx(7, abs=1)}
    assert list(answers_to_a(tmp_path, "Dog,B,b,300,10,1,9,1,10,5\nMan,B,b,100,10,1,9,1,10,")) == ["man"]


def test_a_side_has_what_its_starting_unit_leads_to(tmp_path):
    units = UNITS.replace(
        "guard: {name: Guard, side: B, built_by: [lab]",
        "guard: {name: Guard, side: B, built_by: [lab, chief]",
    )
    write_files(
        tmp_path / "game", {"game.yaml": "title: T", "units/u.yaml": units, "weapons/w.yaml": WEAPONS}
    )
    matchups("build", tmp_path / "game", "-o", tmp_path / "site")
    rows = read_csv(tmp_path / "site/export/answers.csv")
    assert next(row["answer"] for row in rows if (row["unit"], row["side"]) == ("edge", "A")) == "guard"


def test_what_has_no_forecast_still_has_something_that_kills_it(ta_site):
    for name in ("corsilo", "corroach", "corsub"):
        assert "Can kill it" in text_of(parsed(ta_site / f"unit/{name}.html").get_element_by_id("answers"))


def answers_in(tmp_path, more, enemy):
    write_files(tmp_path, {"game.yaml": "title: T", "units/u.yaml": UNITS + more, "weapons/w.yaml": WEAPONS})
    matchups("build", tmp_path, "-o", site := tmp_path.parent / f"{tmp_path.name}-site")
    return [row["answer"] for row in promised(site, enemy)]


@pytest.mark.parametrize(("speed", "first"), [(0.5, "flak"), (3, "kestrel")])
def test_a_fighter_that_can_fly_off_is_answered_by_what_catches_it(tmp_path, speed, first):
    fighter = "hit_points: 50, layer: air, <<: *troop, weapons: [flak]"
    more = f"hawk: {{name: Hawk, side: A, built_by: [chief], {fighter}, speed: {speed}}}\n"
    more += f"kestrel: {{name: Kestrel, side: B, built_by: [lab], {fighter}, speed: 3}}\n"
    assert answers_in(tmp_path, more, "hawk")[0] == first


def test_a_unit_is_not_answered_by_what_it_replaces(tmp_path):
    more = "elite: {name: Elite, side: B, built_by: [lab], replaces: [guard], hit_points: 310, <<: *troop}"
    assert answers_in(tmp_path, more, "elite") == ["edge", "brute"]


def test_a_sides_own_factory_leads_one_that_it_can_borrow(tmp_path):
    more = "camp: {name: Camp, side: A, level: 1, hit_points: 9, cost: {metal: 9}, built_by: [chief, boss]}\n"
    more += "ogre: {name: Ogre, side: A, built_by: [camp], hit_points: 900, <<: *troop}"
    assert answers_in(tmp_path, more, "raider")[:3] == ["guard", "edge", "ogre"]
