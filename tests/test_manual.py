"""The manual is true: its tutorial runs, its links lead somewhere, and it lists every key and option."""

import json
import os
import re
import shlex
import subprocess

import pytest
from click.testing import CliRunner

from matchups.cli import main
from matchups.loader import load_game
from matchups.schema.for_editors import json_schema
from support import ROOT, write_files

TUTORIAL = ROOT / "docs/tutorial.md"
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *ROOT.glob("docs/*.md"),
    *ROOT.glob("examples/*/README.md"),
]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TAGS = "tags", "infantry", "", "cavalry"
GIT_USER = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}


def transcript(block):
    """The block's commands, each followed by what it prints."""
    said = ""
    for line in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        program, *arguments = shlex.split(line)
        if program == "matchups":
            printed = CliRunner().invoke(main, arguments, catch_exceptions=False).output
        else:
            printed = subprocess.check_output([program, *arguments], env=os.environ | GIT_USER, text=True)
        said += f"$ {line}\n{printed}"
    return said


def without_what_varies(text):
    """A build's time varies, and its size grows with every change to a script."""
    return re.sub(r"[\d.]+ [kKM]B in [\d.]+ s\. [\d,]+ files changed", "", text).replace("\\", "/")


def test_the_tutorial_shows_what_its_commands_print(tmp_path, monkeypatch):
    """A block that is marked with a file's name is saved under it. Set WRITE_GOLDEN to renew the output."""
    folder = tmp_path / "game"
    folder.mkdir()
    monkeypatch.chdir(folder)

    def followed(block):
        language, file, text = block.groups()
        if file:
            (folder / file).write_text(text, encoding="utf-8")
        return f"```console\n{transcript(text)}```" if language == "console" else block[0]

    written = TUTORIAL.read_text(encoding="utf-8")
    found = BLOCK.sub(followed, written)
    if os.environ.get("WRITE_GOLDEN"):
        TUTORIAL.write_text(found, encoding="utf-8")
    assert without_what_varies(found) == without_what_varies(written)
    assert "Wolf Rider" in (tmp_path / "site/changes.html").read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_page_and_a_heading():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def keys_with_a_row(page):
    return set(re.findall(r"^\| `([^`]+)` \|", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE))


def keys_in(schema):
    """Every key that the schema names, however deep."""
    if isinstance(schema, list):
        return {key for part in schema for key in keys_in(part)}
    if not isinstance(schema, dict):
        return set()
    return set(schema.get("properties", ())) | keys_in(list(schema.values()))


@pytest.mark.parametrize("kind", ["game", "units", "weapons", "upgrades", "dice"])
def test_every_key_of_the_data_format_has_a_row_of_its_own(kind):
    rows = {key.rpartition(".")[2] for key in keys_with_a_row("docs/data-format.md")}
    keys = keys_in(json.loads(json_schema(kind)))
    assert len(keys) > 3
    assert keys - rows == set()


def test_every_option_has_a_row_under_its_command():
    sections = re.split(r"^## ", (ROOT / "docs/commands.md").read_text(encoding="utf-8"), flags=re.MULTILINE)
    by_command = {section.split()[0]: section for section in sections}
    missing = [
        f"{name} {option}"
        for name in main.list_commands(None)
        for parameter in main.get_command(None, name).params
        for option in parameter.opts
        if option.startswith("--") and not re.search(rf"^\| `.*{option}\b", by_command[name], re.MULTILINE)
    ]
    assert missing == []


def test_the_sheets_on_the_page_about_spreadsheets_load(tmp_path):
    blocks = BLOCK.findall((ROOT / "docs/spreadsheets.md").read_text(encoding="utf-8"))
    units, abilities, upgrades = (text for language, _, text in blocks if language == "csv")
    tagged = "".join(f"{row},{tag}\n" for row, tag in zip(units.splitlines(), TAGS, strict=True))
    roster = load_game(
        write_files(tmp_path, {"units.csv": tagged, "upgrades.csv": upgrades}) / "units.csv"
    ).roster
    assert [weapon.targets for weapon in roster.units["tank"].weapons] == [("land",), ("air",)]
    assert list(roster.upgrades) == ["forging", "husbandry"]
    able = load_game(write_files(tmp_path / "abilities", {"units.csv": abilities}) / "units.csv").roster
    assert [unit.has_abilities for unit in able.units.values()] == [True, True, True]
