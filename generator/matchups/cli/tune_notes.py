"""Writes what tuning a whole roster came to, as patch notes and as JSON."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from matchups.advice.findings import Outcome
from matchups.advice.stat_groups import Stat, StatGroup, sharers_of
from matchups.cli.finding_data import broken_data
from matchups.editing import Edits, written
from matchups.english import counted
from matchups.frozen import FrozenDict
from matchups.game import Expectation, Game
from matchups.loader.stat_places import StatPlace, place_of_stat
from matchups.roster import Roster
from matchups.solver.search import Search
from matchups.wording.expectations import expectation_text, failure_lines, untested_texts
from matchups.wording.labels import labels_of
from matchups.wording.tuning import change_text

_HOW_TO_UNSHARE = (
    "Do not type a number into a weapon or a line that others share, as it would change them too. "
    "Give the unit its own copy first, or let --patch do that."
)


class StatChange(NamedTuple):
    group: StatGroup
    stat: Stat
    new: float
    place: StatPlace | None


class Tuned(NamedTuple):
    roster: Roster
    """As it was before these changes."""
    edits: Mapping[str, Edits]
    changes: list[StatChange]
    before: list[Outcome]
    after: list[Outcome]
    conflicts: list[list[Expectation]]
    is_finished: bool
    typed_edits: Mapping[str, Edits] = FrozenDict()
    """Those of --edit, from which the search started."""

    @property
    def broken(self) -> list[Outcome]:
        return [outcome for outcome in self.after if outcome.is_broken]

    @property
    def fixed(self) -> list[Expectation]:
        both = zip(self.before, self.after, strict=True)
        return [after.expectation for before, after in both if before.is_broken and not after.is_broken]

    @property
    def edit(self) -> str:
        """All the changes to the game as it is in its files, as --edit takes them."""
        return ",".join(
            written(self.roster.units[name], {**self.typed_edits.get(name, {}), **self.edits.get(name, {})})
            for name in sorted({*self.typed_edits, *self.edits})
        )


def changes_of(game: Game, search: Search) -> list[StatChange]:
    """The changes of the best plan, with the units in the order in which the site lists them."""
    moves = [search.best.moves[unit.id] for unit in game.roster.in_order if unit.id in search.best.moves]
    return [
        StatChange(group, stat, move.edits[stat.name], place_of_stat(game, group.unit, stat.name))
        for move in moves
        for group in search.moves.changed_groups(move)
        for stat in group.stats
        if stat.name in move.edits
    ]


def as_text(tuned: Tuned) -> str:
    blocks = [[_summary(tuned)], list(_change_lines(tuned))]
    if any(_is_shared(tuned.roster, change) for change in tuned.changes):
        blocks.append([_HOW_TO_UNSHARE])
    if tuned.fixed:
        blocks.append(["These now hold:", *(f"  {_named(tuned.roster, one)}" for one in tuned.fixed)])
    if tuned.broken:
        blocks.append(["These are still broken:", *_broken_lines(tuned)])
    blocks += [_conflict_lines(tuned.roster, group) for group in tuned.conflicts if len(group) > 1]
    if alone := [group[0] for group in tuned.conflicts if len(group) == 1]:
        heading = "No changes that are allowed were found to make these hold:"
        blocks.append([heading, *(f"  {_named(tuned.roster, one)}" for one in alone)])
    blocks.append(list(_untested_lines(tuned)))
    if tuned.changes:
        blocks.append(["Your files are as they were. To try the changes, add:", f"  --edit {tuned.edit}"])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _summary(tuned: Tuned) -> str:
    total = len(tuned.after)
    holding = f"{total - len(tuned.broken):,} of {counted(total, 'expectation')} hold"
    if not tuned.broken:
        holding = "every expectation holds"
    stopped = (
        ""
        if tuned.is_finished
        else "The search was stopped, so this is the best so far, and it may lack a margin. "
    )
    if tuned.changes:
        changes = f"{counted(len(tuned.changes), 'change')} to {counted(len(tuned.edits), 'unit')}"
        return f"{stopped}With {changes}, {holding}."
    return f"{stopped}With no change, {holding}."


def _change_lines(tuned: Tuned) -> Iterator[str]:
    for unit_id, changes in groupby(tuned.changes, lambda change: change.group.unit.id):
        yield labels_of(tuned.roster)[unit_id]
        for change in changes:
            text = _change_text(tuned.roster, change)
            sharing = ", which others share" if change.place and change.place.is_shared else ""
            yield f"  {text} ({change.place}{sharing})" if change.place else f"  {text}"


def _is_shared(roster: Roster, change: StatChange) -> bool:
    has_shared_line = change.place is not None and change.place.is_shared
    return has_shared_line or bool(sharers_of(roster, change.group.unit, [change.stat]))


def _change_text(roster: Roster, change: StatChange) -> str:
    return change_text(roster, change.group, {change.stat.name: change.new})


def _named(roster: Roster, expectation: Expectation) -> str:
    return f"{expectation.place}: {expectation_text(roster, expectation)}"


def _broken_lines(tuned: Tuned) -> Iterator[str]:
    for outcome in tuned.broken:
        yield f"  {_named(tuned.roster, outcome.expectation)}"
        yield from (f"    {line}" for line in failure_lines(tuned.roster, outcome))


def _conflict_lines(roster: Roster, group: list[Expectation]) -> list[str]:
    heading = "These conflict, as the search could fix some only by breaking others. Loosen or delete some:"
    return [heading, *(f"  {_named(roster, expectation)}" for expectation in group)]


def _untested_lines(tuned: Tuned) -> Iterator[str]:
    for outcome in tuned.after:
        for text in untested_texts(tuned.roster, outcome):
            yield f"{outcome.expectation.place}: not tested: {text}"


def as_data(tuned: Tuned) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    return {
        "edit": tuned.edit,
        "changes": [_change_data(tuned.roster, change) for change in tuned.changes],
        "broken": [broken_data(outcome) for outcome in tuned.broken],
        "fixed": list(map(_expectation_data, tuned.fixed)),
        "conflicts": [list(map(_expectation_data, group)) for group in tuned.conflicts],
        "finished": tuned.is_finished,
    }


def _expectation_data(expectation: Expectation) -> dict[str, Any]:
    return expectation.place._asdict() | {"why": expectation.why}


def _change_data(roster: Roster, change: StatChange) -> dict[str, Any]:
    place = change.place._asdict() if change.place else dict.fromkeys(StatPlace._fields)
    return {
        "unit": change.group.unit.id,
        "stat": change.stat.name,
        "old": change.stat.value,
        "new": change.new,
        **place,
        "text": _change_text(roster, change),
    }
