"""`matchups init` starts a data folder, from an invented game or from the user's own table."""

from pathlib import Path

import click

from matchups.cli.common import quoted
from matchups.cli.destination import write_all
from matchups.cli.init_from import init_from
from matchups.cli.options import PATH, workflow_option
from matchups.cli.workflow import write_workflow
from matchups.errors import MatchupsError
from matchups.importers.formats import is_game
from matchups.loader.folder import holds_game, read_folder
from matchups.resources import STARTER_GAME, STARTER_SHEET
from matchups.schema.for_editors import schema_files


@click.command()
@click.argument("folder", metavar="DATA", type=PATH)
@click.option("--sheet", is_flag=True, help="Write it as a spreadsheet, to fill in.")
@click.option("--from", "source", metavar="FILE", type=PATH, help="Read your own sheet or JSON file.")
@workflow_option
def run(folder: Path, source: Path | None, *, workflow: bool, sheet: bool) -> None:
    """Write a small invented game to start from, or the settings that read your own table."""
    if source and sheet:
        raise click.UsageError("Choose one of --sheet and --from.")
    is_ready = True
    if source:
        is_ready = init_from(folder, source)
    # Where there is a game already, --workflow adds just the workflow.
    elif not (workflow and (holds_game(folder) or is_game(folder))):
        _write_starter(folder, STARTER_SHEET if sheet else STARTER_GAME)
    if workflow:
        write_workflow(folder, must_be_new=True)
    click.echo(f"Next: matchups {'serve' if is_ready else 'check'} {quoted(folder)}")
    if is_ready and not workflow:
        click.echo(f"To publish on GitHub Pages: matchups init {quoted(folder)} --workflow")


def _write_starter(folder: Path, starter: Path) -> None:
    entries = folder.glob("[!.]*")
    if folder.is_file() or any(entry.is_file() or any(entry.iterdir()) for entry in entries):
        raise MatchupsError(f"{folder} is not an empty folder. Name a new one.")
    files = {name: file.read() for name, file in read_folder(starter).files.items()}
    write_all(folder, files | {name: text.encode() for name, text in schema_files().items()})
    click.echo(f"Wrote a small invented game to {folder}.")
