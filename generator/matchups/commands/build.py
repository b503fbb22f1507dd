import gc
import sys
import time
from dataclasses import replace
from pathlib import Path

import click

from matchups.commands.common import data_folder, load_and_warn
from matchups.errors import MatchupsError
from matchups.loader.revision import load_earlier
from matchups.loader.schema import site_url
from matchups.output.build import build_site
from matchups.pages.site import Site
from matchups.wording.figures import size
from matchups.wording.plurals import counted


def run(
    data: Path | None, output: Path, *, since: str | None, strict: bool, url: str | None, jobs: int | None
) -> None:
    started = time.perf_counter()
    # A build makes millions of objects and next to no cycles, so the collector would only cost time.
    gc.disable()
    folder = data_folder(data)
    game = load_and_warn(folder, strict=strict)
    if url:
        game = replace(game, url=site_url(url))
    site = Site(game, earlier=None if since is None else load_earlier(since, folder).roster)

    units = len(game.roster.units)
    is_shown = sys.stderr.isatty() and units > 50
    try:
        with click.progressbar(
            length=units, label="Building", file=sys.stderr, hidden=not is_shown
        ) as progress:
            written = build_site(
                site,
                output,
                workers=jobs,
                on_unit=lambda: progress.update(1),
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
    pages = sum(file.path.endswith(".html") for file in written)
    click.echo(
        f"Built {output}: {counted(units, 'unit')}, {counted(pages, 'page')}, "
        f"{size(sum(file.size for file in written))} in {time.perf_counter() - started:.1f} s. "
        f"{counted(sum(file.changed for file in written), 'file')} changed."
    )
