"""A build is repeatable, touches little, and never loses the last site."""

import os
import re
import signal
import subprocess
import sys
import time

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
    assert f": 9 units, {pages} pages, " in output


def test_a_rebuild_equals_a_clean_build_and_keeps_what_it_can(game, site):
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


def test_the_folder_and_the_users_files_are_never_touched(game, site):
    write_files(site, {"mine/letter.txt": "Dear", "unit/mine.txt": "x"})
    (site / "mine").chmod(0o700)
    theirs = [site / "mine", site / "mine/letter.txt", site / "unit/mine.txt"]

    def state(paths):
        return [(s.st_ino, s.st_mode, s.st_mtime_ns, s.st_ctime_ns) for s in map(os.stat, paths)]

    everything = [site, *site.rglob("*")]
    before, their_state, folder = state(everything), state(theirs), site.stat().st_ino
    matchups("build", game, "-o", site)
    assert state(everything) == before
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 201")
    matchups("build", game, "-o", site)
    assert (state(theirs), site.stat().st_ino) == (their_state, folder)


def test_files_saved_during_a_build_survive(game, site):
    enlarge(game)
    process, saved = start("build", game, "-o", site), []
    while process.poll() is None:
        saved.append(site / "unit" / f"{len(saved)}.txt")
        saved[-1].write_text("mine")
        time.sleep(0.005)
    finish(process)
    assert len(saved) > 10
    assert [path for path in saved if not path.exists()] == []


def test_a_kill_between_any_two_moves_leaves_working_pages(game, site, tmp_path, monkeypatch):
    edit(game / "units/all.yaml", "scout:", "rover:")
    matchups("build", game, "-o", tmp_path / "clean")
    old, new, moments, replace = contents(site), contents(tmp_path / "clean"), [], os.replace

    def watched(source, target):
        replace(source, target)
        moments.append(contents(site))

    with monkeypatch.context() as patched:
        patched.setattr(os, "replace", watched)
        matchups("build", game, "-o", site)
    assert len(moments) > 10
    for files in moments:
        for name, content in files.items():
            assert name == ".matchups-site" or content in (old.get(name), new.get(name))
            for needed in re.findall(
                rb'"roster":"(.*?)"|(?:href|src)="(?:\.\./)*((?:assets|unit)/[\w./-]+)', content
            ):
                assert name not in old or b"".join(needed).decode() in files, name
    for number, files in enumerate(moments[::6]):
        killed = write_files(tmp_path / f"killed{number}", files)
        matchups("build", game, "-o", killed)
        assert contents(killed) == new


@posix_only
def test_links_are_neither_followed_nor_replaced(game, site, tmp_path):
    write_files(tmp_path, {"outside.txt": "mine"})
    with (site / ".matchups-site").open("a") as listing:
        listing.write(f"../outside.txt\n{tmp_path / 'outside.txt'}\n")
    matchups("build", game, "-o", site)
    assert (tmp_path / "outside.txt").read_text() == "mine"

    (site / "unit").symlink_to((site / "unit").rename(tmp_path / "elsewhere"))
    edit(game / "game.yaml", "Test", "Changed")
    before = contents(tmp_path)
    assert f"{site / 'unit'} is not from a build" in matchups("build", game, "-o", site, status=1).output
    assert contents(tmp_path) == before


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
        while b"%" not in shown:
            more = os.read(screen, 4096)
            assert more
            shown += more
    os.close(screen)
    assert b"Working out pairs" in shown
