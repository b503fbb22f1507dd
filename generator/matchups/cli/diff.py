"""`matchups diff` lists what changed between two versions of a game, and which fights that turns."""

from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from multiprocessing import get_context
from pathlib import Path

import click

from matchups.cli.common import load_quietly
from matchups.cli.options import PATH
from matchups.importers.isolation import outlast_interrupts
from matchups.importers.records import SHEETS
from matchups.loader.folder import game_folder
from matchups.loader.layers import source_of
from matchups.loader.revision import load_earlier, load_earlier_in_worker


@click.command()
@click.argument("old")
@click.argument("new", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every row.")
@click.option("--markdown", is_flag=True, help="Print Markdown for a pull request.")
@click.option("--all", "everything", is_flag=True, help="List every fight that turns, and smaller effects.")
def run(old: str, new: Path, *, as_json: bool, markdown: bool, everything: bool) -> None:
    """List what changed, and which fights that turns.

    NEW is a data folder, a game or a sheet. OLD is another, 'bundled', or a git revision such as HEAD.
    """
    if as_json and markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    new = game_folder(new)
    with _worker_for(new) as worker:
        loading = worker.submit(load_earlier_in_worker, old, new) if worker else None
        game = load_quietly(new)
        # This is slow to import, and now there is time: the worker started later, and is still reading.
        from matchups.cli.diff_report import report

        earlier = loading.result() if loading else load_earlier(old, new)
        click.echo(report(earlier, game, worker, as_json=as_json, markdown=markdown, everything=everything))


def _worker_for(new: Path) -> AbstractContextManager[Executor | None]:
    """A game's own files take seconds to read, so another process reads the old ones meanwhile."""
    source = source_of(new)
    if not source or source.suffix.lower() in SHEETS:
        return nullcontext()
    return ProcessPoolExecutor(1, get_context("spawn"), outlast_interrupts)
