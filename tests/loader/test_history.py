"""A revision of a game is all that it reads, or an error. And nothing but a picture is a portrait."""

import json
import re
import shutil
import signal
from io import BytesIO

import pytest
from PIL import Image

from support import ROOT, edit, git, matchups, start, wait_until, write_files, write_game

SHEET = "name,hp,damage,reload,range,gold\nAnt,60,5,1,1,9\nBee,30,5,1,1,9\n"
FAULTS = ROOT / "tests/importers/faults"


def commit(folder, tag="v1"):
    git(folder, "init")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", tag)
    git(folder, "tag", tag)


def changed(*arguments):
    found = json.loads(matchups("diff", *arguments, "--json").stdout)
    return [(one["key"], one["old"], one["new"]) for one in found["figures"]] + found["added"]


def test_a_source_outside_the_repository_counts_only_while_it_is_unchanged(tmp_path):
    write_files(tmp_path, {"game/u.csv": SHEET, "site/game.yaml": "source: ../game/u.csv"})
    commit(tmp_path / "site")
    assert changed("v1", tmp_path / "site") == []
    edit(tmp_path / "game/u.csv", "60", "70")
    assert "has changed since" in matchups("diff", "v1", tmp_path / "site", status=1).output
    assert (
        "cannot be kept"
        in matchups("build", tmp_path / "site", "--keep", "v1", "-o", tmp_path / "out", status=1).output
    )


def test_the_base_of_a_mutator_is_read_as_it_was(tmp_path):
    shutil.copytree(FAULTS / "spring/autoheal", tmp_path / "base.sdd")
    write_files(tmp_path, {"base.sdd/modinfo.lua": 'return {name="Base", version="1"}'})
    write_files(tmp_path, {"mod.sdd/modinfo.lua": 'return {name="Mod", depend={"Base 1"}}'})
    commit(tmp_path)
    (unit,) = (path for path in tmp_path.glob("base.sdd/units/*") if "autoheal" in path.read_text().lower())
    unit.write_text(re.sub(r"(?i)(autoheal *= *)[0-9]+", r"\g<1>7, turnrate = 900", unit.read_text()))
    changes = {(key, new) for key, _, new in changed("HEAD", tmp_path / "mod.sdd")}
    assert changes == {("regeneration", 7), ("turnrate", 900)}


def test_submodules_and_links_are_part_of_a_revision(tmp_path):
    game, more = write_game(tmp_path / "game"), "{name}: {{name: X, hit_points: 5, cost: {{}}}}"
    commit(write_files(tmp_path / "pack", {"a.yaml": more.format(name="packed")}))
    write_files(game, {"spare/b.yaml": more.format(name="linked")})
    (game / "units/b.yaml").symlink_to("../spare/b.yaml")
    git(game, "init")
    git(game, "-c", "protocol.file.allow=always", "submodule", "add", tmp_path / "pack", "units/pack")
    commit(game)
    assert changed("HEAD", game) == []
    for file in ("spare/b.yaml", "units/pack/a.yaml"):
        edit(game / file, "5", "6")
    assert changed("HEAD", game) == [("hit_points", 5, 6)] * 2


def test_a_sheet_that_was_moved_and_a_branch_that_only_the_origin_has(tmp_path):
    game = write_files(tmp_path / "game", {"old.csv": SHEET, "game.yaml": "source: old.csv"})
    commit(game)
    git(game, "branch", "release-1")
    git(game, "mv", "old.csv", "new.csv")
    write_files(game, {"new.csv": SHEET.replace("60", "70"), "game.yaml": "source: new.csv"})
    assert changed("HEAD", game) == [("hit_points", 60, 70)]
    commit(game, "v2")
    git(tmp_path, "clone", game, "clone")
    assert changed("release-1", tmp_path / "clone") == [("hit_points", 60, 70)]


def test_a_sheet_that_was_imported_into_its_own_folder_is_not_left_behind(tmp_path):
    write_files(tmp_path, {"units.csv": SHEET, "upgrades.csv": "name,add.damage\nEdge,1"})
    matchups("import", tmp_path / "units.csv", "-o", tmp_path)
    matchups("check", tmp_path)
    edit(tmp_path / "upgrades.csv", "Edge,1", "Edge,2")
    assert "upgrades.csv:1: error: this sheet has changed" in matchups("check", tmp_path, status=1).output
    matchups("import", tmp_path / "units.csv", "-o", tmp_path)
    matchups("check", tmp_path)


def test_a_portrait_loses_all_but_its_pixels(game):
    exif, picture = Image.Exif(), BytesIO()
    exif[0x010E] = "secret"
    Image.new("RGB", (8, 8), "red").save(picture, "JPEG", exif=exif)
    write_files(game, {"portraits/tank.jpg": picture.getvalue() + b"secret"})
    matchups("build", game, "-o", game / "site")
    assert b"secret" not in (game / "site/portraits/tank.jpg").read_bytes()
    assert Image.open(game / "site/portraits/tank.jpg").getpixel((4, 4))[0] > 240


@pytest.mark.parametrize("content", [b"", b"password"])
def test_what_is_no_picture_is_no_portrait(game, content):
    assert (
        "no picture"
        in matchups(
            "build", write_files(game, {"portraits/tank.png": content}), "-o", game / "s", status=1
        ).output
    )


def test_pictures_that_were_switched_off_go(tmp_path):
    game = shutil.copytree(FAULTS / "spring/autoheal", tmp_path / "game")
    (game / "unitpics").mkdir()
    Image.new("RGB", (8, 8)).save(game / "unitpics/pot.png")
    for option, count in ("--portraits", 1), ("--no-portraits", 0):
        matchups("import", game, "-o", tmp_path / "data", option)
        assert len(list(tmp_path.glob("data/portraits/*"))) == count


def test_a_unit_file_that_cannot_be_read_stops_unless_it_is_skipped(tmp_path):
    game = write_files(
        shutil.copytree(FAULTS / "spring/autoheal", tmp_path / "game"), {"units/bad.lua": "return {"}
    )
    assert "bad.lua" in matchups("check", game, status=1).output
    matchups("check", write_files(tmp_path / "data", {"game.yaml": "source: ../game\nskip: [bad.lua]"}))


def test_a_diff_that_is_ended_leaves_no_temporary_folder(tmp_path):
    game = shutil.copytree(FAULTS / "spring/autoheal", tmp_path / "game")
    commit(write_files(game, {"units/slow.lua": "for i = 1, 2e7 do end return {}"}))
    (game / "units/slow.lua").unlink()
    (scratch := tmp_path / "scratch").mkdir()
    process = start("diff", "HEAD", game, env={"TMPDIR": str(scratch)})
    wait_until(lambda: any(scratch.glob("*/*")))
    process.send_signal(signal.SIGTERM)
    process.communicate()
    assert (process.returncode, list(scratch.iterdir())) == (143, [])
