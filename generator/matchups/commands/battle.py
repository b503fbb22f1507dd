import json
from pathlib import Path

import click

from matchups.commands.common import data_folder, load_and_note
from matchups.forecast import forecast
from matchups.lookup import find_army
from matchups.wording.armies import army_notes, army_text
from matchups.wording.forecasts import army_verdict, forecast_note, result_data


def run(left: str, right: str, data: Path | None, *, distance: float | None, as_json: bool) -> None:
    game = load_and_note(data_folder(data))
    armies = [find_army(game.roster, typed) for typed in (left, right)]
    result = forecast(game.roster, *armies, distance=distance)
    notes = army_notes(game.roster, *armies)
    if as_json:
        found = {"left": armies[0], "right": armies[1]} | result_data(result)
        click.echo(json.dumps(found | {"text": army_verdict(result), "caveats": notes}, indent=2))
        return
    for side, army in zip(("Left: ", "Right:"), armies, strict=True):
        click.echo(f"{side} {army_text(game.roster, army)}")
    click.echo("\n".join(["", army_verdict(result), "", *notes, forecast_note(game)]))
