"""Small games, and ways to run the real command."""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import lxml.html
from click.testing import CliRunner

from matchups.cli import main

ROOT = Path(__file__).resolve().parents[1]
SHARED_GAMES = ROOT.parent / "shared" / "games"
SAMPLE = ROOT / "tests" / "released" / "game"
SECOND_RELEASE = ROOT / "tests" / "released" / "208a8d8"
COMMAND = [sys.executable, "-m", "matchups"]

# The tank kills the scout with 4 hits, on tick 90. The scout kills the tank with 20, on tick 285.
UNITS = """\
tank:
  name: Tank
  side: Red
  kind: vehicle
  cost: {metal: 100, energy: 500}
  hit_points: 200
  speed: 1
  weapons: [cannon]
scout:
  name: Scout
  side: Blue
  kind: vehicle
  cost: {metal: 40, energy: 100}
  hit_points: 100
  speed: 2
  weapons: [gun]
"""
WEAPONS = """\
cannon:
  name: Cannon
  damage: 30
  reload: 1
  range: 300
gun:
  name: Gun
  damage: 10
  reload: 0.5
  range: 200
"""
FILES = {"game.yaml": "title: Test\n", "units/all.yaml": UNITS, "weapons/all.yaml": WEAPONS}

HOSTILE_NAMES = ["<script>window.hit=1</script>", "\"&'", "=1+1", "</script><img src=x onerror=window.hit=1>"]


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_game(folder, files=None):
    return write_files(folder, FILES | (files or {}))


def write_hostile_game(folder):
    def quoted(text):
        return "'" + text.replace("'", "''") + "'"

    names = list(map(quoted, HOSTILE_NAMES))
    units = "".join(
        f"u{n}: {{name: {name}, side: {name}, kind: {name}, armor: {name}, cost: {{metal: {n + 1}}},"
        f" hit_points: {50 + n}, weapons: [w], built_by: [u0, u1], aliases: [old{n}]}}\n"
        for n, name in enumerate(names)
    )
    files = {
        "game.yaml": f"title: {names[0]}\ncredit: {names[3]}\nurl: https://example.org/a&b'/\n",
        "units/all.yaml": units,
        "weapons/all.yaml": f"w: {{name: {names[3]}, damage: 9, reload: 1, range: 1,"
        f" damage_against: {{{names[0]}: 5}}}}",
        "dice.yaml": f"troops: 3\nsets: {{x: {{name: {names[3]}}}}}",
        "pages/notes.md": f"# {HOSTILE_NAMES[0]}Notes\n\n{HOSTILE_NAMES[3]} [link](javascript:window.hit=1)",
    }
    return write_files(folder, files)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def matchups(*arguments, status=0):
    """Runs the command in this process, and gives its result. A traceback fails the test."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def start(*arguments, env=None, **options):
    """Starts the command in a process of its own."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)], env=os.environ | (env or {}), **(pipes | options)
    )


def finish(process, status=0):
    out, errors = process.communicate(timeout=120)
    assert "Traceback" not in errors
    assert process.returncode == status, errors
    return out + errors


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def exported(site, name="matchups"):
    return {(row["attacker"], row["target"]): row for row in read_csv(site / "export" / f"{name}.csv")}


def parsed(path):
    return lxml.html.fromstring(path.read_text(encoding="utf-8"))


def text_of(element):
    return " ".join(element.text_content().split())


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(
        ["git", "-C", folder, *identity, *arguments], check=True, capture_output=True
    ).stdout


def change_query(page, query):
    """As Back or Forward would, which is quicker than loading the page again."""
    page.evaluate(
        "(q) => { history.pushState(null, '', `?${q}`); dispatchEvent(new Event('popstate')); }", query
    )


def write_sea_game(folder):
    """The ship is twice as tough as the boat, and the tank cannot get at either."""
    ships = "".join(
        f"{name}: {{name: {name.title()}, side: {side}, layer: surface, cost: {{metal: 100}},"
        f" hit_points: {points}, speed: 1, weapons: [cannon]}}\n"
        for name, side, points in [("ship", "Red", 600), ("boat", "Blue", 300)]
    )
    return write_game(folder, {"units/sea.yaml": ships})


def skipping_broken_files(source):
    """The options for an import, as its error gives them."""
    said = CliRunner().invoke(main, ["check", str(source)], catch_exceptions=False).output
    return [f"--skip={name}" for name in json.loads(said.partition("\nskip: ")[2] or "[]")]
