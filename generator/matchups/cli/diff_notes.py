"""Writes the patch notes of `diff`, as plain text and as Markdown."""

import re
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import NamedTuple

from matchups.advice.causes import with_causes
from matchups.advice.changes import Changes
from matchups.advice.consequences import (
    changed_hits,
    compared_fair_prices,
    compared_pairs,
    crossed_ratios,
    swung_forecasts,
    turned_fights,
)
from matchups.advice.results import Results
from matchups.wording.patch_notes import (
    Entry,
    Section,
    added_and_removed,
    entries,
    fair_price_sections,
    other_turns_text,
    untested,
)

_NOTHING = "No stat changed."
_HOW_TO_SEE_ALL = "Add --all to 'matchups diff' for {}smaller effects, such as hits to kill."
# Without --all, the notes list this many pairs of each expectation.
_MOST_PAIRS = 5


class Note(NamedTuple):
    name: str
    stats: str
    lines: list[str]


class Notes(NamedTuple):
    expectations: list[Section]
    notes: list[Note]
    tables: list[Section]
    remarks: list[str]


def notes_of(
    changes: Changes, expectations: list[Section], worker: Executor | None, *, everything: bool
) -> Notes:
    before = Results(changes.old, worker)
    after = Results(changes.new, worker)
    pairs = compared_pairs(changes, before, after)
    turned = turned_fights(pairs)
    tables = added_and_removed(changes)
    if everything:
        moves = turned + swung_forecasts(pairs) + changed_hits(pairs) + crossed_ratios(changes, pairs)
        tables += fair_price_sections(changes.new, compared_fair_prices(changes, before, after))
    else:
        moves = turned
        expectations = [section._replace(rows=section.rows[:_MOST_PAIRS]) for section in expectations]
    changed = entries(changes, with_causes(changes, moves), in_full=everything)

    remarks = ["No fight turns."] if changed and not turned else []
    remarks += untested(changes)
    if pairs and not everything:
        is_any_hidden = any(entry.other_turns for entry in changed)
        remarks.append(
            _HOW_TO_SEE_ALL.format("the fights that are only counted, and for " if is_any_hidden else "")
        )
    return Notes(expectations, [_note(entry, everything=everything) for entry in changed], tables, remarks)


def _note(entry: Entry, *, everything: bool) -> Note:
    lines = [*entry.in_an_army, *map(str, entry.turns)]
    if everything:
        lines += [str(turn) for turn in entry.other_turns]
        lines += entry.details
    elif entry.other_turns:
        lines.append(f"{other_turns_text(entry)}.")
    return Note(entry.name, "; ".join(map(str, entry.stats)), lines)


def as_text(notes: Notes) -> str:
    blocks = [_text_table(section) for section in notes.expectations]
    for note in notes.notes:
        blocks.append("\n  ".join([f"{note.name}: {note.stats}", *note.lines]))
    blocks += [_text_table(section) for section in notes.tables]
    if notes.remarks:
        blocks.append("\n".join(notes.remarks))
    return "\n\n".join(blocks) or _NOTHING


def _text_table(section: Section) -> str:
    width = max((len(row.cells[0]) for row in section.rows), default=0)
    lines = [f"{row.cells[0]:{width}}  {' → '.join(row.cells[1:])}" for row in section.rows]
    if section.more:
        lines.append(f"and {section.more:,} more; --all lists them")
    return "\n  ".join([section.title, *lines])


def as_markdown(notes: Notes) -> str:
    blocks = [_markdown_table(section) for section in notes.expectations]
    items = []
    for note in notes.notes:
        items.append(f"- **{_escaped(note.name)}**: {_escaped(note.stats)}")
        items += [f"  - {_escaped(line)}" for line in note.lines]
    if items:
        blocks += ["### Changes", "\n".join(items)]
    blocks += [_markdown_table(section) for section in notes.tables]
    if notes.remarks:
        blocks.append(_escaped(" ".join(notes.remarks)))
    return "\n\n".join(blocks) or _NOTHING


def _markdown_table(section: Section) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(map(_escaped, cells)) + " |"

    if not section.rows:
        return f"### {_escaped(section.title)}"
    lines = [f"### {_escaped(section.title)}", "", line(section.headings)]
    lines.append("|" + " --- |" * len(section.headings))
    lines += [line(row.cells) for row in section.rows]
    if section.more:
        lines += ["", f"And {section.more:,} more, which `--all` lists."]
    return "\n".join(lines)


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*\[\]|~$]|(?<!\w)_|_(?!\w))", r"\\\1", text)
