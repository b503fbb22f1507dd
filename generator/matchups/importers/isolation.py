"""Runs the reading of a stranger's file in a process of its own, where a crash or a hog becomes a message."""

import gc
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from matchups.errors import MatchupsError

MOST_MEMORY = 2**30
MOST_SECONDS = 120
_Result = TypeVar("_Result")


def isolated(shown: str, function: Callable[..., _Result], *arguments: Any) -> _Result:
    """`shown` names the file in a message, unless the function has since told `now_reading` of another."""
    command = [sys.executable, "-P", "-m", "matchups.importers.isolation"]
    try:
        done = subprocess.run(
            command,
            input=pickle.dumps((function, arguments)),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise MatchupsError(
            f"{shown} takes over {MOST_SECONDS} s to read. Look for something endless in it."
        ) from None
    said = done.stderr.decode(errors="replace").splitlines()
    shown = next((line[1:] for line in reversed(said) if line.startswith("@")), shown)
    if done.returncode:
        cause = "".join(f" ({line})" for line in said[-1:] if not line.startswith("@"))
        raise MatchupsError(f"{shown}: reading it crashed{cause}. Mend it, or use another version.")
    result = pickle.loads(done.stdout)
    if isinstance(result, MemoryError):
        raise MatchupsError(
            f"{shown} needs over {MOST_MEMORY // 2**20:,} MB to read. Look for something endless in it."
        )
    if isinstance(result, MatchupsError | OSError):
        raise result
    return result  # type: ignore[no-any-return]


def outlast_interrupts() -> None:
    """For a worker that must get to removing its temporary files."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)


def now_reading(shown: str) -> None:
    if sys.argv[0].endswith("isolation.py"):
        sys.stderr.buffer.write(f"@{shown}\n".encode(errors="replace"))
        sys.stderr.buffer.flush()


def _serve() -> None:
    gc.disable()
    function, arguments = pickle.load(sys.stdin.buffer)
    # Windows and macOS have no such limit, and there the readers' own limits must do.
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
