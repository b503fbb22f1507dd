"""`matchups diff` lists what changed between two versions of a game, and which fights that turns."""

import json
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click

from matchups.advice.changes import Changes
from matchups.advice.findings import Case
from matchups.advice.turned_expectations import TurnedExpectation, turned_expectations
from matchups.cli.common import load_quietly
from matchups.cli.diff_data import as_data
from matchups.cli.diff_notes import as_markdown, as_text, notes_of
from matchups.cli.options import PATH
from matchups.game import Game
from matchups.importers.isolation import outlast_interrupts
from matchups.importers.records import SHEETS
from matchups.loader.folder import game_folder
from matchups.loader.layers import source_of
from matchups.loader.revision import load_earlier, load_earlier_in_worker
from matchups.roster import Roster
from matchups.wording.expectations import expectation_text, subject_text, value_text
from matchups.wording.patch_notes import NoteRow, Section

_HEADINGS = {
    "broken": "Broken",
    "untested": "No longer tested",
    "deleted": "Deleted or rewritten",
    "fixed": "Fixed",
}


@click.command()
@click.argument("old")
@click.argument("new", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every row.")
@click.option("--markdown", is_flag=True, help="Print Markdown for a pull request.")
@click.option("--all", "everything", is_flag=True, help="List every fight that turns, and smaller effects.")
def run(old: str, new: Path, *, as_json: bool, markdown: bool, everything: bool) -> None:
    """List what changed, and which fights that turns.

    NEW is a data folder, a game or a sheet. OLD is another, 'bundled', or a git revision such as HEAD.
    """
    if as_json and markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    new = game_folder(new)
    with _worker_for(new) as worker:
        game, earlier = _load_both(old, new, worker)
        changes = Changes(earlier.roster, game.roster)
        turned = turned_expectations(earlier, game)
        if as_json:
            expectations = list(map(_expectation_data, turned))
            click.echo(json.dumps({"expectations": expectations} | as_data(changes, worker), indent=2))
        else:
            sections = []
            for expectation in turned:
                # A deleted expectation may name units that only the earlier version has.
                roster = earlier.roster if expectation.turn == "deleted" else game.roster
                sections.append(_expectation_section(roster, expectation))
            notes = notes_of(changes, sections, worker, everything=everything)
            click.echo(as_markdown(notes) if markdown else as_text(notes))


def _worker_for(new: Path) -> AbstractContextManager[Executor | None]:
    """A game's own files take seconds to read, so another process reads the old ones meanwhile."""
    source = source_of(new)
    if not source or source.suffix.lower() in SHEETS:
        return nullcontext()
    return ProcessPoolExecutor(1, get_context("spawn"), outlast_interrupts)


def _load_both(old: str, new: Path, worker: Executor | None) -> tuple[Game, Game]:
    if not worker:
        return load_quietly(new), load_earlier(old, new)
    earlier = worker.submit(load_earlier_in_worker, old, new)
    return load_quietly(new), earlier.result()


def _expectation_data(turned: TurnedExpectation) -> dict[str, Any]:
    return turned.expectation.place._asdict() | {
        "why": turned.expectation.why,
        "holds": {"broken": False, "fixed": True}.get(turned.turn),
        "pairs": [pair.subject.ids or pair.subject.sides for pair in turned.pairs],
    }


def _expectation_section(roster: Roster, turned: TurnedExpectation) -> Section:
    rows = [
        NoteRow(
            (
                subject_text(roster, Case(turned.expectation, pair.subject)),
                value_text(pair.before) if pair.before else "not tested",
                value_text(pair.after) if pair.after else "outside the filter",
            ),
            pair.subject.ids,
        )
        for pair in turned.pairs
    ]
    expectation = turned.expectation
    title = f"{_HEADINGS[turned.turn]}: {expectation_text(roster, expectation)}, at {expectation.place}"
    return Section(title, ("Pair" if expectation.is_of_pairs else "Case", "Before", "After"), rows, len(rows))
