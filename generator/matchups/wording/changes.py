"""Patch notes for the terminal and for a pull request, and changes as data for JSON."""

import re
from collections.abc import Iterable
from typing import Any

from matchups.analysis.changes import Changes, Moved
from matchups.combat import Matchup
from matchups.roster import Unit
from matchups.wording.forecasts import forecast_data
from matchups.wording.patch_notes import Section

NOTHING = "No figure changed."


def as_text(found: Iterable[Section]) -> str:
    blocks = []
    for section in found:
        width = max(len(row.cells[0]) for row in section.rows)
        lines = [section.title]
        lines += [f"  {row.cells[0]:{width}}  {'  ->  '.join(row.cells[1:])}" for row in section.rows]
        if section.stated is not None and section.rows[section.stated :]:
            lines.insert(1 + section.stated, "  As a result:")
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
