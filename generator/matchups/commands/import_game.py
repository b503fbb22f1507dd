from pathlib import Path

import click

from matchups.commands.common import quoted, workflow_file
from matchups.importers.destination import present_title, write_import
from matchups.importers.formats import read_game
from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.importers.writer import data_files
from matchups.loader import load_game
from matchups.wording.plurals import counted


def run(
    game: Path,
    output: Path,
    *,
    folder_set: str | None,
    title: str | None,
    portraits: bool,
    workflow: bool,
    details: bool,
    force: bool,
) -> None:
    report = Report()
    imported = read_game(Request(game, folder_set, portraits), report)
    files = data_files(imported, title or present_title(output))
    if workflow:
        files |= workflow_file()
    for name in write_import(output, files, force=force):
        click.echo(f"Deleted {output / name}")

    click.echo("\n".join(report.lines(details=details)))
    if report.notes and not details:
        click.echo("Add --details to list each of them.")
    roster = load_game(output).roster
    click.echo(
        f"Wrote {counted(len(roster.units), 'unit')} and {counted(len(roster.weapons), 'weapon')} "
        f"to {output}."
    )
    click.echo(f"Next: matchups serve {quoted(output)}")
