import json
from pathlib import Path

import click

from matchups.analysis.reasons import reasons
from matchups.commands.common import data_folder, load_and_note, upgraded_sides
from matchups.forecast import Forecast
from matchups.forecast.fights import Field, Fight, troops_of
from matchups.forecast.result import SIDES, Side
from matchups.lookup import find_army
from matchups.wording.armies import army_cost, army_name, army_notes, army_text, losses, survivors_text
from matchups.wording.forecasts import (
    army_verdict,
    forecast_note,
    kiting_text,
    named_verdict,
    placement_note,
    result_data,
    say,
)
from matchups.wording.reasons import reason_lines


def run(
    left: str,
    right: str,
    data: Path | None,
    *,
    distance: float | None,
    kites: Side | None,
    left_upgrades: str,
    right_upgrades: str,
    as_json: bool,
) -> None:
    game = load_and_note(data_folder(data))
    roster, field = game.roster, Field(game.roster, distance=distance)
    armies = find_army(roster, left), find_army(roster, right)
    rosters = upgraded_sides(roster, (left_upgrades, right_upgrades), armies)
    fight = troops_of(rosters[0], armies[0]), troops_of(rosters[1], armies[1])
    (result,) = field.play([fight], kites)
    verdict, why = _verdict(field, fight, result, kites), reason_lines(roster, reasons(field, fight, result))
    notes = army_notes(unit for troops in fight for unit, _ in troops)
    if as_json:
        sides = list(zip(SIDES, fight, result.survivors, strict=True))
        found = {side: {unit.id: count for unit, count in troops} for side, troops, _ in sides}
        ending = {
            "kites": result.kites,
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


def _verdict(field: Field, fight: Fight, result: Forecast, kites: Side | None) -> str:
    names = [army_name(field.roster, troops) for troops in fight]
    sizes = [sum(count for _, count in troops) for troops in fight]
    verdict = army_verdict(result) if result.verdict and min(result) else named_verdict(result, names, sizes)
    sentences = [verdict, placement_note(fight, field.distance)]
    if result.verdict and max(result) < 1:
        won = SIDES.index(result.verdict)
        sentences.append(survivors_text(field.roster, fight[won], result.survivors[won]))
    if kites and not result.kites:
        sentences.append(say("kitingIsUseless"))
    elif kiting := field.turned_by_kiting(fight, result):
        kiters = names[0 if kiting.kites == "left" else 1]
        sentences.append(kiting_text(f"the {kiters}", wins=bool(kiting.verdict)))
    return " ".join(filter(None, sentences))
