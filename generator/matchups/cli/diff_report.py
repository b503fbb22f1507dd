"""Compares two versions of a game for `diff`, and puts the result as text, Markdown or JSON."""

import json
from concurrent.futures import Executor
from typing import Any

from matchups.advice.changes import Changes
from matchups.advice.findings import Case
from matchups.advice.turned_expectations import TurnedExpectation, turned_expectations
from matchups.cli.diff_data import as_data
from matchups.cli.diff_notes import as_markdown, as_text, notes_of
from matchups.game import Game
from matchups.roster import Roster
from matchups.wording.expectations import expectation_text, subject_text, value_text
from matchups.wording.patch_notes import NoteRow, Section

_HEADINGS = {
    "broken": "Broken",
    "untested": "No longer tested",
    "deleted": "Deleted or rewritten",
    "fixed": "Fixed",
}


def report(
    earlier: Game, game: Game, worker: Executor | None, *, as_json: bool, markdown: bool, everything: bool
) -> str:
    changes = Changes(earlier.roster, game.roster)
    turned = turned_expectations(earlier, game)
    if as_json:
        expectations = list(map(_expectation_data, turned))
        return json.dumps({"expectations": expectations} | as_data(changes, worker), indent=2)
    sections = []
    for expectation in turned:
        # A deleted expectation may name units that only the earlier version has.
        roster = earlier.roster if expectation.turn == "deleted" else game.roster
        sections.append(_expectation_section(roster, expectation))
    notes = notes_of(changes, sections, worker, everything=everything)
    return as_markdown(notes) if markdown else as_text(notes)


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
