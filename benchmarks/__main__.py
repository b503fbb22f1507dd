"""Prints every measurement in docs/performance.md."""

import os
import platform
import shutil
import statistics
import tempfile
from pathlib import Path

import click
from playwright.sync_api import Browser, sync_playwright
from tests.chromium import launch

from benchmarks import accuracy, advice, in_browser, loop, peer, rosters
from benchmarks.measure import MATCHUPS, cold_build, megabytes, release_build, seconds, watched_build
from matchups.loader import load_game
from matchups.resources import BUNDLED_GAME
from matchups.roles import fighters_of

_RUNS = 3
_RELEASE = "d83a7ec"
_QUESTION = "?enemy=armflash:20,armsam:10,armbrawl:4&towers=1&ships=1"


def show(label: str, result: str, target: str = "") -> None:
    click.echo(f"{label:52}{result:>14}   {target}")


@click.command()
@click.option("--mod", type=click.Path(exists=True, path_type=Path), help="Total Mayhem's game folder.")
@click.option(
    "--export", type=click.Path(exists=True, path_type=Path), help="Beyond All Reason's json_export."
)
@click.option("--spring", type=click.Path(exists=True, path_type=Path), help="Balanced Annihilation.")
@click.option("--zero-ad", type=click.Path(exists=True, path_type=Path), help="An install of 0 A.D.")
@click.option(
    "--tenfold/--no-tenfold", default=True, help="The tenfold roster takes minutes and 2 GB of disk."
)
def main(
    mod: Path | None, export: Path | None, spring: Path | None, zero_ad: Path | None, *, tenfold: bool
) -> None:
    click.echo(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}")
    accuracy.print_table()
    advice.print_score()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        games = {"Bundled": Path(shutil.copytree(BUNDLED_GAME, scratch / "bundled"))}
        cold = beside_others(games["Bundled"], scratch)
        kept_version(scratch)
        modders_loop(spring, zero_ad, scratch)
        if mod:
            games["Mayhem"] = scratch / "mod"
            seconds([*MATCHUPS, "import", mod, "-o", games["Mayhem"]])
            at_scale("Mayhem", games["Mayhem"], scratch / "mod-site", cold)
        else:
            click.echo("Mayhem is not measured: give its folder with --mod.")
        if export:
            seconds([*MATCHUPS, "import", export, "-o", scratch / "export"])
            at_scale("Beyond All Reason", scratch / "export", scratch / "large", cold)
        in_the_browser(games, scratch / "site", scratch / "mod-site" if mod else None)
        for times in (4, 10) if tenfold else (4,):
            at_scale(
                f"{times} times", rosters.multiplied(scratch / str(times), times), scratch / "large", cold
            )
        for kind in ("ordinary", "extreme"):
            data = rosters.small(scratch / kind, extreme=kind == "extreme")
            show(
                f"Four units with {kind} numbers: cold build", f"{cold_build(data, scratch / 'small'):.2f} s"
            )


def beside_others(data: Path, scratch: Path) -> float:
    """Compares a build with the release's and other generators'. Gives our seconds for each pair of units."""
    site = scratch / "site"
    release = scratch / "release"
    seconds(["git", "clone", "--quiet", "--no-checkout", BUNDLED_GAME.parent, release])
    seconds(["git", "-C", release, "checkout", "--quiet", _RELEASE])
    release_build(release, scratch / "release-site")
    _, memory = watched_build(data, site)
    _, released_memory = watched_build(release / "data", scratch / "release-site", release / "generator")
    # In turn, so that a slow spell of the machine falls on both.
    runs = [(cold_build(data, site), release_build(release, scratch / "release-site")) for _ in range(_RUNS)]
    ours, released = map(statistics.median, zip(*runs, strict=True))
    pages = peer.write_project(site, scratch / "peer")
    show("Bundled: cold build, memory", f"{ours:.2f} s, {memory:.0f} MB")
    show("The release: cold build, memory", f"{released:.2f} s, {released_memory:.0f} MB")
    show("Ours over the release's", f"{ours / released:.2f}", "at most 0.75")
    for name, taken in {"Hugo": peer.hugo(scratch / "peer"), "mkdocs": peer.mkdocs(scratch / "peer")}.items():
        show(f"{name}, on our {pages:,} pages", f"{taken:.2f} s" if taken else "not installed")
    show("Bundled: size", f"{megabytes(site):.1f} MB", "at most 24 MB")
    show("The release: size", f"{megabytes(scratch / 'release-site'):.1f} MB")
    return ours / len(load_game(data).roster.units) ** 2


def modders_loop(spring: Path | None, zero_ad: Path | None, scratch: Path) -> None:
    games = {"Balanced Annihilation": spring and loop.changed_spring_game(spring, scratch / "spring")}
    games["A mod of 0 A.D."] = zero_ad and loop.changed_mod(zero_ad, scratch / "zero-ad")
    for name, game in games.items():
        if game:
            ours, old = loop.in_turn([["diff", "HEAD", game]] * 2, [None, scratch / "release/generator"])
            show(f"{name}: diff, over the release's", f"{ours:.1f} s, {ours / old:.2f}", "at most 0.4")
    if games["Balanced Annihilation"]:
        expectations_and_tuning(games["Balanced Annihilation"], scratch)
    whole_rosters(games["Balanced Annihilation"], scratch)
    many_upgrades(scratch)


def whole_rosters(spring: Path | None, scratch: Path) -> None:
    games = {"Crown and Grave": BUNDLED_GAME.parent / "examples/crown-and-grave"}
    if spring:
        games["Balanced Annihilation, 30 expectations"] = loop.expecting_counters(spring, scratch / "30", 30)
    for place, (name, data) in enumerate(games.items()):
        tune, check = loop.tune_and_check(data, scratch / f"tuned-{place}")
        show(f"{name}: tune, over check", f"{tune:.1f} s, {tune / check:.1f}", "under 30")


def expectations_and_tuning(game: Path, scratch: Path) -> None:
    folders = [loop.expecting(game, scratch / f"expect-{count}", count) for count in (0, 100)]
    plain, expecting = loop.in_turn([["check", folder] for folder in folders])
    show("100 expectations add to a check", f"{expecting / plain - 1:.0%}", "under 33%")
    compare, tune = loop.in_turn([[verb, "armpw", "corthud", "--data", game] for verb in ("compare", "tune")])
    show("tune, over compare", f"{tune / compare:.2f}", "under 2")


def many_upgrades(scratch: Path) -> None:
    folders = [loop.with_upgrades(scratch / f"upgrades-{count}", count) for count in (20, 200, 2000)]
    taken = loop.in_turn([["check", folder] for folder in folders])
    show("A check with 20, 200 and 2,000 upgrades", ", ".join(f"{one:.1f} s" for one in taken))


def kept_version(scratch: Path) -> None:
    taken = seconds(
        [*MATCHUPS, "build", rosters.patch(scratch / "patch"), "--keep", "bundled", "-o", scratch / "kept"]
    )
    growth = megabytes(scratch / "kept") / megabytes(scratch / "site") - 1
    show("A patch that keeps the last version", f"{taken:.1f} s, {growth:+.1%}", "under +5% in size")


def in_the_browser(games: dict[str, Path], site: Path, mod_site: Path | None) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        live_preview(browser, games, site.parent / "release")
        bundled_pages(browser, site)
        if mod_site:
            mod_pages(browser, mod_site)


def live_preview(browser: Browser, games: dict[str, Path], release: Path) -> None:
    for name, data in games.items():
        taken = in_browser.save_to_stat(browser, data)
        show(f"{name}: from a save to the new stat", f"{taken:.2f} s", "under 1 s")
    released = in_browser.save_to_stat(browser, release / "data", release / "generator")
    show("The release: from a save to the new stat", f"{released:.2f} s")


def bundled_pages(browser: Browser, site: Path) -> None:
    kilobytes = in_browser.comparison_kilobytes(browser, site)
    show("A comparison, gzipped", f"{kilobytes:.0f} KB", "at most 130 KB")
    comparison = in_browser.first_run(browser, site, in_browser.FOUR_UNITS, "index.html")
    show("A comparison of four units", f"{comparison:.0f} ms", "at most 50 ms")
    edit = in_browser.first_run(browser, site, in_browser.EDIT, "index.html?units=armpw,corak")
    show("A changed stat, until its answer", f"{edit:.0f} ms", "at most 50 ms")
    unit_page = (site / "unit/corkrog.html").as_uri() + "?sort=name"
    shown = in_browser.until_shown(browser, unit_page, "#shown:not(:empty)")
    show("A unit's page, with every matchup", f"{shown:.2f} s")
    battle = in_browser.first_run(browser, site, in_browser.BATTLE)
    show("Army battle, 200 a side", f"{battle:.0f} ms", "at most 100 ms")
    forecast = in_browser.first_run(browser, site, in_browser.FORECASTS) / 100
    show("Forecast, 8 types a side", f"{forecast:.1f} ms", "under 5 ms")


def mod_pages(browser: Browser, site: Path) -> None:
    largest = max(site.glob("tables/*"), key=lambda path: path.stat().st_size)
    heat_map = in_browser.until_shown(browser, largest.as_uri(), "#shown:not(:empty)")
    show("Mayhem: the largest heat map", f"{heat_map:.2f} s", "under 1 s")
    search = in_browser.until_shown(browser, (site / "counter.html").as_uri() + _QUESTION, ".suggestion")
    show("Mayhem: the best army from every fighter", f"{search:.2f} s", "under 1 s")


def at_scale(name: str, data: Path, site: Path, bundled_pair: float) -> None:
    roster = load_game(data).roster
    taken, memory = watched_build(data, site)
    show(f"{name}: {len(roster.units):,} units, {len(fighters_of(roster)):,} fighters", f"{taken:.1f} s")
    show(f"{name}: size, memory", f"{megabytes(site):.0f}, {memory:.0f} MB")
    with sync_playwright() as playwright, launch(playwright) as browser:
        loaded = in_browser.comparison_kilobytes(browser, site)
    show(f"{name}: a comparison, gzipped", f"{loaded:.0f} KB", "at 1,000 units, 200 KB")
    show(
        f"{name}: time for a pair, over the bundled",
        f"{taken / len(roster.units) ** 2 / bundled_pair:.2f}",
        "at 10 times, 1",
    )


main()
