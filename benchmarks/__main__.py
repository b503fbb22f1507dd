"""Prints every measurement in docs/performance.md, or the chosen parts of it."""

import compileall
import os
import platform
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click
from playwright.sync_api import Browser, sync_playwright
from tests.chromium import launch

import matchups
from benchmarks import accuracy, advice, confirmed, in_browser, loop, peer, rosters
from benchmarks.measure import MATCHUPS, cold_build, megabytes, seconds, watched_build
from matchups.loader import load_game
from matchups.resources import BUNDLED_GAME
from matchups.roles import fighters_of

_RELEASE = "1215bb0"
_AS_QUICK = "at most 1.1"
_ENEMY = "?enemy=armflash:20,armsam:10,armbrawl:4"
_FOLDER = click.Path(exists=True, resolve_path=True, path_type=Path)


@dataclass
class Bench:
    """The user's choices, and what several parts need, which is made when the first of them asks."""

    scratch: Path
    runs: int
    mod: Path | None
    export: Path | None
    spring: Path | None
    zero_ad: Path | None

    @cached_property
    def release(self) -> Path:
        """A checkout of the release. Both packages are compiled, so that no timed run has to do that."""
        release = self.scratch / "release"
        seconds(["git", "clone", "--quiet", "--no-checkout", BUNDLED_GAME.parent, release])
        seconds(["git", "-C", release, "checkout", "--quiet", _RELEASE])
        for package in (release / "generator", Path(matchups.__file__).parent):
            compileall.compile_dir(package, quiet=1)
        return release

    @cached_property
    def site(self) -> Path:
        """The bundled game's site. The part `build` leaves one behind."""
        site = self.scratch / "site"
        if not site.exists():
            cold_build(BUNDLED_GAME, site)
        return site

    @cached_property
    def spring_game(self) -> Path | None:
        return self.spring and loop.changed_spring_game(self.spring, self.scratch / "spring")


def show(label: str, result: str, target: str = "") -> None:
    click.echo(f"{label:58}{result:>22}   {target}".rstrip())


def skip(name: str, option: str) -> None:
    click.echo(f"{name} is not measured: give its folder with {option}.")


def show_beside_release(label: str, ours: float, released: float) -> None:
    show(f"{label}: ours, {_RELEASE}'s", f"{ours:.2f} s, {released:.2f} s")
    show("  Ours over the release's", f"{ours / released:.2f}", _AS_QUICK)


def scores(_: Bench) -> None:
    accuracy.print_table()
    advice.print_score()
    confirmed.print_score()


def build(bench: Bench) -> None:
    site = bench.scratch / "site"
    release_site = bench.scratch / "release-site"
    release = bench.release
    ours = []
    released = []
    # In turn, so that a slow spell of the machine falls on both.
    for run in range(1, bench.runs + 1):
        ours.append(cold_build(BUNDLED_GAME, site))
        released.append(cold_build(release / "data", release_site, release / "generator"))
        show(f"  Run {run}", f"{ours[-1]:.2f} s, {released[-1]:.2f} s")
    show_beside_release("Bundled, cold build", statistics.median(ours), statistics.median(released))
    show("Bundled: size", f"{megabytes(site):.1f} MB", "at most 24 MB")
    show("The release: size", f"{megabytes(release_site):.1f} MB")


def diff(bench: Bench) -> None:
    def compare(name: str, game: Path, game_for_release: Path) -> None:
        commands = [["diff", "HEAD", game], ["diff", "HEAD", game_for_release]]
        ours, released = loop.in_turn(bench.runs, commands, [None, bench.release / "generator"])
        show_beside_release(f"{name}, diff", ours, released)

    bundled = loop.changed_data(BUNDLED_GAME, bench.scratch / "changed")
    compare("Bundled", bundled, loop.changed_data(bench.release / "data", bench.scratch / "release-changed"))
    if bench.spring_game:
        compare("Balanced Annihilation", bench.spring_game, bench.spring_game)
    else:
        skip("Balanced Annihilation", "--spring")
    if bench.zero_ad:
        mod = loop.changed_mod(bench.zero_ad, bench.scratch / "zero-ad")
        compare("A mod of 0 A.D.", mod, mod)
    else:
        skip("0 A.D.", "--zero-ad")


def tune(bench: Bench) -> None:
    _tune_whole_roster(bench, "Crown and Grave", BUNDLED_GAME.parent / "examples/crown-and-grave")
    game = bench.spring_game
    if not game:
        skip("Balanced Annihilation", "--spring")
        return
    expecting = loop.expecting_counters(game, bench.scratch / "counters", 30)
    _tune_whole_roster(bench, "Balanced Annihilation, 30 expectations", expecting)
    commands = [[verb, "armpw", "corthud", "--data", game] for verb in ("compare", "tune")]
    comparing, tuning = loop.in_turn(bench.runs, commands)
    show("tune of one pair, over compare", f"{tuning / comparing:.2f}")


def _tune_whole_roster(bench: Bench, name: str, data: Path) -> None:
    """The `check` is of the tuned roster, so it has no fix to look for."""
    patch = bench.scratch / f"tuned-{data.name}"
    tuning, checking = loop.in_turn(
        bench.runs, [["tune", "--data", data, "--patch", patch], ["check", patch]]
    )
    show(f"{name}: tune, over check", f"{tuning:.1f} s, {tuning / checking:.1f}", "under 30")


def check(bench: Bench) -> None:
    folders = [loop.with_upgrades(bench.scratch / f"upgrades-{count}", count) for count in (20, 200, 2000)]
    taken = loop.in_turn(bench.runs, [["check", folder] for folder in folders])
    show("A check with 20, 200 and 2,000 upgrades", ", ".join(f"{one:.1f} s" for one in taken))
    game = bench.spring_game
    if not game:
        skip("Balanced Annihilation", "--spring")
        return
    folders = [loop.expecting(game, bench.scratch / f"expect-{count}", count) for count in (0, 100)]
    plain, expecting = loop.in_turn(bench.runs, [["check", folder] for folder in folders])
    show("100 expectations add to a check", f"{expecting / plain - 1:.0%}")


def peers(bench: Bench) -> None:
    installed = peer.installed()
    project = bench.scratch / "peer"
    pages = peer.write_project(bench.site, project) if any(installed.values()) else 0
    for name, timed_build in {"Hugo": peer.hugo, "mkdocs": peer.mkdocs}.items():
        if installed[name]:
            show(f"{name}, on our {pages:,} pages", f"{timed_build(project):.2f} s")
        else:
            click.echo(f"{name} is not measured, as it is not installed.")


def keep(bench: Bench) -> None:
    kept = bench.scratch / "kept"
    patch = rosters.patch(bench.scratch / "patch")
    taken = seconds([*MATCHUPS, "build", patch, "--keep", "bundled", "-o", kept])
    growth = megabytes(kept) / megabytes(bench.site) - 1
    show("A patch that keeps the last version: build, size", f"{taken:.1f} s, {growth:+.1%}")


def extremes(bench: Bench) -> None:
    for kind in ("ordinary", "extreme"):
        data = rosters.small(bench.scratch / kind, extreme=kind == "extreme")
        taken = cold_build(data, bench.scratch / "small")
        show(f"Four units with {kind} numbers: cold build", f"{taken:.2f} s")


def pages(bench: Bench) -> None:
    site = bench.site
    with sync_playwright() as playwright, launch(playwright) as browser:
        _save_to_stat(browser, "Bundled", Path(shutil.copytree(BUNDLED_GAME, bench.scratch / "served")))
        show("A comparison, gzipped", f"{in_browser.comparison_kilobytes(browser, site):.0f} KB")
        comparison = in_browser.first_run(browser, site, in_browser.FOUR_UNITS, "index.html")
        show("A comparison of four units", f"{comparison:.0f} ms")
        edit = in_browser.first_run(browser, site, in_browser.EDIT, "index.html?units=armpw,corak")
        show("A changed stat, until its answer", f"{edit:.0f} ms")
        unit_page = (site / "unit/corkrog.html").as_uri() + "?sort=name"
        shown = in_browser.until_shown(browser, unit_page, "#shown:not(:empty)")
        show("A unit's page, with every matchup", f"{shown:.2f} s")
        _best_army(browser, "Bundled", site)
        battle = in_browser.first_run(browser, site, in_browser.BATTLE)
        show("Army battle, 200 a side", f"{battle:.0f} ms")
        forecast = in_browser.first_run(browser, site, in_browser.FORECASTS) / 100
        show("Forecast, 8 types a side", f"{forecast:.1f} ms")


def _best_army(browser: Browser, name: str, site: Path) -> None:
    for label, choices in {"every fighter": "&towers=1&ships=1", "one side's troops": "&side=core"}.items():
        address = (site / "counter.html").as_uri() + _ENEMY + choices
        first = in_browser.until_shown(browser, address, ".suggestion")
        last = in_browser.until_shown(browser, address, "#advice[aria-busy=false] .suggestion")
        show(f"{name}: best army from {label}, first and last", f"{first:.2f} s, {last:.2f} s")


def _save_to_stat(browser: Browser, name: str, data: Path) -> None:
    show(f"{name}: from a save to the new stat", f"{in_browser.save_to_stat(browser, data):.2f} s")


def mayhem(bench: Bench) -> None:
    if not bench.mod:
        skip("Total Mayhem", "--mod")
        return
    data = bench.scratch / "mod"
    seconds([*MATCHUPS, "import", bench.mod, "-o", data])
    site = _at_scale(bench, "Mayhem", data)
    with sync_playwright() as playwright, launch(playwright) as browser:
        largest = max(site.glob("tables/*"), key=lambda path: path.stat().st_size)
        heat_map = in_browser.until_shown(browser, largest.as_uri(), "#shown:not(:empty)")
        show("Mayhem: the largest heat map", f"{heat_map:.2f} s")
        _best_army(browser, "Mayhem", site)
        _save_to_stat(browser, "Mayhem", data)


def export(bench: Bench) -> None:
    if not bench.export:
        skip("Beyond All Reason", "--export")
        return
    seconds([*MATCHUPS, "import", bench.export, "-o", bench.scratch / "export"])
    _at_scale(bench, "Beyond All Reason", bench.scratch / "export")


def fourfold(bench: Bench) -> None:
    _at_scale(bench, "Fourfold", rosters.multiplied(bench.scratch / "fourfold", 4))


def tenfold(bench: Bench) -> None:
    _at_scale(bench, "Tenfold", rosters.multiplied(bench.scratch / "tenfold", 10))


def _at_scale(bench: Bench, name: str, data: Path) -> Path:
    """Builds a large game once. Gives its site, which lasts until the next such build."""
    site = bench.scratch / "large"
    roster = load_game(data).roster
    taken, memory = watched_build(data, site)
    show(f"{name}: {len(roster.units):,} units, {len(fighters_of(roster)):,} fighters", f"{taken:.1f} s")
    show(f"{name}: size, memory", f"{megabytes(site):.0f} MB, {memory:.0f} MB")
    with sync_playwright() as playwright, launch(playwright) as browser:
        show(f"{name}: a comparison, gzipped", f"{in_browser.comparison_kilobytes(browser, site):.0f} KB")
    return site


_PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (
        scores,
        build,
        diff,
        tune,
        check,
        peers,
        keep,
        extremes,
        pages,
        mayhem,
        export,
        fourfold,
        tenfold,
    )
}


def _chosen_parts(only: str | None) -> list[str]:
    names = list(dict.fromkeys(only.split(","))) if only else list(_PARTS)
    for name in names:
        if name not in _PARTS:
            raise click.UsageError(f"'{name}' is no part. Choose from {', '.join(_PARTS)}.")
    return names


@click.command()
@click.option(
    "--only", metavar="PART,PART", help=f"Run just these parts, in this order: {', '.join(_PARTS)}."
)
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True, help="The runs of each median.")
@click.option("--mod", type=_FOLDER, help="Total Mayhem's game folder.")
@click.option("--export", type=_FOLDER, help="Beyond All Reason's json_export.")
@click.option("--spring", type=_FOLDER, help="Balanced Annihilation.")
@click.option("--zero-ad", type=_FOLDER, help="An install of 0 A.D.")
def main(only: str | None, runs: int, **games: Path | None) -> None:
    """Measure speed, size and accuracy. The part tenfold takes minutes and 2 GB of disk."""
    names = _chosen_parts(only)
    click.echo(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), runs, **games)
        for name in names:
            click.echo(f"\n== {name}")
            started = time.perf_counter()
            _PARTS[name](bench)
            click.echo(f"This part took {time.perf_counter() - started:.0f} s.")


main()
