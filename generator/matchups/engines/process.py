"""Runs one launch of an engine, with no network, and turns a crash or a hang into a message."""

import re
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import psutil

from matchups.decoding import printable
from matchups.engines.staging import Engine, EngineError, Launch, Reported, Staged

_WATCH_SECONDS = 0.05
_SUSPEND_SECONDS = 2
_AT_REST = (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE)
_LINES_SHOWN = 6
_LONGEST_LINE_SHOWN = 300
_TELLING = re.compile(r"(?i)error|fatal|fail|fault|exception|abort|assert")


def without_network() -> list[str]:
    """What to put before a command so that it has no network. Raises EngineError if Linux refuses that."""
    if sys.platform != "linux":
        return []
    refusal = "Matchups runs an engine only with no network, and"
    unshare = shutil.which("unshare")
    if not unshare:
        raise EngineError(f"{refusal} needs the program 'unshare' for that. Install util-linux.")
    # A user namespace needs no root. In one that maps no user even root is nobody, as 0 A.D. demands.
    prefix = [unshare, "--user", "--net", "--"]
    trial = subprocess.run([*prefix, unshare, "--version"], capture_output=True, text=True, errors="replace")
    if trial.returncode:
        raise EngineError(
            f"{refusal} this system does not allow that ({printable(trial.stderr.strip())}). Allow "
            "unprivileged user namespaces, so that 'unshare --user --net true' works, or use another machine."
        )
    return prefix


class _Log:
    """The end of an engine's output."""

    def __init__(self) -> None:
        self._last: deque[str] = deque(maxlen=_LINES_SHOWN)
        self._telling: deque[str] = deque(maxlen=_LINES_SHOWN)

    def add(self, line: str) -> None:
        if line.strip():
            self._last.append(line)
        if _TELLING.search(line):
            self._telling.append(line)

    def after(self, message: str) -> str:
        """The message, and then the last lines that speak of a fault, or else the very last."""
        lines = [f"  {printable(line[:_LONGEST_LINE_SHOWN])}" for line in self._telling or self._last]
        return "\n".join([message, "From its log:", *lines]) if lines else message


class EngineProcess:
    """One launch. The first line of its error is a sentence that can stand alone."""

    def __init__(self, engine: Engine, prefix: Sequence[str], stopping: threading.Event) -> None:
        self._engine = engine
        self._prefix = prefix
        self._stopping = stopping
        self._log = _Log()
        self._last_result_time = monotonic()
        self._has_hung = False

    def play(self, fights: Sequence[Staged], report: Callable[[Reported], None]) -> None:
        """Reports each fight once, or raises EngineError. It leaves no process and no folder behind."""
        with TemporaryDirectory(prefix="matchups-engine-", ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            launch = self._engine.prepare(folder, fights)
            is_over = threading.Event()
            with self._start(launch, folder) as process:
                watcher = threading.Thread(target=self._watch, args=(process, is_over), daemon=True)
                watcher.start()
                try:
                    self._listen(process, set(range(len(fights))), report)
                except EngineError as error:
                    raise EngineError(self._log.after(str(error))) from None
                finally:
                    is_over.set()
                    watcher.join()

    def _start(self, launch: Launch, folder: Path) -> "subprocess.Popen[str]":
        self._last_result_time = monotonic()
        try:
            return subprocess.Popen(
                [*self._prefix, *launch.command],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=folder,
                env=launch.environment,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise EngineError(f"{self._engine.name} cannot be started ({error}). Install it again.") from None

    def _listen(
        self, process: "subprocess.Popen[str]", awaited: set[int], report: Callable[[Reported], None]
    ) -> None:
        assert process.stdout
        for line in process.stdout:
            reported = self._read(line)
            if reported and reported.place in awaited:
                self._last_result_time = monotonic()
                awaited.remove(reported.place)
                report(reported)
            if not awaited:
                return
        name = self._engine.name
        status = process.wait()
        if self._has_hung:
            raise EngineError(f"{name} hung: it gave no result for {self._engine.patience:g} seconds.")
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        raise EngineError(f"{name} crashed or stopped early, with {cause}.")

    def _read(self, line: str) -> Reported | None:
        # A line with no end was cut short by a crash, and so might be a number in it.
        reported = self._engine.read(line.removesuffix("\n")) if line.endswith("\n") else None
        if not reported:
            self._log.add(line.rstrip())
        return reported

    def _watch(self, process: "subprocess.Popen[str]", is_over: threading.Event) -> None:
        """Ends the engine once its launch is over, the run is stopped, or it hangs."""
        while not (is_over.wait(_WATCH_SECONDS) or self._stopping.is_set()):
            if monotonic() - self._last_result_time > self._engine.patience:
                self._has_hung = True
                break
        with suppress(psutil.NoSuchProcess):
            if process.returncode is None:
                _kill(psutil.Process(process.pid))


def _kill(process: psutil.Process) -> None:
    """Ends the process and all that it started, as the program may be a script that starts the engine."""
    with suppress(psutil.Error):
        # Once it is suspended, it cannot start a child that would be missed.
        process.suspend()
        deadline = monotonic() + _SUSPEND_SECONDS
        while process.status() not in _AT_REST and monotonic() < deadline:
            sleep(0.001)
        for child in process.children():
            _kill(child)
    with suppress(psutil.Error):
        process.kill()
