"""The answers on a unit's page, in a game where each is plain to see."""

import pytest

from matchups.advice.results import Results
from matchups.loader import load_game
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


def test_an_early_ground_unit_leads_and_no_superweapon_is_named(site):
    # The Brute wins by more, but its dock is of level 2. Of two aircraft, the cheaper is named.
    assert [row["answer"] for row in promised(site, "raider")] == ["guard", "brute", "oaf", "gnat"]
    assert list(promised(site, "raider")[0].values()) == ["raider", "guard", "B", "lab", "24", "24"]


def test_a_narrow_win_is_only_its_factorys_nearest(site):
    said = text_of(parsed(site / "unit/raider.html").get_element_by_id("answers"))
    assert "Plant: no safe win at this level. The nearest is Edge" in said
    assert "It cannot shoot at aircraft: Gnat" in said


def test_aircraft_are_answered_with_anti_air(site):
    assert [row["answer"] for row in promised(site, "wasp")] == ["flak"]


def test_a_pop_up_defence_is_met_at_its_own_range(tmp_path):
    # The frail gun outranges both towers, which are alike but that one hides.
    tower = "hit_points: 900, cost: {metal: 10}, weapons: [gun]"
    units = f"plain: {{name: Plain, {tower}}}\nhidden: {{name: Hidden, closed_damage: 0.5, {tower}}}\n"
    units += "far: {name: Far, hit_points: 5, cost: {metal: 10}, speed: 1, weapons: [long]}"
    weapons = f"{WEAPONS}long: {{name: Long, damage: 10, reload: 1, range: 300}}"
    write_files(
        tmp_path / "game", {"game.yaml": "title: T", "units/u.yaml": units, "weapons/w.yaml": weapons}
    )
    matchups("build", tmp_path / "game", "-o", tmp_path / "site")
    assert [
        (row["unit"], row["answer"])
        for row in read_csv(tmp_path / "site/export/answers.csv")
        if row["answer"] == "far"
    ] == [("plain", "far")]


def answers_to_a(tmp_path, rows):
    sheet = f"name,side,kind,hp,damage,reload,range,speed,gold\nA,A,a,100,10,1,9,1,10\n{rows}"
    matchups("build", write_files(tmp_path, {"u.csv": sheet}) / "u.csv", "-o", tmp_path / "site")
    return [row["answer"] for row in promised(tmp_path / "site", "a")]


def test_a_win_is_tried_with_a_sixth_fewer(tmp_path):
    answers_to_a(tmp_path, "B,B,b,150,10,1,9,1,10")
    roster = load_game(tmp_path / "u.csv").roster
    (row,) = Results(roster).of_units([roster.units["b"]])
    # By the square law, 20 that are 1.5 times as strong beat 24 with the root of 1 - 1.44 / 1.5 left.
    assert row.forecasts["a"].spare == pytest.approx(20, abs=5)


def test_a_slow_win_is_named_only_for_want_of_another(tmp_path):
    # The wall needs 200 s for each kill.
    wall = "Wall,B,b,90000,0.5,1,9,1,10"
    assert answers_to_a(tmp_path, wall) == ["wall"]
    assert answers_to_a(tmp_path, f"{wall}\nC,B,c,250,10,1,9,1,10") == ["c"]
