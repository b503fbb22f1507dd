"""Sheets as people really write them: each is read rightly, or gets a message that names the cause."""

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from matchups.loader import load_game
from matchups.upgrading import upgraded
from support import ROOT, matchups, write_files

HEADINGS = "name,hp,damage,reload,range,gold"
CLEAN = f"{HEADINGS}\nAnt,1200,10,1.5,5,50\nBee,200,5,2,0.5,80\n"
ROWS = [[float(cell) if cell[0].isdigit() else cell for cell in row.split(",")] for row in CLEAN.split()]


def game(folder, sheet, settings=""):
    return write_files(folder, {"units.csv": sheet, "game.yaml": f"source: units.csv\n{settings}"})


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    units = load_game(game(tmp_path_factory.mktemp("clean"), CLEAN)).roster.units
    assert (units["ant"].hit_points, units["ant"].weapons[0].reload, units["bee"].cost) == (
        1200,
        1.5,
        {"gold": 80},
    )
    return units


@pytest.mark.parametrize(
    ("sheet", "settings"),
    [
        (
            "Unit,HP,Damage,Cooldown (ms),Range (tiles),Cost (gold)\n"
            "Ant,1200,10,1500,5,50\nBee,200,5,2000,0.5,80",
            "",
        ),
        (CLEAN.replace("1.5", "1.5 s").replace(",2,", ",2000ms,"), ""),
        (
            CLEAN.replace("Bee", "Flying,,,,,\nBee") + "Source: the wiki\nAvg,700,7.5,1.75,2.75,65",
            "skip_rows: [Flying, 'Source: the wiki', Avg]",
        ),
        (CLEAN.replace("gold", "cost").replace(",50", ",50 gold").replace(",80", ",Gold: 80"), ""),
        (CLEAN.replace(",", "\t").encode("utf-16"), ""),
        (CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"), ""),
        (CLEAN.replace(",", ";").replace("1200", "1,200"), "decimal_mark: ."),
        (CLEAN.replace("0.5", "Melee"), "columns: {Range: {words: {melee: 0.5}}}"),
        (CLEAN.replace("hp", "체력").replace("1200", "1200/1400"), "columns: {체력: [hit_points, null]}"),
        (f"{HEADINGS}\nAnt,1200,10,15,5,50\nBee,200,5,20,0.5,80", "columns: {reload: {scale: 0.1}}"),
        (CLEAN.replace("\n", ",1\n").replace("gold,1", "gold,Cost total"), "columns: {Cost total: null}"),
    ],
    ids=range(11),
)
def test_a_habit_gives_the_clean_result(tmp_path, clean, sheet, settings):
    assert load_game(game(tmp_path, sheet, settings)).roster.units == clean


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (CLEAN.replace("Bee", '"Bee'), ["units.csv:3: a quote in this row is not closed"]),
        (CLEAN.replace(",", ";").replace("1200", "1.200"), ["'1.200', which is ambiguous", "decimal_mark:"]),
        (f"{HEADINGS},armor\nAnt,1,1,1,1,1,25%\nBee,1,1,1,1,1,5%", ["a percentage; also row 3", "1 error"]),
        (f"{HEADINGS},armor\nAnt,1,1,1,1,1,1/2", ["armor: TODO  # 1/2. A list with a key for each part"]),
        (
            f"{HEADINGS},Cost total\nAnt,1,1,1,1,1,1",
            ["is not a heading that we know", "Cost total: TODO  # 1"],
        ),
        (CLEAN.replace("0.5", "Melee"), ["range: {words: {Melee: TODO}}"]),
        (
            CLEAN.replace("reload", "Attack Speed"),
            ["Attack Speed: TODO  # 1.5, 2. Perhaps reload or attacks_per_second", "1 error"],
        ),
    ],
    ids=range(7),
)
def test_an_open_question_is_one_message(tmp_path, sheet, said):
    output = matchups("check", game(tmp_path, sheet), status=1).output
    assert [words for words in said if words not in output] == []


def test_old_excel_files(tmp_path):
    book = xlwt.Workbook()
    tab = book.add_sheet("Units")
    for row, cells in enumerate(ROWS):
        for column, cell in enumerate(cells):
            tab.write(row, column, cell)
    tab.write(0, 6, "weapon")
    tab.write_merge(1, 2, 6, 6, "Sting")
    book.save(tmp_path / "units.xls")
    bee = load_game(tmp_path / "units.xls").roster.units["bee"]
    assert (bee.cost, bee.weapons[0].range, bee.weapons[0].name) == ({"gold": 80}, 0.5, "Sting")


def test_merged_cells_and_a_hidden_tab(tmp_path):
    book = openpyxl.Workbook()
    for tab in (book.active, book.create_sheet("Units")):
        for row in ROWS:
            tab.append(row)
    book.active.sheet_state = "hidden"
    book["Units"].merge_cells("F2:F3")
    book.active = 1
    book.save(tmp_path / "units.xlsx")
    assert load_game(tmp_path / "units.xlsx").roster.units["bee"].cost == {"gold": 50}
    assert "has 1 hidden tab" in matchups("check", tmp_path / "units.xlsx").output


def test_a_cell_repeated_a_million_times_is_refused(tmp_path):
    book = opendocument.OpenDocumentSpreadsheet()
    tab = table.Table(name="Units")
    row = table.TableRow(numberrowsrepeated=10**6)
    cell = table.TableCell(numbercolumnsrepeated=400)
    for outer, inner in [(cell, text.P(text="x")), (row, cell), (tab, row), (book.spreadsheet, tab)]:
        outer.addElement(inner)
    book.save(tmp_path / "units.ods")
    assert "over the limit of 20,000 rows" in matchups("check", tmp_path / "units.ods", status=1).output


def test_names_that_differ_in_a_mark_stay_apart(tmp_path):
    sheet = "name,hp,cost.золото\nTank,1,1\nTank+,2,1\nकील,3,1\nकुल,4,1"
    roster = load_game(game(tmp_path, sheet)).roster
    assert (len(roster.units), roster.costs) == (4, ("золото",))


def test_speed_a_second_and_the_rules_of_0_ad(tmp_path):
    sheet = "name,hp,gold,speed per second,hack damage,pierce damage,reload,range,"
    sheet += "wind_up,damage_taken.hack,multipliers.x,tags"
    unit = load_game(
        game(tmp_path, f"{sheet}\nAnt,1,1,9,3,2,1,4,0.5,81%,3,x", "rules: {ticks_per_second: 10}")
    ).roster.units["ant"]
    (weapon,) = unit.weapons
    assert (unit.speed, unit.damage_taken) == (0.9, {"hack": 0.81})
    assert (weapon.damage_parts, weapon.wind_up, weapon.multipliers) == (
        {"hack": 3, "pierce": 2},
        0.5,
        {"x": 3},
    )


def test_upgrades_from_a_sheet():
    # The game shows a fully upgraded Paladin with 180 hit points, 14+4 attack and 2+3/3+4 armor.
    roster = load_game(ROOT / "examples/age-of-empires-2").roster
    unit = upgraded(roster, ["blast-furnace", "plate-barding-armor", "bloodlines"]).units["paladin"]
    assert (unit.hit_points, unit.weapons[0].damage, unit.defense["melee"], unit.defense["pierce"]) == (
        180,
        18,
        5,
        7,
    )


def test_a_resistance_is_the_share_that_is_stopped(tmp_path):
    folder = game(tmp_path, "name,hp,armor\nAnt,1,25%", "columns: {armor: resistance}")
    assert list(load_game(folder).roster.units["ant"].damage_taken.values()) == [0.75]
