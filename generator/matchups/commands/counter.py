import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from matchups import limits
from matchups.analysis.best_army import Advice, Suggestion, best_armies
from matchups.analysis.candidates import Choice, candidates, costs_by
from matchups.commands.common import data_folder, load_and_note
from matchups.errors import MatchupsError
from matchups.forecast.fights import Field, troops_of
from matchups.lookup import find_army, find_unit
from matchups.roster import Roster
from matchups.wording.armies import army_notes, army_text
from matchups.wording.figures import number
from matchups.wording.forecasts import PHRASES, army_verdict, forecast_note, result_data
from matchups.wording.units import cost_name, price_name


def run(
    army: str, data: Path | None, *, budget: float | None, cost: str | None, as_json: bool, **options: Any
) -> None:
    game = load_and_note(data_folder(data))
    roster, enemy = game.roster, find_army(game.roster, army)
    troops_of(roster, enemy)
    cost = cost and _one_of(cost, {name: name for name in roster.costs}, "cost")
    costs, choice = costs_by(roster, cost), _choice(roster, **options)
    if budget is None:
        budget = sum(costs[name] * count for name, count in enemy.items())
    if not 0 < budget <= limits.AMOUNT * limits.ARMY:
        raise MatchupsError(f"The budget is {budget:g}. Give one above 0 with --budget.")
    chosen = candidates(roster, enemy, choice, costs)
    advice = best_armies(Field(roster, shore=choice.ships), chosen, enemy, budget)
    if as_json:
        found = {
            "armies": list(map(_as_data, advice.armies)),
            "cheapest": advice.cheapest and _as_data(advice.cheapest),
        }
        click.echo(json.dumps({"enemy": enemy, "budget": budget} | found, indent=2))
        return
    measure = cost_name(cost) if cost else price_name(roster)
    theirs = army_text(roster, troops_of(roster, enemy))
    click.echo(f"Against {theirs}, for up to {number(budget, 0)} in {measure}:\n")
    ours = {name: count for found in advice.armies for name, count in found.squads}
    click.echo(
        "\n".join(
            [
                *_lines(roster, advice),
                "",
                *army_notes(roster.units[name] for name in (*ours, *enemy)),
                forecast_note(game),
            ]
        )
    )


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


def _lines(roster: Roster, advice: Advice) -> list[str]:
    def described(found: Suggestion) -> str:
        return (
            f"  {army_text(roster, troops_of(roster, dict(found.squads)))}. "
            f"{army_verdict(found.result, ('Your army', 'The enemy'))}"
        )

    if not advice.armies:
        lines = [PHRASES["noCandidate"]]
    else:
        lines = [
            PHRASES["best" if advice.armies[0].result.winner == "left" else "nearest"],
            *map(described, advice.armies),
        ]
    return [*lines, "", PHRASES["cheapest"], described(advice.cheapest)] if advice.cheapest else lines


def _as_data(found: Suggestion) -> dict[str, Any]:
    return {"units": dict(found.squads), "cost": found.cost} | result_data(found.result)
