"""What a designer writes in a first sheet is read as it was meant, or gets a remedy that works."""

import pytest

from matchups.loader import load_game
from support import matchups, write_files

UNITS = """name,hp,gold,tags,damage,damage_type,reload,range,bonus,aliases
Guard,60,50,light,8,slash,1,1,,
Marsh Troll,400,200,heavy,40,slash,2,1,,bog-troll
"""


def sheet(folder, settings="", units=UNITS, upgrades=None):
    files = {"game.yaml": f"source: units.csv\n{settings}", "units.csv": units}
    return write_files(folder, files | ({"upgrades.csv": upgrades} if upgrades else {}))


def refusal(folder):
    return matchups("check", folder, status=1).output


def factors(entries):
    return f"rules: {{damage_factors: {{slash: {{{entries}}}}}}}"


@pytest.mark.parametrize(
    ("entries", "light", "heavy"),
    [
        ("light: 125%, heavy: 33.3%", 1.25, 0.333),
        ("light: 100.0, heavy: 75.0", 100, 75),
        ("light: 1, heavy: 10", 1, 10),
    ],
)
def test_damage_factors_are_factors_or_percentages(tmp_path, entries, light, heavy):
    rules = load_game(sheet(tmp_path, factors(entries))).roster.rules
    assert rules.damage_factors["slash"] == {"light": light, "heavy": heavy}


@pytest.mark.parametrize(
    ("entries", "remedy"),
    [
        ("light: 100, heavy: 75", "Did you mean 100%?"),
        ("light: 0, heavy: 50", "Did you mean 50%?"),
        ("light: 125", "a percentage such as 75%"),
        ("light: +25%", "with no sign"),
    ],
)
def test_unclear_damage_factors_stop(tmp_path, entries, remedy):
    assert remedy in refusal(sheet(tmp_path, factors(entries)))


def test_shares_and_multipliers_in_yaml_take_percentages(tmp_path):
    settings = """
units: {guard: {dodge: 20%}}
upgrades: {ale: {name: Ale, automatic: true, effects: [{multiply: {hit_points: 150%}}]}}"""
    guard = load_game(sheet(tmp_path, settings)).roster.units["guard"]
    assert (guard.dodge, guard.hit_points) == (0.2, 90)


@pytest.mark.parametrize(
    ("heading", "cell", "bonus"),
    [
        ("bonus", "+50% vs Light; +6 vs Heavy", {"heavy": 6}),
        ("multipliers.light", "150%", {}),
        ("multipliers.light", "+50%", {}),
    ],
)
def test_a_percentage_against_a_tag_is_a_multiplier(tmp_path, heading, cell, bonus):
    units = UNITS.replace("bonus", heading).replace(",,bog", f",{cell},bog")
    (club,) = load_game(sheet(tmp_path, units=units)).roster.units["marsh-troll"].weapons
    assert (club.multipliers, club.bonus) == ({"light": 1.5}, bonus)


def test_a_bonus_in_percent_needs_a_sign(tmp_path):
    assert "multipliers" in refusal(sheet(tmp_path, units=UNITS.replace(",,bog", ",50% vs Light,bog")))


def test_an_effect_in_words_leads_to_the_columns_for_effects(tmp_path):
    upgrades = "name,gold,Effect,requires\nIron Age,500,,\nBarbs,100,+2 damage,Iron Age\n"
    assert "add.damage" in refusal(sheet(tmp_path, upgrades=upgrades))
    said = matchups("check", sheet(tmp_path, "columns: {Effect: null}")).output
    assert "upgrade 'barbs' changes nothing" in said
    assert "iron-age" not in said


def test_a_second_weapon_with_no_name_is_told_to_repeat_it(tmp_path):
    said = refusal(sheet(tmp_path, units=UNITS + ",,,,5,slash,1,6,,\n"))
    assert "To add it to 'Marsh Troll', repeat that name" in said
    assert "TODO" not in said


def test_attack_speed_in_an_upgrade_leads_to_attacks_per_second(tmp_path):
    upgrades = "name,automatic,multiply.attack speed\nFrenzy,yes,+25%\n"
    assert "Perhaps multiply.attacks_per_second" in refusal(sheet(tmp_path, upgrades=upgrades))
    sheet(tmp_path, "columns: {multiply.attack speed: multiply.attacks_per_second}")
    assert load_game(tmp_path).roster.units["guard"].weapons[0].reload == 0.8


def test_attack_speed_in_yaml_leads_to_the_reload(tmp_path):
    settings = "upgrades: {ale: {name: Ale, effects: [{multiply: {attack_speed: 1.2}}]}}"
    assert "Change 'reload'" in refusal(sheet(tmp_path, settings))


def test_each_question_names_its_table(tmp_path):
    units = "name,hp,Timber,Dmg Type,Flying?,range\nGuard,60,50,Slash,No,Melee\n"
    sheet(tmp_path, units=units, upgrades="name,Timber,Era,add.damage\nBarbs,9,2,1\n")
    assert refusal(tmp_path).partition("columns:\n")[2].splitlines() == [
        "  Era: TODO  # In upgrades.csv. 2",
        "  Timber: TODO  # In units.csv. 50",
        "  Dmg Type: TODO  # In units.csv. Slash. Perhaps damage_type",
        "  'Flying?': TODO  # In units.csv. No. Perhaps layer",
        "  range: {words: {Melee: TODO}}  # In units.csv. The range that each stands for, or - for none",
    ]


@pytest.mark.parametrize("name", ["Marsh Troll", "Bog Troll", "marsh-trol"])
def test_a_name_or_a_former_name_leads_to_the_present_id(tmp_path, name):
    said = refusal(sheet(tmp_path, f"expect: [{{units: [{name}], beat: [guard]}}]"))
    assert "Did you mean 'marsh-troll'?" in said
