"""compare and init, and the installed command."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml

from support import ROOT, contents, finish, git, matchups, start, write_game

DATA = "--data", ROOT / "data"


def test_compare_prints_the_comparison():
    text = matchups("compare", "peewee", "corak", *DATA).stdout
    for stat in (
        "4.5 s (34 hits)",
        "6.7 s (9 hits)",
        "Peewee wins in 4.6 s with 70 hit points left. Both reach 180.",
        "×1.36",
    ):
        assert stat in text


def test_compare_as_json_with_command_weapons_off():
    found = json.loads(
        matchups("compare", "Arm Commander", "KROGOTH", "ak", "--no-command", "--json", *DATA).stdout
    )
    attack, pair = found["time_to_kill"][1], found["head_to_head"][0]
    assert (len(found["time_to_kill"]), len(found["head_to_head"])) == (9, 3)
    assert (attack["attacker"], attack["target"], attack["ticks"], attack["hits"]) == (
        "armcom",
        "corkrog",
        12450,
        499,
    )
    assert (pair["duel_winner"], pair["duel_hit_points"], round(pair["ratios"]["metal"], 4)) == (
        "corkrog",
        29858,
        0.0969,
    )


def test_compare_helps_with_unknown_and_ambiguous_names():
    text = matchups("compare", "pewee", "Commander", *DATA, status=1).output
    assert "Did you mean:\n  armpw" in text
    assert "armcom  Commander (Arm)\n  corcom  Commander (Core)" in text


@pytest.mark.parametrize("arguments", [["compare", "a"], ["compare", *"abcde"], ["import", "x"], ["dance"]])
def test_wrong_usage(arguments):
    assert "Usage:" in matchups(*arguments, status=2).output


def test_the_default_data_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert matchups("check").stderr == "Data: the bundled game\n"
    write_game(tmp_path / "data")
    assert matchups("check").output == "Data: data\nTest: 2 units, 2 weapons, no errors, 0 warnings.\n"


def test_an_old_code_page_is_no_obstacle(game):
    process = start(
        "compare", "tank", "scout", "--data", game, env={"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    )
    # sqrt((1/120) / (1/300)) × 40/100 is 0.632 for the tank.
    assert "Scout ×1.58" in finish(process)


def test_init_writes_a_game_that_owes_nothing_to_the_bundled_one(tmp_path):
    matchups("init", tmp_path / "new")
    matchups("build", tmp_path / "new", "--strict", "-o", tmp_path / "site")
    site = contents(tmp_path / "site")
    assert site["export/matchups.csv"].splitlines()[0].count(b",gold_ratio,timber_ratio,")
    assert b"Crag infantry attacking Fen infantry" in site["index.html"]
    assert "dice.html" not in site
    assert not [
        name for name, text in site.items() if any(w in text.lower() for w in (b"annihil", b"metal", b"kbot"))
    ]
    assert not [
        word for word in (b'id="left_level"', b'id="closed"', b'id="command"') if word in site["battle.html"]
    ]


def test_init_spares_a_full_folder_but_adds_a_workflow(game):
    before = contents(game)
    assert "not an empty folder" in matchups("init", game, status=1).output
    matchups("init", game, "--workflow")
    after = contents(game)
    workflow = yaml.safe_load(after.pop(".github/workflows/pages.yml"))
    assert after == before
    assert list(workflow["jobs"]) == ["build", "deploy"]


def test_installed_from_a_wheel_and_from_git(tmp_path):
    source = tmp_path / "source"
    for name in ("generator", "data", "templates", ".github"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
        git(source, *arguments)

    def pip(verb, *arguments):
        options = [
            "--quiet",
            "--no-deps",
            "--no-build-isolation",
            "--no-index",
            "--disable-pip-version-check",
        ]
        subprocess.run([sys.executable, "-m", "pip", verb, *options, *arguments], check=True)

    pip("wheel", source, "-w", tmp_path)
    pip("install", "--no-compile", "--target", tmp_path / "wheel", *tmp_path.glob("*.whl"))
    pip("install", "--no-compile", "--target", tmp_path / "git", f"git+{source.as_uri()}")
    assert contents(tmp_path / "wheel/matchups") == contents(tmp_path / "git/matchups")

    for name in ("data", "templates"):
        assert contents(tmp_path / "wheel/matchups/bundled" / name) == contents(ROOT / name)

    elsewhere = {"env": {"PYTHONPATH": str(tmp_path / "wheel")}, "cwd": tmp_path}
    # The default game is the installed copy's, which a smaller one now replaces to save time.
    bundled = tmp_path / "wheel/matchups/bundled/data"
    shutil.rmtree(bundled)
    finish(start("init", bundled, "--workflow", **elsewhere))
    assert "the bundled game" in finish(start("check", **elsewhere))
    shutil.copytree(bundled, tmp_path / "game")
    finish(start("build", "game", **elsewhere))
    matchups("build", tmp_path / "game", "-o", tmp_path / "expected")
    assert contents(tmp_path / "site") == contents(tmp_path / "expected")
