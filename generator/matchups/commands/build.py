import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from matchups import limits
from matchups.commands.common import data_folder, load_and_warn
from matchups.errors import MatchupsError
from matchups.loader.revision import load_earlier
from matchups.loader.schema import site_url
from matchups.loader.versions import with_kept
from matchups.output.build import build_site
from matchups.output.stage import Written
from matchups.output.workers import stop_collecting
from matchups.pages.site import Site
from matchups.wording.figures import size
from matchups.wording.plurals import counted


def run(
    data: Path | None,
    output: Path,
    *,
    keep: Sequence[str],
    since: str | None,
    strict: bool,
    url: str | None,
    jobs: int | None,
) -> None:
    started = time.perf_counter()
    stop_collecting()
    folder = data_folder(data)
    game = with_kept(load_and_warn(folder, strict=strict, portraits=True), keep)
    if url:
        game = replace(game, url=site_url(url))
    site = Site(game, earlier=None if since is None else load_earlier(since, folder).roster)

    units = len(game.roster.units)
    try:
        written = build_site(
            site,
            output,
            workers=jobs,
            on_progress=_Progress().show,
            on_wait=lambda: click.echo(f"Waiting for another build of {output} to finish.", err=True),
        )
    except OSError as error:
        raise MatchupsError(
            f"Cannot write {error.filename or output} ({error.strerror}). "
            "Check the free space and the permissions, and close any program that has it open."
        ) from None

    pairs = site.chosen_pairs
    if pairs.chosen < pairs.wanted:
        click.echo(
            f"The file budget of {game.file_budget:,} leaves room for {pairs.chosen:,} of {pairs.wanted:,} "
            "pair pages. The most useful pairs have one, and 404.html forwards the rest to the comparison."
        )
    if len(written) + 1 >= game.file_budget:
        click.echo(f"Even so the site is over its file budget, with {len(written) + 1:,} files.")
    for warning in host_warnings(written):
        click.echo(warning)
    pages = sum(file.path.endswith(".html") for file in written)
    click.echo(
        f"Built {output}: {counted(units, 'unit')}, {counted(pages, 'page')}, "
        f"{size(sum(file.size for file in written))} in {time.perf_counter() - started:.1f} s. "
        f"{counted(sum(file.changed for file in written), 'file')} changed."
    )


def host_warnings(written: Sequence[Written]) -> list[str]:
    warnings, total = [], sum(file.size for file in written)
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


class _Progress:
    """One line that a terminal rewrites, or a line now and then in a log."""

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._pause = 0.2 if self._is_live else 15
        self._next = time.monotonic() + (0 if self._is_live else self._pause)

    def show(self, doing: str, share: float) -> None:
        if self._is_live and share == 1:
            click.echo(f"\r{'':40}\r", err=True, nl=False)
        elif time.monotonic() >= self._next:
            self._next = time.monotonic() + self._pause
            line = f"{doing}: {share:4.0%}"
            click.echo(f"\r{line}" if self._is_live else line, err=True, nl=not self._is_live)
