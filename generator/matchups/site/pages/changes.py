"""Shows the steps from each kept version to the next, as patch notes and as each unit's history."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from matchups.advice.causes import with_causes
from matchups.advice.changes import Changes
from matchups.advice.consequences import compared_pairs, turned_fights
from matchups.advice.results import Results
from matchups.roster import Roster
from matchups.site.context import Context
from matchups.wording.patch_notes import (
    Entry,
    Section,
    Turn,
    added_and_removed,
    entries,
    fights_in,
    other_turns_text,
    untested,
)
from matchups.wording.stat_changes import unit_notes

# How many fights one step may fold away. Each entry gets an equal share.
_MOST_FOLDED = 6_000


class PageEntry(NamedTuple):
    entry: Entry
    folded: list[Turn]
    """As many of its other turns as the page has room for."""
    summary: str
    unlisted_fights: int


class Step(NamedTuple):
    title: str
    entries: list[PageEntry]
    sections: list[Section]
    remarks: list[str]
    before: str
    after: str
    """The versions that its stats and fights link to. `after` is empty for the latest."""


class ChangesPage(NamedTuple):
    steps: list[Step]
    present: frozenset[str]
    """Only units that still exist can be linked to."""


class _KeptStep(NamedTuple):
    before: str
    after: str
    changes: Changes


class History:
    def __init__(self, context: Context, since: Roster | None) -> None:
        self._context = context
        self._since = since

    @cached_property
    def _kept_steps(self) -> list[_KeptStep]:
        """The step from each kept version to the next, the latest first."""
        game = self._context.game
        return [
            _KeptStep(old.version or "", new.version or "the latest", Changes(old.roster, new.roster))
            for old, new in reversed(list(pairwise((*game.kept, game))))
        ]

    def of_unit(self, name: str) -> list[dict[str, object]]:
        """The changes to one unit, the latest first. It follows the unit back through its former ids."""
        history: list[dict[str, object]] = []
        for before, after, changes in self._kept_steps:
            former = changes.former.get(name)
            if notes := unit_notes(changes, name):
                history.append(
                    {"before": before, "after": after, "notes": notes, "former_id": former and former.id}
                )
            if not former:
                break
            name = former.id
        return history

    def page(self) -> bytes:
        kept = self._kept_steps
        roster = self._context.roster
        steps = [
            self._step(f"From {before} to {after}", changes, before, after if place > 0 else "")
            for place, (before, after, changes) in enumerate(kept)
        ]
        if self._since and not (kept and kept[0].changes.old == self._since):
            title = "Since the earlier version" if kept else ""
            steps.insert(0, self._step(title, Changes(self._since, roster)))
        return self._context.render(
            "changes.html", "changes.html", ChangesPage(steps, frozenset(roster.units))
        )

    def _step(self, title: str, changes: Changes, before: str = "", after: str = "") -> Step:
        results = self._context.results if changes.new is self._context.roster else Results(changes.new)
        turned = turned_fights(compared_pairs(changes, Results(changes.old), results))
        notes = entries(changes, with_causes(changes, turned))
        room = _MOST_FOLDED // max(1, len(notes))
        remarks = ["No fight turns."] if notes and not turned else []
        return Step(
            title,
            [_page_entry(entry, room) for entry in notes],
            added_and_removed(changes),
            remarks + untested(changes),
            before,
            after,
        )


def _page_entry(entry: Entry, room: int) -> PageEntry:
    folded = []
    for turn in entry.other_turns:
        if opponents := dict(list(turn.opponents.items())[:room]):
            folded.append(turn._replace(opponents=opponents))
            room -= len(opponents)
    return PageEntry(entry, folded, other_turns_text(entry), fights_in(entry.other_turns) - fights_in(folded))
