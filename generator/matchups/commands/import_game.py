from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from matchups.commands.common import quoted
from matchups.commands.workflow import write_workflow
from matchups.errors import MatchupsError, Problems
from matchups.importers.destination import check_import, kept_settings, present_title, write_import
from matchups.importers.formats import read_game
from matchups.importers.outliers import worth_a_look
from matchups.importers.report import Report
from matchups.importers.writer import data_files
from matchups.loader.layers import settings_of
from matchups.loader.load import check_as_source
from matchups.loader.source import request_for
from matchups.wording.plurals import counted


def run(
    game: Path,
    output: Path,
    *,
    folder_set: str | None,
    options: Sequence[str],
    title: str | None,
    encoding: str | None,
    portraits: bool,
    workflow: bool,
    details: bool,
    force: bool,
) -> None:
    # A sheet's columns are explained in the game.yaml that is there.
    known = settings_of(output)
    stated = request_for(game, known, Problems(), portraits=portraits)
    request = replace(
        stated,
        chosen_set=folder_set or stated.chosen_set,
        options={**stated.options, **_settings(options)},
        encoding=_known_encoding(encoding) if encoding else stated.encoding,
    )
    report = Report(request.encoding)
    imported = read_game(request, report)
    check_as_source(game, imported)
    files = data_files(imported, title or present_title(output))
    settings = {key: imported.settings.get(key) for key in ("costs", "worth") if imported.settings.get(key)}
    if title or not known.names("title"):
        settings["title"] = title or imported.settings["title"]
    if len(known.names("costs")) == len(imported.settings["costs"]):
        # With no new cost, a price that the modder has settled stays as it is.
        settings.pop("worth", None)
    if kept := imported.keeps_settings and kept_settings(output, settings):
        files["game.yaml"] = kept
    roster = check_import(output, files).roster
    for name in write_import(output, files, game, force=force, merged=bool(kept)):
        click.echo(f"Deleted {output / name}")

    if workflow:
        write_workflow(output, must_be_new=False)
    click.echo("\n".join(report.lines(details=details)))
    if report.notes and not details:
        click.echo("Add --details to list each of them.")
    if roster.worth and (unpriced := [c for c in roster.costs if c not in roster.worth]):
        click.echo(
            f"'worth' in game.yaml gives no weight to {', '.join(unpriced)}, so prices leave that out."
        )
    if not imported.keeps_settings:
        click.echo("\n".join(worth_a_look(roster, output.resolve().name)))
    elif not kept:
        click.echo(
            f"Put the game's rules, such as ticks_per_second and least_damage, in {output / 'game.yaml'}."
        )
    click.echo(
        f"Wrote {counted(len(roster.units), 'unit')} and {counted(len(roster.weapons), 'weapon')} "
        f"to {output}."
    )
    click.echo(f"Next: matchups serve {quoted(output)}")


def _known_encoding(name: str) -> str:
    try:
        Report(name)
    except MatchupsError as error:
        raise click.UsageError(str(error)) from None
    return name


def _settings(options: Sequence[str]) -> dict[str, str]:
    for option in options:
        if not option.partition("=")[0].strip() or "=" not in option:
            raise click.UsageError(f"Write --option as KEY=VALUE, not {option[:60]!r}.")
    return {key.strip().lower(): value for key, _, value in (option.partition("=") for option in options)}
