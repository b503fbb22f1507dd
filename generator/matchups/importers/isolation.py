"""Runs the reading of a stranger's file in a process of its own, where a crash or a hog becomes a message."""

import gc
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import psutil

from matchups.decoding import printable
from matchups.errors import MatchupsError

MOST_MEMORY = 2**30
MOST_SECONDS = 120
_WATCH_SECONDS = 0.1
_JQ_OUT_OF_MEMORY = "jq: error: cannot allocate memory"
_NOW_READING = "@"
"""Starts a line on the worker's standard error that names the file which it has turned to."""
_Result = TypeVar("_Result")


class _Finished(NamedTuple):
    status: int
    output: bytes
    errors: bytes
    outgrew_memory: bool


def isolated(
    shown: str, function: Callable[..., _Result], *arguments: Any, most_seconds: float | None = None
) -> _Result:
    """Calls the function in a worker process, within the limits of time and memory, and returns its result.

    `shown` names the file in a message, unless the function has since told `now_reading` of another.
    """
    seconds = most_seconds or MOST_SECONDS
    try:
        done = _run_worker(pickle.dumps((function, arguments)), seconds)
    except subprocess.TimeoutExpired:
        raise MatchupsError(
            f"{shown} takes over {seconds} s to read. Look for something endless in it."
        ) from None
    error_lines = done.errors.decode(errors="replace").splitlines()
    for line in error_lines:
        if line.startswith(_NOW_READING):
            shown = line.removeprefix(_NOW_READING)
    if done.outgrew_memory or _JQ_OUT_OF_MEMORY in error_lines:
        raise _too_much_memory(shown)
    if done.status:
        has_last_words = error_lines and not error_lines[-1].startswith(_NOW_READING)
        cause = f" ({printable(error_lines[-1])})" if has_last_words else ""
        raise MatchupsError(f"{shown}: reading it crashed{cause}. Fix it, or use another version.")
    result = pickle.loads(done.output)
    if isinstance(result, MemoryError):
        raise _too_much_memory(shown)
    if isinstance(result, MatchupsError | OSError):
        raise result
    return result  # type: ignore[no-any-return]


def _too_much_memory(shown: str) -> MatchupsError:
    return MatchupsError(
        f"{shown} needs over {MOST_MEMORY // 2**20:,} MB to read. Look for something endless in it."
    )


def _run_worker(task: bytes, seconds: float) -> _Finished:
    command = [sys.executable, "-P", "-m", "matchups.importers.isolation"]
    pipe = subprocess.PIPE
    has_ended = threading.Event()
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as worker,
        ThreadPoolExecutor(1) as pool,
    ):
        outgrew_memory = pool.submit(_end_if_too_large, worker, has_ended)
        try:
            output, errors = worker.communicate(task, timeout=seconds)
        finally:
            has_ended.set()
            worker.kill()
        return _Finished(worker.returncode, output, errors, outgrew_memory.result())


def _end_if_too_large(worker: "subprocess.Popen[bytes]", has_ended: threading.Event) -> bool:
    """Only Linux refuses a process more memory, so elsewhere we watch. Gives whether it was ended."""
    with suppress(psutil.Error):
        while not has_ended.wait(_WATCH_SECONDS):
            process = psutil.Process(worker.pid)
            # In a virtual environment on Windows, the process that we start only launches the real one.
            if sum(member.memory_info().rss for member in (process, *process.children())) > MOST_MEMORY:
                worker.kill()
                return True
    return False


def outlast_interrupts() -> None:
    """Makes a worker ignore Ctrl-C and requests to stop, so that it gets to remove its temporary files."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)


def now_reading(shown: str) -> None:
    """In a worker, tells the main process which file to blame for a crash. Elsewhere it does nothing."""
    if sys.argv[0].endswith("isolation.py"):
        sys.stderr.buffer.write(f"{_NOW_READING}{shown}\n".encode(errors="replace"))
        sys.stderr.buffer.flush()


def _serve() -> None:
    """The worker's side: reads a call from standard input, and writes its result or error to the output."""
    gc.disable()
    function, arguments = pickle.load(sys.stdin.buffer)
    # Windows and macOS have no such limit, and there `_end_if_too_large` must do.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        result = function(*arguments)
    except (MatchupsError, OSError) as error:
        result = error
    except MemoryError:
        result = MemoryError()
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
