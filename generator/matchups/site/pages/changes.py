"""The steps from each kept version to the next: patch notes, and each unit's history."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from matchups.advice.changes import Changes, changed_figures, find_changes, former_units
from matchups.advice.results import Results
from matchups.roster import Roster, Unit
from matchups.site.context import Context
from matchups.wording.patch_notes import Section, sections, unit_notes

_FIRST_SHOWN = 12
# Folded consequences, for one unit and for one step.
_MOST_EACH, _MOST_IN_ALL = 300, 6_000


class Step(NamedTuple):
    title: str
    sections: list[Section]
    before: str
    after: str
    """The versions that its figures link to."""


class ChangesPage(NamedTuple):
    steps: list[Step]
    first_shown: int = _FIRST_SHOWN


class History:
    def __init__(self, context: Context, since: Roster | None) -> None:
        self._context, self._since = context, since

    @cached_property
    def _steps(self) -> list[tuple[str, str, Changes, dict[str, Unit]]]:
        """The latest first: both labels, what changed, and what each unit was."""
        game = self._context.game
        return [
            (
                old.version or "",
                new.version or "the latest",
                changed_figures(old.roster, new.roster),
                former_units(old.roster, new.roster),
            )
            for old, new in reversed(list(pairwise((*game.kept, game))))
        ]

    def of_unit(self, name: str) -> list[dict[str, object]]:
        found: list[dict[str, object]] = []
        for before, after, changes, former in self._steps:
            was = former.get(name)
            if notes := unit_notes(changes, name):
                found.append({"before": before, "after": after, "notes": notes, "former_id": was and was.id})
            if not was:
                break
            name = was.id
        return found

    def page(self) -> bytes:
        pairs = [
            (f"From {before} to {after}", changes.old, changes.new, before, after if place else "")
            for place, (before, after, changes, _) in enumerate(self._steps)
        ]
        if self._since and not (pairs and pairs[0][1] == self._since):
            pairs.insert(
                0, ("Since the earlier version" if pairs else "", self._since, self._context.roster, "", "")
            )
        steps = [Step(title, self._notes(old, new), *labels) for title, old, new, *labels in pairs]
        return self._context.render("changes.html", "changes.html", ChangesPage(steps))

    def _notes(self, old: Roster, new: Roster) -> list[Section]:
        present = self._context.roster
        changes = find_changes(
            Results(old), self._context.results if new is present else Results(new), everything=False
        )
        most = min(_MOST_EACH, _MOST_IN_ALL // max(1, len(changes.changed)))
        found = sections(changes, max(_FIRST_SHOWN, most))
        # Only units that still exist can be linked to.
        for section in found:
            section.rows[:] = [
                r if present.units.keys() >= set(r.units) else r._replace(units=()) for r in section.rows
            ]
        return found
