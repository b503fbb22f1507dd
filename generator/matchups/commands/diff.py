import json
from pathlib import Path

import click

from matchups.analysis.changes import find_changes
from matchups.analysis.results import Results
from matchups.commands.common import load_and_note
from matchups.loader.folder import game_folder
from matchups.loader.revision import load_earlier
from matchups.wording.changes import as_data, as_markdown, as_text
from matchups.wording.patch_notes import sections

_MOST_ROWS = 8


def run(old: str, new: Path, *, form: str, everything: bool) -> None:
    new = game_folder(new)
    roster = load_and_note(new).roster
    changes = find_changes(Results(load_earlier(old, new).roster), Results(roster))
    if form == "json":
        click.echo(json.dumps(as_data(changes), indent=2))
    else:
        found = sections(changes, None if everything else _MOST_ROWS)
        click.echo(as_markdown(found) if form == "markdown" else as_text(found))
