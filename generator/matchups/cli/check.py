from pathlib import Path

import click

from matchups.cli.common import data_folder, load_and_warn
from matchups.cli.options import data_argument, strict_option
from matchups.english import counted
from matchups.game import Game
from matchups.loader.versions import with_kept


@click.command()
@data_argument
@strict_option
def run(data: Path | None, *, strict: bool) -> None:
    """Check the data without building, and warn of likely mistakes."""
    game = with_kept(load_and_warn(data_folder(data), strict=strict))
    if game.templates:
        _try_templates(game)
    counts = counted(len(game.roster.units), "unit"), counted(len(game.roster.weapons), "weapon")
    click.echo(f"{game.title}: {', '.join(counts)}, no errors, {counted(len(game.warnings), 'warning')}.")


def _try_templates(game: Game) -> None:
    """Makes one page of each kind, in memory."""
    from matchups.site import addresses
    from matchups.site.routes import InParts, Site

    site = Site(game, earlier=game.roster)
    paths = [path for path, route in site.routes.items() if not isinstance(route, InParts)]
    paths += [path for path in site.routes if path.startswith("tables/")][:1]
    paths += [path for path in site.routes if path.startswith("balance") and "balance.html" in game.templates]
    paths += [addresses.pair_page(name, others[0]) for name, others in site.chosen_pairs.partners.items()][:1]
    for path in (*paths, addresses.unit_page(game.roster.in_order[0].id)):
        site.file(path)
