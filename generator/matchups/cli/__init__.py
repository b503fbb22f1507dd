"""Defines the `matchups` command. Each verb has a module, which is imported only if it runs."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Any

import click

from matchups import __version__
from matchups.decoding import printable
from matchups.errors import MatchupsError

_VERBS = [
    "balance",
    "battle",
    "build",
    "check",
    "compare",
    "counter",
    "diff",
    "import",
    "init",
    "measure",
    "schema",
    "serve",
    "tune",
]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _VERBS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        # NumPy would start a thread for each core, and we give it no work to share.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        module = "import_game" if name == "import" else name
        return import_module(f"matchups.cli.{module}").run if name in _VERBS else None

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
    # We make millions of objects and next to no cycles.
    gc.set_threshold(100_000)
    # Python would otherwise search them all for cycles once more as it exits.
    atexit.register(gc.freeze)
    # So that temporary folders go, as they do after Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe an old code page, which lacks the signs in our results.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
