import json
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any

import click

from matchups import limits
from matchups.advice.best_army import Advice, FrontAdvice, Plan, plan_against
from matchups.advice.candidates import Choice, costs_by
from matchups.advice.fronts import Front, Threat
from matchups.advice.trials import SLACK, Suggestion, sides_with_all
from matchups.cli.armies import army_notes, army_text
from matchups.cli.common import data_folder, load_quietly, upgraded_sides, with_edits
from matchups.cli.lookup import find_army, find_unit
from matchups.cli.options import data_option, edit_option, json_option, upgrades_option
from matchups.english import listed, sentence_case
from matchups.errors import MatchupsError
from matchups.forecast.fights import troops_of
from matchups.roster import Roster
from matchups.wording.armies import PHRASES
from matchups.wording.forecasts import army_name, forecast_note, headline, kiting_text, result_data, say
from matchups.wording.labels import several
from matchups.wording.numbers import number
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
    plan = plan_against(roster, troops, choice, costs, budget, usual or budget)
    if as_json:
        click.echo(json.dumps({"enemy": enemy, "budget": budget, **_plan_data(roster, plan)}, indent=2))
        return
    measure = cost_name(cost) if cost else price_name(roster)
    named = [name for part in plan.fronts for found in part.advice.armies for name in found.army]
    notes = army_notes(roster.units[name] for name in (*named, *enemy))
    paragraphs = [*_plan_paragraphs(roster, plan, measure), "\n".join([*notes, forecast_note(game)])]
    click.echo("\n\n".join(paragraphs))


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


def _plan_paragraphs(roster: Roster, plan: Plan, measure: str) -> Iterator[str]:
    if len(plan.fronts) > 1:
        yield PHRASES["twoFronts"]
    if plan.fronts and plan.threats:
        aside = [(threat.unit, threat.number) for threat in plan.threats]
        yield PHRASES["leftAside"].format(units=army_name(roster, aside))
    for part in plan.fronts:
        enemy = army_text(roster, part.front.enemy)
        yield (
            PHRASES["enemyAndBudget"].format(enemy=enemy, budget=number(part.budget, 0), measure=measure)
            + ":"
        )
        if part.ruled_out_by:
            yield PHRASES[f"none_{part.ruled_out_by}"]
        else:
            yield from ("\n  ".join(lines) for lines in _sections(roster, part))
    for threat in plan.threats:
        yield "\n  ".join(_threat_lines(roster, threat))


def _sections(roster: Roster, part: FrontAdvice) -> Iterator[list[str]]:
    """Each is a heading and its lines."""

    def described(found: Suggestion) -> str:
        ours = troops_of(roster, found.army)
        side = _side(roster, found)
        verdict = headline(found.result, ("your army", "the enemy"), (1, 1))
        kiting = kiting_text(roster, (ours, part.front.enemy), found.result)
        return f"{side and side + ': '}{army_text(roster, ours)}. {sentence_case(verdict)} {kiting}".rstrip()

    def described_with_cost(found: Suggestion) -> list[str]:
        if found.shown_cost <= part.budget * SLACK:
            return [described(found)]
        over = number(ceil(found.cost - part.budget))
        return [described(found), PHRASES["overBudget"].format(over=over, cost=number(ceil(found.cost)))]

    armies, nearest, cheapest, out_of_reach = part.advice
    if armies or nearest:
        yield [PHRASES["best" if armies else "nearest"], *map(described, armies or nearest)]
    if cheapest:
        yield [PHRASES["cheapest"], *described_with_cost(cheapest)]
    if out_of_reach:
        layer = roster.units[out_of_reach.types[0].id].layer
        yield [PHRASES[f"outOfReach_{layer}"], *described_with_cost(out_of_reach)]
    if not (cheapest or out_of_reach):
        yield [PHRASES["neverSure"]]


def _threat_lines(roster: Roster, threat: Threat) -> list[str]:
    heading = PHRASES["killers"].format(units=several(roster, threat.unit))
    if threat.ruled_out_by:
        return [heading, PHRASES[f"none_{threat.ruled_out_by}"]]
    killers = listed([several(roster, unit) for unit in threat.killers]).removesuffix(".")
    return [heading, f"{killers}. {PHRASES['whyKillers']}", say(threat.reason)]


def _plan_data(roster: Roster, plan: Plan) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    no_front = FrontAdvice(Front((), 0), 0, Advice(), plan.threats[0].ruled_out_by if plan.threats else "")
    first, *others = plan.fronts or [no_front]
    return {
        **_front_data(roster, first),
        "second_front": _front_data(roster, others[0]) if others else None,
        "no_forecast": [
            {"unit": threat.unit.id, "count": threat.number, "killers": [unit.id for unit in threat.killers]}
            for threat in plan.threats
        ],
    }


def _front_data(roster: Roster, part: FrontAdvice) -> dict[str, Any]:
    armies, nearest, cheapest, out_of_reach = part.advice
    return {
        "against": {unit.id: count for unit, count in part.front.enemy},
        "budget_share": part.front.share,
        "armies": [_army_data(roster, found) for found in armies],
        "nearest": [_army_data(roster, found) for found in nearest],
        "cheapest": cheapest and _army_data(roster, cheapest),
        "out_of_reach": out_of_reach and _army_data(roster, out_of_reach),
        "ruled_out_by": part.ruled_out_by or None,
    }


def _army_data(roster: Roster, found: Suggestion) -> dict[str, Any]:
    army = {"units": found.army, "side": _side(roster, found), "cost": found.shown_cost}
    return army | result_data(found.result)
