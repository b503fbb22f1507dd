"""What percent signs, pluses and minuses mean in a sheet. An unclear cell stops, and its remedies work."""

import openpyxl
import pytest
from odf import opendocument, table, text

from matchups.errors import MatchupsError
from matchups.loader import load_game
from support import matchups, write_files


def game_with(folder, headings, *rows, upgrades=None):
    lines = [f"name,hp,gold,tags,damage,reload,range,{headings}"]
    lines += [f"Ram {number},60,50,wall,8,1,1,{cells}" for number, cells in enumerate(rows, 1)]
    files = {"game.yaml": "source: units.csv\n", "units.csv": "\n".join(lines)}
    return write_files(folder, files | ({"upgrades.csv": upgrades} if upgrades else {}))


def first_ram(folder):
    return load_game(folder).roster.units["ram-1"]


MULTIPLIERS = [
    ("multipliers.wall", "N", lambda ram: ram.weapons[0].multipliers["wall"]),
    ("flanking_minimum", "N", lambda ram: ram.flanking_minimum),
    ("damage_taken", "N", lambda ram: next(iter(ram.damage_taken.values()))),
    ("aura.range,aura.multiply.damage", "3,N", lambda ram: ram.auras[0].multiply["damage"]),
]
SHARES = [
    ("lifesteal", "N", lambda ram: ram.weapons[0].lifesteal),
    ("first_hit_bonus", "N", lambda ram: ram.weapons[0].first_hit_factor - 1),
    ("aura.range,aura.add.lifesteal", "3,N", lambda ram: ram.auras[0].add["lifesteal"]),
]


@pytest.mark.parametrize(("headings", "cells", "read"), MULTIPLIERS)
def test_every_multiplier_is_read_alike(tmp_path, headings, cells, read):
    meanings = {"50%": 0.5, "0.5": 0.5, "+25%": 1.25, "-25%": 0.75, "50x": 50, "×3": 3, "62.5x": 62.5}
    for written, meant in meanings.items():
        assert read(first_ram(game_with(tmp_path, headings, cells.replace("N", written)))) == meant
    for written, meant in {"50": 0.5, "+25": 1.25, "-25": 0.75}.items():
        assert read(first_ram(game_with(tmp_path, f"{headings} (%)", cells.replace("N", written)))) == meant
    refusals = {"50": r"Did you mean 50%\?.*write 50x", "+10": r"write \+20% or 1\.2", "-25": "write -20%"}
    for written, remedy in refusals.items():
        with pytest.raises(MatchupsError, match=rf"units\.csv:2:.*{remedy}"):
            load_game(game_with(tmp_path, headings, cells.replace("N", written)))


@pytest.mark.parametrize(("headings", "cells", "read"), SHARES)
def test_every_share_is_read_alike(tmp_path, headings, cells, read):
    for written, meant in {"50%": 0.5, "+50%": 0.5, "0.5": 0.5, "200%": 2}.items():
        assert read(first_ram(game_with(tmp_path, headings, cells.replace("N", written)))) == meant
    for written, remedy in {"15": r"Did you mean 15%\? Write 15%\.\n", "2x": "not a number"}.items():
        with pytest.raises(MatchupsError, match=rf"units\.csv:2:.*{remedy}"):
            load_game(game_with(tmp_path, headings, cells.replace("N", written)))


@pytest.mark.parametrize(
    ("headings", "cells", "message"),
    [
        ("resistance", "25", "is 25, which is more than all of it. Write a share, such as 40%"),
        ("on_hit.seconds,on_hit.slow", "2,140%", "is 140%, which is more than all of it"),
        ("on_hit.seconds,on_hit.slow", "2,-40%", "Leave the minus out"),
        ("aura.range,aura", '3,"+10% damage, +20% damage"', "changes damage twice"),
        ("aura.range,aura", "3,+20% attack speed", "attacks per second"),
        ("dodge", "1.5", "is '1.5', over the limit"),
    ],
)
def test_a_bad_cell_is_quoted_as_it_was_written_with_its_cause(tmp_path, headings, cells, message):
    with pytest.raises(MatchupsError, match=message):
        load_game(game_with(tmp_path, headings, cells))


def test_an_aura_in_words_multiplies_a_multiplier_and_adds_to_a_share(tmp_path):
    (aura,) = first_ram(game_with(tmp_path, "aura.range,aura", '3,"-20% damage taken, +10% dodge"')).auras
    assert (aura.multiply, aura.add) == ({"damage_taken": 0.8}, {"dodge": 0.1})


@pytest.mark.parametrize(
    ("heading", "cell", "operation", "amounts"),
    [
        ("multiply.damage_taken", "-20%", "multiply", {"damage_taken": 0.8}),
        ("multiply.damage_taken", "+20%", "multiply", {"damage_taken": 1.2}),
        ("multiply.damage (%)", "+10", "multiply", {"damage": 1.1}),
        ("multiply.dodge (%)", "10", "multiply", {"dodge": 0.1}),
        ("add.damage (%)", "20", "multiply", {"damage": 1.2}),
        ("add.damage", "+10%", "multiply", {"damage": 1.1}),
        ("add.multipliers.wall", "+50%", "add", {"multipliers.wall": 0.5}),
        ("add.dodge (%)", "10", "add", {"dodge": 0.1}),
        ("set.multipliers.wall", "250%", "set", {"multipliers.wall": 2.5}),
    ],
)
def test_a_percentage_in_an_upgrade(tmp_path, heading, cell, operation, amounts):
    game = game_with(tmp_path, "multipliers.wall", "2", upgrades=f"name,gold,{heading}\nAle,5,{cell}\n")
    (effect,) = load_game(game).roster.upgrades["ale"].effects
    assert getattr(effect, operation) == amounts


@pytest.mark.parametrize(
    ("number_format", "value", "meant"),
    [
        ("0%", 0.2, 0.2),
        ("+0%;-0%", 0.2, 1.2),
        ("-0%", 0.2, 0.8),
        ("+0%;-0%", -0.25, 0.75),
        ("[Green]\\+0.0%;[Red]\\-0.0%", 0.125, 1.125),
        ('"+"0"%"', 20, 1.2),
    ],
)
def test_a_workbooks_cell_means_what_it_shows(tmp_path, number_format, value, meant):
    book = openpyxl.Workbook()
    book.active.append(["name", "hp", "gold", "tags", "damage", "reload", "range", "multipliers.wall"])
    book.active.append(["Ram 1", 60, 50, "wall", 8, 1, 1, value])
    book.active["H2"].number_format = number_format
    book.save(tmp_path / "units.xlsx")
    game = write_files(tmp_path, {"game.yaml": "source: units.xlsx\n"})
    assert first_ram(game).weapons[0].multipliers == {"wall": meant}


def test_a_plus_that_libreoffice_shows_counts_too(tmp_path):
    sheet = table.Table(name="Units")
    for cells in ("name,hp,gold,tags,damage,reload,range,multipliers.wall", "Ram 1,60,50,wall,8,1,1,+20%"):
        sheet.addElement(row := table.TableRow())
        for shown in cells.split(","):
            kind = {"valuetype": "percentage", "value": 0.2} if shown == "+20%" else {"valuetype": "string"}
            row.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=shown))
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet)
    book.save(tmp_path / "units.ods")
    game = write_files(tmp_path, {"game.yaml": "source: units.ods\n"})
    assert first_ram(game).weapons[0].multipliers == {"wall": 1.2}


def test_a_column_that_is_fixed_only_in_part_still_stops(tmp_path):
    with pytest.raises(MatchupsError, match=r"units\.csv:4:.*Did you mean 10%\?"):
        load_game(game_with(tmp_path, "multipliers.wall", "100%", "75%", "10"))


def test_a_weakness_without_its_sign_stops(tmp_path):
    with pytest.raises(MatchupsError, match=r"Did you mean -50%\?"):
        load_game(game_with(tmp_path, "resistance", "-50"))
    assert list(first_ram(game_with(tmp_path, "resistance", "-50%")).damage_taken.values()) == [1.5]


def test_an_upgrades_cells_are_judged_too(tmp_path):
    upgrades = "name,gold,multiply.range,add.lifesteal,add.damage\nAle,5,{},{},30\n"
    with pytest.raises(MatchupsError, match=r"(?s)Did you mean 120%\?.*Did you mean 20%\? Write 20%"):
        load_game(game_with(tmp_path, "sight", "1", upgrades=upgrades.format("120", "20")))
    game = game_with(tmp_path, "sight", "1", upgrades=upgrades.format("120x", "0.2"))
    (effect,) = load_game(game).roster.upgrades["ale"].effects
    assert effect.multiply == {"range": 120}
    assert effect.add == {"lifesteal": 0.2, "damage": 30}


def test_a_large_factor_is_still_meant_after_an_import(tmp_path):
    sheet = game_with(tmp_path / "sheet", "multipliers.wall,lifesteal", "62.5x,200%") / "units.csv"
    matchups("import", sheet, "-o", tmp_path / "yaml")
    (weapon,) = first_ram(tmp_path / "yaml").weapons
    assert (weapon.multipliers, weapon.lifesteal) == ({"wall": 62.5}, 2)


def test_a_headings_percent_sign_stays_when_game_yaml_says_what_it_holds(tmp_path):
    game = game_with(tmp_path, "aura.range,Boost (%),Armor (%)", "3,15,25")
    settings = "source: units.csv\ncolumns: {{Boost (%): aura.add.damage, Armor (%): {}}}\n"
    with pytest.raises(MatchupsError, match="is in percent, which 'defense' cannot be"):
        load_game(write_files(game, {"game.yaml": settings.format("defense")}))
    ram = first_ram(write_files(game, {"game.yaml": settings.format("resistance")}))
    assert (ram.auras[0].multiply, list(ram.damage_taken.values())) == ({"damage": 1.15}, [0.75])


def test_a_headings_percent_sign_serves_bonuses_in_words_too(tmp_path):
    game = game_with(tmp_path, "Bonus (%)", "+50 vs Wall")
    write_files(game, {"game.yaml": "source: units.csv\ncolumns: {Bonus (%): bonus}\n"})
    (weapon,) = first_ram(game).weapons
    assert (weapon.multipliers, weapon.bonus) == ({"wall": 1.5}, {})
