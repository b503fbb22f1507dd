"""The `matchups` command. It parses options and hands over to a module in `commands`."""

import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from matchups import __version__
from matchups.decoding import printable
from matchups.errors import MatchupsError

_PATH = click.Path(path_type=Path)
_data = click.argument("data", type=_PATH, required=False)
_data_option = click.option(
    "--data", type=_PATH, metavar="DATA", help="A data folder, a game or a spreadsheet."
)
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
_workflow = click.option("--workflow", is_flag=True, help="Add a workflow that publishes on GitHub Pages.")


def _upgrades(flag: str, whose: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        flag, metavar="IDS", default="", help=f"Upgrades for {whose}, with commas between them."
    )


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MatchupsError as error:
            click.echo(printable(str(error)), err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="matchups")
def main() -> None:
    """Works out who beats whom in a strategy game, and publishes it as a site.

    DATA is a data folder, a game's own folder or archive, or a spreadsheet. It defaults to ./data if that
    holds a game.yaml, else to the bundled game.
    """
    # NumPy would start a thread for each core, and we give it no work to share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe an old code page, which lacks the signs in our figures.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@main.command()
@_data
@click.option("-o", "--output", type=_PATH, default="site", show_default=True, help="The site's folder.")
@click.option("--since", metavar="OLD", help="Add a page of changes since this folder or git revision.")
@click.option(
    "--keep", metavar="OLD", multiple=True, help="Keep this folder or git revision as an earlier version."
)
@_strict
@click.option("--url", help="Where the site is published, in place of the url in game.yaml.")
@click.option("-j", "--jobs", type=click.IntRange(1, 32), help="How many processes share the work.")
def build(**options: Any) -> None:
    """Build the site."""
    from matchups.commands import build

    build.run(**options)


@main.command()
@_data
@_strict
def check(**options: Any) -> None:
    """Check the data without building, and warn of likely mistakes."""
    from matchups.commands import check

    check.run(**options)


@main.command()
@_data
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
def serve(**options: Any) -> None:
    """Preview the site in a browser that follows every save."""
    from matchups.commands import serve

    serve.run(**options)


@main.command()
@click.argument("names", metavar="UNIT UNIT [UNIT UNIT]", nargs=-1)
@_data_option
@click.option("--command/--no-command", default=True, help="Whether weapons fired on command count.")
@click.option(
    "--distance", type=float, metavar="N", help="Fight from this far apart, with flight time and fall-off."
)
@_upgrades("--left-upgrades", "the first unit")
@_upgrades("--right-upgrades", "the others")
@_json
def compare(**options: Any) -> None:
    """Compare two to four units, given by id, alias or name."""
    if not 2 <= len(options["names"]) <= 4:
        raise click.UsageError("Name two to four units. Put quotes round a name with a space in it.")
    from matchups.commands import compare

    compare.run(**options)


@main.command()
@click.argument("left")
@click.argument("right")
@_data_option
@click.option("--distance", type=float, metavar="N", help="Start this far apart, not just out of range.")
@click.option(
    "--kites", type=click.Choice(["left", "right"]), help="This side backs away as it fires, if that helps."
)
@_upgrades("--left-upgrades", "the left army")
@_upgrades("--right-upgrades", "the right army")
@_json
def battle(**options: Any) -> None:
    """Forecast a fight between two armies, each like armpw:10,armrock:4 with the front squad first."""
    from matchups.commands import battle

    battle.run(**options)


@main.command()
@click.argument("army")
@_data_option
@click.option("--budget", type=float, metavar="N", help="The most to spend. By default, what ARMY costs.")
@click.option("--cost", metavar="NAME", help="Count this one resource, and not the whole price.")
@click.option("--side", metavar="S", help="Only this side's units.")
@click.option("--level", type=click.IntRange(0), metavar="N", help="Only units up to this level.")
@click.option(
    "--built-by", metavar="IDS", default="", help="Only what these build, with commas between them."
)
@click.option("--without", metavar="IDS", default="", help="Leave these units out.")
@click.option("--towers", is_flag=True, help="Include defences.")
@click.option("--ships", is_flag=True, help="Let land and sea units meet at the shore.")
@_upgrades("--upgrades", "your army")
@_upgrades("--enemy-upgrades", "ARMY")
@_json
def counter(**options: Any) -> None:
    """Find the best armies against ARMY, such as armflash:20."""
    from matchups.commands import counter

    counter.run(**options)


@main.command()
@_data
@_json
def balance(**options: Any) -> None:
    """List the units that cost more or less than they are worth in a fight."""
    from matchups.commands import balance

    balance.run(**options)


@main.command("import")
@click.argument("game", type=_PATH)
@click.option("-o", "--output", type=_PATH, metavar="DATA", required=True, help="The data folder to write.")
@click.option(
    "--set", "folder_set", metavar="NAME", help="Which game or units folder to read, where there are several."
)
@click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="Set an option of a Spring game."
)
@click.option("--title", help="The site's title.")
@click.option("--encoding", metavar="NAME", help="Of the files that are not Unicode. Default: windows-1252.")
@click.option("--portraits/--no-portraits", default=True, help="Whether to take the game's unit pictures.")
@_workflow
@click.option("--details", is_flag=True, help="List everything that was skipped or guessed.")
@click.option("--force", is_flag=True, help="Overwrite a data folder that has been edited.")
def import_game(**options: Any) -> None:
    """Make a data folder from a game's own files.

    GAME is a spreadsheet, or a folder or an archive of Total Annihilation, 0 A.D., a Spring or Recoil game or
    a mod. Every other command also takes GAME as it is, so this is only for those who want its YAML.
    """
    from matchups.commands import import_game

    import_game.run(**options)


@main.command()
@click.argument("old")
@click.argument("new", type=_PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every row.")
@click.option("--markdown", is_flag=True, help="Print Markdown for a pull request.")
@click.option("--all", "everything", is_flag=True, help="List every consequence, not just the largest.")
def diff(old: str, new: Path, *, as_json: bool, markdown: bool, everything: bool) -> None:
    """List what changed, and which matchups that moves.

    NEW is a data folder, a game or a sheet. OLD is another, 'bundled', or a git revision such as HEAD.
    """
    if as_json and markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    from matchups.commands import diff

    diff.run(old, new, form="json" if as_json else "markdown" if markdown else "text", everything=everything)


@main.command()
@click.argument("folder", metavar="DATA", type=_PATH)
@click.option("--sheet", is_flag=True, help="Write it as a spreadsheet, to fill in.")
@_workflow
def init(**options: Any) -> None:
    """Write a small invented game to start from."""
    from matchups.commands import init

    init.run(**options)


@main.command()
@click.argument("kind", type=click.Choice(["game", "units", "weapons", "upgrades", "dice"]))
@click.option("--patch", is_flag=True, help="For a folder that extends another: no key is required.")
def schema(kind: str, *, patch: bool) -> None:
    """Print the JSON Schema of one kind of data file."""
    from matchups.loader.json_schema import json_schema

    click.echo(json_schema(kind, patch=patch), nl=False)
