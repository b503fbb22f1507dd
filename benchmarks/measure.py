"""Times a command, and watches the memory of all its processes together."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

MATCHUPS = [sys.executable, "-m", "matchups"]


def environment(source: Path | None) -> dict[str, str]:
    """With `source`, Python finds the package there, in the command and in every process that it starts."""
    return {**os.environ, "PYTHONPATH": str(source)} if source else dict(os.environ)


def seconds(command: Sequence[str | Path], source: Path | None = None) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=environment(source))
    return time.perf_counter() - started


def median(runs: int, measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(runs))


def cold_build(data: Path, site: Path, source: Path | None = None) -> float:
    shutil.rmtree(site, ignore_errors=True)
    return seconds([*MATCHUPS, "build", data, "-o", site], source)


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def watched_build(data: Path, site: Path) -> tuple[float, float]:
    """Seconds, and the peak of the processes' summed resident memory in MB."""
    shutil.rmtree(site, ignore_errors=True)
    started = time.perf_counter()
    peak = 0
    with psutil.Popen(
        [*MATCHUPS, "build", data, "-o", site], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as build:
        while build.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in [build, *build.children(recursive=True)]))
            time.sleep(0.1)
        if build.returncode:
            raise RuntimeError(build.communicate()[1].decode())
    return time.perf_counter() - started, peak / 1e6
