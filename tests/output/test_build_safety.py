"""A build is repeatable, touches little, and never loses the last site."""

import os
import signal
import subprocess
import sys

import pytest

from support import contents, edit, finish, matchups, start, wait_until, write_files

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or terminals")


@pytest.fixture
def site(game):
    matchups("build", game, "-o", game.parent / "site")
    return game.parent / "site"


def enlarge(game):
    """So that a build lasts long enough to be disturbed."""
    units = (
        f"u{n}: {{name: U{n}, hit_points: {n + 50}, cost: {{metal: 1}}, weapons: [gun]}}\n" for n in range(60)
    )
    write_files(game, {"units/more.yaml": "".join(units)})


def beside(site):
    return sorted(path.name for path in site.parent.iterdir())


def test_the_same_bytes_whatever_the_circumstances(tmp_path):
    game, site = tmp_path / "game", tmp_path / "site"
    matchups("init", game)
    edit(game / "game.yaml", "# url:", "url:")
    edit(game / "weapons/weapons.yaml", "damage: 60", "damage: 60\n  command: true")
    matchups("build", game, "-o", site)
    moved = game.rename(tmp_path / "ein Ordner ü")
    env = {"PYTHONHASHSEED": "99", "TZ": "Pacific/Fiji", "LC_ALL": "C", "PYTHONUTF8": "0"}
    output = finish(start("build", moved, "-o", tmp_path / "other", "--jobs", "3", env=env))
    assert contents(tmp_path / "other") == contents(site)
    assert "\r" not in output, "a pipe gets no progress bar"
    pages = sum(name.endswith(".html") for name in contents(site))
    assert f": 8 units, {pages} pages, " in output


@pytest.mark.parametrize("way", ["exchange", "two renames", "in place"])
def test_a_rebuild_equals_a_clean_build_and_keeps_what_it_can(game, site, monkeypatch, way):
    if way == "two renames":
        monkeypatch.setattr("matchups.output.swap._exchange", lambda *_: False)
    if way == "in place":
        monkeypatch.chdir(site)
    write_files(
        game, {"units/more.yaml": "gone: {name: Gone, hit_points: 5, cost: {metal: 1}, weapons: [gun]}"}
    )
    matchups("build", game, "-o", site)
    theirs = {"CNAME": b"example.org", ".git/HEAD": b"ref", "unit/mine.txt": b"mine"}
    write_files(site, theirs)
    (site / ".git/refs").mkdir()
    before = {name: (data, (site / name).stat().st_mtime_ns) for name, data in contents(site).items()}

    (game / "units/more.yaml").unlink()
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 201")
    matchups("build", game, "-o", site)
    matchups("build", game, "-o", site.parent / "clean")
    after = contents(site)
    assert after == contents(site.parent / "clean") | theirs
    assert (site / ".git/refs").is_dir()
    assert not (site / "pair/gone").exists()
    same = [name for name in after if name in before and before[name][0] == after[name]]
    assert "pair/scout/scout.html" in same
    assert [name for name in same if (site / name).stat().st_mtime_ns != before[name][1]] == []
    assert beside(site) == ["clean", "game", "site"]
    assert "0 files changed" in matchups("build", game, "-o", site).output


def test_new_figures_get_new_addresses(game, site):
    before = contents(site / "data")
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 50")
    matchups("build", game, "-o", site)
    assert before.keys().isdisjoint(contents(site / "data"))


def test_folders_that_are_not_ours_are_refused(game, site, tmp_path):
    write_files(tmp_path, {"mine/letter.txt": "Dear", "file": "x"})
    before = contents(tmp_path)
    for folder, message in [
        (tmp_path / "mine", "no build made it"),
        (tmp_path / "file", "is a file"),
        *((folder, "would mix the site with its source") for folder in (game, tmp_path, game / "units/site")),
    ]:
        assert message in matchups("build", game, "-o", folder, status=1).output
    assert contents(tmp_path) == before


def test_a_users_file_is_never_overwritten(game, site):
    write_files(site, {"notes.html": "mine"})
    write_files(game, {"pages/notes.md": "# Notes"})
    assert "is not from a build" in matchups("build", game, "-o", site, status=1).output
    assert (site / "notes.html").read_text() == "mine"


@pytest.mark.parametrize("files", [{"units/all.yaml": "a: ["}, {"templates/unit.html": "{{ nothing }}"}])
def test_a_mistake_leaves_the_last_site(game, site, files):
    before = contents(site)
    write_files(game, files)
    assert ":1: error: " in finish(start("build", game, "-o", site, "--jobs", "2"), status=1)
    assert (contents(site), beside(site)) == (before, ["game", "site"])


@posix_only
def test_a_full_disk_leaves_the_last_site(game, site):
    import resource

    before = contents(site)
    edit(game / "game.yaml", "Test", "Changed")
    limited = start(
        "build", game, "-o", site, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert "Check the free space" in finish(limited, status=1)
    assert (contents(site), beside(site)) == (before, ["game", "site"])


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_stopped_build_leaves_the_last_site_and_the_next_cleans_up(game, site, name):
    before = contents(site)
    enlarge(game)
    process = start("build", game, "-o", site, "--jobs", "2", start_new_session=True)
    wait_until(lambda: any(site.parent.glob(".site.*new*/unit/*")))
    # Ctrl-C reaches every process. A kill reaches one, and the pipes close only when its helper has gone too.
    (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
    finish(process, status=1 if name == "SIGINT" else -9)
    assert contents(site) == before
    (game / "units/more.yaml").unlink()
    matchups("build", game, "-o", site)
    assert (contents(site), beside(site)) == (before, ["game", "site"])


def test_a_swap_cut_in_half_is_undone(game, site):
    write_files(site, {"CNAME": "example.org"})
    site.rename(site.parent / ".site.matchups-old")
    matchups("build", game, "-o", site)
    assert ((site / "CNAME").read_text(), beside(site)) == ("example.org", ["game", "site"])


def test_two_builds_do_not_mix(game, site, tmp_path):
    small = contents(site)
    large = write_files(tmp_path / "large", {"game.yaml": "extends: ../game"})
    enlarge(large)
    first = start("build", large, "-o", site)
    wait_until(lambda: any(tmp_path.glob(".site.*new*/*")))
    matchups("build", game, "-o", site)
    finish(first)
    assert contents(site) == small


@posix_only
def test_a_terminal_sees_progress(game, tmp_path):
    enlarge(game)
    screen, terminal = os.openpty()
    with start("build", game, "-o", tmp_path / "site", stderr=terminal, stdout=subprocess.DEVNULL):
        # Or a build that fails would leave the read below waiting for ever.
        os.close(terminal)
        shown = b""
        while b"100%" not in shown:
            more = os.read(screen, 4096)
            assert more
            shown += more
    os.close(screen)
    assert b"Building" in shown
