"""Shares fights among launches of an engine, and carries on past a fight that brings the engine down."""

import atexit
import threading
from collections import defaultdict, deque
from collections.abc import Generator, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from queue import Empty, SimpleQueue

import psutil

from matchups.engines.process import EngineProcess, without_network
from matchups.engines.staging import Engine, EngineError, Reported, Staged

# Loading a game takes as long as a few dozen fights.
_FEWEST_FOR_A_PROCESS = 24
# Spring takes 2 GB with Balanced Annihilation, so memory may run out before the cores do.
_MEMORY_OF_A_PROCESS = 3 * 2**30
# A launch is no longer than this, so that early fights in another setting get their turn.
_MOST_IN_A_LAUNCH = 400
# An engine plays about this many at once, so a launch that gives no result failed on one of its first.
_MOST_SUSPECTS = 16
# This leaves room to narrow the suspects down to one.
_MOST_FAILURES_IN_A_ROW = 8
# Windows does not deliver Ctrl-C during a wait with no end.
_WAIT_SECONDS = 0.5

_Batch = list[int]
"""The places of the fights that share a launch."""


def play(engine: Engine, fights: Sequence[Staged], processes: int) -> Generator[Reported, None, None]:
    """Yields each fight's result as soon as it is known, with its index in `fights` as its place.

    A fight that cannot be staged, or that brings the engine down, gets a sentence. Raises EngineError, after
    the results so far, if the engine cannot go on. Closing the generator, or leaving Python, ends the engines
    and removes their folders. For that to hold on SIGTERM, the caller must turn the signal into an exit.
    """
    playable = {}
    for place, fight in enumerate(fights):
        if reason := engine.why_not(fight):
            yield Reported(place, reason)
        else:
            playable[place] = fight
    if not playable:
        return
    fit_in_memory = psutil.virtual_memory().available // _MEMORY_OF_A_PROCESS
    workers = max(1, min(processes, fit_in_memory, len(playable) // _FEWEST_FOR_A_PROCESS))
    run = _Run(engine, fights, _share_out(engine, playable, workers))
    with run.working(workers):
        for _ in playable:
            yield run.next_result()


def _share_out(engine: Engine, fights: Mapping[int, Staged], workers: int) -> list[_Batch]:
    """The launches, earliest fights first. Those that run side by side are dealt their fights in turn."""
    by_setting = defaultdict[Hashable, _Batch](list)
    for place, fight in fights.items():
        by_setting[engine.setting_of(fight)].append(place)
    batches = []
    for places in by_setting.values():
        hands = max(1, min(workers, len(places) // _FEWEST_FOR_A_PROCESS))
        rounds = ceil(len(places) / (hands * _MOST_IN_A_LAUNCH))
        round_size = ceil(len(places) / rounds)
        for start in range(0, len(places), round_size):
            dealt = places[start : start + round_size]
            batches += [dealt[hand::hands] for hand in range(hands)]
    return sorted(batches)


class _Run:
    """The threads that each keep one engine busy. Ctrl-C never interrupts them, so they always tidy up."""

    def __init__(self, engine: Engine, fights: Sequence[Staged], batches: list[_Batch]) -> None:
        self._engine = engine
        self._fights = fights
        self._batches = deque(batches)
        self._prefix = without_network()
        self._results = SimpleQueue[Reported | Exception]()
        self._reported: set[int] = set()
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    @contextmanager
    def working(self, workers: int) -> Iterator[None]:
        # An exception in the caller's loop may keep the generator open until Python exits.
        atexit.register(self._stop)
        try:
            for _ in range(workers):
                thread = threading.Thread(target=self._work, daemon=True)
                thread.start()
                self._threads.append(thread)
            yield
        finally:
            self._stop()
            atexit.unregister(self._stop)

    def next_result(self) -> Reported:
        while True:
            try:
                result = self._results.get(timeout=_WAIT_SECONDS)
            except Empty:
                continue
            if isinstance(result, Exception):
                raise result
            return result

    def _stop(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        try:
            while batch := self._next_batch():
                self._finish(batch)
        except Exception as error:
            self._results.put(error)

    def _next_batch(self) -> _Batch:
        try:
            return self._batches.popleft()
        except IndexError:
            return []

    def _finish(self, batch: _Batch) -> None:
        """Launches as often as it takes to give each fight of the batch a result or a sentence."""
        waiting = deque([batch])
        blamed = []
        failures = 0
        while waiting and not self._stopping.is_set():
            tried = self._unreported(waiting.popleft())
            error = self._launch(tried)
            left = self._unreported(tried)
            failures = failures + 1 if error and left == tried else 0
            if not error:
                continue
            if failures == _MOST_FAILURES_IN_A_ROW or not self._can_play(left):
                raise EngineError(f"{error}\n{self._engine.remedy}")
            if not failures:
                waiting.appendleft(left)
            elif len(left) == 1:
                blamed.append(Reported(left[0], str(error).splitlines()[0].removesuffix(".")))
            else:
                suspects = min(_MOST_SUSPECTS, len(left) // 2)
                waiting.extendleft([left[suspects:], left[:suspects]])
        # Fights are blamed only now that it is clear that the engine itself is sound.
        for reported in blamed:
            self._results.put(reported)

    def _can_play(self, failed: _Batch) -> bool:
        """Whether the engine has given any result. If not, it is tried once more, on the last fight."""
        if not self._reported and len(failed) > 1:
            self._launch(failed[-1:])
        return bool(self._reported)

    def _unreported(self, batch: _Batch) -> _Batch:
        return [place for place in batch if place not in self._reported]

    def _launch(self, batch: _Batch) -> EngineError | None:
        """Plays the fights in one launch, and gives the error that cut it short, if one did."""

        def report(reported: Reported) -> None:
            place = batch[reported.place]
            self._reported.add(place)
            self._results.put(Reported(place, reported.result))

        if not batch or self._stopping.is_set():
            return None
        process = EngineProcess(self._engine, self._prefix, self._stopping)
        try:
            process.play([self._fights[place] for place in batch], report)
        except EngineError as error:
            return error
        return None
