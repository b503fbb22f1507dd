"""`matchups counter` finds the best armies against a given one."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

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
from matchups.forecast.fights import Troops, troops_of
from matchups.game import Game
from matchups.roster import Roster
from matchups.wording.armies import PHRASES
from matchups.wording.forecasts import army_name, forecast_note, headline, kiting_text, result_data, say
from matchups.wording.labels import several
from matchups.wording.numbers import number
from matchups.wording.units import cost_name, price_name


class _Enemy(NamedTuple):
    counts: dict[str, int]
    roster: Roster
    """With the enemy's upgrades."""

    @property
    def troops(self) -> Troops:
        return troops_of(self.roster, self.counts)

    def price(self, cost: str | None) -> float:
        """What the army costs in one resource, or its whole price."""
        costs = costs_by(self.roster, cost)
        return sum(costs[unit_id] * count for unit_id, count in self.counts.items())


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
    real = load_quietly(data_folder(data))
    game = with_edits(real, edit)
    roster, enemy = _both_sides(real, game, army, (upgrades, enemy_upgrades))
    if cost:
        cost = _one_of(cost, {name: name for name in roster.costs}, "cost")
    if budget is None:
        budget = enemy.price(cost)
    plan = _plan(roster, enemy, _choice(roster, **options), cost, budget)
    if as_json:
        click.echo(
            json.dumps({"enemy": enemy.counts, "budget": budget, **_plan_data(roster, plan)}, indent=2)
        )
    else:
        click.echo(_plan_text(game, roster, enemy, plan, cost))


def _both_sides(real: Game, game: Game, army: str, upgrades: Sequence[str]) -> tuple[Roster, _Enemy]:
    """The roster that the user builds from, and the enemy. `game` is `real` with the user's edits."""
    counts = find_army(game.roster, army)
    # No unit is named for the user's side yet, so this is never a fight of a unit against its own kind.
    ours, theirs = upgraded_sides(real.roster, game.roster, upgrades, ids=((), ()))
    return ours, _Enemy(counts, theirs)


def _plan(roster: Roster, enemy: _Enemy, choice: Choice, cost: str | None, budget: float) -> Plan:
    if not 0 < budget <= limits.AMOUNT * limits.ARMY:
        raise MatchupsError(f"The budget is {budget:g}. Give one above 0 with --budget.")
    return plan_against(
        roster, enemy.troops, choice, costs_by(roster, cost), budget, enemy.price(cost) or budget
    )


def _plan_text(game: Game, roster: Roster, enemy: _Enemy, plan: Plan, cost: str | None) -> str:
    measure = cost_name(cost) if cost else price_name(roster)
    suggested = [
        name for part in plan.fronts for suggestion in part.advice.armies for name in suggestion.army
    ]
    notes = army_notes(roster.units[name] for name in (*suggested, *enemy.counts))
    paragraphs = [*_plan_paragraphs(roster, plan, measure), "\n".join([*notes, forecast_note(game)])]
    return "\n\n".join(paragraphs)


def _one_of(typed: str, known: Mapping[str, str], what: str) -> str:
    if typed.lower() not in known:
        raise MatchupsError(
            f"The game has no {what} '{typed}'. It has: {', '.join(known.values()) or 'none'}."
        )
    return known[typed.lower()]


def _choice(roster: Roster, *, side: str | None, built_by: str, without: str, **others: Any) -> Choice:
    """Which units the armies may hold, from the options as they were typed."""
    builders = _find_ids(roster, built_by)
    left_out = _find_ids(roster, without)
    if side:
        side = _one_of(side, {name.lower(): name for name in roster.sides if name}, "side")
    return Choice(side=side, built_by=builders, without=left_out, **others)


def _find_ids(roster: Roster, typed: str) -> list[str]:
    return [find_unit(roster, name).id for name in typed.split(",") if name.strip()]


def _side(roster: Roster, suggestion: Suggestion) -> str:
    """The side that fields the army. It is empty if several sides can, and none of them is a unit's own."""
    sides = sides_with_all(suggestion.squads)
    for name in suggestion.army:
        if roster.units[name].side in sides:
            return roster.units[name].side
    return sides[0] if len(sides) == 1 else ""


def _plan_paragraphs(roster: Roster, plan: Plan, measure: str) -> Iterator[str]:
    if len(plan.fronts) > 1:
        yield PHRASES["twoFronts"]
    if plan.fronts and plan.threats:
        aside = [(threat.unit, threat.number) for threat in plan.threats]
        yield PHRASES["leftAside"].format(units=army_name(roster, aside))
    for part in plan.fronts:
        enemy = army_text(roster, part.front.enemy)
        heading = PHRASES["enemyAndBudget"].format(
            enemy=enemy, budget=number(part.budget, 0), measure=measure
        )
        yield f"{heading}:"
        if part.ruled_out_by:
            yield PHRASES[f"none_{part.ruled_out_by}"]
        else:
            yield from ("\n  ".join(lines) for lines in _sections(roster, part))
    for threat in plan.threats:
        yield "\n  ".join(_threat_lines(roster, threat))


def _sections(roster: Roster, part: FrontAdvice) -> Iterator[list[str]]:
    """The advice for one front. Each section is a heading and then its lines."""

    def described(suggestion: Suggestion) -> str:
        ours = troops_of(roster, suggestion.army)
        side = _side(roster, suggestion)
        verdict = headline(suggestion.result, ("your army", "the enemy"), (1, 1))
        kiting = kiting_text(roster, (ours, part.front.enemy), suggestion.result)
        text = f"{army_text(roster, ours)}. {sentence_case(verdict)} {kiting}".rstrip()
        return f"{side}: {text}" if side else text

    def described_with_cost(suggestion: Suggestion) -> list[str]:
        if suggestion.shown_cost <= part.budget * SLACK:
            return [described(suggestion)]
        over = number(ceil(suggestion.cost - part.budget))
        return [
            described(suggestion),
            PHRASES["overBudget"].format(over=over, cost=number(ceil(suggestion.cost))),
        ]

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
        "armies": [_army_data(roster, suggestion) for suggestion in armies],
        "nearest": [_army_data(roster, suggestion) for suggestion in nearest],
        "cheapest": cheapest and _army_data(roster, cheapest),
        "out_of_reach": out_of_reach and _army_data(roster, out_of_reach),
        "ruled_out_by": part.ruled_out_by or None,
    }


def _army_data(roster: Roster, suggestion: Suggestion) -> dict[str, Any]:
    army = {"units": suggestion.army, "side": _side(roster, suggestion), "cost": suggestion.shown_cost}
    return army | result_data(suggestion.result)
