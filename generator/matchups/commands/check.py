from pathlib import Path

import click

from matchups.commands.common import data_folder, load_and_warn
from matchups.game import Game
from matchups.wording.plurals import counted


def run(data: Path | None, *, strict: bool) -> None:
    game = load_and_warn(data_folder(data), strict=strict)
    if game.templates:
        _try_templates(game)
    counts = counted(len(game.roster.units), "unit"), counted(len(game.roster.weapons), "weapon")
    click.echo(f"{game.title}: {', '.join(counts)}, no errors, {counted(len(game.warnings), 'warning')}.")


def _try_templates(game: Game) -> None:
    """Makes one page of each kind, in memory."""
    from matchups.pages.site import SHARD_READERS, Site

    site = Site(game, changes=[])
    for path in (*SHARD_READERS, *site.standalone, *list(site.heat_maps.maps)[:1]):
        site.file(path)
    name, partners = next(
        iter(site.chosen_pairs.partners.items()), (next(iter(game.roster.units)), frozenset[str]())
    )
    site.unit_files(game.roster.units[name], partners)
