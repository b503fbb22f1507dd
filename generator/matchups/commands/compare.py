import json
from collections.abc import Sequence
from pathlib import Path

import click

from matchups.combat import Arena
from matchups.commands.common import data_folder, load_and_note, upgraded_sides
from matchups.errors import MatchupsError
from matchups.lookup import find_unit
from matchups.wording.terminal import comparison_data, comparison_text


def run(
    names: Sequence[str],
    data: Path | None,
    *,
    command: bool,
    distance: float | None,
    left_upgrades: str,
    right_upgrades: str,
    as_json: bool,
) -> None:
    game = load_and_note(data_folder(data))
    roster = game.roster
    units, failures = [], []
    for name in names:
        try:
            units.append(find_unit(roster, name))
        except MatchupsError as error:
            failures.append(str(error))
    if failures:
        raise MatchupsError("\n".join(dict.fromkeys(failures)))
    ids = [unit.id for unit in units]
    left, right = upgraded_sides(roster, (left_upgrades, right_upgrades), (ids[:1], ids[1:]))
    units = [left.units[ids[0]], *(right.units[name] for name in ids[1:])]
    arena = Arena(roster.rules, command=command, distance=distance)
    if as_json:
        click.echo(json.dumps(comparison_data(units, roster, arena), indent=2))
    else:
        click.echo(comparison_text(units, game, arena))
