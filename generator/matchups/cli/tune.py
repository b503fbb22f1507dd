import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from matchups.advice.expectations import at_equal_price, broken, findings
from matchups.advice.tuning import EVEN, FARTHEST, cases_about, disturbances, even_settings, safe_ranges
from matchups.cli.common import data_folder, load_quietly, with_edits
from matchups.cli.lookup import find_unit
from matchups.cli.options import data_option, edit_option, json_option
from matchups.editing import written
from matchups.english import listed, sentence_case
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.roster import Unit
from matchups.wording.expectations import change_text, expectation_text, some_units
from matchups.wording.figures import number
from matchups.wording.forecasts import pair_verdict
from matchups.wording.labels import labels_of

Report = tuple[dict[str, Any], list[str]]
"""As JSON, whose keys docs/commands.md gives, and as text."""


@click.command()
@click.argument("name", metavar="UNIT")
@click.argument("other", required=False)
@data_option
@edit_option
@json_option
def run(name: str, other: str | None, data: Path | None, *, edit: Sequence[str], as_json: bool) -> None:
    """Find the figures of UNIT that make its fight with OTHER even, or those that keep its expectations."""
    game = with_edits(load_quietly(data_folder(data)), edit)
    unit = find_unit(game.roster, name)
    found, lines = _even(game, unit, find_unit(game.roster, other)) if other else _ranges(game, unit)
    click.echo(json.dumps({"unit": unit.id} | found, indent=2) if as_json else "\n".join(lines))


def _even(game: Game, unit: Unit, other: Unit) -> Report:
    roster = game.roster
    (now,) = at_equal_price(roster, [(unit, other)])
    if unit is other:
        raise MatchupsError(
            "A unit is even with itself. Name another, or none to see what keeps its expectations."
        )
    tried = even_settings(roster, unit, other)
    even = [setting for _, setting in tried if setting and EVEN[0] <= setting.value <= EVEN[1]]
    changes = list(zip(even, disturbances(game, other, even) if even else [], strict=True))
    changes.sort(key=lambda change: (len(change[1].breaks), len(change[1].turns), change[0].size))
    lines = [
        pair_verdict(roster, unit, other, now),
        "",
        f"To make it even, change one of these for {labels_of(roster)[unit.id]}:",
    ]
    for setting, (turns, breaks) in changes:
        turned = some_units(roster, (enemy.id for enemy in turns))
        lines += [
            f"  {sentence_case(change_text(roster, setting.dial, setting.edits))}, "
            f"for a chance of {number(setting.value, 2)}",
            f"    It turns its fights with {turned}" if turns else "    It turns no other fight",
            *(f"    It breaks {one.place}: {expectation_text(roster, one)}" for one in breaks),
            f"    --edit {written(unit, setting.edits)}",
        ]
    left = [(dial, setting) for dial, setting in tried if setting not in even]
    for dial, near in left:
        jump = f": it jumps from a loss to a win near {change_text(roster, dial, near.edits)}" if near else ""
        lines.append(f"  No value of its {dial.name.replace('_', ' ')} will do{jump}")
    found = [
        {
            "figure": setting.dial.name,
            "edit": written(unit, setting.edits),
            "chance": round(setting.value, 4),
            "turns": [enemy.id for enemy in turns],
            "breaks": [one.place._asdict() | {"why": one.why} for one in breaks],
        }
        for setting, (turns, breaks) in changes
    ]
    return {
        "other": other.id,
        "chance": now and now.chance,
        "changes": found,
        "no_value": [dial.name for dial, _ in left],
    }, lines


def _ranges(game: Game, unit: Unit) -> Report:
    roster, cases, label = game.roster, cases_about(game, unit), labels_of(game.roster)[unit.id]
    if not cases:
        raise MatchupsError(
            f"Nothing is expected of {label}. Add it to 'expect' in game.yaml, "
            "or name a unit to make it even with."
        )
    if failing := broken(findings(roster, cases)):
        places = listed([str(expectation.place) for expectation in failing])
        raise MatchupsError(f"{label} already breaks {places}. 'matchups check' gives the smallest mend.")
    ranges, lines = (
        [],
        [f"All that is expected of {label} holds while each figure, changed alone, stays within:"],
    )
    for dial, least, most in safe_ranges(roster, unit, cases):
        low, high = (
            "/".join(number(n * dial.scale, 3) for n in end.values()) if end else "" for end in (least, most)
        )
        span = (
            f"{low} to {high}"
            if low and high
            else f"{low} or more"
            if low
            else f"{high} or less"
            if high
            else "any"
        )
        lines.append(f"  {sentence_case(change_text(roster, dial))}: {span}")
        ranges.append(
            {
                "figure": dial.name,
                "now": written(unit, dial.values),
                "least": least and written(unit, least),
                "most": most and written(unit, most),
            }
        )
    return {"ranges": ranges}, [
        *lines,
        f"Each was tried down to a {FARTHEST}th of its value, and up to {FARTHEST} times it.",
    ]
