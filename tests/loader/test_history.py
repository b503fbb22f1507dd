"""A revision of a game is all that it reads, or an error. And nothing but a picture is a portrait."""

import json
import os
import re
import shutil
import signal
import sys
from io import BytesIO

import openpyxl
import pytest
import yaml
from PIL import Image

from matchups.site.preview.state import Preview
from support import (
    ROOT,
    contents,
    edit,
    git,
    matchups,
    parsed,
    start,
    text_of,
    wait_until,
    write_files,
    write_game,
)

LOCAL_SUBMODULES = ("-c", "protocol.file.allow=always")
LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 5000\n"
LUA_UNIT = 'return {{ {0} = {{ name = "{0}", objectname = "x", maxdamage = 60, buildcostmetal = 5 }} }}'
LUA_GAME = {
    "modinfo.lua": 'return { name = "Toy", version = "1", modtype = 1 }',
    "units/ant.lua": LUA_UNIT.format("ant"),
    "units/bee.lua": LUA_UNIT.format("bee"),
}
TOUGHER = [("hit_points", 60, 70)]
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


def refusal(*arguments):
    return matchups("diff", *arguments, status=1).output


def add_submodule(folder, source, path):
    git(folder, "init")
    git(folder, *LOCAL_SUBMODULES, "submodule", "add", source, path)


def relink(link, target):
    link.unlink(missing_ok=True)
    link.symlink_to(target)


def workbook(sheet, hidden_row=None):
    book = openpyxl.Workbook()
    for line in sheet.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    if hidden_row:
        book.active.row_dimensions[hidden_row].hidden = True
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
def tougher(tmp_path):
    """A sheet whose Ant has 60 hit points in v1, and 70 in v2."""
    folder = write_files(tmp_path / "game", {"units.csv": SHEET, "game.yaml": "source: units.csv"})
    commit(folder)
    edit(folder / "units.csv", "60", "70")
    commit(folder, "v2")
    return folder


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
    game = write_game(tmp_path / "game")
    more = "{name}: {{name: X, hit_points: 5, cost: {{}}}}"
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
    exif = Image.Exif()
    picture = BytesIO()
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


@pytest.mark.parametrize("data", [".", "units.csv"])
@pytest.mark.parametrize("is_absolute", [False, True])
def test_a_link_leads_where_it_led_then(tmp_path, data, is_absolute):
    files = {"sheets/a.csv": SHEET, "sheets/b.csv": SHEET.replace("60", "70")}
    write_files(tmp_path, files | {"game.yaml": "source: units.csv"})
    write_files(tmp_path, {"upgrades.csv": "name,add.damage\nEdge,1"})
    relink(tmp_path / "units.csv", tmp_path / "sheets/a.csv" if is_absolute else "sheets/a.csv")
    commit(tmp_path)
    relink(tmp_path / "units.csv", "sheets/b.csv")
    assert changed("HEAD", tmp_path / data) == TOUGHER


def test_a_link_to_a_folder_leads_where_it_led_then(tmp_path):
    write_files(tmp_path, {"a/u.csv": SHEET, "b/u.csv": SHEET.replace("60", "70")})
    write_files(tmp_path, {"game.yaml": "source: current/u.csv"})
    relink(tmp_path / "current", "a")
    commit(tmp_path)
    relink(tmp_path / "current", "b")
    assert changed("HEAD", tmp_path) == TOUGHER


def test_a_link_that_git_does_not_track_counts_only_while_it_is_unchanged(tmp_path):
    write_files(tmp_path, {"a.csv": SHEET, "b.csv": SHEET.replace("60", "70")})
    relink(tmp_path / "units.csv", "a.csv")
    commit(write_files(tmp_path / "site", {"game.yaml": "source: ../units.csv"}))
    assert changed("v1", tmp_path / "site") == []
    relink(tmp_path / "units.csv", "b.csv")
    assert "that link has changed since" in refusal("v1", tmp_path / "site")


def test_a_link_that_led_to_itself(tmp_path):
    write_files(tmp_path, {"a.csv": SHEET, "game.yaml": "source: units.csv"})
    relink(tmp_path / "units.csv", "units.csv")
    commit(tmp_path)
    relink(tmp_path / "units.csv", "a.csv")
    assert "leads back to itself" in refusal("v1", tmp_path)


def test_a_file_that_was_deleted_outside_the_repository(tmp_path):
    write_files(tmp_path / "toy", LUA_GAME)
    commit(write_files(tmp_path / "site", {"game.yaml": "source: ../toy"}))
    assert changed("v1", tmp_path / "site") == []
    (tmp_path / "toy/units/bee.lua").unlink()
    assert f"the list of files in {tmp_path / 'toy/units'} has changed" in refusal("v1", tmp_path / "site")


def test_an_old_game_may_be_unpacked_after_the_revision(tmp_path):
    commit(write_files(tmp_path / "site", {"game.yaml": "source: ../toy"}))
    write_files(tmp_path / "toy", LUA_GAME)
    for name in LUA_GAME:
        os.utime(tmp_path / "toy" / name, (10**9, 10**9))
    assert changed("v1", tmp_path / "site") == []


def test_upgrades_beside_a_sheet_outside_the_repository_must_be_unchanged_too(tmp_path):
    write_files(tmp_path, {"units.csv": SHEET, "upgrades.csv": "name,add.damage\nEdge,1"})
    commit(write_files(tmp_path / "site", {"game.yaml": "source: ../units.csv"}))
    edit(tmp_path / "upgrades.csv", "Edge,1", "Edge,2")
    assert "upgrades.csv has changed since" in refusal("v1", tmp_path / "site")


@pytest.mark.parametrize(("path", "is_read"), [("lua-library", False), ("units/pack", True)])
def test_only_a_submodule_that_is_read_must_be_checked_out(tmp_path, path, is_read):
    commit(write_files(tmp_path / "library", {"wasp.lua": LUA_UNIT.format("wasp")}))
    add_submodule(write_files(tmp_path / "toy", LUA_GAME), tmp_path / "library", path)
    commit(tmp_path / "toy")
    git(tmp_path, "clone", "toy", "clone")
    edit(tmp_path / "clone/units/ant.lua", "60", "70")
    if is_read:
        assert "git submodule update --init" in refusal("v1", tmp_path / "clone")
    else:
        assert changed("v1", tmp_path / "clone") == TOUGHER


@pytest.mark.parametrize("data", [".", "mod"])
def test_a_game_in_a_submodule(tmp_path, tougher, data):
    site = write_files(tmp_path / "site", {"game.yaml": "source: mod/units.csv"})
    add_submodule(site, tougher, "mod")
    git(site / "mod", "checkout", "v1")
    commit(site, "first")
    git(site / "mod", "checkout", "v2")
    assert changed("first", site / data) == TOUGHER


def test_a_submodule_that_has_since_been_removed(tmp_path):
    commit(write_files(tmp_path / "pack", {"units.csv": SHEET}))
    site = write_files(tmp_path / "site", {"game.yaml": "source: pack/units.csv"})
    add_submodule(site, tmp_path / "pack", "pack")
    commit(site)
    git(site, "rm", "pack")
    write_files(site, {"game.yaml": "source: units.csv", "units.csv": SHEET.replace("60", "70")})
    assert changed("v1", site) == TOUGHER


def test_a_file_is_read_through_its_filter(tmp_path):
    """The filter stands in for Git LFS: what git stores is not the file."""
    git(tmp_path, "init")
    backwards = f'"{sys.executable}" -c "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()[::-1])"'
    for direction in ("clean", "smudge"):
        git(tmp_path, "config", f"filter.backwards.{direction}", backwards)
    commit(write_files(tmp_path, {".gitattributes": "*.csv filter=backwards", "units.csv": SHEET}))
    assert git(tmp_path, "show", "v1:units.csv").decode() == SHEET[::-1]
    # The revision's own attributes count.
    write_files(tmp_path, {".gitattributes": "", "units.csv": SHEET.replace("60", "70")})
    assert changed("v1", tmp_path / "units.csv") == TOUGHER


@pytest.mark.skipif(not shutil.which("git-lfs"), reason="Git LFS is not installed")
def test_a_workbook_in_lfs_is_downloaded(tmp_path):
    game = write_files(tmp_path / "game", {"units.xlsx": workbook(SHEET)})
    git(game, "init")
    git(game, "lfs", "install", "--local")
    git(game, "lfs", "track", "*.xlsx")
    commit(game)
    commit(write_files(game, {"units.xlsx": workbook(SHEET.replace("60", "70"))}), "v2")
    git(tmp_path, "clone", game.as_uri(), "clone")
    git(tmp_path / "clone", "lfs", "install", "--local")
    git(tmp_path / "clone", "lfs", "pull")
    assert changed("v1", tmp_path / "clone/units.xlsx") == TOUGHER


@pytest.mark.parametrize("name", ["units.xlsx", "units.csv", "toy.sdz", "toy.hpi", "toy.pyromod"])
def test_a_pointer_in_place_of_the_source_is_named_as_one(tmp_path, name):
    write_files(tmp_path, {name: LFS_POINTER})
    assert "is kept in Git LFS" in matchups("check", tmp_path / name, status=1).output


def test_a_pointer_in_place_of_a_portrait_or_in_a_revision_is_named_as_one(game):
    commit(write_files(game, {"units.xlsx": LFS_POINTER, "portraits/tank.png": LFS_POINTER}))
    assert "tank.png is kept in Git LFS" in matchups("check", game, status=1).output
    write_files(game, {"units.xlsx": workbook(SHEET)})
    assert "v1:units.xlsx is kept in Git LFS" in refusal("v1", game / "units.xlsx")


def test_the_users_repository_stays_as_it_is_and_no_hook_runs(tougher):
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        write_files(tougher, {f".git/hooks/{hook}": f"#!/bin/sh\ntouch '{tougher}/ran'\n"})
        (tougher / ".git/hooks" / hook).chmod(0o755)
    git(tougher, "config", "core.splitIndex", "true")
    before = contents(tougher)
    assert changed("v1", tougher) == TOUGHER
    assert contents(tougher) == before


def test_a_signed_commit_with_signatures_shown(tougher):
    head, _, message = git(tougher, "cat-file", "commit", "v1").decode().partition("\n\n")
    signature = "gpgsig -----BEGIN SSH SIGNATURE-----\n AAAA\n -----END SSH SIGNATURE-----"
    write_files(tougher, {"signed": f"{head}\n{signature}\n\n{message}"})
    signed = git(tougher, "hash-object", "-w", "-t", "commit", "signed").decode().strip()
    git(tougher, "config", "log.showSignature", "true")
    assert changed(signed, tougher) == TOUGHER


def test_a_shallow_clone(tmp_path, tougher):
    git(tmp_path, "clone", "--depth=1", tougher.as_uri(), "clone")
    said = refusal("v1", tmp_path / "clone")
    assert "git fetch --unshallow --tags" in said
    assert "fatal:" in said


def test_a_partial_clone_fetches_what_it_lacks_or_says_why_it_cannot(tmp_path, tougher, monkeypatch):
    monkeypatch.delenv("GIT_NO_LAZY_FETCH", raising=False)
    git(tougher, "config", "uploadpack.allowFilter", "true")
    for clone in ("online", "offline"):
        git(tmp_path, "clone", "--filter=blob:none", tougher.as_uri(), clone)
    assert changed("v1", tmp_path / "online") == TOUGHER
    tougher.rename(tmp_path / "gone")
    assert "does not appear to be a git repository" in refusal("v1", tmp_path / "offline")


def test_a_repository_of_another_owner(tmp_path, tougher, monkeypatch):
    shutil.copytree(tougher, tmp_path / "copy")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    said = refusal("v1", tougher)
    assert "safe.directory" in said
    assert "neither" not in said
    assert changed(tmp_path / "copy", tougher) == []


def test_without_git(tougher, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Git is not installed" in refusal("v1", tougher)


def test_a_hook_in_a_linked_worktree(tmp_path):
    main = write_files(tmp_path / "main", {"data/units.csv": SHEET, "data/game.yaml": "source: units.csv"})
    commit(main)
    git(main, "worktree", "add", tmp_path / "linked")
    hook = f"#!/bin/sh\n'{sys.executable}' -m matchups diff HEAD data --json > '{tmp_path}/said'\n"
    write_files(main, {".git/hooks/pre-commit": hook})
    (main / ".git/hooks/pre-commit").chmod(0o755)
    edit(tmp_path / "linked/data/units.csv", "60", "70")
    git(tmp_path / "linked", "commit", "-am", "Tougher")
    (change,) = json.loads((tmp_path / "said").read_text())["figures"]
    assert (change["old"], change["new"]) == (60, 70)
    assert b"Ant,70" in git(tmp_path / "linked", "show", "HEAD:data/units.csv")


def test_a_folder_with_the_name_of_a_tag(tmp_path, tougher, monkeypatch):
    monkeypatch.chdir(tougher)
    write_files(tougher, {"v1/readme.md": "This is no game."})
    assert changed("v1", ".") == TOUGHER
    write_files(tougher, {"v1/units.csv": SHEET.replace("60", "50"), "v1/game.yaml": "source: units.csv"})
    assert 'Write "v1:" for the revision, or "./v1"' in refusal("v1", ".")
    assert changed("v1:", ".") == TOUGHER
    assert changed("./v1", ".") == [("hit_points", 50, 70)]

    monkeypatch.chdir(tmp_path)
    write_files(tougher, {"game.yaml": "source: units.csv\nkeep: [v1]"})
    assert "is both a git revision and" in matchups("build", tougher, "-o", "site", status=1).output
    write_files(tougher, {"game.yaml": 'source: units.csv\nkeep: ["v1:"]'})
    matchups("build", tougher, "-o", "site")
    assert '"label":"v1"' in (tmp_path / "site/index.html").read_text(encoding="utf-8")


def test_keep_does_not_take_a_folder_in_the_current_one_for_its_tag(tmp_path, tougher, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"v1/game.yaml": "this is: broken"}))
    write_files(tougher, {"game.yaml": "source: units.csv\nkeep: [v1]"})
    matchups("build", tougher, "-o", "site")
    assert '"label":"v1"' in (tmp_path / "site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("folder", "written"), [("${{ x }}", "${{ '$' }}{{ x }}"), ("-mod", "./-mod"), ("a: #b", "a: #b")]
)
def test_the_workflow_checks_out_the_whole_game_and_names_its_folder_as_text(tmp_path, folder, written):
    git(tmp_path, "init")
    matchups("init", write_game(tmp_path / folder), "--workflow")
    workflow = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text(encoding="utf-8"))
    assert workflow["env"]["DATA"] == written
    checkout = workflow["jobs"]["build"]["steps"][0]
    assert checkout["with"] == {"fetch-depth": 0, "lfs": True, "submodules": "recursive"}


def with_column(heading, ant, bee):
    return "".join(f"{line},{cell}\n" for line, cell in zip(SHEET.split(), (heading, ant, bee), strict=True))


@pytest.mark.parametrize("old", ["v1", "../copy", "../copy/units.csv"])
def test_todays_answers_serve_the_old_sheet(tmp_path, old, monkeypatch):
    sheet = SHEET.replace("damage", "oomph")
    files = {"units.csv": sheet, "game.yaml": "source: units.csv"}
    write_files(tmp_path / "copy", files)
    commit(write_files(tmp_path / "game", files))
    monkeypatch.chdir(tmp_path / "game")
    answers = f"source: units.csv\ncolumns: {{oomph: damage, added later: null}}\nkeep: [{old}]"
    write_files(tmp_path / "game", {"units.csv": sheet.replace("60", "70"), "game.yaml": answers})
    assert changed(old, ".") == TOUGHER
    patch = write_files(tmp_path / "game/patch", {"game.yaml": "extends: .."})
    assert changed("../copy", patch) == TOUGHER
    matchups("build", ".", "--since", old, "-o", tmp_path / "site")
    assert "60 → 70" in text_of(parsed(tmp_path / "site/unit/ant.html"))


def test_todays_answer_about_hidden_rows_serves_the_old_workbook(tmp_path):
    book = workbook(f"{SHEET}Secret,9,5,1,1,9", hidden_row=4)
    commit(write_files(tmp_path, {"units.xlsx": book, "game.yaml": "source: units.xlsx"}))
    write_files(tmp_path, {"game.yaml": "source: units.xlsx\nhidden_rows: false"})
    assert "No stat changed" in matchups("diff", "v1", tmp_path).output


@pytest.mark.parametrize("then", ["{}", "{reload: reload}"])
def test_a_column_keeps_the_measure_that_it_had(tmp_path, then):
    commit(write_files(tmp_path, {"units.csv": SHEET, "game.yaml": f"source: units.csv\ncolumns: {then}"}))
    in_milliseconds = "source: units.csv\ncolumns: {reload: {scale: 0.001}}"
    write_files(tmp_path, {"units.csv": SHEET.replace(",5,1,", ",5,1000,"), "game.yaml": in_milliseconds})
    assert changed("v1", tmp_path) == []


def test_a_column_that_held_a_stat_then_still_does_in_that_revision(tmp_path):
    sheet = with_column("buffed", 70, 30)
    then = "source: units.csv\ncolumns: {hp: hit_points, buffed: null}"
    commit(write_files(tmp_path, {"units.csv": sheet, "game.yaml": then}))
    write_files(tmp_path, {"game.yaml": "source: units.csv\ncolumns: {hp: null, buffed: hit_points}"})
    assert changed("v1", tmp_path)[0] == TOUGHER[0]


def test_a_stat_that_has_moved_to_a_new_column(tmp_path):
    commit(write_files(tmp_path, {"units.csv": SHEET, "game.yaml": "source: units.csv"}))
    today = "source: units.csv\ncolumns: {hp: null, buffed: hit_points}"
    write_files(tmp_path, {"units.csv": with_column("buffed", 70, 30), "game.yaml": today})
    assert changed("v1", tmp_path)[0] == TOUGHER[0]


def test_a_preview_reads_a_kept_revision_again_when_the_answers_change(tmp_path):
    sheet = with_column("Sight", 98765, 1)
    commit(write_files(tmp_path, {"units.csv": sheet, "game.yaml": "source: units.csv"}))
    write_files(tmp_path, {"units.csv": SHEET, "game.yaml": "source: units.csv\nkeep: [v1]"})
    preview = Preview(tmp_path, print)
    preview.reload()
    assert b"98,765" in preview.file("changes.html")
    edit(tmp_path / "game.yaml", "keep", "columns: {Sight: null}\nkeep")
    preview.reload()
    assert b"98,765" not in preview.file("changes.html")


@pytest.mark.parametrize(
    ("heading", "then"), [("Description", "{}"), ("Plans", "{Plans: description}"), ("Plans", "{}")]
)
def test_a_column_that_is_left_out_today_is_left_out_of_the_old_sheet(tmp_path, heading, then):
    files = {
        "units.csv": with_column(heading, "SECRET", "ok"),
        "game.yaml": f"source: units.csv\ncolumns: {then}",
    }
    game = write_files(tmp_path / "game", files)
    commit(game)
    today = f"source: units.csv\ncolumns: {{{heading}: null}}\nkeep: [v1]"
    write_files(game, {"units.csv": SHEET.replace("60", "70"), "game.yaml": today})
    assert "SECRET" not in matchups("diff", "v1", game, "--json").output
    matchups("build", game, "--since", "v1", "-o", tmp_path / "site")
    assert [name for name, content in contents(tmp_path / "site").items() if b"SECRET" in content] == []
