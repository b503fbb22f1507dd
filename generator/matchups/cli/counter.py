import json
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any

import click

from matchups import limits
from matchups.advice.best_army import Advice, best_armies
from matchups.advice.candidates import Choice, candidates, costs_by
from matchups.advice.trials import SLACK, Suggestion, sides_with_all
from matchups.cli.armies import army_notes, army_text
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_army, find_unit
from matchups.cli.options import data_option, edit_option, json_option, upgrades_option
from matchups.english import sentence_case
from matchups.errors import MatchupsError
from matchups.forecast.fights import Forecaster, Troops, troops_of
from matchups.roster import Roster
from matchups.wording.armies import PHRASES
from matchups.wording.figures import number
from matchups.wording.forecasts import forecast_note, headline, kiting_text, result_data
from matchups.wording.units import cost_name, price_name


@click.command()
@click.argument("army")
@data_option
@click.option("--budget", type=float, metavar="N", help="The most to spend. By default, what ARMY costs.")
@click.option("--cost", metavar="NAME", help="Count this one resource, and not the whole price.")
@click.option("--side", metavar="S", help="Only this side's units.")
@click.option("--level", type=click.IntRange(0), metavar="N", help="Only units up to this level.")
@click.option(
    "--built-by", metavar="IDS", default="", help="Only what these build, with commas between them."
)
@click.option("--without", metavar="IDS", default="", help="Leave these units out.")
@click.option("--towers", is_flag=True, help="Include defences.")
@click.option("--ships", is_flag=True, help="Let land and sea units meet at the shore.")
@upgrades_option("--upgrades", "your army")
@upgrades_option("--enemy-upgrades", "ARMY")
@edit_option
@json_option
def run(
    army: str,
    data: Path | None,
    *,
    budget: float | None,
    cost: str | None,
    upgrades: str,
    enemy_upgrades: str,
    edit: Sequence[str],
    as_json: bool,
    **options: Any,
) -> None:
    """Find the best armies against ARMY, such as armflash:20."""
    game = with_edits(real := load_quietly(data_folder(data)), edit)
    enemy = find_army(game.roster, army)
    roster, theirs = upgraded_sides(real.roster, game.roster, (upgrades, enemy_upgrades), ((), ()))
    troops = troops_of(theirs, enemy)
    cost = cost and _one_of(cost, {name: name for name in roster.costs}, "cost")
    costs, choice = costs_by(roster, cost), _choice(roster, **options)
    their_costs = costs_by(theirs, cost)
    usual = sum(their_costs[name] * count for name, count in enemy.items())
    budget = usual if budget is None else budget
    if not 0 < budget <= limits.AMOUNT * limits.ARMY:
        raise MatchupsError(f"The budget is {budget:g}. Give one above 0 with --budget.")
    usual = usual or budget
    chosen, obstacle = candidates(roster, troops, choice, costs, usual)
    advice = best_armies(Forecaster(roster, shore=choice.ships), chosen, troops, budget, usual)
    if as_json:
        found = {
            key: [_as_data(roster, one) for one in value]
            if isinstance(value, list)
            else value and _as_data(roster, value)
            for key, value in advice._asdict().items()
        }
        click.echo(
            json.dumps(
                {"enemy": enemy, "budget": budget, **found, "ruled_out_by": obstacle or None}, indent=2
            )
        )
        return
    measure = cost_name(cost) if cost else price_name(roster)
    click.echo(f"Against {army_text(roster, troops)}, for up to {number(budget, 0)} in {measure}:\n")
    lines = [PHRASES[f"none_{obstacle}"]] if obstacle else _lines(roster, advice, troops, budget)
    named = [name for found in advice.armies for name in found.army]
    notes = army_notes(roster.units[name] for name in (*named, *enemy))
    click.echo("\n".join([*lines, "", *notes, forecast_note(game)]))


def _one_of(typed: str, known: Mapping[str, str], what: str) -> str:
    if typed.lower() not in known:
        raise MatchupsError(
            f"The game has no {what} '{typed}'. It has: {', '.join(known.values()) or 'none'}."
        )
    return known[typed.lower()]


def _choice(roster: Roster, *, side: str | None, built_by: str, without: str, **others: Any) -> Choice:
    builders, left_out = (
        [find_unit(roster, n).id for n in text.split(",") if n.strip()] for text in (built_by, without)
    )
    side = side and _one_of(side, {name.lower(): name for name in roster.sides if name}, "side")
    return Choice(side=side, built_by=builders, without=left_out, **others)


def _side(roster: Roster, found: Suggestion) -> str:
    """Empty if several sides may field it, and none is its own."""
    sides = sides_with_all(found.squads)
    own = [side for name in found.army if (side := roster.units[name].side) in sides]
    return (own or sides)[0] if own or not sides[1:] else ""


def _lines(roster: Roster, advice: Advice, enemy: Troops, budget: float) -> list[str]:
    def described(found: Suggestion) -> str:
        ours, side = troops_of(roster, found.army), _side(roster, found)
        verdict = headline(found.result, ("your army", "the enemy"), (1, 1))
        kiting = kiting_text(roster, (ours, enemy), found.result)
        return (
            f"  {side and side + ': '}{army_text(roster, ours)}. {sentence_case(verdict)} {kiting}".rstrip()
        )

    armies, nearest, cheapest, hidden = advice
    lines = (
        [PHRASES["best" if armies else "nearest"], *map(described, armies or nearest), ""]
        if armies or nearest
        else []
    )
    lines += [PHRASES["cheapest"], described(cheapest)] if cheapest else [PHRASES["neverSure"]]
    if cheapest and cheapest.stated_cost > budget * SLACK:
        lines.append(
            "  "
            + PHRASES["overBudget"].format(
                over=number(ceil(cheapest.cost - budget)), cost=number(ceil(cheapest.cost))
            )
        )
    if hidden:
        lines += ["", PHRASES[f"outOfReach_{roster.units[hidden.squads[0][0].id].layer}"], described(hidden)]
    return lines


def _as_data(roster: Roster, found: Suggestion) -> dict[str, Any]:
    return {"units": found.army, "side": _side(roster, found), "cost": found.stated_cost} | result_data(
        found.result
    )
