from pathlib import Path

import click

from matchups.cli.common import quoted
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
@workflow_option
def run(folder: Path, *, workflow: bool, sheet: bool) -> None:
    """Write a small invented game to start from."""
    # Where there is a game already, --workflow adds just the workflow.
    if not (workflow and (holds_game(folder) or is_game(folder))):
        if folder.exists() and (
            folder.is_file() or any(not e.name.startswith(".") for e in folder.iterdir())
        ):
            raise MatchupsError(f"{folder} is not an empty folder. Name a new one.")
        starter = read_folder(STARTER_SHEET if sheet else STARTER_GAME)
        files = {name: file.read() for name, file in starter.files.items()}
        for name, content in (files | {name: text.encode() for name, text in schema_files().items()}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        click.echo(f"Wrote a small invented game to {folder}.")
    if workflow:
        write_workflow(folder, must_be_new=True)
    click.echo(f"Next: matchups serve {quoted(folder)}")
    if not workflow:
        click.echo(f"To publish on GitHub Pages: matchups init {quoted(folder)} --workflow")
