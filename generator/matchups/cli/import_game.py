"""`matchups import` writes a game's own files out as a data folder of YAML."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from matchups.cli.common import quoted
from matchups.cli.destination import check_import, has_own_settings, present_title, write_import
from matchups.cli.options import PATH, workflow_option
from matchups.cli.outliers import worth_a_look
from matchups.cli.workflow import write_workflow
from matchups.english import counted
from matchups.errors import MatchupsError, Problems
from matchups.importers.formats import is_in_our_format, read_game
from matchups.importers.records import SHEETS, Request
from matchups.importers.report import Report
from matchups.importers.writer import data_files
from matchups.loader.folder import holds_game
from matchups.loader.layers import settings_of, source_of
from matchups.loader.load import check_as_source
from matchups.loader.source import request_for


@click.command()
@click.argument("game", type=PATH)
@click.option("-o", "--output", type=PATH, metavar="DATA", required=True, help="The data folder to write.")
@click.option(
    "--set", "folder_set", metavar="NAME", help="Which game or units folder to read, where there are several."
)
@click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="Set an option of a Spring game."
)
@click.option("--skip", multiple=True, metavar="FILE", help="Do without a file that cannot be read.")
@click.option("--filter", "source_filter", type=PATH, metavar="FILE", help="A jq program that reshapes JSON.")
@click.option("--title", help="The site's title.")
@click.option("--encoding", metavar="NAME", help="Of the files that are not Unicode. Default: windows-1252.")
@click.option("--portraits/--no-portraits", default=True, help="Whether to take the game's unit pictures.")
@workflow_option
@click.option("--details", is_flag=True, help="List everything that was skipped or guessed.")
@click.option("--force", is_flag=True, help="Overwrite a data folder that has been edited.")
def run(
    game: Path,
    output: Path,
    *,
    folder_set: str | None,
    options: Sequence[str],
    skip: Sequence[str],
    source_filter: Path | None,
    title: str | None,
    encoding: str | None,
    portraits: bool,
    workflow: bool,
    details: bool,
    force: bool,
) -> None:
    """Make a data folder from a game's own files.

    GAME is a spreadsheet, or a folder or an archive of Total Annihilation, 0 A.D., a Spring or Recoil game or
    a mod. Every other command also takes GAME as it is, so this is only for those who want its YAML.
    """
    if (source_filter or game.suffix.lower() in SHEETS) and _is_followed(game, output):
        click.echo(f"{output} reads {game} as it is, so it needs no import. For YAML, name another folder.")
    else:
        # A sheet's columns are explained in the game.yaml that is there.
        saved = request_for(game, settings_of(output), Problems(), portraits=portraits)
        request = replace(
            saved,
            chosen_set=folder_set or saved.chosen_set,
            options={**saved.options, **_settings(options)},
            skip=[*saved.skip, *skip],
            filter=source_filter,
            encoding=_known_encoding(encoding) if encoding else saved.encoding,
        )
        _write_yaml(request, output, title, details=details, force=force)
    if workflow:
        write_workflow(output, must_be_new=False)
    click.echo(f"Next: matchups serve {quoted(output)}")


def _is_followed(sheet: Path, folder: Path) -> bool:
    """Whether the sheet is the folder's source. YAML over it would hide every later change to it."""
    return holds_game(folder) and (source_of(folder) or folder).resolve() == sheet.resolve()


def _write_yaml(request: Request, output: Path, title: str | None, *, details: bool, force: bool) -> None:
    report = Report(request.encoding)
    is_sheet = request.path.suffix.lower() in SHEETS and not is_in_our_format(request)
    imported = read_game(request, report)
    check_as_source(request.path, imported)
    files = data_files(imported, title or present_title(output))
    if is_sheet and has_own_settings(output):
        # A sheet has no rules, so they are the user's to write.
        del files["game.yaml"]
    roster = check_import(output, files).roster
    for name in write_import(output, request.path, files, force=force):
        click.echo(f"Deleted {output / name}")
    click.echo("\n".join(report.lines(details=details)))
    if report.notes and not details:
        click.echo("Add --details to list each of them.")
    unpriced = [cost for cost in roster.costs if cost not in roster.worth]
    if roster.worth and unpriced:
        click.echo(f"'worth' in game.yaml gives no weight to {', '.join(unpriced)}, so no price counts it.")
    if is_sheet:
        click.echo(f"Put rules such as least_damage in {output / 'game.yaml'}.")
    else:
        click.echo("\n".join(worth_a_look(roster, output.resolve().name)))
    units = counted(len(roster.units), "unit")
    weapons = counted(len(roster.weapons), "weapon")
    click.echo(f"Wrote {units} and {weapons} to {output}.")


def _known_encoding(name: str) -> str:
    try:
        Report(name)
    except MatchupsError as error:
        raise click.UsageError(str(error)) from None
    return name


def _settings(options: Sequence[str]) -> dict[str, str]:
    """The value of each --option, by its key."""
    settings = {}
    for option in options:
        key, equals, value = option.partition("=")
        if not (key.strip() and equals):
            raise click.UsageError(f"Write --option as KEY=VALUE, not {option[:60]!r}.")
        settings[key.strip().lower()] = value
    return settings
