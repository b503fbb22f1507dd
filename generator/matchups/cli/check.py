"""`matchups check` tests the data, its templates and its expectations, and writes nothing."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from matchups.cli.common import data_folder, load_and_warn, quoted, with_edits
from matchups.cli.finding_data import broken_data, subject_data
from matchups.cli.options import data_argument, details_option, edit_option, json_option, strict_option
from matchups.decoding import printable
from matchups.editing import written
from matchups.english import counted
from matchups.game import Game
from matchups.loader.versions import with_kept

if TYPE_CHECKING:
    from matchups.advice.findings import Outcome
    from matchups.wording.failures import Failure

_OF_FIGHTS = "beat", "match", "kill"


@click.command()
@data_argument
@strict_option
@details_option
@edit_option
@json_option
def run(data: Path | None, *, strict: bool, details: bool, edit: Sequence[str], as_json: bool) -> None:
    """Check the data and its expectations without building, and warn of likely mistakes."""
    folder = data_folder(data)
    game = with_edits(with_kept(load_and_warn(folder, strict=strict, details=details)), edit)
    if game.templates:
        _try_templates(game)
    outcomes: list[Outcome] = []
    broken: list[Failure] = []
    if game.expectations:
        # A game with none need not wait for the forecast to load.
        from matchups.cli.expectations import check_and_report

        outcomes, broken = check_and_report(game)
    if len(broken) > 1:
        command = f"matchups tune --data {quoted(data or folder)}"
        click.echo(printable(f"To fix them all together, run: {command}"), err=True)
    click.echo(
        json.dumps(_as_data(game, outcomes, broken), indent=2) if as_json else _summary(game, outcomes)
    )
    if broken:
        raise click.exceptions.Exit(1)


def _summary(game: Game, outcomes: "list[Outcome]") -> str:
    units = counted(len(game.roster.units), "unit")
    weapons = counted(len(game.roster.weapons), "weapon")
    text = f"{game.title}: {units}, {weapons}, no errors, {counted(len(game.warnings), 'warning')}."
    if not outcomes:
        return text
    holding = len([outcome for outcome in outcomes if not outcome.is_broken])
    tested = sum(outcome.tested for outcome in outcomes)
    what = counted(tested, "fight" if all(one.expectation.verb in _OF_FIGHTS for one in outcomes) else "case")
    text += f" {holding:,} of {counted(len(outcomes), 'expectation')} hold. Tested {what}"
    if untested := sum(len(outcome.untested) for outcome in outcomes):
        text += f", and could not test {untested:,}"
    return f"{text}."


def _as_data(game: Game, outcomes: "list[Outcome]", broken: "list[Failure]") -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    untested = [
        outcome.expectation.place._asdict() | subject_data(finding.case) | {"reason": finding.obstacle}
        for outcome in outcomes
        for finding in outcome.untested
    ]
    return {
        "warnings": list(map(str, game.warnings)),
        "expectations": len(outcomes),
        "tested": sum(outcome.tested for outcome in outcomes),
        "untested": untested,
        "broken": list(map(_failure_data, broken)),
    }


def _failure_data(failure: "Failure") -> dict[str, Any]:
    edit = failure.fix and written(failure.fix.group.unit, failure.fix.edits)
    return broken_data(failure.outcome) | {"edit": edit, "text": failure.text}


def _try_templates(game: Game) -> None:
    """Makes one page of each kind, in memory."""
    from matchups.site import addresses
    from matchups.site.routes import InParts, Site

    site = Site(game, earlier=game.roster)
    paths = [path for path, route in site.routes.items() if not isinstance(route, InParts)]
    paths += [path for path in site.routes if path.startswith("tables/")][:1]
    paths += [addresses.pair_page(name, others[0]) for name, others in site.chosen_pairs.partners.items()][:1]
    for path in (*paths, addresses.unit_page(game.roster.in_order[0].id)):
        site.file(path)
