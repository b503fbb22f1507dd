"""`matchups serve` previews the site in a browser, and follows every save."""

import threading
from contextlib import suppress
from pathlib import Path

import click

from matchups.cli.common import data_folder
from matchups.cli.options import data_argument
from matchups.decoding import printable
from matchups.importers.formats import is_game
from matchups.loader import load_game
from matchups.loader.folder import holds_game
from matchups.site.preview.server import ADDRESS, PreviewServer
from matchups.site.preview.state import Preview
from matchups.site.preview.watch import follow_saves


@click.command()
@data_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
def run(data: Path | None, port: int) -> None:
    """Preview the site in a browser that follows every save."""
    folder = data_folder(data)
    if not (holds_game(folder) or is_game(folder)):
        # No save could fix this, so stop with the loader's own message.
        load_game(folder)
    preview = Preview(folder, say=lambda message: click.echo(printable(message), err=True))
    with PreviewServer(preview, port) as server, suppress(KeyboardInterrupt):

        def start() -> None:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.echo(f"Serving at http://{ADDRESS}:{server.server_port}/ (Ctrl-C stops it)")

        follow_saves(preview, start)
