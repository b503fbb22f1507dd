"""`matchups battle` forecasts a fight between two armies."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from matchups.advice.reasons import reasons
from matchups.cli.armies import army_cost, army_notes, army_text, ending_text, losses
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_army
from matchups.cli.options import (
    KitesChoice,
    data_option,
    edit_option,
    json_option,
    kites_option,
    upgrades_option,
    who_kites,
)
from matchups.forecast import Forecast
from matchups.forecast.fights import Fight, Forecaster, troops_of, units_in
from matchups.forecast.result import SIDES
from matchups.game import Game
from matchups.measured import tally_of
from matchups.plays import Setup
from matchups.wording.forecasts import (
    fight_verdict,
    forecast_note,
    kiting_text,
    placement_note,
    result_data,
    say,
    shore_text,
)
from matchups.wording.played import played_text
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
    kites: KitesChoice | None,
    left_upgrades: str,
    right_upgrades: str,
    edit: Sequence[str],
    as_json: bool,
) -> None:
    """Forecast a fight between two armies, each like armpw:10,armrock:4 with the front squad first."""
    real = load_quietly(data_folder(data))
    game = with_edits(real, edit)
    forecaster = Forecaster(game.roster, distance=distance, kites=who_kites(kites, game.roster.rules))
    fight = _fight(real, game, (left, right), (left_upgrades, right_upgrades))
    (result,) = forecaster.play([fight])
    if as_json:
        click.echo(json.dumps(_battle_data(forecaster, fight, result), indent=2))
    else:
        click.echo(_battle_text(game, forecaster, fight, result))


def _fight(real: Game, game: Game, typed_armies: Sequence[str], typed_upgrades: Sequence[str]) -> Fight:
    """Both sides' troops, with their upgrades. `game` is `real` with the user's edits."""
    left, right = (find_army(game.roster, typed) for typed in typed_armies)
    left_roster, right_roster = upgraded_sides(real.roster, game.roster, typed_upgrades, (left, right))
    return troops_of(left_roster, left), troops_of(right_roster, right)


def _battle_text(game: Game, forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    left, right = fight
    lines = [
        f"Left:  {army_text(game.roster, left)}",
        f"Right: {army_text(game.roster, right)}",
        "",
        _verdict(forecaster, fight, result),
        *(f"  {line}" for line in _reasons(forecaster, fight, result)),
        *_played_lines(forecaster, fight, result),
        "",
        *_caveats(fight),
        forecast_note(game),
    ]
    return "\n".join(lines)


def _played_lines(forecaster: Forecaster, fight: Fight, result: Forecast) -> list[str]:
    """What the engine made of this very fight. It knows no upgrade, and starts at its own distance."""
    roster = forecaster.roster
    is_as_in_the_game = all(unit is roster.units[unit.id] for unit in units_in([fight]))
    if not is_as_in_the_game or forecaster.distance is not None:
        return []
    left, right = (tuple((unit.id, count) for unit, count in troops) for troops in fight)
    tally = tally_of(roster, Setup(left, right, result.kites or ""))
    return [f"{played_text(tally)} for the left army."] if tally.played else []


def _battle_data(forecaster: Forecaster, fight: Fight, result: Forecast) -> dict[str, Any]:
    """What --json prints. docs/commands.md gives the keys."""
    armies: dict[str, dict[str, int]] = {}
    survivors = {}
    lost = {}
    for side, troops, alive in zip(SIDES, fight, result.survivors, strict=True):
        armies[side] = {unit.id: count for unit, count in troops}
        survivors[side] = dict(zip(armies[side], alive, strict=True))
        lost[side] = army_cost(forecaster.roster, losses(troops, alive))
    return {
        **armies,
        **result_data(result),
        "survivors": survivors,
        "losses": lost,
        "text": _verdict(forecaster, fight, result),
        "reasons": _reasons(forecaster, fight, result),
        "caveats": _caveats(fight),
    }


def _reasons(forecaster: Forecaster, fight: Fight, result: Forecast) -> list[str]:
    return reason_lines(forecaster.roster, reasons(forecaster, fight, result))


def _caveats(fight: Fight) -> list[str]:
    return army_notes(unit for troops in fight for unit, _ in troops)


def _verdict(forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    roster = forecaster.roster
    sentences = [
        fight_verdict(roster, fight, result),
        kiting_text(roster, fight, result),
        ending_text(roster, fight, result),
        placement_note(fight, forecaster.distance),
        shore_text(forecaster, fight, result),
    ]
    if forecaster.kites in SIDES and not result.kites:
        sentences.append(say("kitingIsUseless"))
    return " ".join(filter(None, sentences))
