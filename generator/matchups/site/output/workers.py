"""Shares a build's work between processes, each of which has a Site of its own."""

import atexit
import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from matchups.errors import MatchupsError
from matchups.resources import usable_cores
from matchups.site.routes import Site

SiteMap = Callable[[Callable[[Site, Any], Any], Sequence[Any]], Iterator[Any]]
"""Like `map`, for a function that takes the site and a job."""

# Below this, starting a worker takes longer than the work it would do.
_FEWEST_UNITS = 120
_UNITS_PER_WORKER = 200
_MOST_WORKERS = 6


def usual_workers(units: int) -> int:
    """Each worker takes memory, so a machine with many cores uses them only on a large game."""
    if units < _FEWEST_UNITS:
        return 1
    return min(usable_cores(), 1 + max(1, units // _UNITS_PER_WORKER), _MOST_WORKERS)


def collect_seldom() -> None:
    """A build makes millions of objects and few cycles, and what is loaded by now lasts to its end."""
    gc.set_threshold(100_000)
    gc.collect()
    gc.freeze()
    atexit.register(gc.freeze)


@contextmanager
def site_map(site: Site, workers: int) -> Iterator[SiteMap]:
    if workers == 1:
        yield lambda function, jobs: map(partial(function, site), jobs)
        return
    with TemporaryDirectory() as private:
        # As an argument, the game would hold each worker back until the one before had started and read it.
        game_file = Path(private, "game.pickle")
        game_file.write_bytes(pickle.dumps((site.game, site.earlier, site.context.assets)))
        with _pool_map(game_file, workers) as in_workers:
            yield in_workers


@contextmanager
def _pool_map(game_file: Path, workers: int) -> Iterator[SiteMap]:
    # Spawned, as on Windows, so that every system runs the same way.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (game_file,))

    def in_workers(function: Callable[[Site, Any], Any], jobs: Sequence[Any]) -> Iterator[Any]:
        with _interrupts_held():
            return pool.map(partial(_run, function), jobs)

    try:
        with _interrupts_held():
            # A job for each makes them all start at once.
            pool.map(int, range(workers))
        yield in_workers
    except BrokenProcessPool:
        raise MatchupsError("A worker was stopped, perhaps for lack of memory. Try --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers that start meanwhile inherit the hold, so Ctrl-C cannot make them print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# In a worker, its own copy of the site.
_site: Site


def _start(game_file: Path) -> None:
    global _site
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    game, earlier, assets = pickle.loads(game_file.read_bytes())
    _site = Site(game, earlier=earlier, assets=assets)
    collect_seldom()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(function: Callable[[Site, Any], Any], job: Any) -> Any:
    return function(_site, job)
