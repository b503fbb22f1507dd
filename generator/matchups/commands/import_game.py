from collections.abc import Sequence
from pathlib import Path

import click

from matchups.commands.common import quoted, workflow_file
from matchups.importers.destination import check_import, kept_settings, present_title, write_import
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
    encoding: str | None,
    portraits: bool,
    workflow: bool,
    details: bool,
    force: bool,
) -> None:
    report = Report(encoding and _known_encoding(encoding))
    imported = read_game(Request(game, folder_set, portraits, _settings(options)), report)
    files = data_files(imported, title or present_title(output))
    settings = {"costs": imported.settings.get("costs")} | ({"title": title} if title else {})
    if kept := imported.keeps_settings and kept_settings(output, settings):
        files["game.yaml"] = kept
    roster = check_import(output, files).roster
    if workflow:
        files |= workflow_file()
    for name in write_import(output, files, game, force=force, merged=bool(kept)):
        click.echo(f"Deleted {output / name}")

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
        b"a".decode(name, errors="ignore")
    except LookupError:
        raise click.UsageError(
            f"{name[:60]!r} is no encoding. Name one like windows-1251 or shift-jis."
        ) from None
    return name


def _settings(options: Sequence[str]) -> dict[str, str]:
    for option in options:
        if not option.partition("=")[0].strip() or "=" not in option:
            raise click.UsageError(f"Write --option as KEY=VALUE, not {option[:60]!r}.")
    return {key.strip().lower(): value for key, _, value in (option.partition("=") for option in options)}
