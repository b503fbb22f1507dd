import threading
from contextlib import suppress
from pathlib import Path

import click

from matchups.commands.common import data_folder
from matchups.decoding import printable
from matchups.importers.formats import is_game
from matchups.loader import load_game
from matchups.loader.folder import holds_game
from matchups.preview.server import ADDRESS, PreviewServer
from matchups.preview.state import Preview
from matchups.preview.watch import follow_saves


def run(data: Path | None, port: int) -> None:
    folder = data_folder(data)
    if not (holds_game(folder) or is_game(folder)):
        # No save could mend this, so stop with the loader's own message.
        load_game(folder)
    preview = Preview(folder, say=lambda message: click.echo(printable(message), err=True))
    with PreviewServer(preview, port) as server, suppress(KeyboardInterrupt):

        def start() -> None:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.echo(f"Serving at http://{ADDRESS}:{server.server_port}/ (Ctrl-C stops it)")

        follow_saves(preview, start)
