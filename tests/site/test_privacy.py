"""What a user leaves out appears in no output. Each such thing holds a marker, which is then searched for."""

import gzip
import zipfile

import openpyxl
import pytest

from support import contents, git, matchups, write_files

MARKERS = b"secret", b"987654"
SETTINGS = """\
# secret comment
_unused: secret anchor
title: T
version: "{version}"
url: https://example.org/
source: units.xlsx
hidden_rows: false
hidden_columns: false
columns:
  Plans: null
  Next HP: null
units:
  secret-giant: {{remove: true}}
"""


def write_workbook(path, version):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(
        ["Name", "HP", "Cost", "Damage", "Reload", "Range", "Plans", "Next HP", "Description", "Shield"]
    )
    sheet.append(
        ["Pike", 60 + version, 35, 5, 2, 1, f"secret {version}", 9876540 + version, "secret", 987654]
    )
    sheet.append(["Bow", 35, 50, 6, 2, 6, f"secret {version}", 9876540 + version, f"secret {version}"])
    sheet.append([f"Secret Dragon {version}", 987654, 50, 6, 2, 6])
    sheet.append(["Secret Giant", 9876540 + version, 50, 9876540 + version, 2, 6])
    sheet.row_dimensions[4].hidden = True
    sheet.column_dimensions.group("I", "J", hidden=True)
    sheet["A2"].comment = openpyxl.comments.Comment("secret comment", "secret author")
    drafts = book.create_sheet("Drafts")
    drafts.sheet_state = "hidden"
    drafts.append(["Name", "HP"])
    drafts.append(["Secret Wizard", 987654])
    book.save(path)


def write_version(folder, version, more=""):
    write_files(folder, {"game.yaml": SETTINGS.format(version=version) + more})
    write_workbook(folder / "units.xlsx", version)
    return folder


def leaks(outputs):
    plain = {name: gzip.decompress(data) if name.endswith(".gz") else data for name, data in outputs.items()}
    return [name for name, data in plain.items() if any(m in name.encode() + data.lower() for m in MARKERS)]


def test_nothing_that_is_left_out_is_in_any_output(tmp_path):
    game = write_version(tmp_path / "game", 1)
    git(game, "init")
    git(game, "add", ".")
    git(game, "commit", "-m", "First")
    git(game, "tag", "v1")
    write_version(game, 2, "keep: [v1]\n")
    site = tmp_path / "site"
    commands = [
        ["build", game, "--since", "v1", "-o", site],
        ["check", game],
        ["check", game, "--json"],
        *(["diff", "v1", game, *options] for options in ([], ["--all"], ["--markdown"], ["--json"])),
        ["compare", "pike", "bow", "--data", game, "--json"],
        ["balance", game, "--json"],
    ]
    outputs = {" ".join(map(str, command)): matchups(*command).output.encode() for command in commands}
    assert b"61" in contents(site)["changes.html"]
    assert leaks(outputs | contents(site)) == []


def test_hidden_columns_are_asked_about_and_their_cells_are_not_shown(tmp_path):
    game = write_version(tmp_path, 1)
    settings = (game / "game.yaml").read_text()
    write_files(game, {"game.yaml": settings.replace("hidden_columns: false\n", "")})
    said = matchups("check", game, status=1).output
    assert "column I, J is hidden" in said
    assert "hidden_columns: TODO" in said
    assert leaks({"check": said.encode()}) == []
    write_files(game, {"game.yaml": settings.replace("hidden_columns: false", "hidden_columns: true")})
    assert "987,654" in matchups("compare", "pike", "bow", "--data", game).output


@pytest.mark.parametrize("visibility", ["collapse", "filter"])
def test_hidden_columns_of_libreoffice(tmp_path, visibility):
    rows = [["Name", "Side", "Shield", "HP"], ["Pike", "Red", "5", "60"]]
    cells = "".join(
        "<t:table-row>"
        + "".join(f"<t:table-cell><x:p>{c}</x:p></t:table-cell>" for c in row)
        + "</t:table-row>"
        for row in rows
    )
    space = "urn:oasis:names:tc:opendocument:xmlns"
    with zipfile.ZipFile(tmp_path / "units.ods", "w") as book:
        book.writestr(
            "content.xml",
            f'<d xmlns:t="{space}:table:1.0" xmlns:x="{space}:text:1.0"><t:table t:name="Units">'
            f'<t:table-column t:number-columns-repeated="2"/><t:table-column t:visibility="{visibility}"/>'
            f'<t:table-column t:number-columns-repeated="16000"/>{cells}</t:table></d>',
        )
    assert "column C is hidden" in matchups("check", tmp_path / "units.ods", status=1).output


def test_a_column_that_is_hidden_today_stays_out_of_earlier_versions(tmp_path):
    old = write_version(tmp_path / "old", 1)
    book = openpyxl.load_workbook(old / "units.xlsx")
    book.active.column_dimensions["I"].hidden = False
    book.save(old / "units.xlsx")
    new = write_version(tmp_path / "new", 2, "keep: [../old]\n")
    matchups("build", new, "-o", site := tmp_path / "site")
    assert leaks(contents(site) | {"diff": matchups("diff", old, new, "--json").output.encode()}) == []
