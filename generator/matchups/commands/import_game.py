from pathlib import Path

import click

from matchups.commands.common import quoted, workflow_file
from matchups.errors import MatchupsError
from matchups.importer.convert import convert
from matchups.importer.destination import present_title, write_import
from matchups.importer.folder_sets import choose_folders
from matchups.importer.install import Install
from matchups.importer.layout import data_files
from matchups.importer.portraits import portrait_files
from matchups.importer.report import Report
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
    install = Install(game, report)
    folders = choose_folders(install, folder_set, report)
    converted = convert(install, folders, report)
    if not converted.units:
        raise MatchupsError("\n".join([*report.lines(details=True), f"{game} holds no readable unit."]))
    files = data_files(
        converted, title or present_title(output) or folders.title, is_mod=folders.units != "units"
    )
    if portraits:
        files |= portrait_files(install, folders.pictures, converted.ids, report)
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
