"""Files as people save them give the same game as clean ones."""

from dataclasses import FrozenInstanceError

import pytest

from matchups.loader import load_game
from support import FILES, UNITS, edit, write_files, write_game

ACCENTED = FILES | {"units/all.yaml": UNITS.replace("Tank", "Tänk’s")}


def each(change):
    return {name: change(text) for name, text in ACCENTED.items()}


def swap(*pairs):
    def change(text):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            text = text.replace(old, new)
        return text

    return each(change)


VARIANTS = {
    "byte-order mark": each(lambda text: text.encode("utf-8-sig")),
    "CRLF": swap("\n", "\r\n"),
    "UTF-16": each(lambda text: text.replace("\n", "\r\n").encode("utf-16")),
    "UTF-16 with no mark": each(lambda text: text.encode("utf-16-le")),
    ".yml and capitals": {name.upper().replace(".YAML", ".yml"): text for name, text in ACCENTED.items()},
    "keys and ids in capitals": swap(
        "hit_points", "Hit_Points", "tank:", "TANK:", "[cannon]", "[Cannon]", "metal", "METAL"
    ),
    "numbers": swap("0.5", ".5", "200", '"200"', "100", "1e2", "damage: 30", "damage: 030", "500", "500.0"),
    "one weapon without brackets": swap("[gun]", "gun"),
    "anchors": swap("  kind: vehicle\n", "  <<: *v\n", "tank:", "_v: &v {kind: vehicle, speed: 9}\ntank:"),
    "document marks": each(lambda text: f"---\n{text}...\n"),
    "leftovers": ACCENTED
    | dict.fromkeys(["units/all.yaml~", "units/.#all.yaml", "units/all.yaml.bak", "units/._all.yaml"], UNITS)
    | {"units/empty.yaml": "", "weapons/notes.yml": "# nothing yet\n", "dice.yaml": ""},
    "subfolders": {name.replace("/", "/deep/"): text for name, text in ACCENTED.items()},
}


def test_a_file_that_is_not_unicode_is_read_with_a_warning(tmp_path):
    game = load_game(write_files(tmp_path, each(lambda text: text.encode("cp1252"))))
    assert game.roster.units["tank"].name == "Tänk’s"
    assert [warning.remedy for warning in game.warnings] == ["Save it as UTF-8."]


@pytest.mark.parametrize("name", VARIANTS)
def test_variant(tmp_path, name):
    clean, varied = (
        load_game(write_files(tmp_path / str(n), f)) for n, f in enumerate([ACCENTED, VARIANTS[name]])
    )
    assert varied.roster.units["tank"].name == "Tänk’s"
    assert (varied.title, varied.roster, varied.dice, varied.warnings) == (
        clean.title,
        clean.roster,
        None,
        (),
    )


@pytest.mark.parametrize("name", ["No", "1.10", "010", "null", "2001-01-01", "1e3"])
def test_yaml_traps_keep_names_and_ids(game, name):
    edit(game / "units/all.yaml", "tank:\n  name: Tank", f"{name}:\n  name: {name}")
    assert load_game(game).roster.units[name.lower()].name == name


def test_one_side_in_two_cases_is_one_side(game):
    edit(game / "units/all.yaml", "side: Blue", "side: RED")
    assert len(load_game(game).roster.sides) == 1


def test_the_roster_is_frozen(game):
    roster = load_game(game).roster
    with pytest.raises(FrozenInstanceError):
        roster.units["tank"].hit_points = 1
    with pytest.raises(TypeError):
        roster.units["tank"].cost["metal"] = 1


def test_tables_select_by_side_kind_level_and_builder(tmp_path):
    tables = "tables: [{title: T, rows: {side: arm, kind: kbot, level: 1, armed: true},"
    tables += " columns: {built_by: corlab}}]"
    (table,) = load_game(write_files(tmp_path, {"game.yaml": f"extends: bundled\n{tables}"})).tables
    assert {unit.name for unit in table.rows} == {"Peewee", "Rocko", "Hammer", "Jethro", "Warrior"}
    assert {unit.id for unit in table.columns} == {"corck", "corak", "corstorm", "corthud", "corcrash"}


def test_format_1_opens_whole(tmp_path):
    """Every key of format 1. Later versions must keep reading this."""
    files = {
        "game.yaml": """
format: 1
title: All
url: https://example.org/all
credit: By us
costs: [gold]
example: [a, former]
file_budget: 900
rules: {ticks_per_second: 10, hurt_slowdown_percent: 5, pierces_closed_from: 99,
        veterancy: {levels: 2, damage_percent: 1, armor_percent: 2, reload_percent: 3}}
tables: [{title: T, show: gold_ratio, rows: {ids: [a]}, columns: [b]}]
""",
        "units/all.yaml": """
a: {name: A, side: S, kind: k, level: 2, layer: air, armor: plate, closed_damage: 0.5, cost: {gold: 3},
    build_time: 4, hit_points: 5, speed: 6, sight: 7, weapons: [w, x], built_by: [former]}
b: {name: B, hit_points: 1, cost: {}, starting: true, self_destructs: true, aliases: [former]}
""",
        "weapons/all.yaml": """
w: {name: W, damage: 1, reload: 2, range: 3, burst: 4, burst_gap: 5, targets: [air], command: true,
    stockpile: true, dropped: true, damage_against: {plate: 6, former: 7}}
x: {name: X, damage: 1, reload: 1, range: 1, effect: stun}
""",
        "dice.yaml": "{troops: 4, attack_dice: 1, defend_dice: 2,"
        " sets: {s: {name: S, sides: 8, ties: attacker, rolls: [{attack: [4], defend: [5]}]}}}",
    }
    game = load_game(write_game(tmp_path, files))
    unit = game.roster.units["a"]
    assert (game.url, game.file_budget, game.warnings) == ("https://example.org/all/", 900, ())
    assert [unit.id for unit in (*game.example, *game.tables[0].rows, *game.tables[0].columns)] == list(
        "abab"
    )
    assert (unit.built_by, unit.closed_damage, unit.layer, game.roster.buildable) == (
        ("b",),
        0.5,
        "air",
        {"a"},
    )
    assert dict(unit.weapons[0].damage_against) == {"b": 7, "plate": 6}
    assert game.roster.rules.veterancy.reload_percent == 3
    assert dict(game.dice.sets[0].rolls) == {(1, 1): ((4,), (5,)), (1, 2): ((8,), (8, 8))}
