"""Makes and writes each unit's files, in this process or spread over several."""

import copyreg
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

from matchups.changes.report import Section
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.output.stage import Stage, Written
from matchups.pages.site import Site, UnitShare

Job = tuple[str, frozenset[str]]
"""A unit's id, and those with which it has a pair page."""
Result = tuple[list[Written], UnitShare]

# Below this, starting a worker takes longer than the work it would do.
_FEWEST_UNITS = 120
_UNITS_PER_WORKER = 200
_MOST_WORKERS = 6
_JOBS_PER_HELPER = 4
_MOST_TAKEN = 64


def usual_workers(units: int) -> int:
    """Each worker takes memory, so a machine with many cores uses them only on a large game."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return 1 if units < _FEWEST_UNITS else min(cores, 1 + max(1, units // _UNITS_PER_WORKER), _MOST_WORKERS)


def _do(site: Site, stage: Stage, job: Job) -> Result:
    files, share = site.unit_files(site.game.roster.units[job[0]], job[1])
    return [stage.write(path, content) for path, content in files.items()], share


@contextmanager
def results(site: Site, stage: Stage, jobs: list[Job], workers: int) -> Iterator[Iterator[Result]]:
    """In the order of the jobs. Helpers begin at once, so the caller can do other work before reading."""
    if workers == 1:
        yield (_do(site, stage, job) for job in jobs)
        return
    # Spawned, as on Windows, so that every system runs the same way.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers - 1, context, _start_helper, (site.game, site.changes, stage))
    waiting = deque(jobs)
    taken: deque[Future[Result]] = deque()

    def feed_helpers() -> None:
        for _ in range(_JOBS_PER_HELPER * (workers - 1) - sum(not job.done() for job in taken)):
            if waiting:
                with _interrupts_held():
                    taken.append(pool.submit(_help, waiting.popleft()))

    def in_order() -> Iterator[Result]:
        while taken:
            feed_helpers()
            if taken[0].done() or not waiting or len(taken) > _MOST_TAKEN:
                yield taken.popleft().result()
            else:
                # This process works too, while it would otherwise wait.
                taken.append(Future())
                taken[-1].set_result(_do(site, stage, waiting.popleft()))

    try:
        feed_helpers()
        yield in_order()
    except BrokenProcessPool:
        raise MatchupsError("A worker was stopped, perhaps for lack of memory. Try --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Helpers that start meanwhile inherit the hold, so Ctrl-C cannot make them print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_helper_state: tuple[Site, Stage]


def _start_helper(game: Game, changes: list[Section] | None, stage: Stage) -> None:
    global _helper_state
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.disable()
    _helper_state = Site(game, changes=changes), stage


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _help(job: Job) -> Result:
    return _do(*_helper_state, job)


def _frozen(mapping: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(mapping)


def _pickle_frozen(mapping: MappingProxyType[Any, Any]) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    return _frozen, (dict(mapping),)


copyreg.pickle(MappingProxyType, _pickle_frozen)
