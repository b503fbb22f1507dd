import json
import re
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click

from matchups.advice.changes import Changes, Moved, find_changes, former_units
from matchups.advice.expectations import Case, broken, cases_of, findings
from matchups.advice.results import Results
from matchups.cli.common import load_quietly
from matchups.cli.options import PATH
from matchups.combat import Matchup
from matchups.game import Game
from matchups.importers.isolation import outlast_interrupts
from matchups.importers.records import SHEETS
from matchups.loader.folder import game_folder
from matchups.loader.layers import source_of
from matchups.loader.revision import load_earlier
from matchups.roster import Roster, Unit
from matchups.wording.expectations import expectation_text, value_text
from matchups.wording.forecasts import forecast_data
from matchups.wording.labels import labels_of
from matchups.wording.patch_notes import NoteRow, Section, sections

# Consequences: for one change, and about how many in all.
_MOST_EACH, _MOST_IN_ALL = 5, 20


@click.command()
@click.argument("old")
@click.argument("new", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every row.")
@click.option("--markdown", is_flag=True, help="Print Markdown for a pull request.")
@click.option("--all", "everything", is_flag=True, help="List every consequence, not just the largest.")
def run(old: str, new: Path, *, as_json: bool, markdown: bool, everything: bool) -> None:
    """List what changed, and which matchups that moves.

    NEW is a data folder, a game or a sheet. OLD is another, 'bundled', or a git revision such as HEAD.
    """
    if as_json and markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    new = game_folder(new)
    game, earlier = _both(old, new)
    changes = find_changes(Results(earlier), Results(game.roster), everything=everything or as_json)
    turned = _turned_expectations(earlier, game)
    if as_json:
        click.echo(json.dumps({"expectations": [data for data, _ in turned]} | as_data(changes), indent=2))
    else:
        most = max(1, min(_MOST_EACH, _MOST_IN_ALL // max(1, len(changes.changed))))
        found = [section for _, section in turned] + sections(changes, None if everything else most)
        click.echo(as_markdown(found) if markdown else as_text(found))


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
                rows[:_MOST_EACH],
                len(rows),
            ),
        )
        for (holds, one), rows in sorted(turned.items(), key=lambda entry: entry[0][0])
    ]


NOTHING = "No figure changed."


def as_text(found: Iterable[Section]) -> str:
    blocks = []
    for section in found:
        lines, stated = [section.title], section.rows[: section.stated]
        for heading, rows in ([], stated), (["  As a result:"], section.rows[len(stated) :]):
            width = max((len(row.cells[0]) for row in rows), default=0)
            lines += heading * bool(rows) + [
                f"  {r.cells[0]:{width}}  {'  ->  '.join(r.cells[1:])}" for r in rows
            ]
        if section.more:
            lines.append(f"  and {section.more:,} more; --all lists them")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) or NOTHING


def as_markdown(found: Iterable[Section]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(map(_markdown_text, cells)) + " |"

    blocks = []
    for section in found:
        lines = [f"### {_markdown_text(section.title)}", "", line(section.headings)]
        lines += ["|" + " --- |" * len(section.headings), *(line(row.cells) for row in section.rows)]
        if section.stated is not None and section.rows[section.stated :]:
            lines.insert(4 + section.stated, "| **As a result** | | |")
        if section.more:
            lines += ["", f"And {section.more:,} more."]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) or NOTHING


def _markdown_text(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*\[\]|~$]|(?<!\w)_|_(?!\w))", r"\\\1", text)


def as_data(changes: Changes) -> dict[str, Any]:
    """docs/commands.md gives the keys."""

    def ids(units: list[Unit]) -> list[str]:
        return [unit.id for unit in units]

    def duel(matchup: Matchup) -> dict[str, Any] | None:
        if not (result := matchup.duel):
            return None
        return {
            "winner": matchup.winner_id,
            "ticks": result.tick,
            "hit_points": result.left or result.other_left,
        }

    def hits(matchup: Matchup) -> int | None:
        return matchup.kill.hits if matchup.kill else None

    def pair(moved: Moved) -> dict[str, str]:
        return {"attacker": moved.new.unit.id, "target": moved.new.other.id}

    return {
        "figures": [figure._asdict() for figure in changes.figures],
        "added": ids(changes.added),
        "removed": ids(changes.removed),
        "forecasts": [
            pair(m) | {"old": forecast_data(m.forecasts[0]), "new": forecast_data(m.forecasts[1])}
            for m in changes.forecasts
        ],
        "duels": [pair(m) | {"old": duel(m.old), "new": duel(m.new)} for m in changes.duels],
        "hits": [pair(m) | {"old": hits(m.old), "new": hits(m.new)} for m in changes.hits],
        "ratios": [
            pair(m) | {"cost": m.cost, "old": m.old.ratio(m.cost), "new": m.new.ratio(m.cost)}
            for m in changes.ratios
        ],
    }
