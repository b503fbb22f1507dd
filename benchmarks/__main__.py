"""Prints every figure of docs/performance.md."""

import os
import platform
import shutil
import statistics
import tempfile
from pathlib import Path

import click
from playwright.sync_api import sync_playwright
from tests.chromium import launch

from benchmarks import accuracy, in_browser, peer, rosters
from benchmarks.measure import MATCHUPS, cold_build, copy, median, seconds, watched_build
from matchups.loader import load_game
from matchups.resources import BUNDLED_GAME

_RUNS = 3


def show(label: str, figure: str, target: str = "") -> None:
    click.echo(f"{label:52}{figure:>14}   {target}")


@click.command()
@click.option("--mod", type=click.Path(exists=True, path_type=Path), help="Total Mayhem's game folder.")
@click.option(
    "--tenfold/--no-tenfold", default=True, help="The tenfold roster takes minutes and 5 GB of disk."
)
def main(mod: Path | None, *, tenfold: bool) -> None:
    click.echo(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}")
    accuracy.print_table()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        games = {"Original": Path(shutil.copytree(BUNDLED_GAME, scratch / "original"))}
        cold = {"Original": against_peer(games["Original"], scratch)}
        if mod:
            games["Mayhem"] = scratch / "mod"
            seconds([*MATCHUPS, "import", mod, "-o", games["Mayhem"]])
            cold["Mayhem"] = median(_RUNS, lambda: cold_build(games["Mayhem"], scratch / "mod-site"))
        else:
            click.echo("Mayhem is not measured: give its folder with --mod.")
        in_the_browser(games, cold, scratch / "site")
        small_jobs(scratch)
        at_scale(
            games | ({"Tenfold": rosters.tenfold(scratch / "tenfold")} if tenfold else {}), cold, scratch
        )


def against_peer(data: Path, scratch: Path) -> float:
    site = scratch / "site"
    cold_build(data, site)
    cells = peer.write_project(site, scratch / "peer")
    # In turn, so that a slow spell of the machine falls on both.
    runs = [(cold_build(data, site), peer.build(scratch / "peer")) for _ in range(_RUNS)]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    floor = median(_RUNS, lambda: copy(site, scratch / "copy"))
    show("Original: cold build", f"{ours:.2f} s")
    show(f"mkdocs, {cells:,} cells", f"{theirs:.2f} s")
    show("mkdocs over our build", f"{theirs / ours:.2f}", "at least 3")
    show("Copying the finished site", f"{floor:.2f} s")
    show("Our build over the copy", f"{ours / floor:.1f}", "long-term aim 3")
    return ours


def in_the_browser(games: dict[str, Path], cold: dict[str, float], site: Path) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name, data in games.items():
            wait = in_browser.save_to_figure(browser, data)
            show(f"{name}: from a save to the new figure", f"{wait:.2f} s", "aim under 1 s")
            show(f"{name}: that over a cold build", f"{wait / cold[name]:.2f}", "at most 0.25")
        show(
            "A two-unit comparison, gzipped",
            f"{in_browser.comparison_kilobytes(browser, site):.0f} KB",
            "at most 100 KB",
        )
        show(
            "Army battle, 200 a side, first run",
            f"{in_browser.first_battle(browser, site):.0f} ms",
            "at most 100 ms",
        )
        for size in (48, 200, 496):
            taken, hits = in_browser.warm_battle(browser, site, size)
            show(
                f"Army battle, {size} a side, {hits:,} hits, warm", f"{taken:.1f} ms", "in line with the hits"
            )


def small_jobs(scratch: Path) -> None:
    show(
        "matchups compare",
        f"{median(_RUNS, lambda: seconds([*MATCHUPS, 'compare', 'armpw', 'corak'])):.2f} s",
    )
    for kind in ("ordinary", "extreme"):
        data = rosters.small(scratch / kind, extreme=kind == "extreme")
        times = [cold_build(data, scratch / "small-site") for _ in range(_RUNS)]
        show(f"Four units with {kind} numbers: cold build", f"{statistics.median(times):.2f} s")


def at_scale(games: dict[str, Path], cold: dict[str, float], scratch: Path) -> None:
    per_pair = {}
    for name, data in games.items():
        units = len(load_game(data).roster.units)
        taken, megabytes = watched_build(data, scratch / "site")
        taken = cold.get(name, taken)
        per_pair[name] = taken / units**2
        show(f"{name}: {units:,} units, cold build", f"{taken:.1f} s")
        show(f"{name}: time for each ordered pair", f"{per_pair[name] * 1e6:.0f} µs")
        memory_target = {"Original": "under 300 MB", "Tenfold": "under 1,500 MB"}.get(name, "")
        show(f"{name}: peak memory, all processes", f"{megabytes:.0f} MB", memory_target)
    if "Tenfold" in per_pair:
        show(
            "Time for each pair, tenfold over original",
            f"{per_pair['Tenfold'] / per_pair['Original']:.2f}",
            "at most 1.3",
        )


main()
