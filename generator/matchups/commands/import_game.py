from collections.abc import Sequence
from pathlib import Path

import click

from matchups.commands.common import quoted, workflow_file
from matchups.importers.destination import check_import, present_title, write_import
from matchups.importers.formats import read_game
from matchups.importers.outliers import worth_a_look
from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.importers.writer import data_files
from matchups.wording.plurals import counted


def run(
    game: Path,
    output: Path,
    *,
    folder_set: str | None,
    options: Sequence[str],
    title: str | None,
    portraits: bool,
    workflow: bool,
    details: bool,
    force: bool,
) -> None:
    report = Report()
    imported = read_game(Request(game, folder_set, portraits, _settings(options)), report)
    files = data_files(imported, title or present_title(output))
    roster = check_import(output, files).roster
    if workflow:
        files |= workflow_file()
    for name in write_import(output, files, force=force):
        click.echo(f"Deleted {output / name}")

    click.echo("\n".join(report.lines(details=details)))
    if report.notes and not details:
        click.echo("Add --details to list each of them.")
    click.echo("\n".join(worth_a_look(roster, output.resolve().name)))
    click.echo(
        f"Wrote {counted(len(roster.units), 'unit')} and {counted(len(roster.weapons), 'weapon')} "
        f"to {output}."
    )
    click.echo(f"Next: matchups serve {quoted(output)}")


def _settings(options: Sequence[str]) -> dict[str, str]:
    for option in options:
        if not option.partition("=")[0].strip() or "=" not in option:
            raise click.UsageError(f"Write --option as KEY=VALUE, not {option[:60]!r}.")
    return {key.strip().lower(): value for key, _, value in (option.partition("=") for option in options)}
