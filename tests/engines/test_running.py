"""The runner, against a small program that stands in for an engine."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from matchups.engines.process import without_network
from matchups.engines.running import play
from matchups.engines.staging import Ending, Engine, EngineError, Launch, Reported, Staged
from support import write_files

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or subprocess.run(["unshare", "--user", "--net", "true"]).returncode != 0,
    reason="the stand-in needs Linux and a user namespace",
)

# Each argument is a fight, such as "crash:3". Like a real engine, it never ends by itself.
PROGRAM = r"""
echo "Loading"
place=0
for fight in "$@"; do
  case $fight in
    crash:*) printf 'Error: out of \033[2Jcheese\nGoodbye\nresult %s 12' $place; exit 3 ;;
    hang:*) while true; do echo "Still here"; sleep 0.05; done ;;
    silent:*) sleep 600 ;;
    lua:*) echo "Lua failed" ;;
    network:*) echo "result $place $(grep -c : /proc/net/dev)" ;;
    user:*) echo "result $place $(id -u)" ;;
    *) echo "result $place ${fight#*:}" ;;
  esac
  place=$((place + 1))
done
sleep 600 &
wait
"""


class StandIn(Engine):
    """It reports the count of the left army as its survivors."""

    name = "Stand-in 1"
    patience = 60

    def __init__(self):
        self.launches = []

    def why_not(self, fight):
        return "land against sea" if "beached" in fight.left else ""

    def setting_of(self, fight):
        return "ship" in fight.left

    def prepare(self, folder, fights):
        assert not any(folder.iterdir())
        (folder / "engine.sh").write_text(PROGRAM)
        squads = [squad for fight in fights for squad in fight.left.items()]
        self.launches.append([count for _, count in squads])
        return Launch(
            ["sh", "engine.sh", *(f"{name}:{count}" for name, count in squads)], {"PATH": os.defpath}
        )

    def read(self, line):
        if line == "Lua failed":
            raise EngineError("Its Lua failed.")
        if not line.startswith("result"):
            return None
        _, place, count = line.split()
        return Reported(int(place), Ending(1, 0, int(count), 0, None, None))


def fights(*names):
    return [Staged({name: place}, {"target": 1}) for place, name in enumerate(names)]


def results(reports):
    found = [(place, getattr(result, "left_survivors", result)) for place, result in reports]
    assert len(found) == len(dict(found))
    return dict(found)


def processes_in(folder):
    return [one for one in psutil.process_iter(["cwd"]) if (one.info["cwd"] or "").startswith(str(folder))]


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """The folder for launches. Every test must leave it empty, with no process at work in it."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []
    for process in processes_in(folder):
        # One that was killed may take a moment to go.
        process.wait(10)


def test_each_result_has_the_place_of_its_fight_and_a_handful_share_one_launch_for_each_setting():
    engine = StandIn()
    found = results(play(engine, fights("tank", "ship", "beached", "tank", "ship"), processes=8))
    assert found == {0: 0, 1: 1, 2: "land against sea", 3: 3, 4: 4}
    assert engine.launches == [[0, 3], [1, 4]]


def test_processes_are_dealt_their_fights_in_turn():
    engine = StandIn()
    assert results(play(engine, fights(*["tank"] * 100), processes=2)) == {n: n for n in range(100)}
    assert sorted(engine.launches) == [list(range(0, 100, 2)), list(range(1, 100, 2))]


def test_an_early_fight_at_sea_does_not_wait_for_every_fight_on_land():
    engine = StandIn()
    places = [place for place, _ in play(engine, fights("tank", "ship", *["tank"] * 799), processes=1)]
    assert places.index(1) == 400


def test_the_engine_has_only_a_loopback_device_and_is_not_root():
    found = results(play(StandIn(), fights("network", "user"), processes=1))
    assert found[0] == 1
    assert found[1] != 0


def test_no_engine_runs_where_the_network_cannot_be_taken_away(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match="Install util-linux"):
        without_network()
    write_files(tmp_path, {"unshare": "#!/bin/sh\necho 'Operation not permitted' >&2\nexit 1"})
    (tmp_path / "unshare").chmod(0o755)
    engine = StandIn()
    with pytest.raises(EngineError, match=r"not allow that \(Operation not permitted\). Allow unprivileged"):
        list(play(engine, fights("tank"), processes=1))
    assert engine.launches == []


@pytest.mark.parametrize("bad", [0, 1, 20, 39])
def test_a_fight_that_crashes_the_engine_gets_a_sentence_and_the_others_are_played(bad):
    names = ["crash" if place == bad else "tank" for place in range(40)]
    expected = {place: place for place in range(40)}
    expected[bad] = "Stand-in 1 crashed or stopped early, with exit status 3"
    assert results(play(StandIn(), fights(*names), processes=1)) == expected


def test_a_fight_that_breaks_the_lua_gets_a_sentence():
    assert results(play(StandIn(), fights("tank", "lua"), processes=1)) == {0: 0, 1: "Its Lua failed"}


def test_an_engine_that_never_gives_a_result_is_an_error_with_its_telling_lines():
    engine = StandIn()
    with pytest.raises(EngineError) as raised:
        list(play(engine, fights(*["crash"] * 30), processes=1))
    assert str(raised.value).splitlines() == [
        "Stand-in 1 crashed or stopped early, with exit status 3.",
        "From its log:",
        r"  Error: out of \x1b[2Jcheese",
        "Check that the game starts and plays in this engine, or name another with --engine.",
    ]
    assert len(engine.launches) == 2


def test_an_engine_that_stops_working_is_an_error_after_its_results_and_no_fight_is_blamed():
    reports = []
    with pytest.raises(EngineError, match="crashed"):
        reports.extend(play(StandIn(), fights("tank", "tank", *["crash"] * 30), processes=1))
    assert results(reports) == {0: 0, 1: 1}


def test_an_engine_that_talks_but_gives_no_result_has_hung():
    engine = StandIn()
    engine.patience = 0.3
    with pytest.raises(EngineError, match=r"Stand-in 1 hung: it gave no result for 0\.3 seconds"):
        list(play(engine, fights("hang"), processes=1))


def test_a_result_comes_at_once_and_closing_the_generator_ends_the_engine(temporary):
    reports = play(StandIn(), fights("tank", "hang"), processes=1)
    assert next(reports).place == 0
    assert processes_in(temporary)
    reports.close()


CALLER = """
import runpy, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
test = runpy.run_path(sys.argv[1])
reports = test["play"](test["StandIn"](), test["fights"]("tank", "silent"), 1)
print(next(reports).place, flush=True)
time.sleep(600) if sys.argv[2] == "busy" else next(reports)
"""


@pytest.mark.parametrize(("number", "state"), [(signal.SIGINT, "waiting"), (signal.SIGTERM, "busy")])
def test_a_signal_leaves_nothing_behind(temporary, number, state):
    paths = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    environment = os.environ | {"TMPDIR": str(temporary), "PYTHONPATH": paths}
    command = [sys.executable, "-c", CALLER, __file__, state]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as caller:
        assert caller.stdout.readline() == "0\n"
        assert processes_in(temporary)
        caller.send_signal(number)
        assert caller.wait(30) != 0
