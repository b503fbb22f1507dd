import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from matchups.cli.common import broken_expectations, data_folder, load_and_warn, with_edits
from matchups.cli.options import data_argument, edit_option, json_option, strict_option
from matchups.editing import written
from matchups.english import counted
from matchups.game import Game
from matchups.loader.versions import with_kept

if TYPE_CHECKING:
    from matchups.wording.expectations import Failure


@click.command()
@data_argument
@strict_option
@edit_option
@json_option
def run(data: Path | None, *, strict: bool, edit: Sequence[str], as_json: bool) -> None:
    """Check the data and its expectations without building, and warn of likely mistakes."""
    game = with_edits(with_kept(load_and_warn(data_folder(data), strict=strict)), edit)
    if game.templates:
        _try_templates(game)
    broken = broken_expectations(game)
    if as_json:
        click.echo(json.dumps(_as_data(game, broken), indent=2))
    else:
        counts = counted(len(game.roster.units), "unit"), counted(len(game.roster.weapons), "weapon")
        held = (
            f" {len(game.expectations) - len(broken):,} of "
            f"{counted(len(game.expectations), 'expectation')} hold."
        )
        summary = f"{game.title}: {', '.join(counts)}, no errors, {counted(len(game.warnings), 'warning')}."
        click.echo(summary + held * bool(game.expectations))
    if broken:
        raise click.exceptions.Exit(1)


def _as_data(game: Game, broken: "list[Failure]") -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    failures = [
        {
            **expectation.place._asdict(),
            "why": expectation.why,
            "pairs": [
                {
                    "unit": f.case.unit.id,
                    "other": f.case.other.id,
                    "hits" if expectation.verb == "kill" else "chance": f.value,
                }
                for f in pairs
            ],
            "edit": mend and written(mend.dial.unit, mend.edits),
            "text": text,
        }
        for expectation, pairs, mend, text in broken
    ]
    return {
        "warnings": list(map(str, game.warnings)),
        "expectations": len(game.expectations),
        "broken": failures,
    }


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
