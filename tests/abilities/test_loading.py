"""Abilities load from YAML, sheets and filters, and bad ones are refused at their line."""

import json

import pytest

from matchups.errors import DataError
from matchups.loader import load_game
from matchups.roster import Aura, Healing, OnHit, Summoning
from matchups.upgrading import under_effects
from support import ROOT, matchups, write_files

GAME = """title: T
costs: [gold]
units:
  tower: {name: Tower, hit_points: 90, cost: {gold: 9}, tags: [stone]}
  imp: {name: Imp, hit_points: 9, cost: {gold: 9}, speed: 1, weapons: [claw], %s}
  mage: {name: Mage, hit_points: 9, cost: {gold: 9}, speed: 2, aliases: [wizard], %s}
weapons:
  claw: {name: Claw, damage: 4, reload: 1, range: 1, %s}
"""


def roster_with(folder, imp="", mage="", claw=""):
    return load_game(write_files(folder, {"game.yaml": GAME % (imp, mage, claw)})).roster


def summons(unit):
    return f"summons: {{unit: {unit}, count: 1, every: 5, most: 2}}"


def test_effects_change_stats_as_upgrades_do():
    roster = load_game(ROOT / "tests/abilities").roster
    effects = [*roster.units["banner"].auras, roster.weapons["frost"].on_hit]
    foot = under_effects(roster, roster.units["foot"], effects)
    assert (foot.speed, foot.weapons[0].damage) == (0.0045, 4.8)
    assert [name for name, unit in roster.units.items() if not unit.has_abilities] == ["bow", "foot"]


def test_filters_and_former_ids_become_ids(tmp_path):
    roster = roster_with(
        tmp_path, imp=summons("wizard"), mage="heals: {rate: 2, range: 3, units: {tags: stone}}"
    )
    assert roster.units["mage"].heals == Healing(2, 3, frozenset({"tower"}))
    assert roster.units["imp"].summons.unit == "mage"


@pytest.mark.parametrize(
    ("given", "line", "words"),
    [
        (
            {"mage": summons("impp")},
            6,
            "unknown unit 'impp' in 'summons' of unit 'mage'. Did you mean 'imp'?",
        ),
        ({"mage": "heals: {rate: 1, range: 1, units: [elf]}"}, 6, "unknown unit 'elf' in 'heals'"),
        ({"mage": "auras: [{range: 1, add: {damage: 1}, units: [elf]}]"}, 6, "unknown unit 'elf' in an aura"),
        ({"mage": summons("wizard")}, 6, "summons itself without end: mage -> mage"),
        ({"imp": summons("mage"), "mage": summons("imp")}, 5, "without end: imp -> mage -> imp"),
        ({"mage": "auras: [{range: 1, add: {damage: -5}}]"}, 6, "leaves unit 'imp' with 'damage' of -1"),
        ({"claw": "on_hit: {seconds: 1, multiply: {reload: 0}}"}, 8, "with 'reload' of 0"),
        ({"claw": "on_hit: {seconds: 1, add: {dodge: 2}}"}, 8, "with 'dodge' of 2"),
        ({"claw": "on_hit: {seconds: 1, multiply: {sped: 0.5}}"}, 8, "Did you mean 'speed'?"),
        ({"claw": "lifesteal: 30"}, 8, "Did you mean 30%?"),
        ({"claw": "on_hit: {seconds: 1, slow: 50%}"}, 8, "in 'on_hit' of weapon 'claw'. To halve the"),
        ({"claw": "on_hit: {seconds: 1}"}, 8, "changes nothing"),
        ({"claw": "on_hit: {seconds: 0, stun: true}"}, 8, "must be at least 0.01"),
        ({"mage": "heals: {rate: 1, rang: 1}"}, 6, "Did you mean 'range'?"),
    ],
)
def test_a_bad_ability_is_refused_at_its_line(tmp_path, given, line, words):
    with pytest.raises(DataError) as caught:
        roster_with(tmp_path, **given)
    assert any(f"game.yaml:{line}:" in str(one) and words in str(one) for one in caught.value.problems)


@pytest.mark.parametrize(
    ("mage", "claw", "upgraded", "warning"),
    [
        ("", "multiply: {speed: 150%}", "imp", "raises the enemy's 'speed'"),
        ("", "multiply: {reload: 0.8}", "imp", "lowers the enemy's 'reload'"),
        (
            "auras: [{range: 1, affects: enemies, add: {defense: 1}}]",
            "stun: true",
            "imp",
            "raises the enemy's",
        ),
        ("", "stun: true", "mage", "'on_hit.seconds', which none of its units has"),
        ("auras: [{range: 1, add: {defense: 1}}]", "multiply: {speed: 0.5, reload: 2}", "imp, mage", ""),
    ],
)
def test_an_effect_that_misses_its_aim_gets_a_warning(tmp_path, mage, claw, upgraded, warning):
    game = GAME % ("", mage, f"lifesteal: 30%, on_hit: {{seconds: 1, {claw}}}")
    game += f"upgrades:\n  up: {{name: Up, effects: [{{units: [{upgraded}], add: {{on_hit.seconds: 2}}}}]}}\n"
    warnings = load_game(write_files(tmp_path, {"game.yaml": game})).warnings
    assert [warning in str(one) for one in warnings] == ([True] if warning else [])


def test_slowing_is_no_mistake_beside_a_unit_that_cannot_move(tmp_path):
    roster = roster_with(tmp_path, claw="on_hit: {seconds: 1, add: {speed: -0.5}}")
    slowed = [under_effects(roster, unit, [roster.weapons["claw"].on_hit]) for unit in roster.units.values()]
    assert [unit.speed for unit in slowed] == [0.5, 1.5, 0]


SHEET = """Name,Gold,HP,Damage,Cooldown,Range,speed_per_second,Heal/s,Lifesteal,Slow,Stun (s),DoT dps,\
DoT duration,Charge bonus,Aura,Summons
Cleric,140,240,,,,3,14,,,,,,,,
Druid,150,300,10,2,5,3,0,0,0,0,0,0,0,"+15% damage, +2 armor",
Huntress,84,230,19,1.5,5,3,,20%,25%,,3,4,,,
Boar,200,650,26,1.4,1,3,,,,1,,,150%,,
Witch,170,280,9,2,6,3,,,,,,,,,2 Bone Man / 10s
Bone Man,0,120,9,1.5,1,3,,,,,,,,,
"""
ANSWERS = """columns:
  Heal/s: heals.rate
  Slow: on_hit.slow
  Stun (s): on_hit.stun_seconds
  DoT dps: on_hit.damage_per_second
  DoT duration: on_hit.seconds
  Charge bonus: first_hit_bonus
"""
VALUES = "  heals.range: {value: 5}\n  aura.range: {value: 9}\n  summons.most: {value: 6}\n"


def sheet_game(folder, sheet, settings=""):
    return write_files(folder, {"game.yaml": f"title: T\nsource: units.csv\n{settings}", "units.csv": sheet})


def test_a_designers_headings_get_the_right_suggestions_and_questions(tmp_path):
    asked = matchups("check", sheet_game(tmp_path, SHEET), status=1).output
    for answer in ANSWERS.splitlines()[1:]:
        heading, key = answer.split(": ")
        assert any(line.startswith(heading) and f"Perhaps {key}" in line for line in asked.splitlines())
    asked = matchups("check", sheet_game(tmp_path, SHEET, ANSWERS), status=1).output
    assert all(f"  {key}:" in asked for key in ("heals.range", "aura.range", "summons.most"))


def test_a_designers_sheet_loads_with_no_warning(tmp_path):
    game = load_game(sheet_game(tmp_path, SHEET, ANSWERS + VALUES))
    units = game.roster.units
    weapons = game.roster.weapons
    assert [unit.heals for unit in units.values() if unit.heals] == [Healing(14, 5)]
    assert units["druid"].auras == (Aura(9, add={"defense": 2}, multiply={"damage": 1.15}),)
    assert units["witch"].summons == Summoning(unit="bone-man", count=2, every=10, most=6)
    assert weapons["huntress"].on_hit == OnHit(4, damage_per_second=3, multiply={"speed": 0.75})
    assert weapons["boar"].on_hit == OnHit(1, stun=True)
    assert (weapons["huntress"].lifesteal, weapons["boar"].first_hit_factor) == (0.2, 2.5)
    assert not weapons["druid"].has_abilities
    assert game.warnings == ()


DOTTED = """name,hp,gold,speed_per_second,heals.rate (per minute),heals.range,heals.units,aura.range,\
aura.multiply.attacks_per_second,aura.2.range,aura.2.add.speed,aura.2.affects,summons.unit,\
summons.every (ms),summons.most
Old Monk,50,10,6,120,4 tiles,Wolf,8,+25%,5,-3,enemies,Wolf,2500,3
Wolf,30,10,6,,,,,,,,,,,
"""


def test_dotted_headings_take_measures_and_import_writes_them_back(tmp_path):
    folder = sheet_game(tmp_path / "sheet", DOTTED)
    monk = load_game(folder).roster.units["old-monk"]
    assert monk.heals == Healing(2, 4, frozenset({"wolf"}))
    assert monk.auras == (Aura(8, multiply={"reload": 0.8}), Aura(5, add={"speed": -0.1}, affects="enemies"))
    assert monk.summons == Summoning(unit="wolf", count=1, every=2.5, most=3)
    matchups("import", folder / "units.csv", "-o", tmp_path / "imported")
    assert load_game(tmp_path / "imported").roster.units["old-monk"] == monk


def test_a_bad_cell_of_an_ability_names_its_row_and_column(tmp_path):
    output = matchups("check", sheet_game(tmp_path, DOTTED.replace(",8,", ",-8,")), status=1).output
    assert "units.csv:2: error: row 2, column H ('aura.range') is '-8' but cannot be negative" in output


def test_json_gives_an_effect_on_speed_by_the_second(tmp_path):
    weapon = {"damage": 0, "reload": 1, "range": 1}
    weapon["on_hit"] = {"seconds": 2, "damage_per_second": 3, "add": {"speed_per_second": -3}}
    unit = {"name": "A", "hit_points": 5, "cost": {"gold": 1}, "speed_per_second": 6, "weapons": [weapon]}
    files = {"game.yaml": "title: T\nsource: a.json\n", "a.json": json.dumps({"units": {"a": unit}})}
    loaded = load_game(write_files(tmp_path, files)).roster.units["a"]
    assert loaded.weapons[0].on_hit == OnHit(2, damage_per_second=3, add={"speed": -0.1})
    assert loaded.armed
