from pathlib import Path

import click

from matchups.commands.common import WORKFLOW, quoted, workflow_file
from matchups.errors import MatchupsError
from matchups.loader.folder import holds_game, read_folder
from matchups.loader.json_schema import schema_files
from matchups.resources import STARTER_GAME, STARTER_SHEET


def run(folder: Path, *, workflow: bool, sheet: bool) -> None:
    files = workflow_file() if workflow else {}
    # In a folder that has a game already, --workflow adds just the workflow.
    if not (workflow and holds_game(folder)):
        if folder.exists() and (
            folder.is_file() or any(not e.name.startswith(".") for e in folder.iterdir())
        ):
            raise MatchupsError(f"{folder} is not an empty folder. Name a new one.")
        starter = STARTER_SHEET if sheet else STARTER_GAME
        files |= {name: file.read() for name, file in read_folder(starter).files.items()}
        files |= {name: text.encode() for name, text in schema_files().items()}
    if workflow and (folder / WORKFLOW).exists():
        raise MatchupsError(f"{folder / WORKFLOW} exists. Delete it first if you want a new one.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    click.echo(f"Wrote {'a small invented game' if len(files) > 1 else WORKFLOW} to {folder}.")
    if "units.csv" in files:
        click.echo(
            f"Fill in the sheet, then: matchups import {quoted(folder / 'units.csv')} -o {quoted(folder)}"
        )
    click.echo(f"Next: matchups serve {quoted(folder)}")
    if not workflow:
        click.echo(f"To publish on GitHub Pages: matchups init {quoted(folder)} --workflow")
