"""A cell that seems to be a percentage without its sign stops the build, and each remedy works."""

import pytest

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


@pytest.mark.parametrize(
    ("headings", "cells", "read"),
    [
        ("multipliers.wall", "N", lambda ram: ram.weapons[0].multipliers["wall"]),
        ("lifesteal", "N", lambda ram: ram.weapons[0].lifesteal),
        ("first_hit_bonus", "N", lambda ram: ram.weapons[0].first_hit_factor - 1),
        ("flanking_minimum", "N", lambda ram: ram.flanking_minimum),
        ("damage_taken", "N", lambda ram: next(iter(ram.damage_taken.values()))),
        ("aura.range,aura.multiply.damage", "3,N", lambda ram: ram.auras[0].multiply["damage"]),
        ("aura.range,aura.add.lifesteal", "3,N", lambda ram: ram.auras[0].add["lifesteal"]),
    ],
)
def test_a_bare_cell_stops_at_its_row_and_both_remedies_work(tmp_path, headings, cells, read):
    with pytest.raises(MatchupsError, match=r"units\.csv:2:.*Did you mean 50%\?.*write 50x"):
        load_game(game_with(tmp_path, headings, cells.replace("N", "50")))
    for written, meant in {"50%": 0.5, "0.5": 0.5, "50x": 50, "50×": 50, "5000%": 50}.items():
        assert read(first_ram(game_with(tmp_path, headings, cells.replace("N", written)))) == meant


def test_a_column_that_is_fixed_only_in_part_still_stops(tmp_path):
    with pytest.raises(MatchupsError, match=r"units\.csv:4:.*Did you mean 10%\?"):
        load_game(game_with(tmp_path, "multipliers.wall", "100%", "75%", "10"))


def test_a_weakness_without_its_sign_stops(tmp_path):
    with pytest.raises(MatchupsError, match=r"Did you mean -50%\?"):
        load_game(game_with(tmp_path, "resistance", "-50"))
    assert list(first_ram(game_with(tmp_path, "resistance", "-50%")).damage_taken.values()) == [1.5]


def test_a_sign_in_the_heading_serves_every_cell(tmp_path):
    assert first_ram(game_with(tmp_path, "Lifesteal (%)", "200")).weapons[0].lifesteal == 2


def test_an_upgrades_cells_are_judged_too(tmp_path):
    upgrades = "name,gold,multiply.range,add.lifesteal,add.damage\nAle,5,{},{},30\n"
    with pytest.raises(MatchupsError, match=r"(?s)Did you mean 120%\?.*Did you mean 20%\? Write 0\.2\."):
        load_game(game_with(tmp_path, "sight", "1", upgrades=upgrades.format("120", "20")))
    game = game_with(tmp_path, "sight", "1", upgrades=upgrades.format("120x", "0.2"))
    (effect,) = load_game(game).roster.upgrades["ale"].effects
    assert effect.multiply == {"range": 120}
    assert effect.add == {"lifesteal": 0.2, "damage": 30}


def test_a_large_factor_is_still_meant_after_an_import(tmp_path):
    sheet = game_with(tmp_path / "sheet", "multipliers.wall,lifesteal", "50x,200%") / "units.csv"
    matchups("import", sheet, "-o", tmp_path / "yaml")
    (weapon,) = first_ram(tmp_path / "yaml").weapons
    assert (weapon.multipliers, weapon.lifesteal) == ({"wall": 50}, 2)
