import json
from collections.abc import Sequence
from itertools import combinations, permutations
from pathlib import Path
from typing import Any

import click

from matchups import limits
from matchups.advice.reasons import reasons
from matchups.cli.armies import ending_text
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_unit
from matchups.cli.options import data_option, edit_option, json_option, kites_option, upgrades_option
from matchups.combat import Arena, Matchup
from matchups.combat.kill import attacks
from matchups.combat.volley import one_volley
from matchups.errors import MatchupsError
from matchups.forecast.fights import Forecaster, equal_counts
from matchups.forecast.grades import grade
from matchups.forecast.result import Forecast, Kites
from matchups.game import Game, ratio_costs
from matchups.roster import Roster, Unit
from matchups.wording.caveats import unit_caveats
from matchups.wording.forecasts import (
    forecast_data,
    forecast_note,
    needed_to_win,
    pair_verdict,
    placement_note,
    say,
    shore_text,
)
from matchups.wording.labels import squad
from matchups.wording.matchups import RATIO_NOTE, Narrator
from matchups.wording.numbers import number
from matchups.wording.reasons import reason_lines
from matchups.wording.units import facts, measure_name, weapon_lines
from matchups.wording.upgrades import upgrades_text


@click.command()
@click.argument("names", metavar="UNIT UNIT [UNIT UNIT]", nargs=-1)
@data_option
@click.option("--command/--no-command", default=True, help="Whether weapons fired on command count.")
@click.option(
    "--distance", type=float, metavar="N", help="Fight from this far apart, with flight time and fall-off."
)
@kites_option
@upgrades_option("--left-upgrades", "the first unit")
@upgrades_option("--right-upgrades", "the others")
@edit_option
@json_option
def run(
    names: Sequence[str],
    data: Path | None,
    *,
    command: bool,
    distance: float | None,
    kites: Kites,
    left_upgrades: str,
    right_upgrades: str,
    edit: Sequence[str],
    as_json: bool,
) -> None:
    """Compare two to four units, given by id, alias or name."""
    if not 2 <= len(names) <= 4:
        raise click.UsageError("Name two to four units. Put quotes round a name with a space in it.")
    game = with_edits(real := load_quietly(data_folder(data)), edit)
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
    left, right = upgraded_sides(
        real.roster, game.roster, (left_upgrades, right_upgrades), (ids[:1], ids[1:])
    )
    units = [left.units[ids[0]], *(right.units[name] for name in ids[1:])]
    arena = Arena(roster.rules, command=command, distance=distance)
    forecaster = Forecaster(roster, distance=distance, command=command, kites=kites)
    if as_json:
        click.echo(json.dumps(comparison_data(units, forecaster, arena), indent=2))
    else:
        click.echo(comparison_text(units, game, forecaster, arena))


def comparison_text(units: Sequence[Unit], game: Game, forecaster: Forecaster, arena: Arena) -> str:
    roster = game.roster
    narrator = Narrator(roster, is_plain_text=True)
    names = [narrator.name(unit) for unit in units]
    figures = [facts(unit, roster) for unit in units]
    lines = _columns(
        [["Side by side", *names], *([label, *(f[label] for f in figures)] for label in figures[0])]
    )

    lines += ["", "Weapons"]
    for name, unit in zip(names, units, strict=True):
        lines += [f"  {name}: {heading}, {text}" for heading, text in weapon_lines(unit, roster)] or [
            f"  {name}: {f'{unit.uncounted} only' if unit.uncounted else 'none'}"
        ]

    if upgraded := [(name, unit) for name, unit in zip(names, units, strict=True) if unit.upgrades]:
        lines += ["", "Upgrades", *(f"  {name}: {upgrades_text(roster, unit)}" for name, unit in upgraded)]
    times = [
        [
            "Time to kill" if arena.distance is None else f"Time to kill from {number(arena.distance)}",
            *(f"on {name}" for name in names),
        ]
    ]
    for name, unit in zip(names, units, strict=True):
        row = [narrator.attack(arena.one_way(unit, target)) for target in units]
        times.append([name, *(f"{a.time} ({a.hits})" if a.hits else a.time for a in row)])
    lines += ["", *_columns(times), ""]
    for unit, target in permutations({id(unit): unit for unit in units}.values(), 2):
        if count := one_volley(arena, unit, target):
            words = {"ours": squad(roster, unit, count), "other": narrator.name(target)}
            lines.append(
                say("pass" if unit.flies_past else "volley", kill="kills" if count == 1 else "kill", **words)
            )

    notes = set(unit_caveats(units))
    for unit, other in combinations(units, 2):
        matchup = arena.matchup(unit, other)
        notes.update(narrator.caveats(matchup))
        found, verdict, why = _forecast(matchup, forecaster)
        rows = [[measure_name("forecast"), verdict]] if matchup.duel else []
        rows += [["" if place else "Why", line] for place, line in enumerate(why)]
        rows += [["", dissent] for dissent in [narrator.dissent(matchup, found)] if dissent]
        rows.append([measure_name("duel"), f"{narrator.verdict(matchup)} {narrator.range_note(matchup)}"])
        for cost in ratio_costs(roster.costs):
            value = narrator.value(matchup, cost)
            rows.append([measure_name(f"{cost}_ratio"), f"{value.headline}. {value.sentence}"])
        lines += [
            "",
            f"{narrator.name(unit)} vs {narrator.name(other)}",
            *(f"  {row}" for row in _columns(rows)),
        ]
    lines += ["", *(f"{note.sign} {note.text}" for note in sorted(notes)), forecast_note(game), RATIO_NOTE]
    return "\n".join(lines)


def _forecast(matchup: Matchup, forecaster: Forecaster) -> tuple[Forecast | None, str, list[str]]:
    """At equal price, in words with the number that the loser needs to win, and the reasons."""
    roster, units = forecaster.roster, (matchup.unit, matchup.other)
    prices = [roster.price(unit) for unit in units]
    if not (matchup.duel and all(prices)):
        return None, pair_verdict(roster, *units, None), []
    sizes = equal_counts(*prices)
    fight = [(units[0], sizes[0])], [(units[1], sizes[1])]
    (result,) = forecaster.play([fight])
    sentences = [pair_verdict(roster, *units, result), placement_note(fight, forecaster.distance)]
    sentences.append(shore_text(forecaster, fight, result))
    sentences.append(ending_text(roster, fight, result))
    if result.chance is not None and grade(result.chance) and matchup.rates and max(sizes) < limits.ARMY:
        lost = result.lead > 0
        count = (forecaster.reversed() if lost else forecaster).fewest_that_win(
            (fight[lost], fight[not lost])
        )
        sentences.append(needed_to_win(roster, units[lost], count, limits.ARMY))
    return result, " ".join(filter(None, sentences)), reason_lines(roster, reasons(forecaster, fight, result))


def _columns(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def comparison_data(units: Sequence[Unit], forecaster: Forecaster, arena: Arena) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    roster = forecaster.roster
    narrator = Narrator(roster, is_plain_text=True)
    different = list({id(unit): unit for unit in units}.values())
    return {
        "command_weapons": arena.command,
        "distance": arena.distance,
        "ticks_per_second": roster.rules.ticks_per_second,
        "units": [_unit_data(unit) for unit in units],
        "time_to_kill": [
            _attack_data(arena.one_way(unit, target), narrator, roster)
            | {"one_volley": one_volley(arena, unit, target)}
            for unit in different
            for target in different
        ],
        "head_to_head": [
            _pair_data(arena.matchup(*pair), narrator, forecaster) for pair in combinations(units, 2)
        ],
    }


def _unit_data(unit: Unit) -> dict[str, Any]:
    keys = ("id", "name", "side", "kind", "level", "layer", "build_time", "hit_points", "speed", "sight")
    return {key: getattr(unit, key) for key in keys} | {
        "cost": dict(unit.cost),
        "weapons": [weapon.id for weapon in unit.weapons],
        "upgrades": list(unit.upgrades),
    }


def _attack_data(matchup: Matchup, narrator: Narrator, roster: Roster) -> dict[str, Any]:
    kill = matchup.kill
    return {
        "attacker": matchup.unit.id,
        "target": matchup.other.id,
        "ticks": roster.rules.tick_of(kill.tick) if kill else None,
        "seconds": kill.tick / roster.rules.steps_per_second if kill else None,
        "hits": kill.hits if kill else None,
        "attacks": attacks(matchup.armament.guns, kill) if kill else None,
        "text": narrator.attack(matchup).time,
    }


def _pair_data(matchup: Matchup, narrator: Narrator, forecaster: Forecaster) -> dict[str, Any]:
    duel, (found, _, why) = matchup.duel, _forecast(matchup, forecaster)
    return {
        "units": [matchup.unit.id, matchup.other.id],
        "duel_winner": matchup.winner_id,
        "duel_side": duel and ("left" if duel.left else "right" if duel.other_left else None),
        "duel_ticks": forecaster.roster.rules.tick_of(duel.tick) if duel else None,
        "duel_hit_points": duel.left or duel.other_left if duel else None,
        "ranges": [side.range if side.guns else None for side in (matchup.armament, matchup.other_armament)],
        "ratios": {cost: matchup.ratio(cost) for cost in forecaster.roster.costs},
        "forecast": forecast_data(found),
        "reasons": why,
        "ratios_exact": matchup.exact,
        "text": f"{narrator.verdict(matchup)} {narrator.range_note(matchup)}".rstrip(),
        "caveats": [caveat.text for caveat in narrator.caveats(matchup)],
    }
