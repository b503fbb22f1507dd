import json
from collections.abc import Sequence
from pathlib import Path

import click

from matchups.advice.reasons import reasons
from matchups.cli.armies import army_cost, army_notes, army_text, ending_text, losses
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_army
from matchups.cli.options import data_option, edit_option, json_option, kites_option, upgrades_option
from matchups.forecast import Forecast
from matchups.forecast.fights import Fight, Forecaster, troops_of
from matchups.forecast.result import SIDES, Kites
from matchups.wording.forecasts import (
    fight_verdict,
    forecast_note,
    kiting_text,
    placement_note,
    result_data,
    say,
    shore_text,
)
from matchups.wording.reasons import reason_lines


@click.command()
@click.argument("left")
@click.argument("right")
@data_option
@click.option("--distance", type=float, metavar="N", help="Start this far apart, not just out of range.")
@kites_option
@upgrades_option("--left-upgrades", "the left army")
@upgrades_option("--right-upgrades", "the right army")
@edit_option
@json_option
def run(
    left: str,
    right: str,
    data: Path | None,
    *,
    distance: float | None,
    kites: Kites,
    left_upgrades: str,
    right_upgrades: str,
    edit: Sequence[str],
    as_json: bool,
) -> None:
    """Forecast a fight between two armies, each like armpw:10,armrock:4 with the front squad first."""
    game = with_edits(real := load_quietly(data_folder(data)), edit)
    roster, forecaster = game.roster, Forecaster(game.roster, distance=distance, kites=kites)
    armies = find_army(roster, left), find_army(roster, right)
    rosters = upgraded_sides(real.roster, game.roster, (left_upgrades, right_upgrades), armies)
    fight = troops_of(rosters[0], armies[0]), troops_of(rosters[1], armies[1])
    (result,) = forecaster.play([fight])
    verdict, why = (
        _verdict(forecaster, fight, result),
        reason_lines(roster, reasons(forecaster, fight, result)),
    )
    notes = army_notes(unit for troops in fight for unit, _ in troops)
    if as_json:
        sides = list(zip(SIDES, fight, result.survivors, strict=True))
        found = {side: {unit.id: count for unit, count in troops} for side, troops, _ in sides}
        ending = {
            "survivors": {side: dict(zip(found[side], alive, strict=True)) for side, _, alive in sides},
            "losses": {side: army_cost(roster, losses(troops, alive)) for side, troops, alive in sides},
            "text": verdict,
            "reasons": why,
            "caveats": notes,
        }
        click.echo(json.dumps({**found, **result_data(result), **ending}, indent=2))
        return
    for side, troops in zip(("Left: ", "Right:"), fight, strict=True):
        click.echo(f"{side} {army_text(roster, troops)}")
    click.echo("\n".join(["", verdict, *(f"  {line}" for line in why), "", *notes, forecast_note(game)]))


def _verdict(forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    sentences = [
        words(forecaster.roster, fight, result) for words in (fight_verdict, kiting_text, ending_text)
    ]
    sentences.append(placement_note(fight, forecaster.distance))
    sentences.append(shore_text(forecaster, fight, result))
    if forecaster.kites in SIDES and not result.kites:
        sentences.append(say("kitingIsUseless"))
    return " ".join(filter(None, sentences))
