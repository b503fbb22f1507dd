"""Spreadsheets. brood-war.csv has its stats from bwapi/bwapi's tables of unit and weapon types."""

import csv
import json
import shutil
from datetime import date
from io import StringIO
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from matchups.loader import load_game
from support import ROOT, contents, edit, matchups, parsed, text_of, write_files

EMPIRES = ROOT / "examples/age-of-empires-2"
BROOD_WAR = Path(__file__).parent / "brood-war.csv"
BROOD_RULES = """rules:
  ticks_per_second: 24  # mine
  least_damage: 0.5
  damage_factors: {explosive: {small: 0.5, medium: 0.75}, concussive: {medium: 0.5, large: 0.25}}
"""
ROWS = list(csv.reader(StringIO(BROOD_WAR.read_text(encoding="utf-8"))))


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    shutil.copytree(EMPIRES, folder / "empires")
    write_files(folder / "brood", {"game.yaml": f"title: Brood War\ncosts: [minerals, gas]\n{BROOD_RULES}"})
    matchups("import", BROOD_WAR, "-o", folder / "brood")
    return folder


@pytest.mark.parametrize(
    ("game", "attacker", "target", "hits", "attacks"),
    [
        ("empires", "halberdier", "paladin", 5, 5),
        ("empires", "crossbowman", "huskarl", 60, 60),
        ("empires", "knight", "battering ram", 14, 14),
        ("brood", "zealot", "zergling", 5, 3),
        ("brood", "dragoon", "marine", 4, 4),
        ("brood", "vulture", "drone", 3, 3),
        ("brood", "vulture", "probe", 3, 3),
        ("brood", "vulture", "archon", 21, 21),
    ],
)
def test_the_worked_results(games, game, attacker, target, hits, attacks):
    found = json.loads(matchups("compare", attacker, target, "--data", games / game, "--json").stdout)
    assert (found["time_to_kill"][1]["hits"], found["time_to_kill"][1]["attacks"]) == (hits, attacks)


def test_the_advice_passes_a_players_glance(games):
    matchups("build", games / "empires", "--strict", "-o", site := games / "site")
    for unit, answers in {"paladin": ["Halberdier"], "crossbowman": ["Mangonel", "Skirmisher"]}.items():
        said = text_of(parsed(site / f"unit/{unit}.html").get_element_by_id("answers"))
        assert all(answer in said for answer in answers)
    found = json.loads(matchups("counter", "knight:20", "--data", games / "empires", "--json").stdout)
    assert found["armies"][0]["units"] == {"pikeman": 45}
    pages = b"".join(page for name, page in contents(site).items() if name.endswith(".html")).lower()
    assert not [word for word in (b"annihilation", b"metal", b"kbot", b"bomber") if word in pages]


def as_text(rows, separator=","):
    csv.writer(out := StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


def as_number(cell):
    return float(cell) if cell[:1].isdigit() else cell or None


def save_xlsx(path, rows):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.append(["Ask about the Archon"])
    sheet = book.create_sheet("Units")
    for row in rows:
        sheet.append([as_number(cell) if isinstance(cell, str) else cell for cell in row])
    book.save(path)


def save_ods(path):
    book = opendocument.OpenDocumentSpreadsheet()
    sheet = table.Table(name="Units")
    for row in ROWS:
        sheet.addElement(line := table.TableRow())
        for cell in row:
            kind = {"valuetype": "float", "value": cell} if cell[:1].isdigit() else {"valuetype": "string"}
            line.addElement(made := table.TableCell(**kind))
            made.addElement(text.P(text=cell))
    book.spreadsheet.addElement(sheet)
    book.save(path)


GERMAN = [ROWS[0], *([cell.replace(".", ",") for cell in row] for row in ROWS[1:])]
SYNONYMS = {"hit_points": "HP", "damage": "Attack", "reload": "Cooldown", "defense": "Armor"}
HEADINGS = [SYNONYMS.get(heading, heading.replace("_", " ").title()) for heading in ROWS[0]]
UNTIDY = [["My units, 2026"], [], ["", *HEADINGS, ""], *(["", *row, ""] for row in ROWS[1:]), ["", ""]]
SAVED = {
    "german.csv": lambda path: path.write_bytes(as_text(GERMAN, ";").encode("utf-8-sig")),
    "quoted-commas.csv": lambda path: path.write_bytes(as_text(GERMAN).encode()),
    "tabs.tsv": lambda path: path.write_bytes(as_text(ROWS, "\t").encode("utf-16")),
    "untidy.CSV": lambda path: path.write_bytes(as_text(UNTIDY).encode()),
    "book.xlsx": lambda path: save_xlsx(path, UNTIDY),
    "book.ods": save_ods,
}


@pytest.mark.parametrize("name", SAVED)
def test_a_sheet_as_people_save_it(games, tmp_path, name):
    SAVED[name](tmp_path / name)
    write_files(tmp_path, {"game.yaml": f"source: {name}\nskip_rows: ['My units, 2026']\n{BROOD_RULES}"})
    assert load_game(tmp_path).roster.units == load_game(games / "brood").roster.units


def test_every_fault_at_once_and_nothing_written(tmp_path):
    rows = [
        ["name", "hp", "damage", "reload", "range"],
        ["A", "1,200", "x", 1, 1],
        ["B", 5, 1, 1, ""],
        ["A", 5],
    ]
    (tmp_path / "u.csv").write_text(as_text(rows))
    said = matchups("import", tmp_path / "u.csv", "-o", tmp_path / "game", status=1).output
    for fault in (
        "row 2, column B ('hp') is '1,200', which is ambiguous",
        "row 2, column C ('damage') is 'x', which is not a number",
        "row 3, column E ('range') is empty",
        "row 4, column A ('name') gives the same id as row 2",
        "4 errors",
    ):
        assert fault in said
    assert not (tmp_path / "game").exists()


def test_a_date_and_a_formula_with_no_value(tmp_path):
    save_xlsx(tmp_path / "u.xlsx", [["name", "hp", "speed", "shield"], ["A", 5, date(2026, 5, 1), "=1+1"]])
    said = matchups("import", tmp_path / "u.xlsx", "-o", tmp_path / "game", status=1).output
    assert "column C ('speed') is a date" in said
    assert "column D ('shield') is a formula with no value" in said


def test_too_many_rows(tmp_path):
    (tmp_path / "u.csv").write_text("name,hp\n" + "a,1\n" * 20_001)
    assert "20,000 rows" in matchups("import", tmp_path / "u.csv", "-o", tmp_path / "game", status=1).output


def test_a_folder_that_reads_its_sheet_goes_on_doing_so(tmp_path):
    matchups("init", game := tmp_path / "game", "--sheet")
    before = contents(game)
    assert "needs no import" in matchups("import", game / "units.csv", "-o", game).output
    assert contents(game) == before


def test_a_second_import_of_a_sheet_destroys_no_edit(tmp_path):
    matchups("init", tmp_path / "sheet", "--sheet")
    sheet = tmp_path / "sheet/units.csv"
    game = tmp_path / "game"
    command = "import", sheet, "-o", game
    matchups(*command)
    (game / "game.yaml").write_text(
        settings := "title: Mine  # for now\ncosts: [gold]\nrules: {least_damage: 2}"
    )
    edit(sheet, ",130,", ",140,")
    matchups(*command)
    assert (game / "game.yaml").read_text() == settings
    assert 140 in [unit.hit_points for unit in load_game(game).roster.units.values()]
    edit(
        edited := next(path for path in game.glob("units/*") if ": 140" in path.read_text()), ": 140", ": 150"
    )
    assert edited.name in matchups(*command, status=1).output
    assert ": 150" in edited.read_text()


def test_a_bonus_against_a_kind_and_a_free_unit(tmp_path):
    rows = [
        ["Unit", "Kind", "HP", "Attack", "Cooldown", "Range", "Gold", "Bonus vs Archers", "Bonus vs Ships"],
        ["Skirmisher", "Infantry", 30, 2, 1, 4, "", 8, 1],
        ["Bowman", "Archer", 30, 4, 1, 4, 50, "", ""],
    ]
    (tmp_path / "u.csv").write_text(as_text(rows))
    said = matchups("import", tmp_path / "u.csv", "-o", game := tmp_path / "game").output
    for line in ("all advice: Skirmisher.", "Wrote 2 units"):
        assert line in said
    assert "ships" in matchups("check", game, "--strict", status=1).output
    assert "(3 hits)" in matchups("compare", "skirmisher", "bowman", "--data", game).output


@pytest.mark.parametrize(
    ("rows", "gold"),
    [(['a,50,5,1.5,1,"1,200"'], 1200), (['a,50,5,1.5,1,"1,200.5"'], 1200.5), (['a,50,5,"1,5",1,"1,2"'], 1.2)],
)
def test_a_comma_is_read_by_the_sheets_other_numbers(tmp_path, rows, gold):
    (tmp_path / "u.csv").write_text("\n".join(["name,hit_points,damage,reload,range,cost.gold", *rows]))
    matchups("import", tmp_path / "u.csv", "-o", tmp_path / "game")
    unit = load_game(tmp_path / "game").roster.units["a"]
    assert (unit.cost["gold"], unit.weapons[0].reload) == (gold, 1.5)
