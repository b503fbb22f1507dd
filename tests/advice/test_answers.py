"""The answers on a unit's page, in a game where each is plain to see."""

import random
import re

import pytest

from matchups.advice.answers import find_answers
from matchups.advice.forcing import can_force, reach_against
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.advice.suitability import is_makeshift
from matchups.forecast.fights import Forecaster, equal_counts
from matchups.loader import load_game
from matchups.roles import fighters_of, roles_of
from support import ROOT, matchups, parsed, read_csv, text_of, write_files

UNITS = """
boss: {name: Boss, side: B, starting: true, hit_points: 900, cost: {metal: 900}, speed: 1}
lab: {name: Lab, side: B, level: 1, hit_points: 900, cost: {metal: 500}, built_by: [boss]}
plant: {name: Plant, side: B, level: 1, hit_points: 900, cost: {metal: 600}, built_by: [boss]}
dock: {name: Dock, side: B, level: 2, hit_points: 900, cost: {metal: 900}, built_by: [boss]}
chief: {name: Chief, side: A, starting: true, hit_points: 900, cost: {metal: 900}, speed: 1}
raider: {name: Raider, side: A, built_by: [chief], hit_points: 100, <<: &troop {level: 1, cost: {metal: 10}, speed: 1, weapons: [gun]}}
wasp: {name: Wasp, side: A, built_by: [chief], hit_points: 50, layer: air, <<: *troop}
guard: {name: Guard, side: B, built_by: [lab], hit_points: 300, <<: *troop}
edge: {name: Edge, side: B, built_by: [plant], hit_points: 170, <<: *troop}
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
        ("oaf", "dock"),
        ("gnat", "dock"),
    ]
    # By the square law, 12 / √3 = 6.9 Guards draw with 12 Raiders, and 12 / √1.7 = 9.2 Edges.
    assert [(row["unit_count"], int(row["answer_count"])) for row in rows[:2]] == [
        ("12", 8),
        ("12", pytest.approx(11, abs=1)),
    ]


def test_the_page_gives_the_number_and_the_price(site):
    said = text_of(parsed(site / "unit/raider.html").get_element_by_id("answers"))
    assert "Counters to 12 Raiders" in said
    # 8 for the price of 12 is a third less, and the page rounds to 5%.
    assert "8 Guards Assault · Lab · 10 metal eachWins for 35% less" in said
    assert "Dock · level 2" in said


def test_aircraft_are_answered_with_anti_air(site):
    assert promised(site, "wasp")[0]["answer"] == "flak"


def played(roster, fights):
    """As advice does: a unit kites troops only if it is about as fast, and has a fifth more range."""
    results = []
    for a, n, b, m in fights:
        unit, enemy = roster.units[a], roster.units[b]
        ours, theirs = reach_against(roster, unit, enemy), reach_against(roster, enemy, unit)
        can_kite = unit.speed >= 0.9 * enemy.speed and ours > 1.2 * theirs
        kites = "either" if can_kite or not (theirs and enemy.speed) else "right"
        results += Forecaster(roster, kites=kites).play([([(unit, n)], [(enemy, m)])])
    return results


def chances(roster, fights):
    return [result.chance or 0 for result in played(roster, fights)]


def fight_of(row, count=None):
    return row["answer"], count or int(row["answer_count"]), row["unit"], int(row["unit_count"])


@pytest.fixture(scope="module")
def counters(ta, ta_site):
    rows = [row for row in read_csv(ta_site / "export/answers.csv") if row["counter"] == "yes"]
    return random.Random(1).sample([row for row in rows if ta.roster.units[row["unit"]].armed], 150)


def test_every_counter_wins_for_about_the_price_and_in_its_comparison(ta, counters):
    prices = ta.roster.prices
    fights = list(map(fight_of, counters))
    found = chances(ta.roster, fights)
    assert found == [pytest.approx(float(row["chance"]), abs=0.001) for row in counters]
    assert min(found) >= 0.85
    assert max(n * prices[a] / (m * prices[b]) for a, n, b, m in fights) <= 1.1
    compared = [(a, n, b, m) for a, _, b, _ in fights for n, m in [equal_counts(prices[a], prices[b])]]
    armies = [([(ta.roster.units[a], n)], [(ta.roster.units[b], m)]) for a, n, b, m in compared]
    assert {result.verdict for result in Forecaster(ta.roster).play(armies)} == {"left"}
    twice = [(a, max(2 * n, int(2 * m * prices[b] / prices[a])), b, 2 * m) for a, n, b, m in fights]
    doubled = chances(ta.roster, twice)
    assert sum(0 < chance < 0.5 for chance in doubled) == 0


def test_a_counter_in_danger_is_the_fewest_that_win(ta, counters):
    prices = ta.roster.prices
    fights = [(a, n - 1, b, m) for a, n, b, m in map(fight_of, counters)]
    fewer = played(ta.roster, [(a, n, b, m) for a, n, b, m in fights if n * prices[a] > m * prices[b] / 4])
    in_danger = [result.chance or 0 for result in fewer if result.left_health < 0.9]
    assert len(in_danger) > 20
    assert max(in_danger) < 0.85


def test_a_factory_seldom_has_a_cheaper_counter_than_the_one_named(ta, ta_site):
    roster = ta.roster
    firsts = {}
    for row in read_csv(ta_site / "export/answers.csv"):
        unit, enemy = roster.units[row["answer"]], roster.units[row["unit"]]
        if row["counter"] == "yes" and row["factory"] and unit.layer == enemy.layer == "land":
            firsts.setdefault((row["unit"], row["factory"]), row)
    cheaper = [
        (other.id, count, row["unit"], int(row["unit_count"]))
        for row in random.Random(1).sample(list(firsts.values()), 100)
        for other in roster.builds[row["factory"]]
        if other in troops_of_advice(roster) and other.id != row["answer"] and other.layer == "land"
        if can_force(roster, other, roster.units[row["unit"]])
        if not is_makeshift(roster, other, roster.units[row["unit"]])
        if other.level <= roster.units[row["answer"]].level
        if (
            count := int(
                (int(row["answer_count"]) * roster.prices[row["answer"]] - 1) / roster.prices[other.id]
            )
        )
    ]
    no_swarms = [fight for fight in cheaper if fight[1] <= 60]
    contested = [result for result in played(roster, no_swarms) if result.left_health < 0.9]
    assert len(contested) > 50
    # Only those that a rough guess puts near the least are fought out, so a few are missed.
    assert sum(result.verdict == "left" for result in contested) < len(contested) / 20


def test_the_aircraft_plant_has_its_counter_to_the_flash_too(ta_site):
    rows = read_csv(ta_site / "export/answers.csv")
    assert "corveng" in [row["answer"] for row in rows if (row["unit"], row["side"]) == ("armflash", "Core")]


def test_no_unit_is_both_an_answer_and_a_victim_and_nobody_asks_about_workers(ta, ta_site):
    victims = set()
    for name in list(fighters_of(ta.roster))[::3]:
        page = parsed(ta_site / f"unit/{name}.html")
        answers, beaten = (
            {link.rpartition("/")[2] for link in page.xpath(f"//*[@id='{part}']//li/div/a/@href")}
            for part in ("answers", "targets")
        )
        assert not answers & beaten
        victims |= {link.removesuffix(".html") for link in beaten}
    assert len(victims) > 20
    assert not {roles_of(ta.roster)[name] for name in victims} & {"builder", "scout", "commander"}


SHEET = "name,side,kind,hp,damage,reload,range,speed_per_second,gold,limit,role\n"
ENEMY = "A,A,a,100,10,1,9,1,10,,\n"


def site_with(tmp_path, rows, enemy=ENEMY):
    sheet = write_files(tmp_path, {"u.csv": SHEET + enemy + rows}) / "u.csv"
    matchups("build", sheet, "-o", tmp_path / "site")
    return tmp_path / "site"


def answers_to_a(tmp_path, rows, enemy=ENEMY):
    found = promised(site_with(tmp_path, rows, enemy), "a")
    return {row["answer"]: (int(row["answer_count"]), row["counter"]) for row in found}


def test_an_answer_keeps_to_its_limit(tmp_path):
    assert list(answers_to_a(tmp_path, "Dog,B,b,300,10,1,9,1,10,5,\nMan,B,b,100,10,1,9,1,10,,")) == ["man"]


def test_with_no_counter_the_page_says_so_before_the_cheapest_win(tmp_path):
    site = site_with(tmp_path, "Man,B,b,80,10,1,9,1,10,,\nBoy,B,b,40,10,1,9,1,10,,")
    assert [(row["answer"], row["counter"]) for row in promised(site, "a")] == [("man", "no")]
    said = text_of(parsed(site / "unit/a.html").get_element_by_id("answers"))
    assert re.search(r"For B, nothing is a clear counter. The cheapest win is: ?\d+ Men", said)


def test_what_cannot_be_hurt_comes_in_numbers_that_are_done_soon(tmp_path):
    # A usual fighter kills its like in 10 s, so 30 s are allowed. 12 × 100 hit points at 10 DPS then take 4.
    found = answers_to_a(tmp_path, "Ogre,B,b,900000,10,1,9,1,10,,\nMan,A,a,100,10,1,9,1,10,,")
    assert found == {"ogre": (pytest.approx(4, abs=1), "yes")}


def test_what_would_take_very_long_is_no_counter(tmp_path):
    # 12 walls need 100 s, as crossbowmen do against rams.
    found = answers_to_a(tmp_path, "Wall,B,b,90000,1,1,9,1,10,,\nMan,A,a,100,10,1,9,1,10,,")
    assert found["wall"][1] == "no"


def test_slow_spearmen_are_no_answer_to_mounted_archers(tmp_path):
    rows = "Spearman,B,b,9000,50,1,1,9,10,,\nArcher,B,b,200,10,1,60,9,10,,"
    assert list(answers_to_a(tmp_path, rows, "A,A,a,100,10,1,60,15,10,,\n")) == ["archer"]


def test_a_side_that_can_catch_nothing_is_told_so(tmp_path):
    site = site_with(tmp_path, "Spearman,B,b,9000,50,1,1,9,10,,\n", "A,A,a,100,10,1,60,15,10,,\n")
    assert [(row["answer"], row["counter"]) for row in promised(site, "a")] == [("spearman", "no")]
    assert "only if the enemy stays to fight" in text_of(parsed(site / "unit/a.html"))


def test_a_slow_unit_is_not_told_to_kite_a_fast_one(tmp_path):
    site = site_with(tmp_path, "Tank,B,b,200,10,1,90,9,10,,\n", "A,A,a,100,10,1,60,15,10,,\n")
    assert [(row["answer"], row["kites"]) for row in promised(site, "a")] == [("tank", "")]
    (link,) = parsed(site / "unit/a.html").xpath("//section[@data-side='b']//li/a/@href")
    assert link.endswith("&kites=none")


def test_no_win_is_by_a_token_force(tmp_path):
    # One would do, and a quarter of the price of 12 buys 3.
    assert answers_to_a(tmp_path, "Tank,B,b,9000,900,1,9,1,10,,") == {"tank": (3, "yes")}


@pytest.fixture(scope="module")
def empires():
    """By enemy, the units that any civilisation is told to build, the first of the Britons' list first."""
    roster = load_game(ROOT / "examples/age-of-empires-2").roster
    results, enemies = Results(roster), list(roster.units.values())
    found = find_answers(
        roster, results.table(True), enemies, results.grid(troops_of_advice(roster), enemies)
    )
    return {
        enemy.id: [answer.unit for side in ["Britons", *by_side] for answer in by_side[side]]
        for enemy, by_side in zip(enemies, found, strict=True)
    }


@pytest.mark.parametrize(
    ("enemy", "counter"),
    [("knight", "pikeman"), ("crossbowman", "elite-skirmisher"), ("man-at-arms", "archer")],
)
def test_the_counter_that_age_of_empires_states_comes_first(empires, enemy, counter):
    assert empires[enemy][0] == counter


@pytest.mark.parametrize(
    ("enemy", "silly"),
    [("battering-ram", "crossbowman"), ("scorpion", "pikeman"), ("elite-mangudai", "onager")],
)
def test_what_is_wrong_for_the_job_is_not_named(empires, enemy, silly):
    assert empires[enemy]
    assert silly not in empires[enemy]


def test_a_unit_whose_role_is_not_to_fight_is_not_named(tmp_path):
    rows = "Minister,B,b,900,10,1,9,1,10,,support\nMan,B,b,300,10,1,9,1,10,,"
    assert list(answers_to_a(tmp_path, rows)) == ["man"]


def test_a_side_has_what_its_own_builders_make(tmp_path):
    shared = "guard: {name: Guard, side: B, built_by: [lab, chief]"
    units = UNITS.replace("guard: {name: Guard, side: B, built_by: [lab]", shared)
    files = {"game.yaml": "title: T", "units/u.yaml": units, "weapons/w.yaml": WEAPONS}
    matchups("build", write_files(tmp_path / "game", files), "-o", tmp_path / "site")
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
    found = answers_in(tmp_path, more, "elite")
    assert "guard" not in found
    assert "brute" in found


def test_a_side_is_not_told_to_use_another_sides_factory(tmp_path):
    more = "camp: {name: Camp, side: A, level: 1, hit_points: 9, cost: {metal: 9}, built_by: [chief, boss]}\n"
    more += "ogre: {name: Ogre, side: A, built_by: [camp], hit_points: 900, <<: *troop}"
    assert answers_in(tmp_path, more, "raider") == ["guard", "edge", "brute", "oaf", "gnat"]


def test_two_units_that_exclude_each_other_are_never_both_named(tmp_path):
    more = "rival: {name: Rival, side: B, built_by: [plant], replaces: [guard], hit_points: 290, <<: *troop}"
    assert len({"guard", "rival"} & set(answers_in(tmp_path, more, "raider"))) == 1
