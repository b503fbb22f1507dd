"""`init --from`, in a terminal and without one."""

import os
import subprocess
import sys

import pytest

from matchups.cli.settings_file import with_entry, with_item
from matchups.loader import load_game
from support import COMMAND, ROOT, edit, git, matchups, write_files

SHEET = """\
Spring patch,,,,,,,
Name,HP,Gold,atk,delay_ms,Range,Flying,Plans
Pike,60,35,5,2000,Melee,no,soon
Wasp,35,50,6,1500,6,yes,later
"""
# 0.3.0 read this with its game.yaml: it took Type for kind, and left out the title, Status and the total.
RELEASED_SHEET = """\
Units of the north,,,,,,,,
Name,Type,HP,Gold,Damage,Delay,Range,Move speed,Status
Pike,Infantry,60,35,5,2,1,0.04,live
Bow,Archer,35,50,6,1.5,6,0.05,live
Total,,95,85,11,3.5,7,0.09,
"""
RELEASED_SETTINGS = (
    "# Mine\r\ntitle: North  # for now\r\nsource: units.csv\r\ncolumns:\r\n    Delay: reload\r\n# End\r\n"
)
needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal.")


def in_a_terminal(folder, source, typed):
    """Types these lines ahead, and then the end of input."""
    ours, theirs = os.openpty()
    os.write(ours, "".join(f"{line}\n" for line in typed).encode() + b"\x04")
    command = [*COMMAND, "init", folder, "--from", source]
    done = subprocess.run(
        command, stdin=theirs, capture_output=True, encoding="utf-8", timeout=120, check=False
    )
    os.close(ours)
    os.close(theirs)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_without_a_terminal_it_writes_todos_that_stop_every_command(tmp_path):
    write_files(tmp_path, {"my units.csv": SHEET})
    game = tmp_path / "site-data"
    assert "Replace each TODO" in matchups("init", game, "--from", tmp_path / "my units.csv").output
    written = (game / "game.yaml").read_text(encoding="utf-8")
    assert "source: ../my units.csv\n" in written
    assert "  atk: TODO  # 5, 6. Perhaps damage\n" in written
    assert "null" not in written
    assert "'atk' is still TODO" in matchups("check", game, status=1).output
    matchups("init", game, "--from", tmp_path / "my units.csv")
    assert (game / "game.yaml").read_text(encoding="utf-8") == written


@needs_a_terminal
def test_a_terminal_asks_until_the_game_loads(tmp_path):
    write_files(tmp_path, {"u.csv": SHEET})
    # The title, atk (with a slip), delay_ms, Flying, Plans and Melee. Then the two words under Flying.
    said = in_a_terminal(
        tmp_path, tmp_path / "u.csv", ["y", "dmage", "1", "reload", "1", "-", "0.5", "1", "air"]
    )
    assert "atk: 5, 6. Perhaps damage" in said
    units = load_game(tmp_path).roster.units
    assert [
        (u.layer, u.weapons[0].damage, u.weapons[0].reload, u.weapons[0].range) for u in units.values()
    ] == [
        ("land", 5, 2, 0.5),
        ("air", 6, 1.5, 6),
    ]


@needs_a_terminal
def test_a_break_keeps_the_answers_and_the_next_run_goes_on(tmp_path):
    write_files(tmp_path, {"u.csv": SHEET})
    in_a_terminal(tmp_path, tmp_path / "u.csv", ["y", "1"])
    assert "atk: damage" in (tmp_path / "game.yaml").read_text(encoding="utf-8")
    assert "atk" not in in_a_terminal(tmp_path, tmp_path / "u.csv", ["reload", "-", "-", "1"])
    assert load_game(tmp_path).roster.units["pike"].weapons[0].range == 1


@needs_a_terminal
@pytest.mark.parametrize("has_todos", [False, True])
def test_a_sheet_of_the_last_release_goes_on_with_its_answers_and_so_does_its_history(tmp_path, has_todos):
    write_files(tmp_path, {"units.csv": RELEASED_SHEET, "game.yaml": RELEASED_SETTINGS})
    git(tmp_path, "init")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "Released")
    assert "matchups init DATA --from FILE" in matchups("check", tmp_path, status=1).output
    if has_todos:
        matchups("init", tmp_path, "--from", tmp_path / "units.csv")
    in_a_terminal(tmp_path, tmp_path / "units.csv", ["y", "y", "kind", "speed", "-"])
    lines = (tmp_path / "game.yaml").read_bytes().decode().splitlines(keepends=True)
    assert "".join(line for line in lines if line in RELEASED_SETTINGS) == RELEASED_SETTINGS
    bow = load_game(tmp_path).roster.units["bow"]
    assert (bow.kind, bow.speed, bow.weapons[0].reload, bow.cost) == ("archer", 0.05, 1.5, {"gold": 50})
    edit(tmp_path / "units.csv", "Pike,Infantry,60", "Pike,Infantry,70")
    assert "Pike: hit points 60" in matchups("diff", "HEAD", tmp_path).stdout


def test_json_that_nests_lists_gets_a_filter_to_start_from(tmp_path):
    source = ROOT / "tests/importers/faults/tables/json-weapons/u.json"
    assert "needs a filter" in matchups("init", tmp_path, "--from", source).output
    assert "units.jq:" in matchups("check", tmp_path, status=1).output
    write_files(tmp_path, {"units.jq": '{units: {a: {name: "A", hit_points: 1, cost: {gold: 1}}}}'})
    matchups("init", tmp_path, "--from", source)
    assert list(load_game(tmp_path).roster.units) == ["a"]


def test_it_keeps_to_the_source_that_the_folder_has(tmp_path):
    write_files(tmp_path, {"a.csv": SHEET, "b.csv": SHEET, "game.yaml": "source: a.csv"})
    assert "already reads" in matchups("init", tmp_path, "--from", tmp_path / "b.csv", status=1).output


def test_a_full_disk_leaves_nothing_that_blocks_the_next_try(tmp_path, monkeypatch):
    write = type(tmp_path).write_bytes

    def until_full(path, content):
        write(path, b"" if "weapons" in path.name else content)
        if "weapons" in path.name:
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(type(tmp_path), "write_bytes", until_full)
        assert "No space left" in matchups("init", tmp_path, status=1).output
    matchups("init", tmp_path)
    assert load_game(tmp_path).roster.units


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title: T", "title: T\ncolumns:\n  b: null\n"),
        ("columns: {a: x}  # c\n", "columns: {b: null, a: x}  # c\n"),
        ("columns:\ntitle: T\n", "columns: {b: null}\ntitle: T\n"),
        (
            "columns:\n    a:\n      key: x  # c\n# d\nz: 1\n",
            "columns:\n    a:\n      key: x  # c\n    b: null\n# d\nz: 1\n",
        ),
        ("columns:\n  B: TODO  # c\n", "columns:\n  B: null  # c\n"),
        ('{"title": "T"}', '{columns: {b: null}, "title": "T"}'),
        ("credit: |\n  text\n", "credit: |\n  text\ncolumns:\n  b: null\n"),
    ],
)
def test_an_entry_goes_into_yaml_of_any_style(before, after):
    assert with_entry(before, "columns", "b", None) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("skip: a\n", "skip: [a, 'b: c']\n"),
        ("skip: [a]\n", "skip: ['b: c', a]\n"),
        ("skip: [TODO]  # c\n", "skip: ['b: c']  # c\n"),
        ("skip:\n- a  # c\nz: 1\n", "skip:\n- a  # c\n- 'b: c'\nz: 1\n"),
    ],
)
def test_an_item_goes_into_a_list_of_any_style(before, after):
    assert with_item(before, "skip", "b: c") == after


@needs_a_terminal
def test_a_mistyped_answer_is_asked_again_and_loses_no_other(tmp_path):
    sheet = "Name,HP,Gold,atk,Reload,Range,Flying\nPike,60,35,5,2,1,False\nWasp,35,50,6,1,6,True\n"
    write_files(tmp_path, {"u.csv": sheet})
    typed = ["{key: damage, scale: lots}", "damage", "layer", "land", "ari", "air"]
    said = in_a_terminal(tmp_path, tmp_path / "u.csv", typed)
    assert "That cannot be used" in said
    assert "'ari' cannot be read" in said
    units = load_game(tmp_path).roster.units
    assert [(unit.layer, unit.weapons[0].damage) for unit in units.values()] == [("land", 5), ("air", 6)]
