"""`matchups build` writes the site, and reports what it wrote."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from matchups import limits
from matchups.cli.common import data_folder, load_and_warn
from matchups.cli.expectations import check_and_report
from matchups.cli.options import PATH, data_argument, details_option, strict_option
from matchups.english import counted
from matchups.errors import MatchupsError
from matchups.loader.revision import load_earlier
from matchups.loader.versions import with_kept
from matchups.repeats import sentences_once
from matchups.schema.records import site_url
from matchups.site.output.build import build_site
from matchups.site.output.stage import Written
from matchups.site.output.workers import collect_seldom
from matchups.site.routes import Site
from matchups.wording.caveats import SCRIPTED, unit_caveats
from matchups.wording.numbers import size


@click.command()
@data_argument
@click.option("-o", "--output", type=PATH, default="site", show_default=True, help="The site's folder.")
@click.option("--since", metavar="OLD", help="Add a page of changes since this folder or git revision.")
@click.option(
    "--keep", metavar="OLD", multiple=True, help="Keep this folder or git revision as an earlier version."
)
@strict_option
@details_option
@click.option("--url", help="Where the site is published, in place of the url in game.yaml.")
@click.option("-j", "--jobs", type=click.IntRange(1, 32), help="How many processes share the work.")
def run(
    data: Path | None,
    output: Path,
    *,
    keep: Sequence[str],
    since: str | None,
    strict: bool,
    details: bool,
    url: str | None,
    jobs: int | None,
) -> None:
    """Build the site."""
    started = time.perf_counter()
    folder = data_folder(data)
    game = with_kept(load_and_warn(folder, strict=strict, details=details, portraits=True), keep)
    broken = check_and_report(game).broken
    if broken and strict:
        raise MatchupsError(f"{counted(len(broken), 'broken expectation')} found, and --strict allows none.")
    if url:
        game = replace(game, url=site_url(url))
    site = Site(game, earlier=None if since is None else load_earlier(since, folder).roster)

    collect_seldom()
    written = _write(site, output, jobs)
    for remark in _remarks(site, written):
        click.echo(remark)
    click.echo(_summary(site, output, written, seconds=time.perf_counter() - started))


def _write(site: Site, output: Path, jobs: int | None) -> list[Written]:
    try:
        return build_site(
            site,
            output,
            workers=jobs,
            progress=_with_bar,
            on_wait=lambda: click.echo(f"Waiting for another build of {output} to finish.", err=True),
        )
    except OSError as error:
        raise MatchupsError(
            f"Cannot write {error.filename or output} ({error.strerror}). "
            "Check the free space and the permissions, and close any program that has it open."
        ) from None


def _remarks(site: Site, written: Sequence[Written]) -> Iterator[str]:
    """What the site leaves out, and what a host may refuse."""
    game = site.game
    pairs = site.chosen_pairs
    if pairs.chosen < pairs.wanted:
        yield (
            f"The file budget of {game.file_budget:,} leaves room for {pairs.chosen:,} of {pairs.wanted:,} "
            "pair pages. The most useful pairs have one, and 404.html forwards the rest to the comparison."
        )
    # The list of the site's files is a file too.
    file_count = len(written) + 1
    if file_count >= game.file_budget:
        yield f"Even so the site is over its file budget, with {file_count:,} files."
    if marked := [unit for unit in game.roster.units.values() if SCRIPTED in unit_caveats([unit])]:
        without_forecast = [unit for unit in marked if unit.harms_by]
        yield (
            f"Marked, as the game may change them in ways that we leave out: {counted(len(marked), 'unit')}. "
            f"With no forecast for that reason: {len(without_forecast)}."
        )
    yield from sentences_once(host_warnings(written))


def _summary(site: Site, output: Path, written: Sequence[Written], *, seconds: float) -> str:
    pages = [file for file in written if file.path.endswith(".html")]
    changed = [file for file in written if file.changed]
    return (
        f"Built {output}: {counted(len(site.game.roster.units), 'unit')}, {counted(len(pages), 'page')}, "
        f"{size(sum(file.size for file in written))} in {seconds:.1f} s. "
        f"{counted(len(changed), 'file')} changed."
    )


def host_warnings(written: Sequence[Written]) -> list[str]:
    """A warning for each limit of the common hosts that the site is over."""
    warnings = []
    total = sum(file.size for file in written)
    if total > limits.HOST_BYTES:
        warnings.append(
            f"The site is {size(total)}, and GitHub Pages takes 1 GB. "
            "In game.yaml, set 'exports: gzip' or 'exports: none'."
        )
    for file in (file for file in written if file.size > limits.HOST_FILE_BYTES):
        remedy = "Make it smaller."
        if file.path.startswith("export/"):
            remedy = f"In game.yaml, set 'exports: {'none' if file.path.endswith('.gz') else 'gzip'}'."
        warnings.append(f"{file.path} is {size(file.size)}, and some hosts take 25 MiB a file. {remedy}")
    return warnings


def _with_bar(results: Iterator[Any], length: int, label: str) -> Iterator[Any]:
    with click.progressbar(results, length, label, hidden=not sys.stderr.isatty(), file=sys.stderr) as bar:
        yield from bar
