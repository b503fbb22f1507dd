import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click

from matchups.advice.changes import Changes, former_units
from matchups.advice.expectations import Case, broken, cases_of, findings
from matchups.cli.common import load_quietly
from matchups.cli.diff_data import as_data
from matchups.cli.diff_notes import as_markdown, as_text, notes_of
from matchups.cli.options import PATH
from matchups.game import Game
from matchups.importers.isolation import outlast_interrupts
from matchups.importers.records import SHEETS
from matchups.loader.folder import game_folder
from matchups.loader.layers import source_of
from matchups.loader.revision import load_earlier
from matchups.roster import Roster
from matchups.wording.expectations import expectation_text, value_text
from matchups.wording.labels import labels_of
from matchups.wording.patch_notes import NoteRow, Section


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
    game, earlier = _both(old, new)
    changes = Changes(earlier, game.roster)
    turned = _turned_expectations(earlier, game)
    if as_json:
        click.echo(json.dumps({"expectations": [data for data, _ in turned]} | as_data(changes), indent=2))
    else:
        notes = notes_of(changes, [section for _, section in turned], everything=everything)
        click.echo(as_markdown(notes) if markdown else as_text(notes))


def _both(old: str, new: Path) -> tuple[Game, Roster]:
    """A game's own files take seconds to read, so another process reads the old ones meanwhile."""
    if not (source := source_of(new)) or source.suffix.lower() in SHEETS:
        return load_quietly(new), load_earlier(old, new).roster
    with ProcessPoolExecutor(1, get_context("spawn"), outlast_interrupts) as pool:
        earlier = pool.submit(load_earlier, old, new)
        return load_quietly(new), earlier.result().roster


def _turned_expectations(old: Roster, game: Game) -> list[tuple[dict[str, Any], Section]]:
    """Those that the change broke, and then those that it mended, as JSON and as text."""
    cases = cases_of(game.roster, game.expectations)
    former = {name: old.stated(unit) for name, unit in former_units(old, game.roster).items()}
    known = [case for case in cases if case.unit.id in former and case.other.id in former]
    before = findings(
        old, [Case(case.expectation, former[case.unit.id], former[case.other.id]) for case in known]
    )
    was = {
        (case.expectation, case.unit.id, case.other.id): found
        for case, found in zip(known, before, strict=True)
    }
    turned, labels = defaultdict(list), labels_of(game.roster)
    after = findings(game.roster, cases)
    failing = broken(after)
    for now in after:
        expectation, unit, other = now.case
        then = was.get((expectation, unit.id, other.id))
        held = not then or then.holds
        # One that still fails for another pair is not mended.
        if (held and not now.holds) or (not held and expectation not in failing):
            cells = (
                f"{labels[unit.id]} against {labels[other.id]}",
                value_text(then) if then else "new",
                value_text(now),
            )
            turned[now.holds, expectation].append(NoteRow(cells, (unit.id, other.id)))
    return [
        (
            one.place._asdict() | {"why": one.why, "holds": holds, "pairs": [row.units for row in rows]},
            Section(
                f"{'Mended' if holds else 'Broken'}: {expectation_text(game.roster, one)}, at {one.place}",
                ("Pair", "Before", "After"),
                rows,
                len(rows),
            ),
        )
        for (holds, one), rows in sorted(turned.items(), key=lambda entry: entry[0][0])
    ]
