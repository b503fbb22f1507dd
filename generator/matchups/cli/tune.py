"""`matchups tune` fixes a whole roster, makes a pair even, or finds how far a unit's stats may move."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from matchups.ability_stats import is_of_ability
from matchups.advice.expectations import Judge, Trial, cases_of
from matchups.advice.support import companions_of
from matchups.advice.tuning import (
    Change,
    SideEffects,
    at_equal_price,
    even_changes,
    is_even,
    safe_ranges,
    side_effects,
)
from matchups.cli.common import data_folder, load_quietly, with_edits
from matchups.cli.lookup import find_unit
from matchups.cli.options import PATH, data_option, edit_option, json_option
from matchups.cli.tune_roster import Request, tune_roster
from matchups.decoding import printable
from matchups.editing import written
from matchups.english import listed, sentence_case
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.loader.folder import holds_game
from matchups.roles import is_support
from matchups.roster import Roster, Unit
from matchups.wording.expectations import expectation_text, some_units
from matchups.wording.forecasts import pair_verdict
from matchups.wording.labels import labels_of
from matchups.wording.numbers import number
from matchups.wording.tuning import HOW_FAR, change_text, range_text
from matchups.wording.upgrades import stat_name


class Report(NamedTuple):
    data: dict[str, Any]
    """For --json. docs/commands.md gives the keys."""
    lines: list[str]


class Offer(NamedTuple):
    """A change that makes the pair even, with what else it does."""

    change: Change
    effects: SideEffects


@click.command()
@click.argument("name", metavar="[UNIT]", required=False)
@click.argument("other", required=False)
@data_option
@click.option("--only", metavar="STATS", multiple=True, help="Change only these, like cost,hit_points.")
@click.option("--fixed", metavar="IDS", multiple=True, help="Leave these units as they are.")
@click.option("--patch", type=PATH, metavar="FOLDER", help="Write the changes as a patch folder.")
@edit_option
@json_option
def run(
    name: str | None,
    other: str | None,
    data: Path | None,
    *,
    only: Sequence[str],
    fixed: Sequence[str],
    patch: Path | None,
    edit: Sequence[str],
    as_json: bool,
) -> None:
    """Find the smallest set of changes with which every expectation holds.

    With UNIT, give the range of each stat that keeps its expectations. With OTHER too, make the two even.
    """
    if name is None:
        tune_roster(data_folder(data), Request(only, fixed, patch, edit, as_json))
        return
    if only or fixed or patch:
        raise click.UsageError("--only, --fixed and --patch are for a whole roster. Leave out the unit.")
    if not data and holds_game(Path(name)):
        raise click.UsageError(f"To tune the game in that folder, write --data before it: --data {name}")
    game = with_edits(load_quietly(data_folder(data)), edit)
    unit = find_unit(game.roster, name)
    report = _even(game, unit, find_unit(game.roster, other)) if other else _ranges(game, unit)
    if as_json:
        click.echo(json.dumps({"unit": unit.id} | report.data, indent=2))
    else:
        click.echo(printable("\n".join(report.lines)))


def _even(game: Game, unit: Unit, other: Unit) -> Report:
    if unit is other:
        raise MatchupsError(
            "A unit is even with itself. Name another, or none to see what keeps its expectations."
        )
    roster = game.roster
    _check_fights_alone(roster, unit, other)
    _check_fights_alone(roster, other, unit)
    (present,) = at_equal_price(roster, [(unit, other)])
    judge = Judge(roster, cases_of(game.expectations))
    offers: list[Offer] = []
    # For each unit, the stats that no value makes even, each with the change at which the fight jumps past.
    hopeless = {}
    for ours, theirs in (unit, other), (other, unit):
        tried = even_changes(roster, ours, theirs)
        even = [change for change in tried.values() if change and is_even(change)]
        offers += map(Offer, even, side_effects(judge, theirs, even))
        hopeless[ours.id] = {name: change for name, change in tried.items() if change not in even}
    offers.sort(key=lambda offer: offer.change.size)

    data = {
        "other": other.id,
        "chance": present and present.chance,
        "changes": [_offer_data(offer, unit) for offer in offers],
        "no_value": list(hopeless[unit.id]),
        "other_no_value": list(hopeless[other.id]),
    }
    return Report(
        data, [pair_verdict(roster, unit, other, present), *_advice_lines(roster, offers, hopeless)]
    )


def _check_fights_alone(roster: Roster, unit: Unit, enemy: Unit) -> None:
    if is_support(roster, unit) and not (unit.armed or unit.summons):
        companion = next(iter(companions_of(roster, unit)), enemy)
        raise MatchupsError(
            f"{labels_of(roster)[unit.id]} is a support unit that does no damage, so it is not judged alone. "
            f"Try it in an army, as in 'matchups battle {companion.id}:12,{unit.id}:2 {enemy.id}:14', "
            "and change its stats there with --edit."
        )


def _advice_lines(
    roster: Roster, offers: list[Offer], hopeless: dict[str, dict[str, Change | None]]
) -> list[str]:
    lines = []
    if offers:
        lines += ["", "To make it even, make one of these changes. The smallest is first."]
    for offer in offers:
        lines += _offer_lines(roster, offer)
    if any(hopeless.values()):
        lines += ["", f"No value will do for these, {HOW_FAR}:"]
    for unit_id, jumps in hopeless.items():
        lines += _hopeless_lines(roster, labels_of(roster)[unit_id], jumps)
    return lines


def _hopeless_lines(roster: Roster, label: str, jumps: dict[str, Change | None]) -> list[str]:
    names = [_group_name(roster, name) for name, jump in jumps.items() if not jump]
    lines = [f"  {label}: {listed(names)}"] if names else []
    for name, jump in jumps.items():
        if jump:
            where = change_text(roster, jump.group, jump.edits)
            lines.append(f"  {label}: {_group_name(roster, name)}, as the fight jumps past even at {where}")
    return lines


def _group_name(roster: Roster, name: str) -> str:
    return stat_name(roster, name) if is_of_ability(name) else name.replace("_", " ")


def _offer_lines(roster: Roster, offer: Offer) -> list[str]:
    change, effects = offer
    turned = some_units(roster, (enemy.id for enemy in effects.turns))
    label = labels_of(roster)[change.group.unit.id]
    what = change_text(roster, change.group, change.edits)
    return [
        f"  {label}: {what}, for a chance of {number(change.value, 2)}",
        f"    It turns its fights with {turned}" if turned else "    It turns no other fight",
        *(f"    It breaks {broken.place}: {expectation_text(roster, broken)}" for broken in effects.breaks),
        f"    --edit {written(change.group.unit, change.edits)}",
    ]


def _offer_data(offer: Offer, first: Unit) -> dict[str, Any]:
    change, effects = offer
    first_chance = change.value if change.group.unit.id == first.id else 1 - change.value
    return {
        "unit": change.group.unit.id,
        "figure": change.group.name,
        "edit": written(change.group.unit, change.edits),
        "chance": round(first_chance, 4),
        "turns": [enemy.id for enemy in effects.turns],
        "breaks": [broken.place._asdict() | {"why": broken.why} for broken in effects.breaks],
    }


def _ranges(game: Game, unit: Unit) -> Report:
    roster = game.roster
    label = labels_of(roster)[unit.id]
    judge = Judge(roster, cases_of(game.expectations))
    places = judge.places_about(unit.id)
    tested = judge.try_out(list(map(Trial, places)))
    at_fault = [finding for finding in tested if finding.fails and unit.id in finding.deciders]
    if failing := dict.fromkeys(str(finding.case.expectation.place) for finding in at_fault):
        raise MatchupsError(
            f"{label} already breaks {listed(list(failing))}. 'matchups check' gives the smallest fix."
        )
    holding = [place for place, finding in zip(places, tested, strict=True) if finding.holds]
    if not holding:
        raise MatchupsError(
            f"Nothing that can be tested is expected of {label}. Add it to 'expect' in game.yaml, "
            "or name a unit to make it even with."
        )
    ranges = safe_ranges(judge, unit, holding)
    lines = [
        f"All that is expected of {label} holds while each stat, changed alone, stays within:",
        *(f"  {sentence_case(range_text(roster, safe))}" for safe in ranges),
        f"Each was tried {HOW_FAR}.",
    ]
    data = [
        {
            "figure": safe.group.name,
            "now": written(unit, safe.group.values),
            "least": safe.least and written(unit, safe.least),
            "most": safe.most and written(unit, safe.most),
        }
        for safe in ranges
    ]
    return Report({"ranges": data}, lines)
