"""`matchups compare` shows two to four units side by side, and who beats whom."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from pathlib import Path
from typing import Any, NamedTuple

import click

from matchups import limits
from matchups.advice.reasons import reasons
from matchups.cli.armies import ending_text
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_unit
from matchups.cli.options import (
    KitesChoice,
    data_option,
    edit_option,
    json_option,
    kites_option,
    upgrades_option,
    who_kites,
)
from matchups.combat import Arena, Matchup
from matchups.combat.kill import attacks
from matchups.combat.volley import one_volley
from matchups.errors import MatchupsError
from matchups.forecast.fights import Fight, Forecaster, equal_counts
from matchups.forecast.result import Forecast
from matchups.game import Game, ratio_costs
from matchups.grades import grade
from matchups.roster import Roster, Unit
from matchups.wording.abilities import ability_lines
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


class _PairForecast(NamedTuple):
    result: Forecast | None
    verdict: str
    reasons: list[str]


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
    kites: KitesChoice | None,
    left_upgrades: str,
    right_upgrades: str,
    edit: Sequence[str],
    as_json: bool,
) -> None:
    """Compare two to four units, given by id, alias or name."""
    if not 2 <= len(names) <= 4:
        raise click.UsageError("Name two to four units. Put quotes round a name with a space in it.")
    real = load_quietly(data_folder(data))
    game = with_edits(real, edit)
    units = _units_to_compare(real.roster, game.roster, names, (left_upgrades, right_upgrades))
    arena = Arena(game.roster.rules, command=command, distance=distance)
    forecaster = Forecaster(
        game.roster, distance=distance, command=command, kites=who_kites(kites, game.roster.rules)
    )
    if as_json:
        click.echo(json.dumps(comparison_data(units, forecaster, arena), indent=2))
    else:
        click.echo(comparison_text(units, game, forecaster, arena))


def _units_to_compare(
    real: Roster, roster: Roster, names: Sequence[str], upgrades: Sequence[str]
) -> list[Unit]:
    """The first unit has the left side's upgrades, and all the others have the right side's."""
    first, *others = _find_ids(roster, names)
    left, right = upgraded_sides(real, roster, upgrades, ([first], others))
    return [left.units[first], *(right.units[unit_id] for unit_id in others)]


def _find_ids(roster: Roster, names: Sequence[str]) -> list[str]:
    """Reports every name that is wrong, and not just the first."""
    ids = []
    errors = []
    for name in names:
        try:
            ids.append(find_unit(roster, name).id)
        except MatchupsError as error:
            errors.append(str(error))
    if errors:
        raise MatchupsError("\n".join(dict.fromkeys(errors)))
    return ids


def _without_repeats(units: Sequence[Unit]) -> list[Unit]:
    """Units go by identity, because an upgraded or edited unit has the id of the original."""
    return list({id(unit): unit for unit in units}.values())


def comparison_text(units: Sequence[Unit], game: Game, forecaster: Forecaster, arena: Arena) -> str:
    roster = game.roster
    narrator = Narrator(roster, is_plain_text=True)
    lines = [
        *_stat_table(units, roster, narrator),
        "",
        *_weapon_list(units, roster, narrator),
        *_ability_list(units, roster, narrator),
        *_upgrade_list(units, roster, narrator),
        "",
        *_time_table(units, arena, narrator),
        "",
        *_volley_lines(units, roster, arena, narrator),
    ]
    caveats = set(unit_caveats(units))
    for unit, other in combinations(units, 2):
        matchup = arena.matchup(unit, other)
        caveats.update(narrator.caveats(matchup))
        lines += ["", *_pair_lines(matchup, forecaster, narrator)]
    lines.append("")
    lines += [f"{caveat.sign} {caveat.text}" for caveat in sorted(caveats)]
    lines += [forecast_note(game), RATIO_NOTE]
    return "\n".join(lines)


def _stat_table(units: Sequence[Unit], roster: Roster, narrator: Narrator) -> list[str]:
    stats_by_unit = [facts(unit, roster) for unit in units]
    rows = [["Side by side", *map(narrator.name, units)]]
    for label in stats_by_unit[0]:
        rows.append([label, *(stats[label] for stats in stats_by_unit)])
    return _columns(rows)


def _weapon_list(units: Sequence[Unit], roster: Roster, narrator: Narrator) -> list[str]:
    lines = ["Weapons"]
    for unit in units:
        weapons = [f"{heading}, {text}" for heading, text in weapon_lines(unit, roster)]
        if not weapons:
            weapons = [f"{unit.uncounted} only" if unit.uncounted else "none"]
        lines += [f"  {narrator.name(unit)}: {weapon}" for weapon in weapons]
    return lines


def _ability_list(units: Sequence[Unit], roster: Roster, narrator: Narrator) -> list[str]:
    lines = [
        f"  {narrator.name(unit)}: {line}"
        for unit in _without_repeats(units)
        for line in ability_lines(roster, unit)
    ]
    return ["", "Abilities", *lines] if lines else []


def _upgrade_list(units: Sequence[Unit], roster: Roster, narrator: Narrator) -> list[str]:
    lines = [f"  {narrator.name(unit)}: {upgrades_text(roster, unit)}" for unit in units if unit.upgrades]
    return ["", "Upgrades", *lines] if lines else []


def _time_table(units: Sequence[Unit], arena: Arena, narrator: Narrator) -> list[str]:
    title = "Time to kill" if arena.distance is None else f"Time to kill from {number(arena.distance)}"
    rows = [[title, *(f"on {narrator.name(target)}" for target in units)]]
    for unit in units:
        row = [narrator.name(unit)]
        for target in units:
            attack = narrator.attack(arena.one_way(unit, target))
            row.append(f"{attack.time} ({attack.hits})" if attack.hits else attack.time)
        rows.append(row)
    return _columns(rows)


def _volley_lines(units: Sequence[Unit], roster: Roster, arena: Arena, narrator: Narrator) -> Iterator[str]:
    """How many of each unit it takes to kill each other one in a single volley."""
    for unit, target in permutations(_without_repeats(units), 2):
        if count := one_volley(arena, unit, target):
            yield say(
                "pass" if unit.flies_past else "volley",
                kill="kills" if count == 1 else "kill",
                ours=squad(roster, unit, count),
                other=narrator.name(target),
            )


def _pair_lines(matchup: Matchup, forecaster: Forecaster, narrator: Narrator) -> list[str]:
    """One pair's forecast, its duel and its cost ratios, under a heading."""
    forecast = _forecast(matchup, forecaster)
    rows = [[measure_name("forecast"), forecast.verdict]] if matchup.duel else []
    if not matchup.duel and (matchup.unit.summons or matchup.other.summons):
        command = f"matchups battle {matchup.unit.id}:10 {matchup.other.id}:10"
        rows.append([measure_name("forecast"), f"To forecast it with summons, try '{command}'."])
    for index, reason in enumerate(forecast.reasons):
        rows.append(["Why" if index == 0 else "", reason])
    if dissent := narrator.dissent(matchup, forecast.result):
        rows.append(["", dissent])
    rows.append([measure_name("duel"), f"{narrator.verdict(matchup)} {narrator.range_note(matchup)}"])
    for cost in ratio_costs(forecaster.roster.costs):
        value = narrator.value(matchup, cost)
        rows.append([measure_name(f"{cost}_ratio"), f"{value.headline}. {value.sentence}"])
    heading = f"{narrator.name(matchup.unit)} vs {narrator.name(matchup.other)}"
    return [heading, *(f"  {row}" for row in _columns(rows))]


def _forecast(matchup: Matchup, forecaster: Forecaster) -> _PairForecast:
    """Forecasts the pair at equal price. The verdict also says how many the loser needs to win."""
    roster = forecaster.roster
    unit = matchup.unit
    other = matchup.other
    if not (matchup.duel and roster.price(unit) and roster.price(other)):
        return _PairForecast(None, pair_verdict(roster, unit, other, None), [])
    count, other_count = equal_counts(roster.price(unit), roster.price(other))
    fight = [(unit, count)], [(other, other_count)]
    (result,) = forecaster.play([fight])
    sentences = [
        pair_verdict(roster, unit, other, result),
        placement_note(fight, forecaster.distance),
        shore_text(forecaster, fight, result),
        ending_text(roster, fight, result),
    ]
    has_loser = result.chance is not None and grade(result.chance) != 0
    if has_loser and matchup.rates and max(count, other_count) < limits.ARMY:
        sentences.append(_what_the_loser_needs(matchup, forecaster, fight, result))
    verdict = " ".join(filter(None, sentences))
    return _PairForecast(result, verdict, reason_lines(roster, reasons(forecaster, fight, result)))


def _what_the_loser_needs(matchup: Matchup, forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    left, right = fight
    if result.lead > 0:
        loser = matchup.other
        count = forecaster.reversed().fewest_that_win((right, left))
    else:
        loser = matchup.unit
        count = forecaster.fewest_that_win((left, right))
    return needed_to_win(forecaster.roster, loser, count, limits.ARMY)


def _columns(rows: list[list[str]]) -> list[str]:
    """Pads the cells, so that their columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def comparison_data(units: Sequence[Unit], forecaster: Forecaster, arena: Arena) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    roster = forecaster.roster
    narrator = Narrator(roster, is_plain_text=True)
    different = _without_repeats(units)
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


def _winning_side(matchup: Matchup) -> str | None:
    """The side that wins the duel. An id would not tell, where a unit fights its own kind."""
    if matchup.duel and matchup.duel.left:
        return "left"
    if matchup.duel and matchup.duel.other_left:
        return "right"
    return None


def _pair_data(matchup: Matchup, narrator: Narrator, forecaster: Forecaster) -> dict[str, Any]:
    duel = matchup.duel
    forecast = _forecast(matchup, forecaster)
    return {
        "units": [matchup.unit.id, matchup.other.id],
        "duel_winner": matchup.winner_id,
        "duel_side": _winning_side(matchup),
        "duel_ticks": forecaster.roster.rules.tick_of(duel.tick) if duel else None,
        "duel_hit_points": (duel.left or duel.other_left) if duel else None,
        "ranges": [side.range if side.guns else None for side in (matchup.armament, matchup.other_armament)],
        "ratios": {cost: matchup.ratio(cost) for cost in forecaster.roster.costs},
        "forecast": forecast_data(forecast.result),
        "reasons": forecast.reasons,
        "ratios_exact": matchup.exact,
        "text": f"{narrator.verdict(matchup)} {narrator.range_note(matchup)}".rstrip(),
        "caveats": [caveat.text for caveat in narrator.caveats(matchup)],
    }
