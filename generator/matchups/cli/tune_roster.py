"""`matchups tune` with no unit finds the smallest set of changes with which every expectation holds."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import click

from matchups.advice.expectations import Judge, as_outcomes, cases_of, outcomes_of
from matchups.cli.common import load_quietly, quoted
from matchups.cli.lookup import find_edits, find_unit
from matchups.cli.patch_folder import check_patch_folder, write_patch
from matchups.cli.tune_notes import Tuned, as_data, as_text, changes_of
from matchups.decoding import printable
from matchups.editing import edited
from matchups.english import counted
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.solver.conflicts import conflicts_in
from matchups.solver.moves import Limits, adjustable_groups
from matchups.solver.search import Search

# People say price for cost, and a sheet's column for defense is most often called armor.
_OTHER_NAMES = {"price": "cost", "armor": "defense", "hp": "hit_points"}
_ALWAYS_KNOWN = "cost", "hit_points", "damage", "reload", "range", "speed"


class Request(NamedTuple):
    """The options as they were typed."""

    only: Sequence[str]
    fixed: Sequence[str]
    patch: Path | None
    edit: Sequence[str]
    as_json: bool


def tune_roster(data: Path, request: Request) -> None:
    game = load_quietly(data)
    if not game.expectations:
        raise MatchupsError(
            "The game has no expectations, so there is nothing to tune it to. Add some under 'expect' in "
            "game.yaml, like '- {units: [pikeman], beat: [knight]}'. To make a pair even, name both units."
        )
    typed_edits = find_edits(game.roster, ",".join(request.edit))
    game = replace(game, roster=edited(game.roster, typed_edits)) if typed_edits else game
    if request.patch:
        check_patch_folder(game, data, request.patch)

    tuned = _search(game, request)._replace(typed_edits=typed_edits)
    if request.patch:
        write_patch(game, data, tuned.edits, request.patch)
        command = f"matchups serve {quoted(request.patch)}"
        click.echo(printable(f"Wrote a patch. To see it, run: {command}"), err=True)
    click.echo(json.dumps(as_data(tuned), indent=2) if request.as_json else printable(as_text(tuned)))
    if tuned.broken:
        raise click.exceptions.Exit(1)


def _search(game: Game, request: Request) -> Tuned:
    judge = Judge(game.roster, cases_of(game.expectations))
    fixed = [find_unit(game.roster, name).id for name in _entries(request.fixed)]
    progress = _Progress()
    search = Search(judge, Limits(_stats_named(judge, request.only), fixed), progress.show)
    before = as_outcomes(game.roster, game.expectations, search.best.findings)
    is_finished = True
    try:
        search.run()
    except KeyboardInterrupt:
        is_finished = False
    progress.end()
    edits = {name: move.edits for name, move in search.best.moves.items()}
    return Tuned(
        roster=game.roster,
        edits=edits,
        changes=changes_of(game, search),
        before=before,
        # They are tested afresh, just as `check --edit` will test them.
        after=outcomes_of(edited(game.roster, edits), game.expectations) if edits else before,
        conflicts=conflicts_in(search) if is_finished else [],
        is_finished=is_finished,
    )


def _entries(options: Sequence[str]) -> list[str]:
    return [entry.strip() for entry in ",".join(options).split(",") if entry.strip()]


def _stats_named(judge: Judge, only: Sequence[str]) -> list[str]:
    """The stats of --only. Raises MatchupsError for one that the search could never change."""
    names = [_OTHER_NAMES.get(name.lower(), name.lower()) for name in _entries(only)]
    if not names:
        return []
    groups = [group for name in judge.roster.units for group in adjustable_groups(judge, name)]
    keys = {stat.key for group in groups for stat in group.stats}
    short_keys = sorted({*_ALWAYS_KNOWN, *(key.partition(".")[0] for key in keys)})
    for name in names:
        if name not in short_keys and not any(f"{key}.".startswith(f"{name}.") for key in keys):
            nearest = get_close_matches(name, [*short_keys, *sorted(keys)], 1)
            near = "".join(f"Did you mean {one}? " for one in nearest)
            raise MatchupsError(
                f"{name[:60]!r} is no stat that can be tuned. {near}Use any of: {', '.join(short_keys)}."
            )
    return names


class _Progress:
    """Says how the search stands. A terminal gets one line that changes, and a log a line for each gain."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._said = ""

    def show(self, search: Search) -> None:
        broken = search.standard.broken_in(search.best)
        if not (broken or self._said):
            return
        if not self._said:
            click.echo("Searching. Ctrl-C stops, and gives the best so far.", err=True)
        cases = counted(sum(finding.is_tested for finding in search.best.findings), "case")
        text = f"{len(broken):,} of {cases} broken, {counted(len(search.best.moves), 'unit')} changed"
        if self._is_terminal:
            fights = counted(search.best.judge.fights_played, "fight")
            click.echo(f"\r{text}, {fights} forecast  ", err=True, nl=False)
        elif text != self._said:
            click.echo(text, err=True)
        self._said = text

    def end(self) -> None:
        if self._is_terminal and self._said:
            click.echo(err=True)
